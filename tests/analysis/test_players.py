"""The simulator's figures against its own games, replayed through the engine."""

import math
import statistics
from collections import Counter
from dataclasses import replace
from hashlib import sha256
from random import Random
from threading import Event

import pytest

from fitspress.analysis import SKILLS, Cancelled, play_deal, simulate, solve
from fitspress.engine import WALL, Deck, Grid, Piece, Zone, check_deal, deal, fingerprint, replay
from fitspress.problems import ProblemError
from fitspress.spec import load
from tests.support.cases import case_board, reference_cases
from tests.support.small_games import largest_game, random_game


def bundled(name):
    spec = load(name)
    return spec.game, spec.board


def logged(game, board, **options):
    games = []
    return simulate(game, board, on_game=games.append, **options), games


def test_every_figure_follows_from_the_games():
    game, board = bundled("fits/4")
    result, games = logged(game, board, games=300, seed=7)
    rounds = [replay(game, board, played.moves) for played in games]
    scores = [position.score().total for position in rounds]
    assert scores == [played.score for played in games]
    assert result.mean == pytest.approx(statistics.mean(scores))
    assert result.stdev == pytest.approx(statistics.stdev(scores))
    assert result.stderr == pytest.approx(statistics.stdev(scores) / math.sqrt(300))
    assert (result.best, result.worst, result.best_game.score) == (max(scores), min(scores), max(scores))
    assert result.histogram == Counter(scores)
    for start in game.start_deck:
        own = [played.score for played in games if played.deal[0] == start]
        assert len(own) == 75
        assert result.mean_by_start[start] == pytest.approx(statistics.mean(own))
        assert result.stderr_by_start[start] == pytest.approx(statistics.stdev(own) / math.sqrt(75))
    for cell, _ in board.grid.items():
        assert result.visible[cell] == sum(cell not in position.covered for position in rounds) / 300
    for symbol in "ABCDE":
        assert (
            result.whole_sets[symbol]
            == sum(r.covered.isdisjoint(board.grid.symbols[symbol]) for r in rounds) / 300
        )


@pytest.mark.parametrize("skill", SKILLS)
def test_games_are_legal_and_scored_right_under_any_rules(skill):
    for seed in range(60):
        game, board = random_game(seed, widths=(1, 16), heights=(1, 24), pieces=(1, 5), sizes=(1, 8))
        for played in logged(game, board, games=2, skill=skill, seed=seed)[1]:
            check_deal(game, board, played.deal)
            assert tuple(move.piece for move in played.moves) == played.deal
            assert replay(game, board, played.moves).score().total == played.score, seed


def test_deals_are_shuffled_evenly():
    games = logged(*bundled("fits/1"), games=4000, skill="casual")[1]
    places = Counter(played.deal.index("X5") for played in games)
    assert sorted(places) == list(range(1, 16))
    assert all(abs(count - 4000 / 15) < 64 for count in places.values())  # four standard deviations
    assert len({played.deal for played in games}) == 4000


def test_a_seed_gives_the_same_games_on_any_number_of_cores():
    game, board = bundled("fits/3")
    alone = logged(game, board, games=700, seed=-3, workers=1)
    assert logged(game, board, games=700, seed=-3, workers=5) == alone
    assert logged(game, board, games=130, seed=-3)[1] == alone[1][:130]
    assert logged(game, board, games=700, seed=3)[1] != alone[1]


def test_results_depend_on_nothing_that_the_fingerprint_ignores():
    game, board = bundled("mini-fits/2")
    pieces = tuple(Piece(piece.name, piece.shape.turned().flipped()) for piece in reversed(game.pieces))
    other = replace(game, pieces=pieces, deck=Deck(game.deck.start[::-1], game.deck.cards[::-1]))
    assert fingerprint(other, board) == fingerprint(game, board)
    assert simulate(other, board, games=200) == simulate(game, board, games=200)


@pytest.mark.parametrize("skill", SKILLS)
def test_no_player_sees_the_order_of_the_deck(skill):
    game, board = bundled("fits/3")
    cards = deal(game, board, Random(1))
    other = cards[:11] + cards[:10:-1]
    first, second = (play_deal(game, board, order, skill=skill).moves for order in (cards, other))
    assert first[:11] == second[:11]


def test_casual_is_blind_to_special_cells_and_good_is_not():
    game, board = bundled("fits/3")
    blank = replace(board, grid=Grid.blank(6, 12))

    def moves(skill, on):
        return [played.moves for played in logged(game, on, games=20, skill=skill)[1]]

    assert moves("casual", board) == moves("casual", blank)
    assert moves("good", board) != moves("good", blank)


@pytest.mark.slow
def test_skill_pays():
    game, board = bundled("fits/1")
    assert simulate(game, board).mean >= 3.2 > simulate(game, board, skill="casual").mean + 1
    game, board = bundled("fits/4")
    good, expert = (simulate(game, board, games=32, skill=skill).mean for skill in ("good", "expert"))
    assert expert > good + 1
    game, board = largest_game(1)
    assert simulate(game, board, games=12).mean > simulate(game, board, games=12, skill="casual").mean + 20


