"""A player's guess at the final score of a position. The weights are explained in `skills.py`."""

import math

from fitspress.analysis.kernels.compiling import count_bits, inner, kernel, lowest_bit
from fitspress.analysis.kernels.positions import finish
from fitspress.analysis.kernels.records import STEPS, Array, Record
from fitspress.analysis.kernels.signatures import FLOAT, INT, PLAYER, POSITIONS, RULES

_TALL = 40


@inner
def _neighbours(rules: Record, position: Record, column: int) -> tuple[int, int]:
    """The heights on either side, lower first."""
    left = lowest_bit(position.free[column - 1]) if column else _TALL
    right = lowest_bit(position.free[column + 1]) if column + 1 < rules.width else _TALL
    return min(left, right), max(left, right)


@inner
def _chance_to_keep(rules: Record, player: Record, position: Record, column: int, row: int) -> float:
    distance = row - lowest_bit(position.free[column])
    chance: float = player.keep[min(distance, 3)]
    if distance == 0:
        lower, higher = _neighbours(rules, position, column)
        if lower > row:
            chance += player.keep_beside[1]
        elif row < higher < _TALL:
            chance += player.keep_beside[0]
    if row == rules.height - 1:
        chance += player.keep_top
    return min(chance, 1.0)


@inner
def _chance_to_expose(rules: Record, player: Record, position: Record, column: int, row: int) -> float:
    height = lowest_bit(position.free[column])
    chance: float = player.expose[min(row - height, 2)]
    chance += player.expose_well * min(max(_neighbours(rules, position, column)[0] - row, 0), 3)
    if row >= rules.height - 2:
        chance += player.expose_top
    return chance


@inner
def _row_price(rules: Record, player: Record, position: Record, column: int, row: int) -> float:
    """What is given up with the row, if this cell stays visible."""
    spoils = (position.open_rows & rules.breakers[column]) >> row & 1
    price: float = player.row_price * max(rules.full_row, 0) * spoils
    return price


@inner
def _numbers(rules: Record, player: Record, position: Record) -> float:
    total = 0.0
    for cell in range(rules.number_count):
        column, row = rules.number_column[cell], rules.number_row[cell]
        if position.free[column] >> row & 1:
            value = rules.value[column, row]
            gain = value - _row_price(rules, player, position, column, row)
            if gain > 0:
                total += gain * _chance_to_keep(rules, player, position, column, row)
                player.keeps[column] |= 1 << row
            elif value < 0:
                total += (value - min(rules.dot, 0)) * _chance_to_expose(rules, player, position, column, row)
    return total


@inner
def _symbol(rules: Record, player: Record, position: Record, symbol: int) -> float:
    """Go for one set after another, from the lowest cells up, for as long as that pays."""
    seen = position.sets >> 8 * symbol & 255
    total = float(rules.broken_set if seen else 0)
    first, end = rules.first_symbol_cell[symbol], rules.first_symbol_cell[symbol + 1]
    missing, chance, price = rules.set_size - seen, 1.0, 0.0
    for cell in range(first, end):
        column, row = rules.symbol_column[cell], rules.symbol_row[cell]
        if not position.free[column] >> row & 1:
            continue
        chance *= _chance_to_keep(rules, player, position, column, row)
        price += _row_price(rules, player, position, column, row)
        missing -= 1
        if missing == 0:
            gain = chance * (rules.full_set - price - (rules.broken_set if seen else 0))
            if not seen and rules.set_size > 1:
                gain += player.set_risk * (1 - chance) * min(rules.broken_set, 0)
            if gain <= 0:
                break
            total += gain
            for kept in range(first, cell + 1):
                player.keeps[rules.symbol_column[kept]] |= 1 << rules.symbol_row[kept]
            first, seen, missing, chance, price = cell + 1, 0, rules.set_size, 1.0, 0.0
    # What one more visible symbol would cost, of those that are not wanted.
    loss = rules.full_set if seen + 1 == rules.set_size else 0 if seen else rules.broken_set
    if loss < 0:
        for cell in range(first, end):
            column, row = rules.symbol_column[cell], rules.symbol_row[cell]
            if position.free[column] >> row & 1:
                total += loss * _chance_to_expose(rules, player, position, column, row)
    return total


