"""What the solver and the simulator give back."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from fitspress.engine import Cell, Move

Progress = Callable[[int, int], None]
"""Called with how much is done, and of how much."""


class Cancelled(Exception):
    """The caller's cancel flag was set before the work was done."""


@dataclass(frozen=True)
class PlayedGame:
    deal: tuple[str, ...]
    moves: tuple[Move, ...]  # one a card, passes included
    score: int


@dataclass(frozen=True)
class CardFigures:
    """What became of one build card. Cards alike count together, each time that one is turned up.

    A figure is None if no game bears on it.
    """

    passed: float | None  # of the times that the player held one of its pieces
    picks: Mapping[str, float]  # for each of its pieces, the share of its drops; all 0 if it had none
    mean_if_early: float | None  # the score, when it came in the first half of the turns
    mean_if_late: float | None
    gain_stderr: float  # of `gain_if_early`, from the spread of all games

    @property
    def gain_if_early(self) -> float | None:
        if self.mean_if_early is None or self.mean_if_late is None:
            return None
        return self.mean_if_early - self.mean_if_late


@dataclass(frozen=True)
class Simulation:
    """How one board played, over many games by one kind of player."""

    skill: str
    seed: int
    games: int
    mean: float
    stderr: float
    stdev: float
    best: int
    worst: int
    histogram: Mapping[int, int]  # games by score, lowest score first
    mean_by_start: Mapping[str, float]  # only start cards that had a turn
    stderr_by_start: Mapping[str, float]
    visible: Mapping[Cell, float]  # for every cell, the share of games that end with it visible; 0 for a wall
    whole_sets: Mapping[str, float]  # for each symbol that makes sets, the share that end with a whole one
    best_game: PlayedGame
    # For every column, zone and symbol with a table, by its rule's kind and its key, such as ("zones", "a"):
    # the share of games that end with each count of its cells visible, as an index into its table.
    group_counts: Mapping[tuple[str, int | str], tuple[float, ...]] = field(default_factory=dict)
    cards: Mapping[str, CardFigures] = field(default_factory=dict)  # by name, the most often passed first

    @property
    def par(self) -> int:
        return math.floor(self.mean + 0.5)


@dataclass(frozen=True)
class Solution:
    """The best line found. No line scores more than `upper_bound`."""

    score: int
    upper_bound: int
    moves: tuple[Move, ...]
    nodes: int  # positions looked at: a measure of effort that is the same on every machine
    seconds: float

    @property
    def proven(self) -> bool:
        return self.score == self.upper_bound
