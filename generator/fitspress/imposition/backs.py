"""A blank's two faces, side by side about a fold or on the two sides of the sheet."""

from typing import NamedTuple

from fitspress.drawing.blank import CORE_BLEED, Blank, faces_apart, mark_room
from fitspress.drawing.geometry import Box, Outline, Polyline, bounds
from fitspress.drawing.scene import Group, Item, at
from fitspress.drawing.shapes import cut_lines_on_colour, fold_lines
from fitspress.imposition.marks import crop_marks
from fitspress.imposition.setup import Setup

_PLAIN_PAD = 1.5  # round a blank that draws its own cut line
_LEAST_BACK_BLEED = 2.0  # what a back keeps of its bleed, however far the offset moves it


class Unit(NamedTuple):
    """A blank made ready for the sheet, in the blank's coordinates."""

    blank: Blank
    box: Box  # all its ink
    front: tuple[Item, ...]  # on the sheet's front
    back: tuple[Item, ...] | None  # on the sheet's back
    fold_at: float | None  # the x about which a folded back mirrors the front
    cuts: tuple[Outline, ...]
    folds: tuple[Polyline, ...]
    joints: int = 0  # that put its faces together
    apart: bool = False  # its other face is a unit of its own


def spare_for_offset(bleed: float, kerf: float) -> float:
    """How much of the room round a back the offset may use up."""
    return mark_room(bleed, kerf) - min(bleed, _LEAST_BACK_BLEED)


def core_overhead(thickness: float) -> tuple[float, float]:
    """What a folded set of pieces takes beyond its two faces: across the fold, and along it."""
    return _PLAIN_PAD + 3 * CORE_BLEED + thickness + 0.5, 2 * CORE_BLEED + 1


def units_of(blank: Blank, setup: Setup) -> list[Unit]:
    """A blank as one unit, or as two where its faces do not fit side by side and are printed apart."""
    unit = prepare(blank, setup)
    if unit.fold_at is None or setup.fits(unit.box.width, unit.box.height):
        return [unit]
    front, back = faces_apart(blank)
    if not blank.crop_marks:
        lines = cut_lines_on_colour(loop for part in back.parts for loop in part.outline)
        back = back._replace(front=(*back.front, *lines), bleed=CORE_BLEED)
    return [
        prepare(front, setup)._replace(apart=True),
        prepare(back, setup)._replace(apart=True, joints=unit.joints),
    ]


def prepare(blank: Blank, setup: Setup) -> Unit:
    if blank.back is not None and blank.core is not None:
        return _round_a_core(blank, blank.back, blank.core)
    if blank.back is not None and setup.backs == "fold":
        return _folded(blank, blank.back, setup)
    pad = mark_room(blank.bleed, setup.kerf) if blank.crop_marks else max(_PLAIN_PAD, blank.bleed, setup.kerf)
    marks = crop_marks(blank, blank.box) if blank.crop_marks else ()
    back = blank.back if setup.two_sided else None
    return Unit(blank, blank.box.grown(pad), (*blank.front, *marks), back, None, blank.outlines, blank.folds)


def _folded(blank: Blank, back: tuple[Item, ...], setup: Setup) -> Unit:
    """The two faces about a fold, which is the right edge of every part, so three cuts finish it."""
    width, height, bleed = blank.width, blank.height, blank.bleed
    pair = Box(0, 0, 2 * width, height)
    half = Box(-bleed - 1, -bleed - 1, width + bleed + 1, height + 2 * bleed + 2)
    items = (
        Group(blank.front, clip=half),
        at(width, 0, Group(back, clip=half._replace(x=0))),
        *crop_marks(blank, pair),
    )
    faces = (bounds(part.outline[0]) for part in blank.parts)
    cuts = tuple((face._replace(width=2 * width).corners,) for face in faces)
    box = pair.grown(mark_room(bleed, setup.kerf))
    return Unit(blank, box, items, None, width, cuts, (((width, 0), (width, height)),), 1)


def _round_a_core(blank: Blank, back: tuple[Item, ...], thickness: float) -> Unit:
    """Two folds, a core's thickness apart, with room between them and the pieces for the back's bleed."""
    across, along = core_overhead(thickness)
    box = Box(-_PLAIN_PAD, -along / 2, 2 * blank.width + across, blank.height + along)
    first = blank.width + CORE_BLEED
    folds = tuple(
        ((x, -CORE_BLEED), (x, blank.height + CORE_BLEED)) for x in sorted({first, first + thickness})
    )
    items = (*blank.front, at(first + thickness + CORE_BLEED, 0, *back), fold_lines(folds))
    return Unit(blank, box, items, None, first + thickness / 2, blank.outlines, folds, 2 if thickness else 1)
