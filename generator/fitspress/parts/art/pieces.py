"""A piece: rounded, softly bevelled, with its squares lightly marked."""

from functools import lru_cache

from fitspress.drawing.geometry import Box, Outline, bounds
from fitspress.drawing.polyomino import inset, outline, seams, squares
from fitspress.drawing.scene import Color, Item, Path, Symbol, at
from fitspress.drawing.shapes import lines, loop_figure
from fitspress.drawing.theme import BLACK, WHITE, Swatch, Theme, mix
from fitspress.engine import Cell, Shape
from fitspress.parts.art.emblems import emblem


def rounded(
    loops: Outline, radius: float, fill: Color | None, stroke: Color | None = None, width: float = 0.2
) -> Path:
    return Path(tuple(loop_figure(loop, radius) for loop in loops), fill, stroke, width)


def piece_art(shape: Shape, cell: float, swatch: Swatch, theme: Theme, player: int | None = None) -> Symbol:
    """The shape with its bounding box's top left at the origin. A player's pieces carry their emblem."""
    return squares_art(squares(shape), cell, swatch, theme.filled, player)


@lru_cache(maxsize=1024)
def squares_art(
    cells: tuple[Cell, ...], cell: float, swatch: Swatch, filled: bool, player: int | None
) -> Symbol:
    """A piece made of these squares, given as (column, row) from the top left."""
    edge = outline(cells, cell)
    items = _bevelled(cells, edge, cell, swatch) if filled else _outlined(cells, edge, cell, swatch)
    if player is not None:
        mark = emblem(player, cell * 0.39, emblem_tone(swatch, filled))
        items += [at((x + 0.5) * cell, (y + 0.5) * cell, mark) for x, y in cells]
    return Symbol(items, bounds(edge[0]).grown(0.5))


def wrong_side_mark(cell: float, theme: Theme) -> Symbol:
    """The cross on each square of the back of a piece that may not be flipped, about the origin."""
    r = cell * 0.2
    cross = lines([((-r, -r), (r, r)), ((-r, r), (r, -r))], theme.muted, cell * 0.06, round=True)
    return Symbol((cross,), Box(0, 0, 0, 0).grown(cell / 2))


def emblem_tone(swatch: Swatch, filled: bool) -> Color:
    """A colour for patterns on a swatch: easy to see, and quieter than text."""
    if swatch.on != WHITE:  # a light colour
        return mix(swatch.dark, BLACK, 0.22)
    return mix(swatch.base, WHITE, 0.55) if filled else swatch.base


@lru_cache(maxsize=1024)
def _bevel(edge: Outline, cell: float) -> tuple[Path, ...]:
    """The shaded side, the lit side and the face, unpainted: every colour shares them."""
    gap, bevel = cell * 0.02, cell * 0.085
    return (
        rounded(inset(edge, gap), cell * 0.17, None),
        rounded(inset(edge, gap + bevel * 0.22, gap + bevel), cell * 0.14, None),
        rounded(inset(edge, gap + bevel), cell * 0.11, None),
    )


def _bevelled(cells: tuple[Cell, ...], edge: Outline, cell: float, swatch: Swatch) -> list[Item]:
    shaded, lit, face = (layer.figures for layer in _bevel(edge, cell))
    if cell < 2.5:  # a highlight or a groove this small would only blur
        return [Path(shaded, swatch.dark), Path(face, swatch.base)]
    groove = mix(swatch.base, emblem_tone(swatch, True), 0.5)
    return [
        Path(shaded, swatch.dark),
        Path(lit, swatch.light),
        Path(face, swatch.base),
        lines(seams(cells, cell, cell * 0.2), groove, cell * 0.025, round=True),
    ]


def _outlined(cells: tuple[Cell, ...], edge: Outline, cell: float, swatch: Swatch) -> list[Item]:
    width = max(0.25, cell * 0.055)
    line = swatch.base if swatch.on == WHITE else mix(swatch.base, swatch.dark, 0.4)  # yellow alone is faint
    return [
        rounded(inset(edge, cell * 0.05 + width / 2), cell * 0.14, WHITE, line, width),
        lines(seams(cells, cell, cell * 0.26), line, cell * 0.012, round=True),
    ]
