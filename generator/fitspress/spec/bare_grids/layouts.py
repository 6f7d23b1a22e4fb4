"""Which lines and columns of a file hold its grid, leaving open where in them the grid lies."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from fitspress.engine import DOT
from fitspress.spec.bare_grids.splitting import by_spaces, run_together
from fitspress.spec.bare_grids.titles_and_notes import (
    grid_bounds,
    is_word,
    with_mistyped_rows,
    with_wall_rows,
)
from fitspress.spec.cells import Entry, Line, Size, has_dots, plain


class Layout(NamedTuple):
    """The lines that hold a grid, with any empty rows and columns around it."""

    rows: list[Line]
    aside: list[Entry]  # the start of each title, note or heading that was left out
    above: Sequence[Line] = ()
    below: Sequence[Line] = ()
    heading: Entry | None = None  # the first of the headings that were left out, which show the corner
    dropped_columns: int = 0  # on the left
    is_whole: bool = False  # its rows are the grid's, no more and no fewer


class Box(NamedTuple):
    """The least rectangle around all that is written in some rows."""

    top: int
    left: int
    width: int
    height: int
    # Solid: every cell is written, so empty ones are margins. Sparse: empty cells are the dots.
    filling: Literal["solid", "sparse", "mixed"]


def box_around(rows: Sequence[Line], sizes: Sequence[Size]) -> Box:
    spots = [(y, x) for y, line in enumerate(rows) for x, entry in enumerate(line.entries) if entry.text]
    if not spots:
        return Box(len(rows), 0, 0, 0, "sparse")
    top, left = spots[0][0], min(x for _, x in spots)
    width, height = max(x for _, x in spots) - left + 1, spots[-1][0] - top + 1
    empty = width * height - len(spots)
    dots = sum(plain(entry.text) == DOT for line in rows for entry in line.filled)
    marks_corners = dots <= 2
    is_most_of_a_grid = any(len(spots) > size.width * size.height * 3 / 4 for size in sizes)
    if not empty and (is_most_of_a_grid or not marks_corners):
        return Box(top, left, width, height, "solid")
    is_sparse = all(line.separator for line in rows) and (marks_corners or dots < empty / 4)
    return Box(top, left, width, height, "sparse" if is_sparse else "mixed")


def as_written(lines: Sequence[Line], sizes: Sequence[Size]) -> list[Layout]:
    """The lines between a file's titles and its notes, and any other choice that is as plain."""
    lines = with_wall_rows(lines)
    body = _cut_up(_body(lines, sizes), sizes)
    if box_around(body.rows, sizes).filling == "sparse":
        body = _cut_up(_body(with_mistyped_rows(lines, sizes), sizes), sizes)
    return [body, *_across_text(body), *_inside_headings(body, sizes)]


def without_decoration(lines: Sequence[Line], sizes: Sequence[Size]) -> Iterator[Layout]:
    """For a file that is no game's size as it is written: without its headings, spacing or side notes."""
    for body in (_body(with_wall_rows(lines), sizes), _body(lines, sizes)):
        yield from (_cut_up(layout, sizes) for layout in _stripped(body))


def _stripped(body: Layout) -> Iterator[Layout]:
    yield body
    rows = [line for line in body.rows if line.filled]
    if not rows:
        return
    if _is_heading(rows[0]):
        under = body.rows[body.rows.index(rows[0]) + 1 :]
        yield Layout(under, [*body.aside, rows[0].filled[0]], [*body.above, rows[0]], body.below)
    if has_dots(rows) and len({len(line.filled) for line in rows}) == 1 and len(rows[0].filled) > 2:
        yield body._replace(rows=rows)  # every cell is written, so gaps are only spacing
        yield body._replace(rows=[by_spaces(line) if line.separator == "\t" else line for line in rows])
    if has_dots(rows):
        yield _without_side_notes(body)
    numbered = rows[1:] if _is_heading(rows[0]) else rows
    if _counts([line.entries[0] for line in numbered]) and all(line.entries[1:] for line in numbered):
        cells = [line._replace(entries=line.entries[1:]) for line in numbered]
        yield Layout(cells, body.aside, dropped_columns=1, is_whole=True)


