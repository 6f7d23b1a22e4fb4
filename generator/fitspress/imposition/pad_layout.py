"""Laying a pad's sheets on paper, in an order that survives cutting."""

from typing import NamedTuple

from fitspress.drawing.geometry import Box, Transform, motion
from fitspress.imposition.paper import MARGIN, Paper

# Exact halves of A4 and Letter, so that the sheets fill a page with no strip to trim.
SIZES = {
    "a4": (210.0, 297.0),
    "a5": (148.5, 210.0),
    "a6": (105.0, 148.5),
    "a7": (74.25, 105.0),
    "letter": (215.9, 279.4),
    "half-letter": (139.7, 215.9),
    "quarter-letter": (107.95, 139.7),
}
BINDING = 12.0
"""The strip along a sheet's top that is left for glue or staples."""

_EDGE = MARGIN + 0.25  # any side of a sheet may lie on the paper's edge
_TOLERANCE = 0.6  # a paper's size is often given in whole millimetres


class PadLayout(NamedTuple):
    """Sheets of one size, edge to edge from the page's top left, so that few cuts are needed."""

    width: float
    height: float
    columns: int
    rows: int
    turned: bool  # the sheets lie on their sides

    @property
    def per_page(self) -> int:
        return self.columns * self.rows

    @property
    def content(self) -> Box:
        """Where a sheet may have ink."""
        return Box(_EDGE, BINDING, self.width - 2 * _EDGE, self.height - BINDING - _EDGE)

    @property
    def boxes(self) -> list[Box]:
        """Each sheet's place on the page, in reading order."""
        across, down = (self.height, self.width) if self.turned else (self.width, self.height)
        return [
            Box(column * across, row * down, across, down)
            for row in range(self.rows)
            for column in range(self.columns)
        ]

    @property
    def placements(self) -> list[Transform]:
        """For each of `boxes`, the transform from its content's top left to the page."""
        inside = motion(_EDGE, BINDING)
        return [
            inside.then(motion(box.x, box.bottom, -90) if self.turned else motion(box.x, box.y))
            for box in self.boxes
        ]

    def pages_for(self, sheets: int) -> int:
        return -(-sheets // self.per_page)

    def sheets_on(self, page: int, sheets: int) -> range:
        """Which sheets (from 0) a page holds. Each place counts down the stack, so its pile is in order."""
        return range(page, sheets, self.pages_for(sheets))


def lay_out(size: tuple[float, float], paper: Paper) -> PadLayout | None:
    """The most sheets that the paper takes, or None if it takes none."""
    width, height = size
    upright = PadLayout(width, height, _count(width, paper.width), _count(height, paper.height), False)
    turned = PadLayout(width, height, _count(height, paper.width), _count(width, paper.height), True)
    best = max(upright, turned, key=lambda layout: layout.per_page)
    if not best.per_page:
        return None
    across, down = (best.rows, best.columns) if best.turned else (best.columns, best.rows)
    page = (paper.height, paper.width) if best.turned else (paper.width, paper.height)
    return best._replace(width=min(width, page[0] / across), height=min(height, page[1] / down))


def page_shares(paper: Paper) -> list[tuple[float, float]]:
    """The sizes of a quarter, a half and the whole of the page."""
    short, long = sorted((paper.width, paper.height))
    return [(short / 2, long / 2), (min(short, long / 2), max(short, long / 2)), (short, long)]


def _count(length: float, room: float) -> int:
    count = int((room + _TOLERANCE) / length)
    # A last cut so near the paper's edge could not be marked, and the sheets would differ in size.
    return count - 1 if count > 1 and _TOLERANCE < room - count * length < _EDGE else count
