"""How hard a line of play is to find."""

import math
from collections.abc import Sequence

from fitspress.engine import DOT, WALL, Board, Game, Move, Round

_PASS_FLAWS = 2  # a pass looks as bad as a drop that spoils this many cells


def difficulty(game: Game, board: Board, moves: Sequence[Move], placed: int) -> float:
    """The yes-or-no hints that a tidy player needs in order to find the moves after the first `placed`.

    At each card, count the choices that look at least as good as the right one. The measure is the base 2
    logarithm of the product of those counts.
    """
    worth = {cell: _worth(board, mark) for cell, mark in board.grid.items() if mark != WALL}
    for zone in board.grid.zones:
        worth |= {
            cell: worth[cell] + (zone.table[-1] - zone.table[0]) / len(zone.cells) for cell in zone.cells
        }
    keep = {cell for cell in worth if worth[cell] > 0}
    free = {cell for cell in board.grid.special if worth[cell] == 0}

    def flaws(position: Round, move: Move) -> int:
        """How many cells the move shuts in that should be covered, or covers that should stay visible."""
        if move.cells is None:
            return _PASS_FLAWS
        below = {
            (column, row)
            for column, top in move.cells
            for row in range(position.skyline[column], min(top, game.height))
        }
        return len(below.difference(move.cells, keep, free)) + len(keep.intersection(move.cells))

    choices = 1
    for index in range(placed, len(moves)):
        position, right = Round(game, board, tuple(moves[:index])), moves[index]
        options = position.options(right.card or right.piece)
        bar = flaws(position, right)
        choices *= sum(flaws(position, option) <= bar for option in options)
    return round(math.log2(choices), 1)


def _worth(board: Board, mark: int | str) -> float:
    if isinstance(mark, int):
        return mark
    if mark in dict(board.symbol_points):
        table = board.symbol_table(mark)
        return max(table) - table[0]
    return board.scoring.dot if mark == DOT else board.scoring.full_set
