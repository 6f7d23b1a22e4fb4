"""A book's pages in reading order: cover, introduction, puzzles, solutions and back."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fitspress.drawing.geometry import Box
from fitspress.drawing.large_print import enlarged, reduced
from fitspress.drawing.layout import columns
from fitspress.drawing.scene import Item, Page, Text, at
from fitspress.drawing.shapes import lines
from fitspress.drawing.text import SMALL, fit, legible
from fitspress.drawing.theme import Style
from fitspress.engine import Game, Grid
from fitspress.parts.art.boards import grid_art
from fitspress.parts.art.brand import heading
from fitspress.parts.art.card_rows import places
from fitspress.parts.art.played import overhang
from fitspress.parts.book.covers import back_cover, front_cover
from fitspress.parts.book.introduction import introduction
from fitspress.parts.book.medals import LEVEL_NAMES
from fitspress.parts.book.puzzle import Puzzle
from fitspress.parts.book.tiles import (
    BESIDE_GRID,
    puzzle_cell,
    puzzle_tile,
    solution_tile,
    solution_trim,
    walled,
)
from fitspress.parts.labels import game_title

_FOOTER = 7.0
_HEADING = 8.0
_BETWEEN = 8.0
_PENCIL_CELL = 5.5  # the least that is pleasant to shade
_SMALLEST_CELL = 3.4
_LEAST_TILE = 80.0  # the least height for a puzzle's cards, legend and medals

_Content = tuple[str, tuple[Item, ...]]  # a page's bookmark and its items


class _Shelves(NamedTuple):
    """Small grids in rows, below a page's heading."""

    boxes: list[Box]
    cell: float


def smallest_page(game: Game, margin: float, style: Style) -> tuple[int, int]:
    """The least width and height on which a puzzle can still be read and played."""
    width = BESIDE_GRID + max(game.width * _SMALLEST_CELL, 24)
    height = max((game.height + 4) * _SMALLEST_CELL + _HEADING + solution_trim(style), 110) + _FOOTER
    return math.ceil(width * style.zoom + 2 * margin), math.ceil(height * style.zoom + 2 * margin)


