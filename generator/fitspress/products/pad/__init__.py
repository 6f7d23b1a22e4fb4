"""Score pads: a game and options in; a plan, and then its PDF or its SVG pages, out."""

from fitspress.imposition.pad_layout import SIZES
from fitspress.products.pad.options import CALLER, LESSON, STYLES, TOURNAMENT, PadOptions
from fitspress.products.pad.plan import Pad, plan_pad
from fitspress.products.pad.results import Results, read_results
from fitspress.products.pad.writing import pad_pdf, pad_svgs, pad_workbook

__all__ = [
    "CALLER",
    "LESSON",
    "SIZES",
    "STYLES",
    "TOURNAMENT",
    "Pad",
    "PadOptions",
    "Results",
    "pad_pdf",
    "pad_svgs",
    "pad_workbook",
    "plan_pad",
    "read_results",
]
