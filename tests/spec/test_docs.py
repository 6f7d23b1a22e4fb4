"""The tutorial's steps and the format page's examples work as they are written."""

import json
import re
import shlex
from pathlib import Path

import pytest

from fitspress.products.checks.specs import load_checked
from fitspress.products.score import parse_moves
from tests.spec.samples import checked

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, heading=None):
    text = (DOCS / page).read_text(encoding="utf-8")
    if heading:
        text = text.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"^```(\w+)\n(.*?)^```$", text, re.M | re.S)


def follow(heading, file, run):
    """A block of TOML replaces the file's grid if it starts with one, and is otherwise added at the end."""
    for language, block in blocks("tutorial.md", heading):
        first, *rest = block.splitlines()
        if language == "console":
            status = int("error[" in block)
            output = run(*shlex.split(first.removeprefix("$ fitspress")), status=status).output
            assert "\n".join(rest) in output
        elif language == "toml" and first.startswith("grid"):
            file.write_text(re.sub(r'grid = """.*?"""\n', block, file.read_text(), flags=re.S))
        elif language == "toml":
            with file.open("a") as text:
                text.write(block)
        else:
            assert language == "diff" and file.read_text().count(first[1:]) == 1
            file.write_text(file.read_text().replace(first[1:], rest[0][1:]))
    return load_checked(file).board


def test_the_tutorial(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert follow("Your first board", Path("Harbour.toml"), run).results.perfect == 18
    assert Path("output/Harbour/kit.pdf").is_file() and Path("report.pdf").is_file()


def test_the_tutorial_on_rules(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    board = follow("A rule of your own", Path("Meadow.toml"), run)
    assert board.results and board.house_rules and Path("output/Meadow/rules.pdf").is_file()


@pytest.mark.slow
def test_the_tutorial_on_decks(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert follow("A game of your own", Path("Cargo.toml"), run).results.perfect == 6
    assert Path("output/Cargo/cards.pdf").is_file()


def test_the_examples_of_the_format():
    board, further, game, decks, pack, grid, moves = (
        text for language, text in blocks("specs.md") if language != "text"
    )
    assert checked({"a.toml": further}).problems == ()
    assert checked({"a.toml": game, "one.toml": 'grid = """' + "....\n" * 3 + '"""'}, "gentle").problems == ()
    assert checked({"a.toml": decks}).problems == ()
    assert checked({"a.toml": pack}).accepted().game.kind == "pack"
    for rules in ("standard", "published"):
        assert (
            checked({"a.toml": board}, rules).accepted().game
            == checked({"a.csv": grid}, rules).accepted().game
        )
    assert len(parse_moves(json.loads(moves))) == 2
