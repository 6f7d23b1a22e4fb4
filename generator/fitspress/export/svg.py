"""A page to SVG, with svgwrite: sized in millimetres, and with text as outlines so no font is needed."""

import base64
import re
import threading
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

import svgwrite
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from fitspress.drawing.fonts import font_file, left_edge, runs, text_width, typeface
from fitspress.drawing.geometry import IDENTITY, Polyline
from fitspress.drawing.pictures import rasters_for
from fitspress.drawing.scene import (
    EM,
    HAIRLINE,
    Color,
    Figure,
    Group,
    Image,
    Item,
    Page,
    Path,
    Symbol,
    Text,
    Weight,
    images_in,
)
from fitspress.engine import ArtFile

if TYPE_CHECKING:
    from fitspress.drawing.pictures.rasters import Rasters

_CUT_STROKE = 0.025  # some laser drivers engrave any line that is wider
_XML = '<?xml version="1.0" encoding="utf-8"?>\n'
_REFERENCE = re.compile(r'(?:href="|clip-path="url\()#(d[0-9]+)')
_MOST_REMEMBERED = 1000  # definitions
_FONT_LOCK = threading.Lock()  # fontTools reads tables lazily


def svg_bytes(page: Page, title: str = "") -> bytes:
    drawing = _canvas(page.width, page.height)
    if title:
        drawing.set_desc(title=title)
    with typeface(page.font):
        _Painter(drawing, rasters_for(images_in(page.items))).draw(page.items, drawing)
    return _serialise(drawing)


def layered_svg_bytes(
    width: float, height: float, layers: Iterable[tuple[str, Color, Sequence[Polyline]]]
) -> bytes:
    """Bare strokes in named layers, for cutters. A line that ends where it starts is closed."""
    drawing = _canvas(width, height)
    drawing["xmlns:inkscape"] = "http://www.inkscape.org/namespaces/inkscape"
    for name, color, polylines in layers:
        layer = drawing.add(drawing.g(id=name))
        layer["inkscape:groupmode"] = "layer"
        layer["inkscape:label"] = name
        for line in polylines:
            figure: Figure = (*line[:-1], ()) if line[0] == line[-1] else line
            layer.add(
                drawing.path(d=_path_data((figure,)), fill="none", stroke=color, stroke_width=_CUT_STROKE)
            )
    return _serialise(drawing)


def _canvas(width: float, height: float) -> Any:
    across, down = _number(width), _number(height)
    return svgwrite.Drawing(size=(f"{across}mm", f"{down}mm"), viewBox=f"0 0 {across} {down}", debug=False)


def _serialise(drawing: Any) -> bytes:
    return f"{_XML}{drawing.tostring()}\n".encode()


class _Painter:
    def __init__(self, drawing: Any, rasters: "Rasters") -> None:
        self._drawing = drawing
        self._rasters = rasters
        self._defined: dict[object, str] = {}

    def draw(self, items: Iterable[Item], parent: Any) -> None:
        for item in items:
            if isinstance(item, Path):
                if item.figures:
                    parent.add(self._path(item))
            elif isinstance(item, Text):
                parent.add(self._text(item))
            elif isinstance(item, Image):
                parent.add(self._image(item))
            elif isinstance(item, Symbol):
                parent.add(self._drawing.use(self._symbol(item)))
            else:
                parent.add(self._group(item))

    def _define(self, key: object, element: Any) -> None:
        element["id"] = name = f"d{len(self._defined)}"
        self._defined[key] = f"#{name}"
        self._drawing.defs.add(element)

    def _symbol(self, symbol: Symbol) -> str:
        if symbol not in self._defined:
            self._define(symbol, self._group(Group(symbol.items)))
        return self._defined[symbol]

    def _image(self, image: Image) -> Any:
        raster = self._rasters[image.source]
        if raster not in self._defined:
            address = f"data:image/{raster.kind};base64,{base64.b64encode(raster.file).decode()}"
            self._define(raster, self._drawing.image(address, size=(raster.width, raster.height)))
        box = raster.place(image)
        scale = f"{box.width / raster.width:.6g} {box.height / raster.height:.6g}"
        placing = f"translate({_number(box.x)} {_number(box.y)}) scale({scale})"
        return self._drawing.use(self._defined[raster], transform=placing)

    def _group(self, group: Group) -> Any:
        element = self._drawing.g()
        if group.transform != IDENTITY:
            element["transform"] = f"matrix({' '.join(_number(value, 6) for value in group.transform)})"
        if box := group.clip:
            if box not in self._defined:
                clip = self._drawing.clipPath()
                clip.add(self._drawing.path(d=_path_data(((*box.corners, ()),))))
                self._define(box, clip)
            element["clip-path"] = f"url({self._defined[box]})"
        self.draw(group.items, element)
        return element

    def _path(self, path: Path) -> Any:
        element = self._drawing.path(d=_path_data(path.figures), fill=path.fill or "none")
        if path.fill and len(path.figures) > 1 and not path.nonzero:
            element["fill-rule"] = "evenodd"
        if path.stroke:
            element["stroke"] = path.stroke
            element["stroke-width"] = _number(max(path.width, HAIRLINE))
            if path.dash:
                element["stroke-dasharray"] = " ".join(map(_number, path.dash))
            if path.round:
                element["stroke-linecap"] = element["stroke-linejoin"] = "round"
        return element

    def _text(self, line: Text) -> Any:
        x = left_edge(line)
        scale = _number(line.size / EM, 6)
        element = self._drawing.g(
            fill=line.fill, transform=f"matrix({scale} 0 0 -{scale} {_number(x)} {_number(line.y)})"
        )
        element["aria-label"] = "".join(c for c in line.text if c >= " ")  # XML holds no control codes
        advance = 0.0
        for text, own in runs(line):
            for character in text:
                key = (line.weight, character)
                if data := own.svg_path(character, line.weight) if own else _glyph(*key):
                    if key not in self._defined:
                        self._define(key, self._drawing.path(d=data))
                    element.add(self._drawing.use(self._defined[key], x=round(advance)))
                advance += text_width(character, EM, line.weight)
        return element


