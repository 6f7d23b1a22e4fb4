"""Branch and bound over every order of the cards, by filling the lowest gap first.

Count a piece's hollows as part of it, and each of its columns is one unbroken run. "Lies under" has no
cycles among such shapes, so any packing of them has an order in which each piece comes after all that lie
under it. It is a game if every piece also rests on something, and the search sees to that: a piece with
nothing under it yet names a free cell that a later piece must cover.

Each position is first tried in an easier game, where pieces never run out and may float. That game has
far fewer positions, and shows quickly what the board's own geometry rules out.
"""

from fitspress.analysis.kernels.bounds import bound
from fitspress.analysis.kernels.compiling import inner, kernel, lowest_bit, whole
from fitspress.analysis.kernels.memo import Key, recall, remember
from fitspress.analysis.kernels.positions import (
    close_rows,
    copy_position,
    finish,
    pack_move,
    reveal,
    scramble,
)
from fitspress.analysis.kernels.records import COLUMNS, HUGE, PASS, PIECES, SPAN, Array, Record
from fitspress.analysis.kernels.searching import must_halt, note_line
from fitspress.analysis.kernels.signatures import INT, POSITIONS, RULES, SEARCH, TABLE

_EASIER = 1 << COLUMNS  # in place of the columns that end in a gap, which that game has no use for
_RESTS = 1 << SPAN  # in place of the columns in which a shape could be propped up


def key_words(width: int) -> int:
    return 5 if width <= 8 else 7


@inner
def _lowest_gap(rules: Record, position: Record) -> tuple[int, int]:
    lowest = 64 * COLUMNS
    for column in range(rules.width):
        lowest = min(lowest, lowest_bit(position.free[column]) * COLUMNS + column)
    return lowest % COLUMNS, lowest // COLUMNS


@inner
def _key(rules: Record, search: Record, position: Record, row: int, gap_tops: int) -> Key:
    """Pieces reach at most SPAN rows up from the lowest gap, so that window tells positions apart."""
    free = needed = more_free = more_needed = 0
    for column in range(rules.width):
        window = position.free[column] >> row & 255
        props = 0 if gap_tops == _EASIER else search.needed[column] >> row & window
        if column < 8:
            free, needed = free << 8 | window, needed << 8 | props
        else:
            more_free, more_needed = more_free << 8 | window, more_needed << 8 | props
    pieces_and_rows = position.left | position.open_rows << PIECES
    return gap_tops << 5 | row, pieces_and_rows, position.sets, free, needed, more_free, more_needed


@inner
def _obstacles(rules: Record, position: Record, column: int, row: int) -> tuple[int, int]:
    """What is taken or walled off round a gap, laid out like a shape's `reach`."""
    right = left = 0
    for other in range(min(column + SPAN, rules.width) - 1, column - 1, -1):
        right = right << 8 | position.free[other] >> row & 255
    for other in range(max(column - SPAN, 0), column):
        left = left << 8 | position.free[other] >> row & 255
    return ~right, ~left


@inner
def _props(
    rules: Record, search: Record, position: Record, shape: int, left_edge: int, row: int, gap_tops: int
) -> tuple[int, int]:
    """The shape's columns with a free cell under them, or _RESTS; and `gap_tops` once it is laid."""
    props = 0
    for offset in range(rules.shape_width[shape]):
        column = left_edge + offset
        free = position.free[column]
        bottom = row + rules.under[shape, offset]
        if bottom == lowest_bit(free):
            props |= 0 if gap_tops >> column & 1 else _RESTS
            gap_tops &= ~(1 << column)
        elif (free & ~search.needed[column]) >> bottom - 1 & 1:
            props |= 1 << offset
        else:
            props |= _RESTS
    return min(props, _RESTS), gap_tops


@inner
def _lay(rules: Record, position: Record, shape: int, left_edge: int, row: int) -> None:
    for offset in range(rules.shape_width[shape]):
        column = left_edge + offset
        position.free[column] &= ~(
            (1 << rules.over[shape, offset]) - (1 << rules.under[shape, offset]) << row
        )
        reveal(rules, position, column, rules.hollow[shape, offset] << row)


