"""Summing up simulated games."""

import math
from collections import Counter
from collections.abc import Mapping

import numpy as np

from fitspress.analysis.encoding import Encoding
from fitspress.analysis.grouping import set_symbols, tallied_groups
from fitspress.analysis.kernels.records import CARDS, PASS, SAT_OUT, SHAPE_SHIFT
from fitspress.analysis.results import CardFigures, PlayedGame, Simulation
from fitspress.analysis.seat import Batch, Seat


class Tally:
    """Sums games up in whole numbers, so that no sum depends on how the games were split up."""

    def __init__(self, seat: Seat) -> None:
        self.games = 0
        self._seat = seat
        self._board = seat.encoding.board
        self._scores = Counter[int]()
        self._by_start = {start: Counter[int]() for start in seat.encoding.game.deck.start}
        self._cards = _CardTally(seat.encoding)
        self._visible = np.zeros((self._board.grid.width, self._board.grid.height), np.int64)
        self._whole_sets = dict.fromkeys(set_symbols(self._board), 0)
        self._groups = tallied_groups(self._board)
        self._counts = {key: np.zeros(len(group.table), np.int64) for key, group in self._groups.items()}
        self._best: PlayedGame | None = None

    def add(self, batch: Batch) -> None:
        self.games += len(batch.scores)
        self._scores.update(batch.scores.tolist())
        self._cards.add(batch)
        for start, scores in self._by_start.items():
            scores.update(
                batch.scores[batch.deals[:, 0] == self._seat.encoding.deck.start_card(start)].tolist()
            )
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
        histogram = dict(sorted(self._scores.items()))
        mean, stdev, stderr = _moments(histogram)
        by_start = {start: _moments(scores) for start, scores in self._by_start.items() if scores}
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
            cards=self._cards.summary(stdev),
        )


class _CardTally:
    """Counts what became of the build cards, in tables with a row for each."""

    def __init__(self, encoding: Encoding) -> None:
        self._deck, self._shape_piece = encoding.deck, encoding.setup["shape_piece"]
        self._answers = np.zeros((CARDS, len(self._deck.pieces) + 1), np.int64)  # each piece, and the pass
        self._times = np.zeros((CARDS, 2), np.int64)  # that it came early, and late
        self._points = np.zeros((CARDS, 2), np.int64)  # the scores of those games

    def add(self, batch: Batch) -> None:
        is_build = (batch.deals >= 0) & (batch.deals < CARDS)
        games, places = np.nonzero(is_build)
        cards, moves = batch.deals[is_build], batch.moves[is_build]
        turns_before = places - bool(self._deck.deck.start)
        is_late = 2 * turns_before >= is_build.sum(axis=1)[games]
        np.add.at(self._times.reshape(-1), 2 * cards + is_late, 1)
        np.add.at(self._points.reshape(-1), 2 * cards + is_late, batch.scores[games])
        cards, moves = cards[moves != SAT_OUT], moves[moves != SAT_OUT]
        answers = np.full_like(moves, len(self._deck.pieces))
        answers[moves != PASS] = self._shape_piece[moves[moves != PASS] >> SHAPE_SHIFT]
        np.add.at(self._answers.reshape(-1), cards * self._answers.shape[1] + answers, 1)

    def summary(self, stdev: float) -> dict[str, CardFigures]:
        """The hardest card first: the one that is passed most often."""
        found = {card.name: self._figures(card.name, stdev) for card in dict.fromkeys(self._deck.cards)}
        return dict(sorted(found.items(), key=lambda pair: (pair[1].passed is None, -(pair[1].passed or 0))))

    def _figures(self, name: str, stdev: float) -> CardFigures:
        rows = [number for number, card in enumerate(self._deck.cards) if card.name == name]
        *drops, passes = self._answers[rows].sum(axis=0).tolist()
        times, points = self._times[rows].sum(axis=0).tolist(), self._points[rows].sum(axis=0).tolist()
        shown = self._deck.deck.named[name].pieces
        return CardFigures(
            passed=_ratio(passes, passes + sum(drops)),
            picks={
                piece: _ratio(drops[self._deck.piece_numbers[piece]], sum(drops)) or 0.0 for piece in shown
            },
            mean_if_early=_ratio(points[0], times[0]),
            mean_if_late=_ratio(points[1], times[1]),
            gain_stderr=stdev * math.sqrt(sum(1 / count for count in times if count)),
        )


def _ratio(total: int, count: int) -> float | None:
    return total / count if count else None


def _moments(histogram: Mapping[int, int]) -> tuple[float, float, float]:
    """The mean, the sample's standard deviation, and the mean's standard error."""
    games = sum(histogram.values())
    total = sum(score * count for score, count in histogram.items())
    squares = sum(score * score * count for score, count in histogram.items())
    variance = (games * squares - total * total) / (games * (games - 1)) if games > 1 else 0.0
    return total / games, math.sqrt(variance), math.sqrt(variance / games)
