"""What a user does on the page, and sees there."""

import re
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
ON_ITS_SIDE = PHONE | {"viewport": {"width": 720, "height": 390}}


def cell(page, column, row):
    return page.get_by_role("gridcell", name=re.compile(f"^Column {column}, row {row}:"))


def shows(page, column, row, what):
    expect(cell(page, column, row)).to_have_attribute("aria-label", re.compile(f": {re.escape(what)}"))


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def downloaded(page, button):
    with page.expect_download() as download:
        page.click(button)
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def press(page, control):
    """By the keyboard. A click that follows another at once could be dropped as half of a double one."""
    control = page.locator(control) if isinstance(control, str) else control
    expect(control).to_be_visible()
    expect(control).to_be_enabled()
    control.press("Enter")


def my_work(page):
    press(page, "#open-my-work")
    return page.locator("#documents")


def titles(page):
    """Of the documents on the shelf."""
    found = my_work(page).locator("b").all_inner_texts()
    page.keyboard.press("Escape")
    return found


def take_from_shelf(page, title):
    press(page, my_work(page).locator(".document", has_text=title))
    checked(page)


def settled(page):
    expect(page.locator("#analysis")).to_have_attribute("data-state", "done")


def assert_usable(page):
    """Nothing serious for axe-core, and nothing past the side of the screen."""
    violations = Axe().run(page).response["violations"]
    serious = [each for each in violations if each["impact"] in ("serious", "critical")]
    assert not serious, [(each["id"], each["nodes"][0]["html"]) for each in serious]
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def go(page, view):
    page.get_by_role("link", name=view, exact=True).click()
    expect(page.locator(f"#view-{view.lower()}")).to_be_visible()


def checked(page):
    """Wait until Python has answered for the board as it now is."""
    expect(page.locator("#problems")).to_have_attribute("aria-busy", "false")


def open_text(page):
    page.click("#details [data-opens=source]")
    expect(page.locator("#source-text")).not_to_have_value("")
    return page.input_value("#source-text")


def at_card(page, number):
    expect(page.locator("#view-play")).to_have_attribute("data-phase", "playing")
    expect(page.locator("#card-count")).to_contain_text(f"Card {number} of")


def play(page, keys, first=1):
    """One key for each card from the `first`: " " drops and "p" passes."""
    for number, key in enumerate(keys, first):
        at_card(page, number)
        page.keyboard.press(key)
    expect(page.locator("#card-count")).not_to_contain_text(f"Card {first + len(keys) - 1} of")


def save(page):
    page.click("#save")
    expect(page.locator("#file-state")).to_have_text("Saved")
