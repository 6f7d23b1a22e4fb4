"""A piece: rounded, bevelled, and grooved between its squares on each face that may lie up."""

from manifold3d import Manifold

from fitspress.drawing.dimensions import Dimensions
from fitspress.drawing.polyomino import inset, outline
from fitspress.engine import Shape
from fitspress.solids.forms import loft, rounded, union

CLEARANCE = 0.15
"""Off each side. Less binds on most printers; more lets a tall stack sink out of step with the grid."""
THINNEST = 4.0

_BEVEL = 1.1  # it also keeps a squashed first layer inside the outline
_GROOVE = 0.9  # shallower than the bevel, so that a groove along the outline touches nothing
_LEAN = 0.55  # where a groove meets the bevel, the corner leans √2 times as far, and slicers would support it


def piece_thickness(dimensions: Dimensions) -> float:
    """The thickness of a 3D piece. That of a cardboard core would leave too little between the grooves."""
    return max(THINNEST, dimensions.thickness)


def piece_solid(shape: Shape, dimensions: Dimensions, clearance: float, *, flips: bool = True) -> Manifold:
    """The piece as it is seen from above, with the corner of its column 0 and row 0 at the origin."""
    cell, thickness = dimensions.cell, piece_thickness(dimensions)
    edge = outline(shape.cells, cell)
    bevel = _BEVEL * _LEAN
    radius = bevel + (cell - 2 * clearance) * 0.08
    face = rounded(inset(edge, clearance + bevel), radius - bevel)
    side = rounded(inset(edge, clearance), radius)
    body = loft([(0, face), (_BEVEL, side), (thickness - _BEVEL, side), (thickness, face)])
    grooves = _grooves(shape, cell)
    if flips:
        body -= grooves
    return body - grooves.mirror((0, 0, 1)).translate((0, 0, thickness))


def _grooves(shape: Shape, cell: float) -> Manifold:
    """A ridge along each grid line, standing up through z = 0."""
    reach = max(shape.width, shape.height) * cell + 1
    half = 2 * _GROOVE * _LEAN
    profile = ((-half, -_GROOVE), (half, -_GROOVE), (0, _GROOVE))
    ridge = Manifold.hull_points([(x, y, z) for x, z in profile for y in (-1, reach)])
    across = ridge.rotate((0, 0, -90))
    return union(
        [ridge.translate((column * cell, 0, 0)) for column in range(1, shape.width)]
        + [across.translate((0, row * cell, 0)) for row in range(1, shape.height)]
    )
