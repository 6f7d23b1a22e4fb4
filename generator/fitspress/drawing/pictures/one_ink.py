"""A picture in black and white only.

Dark areas turn black. Light ones turn white, and keep their shape by a line.
"""

from fitspress.drawing.scene import Color

LINE = 0.2  # millimetres
_DARK = 118  # the grey that looks halfway between black and white
_EDGE = 20  # the least step in grey that gets a line
_PAPER, _CLEAR = 256, 999  # stand for what lies round the picture, and for a transparent pixel
_PIXELS = {"black": b"\0\0\0\xff", "white": b"\xff\xff\xff\xff", "clear": b"\0\0\0\0"}


def _grey(red: int, green: int, blue: int) -> int:
    return (77 * red + 150 * green + 29 * blue) >> 8


def is_dark(colour: Color) -> bool:
    return _grey(*bytes.fromhex(colour[1:])) < _DARK


def in_one_ink(rgba: bytes, width: int, line: float) -> bytes:
    """Takes and returns RGBA. `line` is the width of a line in pixels."""
    greys = map(_grey, rgba[0::4], rgba[1::4], rgba[2::4])
    levels = [grey if alpha >= 128 else _CLEAR for grey, alpha in zip(greys, rgba[3::4], strict=True)]
    if 0 < (lightest := max(levels)) < _DARK:  # one that is dark all over would be a black rectangle
        levels = [level * 255 // lightest for level in levels]

    half = max(1, round(line / 2))
    far = 2 * half + 2
    stride = width + far
    framed = [_PAPER] * (stride * far)  # so that every pixel has neighbours
    for start in range(0, len(levels), width):
        framed += levels[start : start + width] + [_PAPER] * far
    framed += [_PAPER] * (stride * far)
    steps = (1, -1, stride, -stride)

    def pixel(index: int) -> bytes:
        level = framed[index]
        if level < _DARK:
            return _PIXELS["black"]
        around = [framed[index + half * step] for step in steps]
        if level == _CLEAR:  # an outline lies outside its shape, which leaves thin white letters whole
            around += [framed[index + 2 * half * step] for step in steps]
            is_edge, beyond = min(around) < _PAPER, far
        else:
            is_edge = any(abs(other - level) > _EDGE for other in around if other != _CLEAR)
            beyond = half + 2
        # Beside a dark area there is an edge already, and a line would clog small gaps.
        if is_edge and min(*around, *(framed[index + beyond * step] for step in steps)) >= _DARK:
            return _PIXELS["black"]
        return _PIXELS["clear" if level == _CLEAR else "white"]

    rows = range(far * stride, len(framed) - far * stride, stride)
    return b"".join(pixel(index) for start in rows for index in range(start, start + width))
