"""The outline of a set of squares, and the lines between them."""

from collections.abc import Collection
from functools import lru_cache

from fitspress.drawing.geometry import Outline, Point, Polyline, edges
from fitspress.engine import Cell, Shape

_Corner = tuple[int, int]


def squares(shape: Shape) -> tuple[Cell, ...]:
    """A shape's cells as (column, row) from the top left, the way that a page counts."""
    return tuple(sorted((column, shape.height - 1 - row) for column, row in shape.cells))


def outline(cells: Collection[Cell], pitch: float) -> Outline:
    """The loops round these squares, each with the material on its right, the outer one first."""
    return tuple(tuple([(x * pitch, y * pitch) for x, y in loop]) for loop in _walk(frozenset(cells)))


@lru_cache(maxsize=1024)
def _walk(cells: frozenset[Cell]) -> Outline:
    sides: set[tuple[_Corner, _Corner]] = set()
    for x, y in cells:
        corners = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))
        sides.update(zip(corners, (*corners[1:], corners[0]), strict=True))
    unwalked = {(start, end) for start, end in sides if (end, start) not in sides}
    boundary = frozenset(unwalked)
    loops = []
    while unwalked:
        start, end = min(unwalked)
        loop = []
        while (start, end) in unwalked:
            unwalked.remove((start, end))
            dx, dy = end[0] - start[0], end[1] - start[1]
            # Right turns come first, so that squares which touch only at a corner stay apart.
            onward = ((end[0] + x, end[1] + y) for x, y in ((-dy, dx), (dx, dy), (dy, -dx)))
            start, end = end, next(corner for corner in onward if (end, corner) in boundary)
            if (end[0] - start[0], end[1] - start[1]) != (dx, dy):
                loop.append(start)
        loops.append(tuple(loop))
    return tuple(loops)


def inset(loops: Outline, top_left: float, bottom_right: float | None = None) -> Outline:
    """A square-cornered outline with its edges moved inwards, by which way each one faces."""
    far = top_left if bottom_right is None else bottom_right

    def shift(start: Point, end: Point) -> Point:
        if start[1] == end[1]:
            return (0, top_left) if end[0] > start[0] else (0, -far)
        return (-far, 0) if end[1] > start[1] else (top_left, 0)

    def moved(loop: Polyline) -> Polyline:
        shifts = [shift(start, end) for start, end in edges(loop)]
        return tuple(
            (x + shifts[n - 1][0] + shifts[n][0], y + shifts[n - 1][1] + shifts[n][1])
            for n, (x, y) in enumerate(loop)
        )

    return tuple(map(moved, loops))


def seams(cells: Collection[Cell], pitch: float, short: float = 0) -> tuple[Polyline, ...]:
    """The edges that two of the squares share, each `short` of its corners."""
    found = []
    for column, row in cells:
        x, y = column * pitch, row * pitch
        if (column - 1, row) in cells:
            found.append(((x, y + short), (x, y + pitch - short)))
        if (column, row - 1) in cells:
            found.append(((x + short, y), (x + pitch - short, y)))
    return tuple(found)
