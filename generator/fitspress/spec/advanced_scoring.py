"""A board's advanced scoring from its file: walls, zones, symbols' own tables, letters and house rules."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from fitspress.engine import DOT, SYMBOLS, WALL, ZONES, Board, Cell, Grid, HouseRule, Zone, whole_table
from fitspress.problems import Code, Place, Problem, Severity
from fitspress.spec.cells import Entry, plain
from fitspress.spec.files import File
from fitspress.spec.names import quoted
from fitspress.words import counted

_POINTS = "Give it covered = 5, clear = 9, or a table such as points = [4, 0, -2]."


class _Spot(NamedTuple):
    """A cell of a map that is not a dot."""

    text: str
    place: Callable[[], Place]


def symbol_points(file: File) -> tuple[tuple[str, tuple[int, ...]], ...]:
    """A table that was refused still keeps its symbol out of the sets, so that it is reported once."""
    tables = ((symbol, table) for symbol, (_, table) in symbol_tables(file).items())
    return tuple((symbol, _numbers(table) or (0,)) for symbol, table in tables if not _is_only_a_look(table))


def symbol_tables(file: File) -> dict[str, tuple[str, dict[str, Any] | None]]:
    """Each symbol's table in alphabetical order, with its letter as it is written."""
    return dict(sorted(_by_letter(file, "symbols", SYMBOLS).items()))


def _is_only_a_look(table: dict[str, Any] | None) -> bool:
    return bool(table) and "points" not in (table or ())


def with_advanced_scoring(
    board: Board, file: File, entries: Mapping[Cell, Entry], problems: list[Problem]
) -> Board:
    """`entries` say where each cell of the board's grid is written."""
    grid = board.grid
    problems += _floating_walls(file, grid, entries)
    problems += _letter_problems(file, "zones", ZONES)
    problems += _letter_problems(file, "symbols", SYMBOLS)
    problems += _symbol_problems(file, grid)
    zones = _zones(file, grid, _read_map(file, "zone_map", grid, problems), problems)
    letters = _letters(grid, _read_map(file, "letter_map", grid, problems) or {}, problems)
    written = (rule for rule in file.data.get("house_rules") or () if rule)
    return replace(
        board,
        grid=replace(grid, zones=tuple(zones), letters=tuple(sorted(letters))),
        symbol_points=symbol_points(file),
        house_rules=tuple(HouseRule(rule["name"] or "?", rule["text"] or "?") for rule in written),
    )


def _by_letter(
    file: File, key: str, letters: tuple[str, ...]
) -> dict[str, tuple[str, dict[str, Any] | None]]:
    """The tables under `key`, each with its name as it is written, which may be in either case."""
    known = {letter.lower(): letter for letter in letters}
    tables = (file.data.get(key) or {}).items()
    return {known[name.lower()]: (name, table) for name, table in tables if name.lower() in known}


def _letter_problems(file: File, key: str, letters: tuple[str, ...]) -> Iterator[Problem]:
    taken = {name for name, _ in _by_letter(file, key, letters).values()}
    for name in file.data.get(key) or ():
        if name in taken:
            continue
        if name.swapcase() in taken:
            message = f"[{key}.{name}] and [{key}.{name.swapcase()}] are the same table."
            yield file.source.problem("duplicate-key", message, "Keep one.", key, name, value=False)
        else:
            hint = f"Use a letter from {letters[0]} to {letters[-1]}, as in [{key}.{letters[0]}]."
            hint += f" A {key[:-1]}'s name goes in its key name."
            message = f"There is no {key[:-1]} {quoted(name)}."
            yield file.source.problem("unknown-key", message, hint, key, name, value=False)


def _numbers(table: dict[str, Any] | None) -> tuple[int, ...]:
    return tuple(points or 0 for points in (table or {}).get("points") or ())


def _floating_walls(file: File, grid: Grid, entries: Mapping[Cell, Entry]) -> Iterator[Problem]:
    for column, row in grid.walls:
        if row and grid[column, row - 1] != WALL:
            entry = entries[column, row]
            yield Problem(
                "floating-wall",
                f"The wall in column {column + 1}, row {row + 1} from the bottom has nothing under it.",
                "A wall stands on the floor or on another wall. Put X in the cells below it, or remove it.",
                file.source.grid_place(entry.line, entry.column),
                cells=((column, row),),
            )


def _symbol_problems(file: File, grid: Grid) -> Iterator[Problem]:
    for symbol, (name, table) in symbol_tables(file).items():
        if file.source.data["symbols"][name] == {}:
            message = f"Symbol {symbol} has no name, picture or points."
            hint = 'Give it name = "Fish", picture = "fish.png" or points = [0, 1, 3], or remove its table.'
            yield file.source.problem("missing-key", message, hint, "symbols", name, value=False)
        elif symbol not in grid.symbols:
            what = "a name or a picture" if _is_only_a_look(table) else "a table of points"
            message = f"Symbol {symbol} has {what}, but is not on the grid."
            hint = f"Put {symbol} in some cells, or remove its table."
            yield file.source.problem(
                "unused-table", message, hint, "symbols", name, value=False, severity="warning"
            )


