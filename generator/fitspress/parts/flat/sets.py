"""A set of pieces with no core to fold round: on one layer of paper, or as labels for a thick material."""

from fitspress.drawing.blank import Blank
from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box, motion
from fitspress.drawing.large_print import enlarged
from fitspress.drawing.scene import Group, Item, Text, at
from fitspress.drawing.shapes import cut_lines, polygon
from fitspress.drawing.text import LEAD
from fitspress.drawing.theme import BLACK, Style

NAME_ROOM = 7.0
"""Above a set, for whose it is."""
TRIM = 2.5
"""Between a set and the line round its labels."""


def _moved(blank: Blank, x: float, y: float, width: float, height: float) -> Blank:
    """The same set, this far inside a larger blank, with the same room on its left and its right."""
    move = motion(x, y)
    return blank._replace(
        width=width,
        height=height,
        parts=tuple(part._replace(outline=move.outline(part.outline)) for part in blank.parts),
        front=(Group(blank.front, move),),
        back=(Group(blank.back or (), move),),
        engravings=move.outline(blank.engravings),
        core=None,
        joints=0,
    )


def single_layer(blank: Blank, owner: str, style: Style) -> Blank:
    """The set below its owner's name. The blank is widened if the name needs it."""
    name = Text(owner, 0, NAME_ROOM - 2.6, LEAD, style.theme.ink, "black")
    room, width = NAME_ROOM * style.zoom, max(blank.width, text_width(owner, LEAD, "black") * style.zoom)
    named = _moved(blank, (width - blank.width) / 2, room, width, blank.height + room)
    return named._replace(front=(*named.front, *enlarged([name], style)))


def labels(blank: Blank) -> Blank:
    """The set with a rectangle to cut round each face, and a black corner to line the two up."""
    box = Box(0, 0, blank.width + 2 * TRIM, blank.height + 2 * TRIM)
    framed = _moved(blank, TRIM, TRIM, box.width, box.height)

    def marks(x: float, inwards: int) -> tuple[Item, ...]:
        arm, wide = inwards * 9, inwards * (TRIM - 1)
        corner = ((0, 0), (arm, 0), (arm, TRIM - 1), (wide, TRIM - 1), (wide, 9), (0, 9))
        return at(x, 0, polygon(corner, BLACK)), cut_lines([box.corners])

    back = Group(framed.back or (), clip=box.grown(1 - TRIM))
    return framed._replace(front=(*framed.front, *marks(0, 1)), back=(back, *marks(box.width, -1)))
