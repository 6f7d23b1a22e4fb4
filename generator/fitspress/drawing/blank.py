"""What the parts hand to the sheets: artwork with the parts that are cut from it."""

from typing import Literal, NamedTuple

from fitspress.drawing.geometry import Box, Outline, Polyline
from fitspress.drawing.scene import Item

Kind = Literal["board", "stand", "insert", "piece", "start-card", "build-card", "score-sheet", "box"]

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
    edge_line: bool = False  # with crop marks: its edge is too pale to see, so it gets a line too
    folds: tuple[Polyline, ...] = ()
    engravings: tuple[Polyline, ...] = ()

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)


def mark_room(bleed: float, kerf: float) -> float:
    """What a blank with crop marks needs on each side of it."""
    return max(MARK_REACH, bleed, kerf)
