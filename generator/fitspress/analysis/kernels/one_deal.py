"""Branch and bound over the drops of one known deal."""

from fitspress.analysis.kernels.bounds import bound
from fitspress.analysis.kernels.compiling import count_bits, kernel, lowest_bit
from fitspress.analysis.kernels.inlining import inner
from fitspress.analysis.kernels.matching import most_squares
from fitspress.analysis.kernels.memo import Key, recall, remember
from fitspress.analysis.kernels.positions import finish, landing_row, pack_move, play, shut_in
from fitspress.analysis.kernels.prices import copy_prices, priced_shortage, share_out
from fitspress.analysis.kernels.records import HUGE, MOVE_BITS, PASS, PIECES, SHARES, Array, Record
from fitspress.analysis.kernels.searching import must_halt, note_line
from fitspress.analysis.kernels.signatures import INT, INTS, POSITIONS, PRICES, SEARCH, SETUP, TABLE


def key_words(setup: Record) -> int:
    if setup["width"] > 12 or setup["tally_bit"].max() >= 64:
        return 6
    if not setup["is_simple"]:
        return 5
    return 4 if setup["tally_mask"].any() else 3


@inner
def _key(setup: Record, position: Record) -> Key:
    heights = last_heights = 0
    for column in range(setup.width):
        if column < 12:
            heights = heights << 5 | lowest_bit(position.free[column])
        else:
            last_heights = last_heights << 5 | lowest_bit(position.free[column])
    pieces = position.left | position.open_rows << PIECES
    turn = position.turns - count_bits(position.left) << 20  # a simple deck's pieces tell it, and this is 0
    return pieces, position.sets, heights, position.tallies[0], last_heights | turn, position.tallies[1], 0, 0


@inner
def _priced_loss(setup: Record, prices: Record, column: int, visible: int, covered: int) -> int:
    """What these cells of a column take off the priced bound, at the least."""
    loss = 0
    cells = (visible | covered) & setup.rows
    while cells:
        row = lowest_bit(cells)
        cells &= cells - 1
        price = prices.cell[row * setup.width + column]
        loss += max(-price if visible >> row & 1 else price, 0)
    return loss


@inner
def _list_drops(
    setup: Record,
    search: Record,
    position: Record,
    prices: Record,
    options: Array,
    depth: int,
    piece: int,
    count: int,
    hope: int,
    rows: int,
) -> tuple[int, int]:
    """Add the piece's drops that may reach the target to `count` others, best first.

    Gives the new count, and a bound on the drops that are left out.
    """
    best_refused = -HUGE
    for shape in range(setup.first_shape[piece], setup.first_shape[piece + 1]):
        for left_edge in range(setup.width - setup.shape_width[shape] + 1):
            row = landing_row(setup, position, shape, left_edge)
            if row >= setup.height:
                continue
            losses = spoilt = 0
            for offset in range(setup.shape_width[shape]):
                column = left_edge + offset
                gaps = shut_in(setup, position.free[column], shape, offset, row)
                losses += count_bits(gaps & setup.losses[column])
                spoilt |= gaps & setup.breakers[column]
            cost = losses * setup.least_loss + count_bits(spoilt & rows) * setup.full_row
            most = hope - cost
            if search.priced and most >= search.target:
                cost = 0
                for offset in range(setup.shape_width[shape]):
                    column = left_edge + offset
                    gaps = shut_in(setup, position.free[column], shape, offset, row)
                    reached = position.free[column] & ~(-1 << row + setup.over[shape, offset])
                    cost += _priced_loss(setup, prices, column, gaps, reached)
                most = (prices.bound - cost) // SHARES
                cost = 2 * cost // SHARES  # half points are fine enough to order the drops by
            if most < search.target:
                best_refused = max(best_refused, most)
                continue
            option = (cost << 5 | row) << MOVE_BITS | pack_move(shape, left_edge, row)
            place = count
            while place and options[depth, place - 1] > option:
                options[depth, place] = options[depth, place - 1]
                place -= 1
            options[depth, place] = option
            count += 1
    return count, best_refused


@kernel(INT(SETUP, SEARCH, POSITIONS, PRICES, INTS, TABLE, TABLE, INT, INT))
def search_deal(
    setup: Record,
    search: Record,
    stack: Array,
    prices: Array,
    work: Array,
    options: Array,
    memo: Array,
    depth: int,
    ceiling: int,
) -> int:
    """An upper bound on the score from `stack[depth]`, which is known to be at most `ceiling`.

    Unless the search is halted, the bound is under `search.target`: any line that reaches the target is
    noted, and raises it.
    """
    if must_halt(search):
        return ceiling
    position = stack[depth]
    if position.left == 0 or position.turns == 0:
        score = finish(setup, position)
        note_line(search, depth, score)
        return score
    if not setup.is_simple:
        position.area = most_squares(setup, search, position)
    hope, shortage, rows = bound(setup, position)
    ceiling = min(ceiling, hope - shortage)
    if ceiling < search.target:
        return ceiling
    key = _key(setup, position)
    ceiling = min(ceiling, position.points + recall(memo, key)[1])
    if ceiling < search.target:
        return ceiling

    if search.priced:
        copy_prices(setup, prices[depth], prices[depth + 1])
        most = share_out(setup, stack, depth, prices, depth + 1, work, 0)
        most = (most - priced_shortage(setup, position, prices[depth + 1], work)) // SHARES
        if most < search.target:
            remember(search, memo, key, -HUGE, most - position.points, 1)
            return most

    nodes_before = search.nodes
    card, count, most = search.order[depth], 0, -HUGE
    pieces = setup.shows[card] & position.left
    while pieces:
        piece = setup.copy_piece[lowest_bit(pieces)]
        pieces &= pieces - 1
        count, refused = _list_drops(
            setup, search, position, prices[depth + 1], options, depth, piece, count, hope, rows
        )
        most = max(most, refused)
    options[depth, count] = PASS
    for option in range(count + 1):
        move = options[depth, option] & PASS
        search.line[depth] = move
        play(setup, position, stack[depth + 1], card, move)
        most = max(most, search_deal(setup, search, stack, prices, work, options, memo, depth + 1, ceiling))
        if search.halted or ceiling < search.target:
            return ceiling
    remember(search, memo, key, -HUGE, most - position.points, search.nodes - nodes_before)
    return most