def test_a_deal_is_played_on_from_given_moves_and_never_beats_the_solver():
    game, board = bundled("mini-fits/2")
    for seed in range(10):
        cards = deal(game, board, Random(seed))
        opening = play_deal(game, board, cards, skill="casual").moves[:4]
        played = play_deal(game, board, cards, played=opening)
        assert played.moves[:4] == opening
        assert played.score <= solve(game, board, deal=cards, played=opening).upper_bound


def test_progress_counts_games_and_cancel_stops_them():
    game, board = bundled("fits/1")
    reports = []
    simulate(game, board, games=300, progress=lambda *report: reports.append(report))
    assert reports == [(125, 300), (250, 300), (300, 300)]
    cancel = Event()
    with pytest.raises(Cancelled):
        simulate(game, board, games=10**12, cancel=cancel, progress=lambda *_: cancel.set())


def test_one_game_has_no_spread_and_bad_options_are_refused():
    game, board = bundled("fits/1")
    result = simulate(game, board, games=1)
    assert (result.stdev, result.stderr, list(result.mean_by_start)) == (0, 0, ["L5"])
    with pytest.raises(ProblemError, match="one game or more"):
        simulate(game, board, games=0)
    with pytest.raises(ProblemError, match="casual, good, expert"):
        simulate(game, board, skill="superb")


@pytest.mark.parametrize(
    ("name", "digests"),
    [
        ("fits/1", ["5398f8da", "d887c7dd", "32ce729b"]),
        ("fits/3", ["5398f8da", "9d0972ca", "27123c21"]),
        ("fits/4", ["5398f8da", "435937f0", "958d39d2"]),
        ("mini-fits/2", ["bb520606", "2aafe1ca", "c4c0fa1b"]),
    ],
)
def test_moves_on_the_first_kinds_of_board_never_change(name, digests):
    """Users have stored pars from these players. The digests are of the first release's moves."""
    found = []
    for skill, games in (("casual", 200), ("good", 200), ("expert", 2)):
        moves = [
            [move.cells for move in played.moves]
            for played in logged(*bundled(name), games=games, skill=skill)[1]
        ]
        found.append(sha256(repr(moves).encode()).hexdigest()[:8])
    assert found == digests


def further(kind):
    return case_board(next(case for case in reference_cases("rules-best") if case["kind"] == kind))


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["columns", "zones", "symbol-tables", "everything"])
def test_good_plays_for_the_advanced_scoring(kind):
    game, board = further(kind)
    plain = replace(
        board,
        grid=replace(board.grid, zones=()),
        scoring=replace(board.scoring, full_column=0),
        symbol_points=(),
    )
    blind = [replay(game, board, played.moves).score().total for played in logged(game, plain, games=200)[1]]
    aware = simulate(game, board, games=1000)
    error = math.hypot(aware.stderr, statistics.stdev(blind) / math.sqrt(200))
    assert aware.mean > statistics.mean(blind) + 3 * error


@pytest.mark.slow
def test_the_expert_does_better_still_and_casual_sees_only_the_walls():
    game, board = further("everything")
    assert simulate(game, board, games=12, skill="expert").mean > simulate(game, board, games=500).mean
    walls = Grid.blank(6, 12).with_marks(dict.fromkeys(board.grid.walls, WALL))
    bare = replace(board, grid=walls, scoring=replace(board.scoring, full_column=0), symbol_points=())
    seen, unseen = (
        [each.moves for each in logged(game, on, games=20, skill="casual")[1]] for on in (board, bare)
    )
    assert seen == unseen


def test_the_figures_for_groups_follow_from_the_games():
    game, board = further("everything")
    result, games = logged(game, board, games=100)
    scores = [replay(game, board, played.moves).score() for played in games]
    groups = {
        (rule.kind, group.key): group
        for rule in board.scoring_rules
        for group in rule.groups
        if rule.kind in ("columns", "zones", "symbol-tables")
    }
    assert result.group_counts.keys() == groups.keys()
    for key, group in groups.items():
        counts = Counter(score.visible(group) for score in scores)
        assert result.group_counts[key] == tuple(counts[count] / 100 for count in range(len(group.table)))
    assert list(result.whole_sets) == ["C"]
    assert {result.visible[cell] for cell in board.grid.walls} == {0}


def test_the_letters_of_zones_change_no_game():
    game, board = further("zones")
    zones = [
        Zone(key, zone.cells[::-1], zone.table) for key, zone in zip("hed", board.grid.zones, strict=True)
    ]
    other = replace(board, grid=replace(board.grid, zones=tuple(reversed(zones))))
    assert fingerprint(game, other) == fingerprint(game, board)
    assert logged(game, other, games=100)[1] == logged(game, board, games=100)[1]
