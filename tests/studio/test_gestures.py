"""One gesture does one thing, and the thing that was meant."""

import time

import pytest
from playwright.sync_api import expect

from tests.studio.page import PHONE, at_card, cell, centre, checked, go, play, shows
from tests.support.decks import WILD_ONLY


@pytest.fixture
def studio(serve, harbour):
    return serve(harbour.name)


def press_twice(page, spot, between, touch=False):
    """A double click or tap, of which the first half has had its effect by the second.

    The events carry their own times, so a busy machine does not turn them into two single clicks.
    """
    hand, start = page.context.new_cdp_session(page), time.time()
    for count in (1, 2):
        for step, kind in enumerate(
            ("touchStart", "touchEnd") if touch else ("mousePressed", "mouseReleased")
        ):
            event = {"type": kind, "timestamp": start + 0.15 * (count - 1) + 0.04 * step}
            if touch:
                hand.send("Input.dispatchTouchEvent", event | {"touchPoints": [] if step else [spot]})
            else:
                hand.send("Input.dispatchMouseEvent", event | spot | {"button": "left", "clickCount": count})
        if count == 1:
            between()
    for _ in range(2):  # time for the second half to have its effect, if it has one
        page.wait_for_event("response", lambda response: response.url.endswith("/disk"))


@pytest.mark.parametrize("button", ["#new-deal", "#take-back", "#turn"])
def test_space_drops_after_a_button_was_clicked(visit, studio, button):
    page = visit(studio)
    go(page, "Play")
    play(page, " ")
    page.click(button)
    card = 2 if button == "#turn" else 1
    at_card(page, card)
    page.keyboard.press("Space")
    at_card(page, card + 1)


@pytest.mark.parametrize("target, touch", [("#tray", False), ("#drop", False), ("#drop", True)])
def test_a_double_click_plays_one_card(visit, studio, target, touch):
    page = visit(studio, **PHONE if touch else {})
    go(page, "Play")
    at_card(page, 1)
    press_twice(page, centre(page.locator(target)), lambda: at_card(page, 2), touch)
    assert page.text_content("#card-count") == "Card 2 of 16"


def test_a_double_click_on_a_tile_paints_nothing(visit, studio):
    page = visit(studio)
    board = page.locator("#cells").bounding_box()
    page.click("#start-from")
    expect(page.locator("#gallery")).to_be_visible()
    spots = map(centre, page.locator(".shelf button").all())
    spot = next(
        spot
        for spot in spots
        if 0 < spot["x"] - board["x"] < board["width"] and 0 < spot["y"] - board["y"] < board["height"]
    )
    press_twice(page, spot, lambda: (expect(page.locator("#gallery")).to_be_hidden(), checked(page)))
    expect(page.locator("#name")).not_to_have_value("Harbour")
    expect(page.locator("#undo")).to_be_disabled()


def test_a_double_tap_on_start_from_picks_no_board(visit, studio):
    page = visit(studio, **PHONE | {"viewport": {"width": 720, "height": 330}})
    page.evaluate("addEventListener('click', () => { window.clicks = (window.clicks ?? 0) + 1 })")
    spot = centre(page.locator("#start-from"))
    press_twice(page, spot, lambda: expect(page.locator("#gallery")).to_be_visible(), touch=True)
    assert page.evaluate("clicks") == 1


def test_a_start_card_is_picked_beside_the_board_once_and_can_be_taken_back(visit, serve):
    page = visit(serve("mini-fits/2"))
    go(page, "Play")
    for name in ("L5", "Y5"):
        card = page.get_by_alt_text(f"Start with {name}")
        expect(card).to_be_visible()
        expect(page.locator("#tray")).to_be_visible()
        box = card.bounding_box()
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] - 20}
        press_twice(page, spot, lambda: at_card(page, 1))
        assert page.locator("#pieces img").count() == 0
        page.click("#take-back")


@pytest.mark.parametrize(
    "keys, what",
    [
        ("-3", "Penalty −3"),
        ("12", "Bonus +12"),
        ("-12", "Penalty −12"),
        ("4-", "Penalty −4"),
        ("123", "Bonus +3"),
    ],
)
def test_a_number_is_typed_as_it_is_written(visit, studio, keys, what):
    page = visit(studio)
    cell(page, 1, 1).focus()
    hand, start = page.context.new_cdp_session(page), time.time()
    for number, key in enumerate(keys):
        hand.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "timestamp": start + number / 5})
    page.keyboard.press("ArrowRight")
    page.keyboard.press("5")
    shows(page, 2, 1, "Bonus +5")
    assert cell(page, 1, 1).get_attribute("aria-label").endswith(what)


def test_a_field_is_left_alone_while_it_is_typed_in(visit, studio):
    page = visit(studio)
    size = page.locator("#scoring-set_size")
    size.select_text()
    for key in "03":
        page.keyboard.press(key)
        checked(page)
    size.blur()
    expect(size).to_have_value("3")

    page.fill("#description", "Calm water")
    for key in ("Home", "ArrowRight", "Enter", "x"):
        page.keyboard.press(key)
    page.keyboard.insert_text("1\n2")
    page.keyboard.press("y")
    expect(page.locator("#description")).to_have_value("Cx1 2yalm water")


def test_backspace_steps_through_the_best_round_and_leaves_ones_own(visit, studio):
    page = visit(studio)
    go(page, "Play")
    play(page, " " + "p" * 15)
    page.click("#watch")
    for key in ("ArrowRight", "ArrowRight", "Backspace"):
        page.keyboard.press(key)
    expect(page.locator("#step-name")).to_contain_text("Move 2 of")
    page.click("#watch")
    expect(page.locator("#total-name")).to_have_text("Final score")


def test_quick_backspaces_all_count_on_a_slow_reply(visit, studio):
    page = visit(studio)
    go(page, "Play")
    play(page, " ppp")
    with studio.holding("play"):
        for _ in range(3):
            page.keyboard.press("Backspace")
    at_card(page, 2)


def test_a_swipe_scrolls_and_a_tap_paints(visit, studio):
    page = visit(studio, **PHONE)
    start = centre(cell(page, 4, 2))
    finger = page.context.new_cdp_session(page)
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [start]})
    for rise in range(10, 200, 10):
        moved = start | {"y": start["y"] - rise}
        finger.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [moved]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("#undo")).to_be_disabled()
    expect(page.locator("#start-from")).not_to_be_in_viewport()
    page.reload()
    cell(page, 4, 2).tap()
    shows(page, 4, 2, "Bonus +2")


def test_painting_shows_at_once_before_python_has_answered(visit, studio):
    page = visit(studio)
    with studio.holding("view"):
        page.reload()
        cell(page, 1, 1).click()
        expect(cell(page, 1, 1).locator("img")).to_have_attribute("src", f"{studio.address}art/mark/2.svg")
        expect(page.locator("#problems")).to_have_text("Not checked yet")
    expect(page.locator("#problems")).to_contain_text("No problems")


def test_two_taps_with_a_key_between_them_are_no_double_tap(visit, serve, tmp_path):
    (tmp_path / "wild.toml").write_text(WILD_ONLY)
    page = visit(serve("wild.toml"), **PHONE)
    go(page, "Play")
    at_card(page, 1)
    second = page.locator("#picks button").nth(1)

    def pass_by_key():
        expect(second).to_have_attribute("aria-pressed", "true")
        play(page, "p")
        at_card(page, 2)

    press_twice(page, centre(second), pass_by_key, touch=True)
    expect(second).to_have_attribute("aria-pressed", "true")
