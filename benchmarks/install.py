"""`make kit` in a new clone, with its install, beside the last release. No installer may use its cache."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from timing import RELEASE, ROOT, timed

RUNS = 3
TARGET = 0.6
COMMANDS = (
    "list",
    "new board.xlsx --like fits/3",
    "check board.xlsx",
    "solve board.xlsx",
    "analyze fits/1 --games 10",
    "design --like fits/2",
    "pad fits",
    "puzzles mini-fits --count 1",
    "calibrate",
    "build mini-fits --format png,dxf,3mf --dpi 30",
)


def first_kit(commit: str, *, try_commands: bool = False) -> float:
    with TemporaryDirectory() as scratch:
        clone = Path(scratch)
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, clone], check=True)
        subprocess.run(["git", "checkout", "--quiet", "--detach", commit], cwd=clone, check=True)
        seconds = timed(["make", "kit"], clone).seconds
        if try_commands:
            for command in COMMANDS:
                timed([str(clone / ".venv/bin/fitspress"), *command.split()], clone)
            timed([str(clone / ".venv/bin/python"), "-c", "import fitspress.studio.server"], clone)
        return seconds


os.environ.update(PIP_NO_CACHE_DIR="1", UV_NO_CACHE="1")
head = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True).strip()
pairs = [(first_kit(RELEASE), first_kit(head, try_commands=run == RUNS - 1)) for run in range(RUNS)]
released, now = map(median, zip(*pairs, strict=True))
print(
    f"make kit: {now:.1f} s, against {released:.1f} s for {RELEASE}: {now / released:.2f}x (target {TARGET}x)"
)
sys.exit(now / released > TARGET)
