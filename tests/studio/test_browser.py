"""The page itself, in Chromium."""

import json
import re

from playwright.sync_api import expect

from fitspress.products.checks.specs import load_checked
from tests.studio.boards import COMMENTS, HARBOUR, write_pocket
from tests.studio.page import PHONE, assert_usable, cell, centre, downloaded, settled, shows
from tests.studio.running import Studio


def test_paint_fix_play_save_and_download(visit, harbour, run):
    with Studio(harbour.parent, harbour.name) as studio:
        page = visit(studio)
        page.get_by_label("Bonus +1", exact=True).check()
        page.mouse.move(**centre(cell(page, 1, 3)))
        page.mouse.down()
        page.mouse.move(**centre(cell(page, 3, 3)))
        page.mouse.up()
        shows(page, 2, 3, "Bonus +1")
        page.click("#undo")  # the whole stroke
        shows(page, 1, 3, "Dot")
        page.click("#redo")

        page.get_by_label("Symbol A").check()
        cell(page, 6, 8).click()
        expect(page.locator("#problems")).to_contain_text("Symbol A appears once")
        expect(page.locator("[role=gridcell].error")).to_have_attribute("aria-label", re.compile("6, row 8"))
        assert_usable(page)
        cell(page, 1, 8).click()
        expect(page.locator("#problems")).to_contain_text("No problems")
        expect(page.locator("[role=gridcell].error")).to_have_count(0)
        page.locator("#name").fill("<b>Quay</b> & co")
        page.get_by_label("Raise: Full rows").click()
        settled(page)
        perfect = page.inner_text("#perfect")
        page.check("#show-heat")
        expect(cell(page, 2, 11)).to_have_attribute("data-heat", re.compile(r"\d+%"))
        assert page.title().startswith("• <b>Quay</b> & co")

        page.get_by_role("link", name="Play").click()
        expect(page.locator("#card-count")).to_have_text("Card 1 of 16")
        expect(page.locator("#pass")).to_be_disabled()
        page.hover("#tray", position={"x": 5, "y": 200})
        ghost = page.locator("#ghost img").bounding_box()
        page.mouse.down()
        page.mouse.up()
        page.wait_for_selector("#pieces img").wait_for_element_state("stable")
        assert page.locator("#pieces img").bounding_box() == ghost
        assert_usable(page)
        for number in range(2, 17):
            expect(page.locator("#card-count")).to_have_text(f"Card {number} of 16")
            for key in ("ArrowUp", "f", "ArrowRight", "ArrowDown" if number < 4 else "p"):
                page.keyboard.press(key)
        expect(page.locator("#total-name")).to_have_text("Final score")
        expect(page.locator("#pieces img")).to_have_count(3)
        best = re.search(r"was (.+)\.", page.inner_text("#verdict-text"))[1]
        page.click("#watch")
        page.press("#step", "End")
        expect(page.locator("#total")).to_have_text(best)
        assert_usable(page)

        page.keyboard.press("Control+s")
        expect(page.locator("#file-state")).to_have_text("Saved")
        board = load_checked(harbour).board
        assert (board.name, board.scoring.full_row) == ("<b>Quay</b> & co", 2)
        assert board.grid.symbols == {"A": ((0, 7), (5, 7))} and board.grid[1, 2] == 1
        assert all(comment in harbour.read_text() for comment in COMMENTS)
        assert json.loads(run("solve", harbour, "--json").stdout)["score"] == int(perfect)

        page.get_by_role("link", name="Print").click()
        page.select_option("[name=paper]", "letter")
        expect(page.locator("#print-summary")).to_contain_text("Letter")
        page.click("#page-on")
        expect(page.locator("#page-number")).to_contain_text("Page 2 of")
        assert page.eval_on_selector("#page", "page => page.decode().then(() => page.naturalHeight)") > 1000
        assert_usable(page)
        run("build", harbour, "--paper", "letter", "--format", "pdf", "-o", harbour.parent)
        kit = (harbour.parent / "harbour/kit.pdf").read_bytes()
        assert downloaded(page, "#downloads a") == ("harbour-kit.pdf", kit)


