"""One component of a kit, laid out and ready to be written in any format."""

from typing import NamedTuple

from fitspress.drawing.dimensions import Dimensions
from fitspress.drawing.scene import Page
from fitspress.drawing.theme import Style
from fitspress.engine import ArtFile, Game, Piece
from fitspress.imposition.imposing import Sheet
from fitspress.imposition.setup import Flip


class Document(NamedTuple):
    """The pages of one PDF."""

    stem: str
    pages: list[Page]
    duplex: bool = False  # fronts and backs take turns


class Printout(NamedTuple):
    """All that the writer of a format is given. It knows nothing of the plan or the options behind it."""

    stem: str
    documents: list[Document]
    sheets: list[Sheet]  # none for kit.pdf, which only repeats the other components
    game: Game
    pieces: tuple[Piece, ...]  # those that were asked for
    style: Style
    dimensions: Dimensions
    flip: Flip
    dpi: float
    model_clearance: float | None  # None for the usual one
    attachments: tuple[ArtFile, ...]
