"""The output formats, a record each. A writer loads its libraries only when it is used."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from fitspress.parts.labels import about, game_title
from fitspress.products.kit.printout import Document, Printout

Files = Iterator[tuple[str, bytes]]
Purpose = Literal["print", "cut", "model"]


class Format(NamedTuple):
    write: Callable[[Printout], Files]  # one component's files, named from the kit's folder
    purpose: Purpose = "print"
    libraries: tuple[str, ...] = ()  # the compiled ones that it needs, which a browser may lack
    extra: str = ""  # the optional install that brings them
    page_file: str = ""  # the file that shows a page, for the manifest


def any_for(names: Iterable[str], *purposes: Purpose) -> bool:
    return any(FORMATS[name].purpose in purposes for name in names)


def _title(printout: Printout, document: Document) -> str:
    name = game_title(printout.game, printout.style.words)
    return name if document.stem == "kit" else f"{name} · {document.pages[0].bookmark}"


def _as_pdf(printout: Printout, document: Document) -> bytes:
    from fitspress.export.pdf import pdf_bytes

    words = printout.style.words
    return pdf_bytes(
        document.pages,
        _title(printout, document),
        language=words.language,
        flip=printout.flip if document.duplex else None,
        about=about(printout.game, words),
        attachments=printout.attachments if document.stem == printout.stem else (),
    )


def _loose(printout: Printout) -> list[Document]:
    """The documents that get a file for each page. kit.pdf only repeats them."""
    return printout.documents if printout.stem != "kit" else []


def _pdf(printout: Printout) -> Files:
    return ((f"{document.stem}.pdf", _as_pdf(printout, document)) for document in printout.documents)


def _svg(printout: Printout) -> Files:
    from fitspress.export.svg import svg_bytes

    for document in _loose(printout):
        for number, page in enumerate(document.pages, 1):
            name = FORMATS["svg"].page_file.format(document.stem, number)
            yield name, svg_bytes(page, _title(printout, document))


def _png(printout: Printout) -> Files:
    from fitspress.export.png import png_pages

    for document in _loose(printout):
        pages = png_pages(_as_pdf(printout, document), printout.dpi, mono=printout.style.theme.black_only)
        for number, png in enumerate(pages, 1):
            yield FORMATS["png"].page_file.format(document.stem, number), png


def _parts(printout: Printout) -> Files:
    from fitspress.products.kit.single_parts import part_files

    return part_files(printout)


def _cuts(extension: str, printout: Printout) -> Files:
    from fitspress.products.cutting import cut_files

    for document in _loose(printout):
        yield from cut_files(document.stem, document.pages, extension, printout.dimensions.kerf)


def _models(extension: str, printout: Printout) -> Files:
    from fitspress.products.models import model_files

    return model_files(
        printout.game,
        printout.dimensions,
        extension,
        pieces=printout.pieces if printout.stem == "pieces" else (),
        tray=printout.stem == "boards",
        clearance=printout.model_clearance,
    )


FORMATS = {
    "pdf": Format(_pdf, page_file="{}.pdf"),
    "svg": Format(_svg, page_file="svg/{}-{:02}.svg"),
    "png": Format(_png, libraries=("pypdfium2", "PIL"), page_file="png/{}-{:02}.png"),
    "parts": Format(_parts, libraries=("pypdfium2", "PIL")),
    "cut-svg": Format(partial(_cuts, "svg"), "cut", ("shapely", "ezdxf"), "cut"),
    "dxf": Format(partial(_cuts, "dxf"), "cut", ("shapely", "ezdxf"), "cut"),
    "stl": Format(partial(_models, "stl"), "model", ("manifold3d",), "3d"),
    "3mf": Format(partial(_models, "3mf"), "model", ("manifold3d",), "3d"),
}
