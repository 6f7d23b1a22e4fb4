"""One player's sums for one round: what they counted, what each is worth, and what that makes."""

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Item
from fitspress.drawing.shapes import lines, rect
from fitspress.drawing.text import best_setting, label, legible
from fitspress.drawing.theme import WHITE
from fitspress.engine import Board
from fitspress.parts.art.icons import ICON_ASPECT
from fitspress.parts.art.legend import Entry, legend
from fitspress.parts.art.legend_layout import icon_before
from fitspress.parts.labels import board_name
from fitspress.parts.score_sheets.elements import (
    between,
    frame,
    name_and_points,
    round_title,
    rule_width,
    tinted,
)
from fitspress.parts.score_sheets.painting import WRITING_WIDTH, ScoreBox, SheetArt, SheetRequest

NARROWEST = 18.0
"""A picture, its points, and a blank."""
NARROWEST_WITH_COUNTS = 29.0
_LINE_WITH_COUNT, _LINE_WITH_WORDS = 20.0, 42.0


def working_rows(board: Board) -> int:
    return len(board.scoring_rules) + len(board.house_rules) + 1


def _points_edge(box: Box, request: SheetRequest) -> float:
    return box.right - max(WRITING_WIDTH, min(box.width * 0.24, 16 * request.scale))


def column_heads(box: Box, request: SheetRequest) -> list[Item]:
    """What goes in the two blanks of each row, for a place above workings as wide as `box`."""
    _, ink, size = request.style.words, request.style.theme.muted, 2.4 * max(request.scale, 0.9)
    left = _points_edge(box, request)
    counts = between(box, left - 23 * request.scale, left - 7 * request.scale)
    # Translators: a column head, over how many of a thing a player counts
    heads = ((_("How many"), counts), (_("Points"), between(box, left, box.right)))
    return [item for text, place in heads for item in label(text, place, size, ink, anchor="middle")]


def working(board: Board, box: Box, height: float, request: SheetRequest, *, titled: bool) -> SheetArt:
    """One round's working. The sum takes `height` at the foot of `box`, and the rules share the rest."""
    theme, _ = request.style.theme, request.style.words
    left = _points_edge(box, request)
    entries = legend(board, _)
    pitch = (box.height - height) / max(1, len(entries))
    rows = [Box(box.x, box.y + n * pitch, box.width, pitch) for n in range(len(entries))]
    foot = Box(box.x, box.bottom - height, box.width, height)
    items: list[Item] = [tinted(foot, theme)]
    blanks = []
    for entry, row in zip(entries, rows, strict=True):
        middle = Box(box.x + 0.9, row.centre[1] - height / 2, left - box.x - 1.6, height)
        line = _line(entry, middle, request)
        items += line.items
        name = f"{board_name(board, _)}, {entry.name}"
        blanks += [ScoreBox(count, f"{name}, {caption}") for count, caption in line.blanks]
        blanks.append(ScoreBox(between(row, left, box.right), name))
    size = min(3.2 * request.scale, height * 0.56, box.width * 0.11 + 0.5)
    items += label("=", between(foot, box.x, left - 0.7), size, theme.ink, anchor="end")
    if titled:
        items += round_title(board, between(foot, box.x + 0.9, left - 0.9 - size * 0.6), size, theme, _)
    levels = dict.fromkeys(round(y, 3) for y in (*(row.bottom for row in rows), foot.y) if y > box.y + 1e-3)
    ruling = [((box.x + 0.2, y), (box.right - 0.2, y)) for y in levels]
    ruling.append(((left, box.y + 0.2), (left, box.bottom - 0.2)))
    items += [lines(ruling, theme.rule, rule_width(theme)), frame(box, theme)]
    return SheetArt(tuple(items), (*blanks, ScoreBox(between(foot, left, box.right), board_name(board, _))))


def _line(entry: Entry, box: Box, request: SheetRequest) -> SheetArt:
    theme, _ = request.style.theme, request.style.words
    counted = box.width >= _LINE_WITH_COUNT
    icon = min(box.height * 0.74, 4.2 * request.scale, box.width * (0.15 if counted else 0.3))
    size = legible(min(2.8 * request.scale, box.height * 0.5, max(icon * 0.8, 2.1)))
    aspect = ICON_ASPECT if counted or entry.rule else entry.aspect  # a house rule's name needs the room
    picture, rest = icon_before(entry, box, icon, icon * 0.2, theme, aspect)
    items = [picture]
    if entry.own:  # its points are looked up, not multiplied
        return SheetArt((picture, *name_and_points(entry, rest, size, theme, named=counted)))
    if not counted:
        if entry.each:
            items += label(entry.points, rest, size, theme.ink, anchor="end")
        return SheetArt(tuple(items))
    widest = text_width(f"× {entry.points} =", legible(), "bold") + 0.3 if entry.each else 0
    factor = between(rest, rest.right - max(size * 3.3, widest), rest.right)
    count = between(rest, max(rest.x, factor.x - 11 * request.scale), factor.x)
    words = between(rest, rest.x + 0.6, count.x - 0.6)
    has_room = box.width >= _LINE_WITH_WORDS * request.scale
    if has_room and best_setting(entry.name, words, size, "regular")[0] >= legible():
        items += label(entry.name, words, size, theme.ink, "regular")
    if entry.each:
        items += label(f"× {entry.points} =", factor, size, theme.ink, anchor="end")
    else:  # numbers are listed and added, so their blank is longer
        items += label("=", factor, size, theme.ink, anchor="end")
        count = between(count, count.x, factor.right - size * 0.8)
    inset = max(0.45, (box.height - 7 * request.scale) / 2)
    count = Box(count.x, count.y + inset, count.width, count.height - 2 * inset)
    items.append(rect(count, WHITE, theme.rule, rule_width(theme), 0.9))
    return SheetArt(tuple(items), (ScoreBox(count, _("How many")),))
