"""How much work a kit is, counted from the lines on its sheets. docs/methods.md gives the rates."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from fitspress.drawing.geometry import Outline, Point, Polyline, edges
from fitspress.imposition.imposing import Sheet
from fitspress.parts.guide.instructions import Effort, Stock
from fitspress.products.kit.components import Component

_TOUCHING = 0.01  # mm
_SHARP = 0.5  # the sine of the least turn that is a corner, and not part of a curve


class _Rate(NamedTuple):
    """Estimates in seconds, for an adult who works with care."""

    cut: float  # to line it up
    centimetre: float
    inside_corner: float


_PAPER, _CARD, _THICK = _Rate(4, 0.4, 3), _Rate(8, 0.7, 6), _Rate(20, 1, 15)
_RATES: dict[Stock, _Rate] = {"paper": _PAPER, "label": _PAPER, "card": _CARD}
_FOLD = _Rate(6, 1, 0)
_JOINT = 60


def effort_of(components: Iterable[Component], sheets: int) -> Effort:
    cuts: list[float] = []
    folds: list[float] = []
    corners = joints = 0
    seconds = 0.0
    for component in components:
        for sheet in _each_part_once(component.sheets):
            joints += sheet.joints
            if tooling := sheet.front.tooling:
                cut, folded, inside = _strokes(tooling.cuts, tooling.folds)
                rate = _THICK if component.is_thick(sheet) else _RATES[component.stock]
                seconds += _seconds(rate, cut, inside) + _seconds(_FOLD, folded, 0)
                # A tray's walls are printed on card, but cut through a core.
                strips = [
                    edge for side in sheet.placed for strip in side.part.strips for edge in edges(strip)
                ]
                seconds += _seconds(_THICK, walls := straight_runs(strips), 0) - _seconds(rate, walls, 0)
                cuts, folds, corners = cuts + cut, folds + folded, corners + inside
    minutes = math.ceil((seconds + joints * _JOINT) / 60)
    return Effort(sheets, len(cuts), round(sum(cuts)), corners, round(sum(folds)), joints, minutes)


@lru_cache(maxsize=64)  # each player's sheets are cut alike, and the guide asks as well as the manifest
def _strokes(cuts: tuple[Outline, ...], folds: tuple[Polyline, ...]) -> tuple[list[float], list[float], int]:
    """The lengths of a sheet's cuts and of its folds, and how many inside corners it has."""
    return (
        straight_runs(edge for outline in cuts for loop in outline for edge in edges(loop)),
        straight_runs(edge for line in folds for edge in pairwise(line)),
        sum(_inside_corners(loop, n > 0) for outline in cuts for n, loop in enumerate(outline)),
    )


def _seconds(rate: _Rate, lengths: list[float], corners: int) -> float:
    return len(lengths) * rate.cut + sum(lengths) / 10 * rate.centimetre + corners * rate.inside_corner


def _each_part_once(sheets: Iterable[Sheet]) -> Iterator[Sheet]:
    """Every tile holds all the lines of its part. So a tile after the first adds only its trims."""
    for sheet in sheets:
        tooling = sheet.front.tooling
        if sheet.tile and sheet.tile[:2] != (0, 0) and tooling and tooling.window:
            corner, right, _, below = tooling.window.corners
            column, row = sheet.tile[:2]
            trims = tuple(((corner, end),) for end, joined in ((below, column), (right, row)) if joined)
            front = sheet.front._replace(tooling=tooling._replace(cuts=trims, folds=()))
            yield Sheet(front, joints=sheet.joints)
        else:
            yield sheet


def straight_runs(segments: Iterable[tuple[Point, Point]]) -> list[float]:
    """The length of each straight stroke, once segments that touch or overlap on one line are joined."""
    on_line: defaultdict[tuple[int, ...], list[tuple[float, float]]] = defaultdict(list)
    for (x0, y0), (x1, y1) in segments:
        if (length := math.hypot(x1 - x0, y1 - y0)) > _TOUCHING:
            dx, dy = (x1 - x0) / length, (y1 - y0) / length
            if (round(dx, 6), dy) < (0, 0):
                dx, dy, x0, y0 = -dx, -dy, x1, y1
            # The odd shift keeps round measurements away from the edges of the rounding.
            line = round(dx * 1e4), round(dy * 1e4), round((x0 * dy - y0 * dx) / _TOUCHING + 0.137)
            on_line[line].append((start := x0 * dx + y0 * dy, start + length))
    runs: list[float] = []
    for spans in on_line.values():
        reached = -math.inf
        for start, end in sorted(spans):
            if start > reached + _TOUCHING:
                runs.append(end - start)
            else:
                runs[-1] += max(0, end - reached)
            reached = max(reached, end)
    return runs


def _inside_corners(loop: Polyline, hole: bool) -> int:
    """Where the material fills more than half a turn, so that a cut must stop exactly."""
    sides = [(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in edges(loop)]
    turns = [
        ((ax * by - ay * bx) / size, ax * bx + ay * by < 0)
        for (ax, ay), (bx, by) in edges(sides)
        if (size := math.hypot(ax, ay) * math.hypot(bx, by))
    ]
    area = sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges(loop))
    outwards = math.copysign(1, area) * (-1 if hole else 1)
    return sum(sine * outwards < (-1e-6 if back else -_SHARP) for sine, back in turns)
