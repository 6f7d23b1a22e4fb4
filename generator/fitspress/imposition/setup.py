"""The printer's side of a kit: paper, margin and backs, and the room that they leave on a sheet."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from fitspress.drawing.geometry import IDENTITY, Box, Point, Transform, mirror_x, mirror_y, motion
from fitspress.drawing.scene import Path
from fitspress.imposition.paper import MARGIN, Paper
from fitspress.imposition.registration import MARKS, Marks

Backs = Literal["fold", "duplex", "manual", "none"]
Flip = Literal["long", "short"]
Strips = Literal["usual", "large", "none"]
"""The strips at a sheet's head and foot, which hold its instruction, its name and its ruler."""

_LARGE_HEAD, _LARGE_FOOT = 14.5, 18.0


class Frame(NamedTuple):
    """One way to lay out a sheet: the strips across the page, or along its sides."""

    printable: Box  # seen with the ruler at the bottom
    to_page: Transform
    marks: Marks

    @property
    def room(self) -> Box:
        """What is left between the strips, in the page's coordinates."""
        x, y, width, height = self.printable
        return self.to_page.box(
            Box(x, y + self.marks.head, width, height - self.marks.head - self.marks.foot)
        )

    @property
    def registration(self) -> tuple[Path, ...]:
        """The marks in the page's coordinates, which are the same whichever way the strips run."""
        return self.marks.draw(self.to_page.box(self.printable))


@dataclass(frozen=True)
class Setup:
    paper: Paper
    margin: float = MARGIN
    backs: Backs = "fold"
    flip: Flip = "long"
    back_offset: Point = (0, 0)  # moves every back right and down, as its own page is seen
    kerf: float = 0
    marks: str = "crosses"
    strips: Strips = "usual"

    @property
    def two_sided(self) -> bool:
        return self.backs in ("duplex", "manual")

    @property
    def frames(self) -> tuple[Frame, Frame]:
        marks = MARKS[self.marks]
        if self.strips == "large":
            marks = marks._replace(head=max(marks.head, _LARGE_HEAD), foot=max(marks.foot, _LARGE_FOOT))
        elif self.strips == "none":  # such a sheet is never cut, so it keeps no room for a cutter's marks
            marks = MARKS["crosses"]._replace(head=0, foot=0)
        x, y, width, height = upright = marks.extent(self.paper, self.margin)
        turned = Frame(Box(y, x, height, width), motion(self.paper.width, 0, 90), marks)
        return Frame(upright, IDENTITY, marks), turned

    @property
    def turn_over(self) -> Transform:
        """The transform from a point on a sheet's front to the point behind it, on the back's page."""
        _, width, height = self.paper
        like_a_book = (self.flip == "long") == (width <= height)
        return mirror_x(width / 2) if like_a_book else mirror_y(height / 2)

    @property
    def to_back(self) -> Transform:
        """The transform `turn_over`, with the printer's error made good."""
        return self.turn_over.then(motion(*self.back_offset))

    def room(self, frame: Frame, two_sided: bool, spare: float = 0) -> Box:
        """Where fronts may lie so that their backs, moved by the offset, leave it by `spare` at most."""
        room = frame.room
        if not two_sided:
            return room
        behind = self.turn_over.box(room).grown(spare)
        allowed = motion(-self.back_offset[0], -self.back_offset[1]).then(self.turn_over).box(behind)
        return room.overlap(allowed) or Box(room.x, room.y, 0, 0)

    def room_sizes(self, two_sided: bool = False, spare: float = 0) -> list[tuple[float, float]]:
        """Each width and height that a blank may have, whichever way it is laid."""
        rooms = (self.room(frame, two_sided, spare) for frame in self.frames)
        return [size for room in rooms for size in ((room.width, room.height), (room.height, room.width))]

    def fits(self, width: float, height: float, two_sided: bool = False, spare: float = 0) -> bool:
        rooms = (self.room(frame, two_sided, spare) for frame in self.frames)
        return any(holds(room, width, height) or holds(room, height, width) for room in rooms)


def holds(room: Box, width: float, height: float) -> bool:
    return width <= room.width + 1e-6 and height <= room.height + 1e-6
