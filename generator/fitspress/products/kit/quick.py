"""The quick edition: scissors only, and the boards are played on their uncut sheets."""

import math
from dataclasses import replace
from functools import partial
from itertools import islice

from fitspress.drawing.blank import CORE_BLEED
from fitspress.drawing.dimensions import Dimensions
from fitspress.drawing.large_print import SMALLEST_LARGE_CELL
from fitspress.drawing.layout import Block, beside, stack
from fitspress.drawing.text import SMALL, paragraph
from fitspress.drawing.theme import Style
from fitspress.imposition.captions import RULER_HEIGHT, ruler
from fitspress.imposition.imposing import impose
from fitspress.imposition.paper import PAPERS
from fitspress.imposition.setup import Setup
from fitspress.parts.art.emblems import player_name
from fitspress.parts.counting import has_a_score_track
from fitspress.parts.flat.board_layout import BoardLayout, board_layout, largest_cell
from fitspress.parts.flat.play_boards import play_board_blanks
from fitspress.parts.flat.sets import NAME_ROOM, single_layer
from fitspress.parts.flat.small_cards import small_card_blanks
from fitspress.parts.guide.quick import needs_shading
from fitspress.parts.manual.rule_sheet import rules_pages
from fitspress.parts.pieces import piece_blanks
from fitspress.parts.score_sheets.piece_tiles import seats
from fitspress.parts.supplies import card_count, supplies
from fitspress.problems import refusal
from fitspress.products.kit import full
from fitspress.products.kit.components import Component, ComponentMaker, Recipe
from fitspress.spec import limits

_GAP = 3.0  # between two blanks that draw their own edges
_SMALLEST_CELL = limits.CELL[0]


def _rules(kit: ComponentMaker) -> Component:
    _ = kit.style.words
    pages = rules_pages(kit.game, kit.reading_area, kit.style, trays=False, letters=kit.shares_start_cards)
    return kit.to_read(_("Rules"), pages)


def _pieces(kit: ComponentMaker) -> Component:
    _ = kit.style.words
    bleed = CORE_BLEED if kit.setup.two_sided else 0
    gap = max(_GAP, 2 * bleed, 2 * kit.setup.kerf)
    sizes = kit.setup.room_sizes(kit.setup.two_sided, spare=1)
    above = NAME_ROOM * kit.style.zoom
    rooms = [(width / sets - gap, height - gap - above) for sets in (2, 1) for width, height in sizes]
    blanks = [
        single_layer(blank, player_name(player, kit.style), kit.style)._replace(bleed=bleed)
        for player in kit.players
        for blank in piece_blanks(
            kit.game,
            kit.equipment.pieces,
            [player],
            kit.dimensions,
            kit.style,
            rooms,
            spaced=kit.spaced,
            named=True,
        )
    ]
    instruction = _("Cut the sets apart. Then cut your own on the black lines.")
    if needs_shading(kit.game, kit.setup.backs):
        instruction = _(
            "Cut out each set whole, and shade its back with a crayon. Then cut on the black lines."
        )
    return kit.to_cut(_("Pieces"), "paper", blanks, instruction)


def _boards(kit: ComponentMaker) -> Component:
    _, letters = kit.style.words, seats(kit.game)
    layout = _layout(kit, kit.uncut, kit.dimensions.cell)
    if not layout:
        raise _too_large(kit)
    title, sheets = _("Boards"), []
    for player in kit.players:
        letter = letters[player % len(letters)] if kit.shares_start_cards else ""
        blanks = play_board_blanks(kit.game, player, letter, layout, kit.style, two_sided=kit.setup.two_sided)
        caption = kit.caption(f"{title} · {player_name(player, kit.style)}")
        for group in [[blank] for blank in blanks] if kit.style.is_large else [blanks]:
            sheets += impose(group, kit.uncut, caption, _("Do not cut. Play on this sheet."), kit.style)
    return Component(title, "paper", sheets)


def _layout(kit: ComponentMaker, setup: Setup, cell: float) -> BoardLayout | None:
    footnote = partial(_footnote, kit.style)
    return board_layout(kit.game, kit.players, cell, *_board_room(setup), kit.style, footnote)


def _board_room(setup: Setup) -> tuple[list[tuple[float, float]], float]:
    """Each size that a sheet's boards may take, and the gap that each of them needs."""
    return setup.room_sizes(setup.two_sided, spare=1), max(_GAP, 2 * setup.kerf)


def large_print_cell(kit: ComponentMaker) -> float:
    """The largest cell that fits the paper, unless a smaller one was asked for."""
    return max(SMALLEST_LARGE_CELL, min(kit.dimensions.cell, largest_cell(kit.game, *_board_room(kit.uncut))))


def _footnote(style: Style, width: float) -> Block:
    """In large print a board's sheet has no strips, so what they would say ends its legend."""
    if not style.is_large:
        return Block(0)
    _, scale = style.words, ruler(40, style)
    text, left = _("Do not cut. Play on this sheet."), scale.box.right + 3
    measure = beside((0.6, Block(RULER_HEIGHT, (scale,))))
    if width < 2 * left:
        return stack([paragraph(text, width, style.theme.ink, SMALL), measure], 2)
    return beside((0, measure), (left, paragraph(text, width - left, style.theme.ink, SMALL, anchor="end")))


def _too_large(kit: ComponentMaker) -> Exception:
    """The refusal of a board that fits on no sheet. It cannot be tiled, since joining tiles takes glue."""
    cell, setup = kit.dimensions.cell, kit.uncut
    least = SMALLEST_LARGE_CELL if kit.style.is_large else _SMALLEST_CELL
    cells = (n / 2 for n in range(math.floor(cell * 2), round(least * 2) - 1, -1))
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
    if not kit.style.is_large and cell > Dimensions.cell:
        fixes.append("--large-print, which takes the largest cells that fit and enlarges the letters too")
    if not (kit.serves_a_room or kit.style.is_large):  # no other edition does either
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
    "score-sheets": full.RECIPES["score-sheets"]._replace(apart_for=has_a_score_track),
    "pieces": full.RECIPES["pieces"]._replace(make=_pieces),
    "inserts": full.RECIPES["inserts"]._replace(make=_boards),
    "cards": full.RECIPES["cards"]._replace(make=_cards),
}