@inner
def _roughness(rules: Record, player: Record, left: int, cards: int) -> float:
    """How badly the cards to come will sit on `player.levels`, in gaps."""
    levels = player.levels
    last = rules.width - 1
    cost = 0.0
    steps = STEPS**3 - 1
    flush = flush_twice = nearly = 0
    lowest, highest = _TALL, 0
    beyond = _TALL
    for column in range(last, -1, -1):
        level = min(levels[column], rules.height)
        lowest, highest = min(lowest, level), max(highest, level)
        before = min(levels[column - 1], rules.height) if column else _TALL
        if column < last:
            size = abs(beyond - level)
            cost += player.step[min(size, 4)] + player.cliff * max(size - 4, 0)
            step = min(max(levels[column + 1] - levels[column], -4), 4) + 4
            steps = steps % (STEPS * STEPS) * STEPS + step
        depth = min(before, beyond) - level
        if 0 < column < last:
            cost += player.well[min(max(depth, 0), 3)]
        else:
            cost += player.edge[min(max(depth, -1), 3) + 1]
        if level < rules.height:
            flush_twice |= flush & rules.fits[steps, 0]
            flush |= rules.fits[steps, 0]
            nearly |= rules.fits[steps, 1]
        beyond = level
    misfits = (
        player.fit[0] * count_bits(left & ~flush)
        + player.fit[1] * count_bits(left & ~flush_twice)
        + player.fit[2] * count_bits(left & ~nearly)
    )
    total: float = cost + player.spread * (highest - lowest) + misfits / cards
    return total


@kernel(FLOAT(RULES, PLAYER, POSITIONS, INT))
def outlook(rules: Record, player: Record, positions: Array, index: int) -> float:
    """With no card left this is the score itself, and the position is used up."""
    position = positions[index]
    if position.left == 0:
        return float(finish(rules, position))
    for column in range(rules.width):
        player.keeps[column] = 0
    total = position.points + _numbers(rules, player, position)
    for symbol in range(rules.symbol_count):
        total += _symbol(rules, player, position, symbol)

    dot_cost, dot_gain = max(-rules.dot, 0), max(rules.dot, 0)
    row_gain = max(rules.full_row - dot_gain * rules.width, 0)
    rows = position.open_rows if row_gain else 0
    spoilt = 0
    for column in range(rules.width):
        spoilt |= player.keeps[column] & position.free[column] & rules.breakers[column]
    to_cover = in_rows = spare_dots = 0
    for column in range(rules.width):
        free = position.free[column] & ~player.keeps[column]
        row_cells = free & rows & ~spoilt & rules.breakers[column]
        wanted = free & rules.losses[column] | row_cells
        to_cover += count_bits(wanted)
        in_rows += count_bits(row_cells)
        spare_dots += count_bits(free & rules.dots[column] & ~wanted)
        # Pieces should come to lie on the lowest cell worth covering, not on the skyline itself.
        player.levels[column] = lowest_bit(wanted | free & ~rules.rows)
    total += dot_gain * spare_dots
    total += row_gain * (player.row_worth * count_bits(rows) - player.row_progress * in_rows / rules.width)

    excess = to_cover - player.area_use * position.area + player.area_offset
    uncovered = (excess + math.sqrt(excess * excess + player.area_blur * player.area_blur)) / 2
    total -= uncovered * (player.area_dots * dot_cost + player.area_rows * row_gain / rules.width)
    total -= player.progress * dot_cost * to_cover

    cards = count_bits(position.left)
    urgency = cards * to_cover / ((cards + player.few_cards) * (to_cover + player.little_room + 0.01))
    gap_cost = dot_cost + player.row_unit * row_gain
    guess: float = total - gap_cost * urgency * _roughness(rules, player, position.left, cards)
    return guess
