"""A whole game of one's own: the calls, and then the page."""

import json
import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from fitspress.analysis import play_deal, simulate
from fitspress.engine import deal
from fitspress.products.checks.play import fixed_games
from fitspress.products.checks.specs import load_checked
from fitspress.products.fair_starts import fair_start_cards
from fitspress.spec.definitions import GAME, PLAY
from tests.products.test_game_editing import POCKET
from tests.studio import game_screen as screen
from tests.studio.boards import COMMENTS
from tests.studio.page import PHONE, assert_usable, at_card, checked, downloaded, go, play, press, save
from tests.studio.running import Studio
from tests.studio.sources import for_input
from tests.support.decks import game_of

SMALL = """name = "Small"
players = 2
width = 4
height = 4
holder = "frame"
[pieces]
O4 = "##\\n##"
I4 = "####"
L3 = "#.\\n##"
S4 = ".##\\n##."
X5 = ".#.\\n###\\n.#."
[decks]
start = ["O4", "X5"]
build = ["O4", "I4", "L3/S4", "X5"]
[scoring]
dot = -3
full_row = 1
[[boards]]
name = "Plain"
grid = "....\\n....\\n....\\n...."
[[boards]]
name = "Spot"
grid = ". . . 3\\n. . . .\\n. . . .\\n. . . ."
"""


@pytest.fixture
def small(tmp_path):
    (tmp_path / "small.toml").write_text(SMALL)
    return "small.toml"


def change(studio, **details):
    studio.act("game", change=details)


def test_the_forms_come_from_the_readers_declarations(caller):
    declared = caller().session["gameForm"]["settings"]
    assert declared.keys() >= PLAY.keys()
    assert (declared["width"]["most"], declared["width"]["about"]) == (
        GAME.fields["width"].most,
        GAME.fields["width"].about,
    )
    assert [value for value, _ in declared["holder"]["choices"]] == list(GAME.fields["holder"].values)


def test_a_game_with_errors_still_shows_its_cards_and_its_room(caller, small):
    studio = caller(small)
    assert studio("game")["room"] == {"squares": 17, "cells": 16}  # X5, O4, I4 and S4
    change(studio, do="remove", part="build", values=["I4"])
    view = studio("game")
    assert [(each["index"], each["tag"]) for each in view["problems"]["pieces"]] == [(1, "No card")]
    assert all(card["picture"].count("<svg") == 1 for card in view["parts"]["build"])
    assert (view["room"]["squares"], [each["title"] for each in view["parts"]["boards"]]) == (
        13,
        ["Plain", "Spot"],
    )


@pytest.mark.slow
def test_a_game_with_any_line_missing_or_mistyped_is_shown_or_refused(caller):
    """A fault of the studio's own would be raised here."""
    studio, lines, shown = caller(), POCKET.split("\n"), 0
    slips = ["", "{key} = 0", '{key} = ["", "*", "I2/I2/"]']
    for number, line in enumerate(lines):
        for slip in slips if " = " in line else ():
            text = "\n".join([*lines[:number], slip.format(key=line.split(" = ")[0]), *lines[number + 1 :]])
            studio.edit(text=text)
            if "parts" in studio("game"):
                shown += 1
                studio("game-trial", change={"do": "size", "width": 3, "height": 3})
                studio("game-trial", change={"do": "remove", "part": "pieces", "values": ["L3"]})
    assert shown > 30


def test_a_trial_says_what_would_happen_and_changes_nothing(caller, small, tmp_path):
    trial = caller(small)("game-trial", change={"do": "size", "width": 2, "height": 4})
    assert trial["notes"] == ["“Spot” loses 1 painted cell."]
    assert [problem["code"] for problem in trial["problems"]] == ["piece-too-wide"]
    assert (tmp_path / small).read_text() == SMALL


@pytest.mark.slow
@pytest.mark.parametrize(
    "details",
    [
        {},
        {"do": "set", "key": "width", "value": 3},
        {"do": "set", "key": "players", "value": [1]},
        {"do": "size", "width": 0, "height": 10**9},
        {"do": "turns", "turns": -1},
        {"do": "put", "part": "pieces", "cells": [[0], "x"], "name": "", "copies": 1},
        {"do": "put", "part": "pieces", "cells": [[0, 0]], "name": "", "copies": 10**9},
        {"do": "put", "part": "pieces", "cells": [[0, 0], [1, 0], [2, 0], [3, 0]], "name": "", "copies": -1},
        {"do": "put", "part": "house_cards", "new": {"name": 1, "text": [2]}},
        {"do": "remove", "part": "house_rules", "values": [3]},
        {"do": "remove", "part": "pieces", "values": [{}]},
        {"do": "combine", "part": "build", "values": []},
        {"do": "copy", "part": "start", "values": ["*"]},
    ],
)
def test_a_change_that_the_page_never_sends_is_refused(caller, small, details):
    answer = caller(small)("change", action="game", change=details)
    assert answer["problems"][0]["code"] != "system-error"


