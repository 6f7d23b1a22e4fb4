"""The board, the typed text, the round and the disk's version: none is lost to another."""

import tomllib

import pytest
from playwright.sync_api import expect

from fitspress.products.checks.specs import load_checked
from tests.studio.boards import COMMENTS, HARBOUR, POCKET, write_pocket
from tests.studio.page import (
    assert_usable,
    at_card,
    cell,
    checked,
    downloaded,
    go,
    open_text,
    play,
    save,
    shows,
)

NO_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"


@pytest.fixture
def studio(serve, harbour):
    return serve(harbour.name)


def test_typed_text_does_not_overwrite_a_change_on_disk(visit, studio, harbour):
    page = visit(studio)
    page.fill("#source-text", open_text(page) + "# mine\n")
    harbour.write_text(HARBOUR + "# theirs\n")
    for _ in range(2):  # by the second, the page has acted on the first
        page.wait_for_event("response", lambda response: response.url.endswith("/disk"))
    page.click("#apply")
    page.click("#save")
    expect(page.locator("#conflict")).to_be_visible()
    assert harbour.read_text() == HARBOUR + "# theirs\n"


def test_an_edit_that_is_undone_under_the_banner_can_be_redone(visit, studio, harbour):
    page = visit(studio)
    cell(page, 1, 1).press("7")
    harbour.write_text(HARBOUR.replace("Harbour", "Theirs"))
    expect(page.locator("#changed")).to_be_visible()
    page.click("#undo")
    for _ in range(3):
        page.wait_for_event("response", lambda response: response.url.endswith("/disk"))
    page.click("#redo")
    shows(page, 1, 1, "Bonus +7")
    expect(page.locator("#changed")).to_be_visible()


def test_an_edit_after_undo_drops_no_version(visit, studio):
    page = visit(studio)
    cell(page, 1, 1).press("7")
    page.click("#undo")
    cell(page, 2, 1).press("8")
    page.click("#undo")
    shows(page, 1, 1, "Dot")
    page.click("#undo")
    shows(page, 1, 1, "Bonus +7")


@pytest.mark.parametrize("leaving", ["reload", "close and paint"])
def test_typed_text_is_kept(visit, studio, leaving):
    page = visit(studio)
    page.fill("#source-text", open_text(page) + "# half a thou")
    if leaving == "reload":
        page.reload()
    else:
        page.keyboard.press("Escape")
        checked(page)
        cell(page, 1, 1).press("7")
        shows(page, 1, 1, "Bonus +7")
    checked(page)
    assert "# half a thou" in open_text(page)


def test_cancelled_typing_comes_back_with_undo(visit, studio):
    page = visit(studio)
    page.fill("#source-text", open_text(page).replace("Harbour", "Typed"))
    page.click("#discard")
    expect(page.locator("#name")).to_have_value("Harbour")
    page.click("#undo")
    expect(page.locator("#name")).to_have_value("Typed")


def test_a_cell_is_not_painted_on_the_grid_from_before_the_typing(visit, studio):
    page = visit(studio)
    text = open_text(page)
    with studio.holding("view"):
        page.fill("#source-text", text.replace(" 3 ", " 9 "))
        page.click("#apply")
        cell(page, 1, 1).press("7")
    shows(page, 2, 11, "Bonus +9")


def test_the_page_does_not_claim_to_keep_work_that_it_cannot(visit, studio):
    page = visit(studio, script=NO_STORAGE)
    cell(page, 1, 1).press("7")
    studio.stop()
    expect(page.locator("#stopped")).to_be_visible()
    assert "is kept" not in page.inner_text("main")
    expect(page.locator("#unkept")).to_be_visible()


def test_a_round_goes_on_rescored(visit, studio):
    page = visit(studio)
    go(page, "Play")
    play(page, " p")
    total = int(page.inner_text("#total").replace("−", "-"))
    go(page, "Paint")
    cell(page, 6, 12).press("9")
    page.get_by_label("Raise: Full rows").click()
    page.select_option("#rules", "published")
    go(page, "Play")
    at_card(page, 3)
    expect(page.locator("#total")).to_have_text(str(total + 10).replace("-", "−"))


def test_moves_that_no_longer_fit_come_back_with_the_board(visit, serve, tmp_path):
    write_pocket(tmp_path)
    page = visit(serve("one.toml"))
    go(page, "Play")
    play(page, " p")
    go(page, "Paint")
    page.select_option("#board-game", "fits")
    go(page, "Play")
    at_card(page, 1)
    expect(page.locator("#play-note")).to_contain_text("2 moves cannot be played")
    go(page, "Paint")
    page.click("#undo")
    go(page, "Play")
    at_card(page, 3)


def test_a_round_comes_back_after_a_new_deal_and_after_another_board(visit, studio):
    page = visit(studio)
    go(page, "Play")
    play(page, " p")
    page.click("#new-deal")
    at_card(page, 1)
    page.click("#undo")
    at_card(page, 3)
    go(page, "Paint")
    page.click("#replace-board")
    page.locator(".shelf button").nth(2).press("Enter")
    expect(page.locator("#gallery")).to_be_hidden()
    go(page, "Play")
    play(page, " ")
    go(page, "Paint")
    page.click("#undo")
    go(page, "Play")
    at_card(page, 3)


