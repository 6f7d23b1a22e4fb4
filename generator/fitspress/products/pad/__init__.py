"""Score pads: a game and options in; a plan, and then its PDF or its SVG pages, out."""

from fitspress.products.pad.options import SIZES, STYLES, PadOptions
from fitspress.products.pad.plan import Pad, plan_pad
from fitspress.products.pad.writing import pad_pdf, pad_svgs

__all__ = ["SIZES", "STYLES", "Pad", "PadOptions", "pad_pdf", "pad_svgs", "plan_pad"]
