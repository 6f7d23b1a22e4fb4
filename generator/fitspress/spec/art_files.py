"""The user's pictures and fonts, which must go wherever their spec goes."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import count
from pathlib import PurePosixPath
from typing import Any

from fitspress.engine import Art, ArtFile, Board, Game
from fitspress.spec.loading import Spec
from fitspress.spec.names import safe_name

_STEM_BYTES = 100  # leaves room in a safe name for a number and an ending

MayHold = Callable[[str, bytes], bool]
"""Whether a folder could take this content under this name, with no other file lost."""


def art_files(game: Game) -> dict[str, ArtFile]:
    """Each file by a word for its place, such as `logo`, `game-logo` for a pack's game, or `symbol-2-a`."""
    arts = {"": game.art, "game-": game.base.art if game.base else Art()}
    files = {prefix + key: value for prefix, art in arts.items() for key, value in art._asdict().items()}
    own = {key: file for key, file in files.items() if isinstance(file, ArtFile) and not file.bundled}
    return own | symbol_pictures(game)


def symbol_pictures(game: Game) -> dict[str, ArtFile]:
    """Those of `art_files` that belong to the boards."""
    return {
        f"symbol-{number}-{symbol.lower()}": look.picture
        for number, board in enumerate(game.boards, 1)
        for symbol, look in board.grid.looks
        if look.picture and not look.picture.bundled
    }


def with_art_files(spec: Spec, kept: Mapping[ArtFile, ArtFile]) -> Spec:
    """The spec with each of the user's files replaced by what `kept` has for it, or else left out."""

    def swapped(value: Any) -> Any:
        return kept.get(value) if isinstance(value, ArtFile) and not value.bundled else value

    def changed(game: Game) -> Game:
        boards = tuple(with_pictures(board, swapped) for board in game.boards)
        return replace(
            game, art=Art(*map(swapped, game.art)), boards=boards, base=game.base and changed(game.base)
        )

    return replace(spec, game=changed(spec.game))


def with_pictures(board: Board, swapped: Callable[[ArtFile], ArtFile | None]) -> Board:
    """The board with each symbol's picture replaced by what `swapped` gives for it."""
    looks = (
        (key, look._replace(picture=look.picture and swapped(look.picture))) for key, look in board.grid.looks
    )
    return replace(
        board, grid=replace(board.grid, looks=tuple((key, look) for key, look in looks if any(look)))
    )


def in_one_folder(
    files: Iterable[ArtFile], may_hold: MayHold = lambda _name, _content: True
) -> dict[ArtFile, ArtFile]:
    """Each file under a name that no other has, since two boards may each have their own fish.png."""
    named: dict[ArtFile, ArtFile] = {}
    taken: dict[str, bytes] = {}  # by names in lower case, which some systems do not tell apart
    for file in files:
        wish = PurePosixPath(file.name)
        stem = safe_name(wish.stem).encode()[:_STEM_BYTES].decode(errors="ignore")
        names = (f"{stem}-{n}{wish.suffix}" if n > 1 else stem + wish.suffix for n in count(1))
        name = next(
            name
            for name in names
            if taken.get(name.casefold(), file.content) == file.content and may_hold(name, file.content)
        )
        taken[name.casefold()] = file.content
        named[file] = ArtFile(name, file.content)
    return named
