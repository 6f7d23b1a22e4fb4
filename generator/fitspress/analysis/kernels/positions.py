"""Dropping and scoring. What lies under the skyline is settled, so a position keeps only its points."""

from fitspress.analysis.kernels.compiling import count_bits, inner, lowest_bit
from fitspress.analysis.kernels.records import COLUMN_SHIFT, PASS, SHAPE_SHIFT, Record


@inner
def pack_move(shape: int, column: int, row: int) -> int:
    return shape << SHAPE_SHIFT | column << COLUMN_SHIFT | row


@inner
def unpack_move(move: int) -> tuple[int, int, int]:
    return move >> SHAPE_SHIFT, move >> COLUMN_SHIFT & 15, move & 31


@inner
def scramble(number: int) -> int:
    """A hash in which every bit depends on every bit of `number`."""
    number = (number ^ (number >> 32 & 0xFFFFFFFF)) * 0x2545F4914F6CDD1D
    number = (number ^ (number >> 29 & 0x7FFFFFFFF)) * 0x5851F42D4C957F2D
    return number ^ (number >> 32 & 0xFFFFFFFF)


@inner
def copy_position(rules: Record, source: Record, copy: Record) -> None:
    copy.points = source.points
    copy.left = source.left
    copy.area = source.area
    copy.open_rows = source.open_rows
    copy.sets = source.sets
    for column in range(rules.width):
        copy.free[column] = source.free[column]


@inner
def landing_row(rules: Record, position: Record, shape: int, column: int) -> int:
    row = 0
    for offset in range(rules.shape_width[shape]):
        row = max(row, lowest_bit(position.free[column + offset]) - rules.under[shape, offset])
    return row


@inner
def list_moves(rules: Record, player: Record, position: Record, level: int, piece: int, may_pass: int) -> int:
    """Write every move for `piece` to `player.moves[level]`, and count them."""
    count = 0
    for shape in range(rules.first_shape[piece], rules.first_shape[piece + 1]):
        for column in range(rules.width - rules.shape_width[shape] + 1):
            row = landing_row(rules, position, shape, column)
            player.moves[level, count] = pack_move(shape, column, row)
            count += row < rules.height
    player.moves[level, count] = PASS
    return count + may_pass


@inner
def reveal(rules: Record, position: Record, column: int, cells: int) -> None:
    """Score these cells of a column, which will stay visible."""
    cells &= rules.rows
    position.open_rows &= ~(cells & rules.breakers[column])
    while cells:
        row = lowest_bit(cells)
        cells &= cells - 1
        position.points += rules.value[column, row]
        shift = 8 * rules.symbol[column, row]
        if shift >= 0:
            position.sets += 1 << shift
            if position.sets >> shift & 255 == rules.set_size:
                position.sets &= ~(255 << shift)
                position.points += rules.full_set


@inner
def close_rows(rules: Record, position: Record) -> None:
    """Score the open rows in which nothing is left to cover."""
    if position.open_rows:
        unfinished = 0
        for column in range(rules.width):
            unfinished |= position.free[column] & rules.breakers[column]
        position.points += rules.full_row * count_bits(position.open_rows & ~unfinished)
        position.open_rows &= unfinished


@inner
def play(rules: Record, before: Record, after: Record, piece: int, move: int) -> None:
    """Write to `after` the position in which `piece` has been dropped or passed."""
    copy_position(rules, before, after)
    after.left &= ~(1 << piece)
    after.area -= rules.piece_size[piece]
    if move != PASS:
        shape, left_edge, row = unpack_move(move)
        for offset in range(rules.shape_width[shape]):
            column = left_edge + offset
            reveal(rules, after, column, shut_in(rules, after.free[column], shape, offset, row))
            after.free[column] = -1 << min(row + rules.over[shape, offset], rules.roof)
        close_rows(rules, after)


@inner
def shut_in(rules: Record, free: int, shape: int, offset: int, row: int) -> int:
    """The cells that one column of a dropped shape puts out of reach."""
    cells: int = free & ~(-1 << row + rules.under[shape, offset]) | rules.hollow[shape, offset] << row
    return cells


@inner
def finish(rules: Record, position: Record) -> int:
    """End the round here, and give its score. This uses `position` up."""
    for column in range(rules.width):
        reveal(rules, position, column, position.free[column])
        position.free[column] &= ~rules.rows
    while position.sets:
        position.sets &= ~(255 << (lowest_bit(position.sets) & ~7))
        position.points += rules.broken_set
    score: int = position.points
    return score
