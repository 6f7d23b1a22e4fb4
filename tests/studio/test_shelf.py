"""My work, and what stays with a document or a board, in a browser."""

import re

import pytest
from playwright.sync_api import expect

from fitspress.products.checks.specs import load_checked
from tests.studio.boards import HARBOUR
from tests.studio.page import (
    PHONE,
    assert_usable,
    at_card,
    cell,
    checked,
    downloaded,
    go,
    my_work,
    open_text,
    play,
    press,
    shows,
    take_from_shelf,
    titles,
)
from tests.studio.sources import LOGO, SOURCES, board, for_input, pack
from tests.website.acting import link_of

pytestmark = pytest.mark.slow
KEPT_ART = """() => new Promise((done) => {
    const opening = indexedDB.open("fitspress-art");
    opening.onsuccess = () => {
        const counting = opening.result.transaction("files").objectStore("files").count();
        counting.onsuccess = () => done(counting.result);
    };
})"""


def persists(answer):
    return f"""navigator.storage.persisted = async () => false;
        navigator.storage.persist = async () => (window.asked = true) && {answer};"""


def name_is(page, name):
    expect(page.locator("#name")).to_have_value(name)
    checked(page)


def upload(page, files):
    page.set_input_files("#upload", for_input(files))


@pytest.fixture
def lakes(tmp_path):
    path = tmp_path / "lakes.toml"
    path.write_text(pack("Lakes", "North", "South", "West"))
    return path


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_my_work_lists_every_document_and_says_which_are_in_no_file(visit, serve, lakes, device):
    page = visit(serve(lakes.name), script=persists("false"), **device)
    upload(page, SOURCES["zip"]("Reef"))
    name_is(page, "Reef")
    press(page, "#start-from")
    expect(page.locator("#gallery-hint")).to_have_text(
        "It opens as a new document. “Reef” stays under My work."
    )
    assert_usable(page)
    press(page, page.locator(".shelf button").first)
    name_is(page, "My board")
    expect(page.locator("#file-state")).to_have_text("Only in this browser")

    rows = my_work(page).locator("li")
    expect(rows).to_contain_text(["Never saved to a file", "Saved to a file", "Saved in lakes.toml"])
    expect(page.locator(".at-risk")).to_have_count(1)
    expect(page.locator("#safety")).to_contain_text("may clear this list")
    assert page.evaluate("window.asked")
    assert_usable(page)
    assert downloaded(page, "[aria-label='Save My board to a file']")[0] == "my-board.toml"
    expect(page.locator(".at-risk")).to_have_count(0)

    assert page.evaluate(KEPT_ART) == 1
    press(page, "[aria-label='Delete Reef']")
    assert_usable(page)
    press(page, "#delete")
    expect(rows).to_have_count(2)
    page.wait_for_function(f"async () => !(await ({KEPT_ART})())")
    page.reload()
    name_is(page, "My board")
    assert titles(page) == ["My board", "Lakes"] and page.evaluate(KEPT_ART) == 0


def test_where_storage_is_persistent_nothing_is_called_at_risk(visit, serve):
    page = visit(serve(), script=persists("true"))
    cell(page, 1, 1).press("7")
    expect(page.locator("#file-state")).to_have_text("Kept in this browser")
    my_work(page)
    expect(page.locator("#safety")).to_contain_text("until you delete them")
    expect(page.locator(".at-risk")).to_have_count(0)


def test_a_board_outlasts_a_link_and_any_number_of_edits_to_it(visit, serve):
    page = visit(serve())
    page.fill("#name", "Mine")
    page.evaluate("link => location.hash = `spec=${link}&rules=published`", link_of(board("Theirs")))
    name_is(page, "Theirs")
    expect(page.locator("#rules")).to_have_value("published")
    cell(page, 1, 1).evaluate("""(cell) => {
        cell.focus();
        for (let n = 0; n < 210; n++)
            cell.dispatchEvent(new KeyboardEvent("keydown", { key: "ab"[n % 2], bubbles: true }));
    }""")
    page.reload()
    take_from_shelf(page, "Mine")
    expect(page.locator("#rules")).to_have_value("standard")