def _read_map(file: File, key: str, grid: Grid, problems: list[Problem]) -> dict[Cell, _Spot] | None:
    """None if the map was refused."""
    text, source = file.data.get(key, ""), file.source
    if text is None:
        return None
    rows = map_rows(text, grid.width)
    if not rows:
        return {}
    hint = f"Make it the size of the grid: {grid.height} rows of {grid.width}, with a dot in each other cell."
    if len(rows) != grid.height:
        message = f"{key} has {counted(len(rows), 'row')}, and the grid has {grid.height}."
        problems.append(source.problem("wrong-map-size", message, hint, key, value=False))
        return None
    if ragged := [row for row in rows if len(row) != grid.width]:
        for row in ragged:
            message = f"This row of {key} has {counted(len(row), 'cell')}, not {grid.width}."
            problems.append(Problem("wrong-map-size", message, hint, source.text_place(key, *row[0][1:])))
        return None
    return {
        (column, grid.height - 1 - y): _Spot(entry.text, partial(source.text_place, key, *entry[1:]))
        for y, row in enumerate(rows)
        for column, entry in enumerate(row)
        if plain(entry.text) != DOT
    }


def map_rows(text: str, width: int) -> list[list[Entry]]:
    rows = (_map_row(line, number, width) for number, line in enumerate(text.split("\n"), 1))
    return [row for row in rows if row]


def _map_row(line: str, number: int, width: int) -> list[Entry]:
    """Spaces keep the cells apart. A row without any has a cell for each character."""
    line = line.partition("#")[0]
    together = len(line.split()) == 1 and width > 1
    words = re.finditer(r"\S[\u0300-\u036f]*" if together else r"\S+", line)
    return [Entry(unicodedata.normalize("NFC", word[0]), number, word.start() + 1) for word in words]


def _at(
    spot: _Spot, cell: Cell, code: Code, message: str, hint: str, severity: Severity = "error"
) -> Problem:
    return Problem(code, message, hint, spot.place(), severity, cells=(cell,))


def _zones(file: File, grid: Grid, spots: Mapping[Cell, _Spot] | None, problems: list[Problem]) -> list[Zone]:
    cells: dict[str, list[Cell]] = {key: [] for key in ZONES}
    for cell, spot in (spots or {}).items():
        key = spot.text.lower()
        if key not in ZONES:
            message = f"zone_map has an unknown token, {quoted(spot.text)}."
            hint = "Write a zone's letter from a to h, or a dot, with spaces between them."
            problems.append(_at(spot, cell, "unknown-token", message, hint))
            continue
        if grid[cell] == WALL:
            hint = "A wall belongs to no zone. Put a dot here in zone_map, or remove the wall."
            problems.append(_at(spot, cell, "wall-in-zone", f"Zone {key} lies on a wall.", hint))
        cells[key].append(cell)
    tables = _by_letter(file, "zones", ZONES)
    zones = []
    for key, own in cells.items():
        name, table = tables.get(key, (key, {}))
        if key in tables and table is not None:
            problems += _table_problems(file, name, table, own, mapped=spots is not None)
        elif spots and own and file.data.get("zones", {}) is not None and table is not None:
            message, hint = f"Zone {key} has no points.", f"Add a table [zones.{key}]. {_POINTS}"
            problems.append(
                Problem("zone-without-points", message, hint, spots[own[0]].place(), cells=tuple(own))
            )
        if own:
            keys = table or {}
            ends = (keys.get("covered") or 0, *[0] * (len(own) - 1), keys.get("clear") or 0)
            points = whole_table(_numbers(keys) or ends, len(own))
            zones.append(Zone(key, tuple(sorted(own)), points, keys.get("name") or ""))
    return zones


def _table_problems(
    file: File, name: str, table: dict[str, Any], cells: list[Cell], *, mapped: bool
) -> Iterator[Problem]:
    def problem(code: Code, message: str, hint: str, *keys: str, severity: Severity = "error") -> Problem:
        place = file.source.place("zones", name, *keys)
        return Problem(code, f"Zone {name} {message}.", hint, place, severity, cells=tuple(cells))

    given = [key for key in ("points", "covered", "clear") if key in table]
    if mapped and not cells:
        where = "in zone_map" if file.source.kind == "toml" else "in zone_map, which needs a TOML file"
        yield problem(
            "empty-zone", "has no cells", f"Mark its cells with {name} {where}, or remove the zone."
        )
    if not given:
        yield problem("zone-without-points", "has no points", _POINTS)
    elif given[0] == "points" and len(given) > 1:
        hint = f"{given[1]} is short for a table of points. Keep one of the two."
        yield problem("bad-value", f"has both points and {given[1]}", hint, given[1])
    elif cells and _always_zero(table, len(cells)):
        yield problem("zone-without-points", "always scores 0", _POINTS, given[0], severity="warning")


def _always_zero(table: dict[str, Any], cells: int) -> bool:
    """Not if a value was refused, which has been reported already."""
    written = table.get("points", ())
    values = [table.get("covered", 0), table.get("clear", 0), *([None] if written is None else written)]
    return all(value == 0 for value in values[: cells + 3])


def _letters(grid: Grid, spots: Mapping[Cell, _Spot], problems: list[Problem]) -> Iterator[tuple[Cell, str]]:
    for cell, spot in spots.items():
        if len(spot.text) > 1:
            message = f"letter_map has {quoted(spot.text)} in one cell."
            hint = "A cell holds one character, or a dot. Put spaces between them."
            problems.append(_at(spot, cell, "unknown-token", message, hint))
        elif grid[cell] == WALL:
            message = f"The letter {quoted(spot.text)} lies on a wall, so it is not printed."
            problems.append(_at(spot, cell, "letter-on-wall", message, "Move it, or remove it.", "warning"))
        else:
            yield cell, spot.text
