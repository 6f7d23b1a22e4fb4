"""Crop marks outside a blank at each cut, and a line round each part, since the first cut removes marks."""

from fitspress.drawing.blank import MARK_REACH, Blank
from fitspress.drawing.geometry import Box, Polyline, edges
from fitspress.drawing.scene import Item
from fitspress.drawing.shapes import lines
from fitspress.drawing.theme import BLACK, WHITE

_CLEAR = 0.5  # between a part and the marks outside it, so that none prints on a back


def crop_marks(blank: Blank, extent: Box) -> tuple[Item, ...]:
    """The marks round `extent`, which is wider than the blank where its back lies beyond a fold."""
    loops = [[(round(x, 4), round(y, 4)) for x, y in part.outline[0]] for part in blank.parts]
    corners = sorted({corner for loop in loops for corner in loop})
    fold = round(blank.width, 4) if extent.width > blank.width else None
    far = MARK_REACH - 0.1

    def above_and_below(x: float) -> list[Polyline]:
        return [((x, -far), (x, -_CLEAR)), ((x, extent.bottom + far), (x, extent.bottom + _CLEAR))]

    cuts_down = sorted({x for x, _ in corners if x != fold} | {round(extent.right, 4)})
    outside = [line for x in cuts_down for line in above_and_below(x)]
    for y in sorted({y for _, y in corners}):
        outside += [((-far, y), (-_CLEAR, y)), ((extent.right + _CLEAR, y), (extent.right + far, y))]
    # On the front alone, so that a back which is a little off shows no line.
    sides = sorted(
        {(min(a, b), max(a, b)) for loop in loops for a, b in edges(loop) if not a[0] == b[0] == fold}
    )
    fold_marks = [] if fold is None else above_and_below(fold)
    creases = [] if fold is None else [((fold, 0), (fold, extent.bottom))]
    return (
        # Black alone is lost on a dark colour.
        lines([*outside, *fold_marks], WHITE, 0.8),
        lines(sides, WHITE, 0.7, round=True),
        lines(creases, WHITE, 0.5, (2, 1.2)),
        lines([*outside, *sides], BLACK, 0.2),
        lines(creases, BLACK, 0.2, (2, 1.2)),
        lines(fold_marks, BLACK, 0.2, (0.9, 0.6)),
    )
