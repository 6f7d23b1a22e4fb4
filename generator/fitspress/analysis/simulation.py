"""Playing many seeded games on all cores."""

import os
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from itertools import islice
from threading import Event

import numpy as np

from fitspress.analysis.encoding import check_opening
from fitspress.analysis.kernels import records
from fitspress.analysis.kernels.records import Record
from fitspress.analysis.results import Cancelled, PlayedGame, Progress, Simulation
from fitspress.analysis.seat import Batch, Seat
from fitspress.analysis.tally import Tally
from fitspress.engine import Board, Game, Move
from fitspress.problems import refusal

_BATCH = {"casual": 500, "good": 125, "expert": 2}  # games: long enough to hide the cost of a thread
_POLL_SECONDS = 0.02


def play_deal(
    game: Game, board: Board, deal: Sequence[str], *, skill: str = "good", played: Sequence[Move] = ()
) -> PlayedGame:
    """One deal, as `skill` plays it once the moves of its first cards have been `played`."""
    check_opening(game, board, deal, played)
    seat = Seat(game, board, skill, played, deal)
    cards = [card for card in seat.encoding.deck.numbered(deal)[len(played) :] if card != records.NO_CARD]
    batch = seat.play(seat.new_player(), np.array([[*cards, records.NO_CARD]], np.int64))
    moves = seat.encoding.moves(deal, played, batch.moves[0].tolist())
    result = PlayedGame(tuple(deal), moves, int(batch.scores[0]))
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
    tally = Tally(seat)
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
    """Yield the batches in order. Few are under way at a time, so memory does not grow with the games."""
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
