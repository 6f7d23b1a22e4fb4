"""Zones: a pattern and a tint for each, so that they differ in any ink."""

import math
from collections.abc import Sequence
from functools import lru_cache

from fitspress.drawing.geometry import Box, Point
from fitspress.drawing.polyomino import inset, outline
from fitspress.drawing.scene import Group, Item, Path, Symbol, at
from fitspress.drawing.shapes import lines, loop_figure, rect
from fitspress.drawing.theme import WHITE, Swatch, Theme, mix
from fitspress.engine import ZONES, Grid

_Strokes = Sequence[Sequence[Point]]
_THIRDS = (1 / 6, 1 / 2, 5 / 6)
_RISING = [((n / 3 - 1, 1), (n / 3, 0)) for n in range(1, 6)]
_QUARTERS = [(x, y) for x in (0.25, 0.75) for y in (0.25, 0.75)]

# Each within a square from 0 to 1, and running on into its neighbours, in the order of `ZONES`.
_PATTERNS: tuple[_Strokes, ...] = (
    [[(n / 16, y + 0.06 * math.sin(n * math.pi / 4)) for n in range(17)] for y in _THIRDS],
    _RISING,
    [*_RISING, *(((1 - a, b), (1 - c, d)) for (a, b), (c, d) in _RISING)],
    [((x, 0), (x, 1)) for x in (0.125, 0.375, 0.625, 0.875)],
    [
        [(x + 0.15 * math.cos(n * math.pi / 6), y + 0.15 * math.sin(n * math.pi / 6)) for n in range(13)]
        for x, y in _QUARTERS
    ],
    [((x - 0.16, y + 0.12), (x, y - 0.12), (x + 0.16, y + 0.12)) for x, y in _QUARTERS],
    [((0, y), (1, y)) for y in (0.125, 0.375, 0.625, 0.875)],
    [((x - dx, y - dy), (x + dx, y + dy)) for x, y in _QUARTERS for dx, dy in ((0.15, 0), (0, 0.15))],
)
_COLOURS = (6, 1, 4, 5, 3, 0, 2, 7)  # of the players', so that like ones are never next in line


def zone_colour(key: str, theme: Theme) -> Swatch:
    return theme.players[_COLOURS[ZONES.index(key)]]


def zone_ground(key: str, theme: Theme) -> str:
    return mix(zone_colour(key, theme).base, WHITE, 0.76) if theme.filled else WHITE


@lru_cache(maxsize=128)
def _tile(key: str, cell: float, theme: Theme) -> Symbol:
    swatch = zone_colour(key, theme)
    ink = mix(swatch.dark, WHITE, 0.5) if theme.filled else swatch.dark
    box = Box(0, 0, cell, cell)
    tile = box.grown(-max(0.09, cell * 0.028))
    strokes = ([(x * cell, y * cell) for x, y in stroke] for stroke in _PATTERNS[ZONES.index(key)])
    pattern = lines(strokes, ink, cell * (0.028 if theme.filled else 0.012), round=True)
    return Symbol([rect(tile, zone_ground(key, theme)), Group((pattern,), clip=tile)], box)


def zone_swatch(key: str, size: float, theme: Theme) -> Symbol:
    """One cell of the zone, about the origin."""
    box = Box(0, 0, 0, 0).grown(size / 2)
    edge = rect(box.grown(-size * 0.04), None, zone_colour(key, theme).dark, size * 0.06, size * 0.06)
    return Symbol([at(box.x, box.y, _tile(key, size, theme)), edge], box.grown(0.2))


def zone_tiles(grid: Grid, cell: float, theme: Theme) -> list[Item]:
    """The patterned ground of each zone, drawn from the grid's top left."""
    return [
        at(column * cell, (grid.height - 1 - row) * cell, _tile(zone.key, cell, theme))
        for zone in grid.zones
        for column, row in zone.cells
    ]


def zone_edges(grid: Grid, cell: float, theme: Theme, *, over_pieces: bool = False) -> list[Item]:
    """The line round each zone. Over pieces it is broken, and has a white edge to show on any colour."""
    items: list[Item] = []
    width = max(0.25, cell * 0.05)
    for zone in grid.zones:
        loops = inset(outline([(column, grid.height - 1 - row) for column, row in zone.cells], cell), width)
        figures = tuple(loop_figure(loop, cell * 0.06) for loop in loops)
        edge = Path(figures, None, zone_colour(zone.key, theme).dark, width)
        if over_pieces:
            items += [
                edge._replace(stroke=WHITE, width=width * 1.6),
                edge._replace(dash=(width * 2.4, width * 1.6)),
            ]
        else:
            items.append(edge)
    return items
