"""`fitspress design`, mostly on Bento, which is quick to play."""

import json
import re
import shutil
from collections import Counter
from pathlib import Path
from random import Random
from threading import Event

import pytest

from fitspress.analysis import Cancelled, simulate
from fitspress.engine import Grid
from fitspress.problems import ProblemError
from fitspress.products.checks import play as play_checks
from fitspress.products.design import DesignOptions, batch, design_boards, search
from fitspress.products.design.layouts import identity
from fitspress.products.design.names import board_names
from fitspress.spec import BUNDLED_FOLDER, load
from tests.support.edge_games import TINY, largest_game, write_game


@pytest.fixture
def short_survey(monkeypatch):
    """A narrower range is found, in a third of the time."""
    monkeypatch.setattr(search, "_SAMPLES", 8)
    monkeypatch.setattr(search, "_PUSHES", 4)


def design(run, *arguments):
    return json.loads(run("design", "--json", *arguments).stdout)["boards"]


def marks(board):
    return Counter(mark for _, mark in board.grid.items())


def fresh_mean(path):
    spec = load(path)
    return simulate(spec.game, spec.board, games=3000, seed=20240229).mean


@pytest.mark.slow
def test_a_batch_is_sound_different_and_on_its_mean(run, tmp_path):
    like = load("fits/3").board
    target = round(fresh_mean("fits/3"), 1)
    boards = design(run, "--like", "fits/3", "--mean", target, "--count", 2, "-o", tmp_path)
    paths = [board["file"] for board in boards]
    assert sorted(paths) == sorted(map(str, tmp_path.iterdir()))
    run("check", "--deep", "--strict", *paths)
    made = [load(path).board for path in paths]
    assert len({board.name for board in made}) == 2
    assert len({identity(board.grid) for board in (*made, like)}) == 3
    for path, board in zip(paths, made, strict=True):
        assert board.results and marks(board) == marks(like) and board.scoring == like.scoring
        assert (
            load(path, "published").board.scoring == load("fits/3", "published").board.scoring != like.scoring
        )
        assert fresh_mean(path) == pytest.approx(target, abs=0.5)


@pytest.mark.slow
def test_easy_boards_score_more_than_hard_ones_and_the_search_avoids_the_checks_deals(monkeypatch):
    seeds = set()

    def watched(*arguments, **options):
        seeds.add(options["seed"])
        return simulate(*arguments, **options)

    monkeypatch.setattr(search, "simulate", watched)
    spec = load("bento/2")
    easy, hard = (
        design_boards(spec.game, spec.board, DesignOptions(difficulty=level, seed=seed))[0].mean
        for seed, level in enumerate(("easy", "hard"))
    )
    assert easy > hard + 1
    assert len(seeds) > 50 and play_checks.SEED not in seeds


@pytest.mark.slow
def test_out_of_reach_gives_a_range_whose_ends_can_be_had(run, tmp_path, short_survey):
    refused = run("design", "--like", "bento/2", "--mean", 90, "-o", tmp_path / "none", status=1).stderr
    assert not list(tmp_path.iterdir())
    like = load("bento/2").board
    for end in re.search(r"from (\S+) to (\S+)\.", refused).groups():
        (board,) = design(run, "--like", "bento/2", "--mean", end, "-o", tmp_path)
        assert fresh_mean(board["file"]) == pytest.approx(float(end), abs=0.5)
        grid = load(board["file"]).board.grid
        assert set(grid.numbers.values()) == set(like.grid.numbers.values()) and grid.symbols


def test_it_finds_a_custom_game_from_anywhere_and_overwrites_nothing(
    run, tmp_path, monkeypatch, short_survey
):
    home = tmp_path / "my game"
    home.mkdir()
    game = (BUNDLED_FOLDER / "bento.toml").read_text()
    grid = ". . . . .\n. . . . .\n. 2 . . .\n. . . 3 .\n" + ". . . . .\n" * 4
    write_game(home, re.sub(r"boards = .*", 'boards = ["board.toml"]', game), grid)
    monkeypatch.chdir(home)
    arguments = ("--like", "board.toml", "-o", "../far/away")
    (first,) = design(run, *arguments)
    path = Path(first["file"]).resolve()
    content = path.read_bytes()
    assert "Already in" in run("design", *arguments).stdout
    assert list(path.parent.iterdir()) == [path]
    path.write_text("my own work")
    (second,) = design(run, *arguments)
    assert path.read_text() == "my own work"
    copy = Path(second["file"]).resolve()
    assert copy.read_bytes() == content
    monkeypatch.chdir(tmp_path)
    shutil.move(tmp_path / "far", tmp_path / "moved")
    assert load(Path("moved", "away", copy.name)).board.results


