"""What `check` finds in a deck, and where it says the cause is."""

from dataclasses import replace
from pathlib import Path

import pytest

from fitspress.analysis import CardFigures, simulate
from fitspress.products.checks import play as play_checks
from fitspress.products.checks.card_play import card_problems
from fitspress.products.checks.play import deep_problems
from tests.support.decks import DOCKSIDE, checked, game_of

GAMES = Path(__file__).parents[1] / "cases" / "games"
FITS = 'extends = "fits"\n'
BOARD = '[[boards]]\ngrid = """\n' + "......\n" * 12 + '"""\n'
ALL = ["I3", "L3", "O4", "T4", "L4", "S4", "F5", "L5", "N5", "P5", "T5", "U5", "V5", "W5", "X5", "Y5"]
FOURS = ["/".join(ALL[first : first + 4]) for first in range(0, 16, 4)]


@pytest.mark.parametrize(
    ("tables", "line", "words"),
    [
        ("[decks]\nturns = 6", "turns = 6", "In 6 turns a player drops at most 35 squares"),
        (f"[decks]\nbuild = {FOURS}", "build =", "at most 24 squares"),
        ("[decks]\nstart = []\nbuild = " + str(["*"] * 7), "build =", "at most 35 squares"),
        (BOARD + "[boards.decks]\nturns = 2", "turns = 2", "In 2 turns a player drops at most 15 squares"),
        (BOARD + f"[boards.decks]\nwithout = {ALL[6:]}", "without =", "at most 27 squares"),
    ],
)
def test_too_few_squares_are_counted_over_what_the_cards_allow(tables, line, words):
    (problem,) = checked(FITS + tables).problems
    assert (problem.code, problem.severity) == ("few-squares", "warning")
    assert problem.place.quote.startswith(line) and words in problem.message


@pytest.mark.parametrize("tables", ["[decks]\nturns = 7", "[decks]\nstart = []\nbuild = " + str(["*"] * 8)])
def test_half_of_the_grid_is_enough(tables):
    assert checked(FITS + tables).problems == ()


def test_a_piece_that_cannot_lie_inside_the_grid():
    (problem,) = checked((GAMES / "overfull.toml").read_text()).problems
    assert (problem.code, problem.severity) == ("piece-too-tall", "warning")
    assert problem.place.quote.startswith("I7") and "at least 7 high" in problem.hint


def test_too_many_house_rules_are_blamed_on_the_game_that_has_them():
    rule = '[[house_rules]]\nname = "Rule"\ntext = "' + "Score one point more. " * 9 + '"\n'
    problems = checked(FITS + rule * 8).problems
    assert {(problem.code, problem.place.file) for problem in problems} == {("crowded-legend", "game.toml")}


def test_check_lists_the_pieces_and_cards_that_it_read(run, tmp_path):
    board = BOARD.replace("......\n", "", 2) + '[boards.decks]\nwithout = ["*", "L3", "L3"]\nturns = 6'
    (tmp_path / "a.toml").write_text(DOCKSIDE + board)
    said = run("check", tmp_path / "a.toml").stdout
    assert "Pieces (13, no flipping): L3 (x2), T4," in said and "House cards (2): Storm (x2)" in said
    assert "Build cards (9, 7 turned up): L3 (x2), T4/S4 (x2), *," in said
    assert "[deck] without *, L3 (x2); 6 cards turned up" in said
    assert "Build cards" not in run("check", "fits").stdout


SMALL = 'players = 1\nwidth = 3\nheight = 4\nholder = "frame"\n'
SMALL += '[pieces]\nI2 = "##"\nI3 = "###"\nL3 = "#.\\n##"\nRing = "###\\n#.#\\n###"\n[copies]\nI3 = 2\n'
ROWS = '[[boards]]\nname = "NAME"\ngrid = "...\\n...\\n...\\n..."\nscoring = { dot = 0, full_row = 1 }\n'


def deep(text, code, **others):
    return [problem for problem in deep_problems(checked(text, **others).accepted()) if problem.code == code]


def at(problem):
    return problem.place.quote[problem.place.column - 1 :]


@pytest.mark.slow
def test_a_card_that_is_nearly_always_passed_is_named_once_for_all_boards():
    decks = '[decks]\nstart = ["I3"]\nbuild = ["I2", "I3", "L3", "Ring"]\n'
    walled = ROWS.replace('"...\\n...\\n...\\n..."', '". 9 .\\n9 9 9\\n. . .\\n. . ."')
    (problem,) = deep(
        SMALL + decks + walled.replace("NAME", "One") + walled.replace("NAME", "Two"), "idle-card"
    )[-1:]
    assert at(problem).startswith('"Ring"') and problem.severity == "warning"
    assert problem.message.startswith("On One: A good player passes the card Ring in 100.0% of the games")
    assert problem.message.endswith("It is much the same on Two.")


def test_a_choice_that_is_none():
    decks = '[decks]\nstart = ["I3"]\nbuild = ["I2", "I3/Ring", "L3"]\n'
    board = ROWS.replace('"...\\n...\\n...\\n..."', '". 9 .\\n. . .\\n. . .\\n. . ."')
    (problem,) = deep(SMALL + decks + board, "idle-choice")
    assert (
        at(problem).startswith('"I3/Ring"')
        and "takes Ring only" in problem.message
        and '"I3"' in problem.hint
    )


@pytest.mark.parametrize(
    ("passed", "share", "codes"),
    [(0.9, 0.02, []), (0.901, 0, ["idle-card"]), (0.5, 0.0199, ["idle-choice"]), (None, 0.5, [])],
)
def test_the_thresholds_for_cards(passed, share, codes):
    game = game_of(DOCKSIDE)
    cards = {
        "T4/S4": CardFigures(passed, {"T4": share, "S4": 1 - share}, None, None, None),
        "*": CardFigures(
            0, {piece.name: float(piece.name == "L3") for piece in game.pieces}, None, None, None
        ),
    }
    good = replace(simulate(game, game.boards[0], games=1), cards=cards)
    assert [found.problem.code for found in card_problems(game, good)] == codes


def test_a_board_that_is_too_easy_unless_it_is_meant_to_be():
    text = SMALL + '[decks]\nstart = []\nbuild = ["*", "*", "*", "*"]\n' + ROWS
    (problem,) = deep(text, "too-easy")
    assert "perfect score of" in problem.message and at(problem).startswith("grid")
    assert deep(text + "easy = true\n", "too-easy") == []


def test_unfair_start_cards_are_placed_at_the_start_deck():
    (problem,) = deep((GAMES / "unfair-start.toml").read_text(), "unfair-start")
    assert at(problem).startswith("start =") and "than Ring" in problem.message


def test_nobody_is_sent_to_a_bundled_file(monkeypatch):
    monkeypatch.setattr(play_checks, "GAMES", 200)
    text = 'extends = "mini-fits"\nboards = ["mini-fits/1"]\n[scoring]\ndot = 5\n'
    problems = deep_problems(checked(text).accepted())
    assert {problem.code for problem in problems} >= {"idle-card", "little-skill"}
    assert {problem.place.file for problem in problems} == {"game.toml"}
