"""Splitting a part that is too large for the bed into sections that dovetail together."""

import math
from typing import NamedTuple

from manifold3d import CrossSection, JoinType, Manifold

from fitspress.problems import refusal
from fitspress.solids.forms import BED, FIT, LONGEST, Model, prism, rectangle

_DEPTH, _WIDEST_HEAD, _PITCH = 6.0, 14.0, 50.0
_LEEWAY = 15.0  # how far a cut can move, at least, to miss a notch or a corner
_CRUMB = 150.0  # mm²: no section is smaller
_FAR = 10_000.0

_Span = tuple[float, float]


class _Demand(NamedTuple):
    land: float  # solid material behind a dovetail and beyond it
    strip: float  # the narrowest that may take one


_STURDY, _SLIGHT = _Demand(6, 10), _Demand(2, 4)


def sections(part: Model) -> list[Model]:
    """The part if it fits the bed; else its sections, in columns from the left, each from the front."""
    joinable = part.solid.slice(1.1)
    if part.joinable is not None:
        joinable ^= part.joinable
    solids = [
        section.rotate((0, 0, 90))
        for column in _split(part.solid, joinable)
        for section in _split(column.rotate((0, 0, -90)), joinable.rotate(-90))
    ]
    if len(solids) == 1:
        return [part]
    return [Model(f"{part.name}.{n}of{len(solids)}", solid, part.pose) for n, solid in enumerate(solids, 1)]


def _split(solid: Manifold, joinable: CrossSection) -> list[Manifold]:
    """Cut across x until every section is short enough."""
    left, _, _, right, _, top = solid.bounding_box()
    if right - left <= LONGEST + 1e-6:
        return [solid]
    near_side = _best_cut(solid.project(), joinable)
    near = solid ^ prism(near_side, -1, top + 1)
    far = solid - prism(_with_play(near_side), -1, top + 1)
    return _bodies(near) + [section for body in _bodies(far) for section in _split(body, joinable)]


def _best_cut(shadow: CrossSection, joinable: CrossSection) -> CrossSection:
    """All that lies to the left of a cut, which leaves sections of about equal length."""
    left, _, right, _ = shadow.bounds()
    even = (right - left) / math.ceil((right - left) / (LONGEST - _DEPTH - _LEEWAY))
    lengths = sorted(range(30, int(LONGEST - _DEPTH), 2), key=lambda length: abs(length - even))
    tries = [(length, _STURDY) for length in lengths if abs(length - even) <= _LEEWAY]
    for length, demand in tries + [(length, _SLIGHT) for length in lengths]:
        x = left + length
        tails = _dovetails(joinable ^ shadow, x, demand)
        # Every strip that is cut through must be joined again, with no sliver left beside the cut.
        lines = (x + demand.land * step / 2 for step in range(-2, 3))
        crossings = (span for line in lines for span in _spans(shadow, line, line + 0.01))
        if not all(any(low < middle < high for middle, _ in tails) for low, high in crossings):
            continue
        near_side = _left_of(x, tails)
        patches = (shadow ^ near_side).decompose() + (shadow - _with_play(near_side)).decompose()
        tips = [rectangle(x + _DEPTH - 1, middle - 0.1, x + _DEPTH + 1, middle + 0.1) for middle, _ in tails]
        if all(patch.area() > _CRUMB and any((patch ^ tip).area() for tip in tips) for patch in patches):
            return near_side
    raise refusal(
        "bad-option",
        f"A 3D part is too large for a {BED:g} mm bed, and too slender for a joint.",
        "Choose a smaller --cell or --insert-size.",
    )


def _left_of(x: float, tails: list[tuple[float, float]]) -> CrossSection:
    side = rectangle(-_FAR, -_FAR, x, _FAR)
    for middle, head in tails:
        neck, tip = head * 0.64, x + _DEPTH
        corners = [(x - 1, -neck), (x, -neck), (tip, -head), (tip, head), (x, neck), (x - 1, neck)]
        side += CrossSection([[(along, middle + across / 2) for along, across in corners]])
    return side


def _with_play(side: CrossSection) -> CrossSection:
    return side.offset(FIT, JoinType.Miter, 4)


def _dovetails(joinable: CrossSection, x: float, demand: _Demand) -> list[tuple[float, float]]:
    """The middle and the width of each dovetail that a cut at `x` has room for."""
    left, right = x - demand.land, x + _DEPTH + demand.land
    gaps = _spans(rectangle(left, -_FAR, right, _FAR) - joinable, left, right)
    tails = []
    low = -_FAR
    for high, beyond in gaps:
        if high - low >= demand.strip:
            count = math.ceil((high - low) / _PITCH)
            pitch = (high - low) / count
            tails += [(low + pitch * (n + 0.5), min(_WIDEST_HEAD, pitch * 0.55)) for n in range(count)]
        low = max(low, beyond)
    return tails


def _spans(section: CrossSection, left: float, right: float) -> list[_Span]:
    """The start and the end in y of each patch of the section, between these two x."""
    patches = (section ^ rectangle(left, -_FAR, right, _FAR)).decompose()
    return sorted(patch.bounds()[1::2] for patch in patches)


def _bodies(solid: Manifold) -> list[Manifold]:
    return sorted(solid.decompose(), key=lambda body: body.bounding_box())
