"""Where to part a blank that is larger than a sheet: clear of its text and its grid, as far as can be."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from fitspress.drawing.blank import Blank
from fitspress.drawing.geometry import Box, mirror_x
from fitspress.drawing.lettering import text_boxes

OVERLAP = 10.0
_NARROWEST = 20.0  # a tile narrower than this is hard to glue straight
_IN_TEXT, _IN_A_CELL, _BETWEEN_CELLS = 100, 10, 1

Span = tuple[float, float]


class Obstacles(NamedTuple):
    """What a seam should avoid, along one axis."""

    text: Sequence[Span]
    grids: Sequence[Span]
    lines: Sequence[float]  # between the cells of those grids, and round them

    def harm(self, seam: float) -> int:
        harm = _IN_TEXT * sum(start < seam < end for start, end in self.text)
        if any(start + 1e-6 < seam < end - 1e-6 for start, end in self.grids):
            harm += _BETWEEN_CELLS if seam in self.lines else _IN_A_CELL
        return harm


def obstacles(blank: Blank, two_sided: bool) -> tuple[Obstacles, Obstacles]:
    """What a seam should avoid, first across the blank and then down it."""
    text = list(text_boxes(blank.front))
    if two_sided:
        text += text_boxes(blank.back or (), mirror_x(blank.width / 2))
    grids = [part.grid for part in blank.parts if part.grid]

    def along(axis: int) -> Obstacles:
        def span(box: Box) -> Span:
            return box[axis], box[axis] + box[axis + 2]

        lines = [
            grid[axis] + n * blank.cell
            for grid in grids
            for n in range(round(grid[axis + 2] / blank.cell) + 1 if blank.cell else 0)
        ]
        return Obstacles([span(box.grown(0.5)) for box in text], [span(grid) for grid in grids], lines)

    return along(0), along(1)


def tile_count(length: float, longest: float) -> int:
    return max(1, math.ceil((length - OVERLAP) / (longest - OVERLAP) - 1e-9))


def seams(start: float, length: float, longest: float, avoid: Obstacles) -> list[float]:
    """Where each tile after the first starts, with as few tiles as can be and none over `longest`."""
    found, end, step = [start], start + length, longest - OVERLAP
    for left in range(tile_count(length, longest) - 1, 0, -1):
        latest = min(found[-1] + step, end - OVERLAP)
        earliest = min(latest, max(end - OVERLAP - left * step, found[-1] + _NARROWEST))
        # A late seam leaves most choice for the next. The last one parts what is left evenly.
        aim = latest if left > 1 else (found[-1] + end - OVERLAP) / 2
        latest = max(earliest, min(latest, end - _NARROWEST))
        places = [*avoid.lines, earliest, latest, *range(math.ceil(earliest), math.ceil(latest))]
        found.append(
            min((p for p in places if earliest <= p <= latest), key=lambda p: (avoid.harm(p), abs(p - aim)))
        )
    return found[1:]
