"""The public API, and the examples on its page."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import fitspress
from fitspress.cli import cli

L5 = {"piece": "L5", "cells": [(3, 1), (4, 1), (5, 1), (6, 1), (6, 2)]}


def test_the_docs_example_runs(tmp_path, monkeypatch):
    (example,) = re.findall(
        r"```python\n(.*?)```", (Path(__file__).parents[1] / "docs/api.md").read_text(), re.S
    )
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(example, names)
    assert (tmp_path / names["folder"] / "kit.pdf").is_file()


def test_load_gives_the_documented_attributes():
    game = fitspress.load("Mini-Fits", rules="published")
    assert (game.name, game.rules, game.width, game.height, game.players) == (
        "Mini FITS",
        "published",
        6,
        10,
        4,
    )
    assert [piece.name for piece in game.pieces][:2] == ["L3", "T4"]
    board = game.boards[0]
    assert (board.label, board.grid.tokens()[0], board.scoring.symbols_fill_rows) == ("1", ["."] * 6, True)


def test_check_returns_problems_and_the_others_raise_them(tmp_path):
    (tmp_path / "b.toml").write_text('nmae = "x"\ngrid = """\n' + ". . . . . .\n" * 12 + '"""')
    (problem,) = fitspress.check(tmp_path / "b.toml")
    assert (problem.severity, problem.code, problem.to_json()["line"]) == ("error", "unknown-key", 1)
    with pytest.raises(fitspress.ProblemError) as raised:
        fitspress.build(tmp_path / "b.toml", tmp_path / "out")
    assert raised.value.problems == (problem,)


def test_score_replays_and_names_an_illegal_move():
    assert fitspress.score("fits/1", [L5])["score"] == -67
    with pytest.raises(fitspress.ProblemError) as raised:
        fitspress.score("fits/1", [L5, L5])
    assert raised.value.problems[0].move == 2


def test_build_takes_the_flags_as_keywords(tmp_path):
    folder = fitspress.build("fits", tmp_path, paper="Letter", formats="svg", only=["pieces"], colors=["red"])
    assert [path.name for path in sorted(folder.rglob("*.*"))] == ["manifest.json", "pieces-01.svg"]
    with pytest.raises(fitspress.ProblemError, match="--backs"):
        fitspress.build("fits", tmp_path, backs="sideways")


@pytest.mark.parametrize("command", [[], *([name] for name in cli.list_commands(None))])
def test_help_shows_examples(run, command):
    assert "Examples:" in run(*command, "--help").stdout


def test_version():
    said = subprocess.run(
        [sys.executable, "-m", "fitspress", "--version"], capture_output=True, text=True, check=True
    )
    assert said.stdout == f"fitspress, version {fitspress.__version__}\n"


def test_help_lists_the_commands_after_one_named_like_a_builtin_has_run(run):
    run("list")
    assert "calibrate" in run("--help").stdout
