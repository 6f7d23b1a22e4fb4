"""The print guide's facts, read from the sheets that were laid out."""

import math
from itertools import groupby

from fitspress.drawing.theme import Style
from fitspress.imposition.imposing import Sheet
from fitspress.parts.guide.instructions import Facts, Run
from fitspress.parts.guide.page import guide_pages
from fitspress.products.kit.components import Component, ComponentMaker
from fitspress.products.kit.editions import EDITIONS
from fitspress.products.kit.effort import effort_of
from fitspress.products.kit.options import KitOptions
from fitspress.products.kit.pagination import NumberedSheet, paginate


def guide_for(maker: ComponentMaker, options: KitOptions, components: list[Component]) -> Component:
    _ = maker.style.words
    sheets = [sheet for component in components for sheet in component.sheets]
    instructions = EDITIONS[options.edition].instructions
    labels = [sheet for component in components if component.stock == "label" for sheet in component.sheets]
    effort = effort_of(components, 0)
    sets = [
        each for each in components if any(p.part.kind == "piece" for s in each.sheets[:1] for p in s.placed)
    ]

    def facts(guide: Component) -> Facts:
        numbered = list(paginate("kit", [guide, *components], options))
        return Facts(
            game=maker.game,
            runs=tuple(_run(list(run)) for _id, run in groupby(numbered, lambda each: id(each.component))),
            kinds=frozenset(placed.part.kind for sheet in sheets for placed in sheet.placed),
            second_faces=frozenset(p.part.kind for sheet in labels for p in sheet.placed if p.side == "back"),
            mounted_sheets=sum(any(placed.side == "front" for placed in sheet.placed) for sheet in labels),
            effort=effort,
            minutes_a_set=math.ceil(effort_of(sets, 0).minutes / len(maker.players)),
            players=len(maker.players),
            shares_start_cards=maker.shares_start_cards,
            dimensions=maker.dimensions,
            by_pattern=maker.style.theme.black_only,
            ruler_page=next(each.front.page for each in numbered if _has_a_ruler(each.sheet, maker.style)),
            paper=options.paper.label,
            backs=options.backs,
            flip=options.flip,
            like_a_book=maker.setup.turn_over.a < 0,
            back_offset=options.back_offset,
            spaced=options.spaced,
            tiled=any(sheet.tile for sheet in sheets),
            apart=frozenset(placed.part.kind for sheet in sheets if sheet.apart for placed in sheet.placed),
        )

    # The guide numbers the pages that follow it, so it is set again if it runs to more than it assumed.
    assumed = 1
    while True:
        guide = maker.to_read(_("Print guide"), [()] * assumed)
        pages = guide_pages(instructions, facts(guide), maker.reading_area, maker.style)
        if len(pages) <= assumed:
            return maker.to_read(guide.title, pages + [()] * (assumed - len(pages)))
        assumed = len(pages)


def _has_a_ruler(sheet: Sheet, style: Style) -> bool:
    """Every sheet of parts has one, except a score sheet that fills its page."""
    return any(placed.part.kind != "score-sheet" or not style.is_large for placed in sheet.placed)


def _run(sheets: list[NumberedSheet]) -> Run:
    component, first = sheets[0].component, sheets[0].front
    last = max(side.page for side in sheets[-1][2:4] if side and side.document == first.document)
    two_sided = any(sheet.back for sheet in component.sheets)
    return Run(
        component.title,
        first.page,
        last,
        sum(each.takes_a_sheet for each in sheets),
        component.stock,
        two_sided,
    )
