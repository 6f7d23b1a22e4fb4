"""Whole packs: by the page's calls, and in a browser."""

import base64
import re
import zipfile
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from fitspress.products.checks.play import fixed_games
from fitspress.products.checks.specs import load_checked
from tests.spec.samples import FITS, joined, toml
from tests.spec.test_inline_boards import HEAD, PACK
from tests.studio.page import PHONE, assert_usable, cell, checked, downloaded, go, save
from tests.studio.sources import LOGO

DIGEST = sha256(LOGO).hexdigest()
ART = {DIGEST: base64.b64encode(LOGO).decode()}


@pytest.fixture
def lakes(tmp_path):
    path = tmp_path / "lakes.toml"
    path.write_text(f"# my pack\n{PACK}# the end\n")
    return path


def test_edits_go_to_the_board_in_hand_and_stay_when_another_is_chosen(caller, lakes):
    page, before = caller("lakes.toml"), lakes.read_text()
    page.act("choose", board=1)
    page.paint("7", (0, 0))
    page.edit(name="Far South", file={"author": "Me", "color": "#14532d"})
    assert page("view")["board"]["label"] == "2"
    page.act("choose", board=0)
    assert page.draft["form"]["grid"] == FITS and page.save()["saved"]
    game = load_checked(lakes).game
    assert (game.credit.author, game.art.color, game.pack_name) == ("Me", "#14532d", "Lakes")
    assert [(board.name, board.grid[0, 11]) for board in game.boards] == [("North", "."), ("Far South", 7)]
    assert len(set(before.splitlines()) - set(lakes.read_text().splitlines())) == 1  # the old name


def test_boards_are_added_ordered_and_removed(caller, lakes):
    page = caller("lakes.toml")
    page.act("add")
    page.replace(game="fits", board=3)
    page.act("copy", board=0)
    assert (page.names(), page.in_hand) == (["North", "South", "Pairs", "North"], 3)
    page.act("swap", board=2)
    page.act("remove", board=0)
    assert (page.names(), page.in_hand) == (["South", "North", "Pairs"], 1)
    assert (
        page("change", action="replace", **{"from": {"game": "mini-fits", "board": 0}})["problems"][0]["code"]
        == "wrong-size"
    )
    assert page.save()["saved"] and re.findall("# .*", lakes.read_text()) == ["# my pack", "# the end"]
    assert load_checked(lakes).game.boards[2].grid == load_checked("fits/4").board.grid


def test_a_conflict_shows_the_same_board_of_both_versions(caller, lakes):
    page = caller("lakes.toml/2")  # which opens the whole file
    page.act("choose", board=1)
    page.edit(name="Mine")
    lakes.write_text(PACK.replace("South", "Theirs"))
    answer = page("compare")
    assert [answer[side]["view"]["board"]["name"] for side in ("mine", "theirs")] == ["Mine", "Theirs"]


def test_the_last_board_stays_and_the_limit_holds(caller):
    Path("one.toml").write_text(f"{HEAD}[[boards]]\n{toml()}")
    assert caller("one.toml")("change", action="remove", board=0)["problems"][0]["code"] == "no-boards"
    Path("full.toml").write_text(HEAD + f"[[boards]]\n{toml()}" * 24)
    assert caller("full.toml")("change", action="add")["problems"][0]["code"] == "too-many"


def test_a_board_becomes_the_first_of_a_pack_with_its_comments(caller):
    text = toml(before='# one\nauthor = "Me"  # two\n', after="[scoring]\ndot = -3  # three\n")
    page = caller().opened(files={"a.toml": text.encode()})
    page.act("add")
    assert page("export")["name"] == "my-pack.toml"
    Path("out.toml").write_bytes(page.exported())
    game = load_checked("out.toml").game
    assert (game.kind, game.credit.author, [board.name for board in game.boards]) == (
        "pack",
        "Me",
        ["a", "Board 2"],
    )
    assert (game.boards[0].grid.tokens(), game.boards[0].scoring.dot) == (FITS, -3)
    assert all(f"# {word}" in Path("out.toml").read_text() for word in ("one", "two", "three"))


def test_a_file_that_is_no_toml_cannot_become_a_pack(caller):
    Path("a.csv").write_text(joined(FITS, ","))
    studio = caller("a.csv")
    assert studio("change", action="add")["problems"][0]["code"] == "cannot-edit"
    studio.opened(alone=True).act("add")
    assert studio.names() == ["a", "Board 2"]


def test_a_board_that_a_pack_only_names_is_copied_in_when_it_is_edited(caller):
    Path("p.toml").write_text(f'{HEAD}boards = ["fits/3", {{ {toml().strip()} }}]\n')
    studio = caller("p.toml")
    assert studio("view")["board"]["name"] == "Pitfalls" and studio.exported() == Path("p.toml").read_bytes()
    studio.edit(name="Traps")
    assert studio.save()["saved"]
    first = load_checked("p.toml").board
    assert (first.name, first.grid) == ("Traps", load_checked("fits/3").board.grid)


def test_a_faulty_board_is_marked_and_the_others_can_be_played(caller, lakes):
    lakes.write_text(PACK.replace(". 1 .", ". J .", 1))
    page = caller("lakes.toml")
    assert [board["sound"] for board in page("pack")["pack"]["boards"]] == [False, True]
    page.act("choose", board=1)
    assert page("view")["board"]["playable"]


