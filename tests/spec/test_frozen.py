"""Files in format 1 keep their meaning for ever."""

import json
from pathlib import Path

import pytest

from fitspress.engine import Play, Results, Scoring
from fitspress.products.checks.specs import load_checked
from tests.spec.samples import FITS, rows

FROZEN = Path(__file__).parents[1] / "frozen/format-1"


def opened(name, rules="standard"):
    spec = load_checked(FROZEN / name, rules)
    assert spec.warnings == ()
    return spec.game


def test_a_game_opens_whole():
    game = opened("pocket.toml")
    assert (game.name, game.players, game.width, game.height, game.holder) == ("Pocket", 2, 4, 5, "frame")
    assert {piece.name: piece.shape.cells for piece in game.pieces} == {
        "I4": ((0, 0), (1, 0), (2, 0), (3, 0)),
        "L3": ((0, 0), (0, 1), (1, 0)),
        "T4": ((0, 1), (1, 0), (1, 1), (2, 1)),
    }
    assert (game.start_deck, game.build_deck) == (("I4", "L3"), ("I4", "L3", "T4"))
    assert (game.play, game.solo_ranks) == (Play("choose", "discard"), (1, 4))
    one, two = game.boards
    assert (one.name, one.label, one.description) == ("Harbour", "H", "Keep both boats in sight")
    assert one.grid.tokens() == rows(". A . A\n. . 3 .\n0 . . .\n. -5 . .\n. . . .")
    assert one.scoring == Scoring(-1, 1, 2, 4, -2, True)
    assert (two.name, two.label, two.scoring) == ("Two", "2", Scoring(-1, 2, 2, 5, -2, True))
    assert two.grid.tokens() == rows("B . . B\n. . . .\n. 2 . .\n. . . .\n. . . .")


def test_a_rule_set_opens_whole():
    game = opened("pocket.toml", "gentle")
    assert (game.play, game.solo_ranks) == (Play("draw", "discard"), (5, 9))
    assert [board.scoring for board in game.boards] == [
        Scoring(0, 3, 2, 4, -2, True),
        Scoring(0, 2, 2, 6, -2, True),
    ]


def test_stored_results_still_match_their_fingerprint():
    assert opened("one.toml").boards[0].results == Results(par=3, perfect=4)


def test_a_pack_opens_whole():
    game = opened("more.toml")
    assert (game.kind, game.pack_name, game.name) == ("pack", "More", "Pocket")
    assert [(board.name, board.scoring.dot) for board in game.boards] == [("Two", -2)]


@pytest.mark.parametrize(
    ("name", "full_row"), [("grid-only.toml", 0), ("excel.csv", 1), ("unicode.tsv", 0), ("sheet.xlsx", 1)]
)
def test_a_bare_grid_opens_whole(name, full_row):
    game = opened(name)
    assert (game.key, game.boards[0].grid.tokens()) == ("fits", FITS)
    assert game.boards[0].scoring == Scoring(full_row=full_row)


@pytest.mark.parametrize(
    ("name", "breakdown"),
    [
        ("moves.json", {"rows": 1, "dots": -9, "bonuses": 3, "penalties": 0, "sets": 4}),
        ("solution.json", {"rows": 2, "dots": -5, "bonuses": 3, "penalties": 0, "sets": 4}),
    ],
)
def test_moves_replay(run, name, breakdown):
    document = json.loads(run("score", FROZEN / "one.toml", FROZEN / name, "--json").stdout)
    assert document == {"score": sum(breakdown.values()), "breakdown": breakdown}
