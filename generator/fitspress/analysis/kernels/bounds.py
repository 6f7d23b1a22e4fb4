"""An upper bound on a position's final score: the best that its free cells allow, whatever the shapes."""

from fitspress.analysis.kernels.compiling import count_bits, lowest_bit
from fitspress.analysis.kernels.inlining import inner
from fitspress.analysis.kernels.positions import add_to_tally, free_cells, group_points, tally
from fitspress.analysis.kernels.records import HUGE, SHARES, Record


@inner
def bound(setup: Record, position: Record) -> tuple[int, int, int]:
    """The bound; what a shortage of squares takes off it; and the rows that it counts on filling.

    Leaving a cell of negative value visible, or spoiling one of those rows, lowers the first figure by
    that cell's or row's points, so a search can refuse such a move without making it.
    """
    row_points = max(setup.full_row, 0)
    plain_rows = position.open_rows & ~setup.gain_rows if row_points else 0
    total = row_points * count_bits(plain_rows) + _gains(setup, position, row_points)
    if setup.symbol_count:
        set_points, symbol_rows = _sets(setup, position, plain_rows)
        total += set_points
        plain_rows &= ~symbol_rows
    for group in range(setup.first_tallied, setup.group_count):
        total += _best_of_tallied(setup, position, group)
    return position.points + total, _shortage(setup, position, plain_rows), plain_rows


@inner
def _gains(setup: Record, position: Record, row_points: int) -> int:
    """The most that the rows with bonuses can add: each gives either those or its own points."""
    total = 0
    rows = setup.gain_rows
    while rows:
        row = lowest_bit(rows)
        rows &= rows - 1
        gains = 0
        columns = setup.gain_columns[row]
        while columns:
            column = lowest_bit(columns)
            columns &= columns - 1
            gains += setup.value[column, row] * (position.free[column] >> row & 1)
        total += max(gains, row_points * (position.open_rows >> row & 1))
    return total


@inner
def _sets(setup: Record, position: Record, plain_rows: int) -> tuple[int, int]:
    """The most that symbols can add, less the rows that they would spoil; and those rows.

    Each symbol that could still make a set pays a share of its row for staying visible. The shares of a
    row add up to its points at most, so every symbol may then choose for itself.
    """
    total = alive = once = twice = 0
    for symbol in range(setup.symbol_count):
        remaining = rows = repeated = 0
        for cell in range(setup.first_symbol_cell[symbol], setup.first_symbol_cell[symbol + 1]):
            column, row = setup.symbol_column[cell], setup.symbol_row[cell]
            here = position.free[column] & 1 << row
            remaining += here != 0
            repeated |= rows & here
            rows |= here & setup.breakers[column]
        seen = position.sets >> 8 * symbol & 255
        if seen + remaining >= setup.set_size:
            alive |= 1 << symbol
            twice |= once & rows | repeated
            once |= rows
        elif seen and (remaining == 0 or setup.broken_set == 0):
            # Settling it now lets positions that differ only in a lost set share a memo entry.
            position.sets &= ~(255 << 8 * symbol)
            position.points += setup.broken_set
        elif seen or (remaining and setup.broken_set > 0):
            total += setup.broken_set * SHARES
    while alive:
        total += _best_of_symbol(setup, position, lowest_bit(alive), once & plain_rows, twice)
        alive &= alive - 1
    return total // SHARES, once


@inner
def _best_of_symbol(setup: Record, position: Record, symbol: int, paying_rows: int, shared_rows: int) -> int:
    remaining = all_prices = dearest = 0
    cheapest = HUGE
    for cell in range(setup.first_symbol_cell[symbol], setup.first_symbol_cell[symbol + 1]):
        row = setup.symbol_row[cell]
        if position.free[setup.symbol_column[cell]] >> row & 1:
            share = setup.symbol_share[row] if shared_rows >> row & 1 else SHARES
            price = share * setup.full_row * (paying_rows >> row & 1)
            remaining += 1
            all_prices += price
            cheapest, dearest = min(cheapest, price), max(dearest, price)
    seen = position.sets >> 8 * symbol & 255
    best: int = setup.broken_set * SHARES if seen else 0
    whole = 0
    for kept in range(1, remaining + 1):
        seen += 1
        if seen == setup.set_size:
            seen = 0
            whole += setup.full_set
        price = max(kept * cheapest, all_prices - (remaining - kept) * dearest)
        best = max(best, (whole + (setup.broken_set if seen else 0)) * SHARES - price)
    return best


@inner
def _best_of_tallied(setup: Record, position: Record, group: int) -> int:
    """The most that a group can add, at no price. `prices.py` has the sharper and slower bound."""
    seen, cap = tally(setup, position, group), setup.cap[group]
    if seen == cap:
        return 0
    best = worst = now = group_points(setup, group, seen)
    for visible in range(seen + 1, min(seen + free_cells(setup, position, group), cap) + 1):
        points = group_points(setup, group, visible)
        best, worst = max(best, points), min(worst, points)
    if best == worst:  # so that positions which differ only in a decided group share a memo entry
        add_to_tally(setup, position, group, cap - seen)
    return best - now


@inner
def _shortage(setup: Record, position: Record, rows: int) -> int:
    """The least that is lost because the pieces left have too few squares."""
    losses = row_cells = widest = 0
    for column in range(setup.width):
        losses += count_bits(position.free[column] & setup.losses[column])
        cells = position.free[column] & setup.breakers[column] & rows
        row_cells += count_bits(cells)
        widest += cells != 0
    lost: int = setup.least_loss * max(losses - position.area, 0)
    if row_cells > position.area:
        lost += setup.full_row * ((row_cells - position.area + widest - 1) // widest)
    return lost
