"""Positions for the pictures. Each is played through the engine, so no picture can break a rule."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice, pairwise, product
from random import Random
from typing import NamedTuple

from fitspress.engine import DOT, Board, Cell, Game, IllegalMove, Move, Round, deal

_SEED = 17  # a deal whose examples on the bundled boards show most of their rules
_TOO_POOR = -17
_TRIES = 60
_SAMPLES = 6


class Example(NamedTuple):
    before: Round
    move: Move


@lru_cache(maxsize=32)
def sample_round(game: Game, board: Board) -> Round:
    """A fair round. Where the rules are the designer's own, it is one in which many of them score."""

    def rules_shown(position: Round) -> tuple[int, int]:
        score = position.score()
        return sum(score.under(rule)[1] > 0 for rule in board.scoring_rules), score.total

    seeds = range(_SEED, _SEED + (_SAMPLES if board.uses_advanced_scoring else 1))
    return max((_greedy_round(game, board, seed) for seed in seeds), key=rules_shown)


@lru_cache(maxsize=32)
def round_to_count(game: Game, board: Board) -> Round:
    """A good round that a child can learn from: inside the grid, with one symbol hidden and one row open."""

    def clarity(position: Round) -> tuple[bool, bool, bool, int]:
        score = position.score()
        hidden = sum(cell in position.covered for cells in board.grid.symbols.values() for cell in cells)
        is_inside = max(position.skyline) <= game.height
        return is_inside, len(score.full_rows) < game.height, hidden == 1, score.total

    return max((_greedy_round(game, board, _SEED + n) for n in range(_SAMPLES * 4)), key=clarity)


def _greedy_round(game: Game, board: Board, seed: int) -> Round:
    """A round by a player who looks no further than the card in hand, and never passes on an empty board."""
    worth = {  # of leaving each cell open
        cell: mark if isinstance(mark, int) else board.scoring.dot * 0.25 - 0.5 if mark == DOT else 6
        for cell, mark in board.grid.items()
    }
    worth |= {cell: 4 for cell, _letter in board.grid.letters[::2] if board.grid[cell] == DOT}
    for zone in board.grid.zones:
        pull = (zone.table[-1] - zone.table[0]) / len(zone.cells)
        worth |= {cell: worth[cell] + pull + (3 if pull > 0 else 0) for cell in zone.cells}
    position = Round(game, board)
    for card in deal(game, board, Random(seed)):
        ranked = [(_merit(position, move.cells or (), worth), move) for move in position.drops_for(card)]
        merit, move = max(ranked, key=lambda pair: pair[0], default=(0, position.passing(card)))
        position = position.play(
            move if merit > _TOO_POOR or not position.covered else position.passing(card)
        )
    return position


def _merit(position: Round, cells: tuple[Cell, ...], worth: dict[Cell, float]) -> float:
    """How good a drop is: it should keep what scores in sight, leave no gap, and stay low and level."""
    heights = list(position.skyline)
    lowest, top = min(heights), position.game.height
    merit = 0.0
    for column, row in cells:  # sorted, so each column is met from the bottom up
        merit -= max(0, worth.get((column, row), 0)) * 1.4 + (row - lowest) * 0.26
        for gap in range(heights[column], row):
            value = worth.get((column, gap), 0)
            merit += min(value, value * 0.13)
        heights[column] = min(row + 1, top)
    return merit - 0.26 * sum([abs(a - b) for a, b in pairwise(heights)])


def legal_drop(game: Game, board: Board) -> Example:
    drops = [move for move in sample_round(game, board).moves if move.cells][:3]
    return Example(Round(game, board, tuple(drops[:-1])), drops[-1])


def forbidden_tuck(game: Game, board: Board) -> Example | None:
    """A place on the floor where a piece would fit, but which the engine refuses. Some games have none.

    It is one that the piece could slide into from the side, if there is any such.
    """
    first = None
    for tuck in islice(chain(_tucks_on_the_floor(game, board), _tucks_in_play(game, board)), _TRIES):
        if way_in(tuck):
            return tuck
        first = first or tuck
    return first


def way_in(tuck: Example) -> int:
    """How many columns to its right (or, below 0, its left) the piece could come down, to slide in from."""
    before, cells = tuck.before, tuck.move.cells or ()
    for side in (1, -1):
        for shift in range(side, side * before.game.width, side):
            moved = [(column + shift, row) for column, row in cells]
            if any(not 0 <= x < before.game.width or (x, y) in before.covered for x, y in moved):
                break
            if all(y >= before.skyline[x] for x, y in moved):
                return shift
    return 0


def _tucks_on_the_floor(game: Game, board: Board) -> Iterator[Example]:
    empty = Round(game, board)
    firsts = dict.fromkeys(game.deck.start) or [piece.name for piece in game.pieces]
    openings = (move for first in firsts for move in empty.drops(first) if _has_roof(move))
    for opening in islice(openings, _TRIES):
        before = empty.play(opening)
        for piece in sorted(game.pieces, key=lambda piece: piece.size):
            for move in empty.drops(piece.name) if before.may_play(piece.name) else ():
                if before.covered.isdisjoint(move.cells or ()) and _is_refused(before, move):
                    yield Example(before, move)


def _tucks_in_play(game: Game, board: Board) -> Iterator[Example]:
    """Tucks in random rounds, for games in which it takes several pieces to make an overhang."""
    for seed in range(_SAMPLES * 2):
        random, position = Random(seed), Round(game, board)
        for card in deal(game, board, random):
            for piece in position.usable(card):
                yield from (Example(position, move) for move in _tucks(position, piece))
            position = position.play(
                random.choice(list(position.drops_for(card)) or [position.passing(card)])
            )


def _tucks(position: Round, piece: str) -> Iterator[Move]:
    game, skyline = position.game, position.skyline
    for shape in game.piece(piece).orientations:
        for column, row in product(range(game.width - shape.width + 1), range(max(skyline))):
            cells = shape.at(column, row)
            if position.covered.isdisjoint(cells) and any(y < skyline[x] for x, y in cells):
                yield Move(piece, cells)


def _has_roof(move: Move) -> bool:
    cells = move.cells or ()
    low = max(row for _, row in cells) < 3
    return low and any(row and (column, row - 1) not in cells for column, row in cells)


def _is_refused(position: Round, move: Move) -> bool:
    try:
        position.play(move)
    except IllegalMove:
        return True
    return False


def overhang(game: Game, board: Board) -> Example | None:
    """The first drop that sticks out at the top. Some games have too few pieces to get there."""
    for before, move in _drops(game, board):
        if max(row for _, row in move.cells or ()) >= game.height:
            return Example(before, move)
    return None


def _drops(game: Game, board: Board) -> Iterator[Example]:
    """The drops of the sample round, and then those of a player who builds a tower."""
    played = sample_round(game, board)
    sample = played.moves
    yield from (Example(Round(game, board, sample[:n]), move) for n, move in enumerate(sample) if move.cells)
    position = Round(game, board)
    for card in played.cards:
        highest = max(
            position.drops_for(card.name),
            key=lambda move: max(row for _, row in move.cells or ()),
            default=None,
        )
        if highest:
            yield Example(position, highest)
            position = position.play(highest)
