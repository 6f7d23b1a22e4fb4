"""Points, boxes and rigid motions, in millimetres with y downwards."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

Point = tuple[float, float]
Polyline = tuple[Point, ...]
Outline = tuple[Polyline, ...]
"""Closed loops, without the first point repeated: the outside clockwise on the page, then any holes."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> Polyline:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def grown(self, by: float) -> "Box":
        """The box made larger by this much on every side, or smaller if it is negative."""
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def scaled(self, factor: float) -> "Box":
        """The box with its size and its distance from the origin multiplied."""
        return Box(self.x * factor, self.y * factor, self.width * factor, self.height * factor)

    def centred(self, width: float, height: float) -> "Box":
        """A box of this size with the same centre."""
        x, y = self.centre
        return Box(x - width / 2, y - height / 2, width, height)

    def overlap(self, other: "Box") -> "Box | None":
        x, y = max(self.x, other.x), max(self.y, other.y)
        width, height = min(self.right, other.right) - x, min(self.bottom, other.bottom) - y
        return Box(x, y, width, height) if width > 1e-6 and height > 1e-6 else None


def bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def edges(loop: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return zip(loop, (*loop[1:], loop[0]), strict=True)


class Transform(NamedTuple):
    """The affine map (x, y) -> (a x + c y + e, b x + d y + f), as in PDF and SVG."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def then(self, after: "Transform") -> "Transform":
        a, b, c, d, _, _ = after
        return Transform(
            a * self.a + c * self.b,
            b * self.a + d * self.b,
            a * self.c + c * self.d,
            b * self.c + d * self.d,
            *after.point((self.e, self.f)),
        )

    def point(self, point: Point) -> Point:
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def line(self, points: Iterable[Point]) -> Polyline:
        return tuple(map(self.point, points))

    def outline(self, outline: Outline) -> Outline:
        return tuple(map(self.line, outline))

    def box(self, box: Box) -> Box:
        return bounds(self.line(box.corners))


IDENTITY = Transform()


def motion(x: float, y: float, turn: float = 0) -> Transform:
    """Turn clockwise about the origin by `turn` degrees, then move the origin to (x, y)."""
    if not turn:
        return Transform(1, 0, 0, 1, x, y)
    # Rounded, so that quarter turns are exact and every platform writes the same bytes.
    cos, sin = round(math.cos(math.radians(turn)), 9), round(math.sin(math.radians(turn)), 9)
    return Transform(cos, sin, -sin, cos, x, y)


def mirror_x(about: float) -> Transform:
    return Transform(-1, 0, 0, 1, 2 * about, 0)


def mirror_y(about: float) -> Transform:
    return Transform(1, 0, 0, -1, 0, 2 * about)


def towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / math.dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
