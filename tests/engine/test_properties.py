"""What must hold in any round, on grids of any size with any scoring."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from fitspress.engine import Board, Grid, Move, Round, Scoring, deal, replay
from fitspress.spec import load

FITS = load("fits").game
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
points = st.integers(-9, 9)
scorings = st.builds(Scoring, points, points, st.integers(1, 4), points, points, st.booleans())


@st.composite
def rounds(draw):
    width, height = draw(st.integers(3, 8)), draw(st.integers(1, 12))
    random = draw(st.randoms(use_true_random=True))
    marks = [*"......ABC", 0, 1, 3, -5]
    grid = Grid(tuple(tuple(random.choices(marks, k=width)) for _ in range(height)))
    game = replace(FITS, width=width, height=height)
    position = Round(game, Board("Any", "1", grid, draw(scorings)))
    for card in deal(game, position.board, random):
        drops = list(position.drops(card))
        passes = position.moves and (not drops or random.random() < 0.2)
        position = position.play(Move(card, None) if passes else random.choice(drops))
    return position


def drops(position):
    """Each dropped piece, with the cells that were covered before it."""
    below = set()
    for move in position.moves:
        if move.cells:
            yield move.cells, frozenset(below)
            below.update(move.cells)


@seeded
@given(rounds())
def test_no_pieces_overlap_or_leave_the_sides(position):
    for cells, below in drops(position):
        assert below.isdisjoint(cells)
        assert all(0 <= column < position.game.width and row >= 0 for column, row in cells)
        assert any(row < position.game.height for _, row in cells)


@seeded
@given(rounds())
def test_nothing_floats_and_nothing_is_tucked_under(position):
    for cells, below in drops(position):
        assert any(row == 0 or (column, row - 1) in below for column, row in cells)
        assert not any(c == column and r > row for column, row in cells for c, r in below)


@seeded
@given(rounds())
def test_mirroring_board_and_moves_keeps_the_score(position):
    last = position.game.width - 1
    board = replace(position.board, grid=position.board.grid.mirrored())
    moves = [Move(m.piece, m.cells and tuple((last - c, r) for c, r in m.cells)) for m in position.moves]
    assert replay(position.game, board, moves).score().breakdown == position.score().breakdown


@seeded
@given(rounds())
def test_the_breakdown_adds_up_to_the_score_counted_by_hand(position):
    grid, scoring = position.board.grid, position.board.scoring
    visible = {cell: mark for cell, mark in grid.items() if cell not in position.covered}
    marks = list(visible.values())
    broken_rows = {
        row for (_, row), mark in visible.items() if not (scoring.symbols_fill_rows and mark in tuple("ABC"))
    }
    total = sum(mark for mark in marks if isinstance(mark, int)) + marks.count(".") * scoring.dot
    total += (grid.height - len(broken_rows)) * scoring.full_row
    for count in map(marks.count, "ABC"):
        total += (
            count // scoring.set_size * scoring.full_set + bool(count % scoring.set_size) * scoring.broken_set
        )
    score = position.score()
    assert score.total == sum(score.breakdown.values()) == total
    assert sum(score.under(rule)[1] for rule in position.board.scoring_rules) == total
