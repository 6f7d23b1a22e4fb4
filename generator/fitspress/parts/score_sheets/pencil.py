"""The whole game on one sheet: the pieces to tick off, the boards to shade in, and their scoring."""

from collections.abc import Iterator
from typing import NamedTuple

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, stack
from fitspress.drawing.scene import Item, at
from fitspress.drawing.shapes import circle, lines, rect
from fitspress.drawing.text import label, legible, paragraph
from fitspress.engine import Board
from fitspress.parts.art.boards import grid_art
from fitspress.parts.art.legend_layout import key_blocks
from fitspress.parts.score_sheets.calling import calls_each_piece_once, deck_facts, sheet_hint
from fitspress.parts.score_sheets.elements import (
    between,
    head,
    round_title,
    rule_width,
    total_box,
    total_name,
    write_in,
)
from fitspress.parts.score_sheets.painting import WRITING_HEIGHT, RoundSpan, ScoreBox, SheetArt, SheetRequest
from fitspress.parts.score_sheets.piece_tiles import narrowest_tile, piece_tile
from fitspress.parts.score_sheets.working import NARROWEST, working, working_rows

SMALLEST_CELL = 3.0
"""The smallest square that a pencil can shade."""
_LARGEST_CELL = 12.0
_BESIDE_IN_LARGE_PRINT = 48.0  # the least width for a board's scoring and its words


class _Arrangement(NamedTuple):
    """The boards in rows of `columns`, each in a panel with its scoring beside or below it."""

    cell: float
    columns: int
    width: float
    height: float
    beside: bool


def pencil_face(request: SheetRequest, span: RoundSpan) -> SheetArt | None:
    theme, _, scale = request.style.theme, request.style.words, request.scale
    is_large = request.style.is_large
    if is_large and len(span.boards) > 1:
        return None
    gap = 1.7 * scale
    top = head(request, _("Pencil game"))
    line = Box(0, top.height, request.width, 6.4 * scale)
    seat = between(line, 0, line.height) if request.game.deck.start else None
    left = request.width * (0.55 if is_large else 0.7)
    caption, name = write_in(_("Name"), between(line, seat.right + gap if seat else 0, left - gap), request)
    sum_art, total = total_box(total_name(span, _), between(line, left, line.right), request)
    panel = theme.panel(theme.start)
    disc = [circle(*seat.centre, seat.height / 2 - 0.15, panel.fill, panel.stroke, 0.3)] if seat else []
    items = [*top.items, *disc, *caption, *sum_art]

    depth = max(map(working_rows, span.boards))
    key, nothing = _in_words(request, span, request.width), Block(0)
    # The caller's page also says how to play and how to score, so a small sheet may leave out either.
    # Large print has both beside its board.
    choices = [(True, key), (False, key), (request.scale >= 0.9, nothing)]
    for hinted, words in [(False, nothing)] if is_large else choices:
        ticks = _ticks(request, span, hinted=hinted)
        y = line.bottom + gap + ticks.height + gap
        plans = _arrangements(request, len(span.boards), depth, request.height - y - words.height, gap)
        best = max(plans, key=lambda plan: plan.cell, default=None)
        if best and best.cell >= SMALLEST_CELL:
            break
    else:
        return None
    items += [at(0, line.bottom + gap, *ticks.items), at(0, request.height - words.height, *words.items)]
    blanks: list[ScoreBox] = []
    for n, board in enumerate(span.boards):
        row, column = divmod(n, best.columns)
        box = Box(column * (best.width + gap), y + row * (best.height + gap), best.width, best.height)
        drawn = _panel(request, board, box, best, depth)
        items += drawn.items
        blanks += drawn.blanks
    return SheetArt(tuple(items), (*blanks, ScoreBox(total, total_name(span, _))), name, seat)


def _in_words(request: SheetRequest, span: RoundSpan, width: float) -> Block:
    size = max(1.8, 1.9 * request.scale)
    blocks = key_blocks(span.boards, width, size, request.style)
    if facts := deck_facts(request.game, span.boards, request.style.words):
        blocks += [
            Block(size * 0.3),
            paragraph(" ".join(facts), width, request.style.theme.ink, size),
        ]
    return stack([Block(size * 0.3), *blocks], size * 0.04)


def _words_beside(request: SheetRequest, board: Board, room: Box) -> Item:
    """As much of the hint, the scoring and the deck as there is room for above a board's working."""
    style = request.style
    hint = paragraph(sheet_hint(request.game, style.words), room.width, style.theme.muted, legible())
    words = _in_words(request, RoundSpan((board,)), room.width)
    key = stack(key_blocks([board], room.width, legible(), style))
    choices = (stack([hint, words], 1.5), words, key)
    return at(room.x, room.y, *next((each.items for each in choices if each.height <= room.height), ()))


def _title_height(request: SheetRequest) -> float:
    return 4.8 * request.scale


