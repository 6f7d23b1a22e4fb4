"""Print-and-play kits, custom boards and score pads for FITS and Mini FITS.

The names in `__all__` are the public API, and everything else is internal. Each function imports what
it needs when it is called, so that the command line starts quickly.
"""

from collections.abc import Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fitspress.inputs import protecting_inputs
from fitspress.problems import Problem, ProblemError, refusal

if TYPE_CHECKING:
    from fitspress.engine import Game

__version__ = "0.1.0"
__all__ = ["Problem", "ProblemError", "build", "check", "load", "score", "solve"]

_Name = str | PathLike[str]


def load(spec: _Name, *, rules: str | None = None, game: _Name | None = None) -> "Game":
    """The game of a path or a bundled name. For a board, that is its game with just this board in it."""
    from fitspress.products.checks.specs import load_checked

    return load_checked(_path(spec), _text(rules, "rules"), game=_game(game)).game


def check(spec: _Name, *, rules: str | None = None, game: _Name | None = None) -> list[Problem]:
    """Every error and warning in a spec. Unlike the other functions, this raises none of them."""
    from fitspress.products.checks.specs import check as check_spec

    try:
        return list(check_spec(_path(spec), _text(rules, "rules"), game=_game(game)).problems)
    except ProblemError as error:
        return list(error.problems)


def score(
    board: _Name, moves: list[Any] | Mapping[str, Any], *, rules: str | None = None, game: _Name | None = None
) -> dict[str, Any]:
    """Replay decoded JSON moves, and return the document of `fitspress score --json`."""
    from fitspress.products.checks.specs import load_board
    from fitspress.products.score import play_document, score_json

    return score_json(play_document(load_board(_path(board), _text(rules, "rules"), game=_game(game)), moves))


def solve(
    board: _Name,
    *,
    rules: str | None = None,
    deal: Sequence[str] | None = None,
    time_limit: float = 10,
    game: _Name | None = None,
) -> dict[str, Any]:
    """Search for up to `time_limit` seconds, and return the document of `fitspress solve --json`."""
    from fitspress.analysis import solve as search
    from fitspress.products.checks.specs import load_board
    from fitspress.products.options.kinds import DEAL, SECONDS
    from fitspress.products.solve import read_deal, solution_json

    try:
        seconds = None if time_limit is None else SECONDS.read(time_limit)
    except ValueError as error:
        raise refusal("bad-option", "time_limit cannot take this value.", str(error)) from None
    spec = load_board(_path(board), _text(rules, "rules"), game=_game(game))
    cards = None if deal is None else read_deal(spec.game, spec.board, DEAL.read(deal))
    return solution_json(search(spec.game, spec.board, deal=cards, time_limit=seconds))


def build(
    spec: _Name | Sequence[_Name],
    output: _Name = "output",
    *,
    rules: str | None = None,
    pack: str | None = None,
    strict: bool = False,
    game: _Name | None = None,
    **options: Any,
) -> Path:
    """Write a kit as `fitspress build` does, and return its folder. It reads no config file or locale.

    With `pack`, `spec` may be a list of boards.
    """
    import logging

    from fitspress.products.checks.specs import load_all
    from fitspress.products.kit import KitOptions
    from fitspress.products.kit.publishing import build_kits

    chosen, folder = KitOptions.read(options), Path(_path(output))
    for sentence in chosen.ignored(key for key, value in options.items() if value is not None):
        logging.getLogger(__name__).warning(sentence)
    names = spec if pack is not None and isinstance(spec, list | tuple) else [spec]
    pack = _text(pack, "pack")
    paths = [_path(name) for name in names]
    with protecting_inputs():
        specs = load_all(
            paths, _text(rules, "rules"), pack=pack, strict=strict, font=chosen.font, game=_game(game)
        )
        return build_kits(specs, folder, chosen)[0].folder


def _path(name: object) -> str:
    path = fspath(name) if isinstance(name, PathLike) else name
    if not isinstance(path, str) or "\0" in path:
        raise refusal("bad-option", f"{name!r} is not a path or a name.", "Give a str or a pathlib.Path.")
    return path


def _game(name: object) -> str | None:
    return None if name is None else _path(name)


def _text(value: object, keyword: str) -> str | None:
    if not isinstance(value, str | None):
        raise refusal("bad-option", f"{keyword} cannot be {value!r}.", "Give its name as a str.")
    return value
