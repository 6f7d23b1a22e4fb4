"""numba's cache on disk, tried on two tiny kernels."""

import os
import signal
import subprocess
import sys

import pytest

KERNEL = """
from fitspress.analysis.kernels.compiling import kernel

@kernel("int64(int64)")
def double(number):
    return 2 * number
"""


@pytest.fixture
def python(tmp_path):
    (tmp_path / "tiny").mkdir()
    for name in ("searching", "playing"):
        (tmp_path / "tiny" / f"{name}.py").write_text(KERNEL)

    def call(*names):
        code = "".join(f"from tiny.{name} import double; assert double(21) == 42\n" for name in names)
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        result = subprocess.run(
            [sys.executable, "-c", code], cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert result.returncode == 0, result.stderr
        return result.stderr.splitlines()

    return call


@pytest.mark.slow
def test_each_notice_is_given_once_and_a_damaged_cache_is_written_again(python, tmp_path):
    (solver,) = python("searching")
    (players,) = python("searching", "playing")
    assert "the solver" in solver and "the simulated players" in players and "first run" not in players
    (index,), (code,) = (tmp_path.rglob(pattern) for pattern in ("searching*.nbi", "playing*.nbc"))
    index.write_bytes(b"")
    code.write_bytes(code.read_bytes()[:500])
    assert python("searching", "playing") == [solver, players]
    assert python("searching", "playing") == []


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM"])
def test_a_signal_that_arrives_in_a_callback_from_llvm_stops_the_compilation(ending, tmp_path):
    """That callback is the first Python code after each long step, and it cannot raise an exception."""
    (tmp_path / "tiny.py").write_text(KERNEL)
    code = f"""
import signal
from numba.core.codegen import CPUCodeLibrary
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGTERM, signal.default_int_handler)
usual = CPUCodeLibrary._object_compiled_hook
def interrupted(module, code):
    if module.name.endswith("double"):
        signal.raise_signal(signal.{ending})
    usual(module, code)
CPUCodeLibrary._object_compiled_hook = staticmethod(interrupted)
try:
    import tiny
except KeyboardInterrupt:
    print("stopped")
"""
    result = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert result.stdout == "stopped\n"
    assert "Exception ignored" not in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize("command", ["solve fits/1", "check fits/1 --deep"])
def test_one_ctrl_c_stops_the_first_compilation(command, tmp_path):
    with subprocess.Popen(
        [sys.executable, "-m", "fitspress", *command.split()],
        env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        assert process.stderr.readline().startswith("Compiling")
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate(timeout=60)
    assert process.returncode and not output and "Traceback" not in errors
    assert not list(tmp_path.rglob("*search_packings*.nbc"))
