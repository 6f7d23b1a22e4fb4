"""Walls, zones, symbols' own tables, letters and house rules, from the brush to the file and the score."""

import json
import re
import tomllib

import pytest
from playwright.sync_api import expect

from fitspress.products.checks.specs import load_checked
from tests.studio.boards import COMMENTS, HARBOUR
from tests.studio.page import (
    PHONE,
    assert_usable,
    at_card,
    cell,
    checked,
    downloaded,
    go,
    play,
    save,
    settled,
    shows,
)
from tests.studio.running import Studio

DOTS = " .  .  .  .  .  .\n"
LAKE = HARBOUR.replace(
    "\n# Rows", f'\nzone_map = """\n# The far shore.\n A  a  .  .  .  b  # deep\n{DOTS * 11}"""\n\n# Rows'
) + (
    '\n[zones.A]  # the big one\nname = "Lake"\nclear = 9  # was 12\n\n[zones.b]\npoints = [4, 0]\n'
    '\n[[house_rules]]  # for Ben\nname = "Words"\ntext = "Spell."\n'
)


def repaint(studio, layer, token, *spots):
    form = studio.draft["form"] | studio.draft["edits"]
    rows = [list(row) for row in form.get(layer) or [["."] * 6] * 12]
    for x, y in spots:
        rows[y][x] = token
    studio.edit(**{layer: rows})


@pytest.fixture
def lake(caller, harbour):
    harbour.write_text(LAKE)
    return caller(harbour.name)


def test_sending_the_form_back_changes_nothing(lake):
    form = lake.draft["form"]
    assert form["zones"] == {"a": {"name": "Lake", "clear": 9}, "b": {"points": [4, 0]}}
    lake.edit(**{key: form[key] for key in ("zoneMap", "zones", "symbols", "houseRules")})
    assert lake.exported().decode() == LAKE


def test_only_what_was_edited_is_written(lake):
    repaint(lake, "zoneMap", "a", (2, 0))
    zones = lake.draft["form"]["zones"]
    lake.edit(
        zones=zones | {"a": zones["a"] | {"clear": 7}}, houseRules=[{"name": "Words", "text": "Rhyme."}]
    )
    expected = LAKE.replace("a  .  .  .  b", "a  a  .  .  b").replace("= 9", "= 7").replace("Spell", "Rhyme")
    assert lake.exported().decode() == expected


def test_a_zones_table_comes_with_its_first_cell_and_goes_with_its_last(lake):
    repaint(lake, "zoneMap", "c", (5, 0))
    assert not lake("view")["problems"]
    assert tomllib.loads(lake.exported().decode())["zones"].keys() == {"A", "c"}
    repaint(lake, "zoneMap", ".", (0, 0), (1, 0), (5, 0))
    lake.edit(houseRules=[])
    assert not lake("view")["problems"]
    assert all(
        note in lake.exported().decode() for note in ("far shore", "deep", "was 12", "for Ben", *COMMENTS)
    )


@pytest.mark.parametrize(
    "slip", [("= 9", '= "nine"'), (".  b", "?  b"), (".  b", "b")], ids=["value", "cell", "size"]
)
def test_what_the_form_cannot_show_is_not_written_over(caller, harbour, slip):
    harbour.write_text(LAKE.replace(*slip))
    studio = caller(harbour.name)
    form, before = studio.draft["form"], [problem["code"] for problem in studio("view")["problems"]]
    studio.edit(zones=form["zones"] | {"b": {"points": [1, 2]}})
    if slip[1] == "b":
        assert form["zoneMap"] is None
    else:
        repaint(studio, "zoneMap", "b", (5, 1))
    assert before and [problem["code"] for problem in studio("view")["problems"]] == before


@pytest.mark.parametrize(
    "edits", [{"zoneMap": [["a b"]]}, {"letterMap": [["#"]]}, {"zones": []}, {"symbols": 1}]
)
def test_malformed_edits_are_refused(lake, edits):
    lake.edit(**edits)
    assert lake("view")["problems"][0]["code"] == "bad-request"


def test_text_that_cannot_be_printed_is_a_problem_on_a_board_that_still_plays(lake):
    repaint(lake, "letterMap", "漢", (3, 3))
    zones = lake.draft["form"]["zones"]
    lake.edit(
        zones=zones | {"a": {"name": "湖", "clear": 1}}, houseRules=[{"name": "字", "text": "字" * 3000}]
    )
    view = lake("view")
    assert "unsettable-text" in {problem["code"] for problem in view["problems"]} and view["board"]
    assert lake.play(seed=1, moves=[])["turn"]


