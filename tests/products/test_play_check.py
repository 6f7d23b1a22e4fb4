"""`check --deep`, and the bundled boards under it."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from fitspress.analysis import simulate
from fitspress.engine import fingerprint
from fitspress.products.checks import play as play_checks
from fitspress.spec import MAIN_GAMES, load

BOARDS = ["fits/1", "fits/2", "fits/3", "fits/4", "mini-fits/1", "mini-fits/2"]
SMALL_GAME = """
name = "Small"
width = {width}
height = {height}
players = 1
holder = "frame"
boards = ["board.toml"]
[pieces]
I2 = "##"
I3 = "###"
O4 = "##\\n##"
L3 = "#.\\n##"
[decks]
start = {start}
build = ["I2", "I3", "O4", "L3"]
"""


@pytest.fixture
def deep_check(run, tmp_path):
    """The problems of a board for a small game, by code."""

    def check(rows, scoring="", start='["I3"]', zones=()):
        game = SMALL_GAME.format(width=len(rows[0].split()), height=len(rows), start=start)
        (tmp_path / "game.toml").write_text(game)
        grid = "\n".join(rows)
        zone_map = 'zone_map = """\n{}\n"""\n'.format("\n".join(zones)) if zones else ""
        (tmp_path / "board.toml").write_text(f'grid = """\n{grid}\n"""\n{zone_map}[scoring]\n{scoring}\n')
        result = run("check", tmp_path / "game.toml", "--deep", "--strict", "--json", status=1)
        return {problem["code"]: problem for problem in json.loads(result.stdout)["problems"]}

    return check


def test_a_bonus_that_never_pays(deep_check):
    problem = deep_check([". . .", ". 1 ."], "full_row = 50")["rare-bonus"]
    assert "bonus of 1 in column 2, row 1 from the bottom in only 0.0% of games" in problem["message"]
    assert (problem["line"], problem["column"], problem["severity"]) == (3, 3, "warning")


def test_a_set_that_never_pays(deep_check):
    problem = deep_check([". . .", ". . .", ". . .", "A . A"], "full_row = 50")["rare-set"]
    assert "set of A in only 0.0%" in problem["message"]
    assert problem["cells"] == [[1, 1], [3, 1]]


def test_a_penalty_that_is_covered_anyway(deep_check):
    assert "penalty of -5" in deep_check([". . .", ". . .", ". . .", ". -5 ."])["harmless-penalty"]["message"]


@pytest.mark.parametrize(
    ("points", "code", "message"),
    [
        ("clear = 1", "rare-zone", "Zone a (Pond) scores for a good player in only 0.0% of games."),
        ("covered = 4", "sure-zone", "Zone a (Pond) scores 4 for a good player in 100.0% of games."),
        ("clear = -4", "rare-zone", "Zone a (Pond) scores for a casual player in only 0.0% of games."),
    ],
)
def test_a_zone_that_always_ends_the_same(deep_check, points, code, message):
    scoring = f'full_row = 50\n[zones.a]\nname = "Pond"\n{points}'
    problem = deep_check([". . ."] * 4, scoring, zones=[". . ."] * 3 + ["a a ."])[code]
    assert (problem["message"], problem["cells"]) == (message, [[1, 1], [2, 1]])


def test_columns_that_always_end_the_same(deep_check):
    problems = deep_check([". 50 .", ". . .", ". . X", ". . X"], "full_column = 5")
    assert problems["rare-column"]["message"] == "Column 2 scores for a good player in only 0.0% of games."
    assert "sure-column" in deep_check([". . ."], "full_column = 5")


def test_start_cards_far_apart(deep_check):
    problem = deep_check([". . .", "9 9 9", "9 9 9"], start='["I2", "O4"]')["unfair-start"]
    assert re.match(r"Start card I2 is worth 1\d\.\d\d points more than O4", problem["message"])


def test_a_board_where_nothing_matters(deep_check):
    assert "only 0.00 points ahead" in deep_check([". . ."] * 4, "dot = 0")["little-skill"]["message"]


@pytest.mark.parametrize(
    ("change", "codes"),
    [
        ({"mean": 0.5}, []),
        ({"mean": 0.49}, ["little-skill"]),
        ({"whole_sets": {"A": 0.02, "B": 1, "C": 1}}, []),
        ({"whole_sets": {"A": 0.0199, "B": 1, "C": 1}}, ["rare-set"]),
        ({"mean_by_start": {"L5": 0, "P5": 2.49}, "stderr_by_start": {"L5": 0.3, "P5": 0.4}}, []),
        (
            {"mean_by_start": {"L5": 0, "P5": 2.51}, "stderr_by_start": {"L5": 0.3, "P5": 0.4}},
            ["unfair-start"],
        ),
    ],
)
def test_the_thresholds(change, codes):
    spec = load("mini-fits/2")
    good = simulate(spec.game, spec.board, games=100)
    problems = play_checks.play_problems(spec.board, replace(good, **change), replace(good, mean=0))
    assert [problem.code for problem in problems] == codes


def test_stored_figures_that_were_edited_are_errors(run, tmp_path):
    path = tmp_path / "board.toml"
    text = load("mini-fits/1").sources[0].content.decode()
    path.write_text(text.replace("par = 7", "par = 9", 1).replace("perfect = 10", "perfect = 11", 1))
    run("check", path, "--strict")
    problems = json.loads(run("check", path, "--deep", "--json", status=1).stdout)["problems"]
    lines = path.read_text().splitlines()
    assert [(problem["code"], lines[problem["line"] - 1]) for problem in problems] == [
        ("wrong-results", "par = 9"),
        ("wrong-results", "perfect = 11"),
    ]


@pytest.mark.slow
@pytest.mark.parametrize("name", BOARDS)
def test_bundled_boards_pass_with_true_figures_under_every_rule_set(run, name):
    checked = {}
    for rules in load(name).rule_sets:
        spec = load(name, rules)
        assert spec.board.results, rules
        key = fingerprint(spec.game, spec.board)
        if key not in checked:  # rule sets that leave this board as it is would play the same games
            run("check", name, "--deep", "--strict", "--rules", rules)
        assert checked.setdefault(key, spec.board.results) == spec.board.results


def test_mini_fits_2_reaches_19_under_the_published_rules_alone():
    assert load("mini-fits/2", "published").board.results.perfect == 19
    assert load("mini-fits/2").board.results.perfect < 19


def test_the_docs_give_the_stored_figures():
    page = (Path(__file__).parents[2] / "docs/analysis.md").read_text(encoding="utf-8")
    rows = [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in page.splitlines()]
    table = {row[0]: row for row in rows if row and row[0].startswith(MAIN_GAMES)}
    assert list(table) == BOARDS
    for name, row in table.items():
        for rules, (mean, perfect) in (("standard", row[3:5]), ("published", row[5:7])):
            results = load(name, rules).board.results
            assert (round(float(mean)), int(perfect)) == (results.par, results.perfect)
