"""Laying a set of pieces out compactly, on bit masks: edge to edge, or with a gap for scissors."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fitspress.drawing.polyomino import squares
from fitspress.engine import Piece, Shape

_SEARCH_STEPS = 30_000  # a count and not a clock, so that every machine finds the same layout
FINE = 5
"""Steps to a cell, where pieces are spaced apart."""


class Nested(NamedTuple):
    """A piece's orientation, and its bounding box's top left in cells."""

    piece: Piece
    shape: Shape
    x: float
    y: float


Nest = tuple[Nested, ...]


def extent(nest: Nest) -> tuple[float, float]:
    return max(n.x + n.shape.width for n in nest), max(n.y + n.shape.height for n in nest)


@lru_cache(maxsize=16)
def tiling(pieces: tuple[Piece, ...], columns: int, rows: int) -> Nest | None:
    """All the pieces within this rectangle, or None if a short search finds no way."""
    spare = columns * rows - sum(piece.size for piece in pieces)
    if spare < 0:
        return None
    # Awkward pieces first: the small and the compact ones are the easiest to finish with.
    order = sorted(pieces, key=lambda piece: (-piece.size, len(piece.orientations)))
    # For each column, the ways for each piece to have its first square there, as masks from that square.
    ways: list[list[list[tuple[int, Shape, int]]]] = [[[] for _ in order] for _ in range(columns)]
    for index, piece in enumerate(order):
        for shape in (shape for shape in piece.orientations if shape.width <= columns):
            cells = squares(shape)
            lead = min(x for x, y in cells if y == 0)
            mask = sum(1 << (y * columns + x - lead) for x, y in cells)
            for left in range(columns - shape.width + 1):
                ways[left + lead][index].append((mask, shape, lead))
    steps = _SEARCH_STEPS

    def fill(taken: int, square: int, left: tuple[int, ...], gaps: int) -> Nest | None:
        """`taken` starts at `square`, and all that lies before it is settled."""
        nonlocal steps
        if not left:
            return ()
        steps -= 1
        filled = (~taken & (taken + 1)).bit_length() - 1
        taken, square = taken >> filled, square + filled
        row, column = divmod(square, columns)
        for n, index in enumerate(left):
            for mask, shape, lead in ways[column][index]:
                if not mask & taken and steps > 0:
                    rest = fill(taken | mask, square, left[:n] + left[n + 1 :], gaps)
                    if rest is not None:
                        return Nested(order[index], shape, column - lead, row), *rest
        return fill(taken | 1, square, left, gaps - 1) if gaps and steps > 0 else None

    floor = ((1 << 9 * columns) - 1) << (columns * rows)
    return fill(floor, 0, tuple(range(len(order))), spare)


@lru_cache(maxsize=16)
def nests(pieces: tuple[Piece, ...], columns: float, rows: float, gap: int) -> tuple[Nest, ...]:
    """The pieces, `gap` fine steps apart, in as many rectangles of this size as they need.

    A piece too large for the rectangle gets one of its own.
    """
    scale = FINE if gap else 1
    width, height = int(columns * scale + 1e-9), int(rows * scale + 1e-9)
    stride = width + gap + 1
    found: list[list[Nested]] = []
    taken: list[int] = []
    alone: list[Nest] = []
    for piece in sorted(pieces, key=lambda piece: (-piece.size, -piece.shape.width * piece.shape.height)):
        shapes = [s for s in piece.orientations if s.width * scale <= width and s.height * scale <= height]
        if not shapes:
            alone.append((Nested(piece, piece.shape, 0, 0),))
            continue
        for index, used in enumerate([*taken, 0]):
            spots = [
                spot for shape in shapes if (spot := _highest(shape, used, scale, gap, width, height, stride))
            ]
            if spots:
                *_, x, y, mask, shape = min(spots, key=lambda spot: spot[:3])
                if index == len(taken):
                    taken.append(0)
                    found.append([])
                taken[index] |= mask
                found[index].append(Nested(piece, shape, x / scale, y / scale))
                break
    return (*map(tuple, found), *alone)


def _highest(
    shape: Shape, used: int, scale: int, gap: int, width: int, height: int, stride: int
) -> tuple[float, int, int, int, Shape] | None:
    """The free place nearest the top: how low the shape's middle lies there, x, y and its mask."""
    cells = squares(shape)
    side = scale + gap  # the gap is kept on the right and below, so neighbours keep it between them
    square = sum(((1 << side) - 1) << (row * stride) for row in range(side))
    mask = 0
    for x, y in cells:
        mask |= square << (y * stride + x) * scale
    middle = sum(y for _, y in cells) / len(cells) * scale
    for y in range(height - shape.height * scale + 1):
        band = used >> y * stride
        for x in range(width - shape.width * scale + 1):
            if not (mask << x) & band:
                return y + middle, x, y, mask << (y * stride + x), shape
    return None


def tightest(
    pieces: Sequence[Piece], grid: tuple[int, int], rooms: Sequence[tuple[float, float]]
) -> tuple[Nest, ...]:
    """Edge to edge: as the game's own grid if they fill it, else as small as one of `rooms` allows."""
    pieces = tuple(pieces)
    area = sum(piece.size for piece in pieces)
    side = max(2, round((area / 2) ** 0.5))
    sizes = [grid] if area == grid[0] * grid[1] else []
    for extra in (0, 1):
        sizes += [
            (c, -(-area // c) + extra) for c in dict.fromkeys(min(side, int(room[0])) for room in rooms) if c
        ]
    for columns, rows in sizes:
        fits = any(columns <= across and rows <= down for across, down in rooms)
        if fits and columns * rows <= 400 and (nest := tiling(pieces, columns, rows)):
            return (nest,)
    return loosely(pieces, rooms, 0)


def loosely(pieces: Sequence[Piece], rooms: Sequence[tuple[float, float]], gap: int) -> tuple[Nest, ...]:
    """In whichever of `rooms` (columns and rows) leaves fewest pieces too large, and takes fewest blocks."""

    def cost(room: tuple[float, float]) -> tuple[int, int]:
        short, long = sorted(room)
        sides = (sorted((piece.shape.width, piece.shape.height)) for piece in pieces)
        return sum(a > short or b > long for a, b in sides), len(nests(tuple(pieces), *room, gap))

    return nests(tuple(pieces), *min(rooms, key=cost), gap)
