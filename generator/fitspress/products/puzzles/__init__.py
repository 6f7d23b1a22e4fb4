"""Books of puzzles for one player."""

from fitspress.parts.book import Puzzle
from fitspress.products.puzzles.book import Book, BookOptions, book_pdf, make_book
from fitspress.products.puzzles.setting import MOST_PUZZLES, set_puzzles

__all__ = ["MOST_PUZZLES", "Book", "BookOptions", "Puzzle", "book_pdf", "make_book", "set_puzzles"]
