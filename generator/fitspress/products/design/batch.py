"""A batch of designs: what is asked for, and the tests that each must pass."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from random import Random
from threading import Event
from typing import TYPE_CHECKING

from fitspress.engine import WALL, Board, Game, Results
from fitspress.problems import Code, ProblemError, refusal
from fitspress.products.design.layouts import identity
from fitspress.products.design.names import board_names

if TYPE_CHECKING:
    from fitspress.products.design.search import Search

_SHARES = {"easy": 0.8, "medium": 0.5, "hard": 0.2}  # of the way from the lowest mean to the highest
DIFFICULTIES = tuple(_SHARES)
MOST_BOARDS = 100

# A mean is promised to within 0.5: it is measured to within the first, and may miss by the second.
_DOUBT, _MISS = 0.3, 0.2
_MOST_GAMES = 40_000
# Most proofs are short and a few are very long, so another board is tried before a longer search is.
_NODE_LIMITS = (200_000, 200_000, 400_000, 400_000, 800_000, 1_500_000, 3_000_000)


@dataclass(frozen=True)
class DesignOptions:
    count: int = 1
    difficulty: str | None = None  # medium, unless there is a mean
    mean: float | None = None
    seed: int = 0


@dataclass(frozen=True)
class Design:
    board: Board  # with its par and its proven best
    target: float
    mean: float  # of a good player, on deals that the search never saw
    stderr: float


def design_boards(
    game: Game,
    like: Board,
    options: DesignOptions,
    *,
    progress: Callable[[int, int], None] | None = None,
    cancel: Event | None = None,
) -> tuple[Design, ...]:
    """New boards with the kinds of cells and the scoring of `like`, each of which passes the deep check."""
    _check(like, options)
    from fitspress.products.design.search import Search

    if progress:
        progress(0, options.count)
    designer = _Designer(game, like, Search(game, like, cancel), options, cancel)
    designs: list[Design] = []
    order = f"{like.grid.tokens()} {designer.target:g} {options.seed}"  # another order gets other names
    for name in board_names(options.count, Random(order)):
        design = designer.next_design()
        if design is None:
            raise designer.ran_out(len(designs))
        designs.append(replace(design, board=replace(design.board, name=name, label=name[0], description="")))
        if progress:
            progress(len(designs), options.count)
    return tuple(designs)


def _check(like: Board, options: DesignOptions) -> None:
    if not 1 <= options.count <= MOST_BOARDS:
        hint = f"Ask for 1 to {MOST_BOARDS}. For more, run it again with another --seed."
        code: Code = "too-many" if options.count > 0 else "bad-option"
        raise refusal(code, f"A batch cannot have {options.count:,} boards.", hint)
    if options.difficulty is not None and options.mean is not None:
        raise refusal("bad-option", "Both a difficulty and a mean were asked for.", "Give one of them.")
    if options.difficulty not in (None, *DIFFICULTIES):
        message = f"There is no difficulty {options.difficulty!r}."
        raise refusal("bad-option", message, f"Use {', '.join(DIFFICULTIES)}.")
    if options.mean is not None and not math.isfinite(options.mean):
        raise refusal("bad-option", f"A mean of {options.mean} is no score.", "Give a number, such as 7.5.")
    if len({mark for _, mark in like.grid.items()} - {WALL}) <= 1:
        fixed = " Its walls and zones stay where they are." if like.grid.walls or like.grid.zones else ""
        raise refusal(
            "nothing-to-vary",
            f"Every cell of {like.name} is the same, so there is no other board like it.{fixed}",
            "Use --like with a board that has bonuses, penalties or symbols, such as fits/3 or mini-fits/2.",
        )


class _Designer:
    def __init__(
        self, game: Game, like: Board, search: "Search", options: DesignOptions, cancel: Event | None
    ) -> None:
        self._game, self._like, self._search, self._options, self._cancel = (
            game,
            like,
            search,
            options,
            cancel,
        )
        self._tried: set[Hashable] = {identity(like.grid)}
        self._unproven = 0
        while self._proven_best(search.board(search.layouts.scattered(search.random))) is None:
            pass  # a game that is too large is refused here, before any long search
        self._low, self._high = self._range()
        share = _SHARES[options.difficulty or "medium"]
        self.target = (
            round(self._low + share * (self._high - self._low), 1) if options.mean is None else options.mean
        )
        search.random = Random(f"design {options.seed}")

    def next_design(self) -> Design | None:
        if self._options.mean is not None:
            return self._design(_MISS * 0.75, _MISS)
        # A difficulty promises no figure, only to stay apart from the other two.
        span, miss = self._high - self._low, max(_MISS, self._search.spread / 25)
        wide = max(miss, span * 0.15)
        return self._design(min(miss * 0.75, max(span / 10, 0.05)), miss) or self._design(wide, wide)

    def _design(self, near: float, miss: float) -> Design | None:
        """A board that seems `near` the target in the search, and is within `miss` of it on fresh deals."""
        from fitspress.products.checks.play import study

        for layout in self._search.candidates(self.target, near):
            board = self._search.board(layout)
            if identity(board.grid) in self._tried:
                continue
            self._tried.add(identity(board.grid))
            perfect = self._proven_best(board)
            if perfect is None:
                continue
            found = study(self._game, board, cancel=self._cancel)
            fresh = found.good
            if found.problems or abs(fresh.mean - self.target) > max(miss, 2 * fresh.stderr):
                continue
            if self._options.mean is not None and _games_to_be_sure(fresh.stdev) > fresh.games:
                fresh = self._search.play(board, _games_to_be_sure(fresh.stdev))
            if abs(fresh.mean - self.target) <= miss:
                board = replace(board, results=Results(found.good.par, perfect))
                return Design(board, self.target, fresh.mean, fresh.stderr)
        return None

    def ran_out(self, found: int) -> ProblemError:
        boards = f"Only {found} of {self._options.count} different boards were" if found else "No board was"
        return refusal(
            "out-of-reach",
            f"{boards} found with a mean of {self.target:g}. {self._range_sentence(self._low, self._high)}",
            f"Ask for {'fewer, or for ' if found else ''}a --mean nearer the middle, or try another --seed.",
        )

    def _range_sentence(self, low: float, high: float) -> str:
        return f"Boards like {self._like.name} can have a mean from {low:g} to {high:g}."

    def _range(self) -> tuple[float, float]:
        """The lowest and highest mean in reach. Cells are added or removed only if the request needs that."""
        search, mean = self._search, self._options.mean
        for resizable in (False, True):
            ends = search.survey(resizable=resizable)
            if ends is None:
                continue
            low, high = sorted((math.ceil(ends[0] * 10) / 10, math.floor(ends[1] * 10) / 10))
            if mean is not None and _games_to_be_sure(search.spread) > _MOST_GAMES:
                message = f"Scores here spread by {search.spread:.0f} points: too far to fix a mean to 0.5."
                raise refusal("out-of-reach", message, "Ask for a --difficulty, or use smaller numbers.")
            spare = 0 if resizable else (high - low) / 10  # at the very ends, boards are few and much alike
            if mean is None or low + spare <= mean <= high - spare:
                return low, high
            if resizable:
                message = f"A mean of {mean:g} is out of reach. {self._range_sentence(low, high)}"
                raise refusal(
                    "out-of-reach", message, "Ask for a --mean in that range, or use another --like."
                )
        problem = search.commonest_problem()
        example = f" For example: {problem.message}" if problem else ""
        raise refusal(
            "out-of-reach",
            f"No board like {self._like.name} passes the deep check.{example}",
            problem.hint if problem else "Use another --like.",
        )

    def _proven_best(self, board: Board) -> int | None:
        from fitspress.analysis import Cancelled, solve

        nodes = _NODE_LIMITS[self._unproven]
        best = solve(self._game, board, time_limit=None, node_limit=nodes, cancel=self._cancel)
        if self._cancel and self._cancel.is_set():
            raise Cancelled
        self._unproven = 0 if best.proven else self._unproven + 1
        if self._unproven == len(_NODE_LIMITS):
            game = self._game
            raise refusal(
                "not-proven",
                f"{game.name} is too large to prove a best score on boards like {self._like.name}: with "
                f"{game.piece_count} pieces on {game.width} x {game.height}, the search only showed that it "
                f"lies from {best.score} to {best.upper_bound}.",
                "Use a smaller grid or fewer pieces, or draw a board and try it with fitspress analyze.",
            )
        return best.score if best.proven else None


def _games_to_be_sure(stdev: float) -> int:
    """How many games bring three standard errors of the mean within `_DOUBT`."""
    return math.ceil((3 * stdev / _DOUBT) ** 2)
