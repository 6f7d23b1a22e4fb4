"""The embedded typeface: which characters it has, and how wide they are."""

import math
import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from fitspress.drawing.scene import Text, Weight

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}

CAP_HEIGHT = 0.66
"""The height of capitals and figures, in ems."""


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
    return {chr(code): width / 1000 for code, width in font(weight).face.charWidths.items()}


def text_width(text: str, size: float, weight: Weight = "regular") -> float:
    return size * _ems(text, weight)


def left_edge(line: Text) -> float:
    """Where a line starts, whichever way it is anchored."""
    return line.x - _ANCHORS[line.anchor] * text_width(line.text, line.size, line.weight)


@lru_cache(maxsize=8192)
def _ems(text: str, weight: Weight) -> float:
    advances = _advances(weight)
    # Plain sum() rounds differently from Python 3.12 on, which would change the bytes.
    return math.fsum([advances.get(character, 0.5) for character in text])


def unsettable(text: str) -> list[str]:
    """The distinct characters of one line of text that would not print as they should."""
    known = _advances("bold")  # the three weights cover the same characters
    return [c for c in dict.fromkeys(text) if c not in known or unicodedata.category(c) in ("Cc", "Cf", "Cn")]
