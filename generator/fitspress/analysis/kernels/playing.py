"""Simulated players, who know which cards are left, but neither their order nor which will stay unseen."""

from fitspress.analysis.kernels.cards import use_card
from fitspress.analysis.kernels.compiling import count_bits, kernel, lowest_bit
from fitspress.analysis.kernels.inlining import inner, subroutine
from fitspress.analysis.kernels.outlook import outlook
from fitspress.analysis.kernels.positions import (
    copy_position,
    drop,
    finish,
    list_moves,
    piece_of,
    play,
    scramble,
    shut_in,
    unpack_move,
)
from fitspress.analysis.kernels.records import CARDS, HUGE, NO_CARD, PASS, PIECES, SAT_OUT, Array, Record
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
def _list_tidy_moves(setup: Record, player: Record, position: Record, level: int, pieces: int) -> int:
    """As `list_moves`, without the drops that leave far more gaps than need be: most of them."""
    drops = list_moves(setup, player, position, level, pieces, 0)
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
    setup: Record, player: Record, stack: Array, level: int, card: int, lookahead: int, may_pass: int
) -> float:
    """Put the move for `card` in `player.chosen[level]`, and give the score that it promises.

    The few moves that look best at a glance are judged by the mean over every card that could come next.
    """
    position, after = stack[level], stack[level + 1]
    count = _list_tidy_moves(setup, player, position, level, setup.shows[card] & position.left)
    player.moves[level, count] = PASS
    count = max(count + may_pass, 1)
    used, piece = stack[level + 2], PIECES  # the position with the card and that piece used up
    for option in range(count):
        move = player.moves[level, option]
        if piece != piece_of(setup, move):
            piece = piece_of(setup, move)
            copy_position(setup, position, used)
            use_card(setup, used, card, piece)
        copy_position(setup, used, after)
        drop(setup, after, move)
        player.values[level, option] = outlook(setup, player, stack, level + 1)
    option = _favourite(player, level, count)
    player.chosen[level] = player.moves[level, option]
    best: float = player.values[level, option]
    if lookahead == 0 or after.turns == 0:
        return best

    worth_a_look = best - player.margin
    best = _DISMISSED
    for tried in range(player.breadth[lookahead]):
        move = player.moves[level, option]
        player.values[level, option] = _DISMISSED
        option = _favourite(player, level, count)
        is_last = player.values[level, option] < worth_a_look
        if is_last and tried == 0 and level == 0:
            break  # with no other move worth a look, there is nothing to decide
        play(setup, position, after, card, move)
        total = 0.0
        cards = after.cards
        while cards:
            following = lowest_bit(cards)
            alike = cards & setup.alike[following]
            total += count_bits(alike) * choose(setup, player, stack, level + 1, following, lookahead - 1, 1)
            cards ^= alike
        mean = total / count_bits(after.cards)
        if mean > best:
            best = mean
            player.chosen[level] = move
        if is_last:
            break
    return best


@inner
def size_up(setup: Record, player: Record, real: Record, seen: Record, card: int) -> None:
    """Before a decision: let `seen` have only the cards that matter, and set the player's horizon.

    Weights suit positions with one number of pieces to come, so this may not depend on the move weighed.
    """
    player.horizon = PIECES - 1
    if setup.is_simple or card >= CARDS:
        return
    useful = 0
    for piece in range(setup.piece_count):
        useful |= setup.showing[piece] & real.cards if real.left & setup.copies[piece] else 0
    seen.left, seen.cards, seen.turns = real.left, real.cards, real.turns
    if real.turns == count_bits(real.cards):
        seen.cards, seen.turns = useful, count_bits(useful)
    if min(count_bits(useful), count_bits(real.left)) == 1:  # nothing can follow this drop
        seen.turns = 1
    useful_turns = (count_bits(useful) - 1) * (real.turns - 1) / max(count_bits(real.cards) - 1, 1)
    player.horizon = max(min(count_bits(real.left) - 1, int(useful_turns + 0.5)), 1)


@kernel(VOID(INT, INT, TABLE, TABLE))
def shuffle_deals(seed: int, first_game: int, piles: Array, deals: Array) -> None:
    """Fill each row with one of `piles`, shuffled by nothing but the seed and the game's number."""
    for index in range(len(deals)):
        game = first_game + index
        state = scramble(scramble(seed + 0x1E3779B97F4A7C15) + game)
        cards = 0
        for place in range(deals.shape[1]):
            deals[index, place] = piles[game % len(piles), place]
            cards += deals[index, place] != NO_CARD
        first = 1 if deals[index, 0] >= CARDS else 0
        for place in range(cards - 1, first, -1):
            state += 0x1E3779B97F4A7C15
            other = first + ((scramble(state) & 0xFFFFFFFF) * (place + 1 - first) >> 32)
            deals[index, place], deals[index, other] = deals[index, other], deals[index, place]


@kernel(VOID(SETUP, SETUP, PLAYER, POSITIONS, POSITIONS, TABLE, TABLE, TABLE, INTS))
def play_deals(
    setup: Record,
    seen_setup: Record,
    player: Record,
    openings: Array,
    stack: Array,
    deals: Array,
    moves: Array,
    covered: Array,
    scores: Array,
) -> None:
    """Play each deal, and fill in its moves, covered cells and score.

    A deal ends at NO_CARD, and any cards after the last turn are replaced by that.
    The player goes by `seen_setup` and `openings[1]`; the score goes by `setup` and `openings[0]`.
    """
    real, seen = stack[len(stack) - 1], stack[0]
    for game in range(len(deals)):
        copy_position(setup, openings[0], real)
        copy_position(setup, openings[1], seen)
        for turn in range(deals.shape[1]):
            if player.stop:
                return
            card = deals[game, turn]
            if card == NO_CARD or (card < CARDS and real.turns == 0):
                deals[game, turn] = NO_CARD
                continue
            move, moves[game, turn] = PASS, SAT_OUT
            if setup.shows[card] & real.left:
                size_up(setup, player, real, seen, card)
                lookahead = player.lookahead[max(seen.turns - 1, 0)]
                choose(seen_setup, player, stack, 0, card, lookahead, 1 if card < CARDS else 0)
                move = moves[game, turn] = player.chosen[0]
                play(seen_setup, seen, seen, card, move)
            play(setup, real, real, card, move)
            if move != PASS:
                shape, column, row = unpack_move(move)
                for offset in range(setup.shape_width[shape]):
                    run = (1 << setup.over[shape, offset]) - (1 << setup.under[shape, offset])
                    covered[game, column + offset] |= (run ^ setup.hollow[shape, offset]) << row
        scores[game] = finish(setup, real)
