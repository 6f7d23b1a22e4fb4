"""Where the grid, the lanes and the legend lie on a board that is played on its sheet."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from fitspress.drawing.dimensions import HEADER_ROWS
from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, stack
from fitspress.drawing.theme import Style
from fitspress.engine import Board, Game
from fitspress.parts.art.emblems import player_name
from fitspress.parts.counting import counts_pictures
from fitspress.parts.flat.board_legend import board_legend

Rooms = Sequence[tuple[float, float]]
Footnote = Callable[[float], Block]
"""Makes what ends each legend, for a width."""

WALL = 2.0
_APART = 2.5  # between a wall and the legend
_EDGE = 3.05  # round a legend below the grid, for print services, which want no text nearer their trim
STARS = 0.34  # the width of the stars beside a grid, in cells
_SHORT_LANES = 10.0  # enough to show the way in, where large cells must share a sheet
_NARROWEST_LEGEND, _WIDEST_BESIDE = 46.0, 90.0
# What large print keeps for a legend. It is the same for all boards, so a pack has its game's cells.
_KEPT_BESIDE, _KEPT_BELOW = 58.0, 76.0


class BoardLayout(NamedTuple):
    box: Box
    grid: Box
    legend: Box
    footnote: Footnote
    on_a_side: int  # how many such boards one side of a sheet holds


def largest_cell(game: Game, rooms: Rooms, gap: float) -> float:
    """The cell, in half millimetres, of a board that has a sheet to itself, with a legend in large print."""
    cells = (
        min(
            (across - gap - 2 * WALL - beside) / _columns(game),
            (down - gap - WALL - below) / (game.height + 1),
        )
        for across, down in rooms
        for beside, below in ((_APART + _KEPT_BESIDE, 0), (0, _APART + _KEPT_BELOW))
    )
    return math.floor(max(cells) * 2) / 2


def _columns(game: Game) -> float:
    """The width of a board in cells, with any stars beside its rows."""
    return game.width + STARS if counts_pictures(game) else game.width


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
    walled = _columns(game) * cell + 2 * WALL
    lengths = [HEADER_ROWS * cell, *([_SHORT_LANES] if counts_pictures(game) else [])]  # of lanes, at most
    player = max(players, key=lambda each: text_width(player_name(each, style), 1, "bold"))

    @cache
    def tallest(room: float, brief: bool) -> float:
        legends = (sized_legend(game, board, player, room, brief, footnote, style) for board in game.boards)
        return max(legend.height for legend in legends)

    def attempts(across: float, down: float, longest: float, brief: bool) -> Iterator[tuple[Box, Box, Box]]:
        """The whole, the grid and the legend: first with the legend below the grid, and then beside it."""
        if walled > across:
            return
        whole = across if style.is_large else max(walled, _NARROWEST_LEGEND + 2 * _EDGE)
        room = whole - 2 * _EDGE
        below = WALL + _APART + tallest(room, brief) + _EDGE
        lanes = min(longest, down - height - below)
        box = Box(0, 0, whole, lanes + height + below)
        legend = Box(_EDGE, lanes + height + WALL + _APART, room, tallest(room, brief))
        yield box, Box((whole - _columns(game) * cell) / 2, lanes, width, height), legend
        room = min(across - walled - _APART, _WIDEST_BESIDE)
        lanes = min(longest, down - height - WALL)
        if room >= _NARROWEST_LEGEND and tallest(room, brief) <= lanes + height:
            box = Box(0, 0, walled + _APART + room, lanes + height + WALL)
            top = min(lanes, box.bottom - tallest(room, brief))
            yield box, Box(WALL, lanes, width, height), Box(box.right - room, top, room, box.bottom - top)

    for brief in (False, True):
        layouts = []
        for (across, down), longest in product(rooms, lengths):
            for box, grid, legend in attempts(across - gap, down - gap, longest, brief):
                count = int(across / (box.width + gap) + 1e-9) * int(down / (box.height + gap) + 1e-9)
                count = min(count, 1 if style.is_large else len(game.boards))
                if grid.y >= min(cell, longest) - 1e-6 and count:
                    layouts.append(BoardLayout(box, grid, legend, footnote, count))
        if layouts:
            return max(
                layouts, key=lambda each: (each.on_a_side, each.legend.x < each.grid.right, each.grid.y)
            )
    return None


def sized_legend(
    game: Game, board: Board, player: int, width: float, brief: bool, footnote: Footnote, style: Style
) -> Block:
    """The legend as it is laid out, with the height that it has once it is enlarged."""
    room = width / style.zoom
    legend, last = board_legend(game, board, player, room, style, brief=brief), footnote(room)
    whole = stack([legend, last], 1.5) if last.items else legend
    return Block(whole.height * style.zoom, whole.items)
