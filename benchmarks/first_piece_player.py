"""A rival for `good` that drops as well as it does, but always takes a card's first usable piece."""

import numpy as np
from numba import njit

from fitspress.analysis.kernels.playing import choose, size_up
from fitspress.analysis.kernels.positions import copy_position, finish, play
from fitspress.analysis.kernels.records import CARDS, LEVELS, NO_CARD, PASS, PIECES, POSITION
from fitspress.analysis.seat import Seat


@njit
def _play(setup, player, opening, stack, written, deal, may_pass):
    real, seen = stack[LEVELS + 2], stack[0]
    copy_position(setup, opening, real)
    copy_position(setup, opening, seen)
    for card in deal:
        if card == NO_CARD or (card < CARDS and real.turns == 0):
            break
        move, shown = PASS, setup.shows[card]
        for piece in written[card]:
            if piece & real.left:
                size_up(setup, player, real, seen, card)
                setup.shows[card] = piece
                lookahead = player.lookahead[max(seen.turns - 1, 0)]
                choose(setup, player, stack, 0, card, lookahead, may_pass if card < CARDS else 0)
                setup.shows[card], move = shown, player.chosen[0]
                play(setup, seen, seen, card, move)
                break
        play(setup, real, real, card, move)
    return finish(setup, real)


def scores(game, board, games, seed, *, may_pass):
    """On the deals that `simulate` plays with that seed."""
    seat = Seat(game, board, "good")
    encoding, deck = seat.encoding, seat.encoding.deck
    written = np.zeros((CARDS + PIECES, PIECES), np.int64)  # each card's pieces, in the order of the spec
    written[CARDS:, 0] = encoding.setup["shows"][CARDS:]
    for row, card in zip(written, deck.cards, strict=False):
        row[: len(card.pieces)] = [deck.copies({piece: 1}) for piece in card.pieces]
    fixed = (
        encoding.setup,
        seat.new_player(),
        encoding.position(())[0],
        np.zeros(LEVELS + 3, POSITION),
        written,
    )
    return [_play(*fixed, deal, int(may_pass)) for deal in seat.shuffle(seed, 0, games)]
