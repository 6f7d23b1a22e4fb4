"""A kit: everything that `build` writes for one spec."""

from fitspress.products.kit.files import KitFile, kit_files
from fitspress.products.kit.options import COMPONENTS, FORMATS, KitOptions, kit_options
from fitspress.products.kit.plan import Kit, plan_kit

__all__ = [
    "COMPONENTS",
    "FORMATS",
    "Kit",
    "KitFile",
    "KitOptions",
    "kit_files",
    "kit_options",
    "plan_kit",
]
