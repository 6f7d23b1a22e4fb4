"""What a board is worth once pieces cover part of it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal

from fitspress.engine.grid import SYMBOLS, Grid
from fitspress.engine.pieces import Cell


@dataclass(frozen=True)
class Scoring:
    """The `[scoring]` keys. A game that leaves one out gets the value here."""

    dot: int = -1
    full_row: int = 0
    set_size: int = 2
    full_set: int = 3
    broken_set: int = -3
    symbols_fill_rows: bool = False

    def set_points(self, visible: int) -> int:
        """Points for one symbol, of which `visible` can still be seen."""
        whole, left_over = divmod(visible, self.set_size)
        return whole * self.full_set + (self.broken_set if left_over else 0)


@dataclass(frozen=True)
class Score:
    """A total, with what it is made of."""

    scoring: Scoring
    full_rows: tuple[int, ...]
    visible_dots: int
    visible_numbers: tuple[int, ...]
    visible_symbols: Mapping[str, int]  # every symbol on the board, and how many of it show

    @property
    def whole_sets(self) -> int:
        return sum(count // self.scoring.set_size for count in self.visible_symbols.values())

    @property
    def broken_sets(self) -> int:
        return sum(count % self.scoring.set_size > 0 for count in self.visible_symbols.values())

    @property
    def breakdown(self) -> dict[str, int]:
        """Points by source."""
        return {
            "rows": len(self.full_rows) * self.scoring.full_row,
            "dots": self.visible_dots * self.scoring.dot,
            "bonuses": sum(number for number in self.visible_numbers if number > 0),
            "penalties": sum(number for number in self.visible_numbers if number < 0),
            "sets": sum(self.scoring.set_points(count) for count in self.visible_symbols.values()),
        }

    @property
    def total(self) -> int:
        return sum(self.breakdown.values())

    def under(self, rule: "ScoringRule") -> tuple[int, int]:
        """How many times one of the board's rules applies, and the points that gives."""
        if rule.points is None:
            numbers = [number for number in self.visible_numbers if number in rule.values]
            return len(numbers), sum(numbers)
        count = {
            "rows": len(self.full_rows),
            "dots": self.visible_dots,
            "sets": self.whole_sets,
            "broken-sets": self.broken_sets,
        }[rule.kind]
        return count, count * rule.points


def score_cells(grid: Grid, scoring: Scoring, covered: Collection[Cell]) -> Score:
    """Score `grid` with these cells covered. Cells above the grid are ignored."""
    fillers = SYMBOLS if scoring.symbols_fill_rows else ()
    return Score(
        scoring,
        full_rows=tuple(
            row
            for row, marks in enumerate(grid.rows)
            if all((column, row) in covered or mark in fillers for column, mark in enumerate(marks))
        ),
        visible_dots=sum(cell not in covered for cell in grid.dots),
        visible_numbers=tuple(number for cell, number in grid.numbers.items() if cell not in covered),
        visible_symbols={
            symbol: sum(cell not in covered for cell in cells) for symbol, cells in grid.symbols.items()
        },
    )


RuleKind = Literal["rows", "bonuses", "sets", "broken-sets", "penalties", "dots"]


@dataclass(frozen=True)
class ScoringRule:
    """One way to win or lose points on a board: a line of a legend or of a score sheet."""

    kind: RuleKind
    points: int | None  # each time it applies; None for numbers, which score their own value
    values: tuple[int, ...] = ()  # the distinct numbers concerned, nearest to zero first


def scoring_rules(grid: Grid, scoring: Scoring) -> tuple[ScoringRule, ...]:
    """The rules that can change the score on this grid, in the order in which to count them."""
    numbers = sorted(set(grid.numbers.values()), key=abs)
    bonuses = tuple(number for number in numbers if number > 0)
    penalties = tuple(number for number in numbers if number < 0)
    candidates = (
        (scoring.full_row, ScoringRule("rows", scoring.full_row)),
        (bonuses, ScoringRule("bonuses", None, bonuses)),
        (grid.symbols and scoring.full_set, ScoringRule("sets", scoring.full_set)),
        (
            grid.symbols and scoring.broken_set and scoring.set_size > 1,
            ScoringRule("broken-sets", scoring.broken_set),
        ),
        (penalties, ScoringRule("penalties", None, penalties)),
        (grid.dots and scoring.dot, ScoringRule("dots", scoring.dot)),
    )
    return tuple(rule for applies, rule in candidates if applies)
