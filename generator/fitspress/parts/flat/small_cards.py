"""All decks edge to edge in one block, so that a few straight cuts part them all."""

from collections.abc import Sequence
from dataclasses import replace

from fitspress.drawing.blank import Blank
from fitspress.drawing.dimensions import Dimensions
from fitspress.drawing.geometry import Box, motion
from fitspress.drawing.large_print import enlarged, reduced
from fitspress.drawing.scene import Group, Item, at
from fitspress.drawing.shapes import cut_lines_on_colour, rect
from fitspress.drawing.theme import WHITE, Style
from fitspress.engine import Equipment, Game
from fitspress.parts.cards import bare_backs, card_blanks


def small_card_blanks(
    game: Game, equipment: Equipment, dimensions: Dimensions, style: Style, block: tuple[int, int]
) -> list[Blank]:
    """The cards of `equipment`, in blocks of up to so many columns and rows."""
    card = Box(0, 0, *dimensions.card)
    drawn = reduced(card, style)
    backs = bare_backs(game, drawn, style)
    cards = []
    for blank in card_blanks(game, equipment, replace(dimensions, card=drawn[2:]), style, (1, 1)):
        (part,) = blank.parts
        back = enlarged([backs[part.kind]], style)
        alone = (enlarged(part.alone[0], style), (rect(card.grown(dimensions.bleed), WHITE), *back))
        part = part._replace(outline=(card.corners,), alone=alone)
        front = (Group(enlarged(blank.front, style), clip=card),)
        cards.append(Blank(card.width, card.height, (part,), front, (rect(card, WHITE), *back)))
    columns, rows = block
    return [_block(cards[n : n + columns * rows], columns) for n in range(0, len(cards), columns * rows)]


def _block(cards: Sequence[Blank], columns: int) -> Blank:
    _x, _y, width, height = cards[0].box
    placed = [
        (card, Box(n % columns * width, n // columns * height, width, height)) for n, card in enumerate(cards)
    ]
    right, bottom = min(columns, len(cards)) * width, placed[-1][1].bottom
    parts = tuple(
        part._replace(outline=motion(box.x, box.y).outline(part.outline))
        for card, box in placed
        for part in card.parts
    )
    edges = cut_lines_on_colour(box.corners for _card, box in placed)
    front: tuple[Item, ...] = (*(at(box.x, box.y, *card.front) for card, box in placed), *edges)
    back = tuple(at(right - box.right, box.y, *card.back or ()) for card, box in placed)
    return Blank(right, bottom, parts, front, back)
