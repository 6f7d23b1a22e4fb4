"""How to play, the pieces that the puzzles need, and each board's scoring."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, beside, columns, rows_of, stack
from fitspress.drawing.scene import Item
from fitspress.drawing.shapes import rect
from fitspress.drawing.text import TINY, centred, fit
from fitspress.drawing.theme import Style
from fitspress.engine import Board, Game
from fitspress.parts.art.boards import grid_art
from fitspress.parts.art.brand import board_title
from fitspress.parts.art.fitting import lying, piece_in
from fitspress.parts.art.legend_layout import rule_list
from fitspress.parts.art.played import card_swatch
from fitspress.parts.deck_text import tally
from fitspress.parts.manual.contents import widest_tally
from fitspress.parts.manual.drop_pictures import drop_pictures
from fitspress.parts.manual.page import Typesetter, set_pages
from fitspress.words import Translator


def introduction(game: Game, boards: Sequence[Board], area: Box, style: Style) -> list[tuple[Item, ...]]:
    return set_pages(partial(_content, game, boards), area, style)


def _content(game: Game, boards: Sequence[Board], page: Typesetter) -> list[Block]:
    _ = page.style.words
    steps = (
        _(
            "Shade the cells with a pencil, or use real pieces on the same board. "
            "Any pieces shown there stay put."
        ),
        *_taking_cards(game, boards, _),
        _("After the last card, count your score. Gold is the best that can be reached, so plan ahead!"),
    )
    captioned = page.captioned if page.style.is_large else partial(_captioned, page)
    pictures = [partial(captioned, *picture) for picture in drop_pictures(game, page.style)]
    own_shapes = _("If your own pieces or boards differ from these, play with a pencil.")
    *pieces, last = _pieces(game, page)
    note = page.text(own_shapes, page.width, quiet=True)
    return [
        page.section(_("How to play"), page.width, *page.listed(steps, page.width, numbered=True)),
        *page.grid(pictures, 56 if page.style.is_large else 36, len(pictures)),
        *page.titled(_("The pieces"), [*pieces, stack([last, note], 1)]),
        *page.titled(_("Scoring"), page.grid([partial(_scoring, board, page) for board in boards], 52, 2)),
    ]


def _taking_cards(game: Game, boards: Sequence[Board], _: Translator) -> Iterator[str]:
    if all(map(game.has_plain_deck, boards)):
        yield _("Take the cards in order. Drop each piece or pass it for good. Card 1 cannot be passed.")
    else:
        sentences = [
            _("Take the cards in order. Drop the card’s piece if you still hold one, or pass."),
            _("A pass uses up the card, but not the piece."),
        ]
        yield " ".join([*sentences, _("Card 1 cannot be passed.")] if game.deck.start else sentences)
    kinds = []
    if game.deck.has_choices:
        kinds.append(_("If a card shows several pieces, drop just one of them."))
    if game.deck.has_wild:
        kinds.append(_("A card with an asterisk is wild: drop any piece that you still hold."))
    if game.house_cards:
        kinds.append(_("The house cards are not used."))
    if kinds:
        yield " ".join(kinds)


def _captioned(
    page: Typesetter, title: str, text: str, draw: Callable[[Box], tuple[Item, ...]], width: float
) -> Block:
    narrow = width < 50
    box = Box(0, 0, width * 0.44, min(width * 0.5, 32))
    left = box.width + 2.5
    picture = Block(box.height, () if page.draft else draw(box))
    name = page.text(title, width - left, bold=True)
    if narrow:
        name = stack([Block(box.height - name.height), name])
        return stack([beside((0, picture), (left, name)), page.text(text, width, quiet=True)], 1)
    return beside((0, picture), (left, stack([name, page.text(text, width - left, quiet=True)], 0.4)))


def _pieces(game: Game, page: Typesetter) -> list[Block]:
    """The pieces with their names and their copies, two rows of them to a block."""
    theme, gap = page.style.theme, 1.2
    narrowest = max(14, widest_tally(game.pieces) + 1.1)
    count, each = columns(
        page.width, narrowest, gap, 8 if len(game.pieces) > 14 else max(5, -(-len(game.pieces) // 2))
    )
    shapes = [lying(piece) for piece in game.pieces]
    cell = min((each - 2.5) / max(shape.width for shape in shapes), page.size * 1.2)
    picture = Box(0, 1.2, each, cell * max(shape.height for shape in shapes))
    height = picture.bottom + 4
    cards = [
        Block(
            height,
            (
                rect(Box(0, 0, each, height), theme.wash, radius=1.5),
                piece_in(piece, picture, cell, card_swatch(number, theme), theme),
                fit(
                    centred(tally([piece.name] * piece.copies), each / 2, height - 2, TINY, theme.muted),
                    each - 1,
                ),
            ),
        )
        for number, piece in enumerate(game.pieces, 1)
    ]
    rows = rows_of(cards, count, each + gap)
    return [stack(rows[first : first + 2], gap) for first in range(0, len(rows), 2)]


def _scoring(board: Board, page: Typesetter, width: float) -> Block:
    """A board's scoring, with a picture of the board where there is room for one."""
    theme, _, size, grid = page.style.theme, page.style.words, page.size, board.grid
    cell = min(size, width * 0.26 / grid.width, 44 / grid.height) if width >= 80 else 0
    left = cell * grid.width + 3 if cell else 0
    disc = size * 1.5
    title = Block(
        disc, (*board_title(board, Box(0, 0, width - left, disc), size * 1.1, disc, 1.5, "black", theme, _),)
    )
    blocks = [title, rule_list(board, width - left, page.style, size * 0.9)]
    if board.house_rules:
        blocks.append(page.text(_("House rules do not count towards the medals."), width - left, quiet=True))
    words = stack(blocks, size * 0.3)
    picture = (grid_art(grid, cell, theme),) if cell and not page.draft else ()
    return beside((0, Block(cell * grid.height, picture)), (left, words))
