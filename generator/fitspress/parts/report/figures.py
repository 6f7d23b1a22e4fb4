"""What a report is drawn from."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from fitspress.engine import Card, Cell, Move
from fitspress.words import Translator


class CardRow(NamedTuple):
    """The figures of one build card. One is None if no game bears on it."""

    card: Card
    alike: int  # how many of it the deck has
    passed: float | None
    picks: Mapping[str, float]
    mean_if_early: float | None
    mean_if_late: float | None
    gain: float | None  # the first of those less the second
    gain_error: float


class Figures(NamedTuple):
    skill: str
    seed: int
    games: int
    mean: float
    stderr: float
    stdev: float
    histogram: Mapping[int, int]  # games by score
    by_start: Mapping[str, tuple[float, float]]  # a mean and its standard error
    visible: Mapping[Cell, float]  # shares of all games, as are the next
    whole_sets: Mapping[str, float]
    group_counts: Mapping[tuple[str, int | str], Sequence[float]]  # by rule and group, then by cells visible
    best_moves: tuple[Move, ...]
    cards: Sequence[CardRow]  # the hardest first


def percentage(share: float) -> str:
    """A whole number, which is 0 or 100 only for never and always."""
    percent = round(share * 100)
    return "<1" if share > 0 and percent == 0 else ">99" if share < 1 and percent == 100 else str(percent)


def percent(share: float, _: Translator) -> str:
    # Translators: a percentage, such as 40%
    return _("{number}%", number=percentage(share))
