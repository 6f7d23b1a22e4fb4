"""The page on which each side of each sheet lies. The PDFs, the manifest and the guide all ask here."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fitspress.imposition.imposing import Sheet
from fitspress.products.kit.components import Component
from fitspress.products.kit.editions import EDITIONS
from fitspress.products.kit.options import KitOptions


class PageNumber(NamedTuple):
    document: str  # the stem of a PDF
    page: int  # from 1


class NumberedSheet(NamedTuple):
    component: Component
    sheet: Sheet
    front: PageNumber
    back: PageNumber | None
    takes_a_sheet: bool  # false for a page on the back of the one before


def paginate(stem: str, components: Sequence[Component], options: KitOptions) -> Iterator[NumberedSheet]:
    """Number the pages. Backs follow their fronts in duplex, and otherwise go in a PDF of their own.

    Where the edition asks for it, two pages that are only read take the two sides of one sheet.
    """
    duplex, pair_reading = options.backs == "duplex", EDITIONS[options.edition].pairs_reading
    pages = Counter[str]()

    def next_in(document: str) -> PageNumber:
        pages[document] += 1
        return PageNumber(document, pages[document])

    sheets = [(component, sheet) for component in components for sheet in component.sheets]
    paired = [pair_reading and not sheet.placed for _component, sheet in sheets] + [False]
    for n, (component, sheet) in enumerate(sheets):
        front, back = next_in(stem), None
        on_a_back = duplex and stem == "kit" and front.page % 2 == 0
        # Every sheet of the kit gets a back, so that no setting can put two fronts on one sheet.
        blank_back = duplex and stem == "kit" and not on_a_back and not (paired[n] and paired[n + 1])
        # So does every sheet of a two-sided component, so that its pile can be turned over whole.
        if blank_back or any(each.back for each in component.sheets):
            back = next_in(stem if duplex else f"{stem}-backs")
        yield NumberedSheet(component, sheet, front, back, takes_a_sheet=not on_a_back)
