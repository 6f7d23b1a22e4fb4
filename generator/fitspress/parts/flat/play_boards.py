"""Boards that are played on the uncut sheet: walls on three sides, open lanes above, the legend below."""

from collections.abc import Sequence
from typing import NamedTuple

from fitspress.drawing.blank import Blank, Part
from fitspress.drawing.dimensions import HEADER_ROWS
from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Item, Text, at
from fitspress.drawing.shapes import lines, polygon, rect
from fitspress.drawing.text import LEAD, baseline, fit
from fitspress.drawing.theme import PLAYER_COLORS, WHITE, Style
from fitspress.engine import Board, Game
from fitspress.parts.art.boards import grid_art
from fitspress.parts.art.brand import badge
from fitspress.parts.art.emblems import player_name
from fitspress.parts.insert_header import header
from fitspress.parts.insert_legend import needs_words

_WALL = 2.0
_LOWEST_HEADER, _TALLEST_HEADER = 26, 36


class BoardLayout(NamedTuple):
    box: Box
    grid: Box
    on_a_side: int  # how many such boards one side of a sheet holds


def board_layout(
    game: Game, cell: float, rooms: Sequence[tuple[float, float]], gap: float
) -> BoardLayout | None:
    """The layout with most boards on a side, and then the longest lanes; None if no row of lanes fits."""
    width, height = game.width * cell, game.height * cell
    below = min(max(2.4 * cell, _LOWEST_HEADER), _TALLEST_HEADER)
    if any(map(needs_words, game.boards)):  # a legend in sentences is checked to fit an insert's header
        below = max(below, HEADER_ROWS * cell)
    layouts = []
    for across, down in rooms:
        lanes = min(HEADER_ROWS * cell, down - gap - height - below)
        box = Box(0, 0, width + 2 * _WALL, lanes + height + below)
        count = int(across / (box.width + gap) + 1e-9) * int(down / (box.height + gap) + 1e-9)
        if lanes >= cell and count:
            layouts.append(BoardLayout(box, Box(_WALL, lanes, width, height), min(count, len(game.boards))))
    return max(layouts, key=lambda layout: (layout.on_a_side, layout.grid.y), default=None)


def play_board_blanks(
    game: Game, player: int, letter: str, layout: BoardLayout, style: Style, *, two_sided: bool
) -> list[Blank]:
    """One player's boards, paired so that each side of a sheet reads in the order of the rounds."""
    count, side = len(game.boards), layout.on_a_side
    pairs = [
        (first + n, *([back] if two_sided and (back := first + 2 * side - 1 - n) < count else []))
        for first in range(0, count, side * (2 if two_sided else 1))
        for n in range(min(side, count - first))
    ]
    blanks = []
    for pair in pairs:
        boards = [game.boards[index] for index in pair]
        front, *backs = (_face(game, board, player, letter, layout, style) for board in boards)
        name = f"insert-{'-'.join(str(index + 1) for index in pair)}-{PLAYER_COLORS[player]}"
        back_name = boards[1].name if backs else None
        part = Part(name, "insert", boards[0].name, (layout.box.corners,), back_name, layout.grid)
        blanks.append(Blank(*layout.box[2:], (part,), front, backs[0] if backs else None, cuts=()))
    return blanks


def _face(
    game: Game, board: Board, player: int, letter: str, layout: BoardLayout, style: Style
) -> tuple[Item, ...]:
    theme, swatch = style.theme, style.theme.players[player]
    box, grid, _count = layout
    cell = grid.width / game.width
    panel = theme.panel(theme.banner)
    lanes = [((grid.x + n * cell, 0), (grid.x + n * cell, grid.y)) for n in range(game.width + 1)]
    walls = (
        *((0, grid.y), grid.corners[0], grid.corners[3], grid.corners[2], grid.corners[1]),
        *((box.right, grid.y), *box.corners[2:]),
    )
    return (
        rect(box, WHITE),
        lines(lanes, swatch.dark, 0.35, (0.01, 1.6), round=True),
        *(_start_letter(player, letter, Box(grid.x, 0, grid.width, min(9, grid.y)), style) if letter else ()),
        at(grid.x, grid.y, grid_art(board.grid, cell, theme, swatch)),
        polygon(walls, panel.fill, panel.stroke, 0.5, 0.6),
        *header(game, board, player, grid._replace(y=grid.bottom, height=box.bottom - grid.bottom), style),
    )


def _start_letter(player: int, letter: str, area: Box, style: Style) -> tuple[Item, ...]:
    """A line in large type that tells a room whose board it is, and which start card it takes."""
    theme, _ = style.theme, style.words
    text = " · ".join((player_name(player, _), _("Start card")))
    size, middle = area.height * 0.85, area.centre[1]
    words = fit(Text(text, 0, baseline(middle, LEAD), LEAD, theme.ink, "bold"), area.width - size - 6)
    width = text_width(words.text, words.size, "bold") + size + 2
    left = area.centre[0] - width / 2
    return (
        rect(Box(left - 2, -0.3, width + 4, area.height + 0.6), WHITE),
        words._replace(x=left),
        *badge(letter, left + width - size / 2, middle, size, theme.start, theme),
    )
