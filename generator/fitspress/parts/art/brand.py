"""The house style: the logo, the masthead of a page, and its headings."""

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block
from fitspress.drawing.pictures import read_picture
from fitspress.drawing.scene import Color, Item, Text, Weight, at
from fitspress.drawing.shapes import circle, lines, rect
from fitspress.drawing.text import HEADING, baseline, centred, fit, label, legible, wrap
from fitspress.drawing.theme import WHITE, Style, Swatch, Theme
from fitspress.engine import Board
from fitspress.parts.art.own_pictures import own_picture
from fitspress.parts.art.pieces import squares_art
from fitspress.parts.labels import board_name
from fitspress.words import Translator

# Four pieces that fill a square, one in each of the main colours.
_LOGO = (
    ((0, 0), (0, 1), (1, 0), (2, 0)),
    ((3, 0), (3, 1), (3, 2), (2, 1)),
    ((0, 2), (0, 3), (1, 1), (1, 2)),
    ((1, 3), (2, 2), (2, 3), (3, 3)),
)


def logo(size: float, theme: Theme, ground: Color = WHITE) -> tuple[Item, ...]:
    """A square of this size, from the origin: the designer's picture, or ours."""
    if theme.art.logo:
        return own_picture(theme.art.logo, Box(0, 0, size, size), theme, ground)
    colours = (theme.players[0], theme.players[3], theme.players[1], theme.players[6])
    return tuple(
        squares_art(cells, size / 4, swatch, theme.filled, None)
        for cells, swatch in zip(_LOGO, colours, strict=True)
    )


def cover_picture(box: Box, theme: Theme) -> Item | None:
    """The designer's picture, cropped to `box`. The themes that save ink go without."""
    return read_picture(theme.art.cover).covering(box) if theme.art.cover and theme.filled else None


def masthead(title: str, subtitle: str, width: float, style: Style, height: float = 20) -> Block:
    """The band at the top of a page: the logo, a title, and a line beneath it."""
    theme = style.theme
    panel = theme.panel(theme.banner)
    pad = height * 0.16
    left = height + pad * 0.4
    room = width - left - pad
    title_size, subtitle_size = height * 0.46, legible(max(2.2, height * 0.19))
    title_y = baseline(height * (0.37 if subtitle else 0.5), title_size)
    accent = theme.accent if theme.filled else theme.muted
    rows, pitch = [subtitle], legible() * 1.15
    if text_width(subtitle, legible(), "bold") > room:
        subtitle_size = legible()
        rows = wrap(subtitle.replace(" ·", "\N{NO-BREAK SPACE}·"), room, subtitle_size, "bold")
    band = Box(0, 0, width, height + pitch * (len(rows) - 1))
    first = baseline(height * 0.75, subtitle_size)
    return Block(
        band.height,
        (
            rect(band.grown(-0.2), panel.fill, panel.stroke, 0.4, radius=height * 0.15),
            at(pad, pad, *logo(height - 2 * pad, theme, panel.fill)),
            fit(Text(title, left, title_y, title_size, panel.text, "black"), room),
            *(
                fit(Text(row, left, first + n * pitch, subtitle_size, accent, "bold"), room)
                for n, row in enumerate(rows)
            ),
        ),
    )


def heading(text: str, width: float, theme: Theme, size: float = HEADING) -> Block:
    """A section's title, with a rule that runs on to the right edge."""
    title = fit(Text(text, 0, size * 0.85, size, theme.ink, "black"), width)
    start = text_width(text, title.size, "black") + size * 0.5
    rule = [((start, size * 0.55), (width - 0.3, size * 0.55))] if start < width - size else []
    return Block(
        size * 1.15, (title, lines(rule, theme.gold.base, 0.5 if theme.filled else 0.25, round=True))
    )


def _disc_for(text: str, size: float) -> float:
    """The size of a badge, which is larger than was asked only if the smallest type would not fit."""
    return max(size, legible() * 1.35, text_width(text, legible(), "black") / 0.75)


def badge(text: str, x: float, y: float, size: float, swatch: Swatch, theme: Theme) -> tuple[Item, ...]:
    """A number or a label in a disc `size` across, centred on (x, y)."""
    panel, size = theme.panel(swatch), _disc_for(text, size)
    return (
        circle(x, y, size / 2 - (0.15 if panel.stroke else 0), panel.fill, panel.stroke, 0.3),
        fit(centred(text, x, y, size * 0.66, panel.text, "black"), size * 0.76),
    )


def board_title(
    board: Board, box: Box, size: float, disc: float, gap: float, weight: Weight, theme: Theme, _: Translator
) -> list[Item]:
    """A board's label in a badge `disc` across, and its name in the rest of the box."""
    disc = _disc_for(board.label, disc)
    room = box._replace(x=box.x + disc + gap, width=box.width - disc - gap)
    mark = badge(board.label, box.x + disc / 2, box.centre[1], disc, theme.navy, theme)
    return [*mark, *label(board_name(board, _), room, size, theme.ink, weight)]
