"""A designer's pictures. A layout places a `Picture`, and an exporter asks for its pixels as a `Raster`.

Only pixels ever leave this package, so nothing else in a picture's file can reach a kit. Its modules are
loaded when there is a picture, since most kits have none.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from fitspress.drawing.scene import Image
from fitspress.engine import ArtFile

if TYPE_CHECKING:
    from fitspress.drawing.pictures.picture import Picture
    from fitspress.drawing.pictures.rasters import Rasters


def read_picture(file: ArtFile) -> "Picture":
    """Reads a picture of any format, or raises `ProblemError` if it cannot be printed."""
    from fitspress.drawing.pictures.picture import examine

    return examine(file)


def rasters_for(images: Iterable[Image]) -> "Rasters":
    """Draws one raster for each picture of a document, however often it is used."""
    if not (uses := list(images)):
        return {}
    from fitspress.drawing.pictures.rasters import draw_rasters

    return draw_rasters(uses)
