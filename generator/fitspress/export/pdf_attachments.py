"""Files carried inside a PDF, which a viewer lists and saves. reportlab has no call for them."""

from collections.abc import Sequence
from typing import Any

from reportlab.pdfbase import pdfdoc

from fitspress.engine import ArtFile


def attach(document: Any, files: Sequence[ArtFile]) -> None:
    """Embeds the files in the document. No date is written, so the same files give the same bytes."""
    pdf: Any = pdfdoc
    names = []
    # A viewer may search the list by halves, and names outside ASCII start with the bytes FE FF.
    for file in sorted(files, key=lambda file: (not file.name.isascii(), file.name)):
        about = {
            "Type": pdf.PDFName("EmbeddedFile"),
            "Params": pdf.PDFDictionary({"Size": len(file.content)}),
        }
        stream = document.Reference(pdf.PDFStream(pdf.PDFDictionary(about), file.content))
        name = (
            pdf.PDFString(file.name)
            if file.name.isascii()
            else f"<feff{file.name.encode('utf-16-be').hex()}>"
        )
        entry = {
            "Type": pdf.PDFName("Filespec"),
            "F": name,
            "UF": name,
            "EF": pdf.PDFDictionary({"F": stream, "UF": stream}),
        }
        names += [name, document.Reference(pdf.PDFDictionary(entry))]
    tree = pdf.PDFDictionary({"Names": pdf.PDFArray(names)})
    document.Catalog.Names = pdf.PDFDictionary({"EmbeddedFiles": tree})