def test_a_link_waits_through_a_change_of_view_and_a_reload(visit, serve):
    studio = serve()
    page = visit(studio)
    with studio.holding("open"):
        page.evaluate("link => location.hash = `spec=${link}`", link_of(board("Theirs")))
        page.get_by_role("link", name="Print").click()
        page.reload()
        expect(page.locator("#opening")).to_be_visible()
        expect(page.locator(".view:visible")).to_have_count(0)
    expect(page.locator("#downloads a")).to_contain_text("theirs")
    go(page, "Paint")
    assert titles(page) == ["Theirs"]


def test_each_tab_keeps_its_own_document_in_hand(visit, serve, lakes):
    studio = serve(lakes.name)
    page = visit(studio)
    upload(page, SOURCES["toml"]("Reef"))
    name_is(page, "Reef")
    other = visit(studio, beside=page)
    name_is(other, "North")
    press(other, my_work(other).get_by_label("Delete Reef"))
    press(other, "#delete")
    cell(page, 1, 1).press("7")  # which says that it is wanted after all
    page.reload()
    shows(page, 1, 1, "Bonus +7")
    expect(other.locator("#documents b")).to_have_text(["Reef", "Lakes"])


def test_a_download_elsewhere_does_not_count_as_saving_file(visit, serve, harbour):
    studio = serve(harbour.name)
    page = visit(studio)
    page.fill("#name", "Quay")
    for studio.file in (None, harbour.name):
        studio.stop()
        studio.start()
        expect(page.locator("#file-name")).to_have_text(studio.file or "Pitfalls")  # it reloads by itself
        if not studio.file:
            my_work(page)
            assert b"Quay" in downloaded(page, "[aria-label='Save Quay to a file']")[1]
    expect(page.locator("#file-state")).to_have_text("Unsaved changes")


def test_a_full_storage_gives_up_old_steps_and_no_document(visit, serve):
    page = visit(serve())
    for number in range(1, 7):
        cell(page, number, 1).press("7")
    page.fill("#name", "Mine")
    checked(page)
    page.evaluate("""() => {
        for (let size = 2 ** 22, n = 0; size >= 1; size /= 2) {
            try { for (;;) localStorage[`other ${n++}`] = "x".repeat(size); } catch {}
        }
    }""")
    upload(page, SOURCES["toml"]("Reef"))
    name_is(page, "Reef")
    page.reload()
    take_from_shelf(page, "Mine")
    shows(page, 6, 1, "Bonus +7")
    assert titles(page) == ["Mine", "Reef"]


def test_adding_and_replacing_say_what_they_will_do(visit, serve, lakes):
    page = visit(serve(lakes.name))
    press(page, "#add-board")
    expect(page.locator("#gallery-hint")).to_contain_text("It becomes board 4 of “Lakes”.")
    expect(page.locator("#shelves h3", has_text="Mini FITS")).to_have_count(0)
    upload(page, {"p.toml": pack("Seas", "Red", "Dead").encode()})
    assert_usable(page)
    press(page, page.locator("#choice").get_by_role("button", name="Dead"))
    name_is(page, "Dead")
    press(page, "#replace-board")
    expect(page.locator("#gallery-hint")).to_contain_text("It takes the place of “Dead”.")
    press(page, page.locator("#shelves").get_by_role("button", name="Pairs", exact=True))
    name_is(page, "Pairs")
    press(page, "#save")
    expect(page.locator("#file-state")).to_have_text("Saved")
    assert [each.name for each in load_checked(lakes).game.boards] == ["North", "South", "West", "Pairs"]
    assert titles(page) == ["Lakes"]


