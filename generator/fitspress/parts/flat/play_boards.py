"""Boards that are played on the uncut sheet: walls on three sides, open lanes above, and a legend."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from fitspress.drawing.blank import Blank, Part
from fitspress.drawing.dimensions import HEADER_ROWS
from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box, Polyline
from fitspress.drawing.large_print import enlarged, reduced
from fitspress.drawing.layout import Block, stack
from fitspress.drawing.scene import Item, Text, at
from fitspress.drawing.shapes import lines, rect
from fitspress.drawing.text import LEAD, baseline, fit
from fitspress.drawing.theme import PLAYER_COLORS, WHITE, Style, Swatch, Theme, mix
from fitspress.engine import Board, Game
from fitspress.parts.art.boards import grid_art
from fitspress.parts.art.brand import badge
from fitspress.parts.art.emblems import player_name
from fitspress.parts.art.marks import mark_art
from fitspress.parts.counting import STAR, counts_pictures, starred_rows
from fitspress.parts.flat.board_legend import board_legend

Rooms = Sequence[tuple[float, float]]
Footnote = Callable[[float], Block]
"""Makes what ends each legend, for a width."""

_WALL = 2.0
_APART = 2.5  # between a wall and the legend
_EDGE = 3.05  # round a legend below the grid, for print services, which want no text nearer their trim
_STARS = 0.34  # the width of the stars beside a grid, in cells
_SHORT_LANES = 10.0  # enough to show the way in, where large cells must share a sheet
_NARROWEST_LEGEND, _WIDEST_BESIDE = 46.0, 90.0
# What large print keeps for a legend. It is the same for all boards, so a pack has its game's cells.
_KEPT_BESIDE, _KEPT_BELOW = 58.0, 76.0


class BoardLayout(NamedTuple):
    box: Box
    grid: Box
    legend: Box
    brief: bool  # the legend is, since there is no room for it in full
    footnote: Footnote
    on_a_side: int  # how many such boards one side of a sheet holds


def largest_cell(game: Game, rooms: Rooms, gap: float) -> float:
    """The cell, in half millimetres, of a board that has a sheet to itself, with a legend in large print."""
    cells = (
        min(
            (across - gap - 2 * _WALL - beside) / _columns(game),
            (down - gap - _WALL - below) / (game.height + 1),
        )
        for across, down in rooms
        for beside, below in ((_APART + _KEPT_BESIDE, 0), (0, _APART + _KEPT_BELOW))
    )
    return math.floor(max(cells) * 2) / 2


def _columns(game: Game) -> float:
    """The width of a board in cells, with any stars beside its rows."""
    return game.width + _STARS if counts_pictures(game) else game.width


def board_layout(
    game: Game,
    players: Sequence[int],
    cell: float,
    rooms: Rooms,
    gap: float,
    style: Style,
    footnote: Footnote,
) -> BoardLayout | None:
    """The layout with whole legends, most boards on a side and the longest lanes; None if nothing fits."""
    width, height = game.width * cell, game.height * cell
    walled = _columns(game) * cell + 2 * _WALL
    lengths = [HEADER_ROWS * cell, *([_SHORT_LANES] if counts_pictures(game) else [])]  # of lanes, at most
    player = max(players, key=lambda each: text_width(player_name(each, style), 1, "bold"))

    @cache
    def tallest(room: float, brief: bool) -> float:
        legends = (_legend(game, board, player, room, brief, footnote, style) for board in game.boards)
        return max(legend.height for legend in legends)

    def attempts(across: float, down: float, longest: float, brief: bool) -> Iterator[tuple[Box, Box, Box]]:
        """The whole, the grid and the legend: first with the legend below the grid, and then beside it."""
        if walled > across:
            return
        whole = across if style.is_large else max(walled, _NARROWEST_LEGEND + 2 * _EDGE)
        room = whole - 2 * _EDGE
        below = _WALL + _APART + tallest(room, brief) + _EDGE
        lanes = min(longest, down - height - below)
        box = Box(0, 0, whole, lanes + height + below)
        legend = Box(_EDGE, lanes + height + _WALL + _APART, room, tallest(room, brief))
        yield box, Box((whole - _columns(game) * cell) / 2, lanes, width, height), legend
        room = min(across - walled - _APART, _WIDEST_BESIDE)
        lanes = min(longest, down - height - _WALL)
        if room >= _NARROWEST_LEGEND and tallest(room, brief) <= lanes + height:
            box = Box(0, 0, walled + _APART + room, lanes + height + _WALL)
            top = min(lanes, box.bottom - tallest(room, brief))
            yield box, Box(_WALL, lanes, width, height), Box(box.right - room, top, room, box.bottom - top)

    for brief in (False, True):
        layouts = []
        for (across, down), longest in product(rooms, lengths):
            for box, grid, legend in attempts(across - gap, down - gap, longest, brief):
                count = int(across / (box.width + gap) + 1e-9) * int(down / (box.height + gap) + 1e-9)
                count = min(count, 1 if style.is_large else len(game.boards))
                if grid.y >= min(cell, longest) - 1e-6 and count:
                    layouts.append(BoardLayout(box, grid, legend, brief, footnote, count))
        if layouts:
            return max(
                layouts, key=lambda each: (each.on_a_side, each.legend.x < each.grid.right, each.grid.y)
            )
    return None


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


def _legend(
    game: Game, board: Board, player: int, width: float, brief: bool, footnote: Footnote, style: Style
) -> Block:
    """The legend as it is laid out, with the height that it has once it is enlarged."""
    room = width / style.zoom
    legend, last = board_legend(game, board, player, room, style, brief=brief), footnote(room)
    whole = stack([legend, last], 1.5) if last.items else legend
    return Block(whole.height * style.zoom, whole.items)


def _face(
    game: Game, board: Board, player: int, letter: str, layout: BoardLayout, style: Style
) -> tuple[Item, ...]:
    theme, swatch, grid = style.theme, style.theme.players[player], layout.grid
    cell = grid.width / game.width
    lanes = [((grid.x + n * cell, 0), (grid.x + n * cell, grid.y)) for n in range(game.width + 1)]
    thickness = 1.2 if theme.filled else 0.7
    # Yellow alone is faint, and weak eyes need more than a tint between the cells.
    wall = (
        swatch.dark
        if style.is_large
        else swatch.base
        if swatch.on == WHITE
        else mix(swatch.base, swatch.dark, 0.4)
    )
    ruling = [lines(_ruling(game, cell), wall, 0.3)] if style.is_large else []
    around = grid.grown(thickness / 2)
    walls = ((around.x, grid.y), around.corners[3], around.corners[2], (around.right, grid.y))
    legend = _legend(game, board, player, layout.legend.width, layout.brief, layout.footnote, style)
    above = reduced(Box(grid.x, 0, grid.width, min(9 * style.zoom, grid.y)), style)
    return (
        rect(layout.box, WHITE),
        lines(lanes, swatch.dark, 0.35 * style.zoom, (0.01, 1.6 * style.zoom), round=True),
        *enlarged(_start_letter(player, letter, above, style) if letter else (), style),
        # A cream ground would take as much ink as all the rest.
        at(grid.x, grid.y, grid_art(board.grid, cell, theme._replace(wash=WHITE), swatch), *ruling),
        *(_stars(board, grid, swatch, theme) if counts_pictures(game) else ()),
        lines([walls], wall, thickness, round=True),
        at(layout.legend.x, layout.legend.y, *enlarged(legend.items, style)),
    )


def _ruling(game: Game, cell: float) -> list[Polyline]:
    """The lines between a grid's cells."""
    across = [((0, row * cell), (game.width * cell, row * cell)) for row in range(game.height)]
    return [*across, *(((n * cell, 0), (n * cell, game.height * cell)) for n in range(1, game.width))]


