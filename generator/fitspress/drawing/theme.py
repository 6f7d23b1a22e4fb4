"""The palette, in its three inks. Colour never carries meaning alone: shapes and patterns repeat it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from fitspress.drawing.scene import Color
from fitspress.engine import Art
from fitspress.words import Translator, translator

WHITE, BLACK = "#ffffff", "#000000"

COLORS = ("red", "green", "blue", "yellow", "orange", "violet", "teal", "grey")
_REPEATS = 5
PLAYER_COLORS = (*COLORS, *(f"{color}-{n}" for n in range(2, _REPEATS + 1) for color in COLORS))
"""Past the eighth player the colours come round again, with a number."""


@lru_cache(maxsize=256)
def mix(color: Color, other: Color, share: float) -> Color:
    """`color` with `share` of `other` stirred in."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in pairs).hex()


class Swatch(NamedTuple):
    """One colour in the tones that the art uses."""

    base: Color
    light: Color  # a lit edge
    dark: Color  # a shaded edge; also dark enough for a line on white
    tint: Color  # a background for ink
    on: Color  # text on `base`


class Panel(NamedTuple):
    """How to paint a large area: filled where ink is cheap, and outlined where it is not."""

    fill: Color
    stroke: Color | None
    text: Color


class Theme(NamedTuple):
    filled: bool  # large areas take colour
    black_only: bool  # there is no colour and no grey
    ink: Color
    muted: Color  # second-rank text
    rule: Color  # quiet lines
    wash: Color  # a pale background
    navy: Swatch  # the house colour, for lines and badges: always dark
    gold: Swatch  # the second colour: always light enough to bear ink
    banner: Swatch  # headers and covers, which a designer may make any colour
    accent: Color  # second-rank text on a banner
    good: Swatch
    danger: Swatch
    start: Swatch
    build: Swatch
    players: tuple[Swatch, ...]
    symbols: tuple[Swatch, ...]
    art: Art = Art()  # here, so that whatever is cached by theme is cached by font and logo too
    smallest_type: float = 0  # as an em; `text.legible` gives it while pages are laid out
    pale: bool = False  # it is for thin paper, so boards, cards and banners take little ink

    def panel(self, swatch: Swatch) -> Panel:
        return Panel(swatch.base, None, swatch.on) if self.filled else Panel(WHITE, swatch.base, self.ink)


_INK = "#1d2448"


def toned(base: Color, on: Color = WHITE) -> Swatch:
    return Swatch(base, mix(base, WHITE, 0.42), mix(base, "#14102a", 0.36), mix(base, WHITE, 0.86), on)


# The four main players step evenly in lightness, which keeps them apart for every kind of colour blindness
# and in greyscale. The other four, and the symbols, need their emblems and shapes as well.
_COLOR = Theme(
    filled=True,
    black_only=False,
    ink=_INK,
    muted="#5b6180",
    rule="#c3c6d6",
    wash="#f8f3e7",
    navy=toned("#232c5c"),
    gold=toned("#f8c534", _INK),
    banner=toned("#232c5c"),
    accent="#f8c534",
    good=toned("#13845f"),
    danger=toned("#c9242b"),
    start=toned("#54298c"),
    build=toned("#f078ad", _INK),
    players=(
        toned("#e03a2f"),
        toned("#3dba8a", _INK),
        toned("#1c4fa8"),
        toned("#fbd438", _INK),
        toned("#fba05a", _INK),
        toned("#4a1a63"),
        toned("#1aa0d8", _INK),
        toned("#d0d2d8", _INK),
    )
    * _REPEATS,
    symbols=(
        toned("#fbd438", _INK),
        toned("#e03a2f"),
        toned("#1c4fa8"),
        toned("#3dba8a", _INK),
        toned("#3a1250"),
        toned("#fba05a", _INK),
        toned("#1aa0d8", _INK),
        toned("#63666e"),
    ),
)

_BLACK = Swatch(BLACK, WHITE, BLACK, WHITE, WHITE)
_OPEN = Swatch(WHITE, WHITE, BLACK, WHITE, BLACK)

THEMES = {
    "color": _COLOR,
    "low-ink": _COLOR._replace(filled=False, wash=WHITE, accent=_INK),
    "mono": Theme(
        filled=False,
        black_only=True,
        ink=BLACK,
        muted=BLACK,
        rule=BLACK,
        wash=WHITE,
        navy=_BLACK,
        gold=_BLACK,
        banner=_BLACK,
        accent=BLACK,
        good=_BLACK,
        danger=_BLACK,
        start=_BLACK,
        build=_BLACK,
        players=(_BLACK,) * len(PLAYER_COLORS),
        symbols=(_OPEN, _BLACK) * 4,
    ),
}


@dataclass(frozen=True)
class Style:
    """The ink, the language and the size of whatever is printed."""

    theme: Theme
    words: Translator
    zoom: float = 1  # how much larger than they are laid out the pages are printed; see `large_print`

    @property
    def is_large(self) -> bool:
        return self.zoom > 1

    @classmethod
    def named(cls, theme: str = "color", language: str = "en") -> "Style":
        return cls(THEMES[theme], translator(language))
