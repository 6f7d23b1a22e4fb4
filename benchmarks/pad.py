"""`fitspress pad` against reportlab_floor.py: whole processes, taking turns, medians.

Targets: 1,000 sheets in at most 5x the floor's time and under 1 MB, and from there to 10,000 sheets
neither time nor size growing faster than the count. Slides for 30 games of FITS in under 5 MB, and in at
most 10x the time of those for 3.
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


def slides(runs: int, folder: Path) -> bool:
    """Prints the slides' table, and says whether their targets are met."""
    commands = [[*PAD, "--style", "caller", "--games", str(games)] for games in (3, 30)]
    sizes = []
    for command in commands:
        timed(command, folder)
        sizes.append((folder / "pad.pdf").stat().st_size)
    rounds = [[timed(command, folder).seconds for command in commands] for _ in range(runs)]
    short, long = map(median, zip(*rounds, strict=True))
    met = sizes[1] < 5e6 and long <= 10 * short
    print("| slides for 3 games | size | time for 30 games | size for 30 games | targets |")
    print("|---|---|---|---|---|")
    print(
        f"| {short:.2f} s | {sizes[0] / 1e6:.2f} MB | {long / short:.1f}x | {sizes[1] / 1e6:.2f} MB "
        f"| {'met' if met else 'MISSED'} |"
    )
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--slides-only", action="store_true")
    arguments = parser.parse_args()
    runs = arguments.runs
    compile_sources()
    with tempfile.TemporaryDirectory() as folder:
        missed = not slides(runs, Path(folder))
    if arguments.slides_only:
        return int(missed)
    growth = COUNTS[1] / COUNTS[0]
    print("\n| pad | 1,000 sheets | against the floor | size | time at 10,000 | size at 10,000 | targets |")
    print("|---|---|---|---|---|---|---|")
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
