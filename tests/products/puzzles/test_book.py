"""The written book."""

import os
import re
import subprocess
import sys
from io import BytesIO

import numpy as np
import pytest
from pypdf import PdfReader

from fitspress.drawing.scene import Page, Text
from fitspress.imposition.booklet import booklet_sides, gatherings
from fitspress.imposition.paper import PAPERS, Paper
from fitspress.products.puzzles import BookOptions, book_pdf, make_book
from fitspress.spec import load
from tests.support.edge_games import TINY, largest_game, write_game
from tests.support.lettering import faults_in, lines_on
from tests.support.measure import pages_of


def made(name="fits", **options):
    book = make_book(load(name).game, BookOptions(**{"count": 6} | options))
    return book, book_pdf(book)


def test_it_shows_every_piece_each_target_and_where_the_solution_is():
    book, pdf = made("mini-fits", count=21)
    pages = pages_of(pdf)
    assert {piece.name for piece in load("mini-fits").game.pieces} <= set(pages[1].text.split())
    for index, puzzle in enumerate(book.puzzles):
        page = pages[2 + index // 2]
        text = page.text_in((0, index % 2 * 145, 210, 145))
        assert f"{puzzle.bronze} Bronze {puzzle.silver} Silver {puzzle.score} Gold" in text
        solved_on = pages[int(re.search(r"Solution on page (\d+)", text)[1]) - 1]
        assert f" {index + 1} Gold: {puzzle.score}" in solved_on.text


def test_a_solution_numbers_each_piece_on_its_own_cells():
    book, pdf = made("bento/2", count=1)
    (puzzle,) = book.puzzles
    page = pages_of(pdf)[-2]
    x, y, width, height = max((path.box for path in page.paths if path.fill), key=lambda box: box[2] * box[3])
    found = {}
    for line in lines_on(page):
        left, top, across, down = line.box
        column, row = (left + across / 2 - x) / width * 5, (y + height - top - down / 2) / height * 8
        if line.text.isdigit() and row > 0:
            found[int(line.text)] = (int(column), int(row))
    dropped = {number: move.cells for number, move in enumerate(puzzle.moves, 1) if move.cells}
    assert found.keys() == dropped.keys()
    assert all(found[number] in cells for number, cells in dropped.items())


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_booklet_reads_in_order_once_folded(paper):
    book, pdf = made(count=10, booklet=True, paper=PAPERS[paper])
    sides = pages_of(pdf)
    assert PdfReader(BytesIO(pdf)).trailer["/Root"]["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipShortEdge"
    assert len(sides) == 2 * book.sheets
    width, height = sides[0].width / 2, sides[0].height
    assert (height, 2 * width) == pytest.approx(PAPERS[paper][1:], abs=0.01)
    # Leafing through a folded stack: right, left, right and so on to the middle, then back out again.
    inwards = [(side, 1 - n % 2) for n, side in enumerate(sides)]
    leaves = inwards + [(side, 1 - half) for side, half in reversed(inwards)]
    texts = [side.text_in((half * width, 0, width, height)) for side, half in leaves]
    assert "Puzzle book" in texts[0] and "My medals" in texts[-1]
    footers = [side.text_in((half * width, height - 13, width, 13)) for side, half in leaves[1:-1]]
    assert [int(re.search(r"\d+", footer)[0]) for footer in footers] == list(range(2, len(leaves)))
    for side in sides:
        fold = side.raster(2)[:, round(2 * width) - 12 : round(2 * width) + 12]
        assert fold.min() == 255


def test_a_thick_booklet_is_folded_in_parts():
    assert gatherings(20) == [20] and gatherings(41) == [14, 14, 13]
    sides = booklet_sides([Page(10, 10, (Text(str(n), 0, 0, 1, "#000000"),)) for n in range(1, 85)])
    pairs = [(int(side.items[0].text), int(side.items[1].items[0].text)) for side in sides]
    assert pairs[:2] == [(44, 1), (2, 43)] and pairs[21:23] == [(22, 23), (84, 45)]
    assert sorted(page for pair in pairs for page in pair) == list(range(1, 85))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("fits", {"language": "de", "booklet": True, "paper": PAPERS["letter"]}),
        ("expeditions", {"count": 8, "language": "fr", "theme": "low-ink"}),
        ("day-trips", {"language": "es", "paper": PAPERS["a3"], "theme": "mono"}),
        ("bento", {"paper": Paper("297x210", 297, 210)}),
        ("fits", {"paper": Paper("108x140", 108, 140)}),
    ],
)
def test_all_of_it_is_legible_and_inside_the_margin(name, options):
    pdf = made(name, **options)[1]
    assert faults_in(pdf) == []
    assert min(page.ink_margin(2) for page in pages_of(pdf)) >= 6.5


@pytest.mark.slow
def test_the_largest_and_a_tiny_game_fit_their_pages(tmp_path):
    tiny = write_game(tmp_path / "tiny", TINY, ". . .\n. 2 .\n. . .", "full_row = 1")
    for game in (largest_game(tmp_path), tiny):
        pdf = made(game, count=1, booklet=True)[1]
        assert faults_in(pdf) == []
        assert min(page.ink_margin(2) for page in pages_of(pdf)) >= 6.5


def test_mono_is_black_and_white_and_low_ink_takes_a_third():
    pages = {theme: pages_of(made("bento", theme=theme)[1]) for theme in ("color", "low-ink", "mono")}
    for page in pages["mono"]:
        assert set(np.unique(page.raster(2, smooth=False))) <= {0, 255}
    ink = {theme: sum(255 - page.raster(2).mean() for page in pages[theme]) for theme in pages}
    assert ink["low-ink"] <= ink["color"] / 3


@pytest.mark.slow
def test_a_seed_gives_the_same_bytes_in_another_process_on_one_core(run, tmp_path):
    arguments = ["puzzles", "fits", "--count", "5", "--paper", "a4", "--seed", "9", "-o"]
    run(*arguments, tmp_path / "here.pdf")
    one_core = (
        (lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])) if sys.platform == "linux" else None
    )
    command = [sys.executable, "-m", "fitspress", *arguments, tmp_path / "there.pdf"]
    subprocess.run(command, check=True, capture_output=True, preexec_fn=one_core)
    here = (tmp_path / "here.pdf").read_bytes()
    assert here == (tmp_path / "there.pdf").read_bytes() == made(count=5, seed=9)[1]
    assert made(count=5, seed=10)[0].puzzles != made(count=5, seed=9)[0].puzzles


def test_paper_that_is_too_small_is_refused_with_one_that_works(run, tmp_path):
    arguments = ["puzzles", "fits", "--count", 1, "--booklet", "-o", tmp_path / "b.pdf", "--paper"]
    nearest = re.search(r"--paper ([\d.x]+)\.", run(*arguments, "120x170", status=1).stderr)[1]
    assert not list(tmp_path.iterdir())
    assert "short edge" in run(*arguments, nearest).stdout


def test_only_a_pdf_is_written(run, tmp_path):
    run("puzzles", "fits", "-o", tmp_path / "board.toml", status=2)
    (tmp_path / "folder.pdf").mkdir()
    assert "cannot-write" in run("puzzles", "fits", "-o", tmp_path / "folder.pdf", status=1).stderr