def test_the_pack_or_its_board_is_printed_as_the_command_prints_it(caller, lakes, run):
    page = caller("lakes.toml")
    page.act("choose", board=1)
    for game, folder, title in (("*", "lakes", "lakes"), ("", "lakes-2", "south")):
        printed = page("print", options={"product": "kit", "game": game, "chosen": {"players": "1"}})
        run(*printed["command"].split()[1:])
        pdf = page.http.get(printed["files"][0]["address"]).content
        assert pdf == Path("output", folder, "kit.pdf").read_bytes()
        assert list(PdfReader(BytesIO(pdf)).attachments) == [f"{title}.toml"]


def test_a_board_with_no_file_is_attached_under_the_name_that_it_is_saved_by(caller):
    studio = caller()
    printed = studio("print", options={"product": "kit", "chosen": {"players": "1"}})
    pdf = studio.http.get(printed["files"][0]["address"]).content
    assert list(PdfReader(BytesIO(pdf)).attachments) == [studio("export")["name"]] == ["pitfalls.toml"]


def test_a_pack_is_shared_as_one_link(caller, lakes):
    page = caller("lakes.toml")
    page.act("choose", board=1)
    visitor = caller()
    visitor.opened(link=page("share")["link"])
    assert visitor.names() == ["North", "South"]


def test_art_is_sent_once_and_saved_beside_the_file_without_replacing_any(caller, lakes):
    Path("logo.svg").write_text("the user's own")
    page, choice = caller("lakes.toml"), {"key": "logo", "name": "../logo.svg", "digest": DIGEST}
    assert page("change", action="art", **choice)["problems"][0]["code"] == "art-not-sent"
    page.act("art", **choice | {"name": "logo.svg"}, art=ART)
    assert page("view")["problems"] == [] and page.save()["saved"]
    assert load_checked(lakes).game.art.logo.name == "logo-2.svg"
    assert Path("logo.svg").read_text() == "the user's own"


@pytest.mark.parametrize(
    ("name", "code"),
    [("../up.svg", "bad-request"), ("notes.txt", "bad-request"), ("mine.svg", "file-exists")],
)
def test_saving_art_reaches_no_other_file(caller, lakes, name, code):
    Path("mine.svg").write_text("mine")
    studio = caller("lakes.toml")
    studio.draft = {**studio.draft, "files": {name: DIGEST}, "edits": {"file": {"logo": name}}}
    answer = studio("save", version=studio.opening["version"], art=ART)
    assert answer["problems"][0]["code"] == code and Path("mine.svg").read_text() == "mine"
    assert "logo" not in lakes.read_text()


def listed(page):
    return page.locator("#pack-list b")


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_a_pack_from_the_first_board_to_its_file(serve, visit, tmp_path, device):
    studio = serve()
    page = visit(studio, **device)
    page.click("#make-pack")
    expect(page.locator("#name")).to_have_value("Board 2")
    page.fill("#name", "Reeds")
    cell(page, 2, 11).press("3")
    page.get_by_role("button", name="Board 1: Pitfalls").click()
    expect(page.locator("#name")).to_have_value("Pitfalls")
    assert_usable(page)

    page.click("#open-pack")
    page.fill("#look-name", "Lakes")
    page.fill("#look-author", "Zoë")
    page.fill("#look-color", "#14532d")
    page.set_input_files("#look-logo", {"name": "logo.svg", "mimeType": "image/svg+xml", "buffer": LOGO})
    expect(page.locator("#choose-logo")).to_have_text("logo.svg")
    page.get_by_role("button", name="Move Reeds up").click()
    expect(listed(page)).to_have_text(["1. Reeds", "2. Pitfalls"])
    page.get_by_role("button", name="Remove Pitfalls").click()
    expect(listed(page)).to_have_text(["1. Reeds"])
    assert_usable(page)
    page.get_by_role("button", name="Done").click()
    page.click("#undo")

    studio.stop()
    studio.start()  # which has lost the logo, and must be sent it again
    page.reload()
    checked(page)
    expect(page.locator("#pack-summary")).to_have_text(re.compile(r"2 boards, par \d"))
    name, content = downloaded(page, "#save")
    zipfile.ZipFile(BytesIO(content)).extractall(tmp_path / "saved")
    game = load_checked(tmp_path / "saved/lakes.toml").game
    assert (name, game.credit.author, game.art.color, game.art.logo.content) == (
        "lakes.zip",
        "Zoë",
        "#14532d",
        LOGO,
    )
    assert (game.boards[0].name, game.boards[0].grid[1, 10]) == ("Reeds", 3)
    total = sum(fixed_games(game, board).par for board in game.boards)
    expect(page.locator("#pack-summary")).to_have_text(f"2 boards, par {total}")
    go(page, "Print")
    expect(page.locator("#command")).to_contain_text("fitspress build lakes.toml ")

    other = visit(serve(), **device)
    other.set_input_files("#upload", {"name": name, "mimeType": "application/zip", "buffer": content})
    expect(other.locator("#pack-title")).to_have_text("Lakes")
    expect(other.locator("#problems")).to_contain_text("No problems")


def test_a_pack_on_disk_in_two_tabs(serve, visit, lakes):
    studio = serve("lakes.toml")
    page = visit(studio)
    other = visit(studio, beside=page)
    page.get_by_role("button", name="Board 2: South").click()
    expect(other.locator("#name")).to_have_value("South")
    cell(other, 1, 12).press("4")
    save(other)
    assert [board.grid[0, 11] for board in load_checked(lakes).game.boards] == [".", 4]
    lakes.write_text(lakes.read_text().replace('"South"', '"Far South"'))
    expect(page.locator("#name")).to_have_value("Far South")
