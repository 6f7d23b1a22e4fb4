"""Options, each declared once. Flags, the config file, API keywords and the studio's form follow."""

from fitspress.products.options.declaring import Also, Option, Options, Range, narrowed, option
from fitspress.products.options.shared import DuplexOptions, LargePrintOptions, PrintOptions

__all__ = [
    "Also",
    "DuplexOptions",
    "LargePrintOptions",
    "Option",
    "Options",
    "PrintOptions",
    "Range",
    "narrowed",
    "option",
]
