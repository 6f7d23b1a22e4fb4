"""A board's grid at any size, empty or with a position on it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from fitspress.drawing.geometry import Box
from fitspress.drawing.look import contrast
from fitspress.drawing.scene import Item, Symbol, at
from fitspress.drawing.shapes import circle, lines, rect
from fitspress.drawing.text import centred, fit, pictured
from fitspress.drawing.theme import WHITE, Swatch, Theme, mix
from fitspress.engine import DOT, Cell, Grid, Move, normalise
from fitspress.parts.art.marks import Shown, mark_art, shown_on
from fitspress.parts.art.pieces import piece_art
from fitspress.parts.art.zones import zone_edges, zone_ground, zone_tiles


def grout(swatch: Swatch, theme: Theme) -> str:
    """The colour between a grid's cells. A pale yellow or grey is darkened until the cells show."""
    pale = (mix(swatch.base, WHITE, share / 10) for share in range(7, -1, -1))
    return (
        next((tone for tone in pale if contrast(tone, theme.wash) >= 1.2), swatch.base)
        if theme.filled
        else WHITE
    )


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
    gap = max(0.09, cell * (0.018 if theme.pale else 0.028))
    tiles = (Box(n * cell, 0, cell, cell).grown(-gap) for n in range(columns))
    row = Symbol((rect(tile, theme.wash, radius=cell * 0.13) for tile in tiles), Box(0, 0, width, cell))
    return Symbol((at(0, n * cell, row) for n in range(rows)), box)


@lru_cache(maxsize=64)
def _marks(grid: Grid, cell: float, theme: Theme) -> Symbol:
    letters = dict(grid.letters)
    grounds = {spot: zone_ground(zone.key, theme) for zone in grid.zones for spot in zone.cells}
    marks = (
        at(
            (column + 0.5) * cell,
            (grid.height - row - 0.5) * cell,
            _content(
                shown_on(grid, mark), letters.get((column, row)), grounds.get((column, row)), cell, theme
            ),
        )
        for (column, row), mark in grid.items()
    )
    return Symbol(
        (*zone_tiles(grid, cell, theme), *zone_edges(grid, cell, theme), *marks),
        Box(0, 0, grid.width * cell, grid.height * cell).grown(cell),
    )


@lru_cache(maxsize=512)
def _content(mark: Shown, letter: str | None, ground: str | None, cell: float, theme: Theme) -> Symbol:
    """A cell's mark and letter. In a zone, they stand on a disc of its `ground`, clear of its pattern."""
    art = mark_art(mark, cell, theme)
    if not letter and not ground:
        return art
    items: list[Item] = []
    if ground:
        items.append(circle(0, 0, cell * (0.2 if mark == DOT and not letter else 0.36), ground))
    if letter and mark == DOT:  # the dot still counts, so it moves aside
        corner = cell * 0.33
        items += [fit(pictured(centred(letter, 0, 0, cell * 0.66, theme.ink, "black")), cell * 0.6)]
        if ground:
            items.append(circle(corner, corner, cell * 0.125, ground))
        items.append(at(corner, corner, art))
    elif letter:
        corner = -cell * 0.28
        plate = circle(corner, corner, cell * 0.2, WHITE, theme.ink, cell * 0.02)
        small = at(cell * 0.09, cell * 0.09, mark_art(mark, cell * 0.8, theme))
        items += [
            small,
            plate,
            fit(pictured(centred(letter, corner, corner, cell * 0.34, theme.ink, "black")), cell * 0.3),
        ]
    else:
        items.append(art)
    return Symbol(items, art.box)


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
    return grid_art(grid, cell, theme), *pieces, *zone_edges(grid, cell, theme, over_pieces=True)
