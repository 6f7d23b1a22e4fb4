"""check, score, list and new, as a user runs them."""

import json
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from fitspress.cli import cli
from fitspress.products.checks.specs import load_checked
from fitspress.products.new import SUFFIXES
from fitspress.spec import bundled_games, load
from fitspress.spec.bundled import has_our_words
from tests.spec.samples import FITS, MINI, ONE, POCKET, joined, toml

FLAT_L = {"piece": "L5", "cells": [[1, 1], [2, 1], [3, 1], [4, 1], [4, 2]]}


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def test_check_shows_the_board_and_what_it_took(run):
    result = run("check", write("Harbour.csv", joined(FITS, ",")))
    assert "a board for FITS" in result.stdout and "dot = -1, full_row = 0" in result.stdout
    assert " .  .  . -5  .  ." in result.stdout and result.stderr == ""


def test_check_quotes_each_problem_on_stderr(run):
    result = run("check", write("a.toml", toml(before='nmae = "a"\n').replace("-5", "Z")), status=1)
    assert result.stdout == ""
    assert result.stderr.splitlines()[4:7] == [
        "a.toml:5:7: error[unknown-token]: The grid has an unknown token, 'Z'.",
        "  5 | . . . Z . .",
        "    |       ^",
    ]
    assert result.stderr.endswith("2 errors.\n")


def test_check_as_json(run):
    write("bad.toml", "format = 9")
    document = json.loads(run("check", "--json", write("a.txt", joined(MINI)), "bad.toml", status=1).stdout)
    assert document["ok"] is False
    assert [(board["name"], board["grid"]) for board in document["boards"]] == [("a", MINI)]
    (problem,) = document["problems"]
    assert list(problem) == ["severity", "code", "file", "line", "column", "message", "hint"]
    assert list(problem.values())[:5] == ["error", "newer-format", "bad.toml", 1, 10]


def test_strict_makes_a_warning_fail(run):
    write("one.toml", ONE)
    write("game.toml", POCKET.replace('"####"', '"##\\n#."'))
    assert "warning[same-shape]" in run("check", "game.toml").stderr
    assert json.loads(run("check", "game.toml", "--strict", "--json", status=1).stdout)["ok"] is False


def test_deep_adds_what_only_play_shows(run):
    write("game.toml", POCKET)
    write("one.toml", ONE.replace("2", "-5").replace('. . . .\n"', '-5 -5 -5 -5\n"'))
    assert json.loads(run("check", "game.toml", "--json").stdout)["problems"] == []
    problems = json.loads(run("check", "game.toml", "--deep", "--json").stdout)["problems"]
    places = {(problem["code"], problem["file"]) for problem in problems}
    assert places >= {("harmless-penalty", "one.toml"), ("unfair-start", "game.toml")}


def test_plain_check_loads_no_heavy_library():
    code = "import sys; from fitspress.cli import cli; cli(['check', 'fits'], standalone_mode=False)"
    code += "; print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "fitspress.spec" in modules
    assert not {"numba", "numpy", "bs4", "pypdf", "openpyxl"} & set(modules)


