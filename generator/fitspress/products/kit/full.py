"""The full edition: each component, from the game to its finished sheets.

The parts that a lone board lacks are imported by their recipes, since its kit takes less time than they do.
"""

from fitspress.drawing.blank import Part
from fitspress.drawing.large_print import enlarged, reduced
from fitspress.engine import Game
from fitspress.engine.holders import HOLDERS
from fitspress.imposition.backs import core_overhead
from fitspress.imposition.imposing import Placed, Sheet, best_block, plain_sheet
from fitspress.parts.insert_legend import needs_words
from fitspress.parts.inserts import insert_blanks, outline_blank
from fitspress.parts.score_sheets import kit_score_page
from fitspress.parts.supplies import supplies
from fitspress.products.kit.components import Component, ComponentMaker, Recipe


def _fold_and_glue(kit: ComponentMaker) -> str:
    _ = kit.style.words
    return _("Fold on the dashed line, glue the blank sides together, then cut on the solid lines.")


def _two_faces(kit: ComponentMaker) -> str:
    _ = kit.style.words
    return _fold_and_glue(kit) if kit.setup.backs == "fold" else _("Cut from this side, on the black lines.")


def _rules(kit: ComponentMaker) -> Component:
    from fitspress.parts.manual.rule_sheet import rules_pages

    _ = kit.style.words
    return kit.to_read(_("Rules"), rules_pages(kit.game, kit.reading_area, kit.style))


def _score_sheets(kit: ComponentMaker) -> Component:
    _ = kit.style.words
    title = _("Score sheets")
    pages = kit_score_page(kit.game, kit.seats, reduced(kit.uncut.frames[0].room, kit.style), kit.style)
    sheets: list[Sheet] = []
    count = 0
    for number, (drawn, places, each_alone) in enumerate(pages, 1):
        items, alone = enlarged(drawn, kit.style), enlarged(each_alone, kit.style)
        boxes = [box.scaled(kit.style.zoom) for box in places]
        parts = [
            Part(f"score-sheet-{count + n}", "score-sheet", "Score sheet", (box.corners,))
            for n, box in enumerate(boxes, 1)
        ]
        count += len(parts)
        place = _("Sheet {number} of {total}", number=number, total=len(pages))
        words = kit.caption(title), place, _("Cut apart at the marks.")
        page = plain_sheet(items, kit.uncut, words, kit.style)
        sheets.append(
            Sheet(
                page,
                placed=tuple(
                    Placed(part, "front", False, box, art=(art,))
                    for part, box, art in zip(parts, boxes, alone, strict=True)
                ),
            )
        )
    return Component(title, "paper", sheets)


def _pieces(kit: ComponentMaker) -> Component:
    from fitspress.parts.pieces import piece_blanks

    _ = kit.style.words
    across, along = core_overhead(kit.dimensions.thickness)
    rooms = [((width - across) / 2, height - along) for width, height in kit.setup.room_sizes()]
    spaced = kit.spaced
    blanks = piece_blanks(
        kit.game, kit.equipment.pieces, kit.players, kit.dimensions, kit.style, rooms, spaced=spaced
    )
    if not kit.dimensions.thickness:  # with no core, only the stock makes them stiff
        return kit.to_cut(_("Pieces"), "card", blanks, _fold_and_glue(kit))
    instruction = _(
        "Fold round a core {thickness} mm thick, glue both faces, let it dry, then cut on the black lines.",
        thickness=_.decimal(kit.dimensions.thickness),
    )
    return kit.to_cut(_("Pieces"), "paper", blanks, instruction)._replace(thick=True)


def _boards(kit: ComponentMaker) -> Component:
    from fitspress.parts.folded.tray import holder_blanks

    _ = kit.style.words
    title = _("Trays and stands") if HOLDERS[kit.game.holder].inclined else _("Trays")
    blanks = holder_blanks(kit.game, kit.players, kit.dimensions, kit.style)
    instruction = _("Score the dashed lines, cut the solid line, and fold with the print outside.")
    if not any(blank.folds for blank in blanks):
        instruction = _("Cut from this side, on the black lines.")
    return kit.to_cut(title, "card", blanks, instruction)


def _inserts(kit: ComponentMaker) -> Component:
    _ = kit.style.words
    blanks = insert_blanks(kit.game, kit.players, kit.dimensions, kit.style, paired=kit.setup.backs != "none")
    return kit.to_cut(_("Inserts"), "card", blanks, _two_faces(kit))


def _cards(kit: ComponentMaker) -> Component:
    from fitspress.parts.cards import card_blanks

    _ = kit.style.words
    block = best_block(kit.setup, kit.dimensions.card, kit.dimensions.bleed)
    assert block, "cards that are too large for the paper are refused before this"
    blanks = card_blanks(kit.game, kit.equipment, kit.dimensions, kit.style, block)
    instruction = _two_faces(kit)
    if kit.setup.backs == "fold":
        instruction = _(
            "Cut the strips apart. Fold each on its dashed line, glue it, then cut on the solid lines."
        )
    return kit.to_cut(_("Cards"), "card", blanks, instruction)


def _box(kit: ComponentMaker) -> Component:
    from fitspress.parts.folded.box import box_blanks

    _ = kit.style.words
    instruction = _(
        "Score, cut and fold. Glue the tabs inside the short walls, then turn every hem in and glue it."
    )
    return kit.to_cut(
        _("Box"), "card", box_blanks(kit.game, kit.seats, kit.dimensions, kit.style), instruction
    )


def _outline(kit: ComponentMaker) -> Component:
    _ = kit.style.words
    blanks = [outline_blank(kit.game, kit.dimensions, kit.style)]
    return kit.to_cut(_("Trial outline"), "paper", blanks, _("Cut it out, and try it in your holder."))


def _is_whole_game(game: Game) -> bool:
    return game.kind == "game"


def _needs_rules(game: Game) -> bool:
    """Whether the spec gets a rule sheet. A lone board does only if it has rules of its own."""
    return game.kind != "board" or needs_words(game.boards[0])


RECIPES = {
    "rules": Recipe(_rules, _needs_rules),
    "score-sheets": Recipe(_score_sheets),
    "pieces": Recipe(_pieces, lambda game: bool(supplies(game).pieces), reprinted_by=("colors", "pieces")),
    "boards": Recipe(_boards, _is_whole_game, reprinted_by=("colors",)),
    "inserts": Recipe(_inserts, reprinted_by=("colors",)),
    "cards": Recipe(_cards, lambda game: supplies(game).has_cards),
    "box": Recipe(_box, _is_whole_game, printed="apart"),
    "outline": Recipe(_outline, printed="on request"),
}
