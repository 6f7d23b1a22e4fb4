"""Changing the size of a game's grid, under all its boards."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from fitspress.engine import DOT, STANDARD, SYMBOLS
from fitspress.problems import ProblemError
from fitspress.products.editing.documents import Checked, table_of
from fitspress.products.editing.game.document import GameDocument
from fitspress.products.editing.game.revising import (
    Change,
    board_title,
    with_board_inside,
)
from fitspress.products.editing.game.settings import set_in_form
from fitspress.products.editing.own_rules import OwnRules, own_rule_changes, own_rules_of
from fitspress.products.editing.results import without_stale_results
from fitspress.spec import Source
from fitspress.spec.advanced_scoring import symbol_points
from fitspress.spec.boards import grid_of
from fitspress.spec.editing import with_keys
from fitspress.spec.editing.grid import Tokens
from fitspress.spec.files import File
from fitspress.spec.games import overlay
from fitspress.spec.grids import written_tokens
from fitspress.spec.source import Keys
from fitspress.words import counted


def with_size(game: GameDocument, width: int, height: int) -> Change:
    """The game on a grid of this size. Each board keeps its bottom left corner, where play starts."""
    form = set_in_form(game, {"width": width, "height": height})
    if form == game.form:
        return Change(game.now)
    game = GameDocument(_with_boards_inside(game.now))
    now, notes = game.now, []
    for index, data in enumerate(game.lineage.top.data["boards"]):
        source = now.changed(in_hand=index).board_source()
        content, losses = _resized(game, File(source, data, True), width, height)
        now = now.changed(content=content)
        if losses:
            notes.append(f"{board_title(source, index)} loses {_listed(losses)}.")
    now = now.changed(content=with_keys(now.source, game.keys_for(form)))
    return Change(without_stale_results(now), tuple(notes))


def _with_boards_inside(now: Checked) -> Checked:
    if not now.board_count:
        raise ProblemError(now.whole_report.problems)
    for index in range(now.board_count):
        now = with_board_inside(now, index)
    return now


def _resized(game: GameDocument, file: File, width: int, height: int) -> tuple[bytes, list[str]]:
    """The document with this board at the new size, and what the board has lost."""
    source, reading = file.source, grid_of(file, [game.lineage])
    if reading.grid is None:
        raise ProblemError(reading.problems or game.now.whole_report.problems)
    old = written_tokens(reading.entries, reading.grid)
    grid = _cut(old, width, height)
    losses = [counted(lost, "painted cell")] if (lost := _painted(old) - _painted(grid)) else []
    inherited = {"set_size": game.lineage.scoring(STANDARD).set_size}
    set_size = overlay(inherited, inherited, file.data.get("scoring"), file.rule_set(STANDARD))["set_size"]
    if spare := _without_broken_sets(old, grid, set_size, dict(symbol_points(file))):
        losses.append(f"{counted(spare, 'more symbol')} that would be left without a set")

    own = own_rules_of(source, reading.grid.width, reading.grid.height)
    zones, letters = (_cut(rows, width, height) if rows else None for rows in (own.zone_map, own.letter_map))
    for before, after, noun in ((own.zone_map, zones, "zone cell"), (own.letter_map, letters, "letter")):
        if lost := _painted(before) - _painted(after):
            losses.append(counted(lost, noun))
    changes = own_rule_changes(source, OwnRules(zones, letters))
    losses += [f"the points of zone {keys[1]}" for keys in changes if keys[0] == "zones"]
    for symbol, keys in _tables_of_lost_symbols(source, old, grid):
        changes[keys] = None
        losses.append(f"what it says of symbol {symbol}")
    return with_keys(source, changes, grid), losses


def _cut(rows: Tokens, width: int, height: int) -> list[list[str]]:
    tall = [*[[]] * (height - len(rows)), *rows][-height:]
    return [[*row, *[DOT] * width][:width] for row in tall]


def _painted(rows: Tokens | None) -> int:
    return sum(token != DOT for row in rows or () for token in row)


def _without_broken_sets(old: Tokens, grid: list[list[str]], set_size: int, tabled: dict[str, Any]) -> int:
    """Rubs out what the cut has left over of each symbol's sets, from the top, and says how many cells."""
    before, after = (Counter(token for row in rows for token in row) for rows in (old, grid))
    spare = Counter(
        {
            symbol: after[symbol] % set_size
            for symbol in SYMBOLS
            if symbol not in tabled and after[symbol] < before[symbol]
        }
    )
    total = spare.total()
    for row in grid:
        for x, token in enumerate(row):
            if spare[token]:
                spare[token] -= 1
                row[x] = DOT
    return total


def _tables_of_lost_symbols(source: Source, old: Tokens, grid: Tokens) -> Iterator[tuple[str, Keys]]:
    lost = set().union(*old) - set().union(*grid)
    for key in table_of(source.data.get("symbols")):
        if key.upper() in lost:
            yield key.upper(), ("symbols", key)


def _listed(parts: list[str]) -> str:
    return parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])} and {parts[-1]}"
