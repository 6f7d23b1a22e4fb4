"""Setting puzzles: deal, solve, and keep what is worth solving.

Only seeds and counts of nodes decide anything here, never a clock, so every machine sets the same book.
"""

import math
from collections.abc import Callable, Hashable
from dataclasses import replace
from random import Random
from threading import Event

from fitspress.engine import Board, Game, Move, Round, deal, replay
from fitspress.parts.art.card_rows import places
from fitspress.parts.book import LEVELS, Puzzle
from fitspress.problems import ProblemError, refusal
from fitspress.products.puzzles.difficulty import difficulty

MOST_PUZZLES = 1000
_FEWEST_CARDS, _MOST_CARDS = 4, 20  # left for the player
_MOST_PLACES = 40  # pieces pictured on those cards, beyond which they are too small to read
_NODE_LIMIT = 1_000_000
# Deals tried for one place in the book, before each of these wishes is given up.
_TRIES_TO_BEAT_GOOD, _TRIES_FOR_EARNED_MEDALS, _TRIES_A_BOARD = 6, 12, 40
_GIVE_UP = 600  # deals in a row that give no new puzzle


def set_puzzles(
    game: Game,
    count: int,
    seed: int = 0,
    *,
    level: str | None = None,
    progress: Callable[[int, int], None] | None = None,
    cancel: Event | None = None,
) -> tuple[Puzzle, ...]:
    """`count` different puzzles, the easiest first. The game's boards take turns.

    With a `level`, all of them are like that third of a mixed book.
    """
    if not 1 <= count <= MOST_PUZZLES:
        message = f"A book cannot have {count:,} puzzles."
        hint = f"Ask for 1 to {MOST_PUZZLES:,}. For more, make another book with another --seed."
        raise refusal("too-many" if count > 0 else "bad-option", message, hint)
    setter = _Setter(game, Random(f"puzzles {seed}"), cancel)
    puzzles: list[Puzzle] = []
    for place in range(count):
        board = game.boards[place % len(game.boards)]
        # A puzzle with nothing given must be harder than a third of the book, so that it is no easy one.
        third = (count + 1) // 3
        floor = max((each.difficulty for each in puzzles[:third]), default=0) if place >= third else math.inf
        hardness = place / (count - 1) if count > 1 else 0.5
        if level:
            hardness = (LEVELS.index(level) + hardness) / len(LEVELS)
            floor = min((each.difficulty for each in puzzles), default=0) if level == LEVELS[-1] else math.inf
        puzzle = setter.next_puzzle(board, hardness, floor)
        if puzzle is None:
            raise _ran_out(place, count)
        puzzles.append(puzzle)
        if progress:
            progress(place + 1, count)
    puzzles.sort(key=lambda puzzle: puzzle.difficulty)
    return tuple(
        replace(puzzle, level=level or LEVELS[(2 * place + 1) * len(LEVELS) // (2 * count)])
        for place, puzzle in enumerate(puzzles)
    )


def _ran_out(found: int, count: int) -> ProblemError:
    if found:
        message = f"Only {found} different puzzles were found, of the {count} asked for."
        hint = f"Ask for fewer, such as --count {found - found // 5}, or give the game more pieces."
    else:
        message = "No puzzle was found: a greedy player already gets the best score from every deal tried."
        hint = "Give the board something to plan for, such as points for full rows, or bonuses."
    return refusal("too-few-puzzles", message, hint)


class _Setter:
    def __init__(self, game: Game, random: Random, cancel: Event | None) -> None:
        self._game, self._random, self._cancel = game, random, cancel
        self._seen: set[Hashable] = set()
        # The most cards worth trying on each board. It falls wherever proofs keep running past the limit.
        self._reach = {board: min(len(deal(game, board, Random(0))), _MOST_CARDS) for board in game.boards}
        self._unproven = dict.fromkeys(game.boards, 0)

    def next_puzzle(self, board: Board, hardness: float, floor: float) -> Puzzle | None:
        """Find a new puzzle. `hardness` runs from 0 to 1, and above about 0.8 the player gets every card.

        Only a puzzle whose difficulty is over `floor` may start from an empty board.
        """
        for attempt in range(_GIVE_UP):
            if attempt >= _TRIES_TO_BEAT_GOOD:
                hardness = min(1.0, hardness + 0.03)
            if attempt >= _TRIES_A_BOARD:
                board = self._random.choice(self._game.boards)
            most = self._reach[board]
            fewest = max(1, min(_FEWEST_CARDS, most - 1))
            cards = min(most, fewest + int(hardness * 1.2 * (most - fewest) + 0.5))
            if puzzle := self._attempt(board, cards, floor, attempt):
                return puzzle
        return None

    def _attempt(self, board: Board, left: int, floor: float, attempt: int) -> Puzzle | None:
        """A puzzle from a new deal, with `left` cards for the player, or None if the deal gives none."""
        game = self._game
        cards = deal(game, board, self._random)
        placed = max(0, len(cards) - left)
        while sum(places(game.card(name)) for name in cards[placed:]) > _MOST_PLACES:
            placed += 1
        whole_deal = board.grid, board.scoring, cards  # two puzzles from one would give each other away
        moves = None if whole_deal in self._seen else self._best_line(board, cards, placed)
        if moves is None:
            return None
        if (
            not placed
            and cards[1:]
            and difficulty(game, board, moves, 0) <= floor
            and attempt < _GIVE_UP // 2
        ):
            placed = 1  # the rest of a best line is a best line too
        given, gold = Round(game, board, moves[:placed]), replay(game, board, moves).score().total
        task = _task(given, cards[placed:])
        bronze = None if task in self._seen else _bronze(given, cards, gold, attempt)
        if bronze is None:
            return None
        self._seen |= {whole_deal, task}
        step = _score_step(board)
        silver = gold - (gold - bronze) // (2 * step) * step
        measure = difficulty(game, board, moves, placed)
        return Puzzle(board, cards, placed, moves, gold, silver, bronze, measure)

    def _best_line(self, board: Board, cards: tuple[str, ...], placed: int) -> tuple[Move, ...] | None:
        """A line that is proven best from its first `placed` moves on, or None if the proof is too long."""
        from fitspress.analysis import Cancelled, Solution, play_deal, solve

        def best_after(opening: tuple[Move, ...], nodes: int) -> Solution:
            solution = solve(
                self._game,
                board,
                deal=cards,
                played=opening,
                time_limit=None,
                node_limit=nodes,
                cancel=self._cancel,
            )
            if self._cancel and self._cancel.is_set():
                raise Cancelled
            return solution

        opening: tuple[Move, ...] = ()
        if placed:  # given pieces need only be well played, so a short search is enough to choose them
            sketched = min(placed, max(0, len(cards) - _MOST_CARDS))
            opening = play_deal(self._game, board, cards).moves[:sketched] if sketched else ()
            sketch = best_after(opening, _NODE_LIMIT // 10)
            if sketch.proven:
                return sketch.moves
            opening = sketch.moves[:placed]
        solution = best_after(opening, _NODE_LIMIT)
        self._unproven[board] = 0 if solution.proven else self._unproven[board] + 1
        if self._unproven[board] >= 2:
            self._reach[board], self._unproven[board] = max(1, len(cards) - placed - 1), 0
        return solution.moves if solution.proven else None


def _bronze(given: Round, cards: tuple[str, ...], gold: int, attempt: int) -> int | None:
    """The lowest target, or None if the puzzle is not worth setting. Later attempts are less particular."""
    from fitspress.analysis import play_deal

    game, board, step = given.game, given.board, _score_step(given.board)
    idle = None if given.must_start else given.score().total  # what passing every card scores
    if idle is not None and gold - idle < 3 * step and attempt < _TRIES_FOR_EARNED_MEDALS:
        return None
    casual, good = (
        play_deal(game, board, cards, skill=skill, played=given.moves).score for skill in ("casual", "good")
    )
    if gold in (idle, casual) or (good == gold and attempt < _TRIES_TO_BEAT_GOOD):
        return None
    if _grasping_score(given, cards[len(given.moves) :]) == gold:
        return None
    return min(gold - 2 * step, max(casual, good, casual if idle is None else idle + step))


def _grasping_score(position: Round, cards: tuple[str, ...]) -> int:
    """The score of a player who always takes the most points at once, and of equal drops the lowest."""
    for card in cards:
        position = max(
            (
                Round(position.game, position.board, (*position.moves, move))
                for move in position.options(card)
            ),
            key=lambda after: (after.score().total, -sum(after.skyline)),
        )
    return position.score().total


def _task(given: Round, cards: tuple[str, ...]) -> Hashable:
    """What the player faces, the same whichever way round the board is seen."""
    grid, last = given.board.grid, given.game.width - 1
    mirrored = frozenset((last - column, row) for column, row in given.covered)
    return frozenset({(grid, given.covered), (grid.mirrored(), mirrored)}), given.board.scoring, cards


def _score_step(board: Board) -> int:
    """The number of which every score on the board is a multiple."""
    return math.gcd(*(points for group in board.groups for points in group.table)) or 1
