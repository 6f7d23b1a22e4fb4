"""Playing many seeded games on all cores, and summing them up."""

import math
import os
from collections import Counter, deque
from collections.abc import Callable, Generator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from threading import Event

import numpy as np

from fitspress.analysis.encoding import Encoding, check_opening
from fitspress.analysis.grouping import set_symbols, tallied_groups
from fitspress.analysis.kernels import records
from fitspress.analysis.kernels.records import Array, Record
from fitspress.analysis.results import Cancelled, PlayedGame, Progress, Simulation
from fitspress.analysis.skills import board_as_seen, make_player
from fitspress.engine import Board, Game, Move
from fitspress.problems import refusal

_BATCH = {"casual": 500, "good": 125, "expert": 2}  # games: long enough to hide the cost of a thread
_POLL_SECONDS = 0.02


@dataclass(frozen=True)
class Batch:
    """Some games, a row each."""

    deals: Array
    moves: Array
    covered: Array  # a mask for each column
    scores: Array


class Seat:
    """A player at a board, ready to play any deal on from the same opening."""

    def __init__(
        self,
        game: Game,
        board: Board,
        skill: str,
        played: Sequence[Move] = (),
    ) -> None:
        self.encoding = Encoding(game, board)
        self._seen = board_as_seen(self.encoding, skill)
        self._player = make_player(self._seen, skill)
        self._played = tuple(played)
        self._openings = np.concatenate([self.encoding.position(played), self._seen.position(played)])
        from fitspress.analysis.kernels import playing

        self._kernels = playing

    def new_player(self) -> Record:
        return self._player.copy()

    def shuffle(self, seed: int, first_game: int, games: int) -> Array:
        starts = np.array(
            sorted(self.encoding.numbers[name] for name in self.encoding.game.start_deck), np.int64
        )
        deals = np.empty((games, len(self.encoding.names)), np.int64)
        self._kernels.shuffle_deals((seed + 2**63) % 2**64 - 2**63, first_game, starts, deals)
        return deals

    def play(self, player: Record, deals: Array) -> Batch:
        covered = np.zeros((len(deals), self.encoding.game.width), np.int64)
        batch = Batch(deals, np.full_like(deals, records.PASS), covered, np.zeros(len(deals), np.int64))
        stack = np.zeros(records.PIECES + 2, records.POSITION)
        self._kernels.play_deals(
            *(self.encoding.setup, self._seen.setup, player, self._openings, stack, len(self._played)),
            *(batch.deals, batch.moves, batch.covered, batch.scores),
        )
        return batch

    def game(self, batch: Batch, index: int) -> PlayedGame:
        deal = tuple(self.encoding.names[piece] for piece in batch.deals[index].tolist())
        moves = self.encoding.moves(deal[len(self._played) :], batch.moves[index].tolist())
        return PlayedGame(deal, self._played + moves, int(batch.scores[index]))


def play_deal(
    game: Game, board: Board, deal: Sequence[str], *, skill: str = "good", played: Sequence[Move] = ()
) -> PlayedGame:
    """One deal, as `skill` plays it once the moves of its first cards have been `played`."""
    check_opening(game, board, deal, played)
    seat = Seat(game, board, skill, played)
    deals = np.array([[seat.encoding.numbers[card] for card in deal]], np.int64)
    result = seat.game(seat.play(seat.new_player(), deals), 0)
    seat.encoding.confirm(result.moves, result.score)
    return result


