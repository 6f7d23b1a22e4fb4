"""The best possible score of a board: an exhaustive search on one core, and a beam search on another."""

import time
from collections.abc import Sequence
from importlib import import_module
from threading import Event

from fitspress.analysis.encoding import Encoding, check_opening
from fitspress.analysis.results import Progress, Solution
from fitspress.engine import Board, Game, Move


def solve(
    game: Game,
    board: Board,
    *,
    deal: Sequence[str] | None = None,
    played: Sequence[Move] = (),
    time_limit: float | None = 10.0,
    node_limit: int | None = None,
    progress: Progress | None = None,
    cancel: Event | None = None,
) -> Solution:
    """The best line for `deal`, or over every order of the cards, on from the moves already `played`.

    A limit or `cancel` ends the search with the best line so far and a true upper bound. Unless the clock
    or `cancel` steps in, the answer and its node count are the same on every machine. `progress` is told
    how many points of the first gap between line and bound have been closed.
    """
    from fitspress.analysis.stages import Stages
    from fitspress.analysis.task import Task

    check_opening(game, board, deal, played)
    task = Task(Encoding(game, board), deal, played)
    stages = Stages(task, progress)
    began = time.monotonic()  # only now, so that compiling does not use the time up

    def must_stop() -> bool:
        is_late = time_limit is not None and time.monotonic() - began >= time_limit
        return is_late or (cancel is not None and cancel.is_set())

    if not stages.prove_alone(node_limit, must_stop):
        # Few boards need the beam, and its kernels are half of all the compiling.
        paused = time.monotonic()
        import_module("fitspress.analysis.kernels.branching")
        began += time.monotonic() - paused
        stages.run_both(node_limit, must_stop)
    best, ceiling = stages.prover.best, stages.prover.ceiling
    return Solution(best.score, ceiling, task.moves(best), stages.nodes, time.monotonic() - began)
