"""A planned pad as files."""

from collections.abc import Callable, Iterator

from fitspress.drawing.scene import Page
from fitspress.parts.labels import about
from fitspress.problems import refusal
from fitspress.products.pad.options import CALLER, LESSON
from fitspress.products.pad.plan import Pad
from fitspress.products.pad.results import results_workbook
from fitspress.storage.series import sealed

Progress = Callable[[int, int], None]
SLIDES_ENDING, WORKBOOK_ENDING = "-slides.pdf", "-results.xlsx"


def pad_stem(pad: Pad, folder: str) -> str:
    """The usual name of the pad's file. A tournament that is under way says how far it has got."""
    style, tournament = pad.options.style, pad.tournament
    if tournament and pad.options.results:
        return (
            f"{folder}-tournament-{f'game-{tournament.to_play[0].number}' if tournament.to_play else 'end'}"
        )
    return {"table": f"{folder}-pad", LESSON: f"{folder}-lesson", CALLER: f"{folder}-slides"}.get(
        style, f"{folder}-{style}-pad"
    )


def pad_pdf(pad: Pad, progress: Progress | None = None) -> bytes:
    from fitspress.export.pdf import pdf_bytes

    signed = about(pad.game, pad.style.words)
    return pdf_bytes(_counted(pad, progress), pad.title, language=pad.options.language, about=signed)


def companion_file(pad: Pad, progress: Progress | None = None) -> tuple[str, bytes] | None:
    """A tournament's workbook or a lesson's slides, with the ending that it adds to the pad's name."""
    if pad.tournament:
        return WORKBOOK_ENDING, results_workbook(pad.tournament, pad.style.words)
    slides = pad.slides()
    return (SLIDES_ENDING, pad_pdf(slides, progress)) if slides else None


def pad_svgs(pad: Pad, progress: Progress | None = None) -> Iterator[tuple[str, bytes]]:
    """Each page as an SVG file, with the ending to add to its name. The first page has no ending."""
    from fitspress.export.svg import svg_bytes

    if pad.options.fillable:
        raise refusal("bad-option", "SVG has no form fields.", "Write a .pdf file, or leave out --fillable.")
    digits = max(2, len(str(pad.stack_pages)))
    endings = [f"-{n + 1:0{digits}}" if n else "" for n in range(pad.stack_pages)]
    for name, pages in pad.loose.items():
        endings += [f"-{name}-{n + 1}" if n else f"-{name}" for n in range(len(pages))]
    for ending, page in zip(["", *endings[1:]], _counted(pad, progress), strict=True):
        yield ending, sealed(ending, svg_bytes(page, pad.title))


def _counted(pad: Pad, progress: Progress | None) -> Iterator[Page]:
    for done, page in enumerate(pad.pages()):
        if progress:
            progress(done, pad.page_count)
        yield page
