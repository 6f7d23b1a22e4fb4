"""Walls, columns, zones and symbols' own tables."""

from dataclasses import replace

import pytest

from fitspress.engine import (
    Board,
    Grid,
    HouseRule,
    IllegalMove,
    Move,
    Round,
    Score,
    Scoring,
    Zone,
    fingerprint,
)
from fitspress.spec import load

FITS = load("fits").game
LAKE = Zone("a", ((0, 0), (1, 0)), (5, 0, 9), "Lake")


def board_of(rows, zones=(), symbol_points=(), **scoring):
    grid = replace(Grid.from_tokens(row.split() for row in rows.split("/")), zones=zones)
    return Board("", "", grid, Scoring(**{"dot": 0, **scoring}), symbol_points=symbol_points)


@pytest.mark.parametrize(
    ("board", "covered", "points"),
    [
        (board_of("X . .", full_row=1), {(1, 0), (2, 0)}, {"rows": 1}),
        (board_of(". . / X X", full_row=1), set(), {}),
        (board_of("X A", full_row=1, symbols_fill_rows=True, broken_set=0), set(), {"rows": 1}),
        (board_of("X . / X X", full_column=2), set(), {}),
        (board_of("X . / X X", full_column=2), {(1, 1)}, {"columns": 2}),
        (board_of("A / .", full_column=2, symbols_fill_rows=True, broken_set=0), {(0, 0)}, {}),
        (board_of("X .", dot=-1), set(), {"dots": -1}),
        (board_of("3 .", (LAKE,), dot=-1), set(), {"zones": 9, "bonuses": 3, "dots": -1}),
        (board_of(". .", (LAKE,)), {(0, 0)}, {}),
        (board_of(". .", (LAKE,)), {(0, 0), (1, 0)}, {"zones": 5}),
        (board_of("A A A A B", symbol_points=(("A", (0, 1, 4)),)), set(), {"sets": 4 - 3}),
        (board_of("A A", symbol_points=(("A", (7, 0)),)), {(0, 0), (1, 0)}, {"sets": 7}),
    ],
)
def test_scores_by_source(board, covered, points):
    score = Score(board.scoring_rules, covered)
    assert {source: value for source, value in score.breakdown.items() if value} == points
    assert score.total == sum(points.values())


def test_pieces_rest_on_walls_and_never_enter_them():
    board = replace(FITS.boards[0], grid=FITS.boards[0].grid.with_marks({(0, 0): "X", (0, 1): "X"}))
    flat = [(0, 0), (1, 0), (2, 0), (3, 0), (3, 1)]
    with pytest.raises(IllegalMove, match=r"overlaps a wall at \[1, 1\]"):
        Round(FITS, board).play(Move("L5", tuple(flat)))
    landed = Round(FITS, board).play(Move("L5", tuple((x, y + 2) for x, y in flat)))
    assert landed.skyline == (3, 3, 3, 4, 0, 0) and len(landed.covered) == 5


def test_zones_that_score_alike_are_one_rule():
    zones = (LAKE, LAKE._replace(key="b", cells=((2, 0), (3, 0))), Zone("c", ((4, 0),), (0, 9), "Lake"))
    rules = board_of(". . . . .", zones).scoring_rules
    assert [[group.key for group in rule.groups] for rule in rules] == [["a", "b"], ["c"]]


def test_a_mirrored_grid_takes_its_zones_and_letters_with_it():
    grid = replace(board_of("X . .", (LAKE._replace(cells=((1, 0), (2, 0))),)).grid, letters=(((2, 0), "Q"),))
    turned = grid.mirrored()
    assert turned.tokens() + turned.zone_tokens() + turned.letter_tokens() == [[*"..X"], [*"aa."], [*"Q.."]]
    assert turned.mirrored() == grid


def test_a_fingerprint_takes_the_further_rules_and_none_of_their_words():
    def of(zone=LAKE, points=(0, 1, 3), letters=(), house_rules=(), **scoring):
        board = board_of(". . A A", (zone,), (("A", points),), **scoring)
        return fingerprint(
            FITS, replace(board, grid=replace(board.grid, letters=letters), house_rules=house_rules)
        )

    words = of(LAKE._replace(key="c", name="Sea"), (0, 1, 3, 6), (((0, 0), "W"),), (HouseRule("A", "B"),))
    assert words == of()
    moved, changed = LAKE._replace(cells=((1, 0), (2, 0))), LAKE._replace(table=(5, 0, 8))
    assert len({of(), of(moved), of(changed), of(points=(0, 1, 4)), of(full_column=1)}) == 5
