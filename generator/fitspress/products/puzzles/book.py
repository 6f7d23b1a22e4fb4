"""Puzzles, laid out as a book."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Event

from fitspress.drawing.scene import Page, in_font
from fitspress.engine import Credit, Game
from fitspress.export.pdf import pdf_bytes
from fitspress.imposition.booklet import PAGES_A_SHEET, booklet_page_size, booklet_sides, gatherings
from fitspress.parts.book import LEVELS, Puzzle, book_pages, smallest_page
from fitspress.parts.labels import about, game_title
from fitspress.problems import refusal
from fitspress.products.options import LargePrintOptions, option
from fitspress.products.options.kinds import SWITCH, WHOLE, one_of
from fitspress.products.puzzles.setting import MOST_PUZZLES, set_puzzles

_MARGIN = 9.0


def _count(text: str) -> int:
    if (count := int(WHOLE.parse(text))) < 1:
        raise ValueError("A book needs at least 1 puzzle.")
    return count


@dataclass(frozen=True)
class BookOptions(LargePrintOptions):
    count: int = option(24, WHOLE._replace(parse=_count), "Puzzles", f"Up to {MOST_PUZZLES:,}.", form="main")
    difficulty: str | None = option(
        None,
        one_of(LEVELS),
        "Difficulty",
        "One level for every puzzle.",
        usual="from easy to hard",
        form="main",
    )
    seed: int = option(0, WHOLE, "Seed", "The same seed gives the same book.")
    booklet: bool = option(
        False, SWITCH, "Booklet", "Two pages a side, to print two-sided, fold and staple.", form="main"
    )


@dataclass(frozen=True)
class Book:
    title: str
    about: tuple[Credit, str]
    options: BookOptions
    puzzles: tuple[Puzzle, ...]
    pages: tuple[Page, ...]  # of the PDF: in a booklet, each is one side of a sheet

    @property
    def sheets(self) -> int:
        return len(self.pages) // 2 if self.options.booklet else len(self.pages)

    @property
    def gatherings(self) -> list[int]:
        """For a booklet, the sheets to fold together in each of its parts."""
        return gatherings(self.sheets)


def make_book(
    game: Game,
    options: BookOptions,
    *,
    progress: Callable[[int, int], None] | None = None,
    cancel: Event | None = None,
) -> Book:
    size = _page_size(game, options)
    puzzles = set_puzzles(
        game, options.count, options.seed, level=options.difficulty, progress=progress, cancel=cancel
    )
    multiple = PAGES_A_SHEET if options.booklet else 1
    with options.look(game.art) as style:
        pages = book_pages(game, puzzles, options.seed, size, _MARGIN, style, multiple)
    _ = style.words
    title = _("{game} puzzles", game=game_title(game, _))
    sides = in_font(booklet_sides(pages) if options.booklet else pages, game.art.font)
    return Book(title, about(game, _), options, puzzles, tuple(sides))


def book_pdf(book: Book) -> bytes:
    options = book.options
    return pdf_bytes(
        book.pages,
        book.title,
        language=options.language,
        flip="short" if options.booklet else None,
        about=book.about,
    )


def _page_size(game: Game, options: BookOptions) -> tuple[float, float]:
    paper = options.paper
    width, height = booklet_page_size(paper) if options.booklet else (paper.width, paper.height)
    with options.look(game.art) as style:
        least_width, least_height = smallest_page(game, _MARGIN, style)
    if width >= least_width and height >= least_height:
        return width, height
    width, height = max(width, least_width), max(height, least_height)
    if options.booklet:
        nearest = f"{height:g}x{max(2 * width, height):g}"
        message = f"Half a sheet of {paper.label} is too small for these puzzles."
        raise refusal("bad-option", message, f"The nearest is --paper {nearest}. Or leave out --booklet.")
    message = f"Paper of {paper.label} is too small for these puzzles."
    raise refusal("bad-option", message, f"The nearest is --paper {width:g}x{height:g}.")
