"""A PDF's pages to PNG, with pypdfium2, so that the picture is exactly what would print."""

import threading
from collections.abc import Iterable, Iterator
from io import BytesIO

import pypdfium2

_ONE_AT_A_TIME = threading.Lock()  # pdfium is not thread-safe


def png_pages(
    pdf: bytes, dpi: float, pages: Iterable[int] | None = None, *, mono: bool = False
) -> Iterator[bytes]:
    """Each page, or those asked for (from 0). A PNG records its dpi, so it prints at true size."""
    with _ONE_AT_A_TIME:
        document = pypdfium2.PdfDocument(pdf)
        count = len(document)
    try:
        for index in range(count) if pages is None else pages:
            with _ONE_AT_A_TIME:
                page = document[index]
                bitmap = page.render(scale=dpi / 72)
                image = bitmap.to_pil().copy()
                bitmap.close()
                page.close()
            if mono:  # smoothing adds greys; the threshold is light so that hairlines survive
                image = image.convert("L").point([0] * 176 + [255] * 80, "1")
            buffer = BytesIO()
            image.save(buffer, "PNG", dpi=(dpi, dpi))
            yield buffer.getvalue()
    finally:
        with _ONE_AT_A_TIME:
            document.close()
