"""Laying a set of pieces out: edge to edge with few cuts, or apart with room for scissors.

Both are beam searches on bit masks. They place a piece a step, and keep a fixed number of the best layouts
so far. That is a count and not a clock, so every machine finds the same layout.

A piece is listed once for each copy. It lies only in its own `orientations`, so one that may not be flipped
is printed the right way up.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from fitspress.drawing.polyomino import outline, squares
from fitspress.engine import Cell, Piece, Shape

Room = tuple[float, float]
"""Columns and rows."""

_TILING_WORK, _SPACING_WORK = 20_000, 12_000  # a beam's width times the square of the number of pieces
_DENSEST = 0.93  # no search fills more of a room with pieces and their gaps
_WIDEST_GAP, _SCISSORS_GAP = 7.5, 5.0


class Nested(NamedTuple):
    """A piece's orientation, and its bounding box's top left in cells."""

    piece: Piece
    shape: Shape
    x: float
    y: float


Nest = tuple[Nested, ...]
_Move = tuple[int, int, int, int, Nested]  # the piece's bit, its squares, edges and sides, and its place


class _Layout(NamedTuple):
    """A tiling so far."""

    offered: int  # the pieces that may come next
    lines: int  # the edges to cut
    credit: int  # the sides of the pieces
    free: int
    may_lose: int  # how many more squares can stay empty
    nest: Nest


def extent(nest: Nest) -> tuple[float, float]:
    return max(n.x + n.shape.width for n in nest), max(n.y + n.shape.height for n in nest)


def _sides(piece: Piece) -> int:
    return sum(map(len, outline(squares(piece.shape), 1)))


def tightest(pieces: Sequence[Piece], grid: tuple[int, int], rooms: Sequence[Room]) -> tuple[Nest, ...]:
    """Lay pieces edge to edge: as the game's grid if they fill it, else as small as one of `rooms` allows."""
    pieces = tuple(pieces)
    area = sum(piece.size for piece in pieces)
    side = max(2, round((area / 2) ** 0.5))
    sizes = [grid] if area == grid[0] * grid[1] else []
    for extra in (0, 1):
        sizes += [(c, -(-area // c) + extra) for c in (min(side, int(room[0])) for room in rooms) if c]
    width = max(8, min(150, _TILING_WORK // len(pieces) ** 2))
    for columns, rows in dict.fromkeys(sizes):
        if any(columns <= across and rows <= down for across, down in rooms):
            # A rectangle with no gaps has the fewest cuts and is hardest to find: it gets a second try.
            for wider in (1, 4) if columns * rows == area else (1,):
                if nest := tiling(pieces, columns, rows, width * wider):
                    return (nest,)
    return _in_blocks(pieces, rooms, 1, 0)


@lru_cache(maxsize=32)
def tiling(pieces: tuple[Piece, ...], columns: int, rows: int, width: int) -> Nest | None:
    """All the pieces within this rectangle, parted by few straight cuts. None if no way is found.

    Layouts are ranked by the cuts that they save: the sides of their pieces, less the straight runs that
    those sides join into. So pieces with many sides, which are hard to finish with, also go in early.
    """
    stride, everything = columns + 1, [(x, y) for y in range(rows) for x in range(columns)]
    spare = len(everything) - sum(piece.size for piece in pieces)
    moves = _moves(pieces, columns, rows)
    has_single_square = min(piece.size for piece in pieces) == 1
    # Of pieces with one shape, only the first is on offer, and placing it offers the next.
    twins: dict[frozenset[Shape], list[int]] = {}
    for index, piece in enumerate(pieces):
        twins.setdefault(frozenset(piece.orientations), []).append(1 << index)
    next_twin = {
        bit: after for bits in twins.values() for bit, after in zip(bits, [*bits[1:], 0], strict=True)
    }

    @cache
    def onward(free: int, may_lose: int) -> list[tuple[int, int, int, int, int, Nested]]:
        """Each move on to the first free square that is not given up. A square that is lost costs a cut."""
        found = []
        for skipped in range(min(may_lose, 2) + 1):
            for bit, mask, edges, sides, place in moves.get(free & -free, ()):
                if mask & free == mask:
                    rest = free ^ mask
                    neighbours = (
                        rest if has_single_square else rest << 1 | rest >> 1 | rest << stride | rest >> stride
                    )
                    if (lost := skipped + (rest & ~neighbours).bit_count()) <= may_lose:
                        found.append((bit, edges, sides - lost, rest & neighbours, may_lose - lost, place))
            free &= free - 1
        return found

    grid = sum(1 << y * stride + x for x, y in everything)
    border = 0 if spare else sum(_edges(everything, columns, rows))
    beam = [_Layout(sum(bits[0] for bits in twins.values()), border, 0, grid, spare, ())]
    for _ in pieces:
        ranked = [
            (((cuts := lines | move[1]) & ~(cuts << 1)).bit_count() - credit - move[2], layout, move)
            for layout in beam
            for offered, lines, credit, free, may_lose, _ in [layout]
            for move in onward(free, may_lose)
            if move[0] & offered
        ]
        ranked.sort(key=itemgetter(0))
        beam = [
            _Layout(
                old.offered ^ bit | next_twin[bit],
                old.lines | edges,
                old.credit + sides,
                rest,
                may_lose,
                (*old.nest, place),
            )
            for _, old, (bit, edges, sides, rest, may_lose, place) in ranked[:width]
        ]
    return beam[0].nest if beam else None


def _edges(cells: Iterable[Cell], columns: int, rows: int) -> tuple[int, int]:
    """The level and the upright edges round some squares. A straight run of either is a run of bits."""
    level = upright = 0
    for x, y in cells:
        level ^= (1 | 1 << columns + 1) << y * (columns + 1) + x
        upright ^= (1 | 1 << rows + 1) << x * (rows + 1) + y
    return level, upright << (columns + 1) * (rows + 1)


def _moves(pieces: Sequence[Piece], columns: int, rows: int) -> dict[int, list[_Move]]:
    """Every place for every piece, by the bit of its first square."""
    moves: dict[int, list[_Move]] = {}
    for index, piece in enumerate(pieces):
        sides = _sides(piece)
        for shape in piece.orientations:
            cells = squares(shape)
            at_origin = sum(1 << y * (columns + 1) + x for x, y in cells)
            level, upright = _edges(cells, columns, rows)
            for y in range(rows - shape.height + 1):
                for x in range(columns - shape.width + 1):
                    shift = y * (columns + 1) + x
                    mask, edges = at_origin << shift, level << shift | upright << x * (rows + 1) + y
                    move = 1 << index, mask, edges, sides, Nested(piece, shape, x, y)
                    moves.setdefault(mask & -mask, []).append(move)
    return moves


def spaced(pieces: Sequence[Piece], rooms: Sequence[Room], cell: float, least: float) -> tuple[Nest, ...]:
    """Lay pieces as far apart as keeps them in one block, and `least` millimetres apart at the least.

    A set that needs several blocks in any case gets a gap that suits scissors.
    """
    pieces = tuple(pieces)
    finest = max(1, int(cell / least))
    for steps in range(min(finest, -int(-cell // _WIDEST_GAP)), finest + 1):
        needed = sum(
            _footprint(piece.shape, steps, 1, (piece.shape.width + 1) * steps + 1).bit_count()
            for piece in pieces
        )
        for across, down in dict.fromkeys((int(a * steps), int(d * steps)) for a, d in rooms):
            if needed <= _DENSEST * (across + 1) * (down + 1):
                nest = _block(pieces, across, down, steps, 1)
                if len(nest) == len(pieces):
                    return (nest,)
    return _in_blocks(pieces, rooms, max(1, int(cell / max(least, _SCISSORS_GAP))), 1)


def _in_blocks(pieces: tuple[Piece, ...], rooms: Sequence[Room], steps: int, gap: int) -> tuple[Nest, ...]:
    """Share the pieces among blocks that each take all they can. One too large for any room is alone."""
    sizes = dict.fromkeys((int(across * steps + 1e-9), int(down * steps + 1e-9)) for across, down in rooms)
    nests = []
    while pieces:
        tries = (_block(pieces, across, down, steps, gap) for across, down in sizes)
        best = max(tries, key=lambda nest: sum(n.piece.size for n in nest))
        nests.append(best or (Nested(pieces[0], pieces[0].shape, 0, 0),))
        left = list(pieces)
        for nested in nests[-1]:
            left.remove(nested.piece)
        pieces = tuple(left)
    return tuple(nests)


def _footprint(shape: Shape, steps: int, gap: int, stride: int) -> int:
    """The bits that a shape takes up, with a gap on its right and below it to keep neighbours apart."""
    square, mask = _rectangle(steps + gap, steps + gap, stride), 0
    for x, y in squares(shape):
        mask |= square << (y * stride + x) * steps
    return mask


def _rectangle(across: int, down: int, stride: int) -> int:
    return sum(((1 << across) - 1) << row * stride for row in range(down))


@lru_cache(maxsize=64)
def _block(pieces: tuple[Piece, ...], across: int, down: int, steps: int, gap: int) -> Nest:
    """As many of the pieces as fit a room, with `steps` to a cell and `gap` steps between them.

    Layouts are ranked by the room that they leave fit for use, and by how smooth its edge is.
    """
    if min(across, down) < steps:
        return ()
    stride, side = across + gap + 1, steps + gap
    spans = [min(1 << n, side - (1 << n)) for n in range((side - 1).bit_length())]
    shifts = [span * unit for span in spans for unit in (1, stride)]
    ways = [
        (1 << index, piece, shape, [(y * stride + x) * steps for x, y in squares(shape)], mask, worth)
        for index, piece in enumerate(pieces)
        for shape in piece.orientations
        if shape.width * steps <= across
        for mask in [_footprint(shape, steps, gap, stride)]
        for worth in [20 * mask.bit_count() + steps**2 * _sides(piece)]
    ]

    repeats = sum(1 << index for index in range(1, len(pieces)) if pieces[index] == pieces[index - 1])

    def corners(free: int) -> int:
        """Where the top left of a square could lie."""
        for shift in shifts:
            free &= free >> shift
        return free

    def highest(open_corners: int, left: int) -> Iterator[tuple[int, int]]:
        # Of the copies of a piece only the first that is left is tried, or they would fill the beam.
        offered = left & ~(left << 1 & repeats)
        for number, (bit, _, _, offsets, _, _) in enumerate(ways):
            if bit & offered:
                places = -1
                for offset in offsets:
                    places &= open_corners >> offset
                if places:
                    yield (places & -places).bit_length() - 1, number

    width = max(4, min(60, _SPACING_WORK // len(pieces) ** 2))
    beam: list[tuple[int, int, int, int, Nest]] = [
        (0, _rectangle(across + gap, down + gap, stride), (1 << len(pieces)) - 1, 0, ())
    ]
    for _ in pieces:
        layouts = {}
        for _, free, left, placed, nest in beam:
            places = sorted(highest(corners(free), left))
            for place, number in (each for each in places if each[0] <= places[0][0] + (steps + 1) * stride):
                bit, piece, shape, _, mask, worth = ways[number]
                rest = corners((free ^ mask << place) >> places[0][0] << places[0][0])
                for shift in shifts:
                    rest |= rest << shift
                rough = (rest ^ rest << 1).bit_count() + (rest ^ rest << stride).bit_count()
                rank = 5 * steps * rough - 20 * rest.bit_count() - placed - worth
                spot = Nested(piece, shape, place % stride / steps, place // stride / steps)
                layouts[rest, left ^ bit] = rank, rest, left ^ bit, placed + worth, (*nest, spot)
        if not layouts:
            break
        beam = sorted(layouts.values(), key=itemgetter(0))[:width]
    return max(beam, key=itemgetter(3))[-1]
