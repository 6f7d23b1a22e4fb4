"""What a player expects from the numbers and sets that are still free."""

from fitspress.analysis.kernels.compiling import lowest_bit
from fitspress.analysis.kernels.inlining import inner
from fitspress.analysis.kernels.records import TALL, Record


@inner
def _neighbours(setup: Record, position: Record, column: int) -> tuple[int, int]:
    """The heights on either side, lower first."""
    left = lowest_bit(position.free[column - 1]) if column else TALL
    right = lowest_bit(position.free[column + 1]) if column + 1 < setup.width else TALL
    return min(left, right), max(left, right)


@inner
def keeping(
    setup: Record, weights: Record, position: Record, column: int, row: int, rows: int
) -> tuple[float, float]:
    """The chance to keep a cell visible, and the price of trying, with its row's if that is one of `rows`."""
    distance = row - lowest_bit(position.free[column])
    if row == setup.height - 1:
        case = 5
    elif distance:
        case = 2 + min(distance, 2)
    else:
        lower, higher = _neighbours(setup, position, column)
        case = 0 if lower > row else 1 if row < higher < TALL else 2
    row_points = max(setup.full_row, 0)
    price = weights.keep_price[case, 0] * max(-setup.dot, 0) + weights.keep_price[case, 1] * row_points
    price += weights.row_price * row_points * ((rows & setup.breakers[column]) >> row & 1)
    return weights.keep[case], price


@inner
def _chance_to_expose(setup: Record, weights: Record, position: Record, column: int, row: int) -> float:
    well = min(max(_neighbours(setup, position, column)[0] - row, 0), 3)
    chance = weights.expose[min(row - lowest_bit(position.free[column]), 1)] + weights.expose_well * well
    if row >= setup.height - 2:
        chance += weights.expose_top
    return float(chance)


@inner
def _numbers(setup: Record, player: Record, weights: Record, position: Record) -> float:
    total = 0.0
    for cell in range(setup.number_count):
        column, row = setup.number_column[cell], setup.number_row[cell]
        if not position.free[column] >> row & 1:
            continue
        value = setup.value[column, row]
        if value > 0:
            chance, price = keeping(setup, weights, position, column, row, player.rows_to_fill)
            if value * chance > price:
                total += value * chance - price
                player.keeps[column] |= 1 << row
                player.forfeits[column, row] = value * chance - price
                player.rows_to_fill &= ~(1 << row)
        elif value < 0:
            total += (value - min(setup.dot, 0)) * _chance_to_expose(setup, weights, position, column, row)
    return total


@inner
def _symbol(setup: Record, player: Record, weights: Record, position: Record, symbol: int) -> float:
    """Go for one set after another, from the lowest cells up, for as long as that pays."""
    seen = position.sets >> 8 * symbol & 255
    total = float(setup.broken_set if seen else 0)
    first, end = setup.first_symbol_cell[symbol], setup.first_symbol_cell[symbol + 1]
    missing, chance, price, rows = setup.set_size - seen, 1.0, 0.0, player.rows_to_fill
    first_chance = 1.0
    for cell in range(first, end):
        column, row = setup.symbol_column[cell], setup.symbol_row[cell]
        if not position.free[column] >> row & 1:
            continue
        cell_chance, cell_price = keeping(setup, weights, position, column, row, rows)
        if missing == setup.set_size:
            first_chance = cell_chance
        chance, price, rows = (
            chance * cell_chance,
            price + cell_price,
            rows & ~(setup.breakers[column] & 1 << row),
        )
        missing -= 1
        if missing == 0:
            more_often_broken = -chance if seen else first_chance - chance
            gain = chance * setup.full_set + more_often_broken * setup.broken_set - price
            if gain <= 0:
                break
            total += gain
            player.rows_to_fill = rows
            for kept in range(first, cell + 1):
                player.keeps[setup.symbol_column[kept]] |= 1 << setup.symbol_row[kept]
                player.forfeits[setup.symbol_column[kept], setup.symbol_row[kept]] = gain
            first, seen, missing, chance, price = cell + 1, 0, setup.set_size, 1.0, 0.0
    # What one more visible symbol would cost, of those that are not wanted.
    loss = setup.full_set if seen + 1 == setup.set_size else 0 if seen else setup.broken_set
    if loss < 0:
        for cell in range(first, end):
            column, row = setup.symbol_column[cell], setup.symbol_row[cell]
            if position.free[column] >> row & 1:
                player.covers[column] |= 1 << row
                total += loss * _chance_to_expose(setup, weights, position, column, row)
    return total


@inner
def special_outlook(setup: Record, player: Record, weights: Record, position: Record) -> float:
    """The points to expect. Also sets the plan: the player's `keeps`, `covers` and `rows_to_fill`."""
    player.rows_to_fill = position.open_rows
    for column in range(setup.width):
        player.keeps[column], player.covers[column] = 0, setup.losses[column]
    total = _numbers(setup, player, weights, position)
    for symbol in range(setup.symbol_count):
        total += _symbol(setup, player, weights, position, symbol)
    return total
