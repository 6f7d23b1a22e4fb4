"""What a player expects from the tallied groups: columns, zones, and symbols with a table of their own."""

from fitspress.analysis.kernels.compiling import lowest_bit
from fitspress.analysis.kernels.inlining import inner
from fitspress.analysis.kernels.positions import free_cells, is_free, tally
from fitspress.analysis.kernels.records import Record
from fitspress.analysis.kernels.specials import keeping

# The chance that a cell stays visible against one's will, as tuned on seven boards with columns and zones.
_RISK = 0.04
_RISK_OF_HEIGHT, _SAFE_DEPTH = 0.12, 1.5  # more, for each row that it lies less deep under the level reached
_RISK_OF_DISTANCE = 0.1  # more, for each row that it lies over the skyline, divided by the cards left
_MOST_WISHES = 62  # a word has a bit for each count up to this


@inner
def _level_reached(setup: Record, position: Record) -> float:
    """The row up to which the pieces to come would fill the grid, if they lay level."""
    squares: float = position.likely_area
    for column in range(setup.width):
        squares += min(lowest_bit(position.free[column]), setup.height)
    level: float = squares / setup.width
    return level


@inner
def _next_free_down(setup: Record, position: Record, link: int) -> tuple[int, int, int]:
    """The nearest link before this one whose cell is free, with its column and row. There must be one."""
    link -= 1
    while not is_free(setup, position, link):
        link -= 1
    return link, setup.link_column[link], setup.link_row[link]


@inner
def _risk(position: Record, column: int, row: int, level: float) -> float:
    risk = _RISK + _RISK_OF_HEIGHT * max(row + _SAFE_DEPTH - level, 0.0)
    distance = row - lowest_bit(position.free[column])
    return min(risk + _RISK_OF_DISTANCE / position.turns * distance, 0.9)


@inner
def _keeping_for_group(
    setup: Record, player: Record, weights: Record, position: Record, link: int
) -> tuple[float, float]:
    """The chance to keep a cell visible, and what that costs beyond the plan so far."""
    column, row = setup.link_column[link], setup.link_row[link]
    chance, price = keeping(setup, weights, position, column, row, 0)
    if player.keeps[column] >> row & 1:
        return chance, 0.0
    if (player.rows_to_fill & setup.breakers[column]) >> row & 1:
        price += weights.row_price * max(setup.full_row, 0) / setup.link_sharers[link]
    return chance, price - chance * setup.value[column, row]


@inner
def _expect(
    setup: Record, player: Record, weights: Record, position: Record, group: int, level: float
) -> float:
    """What a group will add, if each cell is kept or covered as suits the count of those under it.

    `player.by_count` has the worth of each count, worked out from the highest cell down.
    """
    seen = tally(setup, position, group)
    if seen == setup.cap[group]:
        return 0.0
    cells = free_cells(setup, position, group)
    first, counts = setup.first_link[group], min(setup.cap[group] - seen, cells)
    worth, entry, changes = player.by_count, first + group + seen, 0
    for count in range(counts + 1):
        worth[count] = setup.table[entry + count] - setup.table[entry]
        changes |= setup.table[entry + count] - setup.table[entry]
    if not changes:
        return 0.0
    if counts == 1 and not setup.rises[group]:
        return _expect_spoiling(setup, player, weights, position, group, cells, level)
    link = setup.first_link[group + 1]
    for under in range(cells - 1, -1, -1):
        link, column, row = _next_free_down(setup, position, link)
        risk = _risk(position, column, row, level)
        is_kept = player.keeps[column] >> row & 1
        cover_price = player.forfeits[column, row] if is_kept else 0.0
        chance, keep_price = risk, cover_price
        if is_kept or setup.rises[group]:
            chance, keep_price = _keeping_for_group(setup, player, weights, position, link)
        to_keep = to_cover = 0
        for count in range(min(counts, under + 1)):
            gain = worth[count + 1] - worth[count]
            kept, covered = chance * gain - keep_price, risk * gain - cover_price
            worth[count] += max(kept, covered)
            to_keep |= (kept > covered) << min(count, _MOST_WISHES)
            to_cover |= ((kept <= covered) & (gain < 0)) << min(count, _MOST_WISHES)
        player.wishes[under, 0], player.wishes[under, 1], player.wishes[under, 2] = to_keep, to_cover, link
    _follow_wishes(setup, player, cells)
    return float(worth[0])


@inner
def _expect_spoiling(
    setup: Record, player: Record, weights: Record, position: Record, group: int, cells: int, level: float
) -> float:
    """A shorter way to the same answer for a group that one visible cell spoils, as most groups are."""
    worth, link = 0.0, setup.first_link[group + 1]
    kept_column, kept_row = 0, setup.height  # the lowest cell that is worth more than the group
    for _ in range(cells):
        link, column, row = _next_free_down(setup, position, link)
        gain = player.by_count[1] - worth
        change = _risk(position, column, row, level) * gain
        if player.keeps[column] >> row & 1:
            change -= player.forfeits[column, row]
            kept = keeping(setup, weights, position, column, row, 0)[0] * gain
            if kept > change:
                change, kept_column, kept_row = kept, column, row
        worth += change
    player.rows_to_fill &= ~(setup.breakers[kept_column] & 1 << kept_row)
    for column in range(setup.width):
        before_kept = ~(-1 << kept_row + (column < kept_column))
        to_cover = position.free[column] & setup.group_cells[group, column] & before_kept
        player.keeps[column] &= ~to_cover
        player.covers[column] |= to_cover
    return worth


@inner
def _follow_wishes(setup: Record, player: Record, cells: int) -> None:
    """Add to the player's plan what the group asks of each of its free cells, if all goes well."""
    count = 0
    for index in range(cells):
        column, row = setup.link_column[player.wishes[index, 2]], setup.link_row[player.wishes[index, 2]]
        if player.wishes[index, 0] >> count & 1:
            count = min(count + 1, _MOST_WISHES)
            if not player.keeps[column] >> row & 1:
                player.forfeits[column, row] = max(player.by_count[0], 0.0)
            player.keeps[column] |= 1 << row
            player.rows_to_fill &= ~(setup.breakers[column] & 1 << row)
        elif player.wishes[index, 1] >> count & 1:
            player.keeps[column] &= ~(1 << row)
            player.covers[column] |= 1 << row


@inner
def tallied_outlook(setup: Record, player: Record, weights: Record, position: Record) -> float:
    """The points to expect. This adds to the plan that `special_outlook` has made, and may overrule it."""
    total, level = 0.0, _level_reached(setup, position)
    for group in range(setup.first_tallied, setup.group_count):
        total += _expect(setup, player, weights, position, group, level)
    return total
