"""The stand that inclines a tray: wedges under it, and braces halved into them. All print flat."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from manifold3d import CrossSection

from fitspress.drawing.dimensions import RAMP_DEGREES
from fitspress.solids.forms import FIT, LONGEST, Matrix, Model, frame, prism, rectangle, shift, softened
from fitspress.solids.tray import TENON_HEIGHT, TENON_WIDTH, Tray

_PLATE = TENON_WIDTH
_TOE = 5.0  # the height of the tray's foot above the table
_HORN = 6.0  # how far a brace runs on past the outer wedges
_WIDEST_SPAN = 110.0  # so that each section of a split floor has a wedge under it
_SIN, _COS = math.sin(math.radians(RAMP_DEGREES)), math.cos(math.radians(RAMP_DEGREES))


class _Brace(NamedTuple):
    along: float  # from the tray's foot
    depth: float


def incline(tray: Tray) -> Matrix:
    """The transform from the tray's own coordinates to its place on the stand, with the table at z = 0."""
    return frame((1, 0, 0), (0, _COS, _SIN), (0, 0, _TOE)) @ shift(0, -tray.plan.y, 0)


def stand_parts(tray: Tray) -> list[Model]:
    left, right = tray.wall_middles
    spans = 1 if tray.plan.width <= LONGEST else math.ceil((right - left) / _WIDEST_SPAN)
    places = np.linspace(left, right, spans + 1).tolist()
    tenons = [(start - tray.plan.y, end - tray.plan.y) for start, end in tray.tenons]
    alongs = [front + (back - front) * 0.72 for (_, front), (back, _) in pairwise(tenons)]
    braces = [_Brace(along, min(20, 0.7 * (_TOE + along * _SIN))) for along in alongs]

    parts = []
    for number, x in enumerate(places):
        name = {0: "left", spans: "right"}.get(number, f"middle-{number}")
        wedge = _wedge(tray.plan.height, tenons if number in (0, spans) else [], braces)
        pose = frame((0, 1, 0), (0, 0, 1), (x - _PLATE / 2, 0, 0))
        parts.append(Model(f"stand-{name}", prism(wedge, 0, _PLATE), pose))
    for number, brace in enumerate(braces, 1):
        name = "stand-brace" if len(braces) == 1 else f"stand-brace-{number}"
        pose = incline(tray) @ frame((1, 0, 0), (0, 0, 1), (0, tray.plan.y + brace.along + _PLATE / 2, 0))
        parts.append(Model(name, prism(_bar(places, brace.depth), 0, _PLATE), pose))
    return parts


def _wedge(length: float, tenons: list[tuple[float, float]], braces: list[_Brace]) -> CrossSection:
    """The outline of a side of the stand, with the table along y = 0."""

    def on_slope(section: CrossSection) -> CrossSection:
        return section.rotate(RAMP_DEGREES).translate((0, _TOE))

    # The heel lies under the tray's top end, so that a finger pressing there cannot tip it.
    heel, crest = length * _COS, length - min(10, length * 0.05)
    body = CrossSection([[(1, 0), (heel, 0), (crest * _COS, _TOE + crest * _SIN), (1, _TOE + _SIN / _COS)]])
    strut = max(9, length * 0.045)
    windows = body.offset(-strut)
    for brace in braces:
        windows -= on_slope(rectangle(brace.along - strut * 0.8, -length, brace.along + strut * 0.8, 0))
    wedge = softened(body, 2) - softened(windows, 3.5)
    for start, end in tenons:
        wedge += on_slope(softened(rectangle(start, -2, end, TENON_HEIGHT), 0.8))
    half = (_PLATE + FIT) / 2
    for along, depth in braces:
        wedge -= on_slope(rectangle(along - half, -depth / 2, along + half, 1))
    return wedge


def _bar(places: list[float], depth: float) -> CrossSection:
    """A brace, with its top edge along y = 0 and a notch for each wedge."""
    bar = softened(rectangle(places[0] - _HORN, -depth, places[-1] + _HORN, 0), 2)
    half = (_PLATE + FIT) / 2
    for x in places:
        bar -= rectangle(x - half, -depth - 1, x + half, FIT - depth / 2)
    return bar
