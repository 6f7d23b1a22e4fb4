"""A designer's font, read with fontTools: TrueType or OpenType, a collection, or a variable one."""

import threading
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.basePen import BasePen
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.unicodedata import script

from fitspress.drawing.geometry import Point
from fitspress.drawing.scene import CAP_HEIGHT, EM, Figure, Weight
from fitspress.engine import ArtFile
from fitspress.problems import refusal

_WEIGHTS = {"regular": 400, "bold": 700, "black": 900}
_THICKENING = {"regular": (0,), "bold": (0, 30), "black": (0, 28, 56)}
"""A font with no bold is drawn again, this far to the right. A stroke would clog small type on a screen."""
_USE_BITS, _RESTRICTED, _ONLY_WHOLE, _ONLY_BITMAPS = (
    0x000E,
    0x0002,
    0x0100,
    0x0200,
)  # of the OS/2 table's fsType
# Scripts whose letters stand one after another, left to right, each in a single form. Zyyy is shared by all.
_SIMPLE_SCRIPTS = {"Latn", "Grek", "Cyrl", "Armn", "Geor", "Ethi", "Cher", "Cans", "Zyyy"}
_SIMPLE_SCRIPTS |= {"Hani", "Hira", "Kana", "Hang", "Bopo", "Yiii"}
_JAMO = range(0x1100, 0x1200)  # parts of Korean syllables, which a shaper would have to put together


class Glyph(NamedTuple):
    advance: int
    outline: Any  # a TrueType glyph, in `EM` units


def needs_shaping(character: str) -> bool:
    """Whether it joins, stacks or runs right to left, so that setting it letter by letter would be wrong."""
    return (
        script(character) not in _SIMPLE_SCRIPTS
        or ord(character) in _JAMO
        or unicodedata.category(character).startswith("M")
        or unicodedata.bidirectional(character) in ("R", "AL", "AN")
    )


