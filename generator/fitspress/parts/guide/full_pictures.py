"""The pictures of the full edition's steps."""

import math

from fitspress.drawing.dimensions import RAMP_DEGREES
from fitspress.drawing.geometry import Point
from fitspress.drawing.scene import Color
from fitspress.drawing.theme import WHITE
from fitspress.parts.guide.pictures import Sketch

_Point3 = tuple[float, float, float]
_SLOPE = math.tan(math.radians(RAMP_DEGREES))
_STAND = ((28, 28 * _SLOPE), (34, 34 * _SLOPE), (37.5, 0), (31, 0))  # its side, in the slanted view


def back_to_back(s: Sketch) -> None:
    s.insert(2, 5, 10, 18)
    s.insert(15, 5, 10, 18)
    s.arrow((27.5, 14), (32.5, 14))
    s.box(41, 3, 11, 19, s.tone(s.theme.navy.tint))
    s.glue((49.6, 7), (49.6, 12), (49.6, 17))
    s.insert(36, 6, 11, 19)


def sandwich(s: Sketch, layers: int) -> None:
    """Draw, from the end, the printed sheet wrapped round the core."""
    _ = s.style.words
    for layer in range(layers):
        s.box(12, 14 - layers + layer * 2, 42, 2, s.card)
    top, bottom = (13.2 - layers, 14.8 + layers) if layers else (14, 14)
    s.line((52, 5), (9, top), (9, bottom), (52, 23), width=1.1, color=s.theme.players[0].base)
    s.glue(*((x, y) for x in (32, 39, 46) for y in ((12.7 - layers, 15.3 + layers) if layers else (14,))))
    s.label(_("black lines"), 24, 4, 30)
    s.label(_("back"), 24, 24.5, 30)
    s.arrow((50, 0.5), (50, 4))
    s.arrow((50, 27.5), (50, 24))


def cut_walls(s: Sketch) -> None:
    """The block on its core, and the three walls that it gives."""
    for layer in (1.4, 0.7):
        s.box(5 + layer, 1 + layer, 15, 25, s.card)
    for n, length in enumerate((23, 23, 10)):
        s.box(8 + 3 * n, 2.4, 3, length, s.paint)
        s.box(35.7 + 6 * n, 3.1, 3, length, s.card)
        s.box(35 + 6 * n, 2.4, 3, length, s.paint)
    s.arrow((25, 14), (31, 14))


def glue_walls(s: Sketch) -> None:
    """Draw, from above, a tray with two walls on and the third on its way."""
    s.shape([(14, 1), (20, 1), (23, 3), (26, 1), (32, 1), (32, 27), (14, 27)])
    s.box(14, 1, 3, 26, s.paint)
    s.box(17, 24, 12, 3, s.paint)
    s.line((29, 1), (29, 24), width=0.16)
    s.glue(*((30.5, y) for y in (4, 9, 14, 19, 24)))
    s.box(42, 1, 3, 26, s.paint)
    s.arrow((40, 14), (34, 14))


def _slanted(point: _Point3) -> Point:
    """Project a point in space, where x runs up the ramp, y across it and z upwards."""
    x, y, z = point
    return 3 + x * 0.92 + y * 0.62, 20.5 - x * 0.1 + y * 0.42 - z


