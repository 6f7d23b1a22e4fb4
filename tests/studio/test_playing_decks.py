"""Play with every kind of deck: the calls, and then the page."""

import pytest
from playwright.sync_api import expect

from fitspress.engine import Move, replay
from tests.studio.page import PHONE, assert_usable, at_card, go
from tests.support.decks import BOARD, DOCKSIDE, MINI, WILD_ONLY, game_of

DRAWN = DOCKSIDE.replace("flip = false", 'flip = false\nstart_card = "draw"') + BOARD


@pytest.fixture
def opened(caller, tmp_path):
    def open_game(text):
        (tmp_path / "game.toml").write_text(text)
        return caller("game.toml")

    return open_game


def first_drop(turn):
    return next((drop["move"] for shape in turn["shapes"] for drop in shape["drops"] if drop), turn["pass"])


@pytest.mark.parametrize("text", [DRAWN, DRAWN + '[boards.decks]\nwithout = ["*"]\nturns = 3\n', WILD_ONLY])
def test_a_round_is_played_to_its_end_with_the_last_piece_of_each_card(opened, text):
    studio, game, moves = opened(text), game_of(text), []
    while turn := (position := studio.play(3, moves))["turn"]:
        if turn["picks"]:
            pick = turn["picks"][-1]["piece"]
            turn = studio.play(3, moves, pick=pick)["turn"]
            assert turn["piece"] == pick
        moves.append(first_drop(turn))
    assert position["round"]["moves"] == moves
    assert len(moves) == bool(game.deck.start) + game.deck_for(game.boards[0]).turn_count
    assert (
        position["score"]["total"] == replay(game, game.boards[0], map(Move.from_json, moves)).score().total
    )


def test_the_pile_does_not_give_away_which_cards_stay_unseen(opened):
    studio = opened(DRAWN)
    positions = [studio.play(seed, start="P5") for seed in range(4)]
    assert all(position["left"] == positions[0]["left"] for position in positions)
    pile = {card["title"]: (card["count"], card["usable"]) for card in positions[0]["left"]}
    assert (pile["T4 or S4"], pile["the wild card"], pile["P5"]) == ((2, True), (1, True), (1, False))
    assert (positions[0]["toCome"], sum(count for count, _ in pile.values())) == (7, 9)


def test_a_card_for_a_piece_that_is_gone_can_only_be_passed(opened):
    studio = opened(MINI + '[decks]\nstart = []\nadd = ["L3"]\n' + BOARD)
    moves = []
    while (turn := studio.play(1, moves)["turn"])["picks"]:
        moves.append(first_drop(turn) if turn["piece"] == "L3" else turn["pass"])
    assert (turn["shapes"], turn["pass"]) == ([], {"card": "L3", "cells": None})
    assert len(studio.play(1, [*moves, turn["pass"]])["round"]["moves"]) == len(moves) + 1


def test_each_deal_draws_a_house_card_that_holds_all_round(opened):
    studio = opened(DRAWN + '[[house_cards]]\nname = "Calm"\ntext = "Pass for free."\n')

    def by_hand(position):
        return tuple((line["name"], line["sentence"]) for line in position["legend"] if line["byHand"])

    passing = ("Passing", "Each pass costs 1 point.")
    openings = [studio.play(seed) for seed in range(12)]
    assert set(map(by_hand, openings)) == {
        (passing, ("House card: Storm", "Nobody may turn the next piece.")),
        (passing, ("House card: Calm", "Pass for free.")),
    }
    for seed, opening in enumerate(openings):
        assert by_hand(studio.play(seed, [first_drop(opening["turn"])])) == by_hand(opening)
    assert by_hand(opened(WILD_ONLY).play(1)) == ()


def test_start_cards_that_are_alike_are_offered_once_and_no_piece_flips(opened):
    studio = opened(DOCKSIDE + BOARD)
    assert [choice["piece"] for choice in studio.play()["choices"]] == ["L5", "P5", "T5"]
    shapes = studio.play(start="L5")["turn"]["shapes"]
    assert [shape["flipped"] for shape in shapes] == [0, 1, 2, 3]


@pytest.mark.slow
@pytest.mark.parametrize("device", [{}, PHONE], ids=["laptop", "phone"])
def test_a_piece_is_picked_from_a_wild_card_by_button_or_key(visit, serve, tmp_path, device):
    (tmp_path / "game.toml").write_text(WILD_ONLY.replace("[decks]", "[play]\nflip = false\n[decks]"))
    page = visit(serve("game.toml"), **device)
    go(page, "Play")
    at_card(page, 1)
    picks = page.locator("#picks")
    expect(picks.get_by_role("button")).to_have_count(13)
    expect(page.locator("#flip")).to_be_hidden()
    picks.get_by_role("button", name="U5").click()
    expect(picks.locator("[aria-pressed=true] img")).to_have_attribute("alt", "U5")
    page.keyboard.press("c")
    expect(picks.locator("[aria-pressed=true] img")).to_have_attribute("alt", "V5")
    for selector in ("#picks", "#drop", "#tray"):
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
    assert_usable(page)
    page.click("#drop")
    at_card(page, 2)
    expect(page.locator("#commentary")).to_contain_text("Dropped V5.")
    page.reload()
    at_card(page, 2)
    expect(picks.get_by_role("button")).to_have_count(12)


def test_the_best_round_answers_each_card_of_the_same_deal(opened):
    studio = opened(DRAWN)
    best, position = studio.play(3, call="best-round"), studio.play(3)
    assert best["proven"] and best["steps"][-1]["score"]["total"] == best["score"]
    assert len(best["steps"]) == position["cards"] and best["steps"][0]["piece"] == position["turn"]["piece"]


def test_painting_a_board_keeps_its_deck(opened):
    text = DRAWN + '[boards.decks]\nwithout = ["*"]\nturns = 6\n'
    studio = opened(text)
    studio.paint("3", (1, 1))
    before, after = game_of(text), game_of(studio.exported().decode())
    assert after.boards[0].grid.numbers and after.deck_for(after.boards[0]) == before.deck_for(
        before.boards[0]
    )
    assert after.boards[0].house_rules == before.boards[0].house_rules