def _body(lines: Sequence[Line], sizes: Sequence[Size]) -> Layout:
    start, end = grid_bounds(lines)
    above, below = lines[:start], lines[end:]
    rows = [line for line in lines[start:end] if line.entries]
    if all(_is_markdown_row(line, sizes) for line in rows):
        rows = [line._replace(entries=line.entries[1:-1]) for line in rows]
    return Layout(rows, [line.filled[0] for line in (*above, *below) if line.filled], above, below)


def _cut_up(layout: Layout, sizes: Sequence[Size]) -> Layout:
    """With a cell for each character of a row that has no spaces, unless the grid is one cell wide."""
    if sizes and all(size.width == 1 for size in sizes):
        return layout
    return layout._replace(rows=[run_together(line) for line in layout.rows])


def _is_markdown_row(line: Line, sizes: Sequence[Size]) -> bool:
    has_edges = line.separator == "|" and not line.entries[0].text and not line.entries[-1].text
    return has_edges and any(size.width == len(line.entries) - 2 for size in sizes)


def _across_text(body: Layout) -> Iterator[Layout]:
    """A comment or a note may stand among the grid's own first or last empty rows."""
    above = [line for line in body.above if line.entries and not line.filled]
    below = [line for line in body.below if line.entries and not line.filled]
    for rows in ([*above, *body.rows], [*body.rows, *below], [*above, *body.rows, *below]):
        if len(rows) > len(body.rows):
            yield Layout(rows, body.aside, is_whole=True)


def _inside_headings(body: Layout, sizes: Sequence[Size]) -> Iterator[Layout]:
    """1, 2, 3 or A, B, C along an edge may be headings as well as cells."""
    written = [line for line in body.rows if line.filled]
    if not written:
        return
    top = written[0]
    is_headed = _names_columns(top, sizes)
    left = top.indent if is_headed else top.indent + 1
    rows = body.rows[body.rows.index(top) + 1 :] if is_headed else written
    numbers = [entry for line in rows for entry in line.entries[:left] if entry.text]
    if numbers:
        rows = [line for line in rows if line.filled]
    if (numbers and not (_counts(numbers) and len(numbers) == len(rows))) or not (is_headed or numbers):
        return
    if all(line.entries[left:] for line in rows):
        rows = [line._replace(entries=line.entries[left:]) for line in rows]
        aside = (
            sorted([*body.aside, top.filled[0]], key=lambda entry: entry.line) if is_headed else body.aside
        )
        yield Layout(rows, aside, (), body.below, top.filled[0], left, is_whole=bool(numbers))


def _names_columns(line: Line, sizes: Sequence[Size]) -> bool:
    """Whether a line is 1, 2, 3 or A, B, C, over every column of a grid."""
    filled = line.filled
    return (
        any(len(filled) == size.width for size in sizes)
        and _counts(filled)
        and plain(filled[0].text).upper() in ("0", "1", "A")
        and line.entries[line.indent : line.indent + len(filled)] == tuple(filled)
    )


def _without_side_notes(body: Layout) -> Layout:
    """Without any words to the right of every dot, and what follows them on their line."""
    edge = 1 + max(
        x for line in body.rows for x, entry in enumerate(line.entries) if plain(entry.text) == DOT
    )
    rows, notes = [], []
    for line in body.rows:
        beside = [entry for entry in line.entries[edge:] if entry.text]
        if beside and is_word(beside[0].text):
            notes.append(beside[0])
            line = line._replace(entries=line.entries[:edge])
        rows.append(line)
    return body._replace(rows=rows, aside=body.aside + notes)


def _is_heading(line: Line) -> bool:
    """Whether a line is column letters or numbers, or a title that could pass for cells, such as 2024."""
    if any(DOT in plain(entry.text) for entry in line.filled):
        return False
    is_short = len(line.filled) < 3 and not line.separator
    return _counts(line.filled) or is_short or len(line.filled[0].text) > 3


def _counts(entries: Sequence[Entry]) -> bool:
    """Whether the entries count up or down by one, in numbers or in letters."""
    texts = [plain(entry.text).upper() for entry in entries]
    if not all(re.fullmatch(r"[0-9]{1,2}|[A-Z]", text) for text in texts):
        return False
    values = [int(text) if text.isdigit() else ord(text) for text in texts]
    return len(values) > 2 and {after - before for before, after in pairwise(values)} in ({1}, {-1})