def test_an_older_tab_shows_the_latest_round(visit, studio):
    older = visit(studio)
    go(older, "Play")
    play(older, " ")
    go(older, "Paint")
    newer = visit(studio, beside=older)
    go(newer, "Play")
    play(newer, "pp", first=2)
    go(older, "Play")
    at_card(older, 4)


def test_two_tabs_that_write_at_once_keep_both_steps(visit, studio):
    page = visit(studio)
    cell(page, 1, 1).press("1")
    key = page.evaluate("Object.keys(localStorage).find((key) => key.includes('/places/'))")
    other = visit(studio, beside=page)
    before = other.evaluate("key => localStorage[key]", key)
    cell(page, 2, 1).press("2")
    shows(other, 2, 1, "Bonus +2")
    # As written by a tab that had not yet heard of the second cell.
    write = "([key, text]) => localStorage[key] = text"
    other.evaluate(write, [key, before])
    shows(page, 2, 1, "Dot")
    page.reload()
    page.click("#redo")
    shows(page, 2, 1, "Bonus +2")


def test_a_new_start_card_rule_gives_a_fresh_pick(visit, serve, tmp_path):
    write_pocket(tmp_path)
    page = visit(serve("one.toml"))
    go(page, "Play")
    play(page, " ")
    page.wait_for_event("response", lambda response: response.url.endswith("/disk"))
    (tmp_path / "pocket.toml").write_text(POCKET + '[play]\nstart_card = "choose"\n')
    page.get_by_alt_text("Start with L3").click()
    expect(page.get_by_alt_text("Card: L3")).to_be_visible()
    expect(page.locator("#trouble")).to_be_hidden()


def test_a_drawn_start_card_stands_under_rules_that_pick_it(visit, serve):
    page = visit(serve("mini-fits/1"))
    page.select_option("#rules", "published")
    go(page, "Play")
    play(page, " p")
    go(page, "Paint")
    page.select_option("#rules", "standard")
    go(page, "Play")
    at_card(page, 3)


def test_undo_shows_what_it_undoes(visit, studio):
    page = visit(studio)
    dot = page.locator("#scoring-dot")
    page.select_option("#rules", "published")
    expect(page.locator("#scoring-note")).to_be_visible()
    page.get_by_label("Lower: Dots").click()
    page.select_option("#rules", "standard")
    expect(dot).to_have_value("-1")
    for value in ("-2", "-1"):
        page.click("#undo")
        expect(page.locator("#rules")).to_have_value("published")
        expect(dot).to_have_value(value)


def test_a_conflict_shows_the_lines_that_differ(visit, studio, harbour):
    page = visit(studio)
    page.fill("#description", "Calm water")
    harbour.write_text(HARBOUR + "# Try it with <b>Ben</b>.\n")
    page.click("#compare")
    expect(page.locator("#mine")).to_contain_text('description = "Calm water"')
    expect(page.locator("#theirs")).to_contain_text("# Try it with <b>Ben</b>.")
    assert "full_row" not in page.inner_text("#conflict")
    assert_usable(page)


def test_mine_is_saved_after_the_file_has_named_another_game(visit, serve, tmp_path):
    write_pocket(tmp_path)
    studio = serve("one.toml")
    page = visit(studio)
    cell(page, 1, 1).press("7")
    studio.stop()
    (tmp_path / "one.toml").write_text(HARBOUR)
    studio.start()
    page.reload()
    page.click("#compare")
    page.click("#keep-mine")
    expect(page.locator("#file-state")).to_have_text("Saved")
    spec = load_checked(tmp_path / "one.toml")
    assert (spec.game.name, spec.board.grid[0, 0]) == ("Pocket", 7)


def test_the_copy_from_a_stopped_studio_is_the_whole_file(visit, studio):
    page = visit(studio)
    page.get_by_label("Raise: Full rows").click()
    page.select_option("#rules", "published")
    expect(page.locator("#scoring-note")).to_be_visible()
    page.get_by_label("Lower: Dots").click()
    page.fill("#description", "𝄞 is two units long in a browser")
    checked(page)
    studio.stop()
    cell(page, 5, 9).press("4")
    name, content = downloaded(page, "#rescue")
    text = content.decode()
    data = tomllib.loads(text)
    assert name == "harbour.toml" and all(comment in text for comment in COMMENTS)
    assert (data["scoring"], data["rule_sets"]) == ({"full_row": 2}, {"published": {"dot": -2}})
    assert data["grid"].split() == tomllib.loads(HARBOUR)["grid"].replace("-5", "4").split()

    page.fill("#name", "Too late")
    with page.expect_download(lambda download: download.suggested_filename != name) as later:
        page.click("#rescue")
    assert "Too late" in later.value.path().read_text()


def test_ctrl_s_saves_typed_text(visit, studio, harbour):
    page = visit(studio)
    page.fill("#source-text", open_text(page) + "# typed\n")
    page.keyboard.press("Control+s")
    expect(page.locator("#toast")).to_contain_text("Saved")
    assert harbour.read_text() == HARBOUR + "# typed\n"


def test_typed_text_keeps_the_files_encoding_and_line_endings(visit, serve, harbour):
    harbour.write_bytes(HARBOUR.replace("\n", "\r\n").encode("utf-16"))
    page = visit(serve(harbour.name))
    page.fill("#source-text", open_text(page) + "# é\n")
    page.click("#apply")
    save(page)
    assert harbour.read_bytes() == (HARBOUR + "# é\n").replace("\n", "\r\n").encode("utf-16")
