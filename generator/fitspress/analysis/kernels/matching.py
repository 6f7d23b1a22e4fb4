"""Which pieces some order of the cards lets a player drop: each needs a card of its own, and a turn.

Such sets of pieces form a matroid. So taking the largest piece that can still get a card, again and again,
gives the most squares that can be played.
"""

from fitspress.analysis.kernels.compiling import count_bits, lowest_bit
from fitspress.analysis.kernels.inlining import inner, subroutine
from fitspress.analysis.kernels.records import NO_CARD, UNSTARTED, Record

IMPOSSIBLE = -1


@inner
def _give_card(setup: Record, search: Record, piece: int, deck: int) -> bool:
    """Whether there is one for it: a free one, or one whose holder can be given another in turn."""
    seen = waiting = 0
    card, asking = NO_CARD, piece
    while not setup.showing[asking] & search.free_cards:
        new = setup.showing[asking] & deck & ~seen
        seen, waiting = seen | new, waiting | new
        while new:
            search.asked_by[lowest_bit(new)] = card
            new ^= 1 << lowest_bit(new)
        if not waiting:
            return False
        card = lowest_bit(waiting)
        waiting ^= 1 << card
        asking = search.holder[card]
    place = lowest_bit(setup.showing[asking] & search.free_cards)
    search.free_cards ^= 1 << place
    search.free_turns -= 1
    while card != NO_CARD:
        search.holder[place] = search.holder[card]
        place, card = card, search.asked_by[card]
    search.holder[place] = piece
    return True


@subroutine
def _give_cards(setup: Record, search: Record, piece: int, wanted: int, deck: int) -> int:
    """Give a card to each of so many copies, and count those that get none."""
    while wanted and search.free_turns and _give_card(setup, search, piece, deck):
        wanted -= 1
    return wanted


@inner
def _squares_with_cards(setup: Record, search: Record, left: int, deck: int) -> tuple[int, int]:
    """The most squares of these pieces that can still get cards, and the squares of the others."""
    played = idle = 0
    for rank in range(setup.piece_count):
        piece = setup.by_size[rank]
        wanted = count_bits(left & setup.copies[piece])
        refused = _give_cards(setup, search, piece, wanted, deck)
        played += (wanted - refused) * setup.piece_size[piece]
        idle += refused * setup.piece_size[piece]
    return played, idle


@inner
def most_squares(setup: Record, search: Record, position: Record) -> int:
    """The most squares that the position's cards and turns can bring: an exact figure for its `area`."""
    search.free_cards, search.free_turns = position.cards, position.turns
    played, _idle = _squares_with_cards(setup, search, position.left, position.cards)
    return played


@inner
def idle_squares(setup: Record, scan: Record, search: Record, at: Record) -> int:
    """The least squares of the pieces left that no card will bring; IMPOSSIBLE if those laid lack cards."""
    deck = scan.cards & ~setup.discards[at.start - 1] if at.start else scan.cards
    search.free_cards, search.free_turns = deck, scan.turns
    for piece in range(setup.piece_count):
        laid = scan.wanted[piece] - count_bits(at.left & setup.copies[piece]) - (piece == at.start - 1)
        if _give_cards(setup, search, piece, laid, deck):
            return IMPOSSIBLE
    _played, idle = _squares_with_cards(setup, search, at.left, deck)
    return max(idle - scan.largest_start, 0) if at.mode & UNSTARTED else idle
