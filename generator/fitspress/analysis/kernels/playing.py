"""Simulated players, who know which cards are left but not their order."""

from fitspress.analysis.kernels.compiling import count_bits, kernel, lowest_bit
from fitspress.analysis.kernels.inlining import inner, subroutine
from fitspress.analysis.kernels.outlook import outlook
from fitspress.analysis.kernels.positions import (
    copy_position,
    finish,
    list_moves,
    play,
    scramble,
    shut_in,
    unpack_move,
)
from fitspress.analysis.kernels.records import HUGE, PASS, Array, Record
from fitspress.analysis.kernels.signatures import (
    INT,
    INTS,
    PLAYER,
    POSITIONS,
    SETUP,
    TABLE,
    VOID,
)

_DISMISSED = -10.0 * HUGE


@inner
def _list_tidy_moves(setup: Record, player: Record, position: Record, level: int, piece: int) -> int:
    """As `list_moves`, without the drops that leave far more gaps than need be: most of them."""
    drops = list_moves(setup, player, position, level, piece, 0)
    fewest = HUGE
    for option in range(drops):
        shape, left_edge, row = unpack_move(player.moves[level, option])
        gaps = 0
        for offset in range(setup.shape_width[shape]):
            column = left_edge + offset
            wanted = (setup.losses[column] | setup.plain[column] & position.open_rows) & ~setup.sought[column]
            gaps += count_bits(shut_in(setup, position.free[column], shape, offset, row) & wanted)
        player.gaps[option] = gaps
        fewest = min(fewest, gaps)
    count = 0
    for option in range(drops):
        player.moves[level, count] = player.moves[level, option]
        count += player.gaps[option] <= fewest + player.patience
    return count


@inner
def _favourite(player: Record, level: int, count: int) -> int:
    best = 0
    for option in range(1, count):
        if player.values[level, option] > player.values[level, best]:
            best = option
    return best


@subroutine
def choose(
    setup: Record, player: Record, stack: Array, level: int, piece: int, lookahead: int, may_pass: int
) -> float:
    """Put the move for `piece` in `player.chosen[level]`, and give the score that it promises.

    The few moves that look best at a glance are judged by the mean over every card that could come next.
    """
    position, after = stack[level], stack[level + 1]
    count = _list_tidy_moves(setup, player, position, level, piece)
    player.moves[level, count] = PASS
    count += may_pass
    for option in range(count):
        play(setup, position, after, piece, player.moves[level, option])
        player.values[level, option] = outlook(setup, player, stack, level + 1)
    option = _favourite(player, level, count)
    player.chosen[level] = player.moves[level, option]
    best: float = player.values[level, option]
    if lookahead == 0 or after.left == 0:
        return best

    worth_a_look = best - player.margin
    best = _DISMISSED
    for tried in range(player.breadth[lookahead]):
        move = player.moves[level, option]
        player.values[level, option] = _DISMISSED
        option = _favourite(player, level, count)
        is_last = player.values[level, option] < worth_a_look
        if is_last and tried == 0 and level == 0:
            break  # with no rival, there is nothing to decide
        play(setup, position, after, piece, move)
        total = 0.0
        cards = after.left
        while cards:
            total += choose(setup, player, stack, level + 1, lowest_bit(cards), lookahead - 1, 1)
            cards &= cards - 1
        mean = total / count_bits(after.left)
        if mean > best:
            best = mean
            player.chosen[level] = move
        if is_last:
            break
    return best


@kernel(VOID(INT, INT, INTS, TABLE))
def shuffle_deals(seed: int, first_game: int, starts: Array, deals: Array) -> None:
    """Fill each row with a deal that depends on nothing but the seed and the game's number."""
    cards = deals.shape[1]
    for index in range(len(deals)):
        game = first_game + index
        state = scramble(scramble(seed + 0x1E3779B97F4A7C15) + game)
        for card in range(cards):
            deals[index, card] = card
        start = starts[game % len(starts)]
        deals[index, 0], deals[index, start] = start, 0
        for card in range(cards - 1, 1, -1):
            state += 0x1E3779B97F4A7C15
            other = 1 + ((scramble(state) & 0xFFFFFFFF) * card >> 32)
            deals[index, card], deals[index, other] = deals[index, other], deals[index, card]


@kernel(VOID(SETUP, SETUP, PLAYER, POSITIONS, POSITIONS, INT, TABLE, TABLE, TABLE, INTS))
def play_deals(
    setup: Record,
    seen_setup: Record,
    player: Record,
    openings: Array,
    stack: Array,
    first_card: int,
    deals: Array,
    moves: Array,
    covered: Array,
    scores: Array,
) -> None:
    """Play each deal on from `first_card`, and fill in its moves, covered cells and score.

    The player goes by `seen_setup` and `openings[1]`; the score goes by `setup` and `openings[0]`.
    """
    real, seen = stack[len(stack) - 1], stack[0]
    for game in range(len(deals)):
        copy_position(setup, openings[0], real)
        copy_position(setup, openings[1], seen)
        for card in range(first_card, deals.shape[1]):
            if player.stop:
                return
            piece = deals[game, card]
            choose(
                seen_setup, player, stack, 0, piece, player.lookahead[deals.shape[1] - 1 - card], min(card, 1)
            )
            move = moves[game, card] = player.chosen[0]
            play(seen_setup, seen, seen, piece, move)
            play(setup, real, real, piece, move)
            if move != PASS:
                shape, column, row = unpack_move(move)
                for offset in range(setup.shape_width[shape]):
                    run = (1 << setup.over[shape, offset]) - (1 << setup.under[shape, offset])
                    covered[game, column + offset] |= (run ^ setup.hollow[shape, offset]) << row
        scores[game] = finish(setup, real)
