"""The picture in the middle of a card: one piece, a choice of several, or the sign of a wild card."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, product

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Item, at
from fitspress.drawing.shapes import lines, rect
from fitspress.drawing.text import centred, legible
from fitspress.drawing.theme import WHITE, Style, Swatch, Theme
from fitspress.engine import Card, Game, Shape
from fitspress.parts.art.pieces import piece_art

_Rows = Sequence[Sequence[Shape]]

# How many pieces lie in each row of a choice. There are always two rows or more, with "or" between them.
_ARRANGEMENTS: dict[int, list[tuple[int, ...]]] = {
    2: [(1, 1)],
    3: [(1, 1, 1), (1, 2), (2, 1)],
    4: [(2, 2), (1, 2, 1), (1, 1, 1, 1)],
}
_ROW_GAP, _COLUMN_GAP = 0.155, 0.075  # as shares of the picture's shorter side
_SMALLEST_WORD = 1.8


def card_picture(game: Game, card: Card, box: Box, cell: float, swatch: Swatch, style: Style) -> list[Item]:
    """The picture fitted to `box`, with squares of `cell` or smaller. A piece is never flipped."""
    if card.wild:
        return wild_sign(*box.centre, min(box.width, box.height, 4 * cell) / 2, swatch, style.theme)
    shapes = [game.piece(name).shape for name in card.pieces]
    if card.is_choice:
        return list(_choice(shapes, box, cell, swatch, style))
    (shape,) = shapes
    shape = shape if shape.width <= max(3, shape.height) else shape.turned()
    cell = min(cell, box.width / shape.width, box.height / shape.height)
    return [_piece_about(*box.centre, shape, cell, swatch, style.theme)]


def wild_sign(x: float, y: float, radius: float, swatch: Swatch, theme: Theme) -> list[Item]:
    """An asterisk, which is like no piece and no symbol on a board."""
    width = radius * 0.42
    reach = radius - width / 2
    ends = [(reach * math.sin(n * math.pi / 3), reach * math.cos(n * math.pi / 3)) for n in range(3)]
    bars = [((x - across, y - down), (x + across, y + down)) for across, down in ends]
    edge, face = (swatch.dark, swatch.base) if theme.filled else (swatch.dark, WHITE)
    return [lines(bars, edge, width, round=True), lines(bars, face, width * 0.78, round=True)]


def _piece_about(x: float, y: float, shape: Shape, cell: float, swatch: Swatch, theme: Theme) -> Item:
    return at(x - shape.width * cell / 2, y - shape.height * cell / 2, piece_art(shape, cell, swatch, theme))


def _choice(
    shapes: Sequence[Shape], box: Box, largest: float, swatch: Swatch, style: Style
) -> Iterator[Item]:
    """The pieces at one scale, each in a field of its own, so that two are never read as one."""
    theme, side = style.theme, min(box.width, box.height)
    row_gap, column_gap = side * _ROW_GAP, side * _COLUMN_GAP
    if side >= legible() * 7:  # a smaller picture cannot spare the room for the word
        row_gap = max(row_gap, legible() * 1.65)

    def cell_of(rows: _Rows) -> float:
        down = (box.height - row_gap * (len(rows) - 1)) / sum(_height(row) for row in rows)
        across = ((box.width - column_gap * (len(row) - 1)) / sum(s.width for s in row) for row in rows)
        return min(largest, down, *across)

    rows = max(_layouts(shapes), key=cell_of)
    cell = cell_of(rows)
    bands = _shared_out([_height(row) * cell for row in rows], box.y, box.bottom, row_gap)
    rules = []
    for row, (top, bottom) in zip(rows, bands, strict=True):
        fields = _shared_out([shape.width * cell for shape in row], box.x, box.right, column_gap)
        for shape, (left, right) in zip(row, fields, strict=True):
            yield _piece_about((left + right) / 2, (top + bottom) / 2, shape, cell, swatch, theme)
        rules += [((x, top), (x, bottom)) for _, end in fields[:-1] for x in [end + column_gap / 2]]
    middles = [bottom + row_gap / 2 for _, bottom in bands[:-1]]
    rules += [((box.x, y), (box.right, y)) for y in middles]
    yield lines(rules, theme.ink, side * 0.008, round=True)
    for y in middles:
        yield from _or(box.centre[0], y, row_gap * 0.76, style)


def _layouts(shapes: Sequence[Shape]) -> Iterator[_Rows]:
    """Every way to lay the pieces out in their order, starting with the way that their spec draws them."""
    ways = [(shape, shape.turned()) for shape in shapes]
    for turned in product(*ways):
        for counts in _ARRANGEMENTS[len(shapes)]:
            yield [turned[first:last] for first, last in pairwise(accumulate(counts, initial=0))]


def _height(row: Sequence[Shape]) -> int:
    return max(shape.height for shape in row)


def _shared_out(lengths: Sequence[float], start: float, end: float, gap: float) -> list[tuple[float, float]]:
    """The start and the end of a span for each length, `gap` apart, with equal shares of what is spare."""
    spare = (end - start - sum(lengths) - gap * (len(lengths) - 1)) / len(lengths)
    starts = accumulate((length + spare + gap for length in lengths), initial=start)
    return [(first, first + length + spare) for first, length in zip(starts, lengths, strict=False)]


def _or(x: float, y: float, height: float, style: Style) -> list[Item]:
    """The word on its tag, or nothing where it would be too small to read."""
    theme, _, size = style.theme, style.words, height * 0.8
    if size < legible(_SMALLEST_WORD):
        return []
    # Translators: between the pieces on a card that offers a choice
    word = _("OR")
    width = text_width(word, size, "black") + height
    tag = rect(Box(x - width / 2, y - height / 2, width, height), theme.ink, radius=height / 2)
    return [tag, centred(word, x, y, size, WHITE, "black")]
