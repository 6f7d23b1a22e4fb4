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
SHARES = 64  # a row's points are shared among its symbols in 64ths
STEPS = 10  # kinds of step between neighbouring columns: -4 to +4, and the wall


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
        fits=(STEPS**3, 2),  # pieces that sit on three steps with no gap, and with at most one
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

WEIGHTS = _record(
    np.float64,
    row_unit=(),
    row_worth=(),
    row_progress=(),
    row_price=(),
    progress=(),
    area_use=(),
    area_offset=(),
    area_blur=(),
    area_dots=(),
    area_rows=(),
    few_cards=(),
    little_room=(),
    step=(5,),
    cliff=(),
    edge=(5,),
    well=(4,),
    spread=(),
    fit=(3,),
    keep=(4,),
    keep_beside=(2,),
    keep_top=(),
    set_risk=(),
    expose=(3,),
    expose_well=(),
    expose_top=(),
)

PLAYER = np.dtype(
    WEIGHTS
    + _record(
        np.int64,
        stop=(),
        lookahead=(PIECES,),  # cards to look ahead, by the number left
        breadth=(PIECES,),  # moves to look into, by the cards still to look ahead
        keeps=(COLUMNS,),  # scratch space from here on
        levels=(COLUMNS + 1,),
        moves=(PIECES, OPTIONS),
        chosen=(PIECES,),
    )
    + _record(np.float64, margin=(), values=(PIECES, OPTIONS))
)


def blank(dtype: np.dtype[Any]) -> Record:
    return np.zeros(1, dtype)[0]
