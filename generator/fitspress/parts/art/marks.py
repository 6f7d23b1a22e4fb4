"""What a cell shows: a quiet dot, a bonus, a penalty, a symbol or a wall."""

from functools import lru_cache
from typing import NamedTuple

from fitspress.drawing.geometry import Box
from fitspress.drawing.pictures import read_picture
from fitspress.drawing.scene import Figure, Item, Path, Symbol, at
from fitspress.drawing.shapes import circle, circle_figure, lines, loop_figure, polygon, rect, star_points
from fitspress.drawing.text import centred, fit, pictured, signed
from fitspress.drawing.theme import BLACK, WHITE, Theme, mix
from fitspress.engine import SYMBOLS, ArtFile, Grid, Mark, kind_of
from fitspress.parts.art.own_pictures import own_picture

_HEART: Figure = (
    (0, 0.92),
    (-0.35, 0.6, -1, 0.2, -1, -0.32),
    (-1, -0.95, -0.22, -1.05, 0, -0.45),
    (0.22, -1.05, 1, -0.95, 1, -0.32),
    (1, 0.2, 0.35, 0.6, 0, 0.92),
    (),
)
_MOON: Figure = (
    (0.3, -0.96),
    (-0.45, -1.1, -0.95, -0.55, -0.95, 0.02),
    (-0.95, 0.95, 0.4, 1.4, 0.95, 0.4),
    (-0.05, 0.7, -0.5, -0.4, 0.3, -0.96),
    (),
)
_ARM = 0.36
_CROSS = [(-_ARM, -1), (_ARM, -1), (_ARM, -_ARM), (1, -_ARM), (1, _ARM), (_ARM, _ARM)]

# Each within a square from -1 to 1, in the order of `SYMBOLS`.
_SHAPES: tuple[tuple[Figure, ...], ...] = (
    (loop_figure([(x, y + 0.08) for x, y in star_points(5, 1.2, 0.58)], 0.14),),
    (_HEART,),
    (loop_figure([(0, -1.15), (0.88, 0), (0, 1.15), (-0.88, 0)], 0.18),),
    (loop_figure([(0, -1.05), (1.1, 0.85), (-1.1, 0.85)], 0.24),),
    (_MOON,),
    (loop_figure([*_CROSS, *((-x, -y) for x, y in _CROSS)], 0.12),),
    (loop_figure(star_points(3, 1.05, 1.05), 0.12), circle_figure(0, 0, 0.4)),
    (loop_figure(Box(0, 0, 0, 0).grown(0.8).corners, 0.2),),
)


class PicturedSymbol(NamedTuple):
    symbol: Mark
    picture: ArtFile
    others: tuple[ArtFile, ...]  # the pictures of the board's other symbols


Shown = Mark | PicturedSymbol


def shown_on(grid: Grid, mark: Mark) -> Shown:
    """What to draw for a mark of this grid: the mark itself, unless it is a symbol with a picture."""
    if not (grid.looks and (picture := grid.look(mark).picture)):
        return mark
    others = (look.picture for symbol, look in grid.looks if symbol != mark and look.picture)
    return PicturedSymbol(mark, picture, tuple(others))


@lru_cache(maxsize=1024)
def mark_art(mark: Shown, cell: float, theme: Theme) -> Symbol:
    """The mark for a cell of this size, about the origin."""
    box = Box(0, 0, 0, 0).grown(cell * 0.6)
    if isinstance(mark, PicturedSymbol):
        return Symbol(_picture(mark, cell, theme), box)
    return Symbol(_DRAWERS[kind_of(mark).name](mark, cell, theme), box)


def _picture(mark: PicturedSymbol, cell: float, theme: Theme) -> list[Item]:
    """Colour never carries meaning alone, so pictures that are otherwise alike keep their symbols' shapes."""
    box = Box(0, 0, 0, 0).grown(cell * 0.41)
    if not any(read_picture(mark.picture).is_like(read_picture(other)) for other in mark.others):
        return [*own_picture(mark.picture, box, theme, theme.wash)]
    corner = cell * 0.24
    return [
        *own_picture(mark.picture, Box(box.x, box.y, cell * 0.7, cell * 0.7), theme, theme.wash),
        circle(corner, corner, cell * 0.21, WHITE, theme.ink, cell * 0.02),
        at(corner, corner, *_symbol(mark.symbol, cell * 0.4, theme)),
    ]


def _dot(_mark: Mark, cell: float, theme: Theme) -> list[Item]:
    quiet = BLACK if theme.black_only else mix(theme.muted, WHITE, 0.3)
    return [circle(0, 0, max(0.3, cell * (0.085 if theme.filled else 0.06)), quiet)]


def _symbol(mark: Mark, cell: float, theme: Theme) -> list[Item]:
    index = SYMBOLS.index(mark)
    swatch = theme.symbols[index]
    figures = tuple(tuple(tuple(v * cell * 0.34 for v in step) for step in shape) for shape in _SHAPES[index])
    return [Path(figures, swatch.base, swatch.dark, cell * 0.04, round=True)]


def _number(mark: Mark, cell: float, theme: Theme) -> list[Item]:
    return (_penalty if int(mark) < 0 else _bonus)(int(mark), cell, theme)


def _wall(_mark: Mark, cell: float, theme: Theme) -> list[Item]:
    """Brickwork that runs on into the next cell. It is heavier than any zone's pattern, in every ink."""
    box, course = Box(0, 0, 0, 0).grown(cell / 2), cell / 4
    beds = [((box.x, n * course), (box.right, n * course)) for n in range(-2, 3)]
    joints = [
        ((x * course, n * course), (x * course, (n + 1) * course))
        for n in range(-2, 2)
        for x in ((-1, 1) if n % 2 else (-2, 0, 2))
    ]
    if theme.filled:
        return [rect(box, mix(theme.muted, theme.ink, 0.2)), lines([*beds, *joints], theme.rule, cell * 0.03)]
    return [rect(box, WHITE), lines([*beds, *joints], theme.ink, cell * 0.06)]


_DRAWERS = {"dot": _dot, "number": _number, "symbol": _symbol, "wall": _wall}


def _bonus(points: int, cell: float, theme: Theme) -> list[Item]:
    if not points:
        return [pictured(centred("0", 0, 0, cell * 0.42, theme.muted, "regular"))]
    return [
        circle(0, 0, cell * 0.385, WHITE, theme.good.base, cell * 0.06),
        fit(pictured(centred(signed(points), 0, 0, cell * 0.46, theme.ink, "black")), cell * 0.58),
    ]


def _penalty(points: int, cell: float, theme: Theme) -> list[Item]:
    return [
        polygon(star_points(12, cell * 0.47, cell * 0.35), theme.danger.dark),
        circle(0, 0, cell * 0.315, theme.danger.base),
        fit(pictured(centred(signed(points), 0, 0, cell * 0.43, WHITE, "black")), cell * 0.54),
    ]
