"""The data that kernels work on, as fixed-size records that are large enough for any legal game.

A record is passed as one pointer, where a tuple of arrays would be copied at every call. A column of the
board is a bit mask with the bottom row in bit 0. A set of pieces has a bit for each copy, and a set of cards
a bit for each build card. The start card of a piece has the number CARDS plus the piece's.
"""

from typing import Any, TypeAlias

import numpy as np

Record: TypeAlias = Any
Array: TypeAlias = Any

COLUMNS, ROWS, PIECES, CARDS, SPAN, SYMBOLS = 16, 24, 40, 64, 8, 8
NO_PIECE = NO_CARD = -1
CELLS = COLUMNS * ROWS
SHAPES = PIECES * 8
OPTIONS = SHAPES * COLUMNS + 1  # of one card: every drop, and the pass
LEVELS = 5  # of a player's thinking: the card in hand, and those that it looks ahead
DEPTH = CELLS + CARDS + 3  # of any search: a step settles a cell or uses up a card
GROUPS, GROUPS_A_CELL = 60, 6  # of cells, each with a table of points by how many of them are visible
LINKS = CELLS * GROUPS_A_CELL  # a link is one cell of one group

# A move is `shape << SHAPE_SHIFT | column << COLUMN_SHIFT | row`, or PASS.
COLUMN_SHIFT, SHAPE_SHIFT, MOVE_BITS = 5, 9, 19
PASS = (1 << MOVE_BITS) - 1
SAT_OUT = -1  # in a played game, the move for a card that showed no piece still held
PARENT, CARD, MOVE, CEILING = range(4)  # the columns of a table of branches

HUGE = 100_000  # beyond any score
TALL = 40  # beyond any column, as a wall is
SHARES = 64  # points are shared among cells and groups in 64ths
BEYOND = 1 << 26  # any score, even in those shares
STEPS = 10  # kinds of step between neighbouring columns: -4 to +4, and the wall
ROOMS = 7  # rows left over a column: 0 to 5, and plenty
SHORTAGE = 8  # of squares: weights tell smaller ones apart


def _record(kind: Any, **shapes: tuple[int, ...]) -> list[Any]:
    return [(name, kind, shape) for name, shape in shapes.items()]


SETUP = np.dtype(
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
        # Groups: first the rows, then the symbols that make sets, then those that are tallied. Rows and sets
        # have faster forms above as well. Tallied are all others: columns, zones, and symbols with a table.
        first_set=(),
        first_tallied=(),
        group_count=(),
        first_link=(GROUPS + 1,),  # a group's cells are listed together, lowest first
        link_column=(LINKS,),
        link_row=(LINKS,),
        link_sharers=(LINKS,),  # cells that share the blame for spoiling the row, when the group is kept
        table=(LINKS + GROUPS,),  # a group's starts at its first link plus its own number
        cap=(GROUPS,),  # more visible cells than this change nothing
        rises=(GROUPS,),  # whether one more visible cell ever gives more points
        group_cells=(GROUPS, COLUMNS),
        tally_bit=(GROUPS,),  # where its count lies in a position's `tallies`
        tally_mask=(GROUPS,),
        column_tallies=(COLUMNS,),  # the tallied groups that have a cell in the column
        sought=(COLUMNS,),  # the cells of the tallied groups that rise
        is_simple=(),  # a piece has one copy and one plain card, both with its number; all are turned
        piece_count=(),
        piece_size=(PIECES,),
        copies=(PIECES,),  # a piece's are adjacent
        copy_piece=(PIECES,),
        by_size=(PIECES,),  # the pieces, largest first
        size_step=(PIECES,),  # by how much each of those is larger than the next
        showing=(PIECES,),  # the cards that show it
        discards=(PIECES,),  # the cards that leave the deck if it is the start piece
        shows=(CARDS + PIECES,),  # the lowest copy of each of a card's pieces
        alike=(CARDS,),  # a card, and those like it
        shape_count=(),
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
        cards=(),  # that may still come
        turns=(),  # how many of them will
        left=(),  # pieces that are held, and that those cards can bring
        area=(),  # no more squares than this can still be dropped
        open_rows=(),  # rows that are neither full nor spoilt; none where rows do not score
        sets=(),  # a byte a symbol: how many are visible beyond whole sets
        tallies=(2,),  # for each tallied group, how many are visible; `points` has its table's entry for that
        free=(COLUMNS,),  # cells that can still be covered, those above the grid included
    )
    + _record(np.float64, likely_area=())  # what a player may expect of `area`
)

# A cell's points, and what each of its groups makes of it, as `prices.py` has shared them out.
PRICES = np.dtype(_record(np.int64, bound=(), cell=(CELLS,), link=(LINKS,)))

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
        priced=(),  # whether a deal's search shares out prices at each position
        order=(CARDS,),  # a deal's cards in playing order
        line=(DEPTH,),
        best_length=(),
        best_line=(DEPTH,),
        free_cards=(),  # scratch space for `matching.py`: the cards and turns that no piece has yet,
        free_turns=(),
        holder=(CARDS,),  # the piece that a card is given to,
        asked_by=(CARDS,),  # and the card whose holder would rather have this one
    )
)

