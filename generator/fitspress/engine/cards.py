"""Cards and decks. A card shows some pieces: a player drops one of them that they still hold, or passes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

WILD = "*"
OR = "/"  # parts the pieces of a choice


class Card(NamedTuple):
    name: str  # as specs, deals and moves write it: "L5", "T4/S4" or "*"
    pieces: tuple[str, ...]  # the names of those that it shows; a wild card shows every piece
    wild: bool = False

    @classmethod
    def plain(cls, piece: str) -> "Card":
        return cls(piece, (piece,))

    @classmethod
    def read(cls, text: str, pieces: Sequence[str]) -> "Card":
        """The card that `text` stands for in a game with these pieces. It may show names that are none."""
        if text in pieces:
            return cls.plain(text)
        if text == WILD:
            return cls(WILD, tuple(pieces), wild=True)
        shown = tuple(name.strip() for name in text.split(OR))
        return cls(OR.join(shown), shown)

    @property
    def is_plain(self) -> bool:
        return not self.wild and len(self.pieces) == 1

    @property
    def is_choice(self) -> bool:
        return not self.wild and len(self.pieces) > 1

    def is_like(self, other: "Card") -> bool:
        """Whether the two are one card, with its pieces written in any order."""
        return self.wild == other.wild and (self.wild or sorted(self.pieces) == sorted(other.pieces))


@dataclass(frozen=True)
class HouseCard:
    """A card with a sentence that players apply themselves. No score, par or proof counts it."""

    name: str
    text: str
    count: int = 1


@dataclass(frozen=True)
class Deck:
    """The start cards and the build cards of a game, or of one round. Cards that are alike are repeated."""

    start: tuple[str, ...]  # a start card shows one piece, so this is a list of pieces; it may be empty
    cards: tuple[Card, ...]  # the build cards, in their spec's order, on which seeded deals depend
    turns: int | None = None  # how many build cards are turned up; None for all of them

    def __post_init__(self) -> None:
        if self.turns is not None and self.turns >= len(self.cards):
            object.__setattr__(self, "turns", None)

    @classmethod
    def of(
        cls, pieces: Sequence[str], start: Iterable[str], build: Iterable[str], turns: int | None = None
    ) -> "Deck":
        """The deck with these names of cards. Cards that are alike take the spelling of the first."""
        cards: list[Card] = []
        for text in build:
            card = Card.read(text, pieces)
            cards.append(next(filter(card.is_like, cards), card))
        return cls(tuple(start), tuple(cards), turns)

    @property
    def turn_count(self) -> int:
        return len(self.cards) if self.turns is None else self.turns

    @cached_property
    def counts(self) -> Counter[Card]:
        """How many there are of each build card."""
        return Counter(self.cards)

    @cached_property
    def named(self) -> dict[str, Card]:
        """Each different build card, by its name."""
        return {card.name: card for card in self.cards}

    @property
    def has_choices(self) -> bool:
        return any(card.is_choice for card in self.counts)

    @property
    def has_wild(self) -> bool:
        return any(card.wild for card in self.counts)

    def without(self, names: Iterable[str]) -> "Deck":
        """The deck with one build card taken out for each name, as far as it has them."""
        cards = list(self.cards)
        for name in names:
            if (card := self.named.get(name)) and card in cards:
                cards.remove(card)
        return replace(self, cards=tuple(cards))

    def deal_out(self, pieces: Sequence[str]) -> tuple[Card, ...] | None:
        """A build card of its own for each of these pieces, or None if the deck cannot give that.

        The number of turns is not looked at. Cards that show fewer pieces are used first.
        """
        given: dict[int, int] = {}  # a card's place in the deck, and the place in `pieces` that it serves

        def serve(wanted: int, tried: set[int]) -> bool:
            places = self._showing.get(pieces[wanted], ())
            free = next((place for place in places if place not in given), None)
            if free is not None:
                given[free] = wanted
                return True
            for place in places:  # a piece that was served earlier may make do with another card
                if place not in tried:
                    tried.add(place)
                    if serve(given[place], tried):
                        given[place] = wanted
                        return True
            return False

        if not all(serve(wanted, set()) for wanted in range(len(pieces))):
            return None
        return tuple(self.cards[place] for place in sorted(given, key=given.__getitem__))

    @cached_property
    def _showing(self) -> dict[str, list[int]]:
        """For each piece, the places in the deck of the cards that show it, the narrowest cards first."""
        places: dict[str, list[int]] = {}
        for place, card in sorted(enumerate(self.cards), key=lambda pair: len(pair[1].pieces)):
            for piece in card.pieces:
                places.setdefault(piece, []).append(place)
        return places
