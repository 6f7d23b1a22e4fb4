"""What a layout knows of a picture, and the two ways to put one in a box. Neither stretches it."""

import math
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from fitspress.drawing.geometry import Box, bounds
from fitspress.drawing.look import contrast
from fitspress.drawing.pictures.one_ink import in_one_ink, is_dark
from fitspress.drawing.pictures.painter import paint
from fitspress.drawing.pictures.painting import MOST_PIXELS, Request, too_many_pixels
from fitspress.drawing.scene import Color, Group, Image
from fitspress.engine import ArtFile
from fitspress.problems import refusal

if TYPE_CHECKING:
    from fitspress.drawing.pictures.svg import Svg

_SAMPLE = 192  # pixels each way, of the small copy that a picture is judged by
_INKED = 64  # the least alpha that counts as part of a shape
_LEAST_CONTRAST, _LEAST_STEP = 2, 128  # the step is in red, green or blue
_MOST_ASPECT = 1000
_GLANCE = 3  # at a glance, one sees every third pixel of the sample
_LEAST_UNLIKE, _LEAST_STRETCH = 0.05, 1.25  # for two pictures to be told apart: a share of pixels, or a shape
_ANYWHERE = Box(-4096, -4096, 12288, 12288)  # where an SVG with no size may have drawn


@dataclass(frozen=True, eq=False)
class Picture:
    file: ArtFile
    page: Box  # in pixels, or in an SVG's own units
    svg: "Svg | None"
    rim: Counter[Color]  # the colours that meet the ground; none if it fills its rectangle
    is_photo: bool  # it suits JPEG
    sample: bytes = field(repr=False)  # RGBA

    def inside(self, box: Box, one_ink: bool = False) -> Image:
        """All of it, as large as it fits."""
        scale = min(box.width / self.page.width, box.height / self.page.height)
        return Image(self.file, self._centred(box, scale), one_ink=one_ink)

    def covering(self, box: Box) -> Group:
        """Its middle, cropped to the box."""
        whole = self._centred(box, max(box.width / self.page.width, box.height / self.page.height))
        shown = min(1, box.width / whole.width), min(1, box.height / whole.height)
        return Group((Image(self.file, whole, shown),), clip=box)

    def lost_on(self, ground: Color, one_ink: bool = False) -> float:
        """The share of its outline that would be hard to see on this ground."""
        if one_ink:  # light shapes get a black line, so they show on any ground
            lost = [count for colour, count in self.rim.items() if is_dark(colour) and is_dark(ground)]
        else:
            lost = [count for colour, count in self.rim.items() if _are_alike(colour, ground)]
        return sum(lost) / (self.rim.total() or 1)

    def is_like(self, other: "Picture") -> bool:
        """Whether the two could be taken for each other without their colours."""
        stretch = self.page.width / self.page.height * other.page.height / other.page.width
        unlike = sum(ours != theirs for ours, theirs in zip(self._black, other._black, strict=True))
        return 1 / _LEAST_STRETCH < stretch < _LEAST_STRETCH and unlike < _LEAST_UNLIKE * len(self._black)

    @cached_property
    def _black(self) -> list[bool]:
        """Which pixels of a very small copy take ink, where there is only black."""
        pixels, steps = memoryview(self.sample).cast("I"), range(0, _SAMPLE, _GLANCE)
        small = b"".join(pixels[row * _SAMPLE : (row + 1) * _SAMPLE : _GLANCE].tobytes() for row in steps)
        inked = in_one_ink(small, len(steps), 1)
        return [alpha > red for red, alpha in zip(inked[0::4], inked[3::4], strict=True)]

    def _centred(self, box: Box, scale: float) -> Box:
        return box.centred(self.page.width * scale, self.page.height * scale)


@lru_cache(maxsize=256)
def examine(file: ArtFile) -> Picture:
    """Draws a small copy to judge it by. The content decides its format, since pictures get misnamed."""
    svg = None
    if file.content[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):  # past any Unicode mark
        from fitspress.drawing.pictures.svg import read_svg

        svg = read_svg(file)
        page = svg.page or _inked_part(svg)
        sample = _sample(svg, page)
    else:
        ((sample, whole),) = paint([Request(file, (_SAMPLE, _SAMPLE))])
        page = Box(0, 0, *whole)
        if math.prod(whole) > MOST_PIXELS:
            raise too_many_pixels(file.name)
    if not 1 / _MOST_ASPECT < page.width / page.height < _MOST_ASPECT:
        raise refusal(
            "bad-art", f"{file.name} is too narrow to see.", "Use a picture that is nearer a square."
        )
    if not any(sample[3::4]):
        hint = "Draw something on its page, and embed any picture that it links to."
        raise refusal("bad-art", f"{file.name} has nothing to print: all of it is transparent.", hint)
    is_opaque = min(sample[3::4]) == 255
    is_flat = file.content.startswith(b"\x89PNG") and len(set(memoryview(sample).cast("I"))) < _SAMPLE**2 / 4
    return Picture(file, page, svg, _rim(sample), is_opaque and not svg and not is_flat, sample)


def _are_alike(one: Color, other: Color) -> bool:
    """Yellow on white has little contrast, and still shows by its hue."""
    channels = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return contrast(one, other) < _LEAST_CONTRAST and all(abs(a - b) < _LEAST_STEP for a, b in channels)


def _sample(svg: "Svg", view: Box) -> bytes:
    return paint([svg.request(view, (_SAMPLE, _SAMPLE))])[0].data


def _inked_part(svg: "Svg") -> Box:
    """Closes in on what an SVG with no size has drawn."""
    view = _ANYWHERE
    for _ in range(3):
        across, down = view.width / _SAMPLE, view.height / _SAMPLE
        inked = [divmod(index, _SAMPLE) for index, alpha in enumerate(_sample(svg, view)[3::4]) if alpha]
        if not inked:  # it may be too small to show at this distance
            view = Box(*(value / 16 for value in view))
            continue
        found = bounds((column, row) for row, column in inked)
        x, y = view.x + (found.x - 1) * across, view.y + (found.y - 1) * down
        view = Box(x, y, (found.width + 3) * across, (found.height + 3) * down)
    return view


def _rim(sample: bytes) -> Counter[Color]:
    alphas, last = sample[3::4], _SAMPLE - 1
    if min(alphas) >= _INKED:
        return Counter()

    def meets_the_ground(index: int) -> bool:
        row, column = divmod(index, _SAMPLE)
        if row in (0, last) or column in (0, last):
            return True
        return min(alphas[index + step] for step in (-1, 1, -_SAMPLE, _SAMPLE)) < _INKED

    inked = (index for index, alpha in enumerate(alphas) if alpha >= _INKED)
    return Counter(
        f"#{sample[4 * index : 4 * index + 3].hex()}" for index in inked if meets_the_ground(index)
    )
