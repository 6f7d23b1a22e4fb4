"""The solver against OR-Tools CP-SAT on the reference cases, and alone on the bundled boards.

    python benchmarks/solve_vs_cpsat.py                 everything: about a minute
    python benchmarks/solve_vs_cpsat.py --cases 9 10    only these cases
    python benchmarks/solve_vs_cpsat.py --cases         only the bundled boards

Both sides are warm, and each is timed from the engine's board to a replayed line. CP-SAT has two workers
and one run; it is stopped at 120 s, which then counts as its time. Ours is the median of five runs.
"""

import argparse
import json
import sys
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from cpsat_model import best_line

from fitspress.analysis import solve
from fitspress.engine import Board, Grid
from fitspress.spec import MAIN_GAMES, load

CASES = Path(__file__).parents[1] / "tests" / "cases" / "best.jsonl"
PEER_LIMIT = 120
LEAST_RATIO, MEDIAN_RATIO, BUNDLED_SECONDS = 20, 200, 1


def timed(function, *arguments, **options):
    began = time.perf_counter()
    return function(*arguments, **options), time.perf_counter() - began


def ours(game, board, deal=None):
    runs = [timed(solve, game, board, deal=deal) for _ in range(6)][1:]
    return runs[0][0], median(seconds for _, seconds in runs)


def race(number, case):
    game = load(case["game"]).game
    grid = Grid.from_tokens(row.split() for row in case["grid"].splitlines())
    board, deal = Board(case["kind"], "1", grid, replace(game.scoring, **case["scoring"])), case["deal"]
    solution, seconds = ours(game, board, deal)
    assert solution.proven and solution.score == case["at_least"]
    (line, proven), peer_seconds = timed(best_line, game, board, deal, workers=2, time_limit=PEER_LIMIT)
    assert not proven or line.score().total == solution.score
    peer_seconds = min(peer_seconds, PEER_LIMIT)
    print(
        f"{number:4}  {case['kind']:14}{'one' if deal else 'all':6}{solution.score:4}{seconds * 1000:10.1f}"
        f"{peer_seconds:10.1f}{' ' if proven else '*'}{peer_seconds / seconds:8.0f}x",
        flush=True,
    )
    return peer_seconds / seconds


def reference_cases(numbers):
    cases = [json.loads(line) for line in CASES.read_text().splitlines()]
    warm = load("mini-fits/1")
    best_line(warm.game, warm.board, None, workers=2, time_limit=1)
    print("case  kind          deals best   ours ms  CP-SAT s     ratio    (* stopped unproven)")
    ratios = [race(number, cases[number - 1]) for number in numbers or range(1, len(cases) + 1)]
    print(
        f"least {min(ratios):.0f}x (target {LEAST_RATIO}x), "
        f"median {median(ratios):.0f}x (target {MEDIAN_RATIO}x)\n"
    )
    return min(ratios) >= LEAST_RATIO and median(ratios) >= MEDIAN_RATIO


def bundled_boards():
    print(f"board        rules      best   ours ms    (all deals; target: proven within {BUNDLED_SECONDS} s)")
    met = True
    for name in MAIN_GAMES:
        for rules in ("standard", "published"):
            game = load(name, rules).game
            for number, board in enumerate(game.boards, 1):
                solution, seconds = ours(game, board)
                met &= solution.proven and seconds < BUNDLED_SECONDS
                note = "" if solution.proven else "  not proven"
                print(f"{f'{name}/{number}':13}{rules:11}{solution.score:4}{seconds * 1000:10.1f}{note}")
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cases", type=int, nargs="*", choices=range(1, 13), metavar="N")
    numbers = parser.parse_args().cases
    met = [numbers == [] or reference_cases(numbers), bundled_boards()]
    print("All targets met." if all(met) else "A target was missed.")
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