def test_a_kit_of_one_plain_board_loads_only_what_it_uses(tmp_path):
    grid = ". . . . . .\n" * 12
    board = f'name = "Gro\xdfer Hafen"\ngame = "fits"\ngrid = """\n{grid}"""\n'
    (tmp_path / "board.toml").write_bytes(board.encode("utf-16"))
    code = "import atexit, sys; from fitspress.cli import main"
    code += "; atexit.register(lambda: print(*filter(sys.modules.get, sys.modules))); main()"
    command = [sys.executable, "-W", "error", "-c", code, "build", "board.toml", "--format", "pdf"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace", check=True)
    modules = set(done.stdout.split())
    assert {"Hafen:", "bs4.dammit", "reportlab.pdfgen.canvas"} <= modules and not done.stderr
    unused = {"PIL", "numpy", "soupsieve", "bs4.element", "charset_normalizer", "fitspress.parts.cards"}
    assert not unused & modules


@pytest.mark.parametrize("name", bundled_games())
def test_a_copy_of_any_bundled_board_is_known_by_its_words(name):
    for board in (board for board in load_checked(name).game.boards if board.description):
        assert has_our_words(board.name, board.description)
        assert not has_our_words(board.name, f"{board.description} And more.")


def test_list_shows_names_that_work(run):
    games = json.loads(run("list", "--json").stdout)["games"]
    assert [game["spec"] for game in games] == list(bundled_games())
    text = run("list").stdout
    for board in (board for game in games for board in game["boards"]):
        assert load(board["spec"]).board.name == board["name"] and f"  {board['spec']} " in text
    assert "--rules published" in text


def test_score_explains_the_total(run):
    moves = write(
        "m.json", json.dumps({"moves": [{**FLAT_L, "piece": "l5"}, {"piece": "I3", "cells": None}]})
    )
    lines = [
        " ".join(line.split()) for line in run("score", write("a.toml", toml()), moves).stdout.splitlines()
    ]
    assert lines[12:14] == [". 1 . # . .", "# # # # . ."]
    assert lines[-6:] == [
        "Bonuses: +1 +2 +12 +3 18",
        "Sets: 2 x +3 (A, B) 6",
        "Broken sets: 0 x -3 0",
        "Penalties: -5 -5",
        "Dots: 57 x -1 -57",
        "Score -38",
    ]


def test_score_reads_standard_input_in_any_encoding():
    result = CliRunner().invoke(
        cli, ["score", "fits/1", "-", "--json"], input=json.dumps([FLAT_L]).encode("utf-16")
    )
    assert json.loads(result.stdout)["score"] == -67


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            f'{{"a": [1], "moves": [\n{json.dumps(FLAT_L)},\n  {json.dumps(FLAT_L)}]}}',
            ("illegal-move", 3, 3, 2),
        ),
        (json.dumps([FLAT_L] * 5000), ("illegal-move", 1, 70, 2)),
        ('[{"piece": "L5", "cells": []}]', ("illegal-move", 1, 2, 1)),
        ('[{"piece": "L5"}]', ("bad-moves", 1, 2, 1)),
        ('[{"piece": 5, "cells": null}]', ("bad-moves", 1, 2, 1)),
        ('[{"piece": "L5", "cells": [[1, true]]}]', ("bad-moves", 1, 2, 1)),
        ('[{"piece": "L5", "cells": [[1, 1.5]]}]', ("bad-moves", 1, 2, 1)),
        ('[{"piece": "L5", "cells": [[1, NaN]]}]', ("bad-moves", 1, 2, 1)),
        ("[]", ("bad-moves", 1, 1, None)),
        ('{"mvoes": []}', ("bad-moves", 1, 1, None)),
        ("", ("bad-json", 1, 1, None)),
        ("[“L5”]", ("bad-json", 1, 2, None)),
        ('[{"piece": "L5", "piece": "I3"}]', ("bad-json", None, None, None)),
        ("[" * 100_000, ("bad-json", None, None, None)),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_bad_moves_are_refused_at_their_place(run, text, expected):
    (problem,) = json.loads(run("score", "fits/1", write("m.json", text), "--json", status=1).stdout)[
        "problems"
    ]
    assert (problem["code"], problem["line"], problem["column"], problem.get("move")) == expected


@pytest.mark.parametrize("suffix", [*SUFFIXES, ".CSV"])
@pytest.mark.parametrize("like", [None, "fits/3", "mini-fits/2", "mini-fits", *bundled_games()[2:]])
def test_a_starter_passes_check_as_it_is(run, suffix, like):
    run("new", f"sub/Süd{suffix}", *(["--like", like] if like else []))
    run("check", f"sub/Süd{suffix}", "--strict")


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("like", ["fits/3", "mini-fits/2"])
def test_a_starter_loses_no_scoring(run, suffix, like):
    run("new", f"mine{suffix}", "--like", like)
    for rules in ("standard", "published"):
        mine, theirs = load(f"mine{suffix}", rules).board, load(like, rules).board
        assert (mine.name, mine.grid, mine.scoring) == ("mine", theirs.grid, theirs.scoring)
    run("new", f"boxed{suffix}", "--like", like, "--rules", "published")
    assert load(f"boxed{suffix}").board.scoring == load(like, "published").board.scoring


def test_a_board_survives_conversion_through_every_format(run):
    write("games/game.toml", POCKET)
    head = 'name = " Süd, \\"#1\\"; =x"\nlabel = "7"\ndescription = "a # b"\ngame = "game.toml"\n'
    name = write(
        "games/one.toml",
        head + ONE + 'scoring.symbols_fill_rows = true\n[rule_sets."My way"]\ndot = 5\n[rule_sets.bare]',
    )
    for suffix in (*SUFFIXES[1:], ".toml"):
        run("new", f"copies/copy{suffix}", "--like", name)
        name = f"copies/copy{suffix}"
        for rules in ("standard", "my way", "bare"):
            assert load_checked(name, rules).game == load_checked("games/one.toml", rules).game


def test_a_starter_like_a_game_is_that_game(run):
    run("new", "mine.toml", "--like", "fits")
    for rules in load("fits").rule_sets:
        expected = replace(
            load("fits", rules).game, key="mine", name="mine", description="", bundled=False, solo_ranks=()
        )
        assert load("mine.toml", rules).game == replace(expected, minutes=None, advice="")


def test_a_file_name_that_cannot_be_printed_is_not_the_boards_name(run):
    run("new", "港.toml")
    assert load_checked("港.toml").board.name == "My board"


def test_new_never_overwrites_and_refuses_other_formats(run):
    assert "file-exists" in run("new", write("a.toml", "mine"), status=1).stderr
    assert ".xlsx" in run("new", "a.pdf", status=1).stderr
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("a.toml", "mine")]


def test_a_new_workbook_has_the_same_bytes_at_any_time(run):
    run("new", "one/a.xlsx")
    time.sleep(2)  # a zip file's clock ticks every two seconds
    run("new", "two/a.xlsx")
    assert Path("one/a.xlsx").read_bytes() == Path("two/a.xlsx").read_bytes()
