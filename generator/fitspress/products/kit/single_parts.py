"""Each printed side as a page of its own, with bleed and no marks: for print services and tabletops."""

from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from fitspress.drawing.fonts import typeface
from fitspress.drawing.geometry import Box
from fitspress.drawing.lettering import text_boxes
from fitspress.drawing.scene import Page, at
from fitspress.imposition.imposing import Placed
from fitspress.parts.labels import about, game_title
from fitspress.products.kit.plan import Kit
from fitspress.spec import safe_name

SAFE_MARGIN = 3.0
"""Print services want no text nearer than this to the trim."""


class SinglePart(NamedTuple):
    name: str  # of its files
    kind: str
    page: Page


def single_parts(kit: Kit, stem: str) -> list[SinglePart]:
    """Upright and whole, however the sheets turn or tile them."""
    sheets = kit.components[stem].sheets if stem in kit.components else []
    sides = {(placed.part.id, placed.side): placed for sheet in sheets for placed in sheet.placed}
    bleed, found = kit.options.bleed, []
    for placed in sides.values():
        trim = placed.part.box._replace(x=bleed, y=bleed)
        page = Page(*trim.grown(bleed)[2:], (at(bleed, bleed, *placed.art),), font=kit.game.art.font)
        found.append(SinglePart(f"{_file_stem(kit, placed)}-{placed.side}", placed.part.kind, page))
    return found


def _file_stem(kit: Kit, placed: Placed) -> str:
    """The part's id. A checksum keeps apart those that a disk would take for the same name."""
    part, name = placed.part, safe_name(placed.part.id)
    alike = [piece for piece in kit.game.pieces if piece.name.casefold() == part.name.casefold()]
    return name if name == part.id and len(alike) < 2 else f"{name}-{crc32(part.id.encode()):08x}"


def part_files(kit: Kit, stem: str) -> Iterator[tuple[str, bytes]]:
    from fitspress.export.pdf import pdf_bytes
    from fitspress.export.png import png_pages

    style, options = kit.maker.style, kit.options
    pictures: dict[Page, bytes] = {}  # the backs of a deck are all alike
    for name, kind, page in single_parts(kit, stem):
        title = f"{game_title(kit.game, style.words)} · {name}"
        pdf = pdf_bytes(
            [page], title, language=options.language, about=about(kit.game, style.words), bleed=options.bleed
        )
        if page not in pictures:
            (pictures[page],) = png_pages(
                pdf, options.dpi, mono=style.theme.black_only, transparent=kind == "piece"
            )
        yield f"parts/{name}.pdf", pdf
        yield f"parts/{name}.png", pictures[page]


def crowded(kit: Kit) -> list[str]:
    """The kinds of part that have text in the safe margin, as very small ones must."""

    def too_near(page: Page, text: Box) -> bool:
        trim = Box(0, 0, page.width, page.height).grown(-kit.options.bleed)
        safe = trim.grown(0.01 - SAFE_MARGIN)
        inside = (
            safe.x <= text.x and text.right <= safe.right and safe.y <= text.y and text.bottom <= safe.bottom
        )
        return not inside and trim.overlap(text) is not None

    with typeface(kit.game.art.font):
        kinds = [
            kind
            for stem in kit.stems
            for _name, kind, page in single_parts(kit, stem)
            if any(too_near(page, text) for text in text_boxes(page.items))
        ]
    return list(dict.fromkeys(kinds))
