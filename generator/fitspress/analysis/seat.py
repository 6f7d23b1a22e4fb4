"""A simulated player at a board, and the batches of games that it plays."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from fitspress.analysis.encoding import Encoding
from fitspress.analysis.kernels import records
from fitspress.analysis.kernels.records import Array, Record
from fitspress.analysis.results import PlayedGame
from fitspress.analysis.skills import board_as_seen, make_player
from fitspress.engine import Board, Game, Move


@dataclass(frozen=True)
class Batch:
    """Some games, a row each."""

    deals: Array  # filled up with NO_CARD
    moves: Array
    covered: Array  # a mask for each column
    scores: Array


class Seat:
    """A player at a board, ready to play on from the moves `played` for the first cards of `deal`."""

    def __init__(
        self, game: Game, board: Board, skill: str, played: Sequence[Move] = (), deal: Sequence[str] = ()
    ) -> None:
        self.encoding = Encoding(game, board)
        self._seen = board_as_seen(self.encoding, skill)
        self._player = make_player(self._seen, skill)
        real = self.encoding.position(played, deal)
        seen = real if self._seen is self.encoding else self._seen.position(played, deal)
        self._openings = np.concatenate([real, seen])
        from fitspress.analysis.kernels import playing

        self._kernels = playing

    def new_player(self) -> Record:
        return self._player.copy()

    def shuffle(self, seed: int, first_game: int, games: int) -> Array:
        piles = self.encoding.deck.piles
        deals = np.empty((games, piles.shape[1]), np.int64)
        self._kernels.shuffle_deals((seed + 2**63) % 2**64 - 2**63, first_game, piles, deals)
        return deals

    def play(self, player: Record, deals: Array) -> Batch:
        covered = np.zeros((len(deals), self.encoding.game.width), np.int64)
        batch = Batch(deals, np.full_like(deals, records.PASS), covered, np.zeros(len(deals), np.int64))
        stack = np.zeros(records.LEVELS + 3, records.POSITION)
        self._kernels.play_deals(
            *(self.encoding.setup, self._seen.setup, player, self._openings, stack),
            *(batch.deals, batch.moves, batch.covered, batch.scores),
        )
        return batch

    def game(self, batch: Batch, index: int) -> PlayedGame:
        """One of the games that were played from the empty board."""
        cards = batch.deals[index].tolist()
        deal = tuple(self.encoding.deck.name(card) for card in cards if card != records.NO_CARD)
        moves = self.encoding.moves(deal, (), batch.moves[index].tolist())
        return PlayedGame(deal, moves, int(batch.scores[index]))
