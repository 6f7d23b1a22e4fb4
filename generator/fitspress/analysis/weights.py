"""The weights by which players judge a position. `kernels/records.py` says what each one means."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from fitspress.analysis.kernels.records import PIECES, SHORTAGE, STEPS, WEIGHTS, Array

Weights = Mapping[str, Sequence[float]]
"""The fields of WEIGHTS, but for the tables: `step`, `well`, `peak` and `edge` stand for the contour, and
a shortage table is given at every other entry."""

FITTED = Path(__file__).with_name("weights.json")
"""Written by tools/fit_players.py: for each kind of board, weights for 1, 2, 3... cards left."""

# Few gaps, a level skyline, and no thought of the cards to come.
_CASUAL: Weights = {
    "gap_row": [0.4, 0],
    "step": [0.1, 0.3, 0.6, 0.9],
    "well": [0, 0.1, 0.5, 0.8],
    "cliff": [0.4],
    "dots_left": [0.3, 0.5, 0],
    "rows_left": [0.3, 0.6, 0],
    "open_row": [0.8, 0, 0, 0, 0, 0, 0],
}


@cache
def weight_table(kind: str) -> Array:
    """A record for each number of cards left. `kind` is "casual", or a key of FITTED."""
    stages = [_CASUAL] if kind == "casual" else json.loads(FITTED.read_text(encoding="utf-8"))[kind]
    return as_table(stages)


def as_table(stages: Sequence[Weights]) -> Array:
    """A record for each number of cards left. The last stage serves every larger number."""
    table = np.concatenate([weight_record(stage) for stage in stages])
    return table[np.arange(-1, PIECES - 1).clip(0, len(stages) - 1)]


def weight_record(weights: Weights) -> Array:
    """The weights as the kernels read them, in an array of one record."""
    record = np.zeros(1, WEIGHTS)
    for name, values in weights.items():
        if name.endswith("_shortage"):
            record[name] = np.interp(np.arange(2 * SHORTAGE + 1) / 2, np.arange(len(values)), values)
        elif name in (WEIGHTS.names or ()):
            record[name] = np.reshape(values, record[name].shape)
    record["contour"] = _contour(weights)
    return record


def _contour(weights: Weights) -> Array:
    """A column pays for each higher neighbour, and for being a well, a peak, or low beside the wall."""
    step, well, peak = (np.array([0, *weights.get(name, [0] * 4)]) for name in ("step", "well", "peak"))
    rises = np.arange(-4, 5)
    left, right = np.meshgrid(-rises, rises, indexing="ij")  # how much higher each neighbour stands
    contour = np.zeros((STEPS, STEPS))
    contour[:-1, :-1] = step[left.clip(0)] + step[right.clip(0)]
    contour[:-1, :-1] += well[np.minimum(left, right).clip(0)] + peak[np.minimum(-left, -right).clip(0)]
    contour[-1, :-1] = step[rises.clip(0)] + weights.get("edge", well[rises.clip(0)])
    contour[:-1, -1] = contour[-1, -2::-1]
    return contour
