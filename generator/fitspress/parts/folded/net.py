"""A net: panels joined by folds, and the one cut that runs round them all."""

import math
from collections.abc import Iterable, Sequence

from fitspress.drawing.blank import Blank, Kind, Part
from fitspress.drawing.geometry import Box, Point, Polyline, bounds, edges, motion, towards
from fitspress.drawing.scene import Group, Item, at
from fitspress.drawing.shapes import cut_lines, cut_lines_on_colour, fold_lines, polygon
from fitspress.drawing.text import centred, fit
from fitspress.drawing.theme import BLACK, Style, Theme


class Net:
    """Grows from one panel. Points run clockwise, so an edge has the net on its right."""

    def __init__(self, first: Sequence[Point]) -> None:
        self._edge = list(first)
        self._folds: list[Polyline] = []

    def attach(
        self, start: Point, end: Point, depth: float, tapers: tuple[float, float] = (0, 0)
    ) -> Polyline:
        """Fold a flap `depth` deep on to the stretch of edge from `start` to `end`, and return its corners.

        `tapers` draw its far corners in along the fold. Its far edge is `flap[1], flap[2]`.
        """
        length = math.dist(start, end)
        out = ((end[1] - start[1]) / length * depth, (start[0] - end[0]) / length * depth)
        near = (
            towards(start, end, min(tapers[0], length * 0.45)),
            towards(end, start, min(tapers[1], length * 0.45)),
        )
        return self.attach_panel((start, *((x + out[0], y + out[1]) for x, y in near), end))

    def attach_panel(self, panel: Polyline) -> Polyline:
        """The same for any shape, which is joined between its first and its last point."""
        start, end = panel[0], panel[-1]
        index = next(
            n
            for n, (a, b) in enumerate(edges(self._edge))
            if math.dist(a, start) + math.dist(start, end) + math.dist(end, b) < math.dist(a, b) + 1e-7
        )
        self._edge[index + 1 : index + 1] = panel
        self._folds.append((start, end))
        return panel

    def blank(
        self, id: str, kind: Kind, name: str, art: Iterable[Item], theme: Theme, strips: Sequence[Box] = ()
    ) -> Blank:
        """The finished net with its art and lines. Any `strips` are loose, and lie beside it."""
        loop = [a for a, b in edges(self._edge) if math.dist(a, b) > 1e-6]
        loose = tuple(strip.corners for strip in strips)
        box = bounds(point for each in (loop, *loose) for point in each)
        shift = motion(-box.x, -box.y)
        # Grey shows both on bare card and on the dark walls.
        folds = fold_lines(self._folds, "#8d92ab" if theme.filled else BLACK)
        cuts = cut_lines_on_colour([loop, *loose]) if loose else (cut_lines([loop]),)
        front = (Group((*art, folds, *cuts), shift),)
        part = Part(id, kind, name, (shift.line(loop),), strips=shift.outline(loose))
        return Blank(box.width, box.height, (part,), front, folds=shift.outline(tuple(self._folds)))


def along(flap: Polyline, *items: Item) -> Item:
    """The items in the middle of a four-cornered flap, reading along its fold with their tops outwards."""
    (x0, y0), (x1, y1) = flap[0], flap[-1]
    x, y = (sum(values) / len(flap) for values in zip(*flap, strict=True))
    return at(x, y, *items, turn=round(math.degrees(math.atan2(y1 - y0, x1 - x0)), 6))


def glue_tab(flap: Polyline, depth: float, style: Style, label: str | None = None) -> tuple[Item, ...]:
    """The marking of a flap that takes glue, which always goes on the printed side."""
    theme, _ = style.theme, style.words
    room = (math.dist(flap[0], flap[-1]) + math.dist(flap[1], flap[2])) / 2
    text = fit(centred(label or _("glue"), 0, 0, min(2.8, depth * 0.5), theme.ink), room * 0.92)
    return polygon(flap, theme.navy.tint if theme.filled else None), along(flap, text)
