"""Score pads: a game and options in; a plan, and then its PDF or its SVG pages, out."""

from fitspress.imposition.pad_layout import SIZES
from fitspress.products.pad.options import CALLER, LESSON, STYLES, TOURNAMENT, PadOptions
from fitspress.products.pad.plan import Pad, plan_pad
from fitspress.products.pad.results import Results, read_results
from fitspress.products.pad.writing import companion_file, pad_pdf, pad_svgs

__all__ = [
    "CALLER",
    "LESSON",
    "SIZES",
    "STYLES",
    "TOURNAMENT",
    "Pad",
    "PadOptions",
    "Results",
    "companion_file",
    "pad_pdf",
    "pad_svgs",
    "plan_pad",
    "read_results",
]
