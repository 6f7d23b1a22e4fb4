"""Pieces, fitted to the room that a page has for them."""

from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Item, at
from fitspress.drawing.theme import Swatch, Theme
from fitspress.engine import Piece, Shape
from fitspress.parts.art.pieces import piece_art


def lying(piece: Piece) -> Shape:
    """The piece's shape, turned so that it is no higher than it is wide."""
    return piece.shape if piece.shape.width >= piece.shape.height else piece.shape.turned()


def piece_in(piece: Piece, box: Box, cell: float, swatch: Swatch, theme: Theme) -> Item:
    """The piece lying in the middle of `box`, with squares of `cell` or as much smaller as it takes."""
    shape = lying(piece)
    cell = min(cell, box.width / shape.width, box.height / shape.height)
    x, y = box.centre
    return at(x - shape.width * cell / 2, y - shape.height * cell / 2, piece_art(shape, cell, swatch, theme))
