"""Junior, and the keys that make any game one for small children."""

import json
from pathlib import Path
from random import Random

import pytest

from fitspress.analysis import simulate
from fitspress.drawing.pictures import read_picture
from fitspress.engine import Round, deal
from fitspress.parts.counting import counts_pictures, most_points, pictures_won
from fitspress.parts.manual.examples import round_to_count
from fitspress.products.checks.specs import check, load_checked
from fitspress.spec import load
from fitspress.words import LANGUAGES, translator
from tests.support.measure import pages_of

JUNIOR = load("junior").game
EVERY_PRINT = [
    pytest.param(paper, language, marks=() if (paper, language) == ("letter", "de") else pytest.mark.slow)
    for paper in ("a4", "letter")
    for language in LANGUAGES
]


@pytest.fixture
def build(run, tmp_path, monkeypatch):
    """Builds a quick kit for two. Returns the pages of a file of it, its manifest and what was said."""
    monkeypatch.chdir(tmp_path)

    def built(spec, *flags, stem="kit"):
        flags = ("--edition", "quick", "--players", 2, "--format", "pdf", "--only", stem, *flags)
        said = run("build", spec, *flags, "-o", "out").output
        folder = Path("out", f"{Path(spec).stem}-quick")
        manifest = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))
        return pages_of((folder / f"{stem}.pdf").read_bytes()), manifest, said

    return built


def words(page):
    return " ".join(page.text.split())


@pytest.mark.parametrize(("paper", "language"), EVERY_PRINT)
def test_the_quick_kit_for_two_takes_six_sheets_and_ten_minutes_at_most(build, paper, language):
    pages, manifest, _said = build("junior", "--paper", paper, "--lang", language)
    assert len(pages) <= 6 and manifest["effort"]["minutes"] <= 10 and manifest["cell_mm"] == 20
    _ = translator(language)
    assert _("Age {age} and up", age=5) in words(pages[1])
    assert " ".join(_.spec_text(JUNIOR.advice, True).split()) in words(pages[1])
    assert "−" not in "".join(page.text for page in pages)


@pytest.mark.parametrize("board", JUNIOR.boards, ids=lambda board: board.name)
def test_a_casual_player_is_never_under_zero_and_averages_half_of_perfect(board):
    casual = simulate(JUNIOR, board, games=2000, skill="casual", seed=7)
    assert casual.worst >= 0 and casual.mean >= board.results.perfect / 2
    assert min(points for group in board.groups for points in group.table) == 0 and not board.easy


def test_it_has_eight_small_pieces_that_need_no_flipping():
    assert JUNIOR.piece_count == 8 and {piece.size for piece in JUNIOR.pieces} == {1, 2, 3, 4}
    for shape in (piece.shape for piece in JUNIOR.pieces):
        turned = shape.turned()
        assert shape.flipped() in (shape, turned, turned.turned(), turned.turned().turned())


@pytest.mark.parametrize("board", JUNIOR.boards, ids=lambda board: board.name)
def test_counting_the_pictures_gives_the_score(board):
    for seed in range(40):
        random, position = Random(seed), Round(JUNIOR, board)
        for card in deal(JUNIOR, board, random):
            position = position.play(random.choice([*position.drops_for(card), position.passing(card)]))
        no_dot_shows = {
            row for row in range(5) if all(c in position.covered for c in board.grid.dots if c[1] == row)
        }
        assert set(position.score().full_rows) == no_dot_shows
        assert len(pictures_won(position)) == position.score().total


def test_the_rules_count_each_example_and_have_a_step_for_every_point(build):
    (page,), *_ = build("junior", stem="rules")
    totals = [f"= {round_to_count(JUNIOR, board).score().total}" for board in JUNIOR.boards]
    assert all(total in page.text for total in totals)
    last = most_points(JUNIOR)
    assert last >= sum(board.results.perfect for board in JUNIOR.boards)
    assert {str(step) for step in range(1, last + 1)} <= set(page.text.split())


def test_no_two_animals_look_alike_in_black_and_white():
    pictures = [read_picture(look.picture) for board in JUNIOR.boards for _, look in board.grid.looks]
    assert len(pictures) == 6 and sum(a.is_like(b) for a in pictures for b in pictures) == 6


@pytest.mark.parametrize(
    ("keys", "counted"),
    [
        ("", True),
        ("age = 7", False),
        ("scoring.dot = -1", False),
        ("scoring.full_row = 2", False),
        ("scoring.symbols_fill_rows = false", False),
        ('house_rules = [{name = "Pass", text = "It costs 1."}]', False),
    ],
)
def test_rules_are_told_in_pictures_only_where_pictures_tell_all(tmp_path, keys, counted):
    path = tmp_path / "zoo.toml"
    path.write_text(f'extends = "junior"\n{keys}\n')
    assert counts_pictures(load(path).game) == counted


def test_a_game_sets_its_cell_and_the_option_outranks_it(build):
    Path("big.toml").write_text('extends = "bento"\ncell = 18\nminutes = 25\nadvice = "Go slowly."\n')
    pages, manifest, _said = build("big.toml", stem="rules")
    assert manifest["cell_mm"] == 18
    assert "Age 8 and up · About 25 minutes" in words(pages[0]) and "Go slowly." in words(pages[0])
    assert build("big.toml", "--cell", 15, stem="pieces")[1]["cell_mm"] == 15


def test_a_game_that_extends_another_does_not_take_its_time_or_its_advice(tmp_path):
    path = tmp_path / "zoo.toml"
    path.write_text('extends = "junior"\n')
    game = load_checked(path).game
    assert (game.age, game.cell, game.minutes, game.advice) == (5, 20, None, "")
    path.write_text(f'extends = "junior"\ncell = 50\nadvice = "{"Be kind. " * 60}"\n')
    assert [(each.code, each.place.line) for each in check(path).problems] == [
        ("out-of-range", 2),
        ("text-too-long", 3),
    ]
