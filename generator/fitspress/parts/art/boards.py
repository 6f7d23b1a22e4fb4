"""A board's grid at any size, empty or with a position on it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Item, Symbol, at
from fitspress.drawing.shapes import lines, rect
from fitspress.drawing.theme import WHITE, Swatch, Theme, mix
from fitspress.engine import Cell, Grid, Move, normalise
from fitspress.parts.art.marks import mark_art
from fitspress.parts.art.pieces import piece_art


def grout(swatch: Swatch, theme: Theme) -> str:
    """The colour between a grid's cells."""
    return mix(swatch.base, WHITE, 0.7) if theme.filled else WHITE


def grid_art(grid: Grid, cell: float, theme: Theme, swatch: Swatch | None = None) -> Symbol:
    """The grid with its top left at the origin, tinted with a player's swatch if one is given."""
    box = Box(0, 0, grid.width * cell, grid.height * cell)
    ground = rect(box, grout(swatch or theme.navy, theme))
    return Symbol(
        [ground, _cells(grid.width, grid.height, cell, theme), _marks(grid, cell, theme)], box.grown(0.5)
    )


@lru_cache(maxsize=64)
def _cells(columns: int, rows: int, cell: float, theme: Theme) -> Symbol:
    width, height = columns * cell, rows * cell
    box = Box(0, 0, width, height).grown(0.5)
    if not theme.filled:
        across = [((0, n * cell), (width, n * cell)) for n in range(rows + 1)]
        down = [((n * cell, 0), (n * cell, height)) for n in range(columns + 1)]
        return Symbol([lines([*across, *down], theme.rule, cell * 0.014)], box)
    gap = max(0.09, cell * 0.028)
    tiles = (Box(n * cell, 0, cell, cell).grown(-gap) for n in range(columns))
    row = Symbol((rect(tile, theme.wash, radius=cell * 0.13) for tile in tiles), Box(0, 0, width, cell))
    return Symbol((at(0, n * cell, row) for n in range(rows)), box)


@lru_cache(maxsize=64)
def _marks(grid: Grid, cell: float, theme: Theme) -> Symbol:
    return Symbol(
        (
            at((column + 0.5) * cell, (grid.height - row - 0.5) * cell, mark_art(mark, cell, theme))
            for (column, row), mark in grid.items()
        ),
        Box(0, 0, grid.width * cell, grid.height * cell).grown(cell),
    )


def placed_piece(
    cells: Iterable[Cell], rows: int, cell: float, swatch: Swatch, theme: Theme, player: int | None = None
) -> Item:
    """A piece on the engine's `cells` of a grid `rows` high. Overhanging squares get negative y."""
    cells = tuple(cells)
    left, top = min(column for column, _ in cells), max(row for _, row in cells)
    return at(left * cell, (rows - 1 - top) * cell, piece_art(normalise(cells), cell, swatch, theme, player))


def position_art(grid: Grid, moves: Sequence[Move], cell: float, theme: Theme) -> tuple[Item, ...]:
    """The grid with the pieces of `moves` on it, in turn in the four main colours."""
    pieces = (
        placed_piece(move.cells, grid.height, cell, theme.players[number % 4], theme)
        for number, move in enumerate(moves)
        if move.cells
    )
    return grid_art(grid, cell, theme), *pieces
