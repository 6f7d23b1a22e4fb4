"""Each problem has its code and its place, and all of a spec's are reported at once."""

import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.spec.samples import FITS, MINI, ONE, POCKET, checked, found, joined, toml

BOARD = toml()


@pytest.mark.parametrize(
    ("text", "problem", "hint"),
    [
        ('name = "Harbour\n' + BOARD, ("bad-toml", 1, 16), "close every quote"),
        ("name = Harbour\n" + BOARD, ("bad-toml", 1, 8), "quotes"),
        ("name = “Harbour”\n" + BOARD, ("bad-toml", 1, 8), "curly quotes"),
        ('name = "Harbour”\n' + BOARD, ("bad-toml", 1, 17), "curly quotes"),
        (BOARD.removesuffix('"""\n') + "”””\n", ("bad-toml", 14, 1), "curly quotes"),
        (BOARD.removesuffix('"""\n'), ("bad-toml", 1, 8), "close every quote"),
        ('game = "..\\games\\x.toml"\n' + BOARD, ("bad-toml", 1, 13), "backslash"),
        ('name\xa0= "a"\n' + BOARD, ("bad-toml", 1, 5), "non-breaking"),
        (BOARD + "[scoring]\ndot = −1", ("bad-toml", 16, 7), "minus"),
        (BOARD + "[scoring]\nsymbols_fill_rows = True", ("bad-toml", 16, 21), "lower case"),
        (BOARD + "[scoring]\n[scoring]", ("bad-toml", 16, 9), "twice"),
        (joined(FITS), ("bad-toml", 1, 1), "bare grid"),
        ("a = " + "[" * 5000, ("bad-toml", 1, 5), "remove"),
        ("a." * 100_000 + "a = 1", ("bad-toml", 1, 1), "remove"),
        ("a = {" + "a." * 100_000 + "a = 1}", ("bad-toml", 1, 6), "remove"),
        ("format = " + "9" * 5000, ("bad-toml", 1, 10), "remove"),
        ("", ("empty-file", 1, 1), "fitspress new"),
        ('nmae = "a"\n' + BOARD, ("unknown-key", 1, 1), "Did you mean 'name'?"),
        (BOARD.replace("grid", "gird"), ("unknown-key", 1, 1), "Did you mean 'grid'?"),
        ('name = "a"', ("missing-key", 1, 1), "top row first"),
        ("full_row = 1\n" + BOARD, ("unknown-key", 1, 1), "[scoring]"),
        ("players = 2\n" + BOARD, ("unknown-key", 1, 1), "key of games"),
        (BOARD + '[scoring]\nname = "a"', ("unknown-key", 16, 1), "above the first"),
        (BOARD + 'rule_sets = { "é" = { dot = 0, dto = 1 } }', ("unknown-key", 15, 32), "'dot'"),
        (BOARD + '[scoring]\ndot = "1"', ("wrong-type", 16, 7), "without quotes"),
        (BOARD + "scoring.dot = true", ("wrong-type", 15, 15), "digits"),
        (BOARD + "[scoring]\ndot = 1.0", ("wrong-type", 16, 7), "digits"),
        (BOARD + "[[scoring]]", ("wrong-type", 15, 3), "[table]"),
        ("grid = [1]", ("wrong-type", 1, 8), "three quotes"),
        (BOARD + "[scoring]\ndot = -100", ("out-of-range", 16, 7), "-99 to 99"),
        (BOARD + "[scoring]\nset_size = 0", ("out-of-range", 16, 12), "1 to 99"),
        ("format = 2\nnovelty = 1\n" + BOARD, ("newer-format", 1, 10), "Upgrade"),
        ('name = " "\n' + BOARD, ("bad-value", 1, 8), "Write something"),
        ('game = "fist"\n' + BOARD, ("missing-file", 1, 8), "Did you mean 'fits'?"),
        ('game = "a\\u0000.toml"\n' + BOARD, ("missing-file", 1, 8), "relative"),
        ('game = "fits/1"\n' + BOARD, ("not-a-game", 1, 8), "mini-fits"),
        ('game = "a.toml"\n' + BOARD, ("not-a-game", 1, 8), "mini-fits"),
        ('grid = ""', ("no-grid", 1, 8), "top row first"),
        (BOARD.replace("-5 . .", "-5 ."), ("ragged-grid", 4, 10), "same number"),
        (BOARD.replace("-5 . .", "-5 . . ."), ("ragged-grid", 4, 14), "same number"),
        (toml(FITS[1:]), ("wrong-size", 2, 1), "rows or columns"),
        (toml(MINI, 'game = "fits"\n', "scoring.set_size = 3"), ("wrong-size", 3, 1), "rows or columns"),
        (toml([["."] * 17] * 12), ("grid-too-large", 2, 1), "16 wide"),
        (toml([["."] * 6] * 25), ("grid-too-large", 2, 1), "24 high"),
        (toml([["."] * 6] * 50_000), ("grid-too-large", 1, 1), "one board"),
        (BOARD.replace("-5", "Z"), ("unknown-token", 4, 7), "A to H"),
        (BOARD.replace("-5", "O"), ("unknown-token", 4, 7), "digit 0"),
        (BOARD.replace(". . . -5", "· • · 1.5"), ("unknown-token", 4, 7), "whole number"),
        ("grid = " + json.dumps(joined(FITS).replace("3", "z")), ("unknown-token", 1, 24), "A to H"),
        (BOARD.replace("-5", "100"), ("out-of-range", 4, 7), "-99 to 99"),
        (BOARD.replace("-5", "A"), ("broken-set", 3, 9), "Add 1 more or remove 1"),
        ('name = "港"\n' + BOARD, ("unsettable-text", 1, 8), "Latin"),
        ('name = "a\\u001b[0m"\n' + BOARD, ("unsettable-text", 1, 8), "Latin"),
        (f'name = "{"Harbour " * 20}"\n' + BOARD, ("text-too-long", 1, 8), "Shorten"),
        ('label = "Harbour"\n' + BOARD, ("text-too-long", 1, 9), "Shorten"),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_a_problem_in_a_board(text, problem, hint):
    report = checked({"a.toml": text})
    assert found(report) == [problem] and not report.ok
    assert hint in report.problems[0].hint
    assert report.problems[0].place.quote == (text.split("\n")[problem[1] - 1] or None)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('"####"', '"..."', ("empty-piece", 9, 1)),
        ('"####"', '"##.##"', ("disconnected-piece", 9, 1)),
        ("#.\n##", "#.\n.#", ("disconnected-piece", 10, 1)),
        ('"####"', '"XXXX"', ("bad-piece", 9, 1)),
        ('"####"', '"#########"', ("piece-too-large", 9, 1)),
        ("width = 4\nheight = 3", "width = 1\nheight = 4", ("piece-too-wide", 10, 1)),
        ('"####"', '"##\\n.#"', ("same-shape", 10, 1)),
        ('build = ["I4", "L3"]', 'build = ["I4", "L3", "X5"]', ("card-without-piece", 17, 22)),
        ('start = ["I4", "L3"]', 'start = ["I4", "l3"]', ("card-without-piece", 16, 16)),
        ('["I4", "L3"]\nbuild = ["I4", "L3"]', '[]\nbuild = ["L3"]', ("piece-without-card", 9, 1)),
        ('build = ["I4", "L3"]', 'build = ["I4", "L3", "I4/I4"]', ("bad-card", 17, 22)),
        ('build = ["I4", "L3"]', 'build = ["I4", 3]', ("wrong-type", 17, 16)),
        ('start = ["I4", "L3"]', "", ("missing-key", 15, 2)),
        ("players = 2", "players = 3", ("too-few-start-cards", 16, 9)),
        ("players = 2", "players = 9", ("out-of-range", 2, 11)),
        ("players = 2", "", ("missing-key", 1, 1)),
        ("players = 2", "palyers = 2", ("unknown-key", 2, 1)),
        ("width = 4", "width = 17", ("out-of-range", 3, 9)),
        ("height = 3", "height = 25", ("out-of-range", 4, 10)),
        ('"frame"', '"tray"', ("bad-value", 5, 10)),
        ('["one.toml"]', "[]", ("no-boards", 6, 10)),
        ('["one.toml"]', '["one.toml", "two.toml"]', ("missing-file", 6, 23)),
        ('["one.toml"]', '["fits/5"]', ("missing-file", 6, 11)),
        ('["one.toml"]', '["fits"]', ("not-a-board", 6, 11)),
        ('["one.toml"]', '["fits/1"]', ("wrong-size", 6, 11)),
        ('["one.toml"]', json.dumps(["one.toml"] * 25), ("too-many", 6, 1)),
        ("[pieces]", "[pieces]\n" + "".join(f'P{n} = "#"\n' for n in range(39)), ("too-many", 8, 2)),
        ('name = "Pocket"', "solo_ranks = [3, 2]", ("bad-value", 1, 14)),
        ('name = "Pocket"', "expansion = true", ("missing-key", 1, 13)),
        ('name = "Pocket"', 'extends = "game.toml"', ("extends-cycle", 1, 11)),
        ("I4", "Extraordinarily_long", ("text-too-long", 9, 1)),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_a_problem_in_a_game(old, new, problem):
    one = 'grid = ".\\n.\\n.\\n."' if new.startswith("width = 1\n") else ONE
    report = checked({"game.toml": POCKET.replace(old, new), "one.toml": one})
    assert found(report) == [problem]
    assert report.problems[0].place.file == "game.toml"
    assert report.ok == (problem[0] == "same-shape")


def test_every_problem_is_reported_at_once():
    game = POCKET.replace('"####"', '"#.#"').replace("players = 2", "players = 3").replace("Pocket", "港")
    board = 'name = "海"\ncolour = 1\n' + ONE.replace(". 2 . .", "z A . . .") + "[scoring]\ndot = 100\n"
    report = checked({"game.toml": game, "one.toml": board})
    assert {(problem.place.file, problem.code) for problem in report.problems} == {
        *(("game.toml", code) for code in ("unsettable-text", "disconnected-piece", "too-few-start-cards")),
        *(("one.toml", code) for code in ("unsettable-text", "unknown-key", "ragged-grid", "unknown-token")),
        *(("one.toml", code) for code in ("broken-set", "out-of-range")),
    }


def test_a_flood_of_problems_is_cut_short():
    tables = (f"[rule_sets.r{n}]\n" + "".join(f"k{k} = 1\n" for k in range(50)) for n in range(50))
    problems = checked({"a.toml": BOARD + "".join(tables)}).problems
    assert len(problems) == 501 and problems[-1].code == "too-many"


def test_a_circle_of_files_is_named():
    (problem,) = checked({"a.toml": 'extends = "sub/b.toml"', "sub/b.toml": 'extends = "../a.toml"'}).problems
    assert problem.code == "extends-cycle" and "a.toml > b.toml > a.toml" in problem.message


def test_problems_with_what_is_inherited_are_placed_in_the_users_file():
    text = 'extends = "fits"\nplayers = 5\nwidth = 2\n[scoring]\nset_size = 3'
    report = checked({"a.toml": text})
    assert {problem.place.file for problem in report.problems} == {"a.toml"}
    assert {p.code for p in report.problems} == {
        "too-few-start-cards",
        "piece-too-wide",
        "wrong-size",
        "broken-set",
    }


def test_problems_name_their_cells_and_leave_a_board_to_look_at():
    report = checked({"a.toml": BOARD.replace("-5", "C").replace("12", "?")})
    assert [(p.code, p.cells) for p in report.problems] == [
        ("broken-set", ((3, 9),)),
        ("unknown-token", ((5, 6),)),
    ]
    assert report.spec.board.grid[3, 9] == "C"
    assert report.spec.cell_place(0, (3, 9)) == report.problems[0].place


def test_a_long_file_name_is_cut_rather_than_refused():
    report = checked({"harbour-" * 12 + ".toml": BOARD})
    assert report.ok and report.problems[0].code == "name-shortened" and report.spec.board.name.endswith("…")


def test_files_that_are_no_specs(run, tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "image.toml").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    (tmp_path / "large.toml").write_text(BOARD + "#" * 2**20)
    codes = {"none.toml": "missing-file", "folder": "not-a-file", "image.toml": "not-text"}
    codes |= {"large.toml": "file-too-large", "x" * 300: "cannot-read"}
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe.toml")
        codes["pipe.toml"] = "empty-file"
    document = json.loads(run("check", "--json", *(tmp_path / name for name in codes), status=1).stdout)
    assert [problem["code"] for problem in document["problems"]] == list(codes.values())


SCRAPS = st.sampled_from(
    [*"\n,;|\t\"'#=.[]{}-0A\\ é", '"""', "\n[scoring]\n", "grid", "name", "= 1\n", "\n,,,,,\n", ""]
)
SPOILT = {
    "a.toml": toml(before='name = "a"\ngame = "fits"\n', after="[rule_sets.x]\ndot = 0\n"),
    "a.csv": "# full_row = 1\n# results.standard.par = 1\n" + joined(FITS, ","),
    "b.csv": "Title\n" + joined(MINI, ";", dot=""),
    "game.toml": POCKET,
}


@pytest.mark.slow
@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(
    st.sampled_from(sorted(SPOILT)),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), SCRAPS), max_size=4),
)
def test_any_damage_gives_a_spec_or_placed_problems(name, edits):
    text = SPOILT[name]
    for where, length, scrap in edits:
        start = int(where * len(text))
        text = text[:start] + scrap + text[start + length :]
    report = checked({name: text, "one.toml": ONE})
    assert report.spec or not report.ok
    assert all(problem.place.line and problem.place.column and problem.hint for problem in report.problems)
