"""The caller's page: shuffled deals that stand in for the cards of a pencil game."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, beside, flow, stack
from fitspress.drawing.scene import Item
from fitspress.drawing.shapes import rect
from fitspress.drawing.text import BODY, SMALL, label, legible, paragraph
from fitspress.drawing.theme import Style
from fitspress.engine import Board, Card, Game, HouseCard, TableDeal, deal_table, draw_house_card
from fitspress.parts.art.brand import badge, heading, masthead
from fitspress.parts.art.card_rows import fields, or_marks, places, spots
from fitspress.parts.art.legend_layout import key_blocks
from fitspress.parts.labels import game_title, house_text, rules_name
from fitspress.parts.manual.drop_pictures import drop_pictures
from fitspress.parts.manual.page import Typesetter
from fitspress.parts.score_sheets.calling import calls_each_piece_once, deck_facts, pencil_directions
from fitspress.parts.score_sheets.elements import CORNER, rule_width
from fitspress.parts.score_sheets.piece_tiles import card_tile, narrowest_tile, seats

_GAP = 1.4
_ROW, _CAPTION, _NAME_SIZE = 14.4, 3.4, 2.6
_LEFT = 8.0
_MOST_ROWS = 4


class CalledRound(NamedTuple):
    deal: TableDeal  # with a start card for each seat
    house_card: HouseCard | None = None


def called_games(game: Game, seed: int, count: int) -> list[tuple[CalledRound, ...]]:
    """The rounds of so many games. Slides, pencil games and tournaments all take theirs from here.

    A game's deals depend neither on who plays nor on how many games follow. House cards have a shuffle of
    their own, so adding one changes no deal. A stored workbook relies on a seed giving the same for ever.
    """
    cards, house = Random(f"deals {seed}"), Random(f"house cards {seed}")
    return [
        tuple(
            CalledRound(deal_table(game, board, game.players, cards), draw_house_card(game, house))
            for board in game.boards
        )
        for _game in range(count)
    ]


def caller_pages(
    game: Game, seed: int, games: range, title: str, area: Box, style: Style
) -> list[tuple[Item, ...]]:
    """The directions and the deals: of the fewest `games`, and of as many more as their last page holds."""
    _, page = style.words, Typesetter(style, legible(SMALL), area.width, draft=False)
    drops = [partial(page.captioned, *picture, height=8) for picture in drop_pictures(game, style)]
    blocks = [
        page_head(game, title, [_("Caller’s page"), _("Seed {seed}", seed=seed)], area.width, style),
        Block(0),
        *numbered_steps(pencil_directions(game, _), area.width, style),
        Block(0),
        *page.grid(drops, 56, len(drops)),
        Block(0),
        *deck_blocks(game, area.width, style),
        *key_blocks(game.boards, area.width, SMALL, style),
    ]
    pages: list[tuple[Item, ...]] = []
    for number, rounds in enumerate(called_games(game, seed, games[-1]), 1):
        blocks.append(stack(dealt_game(game, number, rounds, area.width, style), _GAP))
        longer = flow(blocks, area, _GAP)
        if number > games[0] and len(longer) > len(pages):
            break
        pages = longer
    return pages


def page_head(game: Game, title: str, facts: list[str], width: float, style: Style) -> Block:
    """A page's masthead. The first of the facts says what the page is."""
    subtitle = " · ".join((facts[0], rules_name(game, style.words), *facts[1:]))
    return masthead(title or game_title(game, style.words), subtitle, width, style, min(18, width / 9))


def dealt_game(
    game: Game, number: int, rounds: Sequence[CalledRound], width: float, style: Style
) -> list[Block]:
    """The blocks of each round in turn, the first under the game's number."""
    _ = style.words
    first, *others = (
        block
        for board, called in zip(game.boards, rounds, strict=True)
        for block in _round(game, board, called, width, style)
    )
    name = heading(_("Game {number}", number=number), width, style.theme, 4)
    return [stack([Block(0), name, first], _GAP * 0.7), *others]


