"""A bound that settles the quarrels between groups that share cells, by a Lagrangian relaxation.

Each group is paid a price for each of its cells that it leaves visible, and the cell pays those prices out of
its own points. Whatever the prices, the score is the same. So it is at most what the cells and the groups
would get if each chose for itself, and good prices make that sum low. All of it is in `SHARES` of a point.
"""

from fitspress.analysis.kernels.compiling import kernel
from fitspress.analysis.kernels.inlining import inner
from fitspress.analysis.kernels.positions import group_points, is_free, tally
from fitspress.analysis.kernels.records import BEYOND, SHARES, Array, Record
from fitspress.analysis.kernels.signatures import INT, INTS, POSITIONS, PRICES, SETUP


@inner
def copy_prices(setup: Record, source: Record, copy: Record) -> None:
    for cell in range(setup.width * setup.height):
        copy.cell[cell] = source.cell[cell]
    for link in range(setup.first_link[setup.group_count]):
        copy.link[link] = source.link[link]


@inner
def link_cell(setup: Record, link: int) -> int:
    cell: int = setup.link_row[link] * setup.width + setup.link_column[link]
    return cell


@inner
def _seen(setup: Record, position: Record, group: int) -> tuple[int, int]:
    """The group's count of visible cells so far, and how much of its table is already in the points."""
    if group < setup.first_set:
        return ~position.open_rows >> setup.link_row[setup.first_link[group]] & 1, 0
    if group < setup.first_tallied:
        return min(position.sets >> 8 * (group - setup.first_set) & 255, setup.cap[group]), 0
    seen = tally(setup, position, group)
    return seen, group_points(setup, group, seen)


@inner
def group_outlooks(
    setup: Record, position: Record, prices: Record, group: int, work: Array, at: int
) -> tuple[int, int]:
    """Write from `work[at]` on the most that the group can still add, and give its free cells and their cap.

    There is a line for each free cell and one for the end. A line has an entry for each count, up to the
    cap, of the earlier free cells that are visible.
    """
    first, end = setup.first_link[group], setup.first_link[group + 1]
    cells = 0
    for link in range(first, end):
        cells += is_free(setup, position, link)
    seen, counted = _seen(setup, position, group)
    cap = min(setup.cap[group] - seen, cells)
    line = at + cells * (cap + 1)
    for count in range(cap + 1):
        work[line + count] = (group_points(setup, group, seen + count) - counted) * SHARES
    if cells:
        for link in range(end - 1, first - 1, -1):
            if is_free(setup, position, link):
                if cap == 0:  # it no longer minds, so the cell gets its price back
                    prices.cell[link_cell(setup, link)] += prices.link[link]
                    prices.link[link] = 0
                price, later = prices.link[link], line
                line -= cap + 1
                for count in range(cap):
                    work[line + count] = max(work[later + count], work[later + count + 1] + price)
                work[line + cap] = work[later + cap] + max(price, 0)
    return cells, cap


@inner
def priced_shortage(setup: Record, position: Record, prices: Record, work: Array) -> int:
    """What the bound loses if the pieces left have too few squares for all that it counts as covered."""
    wanted = 0
    for row in range(setup.height):
        for column in range(setup.width):
            work[wanted] = -prices.cell[row * setup.width + column]
            wanted += (work[wanted] > 0) & position.free[column] >> row
    loss = 0
    while wanted > position.area:
        cheapest = 0
        for index in range(1, wanted):
            cheapest = index if work[index] < work[cheapest] else cheapest
        wanted -= 1
        loss += work[cheapest]
        work[cheapest] = work[wanted]
    return loss


@kernel(INT(SETUP, POSITIONS, INT, PRICES, INT, INTS, INT))
def share_out(
    setup: Record, positions: Array, index: int, all_prices: Array, level: int, work: Array, to_cells: int
) -> int:
    """Improve `all_prices[level]` for `positions[index]`, and give their bound on the final score.

    A cell and a group halve what is at stake between them, or with `to_cells` the cell takes all of it.
    """
    position, prices = positions[index], all_prices[level]
    total = position.points * SHARES
    for group in range(setup.group_count):
        cells, cap = group_outlooks(setup, position, prices, group, work, 0)
        if cap == 0:
            total += work[0]
            continue
        so_far = (cells + 1) * (cap + 1)  # where the best prices of the earlier cells lie, by their count
        work[so_far] = 0
        later = most = 0
        for link in range(setup.first_link[group], setup.first_link[group + 1]):
            if not is_free(setup, position, link):
                continue
            later += cap + 1
            covered = visible = -BEYOND
            for count in range(most + 1):
                covered = max(covered, work[so_far + count] + work[later + count])
                visible = max(visible, work[so_far + count] + work[later + min(count + 1, cap)])
            cell = link_cell(setup, link)
            stake = prices.cell[cell] + prices.link[link] + visible - covered
            prices.cell[cell] = stake if to_cells else stake >> 1
            price = prices.link[link] = stake - prices.cell[cell] + covered - visible
            highest = work[so_far + most] + price
            for count in range(most, 0, -1):
                work[so_far + count] = max(work[so_far + count], work[so_far + count - 1] + price)
            if most < cap:
                most += 1
                work[so_far + most] = highest
            else:
                work[so_far + cap] = max(work[so_far + cap], highest)
        best = -BEYOND
        for count in range(cap + 1):
            best = max(best, work[so_far + count] + work[later + count])
        total += best
    for row in range(setup.height):
        for column in range(setup.width):
            total += max(prices.cell[row * setup.width + column], 0) * (position.free[column] >> row & 1)
    prices.bound = total
    return int(total)
