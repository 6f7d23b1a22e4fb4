"""The solver and the players with decks of a designer's own."""

import statistics
from collections import Counter
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from fitspress.analysis import SKILLS, play_deal, simulate, solve
from fitspress.engine import (
    Board,
    Deck,
    Grid,
    Play,
    Round,
    Scoring,
    check_deal,
    deal,
    fingerprint,
    follow_deal,
    replay,
)
from fitspress.spec import load
from tests.analysis.test_players import logged
from tests.analysis.test_solver import assert_agrees_with_brute_force, work_hard
from tests.support.cases import reference_cases
from tests.support.decks import DOCKSIDE, deck_case_toml, game_of
from tests.support.small_games import (
    brute_force,
    drawn_piece,
    largest_game,
    make_game,
    random_deck_game,
    with_largest_deck,
)

CASES = reference_cases("decks-best")


def dockside():
    game = game_of(DOCKSIDE)
    return game, game.boards[1]


def tiny_game(rows, pieces, build, turns=None, start=()):
    grid = Grid.from_tokens(row.split() for row in rows)
    game = make_game(grid.width, grid.height, [drawn_piece(*pair) for pair in pieces.items()], [])
    return replace(game, deck=Deck.of(list(pieces), start, build, turns)), Board("Test", "1", grid, Scoring())


@pytest.mark.parametrize(
    "case", CASES, ids=lambda case: f"{case['kind']}-{'deal' if case['deal'] else 'all'}"
)
def test_reference_cases_are_proven(case):
    game = game_of(deck_case_toml(case))
    board, cards = game.boards[0], case["deal"]
    solution = solve(game, board, deal=cards, time_limit=None, node_limit=1_000_000)
    assert (solution.score, solution.upper_bound) == (case["at_least"], case["at_most"])
    position = (
        follow_deal(game, board, cards, solution.moves) if cards else replay(game, board, solution.moves)
    )
    assert position.score().total == solution.score
    assert not cards or len(solution.moves) == len(cards)


def first_seeds(count, step):
    """The first few are quick."""
    return [pytest.param(seed, marks=[pytest.mark.slow] if seed else []) for seed in range(0, count, step)]


@pytest.mark.parametrize("first_seed", first_seeds(500, 20))
def test_it_agrees_with_brute_force(first_seed, monkeypatch):
    for seed in range(first_seed, first_seed + 20):
        game, board = random_deck_game(seed, 2 + seed % 2, widths=(1, 3), heights=(1, 5), pieces=(1, 4))
        assert_agrees_with_brute_force(game, board, seed, monkeypatch)


@pytest.mark.parametrize("first_seed", first_seeds(120, 10))
def test_it_goes_on_from_moves_that_may_or_may_not_name_their_cards(first_seed, monkeypatch):
    work_hard(monkeypatch)
    for seed in range(first_seed, first_seed + 10):
        game, board = random_deck_game(seed, 4, widths=(2, 3), heights=(3, 5), pieces=(2, 4), sizes=(1, 4))
        cards = deal(game, board, Random(seed))
        played = play_deal(game, board, cards, skill="casual").moves[: 2 + seed % 2]
        if seed % 4 < 2:
            played = tuple(replace(move, card=None) if move.piece else move for move in played)
        for order in (None, cards):
            solution = solve(game, board, deal=order, played=played, time_limit=None)
            assert solution.moves[: len(played)] == played
            assert solution.score == solution.upper_bound == brute_force(game, board, order, played), seed


@pytest.mark.slow
def test_the_best_over_all_deals_is_that_of_the_best_deal(monkeypatch):
    """With more cards than brute force can take, so that they must be handed on along chains."""
    work_hard(monkeypatch)
    for seed in range(25):
        game, board = random_deck_game(seed, 4, widths=(3, 4), heights=(4, 6), pieces=(3, 5), sizes=(2, 5))
        deals = {
            (*start, *order)
            for start in [[name] for name in game.deck.start] or [[]]
            for deck in [game.deck_for(board, start)]
            for order in permutations([card.name for card in deck.cards], deck.turn_count)
        }
        best = max(solve(game, board, deal=cards, time_limit=None).score for cards in deals)
        solution = solve(game, board, time_limit=None)
        assert (solution.score, solution.upper_bound) == (best, best), seed


def test_a_card_is_handed_on_so_that_every_piece_gets_one(monkeypatch):
    work_hard(monkeypatch)
    pieces = {"A": "####", "B": "###", "C": "##", "D": "#"}
    game, board = tiny_game([". . . . . . . . . ."], pieces, ["A/B", "B/C", "C/D", "A/D"])
    assert solve(game, board).score == 0
    game, board = tiny_game([". . . . . . . . . ."], pieces, ["A/D", "A/B", "A/B", "A/B", "C/D"])
    assert solve(game, board).score == 0
    game, board = tiny_game([". . . . . . . . . ."], pieces, ["A/B", "C/D", "C/D", "C/D"])
    assert solve(game, board).score == -3


@pytest.mark.parametrize("with_deal", [False, True])
def test_the_largest_deck_on_the_largest_grid_gets_a_line_and_a_bound(with_deal):
    game, board = largest_game(1)
    game = with_largest_deck(game)
    cards = deal(game, board, Random(1)) if with_deal else None
    solution = solve(game, board, deal=cards, time_limit=0.2)
    assert replay(game, board, solution.moves).score().total == solution.score < solution.upper_bound
    assert sum(move.cells is not None for move in solution.moves) > 30


