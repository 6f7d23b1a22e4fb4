"""What the parts hand to the sheets: artwork with the parts that are cut from it."""

from typing import Literal, NamedTuple

from fitspress.drawing.geometry import Box, Outline, Polyline, bounds, mirror_x
from fitspress.drawing.scene import Item

CardKind = Literal["start-card", "build-card", "house-card"]
Kind = Literal["board", "stand", "insert", "piece", "score-sheet", "box"] | CardKind
Side = Literal["front", "back"]

MARK_REACH = 3.5
"""How far crop marks stand out from a blank."""
CORE_BLEED = 3.0
"""How far the back of a set of pieces runs past the pieces."""


class Part(NamedTuple):
    id: str
    kind: Kind
    name: str
    outline: Outline  # in the blank's coordinates, seen from the front
    back_name: str | None = None  # where the back shows something else
    grid: Box | None = None  # an insert's, the same on each face as that face is seen
    strips: tuple[Polyline, ...] = ()  # loose rectangles that are cut with it, and glued on to it
    # Where it shares a blank: its front and its back with no neighbours, each from its own top left.
    alone: tuple[tuple[Item, ...], ...] = ()

    @property
    def box(self) -> Box:
        return bounds(point for loop in (self.outline[0], *self.strips) for point in loop)


class Blank(NamedTuple):
    """A rectangle from (0, 0). Its art may run `bleed` past its edges.

    The back is drawn as it is seen after turning the blank over like the page of a book.
    """

    width: float
    height: float
    parts: tuple[Part, ...]
    front: tuple[Item, ...]
    back: tuple[Item, ...] | None = None
    bleed: float = 0
    core: float | None = None  # the thickness that the faces are glued round; these always fold
    crop_marks: bool = False  # its parts are rectangles that draw no cut line of their own
    folds: tuple[Polyline, ...] = ()
    engravings: tuple[Polyline, ...] = ()
    cuts: tuple[Outline, ...] | None = None  # what a cutter does, where that is not the parts' outlines
    joints: int = 0  # to glue, apart from those that put its two faces together
    side: Side = "front"  # which side of the parts `front` shows
    cell: float = 0  # the pitch of its parts' grids

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def outlines(self) -> tuple[Outline, ...]:
        """All that gets cut."""
        own = (each for part in self.parts for each in (part.outline, *((strip,) for strip in part.strips)))
        return tuple(own) if self.cuts is None else self.cuts


def faces_apart(blank: Blank) -> tuple[Blank, Blank]:
    """The front and the back, each as a blank with one side."""
    turn = mirror_x(blank.width / 2)
    parts = tuple(
        part._replace(outline=tuple(turn.line(loop[::-1]) for loop in part.outline)) for part in blank.parts
    )
    front = blank._replace(back=None, core=None)
    back = front._replace(
        parts=parts, front=blank.back or (), side="back", joints=0, engravings=(), cuts=None
    )
    return front, back


def mark_room(bleed: float, kerf: float) -> float:
    """What a blank with crop marks needs on each side of it."""
    return max(MARK_REACH, bleed, kerf)
