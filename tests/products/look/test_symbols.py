"""Symbols with names and pictures of their own, from the file to each thing that is printed or passed on."""

import json
import tomllib
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from fitspress.engine import fingerprint
from fitspress.products.checks.specs import check, load_checked
from tests.support import art
from tests.support.art import CYAN, MAGENTA, where
from tests.support.measure import pages_of

GRID = """
. . . . .
. B . B .
. . . . .
. . 3 . .
. . . . .
A . . . A
. . . . .
. . . . .
"""
LOOKS = """
[symbols.A]
name = "Fish"
picture = "art/Secret.svg"
[symbols.b]
name = "Crabs"
picture = "crab.png"
"""


def square(colour):
    image = Image.new("RGBA", (300, 300))
    image.paste(colour, (20, 20, 280, 280))
    return art.saved(image, "PNG")


def board(name="reef.toml", looks=LOOKS):
    path = Path(name)
    (path.parent / "art").mkdir(parents=True, exist_ok=True)
    (path.parent / "art/Secret.svg").write_bytes(art.svg().replace(b"<path", b"<!-- Private --><path"))
    (path.parent / "crab.png").write_bytes(square(CYAN))
    path.write_text(f'name = "Reef"\ngame = "bento"\ngrid = """{GRID}"""\n{looks}')
    return name


def looks_of(name, index=0):
    looks = load_checked(name).game.boards[index].grid.looks
    return {symbol: (look.name, look.picture and look.picture.content) for symbol, look in looks}


def shows_both(page):
    pixels = page.raster(5)
    return bool(where(pixels, MAGENTA) and where(pixels, CYAN))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_look_changes_neither_the_scoring_nor_the_fingerprint():
    plain, themed = load_checked(board("plain.toml", "")), load_checked(board())
    assert themed.board.scoring_rules == plain.board.scoring_rules and not themed.warnings
    assert fingerprint(themed.game, themed.board) == fingerprint(plain.game, plain.board)


@pytest.mark.parametrize("edition", ["full", "quick"])
def test_boards_and_rules_show_the_pictures_and_the_names(run, edition):
    run("build", board(), "--edition", edition, "--players", 1, "--format", "pdf", "-o", "out")
    for stem in ("inserts", "rules"):
        (path,) = Path("out").glob(f"*/{stem}.pdf")
        page = pages_of(path.read_bytes())[0]
        assert shows_both(page) and "Fish, Crabs: +4 for each 2" in " ".join(page.text.split())
        assert path.read_bytes().count(b"/SMask") == 2  # each picture is embedded once


@pytest.mark.parametrize(
    "command",
    [
        ("pad", "--sheets", 1, "--style", "player", "-o"),
        ("pad", "--sheets", 1, "--style", "pencil", "-o"),
        pytest.param(("puzzles", "--count", 2, "-o"), marks=pytest.mark.slow),
        pytest.param(("analyze", "--games", 20, "-o"), marks=pytest.mark.slow),
    ],
    ids=["player", "pencil", "book", "report"],
)
def test_pads_books_and_reports_show_them(run, command):
    run(command[0], board(), *command[1:], "out.pdf")
    pages = pages_of(Path("out.pdf").read_bytes())
    assert any(where(page.raster(6), MAGENTA) for page in pages)
    assert "Fish, Crabs" in " ".join(word for page in pages for word in page.text.split())


@pytest.mark.parametrize("flags", [(), ("--large-print",)])
def test_the_logo_is_on_quick_boards(run, flags):
    board(looks='art.logo = "crab.png"\n')
    run("build", "reef.toml", "--edition", "quick", "--players", 1, "--format", "pdf", "-o", "out", *flags)
    (path,) = Path("out").glob("*/inserts.pdf")
    assert where(pages_of(path.read_bytes())[0].raster(2), CYAN)[2] > 2 * 8  # millimetres


def test_score_explains_by_name(run):
    board(looks=LOOKS + "points = [0, 1, 5]\n")
    Path("moves.json").write_text(
        json.dumps([{"piece": "D6", "cells": [[1, 1], [2, 1], [3, 1], [4, 1], [2, 2], [3, 2]]}])
    )
    said = run("score", "reef.toml", "moves.json").output
    assert "Crabs: 2 of 2 visible (Crabs)" in said and "1 x +4 (Fish)" in said