def deck_blocks(game: Game, width: float, style: Style) -> list[Block]:
    """What can come up, and the words of the house cards. There are none for a game like FITS."""
    _ = style.words
    facts = deck_facts(game, game.boards, _)
    texts = [_("Tell the players: {facts}", facts=" ".join(facts))] if facts else []
    for card in game.house_cards:
        name, text = house_text(game, card, _)
        texts.append(_("House card “{name}”: {text}", name=name, text=text))
    return [paragraph(text, width, style.theme.ink, SMALL) for text in texts]


def numbered_steps(texts: Sequence[str], width: float, style: Style) -> Iterator[Block]:
    theme = style.theme
    for number, text in enumerate(texts, 1):
        mark = Block(0, badge(str(number), 1.9, 1.8, 3.8, theme.gold, theme))
        yield beside((0, mark), (5.4, paragraph(text, width - 5.4, theme.ink, BODY)))


def _round(game: Game, board: Board, called: CalledRound, width: float, style: Style) -> list[Block]:
    """The round's calls in rows. It takes several blocks only where a page might not hold them all."""
    theme, _, deal = style.theme, style.words, called.deal
    cards = [game.card(name) for name in (*deal.start_cards, *deal.build_cards)]
    captions = [*seats(game)[: len(deal.start_cards)], *map(str, range(1, len(deal.build_cards) + 1))]
    least = narrowest_tile(game, _NAME_SIZE) + 0.6
    if not calls_each_piece_once(game):
        least = max(least, 10, legible() * 4.6)  # room for "or" beside a number, and for a wild card's name
    most = max(1, int((width - _LEFT) / max(8.4, least)))
    count = spots(cards, most)[-1].row + 1
    fewest = min(most, max(spot.span for spot in spots(cards, most)))
    across = next(n for n in range(fewest, most + 1) if spots(cards, n)[-1].row < count)
    pitch = min((width - _LEFT) / across, max(16, least))
    per_block = count if calls_each_piece_once(game) else _MOST_ROWS
    parts: list[list[Item]] = [[] for _first in range(0, count, per_block)]
    parts[0] += badge(board.label, _LEFT / 2 - 0.7, _ROW / 2, _LEFT - 1.6, theme.navy, theme)
    for n, (caption, card, spot) in enumerate(zip(captions, cards, spots(cards, across), strict=True)):
        part, row = divmod(spot.row, per_block)
        tile = Box(_LEFT + spot.column * pitch, row * _ROW, pitch * spot.span, _ROW).grown(-0.25)
        parts[part] += _call(game, card, caption, tile, style, starts=n < len(deal.start_cards))
    blocks = [
        Block(min(per_block, count - n * per_block) * _ROW, tuple(items)) for n, items in enumerate(parts)
    ]
    if called.house_card:
        name = _("House card: {name}", name=house_text(game, called.house_card, _)[0])
        line = beside((_LEFT + 0.4, paragraph(name, width - _LEFT - 0.4, theme.ink, SMALL, "bold")))
        blocks[0] = stack([line, blocks[0]], 0.2)
    return blocks


def _call(game: Game, card: Card, caption: str, tile: Box, style: Style, *, starts: bool) -> list[Item]:
    theme = style.theme
    if starts:
        frame = rect(tile, theme.start.tint if theme.filled else None, theme.start.base, 0.4, CORNER)
    else:
        frame = rect(tile, None, theme.rule, rule_width(theme), CORNER)
    ink = theme.start.base if starts else theme.muted
    count = places(card)
    top = fields(tile, count)[0]._replace(height=_CAPTION)
    if card.is_choice:  # the word "or" needs the room on its right
        top = top._replace(width=top.width * 0.7)
    picture = Box(tile.x, tile.y + _CAPTION - 0.4, tile.width, tile.height - _CAPTION + 0.2)
    return [
        frame,
        *label(caption, top, 2.5, ink, "black" if starts else "regular", "middle"),
        *card_tile(game, card, picture, _NAME_SIZE, style),
        *or_marks(tile, count, top.centre[1], 1.8, style),
    ]
