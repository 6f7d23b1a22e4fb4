"""The page's calls give what the command line gives."""

import json
import shlex
from pathlib import Path

import pytest

from fitspress.imposition.paper import PAPERS
from fitspress.products.checks.specs import load_checked
from tests.studio.boards import HARBOUR, write_pocket


def test_problems_name_their_cells_and_the_preview_goes_on(caller, harbour):
    studio = caller("harbour.toml")
    before = studio("view")["board"]["insert"]["picture"]
    studio.paint("A", (0, 0))
    view = studio("view")
    assert [(problem["code"], problem["cells"]) for problem in view["problems"]] == [
        ("broken-set", [[1, 12]])
    ]
    assert view["board"]["insert"]["picture"] != before


@pytest.mark.parametrize("name", ["漢字", "x" * 5000], ids=["unsettable", "long"])
def test_a_name_that_cannot_be_printed_is_a_problem_with_a_preview(caller, name):
    studio = caller()
    studio.edit(name=name)
    view = studio("view")
    assert view["problems"] and view["board"]["insert"]["picture"].startswith("<?xml")


def test_a_file_that_names_its_rule_set_opens_under_it_and_the_command_says_any_other(caller, harbour):
    harbour.write_text(f"# Played under the rule set: published\n{HARBOUR}")
    studio = caller("harbour.toml")
    assert studio("view")["board"]["rules"] == "published"
    studio.rules = "standard"
    assert "--rules standard" in studio("print", options={"product": "pad"})["command"]


def test_scoring_edits_belong_to_the_rule_set_in_force(caller):
    studio = caller("fits/3")
    studio.edit(scoring={"standard": {"full_row": 2}, "published": {"dot": -3}})
    scoring = {rules: studio("view", rules=rules)["board"]["scoring"] for rules in ("standard", "published")}
    assert [(each["full_row"], each["dot"]) for each in scoring.values()] == [(2, -1), (0, -3)]
    assert studio("view", rules="of another game")["board"]["rules"] == "standard"


@pytest.mark.parametrize(
    "edits",
    [
        {"grid": []},
        {"grid": [["."], [".", "."]]},
        {"grid": [["x"]]},
        {"grid": [[None]]},
        {"name": 3},
        {"scoring": {"standard": {"dot": "1"}}},
        {"scoring": {"standard": {"other": 1}}},
        {"scoring": {"standard": 1}},
    ],
)
def test_malformed_edits_are_refused(caller, edits):
    studio = caller()
    studio.edit(**edits)
    assert studio("view")["problems"][0]["code"] == "bad-request"


def test_the_figures_are_those_that_analyze_stores(caller, harbour, run):
    found = caller("harbour.toml")("analysis")
    run("analyze", "harbour.toml", "--save")
    stored = load_checked("harbour.toml").board.results
    assert (found["par"]["par"], found["best"]["score"]) == (stored.par, stored.perfect)
    assert found["best"]["proven"]
    visible = found["par"]["visible"]
    assert visible[1][1] > 0.5 > visible[3][4]  # the bonus is kept, and the penalty covered


def test_a_round_scores_as_score_does_and_its_best_as_solve_does(caller, harbour, run):
    studio, moves = caller("harbour.toml"), []
    position = studio.play(seed=5, moves=moves)
    assert not position["turn"]["pass"]
    while turn := position["turn"]:
        drops = [drop for shape in turn["shapes"] for drop in shape["drops"] if drop]
        passed = {"move": {"piece": turn["piece"], "cells": None}, "total": position["score"]["total"]}
        chosen = max(drops, key=lambda drop: drop["total"] - 9 * drop["row"], default=passed)
        moves.append(chosen["move"])
        position = studio.play(seed=5, moves=moves)
        assert position["score"]["total"] == chosen["total"]
        assert sum(line["points"] for line in position["score"]["lines"]) == chosen["total"]
    Path("moves.json").write_text(json.dumps(moves))
    assert json.loads(run("score", harbour, "moves.json", "--json").stdout)["score"] == chosen["total"]
    best, cards = studio.play(seed=5, call="best-round"), [move["piece"] for move in moves]
    solved = json.loads(run("solve", harbour, "--deal", ",".join(cards), "--json").stdout)
    assert best["score"] == solved["score"] == best["steps"][-1]["score"]["total"]
    assert [step["piece"] for step in best["steps"]] == cards


def test_a_move_is_checked_against_the_rules_and_the_deal(caller):
    studio = caller()
    start = studio.play(seed=1, moves=[])["turn"]["piece"]
    for piece in (start, "I3"):  # a start piece may not be passed, and the other is not next
        assert studio.play(seed=1, moves=[{"piece": piece, "cells": None}])["round"]["moves"] == []


