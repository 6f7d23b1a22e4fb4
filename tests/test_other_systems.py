"""What differs on Windows and on a Mac, as far as it can be tried anywhere."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fitspress import ProblemError, extras
from fitspress.imposition.paper import locale_paper
from fitspress.shell import command_line

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    ("python", "line"),
    [
        (r"C:\env\python.exe", r'C:\env\python.exe -m pip install "fitspress[cut]"'),
        (
            r"C:\Ana B\python.exe",
            r'"C:\Ana B\python.exe" -m pip install "fitspress[cut]" (in PowerShell, put & in front)',
        ),
    ],
)
def test_the_install_hint_is_quoted_for_windows(monkeypatch, python, line):
    monkeypatch.setattr(extras, "find_spec", lambda name: None if name == "ezdxf" else object())
    with monkeypatch.context() as patch, pytest.raises(ProblemError) as raised:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "executable", python)
        extras.require_extra("cut", "A cut file")
    assert raised.value.problems[0].hint == f"Install it with: {line}"


@pytest.mark.parametrize(
    ("platform", "line"),
    [("win32", r'pad a\b.toml "My boards" "A,B"'), ("darwin", r"pad 'a\b.toml' 'My boards' A,B")],
)
def test_suggested_commands_are_quoted_for_the_system(monkeypatch, platform, line):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        quoted = command_line(["pad", r"a\b.toml", "My boards", "A,B"])
    assert quoted == line


@pytest.mark.parametrize(
    ("name", "paper"),
    [
        ("Spanish_Chile", "letter"),
        ("Spanish_Bolivarian Republic of Venezuela", "letter"),
        ("English_Republic of the Philippines", "letter"),
        ("English_United States", "letter"),
        ("zh-Hant-US", "letter"),
        ("es_CL", "letter"),
        ("Spanish_Spain", "a4"),
        ("English_United Kingdom", "a4"),
        ("ca", "a4"),
        (None, "a4"),
    ],
)
def test_the_paper_follows_a_windows_locale(monkeypatch, name, paper):
    for key in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.delenv(key, raising=False)
    monkeypatch.setattr("locale.getlocale", lambda: (name, "1252"))
    assert locale_paper().name == paper


@pytest.mark.skipif(
    sys.platform == "win32" or not shutil.which("make"), reason="needs make and a POSIX shell"
)
@pytest.mark.parametrize("name", ["python3.14", "python3.19"])
def test_make_finds_a_new_python_by_its_number(tmp_path, name):
    for program, script in (
        (name, f'exec "{sys.executable}" "$@"'),
        ("python3", "exit 0"),
    ):  # the second is too old
        (tmp_path / program).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / program).chmod(0o755)
    command = [shutil.which("make"), "-n", "kit", f"VENV={tmp_path}/venv"]
    result = subprocess.run(command, cwd=ROOT, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert f"{name} -m venv" in result.stdout, result.stderr
