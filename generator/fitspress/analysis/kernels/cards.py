"""Using up cards and pieces, and what the cards to come still allow."""

from fitspress.analysis.kernels.compiling import count_bits
from fitspress.analysis.kernels.inlining import inner, subroutine
from fitspress.analysis.kernels.records import CARDS, NO_PIECE, Record


@inner
def without_a_copy(left: int, copies: int) -> int:
    """A piece's highest copy goes first, so its lowest is in `left` for as long as any is."""
    return left ^ (left & copies) + (copies & -copies) >> 1


@inner
def use_card(setup: Record, position: Record, card: int, piece: int) -> None:
    """Use up a card, and the piece that was dropped for it or NO_PIECE."""
    if setup.is_simple:
        position.left = position.cards = position.left & ~(1 << (card & CARDS - 1))
        position.turns = count_bits(position.left)
        position.area -= setup.piece_size[card & CARDS - 1]
        position.likely_area = position.area
    else:
        _use_any_card(setup, position, card, piece)


@inner
def _likely_copies(copies: int, cards: int, chance: float) -> float:
    """How many of a piece's copies to expect, if each of its cards comes with that chance."""
    if cards == copies or chance == 1:
        return copies * chance
    likely, exactly = float(copies), 1.0
    for _ in range(cards):
        exactly *= 1 - chance
    for coming in range(copies):
        likely -= (copies - coming) * exactly
        exactly *= (cards - coming) * chance / ((coming + 1) * (1 - chance))
    return likely


@subroutine
def _use_any_card(setup: Record, position: Record, card: int, piece: int) -> None:
    if card >= CARDS:
        position.cards &= ~setup.discards[piece]
        position.turns = min(position.turns, count_bits(position.cards))
    else:
        position.cards &= ~(1 << card)
        position.turns -= 1
    left = position.left if piece == NO_PIECE else without_a_copy(position.left, setup.copies[piece])

    # For each size: no more pieces of at least that size can be dropped than are held, or have cards.
    pieces = showing = area = 0
    likely_pieces = likely_area = 0.0
    chance = position.turns / max(count_bits(position.cards), 1)
    for rank in range(setup.piece_count):
        piece = setup.by_size[rank]
        cards, copies = setup.showing[piece] & position.cards, setup.copies[piece]
        left &= ~(copies & copies << min(count_bits(cards), position.turns, count_bits(copies)))
        if left & copies:
            pieces += count_bits(left & copies)
            likely_pieces += _likely_copies(count_bits(left & copies), count_bits(cards), chance)
            showing |= cards
        step = setup.size_step[rank]
        if step:
            area += step * min(pieces, count_bits(showing), position.turns)
            likely_area += step * min(likely_pieces, count_bits(showing) * chance)
    position.left, position.area, position.likely_area = left, area, likely_area
