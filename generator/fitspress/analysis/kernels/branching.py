"""The steps of a beam search: list and judge the moves from many positions, then make the chosen ones."""

from fitspress.analysis.kernels.bounds import bound
from fitspress.analysis.kernels.compiling import kernel
from fitspress.analysis.kernels.outlook import outlook
from fitspress.analysis.kernels.positions import copy_position, finish, list_moves, play
from fitspress.analysis.kernels.records import CARD, CARDS, CEILING, MOVE, PARENT, Array, Record
from fitspress.analysis.kernels.signatures import FLOATS, INT, INTS, PLAYER, POSITIONS, SETUP, TABLE, VOID


@kernel(INT(SETUP, PLAYER, POSITIONS, POSITIONS, INTS, INT, INT, TABLE, FLOATS))
def list_branches(
    setup: Record,
    player: Record,
    parents: Array,
    scratch: Array,
    cards: Array,
    may_pass: int,
    to_beat: int,
    branches: Array,
    outlooks: Array,
) -> int:
    """List every move for one of `cards` that might still score more than `to_beat`, and count them.

    A piece is tried only with the first of the cards that shows it.
    """
    count = 0
    child = scratch[0]
    for parent in range(len(parents)):
        position = parents[parent]
        untried = position.left
        for index in range(len(cards)):
            card = cards[index]
            if card < CARDS and not position.cards >> card & 1:
                continue
            pieces = setup.shows[card] & untried
            untried &= ~pieces
            for option in range(list_moves(setup, player, position, 0, pieces, may_pass)):
                move = player.moves[0, option]
                play(setup, position, child, card, move)
                hope, shortage, _rows = bound(setup, child)
                if hope - shortage > to_beat:
                    branches[count, PARENT] = parent
                    branches[count, CARD] = card
                    branches[count, MOVE] = move
                    branches[count, CEILING] = hope - shortage
                    outlooks[count] = outlook(setup, player, scratch, 0)
                    count += 1
    return count


@kernel(VOID(SETUP, POSITIONS, POSITIONS, TABLE, POSITIONS, INTS))
def follow_branches(
    setup: Record, parents: Array, scratch: Array, branches: Array, children: Array, scores: Array
) -> None:
    """Fill in the position that each branch leads to, and its score if every later card is passed."""
    for index in range(len(branches)):
        parent = parents[branches[index, PARENT]]
        play(setup, parent, children[index], branches[index, CARD], branches[index, MOVE])
        copy_position(setup, children[index], scratch[0])
        scores[index] = finish(setup, scratch[0])
