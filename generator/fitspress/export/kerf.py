"""Moving cuts off the parts by half the width of the beam, so that the parts come out at their true size."""

import math
from collections.abc import Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from fitspress.drawing.geometry import Outline, Polyline, towards

_MITRE_LIMIT = 4.0  # sharper than about 30 degrees, a corner's spike would reach into its neighbour
_NARROW = math.radians(45)


def compensated(outlines: Sequence[Outline], kerf: float) -> tuple[list[Outline], list[Polyline]]:
    """Moves outsides outwards and holes inwards, and adds a line into each notch that this would close up."""
    if not kerf:
        return list(outlines), []
    moved: list[Outline] = []
    reliefs: list[Polyline] = []
    for outline in outlines:
        part = shapely.make_valid(shapely.Polygon(outline[0], outline[1:]))
        grown = part.buffer(kerf / 2, join_style="mitre", mitre_limit=_MITRE_LIMIT)
        moved += [
            tuple(tuple((x, y) for x, y in ring.coords[:-1]) for ring in shapely.get_rings(polygon))
            for polygon in shapely.get_parts(grown)
        ]
        reliefs += _reliefs(outline[0], part, grown.boundary, kerf)
    return moved, reliefs


def _reliefs(loop: Polyline, part: BaseGeometry, path: BaseGeometry, kerf: float) -> Iterator[Polyline]:
    """A glue tab folds only if the notch beside it is cut to its tip, even where the beam is the wider."""
    for n, tip in enumerate(loop):
        sides = loop[n - 1], loop[(n + 1) % len(loop)]
        if tip in sides:
            continue
        a, b = (towards(tip, side, 1) for side in sides)
        if math.dist(a, b) > 2 * math.sin(_NARROW / 2):
            continue
        middle = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
        if not part.contains(shapely.Point(towards(tip, middle, -0.01))):
            continue  # a spike, not a notch
        reach = max(math.dist(tip, side) for side in sides) + 2 * kerf
        met = shapely.get_coordinates(
            path.intersection(shapely.LineString([tip, towards(tip, middle, reach)]))
        )
        if len(met):
            x, y = min(met.tolist(), key=lambda point: math.dist(point, tip))
            yield (x, y), towards(tip, middle, kerf / 2)
