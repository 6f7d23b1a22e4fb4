"""Lines that may lie along each other, broken into distinct edges and joined up again into paths."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

import shapely

from fitspress.drawing.geometry import Point, Polyline

Edge = tuple[Point, Point]
Line = Sequence[Edge]

_SAME = 0.004  # mm: nearer than this is one place, told apart only by rounding
_PLACES = 3


class Network:
    """Hands out each stretch of the lines once, however many of them run along it."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._snapped = _snapped([point for line in lines for edge in line for point in edge])
        self._corners = list(dict.fromkeys(self._snapped.values()))
        self._index = shapely.STRtree([shapely.Point(corner) for corner in self._corners])
        self._claimed: set[frozenset[Point]] = set()

    def claim(self, lines: Sequence[Line]) -> dict[Edge, int]:
        """The stretches of these lines that are still free, each with the number of its line."""
        return {
            edge: number
            for number, line in enumerate(lines)
            for edge in self._stretches(line)
            if self._take(edge)
        }

    def claim_shared(self, lines: Sequence[Line]) -> dict[Edge, int]:
        """The free stretches that these lines cover more than once, as though they were one line."""
        edges = [edge for line in lines for edge in self._stretches(line)]
        uses = Counter(map(frozenset, edges))
        return {edge: 0 for edge in edges if uses[frozenset(edge)] > 1 and self._take(edge)}

    def _take(self, edge: Edge) -> bool:
        free = frozenset(edge) not in self._claimed
        self._claimed.add(frozenset(edge))
        return free

    def _stretches(self, line: Line) -> Iterator[Edge]:
        """The line's edges, broken at every corner of another that lies on them."""
        for start, end in ((self._snapped[a], self._snapped[b]) for a, b in line):
            if start != end:
                met = self._index.query(shapely.LineString([start, end]), "dwithin", _SAME / 2)
                stops = sorted((math.dist(start, self._corners[n]), self._corners[n]) for n in met)
                yield from pairwise(corner for _, corner in stops)


def _snapped(points: list[Point]) -> dict[Point, Point]:
    """For each point, the one that stands for all those in the same place."""
    distinct = list(dict.fromkeys(points))
    shapes = [shapely.Point(point) for point in distinct]
    index = shapely.STRtree(shapes)
    snapped: dict[Point, Point] = {}
    for (x, y), shape in zip(distinct, shapes, strict=True):
        first = distinct[index.query(shape, "dwithin", _SAME).min()]
        snapped[x, y] = snapped.get(first) or (round(x, _PLACES), round(y, _PLACES))
    return snapped


def chains(edges: Mapping[Edge, int]) -> list[Polyline]:
    """Joins the edges into few paths. At a fork, a path keeps to its own line, or else goes straightest.

    No path starts or turns into the middle of a straight run, so each run is one stroke.
    """
    onward: defaultdict[Point, dict[Point, int]] = defaultdict(dict)
    for (start, end), line in edges.items():
        onward[start][end] = onward[end][start] = line

    def ways_out(here: Point) -> list[Point]:
        ways = onward[here]
        return [to for to in ways if not any(ways[b] == ways[to] and not _turn(b, here, to) for b in ways)]

    def walk(start: Point, until_closed: bool) -> Polyline:
        path, here = [start], ways_out(start)[0]
        while True:
            before = path[-1]
            line = onward[before].pop(here)
            del onward[here][before]
            path.append(here)
            forks = [(onward[here][to] != line, _turn(before, here, to), to) for to in ways_out(here)]
            if not forks or (until_closed and here == start and min(forks)[:2] != (False, 0)):
                return _straightened(path)
            here = min(forks)[2]

    # A path must end wherever an odd number of edges meet. All that is left after those is loops.
    ends = sorted(onward, key=lambda point: len(onward[point]))
    paths = [walk(start, False) for start in ends if len(onward[start]) % 2]
    for start in onward:
        while ways_out(start):
            paths.append(walk(start, True))
    return paths


def _turn(before: Point, here: Point, after: Point) -> float:
    ax, ay, bx, by = here[0] - before[0], here[1] - before[1], after[0] - here[0], after[1] - here[1]
    return round(abs(math.atan2(ax * by - ay * bx, ax * bx + ay * by)), 6)


def _straightened(path: list[Point]) -> Polyline:
    """Removes the points in the middle of a straight run, at which a cutter would slow down."""
    closed = path[0] == path[-1]
    around = [path[-2], *path] if closed else path
    triples = zip(around, around[1:], around[2:], strict=False)
    corners = [here for before, here, after in triples if _turn(before, here, after)]
    return (*corners, corners[0]) if closed else (path[0], *corners, path[-1])
