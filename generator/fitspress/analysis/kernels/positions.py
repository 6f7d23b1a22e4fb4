"""Dropping and scoring. What lies under the skyline is settled, so a position keeps only its points."""

from fitspress.analysis.kernels.cards import use_card
from fitspress.analysis.kernels.compiling import count_bits, lowest_bit
from fitspress.analysis.kernels.inlining import inner
from fitspress.analysis.kernels.records import COLUMN_SHIFT, NO_PIECE, PASS, SHAPE_SHIFT, Record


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
def copy_position(setup: Record, source: Record, copy: Record) -> None:
    copy.points = source.points
    copy.cards, copy.turns, copy.left = source.cards, source.turns, source.left
    copy.area, copy.likely_area = source.area, source.likely_area
    copy.open_rows = source.open_rows
    copy.sets = source.sets
    copy.tallies[0], copy.tallies[1] = source.tallies[0], source.tallies[1]
    for column in range(setup.width):
        copy.free[column] = source.free[column]


@inner
def landing_row(setup: Record, position: Record, shape: int, column: int) -> int:
    row = 0
    for offset in range(setup.shape_width[shape]):
        row = max(row, lowest_bit(position.free[column + offset]) - setup.under[shape, offset])
    return row


@inner
def list_moves(
    setup: Record, player: Record, position: Record, level: int, pieces: int, may_pass: int
) -> int:
    """Write every move for `pieces`, one copy of each, to `player.moves[level]`, and count them."""
    count = 0
    while pieces:
        piece = setup.copy_piece[lowest_bit(pieces)]
        pieces &= pieces - 1
        for shape in range(setup.first_shape[piece], setup.first_shape[piece + 1]):
            for column in range(setup.width - setup.shape_width[shape] + 1):
                row = landing_row(setup, position, shape, column)
                player.moves[level, count] = pack_move(shape, column, row)
                count += row < setup.height
    player.moves[level, count] = PASS
    return count + may_pass


@inner
def tally(setup: Record, position: Record, group: int) -> int:
    bit = setup.tally_bit[group]
    count: int = position.tallies[bit >> 6] >> (bit & 63) & setup.tally_mask[group]
    return count


@inner
def add_to_tally(setup: Record, position: Record, group: int, more: int) -> None:
    bit = setup.tally_bit[group]
    position.tallies[bit >> 6] += more << (bit & 63)


@inner
def is_free(setup: Record, position: Record, link: int) -> int:
    free: int = position.free[setup.link_column[link]] >> setup.link_row[link] & 1
    return free


@inner
def free_cells(setup: Record, position: Record, group: int) -> int:
    cells = 0
    for column in range(setup.width):
        cells += count_bits(position.free[column] & setup.group_cells[group, column])
    return cells


@inner
def group_points(setup: Record, group: int, visible: int) -> int:
    points: int = setup.table[setup.first_link[group] + group + visible]
    return points


@inner
def reveal(setup: Record, position: Record, column: int, cells: int) -> None:
    """Score these cells of a column, which will stay visible."""
    cells &= setup.rows
    position.open_rows &= ~(cells & setup.breakers[column])
    groups = setup.column_tallies[column] if cells else 0
    while groups:
        group = lowest_bit(groups)
        groups &= groups - 1
        before = tally(setup, position, group)
        after = min(before + count_bits(cells & setup.group_cells[group, column]), setup.cap[group])
        add_to_tally(setup, position, group, after - before)
        position.points += group_points(setup, group, after) - group_points(setup, group, before)
    while cells:
        row = lowest_bit(cells)
        cells &= cells - 1
        position.points += setup.value[column, row]
        shift = 8 * setup.symbol[column, row]
        if shift >= 0:
            position.sets += 1 << shift
            if position.sets >> shift & 255 == setup.set_size:
                position.sets &= ~(255 << shift)
                position.points += setup.full_set


@inner
def close_rows(setup: Record, position: Record) -> None:
    """Score the open rows in which nothing is left to cover."""
    if position.open_rows:
        unfinished = 0
        for column in range(setup.width):
            unfinished |= position.free[column] & setup.breakers[column]
        position.points += setup.full_row * count_bits(position.open_rows & ~unfinished)
        position.open_rows &= unfinished


@inner
def play(setup: Record, before: Record, after: Record, card: int, move: int) -> None:
    """Write to `after` the position in which `card` has been answered with a drop or a pass."""
    copy_position(setup, before, after)
    use_card(setup, after, card, piece_of(setup, move))
    drop(setup, after, move)


@inner
def piece_of(setup: Record, move: int) -> int:
    piece: int = NO_PIECE if move == PASS else setup.shape_piece[move >> SHAPE_SHIFT]
    return piece


@inner
def drop(setup: Record, position: Record, move: int) -> None:
    if move != PASS:
        shape, left_edge, row = unpack_move(move)
        for offset in range(setup.shape_width[shape]):
            column = left_edge + offset
            reveal(setup, position, column, shut_in(setup, position.free[column], shape, offset, row))
            position.free[column] = -1 << min(row + setup.over[shape, offset], setup.roof)
        close_rows(setup, position)


@inner
def shut_in(setup: Record, free: int, shape: int, offset: int, row: int) -> int:
    """The cells that one column of a dropped shape puts out of reach."""
    cells: int = free & ~(-1 << row + setup.under[shape, offset]) | setup.hollow[shape, offset] << row
    return cells


@inner
def finish(setup: Record, position: Record) -> int:
    """End the round here, and give its score. This uses `position` up."""
    for column in range(setup.width):
        reveal(setup, position, column, position.free[column])
        position.free[column] &= ~setup.rows
    while position.sets:
        position.sets &= ~(255 << (lowest_bit(position.sets) & ~7))
        position.points += setup.broken_set
    score: int = position.points
    return score
