"""The solver against brute force, the reference cases and itself."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import pairwise, permutations
from random import Random
from threading import Event
from types import SimpleNamespace

import pytest

from fitspress.analysis import bands, play_deal, prover, solve, solver, stages
from fitspress.analysis.packing_prover import PackingProver
from fitspress.engine import SYMBOLS, ZONES, Board, Grid, IllegalMove, Move, Scoring, Zone, deal, replay
from fitspress.problems import ProblemError
from tests.support.cases import case_board, reference_cases
from tests.support.small_games import (
    brute_force,
    drawn_piece,
    largest_game,
    make_game,
    random_board,
    random_game,
    with_advanced_scoring,
)

CASES = reference_cases("best")
FULLER_CASES = [*reference_cases("rules-best"), *reference_cases("crowded")]


def outcome(solution):
    return solution.score, solution.upper_bound, solution.moves, solution.nodes


def idle_beam(_task, _width, best, _stopped):
    """The real one finds most best lines at once, which would hide a prover that cuts too much."""
    return best, 0


def work_hard(patch):
    """No beam; and every band and the easier game first, which a small game would never come to."""
    patch.setattr(stages, "beam_search", idle_beam)
    patch.setattr(bands, "LOWEST_BAND", 1)
    patch.setattr(PackingProver, "_next_way", lambda self: "eased" if self._bands.solved else "bands")


def assert_agrees_with_brute_force(game, board, seed, monkeypatch):
    """Over all deals and for one, both as the solver usually works and by its prover alone."""
    for cards in (None, deal(game, board, Random(seed))):
        best = brute_force(game, board, cards)
        found = [solve(game, board, deal=cards, time_limit=None)]
        with monkeypatch.context() as patch:
            work_hard(patch)
            found.append(solve(game, board, deal=cards, time_limit=None))
        assert [(s.score, s.upper_bound) for s in found] == [(best, best)] * 2, f"seed {seed}, deal {cards}"


@pytest.fixture
def prover_alone(monkeypatch):
    work_hard(monkeypatch)


@pytest.mark.slow
@pytest.mark.parametrize(
    "case", CASES + FULLER_CASES, ids=lambda case: f"{case['kind']}-{'deal' if case['deal'] else 'all'}"
)
def test_reference_cases_are_proven(case):
    game, board = case_board(case)
    solution = solve(game, board, deal=case["deal"], time_limit=None, node_limit=1_500_000)
    assert (solution.score, solution.upper_bound, solution.proven) == (
        case["at_least"],
        case["at_most"],
        True,
    )
    assert replay(game, board, solution.moves).score().total == solution.score
    if case["deal"]:
        assert [move.piece for move in solution.moves] == case["deal"]


@pytest.mark.slow
@pytest.mark.parametrize("first_seed", range(0, 600, 100))
def test_it_agrees_with_brute_force(first_seed, monkeypatch):
    for seed in range(first_seed, first_seed + 100):
        game, board = random_game(seed, pieces=(1, 3))
        assert_agrees_with_brute_force(game, board, seed, monkeypatch)


def test_it_goes_on_from_moves_already_played(prover_alone):
    for seed in range(60):
        game, board = random_game(seed, pieces=(3, 4))
        cards = deal(game, board, Random(seed))
        played = play_deal(game, board, cards, skill="casual").moves[: 2 + seed % 3]
        for order in (None, cards):
            solution = solve(game, board, deal=order, played=played, time_limit=None)
            assert solution.moves[: len(played)] == played
            assert solution.score == solution.upper_bound == brute_force(game, board, order, played), seed


@pytest.mark.slow
@pytest.mark.parametrize(
    "size",
    [
        {"widths": (3, 5), "heights": (4, 7), "pieces": (4, 5), "sizes": (2, 6)},
        {"widths": (9, 16), "heights": (1, 2), "pieces": (2, 2), "sizes": (2, 8)},
        {"widths": (2, 3), "heights": (16, 24), "pieces": (4, 4), "sizes": (5, 8)},
    ],
    ids=["more-pieces", "wide", "tall"],
)
def test_the_best_over_all_deals_is_that_of_the_best_deal(size, monkeypatch):
    """The two searches share no move generator, so each checks the other where brute force is too slow."""
    monkeypatch.setattr(stages, "beam_search", idle_beam)
    for seed in range(15):
        game, board = random_game(seed, **size)
        deals = [cards for cards in permutations(game.build_deck) if cards[0] in game.start_deck]
        best = max(solve(game, board, deal=cards, time_limit=None).score for cards in deals)
        solution = solve(game, board, time_limit=None, node_limit=5_000_000)
        assert (solution.score, solution.upper_bound) == (best, best), seed


def test_bands_and_the_easier_game_cut_no_best_line(monkeypatch):
    """On boards high enough for bands to cut across pieces and groups, with pieces enough to fill them."""
    for seed in range(40):
        game, board = random_game(seed, widths=(3, 4), heights=(5, 7), pieces=(5, 6), sizes=(3, 5))
        with monkeypatch.context() as patch:
            work_hard(patch)
            eased = solve(game, board, time_limit=None)
            patch.setattr(PackingProver, "_next_way", lambda _self: "plain")
            plain = solve(game, board, time_limit=None)
        assert eased.score == eased.upper_bound == plain.score == plain.upper_bound, seed


def test_tall_pieces_on_a_wide_grid(monkeypatch):
    """They reach more than 64 cells on, where a second word takes over."""
    monkeypatch.setattr(stages, "beam_search", idle_beam)
    pieces = [drawn_piece("J", "#./#./#./#./#./##"), drawn_piece("C", "##/#./#./#./##")]
    for seed in range(4):
        random, game = Random(seed), make_game(16, 5, pieces, ["J"])
        board = with_advanced_scoring(random, game, random_board(random, 16, 5))
        solution = solve(game, board, time_limit=None, node_limit=5_000_000)
        best = solve(game, board, deal=["J", "C"], time_limit=None).score
        assert (solution.score, solution.upper_bound) == (best, best), seed


@pytest.mark.parametrize(
    ("pieces", "rows", "best"),
    [
        (["#"], ["-9", "1", "1"], -8),  # nothing floats
        (["#", "##"], ["-9", "1", "1"], 0),  # so it may pay to cover bonuses
        (["###/#.#/###", "#"], ["0 0 0", "0 -9 0", "0 0 0"], -9),  # nothing gets into a hole
        (["##/##"], ["5 5"], 0),  # the start piece cannot be passed, and may stick out at the top
    ],
)
def test_rules_that_a_tiling_would_miss(pieces, rows, best):
    grid = Grid.from_tokens(row.split() for row in rows)
    game = make_game(
        grid.width, grid.height, [drawn_piece(str(n), text) for n, text in enumerate(pieces)], ["0"]
    )
    assert solve(game, Board("Test", "1", grid, Scoring())).score == best


def test_a_full_memo_costs_time_but_not_truth(monkeypatch, prover_alone):
    monkeypatch.setattr(prover, "_FIRST_ENTRIES", 64)
    monkeypatch.setattr(prover, "MEMO_BYTES", 0)
    for case in (CASES[2], CASES[8], CASES[9], CASES[10]):
        solution = solve(*case_board(case), deal=case["deal"], time_limit=None)
        assert (solution.score, solution.upper_bound) == (case["at_least"], case["at_most"])


@pytest.mark.parametrize("node_limit", [0, 3000, 12_000])
def test_a_stopped_search_brackets_the_best_score(node_limit):
    solutions = [
        solve(*case_board(case), deal=case["deal"], time_limit=None, node_limit=node_limit) for case in CASES
    ]
    for case, solution in zip(CASES, solutions, strict=True):
        assert solution.score <= case["at_least"] <= solution.upper_bound
    assert not all(solution.proven for solution in solutions)


def test_the_answer_does_not_depend_on_how_threads_are_scheduled():
    def run(case):
        return outcome(solve(*case_board(case), deal=case["deal"], time_limit=None))

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(run, CASES)) == [run(case) for case in CASES]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("with_deal", "with_groups"), [(False, False), (True, False), (False, True), (True, True)]
)
def test_the_largest_legal_game_gets_a_line_and_a_bound(with_deal, with_groups):
    game, board = largest_game(1)
    if with_groups:  # the most bits that their counts can take
        cells = [cell for cell, _ in board.grid.items()]
        shares = [cells[first:end] for first, end in pairwise([0, 64, 128, 192, 256, 288, 320, 352, 384])]
        tables = [tuple(count % 5 - 2 for count in range(len(share) + 1)) for share in shares]
        marks = {cell: symbol for symbol, share in zip(SYMBOLS, shares, strict=True) for cell in share}
        grid = replace(
            board.grid.with_marks(marks), zones=tuple(map(Zone, ZONES, map(tuple, shares), tables))
        )
        scoring = replace(board.scoring, full_column=9, full_row=40)
        board = replace(
            board, grid=grid, scoring=scoring, symbol_points=tuple(zip(SYMBOLS, tables, strict=True))
        )
    cards = deal(game, board, Random(1)) if with_deal else None
    solution = solve(game, board, deal=cards, time_limit=0.3)
    assert not solution.proven
    assert replay(game, board, solution.moves).score().total == solution.score < solution.upper_bound
    assert with_groups or sum(move.cells is not None for move in solution.moves) > 30


def test_cancelling_ends_an_endless_search_with_its_best_line():
    cancel = Event()
    solution = solve(
        *largest_game(2), time_limit=None, cancel=cancel, progress=lambda _done, _total: cancel.set()
    )
    assert solution.moves
    assert not solution.proven


def test_loading_the_beam_does_not_use_the_time_up(monkeypatch):
    case = next(case for case in CASES if case["deal"])
    clock = [0.0]
    monkeypatch.setattr(solver, "time", SimpleNamespace(monotonic=lambda: clock[0]))
    monkeypatch.setattr(solver, "import_module", lambda _name: clock.insert(0, 60.0))
    solution = solve(*case_board(case), deal=case["deal"], time_limit=10)
    assert clock[0] == 60
    assert solution.proven
    assert solution.seconds == 0


def test_bad_deals_and_openings_are_refused():
    game, board = case_board(CASES[0])
    cards = CASES[0]["deal"]
    with pytest.raises(ProblemError, match="leaves out: N5"):
        solve(game, board, deal=cards[:-1])
    with pytest.raises(ProblemError, match="do not follow the deal"):
        solve(game, board, deal=cards, played=[Move("T5", None)])
    with pytest.raises(IllegalMove, match="cannot be passed"):
        solve(game, board, deal=cards, played=[Move("L5", None)])
    with pytest.raises(ValueError, match="at most 16 by 24"):
        solve(replace(game, width=17), replace(board, grid=Grid.blank(17, 12)))
