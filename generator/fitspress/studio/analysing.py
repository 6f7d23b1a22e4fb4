"""What only play can show of a board, and boards made to order. All of it needs the compiled kernels."""

import threading
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from fitspress.engine import Board, Grid
from fitspress.problems import Problem
from fitspress.products.editing.game.placing import in_form_words, tag_of
from fitspress.spec import MAIN_GAMES, Spec, load
from fitspress.studio import art
from fitspress.studio.jobs import Job
from fitspress.studio.messages import Json, Message

if TYPE_CHECKING:
    from fitspress.analysis import Simulation, Solution
    from fitspress.products.checks.play import Study

_FIRST_TURN = 0.7  # seconds


@cache
def warm_up() -> threading.Thread:
    """Start loading the kernels, or compiling them on the first run ever."""
    thread = threading.Thread(target=_use_kernels, daemon=True)
    thread.start()
    return thread


def _use_kernels() -> None:
    from fitspress.analysis import simulate, solve

    spec = load(f"{MAIN_GAMES[0]}/1")
    solve(spec.game, spec.board, time_limit=0.1)
    simulate(spec.game, spec.board, games=4)


def wait_for_kernels(job: Job) -> None:
    loading = warm_up()
    if loading.is_alive():
        job.report({"warming": True})
        while loading.is_alive() and not job.cancel.is_set():
            loading.join(0.05)
        job.report({"warming": False})


def analyse(spec: Spec, job: Job) -> Json:
    """Reports `best`, `par` and `advice` as each is found, and again if it is then bettered."""
    wait_for_kernels(job)
    from fitspress.analysis import solve
    from fitspress.products.checks.play import study

    game, board = spec.game, spec.board
    # A proof that takes long must not hold up the par, so it gets a short turn now and the rest later.
    best = solve(game, board, time_limit=_FIRST_TURN, cancel=job.cancel)
    job.report({"best": _best_json(board, best, final=best.proven)})
    found = study(game, board, cancel=job.cancel)
    problems = (*found.problems, *(each.problem for each in found.card_problems))
    advice = [problem.to_json() for problem in problems]
    job.report({"par": _par_json(board, found.good), "advice": advice, "decks": _decks_json(found)})
    if not best.proven:
        best = solve(game, board, cancel=job.cancel)
        job.report({"best": _best_json(board, best, final=True)})
    return {}


def _best_json(board: Board, best: "Solution", *, final: bool) -> Json:
    return {
        "score": best.score,
        "bound": best.upper_bound,
        "proven": best.proven,
        "final": final,
        "picture": art.position(board.grid, best.moves),
    }


def _par_json(board: Board, games: "Simulation") -> Json:
    grid = board.grid
    return {
        "par": games.par,
        "mean": games.mean,
        "games": games.games,
        "histogram": list(games.histogram.items()),
        "visible": [[games.visible[x, y] for x in range(grid.width)] for y in reversed(range(grid.height))],
    }


def _decks_json(found: "Study") -> Json:
    """The figures of each card, for the Game screen, with the warnings that belong on it."""

    def placed(problem: Problem) -> Json:
        return in_form_words(problem).to_json() | {"tag": tag_of(problem)}

    return {
        "start": dict(found.good.mean_by_start),
        "startProblems": [placed(each) for each in found.problems if each.code == "unfair-start"],
        "build": {
            name: {
                "passed": figures.passed,
                "picks": dict(figures.picks),
                "gainIfEarly": figures.gain_if_early,
                "problems": [placed(each.problem) for each in found.card_problems if each.card == name],
            }
            for name, figures in found.good.cards.items()
        },
    }


def surprise(spec: Spec, message: Message, job: Job) -> Json:
    """A new board with this one's scoring and kinds of cells."""
    from fitspress.products.design import DIFFICULTIES, DesignOptions, design_boards

    options = DesignOptions(
        difficulty=message.choice("difficulty", DIFFICULTIES), seed=message.get("seed", int)
    )
    wait_for_kernels(job)
    like = replace(spec.board, grid=_cells_to_vary(spec.board), results=None)
    (design,) = design_boards(spec.game, like, options, progress=job.progress, cancel=job.cancel)
    board = design.board
    return {"edits": {"name": board.name, "description": board.description, "grid": board.grid.tokens()}}


def _cells_to_vary(board: Board) -> Grid:
    """The board's own grid, or a few bonuses and penalties if it has nothing but dots."""
    if board.grid.numbers or board.grid.symbols:
        return board.grid
    cells = board.grid.dots[::8]
    return board.grid.with_marks({cell: (2, -5, 3, 1)[index % 4] for index, cell in enumerate(cells)})
