"""A designer's picture, placed so that it shows on whatever lies behind it."""

from functools import partial

from fitspress.drawing.geometry import Box
from fitspress.drawing.pictures import read_picture
from fitspress.drawing.scene import Color, Item
from fitspress.drawing.shapes import rect
from fitspress.drawing.theme import WHITE, Theme
from fitspress.engine import ArtFile

_MOST_LOST = 0.25  # of a picture's outline, against its ground


def own_picture(file: ArtFile, box: Box, theme: Theme, ground: Color) -> tuple[Item, ...]:
    """The picture in a box. One that would be lost on its ground, such as black on navy, stands on a tile."""
    picture = read_picture(file)
    lost_on = partial(picture.lost_on, one_ink=theme.black_only)
    tile = min(WHITE, theme.navy.base, key=lost_on)
    if lost_on(ground) - lost_on(tile) <= _MOST_LOST:
        return (picture.inside(box, theme.black_only),)
    inner = picture.inside(box.grown(-box.width * 0.1), theme.black_only)
    return rect(box, tile, radius=box.width * 0.16), inner