def test_the_start_card_is_picked_where_the_rules_say_so(caller):
    studio = caller("mini-fits/2")
    assert [card["piece"] for card in studio.play(seed=1, moves=[])["choices"]] == ["L5", "P5", "T5", "Y5"]
    assert studio.play(seed=1, moves=[], start="T5")["turn"]["piece"] == "T5"
    assert studio.play(seed=1, moves=[], rules="published")["turn"]


@pytest.mark.slow
def test_surprise_fills_even_a_blank_board(caller, run):
    studio = caller("new.toml")
    studio.edit(**studio("surprise", difficulty="medium", seed=1)["edits"])
    studio.save()
    assert load_checked("new.toml").board.grid.numbers
    run("check", "new.toml", "--deep", "--strict")


def printed(studio, product, game="", rules="standard", chosen=None, **named):
    return studio("print", rules=rules, options={"product": product, "game": game, "chosen": chosen or named})


@pytest.mark.slow
@pytest.mark.parametrize(
    "options, command, files",
    [
        ({"product": "kit"}, "build harbour.toml", ["harbour/kit.pdf"]),
        ({"product": "kit", "game": "mini-fits"}, "build mini-fits", ["mini-fits/kit.pdf"]),
        (
            {"product": "kit", "backs": "manual", "players": "2", "paper": "letter", "rules": "published"},
            "build harbour.toml --backs manual --players 2 --paper letter --rules published",
            ["harbour/kit.pdf", "harbour/kit-backs.pdf"],
        ),
        (
            {"product": "kit", "backs": "duplex", "theme": "mono", "language": "de"},
            "build harbour.toml --backs duplex --theme mono --lang de",
            ["harbour/kit.pdf"],
        ),
        ({"product": "pad", "game": "fits"}, "pad fits", ["fits-pad.pdf"]),
        (
            {"product": "pad", "names": "Ana, Zoë", "sheets": "6", "style": "player"},
            "pad harbour.toml --names Ana,Zoë --sheets 6 --style player",
            ["harbour-player-pad.pdf"],
        ),
        (
            {
                "product": "pad",
                "chosen": {"style": "tournament", "names": "Ana\nBen\nCy\nDee\nEli", "sheets": "9"},
            },
            "pad harbour.toml --style tournament --names Ana,Ben,Cy,Dee,Eli",
            ["harbour-tournament-pad.pdf", "harbour-tournament-pad-results.xlsx"],
        ),
        (
            {
                "product": "kit",
                "chosen": {"edition": "quick", "paper": "8.5x13in", "cell": "0.6in", "bleed": "x"},
            },
            "build harbour.toml --edition quick --paper 8.5x13in --cell 0.6in",
            ["harbour-quick/kit.pdf"],
        ),
        ({"product": "puzzles", "count": "2"}, "puzzles harbour.toml --count 2", ["harbour-puzzles.pdf"]),
    ],
)
def test_downloads_are_the_command_lines_bytes(caller, harbour, run, options, command, files):
    studio = caller("harbour.toml")
    studio.paint("2", (5, 5))
    made = printed(studio, **options)
    downloads = [studio.http.get(file["address"]).content for file in made["files"]]
    studio.save()
    for words in (command.split(), shlex.split(made["command"])[1:]):  # the second is the one that it shows
        run(*words, *(["--format", "pdf"] if words[0] == "build" else []))
        assert [Path("output", file).read_bytes() for file in files] == downloads
    address, pages = made["files"][0]["address"], made["files"][0]["pages"]
    assert studio.http.get(f"{address}/{pages}").content.startswith(b"\x89PNG")
    assert studio.http.get(f"{address}/{pages + 1}").status_code == 404


def test_the_config_files_settings_are_used(caller, harbour, run):
    studio = caller("harbour.toml", {"paper": PAPERS["legal"], "cell": 12.0})
    (file,) = printed(studio, product="kit")["files"]
    run("build", harbour, "--paper", "legal", "--cell", "12", "--format", "pdf")
    assert studio.http.get(file["address"]).content == Path("output/harbour/kit.pdf").read_bytes()


def test_a_game_is_printed_with_the_board_as_it_is_on_the_page(caller, tmp_path, run):
    write_pocket(tmp_path)
    studio = caller("one.toml")
    studio.edit(name="Unsaved")
    (file,) = printed(studio, product="pad", game="pocket.toml")["files"]
    studio.save()
    run("pad", "pocket.toml")
    assert studio.http.get(file["address"]).content == Path("output/pocket-pad.pdf").read_bytes()


def test_a_board_with_errors_is_not_printed(caller, harbour):
    harbour.write_text(HARBOUR.replace("3", "A"))
    assert printed(caller("harbour.toml"), product="kit")["problems"][0]["code"] == "broken-set"