def simulate(
    game: Game,
    board: Board,
    *,
    games: int = 4000,
    skill: str = "good",
    seed: int = 0,
    on_game: Callable[[PlayedGame], None] | None = None,
    progress: Progress | None = None,
    cancel: Event | None = None,
    workers: int | None = None,
) -> Simulation:
    """Play `games` rounds, in which the start cards take turns. Raises `Cancelled`.

    A game depends on the seed and on its own number alone, so `workers` (all cores) never changes a result.
    """
    if games < 1:
        raise refusal("bad-option", f"{games} games cannot be played.", "Ask for one game or more.")
    seat = Seat(game, board, skill)
    tally = _Tally(seat)
    with closing(
        _batches(seat, games, _BATCH[skill], seed, workers or _cores(), cancel or Event())
    ) as batches:
        for batch in batches:
            tally.add(batch)
            if on_game:
                for index in range(len(batch.scores)):
                    on_game(seat.game(batch, index))
            if progress:
                progress(tally.games, games)
    return tally.summary(skill, seed)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _batches(
    seat: Seat, games: int, size: int, seed: int, workers: int, cancel: Event
) -> Generator[Batch, None, None]:
    """In order. Only a few are under way at a time, so memory does not grow with the number of games."""
    firsts = iter(range(0, games, size))
    under_way: deque[tuple[Record, Future[Batch]]] = deque()
    with ThreadPoolExecutor(workers) as pool:
        try:
            while True:
                for first in islice(firsts, 2 * workers - len(under_way)):
                    player, deals = seat.new_player(), seat.shuffle(seed, first, min(size, games - first))
                    under_way.append((player, pool.submit(seat.play, player, deals)))
                if cancel.is_set():
                    raise Cancelled
                if not under_way:
                    return
                if wait([under_way[0][1]], _POLL_SECONDS).done:
                    yield under_way.popleft()[1].result()
        finally:
            for player, _ in under_way:
                player["stop"] = 1


class _Tally:
    """Whole-number counts, so that no sum depends on how the games were split up."""

    def __init__(self, seat: Seat) -> None:
        self.games = 0
        self._seat = seat
        self._board = seat.encoding.board
        self._scores: dict[str, Counter[int]] = {start: Counter() for start in seat.encoding.game.start_deck}
        self._visible = np.zeros((self._board.grid.width, self._board.grid.height), np.int64)
        self._whole_sets = dict.fromkeys(set_symbols(self._board), 0)
        self._groups = tallied_groups(self._board)
        self._counts = {key: np.zeros(len(group.table), np.int64) for key, group in self._groups.items()}
        self._best: PlayedGame | None = None

    def add(self, batch: Batch) -> None:
        self.games += len(batch.scores)
        for start, scores in self._scores.items():
            scores.update(batch.scores[batch.deals[:, 0] == self._seat.encoding.numbers[start]].tolist())
        visible = ~batch.covered[:, :, None] >> np.arange(self._board.grid.height) & 1
        for column, row in self._board.grid.walls:
            visible[:, column, row] = 0
        self._visible += visible.sum(axis=0)
        for key, group in self._groups.items():
            showing = sum(visible[:, column, row] for column, row in group.cells)
            self._counts[key] += np.count_nonzero(np.equal.outer(showing, range(len(group.table))), axis=0)
        for symbol, cells in set_symbols(self._board).items():
            showing = sum(visible[:, column, row] for column, row in cells)
            self._whole_sets[symbol] += int(np.count_nonzero(showing >= self._board.scoring.set_size))
        if self._best is None or batch.scores.max() > self._best.score:
            self._best = self._seat.game(batch, int(batch.scores.argmax()))

    def summary(self, skill: str, seed: int) -> Simulation:
        assert self._best is not None
        self._seat.encoding.confirm(self._best.moves, self._best.score)
        histogram = dict(sorted(sum(self._scores.values(), Counter[int]()).items()))
        mean, stdev, stderr = _moments(histogram)
        by_start = {start: _moments(scores) for start, scores in self._scores.items() if scores}
        return Simulation(
            skill=skill,
            seed=seed,
            games=self.games,
            mean=mean,
            stderr=stderr,
            stdev=stdev,
            best=max(histogram),
            worst=min(histogram),
            histogram=histogram,
            mean_by_start={start: moments[0] for start, moments in by_start.items()},
            stderr_by_start={start: moments[2] for start, moments in by_start.items()},
            visible={cell: int(self._visible[cell]) / self.games for cell, _ in self._board.grid.items()},
            whole_sets={symbol: count / self.games for symbol, count in self._whole_sets.items()},
            best_game=self._best,
            group_counts={key: tuple((games / self.games).tolist()) for key, games in self._counts.items()},
        )


def _moments(histogram: Mapping[int, int]) -> tuple[float, float, float]:
    """The mean, the sample's standard deviation, and the mean's standard error."""
    games = sum(histogram.values())
    total = sum(score * count for score, count in histogram.items())
    squares = sum(score * score * count for score, count in histogram.items())
    variance = (games * squares - total * total) / (games * (games - 1)) if games > 1 else 0.0
    return total / games, math.sqrt(variance), math.sqrt(variance / games)
