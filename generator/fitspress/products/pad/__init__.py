"""Score pads: a game and options in; a plan, and then its PDF or its SVG pages, out."""

from fitspress.imposition.pad_layout import SIZES
from fitspress.products.pad.options import STYLES, TOURNAMENT, PadOptions
from fitspress.products.pad.plan import Pad, plan_pad
from fitspress.products.pad.writing import pad_pdf, pad_svgs

__all__ = ["SIZES", "STYLES", "TOURNAMENT", "Pad", "PadOptions", "pad_pdf", "pad_svgs", "plan_pad"]
