"""The embedded typeface, and a designer's font in front of it: which characters they have, and how wide."""

import math
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from fitspress.drawing.scene import EM, Text, Weight
from fitspress.engine import ArtFile

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

    from fitspress.drawing.user_font import UserFont

_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}

# Text is measured deep inside every layout, so the font is the one thing that is not passed down to it.
_in_use: "ContextVar[UserFont | None]" = ContextVar("font", default=None)


@contextmanager
def typeface(file: ArtFile | None) -> "Iterator[UserFont | None]":
    """Within this, text is measured and checked in that font first. Raises `ProblemError` for a bad one."""
    own = None
    if file:
        from fitspress.drawing.user_font import user_font

        own = user_font(file)
    token = _in_use.set(own)
    try:
        yield own
    finally:
        _in_use.reset(token)


def load_reportlab_without_pillow() -> None:
    """reportlab imports Pillow at its top, for images that we never give it. Not for a caller's process."""
    if "PIL" not in sys.modules:
        sys.modules["PIL"] = stand_in = ModuleType("PIL")
        vars(stand_in)["Image"] = None
        try:
            import reportlab.lib.utils  # noqa: F401
        finally:
            del sys.modules["PIL"]


def font_file(weight: Weight) -> Path:
    package = find_spec("font_source_sans_pro")
    assert package is not None and package.origin is not None
    return Path(package.origin).parent / "files" / f"SourceSansPro-{weight.title()}.ttf"


@cache
def font(weight: Weight) -> "TTFont":
    """The parsed font. Measuring and PDF export share it, since parsing is a cost of every run."""
    from reportlab.pdfbase.ttfonts import TTFont

    return TTFont(f"fitspress-{weight}", str(font_file(weight)), asciiReadable=False)


@cache
def _advances(weight: Weight) -> dict[str, float]:
    return {chr(code): width / EM for code, width in font(weight).face.charWidths.items()}


def text_width(text: str, size: float, weight: Weight = "regular") -> float:
    if own := _in_use.get():
        glyphs = ((c, own.glyph(c, weight)) for c in text)
        return size * math.fsum(glyph.advance / EM if glyph else _ems(c, weight) for c, glyph in glyphs)
    return size * _ems(text, weight)


def left_edge(line: Text) -> float:
    """Where a line starts, whichever way it is anchored."""
    return line.x - _ANCHORS[line.anchor] * text_width(line.text, line.size, line.weight)


@lru_cache(maxsize=8192)
def _ems(text: str, weight: Weight) -> float:
    advances = _advances(weight)
    # Plain sum() rounds differently from Python 3.12 on, which would change the bytes.
    return math.fsum([advances.get(character, 0.5) for character in text])


def runs(line: Text) -> "list[tuple[str, UserFont | None]]":
    """The line in stretches of one font: the designer's, or None for the built-in one."""
    own = _in_use.get()
    if own is None:
        return [(line.text, None)]
    stretches = groupby(line.text, lambda character: own.glyph(character, line.weight) is not None)
    return [("".join(characters), own if has else None) for has, characters in stretches]


def unsettable(text: str) -> list[str]:
    """The distinct characters of one line of text that would not print as they should."""
    known, own = _advances("bold"), _in_use.get()  # the three weights cover the same characters
    return [
        c
        for c in dict.fromkeys(text)
        if not (c in known or (own and own.glyph(c, "bold"))) or unicodedata.category(c) in ("Cc", "Cf", "Cn")
    ]
