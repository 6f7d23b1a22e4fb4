"""Boards that are played on the uncut sheet: walls on three sides, open lanes above, and a legend."""

from fitspress.drawing.blank import Blank, Part
from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box, Polyline
from fitspress.drawing.large_print import enlarged, reduced
from fitspress.drawing.scene import Color, Item, Text, at
from fitspress.drawing.shapes import lines, rect
from fitspress.drawing.text import LEAD, baseline, fit
from fitspress.drawing.theme import PLAYER_COLORS, WHITE, Style, Swatch, Theme, mix
from fitspress.engine import Board, Game
from fitspress.parts.art.boards import grid_art
from fitspress.parts.art.brand import badge
from fitspress.parts.art.emblems import player_name
from fitspress.parts.art.marks import mark_art
from fitspress.parts.counting import STAR, counts_pictures, starred_rows
from fitspress.parts.flat.board_layout import STARS, WALL, BoardLayout, sized_legend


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
    theme, swatch, grid = style.theme, style.theme.players[player], layout.grid
    cell = grid.width / game.width
    lanes = [((grid.x + n * cell, 0), (grid.x + n * cell, grid.y)) for n in range(game.width + 1)]
    thickness = 1.2 if theme.filled else 0.7
    wall = _wall_colour(swatch, style)
    ruling = [lines(_ruling(game, cell), wall, 0.3)] if style.is_large else []
    around = grid.grown(thickness / 2)
    walls = ((around.x, grid.y), around.corners[3], around.corners[2], (around.right, grid.y))
    legend = sized_legend(game, board, player, layout.legend.width, False, layout.footnote, style)
    if legend.height > layout.legend.height + 1e-6:
        legend = sized_legend(game, board, player, layout.legend.width, True, layout.footnote, style)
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


def _wall_colour(swatch: Swatch, style: Style) -> Color:
    """The player's colour: darker for large print, and a little darker for a light one such as yellow."""
    if style.is_large:
        return swatch.dark
    return swatch.base if swatch.on == WHITE else mix(swatch.base, swatch.dark, 0.4)


def _ruling(game: Game, cell: float) -> list[Polyline]:
    """The lines between a grid's cells, for large print, where a tint is too faint."""
    across = [((0, row * cell), (game.width * cell, row * cell)) for row in range(game.height)]
    return [*across, *(((n * cell, 0), (n * cell, game.height * cell)) for n in range(1, game.width))]


def _stars(board: Board, grid: Box, swatch: Swatch, theme: Theme) -> tuple[Item, ...]:
    """The rows' stars on tabs, which tie them to this board and not to its neighbour."""
    cell = grid.width / board.grid.width
    width = cell * STARS + WALL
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
