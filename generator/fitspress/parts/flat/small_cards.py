"""All decks edge to edge in one block, so that a few straight cuts part them all."""

from collections.abc import Sequence

from fitspress.drawing.blank import Blank
from fitspress.drawing.dimensions import Dimensions
from fitspress.drawing.geometry import Box, motion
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
    backs = bare_backs(game, card, style)
    cards = []
    for blank in card_blanks(game, equipment, dimensions, style, (1, 1)):
        (part,) = blank.parts
        back = (backs[part.kind],)
        alone = (part.alone[0], (rect(card.grown(dimensions.bleed), WHITE), *back))
        front = (Group(blank.front, clip=card),)
        cards.append(
            blank._replace(parts=(part._replace(alone=alone),), front=front, back=(rect(card, WHITE), *back))
        )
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
