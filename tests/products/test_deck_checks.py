"""What `check` finds in a deck, and where it says the cause is."""

from pathlib import Path

import pytest

from tests.support.decks import DOCKSIDE, checked

OVERFULL = (Path(__file__).parents[1] / "cases" / "games" / "overfull.toml").read_text()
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
    (problem,) = checked(OVERFULL).problems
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
