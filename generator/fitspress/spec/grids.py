"""A board's grid from its cells, with every problem in them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from fitspress.engine import SYMBOLS, WHAT_A_CELL_IS, Cell, Grid, Mark
from fitspress.problems import Code, Place, Problem
from fitspress.spec import limits
from fitspress.spec.cells import Entry, Size, cell_name, mark_of, plain, token_of
from fitspress.spec.names import quoted
from fitspress.spec.source import Source

_CLEAN = re.compile(r"[-+.0-9A-Za-z \n]{1,20000}")


class GridReading(NamedTuple):
    size: Size | None  # of the game that it is, or comes nearest to being, a board for
    grid: Grid | None  # with dots for bad cells; None unless it has that game's size
    entries: Mapping[Cell, Entry]
    problems: list[Problem]
    notes: list[str]


def clean_grid(source: Source, sizes: Sequence[Size]) -> GridReading | None:
    """The grid of a TOML file, if it is only cells with spaces between them, and has a game's size."""
    if (rows := clean_rows(source.data["grid"])) is None:
        return None
    size = next((size for size in sizes if [len(row) for row in rows] == [size.width] * size.height), None)
    return size and grid_in(source, rows, size, [])


@lru_cache(maxsize=4)  # an edit reads its grid back, and then checks it
def clean_rows(text: str) -> Sequence[Sequence[Entry]] | None:
    """The text's cells, top row first. None if it holds anything but cells with spaces between them."""
    if not _CLEAN.fullmatch(text):
        return None
    rows = [
        [Entry(cell[0], number, cell.start() + 1) for cell in re.finditer(r"\S+", line)]
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip()
    ]
    return None if any(mark_of(entry.text) is None for row in rows for entry in row) else rows


def grid_in(
    source: Source, rows: Sequence[Sequence[Entry]], size: Size | None, notes: list[str]
) -> GridReading:
    """These rows, top first, as a grid of that size. With no size, only their cells are checked."""
    entries = {(x, len(rows) - 1 - y): entry for y, row in enumerate(rows) for x, entry in enumerate(row)}
    marks: dict[Cell, Mark] = {}
    problems = []
    for cell, entry in entries.items():
        mark = mark_of(entry.text)
        if mark is None or (isinstance(mark, int) and abs(mark) > limits.NUMBER):
            problems.append(_bad_cell(source, entry, cell))
        else:
            marks[cell] = mark
    grid = size and Grid.blank(size.width, size.height).with_marks(marks)
    return GridReading(size, grid, entries, problems, notes)


def written_tokens(entries: Mapping[Cell, Entry], grid: Grid) -> list[list[str]]:
    """The grid's cells, top row first. One that cannot be read keeps its text."""
    return [[token_of(entries[x, y].text) for x in range(grid.width)] for y in reversed(range(grid.height))]


def set_problems(source: Source, entries: Mapping[Cell, Entry], set_size: int) -> Iterator[Problem]:
    marks = {cell: mark_of(entry.text) for cell, entry in entries.items()}
    for symbol in SYMBOLS:
        cells = tuple(cell for cell, mark in marks.items() if mark == symbol)
        if spare := len(cells) % set_size:
            times = "once" if len(cells) == 1 else f"{len(cells)} times"
            yield Problem(
                "broken-set",
                f"Symbol {symbol} appears {times}, which cannot make whole sets of {set_size}.",
                f"Add {set_size - spare} more or remove {spare}, or change set_size.",
                _place(source, entries[cells[0]]),
                cells=cells,
            )


def _place(source: Source, entry: Entry) -> Place:
    return source.grid_place(entry.line, entry.column)


def _bad_cell(source: Source, entry: Entry, cell: Cell) -> Problem:
    text = plain(entry.text)
    code: Code
    what = quoted(text) + (
        f" in cell {cell_name(entry.line, entry.column)}" if source.kind == "workbook" else ""
    )
    if source.kind == "workbook" and entry.text.startswith("=") and mark_of(text) is None:
        code, message = (
            "unknown-token",
            f"The formula in cell {cell_name(entry.line, entry.column)} has no saved result.",
        )
        hint = "Open the workbook and save it again in a spreadsheet, or type the cell's value."
    elif mark_of(text) is not None:
        code, message = "out-of-range", f"The number {what} is past the limit."
        hint = f"Numbers run from -{limits.NUMBER} to {limits.NUMBER}."
    else:
        code, message, hint = "unknown-token", f"The grid has an unknown token, {what}.", WHAT_A_CELL_IS
        if text in ("-", "+"):
            hint = "Write a dot as . and a sign next to its number, with the row's cells apart: . -5 ."
        elif text.startswith("#") and len(text) < 3:
            hint = f"# only starts a comment, and a wall is X. {WHAT_A_CELL_IS}"
        elif text in ("O", "o"):
            hint = (
                f"That is the letter O: for a cell that scores nothing, write the digit 0. {WHAT_A_CELL_IS}"
            )
    return Problem(code, message, hint, _place(source, entry), cells=(cell,))