def test_pressing_again_while_waiting_adds_one_board(visit, serve, lakes):
    studio = serve(lakes.name)
    page = visit(studio)
    press(page, "#add-board")
    with studio.holding("change"):
        for _ in range(2):
            press(page, page.locator("#shelves").get_by_role("button", name="Blank"))
    name_is(page, "Board 4")
    press(page, page.get_by_label("Board 1: North"))  # which waits for any other change
    name_is(page, "North")
    expect(page.locator(".chip")).to_have_count(4)


def test_ctrl_z_in_the_packs_dialog_takes_back_one_step(visit, serve, lakes):
    page = visit(serve(lakes.name))
    open_text(page)
    page.keyboard.type("# typed\n")
    press(page, "#apply")
    checked(page)
    cell(page, 1, 1).press("7")
    press(page, "#open-pack")
    press(page, page.get_by_label("Copy North"))
    expect(page.locator("#pack-list li")).to_have_count(4)
    for undo in (lambda: page.keyboard.press("Control+z"), lambda: press(page, "#undo-in-pack")):
        press(page, page.get_by_label("Remove South"))
        expect(page.locator("#toast")).to_have_text("South is removed. Undo brings it back.")
        page.evaluate("document.execCommand('undo')")
        undo()
        expect(page.locator("#pack-list b")).to_have_text(["1. North", "2. South", "3. West", "4. North"])
    press(page, "#pack-dialog .close")
    shows(page, 1, 1, "Bonus +7")
    assert "# typed" in open_text(page)


def test_the_packs_icons_stay_visible_under_the_mouse(visit, serve, lakes):
    page = visit(serve(lakes.name), reduced_motion="reduce")
    press(page, "#open-pack")
    (icon := page.get_by_label("Copy North")).hover()
    ink, ground = icon.evaluate(
        "(icon) => ['color', 'backgroundColor'].map((key) => getComputedStyle(icon)[key])"
    )
    brightness = [sum(map(int, re.findall(r"\d+", colour)[:3])) / 3 for colour in (ink, ground)]
    assert brightness[1] - brightness[0] > 120


def test_a_round_stays_with_its_board(visit, serve, lakes):
    page = visit(serve(lakes.name))
    press(page, page.get_by_label("Board 2: South"))
    name_is(page, "South")
    go(page, "Play")
    play(page, " p")

    def is_at(number):
        checked(page)
        go(page, "Play")
        at_card(page, number)
        go(page, "Paint")

    go(page, "Paint")
    for label, boards in (
        ("Remove North", ["1. South", "2. West"]),
        ("Move South down", ["1. West", "2. South"]),
    ):
        press(page, "#open-pack")
        press(page, page.get_by_label(label))
        expect(page.locator("#pack-list b")).to_have_text(boards)
        press(page, "#pack-dialog .close")
        is_at(3)
    open_text(page)
    page.fill("#source-text", pack("Lakes", "South", "East", "West"))
    press(page, "#apply")
    name_is(page, "East")
    is_at(1)
    press(page, page.get_by_label("Board 1: South"))
    name_is(page, "South")
    is_at(3)


def test_the_undo_in_plays_note_takes_the_wall_away(visit, serve, harbour):
    page = visit(serve(harbour.name))
    go(page, "Play")
    play(page, " p")
    column = re.search(r"--column: (\d+)", page.get_attribute("#pieces img", "style"))[1]
    go(page, "Paint")
    page.get_by_role("radio", name="Wall", exact=True).check()
    cell(page, 1, 1).hover()
    page.mouse.down()
    cell(page, 6, 1).hover()
    page.mouse.up()
    go(page, "Play")
    at_card(page, 1)
    press(page, page.locator("#play-note").get_by_role("button", name="Undo the last edit"))
    at_card(page, 3)
    go(page, "Paint")
    shows(page, column, 1, "Dot")


