"""Lowering the upper bound until a line reaches it.

A search for a high target is small, since nearly every move falls short at once. So the prover asks for
the bound itself, and for less only when that has been ruled out.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

import numpy as np

from fitspress.analysis.kernels import records
from fitspress.analysis.kernels.branching import CEILING, MOVE
from fitspress.analysis.kernels.memo import move_entries
from fitspress.analysis.kernels.records import HUGE, Array
from fitspress.analysis.task import Line, Task
from fitspress.engine import replay

MEMO_BYTES = 168 << 20
_FIRST_ENTRIES = 1 << 12
_FIRST_ALLOWANCE = 1000  # nodes


@dataclass
class _Root:
    """A position to search from: one for each drop of the start piece, or the one already played."""

    position: Array
    codes: tuple[int, ...]
    ceiling: int


class Prover:
    def __init__(self, task: Task) -> None:
        self._task = task
        self._rules = task.encoding.rules
        self._search = records.blank(records.SEARCH)
        self._stack = np.zeros(records.DEPTH, records.POSITION)
        self._random = Random(0)
        self._roots, self.best = _roots(task)
        self._search["pieces"] = task.opening[0]["left"]
        if task.cards is None:
            from fitspress.analysis.kernels.any_order import key_words, search_packings

            self._kernel: Callable[..., int] = partial(search_packings, gap_tops=0)
            words = key_words(task.encoding.game.width)
        else:
            from fitspress.analysis.kernels.one_deal import KEY_WORDS, search_deal

            self._kernel, words = search_deal, KEY_WORDS
            cards = task.cards if task.played else task.cards[1:]
            self._search["order"][: len(cards)] = [task.encoding.numbers[card] for card in cards]
        self._memo = np.zeros((_FIRST_ENTRIES, words), np.int64)
        self._target = self.ceiling
        self._stride = 1
        self._pass_began = self._last_pass_nodes = 0
        self._allowance = _FIRST_ALLOWANCE
        self._queue = self._open_roots()

    @property
    def ceiling(self) -> int:
        """No line scores more."""
        return max(self.best.score, *(root.ceiling for root in self._roots))

    @property
    def gap(self) -> int:
        """How far the best line is from being proven."""
        return self.ceiling - self.best.score

    @property
    def nodes(self) -> int:
        return int(self._search["nodes"])

    def stop(self) -> None:
        """Make `advance` return at once. Any thread may call this."""
        self._search["stop"] = 1

    def advance(self, nodes: int) -> None:
        """Search on until the best line is proven, or for that many more nodes.

        Roots take turns, each with an allowance that doubles, and with the moves in a new order each time.
        No unlucky first choice can then hold the search up, and the memo keeps what was finished.
        """
        end = self.nodes + nodes
        while self.nodes < end and not self._search["stop"] and self.gap:
            self._target = max(self._target, self.best.score + 1)
            if not self._queue:
                if self.ceiling < self._target:
                    self._lower_target()
                else:
                    self._allowance *= 2
                self._queue = self._open_roots()
            root = self._queue.pop()
            if root.ceiling >= self._target:
                self._attempt(root, min(self._allowance, end - self.nodes))

    def _open_roots(self) -> list[_Root]:
        return [root for root in self._roots if root.ceiling >= self._target]

    def _lower_target(self) -> None:
        """Where points are small change, a pass costs little more than the last: then take longer strides."""
        spent = self.nodes - self._pass_began
        self._stride = self._stride * 2 if spent < 1.5 * self._last_pass_nodes else max(self._stride // 2, 1)
        self._pass_began, self._last_pass_nodes = self.nodes, spent
        self._target = max(self.ceiling + 1 - self._stride, self.best.score + 1)

    def _attempt(self, root: _Root, nodes: int) -> None:
        search = self._search
        self._make_room(nodes)
        if self._task.cards is None:
            self._shuffle_shapes()
        search["target"], search["best"] = self._target, self.best.score
        search["node_limit"], search["halted"] = self.nodes + nodes, 0
        self._stack[0] = root.position
        root.ceiling = min(
            root.ceiling, self._kernel(self._rules, search, self._stack, self._memo, 0, root.ceiling)
        )
        if search["best"] > self.best.score:
            codes = search["best_line"][: search["best_length"]].tolist()
            self.best = Line(int(search["best"]), (*root.codes, *codes))

    def _shuffle_shapes(self) -> None:
        """Large pieces first, on the whole: the small ones are the easiest to fit in at the end."""
        firsts = self._rules["first_shape"].tolist()
        sizes = self._rules["piece_size"].tolist()
        pieces = sorted(
            range(len(self._task.encoding.names)), key=lambda p: 1.5 * self._random.random() - sizes[p]
        )
        order = [shape for piece in pieces for shape in range(firsts[piece], firsts[piece + 1])]
        self._search["order"][: len(order)], self._search["order_length"] = order, len(order)
        self._search["salt"] += 1

    def _make_room(self, nodes: int) -> None:
        """The memo starts small, since clearing a large one would take longer than most searches."""
        entries = len(self._memo)
        while (
            entries < 2 * self._search["stored"] + nodes // 2
            and 2 * entries * self._memo[0].nbytes <= MEMO_BYTES
        ):
            entries *= 2
        if entries > len(self._memo):
            larger = np.zeros((entries, self._memo.shape[1]), np.int64)
            move_entries(self._memo, larger)
            self._memo = larger


def _roots(task: Task) -> tuple[list[_Root], Line]:
    """The roots, the most promising last, and the best line that goes no further."""
    if task.played:
        score = replay(task.encoding.game, task.encoding.board, task.played).score().total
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
