"""What is printed on a board: dots, numbers, symbols and walls, with any zones and letters."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from fitspress.engine.pieces import Cell
from fitspress.engine.presentation import SymbolLook

DOT = "."
WALL = "X"
SYMBOLS = tuple("ABCDEFGH")
ZONES = tuple("abcdefgh")

Mark = int | str
"""A number, or one of `TOKENS`."""


class CellKind(NamedTuple):
    name: str
    tokens: tuple[str, ...]  # how it is written; none for a number
    about: str  # for a message
    key: str  # for the comment above a grid
    special: bool = False  # has a worth of its own, which analysis reports cell by cell


_NUMBER = CellKind(
    "number", (), "a whole number such as 3 or -5", "3 bonus    -5 penalty    0 scores nothing", special=True
)
CELL_KINDS = (
    CellKind("dot", (DOT,), "a dot (.)", ". dot"),
    _NUMBER,
    CellKind("symbol", SYMBOLS, "a symbol from A to H", "A to H symbols", special=True),
    CellKind("wall", (WALL,), "a wall (X)", "X wall"),
)
TOKENS = {token: kind for kind in CELL_KINDS for token in kind.tokens}
WHAT_A_CELL_IS = f"A cell is {', '.join(kind.about for kind in CELL_KINDS[:-1])}, or {CELL_KINDS[-1].about}."


def kind_of(mark: Mark) -> CellKind:
    return _NUMBER if isinstance(mark, int) else TOKENS[mark]


class Zone(NamedTuple):
    key: str  # one of `ZONES`
    cells: tuple[Cell, ...]
    table: tuple[int, ...]  # the points with none of the cells visible, with one, and so on to all
    name: str = ""


@dataclass(frozen=True)
class Grid:
    """A rectangle of marks. `rows[0]` is the bottom row, and `grid[column, row]` is one mark."""

    rows: tuple[tuple[Mark, ...], ...]
    zones: tuple[Zone, ...] = ()
    letters: tuple[tuple[Cell, str], ...] = ()  # for house rules: nothing here reads them
    looks: tuple[tuple[str, SymbolLook], ...] = ()  # of the symbols that have a name or a picture

    @classmethod
    def from_tokens(cls, rows: Iterable[Iterable[str]]) -> "Grid":
        """From clean tokens, top row first, as `tokens` gives them."""
        marks = [tuple(t if t in TOKENS else int(t) for t in row) for row in rows]
        return cls(tuple(reversed(marks)))

    @classmethod
    def blank(cls, width: int, height: int) -> "Grid":
        return cls(((DOT,) * width,) * height)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def __getitem__(self, cell: Cell) -> Mark:
        return self.rows[cell[1]][cell[0]]

    def items(self) -> Iterator[tuple[Cell, Mark]]:
        for row, marks in enumerate(self.rows):
            for column, mark in enumerate(marks):
                yield (column, row), mark

    @cached_property
    def dots(self) -> tuple[Cell, ...]:
        return tuple(cell for cell, mark in self.items() if mark == DOT)

    @cached_property
    def walls(self) -> tuple[Cell, ...]:
        return tuple(cell for cell, mark in self.items() if mark == WALL)

    @cached_property
    def floor(self) -> tuple[int, ...]:
        """For each column, the first row above its walls."""
        tops = {column: row + 1 for column, row in self.walls}
        return tuple(tops.get(column, 0) for column in range(self.width))

    @cached_property
    def special(self) -> Mapping[Cell, Mark]:
        return {cell: mark for cell, mark in self.items() if kind_of(mark).special}

    @cached_property
    def numbers(self) -> Mapping[Cell, int]:
        return {cell: mark for cell, mark in self.items() if isinstance(mark, int)}

    @cached_property
    def symbols(self) -> Mapping[str, tuple[Cell, ...]]:
        """The cells of each symbol that is on the grid, in alphabetical order."""
        found = {symbol: tuple(cell for cell, mark in self.items() if mark == symbol) for symbol in SYMBOLS}
        return {symbol: cells for symbol, cells in found.items() if cells}

    def look(self, mark: Mark) -> SymbolLook:
        """The name and the picture of a symbol. Both are empty unless its designer gave them."""
        return next((look for symbol, look in self.looks if symbol == mark), SymbolLook())

    def tokens(self) -> list[list[str]]:
        """Rows of text, top row first."""
        return [[str(mark) for mark in row] for row in reversed(self.rows)]

    def zone_tokens(self) -> list[list[str]]:
        return self._map({cell: zone.key for zone in self.zones for cell in zone.cells})

    def letter_tokens(self) -> list[list[str]]:
        return self._map(dict(self.letters))

    def _map(self, texts: Mapping[Cell, str]) -> list[list[str]]:
        return [[texts.get((x, y), DOT) for x in range(self.width)] for y in reversed(range(self.height))]

    def mirrored(self) -> "Grid":
        last = self.width - 1
        return Grid(
            tuple(row[::-1] for row in self.rows),
            tuple(z._replace(cells=tuple(sorted((last - x, y) for x, y in z.cells))) for z in self.zones),
            tuple(sorted(((last - x, y), letter) for (x, y), letter in self.letters)),
            self.looks,
        )

    def with_marks(self, marks: Mapping[Cell, Mark]) -> "Grid":
        rows = (
            tuple(marks.get((column, row), mark) for column, mark in enumerate(line))
            for row, line in enumerate(self.rows)
        )
        return replace(self, rows=tuple(rows))
