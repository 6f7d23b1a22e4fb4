"""What the page says and shows is so."""

import re
import shlex

import httpx
import pytest
from playwright.sync_api import expect

from tests.studio.boards import HARBOUR, POCKET
from tests.studio.page import at_card, cell, checked, downloaded, go, save, settled
from tests.studio.running import Studio


@pytest.mark.parametrize("slip", [("full_row", "full_rows"), (" 3 ", " 3x ")], ids=["key", "cell"])
def test_a_misread_board_is_neither_played_nor_analysed(visit, serve, harbour, caller, slip):
    harbour.write_text(HARBOUR.replace(*slip))
    page = visit(serve(harbour.name))
    expect(page.locator("#perfect")).to_be_hidden()
    go(page, "Play")
    expect(page.locator("#unplayable")).to_contain_text(slip[1].strip())
    expect(page.locator("#tray")).to_be_hidden()
    for name in ("play", "analysis", "best-round"):
        assert "problems" in caller(harbour.name).play(call=name)


def test_a_board_with_a_set_still_short_plays_with_a_warning(visit, serve, harbour):
    page = visit(serve(harbour.name))
    cell(page, 1, 12).press("a")
    go(page, "Play")
    at_card(page, 1)
    expect(page.locator("#play-note")).to_contain_text("Symbol A appears once")


def test_play_never_shows_the_board_from_before_an_edit(visit, serve, harbour):
    studio = serve(harbour.name)
    page = visit(studio)
    go(page, "Play")
    at_card(page, 1)
    go(page, "Paint")
    studio.stop()
    cell(page, 1, 1).press("7")
    go(page, "Play")
    expect(page.locator("#tray")).to_be_hidden()
    studio.start()
    at_card(page, 1)
    expect(page.locator("#lines")).to_contain_text("+12")


@pytest.mark.parametrize("file", [None, "harbour.toml"])
def test_the_terminal_command_says_what_it_needs(visit, serve, harbour, run, tmp_path, file):
    page = visit(serve(file))
    cell(page, 1, 1).press("7")
    go(page, "Print")
    expect(page.locator("#same")).to_contain_text(
        "Save the board." if file else "Save the board as pitfalls.toml."
    )
    if file:
        save(page)
        expect(page.locator("#same")).to_contain_text("The same file from a terminal")
    else:
        name, content = downloaded(page, "#save")
        (tmp_path / name).write_bytes(content)
    pdf = downloaded(page, "#downloads a")[1]
    words = shlex.split(page.inner_text("#command"))
    run(*words[1:])
    assert "--no-config" in words and [file.read_bytes() for file in tmp_path.glob("output/*/kit.pdf")] == [
        pdf
    ]


@pytest.mark.slow
def test_the_command_to_start_again_has_its_flags(harbour):
    with Studio(harbour.parent, harbour.name, "--no-config") as studio:
        session = httpx.get(f"{studio.address}api/session", trust_env=False, timeout=120).json()
    assert session["command"] == f"fitspress studio harbour.toml --port {studio.port} --no-config"


def test_a_download_on_offer_can_be_had(visit, serve, harbour):
    studio = serve(harbour.name)
    page = visit(studio)
    go(page, "Print")
    with page.expect_request("**/api/print") as asked:
        page.get_by_label("Score pad").check()
        page.fill("[name=sheets]", "1")
    expect(page.locator("#downloads a")).to_contain_text("pad.pdf")
    for _ in range(13):  # more than the server keeps
        page.request.post(asked.value.url, data=asked.value.post_data_json)
    assert downloaded(page, "#downloads a")[1].startswith(b"%PDF")
    studio.stop()
    expect(page.locator("#stopped")).to_be_visible()
    expect(page.locator("#downloads a")).to_have_count(0)
    studio.start()
    assert downloaded(page, "#downloads a")[1].startswith(b"%PDF")


def test_a_file_that_cannot_be_read_is_not_called_saved(visit, serve, harbour):
    page = visit(serve(harbour.name))
    expect(page.locator("#file-state")).to_have_text("Saved")
    harbour.unlink()
    harbour.mkdir()
    expect(page.locator("#file-state")).to_have_text("Cannot be read")
    harbour.rmdir()
    harbour.write_text(HARBOUR)
    expect(page.locator("#file-state")).to_have_text("Saved")


def test_surprise_me_names_the_set_that_is_short(caller, harbour):
    studio = caller(harbour.name)
    studio.paint("A", (0, 0))
    answer = studio("surprise", difficulty="medium", seed=1)
    assert [problem["code"] for problem in answer["problems"]] == ["broken-set"] and "progress" not in answer


def test_print_speaks_of_its_form_and_of_both_sides(visit, serve, harbour):
    page = visit(serve(harbour.name))
    go(page, "Print")
    page.select_option("[name=backs]", "duplex")
    expect(page.locator("#print-summary")).to_contain_text("two-sided, flipped on the long edge")
    page.get_by_label("Score pad").check()
    page.fill("[name=sheets]", "0")
    expect(page.locator("#print-problems")).to_contain_text("“Sheets”")
    assert "--" not in page.inner_text("#print-problems")


def test_par_stands_over_no_figure_that_rounds_another_way(visit, serve):
    page = visit(serve())
    par = {"par": 13, "mean": 13.46, "games": 4000, "histogram": [[13, 4000]], "visible": []}
    page.route(
        "**/api/analysis",
        lambda route: route.fulfill(body=f'{{"par": {par}, "done": true}}\n'.replace("'", '"')),
    )
    cell(page, 1, 1).press("7")
    checked(page)
    settled(page)
    expect(page.locator("#par")).to_have_text("13")
    assert not re.search(r"13\.5", page.inner_text("#see"))


@pytest.mark.parametrize("points, rows", [(0, []), (1, [1])])
def test_only_a_row_that_scores_is_marked(caller, tmp_path, points, rows):
    (tmp_path / "pocket.toml").write_text(
        POCKET.replace(', "two.toml"', "") + '[play]\nstart_card = "choose"\n'
    )
    grid = ". . . .\\n" * 3
    (tmp_path / "one.toml").write_text(
        f'game = "pocket.toml"\ngrid = "{grid}"\nscoring.full_row = {points}\n'
    )
    moves = [{"piece": "I4", "cells": [[column, 1] for column in range(1, 5)]}]
    assert caller("one.toml").play(seed=1, start="I4", moves=moves)["score"]["fullRows"] == rows
