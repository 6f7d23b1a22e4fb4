"""A printable part, the limits of the printer, and the forms that parts are made from.

Lengths are millimetres, and z is up.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from manifold3d import CrossSection, JoinType, Manifold, Mesh64, OpType, triangulate
from numpy.typing import NDArray

from fitspress.drawing.geometry import Box, Outline, Point, towards

BED = 220.0
LONGEST = BED - 10  # leaves room for a skirt
LEAN = 0.7
"""How far a face may lean out for each millimetre that it rises: 35 degrees, which needs no support."""
FIT = 0.15
"""The gap between the faces of a joint."""

_CORNER_STEPS = 6
_GRAIN = 1e-3  # finer detail than this is noise from the booleans

Matrix = NDArray[np.float64]


class Model(NamedTuple):
    name: str
    solid: Manifold  # the way up that it is printed, standing on z = 0
    pose: Matrix  # 4 x 4, from there to its place in the assembled holder
    joinable: CrossSection | None = None  # where a dovetail may go, if not just anywhere

    def centred(self) -> "Model":
        """The model moved to the middle of the bed."""
        left, front, _, right, back, _ = self.solid.bounding_box()
        x, y = (BED - left - right) / 2, (BED - front - back) / 2
        return Model(self.name, self.solid.translate((x, y, 0)), self.pose @ shift(-x, -y, 0))

    def mesh(self) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
        """Vertices and triangles, in an order that depends on nothing but the shape."""
        mesh = self.solid.as_original().simplify(_GRAIN).to_mesh64()
        points = np.round(mesh.vert_properties[:, :3], 4) + 0.0  # adding zero clears the sign of -0.0
        vertices, renumbered = np.unique(points, axis=0, return_inverse=True)
        triangles = renumbered.reshape(-1)[mesh.tri_verts.astype(np.int64)]
        triangles = triangles[(triangles != np.roll(triangles, 1, axis=1)).all(axis=1)]
        from_lowest = (triangles.argmin(axis=1)[:, None] + np.arange(3)) % 3
        return vertices, np.unique(np.take_along_axis(triangles, from_lowest, axis=1), axis=0)


def shift(x: float, y: float, z: float) -> Matrix:
    return frame((1, 0, 0), (0, 1, 0), (x, y, z))


def frame(x_axis: Sequence[float], y_axis: Sequence[float], origin: Sequence[float]) -> Matrix:
    """The rigid motion that takes the axes and the origin to these."""
    matrix = np.eye(4)
    matrix[:3] = np.column_stack([x_axis, y_axis, np.cross(x_axis, y_axis), origin])
    return matrix


def union(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)


def rectangle(left: float, front: float, right: float, back: float) -> CrossSection:
    return CrossSection([Box(left, front, right - left, back - front).corners])


def softened(section: CrossSection, radius: float) -> CrossSection:
    """The section with its outer corners rounded, and nothing left narrower than twice the radius."""
    return section.offset(-radius, JoinType.Miter, 10).offset(radius, JoinType.Round, 2, 4 * _CORNER_STEPS)


def prism(section: CrossSection, low: float, high: float) -> Manifold:
    return Manifold.extrude(section, high - low).translate((0, 0, low))


def loft(levels: Iterable[tuple[float, Sequence[Sequence[Point]]]]) -> Manifold:
    """The solid through loops at rising heights. Each level has the same loops, corner for corner.

    Loops have the material on their left.
    """
    heights, layers = zip(*levels, strict=True)
    count = sum(map(len, layers[0]))
    vertices = [
        (x, y, z) for z, loops in zip(heights, layers, strict=True) for loop in loops for x, y in loop
    ]
    onward: list[int] = []
    for loop in layers[0]:
        onward += [len(onward) + (corner + 1) % len(loop) for corner in range(len(loop))]
    top = len(vertices) - count
    triangles = [*triangulate(list(layers[0]))[:, ::-1], *(triangulate(list(layers[-1])) + top)]
    for base in range(0, top, count):
        for this, following in enumerate(onward):
            a, b = base + this, base + following
            triangles += [(a, b, b + count), (a, b + count, a + count)]
    return Manifold(Mesh64(np.array(vertices, dtype=np.float64), np.array(triangles, dtype=np.uint64)))


def rounded(loops: Outline, radius: float) -> list[list[Point]]:
    """Square-cornered loops with their outer corners rounded. Inner ones stay sharp, to take a mate."""
    return [
        [
            point
            for n, corner in enumerate(loop)
            for point in _corner(loop[n - 1], corner, loop[(n + 1) % len(loop)], radius)
        ]
        for loop in loops
    ]


def _corner(before: Point, corner: Point, after: Point, radius: float) -> list[Point]:
    x, y = corner
    (ax, ay), (bx, by) = (
        (px - x, py - y) for px, py in (towards(corner, p, radius) for p in (before, after))
    )
    if ax * by > ay * bx:
        return [corner]
    angles = (math.pi / 2 * step / _CORNER_STEPS for step in range(_CORNER_STEPS + 1))
    shares = ((1 - math.sin(angle), 1 - math.cos(angle)) for angle in angles)
    return [(x + ax * a + bx * b, y + ay * a + by * b) for a, b in shares]
