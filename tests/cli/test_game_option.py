"""--game names the game of a board that names none, in every command that takes a board."""

import json
from pathlib import Path

import pytest

import fitspress
from fitspress.cli import cli
from tests.spec.samples import FITS, ONE, POCKET, checked, joined, toml

SHEET = Path(__file__).parents[1] / "cases/saved-files/ten-rows.csv"
COMMANDS = {
    "check": [SHEET],
    "build": [SHEET],
    "pad": [SHEET],
    "puzzles": [SHEET],
    "analyze": [SHEET],
    "solve": [SHEET],
    "score": [SHEET, "moves.json"],
    "design": ["--like", SHEET],
    "new": ["a.toml", "--like", SHEET],
}


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_asks_and_takes_the_answer(run, command):
    assert "--game fits or --game mini-fits" in run(command, *COMMANDS[command], status=1).output
    # An unknown rule set stops the command as soon as the board has been read.
    answered = run(command, *COMMANDS[command], "--game", "fits", "--rules", "nope", status=1).output
    assert "unknown-rules" in answered and "ambiguous-grid" not in answered


def test_every_command_that_takes_a_rule_set_is_tried():
    commands = {name: cli.get_command(None, name) for name in cli.list_commands(None)}
    assert {name for name, each in commands.items() if "rules" in [p.name for p in each.params]} == {
        *COMMANDS
    }


@pytest.mark.parametrize(("game", "height"), [("fits", 12), ("Mini-FITS", 10)])
def test_it_settles_a_sheet(run, game, height):
    (board,) = json.loads(run("check", SHEET, "--game", game, "--strict", "--json").stdout)["boards"]
    assert (board["game"], len(board["grid"])) == (game.lower(), height)
    assert fitspress.load(SHEET, game=game).boards[0].grid.tokens() == board["grid"]
    assert fitspress.check(SHEET, game=game) == []


def test_a_path_is_from_the_working_folder(run):
    Path("boards").mkdir()
    for name, text in {"pocket.toml": POCKET, "one.toml": ONE, "boards/a.csv": ",2,,\n"}.items():
        Path(name).write_text(text)
    assert "a board for Pocket (4 x 3)," in run("check", "boards/a.csv", "--game", "pocket.toml").output


@pytest.mark.parametrize(
    ("spec", "game", "code"),
    [
        ("a.csv", "mini-fits", "other-game"),
        ("fits/2", "mini-fits", "other-game"),
        ("a.csv", "fitz", "missing-file"),
        ("a.csv", "fits/1", "not-a-game"),
    ],
)
def test_it_is_never_passed_over_in_silence(spec, game, code):
    Path("a.csv").write_text(f"# game = fits\n{joined(FITS, ',')}")
    assert [problem.code for problem in fitspress.check(spec, game=game)] == [code]
    assert fitspress.check(spec, game="fits") == []


def test_with_no_board_to_copy_it_is_the_game_of_a_blank_one(run):
    run("new", "a.toml", "--game", "mini-fits")
    game = fitspress.load("a.toml")
    assert (game.kind, game.key) == ("board", "mini-fits")


@pytest.mark.parametrize(("named", "codes"), [("fits", []), ("house.toml", ["other-game"])])
def test_a_board_that_names_another_game_than_its_packs(named, codes):
    files = {
        "pack.toml": 'extends = "fits"\nexpansion = true\nboards = ["a.toml"]\n',
        "a.toml": toml(before=f'game = "{named}"\n'),
        "house.toml": 'extends = "fits"\nname = "House"\n[scoring]\ndot = -2\n',
    }
    problems = checked(files).problems
    assert [problem.code for problem in problems] == codes
    assert all("for House" in each.message and "of FITS" in each.message for each in problems)
