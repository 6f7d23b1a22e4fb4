"""The first deep check ever, and the warm solver and players, beside the last release.

    python benchmarks/waiting.py             about three minutes
    python benchmarks/waiting.py --runs 1

The release is taken from git's history. Both sides use this Python and its libraries, have their bytecode
compiled, and run in turn. Each first check starts with an empty cache of kernels.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from timing import RELEASE, release_and_checkout, using

FIRST_TARGET, WARM_TARGET = 0.6, 1.1
GAMES = {"casual": 1000, "good": 1000, "expert": 2}  # on each bundled board


def python(checkout, cache, *arguments):
    """Gives the output, the seconds on the clock, and the seconds of processor time."""
    environment = using(checkout) | {"NUMBA_CACHE_DIR": str(cache)}
    began, used = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, check=True)
    return (
        done.stdout,
        time.perf_counter() - began,
        sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used,
    )


def warm_figures():
    """Processor time and answers for each kind of work, from whichever checkout this process has imported."""
    from reference_boards import stored_cases

    from fitspress.analysis import simulate, solve
    from fitspress.spec import load

    games = [load(name).game for name in ("fits", "mini-fits")]
    boards = [(game, board) for game in games for board in game.boards]
    cases = [case for name in ("best", "rules-best", "crowded") for case in stored_cases(name)]

    def means(skill):
        return [simulate(*pair, games=GAMES[skill], skill=skill, workers=1).mean for pair in boards]

    def bests(with_deal):
        chosen = (case for case in cases if bool(case.deal) == with_deal)
        return [solve(case.game, case.board, deal=case.deal, time_limit=None).score for case in chosen]

    work = {f"the {skill} player": partial(means, skill) for skill in GAMES}
    work |= {"the solver, one deal": partial(bests, True), "the solver, all deals": partial(bests, False)}
    simulate(*boards[0], games=1)
    for case in cases[:2]:  # one with a deal and one without, so that every kernel is loaded
        solve(case.game, case.board, deal=case.deal, node_limit=0)
    for name, function in work.items():
        began = time.process_time()
        answers = function()
        yield name, (time.process_time() - began, answers)


def row(what, released, now, target):
    verdict = "" if now / released <= target else "  MISSED"
    print(f"{what:44}{released:8.2f} s{now:8.2f} s{now / released:7.2f}x{target:7.2f}x{verdict}", flush=True)
    return not verdict


def compare(folder, runs):
    sides = release_and_checkout(folder)
    print(f"{'':44}{RELEASE:>10}{'now':>10}{'ratio':>8}{'target':>8}    (load {os.getloadavg()[0]:.1f})")
    check = ("-m", "fitspress", "check", "fits/1", "--deep", "--strict")
    firsts = [
        [python(side, folder / f"cache-{run}-{number}", *check) for number, side in enumerate(sides)]
        for run in range(runs)
    ]
    for index, clock in ((1, "on the clock"), (2, "processor time")):
        medians = (median(run[side][index] for run in firsts) for side in (0, 1))
        yield row(f"first check fits/1 --deep, {clock}", *medians, FIRST_TARGET)

    warm = [
        [
            json.loads(python(side, folder / f"cache-0-{number}", __file__, "--measure")[0])
            for number, side in enumerate(sides)
        ]
        for _ in range(runs)
    ]
    for name, (_, answers) in warm[0][0].items():
        assert warm[0][1][name][1] == answers, f"{name} gives other results than the release"
        yield row(f"warm: {name}", *(min(run[side][name][0] for run in warm) for side in (0, 1)), WARM_TARGET)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--measure", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        print(json.dumps(dict(warm_figures())))
        return
    with TemporaryDirectory() as folder:
        met = list(compare(Path(folder).resolve(), options.runs))
    print("All targets met, with the same results." if all(met) else "A target was missed.")
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
