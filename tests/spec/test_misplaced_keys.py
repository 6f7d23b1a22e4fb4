"""A key in the wrong table is told a place that takes it, and a key that exists nowhere is not."""

import pytest

from tests.spec.samples import checked, toml

PACK = 'extends = "fits"\nexpansion = true\n'
BOARD = toml(before="[[boards]]\n")


def problem(text):
    (only,) = checked({"a.toml": text}).problems
    return only


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        (f'{PACK}{BOARD}[boards.scoring]\nname = "A"', "just below the line [[boards]]"),
        (f"{PACK}{BOARD}[boards.scoring]\nplayers = 2", "above the first [table]"),
        (f"{PACK}{BOARD}[boards.scoring]\nhouse_rules = []", "[[boards.house_rules]]"),
        (f"{PACK}{BOARD}turns = 2", "[boards.decks]"),
        (f"{PACK}{BOARD}flip = false", "[play]"),
        (f"{PACK}{BOARD}[results.standard]\npar = 1", "[boards.results]"),
        (toml(after='[art]\nlabel = "A"'), "above the first [table]"),
        (toml(after="[art]\ndot = 1"), "[scoring]"),
        (toml(before="players = 2\n"), "a key of games"),
    ],
)
def test_where_a_key_belongs(text, hint):
    assert hint in problem(text).hint


@pytest.mark.parametrize(
    "text",
    [
        toml(after="[art]\nwidth = 30"),
        toml(after="[art]\nfoo = 30"),
        toml(before='name = "Bay"\n', after='[art]\nname = "Fish"'),
        f'{PACK}{BOARD}[art]\nlabel = "A"',
        f"{PACK}{BOARD}foo = 1",
    ],
)
def test_a_key_that_has_no_place_near_is_told_the_keys_of_its_table(text):
    assert "The keys here are" in problem(text).hint


def test_boards_are_counted_from_one():
    text = f"{PACK}{BOARD * 4}[boards.scoring]\ndot = 1.5"
    assert problem(text).message.startswith("'scoring.dot' in board 4 must be")
