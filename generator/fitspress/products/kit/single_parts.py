"""Each printed side as a page of its own, with bleed and no marks: for print services and tabletops."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, get_args
from zlib import crc32

from fitspress.drawing.blank import CardKind
from fitspress.drawing.fonts import typeface
from fitspress.drawing.geometry import Box
from fitspress.drawing.lettering import text_boxes
from fitspress.drawing.scene import Page, at
from fitspress.imposition.imposing import Placed
from fitspress.parts.labels import about, game_title
from fitspress.products.kit.printout import Printout
from fitspress.spec import safe_name

SAFE_MARGIN = 3.0
"""Print services want no text nearer than this to the trim."""


class SinglePart(NamedTuple):
    name: str  # of its files
    kind: str
    page: Page


def single_parts(printout: Printout) -> list[SinglePart]:
    """Each side of each part, upright and whole, however the sheets turn or tile it."""
    sides = {(placed.part.id, placed.side): placed for sheet in printout.sheets for placed in sheet.placed}
    bleed, found = printout.dimensions.bleed, []
    for placed in sides.values():
        trim = placed.part.box._replace(x=bleed, y=bleed)
        page = Page(*trim.grown(bleed)[2:], (at(bleed, bleed, *placed.art),), font=printout.game.art.font)
        found.append(SinglePart(f"{_file_stem(printout, placed)}-{placed.side}", placed.part.kind, page))
    return found


def _file_stem(printout: Printout, placed: Placed) -> str:
    """The part's id. A checksum keeps apart those that a disk would take for the same name."""
    part, name = placed.part, safe_name(placed.part.id)
    game = printout.game
    pictured = () if part.kind == "house-card" else game.card(part.name).pieces
    folded = [piece.name.casefold() for piece in game.pieces]
    is_ambiguous = any(folded.count(piece.casefold()) > 1 for piece in pictured)
    return name if name == part.id and not is_ambiguous else f"{name}-{crc32(part.id.encode()):08x}"


def part_files(printout: Printout) -> Iterator[tuple[str, bytes]]:
    """A PDF and a PNG of each side, and for each deck one PDF with its fronts and backs in turn."""
    from fitspress.export.png import png_pages

    pictures: dict[Page, bytes] = {}  # the backs of a deck are all alike
    decks: dict[str, list[Page]] = {}
    for name, kind, page in single_parts(printout):
        pdf = _as_pdf(printout, name, [page])
        if page not in pictures:
            (pictures[page],) = png_pages(
                pdf, printout.dpi, mono=printout.style.theme.black_only, transparent=kind == "piece"
            )
        yield f"parts/{name}.pdf", pdf
        yield f"parts/{name}.png", pictures[page]
        if kind in get_args(CardKind):
            decks.setdefault(f"{kind}s", []).append(page)
    for name, pages in decks.items():
        yield f"parts/decks/{name}.pdf", _as_pdf(printout, name, pages)


def _as_pdf(printout: Printout, name: str, pages: list[Page]) -> bytes:
    from fitspress.export.pdf import pdf_bytes

    game, words = printout.game, printout.style.words
    title = f"{game_title(game, words)} · {name}"
    return pdf_bytes(
        pages, title, language=words.language, about=about(game, words), bleed=printout.dimensions.bleed
    )


def crowded(printouts: Iterable[Printout]) -> list[str]:
    """The kinds of part that have text in the safe margin, as very small ones must."""
    kinds: list[str] = []
    for printout in printouts:
        with typeface(printout.game.art.font):
            for _name, kind, page in single_parts(printout):
                trim = Box(0, 0, page.width, page.height).grown(-printout.dimensions.bleed)
                if any(_too_near(text, trim) for text in text_boxes(page.items)):
                    kinds.append(kind)
    return list(dict.fromkeys(kinds))


def _too_near(text: Box, trim: Box) -> bool:
    safe = trim.grown(0.01 - SAFE_MARGIN)
    inside = safe.x <= text.x and text.right <= safe.right and safe.y <= text.y and text.bottom <= safe.bottom
    return not inside and trim.overlap(text) is not None
