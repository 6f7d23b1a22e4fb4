"""Splitting a part that is too large for the bed into sections that dovetail together."""

import math

from manifold3d import CrossSection, JoinType, Manifold

from fitspress.solids.forms import FIT, LONGEST, Part, prism, rectangle

_DEPTH, _WIDEST_HEAD, _PITCH = 6.0, 14.0, 50.0
_LAND = 2.0  # solid material that a dovetail needs behind it and beyond it
_NARROWEST = 4.0  # of a strip that can take one
_LEEWAY = 15.0  # how far a cut can move, at least, to miss a notch or a corner
_FAR = 10_000.0

_Span = tuple[float, float]


def sections(part: Part) -> list[Part]:
    """The part itself if it fits the bed; else its sections, from front to back and left to right."""
    joinable = part.solid.slice(1.1)
    if part.joinable is not None:
        joinable ^= part.joinable
    solids = [
        section
        for strip in _split(part.solid.rotate((0, 0, -90)), joinable.rotate(-90))
        for section in _split(strip.rotate((0, 0, 90)), joinable)
    ]
    if len(solids) == 1:
        return [part]
    return [Part(f"{part.name}.{n}of{len(solids)}", solid, part.pose) for n, solid in enumerate(solids, 1)]


def _split(solid: Manifold, joinable: CrossSection) -> list[Manifold]:
    """Cut across x until every section is short enough."""
    left, _, _, right, _, top = solid.bounding_box()
    if right - left <= LONGEST + 1e-6:
        return [solid]
    even = (right - left) / math.ceil((right - left) / (LONGEST - _DEPTH - _LEEWAY))
    shadow = solid.project()
    lengths = sorted(range(30, int(LONGEST - _DEPTH), 2), key=lambda length: abs(length - even))
    for x in (left + length for length in lengths):
        tails = _dovetails(joinable ^ shadow, x)
        # Whatever is cut through must be joined again, and no sliver may be left beside the cut.
        crossings = [
            span for near in (-_LAND, 0, _LAND) for span in _spans(shadow, x + near, x + near + 0.01)
        ]
        if all(any(low < middle < high for middle, _ in tails) for low, high in crossings):
            break
    else:
        raise ValueError("No place for a joint.")
    near_side = rectangle(-_FAR, -_FAR, x, _FAR)
    for middle, head in tails:
        neck, tip = head * 0.64, x + _DEPTH
        corners = [(x - 1, -neck), (x, -neck), (tip, -head), (tip, head), (x, neck), (x - 1, neck)]
        near_side += CrossSection([[(along, middle + across / 2) for along, across in corners]])
    near = solid ^ prism(near_side, -1, top + 1)
    far = solid - prism(near_side.offset(FIT, JoinType.Miter, 4), -1, top + 1)
    return _bodies(near) + [section for body in _bodies(far) for section in _split(body, joinable)]


def _dovetails(joinable: CrossSection, x: float) -> list[tuple[float, float]]:
    """The middle and the width of each dovetail that a cut at `x` has room for."""
    left, right = x - _LAND, x + _DEPTH + _LAND
    gaps = _spans(rectangle(left, -_FAR, right, _FAR) - joinable, left, right)
    tails = []
    low = -_FAR
    for high, beyond in gaps:
        if high - low >= _NARROWEST:
            count = math.ceil((high - low) / _PITCH)
            pitch = (high - low) / count
            tails += [(low + pitch * (n + 0.5), min(_WIDEST_HEAD, pitch * 0.55)) for n in range(count)]
        low = max(low, beyond)
    return tails


def _spans(section: CrossSection, left: float, right: float) -> list[_Span]:
    """From where to where in y each patch of the section reaches, between these two x."""
    patches = (section ^ rectangle(left, -_FAR, right, _FAR)).decompose()
    return sorted(patch.bounds()[1::2] for patch in patches)


def _bodies(solid: Manifold) -> list[Manifold]:
    return sorted(solid.decompose(), key=lambda body: body.bounding_box())
