"""The slides that open a round and end it. Each has the board on the left, and its words on the right."""

from collections.abc import Sequence
from functools import partial

from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, rows_of
from fitspress.drawing.scene import at
from fitspress.drawing.shapes import rect
from fitspress.drawing.text import label
from fitspress.drawing.theme import Style
from fitspress.engine import Board, Game, Score
from fitspress.parts.art.boards import grid_art
from fitspress.parts.art.brand import badge, heading
from fitspress.parts.art.legend import explanations
from fitspress.parts.art.legend_layout import explained
from fitspress.parts.art.zones import zone_edges
from fitspress.parts.labels import house_note, house_text, results_line
from fitspress.parts.manual.board_panel import example_line, example_total
from fitspress.parts.manual.drop_pictures import settled, top_edge
from fitspress.parts.manual.examples import sample_round
from fitspress.parts.manual.page import Typesetter
from fitspress.parts.score_sheets.caller import CalledRound
from fitspress.parts.score_sheets.piece_tiles import countable_piece, seats
from fitspress.parts.slides.frame import BODY, Items, on_tab, set_large

_WIDEST_BOARD = 112.0
_GUTTER = 10.0
_STARTS_IN_A_ROW = 4


def opening(game: Game, board: Board, called: CalledRound, style: Style) -> list[Items]:
    """The empty board, the start piece for each letter, any house card, and the scoring."""
    _ = style.words
    cell, area = _beside_board(game, game.height)
    picture = at(BODY.x, BODY.y, grid_art(board.grid, cell, style.theme))
    tab = on_tab(_("Start pieces") if game.deck.start else _("Get ready"), style)
    pages = set_large(partial(_opening_words, game, board, called), area, style)
    return [(*tab, picture, *items) for items in pages]


def scoring(game: Game, board: Board, style: Style) -> list[Items]:
    """A played board, and what each rule makes of it."""
    theme, _ = style.theme, style.words
    position = sample_round(game, board)
    rows = max(game.height, *position.skyline)
    cell, area = _beside_board(game, rows)
    picture = at(
        BODY.x,
        BODY.y + (rows - game.height) * cell,
        *settled(position, cell, theme),
        *zone_edges(board.grid, cell, theme, over_pieces=True),
        top_edge(game, cell, theme),
    )
    pages = set_large(partial(_scoring_words, game, board, position.score()), area, style)
    return [(*on_tab(_("Score your board"), style), picture, *items) for items in pages]


def _beside_board(game: Game, rows: int) -> tuple[float, Box]:
    """The size of a cell in a picture of so many rows, and the room that the picture leaves."""
    cell = min(BODY.height / rows, _WIDEST_BOARD / game.width)
    left = BODY.x + game.width * cell + _GUTTER
    return cell, Box(left, BODY.y, BODY.right - left, BODY.height)


def _opening_words(game: Game, board: Board, called: CalledRound, page: Typesetter) -> list[Block]:
    theme, _, width = page.style.theme, page.style.words, page.width
    blocks = _start_pieces(game, called.deal.start_cards, page)
    if called.house_card:
        name, text = house_text(game, called.house_card, _)
        blocks.append(page.text(_("House card “{name}”: {text}", name=name, text=text), width, bold=True))
    blocks.append(heading(_("Scoring"), width, theme, page.size * 1.1))
    return blocks + [explained(entry, width, page.size * 0.92, theme) for entry in explanations(board, _)]


def _start_pieces(game: Game, starts: Sequence[str], page: Typesetter) -> list[Block]:
    if not starts:
        return []
    theme = page.style.theme
    across = -(-len(starts) // -(-len(starts) // _STARTS_IN_A_ROW))
    pitch = min(page.width / across, 80)
    # Players must count these squares too, so the tiles keep their size when the type shrinks.
    tile = Box(0, 0, pitch - 2.5, 72 if len(starts) == across else 43).grown(-0.4)
    disc = min(17, tile.height * 0.27)
    name = Box(tile.x + disc + 4, tile.y + 2, tile.width - disc - 7, disc)
    picture = Box(tile.x + 2, name.bottom + 1, tile.width - 4, tile.bottom - name.bottom - 3.5)
    pieces = [game.piece(start) for start in starts]
    cell = min(min(picture.width / each.shape.width, picture.height / each.shape.height) for each in pieces)
    ground = rect(tile, theme.start.tint if theme.filled else None, theme.start.base, 0.8, 4)
    tiles = []
    for letter, piece in zip(seats(game), pieces, strict=True):
        items = (
            ground,
            *badge(letter, tile.x + 2 + disc / 2, name.centre[1], disc, theme.start, theme),
            *label(piece.name, name, disc * 0.55, theme.ink, anchor="end"),
            countable_piece(game, piece, *picture.centre, min(cell, 18), theme),
        )
        tiles.append(Block(tile.bottom + 0.4, items))
    return rows_of(tiles, across, pitch)


def _scoring_words(game: Game, board: Board, score: Score, page: Typesetter) -> list[Block]:
    _, width = page.style.words, page.width
    blocks = [example_line(entry, score, page, width) for entry in explanations(board, _)]
    blocks += [example_total(board, score, page, width), Block(0)]
    todo = [_("Score your own board in the same way, and write it down.")]
    if board is game.boards[-1] and len(game.boards) > 1:
        todo.append(_("Then add up your rounds. The highest total wins."))
    blocks.append(page.text(" ".join(todo), width, bold=True))
    if figures := results_line(board, _):
        blocks.append(page.text(f"{figures}  {house_note(board, _)}", width, quiet=True))
    return blocks
