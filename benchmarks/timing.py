"""Timing whole processes against reportlab_floor.py, or against the last release."""

import compileall
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import fitspress

ROOT = Path(__file__).resolve().parents[1]
RELEASE = "97b6ab2"
FLOOR = [sys.executable, str(Path(__file__).with_name("reportlab_floor.py").resolve())]


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # peak resident memory


def compile_sources() -> None:
    """An installed fitspress has its bytecode, as reportlab has. A checkout may not."""
    compileall.compile_dir(Path(fitspress.__file__).parent, quiet=1)


def release_and_checkout(folder: Path) -> tuple[Path, Path]:
    """Takes the release from git's history into `folder`. Gives it and this checkout, both with bytecode."""
    (released := folder.resolve() / RELEASE).mkdir()
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=released, check=True)
    for side in (released, ROOT):
        compileall.compile_dir(side / "generator", quiet=1)
        asking = [sys.executable, "-c", "import fitspress; print(fitspress.__file__)"]
        found = subprocess.check_output(asking, env=using(side), text=True).strip()
        assert Path(found).is_relative_to(side), f"{side} is not the checkout in use"
    return released, ROOT


def using(checkout: Path) -> dict[str, str]:
    """The environment in which Python imports fitspress from that checkout."""
    return os.environ | {"PYTHONPATH": str(checkout / "generator")}


def timed(command: list[str], folder: Path, checkout: Path | None = None) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(
        command,
        cwd=folder,
        env=checkout and using(checkout),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)
