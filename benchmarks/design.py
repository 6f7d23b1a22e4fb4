"""`fitspress design`: whole processes with the kernels compiled, for one board and for a batch.

Targets: 10 s a board or less, and a mean within 0.5 of the request. That mean is measured here, on 10,000
games from a seed that the command never uses. Every board must also pass `check --deep --strict`.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time

from fitspress.analysis import simulate
from fitspress.spec import load

FITSPRESS = [sys.executable, "-m", "fitspress"]
# A number is a --mean that far from the par of the board.
CASES = (
    ("fits/2", "easy"),
    ("fits/2", -4),
    ("fits/3", "hard"),
    ("fits/3", 1),
    ("fits/4", "medium"),
    ("mini-fits/2", "medium"),
)
SECONDS, POINTS = 10, 0.5
FRESH = {"games": 10_000, "seed": -1}


def design(arguments: list[str], count: int, folder: str) -> tuple[float, list[dict]]:
    command = [
        *FITSPRESS,
        "design",
        "--json",
        *arguments,
        f"--count={count}",
        f"--seed={count}",
        "-o",
        folder,
    ]
    start = time.perf_counter()
    done = subprocess.run(command, check=True, capture_output=True)
    return (time.perf_counter() - start) / count, json.loads(done.stdout)["boards"]


def par(like: str) -> int:
    spec = load(like)
    return simulate(spec.game, spec.board).par


def miss(board: dict) -> float:
    spec = load(board["file"])
    return abs(simulate(spec.game, spec.board, **FRESH).mean - board["target"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=4)
    count = parser.parse_args().count
    print(f"| request | one board | each of {count} | worst miss | targets: {SECONDS} s, {POINTS} |")
    print("|---|---|---|---|---|")
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        design(["--like", "bento/2"], 1, folder)  # compiles the kernels, if that is still to do
        for like, wish in CASES:
            if isinstance(wish, str):
                arguments = ["--like", like, "--difficulty", wish]
            else:
                arguments = ["--like", like, "--mean", str(par(like) + wish)]
            (alone, first), (each, batch) = (design(arguments, n, folder) for n in (1, count))
            files = [board["file"] for board in first + batch]
            subprocess.run(
                [*FITSPRESS, "check", "--deep", "--strict", *files], check=True, capture_output=True
            )
            worst = max(map(miss, first + batch))
            met = max(alone, each) <= SECONDS and worst <= POINTS
            missed |= not met
            print(
                f"| {' '.join(arguments[1:])} | {alone:.1f} s | {each:.1f} s | {worst:.2f} "
                f"| {'met' if met else 'MISSED'} |"
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