def test_figures_never_outlast_an_edit(visit, harbour):
    with Studio(harbour.parent, harbour.name) as studio:
        page = visit(studio)
        settled(page)
        before = page.inner_text("#perfect")
        held = []
        page.route("**/api/analysis", lambda route: held.append(route))
        with page.expect_request("**/api/analysis"):
            cell(page, 2, 11).press("9")
            assert (page.inner_text("#perfect"), page.inner_text("#par")) == ("", "")
            assert page.locator("#heat-map > *").count() == 0
        page.click("#undo")  # while that answer is still to come
        page.unroute("**/api/analysis")
        settled(page)
        assert page.inner_text("#perfect") == before
        page.click("#redo")
        settled(page)
        assert int(page.inner_text("#perfect")) > int(before)


def test_a_conflict_loses_neither_version(visit, harbour):
    with Studio(harbour.parent, harbour.name) as studio:
        page = visit(studio)
        name = page.locator("#name")
        harbour.write_text(HARBOUR.replace("Harbour", "Followed"))
        expect(name).to_have_value("Followed")  # with no edits here, there is nothing to ask

        name.fill("Mine")
        theirs = HARBOUR.replace("Harbour", "Theirs")
        harbour.write_text(theirs)
        page.click("#save")
        expect(page.locator("#conflict")).to_be_visible()
        assert_usable(page)
        assert harbour.read_text() == theirs
        assert downloaded(page, "#keep-mine") == ("harbour (from disk).toml", theirs.encode())
        expect(page.locator("#file-state")).to_have_text("Saved")
        assert harbour.read_text() == HARBOUR.replace("Harbour", "Mine")

        name.fill("Mine again")
        harbour.write_text(theirs)
        page.click("#compare")
        assert downloaded(page, "#keep-theirs")[1] == HARBOUR.replace("Harbour", "Mine again").encode()
        expect(name).to_have_value("Theirs")
        page.click("#undo")
        expect(name).to_have_value("Mine again")
        assert harbour.read_text() == theirs


def test_work_outlives_a_reload_a_second_tab_and_the_server(visit, harbour):
    with Studio(harbour.parent, harbour.name) as studio:
        page = visit(studio)
        cell(page, 1, 1).press("7")
        page.reload()
        shows(page, 1, 1, "Bonus +7")
        other = visit(studio, beside=page)
        cell(other, 2, 1).press("8")
        shows(page, 2, 1, "Bonus +8")
        other.close()
    expect(page.locator("#stopped")).to_be_visible()
    cell(page, 3, 1).press("9")
    copy = harbour.with_name("copy.toml")
    copy.write_bytes(downloaded(page, "#rescue")[1])
    with Studio(harbour.parent, harbour.name, port=studio.port):
        expect(page.locator("#stopped")).to_be_hidden()
        settled(page)
        page.click("#save")
        expect(page.locator("#file-state")).to_have_text("Saved")
    assert load_checked(harbour).board.grid.rows[0][:3] == (7, 8, 9)
    assert load_checked(copy).board == load_checked(harbour).board


def test_a_file_with_errors_is_mended_on_the_page(visit, tmp_path):
    write_pocket(tmp_path)
    file = tmp_path / "one.toml"
    good = file.read_text()
    file.write_text("name = <img src=x>\n" + good)
    with Studio(tmp_path, file.name) as studio:
        page = visit(studio)
        expect(page.locator("#problems code")).to_have_text("line 1: name = <img src=x>")
        assert page.locator("#problems img").count() == 0
        page.click("#unreadable button")
        expect(page.locator("#source-text")).to_have_value(file.read_text())
        assert_usable(page)
        page.fill("#source-text", good.replace("2", "q"))
        page.click("#apply")
        page.locator("[role=gridcell].error").press(".")
        expect(page.locator("#problems")).to_contain_text("No problems")
        page.select_option("#board-game", "mini-fits")
        expect(page.get_by_role("gridcell")).to_have_count(60)
        page.click("#save")
        expect(page.locator("#file-state")).to_have_text("Saved")
    assert load_checked(file).game.key == "mini-fits"


