"""Kits with no pictures, beside the last release: whole processes, taking turns, medians."""

import argparse
import sys
import tempfile
from pathlib import Path
from statistics import median

from timing import RELEASE, release_and_checkout, timed

GRID = [". . . . . ."] * 8 + [". 3 . . . .", ". . . . -5 .", ". . 2 . . .", ". . . . . ."]
KITS = {
    "both games, as PDF and SVG": "",
    "FITS": "fits --format pdf",
    "FITS, quick": "fits --edition quick --format pdf",
    "a user's board in TOML": "board.toml --format pdf",
    "a user's board in CSV": "board.csv --format pdf",
    "a user's game": "game.toml --format pdf",
}


def write_specs(folder: Path) -> None:
    grid = "\n".join(GRID)
    words = 'name = "Großer Hafen"\ndescription = "Keep the boats in sight."'
    specs = {
        "board.toml": f'format = 1\n{words}\ngame = "fits"\ngrid = """\n{grid}\n"""\n',
        "board.csv": grid.replace(" ", ","),
        "game.toml": 'format = 1\nname = "Ports"\nextends = "fits"\nboards = ["board.toml", "board.csv"]\n',
    }
    for name, text in specs.items():
        (folder / name).write_text(text, encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=21)
    runs = parser.parse_args().runs
    print(f"| kit | {RELEASE} | now | ratio | target |\n|---|---|---|---|---|")
    ratios = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        sides = release_and_checkout(folder)
        write_specs(folder)
        for kit, arguments in KITS.items():
            build = [sys.executable, "-m", "fitspress", "build", *arguments.split(), "-o"]
            # The first round warms the disk's cache, and is left out.
            rounds = [
                [timed([*build, f"out-{len(ratios)}-{side.name}"], folder, side).seconds for side in sides]
                for _ in range(runs + 1)
            ][1:]
            released, now = map(median, zip(*rounds, strict=True))
            ratios.append(now / released)
            verdict = "" if ratios[-1] <= 1 else ": MISSED"
            print(f"| {kit} | {released:.3f} s | {now:.3f} s | {ratios[-1]:.2f}x | at most 1x{verdict} |")
    return int(max(ratios) > 1)


if __name__ == "__main__":
    sys.exit(main())