# The rest is for the search over all deals, which passes the cells in reading order from the bottom left.
# There a set of cells is a window of two words, `near` and `far`, whose lowest bit is the cell in hand.
# Its modes: no start piece is laid yet; it is in a band's first row; pieces never run out; any cell may be
# covered by itself.
UNSTARTED, BAND, EASIER, LOOSE = 1, 2, 4, 8

FRONTIER = np.dtype(
    _record(
        np.int64,
        cell=(),  # the lowest that is free
        taken_near=(),  # by a piece or its hollows
        taken_far=(),
        marked_near=(),  # if taken, it stays visible; if free, a piece rests on it, so it must be covered
        marked_far=(),
        on_gaps=(),  # which of the next `width` cells have a gap under them
        mode=(),
        built=(),  # while UNSTARTED, the columns in which a covered cell has been passed
        left=(),
        start=(),  # once it is laid, one more than the start piece's number; 0 with a simple deck
        spare=(),  # cells from here on that will stay visible, even if every piece left is laid in the grid
        charged=(),  # the losses of the window's cells, which are counted before they are passed
        owed=(),  # those of them that are for marked free cells
        spoilt=(),  # whether the row in hand is
        counts=(
            3,
        ),  # for other groups, how many of the cells passed are visible; one over its cap for unknown
    )
)

# One way to fill a cell: a piece that has its first square there, or a gap.
PLACEMENT = np.dtype(
    _record(
        np.int64,
        fills_near=(),
        fills_far=(),
        hollow_near=(),
        hollow_far=(),
        props_near=(),  # the cells under it
        props_far=(),
        feet=(),  # its lowest squares that are over cells already passed; a further bit if it needs no prop
        loss=(),
        piece=(),  # the lowest of its copies, as a set
        copies=(),
        size=(),
        overhang=(),  # squares above the grid
        start_columns=(),  # none, unless it is the start piece
        start=(),  # as in a frontier
        move=(),
    )
)

# A link, as the frontier passes it. `outlooks` is where its group's best by count lies in the work space.
# Once it is passed, the counts from `flat_from` to `flat_to` all have the same future.
PASSING = np.dtype(
    _record(np.int64, bit=(), mask=(), cap=(), outlooks=(), price=(), flat_from=(), flat_to=())
)

SCAN = np.dtype(
    _record(
        np.int64,
        width=(),
        cells=(),
        pieces=(),  # all that are left at the root
        cards=(),  # that no move before the root has named
        turns=(),  # and so many of those may be used
        wanted=(
            PIECES,
        ),  # the piece's copies at the root, and the moves before it that need one of its cards
        largest_start=(),
        tallest=(),  # of the shapes
        eases=(),  # whether to try the easier game first
        loosens=(),  # and the loose game before that
        last_start=(),  # the last cell that a start piece can fill
        band_end=(),  # the first cell over the first row of the band in hand
        count_bit=(GROUPS,),
        row=(CELLS + SPAN * COLUMNS,),
        settled=(CELLS + 1,),  # a wall, or under the skyline from the start
        loss=(CELLS + SPAN * COLUMNS, 2),  # if covered, and if visible
        dear_to_cover=(CELLS + 1,),  # the cells of its window that lose something if covered
        row_steps=(CELLS, 2, 2),  # by `spoilt` and visible: twice the row's loss, plus the next `spoilt`
        passing_count=(CELLS,),
        unknown=(ROWS, 3),  # a frontier's counts, when nothing is known of the rows below
        band_loss=(ROWS + SPAN + 2,),  # the least that is lost from this row up, whatever lies below
        first_choice=(2 * CELLS + COLUMNS + 1,),  # for each cell; again, if loose; for a band's first row
        most_choices=(),  # that a cell can have
        first_spare_choice=(),  # from here on, the list of choices is scratch space
    )
    + _record(PASSING, passings=(CELLS, GROUPS_A_CELL))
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
        horizon=(),  # the most pieces that it expects to drop after the one in hand
        lookahead=(CARDS + 1,),  # cards to look ahead, by the turns left
        breadth=(LEVELS,),  # moves to look into, by the cards still to look ahead
        keeps=(COLUMNS,),  # scratch space from here on
        covers=(COLUMNS,),
        rows_to_fill=(),
        levels=(COLUMNS,),
        steps=(COLUMNS,),
        moves=(LEVELS, OPTIONS),
        gaps=(OPTIONS,),
        wishes=(CELLS, 3),  # of a group's free cell: at which counts to keep it, and to cover it; its link
        chosen=(LEVELS,),
    )
    + _record(
        np.float64,
        margin=(),
        area_worth=(),  # of each square that is likely to come, beyond what the weights make of it
        tally_gap=(),  # what a gap costs in tallied groups
        values=(LEVELS, OPTIONS),
        forfeits=(COLUMNS, ROWS),  # for a cell of `keeps`, what covering it would give up
        by_count=(CELLS + 1,),
    )
    + _record(WEIGHTS, weights=(PIECES,))  # by the pieces still to drop
)


def blank(dtype: np.dtype[Any]) -> Record:
    return np.zeros(1, dtype)[0]
