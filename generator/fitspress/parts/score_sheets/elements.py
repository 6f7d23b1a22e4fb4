"""The heads, labels and boxes that the styles share."""

from collections.abc import Iterable

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block
from fitspress.drawing.scene import Item, Path, Text
from fitspress.drawing.shapes import lines, loop_figure, polygon, rect
from fitspress.drawing.text import SMALLEST_NAME, best_setting, fit, label, legible
from fitspress.drawing.theme import WHITE, Theme, mix
from fitspress.engine import Board
from fitspress.parts.art.brand import board_title, masthead
from fitspress.parts.art.legend import Entry
from fitspress.parts.labels import board_name, game_title, rules_name
from fitspress.parts.score_sheets.painting import RoundSpan, SheetRequest
from fitspress.words import Translator

GAP = 1.6
CORNER = 1.4

_SMALLEST_SUBTITLE = 1.9
_CROWN = ((-0.8, 0.7), (-1, -0.55), (-0.42, 0), (0, -0.8), (0.42, 0), (1, -0.55), (0.8, 0.7))


def number_tab(request: SheetRequest) -> Box:
    """The place for a sheet's number, beside its masthead."""
    height = 11.5 * request.scale
    return Box(request.width - height * 0.95, 0, height * 0.95, height)


def head(request: SheetRequest, what: str) -> Block:
    """The masthead, which names the game and its rule set, and the gap below it."""
    game, theme, _ = request.game, request.style.theme, request.style.words
    tab = number_tab(request)
    width = tab.x - 1 if request.numbered else request.width
    room = width - tab.height * 1.25  # what the logo leaves
    title, subtitle = game_title(game, _), rules_name(game, _)
    if len(game.boards) == 1:
        title, what = board_name(game.boards[0], _), title
    if request.title:
        fit(Text(request.title, 0, 0, tab.height, theme.ink, "black"), room, SMALLEST_NAME)
        title, what = request.title, title
    if text_width(f"{what} · {subtitle}", legible(_SMALLEST_SUBTITLE), "bold") <= room:
        subtitle = f"{what} · {subtitle}"
    band = masthead(title, subtitle, width, request.style, tab.height)
    items = list(band.items)
    if request.numbered:
        panel = theme.panel(theme.gold)
        items.append(rect(tab.grown(-0.2), panel.fill, panel.stroke, 0.4, tab.height * 0.15))
    return Block(band.height + GAP * request.scale, tuple(items))


def between(box: Box, left: float, right: float) -> Box:
    """The part of a row from `left` to `right`."""
    return Box(left, box.y, right - left, box.height)


def rule_width(theme: Theme) -> float:
    return 0.16 if theme.black_only else 0.22


def frame(box: Box, theme: Theme) -> Path:
    return rect(box.grown(-0.15), None, theme.navy.base, 0.3, CORNER)


def tinted(box: Box, theme: Theme, *, gold: bool = False) -> Path:
    """A pale ground that pencil still shows on. Themes that save ink leave it white."""
    tint = mix(theme.gold.base, WHITE, 0.72) if gold else mix(theme.navy.base, WHITE, 0.91)
    return rect(box.grown(-0.15), tint if theme.filled else None, radius=CORNER)


def round_title(board: Board, box: Box, size: float, theme: Theme, _: Translator) -> list[Item]:
    return board_title(board, box, size, min(box.height * 0.82, size * 1.55), size * 0.3, "bold", theme, _)


def total_name(span: RoundSpan, _: Translator) -> str:
    return _("Total") if span.last else _("Total so far")


def write_in(caption: str, box: Box, request: SheetRequest) -> tuple[list[Item], Box]:
    """A caption with a line after it to write on, and the room above that line."""
    theme = request.style.theme
    size = legible(2.8 * request.scale)
    width = min(text_width(caption, size, "bold") + 0.01, box.width * 0.55)
    blank = between(box, box.x + width + 1.2, box.right - 0.2)
    words = label(caption, Box(box.x, box.y + box.height * 0.12, width, box.height * 0.88), size, theme.muted)
    line = lines([blank.corners[2:]], theme.navy.base, 0.25, round=True)
    return [*words, line], blank


def total_box(caption: str, box: Box, request: SheetRequest, *, gold: bool = True) -> tuple[list[Item], Box]:
    """A framed caption, and the room to its right for one figure."""
    theme = request.style.theme
    blank = between(box, box.right - min(16 * request.scale, box.width * 0.42), box.right)
    size = min((3.8 if gold else 3) * request.scale, box.height * 0.6)
    return [
        tinted(box, theme, gold=gold),
        *label(caption, between(box.grown(-0.4), box.x + 1.6, blank.x - 0.8), size, theme.ink, "black"),
        lines([((blank.x, box.y + 0.2), (blank.x, box.bottom - 0.2))], theme.rule, rule_width(theme)),
        frame(box, theme),
    ], blank


def crown(x: float, y: float, size: float, theme: Theme) -> Path:
    points = [(x + across * size / 2, y + down * size / 2) for across, down in _CROWN]
    if theme.filled:
        return polygon(points, theme.gold.base, theme.gold.dark, size * 0.05, size * 0.05)
    return Path((loop_figure(points),), None, theme.gold.dark, size * 0.07, round=True)


def cut_marks(sheets: Iterable[Box], within: Box, theme: Theme) -> Path:
    """A cross along the cuts at every corner, so that no cut takes away the marks for the next.

    Where a corner is out of the printer's reach, its mark moves along the cut until it is within it.
    """
    reach = 2.0
    marks = []
    for x, y in dict.fromkeys((round(x, 3), round(y, 3)) for sheet in sheets for x, y in sheet.corners):
        near_x = min(max(x, within.x + reach), within.right - reach)
        near_y = min(max(y, within.y + reach), within.bottom - reach)
        if within.x <= x <= within.right:
            marks.append(((x, near_y - reach), (x, near_y + reach)))
        if within.y <= y <= within.bottom:
            marks.append(((near_x - reach, y), (near_x + reach, y)))
    return lines(marks, theme.ink, 0.18)


def name_and_points(entry: Entry, box: Box, size: float, theme: Theme, *, named: bool) -> list[Item]:
    """A rule's points at the right of the box, with its name before them. A house rule has only its name."""
    size = legible(size)
    items = label(entry.points, box, size, theme.ink, anchor="end") if entry.points else []
    room = box.width - text_width(entry.points, size, "bold") - 0.8
    if not entry.points or (
        named and best_setting(entry.name, box._replace(width=room), size, "regular")[0] >= legible(1.8)
    ):
        items += label(entry.name, box._replace(width=room), size, theme.ink, "regular")
    return items
