"""Each player's name and emblem. The emblem tells the sets apart where colour cannot."""

from functools import lru_cache

from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Color, Figure, Group, Item, Path, Symbol, at
from fitspress.drawing.shapes import circle_figure, star_points
from fitspress.drawing.text import centred, pictured
from fitspress.drawing.theme import COLORS, Style
from fitspress.words import translatable

_NAMES = (
    translatable("Red"),
    translatable("Green"),
    translatable("Blue"),
    translatable("Yellow"),
    translatable("Orange"),
    translatable("Violet"),
    translatable("Teal"),
    translatable("Grey"),
)
# Translators: what a player's set is called in black and white, after the pattern on its pieces
_PATTERN_NAMES = (
    *(translatable("Stripes"), translatable("Arrows"), translatable("Waves"), translatable("Suns")),
    *(translatable("Beads"), translatable("Nets"), translatable("Rings"), translatable("Boxes")),
)


def _wave(y: float) -> Figure:
    return ((-1, y + 0.1), (-0.6, y - 0.55, -0.3, y - 0.3, 0, y), (0.3, y + 0.3, 0.6, y + 0.55, 1, y - 0.1))


# Strokes within a square from -1 to 1. The symbols on the boards are solid, so the two never look alike.
_EMBLEMS: tuple[tuple[Figure, ...], ...] = (
    (((-0.85, 0.85), (0.85, -0.85)), ((-0.85, -0.05), (-0.05, -0.85)), ((0.05, 0.85), (0.85, 0.05))),
    tuple(((-0.85, y + 0.35), (0, y - 0.35), (0.85, y + 0.35)) for y in (-0.42, 0.42)),
    (_wave(-0.42), _wave(0.42)),
    tuple(zip(star_points(4, 1, 1), star_points(4, 0.52, 0.52), strict=True)),
    tuple(circle_figure(x, y, 0.14) for x in (-0.55, 0.55) for y in (-0.55, 0.55)),
    tuple(line for k in (-0.4, 0.4) for line in (((k, -0.9), (k, 0.9)), ((-0.9, k), (0.9, k)))),
    (circle_figure(0, 0, 0.85), circle_figure(0, 0, 0.14)),
    (((-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85), ()),),
)


def player_name(player: int, style: Style) -> str:
    """What a player's set is called: by its colour, or by its emblem where there is no colour."""
    _, names = style.words, _PATTERN_NAMES if style.theme.black_only else _NAMES
    repeat, first = divmod(player, len(names))
    return f"{_(names[first])} {repeat + 1}" if repeat else _(names[first])


def as_colour(name: str) -> str:
    """A set's name as the manifest has it, so "waves-2" gives "blue-2". Any other name is kept."""
    first, dash, number = name.partition("-")
    colours = dict(zip(map(str.lower, _PATTERN_NAMES), COLORS, strict=True))
    return colours.get(first, first) + dash + number


@lru_cache(maxsize=256)
def emblem(player: int, size: float, color: Color) -> Item:
    """A player's (from 0) emblem, `size` across, about the origin. A repeated colour's has its number."""
    repeat, first = divmod(player, len(_EMBLEMS))
    if repeat:
        number = pictured(centred(str(repeat + 1), size * 0.42, 0, size * 1.2, color, "black"))
        return Group((at(-size * 0.42, 0, emblem(first, size * 0.7, color)), number))
    figures = tuple(
        tuple(tuple(v * size / 2 for v in step) for step in figure) for figure in _EMBLEMS[player]
    )
    return Path(figures, None, color, size * 0.14, round=True)


def emblem_field(player: int, area: Box, pitch: float, color: Color) -> Item:
    """The emblem all over an area, in staggered rows that line up with no cut."""
    across = int(area.width / pitch) + 2
    mark = Symbol([emblem(player, pitch * 0.42, color)], Box(0, 0, 0, 0).grown(pitch / 2))
    row = Symbol(
        (at(n * pitch, 0, mark) for n in range(across)), Box(-pitch / 2, -pitch / 2, across * pitch, pitch)
    )
    step = pitch * 0.72
    rows = (
        at(area.x - n % 2 * pitch / 2, area.y + n * step, row) for n in range(int(area.height / step) + 2)
    )
    return Group(tuple(rows), clip=area)
