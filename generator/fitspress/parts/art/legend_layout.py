"""A rule's icon with its text: before a line, beside its sentence, or in a strip with the others."""

from collections.abc import Collection, Sequence
from itertools import accumulate

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, beside, stack
from fitspress.drawing.scene import Item, Text, at
from fitspress.drawing.shapes import lines, rect
from fitspress.drawing.text import SMALL, baseline, centred, legible, paragraph, signed
from fitspress.drawing.theme import Style, Theme
from fitspress.engine import Board
from fitspress.parts.art.icons import ICON_ASPECT
from fitspress.parts.art.legend import Entry, Step, explanations

_STRIP_TYPE, _STRIP_SPACE = 0.8, 0.45  # in heights of the icon


def icon_before(
    entry: Entry, box: Box, height: float, gap: float, theme: Theme, aspect: float = ICON_ASPECT
) -> tuple[Item, Box]:
    """The icon at the left of `box`, and the room that it leaves after a gap."""
    left = box.x + height * aspect + gap
    icon = at(box.x + height * aspect / 2, box.centre[1], *entry.icon(height, theme))
    return icon, Box(left, box.y, box.right - left, box.height)


def explained(
    entry: Entry,
    width: float,
    size: float,
    theme: Theme,
    visible: Collection[int] = (),
    *,
    tight: bool = False,
) -> Block:
    """The icon beside the sentence. In a table, the steps for these counts of `visible` cells are marked."""
    size = legible(size)
    icon, gap = (size * 1.2, size * 0.3) if tight else (size * 1.55, size * 0.55)
    room = max(width - icon * ICON_ASPECT - gap, size * 3)
    words = paragraph(entry.words, room, theme.ink, size)
    if entry.steps:
        caption = text_width(entry.words, size) + gap
        if caption + sum(_step_width(step, size) for step in entry.steps) <= room:
            table = _table(entry.steps, room, size, theme, visible)
            words = beside((0, _level(words, table.height)), (caption, table))
        else:
            words = stack([words, _table(entry.steps, room, size, theme, visible)], size * 0.1)
    height = max(icon, words.height)
    picture, rest = icon_before(entry, Box(0, 0, width, height), icon, gap, theme)
    return Block(height, (picture, at(rest.x, 0, *_level(words, height).items)))


def _level(block: Block, height: float) -> Block:
    return Block(height, (at(0, (height - block.height) / 2, *block.items),))


def _step_width(step: Step, size: float) -> float:
    return (
        max(text_width(text, size, "bold") for text in (step.label, signed(step.points), "00")) + size * 0.6
    )


def _table(steps: Sequence[Step], width: float, size: float, theme: Theme, visible: Collection[int]) -> Block:
    """Counts above their points, in as many bands as it takes."""
    edges = list(accumulate((_step_width(step, size) for step in steps), initial=0.0))
    count = max(1, sum(edge <= width for edge in edges[1:]))
    box = Box(0, 0, edges[count], size * 2.25)
    middle = size * 1.05
    items: list[Item] = []
    for step, left, right in zip(steps[:count], edges, edges[1:], strict=False):
        lit = any(number in step.visible for number in visible)
        if lit:
            items.append(rect(Box(left, middle, right - left, box.height - middle), theme.navy.base))
        x, ink = (left + right) / 2, theme.navy.on if lit else theme.ink
        items.append(centred(step.label, x, middle / 2, legible(size * 0.92), theme.muted, "regular"))
        items.append(centred(signed(step.points), x, (middle + box.height) / 2, size, ink))
    ruling = [((0, middle), (box.right, middle)), *(((x, 0), (x, box.bottom)) for x in edges[1:count])]
    band = Block(box.height, (*items, lines(ruling, theme.rule, 0.16), rect(box, None, theme.muted, 0.16)))
    return (
        stack([band, _table(steps[count:], width, size, theme, visible)], size * 0.3)
        if steps[count:]
        else band
    )


def rule_list(board: Board, width: float, style: Style, size: float = SMALL) -> Block:
    entries = explanations(board, style.words)
    return stack((explained(entry, width, size, style.theme) for entry in entries), size * 0.3)


def in_columns(
    entries: Sequence[Entry], width: float, count: int, size: float, theme: Theme, *, tight: bool = False
) -> Block:
    """The entries explained down `count` columns, which are as level as can be."""
    gutter, gap = (size * 0.3, size * 0.04) if tight else (size, size * 0.25)
    pitch = (width + gutter) / count
    blocks = [explained(entry, pitch - gutter, size, theme, tight=tight) for entry in entries]
    columns = []
    for column in range(count):
        ends = list(accumulate(block.height + gap for block in blocks))
        share = ends[-1] / (count - column) if ends else 0
        taken = min(range(len(ends)), key=lambda n: abs(ends[n] - share - 1e-6), default=0) + 1
        columns.append((column * pitch, stack(blocks[:taken], gap)))
        blocks = blocks[taken:]
    return beside(*columns)


def key_blocks(boards: Sequence[Board], width: float, size: float, style: Style) -> list[Block]:
    """The rules of several boards, each said once, in blocks low enough for any page.

    A rule that a designer made up for one board starts with its round's label.
    """
    entries: dict[str, Entry] = {}
    for board in boards:
        for entry in explanations(board, style.words):
            prefix = f"{board.label} · " if entry.own and not entry.every_round and boards[1:] else ""
            entries.setdefault(prefix + entry.sentence, entry._replace(words=prefix + entry.words))
    listed, count = [*entries.values()], max(1, min(3, int(width / (legible(size) * 21))))
    most = 4 * count
    return [
        in_columns(listed[n : n + most], width, count, size, style.theme, tight=size < SMALL)
        for n in range(0, len(listed), most)
    ]


def legend_strip(entries: Sequence[Entry], box: Box, tallest: float, theme: Theme) -> list[Item]:
    """The picture and the points of each, on as many lines as let them be largest."""

    def height_of(rows: Sequence[Sequence[Entry]]) -> float:
        longest = max(sum(map(_strip_width, row)) for row in rows) - _STRIP_SPACE
        return min(tallest, box.height / (len(rows) * 1.1 - 0.1), box.width / max(longest, 1))

    if not entries:
        return []
    lengths = (-(-len(entries) // count) for count in (1, 2, 3))
    rows = max(
        ([entries[n : n + step] for n in range(0, len(entries), step)] for step in lengths), key=height_of
    )
    height = height_of(rows)
    size = height * _STRIP_TYPE
    items: list[Item] = []
    for n, row in enumerate(rows):
        x, y = box.x, box.centre[1] + (n - (len(rows) - 1) / 2) * height * 1.1
        for entry in row:
            icon, rest = icon_before(entry, Box(x, y, 0, 0), height, 0.1 * height, theme, entry.aspect)
            items.append(icon)
            if text := _strip_text(entry):
                items.append(Text(text, rest.x, baseline(y, size), size, theme.ink, "bold"))
            x += _strip_width(entry) * height
    return items


def _strip_text(entry: Entry) -> str:
    """The points to print beside the icon. There are none for numbers, which show their own."""
    return entry.points if entry.each or entry.own else ""


def _strip_width(entry: Entry) -> float:
    text = _strip_text(entry)
    return entry.aspect + (0.1 + text_width(text, _STRIP_TYPE, "bold") if text else 0) + _STRIP_SPACE