class _FigurePen(BasePen):  # type: ignore[misc]
    """Collects contours as lines and cubic curves."""

    def __init__(self) -> None:
        super().__init__()
        self.contours: list[list[tuple[float, ...]]] = []

    def _moveTo(self, point: Point) -> None:
        self.contours.append([point])

    def _lineTo(self, point: Point) -> None:
        self.contours[-1].append(point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.contours[-1].append((*first, *second, *end))


class UserFont:
    """Glyphs are read one at a time, since a Chinese font has tens of thousands and a kit uses a few."""

    def __init__(self, file: ArtFile) -> None:
        self._font = font = TTFont(BytesIO(file.content), fontNumber=0, lazy=True)
        self._names: dict[int, str] = dict(font.getBestCmap())
        self._lock = threading.Lock()  # fontTools reads from one cursor
        self._glyphs: dict[tuple[str, Weight], Glyph | None] = {}
        metrics, units = font.get("OS/2"), font["head"].unitsPerEm
        self.embedding: int = metrics.fsType if metrics else 0
        # Layouts centre text by the built-in font's capitals, so this one is sized to match them.
        capitals = getattr(metrics, "sCapHeight", 0) / units or 0.72
        self._scale = EM / units * min(max(CAP_HEIGHT / capitals, 0.85), 1.15)
        variable = "fvar" in font and any(axis.axisTag == "wght" for axis in font["fvar"].axes)
        self._has_bold = variable or (metrics is not None and metrics.usWeightClass >= 600)
        self._sets = {
            weight: font.getGlyphSet(location={"wght": value} if variable else None)
            for weight, value in _WEIGHTS.items()
        }

    def glyph(self, character: str, weight: Weight) -> Glyph | None:
        """None if the font lacks it, or cannot set it rightly."""
        with self._lock:
            if (character, weight) not in self._glyphs:
                self._glyphs[character, weight] = self._read(character, weight)
            return self._glyphs[character, weight]

    def _read(self, character: str, weight: Weight) -> Glyph | None:
        name, glyphs = self._names.get(ord(character)), self._sets[weight]
        if name in (None, ".notdef") or needs_shaping(character):
            return None
        recording, pen = DecomposingRecordingPen(glyphs), TTGlyphPen(None)
        shifts = _THICKENING["regular" if self._has_bold else weight]
        try:
            source = glyphs[name]
            source.draw(recording)
            for shift in shifts:
                recording.replay(TransformPen(Cu2QuPen(pen, 1), (self._scale, 0, 0, self._scale, shift, 0)))
            glyph = Glyph(round(source.width * self._scale + shifts[-1]), pen.glyph())
        except Exception:  # a damaged glyph is as good as none, and fontTools has no error class for it
            return None
        drawn = glyph.outline.numberOfContours > 0 or character.isspace()
        sizes = (glyph.advance, *(value for point in glyph.outline.coordinates for value in point))
        return glyph if drawn and glyph.advance > 0 and max(map(abs, sizes)) < 16 * EM else None

    def svg_path(self, character: str, weight: Weight) -> str:
        pen = SVGPathPen(None)
        if glyph := self.glyph(character, weight):
            glyph.outline.draw(pen, None)
        return str(pen.getCommands())

    def figures(self, character: str, weight: Weight, matrix: tuple[float, ...]) -> list[Figure]:
        """The character's contours, moved by a matrix from `EM` units, to be filled by the nonzero rule."""
        pen = _FigurePen()
        if glyph := self.glyph(character, weight):
            glyph.outline.draw(TransformPen(pen, matrix), None)
        return [(*steps, ()) for steps in pen.contours]

    def truetype(self, characters: Iterable[str], weight: Weight) -> bytes:
        """A new font of just these characters, in the one format that reportlab embeds."""
        glyphs = {ord(c): glyph for c in sorted(characters) if (glyph := self.glyph(c, weight))}
        names = {code: f"u{code:04X}" for code in glyphs}
        builder = FontBuilder(EM, isTTF=True)
        builder.updateHead(created=0, modified=0)
        builder.setupGlyphOrder([".notdef", *names.values()])
        builder.setupCharacterMap(names)
        outlines = {names[code]: glyph.outline for code, glyph in glyphs.items()}
        builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), **outlines})
        metrics = {names[code]: (glyph.advance, glyph.outline.xMin) for code, glyph in glyphs.items()}
        builder.setupHorizontalMetrics({".notdef": (EM // 2, 0), **metrics})
        builder.setupHorizontalHeader(ascent=880, descent=-220)
        builder.setupNameTable({"familyName": "Custom", "styleName": weight, "psName": f"Custom-{weight}"})
        builder.setupOS2(fsType=self.embedding)  # the same terms hold for whoever takes it out of the PDF
        builder.setupPost(keepGlyphNames=False)
        buffer = BytesIO()
        builder.save(buffer)
        return buffer.getvalue()


@lru_cache(maxsize=2)
def user_font(file: ArtFile) -> UserFont:
    try:
        font = UserFont(file)
    except Exception:  # fontTools fails in many ways on a file that is no font
        hint = "Use a whole .ttf, .otf or .ttc file whose letters are outlines."
        raise refusal("bad-art", f"{file.name} cannot be read as a font.", hint) from None
    if ban := _ban(font.embedding):
        message = f"The licence of {file.name} does not allow {ban}."
        raise refusal("bad-art", message, "Use an open font, such as one of the Noto family.")
    return font


def _ban(embedding: int) -> str | None:
    """What a font's flags forbid that printing needs. Of several uses, the most lenient holds."""
    if embedding & _USE_BITS == _RESTRICTED:
        return "it in a PDF"
    if embedding & _ONLY_BITMAPS:
        return "its outlines in a PDF"
    if embedding & _ONLY_WHOLE:
        return "a part of it in a PDF, and a kit never carries a whole font"
    return None
