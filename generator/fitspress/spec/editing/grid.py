"""Putting other cells into a grid's text, between and beside the same comments and notes."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from fitspress.engine import DOT
from fitspress.spec import limits
from fitspress.spec.bare_grids.layouts import Layout, as_written
from fitspress.spec.bare_grids.placements import Placement, find_placements
from fitspress.spec.bundled import MAIN_GAMES, bundled_path
from fitspress.spec.cells import Entry, Line, Size, token_of
from fitspress.spec.grids import clean_rows
from fitspress.spec.loading import load
from fitspress.spec.source import Source
from fitspress.spec.writing import aligned_rows

Tokens = Sequence[Sequence[str]]
"""Top row first. A cell that cannot be read is its own text."""


def has_grid(source: Source, tokens: Tokens) -> bool:
    """Whether the file is this grid, and could be no other."""
    rows = clean_rows(text) if isinstance(text := source.data.get("grid"), str) else None
    if rows and list(map(len, rows)) == list(map(len, tokens)):
        return [[token_of(entry.text) for entry in row] for row in rows] == list(map(list, tokens))
    sizes = {Size("", len(tokens[0]), len(tokens))}
    if "game" not in source.data and not source.within and sizes <= _main_sizes():
        sizes = _main_sizes()
    found = find_placements(_lines(source), list(sizes), endless=False)
    return [placement.tokens for placement in found] == [tuple(map(tuple, tokens))]


def texts_with_grid(source: Source, text: str, tokens: Tokens) -> Iterator[str]:
    """Ways to write it, the gentlest first. The caller takes the first that reads back right."""
    lines, size = _lines(source), Size("", len(tokens[0]), len(tokens))
    if found := find_placements(lines, [size], endless=False):
        placement = min(found, key=lambda placement: _changed_cells(placement, tokens))
        top_left, bottom_right = (0, 0), (size.height - 1, size.width - 1)
        for corners in ((), (top_left,), (bottom_right,), (top_left, bottom_right)):
            yield _with_cells(text, placement, tokens, corners)
        yield _with_rows(text, placement.layout, tokens)
        return
    # It had another size, and the layout that spares the most text is the safest.
    sizes = (size._replace(height=height) for height in range(1, limits.HEIGHT + 1))
    others = (each.layout for size in sizes for each in find_placements(lines, [size], endless=False))
    layouts = [as_written(lines, [size])[0], *others]
    yield _with_rows(text, max(layouts, key=lambda layout: len(layout.aside)), tokens)


@cache
def _main_sizes() -> set[Size]:
    games = (load(bundled_path(name)).game for name in MAIN_GAMES)
    return {Size("", game.width, game.height) for game in games}


def _lines(source: Source) -> list[Line]:
    return source.grid_lines() if isinstance(source.data.get("grid"), str) else []


def _changed_cells(placement: Placement, tokens: Tokens) -> int:
    rows = zip(placement.tokens, tokens, strict=True)
    return sum(old != new for pair in rows for old, new in zip(*pair, strict=True))


def _with_cells(text: str, placement: Placement, tokens: Tokens, corners: Sequence[tuple[int, int]]) -> str:
    """Only the cells that differ, and the dots in `corners`. What a spreadsheet left out is written too."""
    lines, rows = text.split("\n"), placement.layout.rows
    separator = rows[0].separator
    dot = "" if placement.box.filling == "sparse" else DOT
    cells = [
        [dot if token == DOT and (y, x) not in corners else token for x, token in enumerate(row)]
        for y, row in enumerate(tokens)
    ]
    old = rows[placement.top : placement.top + placement.size.height]
    for y, (line, row, new) in enumerate(zip(old, placement.rows, cells, strict=False)):
        written = lines[_number(line)]
        end = line.entries[-1].column - 1 + len(line.entries[-1].text)
        added = [*[""] * placement.left, *new][len(line.entries) :]
        written = written[:end] + "".join(separator + cell for cell in added) + written[end:]
        for x, (entry, cell) in reversed(list(enumerate(zip(row, new, strict=True)))):
            differs = token_of(cell) != token_of(entry.text) or ((y, x) in corners and not entry.text)
            if differs and placement.left + x < len(line.entries):
                written = _with_cell(written, entry, cell, line)
        lines[_number(line)] = written
    after = _number(rows[-1]) + 1
    lines[after:after] = [separator.join([*[""] * (placement.column - 1), *row]) for row in cells[len(old) :]]
    return "\n".join(lines)


def _with_cell(written: str, entry: Entry, token: str, line: Line) -> str:
    start = max(written.find(entry.text, entry.column - 1), entry.column - 1)  # past any padding
    before, after = written[:start], written[start + len(entry.text) :]
    if line.separator:
        quoted = entry.text.startswith('"') or (not entry.text and after.startswith('""'))
        after = after if entry.text else re.sub('^""|^\xa0', "", after)
        return before + (f'"{token}"' if quoted else token) + after
    # The cell's right edge stays where it is, if there are spaces to give or take.
    spaces = len(before) - len(before.rstrip(" "))
    least = min(spaces, 1) if before.strip() else 0
    if spaces or (not before and after.startswith("  ")):
        before = before.rstrip(" ") + " " * max(least, spaces + len(entry.text) - len(token))
    return before + token + after


def _with_rows(text: str, layout: Layout, tokens: Tokens) -> str:
    """Every row written afresh, with its dots."""
    old = layout.rows
    if not old:
        above = [text.removesuffix("\n")] if text else []
        return "\n".join([*above, *aligned_rows(tokens), ""])
    notes = {entry.line - 1: entry.column - 1 for entry in layout.aside}
    lines: list[str | None] = list(text.split("\n"))
    separator = old[0].separator
    rows = [separator.join(row) for row in tokens] if separator else aligned_rows(tokens)
    if not separator:
        cell = max(2, *(len(entry.text) for line in old for entry in line.entries))
        indent = min(line.entries[0].column - 1 + len(line.entries[0].text) for line in old) - cell
        rows = [" " * indent + row for row in rows]
    for index, line in enumerate(old):
        written = str(lines[_number(line)])
        beside = ""
        if _number(line) in notes:
            beside = (separator or " ") + written[notes[_number(line)] :]
        elif line.comment:
            start = line.comment.column - 1
            in_quotes = written.count('"', 0, start) % 2
            beside = (
                separator + written[written.rfind('"', 0, start) :] if in_quotes else f"  {written[start:]}"
            )
        if index >= len(rows):  # the row goes, and what stood beside it stays
            beside = beside.lstrip(f" {separator}")
            lines[_number(line)] = f"# {beside}" if beside and not line.comment else beside or None
        else:
            more = rows[index + 1 :] if index == len(old) - 1 else []
            lines[_number(line)] = "\n".join([rows[index] + beside, *more])
    return "\n".join(line for line in lines if line is not None)


def _number(line: Line) -> int:
    return line.entries[0].line - 1
