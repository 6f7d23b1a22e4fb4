"""The caller's page: shuffled deals that stand in for the cards of a pencil game."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, beside, flow, stack
from fitspress.drawing.scene import Item
from fitspress.drawing.shapes import rect
from fitspress.drawing.text import BODY, SMALL, label, paragraph
from fitspress.drawing.theme import Style
from fitspress.engine import Board, Game, TableDeal, deal_table
from fitspress.parts.art.brand import badge, heading, masthead
from fitspress.parts.art.legend_layout import key_blocks
from fitspress.parts.labels import game_title, rules_name
from fitspress.parts.score_sheets.elements import CORNER, rule_width
from fitspress.parts.score_sheets.piece_tiles import narrowest_tile, piece_tile, seats

_GAP = 1.4
_ROW, _CAPTION, _NAME_SIZE = 14.4, 3.4, 2.6
_LEFT = 8.0


def caller_pages(game: Game, seed: int, title: str, area: Box, style: Style) -> list[tuple[Item, ...]]:
    """As many games as fill the page, or as many pages as one game needs."""
    _ = style.words
    blocks = [
        page_head(game, title, [_("Caller’s page"), _("Seed {seed}", seed=seed)], area.width, style),
        Block(0),
        *numbered_steps(_directions(game, style), area.width, style),
        *key_blocks(game.boards, area.width, SMALL, style),
    ]
    pages: list[tuple[Item, ...]] = []
    random = Random(str(seed))  # as text, so that a negative seed is a different one
    for number in count(1):
        deals = [deal_table(game, board, len(seats(game)), random) for board in game.boards]
        blocks += dealt_game(game, number, deals, area.width, style)
        longer = flow(blocks, area, _GAP)
        if pages and len(longer) > len(pages):
            break
        pages = longer
    return pages


def page_head(game: Game, title: str, facts: list[str], width: float, style: Style) -> Block:
    """The first fact says what the page is."""
    subtitle = " · ".join((facts[0], rules_name(game, style.words), *facts[1:]))
    return masthead(title or game_title(game, style.words), subtitle, width, style, min(18, width / 9))


def dealt_game(
    game: Game, number: int, deals: Sequence[TableDeal], width: float, style: Style
) -> list[Block]:
    """A block for each round, the first under the game's number."""
    _ = style.words
    rounds = [_round(game, board, deal, width, style) for board, deal in zip(game.boards, deals, strict=True)]
    name = heading(_("Game {number}", number=number), width, style.theme, 4)
    return [stack([Block(0), name, rounds[0]], _GAP * 0.7), *rounds[1:]]


def numbered_steps(texts: Sequence[str], width: float, style: Style) -> Iterator[Block]:
    theme = style.theme
    for number, text in enumerate(texts, 1):
        mark = Block(0, badge(str(number), 1.9, 1.8, 3.8, theme.gold, theme))
        yield beside((0, mark), (5.4, paragraph(text, width - 5.4, theme.ink, BODY)))


def _directions(game: Game, style: Style) -> list[str]:
    _ = style.words
    if game.play.matching_card == "sit-out":
        calling = _("Call the numbered pieces one by one. Players sit out the call of their own start piece.")
    else:
        calling = _("Call the numbered pieces one by one. The start pieces are not called again.")
    return [
        _("Begin each round with the start pieces. Everyone must drop the one under their sheet’s letter."),
        calling,
        _(
            "To drop a piece, turn or flip it, let it fall straight down, and shade the squares where it "
            "lands. It may stick out at the top, but it never slides under another piece. Anyone may pass."
        ),
        _("After the last call, score each board as the sheet shows. The highest total wins."),
    ]


def _round(game: Game, board: Board, deal: TableDeal, width: float, style: Style) -> Block:
    theme = style.theme
    calls = [(letter, card, True) for letter, card in zip(seats(game), deal.start_cards, strict=False)]
    calls += [(str(number), card, False) for number, card in enumerate(deal.build_cards, 1)]
    most = max(1, int((width - _LEFT) / max(8.4, narrowest_tile(game, _NAME_SIZE) + 0.6)))
    rows = -(-len(calls) // most)
    across = -(-len(calls) // rows)
    pitch = min((width - _LEFT) / across, max(16, narrowest_tile(game, _NAME_SIZE) + 0.6))
    items = list(badge(board.label, _LEFT / 2 - 0.7, _ROW / 2, _LEFT - 1.6, theme.navy, theme))
    for n, (caption, card, starts) in enumerate(calls):
        row, column = divmod(n, across)
        tile = Box(_LEFT + column * pitch, row * _ROW, pitch, _ROW).grown(-0.25)
        if starts:
            items.append(
                rect(tile, theme.start.tint if theme.filled else None, theme.start.base, 0.4, CORNER)
            )
        else:
            items.append(rect(tile, None, theme.rule, rule_width(theme), CORNER))
        ink = theme.start.base if starts else theme.muted
        items += label(
            caption, tile._replace(height=_CAPTION), 2.5, ink, "black" if starts else "regular", "middle"
        )
        picture = Box(tile.x, tile.y + _CAPTION - 0.4, tile.width, tile.height - _CAPTION + 0.2)
        items += piece_tile(game, game.piece(card), picture, _NAME_SIZE, theme)
    return Block(rows * _ROW, tuple(items))
