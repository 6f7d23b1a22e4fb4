"""On a small screen, whatever the next step needs is in sight without scrolling."""

import pytest
from playwright.sync_api import expect

from tests.studio.boards import HARBOUR
from tests.studio.page import ON_ITS_SIDE, PHONE, assert_usable, at_card, cell, go, open_text, play

SCREENS = {
    "phone": PHONE,
    "on its side": ON_ITS_SIDE,
    "small on its side": PHONE | {"viewport": {"width": 640, "height": 330}},
    "laptop": {"viewport": {"width": 1366, "height": 650}},
}
UNCOVERED = """(element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height - 3));
}"""


def in_sight(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector).first).to_be_visible()
        for element in page.locator(selector).all():
            expect(element, selector).to_be_in_viewport(ratio=0.99)
            assert element.evaluate(UNCOVERED), selector


@pytest.mark.parametrize("screen", SCREENS)
def test_every_job_is_in_sight(visit, serve, harbour, screen):
    page = visit(serve(harbour.name), **SCREENS[screen])
    in_sight(page, ".starters button", "#cells", ".brush:visible", "#problems", "#undo", "#save", ".views a")
    assert_usable(page)

    page.fill("#source-text", open_text(page) + "# mine\n")
    in_sight(page, "#source-text", "#apply", "#discard")
    page.click("#apply")
    harbour.write_text(HARBOUR.replace("Harbour", "Theirs"))
    page.click("#compare")
    in_sight(page, "#keep-mine", "#keep-theirs")
    page.click("#keep-theirs")
    page.click("#surprise-me")
    in_sight(page, "#invent")
    page.keyboard.press("Escape")

    page.select_option("#board-game", "mini-fits")
    cell(page, 1, 1).press("1")
    go(page, "Play")
    in_sight(page, "#tray", "#choices button")
    page.click("#choices button")
    at_card(page, 1)
    in_sight(page, "#tray", "#controls button", "#take-back", "#new-deal", "#total", "#card img")
    assert_usable(page)
    play(page, " " + "p" * 12)
    in_sight(page, "#watch", "#new-deal", "#verdict-text")
    page.click("#watch")
    in_sight(page, "#tray", "#stepper button", "#watch")

    go(page, "Print")
    for product in ("pad", "kit"):
        page.check(f"[name=product][value={product}]")
        expect(page.locator("#downloads a")).to_contain_text(f"{product}.pdf")
        in_sight(page, "#downloads a", "#print-summary")
    assert_usable(page)
