"""Copies, choices, wild cards, turns and the rest: which moves and deals they allow."""

import json
from collections import Counter
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from fitspress.engine import (
    Deck,
    IllegalMove,
    Move,
    Round,
    check_deal,
    deal,
    deal_table,
    fingerprint,
    follow_deal,
)
from fitspress.problems import ProblemError
from fitspress.spec import load
from tests.support.cases import reference_cases
from tests.support.decks import DOCKSIDE, deck_case_toml, game_of

FITS = load("fits").game
DOCK = game_of(DOCKSIDE)
BOARD = DOCK.boards[0]


@pytest.mark.parametrize("case", reference_cases("decks-scoring"), ids=lambda case: case["kind"])
def test_reference_case(case, run, tmp_path):
    game, moves = tmp_path / "game.toml", tmp_path / "moves.json"
    game.write_text(deck_case_toml(case))
    moves.write_text(json.dumps(case["moves"]))
    document = json.loads(run("score", game, moves, "--json", status=int("illegal_move" in case)).stdout)
    if "illegal_move" in case:
        assert [(p["code"], p["move"]) for p in document["problems"]] == [
            ("illegal-move", case["illegal_move"])
        ]
    else:
        assert document["score"] == case["score"]


def played(game, *steps, board=None):
    """A step is "PIECE", "PIECE@CARD", or either after a "-" for a pass. A piece takes its lowest drop."""
    position = Round(game, board or game.boards[0])
    for step in steps:
        piece, _, card = step.removeprefix("-").partition("@")
        drops = () if step.startswith("-") else position.drops(piece)
        cells = min((move.cells for move in drops), key=lambda cells: max(y for _, y in cells), default=None)
        position = position.play(Move(piece, cells, card or None))
    return position


@pytest.mark.parametrize(
    "steps",
    [
        ("L5", "L3", "L3"),
        ("L5", "-L3", "L3", "L3"),  # a pass uses up a card and no piece, and the wild card serves too
        ("L5", "T4", "S4", "T5"),
        ("L5", "L4", "F5", "V5"),
        ("P5", "-@P5", "-@*", "-@T4/S4", "T4@T4/S4"),
        ("P5", "-P5"),
    ],
)
def test_moves_that_the_cards_allow(steps):
    position = played(DOCK, *steps)
    assert all(move.answers(card) for move, card in zip(position.moves, position.cards, strict=True))
    assert not Counter(position.cards[1:]) - DOCK.deck.counts


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        (("L5", "L3", "L3", "L3"), "already played in moves 2, 3"),
        (("P5", "P5"), "already played in move 1"),
        (("L5", "L4", "F5", "N5"), "no card left"),
        (("L5", "L4@*", "T5"), "no card left"),
        (("L5", "T5", "L4@*"), "no card left"),
        (("L5", "-@*", "-@*"), "no card left"),
        (("L5", "U5@T4/S4"), "not on the card T4/S4"),
        (("L5", "-@Q9"), "no card of this round"),
        (("L5@*",), "not from the card"),
        (("-@L5",), "cannot be passed"),
        (("L5", "-L3", "-L3", "-T4", "-T4", "-U5", "-P5", "-V5", "L4"), "after the last turn"),
    ],
)
def test_moves_that_the_cards_forbid(steps, reason):
    with pytest.raises(IllegalMove, match=reason) as error:
        played(DOCK, *steps)
    assert error.value.problems[0].move == len(steps)


def test_cards_are_dealt_out_whenever_any_order_would_do():
    random, answers = Random(1), Counter()
    for _ in range(300):
        build = ["/".join(random.sample("ABCD", random.choice([1, 1, 2, 3]))) for _ in range(5)]
        deck, pieces = Deck.of("ABCD", [], build), random.choices("ABCD", k=random.randint(1, 5))
        possible = any(
            all(piece in card.pieces for piece, card in zip(pieces, cards, strict=True))
            for cards in permutations(deck.cards, len(pieces))
        )
        given = deck.deal_out(pieces)
        assert (given is not None) == possible
        if given:
            assert not Counter(given) - deck.counts
            assert all(piece in card.pieces for piece, card in zip(pieces, given, strict=True))
        answers[possible] += 1
    assert min(answers.values()) > 30


def test_with_no_start_cards_the_first_card_may_be_passed():
    game = game_of('extends = "fits"\n[decks]\nstart = []')
    assert played(game, "-X5", "I3").held.total() == 15
    table = deal_table(game, game.boards[0], 4, Random(1))
    assert (
        table.start_cards == () and table.cards_for(3) == table.build_cards and len(table.build_cards) == 16
    )


def test_pieces_that_may_not_be_flipped_lie_as_they_are_drawn():
    drawn = DOCK.piece("L5").shape
    assert len(DOCK.piece("L5").orientations) == 4
    assert Round(DOCK, BOARD).play(Move("L5", drawn.turned().cells)).covered
    with pytest.raises(IllegalMove, match="is flipped"):
        Round(DOCK, BOARD).play(Move("L5", drawn.flipped().cells))


