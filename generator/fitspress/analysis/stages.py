"""Running the prover and the beam search side by side.

They exchange results only between stages, whose sizes are counted in nodes and not in seconds. So the
outcome does not depend on which of them runs faster, or on whether they have a core each.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from fitspress.analysis.beam import WIDEST, beam_search
from fitspress.analysis.prover import Prover
from fitspress.analysis.results import Progress
from fitspress.analysis.task import Task

_FIRST_STAGE = 5_000  # nodes for the beam
_POLL_SECONDS = 0.02
_NODES_A_POLL = 100_000


def _prover(task: Task) -> Prover:
    """The prover for the task. Only the kernels that it needs are loaded."""
    if task.cards is None:
        from fitspress.analysis.packing_prover import PackingProver

        return PackingProver(task)
    from fitspress.analysis.deal_prover import DealProver

    return DealProver(task)


class Stages:
    def __init__(self, task: Task, progress: Progress | None) -> None:
        self.prover = _prover(task)
        self._task = task
        self._progress = progress
        self._width = 1
        self._beam_nodes = self._last_beam_nodes = self._first_gap = 0

    @property
    def nodes(self) -> int:
        return self.prover.nodes + self._beam_nodes

    def prove_alone(self, node_limit: int | None, must_stop: Callable[[], bool]) -> bool:
        """Give the prover its head start, and say whether it has finished."""
        prover = self.prover
        alone = prover.head_start if node_limit is None else min(prover.head_start, node_limit * 3 // 4)
        while prover.gap and prover.nodes < alone and not must_stop():
            prover.advance(min(alone - prover.nodes, _NODES_A_POLL))
        return bool(prover.head_start) and not prover.gap

    def run_both(self, node_limit: int | None, must_stop: Callable[[], bool]) -> None:
        prover = self.prover
        prover.best, self._beam_nodes = beam_search(self._task, 1, prover.best, lambda: False)
        self._last_beam_nodes, self._first_gap = self._beam_nodes, prover.gap
        pace = prover.nodes_a_beam_node
        size = _FIRST_STAGE * pace
        with ThreadPoolExecutor(1) as pool:
            try:
                while self.prover.gap and not must_stop():
                    if node_limit is not None:
                        size = min(size, (node_limit - self.nodes) * pace // (pace + 1))
                    if size <= 0:
                        return
                    self._run_stage(pool, size, must_stop)
                    size *= 2
            finally:
                self.prover.stop()

    def _run_stage(self, pool: ThreadPoolExecutor, size: int, must_stop: Callable[[], bool]) -> None:
        prover = self.prover
        best, weighed = prover.best, 0
        proof: Future[None] = pool.submit(prover.advance, size)

        def is_over() -> bool:
            if self._progress:
                self._progress(self._first_gap - prover.gap, self._first_gap)
            if must_stop():
                prover.stop()
                return True
            return proof.done() and not prover.gap

        nodes_for_each = max(self._last_beam_nodes // self._width, self._task.turns)
        width = min(size // (prover.nodes_a_beam_node * nodes_for_each), WIDEST)
        if width > self._width:
            best, weighed = beam_search(self._task, width, best, is_over)
            self._width, self._last_beam_nodes = width, weighed
        while not is_over() and not wait([proof], _POLL_SECONDS).done:
            pass
        proof.result()
        if prover.gap:  # if not, the beam may have been cut short at any point, and must not count
            self._beam_nodes += weighed
            prover.best = max(prover.best, best, key=lambda line: line.score)
