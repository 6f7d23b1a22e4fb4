"""The quick edition: scissors only, and the boards are played on their uncut sheets."""

import math
from dataclasses import replace
from itertools import islice

from fitspress.drawing.blank import CORE_BLEED
from fitspress.imposition.imposing import impose
from fitspress.imposition.paper import PAPERS
from fitspress.imposition.setup import Setup
from fitspress.parts.art.emblems import player_name
from fitspress.parts.flat.play_boards import BoardLayout, board_layout, play_board_blanks
from fitspress.parts.flat.sets import NAME_ROOM, single_layer
from fitspress.parts.flat.small_cards import small_card_blanks
from fitspress.parts.manual.rule_sheet import rules_pages
from fitspress.parts.pieces import piece_blanks
from fitspress.parts.score_sheets.piece_tiles import seats
from fitspress.parts.supplies import card_count, supplies
from fitspress.problems import refusal
from fitspress.products.kit import full
from fitspress.products.kit.components import Component, ComponentMaker, Recipe

_GAP = 3.0  # between two blanks that draw their own edges


def _rules(kit: ComponentMaker) -> Component:
    _ = kit.style.words
    pages = rules_pages(kit.game, kit.reading_area, kit.style, trays=False, letters=kit.shares_start_cards)
    return kit.to_read(_("Rules"), pages)


def _pieces(kit: ComponentMaker) -> Component:
    _ = kit.style.words
    bleed = CORE_BLEED if kit.setup.two_sided else 0
    gap = max(_GAP, 2 * bleed, 2 * kit.setup.kerf)
    sizes = kit.setup.room_sizes(kit.setup.two_sided, spare=1)
    rooms = [(width / sets - gap, height - gap - NAME_ROOM) for sets in (2, 1) for width, height in sizes]
    blanks = [
        single_layer(blank, player_name(player, _), kit.style)._replace(bleed=bleed)
        for player in kit.players
        for blank in piece_blanks(
            kit.game, kit.equipment.pieces, [player], kit.dimensions, kit.style, rooms, spaced=kit.spaced
        )
    ]
    return kit.to_cut(
        _("Pieces"), "paper", blanks, _("Cut the sets apart. Then cut your own on the black lines.")
    )


def _boards(kit: ComponentMaker) -> Component:
    _, letters = kit.style.words, seats(kit.game)
    layout = _layout(kit, kit.setup, kit.dimensions.cell)
    if not layout:
        raise _too_large(kit)
    title, sheets = _("Boards"), []
    for player in kit.players:
        letter = letters[player % len(letters)] if kit.shares_start_cards else ""
        blanks = play_board_blanks(kit.game, player, letter, layout, kit.style, two_sided=kit.setup.two_sided)
        caption = kit.caption(f"{title} · {player_name(player, _)}")
        sheets += impose(blanks, kit.setup, caption, _("Do not cut. Play on this sheet."), kit.style)
    return Component(title, "paper", sheets)


def _layout(kit: ComponentMaker, setup: Setup, cell: float) -> BoardLayout | None:
    return board_layout(kit.game, cell, setup.room_sizes(setup.two_sided, spare=1), max(_GAP, 2 * setup.kerf))


def _too_large(kit: ComponentMaker) -> Exception:
    """The refusal of a board that fits on no sheet. It cannot be tiled, since joining tiles takes glue."""
    cell, setup = kit.dimensions.cell, kit.setup
    cells = (n / 2 for n in range(math.floor(cell * 2), 15, -1))
    fixes = [
        *islice((f"--cell {each:g}" for each in cells if _layout(kit, setup, each)), 1),
        *islice(
            (
                f"--paper {n}"
                for n, paper in PAPERS.items()
                if _layout(kit, replace(setup, paper=paper), cell)
            ),
            1,
        ),
    ]
    if not kit.serves_a_room:  # no other edition serves a room
        fixes.append("--edition mounted, which spreads a board over several sheets")
    return refusal(
        "sheet-too-small",
        f"The quick edition plays on whole sheets, and a grid of {kit.game.width * cell:g} x "
        f"{kit.game.height * cell:g} mm with its legend does not fit "
        f"inside the margins of {setup.paper.label}.",
        f"Use {', or '.join(fixes) or 'larger --paper'}.",
    )


def _cards(kit: ComponentMaker) -> Component:
    _ = kit.style.words
    width, height = kit.dimensions.card
    rooms = kit.setup.room_sizes(kit.setup.two_sided, spare=1)
    blocks = [(int((across - _GAP) / width), int((down - _GAP) / height)) for across, down in rooms]
    count = card_count(supplies(kit.game))
    block = max(blocks, key=lambda each: min(each[0] * each[1], count))
    # A kerf leaves no edge to share.
    blanks = small_card_blanks(
        kit.game, kit.equipment, kit.dimensions, kit.style, (1, 1) if kit.setup.kerf else block
    )
    return kit.to_cut(
        _("Cards"), "paper", blanks, _("Cut on the black lines: first into strips, then into cards.")
    )


RECIPES: dict[str, Recipe] = {
    "rules": full.RECIPES["rules"]._replace(make=_rules),
    "score-sheets": full.RECIPES["score-sheets"],
    "pieces": full.RECIPES["pieces"]._replace(make=_pieces),
    "inserts": full.RECIPES["inserts"]._replace(make=_boards),
    "cards": full.RECIPES["cards"]._replace(make=_cards),
}