@pytest.mark.slow
def test_more_boards_than_there_are_is_refused(run, tmp_path, short_survey):
    write_game(tmp_path, TINY, ". . .\n. 2 .\n. . .", "full_row = 1")
    board = tmp_path / "board.toml"
    board.write_text("easy = true\n" + board.read_text())  # or every board of so small a game is too easy
    result = run("design", "--like", board, "--count", 7, "-o", tmp_path / "out", status=1)
    assert "of 7 different boards" in result.stderr and not (tmp_path / "out").exists()


@pytest.mark.slow
def test_a_game_too_large_to_prove_says_so(run, tmp_path, monkeypatch):
    monkeypatch.setattr(batch, "_NODE_LIMITS", (20_000, 20_000))
    largest_game(tmp_path)
    assert "too large to prove" in run("design", "--like", tmp_path / "board.toml", status=1).stderr


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        (["--like", "fits/1"], 1, "nothing-to-vary"),
        (["--like", "fits"], 1, "fits/1 to fits/4"),
        (["--count", "101"], 1, "1 to 100"),
        (["--mean", "nan"], 1, "no score"),
        (["--mean", "5", "--difficulty", "easy"], 2, "not both"),
        (["-o", __file__], 1, "cannot-write"),
    ],
)
def test_refusals(run, arguments, status, says):
    assert says in run("design", *arguments, status=status).stderr


def test_cancelling_stops_it():
    spec, cancel = load("bento/2"), Event()
    with pytest.raises(Cancelled):
        design_boards(spec.game, spec.board, DesignOptions(), progress=lambda *_: cancel.set(), cancel=cancel)
    with pytest.raises(ProblemError, match="no difficulty"):
        design_boards(spec.game, spec.board, DesignOptions(difficulty="brutal"))


def test_mirror_images_and_swapped_symbols_are_the_same_board():
    grid, swapped, other = (
        Grid.from_tokens(rows) for rows in (["AAB", "3.B"], ["BBA", "3.A"], ["ABA", "3.B"])
    )
    assert identity(grid) == identity(grid.mirrored()) == identity(swapped) != identity(other)


def test_a_full_batch_has_no_name_twice():
    assert len(set(board_names(batch.MOST_BOARDS, Random(0)))) == batch.MOST_BOARDS


@pytest.mark.slow
def test_walls_zones_and_tables_stay_as_they_are(run, tmp_path, short_survey):
    model = tmp_path / "model.toml"
    model.write_text(
        'game = "mini-fits"\n'
        'grid = """\n' + ". . . . . .\n" * 3 + ". A . . 2 .\n. . . . . .\n. . . A . .\n3 . . . . .\n"
        '. . . . . .\nX . . . . .\nX X . . . .\n"""\n'
        'zone_map = """\n' + ". . . . . .\n. a a a a .\n" + ". . . . . .\n" * 8 + '"""\n'
        "[symbols.A]\npoints = [0, 1, 5]\n[zones.a]\npoints = [0, 1, 3, 1, 0]\n"
    )
    like = load(model).board
    [made] = design(run, "--like", model, "-o", tmp_path / "out")
    run("check", "--deep", "--strict", made["file"])
    board = load(made["file"]).board
    assert (board.grid.walls, board.grid.zones) == (like.grid.walls, like.grid.zones)
    assert board.symbol_points == like.symbol_points
    assert marks(board) == marks(like) and board.grid.special != like.grid.special


@pytest.mark.slow
def test_a_design_keeps_its_models_deck_and_is_rated_with_it(run, tmp_path, short_survey):
    rows = "\n".join(" ".join(row) for row in load("bento/2").board.grid.tokens())
    (tmp_path / "pack.toml").write_text(
        'name = "Extra"\nextends = "bento"\nexpansion = true\n[decks]\nadd = ["*", "I2/I3"]\n'
        f'[[boards]]\ngrid = """\n{rows}\n"""\n[boards.decks]\nwithout = ["O4"]\nturns = 9\n'
    )
    (made,) = design(run, "--like", tmp_path / "pack.toml", "-o", tmp_path / "new")
    spec = load(made["file"])
    assert (spec.board.without, spec.board.turns, spec.game.deck.has_wild) == (("O4",), 9, True)
    assert spec.board.results.perfect == made["perfect"]  # so its fingerprint still matches
    assert fresh_mean(made["file"]) == pytest.approx(made["mean"], abs=0.5)
