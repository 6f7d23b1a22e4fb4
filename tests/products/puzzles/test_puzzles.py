"""The puzzles themselves, checked against the engine alone."""

import json
from dataclasses import replace
from statistics import mean
from threading import Event

import pytest

from fitspress.analysis import Cancelled, play_deal
from fitspress.engine import Move, Round, check_deal, replay
from fitspress.products.puzzles import set_puzzles
from fitspress.products.puzzles.difficulty import difficulty
from fitspress.spec import load
from tests.support.edge_games import TINY, write_game


@pytest.fixture(
    scope="module", params=[("fits", "standard"), ("mini-fits", "published"), ("bento", "standard")]
)
def book(request):
    game = load(*request.param).game
    return game, set_puzzles(game, 12, seed=3)


def best_by_brute_force(position, cards):
    if not cards:
        return position.score().total
    moves = [*position.drops(cards[0]), Move(cards[0], None)]
    after = (Round(position.game, position.board, (*position.moves, move)) for move in moves)
    return max(best_by_brute_force(each, cards[1:]) for each in after)


def test_each_solution_follows_its_deal_and_replays_to_gold(book):
    game, puzzles = book
    assert len(puzzles) == 12
    assert {puzzle.board for puzzle in puzzles} == set(game.boards)
    for puzzle in puzzles:
        check_deal(game, puzzle.board, puzzle.deal)
        assert tuple(move.piece for move in puzzle.moves) == puzzle.deal
        assert replay(game, puzzle.board, puzzle.moves).score().total == puzzle.score


def test_nothing_beats_gold():
    game = load("bento").game
    short = sorted(set_puzzles(game, 30), key=lambda puzzle: -puzzle.placed)[:2]
    for puzzle in short:
        given = Round(game, puzzle.board, puzzle.moves[: puzzle.placed])
        assert best_by_brute_force(given, puzzle.deal[puzzle.placed :]) == puzzle.score


def test_no_greedy_player_gets_gold_and_no_medal_is_free(book):
    game, puzzles = book
    beat_good = 0
    for puzzle in puzzles:
        given = puzzle.moves[: puzzle.placed]
        casual, good = (
            play_deal(game, puzzle.board, puzzle.deal, skill=skill, played=given).score
            for skill in ("casual", "good")
        )
        assert casual < puzzle.score
        beat_good += good < puzzle.score
        assert puzzle.bronze < puzzle.silver < puzzle.score
        assert not given or Round(game, puzzle.board, given).score().total < puzzle.bronze
    assert beat_good >= 10


def test_they_run_from_easy_with_pieces_given_to_hard(book):
    _, puzzles = book
    assert [puzzle.level for puzzle in puzzles] == ["easy"] * 4 + ["medium"] * 4 + ["hard"] * 4
    measures = [puzzle.difficulty for puzzle in puzzles]
    assert measures == sorted(measures) and measures[0] < measures[-1]
    assert all(puzzle.placed for puzzle in puzzles[:4])
    assert mean(puzzle.placed for puzzle in puzzles[:4]) > mean(puzzle.placed for puzzle in puzzles[8:])
    assert any(puzzle.placed == 0 for puzzle in puzzles)


def test_difficulty_counts_the_choices_that_look_as_good(tmp_path):
    game = load(write_game(tmp_path, TINY, ". . .\n. . .\n. . .")).game
    corner, domino = Move("L3", ((0, 0), (0, 1), (1, 0))), Move("I2", ((2, 0), (2, 1)))
    # L3 lies without a gap in 2 ways at 2 places. I2 then stands in any of 3 columns, and cannot lie flat.
    assert difficulty(game, game.boards[0], [corner], 0) == 2.0
    assert difficulty(game, game.boards[0], [corner, domino], 1) == 1.6
    assert difficulty(game, game.boards[0], [corner, domino], 0) == 3.6


def test_medals_fall_on_scores_that_the_board_can_give():
    game = load("mini-fits/1").game
    board = replace(game.boards[0], scoring=replace(game.scoring, full_row=5))
    for puzzle in set_puzzles(replace(game, boards=(board,)), 4):
        assert puzzle.bronze % 5 == puzzle.silver % 5 == 0 and puzzle.bronze < puzzle.silver < puzzle.score


def test_json_replays_with_score_and_writes_no_file(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    document = json.loads(run("puzzles", "fits/3", "--count", 3, "--json").stdout)
    assert not list(tmp_path.iterdir())
    assert len(document["puzzles"]) == 3
    for puzzle in document["puzzles"]:
        assert puzzle.keys() >= {"board", "deal", "placed", "score", "moves"}
        (tmp_path / "moves.json").write_text(json.dumps(puzzle))
        assert json.loads(run("score", "fits/3", "moves.json", "--json").stdout)["score"] == puzzle["score"]


@pytest.mark.slow
def test_a_small_game_runs_out_rather_than_repeat(run, tmp_path):
    game = write_game(tmp_path, TINY, ". . .\n. 2 .\n. . .", "full_row = 1")
    problem = json.loads(run("puzzles", game, "--count", 7, "--json", status=1).stdout)["problems"][0]
    assert problem["code"] == "too-few-puzzles"  # it has six deals
    fewer = problem["hint"].split("--count ")[1].split(",")[0]
    puzzles = json.loads(run("puzzles", game, "--count", fewer, "--json").stdout)["puzzles"]
    assert len({tuple(puzzle["deal"]) for puzzle in puzzles}) == int(fewer)


@pytest.mark.slow
def test_a_board_with_nothing_to_plan_for_says_so(run, tmp_path):
    game = write_game(tmp_path, TINY, ". . .\n. . .\n. . .", "dot = 0")
    assert "greedy player already" in run("puzzles", game, "-o", tmp_path / "b.pdf", status=1).stderr
    assert not (tmp_path / "b.pdf").exists()


def test_the_limit_is_a_thousand(run):
    assert "1 to 1,000" in run("puzzles", "fits", "--count", 1001, "--json", status=1).stderr
    run("puzzles", "fits", "--count", 0, status=2)


def test_progress_is_reported_and_cancelling_stops_it():
    cancel, seen = Event(), []

    def progress(done, total):
        seen.append((done, total))
        if done == 2:
            cancel.set()

    with pytest.raises(Cancelled):
        set_puzzles(load("bento").game, 9, progress=progress, cancel=cancel)
    assert seen == [(1, 9), (2, 9)]


def test_a_book_of_one_level(run):
    def book(level):
        return json.loads(run("puzzles", "mini-fits", "--count", 6, "--difficulty", level, "--json").stdout)[
            "puzzles"
        ]

    easy, medium, hard = books = [book(level) for level in ("easy", "medium", "hard")]
    assert [{puzzle["level"] for puzzle in each} for each in books] == [{"easy"}, {"medium"}, {"hard"}]
    means = [sum(puzzle["difficulty"] for puzzle in each) / 6 for each in books]
    assert means == sorted(means) and easy[-1]["difficulty"] < hard[0]["difficulty"]
    assert min(puzzle["placed"] for puzzle in easy + medium) > 0 == min(puzzle["placed"] for puzzle in hard)
