"""The marks by which a cutter finds a printed sheet, and the room that they need."""

from collections.abc import Callable
from typing import NamedTuple

from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Path
from fitspress.drawing.shapes import circle_figure, lines, rect
from fitspress.drawing.theme import BLACK
from fitspress.imposition.paper import Paper

_CROSS = 1.9  # from its middle to an end

# In millimetres, as Silhouette Studio asks for them. Short arms leave most of the sheet for parts.
_SILHOUETTE_LENGTH, _SILHOUETTE_THICKNESS, _SILHOUETTE_SQUARE = 10.0, 1.0, 5.0


class Marks(NamedTuple):
    """Each kind marks three corners, so that a sheet cannot be put in the wrong way round."""

    draw: Callable[[Box], tuple[Path, ...]]  # in the corners of this box, on the upright page
    inset: Callable[[float], float]  # from the paper's edge to that box, for a margin
    head: float  # the strip that holds a sheet's instruction
    foot: float  # the strip that holds its ruler
    corner: float  # kept free at each end of a strip
    smallest: tuple[float, float] | None = None  # the least width and height between them, on upright paper
    settings: str = ""  # what to type into the cutter's program, for an `inset` in mm and in `inches`

    def extent(self, paper: Paper, margin: float) -> Box:
        """What the marks span. Every line of a cut file lies inside it."""
        return Box(0, 0, paper.width, paper.height).grown(-self.inset(margin))


def _crosses(box: Box) -> tuple[Path, ...]:
    """A cross in a ring, in three corners of the box."""
    top_left, top_right, _, bottom_left = box.grown(-_CROSS).corners
    return tuple(
        Path(
            (
                ((x - _CROSS, y), (x + _CROSS, y)),
                ((x, y - _CROSS), (x, y + _CROSS)),
                circle_figure(x, y, _CROSS * 0.6),
            ),
            stroke=BLACK,
        )
        for x, y in (top_left, top_right, bottom_left)
    )


def _silhouette(box: Box) -> tuple[Path, ...]:
    """A solid square at the top left, and an L that opens inwards at the top right and the bottom left."""
    arm = _SILHOUETTE_LENGTH
    # Silhouette Studio outlines this square with a line as thick as the Ls, which makes it 6 mm wide.
    square = Box(box.x, box.y, _SILHOUETTE_SQUARE, _SILHOUETTE_SQUARE)
    top_right = (box.right - arm, box.y), (box.right, box.y), (box.right, box.y + arm)
    bottom_left = (box.x, box.bottom - arm), (box.x, box.bottom), (box.x + arm, box.bottom)
    return (
        rect(square, BLACK, BLACK, _SILHOUETTE_THICKNESS),
        lines([top_right, bottom_left], BLACK, _SILHOUETTE_THICKNESS),
    )


MARKS = {
    "crosses": Marks(_crosses, lambda margin: margin + 0.25, 4.5, 9.5, 2 * _CROSS + 2),
    # The machine takes no inset under 10 mm, and its eye must meet nothing else near a mark.
    "silhouette": Marks(
        _silhouette,
        lambda margin: max(10, margin + _SILHOUETTE_THICKNESS / 2),
        _SILHOUETTE_LENGTH + 2,
        _SILHOUETTE_LENGTH + 2,
        _SILHOUETTE_LENGTH + 6,
        (125, 160),
        "In Silhouette Studio, turn on the registration marks with a square at the top left. "
        "Set length 10 mm (0.394 in), thickness 1 mm (0.039 in), "
        "and every inset {inset:g} mm ({inches:.3f} in).",
    ),
}


def marks_fault(name: str, paper: Paper, margin: float) -> tuple[str, str] | None:
    """A message and a hint, if these marks cannot go on this paper."""
    marks = MARKS[name]
    if not marks.smallest:
        return None
    if paper.width > paper.height:
        return f"--marks {name} needs upright paper.", f"Use --paper {paper.height:g}x{paper.width:g}."
    if any(room < least for room, least in zip(marks.extent(paper, margin)[2:], marks.smallest, strict=True)):
        return (
            f"--marks {name} leaves too little room on {paper.label} with a margin of {margin:g} mm.",
            "Use A5 paper or larger, or a smaller --margin.",
        )
    return None