def test_an_opened_workbook_and_a_surprise(visit, tmp_path, run):
    run("new", tmp_path / "reef.xlsx", "--like", "mini-fits/2")
    with Studio(tmp_path) as studio:
        page = visit(studio)
        page.set_input_files("#upload", tmp_path / "reef.xlsx")
        expect(page.locator("#name")).to_have_value("reef")
        page.click("#surprise-me")
        page.click("#invent")
        expect(page.locator("#surprise")).to_be_hidden()
        expect(page.locator("#name")).not_to_have_value("reef")
        name, content = downloaded(page, "#save")
    (tmp_path / name).write_bytes(content)
    old, new = (load_checked(tmp_path / each).board for each in ("reef.xlsx", name))
    assert new.grid != old.grid and new.grid.symbols and new.scoring == old.scoring


def test_by_keyboard_alone(visit, tmp_path):
    def tab_to(selector):
        for _ in range(80):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        raise AssertionError(f"Tab does not reach {selector}")

    with Studio(tmp_path) as studio:
        page = visit(studio)
        tab_to("#start-from")
        page.keyboard.press("Enter")
        expect(page.locator("#gallery")).to_be_visible()
        assert_usable(page)
        tab_to(".shelf button")
        page.keyboard.press("Enter")
        expect(page.locator("#name")).to_have_value("My board")
        tab_to("[name=brush]")
        page.keyboard.press("ArrowRight")
        tab_to("[role=gridcell]")
        for key in ("Space", "ArrowRight", "4", "-", "ArrowDown", "b", "Control+z"):
            page.keyboard.press(key)
        tab_to("#save")
        with page.expect_download() as download:
            page.keyboard.press("Enter")
    download.value.save_as(tmp_path / download.value.suggested_filename)
    grid = load_checked(tmp_path / "my-board.toml").board.grid
    assert (grid.numbers, grid.symbols) == ({(0, 11): 3, (1, 11): -4}, {})


def test_by_touch_on_a_phone(visit, tmp_path):
    with Studio(tmp_path, "mini-fits/1") as studio:
        page = visit(studio, **PHONE | {"viewport": {"width": 360, "height": 700}})
        finger = page.context.new_cdp_session(page)
        for kind, column in (("touchStart", 2), ("touchMove", 3), ("touchMove", 6), ("touchEnd", None)):
            points = [centre(cell(page, column, 2))] if column else []
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        expect(page.get_by_role("gridcell", name="Bonus +2")).to_have_count(5)
        assert_usable(page)

        page.get_by_role("link", name="Play").tap()
        page.get_by_alt_text("Start with T5").tap()
        page.wait_for_timeout(400)  # or the next tap could be the second half of a double one
        expect(page.locator("#card-count")).to_have_text("Card 1 of 13")
        page.tap("#tray", position={"x": 3, "y": 200})
        page.tap("#turn")
        page.tap("#turn")
        expect(page.locator("#aim")).to_contain_text("column 1 row 1, column 2 row 1")
        assert page.locator("#pieces img").count() == 0  # a finger only aims
        expect(page.locator("#drop")).to_be_in_viewport(ratio=1)
        page.tap("#drop")
        expect(page.locator("#commentary")).to_contain_text("Dropped T5. Bonuses −2.")
        assert_usable(page)
        page.reload()
        expect(page.locator("#card-count")).to_have_text("Card 2 of 13")

        page.get_by_role("link", name="Print").tap()
        page.get_by_label("Score pad").tap()
        expect(page.locator("#downloads a")).to_contain_text("pad.pdf")
        assert_usable(page)
