"""A round's pieces and cards as numbers, and sets of them as bit masks.

Results may depend on nothing that a board's fingerprint ignores, such as the order of a spec's lists.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise

import numpy as np

from fitspress.analysis.kernels.records import CARDS, NO_CARD, Array, Record
from fitspress.engine import Board, Deck, Game, Piece


def mask(bits: Iterable[int]) -> int:
    """The set of these bits, as a signed word in which bit 63 is the sign."""
    total = sum(1 << bit for bit in bits)
    return total - (total >> 63 << 64)


class DeckEncoding:
    """Pieces are numbered by name. Cards that show fewer pieces come first, and cards alike are adjacent."""

    def __init__(self, pieces: Iterable[Piece], deck: Deck, after_start: Mapping[str, Deck]) -> None:
        self.deck = deck
        self.pieces = tuple(sorted(pieces, key=lambda piece: piece.name))
        self.piece_numbers = {piece.name: number for number, piece in enumerate(self.pieces)}
        self.cards = tuple(sorted(deck.cards, key=lambda c: (c.wild, len(c.pieces), sorted(c.pieces))))
        self._first_copies = [0, *accumulate(piece.copies for piece in self.pieces)]
        self._alike = {
            name: [number for number, card in enumerate(self.cards) if card.name == name]
            for name in deck.named
        }
        self._discards = {start: self._gone_with(start, rest) for start, rest in after_start.items()}
        self.is_simple = (
            deck.turns is None
            and all(piece.copies == 1 for piece in self.pieces)
            and [card.name for card in self.cards] == list(self.piece_numbers)
        )

    @staticmethod
    def of(game: Game, board: Board) -> "DeckEncoding":
        after_start = tuple((start, game.deck_for(board, [start])) for start in game.deck.start)
        return _encoding(game.pieces, game.deck_for(board), after_start)

    def _gone_with(self, start: str, rest: Deck) -> list[int]:
        """What a start piece discards; and where that costs no turn, every card that it makes useless."""
        own = self._alike.get(start, [])
        if rest.turns is None and self.pieces[self.piece_numbers[start]].copies == 1:
            return own
        return own[: len(self.deck.cards) - len(rest.cards)]

    def copies(self, counts: Mapping[str, int]) -> int:
        """The set of so many copies of each of these pieces."""
        return sum(
            (1 << count) - 1 << self._first_copies[self.piece_numbers[n]] for n, count in counts.items()
        )

    def cards_of(self, deck: Deck) -> int:
        """The set of the cards of a part of the deck."""
        return mask(
            number for card, count in deck.counts.items() for number in self._alike[card.name][:count]
        )

    def start_card(self, piece: str) -> int:
        return CARDS + self.piece_numbers[piece]

    def name(self, card: int) -> str:
        return self.cards[card].name if card < CARDS else self.pieces[card - CARDS].name

    def numbered(self, deal: Sequence[str]) -> list[int]:
        """The cards of a deal, or of its beginning. Those that went with the start piece are NO_CARD."""
        numbers = [self.start_card(name) for name in deal[:1] if self.deck.start]
        taken = set(self._discards[deal[0]] if numbers else ())
        for name in deal[len(numbers) :]:
            numbers.append(next((number for number in self._alike[name] if number not in taken), NO_CARD))
            taken.add(numbers[-1])
        return numbers

    def unseen(self, deal: Sequence[str]) -> tuple[int, int]:
        """The set of cards that may follow this beginning of a deal, and how many of them will."""
        turned = [card for card in self.numbered(deal) if 0 <= card < CARDS]
        gone = self._discards[deal[0]] if deal and self.deck.start else []
        pile = set(range(len(self.cards))).difference(turned, gone)
        return mask(pile), min(self.deck.turn_count - len(turned), len(pile))

    def brought(self, held: Mapping[str, int], cards: int, turns: int) -> dict[str, int]:
        """How many of each piece held those cards can bring, if no other piece takes them."""
        showing = Counter(
            piece for n, card in enumerate(self.cards) if cards >> n & 1 for piece in card.pieces
        )
        return {piece: min(count, showing[piece], turns) for piece, count in held.items()}

    @cached_property
    def piles(self) -> Array:
        """A row for each start card: itself, and then the cards to shuffle. Without any, a row of those."""
        piles = np.full((len(self.deck.start) or 1, len(self.cards) + 2), NO_CARD, np.int64)
        for row, start in zip(piles, sorted(self.deck.start) or [""], strict=True):
            pile = list(range(len(self.cards)))
            for card in self._discards[start] if start else ():
                pile[pile.index(card)] = pile[0]  # stored pars depend on the order that this leaves
                del pile[0]
            cards = [self.start_card(start), *pile] if start else pile
            row[: len(cards)] = cards
        return piles

    def write(self, setup: Record) -> None:
        setup["is_simple"], setup["piece_count"] = self.is_simple, len(self.pieces)
        for field, values in self._fields.items():
            setup[field][: len(values)] = values

    @cached_property
    def _fields(self) -> dict[str, Array]:
        pieces, cards = self.pieces, self.cards
        by_size = sorted(range(len(pieces)), key=lambda number: -pieces[number].size)
        sizes = [pieces[number].size for number in by_size]
        shows = [self.copies(dict.fromkeys(card.pieces, 1)) for card in cards]
        fields = {
            "copies": [self.copies({piece.name: piece.copies}) for piece in pieces],
            "copy_piece": [number for number, piece in enumerate(pieces) for _ in range(piece.copies)],
            "by_size": by_size,
            "size_step": [larger - smaller for larger, smaller in pairwise([*sizes, 0])],
            "showing": [mask(n for n, card in enumerate(cards) if p.name in card.pieces) for p in pieces],
            "discards": [mask(self._discards.get(piece.name, ())) for piece in pieces],
            "shows": [
                *shows,
                *[0] * (CARDS - len(cards)),
                *(1 << first for first in self._first_copies[:-1]),
            ],
            "alike": [mask(self._alike[card.name]) for card in cards],
        }
        return {field: np.array(values, np.int64) for field, values in fields.items()}


@lru_cache(maxsize=8)
def _encoding(
    pieces: tuple[Piece, ...], deck: Deck, after_start: tuple[tuple[str, Deck], ...]
) -> DeckEncoding:
    return DeckEncoding(pieces, deck, dict(after_start))
