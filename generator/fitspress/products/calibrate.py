"""The printer test page."""

from dataclasses import replace

from fitspress.drawing.scene import Page
from fitspress.engine import Art
from fitspress.export.pdf import pdf_bytes
from fitspress.parts import calibration
from fitspress.problems import refusal
from fitspress.products.checks.art import read_font
from fitspress.products.options import DuplexOptions

_NARROWEST, _LOWEST = 148, 200  # a bank card and the ladders are never scaled


def calibration_pdf(options: DuplexOptions) -> bytes:
    paper, offset = options.paper, options.back_offset
    width, height = max(paper.width, _NARROWEST), max(paper.height, _LOWEST)
    if (width, height) != paper[1:]:
        raise refusal(
            "bad-option",
            f"The test page does not fit on {paper.label}.",
            f"The nearest is --paper {width:g}x{height:g}.",
        )
    font = read_font(options.font)
    area = paper.printable(12 if paper.width > 180 and paper.height > 250 else 6.5)
    with replace(options, theme="low-ink").look(Art(font=font)) as style:  # so that the lamp shines through
        upright, _ = paper.width <= paper.height, style.words
        sides = calibration.front(area, style), calibration.back(area, offset, upright, style)
    pages = [Page(width, height, items, font=font) for items in sides]
    return pdf_bytes(pages, _("Printer test"), language=options.language, flip=options.flip)
