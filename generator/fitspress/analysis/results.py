"""What the solver and the simulator give back."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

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
    visible: Mapping[Cell, float]  # for every cell, the share of games that end with it visible
    whole_sets: Mapping[str, float]  # for every symbol, the share that end with a whole set of it
    best_game: PlayedGame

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
