"""The layouts that a design may have, and the small steps from one to the next."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping
from random import Random

from fitspress.engine import DOT, SYMBOLS, Board, Cell, Grid, Mark

Layout = Mapping[Cell, Mark]
"""Every number and symbol. Walls, zones and letters stay where the model has them."""


def identity(grid: Grid) -> Hashable:
    """A key that is the same for grids that differ only by a mirror, or by which symbol is which."""
    return frozenset(
        (
            frozenset(seen.numbers.items()),
            frozenset(map(frozenset, seen.symbols.values())),
            seen.floor,
            frozenset((frozenset(zone.cells), zone.table) for zone in seen.zones),
        )
        for seen in (grid, grid.mirrored())
    )


class Layouts:
    """Rearrangements of a board's special cells. With `resizable`, there may be fewer of them, or more.

    `exposed` holds the cells on which a penalty would be a threat.
    """

    def __init__(self, like: Board, exposed: Collection[Cell], *, resizable: bool = False) -> None:
        self.original: Layout = like.grid.special
        self._blank = like.grid.with_marks(dict.fromkeys(self.original, DOT))
        self._cells = self._blank.dots
        self._tabled = dict(like.symbol_points).keys()
        self._themed = bool(like.grid.looks)  # its symbols have names or pictures, so it keeps just those
        self._exposed = exposed
        self._resizable = resizable
        self._set_size = like.scoring.set_size if like.grid.symbols else 1
        self._most = max(len(self.original), min(2 * len(self.original) + 2, len(self._cells) // 3))
        self._allowance = self._bunching(self.original)  # a board may be as bunched as its model is

    def grid(self, layout: Layout) -> Grid:
        return self._blank.with_marks(layout)

    def faults(self, layout: Layout) -> int:
        """How far a layout is from one that is worth playing out."""
        harmless = sum(
            isinstance(m, int) and m < 0 and cell not in self._exposed for cell, m in layout.items()
        )
        return harmless + max(0, self._bunching(layout) - self._allowance)

    def scattered(self, random: Random, *, resized: bool = False) -> Layout:
        layout: Layout = dict(
            zip(random.sample(self._cells, len(self.original)), self.original.values(), strict=True)
        )
        if resized:
            grow = random.random() < 0.5
            for _ in range(random.randrange(len(layout) + 1)):
                layout = self._grown(layout, random) if grow else self._shrunk(layout, random)
        faults = self.faults(layout)
        for _ in range(400):
            if not faults:
                break
            other = self.moved(layout, [random.choice(list(layout))], random)
            if (left := self.faults(other)) <= faults:
                layout, faults = other, left
        return layout

    def nudged(self, layout: Layout, random: Random) -> Layout:
        if self._resizable and random.random() < 0.25:
            return random.choice((self._grown, self._shrunk))(layout, random)
        return self.moved(layout, [random.choice(list(layout))], random)

    def moved(self, layout: Layout, cells: Iterable[Cell], random: Random) -> Layout:
        """The layout with each of `cells` swapped for some other cell."""
        marks = dict(layout)
        for cell in cells:
            other = random.choice(self._cells)
            marks[cell], marks[other] = marks.get(other, DOT), marks.get(cell, DOT)
        return {cell: mark for cell, mark in marks.items() if mark != DOT}

    def _grown(self, layout: Layout, random: Random) -> Layout:
        """The layout with one more of the model's numbers, or one more symbol."""
        mark = random.choice(list(self.original.values()))
        unused = [symbol for symbol in SYMBOLS if symbol not in {*layout.values(), *self._tabled}]
        kinds = [mark] if self._themed else unused[:1]
        added = [mark] if self._stands_alone(mark) else [*kinds] * self._set_size
        if len(layout) + len(added) > self._most:
            return layout
        free = [cell for cell in self._cells if cell not in layout]
        return {**layout, **dict(zip(random.sample(free, len(added)), added, strict=True))}

    def _shrunk(self, layout: Layout, random: Random) -> Layout:
        """The layout less one number or symbol, unless that loses a kind of cell, or half of the cells."""
        cell, mark = random.choice(list(layout.items()))
        if self._stands_alone(mark):
            rest = {other: value for other, value in layout.items() if other != cell}
            kind_remains = mark in rest.values()
        else:
            rest = {other: value for other, value in layout.items() if value != mark}
            kind_remains = not self._themed and not all(map(self._stands_alone, rest.values()))
        return rest if kind_remains and 2 * len(rest) >= len(self.original) else layout

    def _stands_alone(self, mark: Mark) -> bool:
        """Whether there may be any number of it, and not only whole sets."""
        return isinstance(mark, int) or mark in self._tabled or (self._themed and self._set_size == 1)

    def _bunching(self, layout: Layout) -> int:
        """How many cells crowd a row or a column, or are missing in a half. Such cells force no choices."""
        cells = [cell for cell, mark in layout.items() if mark != 0]
        width, height = self._blank.width, self._blank.height
        in_row = max(min(self._set_size, 3), -(-len(cells) // height) + 1)
        in_column = -(-len(cells) // width) + 1
        upper = sum(2 * row >= height for _, row in cells)
        return (
            sum(max(0, count - in_row) for count in Counter(row for _, row in cells).values())
            + sum(max(0, count - in_column) for count in Counter(column for column, _ in cells).values())
            + max(0, len(cells) // 3 - min(upper, len(cells) - upper))
        )
