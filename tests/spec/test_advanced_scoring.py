"""Reading, checking and converting a board's own rules."""

import json
from pathlib import Path

import pytest

from fitspress.engine import HouseRule, Scoring, Zone, fingerprint
from fitspress.products.checks.specs import load_checked
from tests.spec.samples import checked, found, joined

FROZEN = Path(__file__).parents[1] / "frozen/format-1"
DOTS = [["."] * 6] * 12


def block(key, **cells):
    """Each keyword is a row from the top, such as r1="a a . . . .". The key's line comes before row 1."""
    rows = [cells.get(f"r{n}", ". . . . . .") for n in range(1, 13)]
    return f'{key} = """\n' + "".join(f"{row}\n" for row in rows) + '"""\n'


GRID, ZONE = block("grid"), block("zone_map", r1=". a a . . .")
LAKE = "[zones.a]\nclear = 9\n"


def house(text="Score by hand.", name="Own"):
    return f'[[house_rules]]\nname = "{name}"\ntext = "{text}"\n'


def test_the_frozen_samples_open_whole():
    spec = load_checked(FROZEN / "further.toml")
    board = spec.board
    assert spec.warnings == ()
    assert (board.grid.floor, board.scoring) == ((2, 1, 0, 0, 1, 2), Scoring(full_column=2))
    assert board.grid.zones == (
        Zone("a", ((3, 10), (3, 11), (4, 10), (4, 11)), (0, 0, 0, 0, 9), "Lake"),
        Zone("b", ((0, 10), (1, 10)), (4, 0, -2)),
        Zone("c", ((0, 7), (0, 8), (1, 7)), (5, 0, 0, -2)),
    )
    assert board.grid.letter_tokens()[:2] == [[*"WER.é."], [*".O...D"]]
    assert board.symbol_points == (("A", (0, 1, 3, 6)),)
    assert [rule.name for rule in board.house_rules] == ["Words"]
    assert fingerprint(spec.game, board) == "2b848c70e0d97ed2"
    bare = load_checked(FROZEN / "further.csv").board
    assert (bare.grid.floor, bare.scoring.full_column) == ((2, 1, 0, 0, 1, 2), 2)
    assert bare.symbol_points == (("A", (0, 1, 3)),)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (block("grid", r11=". . X . . ."), ("floating-wall", 12, 5)),
        (block("grid", **{f"r{n}": ". X . X . X" for n in range(1, 13)}), ("no-room", 2, 3)),
        (GRID + 'zone_map = "a . . . . ."\n' + LAKE, ("wrong-map-size", 15, 1)),
        (GRID + block("zone_map", r3="a a . . .") + LAKE, ("wrong-map-size", 18, 1)),
        (GRID + block("letter_map", r2="a b c d e f g"), ("wrong-map-size", 17, 1)),
        (GRID + block("zone_map", r1="a . z . . .") + LAKE, ("unknown-token", 16, 5)),
        (GRID + block("letter_map", r1=". Qu . . . ."), ("unknown-token", 16, 3)),
        (GRID + block("letter_map", r1=". 海 . . . ."), ("unsettable-text", 15, 14)),
        (GRID + LAKE, ("empty-zone", 15, 8)),
        (GRID + ZONE, ("zone-without-points", 16, 3)),
        (GRID + ZONE + '[zones.a]\nname = "Lake"\n', ("zone-without-points", 29, 8)),
        (GRID + ZONE + "[zones.a]\npoints = []\n", ("bad-value", 30, 10)),
        (GRID + ZONE + "[zones.a]\npoints = [0, 100]\n", ("out-of-range", 30, 14)),
        (GRID + ZONE + "[zones.a]\npoints = 3\n", ("wrong-type", 30, 10)),
        (GRID + ZONE + "[zones.a]\ncleer = 3\n", ("unknown-key", 30, 1)),
        (GRID + ZONE + LAKE + "points = [1, 2]\n", ("bad-value", 30, 1)),
        (GRID + ZONE + LAKE + "[zones.lake]\nclear = 1\n", ("unknown-key", 31, 8)),
        (GRID + ZONE + "[zones.A]\nclear = 1\n" + LAKE, ("duplicate-key", 29, 8)),
        (
            block("grid", r12="X . . . . .") + block("zone_map", r12="a a . . . .") + LAKE,
            ("wall-in-zone", 27, 1),
        ),
        (GRID + ZONE + LAKE + f'name = "{"Lake" * 9}"\n', ("text-too-long", 31, 8)),
        (GRID + house() + house("word " * 7000), ("text-too-long", 20, 8)),
        (GRID + house() + '[[house_rules]]\nname = "Two"\n', ("missing-key", 18, 3)),
        (GRID + '[house_rules]\nname = "A"\ntext = "B"\n', ("wrong-type", 15, 2)),
        (block("grid", r1="A . . . . .") + "[symbols.A]\n", ("missing-key", 15, 10)),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_an_error_is_found_once_and_at_its_place(text, problem):
    report = checked({"a.toml": text})
    assert (found(report), report.ok) == ([problem], False)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (GRID + "[symbols.B]\npoints = [1]\n", ("unused-table", 15, 10)),
        (GRID + ZONE + "[zones.a]\npoints = [0, 0, 0, 5]\n", ("zone-without-points", 30, 1)),
        (
            block("grid", r12="X . . . . .") + block("letter_map", r12="Q . . . . ."),
            ("letter-on-wall", 27, 1),
        ),
        (GRID + house("Many words here. " * 13) * 6, ("crowded-legend", 15, 3)),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_a_warning_leaves_the_board_usable(text, problem):
    report = checked({"a.toml": text})
    assert (found(report), report.ok) == ([problem], True)


