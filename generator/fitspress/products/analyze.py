"""How a spec's boards play, as figures, as a log of games, and as results to keep in the spec."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from threading import Event
from typing import Any

from fitspress.analysis import Cancelled, PlayedGame, Progress, Simulation, simulate, solve
from fitspress.engine import Board, Results, kind_of
from fitspress.problems import Place, refusal
from fitspress.products.checks import play as play_checks
from fitspress.spec import Reader, Spec, read_disk
from fitspress.spec.decoding import decode
from fitspress.spec.editing import with_results
from fitspress.spec.toml_source import TomlSource


@dataclass(frozen=True)
class AnalysisOptions:
    games: int = play_checks.GAMES
    skill: str = "good"
    seed: int = play_checks.SEED


def analyze(
    spec: Spec,
    options: AnalysisOptions,
    *,
    log: Callable[[bytes], object] | None = None,
    progress: Progress | None = None,
    cancel: Event | None = None,
) -> tuple[Simulation, ...]:
    """A simulation of each board. `log` is given a line of JSON for each game."""
    boards = spec.game.boards
    return tuple(
        simulate(
            spec.game,
            board,
            games=options.games,
            skill=options.skill,
            seed=options.seed,
            on_game=log and partial(_log_game, log, board),
            progress=play_checks.share_of(progress, index, len(boards)),
            cancel=cancel,
        )
        for index, board in enumerate(boards)
    )


def _log_game(log: Callable[[bytes], object], board: Board, game: PlayedGame) -> None:
    moves = [move.to_json() for move in game.moves]
    line = {"board": board.name, "deal": game.deal, "moves": moves, "score": game.score}
    log(f"{json.dumps(line)}\n".encode())


def simulation_json(board: Board, simulation: Simulation) -> dict[str, Any]:
    return {
        "name": board.name,
        "games": simulation.games,
        "mean": simulation.mean,
        "stderr": simulation.stderr,
        "stdev": simulation.stdev,
        "best": simulation.best,
        "mean_by_start": simulation.mean_by_start,
        "skill": simulation.skill,
        "seed": simulation.seed,
        "worst": simulation.worst,
        "histogram": {str(score): games for score, games in simulation.histogram.items()},
        "special_cells": [
            {"cell": [column + 1, row + 1], "token": str(mark), "visible": simulation.visible[column, row]}
            for (column, row), mark in board.grid.items()
            if kind_of(mark).special
        ],
        "whole_sets": simulation.whole_sets,
        "cards": [
            {
                "card": name,
                "passed": figures.passed,
                "picks": figures.picks,
                "mean_if_early": figures.mean_if_early,
                "mean_if_late": figures.mean_if_late,
            }
            for name, figures in simulation.cards.items()
        ],
        **({"groups": groups} if (groups := group_shares(board, simulation)) else {}),
        "results": board.results and asdict(board.results),
    }


def group_shares(board: Board, simulation: Simulation) -> list[dict[str, Any]]:
    """For each column, zone and symbol with a table: the share of games in which it gives each score."""
    found = []
    for rule in board.scoring_rules:
        for group in rule.groups:
            if shares := simulation.group_counts.get((rule.kind, group.key)):
                points = dict.fromkeys(sorted(group.table, reverse=True), 0.0)
                for value, share in zip(group.table, shares, strict=True):
                    points[value] += share
                key = group.key + 1 if isinstance(group.key, int) else group.key
                name = f"{rule.kind.removesuffix('-tables').removesuffix('s')} {key}"
                found.append({"name": name, "points": {str(value): share for value, share in points.items()}})
    return found


def check_saving(spec: Spec) -> None:
    """Refuse, before any long work, a spec whose files cannot hold results."""
    for index, board in enumerate(spec.game.boards):
        source, keys = spec.results_home(index)
        with_results(source, spec.game, board, Results(0, 0), keys)


def work_out_results(
    spec: Spec,
    simulations: Sequence[Simulation] = (),
    *,
    time_limit: float | None = 10.0,
    progress: Progress | None = None,
    cancel: Event | None = None,
) -> tuple[Results, ...]:
    """Par and perfect for each board. Its entry in `simulations` is used if that holds the fixed games."""
    found = []
    for index, board in enumerate(spec.game.boards):
        best = solve(spec.game, board, time_limit=time_limit, cancel=cancel)
        if cancel and cancel.is_set():
            raise Cancelled
        if not best.proven:
            raise refusal(
                "not-proven",
                f"The best score on {board.name} lies from {best.score} to {best.upper_bound}, and was not "
                f"proven within {time_limit:g} s, so nothing was saved.",
                "Allow more time with --time-limit SECONDS. A very large game may be beyond proof.",
                spec.place("grid", board=index),
            )
        games = simulations[index] if simulations else None
        if games is None or AnalysisOptions(games.games, games.skill, games.seed) != AnalysisOptions():
            share = play_checks.share_of(progress, index, len(spec.game.boards))
            games = play_checks.fixed_games(spec.game, board, progress=share, cancel=cancel)
        found.append(Results(games.par, best.score))
    return tuple(found)


def files_with_results(
    spec: Spec, results: Sequence[Results], *, reader: Reader = read_disk
) -> dict[Path, bytes]:
    """The new content of each file that has to change. One may hold several boards."""
    files: dict[Path, bytes] = {}
    for index, (board, figures) in enumerate(zip(spec.game.boards, results, strict=True)):
        if figures == board.results:
            continue
        source, keys = spec.results_home(index)
        latest = source
        if source.path in files and isinstance(source, TomlSource):
            latest = source.retyped(decode(files[source.path], source.path).text)
        content = with_results(latest, spec.game, board, figures, keys)
        if reader(source.path) != source.content:
            message = "The file was changed while its board was being played, so nothing was saved."
            raise refusal("file-changed", message, "Run the command again.", Place(str(source.path)))
        files[source.path] = content
    return files
