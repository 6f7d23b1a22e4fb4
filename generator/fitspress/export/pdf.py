"""Pages to PDF, with reportlab: all vector, text searchable, and the same bytes every time."""

import threading
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from typing import Any, Literal

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from fitspress.drawing.fonts import font, text_width
from fitspress.drawing.geometry import IDENTITY, Box
from fitspress.drawing.scene import HAIRLINE, Color, Field, Group, Item, Page, Path, Symbol, Text

_PT = 72 / 25.4
_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}

# reportlab's settings and fonts are global, and a font reads from one shared cursor.
_ONE_AT_A_TIME = threading.Lock()


def pdf_bytes(
    pages: Iterable[Page], title: str, *, language: str = "en", flip: Literal["long", "short"] | None = None
) -> bytes:
    """One document. `flip` is the edge on which it asks to be printed two-sided."""
    with _ONE_AT_A_TIME:
        ascii85, rl_config.useA85 = rl_config.useA85, 0  # it is slow, and makes streams larger
        try:
            document = _Document(title, language, flip)
            for page in pages:
                document.add(page)
            return document.finish()
        finally:
            rl_config.useA85 = ascii85


class _Document:
    """Writes operators in points, from the top left with y negated, so that nothing is scaled."""

    def __init__(self, title: str, language: str, flip: Literal["long", "short"] | None) -> None:
        pdfmetrics.registerFont(font("regular"))
        self._buffer = BytesIO()
        # Starting in our own font keeps the unembedded Helvetica out of the file.
        settings: dict[str, Any] = {"initialFontName": font("regular").fontName, "lang": language}
        # Any, because the published type stubs take coordinates for whole numbers.
        self._canvas: Any = Canvas(self._buffer, invariant=True, pageCompression=1, **settings)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("fitspress")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._canvas.setViewerPreference("Duplex", _DUPLEX[flip])
        self._forms: dict[Symbol, str] = {}

    def add(self, page: Page) -> None:
        canvas = self._canvas
        canvas.setPageSize((page.width * _PT, page.height * _PT))
        self._define_forms(page.items)
        canvas.addLiteral(f"q 1 0 0 1 0 {page.height * _PT:.4f} cm")
        self._draw(page.items)
        canvas.addLiteral("Q")
        for field in page.fields:
            self._add_field(field, page.height)
        if page.bookmark:
            key = f"page-{canvas.getPageNumber()}"
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(page.bookmark, key)
        canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._buffer.getvalue()

    def _define_forms(self, items: Iterable[Item]) -> None:
        """Forms cannot be defined inside one another, so those that a page uses come first."""
        for item in items:
            if isinstance(item, Group):
                self._define_forms(item.items)
            elif isinstance(item, Symbol) and item not in self._forms:
                self._define_forms(item.items)
                name = self._forms[item] = str(len(self._forms))
                box = item.box
                self._canvas.beginForm(name, box.x * _PT, -box.bottom * _PT, box.right * _PT, -box.y * _PT)
                self._draw(item.items)
                self._canvas.endForm()

    def _draw(self, items: Iterable[Item]) -> None:
        write = self._canvas.addLiteral
        for item in items:
            if isinstance(item, Path):
                write(_path_operators(item))
            elif isinstance(item, Text):
                write(self._text_operators(item))
            elif isinstance(item, Symbol):
                self._canvas.doForm(self._forms[item])
            else:
                write(_group_operators(item))
                self._draw(item.items)
                write("Q")

    def _text_operators(self, line: Text) -> str:
        face = font(line.weight)
        document = self._canvas._doc
        x = line.x
        if line.anchor != "start":
            x -= _ANCHORS[line.anchor] * text_width(line.text, line.size, line.weight)
        runs = "".join(
            f" {face.getSubsetInternalName(subset, document)} {line.size * _PT:z.2f} Tf <{codes.hex()}> Tj"
            for subset, codes in face.splitString(line.text, document)
        )
        return f"{_rgb(line.fill)} rg BT {x * _PT:z.2f} {-line.y * _PT:z.2f} Td{runs} ET"

    def _add_field(self, field: Field, page_height: float) -> None:
        box = field.box
        self._canvas.acroForm.textfield(
            name=field.name,
            x=box.x * _PT,
            y=(page_height - box.bottom) * _PT,
            width=box.width * _PT,
            height=box.height * _PT,
            fontSize=min(14, round(box.height * _PT * 0.6)),
            borderWidth=0,
            fillColor=None,
            borderColor=None,
            maxlen=6,
        )


@lru_cache(maxsize=256)
def _rgb(color: Color) -> str:
    return " ".join(f"{level / 255:.3g}" for level in bytes.fromhex(color[1:]))


def _group_operators(group: Group) -> str:
    operators = "q"
    if group.transform != IDENTITY:
        a, b, c, d, e, f = group.transform
        turn = "1 0 0 1" if a == d == 1 and b == c == 0 else f"{a:z.6f} {-b:z.6f} {-c:z.6f} {d:z.6f}"
        operators += f" {turn} {e * _PT:z.2f} {-f * _PT:z.2f} cm"
    if group.clip:
        operators += f" {_rectangle(group.clip)} re W n"
    return operators


def _rectangle(box: Box) -> str:
    return f"{box.x * _PT:z.2f} {-box.bottom * _PT:z.2f} {box.width * _PT:z.2f} {box.height * _PT:z.2f}"


# Each page is written twice, to its own file and to the whole kit, and formatting numbers is the cost.
@lru_cache(maxsize=8192)
def _path_operators(path: Path) -> str:
    if not path.figures or not (path.fill or path.stroke):
        return ""
    out = []
    if path.fill:
        out.append(f"{_rgb(path.fill)} rg")
    if path.stroke:
        style = int(path.round)
        dash = " ".join(f"{length * _PT:z.2f}" for length in path.dash)
        width = max(path.width, HAIRLINE) * _PT
        out.append(f"{_rgb(path.stroke)} RG {width:.2f} w {style} J {style} j [{dash}] 0 d")
    for figure in path.figures:
        verb = "m"
        for step in figure:
            if len(step) == 2:
                out.append(f"{step[0] * _PT:z.2f} {-step[1] * _PT:z.2f} {verb}")
                verb = "l"
            elif step:
                a, b, c, d, e, f = step
                out.append(f"{a * _PT:z.2f} {-b * _PT:z.2f} {c * _PT:z.2f} {-d * _PT:z.2f}")
                out.append(f"{e * _PT:z.2f} {-f * _PT:z.2f} c")
            else:
                out.append("h")
    out.append("B*" if path.fill and path.stroke else "f*" if path.fill else "S")
    return " ".join(out)
