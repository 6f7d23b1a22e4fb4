"""Lengths as people type them: millimetres, or a number with its unit. Each parser raises ValueError."""

import math
import re
import unicodedata

INCH = 25.4
_UNITS = {"mm": 1, "cm": 10, "pt": INCH / 72} | dict.fromkeys(
    ("in", "inch", "inches", '"', "”", "“", "″", "''"), INCH
)
_LENGTH = r"""(?x) \s* (?P<sign>[-+−]?)
    (?: (?P<decimal> [0-9]+[.,]?[0-9]* | [.,][0-9]+ )
      | (?: (?P<whole>[0-9]+) [ -] )? (?P<over>[0-9]+) / (?P<under>0*[1-9][0-9]*) )
    \s* (?P<unit>[^\s\d.,/]*) \s*"""


def parse_length(text: str) -> float:
    if not (lengths := _lengths([text])):
        raise ValueError(f"{text!r} is not a length, such as 1.5 (in mm), 1.5cm, 0.6in or 1/16in.")
    return lengths[0]


def parse_offset(text: str) -> tuple[float, float]:
    """Read an offset that is written X,Y, or X;Y where the numbers have decimal commas."""
    lengths = _lengths(text.split(";" if ";" in text else ","))
    if len(lengths) != 2:
        raise ValueError(f"{text!r} is not two lengths with a comma between, such as 1.5,-2 or 0.1,0in.")
    return lengths[0], lengths[1]


def parse_size(text: str) -> tuple[float, float]:
    lengths = _lengths(re.split("[xX×*]", text))
    if len(lengths) != 2 or min(lengths) < 0:
        raise ValueError(f"{text!r} is not a width and a height, such as 100x215 (in mm) or 4x8.5in.")
    return lengths[0], lengths[1]


def with_other_units(lengths: tuple[float, ...], between: str) -> list[tuple[str, tuple[float, ...]]]:
    """What numbers that were taken for millimetres may have meant: each as text, and in millimetres."""
    text = between.join(f"{length:g}" for length in lengths)
    return [(text + unit, tuple(length * _UNITS[unit] for length in lengths)) for unit in ("in", "cm")]


def unit_hint(flags: list[str]) -> str:
    """The start of a hint that offers these flags, which have another unit; nothing if there are none."""
    if not flags:
        return ""
    return f"A length with no unit is in mm. For inches or cm, add the unit: {' or '.join(flags)}. "


def _lengths(texts: list[str]) -> list[float]:
    """Each text as a length, or none if any is not one. One without a unit takes that of the other."""
    found = [match for text in texts if (match := re.fullmatch(_LENGTH, _spelt_out(text.lower())))]
    shared = next((match["unit"] for match in found if match["unit"]), "")
    lengths = []
    for match in found:
        unit = match["unit"] or shared
        if match["decimal"]:
            number, unit = float(match["decimal"].replace(",", ".")), unit or "mm"
        else:  # a fraction with no unit is most likely of an inch, and is not guessed at
            number = float(match["whole"] or 0) + float(match["over"]) / float(match["under"])
        length = round(number * _UNITS.get(unit, math.nan), 9)
        lengths.append(-length if match["sign"] in ("-", "−") else length)
    return lengths if len(lengths) == len(texts) and all(map(math.isfinite, lengths)) else []


def _spelt_out(text: str) -> str:
    """The text with its fractions spelt out, so that 8½ becomes 8 1/2."""
    return re.sub(" ?([¼½¾⅛⅜⅝⅞])", lambda sign: " " + unicodedata.normalize("NFKD", sign[1]), text).replace(
        "⁄", "/"
    )
