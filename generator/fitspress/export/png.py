"""A PDF's pages to PNG, with pypdfium2, so that the picture is exactly what would print."""

import threading
import zlib
from collections.abc import Iterable, Iterator

import pypdfium2
from PIL import Image, ImageChops
from pypdfium2 import raw

from fitspress.drawing.png import png_file

_ONE_AT_A_TIME = threading.Lock()  # pdfium is not thread-safe
_BAND_PIXELS = 4_000_000  # a page is drawn and packed in bands, so that its size costs no memory
_AS_IT_IS, _MINUS_THE_ROW_ABOVE = b"\0", b"\2"  # PNG's filters


def png_pages(
    pdf: bytes,
    dpi: float,
    pages: Iterable[int] | None = None,
    *,
    mono: bool = False,
    transparent: bool = False,
) -> Iterator[bytes]:
    """Each page, or those asked for (from 0). A PNG records its dpi, so it prints at true size."""
    mode = "RGBA" if transparent else "1" if mono else "RGB"
    with _ONE_AT_A_TIME:
        document = pypdfium2.PdfDocument(pdf)
        count = len(document)
    try:
        for index in range(count) if pages is None else pages:
            with _ONE_AT_A_TIME:
                page = document[index]
                width, height = (max(1, round(length * dpi / 72)) for length in page.get_size())
                pixels = _packed(_bands(page, width, height, transparent), mode)
                page.close()
            yield png_file(width, height, mode, pixels, dpi)
    finally:
        with _ONE_AT_A_TIME:
            document.close()


def _bands(page: pypdfium2.PdfPage, width: int, height: int, transparent: bool) -> Iterator[Image.Image]:
    step = max(1, _BAND_PIXELS // width)
    layout = raw.FPDFBitmap_BGRA if transparent else raw.FPDFBitmap_BGR
    for top in range(0, height, step):
        rows = min(step, height - top)
        bitmap = pypdfium2.PdfBitmap.new_native(width, rows, layout)
        raw.FPDFBitmap_FillRect(bitmap, 0, 0, width, rows, 0x00FFFFFF if transparent else 0xFFFFFFFF)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, -top, width, height, 0, 0)
        yield bitmap.to_pil()
        bitmap.close()


def _packed(bands: Iterable[Image.Image], mode: str) -> bytes:
    packer, packed = zlib.compressobj(), []
    for band in bands:
        if mode == "1":  # smoothing adds greys; the threshold is light so that hairlines survive
            band, rest = band.convert("L").point([0] * 176 + [255] * 80, "1"), _AS_IT_IS
        else:  # the crop adds a row of zeros on top, which leaves the band's first row as it is
            above = band.crop((0, -1, band.width, band.height - 1))
            band, rest = ImageChops.subtract_modulo(band, above), _MINUS_THE_ROW_ABOVE
        data = band.tobytes()
        length = len(data) // band.height
        rows = (data[start : start + length] for start in range(0, len(data), length))
        packed.append(packer.compress(_AS_IT_IS + rest.join(rows)))
    return b"".join(packed) + packer.flush()
