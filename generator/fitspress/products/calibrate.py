"""The printer test page."""

from fitspress.drawing.geometry import Point
from fitspress.drawing.scene import Page
from fitspress.drawing.theme import Style
from fitspress.export.pdf import pdf_bytes
from fitspress.parts import calibration
from fitspress.problems import refusal
from fitspress.products.kit.limits import offset_faults
from fitspress.sheets.paper import Paper, paper_fault
from fitspress.sheets.setup import Flip

_NARROWEST, _LOWEST = 148, 200  # a bank card and the ladders are never scaled


def calibration_pdf(paper: Paper, flip: Flip = "long", offset: Point = (0, 0), language: str = "en") -> bytes:
    width, height = max(paper.width, _NARROWEST), max(paper.height, _LOWEST)
    if (width, height) != paper[1:]:
        raise refusal(
            "bad-option",
            f"The test page does not fit on {paper.label}.",
            f"The nearest is --paper {width:g}x{height:g}.",
        )
    if fault := paper_fault(paper) or next(offset_faults(offset), None):
        raise refusal("bad-option", *fault)
    # Little ink, so that the lamp shines through.
    style = Style.named("low-ink", language)
    _ = style.words
    area = paper.printable(12 if paper.width > 180 and paper.height > 250 else 6.5)
    sides = calibration.front(area, style), calibration.back(area, offset, paper.width <= paper.height, style)
    return pdf_bytes(
        [Page(width, height, items) for items in sides], _("Printer test"), language=language, flip=flip
    )
