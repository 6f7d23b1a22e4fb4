"""A designer's pictures. A layout places a `Picture`, and an exporter asks for its pixels as a `Raster`.

Only pixels ever leave this package, so nothing else in a picture's file can reach a kit.
"""

from fitspress.drawing.pictures.picture import Picture, read_picture
from fitspress.drawing.pictures.rasters import Raster, Rasters, rasters_for

__all__ = ["Picture", "Raster", "Rasters", "rasters_for", "read_picture"]
