"""The solver against OR-Tools CP-SAT on four sets of cases, and alone on further boards.

    python benchmarks/solve_vs_cpsat.py                          everything: about six minutes
    python benchmarks/solve_vs_cpsat.py crowded --cases 17 20    only these cases of one set
    python benchmarks/solve_vs_cpsat.py bundled fresh            only the parts without CP-SAT

Both sides are warm, and each is timed from the engine's board to a replayed line. CP-SAT has two workers
and one run; it is stopped at 120 s, which then counts as its time. Ours is the median of five runs.
"""

import argparse
import sys
import time
from dataclasses import replace
from statistics import median

from cpsat_model import best_line
from reference_boards import fresh_cases, stored_cases

from fitspress.analysis import solve
from fitspress.spec import MAIN_GAMES, load

PEER_LIMIT, BUNDLED_SECONDS = 120, 1
# Targets: the least ratio, and the median.
RATIOS = {"best": (20, 200), "rules-best": (5, 100), "crowded": (5, 100), "decks-best": (5, 100)}


def timed(function, *arguments, **options):
    began = time.perf_counter()
    return function(*arguments, **options), time.perf_counter() - began


def ours(game, board, deal=None):
    """Each run has a copy of the board, so that it finds none of its rules worked out already."""
    runs = [timed(solve, game, replace(board, grid=replace(board.grid)), deal=deal) for _ in range(6)][1:]
    return runs[0][0], median(seconds for _, seconds in runs)


def race(number, case):
    solution, seconds = ours(case.game, case.board, case.deal)
    assert solution.proven and solution.score == case.best
    (line, proven), peer_seconds = timed(
        best_line, case.game, case.board, case.deal, workers=2, time_limit=PEER_LIMIT
    )
    assert not proven or line.score().total == solution.score
    peer_seconds = min(peer_seconds, PEER_LIMIT)
    print(
        f"{number:4}  {case.kind:14}{'one' if case.deal else 'all':6}{solution.score:4}{solution.nodes:10}"
        f"{seconds * 1000:10.1f}{peer_seconds:10.2f}{' ' if proven else '*'}{peer_seconds / seconds:8.0f}x",
        flush=True,
    )
    return seconds, peer_seconds


def race_set(name, numbers):
    warm = load("mini-fits/1")
    best_line(warm.game, warm.board, None, workers=2, time_limit=1)
    print("case  kind          deals best     nodes   ours ms  CP-SAT s     ratio    (* stopped unproven)")
    cases = enumerate(stored_cases(name), 1)
    times = [race(number, case) for number, case in cases if not numbers or number in numbers]
    (own, peer), (least, middle) = zip(*times, strict=True), RATIOS[name]
    ratios = [peer_seconds / seconds for seconds, peer_seconds in times]
    print(
        f"{name}: median {median(own) * 1000:.1f} ms, slowest {max(own) * 1000:.0f} ms. "
        f"CP-SAT: median {median(peer):.1f} s. Ratio: least {min(ratios):.0f}x (target {least}x), "
        f"median {median(ratios):.0f}x (target {middle}x)\n"
    )
    return min(ratios) >= least and median(ratios) >= middle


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


def fresh_boards(count, seed):
    """Boards that no tuning has used, with one run each."""
    runs = [timed(solve, case.game, case.board) for case in fresh_cases(count + 1, seed)][1:]
    proven, times = sum(solution.proven for solution, _ in runs), sorted(1000 * each for _, each in runs)
    print(
        f"\n{proven} of {count} fresh crowded boards proven (target: all): median {median(times):.1f} ms, "
        f"nine in ten within {times[count * 9 // 10]:.0f} ms, slowest {times[-1]:.0f} ms"
    )
    return proven == count


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(RATIOS)}, bundled and fresh")
    parser.add_argument("--cases", type=int, nargs="+", metavar="N")
    parser.add_argument("--seed", type=int, default=0, help="of the fresh boards")
    options = parser.parse_args()
    parts = {name: lambda name=name: race_set(name, options.cases) for name in RATIOS}
    parts |= {"bundled": bundled_boards, "fresh": lambda: fresh_boards(500, options.seed)}
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)!r}")
    met = [parts[name]() for name in options.parts or parts]
    print("All targets met." if all(met) else "A target was missed.")
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