def _tray_in_view(s: Sketch, slope: float, raised: float, slid_out: float | None) -> None:
    def on_ramp(x: float, y: float, z: float) -> Point:
        return _slanted((x, y, z + raised + x * slope))

    def slab(x0: float, x1: float, y0: float, y1: float, z: float, fill: Color) -> None:
        s.shape([on_ramp(x0, y0, z), on_ramp(x1, y0, z), on_ramp(x1, y1, z), on_ramp(x0, y1, z)], fill)

    length, width, wall, rim = 36, 15, 0.6, 1.5
    navy = s.tone(s.theme.navy.base)
    if slope:
        s.shape([on_ramp(x, width, z) for x, z in ((0, 0), (34, 0), (34, -1.8), (5.5, -1.8))], s.paint)
        s.shape([_slanted((x, width, z)) for x, z in _STAND])
    slab(0, length, 0, width, 0, WHITE)
    if slid_out is not None:
        slab(rim + slid_out, length + slid_out, rim, width - rim, 0.2, s.theme.wash)
        slab(length + slid_out - 7, length + slid_out, rim, width - rim, 0.2, navy)
        for step in range(1, 7):
            s.line(*(on_ramp(rim + slid_out + step * 3.9, y, 0.2) for y in (rim, width - rim)), width=0.16)
        for y in (5.5, 9.5):
            s.line(on_ramp(rim + slid_out, y, 0.2), on_ramp(length + slid_out - 7, y, 0.2), width=0.16)
    s.shape([on_ramp(0, 0, 0), on_ramp(0, width, 0), on_ramp(0, width, wall), on_ramp(0, 0, wall)], s.card)
    s.shape(
        [
            on_ramp(0, width, 0),
            on_ramp(length, width, 0),
            on_ramp(length, width, wall),
            on_ramp(0, width, wall),
        ],
        s.card,
    )
    top = [
        (0, 0),
        (length, 0),
        (length, rim),
        (rim, rim),
        (rim, width - rim),
        (length, width - rim),
        (length, width),
        (0, width),
    ]
    s.shape([on_ramp(x, y, wall) for x, y in top], s.paint)


def _ramp_from_the_side(s: Sketch, stand_away: float) -> None:
    def on_ramp(along: float, below: float, away: float = 0) -> Point:
        return 2 + along + below * _SLOPE + away, 24 - along * _SLOPE + below

    s.line((0, 24), (56, 24))
    s.shape([on_ramp(0, 0), on_ramp(38, 0), on_ramp(38, 2.6), on_ramp(8, 2.6)], s.paint)
    s.shape([on_ramp(30, 0), on_ramp(38, 0), on_ramp(38, 2.6), on_ramp(30, 2.6)], s.tone(s.theme.navy.tint))
    s.glue(on_ramp(32.2, 1.3), on_ramp(35.8, 1.3))
    s.shape([on_ramp(0, 0), on_ramp(40, 0), on_ramp(40, -1), on_ramp(0, -1)], s.card)
    corners = ((30, 0), (38, 0), (38, 38 * _SLOPE), (30, 30 * _SLOPE))
    s.shape([on_ramp(along, below, stand_away) for along, below in corners])


def glue_stand(s: Sketch) -> None:
    _ramp_from_the_side(s, 11.5)
    s.arrow((49, 7.5), (39, 7.5))


def fix_foot(s: Sketch) -> None:
    """Draw the stand's foot close up, from the side and through its wall."""
    s.line((0, 26), (56, 26))
    s.shape([(4, 15.5), (42, 3.2), (41.6, 2), (3.6, 14.3)], s.paint)
    s.line((38, 4.5), (44.2, 23.6), (22, 23.6), width=0.6)
    for n in range(3):
        s.box(28 + n % 2, 21.6 - 1.6 * n, 8, 1.6, s.tone(s.theme.gold.light))
    s.box(30, 24.1, 6, 1.9, s.tone(s.theme.players[6].base))
    s.arrow((12, 21), (19, 23))


def slide_in(s: Sketch, ramp: bool) -> None:
    slope = _SLOPE if ramp else 0
    if ramp:
        s.shape(
            [
                _slanted((x, y, z))
                for y, (x, z) in zip((0, 15, 15, 0), (*[_STAND[1]] * 2, *[_STAND[2]] * 2), strict=True)
            ]
        )
    _tray_in_view(s, slope, 0 if ramp else 4, 7)
    s.arrow(*(_slanted((x, -5, (0 if ramp else 4) + 2 + x * slope)) for x in (30, 20)))
