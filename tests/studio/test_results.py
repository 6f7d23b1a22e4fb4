"""Par and perfect, from the studio's figures to the printed kit."""

import base64
import shlex
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from fitspress.products import analyze
from fitspress.products.checks.specs import load_checked
from tests.studio.boards import POCKET, write_pocket
from tests.studio.page import assert_usable, cell, checked, downloaded, go, press, save

BOARDS = """
[[boards]]
name = "One"  # the easy one
grid = ". 2 . .\\n. . . .\\n. . . ."

[[boards]]
name = "Two"
grid = ". . -5 .\\n. . . .\\n. 3 . ."
"""
KIT = {"product": "kit", "game": "*", "chosen": {"edition": "quick"}}


@pytest.fixture
def pocket(tmp_path):
    path = tmp_path / "pocket.toml"
    path.write_text(POCKET.replace('boards = ["one.toml", "two.toml"]\n', "") + BOARDS)
    return path


def add_results(studio, **message):
    answer = studio("results", **message)
    studio.draft |= {"content": answer["content"], "edits": {}}
    return answer


@pytest.mark.slow
def test_a_kit_has_the_figures_that_were_shown_and_the_file_is_that_of_analyze_save(caller, pocket, run):
    studio = caller(pocket.name)
    shown = studio("analysis")
    assert studio("view")["board"]["lacksResults"] and studio("print", options=KIT)["lacksResults"]
    answer = add_results(studio)
    run("analyze", pocket, "--save")
    assert base64.b64decode(answer["content"]) == pocket.read_bytes() and answer["unproven"] == []

    printed = studio("print", options=KIT)
    assert not printed["lacksResults"] and not studio("view")["board"]["lacksResults"]
    Path("kit.pdf").write_bytes(studio.http.get(printed["files"][0]["address"]).content)
    first, second = (board.results for board in load_checked("kit.pdf").game.boards)
    assert (first.par, first.perfect) == (shown["par"]["par"], shown["best"]["score"]) and second

    studio.paint("3", (0, 0))
    assert studio("view")["board"]["lacksResults"] and studio("view")["problems"] == []


def test_a_board_that_is_not_proven_gets_none_and_the_others_get_theirs(caller, pocket, monkeypatch):
    def solve(game, board, *, time_limit, cancel, real=analyze.solve):
        assert time_limit <= 10
        best = real(game, board)
        return replace(best, upper_bound=best.score + 1) if board.name == "One" else best

    monkeypatch.setattr(analyze, "solve", solve)
    studio = caller(pocket.name)
    assert add_results(studio)["unproven"] == ["One"]
    studio.save()
    assert [bool(board.results) for board in load_checked(pocket).game.boards] == [False, True]


def test_a_board_in_another_file_is_neither_offered_nor_changed(caller, pocket, tmp_path):
    write_pocket(tmp_path)
    own = '{ name = "One", grid = ". 2 . .\\n. . . .\\n. . . ." }'
    pocket.write_text(POCKET.replace('"one.toml"', own))
    studio, before = caller(pocket.name), Path("two.toml").read_bytes()
    assert base64.b64decode(add_results(studio)["content"]).count(b"fingerprint") == 1
    assert not studio("print", options=KIT)["lacksResults"] and Path("two.toml").read_bytes() == before


@pytest.mark.slow
def test_bundled_boards_in_a_changed_game_get_theirs_under_the_rule_set_asked_for(caller, run):
    Path("mine.toml").write_text('extends = "fits"\nboards = ["fits/1"]\nplay.flip = false\n')
    studio = caller().opened(files={"mine.toml": Path("mine.toml").read_bytes()})
    answer = add_results(studio, rules="published")
    assert studio("view")["board"]["lacksResults"]
    assert not studio("view", rules="published")["board"]["lacksResults"]
    assert b"published" in base64.b64decode(answer["content"])


@pytest.mark.slow
def test_each_button_stores_them_in_one_step_and_the_command_gives_the_same_kit(serve, visit, pocket, run):
    page = visit(serve(pocket.name))
    for view in ("Paint", "Game"):
        go(page, view)
        button = page.locator(f"#results-{view.lower()}")
        press(page, button)
        expect(button).to_be_hidden()
        expect(page.locator("#file-state")).not_to_have_text("Saved")
        press(page, "#undo")
        expect(page.locator("#file-state")).to_have_text("Saved")
        expect(button).to_be_visible()

    go(page, "Print")
    page.select_option("#order [name=edition]", "quick")
    expect(page.locator("#command")).to_contain_text("quick")
    expect(page.locator("#results-print")).to_be_visible()
    assert_usable(page)
    press(page, "#results-print")
    expect(page.locator("#same")).to_contain_text("Save the board.")
    save(page)
    expect(page.locator("#same")).to_contain_text("The same file from a terminal")
    expect(page.locator("#results-print")).to_be_hidden()
    pdf = downloaded(page, "#downloads a")[1]
    run(*shlex.split(page.inner_text("#command"))[1:])
    assert [file.read_bytes() for file in Path("output").glob("*/kit.pdf")] == [pdf]
    words = " ".join(each.extract_text() for each in PdfReader(BytesIO(pdf)).pages)
    for board in load_checked(pocket).game.boards:
        assert f"Par {board.results.par} · Perfect {board.results.perfect}" in words.replace("−", "-")


@pytest.mark.slow
def test_the_work_stops_at_a_second_press_or_an_edit(serve, visit, pocket):
    page = visit(serve(pocket.name))
    page.route("**/api/results", lambda route: None)  # it never answers
    button = page.locator("#results-paint")
    for stop in (lambda: press(page, button), lambda: cell(page, 1, 1).press("7")):
        press(page, button)
        expect(button).to_contain_text("Stop")
        stop()
        expect(button).to_contain_text("Add par and perfect")
    checked(page)
    expect(page.locator("#toast")).to_contain_text("were not added")
