"""A game with a deck of its own, played on the site from a link."""

import pytest
from playwright.sync_api import expect

from tests.studio.page import PHONE, at_card, press
from tests.support.decks import BOARD, DOCKSIDE
from tests.website.acting import link_of

NINE_TURNS = DOCKSIDE + BOARD + "[boards.decks]\nturns = 9\n"


@pytest.mark.slow
def test_a_round_with_choices_is_played_and_compared_with_the_best(visit):
    page = visit(f"studio.html#spec={link_of(NINE_TURNS)}", **PHONE)
    expect(page.locator("#name")).to_have_value("Quay")
    page.tap("nav a[href='#play']")
    page.get_by_role("button", name="Start with L5").click()
    picks, offered = page.locator("#picks button"), set()
    for number in range(1, 11):
        at_card(page, number)
        offered.add(picks.count())
        if picks.count() > 1:
            picks.last.tap()
            expect(picks.last).to_have_attribute("aria-pressed", "true")
        press(page, "#drop" if page.get_attribute("#drop", "aria-disabled") == "false" else "#pass")
    assert {1, 2} <= offered and max(offered) > 4
    expect(page.locator("#verdict-text")).to_contain_text("The best possible with this deal was")
    press(page, "#watch")
    expect(page.locator("#step-name")).to_have_text("Move 1 of 10: drop L5")