class _RememberingPainter(_Painter):
    """Keeps the text of each definition, under the same id from one page to the next."""

    def __init__(self, font: ArtFile | None, rasters: "Rasters") -> None:
        super().__init__(_canvas(0, 0), rasters)
        self.font = font
        self.texts: dict[str, str] = {}  # by id

    def _define(self, key: object, element: Any) -> None:
        element["id"] = name = f"d{len(self._defined)}"
        self._defined[key] = f"#{name}"
        self.texts[name] = element.tostring()

    def page(self, page: Page, rasters: "Rasters") -> str:
        self._rasters = rasters
        drawing = _canvas(page.width, page.height)
        self.draw(page.items, drawing)
        text: str = drawing.tostring()
        used: dict[str, str] = {}
        waiting = _REFERENCE.findall(text)
        while waiting:
            if (name := waiting.pop()) not in used:
                used[name] = self.texts[name]
                waiting += _REFERENCE.findall(used[name])
        return _XML + text.replace("<defs />", "\n".join(["<defs>", *used.values(), "</defs>"]), 1)


class SvgSeries:
    """Draws pages that differ little, as an editor shows them. A symbol is drawn once for them all.

    The pictures are those of `svg_bytes`, but their ids depend on the pages that came before.
    Each definition has a line to itself, so that a reader can skip those that it knows.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._painter: _RememberingPainter | None = None

    def svg(self, page: Page) -> str:
        rasters = rasters_for(images_in(page.items))
        with self._lock, typeface(page.font):
            painter = self._painter
            if painter is None or painter.font != page.font or len(painter.texts) > _MOST_REMEMBERED:
                painter = self._painter = _RememberingPainter(page.font, rasters)
            return painter.page(page, rasters)


def _number(value: float, places: int = 3) -> str:
    return f"{value:z.{places}f}".rstrip("0").rstrip(".")


def _path_data(figures: Iterable[Figure]) -> str:
    verbs = {0: "Z", 2: "L", 6: "C"}
    return " ".join(
        (verbs[len(step)] if index else "M") + " ".join(map(_number, step))
        for figure in figures
        for index, step in enumerate(figure)
    )


@cache
def _outlines(weight: Weight) -> tuple[Any, dict[int, str]]:
    face = TTFont(font_file(weight))
    return face.getGlyphSet(), face.getBestCmap()


@cache
def _glyph(weight: Weight, character: str) -> str:
    with _FONT_LOCK:
        glyphs, names = _outlines(weight)
        pen = SVGPathPen(glyphs, ntos=_number)
        # `check` keeps such a character from print, but the studio previews a board that has errors.
        glyphs[names.get(ord(character), ".notdef")].draw(pen)
        return str(pen.getCommands())