def _arrangements(
    request: SheetRequest, count: int, depth: int, room: float, gap: float
) -> Iterator[_Arrangement]:
    game, scoring = request.game, depth * WRITING_HEIGHT * max(1, request.scale * 0.8)
    for columns in range(1, count + 1):
        rows = -(-count // columns)
        width, height = (request.width + gap) / columns - gap, (room + gap) / rows - gap
        body = height - _title_height(request)
        if width >= NARROWEST and not request.style.is_large:
            cell = min(width / game.width, (body - scoring - gap) / (game.height + 1), _LARGEST_CELL)
            yield _Arrangement(cell, columns, width, height, beside=False)
        if body >= scoring:
            side = _BESIDE_IN_LARGE_PRINT if request.style.is_large else NARROWEST * max(1, request.scale)
            across = width - gap - side
            cell = min(across / game.width, body / (game.height + 1), _LARGEST_CELL)
            yield _Arrangement(cell, columns, width, height, beside=True)


def _panel(request: SheetRequest, board: Board, box: Box, plan: _Arrangement, depth: int) -> SheetArt:
    game, theme, cell = request.game, request.style.theme, plan.cell
    gap = 1.7 * request.scale
    title = box._replace(height=_title_height(request))
    width, height = game.width * cell, game.height * cell
    grid = Box(box.x if plan.beside else box.centre[0] - width / 2, title.bottom + cell, width, height)
    is_large = request.style.is_large
    tallest = (6 if is_large else 8) * request.scale
    if plan.beside:
        floor = box.bottom if is_large else min(box.bottom, max(grid.bottom, title.bottom + depth * tallest))
        row = min(tallest, (floor - title.bottom) / depth)
        rise = row * working_rows(board)
        place = Box(grid.right + gap, floor - rise, box.right - grid.right - gap, rise)
    else:
        row = min(tallest, (box.bottom - grid.bottom - gap) / depth)
        place = Box(box.x, grid.bottom + gap, box.width, row * depth)
    card = working(board, place, row, request, titled=False)
    above_card = place._replace(y=title.bottom, height=place.y - gap - title.bottom)
    words = [_words_beside(request, board, above_card)] if is_large else []
    # One more row, dotted, records the squares that stick out at the top and block later pieces.
    above = grid.y - cell * 0.85
    overhang = [((grid.x + n * cell, above), (grid.x + n * cell, grid.y)) for n in range(game.width + 1)]
    walls = grid.grown(-0.05).corners
    return SheetArt(
        (
            *round_title(board, title, 2.8 * request.scale, theme, request.style.words),
            lines(overhang, theme.rule, rule_width(theme), (0.4, 0.5)),
            at(grid.x, grid.y, grid_art(board.grid, cell, theme)),
            lines([(*walls[1:], walls[0])], theme.navy.base, 0.4, round=True),
            *card.items,
            *words,
        ),
        card.blanks,
    )


def _ticks(request: SheetRequest, span: RoundSpan, *, hinted: bool) -> Block:
    """Every copy of every piece, with a box under it for each round."""
    game, theme, _, scale = request.game, request.style.theme, request.style.words, request.scale
    size, pitch = max(1.9, 2.1 * scale), max(2.7 * max(scale, 0.95), legible() * 1.2)
    picture = (10.6 if request.style.is_large else 9.6) * scale
    left = max(3.6 * scale, *(text_width(board.label, legible(), "black") + 0.5 for board in span.boards))
    held = [piece for piece in game.pieces for _copy in range(piece.copies)]
    bands = -(-len(held) // max(1, int((request.width - left) / narrowest_tile(game, size))))
    across = -(-len(held) // bands)
    width = (request.width - left) / across
    height = picture + pitch * len(span.boards) + 0.6
    items: list[Item] = []
    for band in range(bands):
        y = band * height
        pieces = held[band * across : (band + 1) * across]
        for n, piece in enumerate(pieces):
            items += piece_tile(game, piece, Box(left + n * width, y, width, picture), size, theme)
        for n, board in enumerate(span.boards):
            row = Box(0, y + picture + n * pitch, left, pitch)
            items += label(board.label, row, pitch * 0.85, theme.ink, "black", "middle")
            boxes = (Box(left + (k + 0.5) * width, row.centre[1], 0, 0) for k in range(len(pieces)))
            items += [rect(box.grown(pitch * 0.39), None, theme.muted, 0.16, pitch * 0.18) for box in boxes]
    if not hinted:
        return Block(bands * height, tuple(items))
    text = sheet_hint(game, _)
    if not (calls_each_piece_once(game) and game.play.flip):  # too long to shrink to one line
        words = paragraph(text, request.width, theme.muted, size * 1.1, anchor="middle")
        return stack([Block(bands * height, tuple(items)), words], 0)
    hint = Box(0, bands * height, request.width, size * 1.4)
    items += label(text, hint, size * 1.1, theme.muted, "regular", "middle")
    return Block(hint.bottom, tuple(items))
