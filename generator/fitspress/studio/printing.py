"""Kits, pads and puzzle books, made by the calls that the command line makes, and their pages as pictures."""

import secrets
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from importlib.util import find_spec
from itertools import islice
from typing import Any, NamedTuple

from fitspress.drawing.scene import Page
from fitspress.engine import STANDARD, Game
from fitspress.problems import ProblemError
from fitspress.products.kit import KitOptions, kit_files
from fitspress.products.kit.editions import EDITIONS
from fitspress.products.kit.plan import plan_kit_with_source
from fitspress.products.pad import CALLER, STYLES, Pad, PadOptions, Results, companion_file, pad_pdf, plan_pad
from fitspress.products.pad.news import news
from fitspress.products.pad.writing import SLIDES_ENDING, pad_stem
from fitspress.products.puzzles import BookOptions, book_pdf, make_book
from fitspress.shell import command_line
from fitspress.spec import Spec
from fitspress.studio import other_formats
from fitspress.studio.analysing import wait_for_kernels
from fitspress.studio.jobs import Job
from fitspress.studio.messages import Json, Message
from fitspress.studio.party import for_party, party_size
from fitspress.studio.print_form import (
    PRODUCTS,
    PrintForm,
    as_flags,
    labelled,
    values_used,
    with_labels,
)

_KEPT = 12  # PDFs
_LARGE, _SMALL = 1800, 200  # pixels on the longer side


class Pdf(NamedTuple):
    name: str
    content: bytes
    pages: int
    scenes: Callable[[], Iterable[Page]]  # what its pages were drawn from

    def picture(self, page: int, size: str | None) -> tuple[str, bytes]:
        """Its media type and its bytes. `page` counts from 1, and `size` is "large" or else small."""
        if find_spec("pypdfium2") is None:  # in a browser
            from fitspress.export.svg import svg_bytes

            return "image/svg+xml", svg_bytes(next(islice(self.scenes(), page - 1, None)))
        from fitspress.export.png import png_pages

        first = next(iter(self.scenes()))
        dpi = (_LARGE if size == "large" else _SMALL) * 25.4 / max(first.width, first.height)
        return "image/png", next(png_pages(self.content, dpi, [page - 1]))


class Subject(NamedTuple):
    spec: Spec
    name: str  # as the command line would be given it
    results: Results | None = None  # of a tournament that is under way
    may_name_rules: bool = False  # its file may have a first line that names a rule set

    @property
    def stem(self) -> str:
        """For the names of files."""
        return self.spec.folder

    @property
    def game(self) -> Game:
        return self.spec.game


class _Made(NamedTuple):
    pdfs: list[Pdf]
    sheets: int
    sides: str = "one-sided"
    minutes: int | None = None  # to cut it out and build it
    slides: int = 0
    others: Mapping[str, bytes] = {}  # files that have no pages, by name
    notes: Sequence[str] = ()


class PdfMaker:
    """Makes PDFs, and keeps the latest for the page to look through and download."""

    def __init__(self, settings: Mapping[str, Any]) -> None:
        self._form = PrintForm(settings)
        self._lock = threading.Lock()
        self._made: dict[str, Pdf | bytes] = {}  # bytes are a ZIP file, as a workbook is too

    def forms(self) -> Json:
        return self._form.fields()

    def fetch(self, token: str, page: int | None = None, size: str | None = None) -> tuple[str, bytes] | None:
        """The media type and the bytes of a file that was made, or of a picture of one of its pages."""
        match self._made.get(token), page:
            case bytes(archive), None:
                return "application/zip", archive
            case Pdf() as pdf, None:
                return "application/pdf", pdf.content
            case Pdf() as pdf, int(number) if 1 <= number <= pdf.pages:
                return pdf.picture(number, size)
        return None

    def print(self, subject: Subject, order: Message, job: Job) -> Json:
        """PDFs; or, if the order names one of the other `formats`, a ZIP file."""
        product = order.choice("product", PRODUCTS)
        answers = for_party(product, self._form.answers(product, order), subject.game, party_size(order))
        verb, make = _MAKERS[product]
        goes_unsaid = subject.game.rules == STANDARD and not subject.may_name_rules
        rules = [] if goes_unsaid else ["--rules", subject.game.rules]
        formats = other_formats.offered(product)
        try:
            if subject.results and "results" in answers:
                given = PRODUCTS[product].read(answers)
                answers = subject.results.under({name: getattr(given, name) for name in answers})
            options = PRODUCTS[product].read(answers)
            command = (
                f"{command_line(['fitspress', verb, subject.name, *rules])} {as_flags(product, answers)}"
            )
            if order.maybe("format", str):
                name = order.choice("format", formats)
                archive = other_formats.zipped(subject.game, options, subject.results, name, command, job)
                return {
                    "files": [
                        {"name": f"{subject.stem}-{product}-{name}.zip", "address": self._keep(archive)}
                    ]
                }
            made = make(subject, options, job)
        except ProblemError as error:
            raise with_labels(error, product) from None
        files = [{"name": pdf.name, "address": self._keep(pdf), "pages": pdf.pages} for pdf in made.pdfs]
        files += [
            {"name": name, "address": self._keep(each), "pages": 0} for name, each in made.others.items()
        ]
        return {
            "files": files,
            "slides": made.slides,
            "notes": list(made.notes),
            "rules": subject.game.rules,
            "sheets": made.sheets,
            "sides": made.sides,
            "minutes": made.minutes,
            "paper": options.paper.label,
            "values": values_used(options),
            "command": command,
            "formats": list(formats.items()),
        }

    def _keep(self, made: Pdf | bytes) -> str:
        token = secrets.token_hex(12)
        with self._lock:
            self._made = dict([*self._made.items(), (token, made)][-_KEPT:])
        return f"/pdf/{token}"


