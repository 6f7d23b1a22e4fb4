"""The data that kernels work on, as fixed-size records that are large enough for any legal game.

A record is passed as one pointer, where a tuple of arrays would be copied at every call. A column of the
board is a bit mask with the bottom row in bit 0, and a set of pieces is a bit mask too.
"""

from typing import Any, TypeAlias

import numpy as np

Record: TypeAlias = Any
Array: TypeAlias = Any

COLUMNS, ROWS, PIECES, SPAN, SYMBOLS = 16, 24, 40, 8, 8
CELLS = COLUMNS * ROWS
SHAPES = PIECES * 8
OPTIONS = 8 * COLUMNS + 1  # of one card: every drop, and the pass
DEPTH = CELLS + PIECES + 3  # of any search: a step settles a cell or uses up a card

# A move is `shape << SHAPE_SHIFT | column << COLUMN_SHIFT | row`, or PASS.
COLUMN_SHIFT, SHAPE_SHIFT, MOVE_BITS = 5, 9, 19
PASS = (1 << MOVE_BITS) - 1

HUGE = 100_000  # beyond any score
TALL = 40  # beyond any column, as a wall is
SHARES = 64  # a row's points are shared among its symbols in 64ths
STEPS = 10  # kinds of step between neighbouring columns: -4 to +4, and the wall
ROOMS = 7  # rows left over a column: 0 to 5, and plenty
SHORTAGE = 8  # of squares: weights tell smaller ones apart


def _record(kind: type, **shapes: tuple[int, ...]) -> list[Any]:
    return [(name, kind, shape) for name, shape in shapes.items()]


RULES = np.dtype(
    _record(
        np.int64,
        width=(),
        height=(),
        rows=(),  # the mask of the grid's rows
        roof=(),  # a column that is higher still blocks nothing more
        dot=(),
        full_row=(),
        set_size=(),
        full_set=(),
        broken_set=(),
        value=(COLUMNS, ROWS),  # points while visible
        symbol=(COLUMNS, ROWS),  # or -1
        dots=(COLUMNS,),
        plain=(COLUMNS,),  # cells with no bonus and no symbol
        breakers=(COLUMNS,),  # cells that spoil their row while visible
        losses=(COLUMNS,),  # cells of negative value
        least_loss=(),  # the smallest cost among those
        gain_rows=(),  # rows with a cell of positive value
        gain_columns=(ROWS,),
        number_count=(),
        number_column=(CELLS,),
        number_row=(CELLS,),
        symbol_count=(),
        first_symbol_cell=(SYMBOLS + 1,),  # a symbol's cells are listed together, lowest first
        symbol_column=(CELLS,),
        symbol_row=(CELLS,),
        symbol_share=(ROWS,),  # SHARES, divided by the symbols in the row
        piece_size=(PIECES,),
        first_shape=(PIECES + 1,),
        shape_piece=(SHAPES,),
        shape_width=(SHAPES,),
        under=(SHAPES, SPAN),  # in each of a shape's columns: its lowest row,
        over=(SHAPES, SPAN),  # the row above its highest,
        hollow=(SHAPES, SPAN),  # and the empty rows between them, which nothing can ever reach
        anchor=(SHAPES,),  # the column of the first square in the shape's bottom row
        reach=(SHAPES, 2),  # a byte a column: from the anchor rightwards, and from beside it leftwards
        # Sets of pieces that could lie with their left edge in a column, by the next three steps rightwards.
        flush=(STEPS**3, 4),  # with no gap, and more than 0, 1, 2 or 3 columns wide
        fits=(ROOMS, STEPS**3, 3),  # by the rows left, too: wasting at most 0, 1 or 2 in gaps and overhang
    )
)

POSITION = np.dtype(
    _record(
        np.int64,
        points=(),  # for what is settled, but for sets that are still incomplete
        left=(),  # pieces still to come
        area=(),  # their squares
        open_rows=(),  # rows that are neither full nor spoilt; none where rows do not score
        sets=(),  # a byte a symbol: how many are visible beyond whole sets
        free=(COLUMNS,),  # cells that can still be covered, those above the grid included
    )
)

SEARCH = np.dtype(
    _record(
        np.int64,
        target=(),  # lines that cannot reach it are cut
        best=(),
        nodes=(),
        node_limit=(),
        stop=(),  # set from another thread
        halted=(),  # the limit or the flag has ended this call
        stored=(),  # memo entries in use
        salt=(),  # varies the order of moves between attempts
        pieces=(),  # all that were left at the root
        order_length=(),
        order=(SHAPES,),  # a deal's pieces in playing order, or shapes in the order to try them
        needed=(COLUMNS,),  # cells that must be covered, because a piece rests on them
        line=(DEPTH,),
        best_length=(),
        best_line=(DEPTH,),
        options=(PIECES, OPTIONS),
    )
)

# How a player weighs a position. Unless a line says otherwise, more is worse, and the unit is one gap.
WEIGHTS = np.dtype(
    _record(
        np.float64,
        gap_row=(2,),  # how much of a row's points a gap costs: anywhere, and further in an open row
        contour=(STEPS, STEPS),  # a column, by the steps into and out of it
        cliff=(),  # each row by which a step is more than 4
        spread=(),  # each row between the lowest column and the highest
        room=(5,),  # a column with 0 to 4 rows left over it
        misfit=(5,),  # the share of the cards that miss each kind of fit, or can sit flush just once
        notch=(3,),  # a low place that no card, few cards, or a small share of them could fill
        dots_left=(3,),  # a cell still to cover; one beyond the pieces' area; one beyond that by far
        dot_shortage=(2 * SHORTAGE + 1,),  # by those cells less the area
        rows_left=(3,),  # the same for the cells of open rows, in rows
        row_shortage=(2 * SHORTAGE + 1,),
        open_row=(
            7,
        ),  # the worth of one; more if 1, 2 or 3 cells short; more if 1st, 2nd or 3rd from the top
        row_price=(),  # the share of a row's points that is given up by spoiling it
        # A cell to keep visible is on the skyline with two, one or no neighbours that could carry a piece
        # over it; or one row over the skyline; or more; or in the top row.
        keep=(6,),  # the chance of keeping it
        keep_price=(6, 2),  # what trying costs, in dots and in rows
        expose=(2,),  # the chance to leave a cell visible against one's will, at or over the skyline
        expose_well=(),  # added for each row that its neighbours stand higher
        expose_top=(),  # added in the top two rows
    )
)

PLAYER = np.dtype(
    _record(
        np.int64,
        stop=(),
        patience=(),  # gaps that a move may leave beyond the fewest, and still be weighed
        lookahead=(PIECES,),  # cards to look ahead, by the number left
        breadth=(PIECES,),  # moves to look into, by the cards still to look ahead
        keeps=(COLUMNS,),  # scratch space from here on
        covers=(COLUMNS,),
        rows_to_fill=(),
        levels=(COLUMNS,),
        steps=(COLUMNS,),
        moves=(PIECES, OPTIONS),
        gaps=(OPTIONS,),
        chosen=(PIECES,),
    )
    + _record(np.float64, margin=(), values=(PIECES, OPTIONS))
    + [("weights", WEIGHTS, (PIECES,))]  # by the cards left
)


def blank(dtype: np.dtype[Any]) -> Record:
    return np.zeros(1, dtype)[0]
