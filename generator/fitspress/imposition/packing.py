"""Putting rectangles on as few sheets as possible, in columns that a straight cut can part."""

from collections.abc import Sequence
from typing import NamedTuple

from fitspress.drawing.geometry import Box, Transform, bounds, motion
from fitspress.imposition.setup import holds


class Spot(NamedTuple):
    which: int  # of the boxes given
    transform: Transform  # from that box's coordinates to the page's


def into(box: Box, x: float, y: float, turned: bool) -> Transform:
    """The motion that puts `box`, turned a quarter or not, with its top left at (x, y)."""
    turn = motion(0, 0, 90 if turned else 0)
    moved = turn.box(box)
    return turn.then(motion(x - moved.x, y - moved.y))


def pack(boxes: Sequence[Box], room: Box, prefer_turned: bool) -> list[list[Spot]] | None:
    """The spots on each sheet, or None if a box fits in no way."""
    sheets: list[list[Spot]] = []
    spaces: list[list[Box]] = []
    for which in sorted(range(len(boxes)), key=lambda n: -round(boxes[n].width * boxes[n].height)):
        box = boxes[which]
        sizes = {False: (box.width, box.height), True: (box.height, box.width)}
        ways = [turned for turned in (prefer_turned, not prefer_turned) if holds(room, *sizes[turned])]
        if not ways:
            return None
        spaces.append([room])
        sheet, space, turned = next(
            (sheet, space, turned)
            for sheet, free in enumerate(spaces)
            for turned in ways
            for space in free
            if holds(space, *sizes[turned])
        )
        if sheet == len(sheets):
            sheets.append([])
        del spaces[len(sheets) :]
        width, height = sizes[turned]
        spaces[sheet].remove(space)
        spaces[sheet] += [
            Box(space.x, space.y + height, width, space.height - height),
            Box(space.x + width, space.y, space.width - width, space.height),
        ]
        sheets[sheet].append(Spot(which, into(box, space.x, space.y, turned)))
    return [_centred(spots, boxes, room) for spots in sheets]


def _centred(spots: list[Spot], boxes: Sequence[Box], room: Box) -> list[Spot]:
    """The spots moved to the middle of a full sheet, or to the top of a part sheet to leave an offcut."""
    used = bounds(corner for spot in spots for corner in spot.transform.line(boxes[spot.which].corners))
    below = room.height - used.height
    shift = motion((room.width - used.width) / 2, below / 2 if below < 0.35 * room.height else 3)
    return [Spot(spot.which, spot.transform.then(shift)) for spot in spots]
