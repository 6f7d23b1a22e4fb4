"""Playing layouts out, to learn what range of means they have and to close in on one of them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from statistics import median
from threading import Event
from typing import NamedTuple

from fitspress.analysis import Simulation, simulate
from fitspress.engine import Board, Game
from fitspress.problems import Problem
from fitspress.products.checks import play as play_checks
from fitspress.products.design.forecast import Forecast
from fitspress.products.design.layouts import Layout, Layouts

_GLANCE, _LOOK = 200, 1200  # games
_SAMPLES, _PUSHES = 24, 14  # layouts: scattered ones, and steps towards each end of the range
_STEPS, _FRESH_STARTS, _STARTS = 14, 4, 10


class Trial(NamedTuple):
    layout: Layout
    played: Simulation
    problems: tuple[Problem, ...]

    @property
    def mean(self) -> float:
        return self.played.mean


class Search:
    """A search among layouts. It never deals from the deep check's seed, which so stays a fair test."""

    def __init__(self, game: Game, like: Board, cancel: Event | None) -> None:
        self._game, self._like, self._cancel = game, like, cancel
        # The survey has a seed of its own, so that every batch agrees on the range, and on what is easy.
        self.random = Random("survey")
        self._gaps = self.play(like, 4000, "casual").visible
        self._exposed = {cell for cell, share in self._gaps.items() if share >= 1.25 * play_checks.RARE}
        self.layouts = Layouts(like, self._exposed)
        self._forecast = Forecast(game.width, game.height, self._gaps)
        self._trials: list[Trial] = []

    def board(self, layout: Layout) -> Board:
        return replace(self._like, grid=self.layouts.grid(layout), results=None, bundled=False)

    def play(self, board: Board, games: int, skill: str = "good") -> Simulation:
        seed = play_checks.SEED + self.random.randrange(1, 2**62)
        return simulate(self._game, board, games=games, skill=skill, seed=seed, cancel=self._cancel)

    @property
    def spread(self) -> float:
        """The usual standard deviation of a layout's scores."""
        return median(trial.played.stdev for trial in self._trials)

    def commonest_problem(self) -> Problem | None:
        found = [problem for trial in self._trials for problem in trial.problems]
        codes = Counter(problem.code for problem in found)
        return max(found, key=lambda problem: codes[problem.code], default=None)

    def survey(self, *, resizable: bool = False) -> tuple[float, float] | None:
        """The lowest and the highest mean of a sound layout, or None if none was found."""
        self.layouts = Layouts(self._like, self._exposed, resizable=resizable)
        self._try(self.layouts.original, _GLANCE)
        for _ in range(_SAMPLES):
            self._try(self.layouts.scattered(self.random, resized=resizable), _GLANCE)
        for push in range(2 * _PUSHES):
            way = 1 if push % 2 else -1
            leader = max(self._sound() or self._trials, key=lambda trial: way * trial.mean)
            for _ in range(3):
                leader = self._try(self._step(leader, leader.mean + way * max(self.spread / 3, 0.5)), _GLANCE)
                if not leader.problems:
                    break
        low, high = self._end(-1), self._end(1)
        return None if low is None or high is None else (min(low, high), max(low, high))

    def candidates(self, target: float, near: float) -> Iterator[Layout]:
        """Sound layouts whose mean seems `near` the target: from fresh starts, then from the closest yet."""
        for start in range(_STARTS):
            if start < _FRESH_STARTS:
                trial = self._try(self.layouts.scattered(self.random), _GLANCE)
            else:
                closest = sorted(self._sound() or self._trials, key=lambda trial: abs(trial.mean - target))
                trial = self.random.choice(closest[:5])
            for _ in range(_STEPS):
                step = self._try(self._step(trial, target), _GLANCE)
                if not step.problems and abs(step.mean - target) <= near + step.played.stderr:
                    step = self._try(step.layout, _LOOK)
                    if not step.problems and abs(step.mean - target) <= near + max(
                        0, step.played.stderr - near
                    ):
                        yield step.layout
                if trial.problems or abs(step.mean - target) < abs(trial.mean - target) + step.played.stderr:
                    trial = step

    def _sound(self) -> list[Trial]:
        return [trial for trial in self._trials if not trial.problems]

    def _try(self, layout: Layout, games: int) -> Trial:
        board = self.board(layout)
        good = self.play(board, games)
        casual = self.play(board, _GLANCE // 4, "casual")
        if good.mean - casual.mean < play_checks.SKILL_GAP + 3 * casual.stderr:  # too close to call
            casual = self.play(board, games, "casual")
        # A casual player's gaps do not depend on the layout, and are known far better than these games show.
        casual = replace(casual, visible=self._gaps)
        trial = Trial(layout, good, play_checks.play_problems(board, good, casual))
        self._trials = [*(earlier for earlier in self._trials if earlier.layout != layout), trial]
        self._forecast.learn(layout, good.mean)
        return trial

    def _end(self, way: int) -> float | None:
        """The mean at one end of the range. An early leader may be lucky, so it is played for longer."""
        while sound := self._sound():
            leader = max(sound, key=lambda trial: way * trial.mean)
            if leader.played.games >= _LOOK:
                return leader.mean - way * leader.played.stderr
            self._try(leader.layout, _LOOK)
        return None

    def _step(self, trial: Trial, target: float) -> Layout:
        """The next layout to play: one with the troubled cells moved, and forecast to be on the target."""
        layouts, random = self.layouts, self.random
        wanted, enough = self._forecast(trial.layout) + target - trial.mean, self.spread / 40

        def miss(layout: Layout) -> tuple[int, float]:
            resizing = abs(len(layout) - len(layouts.original)) * enough  # moving is tried first
            return layouts.faults(layout), abs(self._forecast(layout) - wanted) + resizing

        troubled = [random.choice(problem.cells) for problem in trial.problems if problem.cells]
        starts = (
            layouts.moved(trial.layout, troubled, random)
            if troubled
            else layouts.nudged(trial.layout, random)
            for _ in range(12)
        )
        layout = min((start for start in starts if start != trial.layout), key=miss, default=trial.layout)
        best = miss(layout)
        for _ in range(60):
            if not best[0] and abs(self._forecast(layout) - wanted) <= enough:
                break
            other = layouts.nudged(layout, random)
            if other != trial.layout and (distance := miss(other)) < best:
                layout, best = other, distance
        return layout