def _stars(board: Board, grid: Box, swatch: Swatch, theme: Theme) -> tuple[Item, ...]:
    """The rows' stars on tabs, which tie them to this board and not to its neighbour."""
    cell = grid.width / board.grid.width
    width = cell * _STARS + _WALL
    tab = rect(Box(-width / 2 - 0.5, -width * 0.6, width + 0.3, width * 1.2), None, swatch.base, 0.35, 1.5)
    star = mark_art(STAR, width * 0.95, theme)
    middles = (grid.bottom - (row + 0.5) * cell for row in starred_rows(board))
    return tuple(at(grid.right + width / 2 + 0.5, y, tab, star) for y in middles)


def _start_letter(player: int, letter: str, area: Box, style: Style) -> tuple[Item, ...]:
    """A line in large type that tells a room whose board it is, and which start card it takes."""
    theme, _ = style.theme, style.words
    text = " · ".join((player_name(player, style), _("Start card")))
    size, middle = area.height * 0.85, area.centre[1]
    words = fit(Text(text, 0, baseline(middle, LEAD), LEAD, theme.ink, "bold"), area.width - size - 6)
    width = text_width(words.text, words.size, "bold") + size + 2
    left = area.centre[0] - width / 2
    return (
        rect(Box(left - 2, -0.3, width + 4, area.height + 0.6), WHITE),
        words._replace(x=left),
        *badge(letter, left + width - size / 2, middle, size, theme.start, theme),
    )