def test_a_round_scores_as_score_does(lake, run, tmp_path):
    lake.paint("X", (0, 11), (0, 10))
    lake.paint("A", (2, 2), (3, 5), (4, 8))
    lake.edit(symbols={"A": [0, 1, 3, 6]}, scoring={"standard": {"full_column": 2}})
    moves, position = [], lake.play(seed=5, moves=[])
    assert [(line["name"], line["byHand"]) for line in position["legend"][-2:]] == [
        ("Words", True),
        ("Walls", False),
    ]
    while turn := position["turn"]:
        drops = [drop for shape in turn["shapes"] for drop in shape["drops"] if drop]
        passed = {"move": {"piece": turn["piece"], "cells": None}}
        moves.append(min(drops, key=lambda drop: drop["row"], default=passed)["move"])
        position = lake.play(seed=5, moves=moves)
    lake.save()
    (tmp_path / "moves.json").write_text(json.dumps(moves))
    scored = json.loads(run("score", "harbour.toml", "moves.json", "--json").stdout)
    assert (
        scored["score"] == position["score"]["total"] == sum(n["points"] for n in position["score"]["lines"])
    )
    assert scored["breakdown"]["columns"] == 2 * len(position["score"]["fullColumns"])


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_a_board_with_every_idea_is_painted_played_and_saved(visit, serve, harbour, device):
    page = visit(serve(harbour.name), **device)
    press = (lambda locator: locator.tap()) if device else (lambda locator: locator.click())

    def paint(brush, *cells):
        page.get_by_role("radio", name=brush, exact=True).check()
        for column, row in cells:
            press(cell(page, column, row))

    paint("Wall", (1, 2))
    expect(page.locator("#problems")).to_contain_text("nothing under it")
    paint("Wall", (1, 1))
    paint("Symbol B", (4, 12), (5, 12), (6, 12))
    page.get_by_label("Symbol B has its own points").check()
    page.get_by_label("Symbol B: longer table").click()
    page.get_by_label("Symbol B, 3 visible").fill("8")
    page.get_by_label("Raise: Full columns").click()

    paint("Zones")
    paint("Zone c", (5, 10), (6, 10), (6, 9))
    paint("No zone", (6, 9))
    shows(page, 5, 10, "Dot. Zone c")
    page.click("#to-zone-points")
    expect(page.get_by_label("Zone c: name")).to_be_in_viewport()
    page.get_by_label("Zone c: name").fill("Pond")
    page.get_by_label("Zone c: all visible", exact=True).fill("-4")

    paint("Letters")
    page.fill("#own-letter", "é")
    paint("Letter", (2, 7))
    page.click("#add-house-rule")
    page.keyboard.type("Words")
    page.get_by_label("House rule 1: text").fill("Score 2 for each visible letter.")
    checked(page)
    expect(page.locator("#problems")).to_contain_text("No problems")
    expect(page.locator("#left-out")).to_contain_text("Words")
    assert_usable(page)

    go(page, "Play")
    at_card(page, 1)
    for line in ("Pond · 2 visible", "Hearts · 3 visible", "By hand", "Pieces rest on walls"):
        expect(page.locator("#lines")).to_contain_text(line)
    expect(page.locator("#total")).to_have_text(
        "−60"
    )  # 64 dots, +3 +2 -5, 8 for the hearts and -4 for the pond
    expect(page.locator("#total-note")).to_be_visible()
    assert_usable(page)

    save(page)
    board = load_checked(harbour).board
    assert (board.grid.walls, board.grid.letters) == (((0, 0), (0, 1)), (((1, 6), "É"),))
    assert board.grid.zones == (("c", ((4, 9), (5, 9)), (5, 0, -4), "Pond"),)
    assert (board.symbol_points, board.scoring.full_column) == ((("B", (0, 1, 3, 8)),), 1)
    assert [rule[:2] for rule in board.house_rules] == [("Words", "Score 2 for each visible letter.")]
    assert all(comment in harbour.read_text() for comment in COMMENTS)


def test_the_heat_map_has_no_figure_for_a_wall(visit, harbour):
    with Studio(harbour.parent, harbour.name) as studio:
        page = visit(studio)
        page.get_by_role("radio", name="Wall", exact=True).check()
        cell(page, 1, 1).click()
        settled(page)
        page.check("#show-heat")
        expect(cell(page, 2, 1)).to_have_attribute("data-heat", re.compile(r"\d+%"))
        expect(cell(page, 1, 1)).to_have_attribute("data-heat", "")


def test_a_wall_under_a_piece_sets_moves_aside_until_it_is_undone(visit, serve, harbour):
    page = visit(serve(harbour.name))
    go(page, "Play")
    play(page, " p")
    go(page, "Paint")
    for column in range(1, 7):
        cell(page, column, 1).press("x")
    go(page, "Play")
    at_card(page, 1)
    go(page, "Paint")
    for _ in range(6):
        page.click("#undo")
    go(page, "Play")
    at_card(page, 3)


def test_zones_move_with_the_grid_to_another_game(visit, serve, harbour):
    harbour.write_text(LAKE)
    page = visit(serve(harbour.name))
    page.get_by_role("radio", name="Zones").check()
    cell(page, 1, 1).press("a")
    page.select_option("#board-game", "mini-fits")
    expect(page.locator("#toast")).to_contain_text("4 painted cells")
    save(page)
    assert [(zone.name, zone.cells) for zone in load_checked(harbour).board.grid.zones] == [
        ("Lake", ((0, 0),))
    ]


def test_a_sheet_that_cannot_hold_zones_offers_a_copy_that_can(visit, serve, tmp_path):
    (tmp_path / "b.csv").write_text(text := ".,3,.,.,.,.\n" * 12)
    page = visit(serve("b.csv"))
    page.get_by_role("radio", name="Zones").check()
    cell(page, 1, 1).click()
    expect(page.locator("#undo")).to_be_disabled()
    page.press("#convert", "Enter")
    expect(page.locator("#toast")).to_contain_text("stays under My work")
    checked(page)
    cell(page, 2, 1).press("a")
    shows(page, 2, 1, "Bonus +3. Zone a")
    assert b"[zones.a]" in downloaded(page, "#save")[1] and (tmp_path / "b.csv").read_text() == text
