"""Setting puzzles: deal, solve, and keep what is worth solving.

Only seeds and counts of nodes decide anything here, never a clock, so every machine sets the same book.
"""

import math
from collections.abc import Callable, Hashable
from dataclasses import replace
from random import Random
from threading import Event

from fitspress.engine import Board, Game, Move, Round, deal, replay
from fitspress.parts.book import LEVELS, Puzzle
from fitspress.problems import ProblemError, refusal
from fitspress.products.puzzles.difficulty import difficulty

MOST_PUZZLES = 1000
_FEWEST_CARDS, _MOST_CARDS = 4, 20  # left for the player
_NODE_LIMIT = 1_000_000
_PATIENCE = 20  # deals tried for a place in the book, before another board or length will do
_GIVE_UP = 600  # deals in a row that give no new puzzle


def set_puzzles(
    game: Game,
    count: int,
    seed: int = 0,
    *,
    progress: Callable[[int, int], None] | None = None,
    cancel: Event | None = None,
) -> tuple[Puzzle, ...]:
    """`count` different puzzles, the easiest first. The game's boards take turns."""
    if not 1 <= count <= MOST_PUZZLES:
        message = f"A book cannot have {count:,} puzzles."
        hint = f"Ask for 1 to {MOST_PUZZLES:,}. For more, make another book with another --seed."
        raise refusal("too-many" if count > 0 else "bad-option", message, hint)
    setter = _Setter(game, Random(f"puzzles {seed}"), cancel)
    puzzles: list[Puzzle] = []
    for place in range(count):
        board = game.boards[place % len(game.boards)]
        # A puzzle with nothing given must be harder than a third of the book, so that it is no easy one.
        floor = max((puzzle.difficulty for puzzle in puzzles[: (count + 1) // 3]), default=0)
        puzzle = setter.next_puzzle(board, place / (count - 1) if count > 1 else 0.5, floor)
        if puzzle is None:
            raise _ran_out(place, count)
        puzzles.append(puzzle)
        if progress:
            progress(place + 1, count)
    puzzles.sort(key=lambda puzzle: puzzle.difficulty)
    return tuple(
        replace(puzzle, level=LEVELS[(2 * place + 1) * len(LEVELS) // (2 * count)])
        for place, puzzle in enumerate(puzzles)
    )


def _ran_out(found: int, count: int) -> ProblemError:
    if found:
        message = f"Only {found} different puzzles were found, of the {count} asked for."
        hint = f"Ask for fewer, such as --count {max(1, found * 4 // 5)}, or give the game more pieces."
    else:
        message = "No puzzle was found: a greedy player already gets the best score from every deal tried."
        hint = "Give the board something to plan for, such as points for full rows, or bonuses."
    return refusal("too-few-puzzles", message, hint)


class _Setter:
    def __init__(self, game: Game, random: Random, cancel: Event | None) -> None:
        self._game, self._random, self._cancel = game, random, cancel
        self._seen: set[Hashable] = set()
        # The most cards worth trying on each board. It falls wherever proofs keep running past the limit.
        self._reach = dict.fromkeys(game.boards, min(len(game.build_deck), _MOST_CARDS))
        self._unproven = dict.fromkeys(game.boards, 0)

    def next_puzzle(self, board: Board, hardness: float, floor: float) -> Puzzle | None:
        """`hardness` runs from 0 to 1, and its last fifth or so leaves the player every card."""
        for attempt in range(_GIVE_UP):
            if attempt >= _PATIENCE:
                hardness = min(1.0, hardness + 0.05)
                board = self._random.choice(self._game.boards) if attempt >= 2 * _PATIENCE else board
            most = self._reach[board]
            fewest = max(1, min(_FEWEST_CARDS, most - 1))
            cards = min(most, fewest + int(hardness * 1.2 * (most - fewest) + 0.5))
            fussy = attempt < 3 * _PATIENCE
            puzzle = self._attempt(board, len(self._game.build_deck) - cards, fussy=fussy)
            if puzzle and (puzzle.placed or puzzle.difficulty >= floor or not fussy):
                return puzzle
        return None

    def _attempt(self, board: Board, placed: int, *, fussy: bool) -> Puzzle | None:
        from fitspress.analysis import play_deal

        game = self._game
        cards = deal(game, self._random)
        whole_deal = (
            board.grid,
            board.scoring,
            cards,
        )  # two puzzles from one deal would give each other away
        if whole_deal in self._seen:
            return None
        moves = self._best_line(board, cards, placed)
        if moves is None:
            return None
        given, gold = Round(game, board, moves[:placed]), replay(game, board, moves).score().total
        rival = max(
            play_deal(game, board, cards, skill=skill, played=given.moves).score
            for skill in ("casual", "good")
        )
        if max(rival, _grasping_score(given, cards[placed:])) >= gold:
            return None
        step = _score_step(board)
        bronze = min(rival, gold - 2 * step)
        idle = given.score().total
        if fussy and placed:  # no medal for doing nothing, and no puzzle of a single move
            bronze = max(bronze, idle + step)
            if bronze > gold - 2 * step or sum(move.cells is not None for move in moves[placed:]) < 2:
                return None
        task = _task(given, cards[placed:])
        if task in self._seen:
            return None
        self._seen |= {whole_deal, task}
        silver = gold - (gold - bronze) // (2 * step) * step
        return Puzzle(
            board, cards, placed, moves, gold, silver, bronze, difficulty(game, board, moves, placed)
        )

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


def _grasping_score(position: Round, cards: tuple[str, ...]) -> int:
    """The score of a player who always takes the most points at once, and of equal drops the lowest."""
    for card in cards:
        options = [*position.drops(card), *([Move(card, None)] if position.moves else [])]
        position = max(
            (Round(position.game, position.board, (*position.moves, move)) for move in options),
            key=lambda after: (after.score().total, -sum(after.skyline)),
        )
    return position.score().total


def _task(given: Round, cards: tuple[str, ...]) -> Hashable:
    """What the player faces, the same whichever way round the board is seen."""
    grid, last = given.board.grid, given.game.width - 1
    mirrored = frozenset((last - column, row) for column, row in given.covered)
    return frozenset({(grid, given.covered), (grid.mirrored(), mirrored)}), given.board.scoring, cards


def _score_step(board: Board) -> int:
    """Every score on the board is a multiple of this."""
    points = (value for rule in board.rules for value in (rule.points or 0, *rule.values))
    return math.gcd(*points) or 1
