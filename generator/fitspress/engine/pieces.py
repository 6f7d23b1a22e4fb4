"""Polyominoes and the ways they can be turned."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

Cell = tuple[int, int]


@dataclass(frozen=True)
class Shape:
    """A piece in one orientation: sorted cells that touch column 0 and row 0. See `normalise`."""

    cells: tuple[Cell, ...]

    @cached_property
    def width(self) -> int:
        return 1 + max(column for column, _ in self.cells)

    @cached_property
    def height(self) -> int:
        return 1 + max(row for _, row in self.cells)

    @cached_property
    def underside(self) -> tuple[int, ...]:
        """The lowest row in each column: all that a straight drop can touch."""
        return tuple(min(row for c, row in self.cells if c == column) for column in range(self.width))

    def turned(self) -> "Shape":
        """A quarter turn clockwise."""
        return normalise((row, -column) for column, row in self.cells)

    def flipped(self) -> "Shape":
        """The mirror image, left for right."""
        return normalise((-column, row) for column, row in self.cells)

    def at(self, column: int, row: int) -> tuple[Cell, ...]:
        return tuple((column + c, row + r) for c, r in self.cells)


def normalise(cells: Iterable[Cell]) -> Shape:
    """The shape of these cells (at least one), wherever they lie."""
    cells = list(cells)
    left = min(column for column, _ in cells)
    bottom = min(row for _, row in cells)
    return Shape(tuple(sorted((column - left, row - bottom) for column, row in cells)))


def is_connected(cells: Iterable[Cell]) -> bool:
    """Whether the cells hang together edge to edge. No cells at all do not."""
    unreached = set(cells)
    if not unreached:
        return False
    frontier = [unreached.pop()]
    while frontier:
        column, row = frontier.pop()
        neighbours = unreached & {(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)}
        unreached -= neighbours
        frontier.extend(neighbours)
    return not unreached


@dataclass(frozen=True)
class Piece:
    name: str
    shape: Shape  # as its spec draws it
    copies: int = 1  # how many of it each player holds
    flips: bool = True  # a `Game` sets this from its `play.flip`

    @property
    def size(self) -> int:
        return len(self.shape.cells)

    @cached_property
    def orientations(self) -> tuple[Shape, ...]:
        """Every distinct way in which it may lie, starting with `shape`: turned, and mirrored if it flips."""
        return _orientations(self.shape, self.flips)


@lru_cache(maxsize=256)
def _orientations(drawn: Shape, flips: bool) -> tuple[Shape, ...]:
    """Cached because the studio reads the same pieces again at every keystroke."""
    found = []
    for shape in (drawn, drawn.flipped()) if flips else (drawn,):
        for _ in range(4):
            found.append(shape)
            shape = shape.turned()
    return tuple(dict.fromkeys(found))
