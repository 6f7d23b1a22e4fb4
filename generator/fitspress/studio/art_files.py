"""The files under /art/, which the server draws when asked, and the site when it is built."""

from collections.abc import Callable
from functools import partial

from fitspress.engine.grid import DOT, TOKENS, ZONES
from fitspress.spec import limits
from fitspress.studio import art

_MARKS = {
    "dot": DOT,  # file servers hide or mistype a file named "..svg"
    **{token: token for token in TOKENS if token != DOT},
    **{str(number): number for number in range(-limits.NUMBER, limits.NUMBER + 1)},
}

ART_FILES: dict[str, Callable[[], str]] = {
    "palette.css": art.palette_css,
    "logo.svg": art.brand,
    **{f"mark/{name}.svg": partial(art.mark, mark) for name, mark in _MARKS.items()},
    **{f"zone/{key}.svg": partial(art.zone, key) for key in ZONES},
}