def test_the_64th_card_counts():
    game, board = tiny_game([". . ."], {"A": "#", "B": "##"}, [*"A" * 63, "*"])
    assert solve(game, board).score == solve(game, board, deal=["*", *"A" * 63]).score == 0
    assert simulate(game, board, games=20).cards["*"].picks["B"] == 1


@pytest.mark.parametrize("skill", SKILLS)
def test_games_are_legal_and_scored_right_with_any_deck(skill):
    for seed in range(40):
        game, board = random_deck_game(seed, 6, widths=(1, 8), heights=(1, 10), pieces=(1, 5), sizes=(1, 6))
        for played in logged(game, board, games=3, skill=skill, seed=seed)[1]:
            check_deal(game, board, played.deal)
            assert len(played.moves) == len(played.deal)
            assert follow_deal(game, board, played.deal, played.moves).score().total == played.score, seed
        assert play_deal(game, board, played.deal, skill=skill) == played
        assert play_deal(game, board, played.deal, skill=skill, played=played.moves[:2]) == played


def test_the_figures_for_cards_follow_from_the_games():
    game, board = dockside()
    result, games = logged(game, board, games=300)
    answers = {name: Counter() for name in game.deck.named}
    scores = {name: ([], []) for name in game.deck.named}
    for played in games:
        for turn, (name, move) in enumerate(zip(played.deal[1:], played.moves[1:], strict=True), 1):
            scores[name][turn > 4].append(played.score)
            if Round(game, board, played.moves[:turn]).usable(name):
                answers[name][move.piece if move.cells else None] += 1
    assert result.cards.keys() == answers.keys()
    for name, figures in result.cards.items():
        passes = answers[name].pop(None, 0)
        drops = answers[name].total()
        assert figures.passed == passes / (passes + drops)
        assert figures.picks == {piece: answers[name][piece] / drops for piece in game.card(name).pieces}
        assert [figures.mean_if_early, figures.mean_if_late] == pytest.approx(
            [statistics.mean(half) for half in scores[name]]
        )
    shares = [figures.passed for figures in result.cards.values()]
    assert shares == sorted(shares, reverse=True) and shares[0] > shares[-1]
    assert Counter(played.deal[0] for played in games) == {"L5": 75, "P5": 150, "T5": 75}


def test_a_card_that_can_never_be_used_has_no_share_of_passes():
    game, board = tiny_game([". . ."], {"A": "#", "B": "##"}, ["A", "B"], start=["A"])
    cards = simulate(game, board, games=10).cards
    assert [(name, figures.passed) for name, figures in cards.items()] == [("B", 0), ("A", None)]
    assert cards["A"].mean_if_early is cards["A"].mean_if_late is None


def test_every_card_is_as_likely_to_stay_unseen():
    game, board = dockside()
    games = logged(game, board, games=1800, skill="casual")[1]
    turned = Counter(name for played in games for name in played.deal[1:])
    for card, count in game.deck.counts.items():
        assert turned[card.name] == pytest.approx(1800 * count * 7 / 9, rel=0.05)


def test_results_depend_on_nothing_that_the_fingerprint_ignores():
    game, board = dockside()
    names = [piece.name for piece in game.pieces]
    build = ["/".join(card.name.split("/")[::-1]) for card in reversed(game.deck.cards)]
    turned_round = replace(
        game, pieces=game.pieces[::-1], deck=Deck.of(names, game.deck.start[::-1], build, 7)
    )
    every_card = replace(game, deck=replace(game.deck, turns=None))
    discarding = replace(every_card, play=Play(matching_card="discard", flip=False))
    for one, other in ((game, turned_round), (every_card, discarding)):
        assert fingerprint(one, board) == fingerprint(other, board)
        assert simulate(one, board, games=200).histogram == simulate(other, board, games=200).histogram


@pytest.mark.parametrize("skill", SKILLS)
def test_no_player_sees_which_cards_will_come(skill):
    game, board = dockside()
    known = ("L5", "L3", "*", "T4/S4", "U5", "V5/Y5")
    first, second = (
        play_deal(game, board, (*known, *rest), skill=skill).moves
        for rest in (("P5", "L3"), ("T4/S4", "L4/F5/N5"))
    )
    assert first[:6] == second[:6]


@pytest.mark.parametrize(
    ("skill", "games"), [("good", 60), pytest.param("expert", 12, marks=pytest.mark.slow)]
)
def test_a_player_waits_for_a_second_card_only_if_it_is_sure_to_come(skill, games):
    game = load("mini-fits").game
    names = [piece.name for piece in game.pieces]

    def early_passes(turns):
        twice = replace(game, deck=Deck.of(names, game.deck.start, names * 2, turns))
        played = logged(twice, game.boards[0], games=games, skill=skill)[1]
        return sum(move.cells is None and bool(move.piece) for each in played for move in each.moves[:7])

    assert early_passes(None) > 3 * early_passes(12) + games


@pytest.mark.parametrize("skill", ["good", "expert"])
def test_a_player_saves_a_piece_that_another_card_will_bring(skill):
    game, board = tiny_game([". . . . ."], {"A": "###", "B": "##"}, ["A/B", "A"])
    assert [move.piece for move in play_deal(game, board, ["A/B", "A"], skill=skill).moves] == ["B", "A"]


@pytest.mark.parametrize(("name", "turns"), [("mini-fits/1", 5), ("mini-fits/1", 8), ("fits/3", 10)])
def test_good_is_no_worse_than_casual_where_few_turns_leave_the_grid_half_empty(name, turns):
    game = load(name).game
    short = replace(game, deck=replace(game.deck, turns=turns))
    good, casual = (simulate(short, game.boards[0], games=300, skill=skill) for skill in ("good", "casual"))
    assert good.mean >= casual.mean - 2 * casual.stderr
