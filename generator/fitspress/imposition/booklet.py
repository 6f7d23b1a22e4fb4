"""Pages imposed two to a side, to be printed on both sides, folded and stapled."""

from collections.abc import Sequence

from fitspress.drawing.scene import Page, at
from fitspress.imposition.paper import Paper

PAGES_A_SHEET = 4
_THICKEST = 20  # sheets that a desk stapler can still get through


def booklet_page_size(paper: Paper) -> tuple[float, float]:
    short, long = sorted((paper.width, paper.height))
    return long / 2, short


def gatherings(sheets: int) -> list[int]:
    """How many sheets are folded together in each part of the book, as evenly as can be."""
    parts = -(-sheets // _THICKEST)
    return [sheets // parts + (part < sheets % parts) for part in range(parts)]


def booklet_sides(pages: Sequence[Page]) -> list[Page]:
    """Each sheet's outside, then its inside, for a flip on the short edge. The pages must fill the sheets."""
    sides, first = [], 0
    for sheets in gatherings(len(pages) // PAGES_A_SHEET):
        last = first + sheets * PAGES_A_SHEET - 1
        for step in range(2 * sheets):
            early, late = pages[first + step], pages[last - step]
            left, right = (early, late) if step % 2 else (late, early)
            sides.append(Page(2 * left.width, left.height, (*left.items, at(left.width, 0, *right.items))))
        first = last + 1
    return sides
