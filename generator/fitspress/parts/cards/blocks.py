"""Cards edge to edge in blocks, with the bleed round each block."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fitspress.drawing.blank import Blank, CardKind, Part
from fitspress.drawing.dimensions import Dimensions
from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Item, at
from fitspress.drawing.shapes import rect
from fitspress.drawing.theme import Style
from fitspress.engine import Card, Equipment, Game
from fitspress.parts.cards.backs import back_ground, card_back
from fitspress.parts.cards.fronts import card_face, house_face
from fitspress.parts.cards.looks import back_style, deck_look
from fitspress.parts.supplies import numbered


class _Front(NamedTuple):
    id: str  # within its deck
    name: str
    art: tuple[Item, ...]


def card_blanks(
    game: Game, equipment: Equipment, dimensions: Dimensions, style: Style, block: tuple[int, int]
) -> list[Blank]:
    """The cards of `equipment`, in blocks of up to so many columns and rows. No block mixes two decks."""
    card, blanks = Box(0, 0, *dimensions.card), []
    for kind, deck in _decks(game, equipment, card, style).items():
        if deck:
            back = card_back(game, deck_look(kind, style), card, back_style(game, style))
            blanks += [
                _blank(game, kind, fronts, back, columns, dimensions, style)
                for fronts, columns in _blocks(deck, *block)
            ]
    return blanks


def _decks(game: Game, equipment: Equipment, card: Box, style: Style) -> dict[CardKind, list[_Front]]:
    def pictured(kind: CardKind, cards: Sequence[Card]) -> list[_Front]:
        names = ["wild" if each.wild else "-or-".join(each.pieces) for each in cards]
        ids = numbered(names, reserved=[piece.name for piece in game.pieces])
        return [
            _Front(name, each.name, card_face(game, each, kind, card, style))
            for name, each in zip(ids, cards, strict=True)
        ]

    house = [
        (each.name, face)
        for each in equipment.house_cards
        for face in [house_face(game, each, card, style)] * each.count
    ]
    return {
        "start-card": pictured("start-card", [Card.plain(name) for name in equipment.start]),
        "build-card": pictured("build-card", equipment.cards),
        "house-card": [_Front(str(number), *each) for number, each in enumerate(house, 1)],
    }


def _blocks(fronts: list[_Front], columns: int, rows: int) -> Iterator[tuple[list[_Front], int]]:
    """Each block's cards and its columns. It is a full rectangle, so bleed and marks run all round it."""
    while fronts:
        across = min(columns, len(fronts))
        count = across * min(rows, len(fronts) // across)
        yield fronts[:count], across
        fronts = fronts[count:]


def _blank(
    game: Game,
    kind: CardKind,
    fronts: list[_Front],
    back: Item,
    columns: int,
    dimensions: Dimensions,
    style: Style,
) -> Blank:
    (width, height), bleed = dimensions.card, dimensions.bleed
    card, whole = Box(0, 0, width, height), Box(0, 0, columns * width, len(fronts) // columns * height)
    boxes = [Box(n % columns * width, n // columns * height, width, height) for n in range(len(fronts))]
    look, behind = deck_look(kind, style), back_style(game, style)
    colour = style.theme.panel(look.swatch).fill
    own_back, all_backs = (back_ground(look, card, box, bleed, behind) for box in (card, whole))
    parts = tuple(
        Part(
            f"{kind}-{front.id}",
            kind,
            front.name,
            (box.corners,),
            alone=((rect(card.grown(bleed), colour), *front.art), (own_back, back)),
        )
        for front, box in zip(fronts, boxes, strict=True)
    )
    faces = (at(box.x, box.y, *front.art) for front, box in zip(fronts, boxes, strict=True))
    backs: tuple[Item, ...] = (all_backs, *(at(box.x, box.y, back) for box in boxes))
    ground = rect(whole.grown(bleed), colour)
    return Blank(whole.width, whole.height, parts, (ground, *faces), backs, bleed, crop_marks=True)
