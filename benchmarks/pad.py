"""`fitspress pad` against reportlab_floor.py: whole processes, taking turns, medians.

Targets: 1,000 sheets in at most 5x the floor's time and under 1 MB, and from there to 10,000 sheets
neither time nor size growing faster than the count.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from statistics import median

from timing import FLOOR, compile_sources, timed

PAD = [sys.executable, "-m", "fitspress", "pad", "fits", "--paper", "a4", "--no-config", "-o", "pad.pdf"]
CASES = {
    "table": "",
    "player": "--style player",
    "solo": "--style solo --rules published",
    "pencil": "--style pencil",
    "table, A4, names, cover": "--size a4 --names Ana,Ben,Zoë,Дима --cover",
}
COUNTS = (1000, 10_000)


def measure(options: str, runs: int, folder: Path) -> tuple[float, list[float], list[int]]:
    """The floor's time, and the pad's time and size at each count."""
    commands = [FLOOR, *([*PAD, *options.split(), "--sheets", str(count)] for count in COUNTS)]
    sizes = []
    for command in commands[1:]:  # this also warms the caches
        timed(command, folder)
        sizes.append((folder / "pad.pdf").stat().st_size)
    rounds = [[timed(command, folder).seconds for command in commands] for _ in range(runs)]
    floor, *times = map(median, zip(*rounds, strict=True))
    return floor, times, sizes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    runs = parser.parse_args().runs
    compile_sources()
    growth = COUNTS[1] / COUNTS[0]
    print("| pad | 1,000 sheets | against the floor | size | time at 10,000 | size at 10,000 | targets |")
    print("|---|---|---|---|---|---|---|")
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        for name, options in CASES.items():
            floor, (short, long), (small, large) = measure(options, runs, Path(folder))
            met = short <= 5 * floor and small < 1e6 and long <= growth * short and large <= growth * small
            missed |= not met
            print(
                f"| {name} | {short:.2f} s | {short / floor:.1f}x | {small / 1000:.0f} kB "
                f"| {long / short:.1f}x | {large / small:.1f}x | {'met' if met else 'MISSED'} |"
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