def test_maps_may_be_run_together_in_either_case_and_hold_comments():
    loose = block("zone_map", r1=".Aa...  # the lake", r2="······") + "[zones.A]\nclear = 9\n"
    assert (
        checked({"a.toml": GRID + loose}).accepted().game == checked({"a.toml": GRID + ZONE + LAKE}).spec.game
    )


@pytest.mark.parametrize("note", ["xx", "# full_column: 2", "# symbols.A.points: none", "# Zones: none yet"])
def test_what_was_a_note_beside_a_bare_grid_stays_one(note):
    assert (
        checked({"a.txt": f"{joined(DOTS)}{note}\n"}).accepted().game
        == checked({"a.txt": joined(DOTS)}).spec.game
    )


def test_a_board_is_converted_whole_or_not_at_all(run, tmp_path):
    source = tmp_path / "source.toml"
    letters = block("letter_map", r1='\\" \\\\ é . . .')
    source.write_text(GRID + ZONE + letters + LAKE + house('Say \\"hi\\".'), encoding="utf-8")
    for like in (source, FROZEN / "further.toml"):
        copy = tmp_path / f"copy-{like.name}"
        run("new", copy, "--like", like)
        assert load_checked(copy).board == load_checked(like).board
    assert load_checked(source).board.house_rules == (HouseRule("Own", 'Say "hi".'),)
    for suffix in (".csv", ".tsv", ".txt", ".xlsx"):
        bare = tmp_path / f"bare{suffix}"
        said = run("new", bare, "--like", source, status=1).output
        assert "zones or letters or house rules" in said and not bare.exists()
        run("new", bare, "--like", FROZEN / "further.csv")
        assert load_checked(bare).board == load_checked(FROZEN / "further.csv").board


def test_check_shows_the_maps_and_the_rules(run):
    said = run("check", FROZEN / "further.toml").stdout
    assert "full_column = 2" in said and "[a] Lake (4 cells): +9 if fully visible." in said
    assert "[A] Stars, by how many are visible: 0 -> 0, 1 -> +1, 2 -> +3, 3 -> +6" in said
    assert ". . . a a .     W E R . é ." in said and "[house rule] Words: Score 2" in said
    (board,) = json.loads(run("check", FROZEN / "further.toml", "--json").stdout)["boards"]
    assert (board["grid"][-1], board["zone_map"][0]) == ([*"XX..XX"], [*"...aa."])
    assert board["zones"]["a"] == {"name": "Lake", "clear": 9}


def test_score_explains_each_table_and_says_what_it_leaves_out(run, tmp_path):
    moves = tmp_path / "moves.json"
    moves.write_text('[{"piece": "P5", "cells": [[3, 1], [3, 2], [3, 3], [4, 1], [4, 2]]}]')
    lines = [
        " ".join(line.split()) for line in run("score", FROZEN / "further.toml", moves).stdout.splitlines()
    ]
    assert {"Lake: 4 of 4 visible (a) 9", "Stars: 3 of 3 visible (A) 6", "Full columns: 0 x +2 0"} <= set(
        lines
    )
    assert lines[-1] == "House rules are scored by hand, and left out here: Words."


def test_pieces_that_cover_under_half_of_the_grid_are_a_warning():
    game = 'extends = "fits"\nboards = ["fits/1"]\nplayers = 1\n[pieces]\nI = "####"\n'
    report = checked({"a.toml": game + '[decks]\nstart = ["I"]\nbuild = ["I"]\n'})
    assert (found(report), report.ok) == ([("few-squares", 4, 2)], True)
    assert "4 squares" in report.problems[0].message and "72 cells" in report.problems[0].message