def book_pages(
    game: Game,
    puzzles: Sequence[Puzzle],
    seed: int,
    size: tuple[float, float],
    margin: float,
    style: Style,
    multiple: int = 1,
) -> list[Page]:
    """The book's pages. Spare grids before the back cover make their number up to a `multiple`."""
    _ = style.words
    whole = reduced(Box(0, 0, *size).grown(-margin), style)
    area = whole._replace(height=whole.height - _FOOTER)
    used = {puzzle.board for puzzle in puzzles}
    opening = introduction(game, [board for board in game.boards if board in used], area, style)
    tiles = _puzzle_boxes(game, puzzles, area)
    first_solution = 2 + len(opening) + -(-len(puzzles) // len(tiles))
    headroom = max(overhang(puzzle.board.grid, puzzle.moves) for puzzle in puzzles)
    least_cell = 6.2 if style.is_large else 4.8 if area.width > 170 else 4.1
    shelves = _shelves(game, headroom, solution_trim(style), least_cell, area)
    solved_on = [first_solution + index // len(shelves.boxes) for index in range(len(puzzles))]
    inside: list[_Content] = [
        *(("" if index else _("How to play"), items) for index, items in enumerate(opening)),
        *_puzzle_pages(game, puzzles, solved_on, tiles, style),
        *_solution_pages(game, puzzles, shelves, headroom, area, style),
    ]
    inside += [("", _spare_grids(game, area, style))] * (-(len(inside) + 2) % multiple)
    pages: list[_Content] = [
        (_("Puzzle book"), front_cover(game, puzzles, whole, style)),
        *(
            (bookmark, (*items, *_footer(game, number, whole, style)))
            for number, (bookmark, items) in enumerate(inside, 2)
        ),
        (_("My medals"), back_cover(game, puzzles, seed, whole, style)),
    ]
    return [Page(*size, enlarged(items, style), bookmark) for bookmark, items in pages]


def _puzzle_boxes(game: Game, puzzles: Sequence[Puzzle], area: Box) -> list[Box]:
    """Two puzzles share a page if that leaves their cells and their cards large enough."""
    half = (area.height - _BETWEEN) / 2
    wanted = min(_PENCIL_CELL, puzzle_cell(game, area.width, area.height))
    least = _LEAST_TILE + max(_beyond_plain(game, puzzle) for puzzle in puzzles) / area.width
    if half < least or puzzle_cell(game, area.width, half) < wanted:
        return [area]
    return [Box(area.x, y, area.width, half) for y in (area.y, area.bottom - half)]


def _beyond_plain(game: Game, puzzle: Puzzle) -> float:
    """The page area that a puzzle's choices and its pieces in hand need, in square millimetres."""
    if game.has_plain_deck(puzzle.board):
        return 0
    wide = sum(places(game.card(name)) - 1 for name in puzzle.deal[puzzle.placed :])
    return 60 * wide + 30 * game.piece_count


def _puzzle_pages(
    game: Game, puzzles: Sequence[Puzzle], solved_on: Sequence[int], boxes: Sequence[Box], style: Style
) -> Iterator[_Content]:
    _ = style.words
    marked = ""
    for first in range(0, len(puzzles), len(boxes)):
        items: list[Item] = []
        for index, box in zip(range(first, len(puzzles)), boxes, strict=False):
            tile = puzzle_tile(
                game, puzzles[index], index + 1, solved_on[index], box.width, box.height, style
            )
            items.append(at(box.x, box.y, *tile))
            if index > first:
                y = box.y - _BETWEEN / 2
                items.append(lines([((box.x, y), (box.right, y))], style.theme.rule, 0.25, (0.6, 1.2)))
        level = puzzles[index].level
        yield "" if level == marked else _(LEVEL_NAMES[level]), tuple(items)
        marked = level


def _shelves(game: Game, headroom: float, trim: float, least_cell: float, area: Box) -> _Shelves:
    room, gap = area.height - _HEADING, 4.0
    across, width = columns(area.width, max(game.width * least_cell, 24), gap + 1, 8)
    down, height = columns(room, (game.height + headroom) * least_cell + trim, gap / 2, 8)
    boxes = [
        Box(area.x + column * (width + gap + 1), area.y + _HEADING + row * (height + gap / 2), width, height)
        for row in range(down)
        for column in range(across)
    ]
    return _Shelves(boxes, min(width / game.width, (height - trim) / (game.height + headroom)))


def _solution_pages(
    game: Game, puzzles: Sequence[Puzzle], shelves: _Shelves, headroom: int, area: Box, style: Style
) -> Iterator[_Content]:
    _ = style.words
    title = at(area.x, area.y, *heading(_("Solutions"), area.width, style.theme).items)
    for first in range(0, len(puzzles), len(shelves.boxes)):
        tiles = (
            at(
                box.x,
                box.y,
                *solution_tile(game, puzzles[n], n + 1, box.width, shelves.cell, headroom, style),
            )
            for n, box in zip(range(first, len(puzzles)), shelves.boxes, strict=False)
        )
        yield "" if first else _("Solutions"), (title, *tiles)


def _spare_grids(game: Game, area: Box, style: Style) -> tuple[Item, ...]:
    theme, _ = style.theme, style.words
    boxes, cell = _shelves(game, 1, 2, _PENCIL_CELL, area.grown(-1.5))
    grid = (grid_art(Grid.blank(game.width, game.height), cell, theme), walled(game, cell, theme))
    return (
        at(area.x, area.y, *heading(_("Room for another try"), area.width, theme).items),
        *(at(box.centre[0] - game.width * cell / 2, box.y + cell, *grid) for box in boxes),
    )


def _footer(game: Game, number: int, area: Box, style: Style) -> tuple[Item, ...]:
    """The page's number at its outer edge, and the book's name at the spine."""
    theme, _ = style.theme, style.words
    y, odd = area.bottom - 0.8, number % 2
    outer, inner = (area.right, area.x) if odd else (area.x, area.right)
    title = _("{game} puzzles", game=game_title(game, _))
    return (
        Text(str(number), outer, y, legible(SMALL), theme.ink, "black", "end" if odd else "start"),
        fit(
            Text(title, inner, y, legible(SMALL), theme.muted, anchor="start" if odd else "end"),
            area.width - 12,
        ),
    )
