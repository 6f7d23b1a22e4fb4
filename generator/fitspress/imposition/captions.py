"""What every sheet that gets cut carries: a ruler, its name and an instruction."""

from functools import lru_cache

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.large_print import enlarged, reduced
from fitspress.drawing.scene import Item, Symbol, Text, at
from fitspress.drawing.shapes import lines, rect
from fitspress.drawing.text import SMALL, TINY, fit, legible, paragraph, pictured, smallest_type, wrap
from fitspress.drawing.theme import BLACK, WHITE, Style
from fitspress.imposition.setup import Frame

RULER_HEIGHT = 7.9

TilePlace = tuple[int, int, int, int]
"""A tile's column and row from 0, and how many columns and rows there are."""


def captions(
    frame: Frame, title: str, count: str, instruction: str, style: Style, tile: TilePlace | None = None
) -> tuple[Item, ...]:
    if not frame.marks.foot:
        return ()
    theme, printable, corner = style.theme, reduced(frame.printable, style), frame.marks.corner / style.zoom
    # Where the strips run along the page's sides, the fourth corner may be a marked one.
    strip = Box(printable.x + corner, printable.y, printable.width - 2 * corner, printable.height)
    length = 100 if strip.width >= 155 else 50 if strip.width >= 98 or style.is_large else 30
    top = printable.bottom - RULER_HEIGHT
    right = strip.right - (10 if tile else 0)
    scale = ruler(length, style)
    room = right - strip.x - max(length / style.zoom + 4, scale.box.right + 1)
    while " · " in title and text_width(title, legible(), "bold") > room:  # the game's name can be spared
        title = title.partition(" · ")[2]
    items: list[Item] = [
        at(strip.x, top, scale),
        fit(Text(title, right, top + 3, SMALL, theme.ink, "bold", "end"), room),
        fit(Text(count, right, top + 6.7, TINY, theme.muted, anchor="end"), room),
        *_instruction(instruction, strip, style),
    ]
    if tile:
        items += _tile_map(Box(strip.right - 8, top, 8, 7.6), tile)
    return enlarged(items, style)


def _instruction(text: str, strip: Box, style: Style) -> list[Item]:
    room, x = strip.width, strip.centre[0]
    if style.is_large:
        return [
            at(strip.x, strip.y - 0.4, *paragraph(text, room, style.theme.ink, SMALL, anchor="middle").items)
        ]
    if len(wrap(text, room, TINY)) <= 1:
        return [fit(Text(text, x, strip.y + 2.6, SMALL, style.theme.ink, anchor="middle"), room)]
    first, *rest = wrap(text, room, 1.9)
    with smallest_type(0):  # the strip is no higher on small paper
        return [
            fit(Text(row, x, strip.y + y, 1.9, style.theme.ink, anchor="middle"), room)
            for row, y in ((first, 1.7), (" ".join(rest), 3.8))
        ]


@lru_cache(maxsize=16)
def ruler(length: int, style: Style) -> Symbol:
    """A ruler that measures so many millimetres once it is enlarged, with a line of words below it."""
    _, ink, unit = style.words, style.theme.ink, 1 / style.zoom
    ticks = [
        ((mm * unit, 0), (mm * unit, 2.2 if mm % 10 == 0 else 1.5 if mm % 5 == 0 else 0.9))
        for mm in range(length + 1)
    ]
    label = _("This ruler must measure {length} mm. If not, print at 100% (actual size).", length=length)
    if length < 100 or text_width(label, legible()) > length + 2:
        label = _("{length} mm at actual size", length=length)
    width = max(length * unit + 2, text_width(label, legible()) + 0.01)
    figures = (Text(str(mm), mm * unit, 4.2, 1.9, ink, anchor="middle") for mm in range(0, length + 1, 10))
    items: tuple[Item, ...] = (
        lines([((0, 0), (length * unit, 0)), *ticks], ink, 0.18 * unit),
        *map(pictured, figures),
        fit(Text(label, 0, 6.9, TINY, style.theme.muted), width),
    )
    return Symbol(items, Box(-2, -1, width + 3, 9))


def _tile_map(area: Box, tile: TilePlace) -> list[Item]:
    column, row, columns, rows = tile
    size = min(area.width / columns, area.height / rows, 3.6)
    left = area.right - size * columns
    return [
        rect(
            Box(left + c * size, area.y + r * size, size, size),
            BLACK if (c, r) == (column, row) else WHITE,
            BLACK,
        )
        for r in range(rows)
        for c in range(columns)
    ]