@pytest.mark.parametrize("rules", ["standard", "discard"])
def test_any_answers_to_any_deal_are_legal_and_survive_json(rules):
    game = game_of(DOCKSIDE, rules)
    for seed in range(25):
        random = Random(seed)
        board = replace(game.boards[0], **random.choice([{}, {"without": ("*",), "turns": 3}, {"turns": 9}]))
        cards = deal(game, board, random)
        check_deal(game, board, cards)
        position = Round(game, board)
        for card in cards:
            options = position.options(card)
            position = position.play(options[-1] if random.random() < 0.3 else random.choice(options))
        moves = [Move.from_json(json.loads(json.dumps(move.to_json()))) for move in position.moves]
        assert follow_deal(game, board, cards, moves) == position


def test_a_card_that_cannot_be_used_is_still_a_turn():
    deals = [deal(DOCK, BOARD, Random(seed), "P5") for seed in range(20)]
    assert {len(cards) for cards in deals} == {8}
    cards = next(cards for cards in deals if "P5" in cards[1:])
    check_deal(DOCK, BOARD, ["P5", *(card for card in cards[1:] if card != "P5")])


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("L5 L3 L3 * U5 P5 V5/Y5", "7 turns, and the deal has cards for 6"),
        ("L5 L3 L3 * U5 P5 V5/Y5 T4/S4 T4/S4", "7 turns, and the deal has cards for 8"),
        ("L5 L3 L3 L3 U5 P5 V5/Y5 *", "repeats too often: L3"),
        ("L5 L3 L3 T4 U5 P5 V5/Y5 *", "names no card of this game: T4"),
        ("L5 L3 L3 T5 U5 P5 V5/Y5 *", "deck lacks: T5"),
        ("U5 L3 L3 T4/S4 U5 P5 V5/Y5 *", "no start card"),
    ],
)
def test_a_deal_that_the_decks_cannot_give(cards, reason):
    with pytest.raises(ProblemError, match=reason):
        check_deal(DOCK, BOARD, cards.split())


def test_a_discard_takes_one_card_for_each_start_piece_before_turns_are_counted():
    text = 'extends = "fits"\n[copies]\nP5 = 3\n[decks]\nstart = ["P5", "P5", "L5", "T5"]\nturns = 13'
    game = game_of(text, "discard")
    tables = [deal_table(game, game.boards[0], 4, Random(seed)) for seed in range(300)]
    for table in tables:
        assert sorted(table.discarded) == ["L5", "P5", "P5", "T5"] and len(table.build_cards) == 13
        assert Counter((*table.build_cards, *table.unseen, *table.discarded)) == Counter(game.build_deck)
    # The card that is left comes as early as any other.
    places = [(*table.build_cards, *table.unseen).index("P5") for table in tables]
    assert sum(places) / len(places) == pytest.approx(6.5, abs=0.7)


def test_a_board_changes_the_deck_of_its_own_round_alone():
    board = replace(BOARD, without=("*", "L3"), turns=2)
    assert len(deal(DOCK, board, Random(1))) == 3
    assert played(DOCK, "L5", "T5")
    with pytest.raises(IllegalMove, match="on no build card of this round"):
        played(DOCK, "L5", "T5", board=board)


def test_cards_are_found_however_they_are_typed():
    assert [DOCK.card_named(typed) for typed in ("s4 / t4", "l3", "*", "l5")] == ["T4/S4", "L3", "*", "L5"]


def print_of(tables, rules="standard"):
    game = game_of(f'extends = "fits"\n{tables}', rules)
    return fingerprint(game, game.boards[0])


def test_a_fingerprint_takes_in_only_what_differs_in_play():
    plain, board = print_of(""), FITS.boards[0]
    assert plain == fingerprint(FITS, board) == fingerprint(FITS, replace(board, turns=16))
    same = [
        "[copies]\nI3 = 1",
        "[decks]\nturns = 16",
        "[play]\nflip = true",
        '[[house_cards]]\nname = "A"\ntext = "B"',
    ]
    assert {print_of(tables) for tables in same} | {print_of("", "discard")} == {plain}
    different = [
        *("[copies]\nL5 = 2", "[decks]\nturns = 12", "[play]\nflip = false", "[decks]\nstart = []"),
        *('[decks]\nadd = ["*"]', '[decks]\nadd = ["I3"]', '[decks]\nadd = ["I3/O4"]'),
    ]
    prints = [print_of(tables) for tables in different]
    prints += [print_of(tables, "discard") for tables in different[:2]]
    assert len({plain, fingerprint(FITS, replace(board, without=("I3",))), *prints}) == len(prints) + 2
    assert print_of('[decks]\nadd = ["O4/I3"]') == prints[6]
