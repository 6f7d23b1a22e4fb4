"""Changing a spec's file. Its comments, other keys, layout, encoding and line endings stay as they are."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import chain
from typing import Any, TypeVar

from fitspress.engine import Board, Game, Grid, Results
from fitspress.problems import Place, ProblemError, Reading, refusal
from fitspress.shell import command_line
from fitspress.spec.bare_grids.sources import TextSource
from fitspress.spec.editing import toml
from fitspress.spec.editing.comment_keys import with_comment_keys
from fitspress.spec.editing.grid import Tokens, has_grid, texts_with_grid
from fitspress.spec.grids import written_tokens
from fitspress.spec.loading import inspect
from fitspress.spec.reader import MemoryReader
from fitspress.spec.source import Keys, Source
from fitspress.spec.toml_source import TomlSource
from fitspress.spec.writing import results_table

Changes = Mapping[Keys, Any]
"""The new value at each path of keys. None removes the key, and a table replaces the whole table."""

_Text = TypeVar("_Text", TomlSource, TextSource)
_ONLY_IN_TOML = ("zone_map", "letter_map", "zones", "house_rules", "decks")
_UNSAFE = "This file is laid out in a way that cannot be changed safely."


def with_results(source: Source, game: Game, board: Board, results: Results, at: Keys = ()) -> bytes:
    """The file with `results` stored in the table `at`, or else in its own for the game's rule set."""
    at = at or ("results", _spelling(source, "results", game.rules))
    table = results_table(game, board, results)
    changes: dict[Keys, Any] = {(*at, key): value for key, value in table.items()}
    return with_keys(source, changes, board.grid.tokens() if isinstance(source, TextSource) else None)


def with_reading(source: Source, reading: Reading) -> bytes:
    """The file, changed so that this is the only board that it can be."""
    names_its_game = "game" in source.data or source.within
    return with_keys(source, {} if names_its_game else {("game",): reading.game}, reading.grid)


def with_changes(
    source: Source,
    *,
    name: str | None = None,
    label: str | None = None,
    description: str | None = None,
    game: str | None = None,
    grid: Grid | Tokens | None = None,
    scoring: Mapping[str, int | None] | None = None,
    rule_sets: Mapping[str, Mapping[str, int | None]] | None = None,
) -> bytes:
    """The file with these keys set. None leaves a key alone and "" removes it; in a table, None removes."""
    texts = {"name": name, "label": label, "description": description, "game": game}
    changes: dict[Keys, Any] = {(key,): text or None for key, text in texts.items() if text is not None}
    changes |= {("scoring", key): value for key, value in (scoring or {}).items()}
    for rules, values in (rule_sets or {}).items():
        spelt = _spelling(source, "rule_sets", rules)
        changes |= {("rule_sets", spelt, key): value for key, value in values.items()}
    tokens = grid.tokens() if isinstance(grid, Grid) else grid
    return with_keys(source, changes, tokens)


def with_keys(source: Source, changes: Changes, grid: Tokens | None = None) -> bytes:
    if source.container:
        message = f"A spec inside {source.container.name} cannot be changed."
        command = command_line(["fitspress", "studio", str(source.container)])
        hint = f"First save it as a file of its own, with Save in: {command}"
        raise refusal("cannot-edit", message, hint, Place(str(source.container)))
    if isinstance(source, TomlSource):
        return _edited(source, changes, grid, _toml_with_keys)
    if not isinstance(source, TextSource):
        raise _cannot_edit(source, "A workbook cannot be changed without risk to what else is in it.")
    if any(keys[0] in _ONLY_IN_TOML and value for keys, value in changes.items()):
        raise _cannot_edit(
            source, "Only a TOML file can hold zones, letters, house rules and changes to the deck."
        )
    # A key above an empty row could make that row a gap, so the grid is kept as well as the keys.
    return _edited(source, changes, grid or _grid_as_opened(source), with_comment_keys)


def _grid_as_opened(source: TextSource) -> Tokens | None:
    spec = inspect(source.path, reader=MemoryReader({source.path: source.content})).spec
    return written_tokens(spec.board_files[0].entries, spec.board.grid) if spec else None


def with_key_renamed(source: Source, keys: Keys, name: str) -> bytes:
    """The file with another name for the key of a plain value, such as a piece."""
    assert isinstance(source, TomlSource)
    text = toml.with_key_renamed(source.decoded.text, (*source.within, *keys), name)
    return source.retyped(source.decoded.escaped(text)).content


def with_boards_swapped(source: Source, first: int) -> bytes:
    """Board `first` (from 0) of a game or a pack changes places with the next."""
    boards = list(source.data["boards"])
    boards[first : first + 2] = boards[first + 1], boards[first]
    assert isinstance(source, TomlSource)
    with suppress(ProblemError):
        result = source.retyped(toml.with_items_swapped(source.decoded.text, ("boards",), first))
        if toml.same(result.data, {**source.data, "boards": boards}):
            return result.content
    raise _cannot_edit(source, _UNSAFE)


def without_board(source: Source, index: int) -> bytes:
    """The file without that board (from 0). Its comments stay, even those among the rows of its grid."""
    assert isinstance(source, TomlSource)
    text = source.decoded.text
    for key in ("grid", "zone_map", "letter_map"):
        rows = toml.value_at(source.data, ("boards", index, key))
        comments = re.findall(r"#[^\x00-\x1f\x7f]*", rows) if isinstance(rows, str) else []
        text = toml.with_comments_above(text, ("boards", index, key), comments)
    return source.retyped(toml.with_key(text, ("boards", index), None)).content


def _spelling(source: Source, table: str, rules: str) -> str:
    written = source.data.get(table)
    names = written if isinstance(written, dict) else ()
    return next((name for name in names if name.casefold() == rules.casefold()), rules)


def _cannot_edit(source: Source, message: str) -> ProblemError:
    hint = f"Convert it first: fitspress new {source.path.stem}-new.toml --like {source.name}"
    return refusal("cannot-edit", message, hint, Place(str(source.path)))


def _edited(
    source: _Text, changes: Changes, grid: Tokens | None, write: Callable[[_Text, Changes], str]
) -> bytes:
    """Each result is read back: a file laid out in some unforeseen way must be refused, not spoilt."""
    changes = {keys: value for keys, value in changes.items() if not _holds(source, keys, value)}
    for text in chain([None], _with_grid(source, grid) if grid else ()):
        with suppress(ProblemError, ValueError):
            result = source if text is None else source.retyped(text)
            result = result.retyped(source.decoded.escaped(write(result, changes))) if changes else result
            has_keys = all(_holds(result, keys, value) for keys, value in changes.items())
            if has_keys and (grid is None or has_grid(result, grid)):
                return result.content
    source.decoded.encode(repr(changes))  # this raises a clearer refusal if the code page is the cause
    raise _cannot_edit(source, _UNSAFE)


def _holds(source: Source, keys: Keys, value: object) -> bool:
    written = toml.value_at(source.data, keys)
    return toml.same(written, value) or (value == {} and written is None)


def _with_grid(source: TomlSource | TextSource, grid: Tokens) -> Iterator[str]:
    if isinstance(source, TextSource):
        yield from texts_with_grid(source, source.decoded.text, grid)
        return
    old = source.data.get("grid")
    for rows in texts_with_grid(source, old if isinstance(old, str) else "", grid):
        yield _toml_with_keys(source, {("grid",): rows})


def _toml_with_keys(source: TomlSource, changes: Changes) -> str:
    text = source.decoded.text
    for keys, value in changes.items():
        text = toml.with_key(text, (*source.within, *keys), value)
    return text
