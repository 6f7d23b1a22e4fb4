"""What each cell and each group loses as the search over all deals passes it.

A loss is in `SHARES` of a point, and is never negative. A line scores the priced bound less all its losses.
"""

from fitspress.analysis.kernels.compiling import kernel
from fitspress.analysis.kernels.inlining import inner
from fitspress.analysis.kernels.positions import is_free
from fitspress.analysis.kernels.prices import group_outlooks, link_cell
from fitspress.analysis.kernels.records import BEYOND, SPAN, Array, Record
from fitspress.analysis.kernels.signatures import INTS, POSITIONS, PRICES, SCAN, SETUP, TABLE, VOID


@inner
def passing_loss(work: Array, outlooks: int, cap: int, price: int, count: int, visible: int) -> int:
    """How much less a group can get once one more cell of it is known."""
    loss: int = (
        work[outlooks + count] - visible * price - work[outlooks + cap + 1 + min(count + visible, cap)]
    )
    return loss


@inner
def _longest_flat(work: Array, table: int, cap: int) -> tuple[int, int]:
    """The first and the last count of the longest run that all give the same points."""
    first = last = start = 0
    for count in range(1, cap + 1):
        if work[table + count] != work[table + start]:
            start = count
        if count - start > last - first:
            first, last = start, count
    return first, last


@inner
def _list_passings(setup: Record, position: Record, prices: Record, scan: Record, work: Array) -> None:
    at = 0
    for group in range(setup.group_count):
        cells, cap = group_outlooks(setup, position, prices, group, work, at)
        if cap == 0:
            continue
        bit, mask, last_row = scan.count_bit[group], 1, setup.height
        flat_from, flat_to = _longest_flat(work, at + cells * (cap + 1), cap)
        while mask <= cap:
            mask = 2 * mask + 1
        for link in range(setup.first_link[group], setup.first_link[group + 1]):
            if not is_free(setup, position, link):
                continue
            cell, price = link_cell(setup, link), prices.link[link]
            cells -= 1
            if group < setup.first_set:
                for case in range(4):
                    loss = passing_loss(work, at, cap, price, case >> 1, case & 1)
                    scan.row_steps[cell, case >> 1, case & 1] = loss << 1 | (case > 0 and cells > 0)
            else:
                passing = scan.passings[cell, scan.passing_count[cell]]
                scan.passing_count[cell] += 1
                passing.bit, passing.mask, passing.cap = bit, mask, cap
                passing.outlooks, passing.price = at, price
                passing.flat_from, passing.flat_to = (flat_from, flat_to - cells) if cells else (0, mask)
            for row in range(last_row + 1, setup.link_row[link] + 1):
                scan.unknown[row, bit >> 6] |= cap + 1 << (bit & 63)
            at, last_row = at + cap + 1, setup.link_row[link]
        at += cap + 1


@inner
def _list_shortfalls(scan: Record, shortfalls: Array) -> None:
    """The least loss from each cell on, if so many cells must stay visible for want of squares.

    A cell has two lines: for a row that is still whole, and for one that is spoilt.
    """
    for spare in range(scan.cells + 1):
        shortfalls[2 * scan.cells, spare] = shortfalls[2 * scan.cells + 1, spare] = BEYOND if spare else 0
    for line in range(2 * scan.cells - 1, -1, -1):
        cell = line >> 1
        covered, visible = scan.row_steps[cell, line & 1, 0], scan.row_steps[cell, line & 1, 1]
        if_covered = (covered >> 1) + scan.loss[cell, 0]
        if_visible = (visible >> 1) + (BEYOND if scan.settled[cell] else scan.loss[cell, 1])
        for spare in range(scan.cells + 1):
            shortfalls[line, spare] = min(
                if_covered + shortfalls[2 * cell + 2 + (covered & 1), spare],
                if_visible + shortfalls[2 * cell + 2 + (visible & 1), max(spare - 1, 0)],
                BEYOND,
            )


@kernel(VOID(SETUP, POSITIONS, PRICES, SCAN, INTS, TABLE))
def price_cells(
    setup: Record, positions: Array, prices: Array, scan: Record, work: Array, shortfalls: Array
) -> None:
    position = positions[0]
    scan.width, scan.cells = setup.width, setup.width * setup.height
    for cell in range(scan.cells + SPAN * setup.width):
        scan.row[cell] = cell // setup.width
    for cell in range(scan.cells - 1, -1, -1):
        scan.row_steps[cell, 1, 0] = scan.row_steps[cell, 1, 1] = 1
        scan.settled[cell] = ~position.free[cell % setup.width] >> scan.row[cell] & 1
        price = 0 if scan.settled[cell] else prices[0].cell[cell]
        scan.loss[cell, 0], scan.loss[cell, 1] = max(price, 0), max(-price, 0)
        scan.dear_to_cover[cell] = scan.dear_to_cover[cell + 1] << 1 | (price > 0)
    _list_passings(setup, position, prices[0], scan, work)
    _list_shortfalls(scan, shortfalls)
