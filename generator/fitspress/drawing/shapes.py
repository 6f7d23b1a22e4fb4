"""Figures for paths, and short ways to paint the common ones."""

import math
from collections.abc import Iterable, Sequence

from fitspress.drawing.geometry import Box, Point, towards
from fitspress.drawing.scene import Color, Figure, Path

_ARC = 0.5523  # how far along its tangents a quarter circle's control points lie


def loop_figure(points: Sequence[Point], radius: float = 0) -> Figure:
    """A closed polygon. Each corner is rounded from `radius` before it to `radius` after it."""
    if not radius:
        return (*points, ())
    steps: list[tuple[float, ...]] = []
    for before, corner, after in zip((points[-1], *points), points, (*points[1:], points[0]), strict=False):
        x, y = corner
        back, on = math.dist(corner, before), math.dist(corner, after)
        reach = min(radius, back / 2, on / 2)
        bx, by = (before[0] - x) * reach / back, (before[1] - y) * reach / back
        ax, ay = (after[0] - x) * reach / on, (after[1] - y) * reach / on
        k = 1 - _ARC
        steps += [(x + bx, y + by), (x + bx * k, y + by * k, x + ax * k, y + ay * k, x + ax, y + ay)]
    return (*steps, ())


def circle_figure(x: float, y: float, radius: float) -> Figure:
    r, k = radius, radius * _ARC
    return (
        (x + r, y),
        (x + r, y + k, x + k, y + r, x, y + r),
        (x - k, y + r, x - r, y + k, x - r, y),
        (x - r, y - k, x - k, y - r, x, y - r),
        (x + k, y - r, x + r, y - k, x + r, y),
        (),
    )


def star_points(count: int, outer: float, inner: float) -> list[Point]:
    """The corners of a star about the origin, one point upwards."""
    radii = [outer, inner] * count
    return [
        (radius * math.sin(math.pi * step / count), -radius * math.cos(math.pi * step / count))
        for step, radius in enumerate(radii)
    ]


def rect(
    box: Box, fill: Color | None = None, stroke: Color | None = None, width: float = 0.2, radius: float = 0
) -> Path:
    return polygon(box.corners, fill, stroke, width, radius)


def polygon(
    points: Sequence[Point],
    fill: Color | None = None,
    stroke: Color | None = None,
    width: float = 0.2,
    radius: float = 0,
) -> Path:
    return Path((loop_figure(points, radius),), fill, stroke, width)


def circle(
    x: float,
    y: float,
    radius: float,
    fill: Color | None = None,
    stroke: Color | None = None,
    width: float = 0.2,
) -> Path:
    return Path((circle_figure(x, y, radius),), fill, stroke, width)


def lines(
    polylines: Iterable[Sequence[Point]],
    stroke: Color,
    width: float = 0.2,
    dash: tuple[float, ...] = (),
    round: bool = False,
) -> Path:
    return Path(tuple(tuple(points) for points in polylines), None, stroke, width, dash, round)


def arrow(start: Point, tip: Point, color: Color, width: float = 0.5) -> Path:
    head = min(width * 2.6, math.dist(start, tip) / 2)
    x, y = towards(tip, start, head)
    across = (y - tip[1], tip[0] - x)
    barbs = ((x + across[0], y + across[1]), tip, (x - across[0], y - across[1]))
    return lines([(start, tip), barbs], color, width, round=True)


def cut_lines(loops: Iterable[Sequence[Point]]) -> Path:
    """These loops as solid black lines, which mean "cut" on every sheet."""
    return Path(tuple(loop_figure(loop) for loop in loops), None, "#000000", 0.25)


def cut_lines_on_colour(loops: Iterable[Sequence[Point]], halo: Color = "#ffffff") -> tuple[Path, Path]:
    """A pale line and the cut line on it, since black alone is lost on a dark colour."""
    line = cut_lines(loops)
    return line._replace(stroke=halo, width=1.1), line


def fold_lines(polylines: Iterable[Sequence[Point]], color: Color = "#000000") -> Path:
    """These lines dashed, which means "fold" on every sheet."""
    return lines(polylines, color, 0.25, (2.0, 1.2))
