"""Opening and saving, and what can and cannot be reached on disk."""

import base64
import json
import tomllib
from pathlib import Path

import pytest

from fitspress.products.checks.specs import load_checked
from tests.studio.boards import COMMENTS, HARBOUR, POCKET, write_pocket


def codes(answer):
    return [problem["code"] for problem in answer["problems"]]


def test_saving_changes_only_what_was_edited(caller, harbour):
    studio = caller("harbour.toml")
    assert studio.exported() == HARBOUR.encode()
    studio.paint("1", (0, 1))
    studio.edit(name="Quay", scoring={"standard": {"full_row": 2}})
    assert studio.save()["saved"]
    expected = HARBOUR.replace("Harbour", "Quay").replace(" .  3", " 1  3").replace("row = 1", "row = 2")
    assert harbour.read_text() == expected
    assert list(harbour.parent.iterdir()) == [harbour]


def test_a_file_that_changed_on_disk_is_not_overwritten(caller, harbour):
    studio = caller("harbour.toml")
    studio.edit(name="Quay")
    harbour.write_text(HARBOUR + "# theirs\n")
    refused = studio.save()
    assert not refused["saved"] and harbour.read_text() == HARBOUR + "# theirs\n"
    assert studio("save", version=refused["version"])["saved"]
    assert "Quay" in harbour.read_text()


def test_a_file_that_appeared_meanwhile_is_not_overwritten(caller):
    studio = caller("new.toml")
    Path("new.toml").write_text(HARBOUR)
    assert not studio.save()["saved"]
    assert Path("new.toml").read_text() == HARBOUR


def test_a_page_left_open_on_one_file_cannot_save_to_another(caller, harbour):
    old, new = caller("harbour.toml"), caller("other.toml")
    assert codes(new("save", draft=old.draft, file=old.file)) == ["bad-request"]
    assert not Path("other.toml").exists()


@pytest.mark.parametrize(
    "name", ["reef.toml", "reef.csv", "reef.tsv", "reef.TXT", "reef", "deep/er/reef.toml"]
)
def test_a_file_that_does_not_exist_is_made_by_the_first_save(caller, name):
    studio = caller(name)
    assert not Path(name).exists()
    studio.paint("-5", (2, 0))
    assert studio.save()["saved"]
    board = load_checked(name).board
    assert (board.name, board.grid.numbers) == ("reef", {(2, 11): -5})


def test_a_csv_file_keeps_its_form(caller):
    Path("b.csv").write_bytes(("# mine\r\n" + ".;.;.;.;.;.\r\n" * 10).encode("utf-16"))
    studio = caller("b.csv")
    studio.paint("3", (1, 0))
    studio.save()
    assert Path("b.csv").read_bytes().decode("utf-16").startswith("# mine\r\n.;3;.;.;.;.\r\n")


def test_a_workbook_is_read_and_never_written(caller, run):
    run("new", "b.xlsx", "--like", "fits/4")
    before = Path("b.xlsx").read_bytes()
    studio = caller("b.xlsx")
    assert codes(studio.save()) == ["bad-request"] and Path("b.xlsx").read_bytes() == before
    assert studio("export")["name"] == "b.toml"
    Path("b.toml").write_bytes(studio.exported())
    for rules in ("standard", "published"):
        assert load_checked("b.toml", rules).board == load_checked("b.xlsx", rules).board


