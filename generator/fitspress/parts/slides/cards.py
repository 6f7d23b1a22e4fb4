"""A slide for each card of a round: the card, large, and beside it the cards so far.

Nothing on one depends on a later card, not even the layout.
"""

from collections.abc import Iterator
from functools import cache
from itertools import count

from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Item, Symbol, at
from fitspress.drawing.shapes import rect
from fitspress.drawing.text import label
from fitspress.drawing.theme import Style
from fitspress.engine import Board, Card, Game, TableDeal
from fitspress.parts.art.brand import badge
from fitspress.parts.art.card_pictures import wild_sign
from fitspress.parts.art.card_rows import fields, or_marks, places, spots
from fitspress.parts.deck_text import card_title
from fitspress.parts.score_sheets.piece_tiles import card_tile, countable_piece, seats
from fitspress.parts.slides.frame import BODY, SLIDE, Items, on_tab

_STAGE = Box(BODY.x, BODY.y, 215, BODY.height)
_SO_FAR = Box(_STAGE.right + 3, BODY.y + 8, BODY.right - _STAGE.right - 3, BODY.height - 8)
_INNER = _STAGE.grown(-5)
_NAME = Box(_INNER.x + 2, _INNER.bottom - 19, 64, 19)
_NOTE = Box(_NAME.right + 2, _NAME.y, _INNER.right - _NAME.right - 4, _NAME.height)
_PICTURE = _INNER._replace(height=_INNER.height - _NAME.height - 2)
_LARGEST_SQUARE = 36.0


class CardSlides:
    """The cards' slides for one board. A card is drawn once, however many games show it."""

    def __init__(self, game: Game, board: Board, style: Style) -> None:
        self._game, self._style = game, style
        deck = game.deck_for(board)
        spans = sorted(map(places, deck.cards), reverse=True)[: deck.turn_count] or [1]
        # Room for the worst that the deck can give: a row may end with too few places for a choice.
        for across in count(max(2, spans[0])):
            rows = min(len(spans), -(-sum(spans) // (across - spans[0] + 1)))
            if _SO_FAR.height / rows >= _SO_FAR.width / across:
                break
        self._across = across
        self._place = Box(
            0, 0, _SO_FAR.width / across, min(_SO_FAR.height / rows, _SO_FAR.width / across * 1.4)
        )
        self._large, self._small = cache(self._large_card), cache(self._small_card)

    def of(self, deal: TableDeal) -> Iterator[Items]:
        game, style, _, place = self._game, self._style, self._style.words, self._place
        cards = [game.card(name) for name in deal.build_cards]
        so_far: list[Item] = []
        for number, (card, spot) in enumerate(zip(cards, spots(cards, self._across), strict=True), 1):
            x, y = _SO_FAR.x + spot.column * place.width, _SO_FAR.y + spot.row * place.height
            top = Box(0, place.height * 0.03, place.width * 0.6, place.height * 0.22)
            figure = label(str(number), top, top.height, style.theme.muted, "bold", "middle")
            so_far.append(at(x, y, self._small(card), *figure))
            now = rect(self._tile(card), None, style.theme.navy.base, place.width * 0.045, place.width * 0.1)
            tab = on_tab(_("Card {number} of {total}", number=number, total=len(cards)), style)
            yield *tab, self._large(card), *self._note(card, deal), *so_far, at(x, y, now)

    def _tile(self, card: Card) -> Box:
        place = self._place
        return place._replace(width=place.width * places(card)).grown(-place.width * 0.035)

    def _small_card(self, card: Card) -> Symbol:
        theme, tile = self._style.theme, self._tile(card)
        caption = tile.height * 0.22
        picture = Box(tile.x + 0.3, tile.y + caption, tile.width - 0.6, tile.height * 0.98 - caption)
        items = (
            rect(tile, None, theme.rule, 0.3, self._place.width * 0.1),
            *card_tile(self._game, card, picture, caption * 0.9, self._style),
            *or_marks(tile, places(card), tile.y + caption * 0.6, caption * 0.55, self._style),
        )
        return Symbol(items, tile.grown(2))

    def _large_card(self, card: Card) -> Symbol:
        theme, _ = self._style.theme, self._style.words
        heading = _SO_FAR._replace(y=BODY.y, height=_SO_FAR.y - BODY.y - 1)
        items: list[Item] = [
            rect(_STAGE.grown(-0.3), theme.wash if theme.filled else None, theme.navy.base, 0.6, 5),
            *label(_("Cards so far"), heading, 6.2, theme.muted, anchor="middle"),
        ]
        if card.is_choice:
            return Symbol((*items, *self._choice(card)), SLIDE)
        items += label(card_title(card, _), _NAME, 20, theme.ink, "black")
        if card.wild:
            items += wild_sign(*_PICTURE.centre, _PICTURE.height * 0.46, theme.navy, theme)
            items += label(_("A wild card stands for any piece."), _NOTE, 8.5, theme.ink, anchor="end")
        else:
            items += self._pieces(card, [_PICTURE])
        return Symbol(items, SLIDE)

    def _choice(self, card: Card) -> list[Item]:
        """The pieces side by side, each over its name."""
        count, ink = len(card.pieces), self._style.theme.ink
        row = _PICTURE._replace(y=_PICTURE.y + 8, height=_PICTURE.height - 8)
        items = self._pieces(card, [field.grown(-4) for field in fields(row, count)])
        names = fields(_NAME._replace(x=row.x, width=row.width), count)
        for name, field in zip(card.pieces, names, strict=True):
            items += label(name, field.grown(-1), 16, ink, "black", "middle")
        return items + or_marks(_INNER, count, _INNER.y + 5, 8, self._style)

    def _pieces(self, card: Card, boxes: list[Box]) -> list[Item]:
        """The card's pieces at one scale, a box each, lying as the players' sheets show them."""
        placed = [(self._game.piece(name), box) for name, box in zip(card.pieces, boxes, strict=True)]
        fits = (min(box.width / piece.shape.width, box.height / piece.shape.height) for piece, box in placed)
        cell = min(_LARGEST_SQUARE, *fits)
        return [
            countable_piece(self._game, piece, *box.centre, cell, self._style.theme) for piece, box in placed
        ]

    def _note(self, card: Card, deal: TableDeal) -> list[Item]:
        """The letters that began with their only such piece, or else a reminder not to flip it."""
        game, theme, _ = self._game, self._style.theme, self._style.words
        if not card.is_plain:
            return []
        starts = zip(seats(game), deal.start_cards, strict=False)
        letters = [letter for letter, start in starts if start == card.name]
        if not letters or game.piece(card.name).copies > 1:
            reminder = label(_("Turn it, but never flip it."), _NOTE, 7.4, theme.ink, anchor="end")
            return [] if game.play.flip else reminder
        disc = min(15, 60 / len(letters))
        words = _NOTE._replace(width=_NOTE.width - len(letters) * (disc + 1) - 2)
        items = label(_("Your start piece? Sit this one out."), words, 7.4, theme.ink, anchor="end")
        for n, letter in enumerate(reversed(letters)):
            x = _NOTE.right - disc / 2 - n * (disc + 1)
            items += badge(letter, x, _NOTE.centre[1], disc, theme.start, theme)
        return items