def _kit(subject: Subject, options: KitOptions, job: Job) -> _Made:
    only = options.only or (() if options.colors or options.pieces else ("kit",))
    kit = plan_kit_with_source(subject.spec, replace(options, formats=("pdf",), only=only))
    documents = [kit.documents(stem) for stem in kit.stems]
    pdfs = [
        Pdf(
            f"{subject.stem}{EDITIONS[options.edition].suffix}-{file.name}",
            file.content,
            len(document.pages),
            document.pages.copy,
        )
        for file, document in zip(kit_files(kit), (each for pair in documents for each in pair), strict=True)
    ]
    sheets = sum(len(fronts.pages) // (2 if fronts.duplex else 1) for fronts, *_backs in documents)
    minutes = kit.effort.minutes or None
    if any(fronts.duplex for fronts, *_backs in documents):
        return _Made(pdfs, sheets, f"two-sided, flipped on the {options.flip} edge", minutes)
    has_backs = len(pdfs) > len(documents)
    return _Made(pdfs, sheets, "one-sided, then the backs" if has_backs else "one-sided", minutes)


def _pad(subject: Subject, options: PadOptions, job: Job) -> _Made:
    def pdf(name: str, pad: Pad) -> Pdf:
        return Pdf(name, pad_pdf(pad, job.progress), pad.page_count, pad.pages)

    pad, results = plan_pad(subject.game, options, subject.results), subject.results
    stem = f"{subject.stem}-pad" if options.style in STYLES else pad_stem(pad, subject.stem)
    made = _Made([pdf(f"{stem}.pdf", pad)], pad.page_count)
    if options.style == CALLER:
        return made._replace(sheets=0, slides=pad.page_count)
    if slides := pad.slides():
        return made._replace(pdfs=[*made.pdfs, pdf(stem + SLIDES_ENDING, slides)], slides=slides.page_count)
    if pad.tournament and (workbook := companion_file(pad)):
        remarks = [f"{each.message} {each.hint}" for each in results.remarks] if results else []
        notes = [labelled(note, "pad") for note in (*remarks, *news(pad.tournament, results))]
        return made._replace(others={stem + workbook[0]: workbook[1]}, notes=notes)
    return made


def _puzzles(subject: Subject, options: BookOptions, job: Job) -> _Made:
    wait_for_kernels(job)
    book = make_book(subject.game, options, progress=job.progress, cancel=job.cancel)
    pdf = Pdf(f"{subject.stem}-puzzles.pdf", book_pdf(book), len(book.pages), lambda: book.pages)
    return _Made(
        [pdf], book.sheets, "two-sided, flipped on the short edge" if options.booklet else "one-sided"
    )


_MAKERS: dict[str, tuple[str, Callable[[Subject, Any, Job], _Made]]] = {
    "kit": ("build", _kit),
    "pad": ("pad", _pad),
    "puzzles": ("puzzles", _puzzles),
}