@pytest.mark.parametrize(
    "name, code", [("new.xlsx", "cannot-edit"), (".", "not-a-file"), ("a.png", "not-text")]
)
def test_what_can_never_be_saved_to_is_refused_at_the_start(run, tmp_path, name, code):
    (tmp_path / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\2")
    assert f"[{code}]" in run("studio", tmp_path / name, "--no-browser", "--port", 0, status=1).stderr


@pytest.mark.slow
@pytest.mark.parametrize("file", [None, "harbour.toml"])
def test_every_bundled_board_can_be_started_from(caller, harbour, file):
    studio = caller(file)
    shelves = studio.http.get("/api/gallery").json()["games"]
    assert [shelf["game"] for shelf in shelves[:2]] == ["fits", "mini-fits"]
    for game, index in ((shelf["game"], n) for shelf in shelves for n in range(len(shelf["boards"]))):
        (studio.replace if file else studio.opened)(game=game, board=index)
        Path("copy.toml").write_bytes(studio.exported())
        for rules in list(load_checked(game).rule_sets)[:2]:
            ours, theirs = (
                load_checked("copy.toml", rules).board,
                load_checked(game, rules).game.boards[index],
            )
            assert (ours.name, ours.grid, ours.scoring) == (theirs.name, theirs.grid, theirs.scoring)
    if file:
        assert all(comment.encode() in studio.exported() for comment in COMMENTS)


@pytest.mark.parametrize("file", [None, "new.toml"])
@pytest.mark.parametrize("name", ["b.toml", "b.csv", "b.xlsx"])
def test_a_file_from_the_browser_gives_its_board(caller, run, file, name):
    run("new", name, "--like", "mini-fits/2")
    studio = caller(file)
    studio.opened(files={name: Path(name).read_bytes()})
    assert studio.draft["form"]["grid"] == load_checked("mini-fits/2").board.grid.tokens()
    assert not studio("view")["problems"]


def test_an_unreadable_upload_is_refused_rather_than_misread(caller, harbour):
    assert codes(caller().read(files={"b.xlsx": b"PK\x03\x04 cut short"})) == ["bad-workbook"]
    studio = caller("harbour.toml")
    misread = studio.read(files={"b.toml": HARBOUR.replace("3", "q").encode()})["draft"]
    assert codes(studio("change", action="replace", **{"from": {"draft": misread}})) == ["unknown-token"]


def test_a_board_whose_game_is_beside_it(caller, tmp_path):
    (tmp_path / "set").mkdir()
    write_pocket(tmp_path / "set")
    studio = caller("set/one.toml")
    assert studio.session["games"][0]["title"] == "Pocket"
    assert studio("view")["board"]["scoring"]["dot"] == -1
    before = studio.http.get("/api/disk").json()["surroundings"]
    Path("set/pocket.toml").write_text(POCKET + "[scoring]\ndot = -2\n")
    assert studio.http.get("/api/disk").json()["surroundings"] != before
    assert studio("view")["board"]["scoring"]["dot"] == -2
    studio.replace(game="pocket.toml", board=1)
    assert studio.save()["saved"]
    assert 'game = "pocket.toml"' in Path("set/one.toml").read_text()
    assert load_checked("set/one.toml").board.grid == load_checked("set/two.toml").board.grid


def test_a_game_given_as_file_is_only_read(caller, tmp_path):
    write_pocket(tmp_path)
    studio = caller("pocket.toml")
    assert len(tomllib.loads(studio.exported().decode())["boards"]) == 2
    assert not studio("view")["problems"]
    assert codes(studio.save()) == ["bad-request"] and Path("pocket.toml").read_text() == POCKET


@pytest.mark.slow
@pytest.mark.parametrize("file", [None, "harbour.toml"])
@pytest.mark.parametrize("path", ["private.toml", "{folder}/private.toml", "sub/../private.toml", "a\0b"])
def test_a_path_from_the_browser_reaches_nothing(caller, harbour, file, path):
    Path("sub").mkdir()
    Path("private.toml").write_text("a private line\n")
    path = path.format(folder=harbour.parent)
    studio = caller(file)
    as_game = {"content": base64.b64encode(f"extends = {json.dumps(path)}".encode()).decode()}
    assert "missing-file" in codes(studio("view", draft=as_game))
    assert codes(studio("open", game=path, board=0)) == ["bad-request"]
    studio.edit(game=path)
    view = studio("view")
    assert codes(view) == ["missing-file"] and "a private line" not in str(view)
    assert codes(studio.save()) == ["new-reference" if file else "bad-request"]
    studio.draft = {"content": base64.b64encode(f"game = {json.dumps(path)}\nnot TOML".encode()).decode()}
    assert codes(studio.save()) == ["new-reference" if file else "bad-request"]
    assert harbour.read_text() == HARBOUR


def test_a_name_from_the_browser_steers_no_write(caller, harbour):
    studio = caller("harbour.toml")
    studio.draft["name"] = "elsewhere.toml"
    studio.edit(name="Quay")
    assert studio.save()["saved"]
    assert list(harbour.parent.iterdir()) == [harbour]


def test_stored_figures_go_only_when_an_edit_outdates_them(caller, harbour, run):
    run("analyze", "harbour.toml", "--save")
    studio = caller("harbour.toml")
    studio.edit(name="Quay")
    studio.paint("3", (1, 1))  # as it was
    assert b"[results.standard]" in studio.exported()
    studio.paint("1", (1, 1))
    assert b"results" not in studio.exported() and not studio("view")["problems"]


def test_a_game_is_reached_only_if_it_is_sound(caller, harbour, tmp_path):
    write_pocket(tmp_path)
    Path("private.toml").write_text("a private line\n")
    Path("prying.toml").write_text(POCKET.replace("two.toml", "private.toml"))
    studio = caller("harbour.toml")
    studio.edit(game="prying.toml", grid=[["."] * 4] * 3)
    assert codes(studio("view")) == ["missing-file"] and codes(studio.save()) == ["new-reference"]
    studio.edit(game="pocket.toml")
    assert codes(studio("view")) == [] and studio.save()["saved"]