@inner
def _all_propped(rules: Record, search: Record, position: Record) -> bool:
    missing = 0
    for column in range(rules.width):
        missing |= search.needed[column] & position.free[column]
    return missing == 0


@kernel(INT(RULES, SEARCH, POSITIONS, TABLE, INT, INT, INT))
def search_packings(
    rules: Record, search: Record, stack: Array, memo: Array, depth: int, ceiling: int, gap_tops: int
) -> int:
    """As `search_deal`. `gap_tops` has the columns whose lowest free cell lies on a gap, not on a piece.

    In the easier game nothing is noted, and a result that reaches the target is a score that can be had.
    """
    if must_halt(search):
        return ceiling
    easier = gap_tops == _EASIER
    position, child = stack[depth], stack[depth + 1]
    column, row = _lowest_gap(rules, position)
    if row >= rules.height or position.left == 0:
        if not (easier or _all_propped(rules, search, position)):
            return -HUGE
        copy_position(rules, position, child)
        score = finish(rules, child)
        if not easier:
            note_line(search, depth, score)
        return score
    hope, shortage, _rows = bound(rules, position)
    ceiling = min(ceiling, hope - shortage)
    if ceiling < search.target:
        return ceiling
    if not easier:
        copy_position(rules, position, child)
        child.left, child.area = search.pieces, HUGE
        eased = search_packings(rules, search, stack, memo, depth + 1, whole(HUGE), whole(_EASIER))
        if search.halted:
            return ceiling
        if eased < search.target:
            return eased
    key = _key(rules, search, position, row, gap_tops)
    least, most = recall(memo, key)
    ceiling = min(ceiling, position.points + most)
    if ceiling < search.target:
        return ceiling
    if position.points + least >= search.target:
        reached: int = position.points + least
        return reached

    nodes_before = search.nodes
    right, left = _obstacles(rules, position, column, row)
    # Whether to try leaving the gap before or after the shapes: neither suits every board.
    gap_turn = -1 if easier or scramble(key[3] + search.salt) & 3 < search.salt & 3 else search.order_length
    found = -HUGE
    for turn in range(min(gap_turn, 0), max(gap_turn + 1, search.order_length)):
        shape = left_edge = 0
        if turn == gap_turn:
            if not easier and search.needed[column] >> row & 1:
                continue
            copy_position(rules, position, child)
            child.free[column] &= ~(1 << row)
            reveal(rules, child, column, 1 << row)
            search.line[depth] = PASS
            props, tops = _RESTS, gap_tops & ~(1 << column) | (child.free[column] >> row + 1 & 1) << column
        else:
            shape = search.order[turn]
            piece = rules.shape_piece[shape]
            if rules.reach[shape, 0] & right | rules.reach[shape, 1] & left | ~position.left >> piece & 1:
                continue
            left_edge = column - rules.anchor[shape]
            copy_position(rules, position, child)
            _lay(rules, child, shape, left_edge, row)
            search.line[depth] = pack_move(shape, left_edge, row)
            props, tops = _RESTS, gap_tops
            if not easier:
                child.left &= ~(1 << piece)
                child.area -= rules.piece_size[piece]
                props, tops = _props(rules, search, position, shape, left_edge, row, gap_tops)
        close_rows(rules, child)
        while props:
            offset = lowest_bit(props) % SPAN
            prop = 0 if props == _RESTS else 1 << row + rules.under[shape, offset] - 1
            props &= props - 1
            search.needed[left_edge + offset] ^= prop
            result = search_packings(
                rules, search, stack, memo, depth + 1, ceiling, _EASIER if easier else tops
            )
            search.needed[left_edge + offset] ^= prop
            if search.halted or ceiling < search.target:
                return ceiling
            if easier and result >= search.target:
                remember(search, memo, key, result - position.points, most, search.nodes - nodes_before)
                return result
            found = max(found, result)
    remember(search, memo, key, least, found - position.points, search.nodes - nodes_before)
    return found
