"""Cards listed in rows, where a choice takes a place for each of its pieces."""

from collections.abc import Sequence
from typing import NamedTuple

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Item
from fitspress.drawing.shapes import lines, rect
from fitspress.drawing.text import centred, legible
from fitspress.drawing.theme import WHITE, Style
from fitspress.engine import Card


class Spot(NamedTuple):
    row: int
    column: int
    span: int


def places(card: Card) -> int:
    return len(card.pieces) if card.is_choice else 1


def spots(cards: Sequence[Card], across: int) -> list[Spot]:
    """Where each card lies, in reading order, in rows of `across` places. No card breaks over two rows."""
    found: list[Spot] = []
    row = column = 0
    for card in cards:
        span = min(across, places(card))
        if column + span > across:
            row, column = row + 1, 0
        found.append(Spot(row, column, span))
        column += span
    return found


def fields(box: Box, count: int) -> list[Box]:
    """The box in so many equal parts, side by side."""
    width = box.width / count
    return [box._replace(x=box.x + n * width, width=width) for n in range(count)] if count > 1 else [box]


def or_marks(box: Box, count: int, middle: float, size: float, style: Style) -> list[Item]:
    """A dotted line between each two of the box's fields, with the word "or" at the height `middle`."""
    theme, _ = style.theme, style.words
    size = legible(size)
    word, height = _("OR"), size * 1.25
    width = text_width(word, size, "black") + size * 0.8
    items: list[Item] = []
    for field in fields(box, count)[1:]:
        items += [
            lines([((field.x, middle), (field.x, box.bottom - 0.8))], theme.muted, 0.16, (0.4, 0.5)),
            rect(Box(field.x - width / 2, middle - height / 2, width, height), theme.ink, radius=height / 2),
            centred(word, field.x, middle, size, WHITE, "black"),
        ]
    return items