def test_pictures_that_differ_only_in_colour_stay_distinct_in_mono(run):
    def marks(other):
        board(looks='symbols.A.picture = "crab.png"\nsymbols.B.picture = "other.svg"\n')
        Path("crab.png").write_bytes(square("navy"))
        Path("other.svg").write_bytes(art.svg(other))
        run(
            "build",
            "reef.toml",
            "--theme",
            "mono",
            "--only",
            "inserts",
            "--players",
            1,
            "--format",
            "pdf",
            "-o",
            "out",
        )
        page = pages_of(Path("out/reef/inserts.pdf").read_bytes())[0]
        pixels = page.raster(3)
        assert np.ptp(pixels.astype(int), axis=2).max() == 0
        return len(page.paths)

    unlike = marks('<path d="M10 90 50 10 90 90z" fill="maroon"/>')
    alike = marks('<rect x="7" y="7" width="86" height="86" fill="maroon"/>')
    assert alike >= unlike + 2 * 4  # a disc and a shape, in each of four cells


def test_a_kit_passes_on_pixels_and_no_name_of_a_file(run):
    board("one/reef.toml")
    board("two/reef.toml")
    Path("two/crab.png").write_bytes(square("orange"))
    run(
        "build",
        "one/reef.toml",
        "two/reef.toml",
        "--pack",
        "Sea",
        "--players",
        1,
        "--format",
        "pdf",
        "-o",
        "out",
    )
    kit = Path("out/Sea/kit.pdf")
    attached = {name: content for name, (content,) in PdfReader(kit).attachments.items()}
    assert set(attached) == {"Sea.toml", "symbol-1-a.png", "symbol-1-b.png", "symbol-2-b.png"}
    assert not any(
        word in content for content in attached.values() for word in (b"Secret", b"Private", b"crab.")
    )
    for index, colour in enumerate((CYAN, (255, 165, 0))):
        name, picture = looks_of(kit, index)["B"]
        assert name == "Crabs" and where(np.asarray(Image.open(BytesIO(picture)).convert("RGB")), colour)


@pytest.mark.parametrize("new", ["beside.toml", "beside.csv", "away/new.toml", "away/new.xlsx"])
def test_a_new_board_like_it_has_them_too(run, new):
    board()
    Path("away").mkdir()
    Path("away/crab.png").write_text("another file")
    run("new", new, "--like", "reef.toml")
    assert looks_of(new) == looks_of("reef.toml")
    assert Path("away/crab.png").read_text() == "another file" and not Path("Secret.svg").exists()


@pytest.mark.slow
def test_a_design_keeps_just_the_symbols_of_its_model(run):
    run("design", "--like", board(), "--difficulty", "easy", "-o", "designs")
    (design,) = Path("designs").glob("*.toml")
    spec = load_checked(design)
    assert looks_of(design) == looks_of("reef.toml")
    assert set(spec.board.grid.symbols) == {"A", "B"} and spec.board.results and not spec.warnings


def test_one_of_our_pictures_needs_no_file(run):
    board(looks='symbols.A.picture = "playground/kite"\n')
    run("new", "away/new.toml", "--like", "reef.toml")
    assert [path.name for path in Path("away").iterdir()] == ["new.toml"]
    assert tomllib.loads(Path("away/new.toml").read_text())["symbols"] == {
        "A": {"picture": "playground/kite"}
    }
    assert looks_of("away/new.toml")["A"][1].startswith(b"<svg")


@pytest.mark.parametrize(
    ("table", "code", "words"),
    [
        ('picture = "lost.png"', "missing-file", "There is no file"),
        ('picture = "../crab.png"', "bad-art", "not in this file's folder"),
        ('picture = "reef.toml"', "bad-art", "ends in .svg"),
        ('picture = "playground/kit"', "bad-art", "Did you mean 'playground/kite'"),
        ('picture = "cut.png"', "bad-art", "damaged"),
        (f'name = "{"Fish" * 12}"', "text-too-long", "symbol's name"),
        ('name = "魚"', "unsettable-text", "symbol's name"),
        ("pionts = [0, 1]", "unknown-key", "points"),
    ],
)
def test_a_fault_is_reported_once_on_its_line(table, code, words):
    Path("cut.png").write_bytes(square(CYAN)[:60])
    path = Path(board(looks=""))
    path.write_text(f"{path.read_text()}[symbols.a]\n{table}\n", encoding="utf-8")
    (problem,) = check(path).problems
    assert (problem.code, problem.place.line) == (code, 14) and words in problem.message + problem.hint


def test_a_table_that_is_empty_or_unused_is_reported():
    assert [each.code for each in check(board(looks="[symbols.A]\n")).problems] == ["missing-key"]
    assert [each.code for each in check(board(looks='symbols.C.name = "Eels"\n')).problems] == [
        "unused-table"
    ]
