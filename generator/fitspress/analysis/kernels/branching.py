"""The steps of a beam search: list and judge the moves from many positions, then make the chosen ones."""

from fitspress.analysis.kernels.bounds import bound
from fitspress.analysis.kernels.compiling import kernel, lowest_bit
from fitspress.analysis.kernels.outlook import outlook
from fitspress.analysis.kernels.positions import copy_position, finish, list_moves, play
from fitspress.analysis.kernels.records import CEILING, MOVE, PARENT, PIECE, Array, Record
from fitspress.analysis.kernels.signatures import FLOATS, INT, INTS, PLAYER, POSITIONS, SETUP, TABLE, VOID


@kernel(INT(SETUP, PLAYER, POSITIONS, POSITIONS, INT, INT, INT, TABLE, FLOATS))
def list_branches(
    setup: Record,
    player: Record,
    parents: Array,
    scratch: Array,
    pieces: int,
    may_pass: int,
    to_beat: int,
    branches: Array,
    outlooks: Array,
) -> int:
    """List every move with one of `pieces` that might still score more than `to_beat`, and count them."""
    count = 0
    child = scratch[0]
    for parent in range(len(parents)):
        cards = parents[parent].left & pieces
        while cards:
            piece = lowest_bit(cards)
            cards &= cards - 1
            for option in range(list_moves(setup, player, parents[parent], 0, piece, may_pass)):
                move = player.moves[0, option]
                play(setup, parents[parent], child, piece, move)
                hope, shortage, _rows = bound(setup, child)
                if hope - shortage > to_beat:
                    branches[count, PARENT] = parent
                    branches[count, PIECE] = piece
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
        play(setup, parent, children[index], branches[index, PIECE], branches[index, MOVE])
        copy_position(setup, children[index], scratch[0])
        scores[index] = finish(setup, scratch[0])
