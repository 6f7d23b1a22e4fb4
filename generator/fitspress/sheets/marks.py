"""Crop marks: outside a blank at each cut, and at every corner, since the first cut removes the others."""

from fitspress.drawing.blank import MARK_REACH, Blank
from fitspress.drawing.geometry import Box, Polyline
from fitspress.drawing.scene import Item
from fitspress.drawing.shapes import lines
from fitspress.drawing.theme import BLACK, WHITE

_ARM = 1.2  # of the cross at a corner
_CLEAR = 0.5  # between a part and the marks outside it, so that none prints on a back


def crop_marks(blank: Blank, extent: Box) -> tuple[Item, ...]:
    """`extent` is wider than the blank where its back lies beside it, beyond a fold."""
    corners = sorted({(round(x, 4), round(y, 4)) for part in blank.parts for x, y in part.outline[0]})
    fold = round(blank.width, 4) if extent.width > blank.width else None
    far = MARK_REACH - 0.1

    def above_and_below(x: float) -> list[Polyline]:
        return [((x, -far), (x, -_CLEAR)), ((x, extent.bottom + far), (x, extent.bottom + _CLEAR))]

    cuts_down = sorted({x for x, _ in corners if x != fold} | {round(extent.right, 4)})
    outside = [line for x in cuts_down for line in above_and_below(x)]
    for y in sorted({y for _, y in corners}):
        outside += [((-far, y), (-_CLEAR, y)), ((extent.right + _CLEAR, y), (extent.right + far, y))]
    crosses: list[Polyline] = [((x - _ARM, y), (x if x == fold else x + _ARM, y)) for x, y in corners]
    crosses += [((x, y - _ARM), (x, y + _ARM)) for x, y in corners if x != fold]
    folds = [] if fold is None else above_and_below(fold)
    edge: list[Polyline] = []
    if blank.edge_line:  # on the front alone, so that a back which is a little off shows none
        top_left, top_right, bottom_right, bottom_left = blank.box.corners
        edge = [(top_right, top_left, bottom_left, bottom_right, *([top_right] if fold is None else []))]
    return (
        # Black alone is lost on a dark bleed.
        lines([*outside, *folds], WHITE, 0.8),
        lines(crosses, WHITE, 0.45),
        lines([*outside, *crosses, *edge], BLACK, 0.2),
        lines([((fold, 0), (fold, extent.bottom))] if fold and edge else [], BLACK, 0.2, (2, 1.2)),
        lines(folds, BLACK, 0.2, (0.9, 0.6)),
    )
