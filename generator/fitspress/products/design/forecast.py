"""A quick guess at a layout's mean, learnt from the layouts played so far, to choose which to play next."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from fitspress.engine import Cell
from fitspress.products.design.layouts import Layout

_TRAITS = 6  # of a single cell
_KINDS = 4  # bonus, penalty, zero, symbol
_RIDGE = 1.5


def solved(matrix: NDArray[np.float64], values: NDArray[np.float64]) -> NDArray[np.float64]:
    """As `np.linalg.solve`, for a positive definite matrix. The site leaves out LAPACK, which has 400 kB."""
    rows = np.column_stack([matrix, values])
    for index in range(len(rows)):
        pivot = rows[index] / rows[index, index]
        rows -= np.outer(rows[:, index], pivot)
        rows[index] = pivot
    return rows[:, -1]


class Forecast:
    """A ridge regression on where each kind of cell lies, and on which cells lie together."""

    def __init__(self, width: int, height: int, gaps: Mapping[Cell, float]) -> None:
        """`gaps` is how often a player who ignores special cells leaves each cell visible."""
        self._traits = {
            (column, row): (
                1,
                row / height,
                (row / height) ** 2,
                column in (0, width - 1),
                column in (1, width - 2),
                share,
            )
            for (column, row), share in gaps.items()
        }
        self._seen: list[list[float]] = []
        self._means: list[float] = []
        self._weights: NDArray[np.float64] | None = None

    def learn(self, layout: Layout, mean: float) -> None:
        self._seen.append(self._features(layout))
        self._means.append(mean)
        self._weights = None

    def __call__(self, layout: Layout) -> float:
        """The mean, apart from a constant: only the difference between two forecasts tells anything."""
        if self._weights is None:
            seen = np.array(self._seen)
            spread = np.maximum(seen.std(axis=0), 0.1)
            scaled = (seen - seen.mean(axis=0)) / spread
            normal = scaled.T @ scaled + _RIDGE * np.eye(len(spread))
            # Rounded, so that the last bits of one machine's arithmetic cannot send its search another way.
            self._weights = np.round(solved(normal, scaled.T @ np.array(self._means)) / spread, 6)
        return round(float(self._weights @ self._features(layout)), 6)

    def _features(self, layout: Layout) -> list[float]:
        sums = [0.0] * (_KINDS * _TRAITS)
        keep: set[Cell] = set()
        avoid: set[Cell] = set()
        symbol_rows: dict[str, list[int]] = {}
        for cell, mark in layout.items():
            if isinstance(mark, str):
                kind, weight = 3, 1
                symbol_rows.setdefault(mark, []).append(cell[1])
            else:
                kind, weight = (0 if mark > 0 else 1 if mark < 0 else 2), abs(mark) or 1
            if kind != 2:
                (avoid if kind == 1 else keep).add(cell)
            for index, trait in enumerate(self._traits[cell], kind * _TRAITS):
                sums[index] += weight * trait

        def touching(others: set[Cell], *steps: Cell) -> int:
            return sum((column + x, row + y) in others for column, row in keep for x, y in steps)

        return [
            *sums,
            len(keep),
            len({row for _, row in keep}),
            touching(keep, (1, 0)),
            touching(keep, (0, 1)),
            touching(keep, (1, 1), (-1, 1)),
            touching(keep, (2, 0), (0, 2)),
            touching(avoid, (1, 0), (-1, 0), (0, 1), (0, -1)),
            sum(len(set(rows)) for rows in symbol_rows.values()),
            sum(max(rows) - min(rows) for rows in symbol_rows.values()),
        ]
