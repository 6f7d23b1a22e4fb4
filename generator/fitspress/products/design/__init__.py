"""Boards invented to order."""

from fitspress.products.design.batch import DIFFICULTIES, MOST_BOARDS, Design, DesignOptions, design_boards
from fitspress.products.design.files import check_folder, design_file

__all__ = [
    "DIFFICULTIES",
    "MOST_BOARDS",
    "Design",
    "DesignOptions",
    "check_folder",
    "design_boards",
    "design_file",
]
