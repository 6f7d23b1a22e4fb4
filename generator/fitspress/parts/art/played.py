"""A played board whose pieces carry their cards' numbers, drawn to be read at any size and in any ink."""

from collections.abc import Sequence
from functools import lru_cache

from fitspress.drawing.geometry import Box, bounds
from fitspress.drawing.polyomino import outline, squares
from fitspress.drawing.scene import Item, Symbol, Weight, at
from fitspress.drawing.shapes import lines
from fitspress.drawing.text import centred, pictured
from fitspress.drawing.theme import WHITE, Swatch, Theme, mix
from fitspress.engine import Cell, Grid, Move, Shape, normalise
from fitspress.parts.art.boards import grid_art
from fitspress.parts.art.pieces import piece_art, rounded
from fitspress.parts.art.zones import zone_edges

_COLOUR_ORDER = (0, 3, 6, 1, 5, 4, 2)  # players' colours, so that like ones are never next in line


def card_swatch(number: int, theme: Theme) -> Swatch:
    """The colour of the piece on the card with this number, from 1."""
    swatch = theme.players[_COLOUR_ORDER[(number - 1) % len(_COLOUR_ORDER)]]
    return swatch if theme.filled else swatch._replace(base=swatch.dark)  # a yellow outline is too faint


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
        size = cell * 0.64 if swatch else min(cell * 0.55, 3.2)
        weight: Weight = "black" if swatch else "regular"
        label = pictured(centred(str(number), (column + 0.5) * cell, (row + 0.5) * cell, size, ink, weight))
        items.append(
            at(left * cell, (grid.height - 1 - top) * cell, _piece(shape, cell, swatch, theme), label)
        )
    return *items, *zone_edges(grid, cell, theme, over_pieces=True)


@lru_cache(maxsize=1024)
def _middle(shape: Shape) -> Cell:
    cells = squares(shape)
    return min(cells, key=lambda cell: sum((cell[0] - c) ** 2 + (cell[1] - r) ** 2 for c, r in cells))


@lru_cache(maxsize=2048)
def _piece(shape: Shape, cell: float, swatch: Swatch | None, theme: Theme) -> Symbol:
    if theme.filled:
        base, light, dark = (mix(theme.muted, WHITE, share) for share in (0.62, 0.8, 0.3))
        return piece_art(shape, cell, swatch or Swatch(base, light, dark, light, theme.ink), theme)
    # One bold line that neighbours share, and no seams: on a ruled grid, more would hide where a piece ends.
    edge = outline(squares(shape), cell)
    width = 0.3 + cell * (0.05 if swatch else 0.025)
    items: list[Item] = [rounded(edge, 0, swatch.tint if swatch else WHITE, theme.ink, width)]
    if not swatch:
        boxes = [
            Box(column * cell, row * cell, cell, cell).grown(-cell * 0.3)
            for column, row in squares(shape)
            if (column, row) != _middle(shape)
        ]
        items.append(lines((((b.x, b.bottom), (b.right, b.y)) for b in boxes), theme.muted, 0.16, round=True))
    return Symbol(items, bounds(edge[0]).grown(width))
