"""The pixels of each picture in a document: only the part that shows, and sharp where it is largest."""

import math
import threading
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from fitspress.drawing.geometry import Box
from fitspress.drawing.pictures.one_ink import LINE, in_one_ink
from fitspress.drawing.pictures.painter import paint
from fitspress.drawing.pictures.painting import Request
from fitspress.drawing.pictures.picture import Picture, examine
from fitspress.drawing.png import png_file
from fitspress.drawing.scene import Image
from fitspress.engine import ArtFile

_LEAST_PER_MM, _MOST_PER_MM = 300 / 25.4, 600 / 25.4
_FINE_SIDE = 1200  # pixels; a small picture, such as a logo with lettering, gets the finer resolution
_MOST_PIXELS = 16_000_000  # nearly all of A3 at 300 dpi, and the most that a phone's browser draws
_KEPT = 64  # rasters


@dataclass(frozen=True, eq=False)
class Raster:
    """Pixels, in the forms that the exporters embed."""

    width: int
    height: int
    shown: tuple[float, float]  # the shares of the picture's width and height that they cover
    jpeg: bytes | None = field(default=None, repr=False)
    samples: bytes = field(default=b"", repr=False)  # otherwise red, green and blue, deflated
    alpha: bytes | None = field(default=None, repr=False)  # deflated; None if all of it is opaque

    @property
    def kind(self) -> str:
        return "jpeg" if self.jpeg else "png"

    @cached_property
    def file(self) -> bytes:
        """A JPEG or a PNG that holds these pixels and nothing else."""
        if self.jpeg:
            return self.jpeg
        rgb, pixels = zlib.decompress(self.samples), bytearray(b"\xff" * (4 * self.width * self.height))
        for channel in range(3):
            pixels[channel::4] = rgb[channel::3]
        if self.alpha:
            pixels[3::4] = zlib.decompress(self.alpha)
        length = 4 * self.width
        rows = b"".join(b"\0" + pixels[start : start + length] for start in range(0, len(pixels), length))
        return png_file(self.width, self.height, "RGBA", zlib.compress(rows))

    def place(self, image: Image) -> Box:
        """Where these pixels lie, for this use of their picture."""
        return image.box.centred(image.box.width * self.shown[0], image.box.height * self.shown[1])


class _Need(NamedTuple):
    picture: Picture
    size: tuple[int, int]
    shown: tuple[float, float]
    line: float | None  # the width of a line in pixels, if it is printed in one ink


Rasters = dict[tuple[ArtFile, bool], Raster]
"""By `Image.source`."""

# A kit's documents ask for the same pixels again and again, and so does the studio at each edit.
_kept: dict[_Need, Raster] = {}
_lock = threading.Lock()


def draw_rasters(images: Iterable[Image]) -> Rasters:
    uses: dict[tuple[ArtFile, bool], list[Image]] = {}
    for image in images:
        uses.setdefault(image.source, []).append(image)
    needs = {source: _need(each) for source, each in uses.items()}
    with _lock:
        found = {need: _kept.pop(need) for need in needs.values() if need in _kept}
        _kept.update(found)
    # They are asked for together, since on the site each question makes the work start again.
    missing = [need for need in needs.values() if need not in found]
    for need, painted in zip(missing, paint(list(map(_request, missing))), strict=True):
        found[need] = _raster(need, painted.data)
    with _lock:
        _kept.update(found)
        for need in list(_kept)[:-_KEPT]:
            del _kept[need]
    return {source: found[need] for source, need in needs.items()}


def _need(images: list[Image]) -> _Need:
    picture = examine(images[0].file)
    whole = picture.page[2:]
    scale = max(image.box.width for image in images) / whole[0]  # millimetres to one of its units
    part = [max(image.shown[axis] for image in images) * whole[axis] for axis in (0, 1)]
    per_unit = min(max(_FINE_SIDE / max(part), scale * _LEAST_PER_MM), scale * _MOST_PER_MM)
    per_unit = min(per_unit, math.sqrt(_MOST_PIXELS / math.prod(part)))
    if not picture.svg:  # it is cropped between its pixels, and never enlarged
        part = [side - 2 * int((side - shown) / 2 + 1e-6) for side, shown in zip(whole, part, strict=True)]
        per_unit = 1 if per_unit > 0.98 else per_unit
    width, height = (max(1, math.ceil(side * per_unit - 1e-6)) for side in part)
    line = round(LINE * per_unit / scale, 1) if images[0].one_ink else None
    return _Need(picture, (width, height), (round(part[0] / whole[0], 9), round(part[1] / whole[1], 9)), line)


def _request(need: _Need) -> Request:
    picture, size, (across, down), line = need
    if picture.svg:
        page = picture.page
        return picture.svg.request(page.centred(page.width * across, page.height * down), size)
    return Request(picture.file, size, need.shown, as_jpeg=picture.is_photo and line is None)


def _raster(need: _Need, data: bytes) -> Raster:
    if need.line is not None:
        data = in_one_ink(data, need.size[0], need.line)
    elif need.picture.is_photo:
        return Raster(*need.size, need.shown, jpeg=data)
    if need.line is None and need.picture.rim:
        # Viewers blend the colour of transparent pixels into an edge, where black would show as a fringe.
        ((colour, _),) = need.picture.rim.most_common(1)
        data = data.replace(bytes(4), bytes.fromhex(colour[1:]) + b"\0")
    rgb, alpha = bytearray(data), data[3::4]
    del rgb[3::4]
    is_opaque = alpha.count(255) == len(alpha)
    return Raster(
        *need.size, need.shown, None, zlib.compress(rgb), None if is_opaque else zlib.compress(alpha)
    )
