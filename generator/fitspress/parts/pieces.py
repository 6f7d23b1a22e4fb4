"""A player's pieces: outlined on the front, and one pattern on the back, to fold round a core."""

import math
from collections.abc import Sequence

from fitspress.drawing.blank import CORE_BLEED, Blank, Part
from fitspress.drawing.dimensions import Dimensions
from fitspress.drawing.geometry import Box, Polyline, motion
from fitspress.drawing.polyomino import inset, outline, seams, squares
from fitspress.drawing.scene import Item, Path, at
from fitspress.drawing.shapes import cut_lines, loop_figure, rect
from fitspress.drawing.theme import PLAYER_COLORS, Style
from fitspress.engine import Game, Piece
from fitspress.parts.art.emblems import emblem_field
from fitspress.parts.art.pieces import emblem_tone, piece_art
from fitspress.parts.nesting import FINE, Nest, extent, loosely, tightest

_SCISSORS_GAP = 2.5


def piece_blanks(
    game: Game,
    pieces: Sequence[Piece],
    players: Sequence[int],
    dimensions: Dimensions,
    style: Style,
    rooms: Sequence[tuple[float, float]],
    *,
    spaced: bool,
) -> list[Blank]:
    """`rooms` are the sizes, in millimetres, that one face may have and still fit a sheet."""
    cell = dimensions.cell
    in_cells = [(min(width / cell, 16), min(height / cell, 40)) for width, height in rooms]
    if spaced:
        gap = math.ceil(max(_SCISSORS_GAP, dimensions.kerf + 1) * FINE / cell - 1e-9)
        layout = loosely(pieces, in_cells, gap)
    else:
        layout = tightest(pieces, (game.width, game.height), in_cells)
    return [_blank(nest, player, dimensions, style) for player in players for nest in layout]


def _blank(nest: Nest, player: int, dimensions: Dimensions, style: Style) -> Blank:
    theme, swatch, cell = style.theme, style.theme.players[player], dimensions.cell
    width, height = (length * cell for length in extent(nest))
    parts = []
    art: list[Item] = []
    grooves: list[Polyline] = []
    for piece, shape, x, y in nest:
        cells, move = squares(shape), motion(x * cell, y * cell)
        edge = move.outline(inset(outline(cells, cell), dimensions.clearance))
        parts.append(Part(f"piece-{piece.name}-{PLAYER_COLORS[player]}", "piece", piece.name, edge))
        art.append(at(x * cell, y * cell, piece_art(shape, cell, swatch, theme, player)))
        grooves += map(move.line, seams(cells, cell, dimensions.clearance))
    if theme.filled:
        # Colour under the rounded corners and just past the cut, light enough to show the black line.
        art[:0] = [
            Path(tuple(map(loop_figure, part.outline)), swatch.light, swatch.light, 1.6) for part in parts
        ]
    art += [cut_lines(part.outline) for part in parts]
    ground = Box(0, 0, width, height).grown(CORE_BLEED)
    back = (
        rect(ground, theme.panel(swatch).fill),
        emblem_field(
            player, ground, cell * (0.5 if theme.filled else 0.6), emblem_tone(swatch, theme.filled)
        ),
    )
    return Blank(
        width, height, tuple(parts), tuple(art), back, core=dimensions.thickness, engravings=tuple(grooves)
    )
