"""A picture in black and white only.

Dark areas turn black. Light ones turn white, and keep their shape by a line.
"""

from fitspress.drawing.scene import Color
from fitspress.drawing.theme import BLACK, WHITE

LINE = 0.2  # millimetres
_DARK = 118  # the grey that looks halfway between black and white
_EDGE = 20  # the least step in grey that gets a line
_CLEAR = 999  # stands for a transparent pixel, which is far from every grey


def _grey(red: int, green: int, blue: int) -> int:
    return (77 * red + 150 * green + 29 * blue) >> 8


def in_one_ink_colour(colour: Color) -> Color:
    return BLACK if _grey(*bytes.fromhex(colour[1:])) < _DARK else WHITE


def in_one_ink(rgba: bytes, width: int, line: float) -> bytes:
    """Takes and returns RGBA. `line` is the width of a line in pixels."""
    greys = map(_grey, rgba[0::4], rgba[1::4], rgba[2::4])
    levels = [grey if alpha >= 128 else _CLEAR for grey, alpha in zip(greys, rgba[3::4], strict=True)]
    if 0 < (lightest := max(levels)) < _DARK:  # one that is dark all over would be a black rectangle
        levels = [level * 255 // lightest for level in levels]

    # A frame of transparent pixels, so that every pixel has neighbours.
    near = max(1, round(line / 2))
    far = near + 2
    stride, framed = width + far, [_CLEAR] * ((width + far) * far)
    for start in range(0, len(levels), width):
        framed += levels[start : start + width] + [_CLEAR] * far
    framed += [_CLEAR] * (stride * far)
    steps = (1, -1, stride, -stride)

    def pixel(index: int) -> bytes:
        level = framed[index]
        if level < _DARK:
            return b"\0\0\0\xff"
        around = [level, *(framed[index + near * step] for step in steps)]
        # Beside a dark area there is an edge already, and a line would clog small gaps.
        is_edge = max(around) - min(around) > _EDGE and min(around) >= _DARK
        if is_edge and all(framed[index + far * step] >= _DARK for step in steps):
            return b"\0\0\0\xff"
        return b"\0\0\0\0" if level == _CLEAR else b"\xff\xff\xff\xff"

    rows = range(far * stride, len(framed) - far * stride, stride)
    return b"".join(pixel(index) for start in rows for index in range(start, start + width))