def test_a_game_comes_back_whole_from_its_link(caller):
    studio = caller().opened(game="bento", whole=True)
    change(studio, do="put", part="pieces", cells=[[0, 0]], name="Pea", copies=2)
    change(studio, do="put", part="house_cards", new={"name": "Spill", "text": "Pass.", "count": 2})
    view = studio("game")
    assert studio.opened(link=studio("share")["link"])("game") == view


def test_each_cards_figures_are_those_of_analyze(caller, small):
    found, game = caller(small)("analysis")["decks"], game_of(SMALL)
    games = fixed_games(game, game.boards[0])
    assert found["start"] == games.mean_by_start
    assert {
        name: (each["passed"], each["picks"], each["gainIfEarly"]) for name, each in found["build"].items()
    } == {name: (each.passed, each.picks, each.gain_if_early) for name, each in games.cards.items()}
    assert [each["code"] for each in found["startProblems"]] == ["unfair-start"]


def test_fair_start_cards_are_the_closest_pair_in_games_that_they_were_not_picked_from():
    game = game_of(SMALL)
    every = replace(game, deck=replace(game.deck, start=tuple(piece.name for piece in game.pieces)))
    means = [simulate(every, board, games=5000, seed=99).mean_by_start for board in game.boards]

    def gap(one, other):
        return sum(abs(each[one] - each[other]) for each in means) / len(means)

    least = min(gap(one, other) for one in means[0] for other in means[0] if one != other)
    assert gap(*fair_start_cards(game)) < least + 0.3 < gap(*game.deck.start) - 1.5


@pytest.mark.slow
def test_fair_start_cards_are_picked_for_a_game_that_has_too_few(caller, small):
    studio = caller(small)
    change(studio, do="remove", part="start", values=["X5"])
    assert studio("fair-starts")["pieces"] == list(fair_start_cards(game_of(SMALL)))


def test_a_piece_with_only_a_start_card_keeps_it():
    assert "X5" in fair_start_cards(game_of(SMALL.replace('"L3/S4", "X5"]', '"L3/S4"]')))


def test_the_good_player_gets_the_deal_of_each_finished_round(caller, small):
    studio, game, moves = caller(small), game_of(SMALL), []
    studio.in_hand = 1
    while turn := (position := studio.play(7, moves))["turn"]:
        moves.append(turn["pass"] or next(filter(None, turn["shapes"][0]["drops"]))["move"])
    rounds = [{"seed": 7, "start": None, "moves": played} for played in (moves[:1], moves)]
    good = play_deal(game, game.boards[1], deal(game, game.boards[1], Random(7))).score
    assert studio("scorecard", rounds=rounds)["results"] == [
        None,
        {"own": position["score"]["total"], "good": good},
    ]


