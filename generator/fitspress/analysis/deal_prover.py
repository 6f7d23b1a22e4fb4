"""Proving the best line for one known deal."""

from dataclasses import dataclass

import numpy as np

from fitspress.analysis.kernels import records
from fitspress.analysis.kernels.one_deal import key_words, search_deal
from fitspress.analysis.kernels.records import CEILING, HUGE, MOVE, Array
from fitspress.analysis.pricing import opening_prices
from fitspress.analysis.prover import Prover
from fitspress.analysis.task import Line, Task
from fitspress.engine import Round

_FIRST_ALLOWANCE = 1000  # nodes


@dataclass
class _Root:
    """A position to search from: one for each drop of the start piece, or else the opening alone."""

    position: Array
    codes: tuple[int, ...]
    ceiling: int


class DealProver(Prover):
    """Roots take turns, each with an allowance that doubles.

    No unlucky first choice can then hold the search up, and the memo keeps what was finished.
    """

    def __init__(self, task: Task) -> None:
        assert task.cards is not None
        self._roots, best = _roots(task)
        self._highest = max(root.ceiling for root in self._roots)
        super().__init__(task, best, key_words(task.encoding.setup))
        cards = task.cards[task.must_start :]
        self._search["order"][: len(cards)] = cards
        self._options = np.empty((len(cards), task.most_branches), np.int64)
        self._stack = np.zeros(len(cards) + 1, records.POSITION)
        # Prices halve the positions but double the time for each. They pay only where `bound` is blunt.
        self._search["priced"] = bool(task.encoding.tallied)
        self._prices, self._work = np.empty(len(cards) + 1, records.PRICES), np.empty(0, np.int64)
        if task.encoding.tallied:
            self._prices[:1], self._work = opening_prices(task, to_cells=False)
        self._allowance = _FIRST_ALLOWANCE
        self._queue = self._open_roots()

    @property
    def ceiling(self) -> int:
        return max(self.best.score, self._highest)

    def _step(self, most_nodes: int) -> None:
        if not self._queue:
            if self.ceiling < self._target:
                self._lower_target()
            else:
                self._allowance *= 2
            self._queue = self._open_roots()
        root = self._queue.pop()
        if root.ceiling >= self._target:
            self._attempt(root, min(self._allowance, most_nodes))

    def _open_roots(self) -> list[_Root]:
        return [root for root in self._roots if root.ceiling >= self._target]

    def _attempt(self, root: _Root, nodes: int) -> None:
        search = self._search
        self._allow(nodes)
        search["target"], search["best"] = self._target, self.best.score
        self._stack[0] = root.position
        tables = self._stack, self._prices, self._work, self._options, self._memo
        found = search_deal(self._setup, search, *tables, 0, root.ceiling)
        if found < root.ceiling:
            root.ceiling = found
            self._highest = max([root.ceiling for root in self._roots])
        if search["best"] > self.best.score:
            codes = search["best_line"][: search["best_length"]].tolist()
            self.best = Line(int(search["best"]), (*root.codes, *codes))


def _roots(task: Task) -> tuple[list[_Root], Line]:
    """The roots, the most promising last, and the best line that goes no further."""
    if not task.must_start:
        score = Round(task.encoding.game, task.encoding.board, task.played).score().total
        branches = task.branches(task.opening, 0, score)[0] if task.turns else np.empty((0, 4), np.int64)
        return [_Root(task.opening[0], (), int(branches[:, CEILING].max(initial=score)))], Line(score, ())
    branches, outlooks = task.branches(task.opening, 0, -HUGE)
    branches = branches[np.argsort(outlooks, kind="stable")]
    positions, scores = task.follow(task.opening, branches)
    roots = [
        _Root(position, (move,), ceiling)
        for position, move, ceiling in zip(
            positions, branches[:, MOVE].tolist(), branches[:, CEILING].tolist(), strict=True
        )
    ]
    return roots, Line(int(scores.max()), roots[scores.argmax()].codes)
