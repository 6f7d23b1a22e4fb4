"""What is asked of a painter, which turns a file into pixels: our libraries, or on the site the browser."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fitspress.engine import ArtFile
from fitspress.problems import ProblemError, refusal

MOST_PIXELS = 120_000_000  # a phone's largest usual photo has 108 million
JPEG_QUALITY = 90


class Request(NamedTuple):
    """The middle of a picture, upright and in sRGB, stretched to a number of pixels."""

    file: ArtFile
    size: tuple[int, int]
    shown: tuple[float, float] = (1, 1)  # the shares of its width and its height
    is_svg: bool = False  # then `file` is already cropped, and has this size
    as_jpeg: bool = False


class Painted(NamedTuple):
    data: bytes  # a JPEG with no metadata, or else RGBA in which a transparent pixel is all zeros
    whole: tuple[int, int]  # the pixels that the file has, upright


Painter = Callable[[Sequence[Request]], list[Painted]]
"""Raises `ProblemError` for a file that it cannot draw."""


def too_many_pixels(name: str, limit: int = MOST_PIXELS, kind: str = "") -> ProblemError:
    message = f"{name} has more than the limit of {limit // 10**6} million pixels"
    hint = "Save a smaller copy. 3000 pixels on the long side are plenty."
    return refusal("file-too-large", f"{message} for {kind}." if kind else f"{message}.", hint)


def unreadable_photo(name: str) -> ProblemError:
    hint = "Save it again in one of those formats, or as SVG. A phone's HEIC photo must be exported as JPEG."
    return refusal("bad-art", f"{name} is no PNG, JPEG, WebP or AVIF, or it is damaged.", hint)


def unreadable_svg(name: str) -> ProblemError:
    hint = "Open it in a drawing program, and save it again as plain SVG or as PNG."
    return refusal("bad-art", f"{name} cannot be read as an SVG.", hint)


def unprintable_svg(name: str, cause: str, fix: str = "") -> ProblemError:
    """The refusal of an SVG that would not print as a browser shows it."""
    hint = f"{fix}, or save the picture as PNG." if fix else "Save the picture as PNG."
    return refusal("bad-art", f"{name} cannot be printed, because it {cause}.", hint)