@pytest.mark.slow
def test_from_fits_to_a_printed_game_of_ones_own(visit, run, tmp_path):
    with Studio(tmp_path, "--no-config") as studio:
        page = visit(studio)
        go(page, "Game")
        screen.make_harbour_run(page)
        shown = []
        for button in page.locator("#game-rounds button").all():
            press(page, button)
            expect(button).to_contain_text(re.compile(r"Perfect −?\d+, par −?\d+"))
            figures = re.search(r"Perfect (\S+), par (−?\d+)", button.inner_text()).groups()
            shown.append([int(figure.replace("−", "-")) for figure in figures])
        assert_usable(page)
        name, content = downloaded(page, "#save")
        go(page, "Print")
        expect(page.locator("#order [name=game] option:checked")).to_have_text("This game")
        pdf = downloaded(page, "#downloads a")[1]
        page.set_input_files("#upload", for_input({"kit.pdf": pdf}))
        expect(page.locator("#toast")).to_contain_text("stays under My work")
        go(page, "Game")
        assert screen.names(page, "pieces")[-2:] == ["Hook", "I2, 2 of them"]
        assert "T4 or S4" in screen.names(page, "build")

    saved = tmp_path / name
    saved.write_bytes(content)
    game = load_checked(saved).game
    assert (name, game.width, game.height, len(game.boards)) == ("harbour-run.toml", 5, 8, 2)
    solved = [json.loads(run("solve", f"{saved}/{n}", "--json").stdout) for n in (1, 2)]
    played = json.loads(run("analyze", saved, "--json").stdout)["boards"]
    assert all(each["proven"] for each in solved)
    assert shown == [
        [best["score"], int((games["mean"] + 0.5) // 1)] for best, games in zip(solved, played, strict=True)
    ]

    (tmp_path / "kit.pdf").write_bytes(pdf)
    run("build", tmp_path / "kit.pdf", "--format", "pdf", "-o", tmp_path / "out")
    (manifest,) = (tmp_path / "out").glob("*/manifest.json")
    assert manifest.with_name("kit.pdf").read_bytes() == pdf
    parts = [each for each in json.loads(manifest.read_text())["parts"] if each["side"] == "front"]
    printed = {
        kind: Counter(each["name"] for each in parts if each["kind"] == kind)
        for kind in ("piece", "start-card", "build-card")
    }
    assert printed == {
        "piece": Counter(["I3", "L3", "O4", "T4", "L4", "S4", "L5", "P5", "Hook", "I2", "I2"] * 2),
        "start-card": Counter(["L5", "P5"]),
        "build-card": Counter(["I3", "L3", "O4", "T4/S4", "L4", "L5", "P5", "Hook", "I2", "I2"]),
    }


@pytest.mark.slow
@pytest.mark.parametrize("device", [{}, PHONE], ids=["laptop", "phone"])
def test_slips_are_named_where_they_are_made_and_undone_whole(visit, serve, device):
    page = visit(serve(), **device)
    go(page, "Game")
    expect(page.locator("#first-models button").first).to_be_visible()
    assert_usable(page)
    screen.start_from(page, "Bento")
    before = [screen.names(page, part) for part in ("pieces", "start", "build")]

    screen.propose_size(page, 4, 5)
    expect(page.locator("#size-verdict")).to_contain_text("“Garnish” loses")
    assert_usable(page)
    screen.confirm(page, "size")
    screen.use(page, "Remove", "pieces", "A6")
    expect(page.locator("#removing")).to_contain_text("1 start card goes too: A6.")
    press(page, "#remove-them")
    expect(screen.tiles(page, "pieces")).to_have_count(9)
    for _ in range(2):
        press(page, "#undo")
    expect(page.locator("#game-size")).to_contain_text("5 × 8")
    assert [screen.names(page, part) for part in ("pieces", "start", "build")] == before

    press(page, "#add-pieces")
    for spot in ((3, 3), (4, 4)):
        press(page, screen.square(page, *spot))
    expect(page.locator("#piece-verdict")).to_contain_text("not connected")
    expect(page.locator("#piece-done")).to_be_disabled()
    page.reload()
    press(page, screen.square(page, 4, 3))
    expect(page.locator("#piece-verdict")).to_contain_text("This is the shape of L3")
    expect(page.locator("#piece-done")).to_be_in_viewport(ratio=0.99)
    assert_usable(page)
    screen.confirm(page, "piece")
    screen.use(page, "Edit", "pieces", "L3")
    page.fill("#piece-name", "<b>Egg")
    screen.confirm(page, "piece")
    assert screen.names(page, "build").count("<b>Egg") == 2

    screen.tile(page, "build", "I2").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Delete")
    expect(screen.tile(page, "pieces", "I3")).to_have_accessible_description("No card")
    expect(page.locator("#toast")).to_have_text("No card shows the piece 'I3'.")
    expect(screen.tile(page, "build", "<b>Egg")).to_be_focused()
    assert_usable(page)
    press(page, "#add-build")
    press(page, page.locator("#choice").get_by_role("button", name="Wild"))
    expect(page.locator("#game-verdict")).to_have_text("Ready to play and print")


@pytest.mark.slow
def test_a_board_becomes_a_game_in_its_own_file_with_house_rules_and_cards(visit, serve, harbour):
    page = visit(serve(harbour.name))
    go(page, "Game")
    press(page, "#own-board")
    screen.drawn(page)
    for part, name in (("house_rules", "Passing"), ("house_cards", "Storm")):
        press(page, f"#add-{part}")
        page.fill("#house-name", name)
        page.fill("#house-text", "It costs 1 point.")
        screen.confirm(page, "house")
    page.uncheck("#game-flip")
    page.select_option("#game-turns", "12")
    page.select_option("#game-holder", "frame")
    page.select_option("#game-age", "6")
    screen.drawn(page)
    save(page)
    game = load_checked(harbour).game
    assert (game.kind, game.play.flip, game.deck.turns, game.holder, game.age) == (
        "game",
        False,
        12,
        "frame",
        6,
    )
    assert (game.house_rules[0].name, game.house_cards[0].name) == ("Passing", "Storm")
    assert all(comment in harbour.read_text() for comment in COMMENTS)


@pytest.mark.slow
@pytest.mark.parametrize("device", [{}, PHONE], ids=["laptop", "phone"])
def test_fair_start_cards_and_a_whole_game_beside_the_good_player(visit, serve, small, device):
    page = visit(serve(small), **device)
    go(page, "Game")
    press(page, "#pick-fair")
    expect(page.locator("#toast")).to_contain_text("the most even")
    assert tuple(screen.names(page, "start")) == fair_start_cards(game_of(SMALL))
    press(page, "#undo")
    checked(page)

    press(page, "#play-game")
    for number in (1, 2):
        expect(page.locator("#standing")).to_contain_text(f"Round {number} of 2")
        play(page, " ppp")
        expect(page.locator("#onward-text")).to_contain_text(re.compile(r"good player −?\d"))
        expect(page.locator("#onward-button")).to_be_in_viewport(ratio=0.99)
        if number == 1:
            press(page, "#onward-button")
            at_card(page, 1)
    assert_usable(page)
    page.reload()
    expect(page.locator("#onward-text")).to_contain_text("The good player wins.")
    first, second, total = (
        [int(score.replace("−", "-")) for score in row.locator("td").all_inner_texts()]
        for row in page.locator("#scorecard :is(tbody, tfoot) tr").all()
    )
    assert total == [first[0] + second[0], first[1] + second[1]]
    press(page, "#onward-button")
    expect(page.locator("#standing")).to_have_text("Round 1 of 2")
    at_card(page, 1)
