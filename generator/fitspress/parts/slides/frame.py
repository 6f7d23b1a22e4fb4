"""What all slides share: their size, the band at their top, and text as large as there is room for."""

from collections.abc import Callable, Iterable

from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, flow, stack
from fitspress.drawing.scene import Item, Page, Symbol, at
from fitspress.drawing.shapes import rect
from fitspress.drawing.text import label
from fitspress.drawing.theme import Style
from fitspress.parts.art.brand import masthead
from fitspress.parts.manual.page import Typesetter

SLIDE = Box(0, 0, 320, 180)
_BAND = Box(7, 6, 306, 26)
_TAB = Box(_BAND.right - 88, _BAND.y, 88, _BAND.height)
BODY = Box(7, 37, 306, 137)
_SIZES = (9.5, 8.8, 8.1, 7.4, 6.8, 6.2, 5.7)  # down to 16 points
_GAP = 0.5  # between blocks, in ems

Items = tuple[Item, ...]


def slide(items: Iterable[Item], bookmark: str = "") -> Page:
    return Page(SLIDE.width, SLIDE.height, tuple(items), bookmark)


def round_head(title: str, subtitle: str, style: Style) -> Symbol:
    """The masthead, and beside it an empty tab for `on_tab`."""
    panel = style.theme.panel(style.theme.gold)
    band = masthead(title, subtitle, _TAB.x - _BAND.x - 3, style, _BAND.height)
    tab = rect(_TAB.grown(-0.2), panel.fill, panel.stroke, 0.4, _TAB.height * 0.15)
    return Symbol((at(_BAND.x, _BAND.y, *band.items), tab), SLIDE)


def on_tab(text: str, style: Style) -> list[Item]:
    """The words that say what a slide shows."""
    ink = style.theme.panel(style.theme.gold).text
    return label(
        text, Box(_TAB.x + 4, _TAB.y + 2, _TAB.width - 8, _TAB.height - 4), 12, ink, "black", "middle"
    )


def set_large(content: Callable[[Typesetter], list[Block]], area: Box, style: Style) -> list[Items]:
    """The blocks in the largest type that keeps them on one slide, or else in the smallest, on several."""
    for size in _SIZES:
        blocks = content(Typesetter(style, size, area.width, draft=False))
        if stack(blocks, size * _GAP).height <= area.height:
            break
    return flow(blocks, area, size * _GAP)
