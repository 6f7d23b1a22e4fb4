"""Pages to PDF, with reportlab: shapes as vectors, text searchable, and the same bytes every time."""

import threading
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import chain, cycle
from operator import mul
from typing import TYPE_CHECKING, Any, Literal

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from fitspress.drawing.fonts import font, left_edge, runs, typeface
from fitspress.drawing.geometry import IDENTITY, Box, Transform
from fitspress.drawing.pictures import rasters_for
from fitspress.drawing.scene import (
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
)
from fitspress.engine import ArtFile, Credit
from fitspress.export.pdf_art import add_image, subset_fonts
from fitspress.export.pdf_attachments import attach
from fitspress.export.pdf_fields import Form

if TYPE_CHECKING:
    from fitspress.drawing.pictures.rasters import Raster, Rasters

_PT = 72 / 25.4
_FORM_COST = 150  # in operators
_STEPS = {0: "h", 2: "%.2f %.2f l", 6: "%.2f %.2f %.2f %.2f %.2f %.2f c"}  # by how many numbers a step has
_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}

# reportlab's fonts are global, and a font reads from one shared cursor.
_ONE_AT_A_TIME = threading.Lock()


def pdf_bytes(
    pages: Iterable[Page],
    title: str,
    *,
    language: str = "en",
    flip: Literal["long", "short"] | None = None,
    about: tuple[Credit, str] = (Credit(), ""),
    bleed: float | None = None,
    attachments: Sequence[ArtFile] = (),
) -> bytes:
    """Writes one document. `flip` is the edge on which it asks to be printed two-sided.

    `about` is its credit and its description. With a `bleed`, each page has a trim box that far inside.
    """
    pages = list(pages)
    forms, images = _survey(pages)
    rasters = rasters_for(images)
    with _ONE_AT_A_TIME, typeface(pages[0].font if pages else None) as own:
        document = _Document(title, language, flip, subset_fonts(own, pages) if own else {}, rasters)
        document.sign(*about)
        for symbol in forms:
            document.define(symbol)
        for page in pages:
            document.add(page, bleed)
        return document.finish(attachments)


def _survey(pages: Iterable[Page]) -> tuple[list[Symbol], list[Image]]:
    """Finds the symbols to store once as forms, inner ones first, and the uses of pictures.

    A form has a cost of its own, so a small or a rare one is written out.
    """
    uses: Counter[Symbol] = Counter()
    sizes: dict[Symbol, int] = {}
    images: list[Image] = []

    def visit(items: Iterable[Item]) -> int:
        """Counts the symbols, and returns roughly how many operators the items take."""
        size = 0
        for item in items:
            if isinstance(item, Path):
                size += 2 + sum(map(len, item.figures))
            elif isinstance(item, Text):
                size += 8
            elif isinstance(item, Group):
                size += 3 + visit(item.items)
            elif isinstance(item, Image):
                images.append(item)
                size += 8
            else:
                uses[item] += 1
                if item not in sizes:
                    sizes[item] = visit(item.items)
                size += 1
        return size

    for page in pages:
        visit(page.items)
    forms = [
        symbol
        for symbol, size in sizes.items()
        if (uses[symbol] - 1) * size > _FORM_COST or (uses[symbol] > 1 and _holds_symbols(symbol.items))
    ]
    return forms, images


def _holds_symbols(items: Iterable[Item]) -> bool:
    return any(isinstance(i, Symbol) or (isinstance(i, Group) and _holds_symbols(i.items)) for i in items)


class _Deflate:
    """The filter of every stream. reportlab's own adds ASCII85, and takes twice as long to save a twelfth."""

    pdfname = "FlateDecode"

    def encode(self, content: str | bytes) -> bytes:
        return zlib.compress(content.encode() if isinstance(content, str) else content, 3)


