"""A full disk or a closed stream ends in a message, never a traceback."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full and a POSIX shell")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("check fits/1 --json >/dev/full", 1, "No space left"),
        ("check missing.toml --json >/dev/full", 1, "No space left"),
        ("list >/dev/full", 1, "No space left"),
        ("--help >/dev/full", 1, "No space left"),
        ("check missing.toml 2>/dev/full", 1, ""),
        ("score fits/1 - <&-", 1, "Standard input is closed"),
        ("score fits/1 - 0>/dev/null", 1, "Bad file descriptor"),
        ("pad fits/1 --sheets 1 >&- 2>&-", 0, ""),
    ],
)
def test_a_stream_that_fails(tmp_path, line, status, said):
    command = f"{shlex.quote(sys.executable)} -m fitspress {line}"
    result = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, said in result.stderr) == (status, True), result.stderr
    assert "Traceback" not in result.stderr and "Exception" not in result.stderr
