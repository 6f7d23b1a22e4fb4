"""A whole game of one's own, made with no server."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.studio import game_screen as screen
from tests.studio.page import PHONE, go, play, press
from tests.website.acting import downloaded

pytestmark = pytest.mark.slow


def test_a_game_is_made_on_a_phone_played_printed_and_shared(visit, host, written, run):
    page = visit(**PHONE)
    page.get_by_role("link", name="make a whole game").click()
    screen.make_harbour_run(page)
    expect(page.locator("#rack-start strong")).to_have_count(2)
    Path("harbour-run.toml").write_bytes(downloaded(page, "#save"))
    means = json.loads(run("analyze", "harbour-run.toml/1", "--json").stdout)["boards"][0]["mean_by_start"]
    shown = [float(each.replace("−", "-")) for each in page.locator("#rack-start strong").all_inner_texts()]
    assert shown == pytest.approx(list(means.values()), abs=0.051)

    go(page, "Print")
    press(page, "#results-print")
    expect(page.locator("#toast")).to_contain_text("will be printed")
    run("analyze", "harbour-run.toml", "--save")
    assert downloaded(page, "#save") == Path("harbour-run.toml").read_bytes()
    expect(page.locator("#command")).to_contain_text("build harbour-run.toml ")
    assert downloaded(page, "#downloads a") == written(*page.text_content("#command").split()[1:])["kit.pdf"]

    go(page, "Game")
    press(page, "#play-game")
    play(page, " " + "p" * 9)
    expect(page.locator("#onward-text b")).not_to_contain_text("…")

    go(page, "Game")
    press(page, "#pick-fair")
    expect(page.locator("#toast")).to_contain_text("the most even")
    cards = [screen.names(page, part) for part in ("pieces", "start", "build")]
    page.click("#share")
    friend = visit(page.input_value("#sharing input").removeprefix(host.address))
    go(friend, "Game")
    assert [screen.names(friend, part) for part in ("pieces", "start", "build")] == cards
