from collections import Counter
from dataclasses import dataclass, replace
from random import Random

import pytest

from fitspress.engine import (
    Board,
    Grid,
    IllegalMove,
    Move,
    Round,
    Score,
    Scoring,
    check_deal,
    deal,
    deal_table,
    fingerprint,
    is_connected,
    replay,
)
from fitspress.problems import ProblemError
from fitspress.spec import load

FITS, MINI = load("fits").game, load("mini-fits").game


def move(piece, *cells):
    return Move.from_json({"piece": piece, "cells": cells or None})


FLAT_L = move("L5", (1, 1), (2, 1), (3, 1), (4, 1), (4, 2))
ROOF = move("T5", (1, 3), (2, 3), (3, 3), (2, 2), (2, 1))


@pytest.mark.parametrize(("game", "pieces", "orientations"), [(FITS, 16, 80), (MINI, 13, 76)])
def test_pieces_fill_the_grid_and_turn_as_the_rules_say(game, pieces, orientations):
    assert len(game.pieces) == pieces
    assert sum(piece.size for piece in game.pieces) == game.width * game.height
    assert len({shape for piece in game.pieces for shape in piece.orientations}) == orientations


def test_there_are_341_drops_on_an_empty_fits_board():
    empty = Round(FITS, FITS.boards[0])
    assert len({drop for piece in FITS.pieces for drop in empty.drops(piece.name)}) == 341


def test_every_start_piece_can_lie_flat():
    for name in FITS.start_deck:
        assert any(not any(shape.underside) for shape in FITS.piece(name).orientations)


def test_squares_that_touch_at_a_corner_are_not_connected():
    assert is_connected([(0, 0), (0, 1), (1, 1)])
    assert not is_connected([(0, 0), (1, 1)])
    assert not is_connected([])


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([move("Q9")], "not a piece"),
        ([move("I3", (1, 1), (2, 1), (3, 1))], "no start card"),
        ([move("L5")], "cannot be passed"),
        ([FLAT_L, FLAT_L], "already played in move 1"),
        ([FLAT_L, move("I3"), move("I3", (6, 1), (6, 2), (6, 3))], "already passed in move 2"),
        ([FLAT_L, move("I3", (6, 1), (6, 2))], "shape"),
        ([FLAT_L, move("I3", (6, 1), (6, 2), (6, 3), (6, 3))], "shape"),
        ([FLAT_L, move("I3", (5, 1), (6, 1), (7, 1))], "at the side"),
        ([FLAT_L, move("I3", (6, 0), (6, 1), (6, 2))], "below the floor"),
        ([FLAT_L, move("I3", (4, 1), (5, 1), (6, 1))], r"overlaps another piece at \[4, 1\]"),
        ([FLAT_L, move("I3", (6, 2), (6, 3), (6, 4))], "floats"),
        ([ROOF, move("I3", (3, 1), (4, 1), (5, 1))], "under an overhang"),
    ],
)
def test_an_illegal_move_is_refused_with_its_number_and_reason(moves, reason):
    with pytest.raises(IllegalMove, match=reason) as error:
        replay(FITS, FITS.boards[0], moves)
    assert error.value.problems[0].move == len(moves)


def test_squares_above_the_grid_carry_pieces_but_no_piece_lands_wholly_there():
    low = replace(FITS, height=2)
    position = replay(low, Board("", "", Grid.blank(6, 2), Scoring()), [ROOF])
    assert position.score().total == -10
    carried = position.play(move("L4", (3, 4), (4, 4), (4, 3), (4, 2)))
    assert carried.score().total == -9
    with pytest.raises(IllegalMove, match="wholly above"):
        position.play(move("I3", (1, 4), (2, 4), (3, 4)))


@pytest.mark.parametrize(
    ("row", "covered", "changes", "total"),
    [
        (". . .", [0], {}, -2),
        (". . .", [0, 1, 2], {"full_row": 1}, 1),
        ("3 -5 0", [], {}, -2),
        (". . 0", [0, 1], {"full_row": 1, "symbols_fill_rows": True}, 0),
        ("A A .", [2], {"full_row": 1}, 3),
        ("A A .", [2], {"full_row": 1, "symbols_fill_rows": True}, 4),
        ("A A B B", [0, 2], {}, -6),
        ("A A A A", [0], {}, 0),
        ("A A A", [0], {"set_size": 3}, -3),
        ("A A", [0, 1], {}, 0),
    ],
)
def test_scoring_of_one_row(row, covered, changes, total):
    board = Board("", "", Grid.from_tokens([row.split()]), Scoring(**changes))
    assert Score(board.scoring_rules, {(column, 0) for column in covered}).total == total


@pytest.mark.parametrize("seed", range(10))
def test_players_get_different_start_cards_and_sit_out_only_their_own(seed):
    table = deal_table(FITS, FITS.boards[0], 4, Random(seed))
    assert sorted(table.start_cards) == sorted(FITS.start_deck)
    for player, start in enumerate(table.start_cards):
        assert table.cards_for(player) == (start, *(card for card in table.build_cards if card != start))
        check_deal(FITS, FITS.boards[0], table.cards_for(player))


@pytest.mark.parametrize("players", [1, 2, 4])
def test_under_discard_a_matching_card_is_gone_for_everyone(players):
    game = load("mini-fits", "discard").game
    table = deal_table(game, game.boards[0], players, Random(players))
    for player in range(players):
        assert set(table.cards_for(player)[1:]) == set(game.build_deck) - set(table.start_cards)


def test_a_deal_follows_its_seed_and_draws_every_start_card():
    assert (
        deal(FITS, FITS.boards[0], Random(1))
        == deal(FITS, FITS.boards[0], Random(1))
        != deal(FITS, FITS.boards[0], Random(2))
    )
    starts = Counter(deal(FITS, FITS.boards[0], Random(seed))[0] for seed in range(400))
    assert starts.keys() == set(FITS.start_deck) and min(starts.values()) > 70


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda cards: cards[:-1], "leaves out"),
        (lambda cards: (*cards, cards[3]), "repeats"),
        (lambda cards: (*cards, "Q9"), "names no piece"),
        (lambda cards: sorted(cards), "no start card"),
    ],
)
def test_a_deal_that_the_decks_cannot_give_is_refused(spoil, reason):
    with pytest.raises(ProblemError, match=reason):
        check_deal(FITS, FITS.boards[0], spoil(deal(FITS, FITS.boards[0], Random(0))))


def test_a_fingerprint_follows_what_is_played_and_nothing_else():
    board = FITS.boards[1]
    same = fingerprint(replace(FITS, name="Other", pieces=FITS.pieces[::-1]), replace(board, name="Other"))
    assert same == fingerprint(FITS, board)
    assert same not in {
        fingerprint(FITS, replace(board, grid=board.grid.with_marks({(0, 0): 77}))),
        fingerprint(FITS, replace(board, scoring=Scoring(dot=-2))),
        fingerprint(replace(FITS, deck=replace(FITS.deck, start=("L5",))), board),
        fingerprint(replace(FITS, pieces=FITS.pieces[1:]), board),
    }


def test_a_new_scoring_key_changes_a_fingerprint_only_where_it_is_set():
    @dataclass(frozen=True)
    class Later(Scoring):
        corner: int = 0

    board = FITS.boards[3]
    unset, used = (replace(board, scoring=Later(**vars(board.scoring), corner=n)) for n in (0, 1))
    assert fingerprint(FITS, board) == fingerprint(FITS, unset) != fingerprint(FITS, used)
