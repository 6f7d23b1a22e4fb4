"""`fitspress build fits --format pdf` against reportlab_floor.py: whole processes, taking turns, medians."""

import argparse
import sys
import tempfile
from pathlib import Path
from statistics import median

from timing import FLOOR, compile_sources, timed

BUILD = [sys.executable, "-m", "fitspress", "build", "fits", "--format", "pdf"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=21)
    runs = parser.parse_args().runs
    compile_sources()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # The first round warms the disk's cache, and is left out.
        rounds = [(timed(FLOOR, folder), timed(BUILD, folder)) for _ in range(runs + 1)][1:]
        kilobytes = (folder / "output/fits/kit.pdf").stat().st_size / 1000
    floor, build = (median(cost.seconds for cost in costs) for costs in zip(*rounds, strict=True))
    rows = (
        (f"time ({build:.3f} s against {floor:.3f} s)", build / floor, 3, "x"),
        ("peak memory", max(cost.megabytes for _, cost in rounds), 100, " MB"),
        ("kit.pdf", kilobytes, 500, " kB"),
    )
    print("| what | measured | target |\n|---|---|---|")
    for what, value, target, unit in rows:
        print(
            f"| {what} | {value:.3g}{unit} | at most {target}{unit}{'' if value <= target else ': MISSED'} |"
        )
    return int(any(value > target for _, value, target, _ in rows))


if __name__ == "__main__":
    sys.exit(main())