def test_a_house_rule_is_written_by_keyboard_alone(visit, serve, harbour):
    page = visit(serve(harbour.name))
    press(page, "#add-house-rule")
    expect(page.get_by_label("House rule 1: name")).to_be_focused()
    expect(page.locator("#problems")).to_contain_text("No problems")
    page.keyboard.type("Long words ", delay=30)
    expect(page.locator("#problems")).to_have_text(
        re.compile(r"^error: House rule 1 still needs a sentence\.\D*$")
    )
    page.keyboard.press("Tab")
    page.keyboard.type("Score 2 for each word.", delay=30)
    page.keyboard.press("Control+s")
    expect(page.locator("#file-state")).to_have_text("Saved")
    assert [rule[:2] for rule in load_checked(harbour).board.house_rules] == [
        ("Long words", "Score 2 for each word.")
    ]


def test_points_come_back_with_what_they_were_for(visit, serve, harbour):
    page = visit(serve(harbour.name))
    page.get_by_role("radio", name="Zones").check()
    for column in (1, 2):
        cell(page, column, 1).press("a")
    clear = page.get_by_label("Zone a: all visible", exact=True)
    page.get_by_label("Zone a: all covered", exact=True).fill("0")
    clear.fill("9")
    page.get_by_label("Zone a: how it scores").select_option("table")
    expect(page.get_by_label("Zone a, 2 visible")).to_have_value("9")
    page.get_by_label("Zone a, 1 visible").fill("4")
    page.get_by_label("Zone a: how it scores").select_option("ends")
    expect(clear).to_have_value("9")
    page.get_by_label("Zone a: how it scores").select_option("table")
    for column, key in ((1, "."), (2, "."), (3, "a"), (4, "a")):
        cell(page, column, 1).press(key)
        checked(page)
    expect(page.get_by_label("Zone a, 1 visible")).to_have_value("4")


def test_a_name_that_is_typed_afresh_keeps_its_line_and_its_spaces(visit, serve, harbour):
    page = visit(serve(harbour.name))
    page.fill("#name", "")
    for key in "Old Quay":
        checked(page)
        page.keyboard.type(key)
    checked(page)
    assert open_text(page) == HARBOUR.replace("Harbour", "Old Quay")


def test_each_call_carries_only_the_last_edit(visit, serve, harbour):
    page = visit(serve(harbour.name))
    page.fill("#name", "Quay")
    page.get_by_label("Raise: Full rows").click()
    checked(page)
    with page.expect_request("**/api/view") as asked:
        cell(page, 1, 1).press("7")
    assert list(asked.value.post_data_json["draft"]["edits"]) == ["grid"]


def test_the_disk_is_followed_after_an_edit_that_was_undone(visit, serve, harbour):
    page = visit(serve(harbour.name))
    cell(page, 1, 1).press("7")
    page.click("#undo")
    harbour.write_text(HARBOUR.replace("Harbour", "Theirs"))
    name_is(page, "Theirs")
    expect(page.locator("#changed")).to_be_hidden()


def test_keeping_the_disks_version_needs_no_server(visit, serve, harbour):
    studio = serve(harbour.name)
    page = visit(studio)
    page.fill("#name", "Mine")
    harbour.write_text(HARBOUR.replace("Harbour", "Theirs"))
    page.click("#compare")
    expect(page.locator("#conflict")).to_be_visible()
    studio.stop()
    copy = downloaded(page, "#keep-theirs")
    assert copy == ("harbour (from studio).toml", HARBOUR.replace("Harbour", "Mine").encode())
    expect(page.locator("#name")).to_have_value("Theirs")
    assert sorted(titles(page)) == ["Mine", "Theirs"]


def test_credit_and_look_shows_the_logo_as_it_is_printed(visit, serve):
    page = visit(serve())
    press(page, "#open-look")
    page.set_input_files("#look-logo", for_input({"logo.svg": LOGO}))
    expect(page.locator("#look-sample")).to_have_attribute("src", re.compile("%3Cimage"))
    expect(page.locator("#look-sample")).to_be_in_viewport()
