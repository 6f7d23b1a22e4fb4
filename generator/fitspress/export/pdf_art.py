"""A designer's pictures and font, as objects of a PDF."""

from collections import defaultdict
from collections.abc import Iterable
from io import BytesIO
from typing import TYPE_CHECKING, Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream
from reportlab.pdfbase.ttfonts import TTFont

from fitspress.drawing.scene import Page, Text, Weight, leaves

if TYPE_CHECKING:
    from fitspress.drawing.pictures.rasters import Raster
    from fitspress.drawing.user_font import UserFont


def subset_fonts(own: "UserFont", pages: Iterable[Page]) -> dict[Weight, TTFont]:
    """Makes a font for each weight, of just the characters that these pages use."""
    used: defaultdict[Weight, set[str]] = defaultdict(set)
    for page in pages:
        for item in leaves(page.items):
            if isinstance(item, Text):
                used[item.weight].update(item.text, " ")  # reportlab sets a no-break space as a plain one
    return {
        weight: TTFont(f"custom-{weight}", BytesIO(own.truetype(characters, weight)), asciiReadable=False)
        for weight, characters in used.items()
    }


def add_image(document: Any, name: str, raster: "Raster") -> None:
    """Store it under `name`, to be drawn as a form is. reportlab's own way would decode it again."""

    def stream(content: bytes, packing: str, space: str, **more: Any) -> Any:
        keys = {"Type": PDFName("XObject"), "Subtype": PDFName("Image"), "BitsPerComponent": 8}
        keys |= {"Width": raster.width, "Height": raster.height, "ColorSpace": PDFName(space)}
        return PDFStream(PDFDictionary({**keys, "Filter": PDFArray([PDFName(packing)]), **more}), content)

    if raster.jpeg:
        image = stream(raster.jpeg, "DCTDecode", "DeviceRGB")
    elif raster.alpha is None:
        image = stream(raster.samples, "FlateDecode", "DeviceRGB")
    else:
        mask = document.Reference(stream(raster.alpha, "FlateDecode", "DeviceGray"))
        image = stream(raster.samples, "FlateDecode", "DeviceRGB", SMask=mask)
    document.Reference(image, document.getXObjectName(name))
