"""Spreading what is larger than a sheet over several, at full size, with overlaps to glue."""

from typing import NamedTuple

from fitspress.drawing.geometry import Box, Point, Polyline
from fitspress.drawing.scene import Item, Path, at
from fitspress.drawing.shapes import lines, loop_figure, rect, star_points
from fitspress.drawing.text import TINY, centred, fit
from fitspress.drawing.theme import BLACK, WHITE, Style
from fitspress.imposition.captions import TilePlace
from fitspress.imposition.seams import OVERLAP, Obstacles, seams

_DIAMOND = 1.8
EDGE = 2.5  # round a tile, for the halves of its join marks that get trimmed off


class Tile(NamedTuple):
    window: Box
    place: TilePlace


def tiles(
    box: Box, width: float, height: float, avoid: tuple[Obstacles, Obstacles]
) -> tuple[list[Tile], int]:
    """The tiles of `box` row by row, each no larger than width x height, and the harm that their seams do."""
    xs, ys = (seams(box[n], box[n + 2], most - 2 * EDGE, avoid[n]) for n, most in enumerate((width, height)))
    across = list(zip([box.x, *xs], [*(x + OVERLAP for x in xs), box.right], strict=True))
    down = list(zip([box.y, *ys], [*(y + OVERLAP for y in ys), box.bottom], strict=True))
    found = [
        Tile(Box(left, top, right - left, bottom - top), (column, row, len(across), len(down)))
        for row, (top, bottom) in enumerate(down)
        for column, (left, right) in enumerate(across)
    ]
    return found, sum(map(avoid[0].harm, xs)) + sum(map(avoid[1].harm, ys))


def join_marks(tile: Tile, style: Style) -> tuple[Item, ...]:
    """The lines on which a tile is trimmed, left and top, and the diamonds that close when it is joined.

    The diamonds lie at the ends of each seam, so that only one where four tiles meet stays on the part.
    """
    window, (column, row, columns, rows) = tile
    _ = style.words
    more_across, more_down = column < columns - 1, row < rows - 1
    inner = window._replace(
        width=window.width - (OVERLAP if more_across else 0),
        height=window.height - (OVERLAP if more_down else 0),
    )
    top_left, top_right, _bottom_right, bottom_left = inner.corners
    xs = inner.x + (0 if column else _DIAMOND), inner.right - (0 if more_across else _DIAMOND)
    ys = inner.y + (0 if row else _DIAMOND), inner.bottom - (0 if more_down else _DIAMOND)
    trims: list[Polyline] = []
    joins: list[Polyline] = []
    diamonds: list[Point] = []
    labels: list[Item] = []

    def glue_label(x: float, y: float, room: float, turn: float) -> Item:
        width = min(46, room * 0.7)
        text = fit(centred(_("Glue the next tile here"), 0, 0, TINY + 0.3, BLACK), width - 2)
        return at(x, y, rect(Box(-width / 2, -2.2, width, 4.4), WHITE, radius=1), text, turn=turn)

    if column:
        trims.append((top_left, (window.x, window.bottom)))
        diamonds += [(inner.x, y) for y in ys]
    if row:
        trims.append((top_left, (window.right, window.y)))
        diamonds += [(x, inner.y) for x in xs]
    if more_across:
        joins.append((top_right, (inner.right, window.bottom)))
        diamonds += [(inner.right, y) for y in ys]
        labels.append(glue_label(inner.right + OVERLAP / 2, inner.centre[1], inner.height, 90))
    if more_down:
        joins.append((bottom_left, (window.right, inner.bottom)))
        diamonds += [(x, inner.bottom) for x in xs]
        labels.append(glue_label(inner.centre[0], inner.bottom + OVERLAP / 2, inner.width, 0))
    figures = tuple(
        loop_figure([(x + dx, y + dy) for dx, dy in star_points(2, _DIAMOND, _DIAMOND)])
        for x, y in dict.fromkeys(diamonds)
    )
    return (
        lines(trims, BLACK, 0.25),
        lines(joins, BLACK, 0.3, (0.01, 1), round=True),
        Path(figures, WHITE, BLACK, 0.25),
        *labels,
    )
