"""A game or a pack that holds its boards, and a file that holds its game."""

import tomllib
from pathlib import Path

import pytest

from fitspress.products.checks.specs import check, load_checked
from tests.spec.samples import FITS, MINI, ONE, POCKET, checked, found, reader, toml

HEAD = 'extends = "fits"\nexpansion = true\nname = "Lakes"\n'
NORTH = toml(before='name = "North"\n', after="[scoring]\nfull_row = 2\n[rule_sets.hard]\ndot = -3\n")
SOUTH = toml(FITS[::-1], before='name = "South"\n')
PACK = HEAD + "".join("\n[[boards]]\n" + board.replace("\n[", "\n[boards.") for board in (NORTH, SOUTH))


@pytest.mark.parametrize("rules", ["standard", "hard"])
def test_boards_inside_a_pack_are_the_boards_of_their_own_files(rules):
    files = {"a.toml": HEAD + 'boards = ["n.toml", "s.toml"]', "n.toml": NORTH, "s.toml": SOUTH}
    assert checked({"a.toml": PACK}, rules).accepted().game == checked(files, rules).accepted().game


def test_tables_and_names_may_be_mixed():
    boards = checked({"a.toml": f'{HEAD}boards = ["fits/3", {{ {toml().strip()} }}]'}).accepted().game.boards
    assert [(board.label, board.name) for board in boards] == [("1", "Pitfalls"), ("2", "a 2")]


@pytest.mark.parametrize(
    ("old", "new", "code", "quote"),
    [
        (". 1 .", ". J .", "unknown-token", ". J . . . ."),
        ('name = "South"', 'nmae = "South"', "unknown-key", 'nmae = "South"'),
        ('name = "South"', 'name = "港"', "unsettable-text", 'name = "港"'),
        ('name = "South"', "players = 2", "unknown-key", "players = 2"),
        ('name = "South"', 'zone_map = """\na .\n"""', "wrong-map-size", 'zone_map = """'),
        ("grid", "description", "missing-key", "[[boards]]"),
    ],
)
def test_a_problem_is_placed_in_its_own_board(old, new, code, quote):
    head, _, last = PACK.rpartition("[[boards]]")
    text = f"{head}[[boards]]{last.replace(old, new)}"
    problem = next(problem for problem in checked({"a.toml": text}).problems if problem.code == code)
    assert problem.place.line > head.count("\n") and text.split("\n")[problem.place.line - 1] == quote


def test_a_table_that_lacks_its_prefix_is_explained():
    (problem,) = checked({"a.toml": PACK + "[zones.a]\nclear = 1\n"}).problems
    assert "[boards.zones]" in problem.hint


def test_one_board_of_a_file_is_named_by_its_round():
    files = reader({"a.toml": PACK, "b.toml": HEAD + 'boards = ["a.toml/2"]'})
    spec = load_checked("a.toml/2", reader=files)
    assert (spec.game.kind, spec.board.name, spec.folder) == ("board", "South", "a-2")
    assert load_checked("b.toml", reader=files).board.name == "South"
    assert "a.toml/1 to a.toml/2" in check("a.toml/3", reader=files).problems[0].hint


def test_a_list_that_names_its_own_round_is_refused():
    assert found(checked({"a.toml": HEAD + 'boards = ["a.toml/1"]'})) == [("not-a-board", 4, 11)]


def test_a_board_may_hold_its_game():
    game = "[games.pocket]\n" + POCKET.replace("\n[", "\n[games.pocket.")
    whole = checked({"one.toml": f'game = "games.pocket"\n{ONE}{game}'}).accepted()
    assert (
        whole.game == checked({"one.toml": f'game = "pocket.toml"\n{ONE}', "pocket.toml": POCKET}).spec.game
    )
    circle = 'extends = "games.a"\n[games.a]\nextends = "games.a"\n'
    assert found(checked({"a.toml": circle})) == [("extends-cycle", 3, 11)]


def test_analyze_saves_into_every_board_of_one_file(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    boards = "".join(f"\n# board {n}\n[[boards]]\n{ONE.replace('2', str(n))}# its end\n" for n in (2, 5))
    text = POCKET.replace('boards = ["one.toml"]\n', "") + boards
    Path("a.toml").write_text(text)
    assert "a.toml/1 to a.toml/2" in run("solve", "a.toml", status=1).output
    run("analyze", "a.toml", "--save")
    saved = Path("a.toml").read_text()
    assert all(board.results for board in load_checked("a.toml").game.boards)
    assert len({board["results"]["standard"]["fingerprint"] for board in tomllib.loads(saved)["boards"]}) == 2
    lines = iter(saved.splitlines())
    assert all(line in lines for line in text.splitlines())


@pytest.mark.parametrize("name", ["b.toml", "b.csv"])
def test_a_conversion_keeps_the_credit_and_the_look(run, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    credit = 'name = "A"\nauthor = "Me, myself"\nversion = "1.0"\nlicense = "CC0"\n'
    Path("a.toml").write_text(toml(MINI, credit, '[art]\ncolor = "#14532d"\nlogo = "l.svg"\n'))
    Path("l.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/></svg>')
    run("new", name, "--like", "a.toml")
    assert load_checked(name).game == load_checked("a.toml").game
    Path("below").mkdir()
    assert "Copied below/l.svg" in run("new", "below/b.toml", "--like", "a.toml").output.replace("\\", "/")
    assert load_checked("below/b.toml").game == load_checked("a.toml").game


def test_a_new_spec_can_be_like_one_that_is_inside_a_file(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.toml").write_text(PACK)
    run("new", "copy.toml", "--like", "a.toml")
    run("new", "one.toml", "--like", "a.toml/2")
    boards = load_checked("a.toml").game.boards
    assert load_checked("copy.toml").game.boards == boards
    assert load_checked("one.toml").board.grid == boards[1].grid
