"""A theme in a designer's colours, with its text still readable. Contrast is the ratio that WCAG defines."""

from dataclasses import replace
from functools import lru_cache

from fitspress.drawing.scene import Color
from fitspress.drawing.text import CLEAR_TYPE
from fitspress.drawing.theme import BLACK, WHITE, Style, Swatch, mix, toned
from fitspress.engine import Art

READABLE = 4.5
"""The least contrast for text. Black or white reaches it on every colour."""
_VISIBLE = 1.4  # for a line or a shape


@lru_cache(maxsize=256)
def luminance(color: Color) -> float:
    levels = (level / 255 for level in bytes.fromhex(color[1:]))
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: Color, other: Color) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def readable(color: Color, ground: Color, least: float = READABLE) -> Color:
    """`color`, made as much lighter or darker as it takes to stand out from `ground`."""
    extreme = max(WHITE, BLACK, key=lambda end: contrast(end, ground))
    steps = (mix(color, extreme, step / 20) for step in range(20))
    return next((step for step in steps if contrast(step, ground) >= least), extreme)


def with_art(style: Style, art: Art) -> Style:
    """Only banners take the exact colour. Lines and badges take a tone of it that shows on white paper."""
    theme = style.theme._replace(art=art)
    if art.color and not theme.black_only:
        house = toned(readable(art.color, WHITE))
        theme = theme._replace(navy=house, banner=_ground(art.color, theme.ink) if theme.filled else house)
    if art.accent and not theme.black_only:
        gold = readable(readable(art.accent, WHITE, _VISIBLE), theme.ink)
        theme = theme._replace(gold=toned(gold, theme.ink))
    if theme.filled:
        theme = theme._replace(accent=readable(art.accent or theme.accent, theme.banner.base))
    return replace(style, theme=theme)


def for_plain_paper(style: Style) -> Style:
    """The style with clear type and little ink. A banner keeps a colour that its designer chose."""
    theme = style.theme._replace(smallest_type=CLEAR_TYPE, pale=True)
    if theme.filled:  # the pieces take more ink than all the rest; their edges keep the full colour
        faces = (swatch._replace(base=mix(swatch.base, WHITE, 0.2)) for swatch in theme.players)
        theme = theme._replace(players=tuple(faces))
    if theme.filled and not theme.art.color:
        accent = readable(theme.art.accent or theme.navy.base, theme.wash)
        theme = theme._replace(banner=toned(theme.wash, theme.navy.base), accent=accent)
    return replace(style, theme=theme)


def _ground(color: Color, ink: Color) -> Swatch:
    return toned(color, WHITE if contrast(WHITE, color) >= READABLE else readable(ink, color))