class _Document:
    """Writes operators in points, from the top left with y negated, so that nothing is scaled."""

    def __init__(
        self,
        title: str,
        language: str,
        flip: Literal["long", "short"] | None,
        own_fonts: dict[Weight, Any],
        rasters: "Rasters",
    ) -> None:
        pdfmetrics.registerFont(font("regular"))
        self._buffer = BytesIO()
        # Starting in our own font keeps the unembedded Helvetica out of the file.
        settings: dict[str, Any] = {"initialFontName": font("regular").fontName, "lang": language}
        settings["pdfVersion"] = (1, 7)  # the first that can ask for duplex
        # Any, because the published type stubs take coordinates for whole numbers.
        canvas: Any = Canvas(self._buffer, invariant=True, pageCompression=0, **settings)
        canvas._doc.defaultStreamFilters = [_Deflate()]
        self._canvas = canvas
        self._canvas.setTitle(title)
        self._canvas.setCreator("fitspress")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._canvas.setViewerPreference("Duplex", _DUPLEX[flip])
        self._form = Form(self._canvas)
        self._forms: dict[Symbol, str] = {}
        self._images: dict[Raster, str] = {}
        self._own_fonts = own_fonts
        self._rasters = rasters

    def sign(self, credit: Credit, subject: str) -> None:
        """Sets the properties. A PDF has none for a version or a licence, so those become keywords."""
        self._canvas.setAuthor(credit.author)
        self._canvas.setSubject(subject)
        terms = (credit.version and f"Version {credit.version}", credit.license)
        self._canvas.setKeywords("; ".join(filter(None, terms)))

    def add(self, page: Page, bleed: float | None) -> None:
        canvas = self._canvas
        canvas.setPageSize((page.width * _PT, page.height * _PT))
        if bleed is not None:
            for set_box, inset in ((canvas.setBleedBox, 0), (canvas.setTrimBox, bleed)):
                set_box([length * _PT for length in (inset, inset, page.width - inset, page.height - inset)])
        canvas.addLiteral(f"q 1 0 0 1 0 {page.height * _PT:.4f} cm")
        self._draw(page.items)
        canvas.addLiteral("Q")
        for field in page.fields:
            self._form.add(field, page.height)
        if page.bookmark:
            key = f"page-{canvas.getPageNumber()}"
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(page.bookmark, key)
        canvas.showPage()

    def finish(self, attachments: Sequence[ArtFile]) -> bytes:
        if attachments:
            attach(self._canvas._doc, attachments)
        self._form.finish()
        self._canvas.save()
        return self._buffer.getvalue()

    def define(self, symbol: Symbol) -> None:
        name, box = str(len(self._forms)), symbol.box
        self._canvas.beginForm(name, box.x * _PT, -box.bottom * _PT, box.right * _PT, -box.y * _PT)
        self._draw(symbol.items)
        # The operators are ASCII. reportlab's own codec would take a tenth of the document's time over them.
        stream = "\n".join([self._canvas._preamble, *self._canvas._code]).encode("ascii")
        self._canvas._code.clear()
        self._canvas.endForm(stream=stream)
        self._forms[symbol] = name

    def _draw(self, items: Iterable[Item]) -> None:
        write = self._canvas.addLiteral
        for item in items:
            if isinstance(item, Path):
                write(_path_operators(item))
            elif isinstance(item, Text):
                write(self._text_operators(item))
            elif isinstance(item, Group):
                write(_group_operators(item.transform, item.clip))
                self._draw(item.items)
                write("Q")
            elif isinstance(item, Image):
                self._draw_image(item)
            elif form := self._forms.get(item):
                self._canvas.doForm(form)
            else:
                self._draw(item.items)

    def _draw_image(self, image: Image) -> None:
        raster = self._rasters[image.source]
        if raster not in self._images:
            self._images[raster] = f"image{len(self._images)}"
            add_image(self._canvas._doc, self._images[raster], raster)
        x, y, width, height = _rectangle(raster.place(image)).split()
        self._canvas.addLiteral(f"q {width} 0 0 {height} {x} {y} cm")
        self._canvas.doForm(self._images[raster])
        self._canvas.addLiteral("Q")

    def _text_operators(self, line: Text) -> str:
        document, size, shown = self._canvas._doc, line.size * _PT, ""
        for text, own in runs(line):
            face = self._own_fonts[line.weight] if own else font(line.weight)
            shown += "".join(
                f" {face.getSubsetInternalName(subset, document)} {size:z.2f} Tf <{codes.hex()}> Tj"
                for subset, codes in face.splitString(text, document)
            )
        return f"{_rgb(line.fill)} rg BT {left_edge(line) * _PT:z.2f} {-line.y * _PT:z.2f} Td{shown} ET"


@lru_cache(maxsize=256)
def _rgb(color: Color) -> str:
    return " ".join(f"{level / 255:.3g}" for level in bytes.fromhex(color[1:]))


@lru_cache(maxsize=4096)
def _group_operators(transform: Transform, clip: Box | None) -> str:
    operators = "q"
    if transform != IDENTITY:
        a, b, c, d, e, f = transform
        turn = "1 0 0 1" if a == d == 1 and b == c == 0 else f"{a:z.6f} {-b:z.6f} {-c:z.6f} {d:z.6f}"
        operators += f" {turn} {e * _PT:z.2f} {-f * _PT:z.2f} cm"
    if clip:
        operators += f" {_rectangle(clip)} re W n"
    return operators


def _rectangle(box: Box) -> str:
    return f"{box.x * _PT:z.2f} {-box.bottom * _PT:z.2f} {box.width * _PT:z.2f} {box.height * _PT:z.2f}"


def _path_operators(path: Path) -> str:
    figures, fill, stroke = path[:3]
    if not figures or not (fill or stroke):
        return ""
    paint = "B*" if fill and stroke else "f*" if fill else "S"
    return f"{_paint_operators(*path[1:6])}{_figure_operators(figures)} {paint[0] if path.nonzero else paint}"


@lru_cache(maxsize=1024)
def _paint_operators(
    fill: Color | None, stroke: Color | None, width: float, dash: tuple[float, ...], round: bool
) -> str:
    operators = f"{_rgb(fill)} rg " if fill else ""
    if stroke:
        pattern = " ".join(f"{length * _PT:.2f}" for length in dash)
        operators += (
            f"{_rgb(stroke)} RG {max(width, HAIRLINE) * _PT:.2f} w {round:d} J {round:d} j [{pattern}] 0 d "
        )
    return operators


# Formatting numbers is the cost, and the same figures recur in each colour and in the whole kit.
@lru_cache(maxsize=8192)
def _figure_operators(figures: tuple[Figure, ...]) -> str:
    template = " ".join(
        [_STEPS[len(step)] if n else "%.2f %.2f m" for figure in figures for n, step in enumerate(figure)]
    )
    numbers = chain.from_iterable(chain.from_iterable(figures))
    # The sign of a zero differs between machines.
    return (template % tuple(map(mul, numbers, cycle((_PT, -_PT))))).replace("-0.00", "0.00")
