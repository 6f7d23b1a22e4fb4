"""Work that the page of each earlier release kept in the browser opens whole."""

import base64
import json
import re
import shutil
import zipfile
from io import BytesIO
from pathlib import Path

from playwright.sync_api import expect

from fitspress.products.checks.specs import load_checked
from fitspress.products.editing import Workspace
from tests.studio.page import (
    at_card,
    cell,
    checked,
    downloaded,
    go,
    my_work,
    press,
    save,
    shows,
    take_from_shelf,
    titles,
)
from tests.studio.running import Studio

FROZEN = Path(__file__).parents[1] / "frozen/studio-1"
SECOND = FROZEN.with_name("studio-2")


def stored(studio, name, key=None, folder=FROZEN):
    """A browser's state, with that sample in it. A FILE's key comes from its path, so it is replaced."""
    items = [
        {"name": re.sub("[0-9a-f]{16}$", key, name) if key else name, "value": value}
        for name, value in json.loads((folder / name).read_text()).items()
    ]
    return {"origins": [{"origin": studio.address.rstrip("/"), "localStorage": items}]}


def test_work_on_a_file_with_its_history_its_round_and_its_print_form(visit, tmp_path):
    file = Path(shutil.copy(FROZEN / "harbour-saved.toml", tmp_path / "harbour.toml"))
    with Studio(tmp_path, file.name) as studio:
        page = visit(studio, storage_state=stored(studio, "storage-with-file.json", Workspace(str(file)).key))
        expect(page.locator("#name")).to_have_value("Quay")
        expect(page.locator("#rules")).to_have_value("published")
        expect(page.locator("#file-state")).to_have_text("Unsaved changes")

        page.get_by_role("link", name="Play").click()
        expect(page.locator("#card-count")).to_have_text("Card 4 of 16")
        expect(page.locator("#total")).to_have_text("−114")
        page.get_by_role("link", name="Print").click()
        for name, value in (("paper", "letter"), ("backs", "duplex"), ("language", "de")):
            expect(page.locator(f"[name={name}]")).to_have_value(value)
        page.get_by_label("Score pad").check()
        expect(page.locator("[name=names]")).to_have_value("Ada, Ben")
        expect(page.locator("[name=sheets]")).to_have_value("4")

        page.get_by_role("link", name="Paint").click()
        page.click("#redo")
        shows(page, 6, 12, "Bonus +9")
        page.click("#save")
        expect(page.locator("#file-state")).to_have_text("Saved")
        board, published = (load_checked(file, rules).board for rules in ("standard", "published"))
        assert (board.name, board.grid.tokens()[-1][:3]) == ("Quay", ["7", "A", "A"])
        assert (board.scoring.full_row, board.scoring.dot, published.scoring.dot) == (2, -1, -2)
        assert "# A last note.\n" in file.read_text()

        for _ in range(8):
            page.click("#undo")
        shows(page, 1, 1, "Dot")
        expect(page.locator("#undo")).to_be_disabled()


def test_work_with_no_file_and_its_picked_start_card(visit, tmp_path):
    with Studio(tmp_path) as studio:
        page = visit(studio, storage_state=stored(studio, "storage-without-file.json"))
        expect(page.locator("#name")).to_have_value("Reef")
        shows(page, 1, 10, "Bonus +4")
        page.get_by_role("link", name="Play").click()
        expect(page.locator("#card-count")).to_have_text("Card 3 of 13")
        expect(page.locator("#total")).to_have_text("10")


def test_a_released_page_that_is_still_open_loses_nothing(visit, serve):
    studio = serve()
    page = visit(studio, storage_state=stored(studio, "storage-without-file.json"))
    cell(page, 2, 10).press("6")
    checked(page)
    page.evaluate("""() => {
        const key = "fitspress/1/work/e3b0c44298fc1c14";
        const work = JSON.parse(localStorage[key]);
        work.drafts[work.index].edits.name = "Later";
        localStorage[key] = JSON.stringify({ ...work, stamp: 0.5 });
    }""")
    for _ in range(2):  # it is taken in once
        page.reload()
        expect(page.locator("#name")).to_have_value("Later")
    page.click("#undo")
    shows(page, 2, 10, "Bonus +6")


def test_the_second_releases_work_on_a_file(visit, serve, tmp_path):
    file = Path(shutil.copy(FROZEN / "harbour.toml", tmp_path))
    studio = serve(file.name)
    page = visit(
        studio, storage_state=stored(studio, "storage-with-file.json", Workspace(str(file)).key, SECOND)
    )
    expect(page.locator("#rules")).to_have_value("published")
    expect(page.locator("#file-state")).to_have_text("Unsaved changes")
    go(page, "Play")
    at_card(page, 4)
    expect(page.locator("#total")).to_have_text("−56")
    go(page, "Paint")
    page.click("#redo")
    shows(page, 6, 12, "Bonus +9")
    save(page)
    board = load_checked(file).board
    assert (board.name, board.grid[0, 0], board.grid.zones[0].cells) == ("Quay", 7, ((1, 1),))
    assert "# Typed in the studio." in file.read_text() and titles(page) == ["Quay"]


def test_the_second_releases_pack_with_its_logo_and_the_board_that_it_replaced(visit, serve):
    studio = serve()
    page = visit(studio, storage_state=stored(studio, "storage-without-file.json", folder=SECOND))
    ((digest, logo),) = json.loads((SECOND / "art.json").read_text()).items()
    page.evaluate(
        """([digest, bytes]) => new Promise((done) => {
            const opening = indexedDB.open("fitspress-art", 1);
            opening.onupgradeneeded = () => opening.result.createObjectStore("files");
            opening.onsuccess = () => {
                const writing = opening.result.transaction("files", "readwrite");
                writing.objectStore("files").put(new Uint8Array(bytes).buffer, digest);
                writing.oncomplete = done;
            };
        })""",
        [digest, list(base64.b64decode(logo))],
    )
    page.reload()
    go(page, "Play")
    at_card(page, 3)
    expect(page.locator("#total")).to_have_text("−57")
    go(page, "Paint")
    now, then = zipfile.ZipFile(BytesIO(downloaded(page, "#save")[1])), zipfile.ZipFile(SECOND / "lakes.zip")
    assert {name: now.read(name) for name in now.namelist()} == {
        name: then.read(name) for name in then.namelist()
    }
    assert titles(page) == ["Lakes", "Replaced"]
    take_from_shelf(page, "Replaced")
    shows(page, 1, 1, "Bonus +4")

    press(page, my_work(page).get_by_label("Delete Lakes"))
    press(page, "#delete")
    expect(page.locator("#documents li")).to_have_count(1)
    page.reload()
    assert titles(page) == ["Replaced"]


def test_work_on_other_files_is_on_the_shelf_too(visit, serve):
    studio = serve()
    state = stored(studio, "storage-with-file.json")
    state["origins"][0]["localStorage"] += stored(studio, "storage-with-file.json", folder=SECOND)["origins"][
        0
    ]["localStorage"]
    page = visit(studio, storage_state=state)
    expect(my_work(page).locator("li", has_text="harbour.toml lacks its last changes")).to_have_count(2)
