"""The cards that a puzzle leaves to play, and the pieces that are left to answer them."""

from functools import lru_cache

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block
from fitspress.drawing.scene import Item, Symbol, Text, at
from fitspress.drawing.shapes import rect
from fitspress.drawing.text import BODY, SMALL, TINY, baseline, legible
from fitspress.drawing.theme import WHITE, Style, Theme
from fitspress.engine import Card, Game, Round
from fitspress.parts.art.card_pictures import wild_sign
from fitspress.parts.art.card_rows import fields, or_marks, places, spots
from fitspress.parts.art.fitting import lying, piece_in
from fitspress.parts.art.played import card_swatch
from fitspress.parts.book.puzzle import Puzzle

_GAP = 1.2
_LEAST_WORD = 1.8
_TALLEST_HAND = 18.0


def cards_to_come(game: Game, puzzle: Puzzle, box: Box, style: Style) -> list[Item]:
    """The cards still to come, in reading order, as large as the box allows."""
    cards = [game.card(name) for name in puzzle.deal[puzzle.placed :]]

    def size(across: int) -> tuple[float, float]:
        down = spots(cards, across)[-1].row + 1
        return (box.width + _GAP) / across - _GAP, (box.height + _GAP) / down - _GAP

    widest = max(map(places, cards))
    across = max(range(max(2, widest), 11 if widest == 1 else 17), key=lambda count: min(*size(count)))
    width, height = size(across)
    height = min(height, width * 1.15)
    shapes = [lying(piece) for piece in game.pieces]
    cell = min(
        (width - 2.6) / max(shape.width for shape in shapes),
        (height - 4.4) / max(shape.height for shape in shapes),
        7.5,
    )
    items: list[Item] = []
    for number, (card, spot) in enumerate(zip(cards, spots(cards, across), strict=True), puzzle.placed + 1):
        face = Box(0, 0, width + (spot.span - 1) * (width + _GAP), height)
        x, y = box.x + spot.column * (width + _GAP), box.y + spot.row * (height + _GAP)
        items.append(at(x, y, *_card(game, card, number, face, round(cell, 1), style)))
    return items


def _card(game: Game, card: Card, number: int, face: Box, cell: float, style: Style) -> list[Item]:
    theme = style.theme
    size = legible(min(BODY, max(TINY, face.height * 0.2)))
    tick = Box(face.width - 1 - size * 0.8, 1, size * 0.8, size * 0.8)
    top, swatch = size * 0.8 + 1.4, card_swatch(number, theme)
    items: list[Item] = [
        _card_ground(face.width, face.height, tick, theme),
        Text(str(number), 1.2, baseline(tick.centre[1], size), size, theme.ink, "black"),
    ]
    rooms = [
        Box(field.x + 1, top, field.width - 2, face.height - top - 1) for field in fields(face, places(card))
    ]
    if card.wild:
        return [*items, *wild_sign(*rooms[0].centre, min(rooms[0][2:]) * 0.46, swatch, theme)]
    for name, room in zip(card.pieces, rooms, strict=True):
        items.append(piece_in(game.piece(name), room, cell, swatch, theme))
    return [*items, *or_marks(face, len(rooms), tick.centre[1], max(_LEAST_WORD, size * 0.7), style)]


@lru_cache(maxsize=64)
def _card_ground(width: float, height: float, tick: Box, theme: Theme) -> Symbol:
    box = Box(0, 0, width, height)
    return Symbol(
        [
            rect(box.grown(-0.1), theme.wash, None if theme.filled else theme.rule, 0.16, radius=1.5),
            rect(tick, WHITE, theme.rule, 0.2, radius=0.4),
        ],
        box.grown(0.5),
    )


def in_hand(game: Game, puzzle: Puzzle, width: float, large: bool, style: Style) -> Block:
    """Each copy that the player still holds and a card to come shows, to be crossed out when it is used."""
    theme, _ = style.theme, style.words
    held = Round(game, puzzle.board, puzzle.moves[: puzzle.placed]).held
    shown = {name for card in puzzle.deal[puzzle.placed :] for name in game.card(card).pieces}
    pieces = [piece for piece in game.pieces if piece.name in shown for _copy in range(held[piece.name])]
    caption = _("You hold")
    swatch = theme.players[6] if theme.filled else theme.navy  # light, so that a pencil's cross shows
    size = legible(SMALL)
    left, tallest = text_width(caption, size, "bold") + 2, max(lying(each).height for each in game.pieces)

    def laid_out(cell: float) -> Block:
        height, gap = max(tallest * cell, size), cell * 0.9
        items: list[Item] = [Text(caption, 0, baseline(height / 2, size), size, theme.ink, "bold")]
        x, y = left, 0.0
        for piece in pieces:
            room = lying(piece).width * cell
            if x + room > width:
                x, y = 0, y + height + gap
            items.append(piece_in(piece, Box(x, y, room, height), cell, swatch, theme))
            x += room + gap
        return Block(y + height, tuple(items))

    largest = 2.4 if large else 1.8
    blocks = (laid_out(largest * share) for share in (1, 0.85, 0.7))
    return next((block for block in blocks if block.height <= _TALLEST_HAND), None) or laid_out(1)
