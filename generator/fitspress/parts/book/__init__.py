"""The pages of a puzzle book."""

from fitspress.parts.book.pages import book_pages, smallest_page
from fitspress.parts.book.puzzle import LEVELS, Puzzle

__all__ = ["LEVELS", "Puzzle", "book_pages", "smallest_page"]
