"""One question for the solver, and the first step that both of its searches take."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from fitspress.analysis.deck_encoding import mask
from fitspress.analysis.encoding import Encoding
from fitspress.analysis.kernels import records
from fitspress.analysis.kernels.records import Array, Record
from fitspress.analysis.skills import make_player
from fitspress.engine import Move


@dataclass(frozen=True)
class Line:
    """Coded moves that follow those already played, and their score once the other cards are passed."""

    score: int
    codes: tuple[int, ...]


class Task:
    """The best line on from the moves `played`: with one deal, or with the cards in any order."""

    def __init__(self, encoding: Encoding, deal: Sequence[str] | None, played: Sequence[Move]) -> None:
        self.encoding = encoding
        self.played = tuple(played)
        self.deal = None if deal is None else tuple(deal)
        self.must_start = bool(encoding.game.deck.start) and not played
        self.opening = encoding.position(played, deal)
        self._scratch = np.zeros(1, records.POSITION)
        self.most_branches = int(encoding.setup["shape_count"]) * encoding.game.width + 1
        self.cards: list[int] | None = None  # of the deal, from the opening on
        position = self.opening[0]
        if deal is not None:
            self.cards = [c for c in encoding.deck.numbered(deal)[len(played) :] if c != records.NO_CARD]
            position["cards"] = mask(self.cards[self.must_start :])
            position["turns"] = len(self.cards) - self.must_start
            widest = max((len(card.pieces) for card in encoding.deck.cards), default=1)
            self.most_branches = widest * 8 * records.COLUMNS + 1
            self.turns = len(self.cards)
        else:
            self.turns = min(int(position["turns"]) + self.must_start, int(position["left"]).bit_count())

    @cached_property
    def _player(self) -> Record:
        return make_player(self.encoding, "good")

    def branches(self, parents: Array, turn: int, to_beat: int) -> tuple[Array, Array]:
        """Every move at this turn that might score more than `to_beat`, and a player's guess at each."""
        from fitspress.analysis.kernels.branching import list_branches

        deck, is_start = self.encoding.deck, turn == 0 and self.must_start
        may_pass = self.cards is not None and not is_start  # in any order, passes may as well come last
        if self.cards is not None:
            cards = [self.cards[turn]]
        else:
            cards = sorted(map(deck.start_card, deck.deck.start)) if is_start else [*range(len(deck.cards))]
        branches = np.empty((len(parents) * self.most_branches, 4), np.int64)
        outlooks = np.empty(len(branches))
        setup, choices = self.encoding.setup, np.array(cards, np.int64)
        count = list_branches(
            setup, self._player, parents, self._scratch, choices, int(may_pass), to_beat, branches, outlooks
        )
        return branches[:count], outlooks[:count]

    def follow(self, parents: Array, branches: Array) -> tuple[Array, Array]:
        """The positions that these branches lead to, and their scores if the round ended there."""
        from fitspress.analysis.kernels.branching import follow_branches

        children, scores = np.zeros(len(branches), records.POSITION), np.empty(len(branches), np.int64)
        follow_branches(self.encoding.setup, parents, self._scratch, branches, children, scores)
        return children, scores

    def moves(self, line: Line) -> tuple[Move, ...]:
        """The whole round, in an order that can be played, once the engine has confirmed its score."""
        if self.deal is not None:
            moves = self.encoding.moves(self.deal, self.played, line.codes)
        else:
            drops = [self.encoding.drop(code) for code in line.codes if code != records.PASS]
            moves = _in_dropping_order(self.played, drops, self.encoding)
        self.encoding.confirm(moves, line.score)
        return moves


def _in_dropping_order(played: tuple[Move, ...], drops: list[Move], encoding: Encoding) -> tuple[Move, ...]:
    """Order the drops so that each comes after all that lie under it, with a start piece first."""
    in_column: dict[int, list[tuple[int, int]]] = {}
    for number, move in enumerate(drops):
        for column, row in move.cells or ():
            in_column.setdefault(column, []).append((row, number))
    under: dict[int, set[int]] = {number: set() for number in range(len(drops))}
    for cells in in_column.values():
        for (_, lower), (_, upper) in pairwise(sorted(cells)):
            under[upper] |= {lower} - {upper}
    ordered = list(played)
    while under:
        ready = next(
            number
            for number, lower in under.items()
            if lower.isdisjoint(under) and (ordered or _may_open(encoding, drops, number))
        )
        del under[ready]
        ordered.append(drops[ready])
    return tuple(ordered)


def _may_open(encoding: Encoding, drops: list[Move], number: int) -> bool:
    """Whether that drop can be the round's first, and leave cards for all the others."""
    game, piece = encoding.game, drops[number].piece
    if not game.deck.start:
        return True
    others = [move.piece for index, move in enumerate(drops) if index != number]
    return piece in game.deck.start and game.deck_for(encoding.board, [piece]).deal_out(others) is not None
