"""Every place where a grid of a game's size could lie in a file. None is preferred to another."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import Literal, NamedTuple

from fitspress.engine import DOT
from fitspress.spec.bare_grids.layouts import Box, Layout, as_written, box_around, without_decoration
from fitspress.spec.cells import Entry, Line, Size, plain, token_of

Fit = Literal["plain", "loose", "short"]
"""Plain: only gaps and margins are left over. Loose: other empty cells are too. Short: it needs empty cells
that the file would have had, since it was saved with its other empty ones."""


class Placement(NamedTuple):
    size: Size
    layout: Layout
    box: Box
    top: int  # rows of the layout that lie above the grid
    left: int
    fit: Fit

    @property
    def rows(self) -> list[list[Entry]]:
        """The grid's cells, top row first, with an empty one for each that the file lacks."""
        lines = self.layout.rows[self.top :]
        number = self.layout.heading.line if self.layout.heading else 0
        rows = []
        for y in range(self.size.height):
            entries = lines[y].entries if y < len(lines) else ()
            number = entries[0].line if entries else number + 1
            row = list(entries[self.left : self.left + self.size.width])
            rows.append(row + [Entry("", number, self.column + x) for x in range(len(row), self.size.width)])
        return rows

    @property
    def column(self) -> int:
        """The file's column that the grid starts in, from 1."""
        return self.layout.dropped_columns + self.left + 1

    @property
    def tokens(self) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(token_of(entry.text) for entry in row) for row in self.rows)

    def has_dot(self, row: int, column: int) -> bool:
        """Whether a dot is written in that cell, in a file that also has empty ones."""
        return self.box.filling != "solid" and plain(self.rows[row][column].text) == DOT


def find_placements(lines: Sequence[Line], sizes: Sequence[Size], *, endless: bool) -> list[Placement]:
    """One for each board that the lines could be. A workbook is `endless`: its empty cells go on."""
    for layouts in (as_written(lines, sizes), without_decoration(lines, sizes)):
        found = [each for layout in layouts for each in _placements(layout, sizes, endless)]
        if any(each.fit != "short" for each in found):
            boards: dict[object, Placement] = {}
            for each in sorted(_meant(found), key=lambda each: (each.fit != "plain", each.top + each.left)):
                boards.setdefault(each.tokens, each)
            return list(boards.values())
    return []


def _meant(found: list[Placement]) -> list[Placement]:
    """Those that agree with the file's gaps and margins, and with any dots that mark the corners."""
    # Where there may be a margin, nothing tells how wide or how deep it is.
    with_margin = {each.size for each in found if each.fit == "plain" and each.left}
    usual = [e for e in found if e.fit == "plain" or (e.fit == "loose" and e.size in with_margin)] or found
    meant = [each for each in usual if each.has_dot(0, 0)]
    if not meant:  # a dot elsewhere may mark a corner too, or be just a dot
        others = (each for each in found if each.fit == "loose" and each.box.filling == "sparse")
        meant = [*usual, *(each for each in others if each.has_dot(0, 0))]
    return [each for each in meant if each.has_dot(-1, -1)] or meant


def _placements(layout: Layout, sizes: Sequence[Size], endless: bool) -> Iterator[Placement]:
    if not (layout.rows or endless):
        return
    box = box_around(layout.rows, sizes)
    for size in sizes:
        tops = range(max(0, box.top + box.height - size.height) if box.width else 0, box.top + 1)
        lefts = range(max(0, box.left + box.width - size.width), box.left + 1)
        for top, left in product(tops, lefts):
            if box.filling == "solid":
                fit = _fit_around_block(layout, box, size, top, left, endless, sizes)
            else:
                fit = _fit(layout, box, size, top, left, endless)
            if fit:
                yield Placement(size, layout, box, top, left, fit)


def _fit(layout: Layout, box: Box, size: Size, top: int, left: int, endless: bool) -> Fit | None:
    rows = layout.rows
    spare_rows = len(rows) - top - size.height
    if (layout.heading and (top or left)) or (layout.is_whole and (top or spare_rows)):
        return None
    # Spreadsheets leave out empty last rows and columns. Where dots are written, a short row is a slip.
    may_lack_cells = box.filling == "sparse" or (endless and box.filling == "mixed")
    right = left + size.width
    widest = max((len(line.entries) for line in rows), default=0)
    if not may_lack_cells and (
        right > widest or any(line.filled and len(line.entries) < right for line in rows)
    ):
        return None
    # No spreadsheet writes a truly empty line, and a comment among the rows may have taken one's place.
    is_unbroken = all(after.number == before.number + 1 for before, after in pairwise(rows))
    if spare_rows < 0 and (layout.below or not is_unbroken or not may_lack_cells):
        return None
    keeps_empty_cells = not (endless or layout.below or rows[-1].filled)
    if keeps_empty_cells and (spare_rows < 0 or right > widest >= size.width):
        return "short"
    is_plain = _starts_after_gap_or_margin(layout, box, top, left) and (spare_rows <= 0 or layout.below)
    return "plain" if is_plain else "loose"


def _starts_after_gap_or_margin(layout: Layout, box: Box, top: int, left: int) -> bool:
    """Whether the empty rows above a grid can be a gap or a margin, and those on its left a margin."""
    if left == 0:
        return top == 0 or bool(layout.above)
    texts = [line for line in (*layout.above, *layout.below) if line.filled or not line.entries]
    starts_empty = bool(layout.above) and layout.above[0] not in texts
    return top > 0 or starts_empty or (bool(texts) and all(line.indent for line in texts))


def _fit_around_block(
    layout: Layout, box: Box, size: Size, top: int, left: int, endless: bool, sizes: Sequence[Size]
) -> Fit | None:
    """Where every cell is written, empty lines are dots only if that makes the whole file a grid."""
    games_of_its_size = [each for each in sizes if (each.width, each.height) == (box.width, box.height)]
    if size in games_of_its_size:
        return "plain"
    if layout.heading:
        return None
    if endless:
        ends_with_it = (size.width, size.height) == (box.left + box.width, box.top + box.height)
        return "plain" if ends_with_it and not games_of_its_size else None
    if _fit(layout, box, size, top, left, endless) is None:
        return None
    return "plain" if left == 0 and size.height == len(layout.rows) else "loose"
