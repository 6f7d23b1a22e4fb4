"""A played board whose pieces carry their cards' numbers, drawn to be read at any size and in any ink."""

from collections.abc import Sequence
from functools import lru_cache

from fitspress.drawing.geometry import Box, bounds
from fitspress.drawing.polyomino import inset, outline, squares
from fitspress.drawing.scene import Item, Symbol, at
from fitspress.drawing.shapes import lines
from fitspress.drawing.text import centred
from fitspress.drawing.theme import WHITE, Swatch, Theme, mix
from fitspress.engine import Cell, Grid, Move, Shape, normalise
from fitspress.parts.art.boards import grid_art
from fitspress.parts.art.pieces import piece_art, rounded

_COLOUR_ORDER = (0, 3, 6, 1, 5, 4, 2)  # players' colours, so that like ones are never next in line


def card_swatch(number: int, theme: Theme) -> Swatch:
    """The colour of the piece on the card with this number, from 1."""
    return theme.players[_COLOUR_ORDER[(number - 1) % len(_COLOUR_ORDER)]]


def overhang(grid: Grid, moves: Sequence[Move]) -> int:
    """How many rows the pieces reach above the grid."""
    return max([0, *(row + 1 - grid.height for move in moves for _, row in move.cells or ())])


def played_art(
    grid: Grid, moves: Sequence[Move], cell: float, theme: Theme, given: int = 0
) -> tuple[Item, ...]:
    """The grid from the origin, with the first `given` moves in a quieter tone.

    The numbers stand bare on the pieces, since a number in a white disc would pass for a bonus.
    """
    items: list[Item] = [grid_art(grid, cell, theme)]
    for number, move in enumerate(moves, 1):
        if not move.cells:
            continue
        shape = normalise(move.cells)
        left, top = min(column for column, _ in move.cells), max(row for _, row in move.cells)
        swatch = None if number <= given else card_swatch(number, theme)
        column, row = _middle(shape)
        ink = swatch.on if swatch and theme.filled else theme.ink
        size, weight = (cell * 0.64, "black") if swatch else (min(cell * 0.55, 3.2), "regular")
        label = centred(str(number), (column + 0.5) * cell, (row + 0.5) * cell, size, ink, weight)
        items.append(
            at(left * cell, (grid.height - 1 - top) * cell, _piece(shape, cell, swatch, theme), label)
        )
    return tuple(items)


@lru_cache(maxsize=1024)
def _middle(shape: Shape) -> Cell:
    cells = squares(shape)
    return min(cells, key=lambda cell: sum((cell[0] - c) ** 2 + (cell[1] - r) ** 2 for c, r in cells))


@lru_cache(maxsize=2048)
def _piece(shape: Shape, cell: float, swatch: Swatch | None, theme: Theme) -> Symbol:
    if theme.filled:
        tones = (mix(theme.muted, WHITE, share) for share in (0.62, 0.8, 0.3, 0.9))
        return piece_art(shape, cell, swatch or Swatch(*tones, theme.ink), theme)
    # One bold line and no seams: on a ruled grid, anything more hides where a piece ends.
    edge = outline(squares(shape), cell)
    width = max(0.3, cell * (0.085 if swatch else 0.045))
    fill, stroke = (swatch.tint, swatch.dark) if swatch else (WHITE, theme.muted)
    items: list[Item] = [
        rounded(inset(edge, cell * 0.03), 0, WHITE),
        rounded(inset(edge, cell * 0.06 + width / 2), cell * 0.16, fill, stroke, width),
    ]
    if not swatch:
        boxes = [
            Box(column * cell, row * cell, cell, cell).grown(-cell * 0.3)
            for column, row in squares(shape)
            if (column, row) != _middle(shape)
        ]
        items.append(lines((((b.x, b.bottom), (b.right, b.y)) for b in boxes), stroke, 0.16, round=True))
    return Symbol(items, bounds(edge[0]).grown(0.5))
