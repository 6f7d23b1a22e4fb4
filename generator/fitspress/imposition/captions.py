"""What every sheet that gets cut carries: a ruler, its name and an instruction."""

from functools import lru_cache

from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Item, Symbol, Text, at
from fitspress.drawing.shapes import lines, rect
from fitspress.drawing.text import SMALL, TINY, fit, wrap
from fitspress.drawing.theme import BLACK, WHITE, Style
from fitspress.imposition.setup import Frame

TilePlace = tuple[int, int, int, int]
"""A tile's column and row from 0, and how many columns and rows there are."""


def captions(
    frame: Frame, title: str, count: str, instruction: str, style: Style, tile: TilePlace | None = None
) -> tuple[Item, ...]:
    theme, printable, corner = style.theme, frame.printable, frame.marks.corner
    # Where the strips run along the page's sides, the fourth corner may be a marked one.
    strip = Box(printable.x + corner, printable.y, printable.width - 2 * corner, printable.height)
    length = 100 if strip.width >= 155 else 50 if strip.width >= 98 else 30
    top = printable.bottom - 7.9
    right = strip.right - (10 if tile else 0)
    room = right - strip.x - length - 4
    items: list[Item] = [
        at(strip.x, top, _ruler(length, style)),
        fit(Text(title, right, top + 3, SMALL, theme.ink, "bold", "end"), room),
        fit(Text(count, right, top + 6.7, TINY, theme.muted, anchor="end"), room),
        *_instruction(instruction, strip, style),
    ]
    if tile:
        items += _tile_map(Box(strip.right - 8, top, 8, 7.6), tile)
    return tuple(items)


def _instruction(text: str, strip: Box, style: Style) -> list[Item]:
    room, x = strip.width, strip.centre[0]
    if len(wrap(text, room, TINY)) <= 1:
        return [fit(Text(text, x, strip.y + 2.6, SMALL, style.theme.ink, anchor="middle"), room)]
    first, *rest = wrap(text, room, 1.9)
    return [
        fit(Text(row, x, strip.y + y, 1.9, style.theme.ink, anchor="middle"), room)
        for row, y in ((first, 1.7), (" ".join(rest), 3.8))
    ]


@lru_cache(maxsize=16)
def _ruler(length: int, style: Style) -> Symbol:
    _, ink = style.words, style.theme.ink
    ticks = [
        ((mm, 0), (mm, 2.2 if mm % 10 == 0 else 1.5 if mm % 5 == 0 else 0.9)) for mm in range(length + 1)
    ]
    if length < 100:
        label = _("{length} mm at actual size", length=length)
    else:
        label = _("This ruler must measure {length} mm. If not, print at 100% (actual size).", length=length)
    items: tuple[Item, ...] = (
        lines([((0, 0), (length, 0)), *ticks], ink, 0.18),
        *(Text(str(mm), mm, 4.2, 1.9, ink, anchor="middle") for mm in range(0, length + 1, 10)),
        fit(Text(label, 0, 6.9, TINY, style.theme.muted), length + 2),
    )
    return Symbol(items, Box(-2, -1, length + 5, 9))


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
