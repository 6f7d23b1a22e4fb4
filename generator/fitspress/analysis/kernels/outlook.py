"""A player's guess at how a position will score, good for comparing positions with the same turns left."""

from fitspress.analysis.kernels.compiling import count_bits, lowest_bit
from fitspress.analysis.kernels.inlining import inner, subroutine
from fitspress.analysis.kernels.positions import finish
from fitspress.analysis.kernels.records import ROOMS, SHORTAGE, STEPS, TALL, Array, Record
from fitspress.analysis.kernels.specials import special_outlook
from fitspress.analysis.kernels.tallied import tallied_outlook

_WALL = STEPS - 1
_TWO_STEPS, _THREE_WALLS = STEPS**2, STEPS**3 - 1


@inner
def _step(rise: int) -> int:
    return min(max(rise, -4), 4) + 4


@inner
def _roughness(setup: Record, player: Record, weights: Record, position: Record, row_gain: int) -> float:
    """What the cards to come will lose by sitting badly on `player.levels`."""
    levels, left = player.levels, position.left
    gap_cost = max(-setup.dot, 0) + weights.gap_row[0] * row_gain + player.tally_gap
    row_cost = weights.gap_row[1] * row_gain
    per_card = 1 / max(count_bits(left), 1)
    cost = gaps = 0.0

    # From right to left: the contour, and the pieces that would fit with their left edge in each column.
    steps, step_out = _THREE_WALLS, _WALL
    flush = flush_twice = snug = near = loose = cliffs = highest = 0
    lowest = TALL
    for column in range(setup.width - 1, -1, -1):
        level = min(levels[column], setup.height)
        lowest, highest = min(lowest, level), max(highest, level)
        step_in = true_step = _WALL
        if column:
            rise = level - min(levels[column - 1], setup.height)
            cliffs += max(abs(rise) - 4, 0)
            step_in, true_step = _step(rise), _step(levels[column] - levels[column - 1])
        gaps += weights.room[min(setup.height - level, 4)]
        cost += weights.contour[step_in, step_out] * (gap_cost + row_cost * (position.open_rows >> level & 1))
        player.steps[column] = steps
        if levels[column] <= setup.height:
            room = min(setup.height - level, ROOMS - 1)
            snug |= setup.fits[room, steps, 0]
            near |= setup.fits[room, steps, 1]
            loose |= setup.fits[room, steps, 2]
            flush_here = setup.flush[steps, 0] if room else 0
            flush_twice |= flush & flush_here
            flush |= flush_here
        steps, step_out = steps % _TWO_STEPS * STEPS + true_step, step_in

    # From left to right: the pieces that would reach each low place, and fill it with no gap.
    one_on = two_on = three_on = 0
    before = TALL
    for column in range(setup.width):
        steps, level = player.steps[column], levels[column]
        fillers = count_bits((one_on | setup.flush[steps, 0]) & left)
        one_on, two_on = two_on | setup.flush[steps, 1], three_on | setup.flush[steps, 2]
        three_on = setup.flush[steps, 3]
        if level < min(before, setup.height) and steps % STEPS >= 4:
            risk = weights.notch[0] * (fillers == 0) + weights.notch[1] / (1 + fillers)
            risk += weights.notch[2] * (1 - fillers * per_card)
            cost += risk * (gap_cost + row_cost * (position.open_rows >> level & 1))
        before = level

    misfits = weights.misfit[0] * count_bits(left & ~flush) + weights.misfit[1] * count_bits(left & ~snug)
    misfits += weights.misfit[2] * count_bits(left & ~near) + weights.misfit[3] * count_bits(left & ~loose)
    misfits += weights.misfit[4] * count_bits(left & ~flush_twice)
    gaps += misfits * per_card + weights.spread * (highest - lowest) + weights.cliff * cliffs
    total: float = cost + gap_cost * gaps
    return total


@inner
def _work_left(per_cell: Array, by_shortage: Array, cells: int, area: float, width: int) -> float:
    """What will be lost of `cells` that should be covered, when the pieces have `area` squares."""
    shortage = cells - area
    linear = per_cell[0] * cells + per_cell[1] * max(shortage, 0) + per_cell[2] * max(shortage - SHORTAGE, 0)
    place = min(max(shortage, -SHORTAGE), SHORTAGE) + SHORTAGE
    entry = int(place)
    lost: float = linear / width + by_shortage[entry]
    if place > entry:
        lost += (place - entry) * (by_shortage[entry + 1] - by_shortage[entry])
    return lost


@inner
def _open_rows(setup: Record, weights: Record, position: Record, rows: int) -> float:
    one = two = three = four = 0  # rows with at least so many cells to cover
    for column in range(setup.width):
        cells = position.free[column] & setup.breakers[column] & rows
        one, two, three, four = one | cells, two | one & cells, three | two & cells, four | three & cells
    worth, top = weights.open_row, rows << 3 >> setup.height
    total = worth[0] * count_bits(rows) + worth[1] * count_bits(one & ~two)
    total += worth[2] * count_bits(two & ~three) + worth[3] * count_bits(three & ~four)
    total += worth[4] * (top >> 2) + worth[5] * (top >> 1 & 1) + worth[6] * (top & 1)
    return float(total)


@subroutine
def outlook(setup: Record, player: Record, positions: Array, index: int) -> float:
    """A guess at the final score. With no turn left it is the score itself, and uses the position up."""
    position = positions[index]
    if position.turns == 0:
        return float(finish(setup, position))
    weights = player.weights[min(position.turns, player.horizon)]
    total: float = position.points + special_outlook(setup, player, weights, position)
    if setup.first_tallied < setup.group_count:
        total += tallied_outlook(setup, player, weights, position)

    dot_gain = max(setup.dot, 0)
    row_gain = max(setup.full_row - dot_gain * setup.width, 0)
    rows = position.open_rows if row_gain else 0
    to_cover = in_rows = spare_dots = 0
    for column in range(setup.width):
        free = position.free[column] & ~player.keeps[column]
        row_cells = free & rows & player.rows_to_fill & setup.breakers[column]
        wanted = free & player.covers[column] | row_cells
        to_cover += count_bits(wanted)
        in_rows += count_bits(row_cells)
        spare_dots += count_bits(free & setup.dots[column] & ~wanted)
        # Pieces should come to lie on the lowest cell worth covering, not on the skyline itself.
        player.levels[column] = lowest_bit(wanted | free & ~setup.rows)
    total += dot_gain * spare_dots + player.area_worth * position.likely_area
    if setup.dot < 0:
        total += setup.dot * _work_left(
            weights.dots_left, weights.dot_shortage, to_cover, position.likely_area, 1
        )
    if rows:
        worth = _open_rows(setup, weights, position, rows)
        worth -= _work_left(
            weights.rows_left, weights.row_shortage, in_rows, position.likely_area, setup.width
        )
        total += row_gain * worth
    # With little left to cover, a rough skyline can do little harm.
    total -= to_cover / (to_cover + 3) * _roughness(setup, player, weights, position, row_gain)
    return float(total)
