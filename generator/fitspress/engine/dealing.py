"""Shuffling the decks, and what each player gets from them.

A deal is a list of names: the start piece, if there are start cards, and then the cards as they come up.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from fitspress.engine.cards import Deck, HouseCard
from fitspress.engine.game import Board, Game
from fitspress.engine.rounds import Move, Round
from fitspress.problems import ProblemError, refusal


class TableDeal(NamedTuple):
    """One round's cards for everyone at the table."""

    start_cards: tuple[str, ...]  # a player each; none if the game has no start cards
    build_cards: tuple[str, ...]  # those that are turned up, in playing order
    discarded: tuple[str, ...] = ()  # taken out because they match a start card
    unseen: tuple[str, ...] = ()  # left in the pile after the last turn
    sat_out: frozenset[str] = frozenset()  # start pieces whose plain cards their holder need not be shown

    def cards_for(self, player: int) -> tuple[str, ...]:
        """The deal of one player, counted from 0."""
        start = self.start_cards[player : player + 1]
        skipped = self.sat_out.intersection(start)
        return (*start, *(card for card in self.build_cards if card not in skipped))


def deal_table(game: Game, board: Board, players: int, random: Random) -> TableDeal:
    start = game.deck.start
    return _shuffled(game, board, random.sample(start, players) if start else [], random)


def deal(game: Game, board: Board, random: Random, start: str | None = None) -> tuple[str, ...]:
    """A lone player's deal. The start piece is drawn, unless it is given."""
    if start is None and game.deck.start:
        start = random.choice(game.deck.start)
    return _shuffled(game, board, [] if start is None else [start], random).cards_for(0)


def draw_house_card(game: Game, random: Random) -> HouseCard | None:
    """The card that holds for one round. It goes back, so it may come again."""
    pile = [card for card in game.house_cards for _copy in range(card.count)]
    return random.choice(pile) if pile else None


def _shuffled(game: Game, board: Board, starts: Sequence[str], random: Random) -> TableDeal:
    whole, deck = game.deck_for(board), game.deck_for(board, starts)
    # The whole deck is shuffled, so that a seed gives the same order whatever is discarded. Each card is
    # told from those like it, since discarding the first to come up would make the others come late.
    order = random.sample(range(len(whole.cards)), len(whole.cards))
    gone = {
        place
        for card, count in (whole.counts - deck.counts).items()
        for place in [place for place, other in enumerate(whole.cards) if other == card][:count]
    }
    pile = [whole.cards[place].name for place in order if place not in gone]
    discarded = Counter(whole.cards[place].name for place in gone)
    return TableDeal(
        start_cards=tuple(starts),
        build_cards=tuple(pile[: deck.turn_count]),
        discarded=tuple(name for name in dict.fromkeys(starts) for _ in range(discarded[name])),
        unseen=tuple(pile[deck.turn_count :]),
        # Where turns are counted, a card that a player cannot use is still one of them.
        sat_out=frozenset(name for name in starts if deck.turns is None and game.piece(name).copies == 1),
    )


def check_deal(game: Game, board: Board, cards: Sequence[str]) -> None:
    """Refuse an order of cards that the decks cannot give."""
    starts = list(cards[:1]) if game.deck.start else []
    deck, turned = game.deck_for(board, starts), Counter(cards[len(starts) :])
    there = Counter(card.name for card in deck.cards)
    # A card that shows only the start piece is of no use without another copy, and may be left out.
    useless = [piece.name for piece in game.pieces if piece.name in starts and piece.copies == 1]
    missing = there - turned
    spare = sum(missing.pop(name, 0) for name in useless)
    known = {*game.deck.named, *game.deck.start}
    unknown = "names no piece of this game" if game.has_plain_deck() else "names no card of this game"
    faults = {
        unknown: [name for name in dict.fromkeys(cards) if name not in known],
        "has cards that this round's deck lacks": [n for n in turned if n in known and not there[n]],
        "repeats too often": [name for name, count in turned.items() if 0 < there[name] < count],
        "leaves out": list(missing.elements()) if deck.turns is None else [],
    }
    if found := [f"{fault}: {', '.join(names)}" for fault, names in faults.items() if names]:
        raise _bad_deal(f"The deal {'; it '.join(found)}.", game, board, deck)
    if not deck.turn_count - spare <= turned.total() <= deck.turn_count:
        message = f"The round has {deck.turn_count} turns, and the deal has cards for {turned.total()}."
        raise _bad_deal(message, game, board, deck)
    if game.deck.start and not (starts and starts[0] in game.deck.start):
        message = f"The deal starts with {starts[0] if starts else 'nothing'}, which has no start card."
        raise refusal("bad-deal", message, f"Start with one of {_listed(game.deck.start)}.")


def _bad_deal(message: str, game: Game, board: Board, deck: Deck) -> ProblemError:
    if game.has_plain_deck(board):
        hint = f"List every piece once, the start piece first. The pieces are {_listed(game.deck.named)}."
        return refusal("bad-deal", message, hint)
    first = "the start piece, and then " if deck.start else ""
    which = "all" if deck.turns is None else str(deck.turns)
    cards = ", ".join(card.name for card in deck.cards)
    return refusal("bad-deal", message, f"List {first}{which} of these cards as they are turned up: {cards}.")


def _listed(names: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(names))


def follow_deal(game: Game, board: Board, cards: Sequence[str], moves: Sequence[Move]) -> Round:
    """The position after `moves`, which must answer the first cards of a deal, one each.

    Raises `IllegalMove`, or refuses moves that do not follow the deal.
    """
    if len(moves) > len(cards) or not all(
        move.answers(game.card(name)) for move, name in zip(moves, cards, strict=False)
    ):
        hint = "Give one move for each of its first cards, passes included."
        raise refusal("bad-deal", "The moves already played do not follow the deal.", hint)
    position = Round(game, board)
    for move in moves:
        position = position.play(move)
    return position
