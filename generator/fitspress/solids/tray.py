"""The tray: a floor, and walls on three sides with a slot at their foot for the paper insert.

The grid runs to the insert's edges, so a lip low over the paper would be in the pieces' way. The
lip is a rail above them instead, and the insert and the pieces both slide in under it from the top.

Here x and y count from the grid's bottom left corner, and z from the tray's underside.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from manifold3d import CrossSection, Manifold

from fitspress.drawing.dimensions import TRAY_SLACK, Dimensions
from fitspress.drawing.geometry import Box, Point
from fitspress.solids.forms import FIT, LEAN, LONGEST, Model, frame, loft, prism, rectangle, rounded, union
from fitspress.solids.pieces import piece_thickness

FLOOR = 2.0
SLOT = 1.0  # two plies of card and their glue come to about 0.7
WALL = 7.0
TENON_WIDTH, TENON_HEIGHT = 3.0, 3.6

_PLAY = 0.2  # between the grid's edge and a side wall
_DEEPEST_UNDERCUT = 0.8  # the sloping roof of a deeper one would leave no wall beside the pieces
_BEVEL = 0.8
_PEG, _PEG_PITCH = 1.6, 30.0


@dataclass(frozen=True)
class Tray:
    columns: int
    rows: int
    dimensions: Dimensions
    inclined: bool

    @cached_property
    def grid(self) -> Box:
        return self.dimensions.grid(self.columns, self.rows)._replace(x=0, y=0)

    @cached_property
    def slot(self) -> Box:
        insert = self.dimensions.insert(self.columns, self.rows)
        grid = self.dimensions.grid(self.columns, self.rows)
        return Box(
            -grid.x - TRAY_SLACK / 2, grid.bottom - insert.height, insert.width + TRAY_SLACK, insert.height
        )

    @cached_property
    def plan(self) -> Box:
        """The outside. To print in one piece, it may leave half of the insert's header sticking out."""
        length = WALL + self.slot.height
        if length - self._header / 2 <= LONGEST:
            length = min(length, LONGEST)
        return Box(self.slot.x - WALL, self.slot.y - WALL, self.slot.width + 2 * WALL, length)

    @cached_property
    def tenons(self) -> tuple[tuple[float, float], ...]:
        """The start and the end of each stretch of a side wall that the stand enters."""
        if not self.inclined:
            return ()
        length = min(14, self.plan.height / 8)
        first, last = self.plan.y + max(WALL, length), self.plan.bottom - 2.5 * length
        starts = np.linspace(first, last, 1 + math.ceil((last - first) / 170))
        return tuple((start, start + length) for start in starts.tolist())

    @property
    def wall_middles(self) -> tuple[float, float]:
        return self.plan.x + WALL / 2, self.plan.right - WALL / 2

    def parts(self) -> list[Model]:
        """One part; or, where walls must reach over an insert's margins, the floor and the walls apart."""
        body = self._block() - self._channel() - self._thumb_notch() - self._mortises()
        undercut = max(-self.slot.x - _PLAY, self.slot.right - self.grid.right - _PLAY, -self.slot.y)
        if undercut <= _DEEPEST_UNDERCUT:
            reach = self._rail + 0.5
            open_floor = rectangle(reach, 0.5, self.grid.right - reach, self.plan.bottom)
            return [Model("tray", body - self._slot(undercut) - self._sight_line(), np.eye(4), open_floor)]
        walls, floor = (body - self._slot(0)).split_by_plane((0, 0, 1), FLOOR)
        walls += prism(self._pegs(_PEG), 0.4, FLOOR + 0.5)
        floor -= prism(self._pegs(_PEG + FIT), -1, FLOOR + 1)
        face_down = frame((-1, 0, 0), (0, 1, 0), (0, 0, self._height))  # its own inverse
        return [
            Model("tray-floor", floor, np.eye(4)),
            Model("tray-walls", walls.transform(face_down[:3]), face_down),
        ]

    @property
    def _header(self) -> float:
        return self.slot.bottom - self.grid.bottom

    @property
    def _rail(self) -> float:
        """How far the rail reaches in from a wall."""
        return _PLAY + min(1.4, self.dimensions.cell * 0.1)

    @property
    def _eaves(self) -> float:
        """Where the rail starts to lean in: beside a piece's upper bevel."""
        return FLOOR + SLOT + piece_thickness(self.dimensions) - 0.6

    @property
    def _height(self) -> float:
        return self._eaves + self._rail / LEAN + 1.0

    def _block(self) -> Manifold:
        bevel, radius = _BEVEL * LEAN, 3.0
        face = rounded((self.plan.grown(-bevel).corners,), radius - bevel)
        side = rounded((self.plan.corners,), radius)
        return loft([(0, face), (_BEVEL, side), (self._height - _BEVEL, side), (self._height, face)])

    def _channel(self) -> Manifold:
        """Where the pieces run. The rails taper away below the header, where pieces are laid down."""
        left, right, end = -_PLAY, self.grid.right + _PLAY, self.slot.bottom + 1
        taper = self.grid.bottom - self.dimensions.cell * 0.6

        def opening(rail: float) -> list[list[Point]]:
            up_right = [(right - rail, 0), (right - rail, taper), (right, self.grid.bottom), (right, end)]
            return [up_right + [(left + right - x, y) for x, y in reversed(up_right)]]

        clear, railed = opening(0), opening(self._rail)
        lip = self._eaves + self._rail / LEAN
        return loft([(FLOOR, clear), (self._eaves, clear), (lip, railed), (self._height + 1, railed)])

    def _slot(self, roof: float) -> Manifold:
        """The insert's room, with a roof that slopes in by this much."""
        room = self.slot._replace(height=self.slot.height + 5)
        levels = [(FLOOR, [room.corners]), (FLOOR + SLOT, [room.corners])]
        if roof:
            levels.append((FLOOR + SLOT + (roof + 0.1) / LEAN, [room.grown(-roof - 0.1).corners]))
        return loft(levels)

    def _sight_line(self) -> Manifold:
        """What is cut from the foot between the rails, so that it hides none of the grid."""
        low, high, front = self._eaves - 0.4, self._height + 1, self.plan.y
        profile = ((1, low), (1, high), (front - 1, high), (front - 1, low - 2), (front + 1, low))
        across = (self._rail - _PLAY, self.grid.right - self._rail + _PLAY)
        side_view = frame((0, 1, 0), (0, 0, 1), (0, 0, 0))
        return prism(CrossSection([profile]), *across).transform(side_view[:3])

    def _thumb_notch(self) -> Manifold:
        radius = min(12, self.grid.width / 4, (self.plan.bottom - self.grid.bottom) / 2)
        if radius < 3:
            return Manifold()
        notch = CrossSection.circle(radius, 48).translate((self.grid.centre[0], self.plan.bottom + 0.3))
        return prism(notch, -1, FLOOR + 1)

    def _mortises(self) -> Manifold:
        """The holes for the stand's tenons. They are blind, and gabled so that there is nothing to bridge."""
        half, depth = TENON_WIDTH / 2 + FIT, TENON_HEIGHT + FIT
        profile = ((-half, -1), (half, -1), (half, depth), (0, depth + half / LEAN), (-half, depth))
        return union(
            Manifold.hull_points([(middle + x, y, z) for x, z in profile for y in (start - FIT, end + FIT)])
            for middle in self.wall_middles
            for start, end in self.tenons
        )

    def _pegs(self, radius: float) -> CrossSection:
        def spread(start: float, end: float) -> list[float]:
            return list(np.linspace(start, end, 1 + math.ceil((end - start) / _PEG_PITCH)))

        foot = self.plan.y + WALL / 2
        clear = _PEG + 1.2
        along = [
            y
            for y in spread(foot, self.plan.bottom - WALL / 2)[1:]
            if not any(start - clear < y < end + clear for start, end in self.tenons)
        ]
        centres = [(x, foot) for x in spread(*self.wall_middles)]
        centres += [(x, y) for x in self.wall_middles for y in along]
        peg = CrossSection.circle(radius, 24)
        return sum((peg.translate(centre) for centre in centres), CrossSection())
