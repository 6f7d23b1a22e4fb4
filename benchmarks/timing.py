"""Timing whole processes against reportlab_floor.py."""

import compileall
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import fitspress

FLOOR = [sys.executable, str(Path(__file__).with_name("reportlab_floor.py").resolve())]


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # peak resident memory


def compile_sources() -> None:
    """An installed fitspress has its bytecode, as reportlab has. A checkout may not."""
    compileall.compile_dir(Path(fitspress.__file__).parent, quiet=1)


def timed(command: list[str], folder: Path) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)
