"""Branch and bound over the drops of one known deal."""

from fitspress.analysis.kernels.bounds import bound
from fitspress.analysis.kernels.compiling import count_bits, inner, kernel, lowest_bit
from fitspress.analysis.kernels.memo import Key, recall, remember
from fitspress.analysis.kernels.positions import finish, landing_row, pack_move, play, shut_in
from fitspress.analysis.kernels.records import HUGE, MOVE_BITS, PASS, PIECES, Array, Record
from fitspress.analysis.kernels.searching import must_halt, note_line
from fitspress.analysis.kernels.signatures import INT, POSITIONS, RULES, SEARCH, TABLE

KEY_WORDS = 4


@inner
def _key(rules: Record, position: Record) -> Key:
    heights = last_heights = 0
    for column in range(rules.width):
        if column < 12:
            heights = heights << 5 | lowest_bit(position.free[column])
        else:
            last_heights = last_heights << 5 | lowest_bit(position.free[column])
    return last_heights, position.left | position.open_rows << PIECES, position.sets, heights, 0, 0, 0


@inner
def _list_drops(
    rules: Record, search: Record, position: Record, depth: int, slack: int, rows: int
) -> tuple[int, int]:
    """List the drops whose gaps cost at most `slack`, best first. Gives their count and the next cost."""
    piece = search.order[depth]
    count = 0
    least_refused = 2 * HUGE
    for shape in range(rules.first_shape[piece], rules.first_shape[piece + 1]):
        for left_edge in range(rules.width - rules.shape_width[shape] + 1):
            row = landing_row(rules, position, shape, left_edge)
            if row >= rules.height:
                continue
            losses = spoilt = 0
            for offset in range(rules.shape_width[shape]):
                column = left_edge + offset
                gaps = shut_in(rules, position.free[column], shape, offset, row)
                losses += count_bits(gaps & rules.losses[column])
                spoilt |= gaps & rules.breakers[column]
            cost = losses * rules.least_loss + count_bits(spoilt & rows) * rules.full_row
            if cost > slack:
                least_refused = min(least_refused, cost)
                continue
            option = (cost << 5 | row) << MOVE_BITS | pack_move(shape, left_edge, row)
            place = count
            while place and search.options[depth, place - 1] > option:
                search.options[depth, place] = search.options[depth, place - 1]
                place -= 1
            search.options[depth, place] = option
            count += 1
    return count, least_refused


@kernel(INT(RULES, SEARCH, POSITIONS, TABLE, INT, INT))
def search_deal(rules: Record, search: Record, stack: Array, memo: Array, depth: int, ceiling: int) -> int:
    """An upper bound on the score from `stack[depth]`, which is known to be at most `ceiling`.

    Unless the search is halted, the bound is under `search.target`: any line that reaches the target is
    noted, and raises it.
    """
    if must_halt(search):
        return ceiling
    position = stack[depth]
    if position.left == 0:
        score = finish(rules, position)
        note_line(search, depth, score)
        return score
    hope, shortage, rows = bound(rules, position)
    ceiling = min(ceiling, hope - shortage)
    if ceiling < search.target:
        return ceiling
    key = _key(rules, position)
    ceiling = min(ceiling, position.points + recall(memo, key)[1])
    if ceiling < search.target:
        return ceiling

    nodes_before = search.nodes
    count, least_refused = _list_drops(rules, search, position, depth, hope - search.target, rows)
    search.options[depth, count] = PASS
    most = hope - least_refused
    for option in range(count + 1):
        move = search.options[depth, option] & PASS
        search.line[depth] = move
        play(rules, position, stack[depth + 1], search.order[depth], move)
        most = max(most, search_deal(rules, search, stack, memo, depth + 1, ceiling))
        if search.halted or ceiling < search.target:
            return ceiling
    remember(search, memo, key, -HUGE, most - position.points, search.nodes - nodes_before)
    return most
