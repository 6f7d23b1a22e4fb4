"""A symbol's name and picture in the studio, and on each way out of it."""

import tomllib
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from playwright.sync_api import expect

from fitspress.products.checks.specs import load_checked
from tests.studio.page import assert_usable, checked, go, my_work, save, shows
from tests.support import art

FISH = art.svg()
EEL = art.svg('<circle cx="50" cy="50" r="40" fill="teal"/>')


def themed(studio, picture=FISH):
    studio.opened(game="fits", board=3)
    studio.edit(symbolLooks={"A": {"name": "Fish"}})
    studio.choose_art("A", "fish.svg", picture)
    return studio


def symbols_in(studio):
    with ZipFile(BytesIO(studio.exported())) as saved:
        files = {name: saved.read(name) for name in saved.namelist()}
    (text,) = (content for name, content in files.items() if name.endswith(".toml"))
    data = tomllib.loads(text.decode())
    tables = [board.get("symbols", {}).get("A", {}) for board in data.get("boards", [data])]
    return [(table.get("name"), files.get(table.get("picture"))) for table in tables]


def test_paint_and_play_show_it_and_the_fingerprint_stays(caller):
    plain = caller().opened(game="fits", board=3)("view")["board"]
    studio = themed(caller())
    board = studio("view")["board"]
    assert board["fingerprint"] == plain["fingerprint"] and list(board["symbolPictures"]) == ["A"]
    assert "<image" in board["insert"]["picture"] and "<image" not in plain["insert"]["picture"]
    assert any(
        "Fish, Hearts" in line["sentence"] and "<image" in line["icon"] for line in studio.play()["legend"]
    )


def test_a_table_goes_only_with_the_last_of_its_keys(caller):
    studio = themed(caller())
    looks = studio.draft["form"]["symbolLooks"]
    assert looks == {"A": {"name": "Fish", "picture": "fish.svg"}}
    studio.edit(symbols={"A": [0, 2]}, symbolLooks={"A": {"name": "", "picture": ""}})
    assert tomllib.loads(studio.exported().decode())["symbols"] == {"A": {"points": [0, 2]}}
    studio.edit(symbols={})
    assert b"[symbols" not in studio.exported() and studio("view")["problems"] == []


def test_a_board_brings_its_pictures_into_a_pack_that_has_others_of_that_name(caller):
    other, studio = themed(caller(), EEL), themed(caller())
    source = {"from": {"draft": other.draft}}
    assert studio("change", action="add", **source)["problems"][0]["code"] == "art-not-sent"
    studio.act("add", **source, art=other.art)
    studio.act("copy", board=0)
    assert symbols_in(studio) == [("Fish", FISH), ("Fish", EEL), ("Fish", FISH)]
    assert sorted(studio.draft["files"]) == ["fish-2.svg", "fish.svg"]
    assert symbols_in(caller().opened(files={"pack.zip": studio.exported()})) == symbols_in(studio)
    studio.in_hand = 1
    assert symbols_in(studio.opened(alone=True)) == [("Fish", EEL)]


def test_a_board_brings_its_pictures_when_it_replaces_a_lone_board_or_one_in_a_pack(caller):
    other, lone, pack = themed(caller(), EEL), themed(caller()), themed(caller())
    pack.act("add")
    for studio in (lone, pack):
        studio.act("replace", **{"from": {"draft": other.draft}}, art=other.art)
        assert studio("view")["problems"] == []
    assert symbols_in(lone) == [("Fish", EEL)]
    assert symbols_in(pack) == [("Fish", FISH), ("Fish", EEL)]


def test_a_game_of_several_files_opens_with_every_picture(caller):
    for folder, picture in (("one", FISH), ("two", EEL)):
        Path(folder).mkdir()
        with ZipFile(BytesIO(themed(caller(), picture).exported())) as saved:
            saved.extractall(folder)
    boards = [path.as_posix() for path in sorted(Path().glob("*/*.toml"))]
    Path("sea.toml").write_text(f'extends = "fits"\nboards = {boards}\n')
    assert symbols_in(caller("sea.toml")) == [("Fish", FISH), ("Fish", EEL)]


def test_a_link_or_a_lone_file_keeps_the_name_and_says_what_is_left_out(caller):
    studio = themed(caller())
    shared = studio("share")
    assert "fish.svg" in shared["warnings"][0]["message"]
    assert caller().opened(link=shared["link"]).draft["form"]["symbolLooks"] == {"A": {"name": "Fish"}}
    alone = caller().read(files={"b.toml": studio("view")["file"]["text"].encode()})
    assert "fish.svg, did not come with it" in alone["problems"][0]["message"]
    assert alone["draft"]["form"]["symbolLooks"] == {"A": {"name": "Fish"}}


def test_naming_a_symbol_and_choosing_its_picture_in_the_browser(serve, visit, run, tmp_path):
    run("new", tmp_path / "reef.toml", "--like", "fits/4")
    page = visit(serve("reef.toml"))
    column, row = load_checked("reef.toml").board.grid.symbols["A"][0]
    page.get_by_label("Symbol A: name").fill("Fish")
    page.set_input_files("#symbol-picture-A", {"name": "fish.svg", "mimeType": "", "buffer": FISH})
    expect(page.get_by_label("Symbol A: choose a picture")).to_have_text("fish.svg")
    page.reload()
    checked(page)
    shows(page, column + 1, row + 1, "Symbol A, Fish")
    expect(page.get_by_title("Symbol A, Fish").locator("img[src^='data:']")).to_have_count(1)
    assert_usable(page)
    marks = len(load_checked("reef.toml").board.grid.symbols["A"])
    expect(my_work(page).locator(".thumbnail img[src^='data:']")).to_have_count(marks)
    page.keyboard.press("Escape")
    save(page)
    name, picture = load_checked("reef.toml").board.grid.look("A")
    assert (name, picture.content) == ("Fish", FISH)
    go(page, "Play")
    expect(page.locator("#view-play img[src*='%3Cimage']").first).to_be_visible()
    go(page, "Paint")
    page.get_by_label("Symbol A: remove the picture").click()
    expect(page.get_by_title("Symbol A, Fish").locator("img[src$='A.svg']")).to_have_count(1)
