"""Shuffling the two decks, and what each player gets from them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from fitspress.engine.game import Game
from fitspress.problems import refusal


@dataclass(frozen=True)
class TableDeal:
    """One round's cards for everyone at the table."""

    start_cards: tuple[str, ...]  # a player each
    build_cards: tuple[str, ...]  # in playing order, without any that were discarded

    def cards_for(self, player: int) -> tuple[str, ...]:
        """The pieces that a player (from 0) may drop, in order: they sit out their start piece's card."""
        start = self.start_cards[player]
        return (start, *(card for card in self.build_cards if card != start))


def deal_table(game: Game, players: int, random: Random) -> TableDeal:
    start_cards = random.sample(game.start_deck, players)
    build_cards = random.sample(game.build_deck, len(game.build_deck))
    if game.play.matching_card == "discard":
        build_cards = [card for card in build_cards if card not in start_cards]
    return TableDeal(tuple(start_cards), tuple(build_cards))


def deal(game: Game, random: Random, start: str | None = None) -> tuple[str, ...]:
    """Every piece once for a lone player, the start piece (drawn, unless given) first."""
    start = random.choice(game.start_deck) if start is None else start
    return TableDeal((start,), tuple(random.sample(game.build_deck, len(game.build_deck)))).cards_for(0)


def check_deal(game: Game, cards: Sequence[str]) -> None:
    """Refuse an order of cards that the decks cannot give."""
    counts = Counter(cards)
    faults = {
        "names no piece of this game": [card for card in counts if card not in game.build_deck],
        "repeats": [card for card, count in counts.items() if count > 1],
        "leaves out": [card for card in game.build_deck if card not in counts],
    }
    found = [f"{fault}: {', '.join(names)}" for fault, names in faults.items() if names]
    if found:
        raise refusal(
            "bad-deal",
            f"The deal {'; it '.join(found)}.",
            f"List every piece once, the start piece first. The pieces are {', '.join(game.build_deck)}.",
        )
    if cards[0] not in game.start_deck:
        raise refusal(
            "bad-deal",
            f"The deal starts with {cards[0]}, which has no start card.",
            f"Start with one of {', '.join(game.start_deck)}.",
        )
