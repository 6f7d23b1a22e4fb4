"""A player's pieces: outlined on the front, and with their squares marked on both faces."""

from collections.abc import Mapping, Sequence

from fitspress.drawing.blank import CORE_BLEED, Blank, Part
from fitspress.drawing.dimensions import SCISSORS_CLEARANCE, Dimensions, core_layers
from fitspress.drawing.geometry import Box, Polyline, motion
from fitspress.drawing.polyomino import inset, outline, seams, squares
from fitspress.drawing.scene import Item, Symbol, at
from fitspress.drawing.shapes import cut_lines_on_colour, rect
from fitspress.drawing.theme import PLAYER_COLORS, WHITE, Style, mix
from fitspress.engine import Game, Piece
from fitspress.parts import nesting
from fitspress.parts.art.emblems import emblem
from fitspress.parts.art.pieces import emblem_tone, piece_art, rounded, wrong_side_mark
from fitspress.parts.nesting import Nested, extent
from fitspress.parts.supplies import numbered

_LEAST_GAP = 4.0  # between spaced pieces, for the blades of scissors
_BACK_PLAY = 2.2  # how far a back may be off before a square's mark reaches a cut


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
    """Every copy of these pieces, for each player.

    `rooms` are the sizes, in millimetres, that one face may have and still fit a sheet.
    """
    copies = [piece for piece in pieces for _ in range(piece.copies)]
    cell = dimensions.cell
    in_cells = [(min(width / cell, 16), min(height / cell, 40)) for width, height in rooms]
    if spaced:
        least = max(_LEAST_GAP - 2 * SCISSORS_CLEARANCE, dimensions.kerf + 1)
        layout = nesting.spaced(copies, in_cells, cell, least)
    else:
        layout = nesting.tightest(copies, (game.width, game.height), in_cells)
    names = [nested.piece.name for nest in layout for nested in nest]
    ids = iter(numbered(names, reserved=[piece.name for piece in game.pieces]))
    named = [{next(ids): nested for nested in nest} for nest in layout]
    return [_blank(nest, player, dimensions, style, game.play.flip) for player in players for nest in named]


def _blank(
    nest: Mapping[str, Nested], player: int, dimensions: Dimensions, style: Style, flips: bool
) -> Blank:
    """One block of a player's pieces, which `nest` gives by their ids."""
    theme, swatch, cell = style.theme, style.theme.players[player], dimensions.cell
    width, height = (length * cell for length in extent(tuple(nest.values())))
    # Under the rounded corners and just past the cut. It is pale, so that the black line shows on any colour.
    pale = mix(swatch.base, WHITE, 0.72) if theme.filled else WHITE
    ground, mark = theme.panel(swatch).fill, _back_mark(player, cell, style)
    if not flips:
        ground, mark = WHITE, wrong_side_mark(cell, theme)
    parts = []
    fronts: list[Item] = []
    backs: list[Item] = [rect(Box(0, 0, width, height).grown(CORE_BLEED), ground)]
    grooves: list[Polyline] = []
    for piece_id, (piece, shape, x, y) in nest.items():
        cells, move, art = (
            squares(shape),
            motion(x * cell, y * cell),
            piece_art(shape, cell, swatch, theme, player),
        )
        edge, turned = (
            inset(outline(each, cell), dimensions.clearance) for each in (cells, squares(shape.flipped()))
        )
        marks = [at((c + 0.5) * cell, (r + 0.5) * cell, mark) for c, r in squares(shape.flipped())]
        alone = tuple(
            (at(-dimensions.clearance, -dimensions.clearance, rounded(loops, 0, fill), *items),)
            for loops, fill, items in (
                (edge, swatch.dark if theme.filled else WHITE, [art]),
                (turned, ground, marks),
            )
        )
        name = f"piece-{piece_id}-{PLAYER_COLORS[player]}"
        parts.append(Part(name, "piece", piece.name, move.outline(edge), alone=alone))
        fronts.append(at(x * cell, y * cell, art))
        backs.append(at(width - (x + shape.width) * cell, y * cell, *marks))
        grooves += map(move.line, seams(cells, cell, dimensions.clearance))
    cuts = [cut_lines_on_colour(part.outline, pale) for part in parts]
    if theme.filled:
        fronts = [
            *(halo._replace(fill=pale, width=1.8) for halo, _line in cuts),
            *fronts,
            *(halo for halo, _line in cuts),
        ]
    front = (*fronts, *(line for _halo, line in cuts))
    blank = Blank(width, height, tuple(parts), front, tuple(backs), core=dimensions.thickness)
    return blank._replace(engravings=tuple(grooves), joints=max(0, core_layers(dimensions.thickness) - 1))


def _back_mark(player: int, cell: float, style: Style) -> Symbol:
    """A tile with the emblem, about the origin. It stays inside its square when the back is a little off."""
    theme, swatch = style.theme, style.theme.players[player]
    tile, tone = (
        Box(0, 0, 0, 0).grown(cell / 2 - max(_BACK_PLAY, cell * 0.15)),
        emblem_tone(swatch, theme.filled),
    )
    line, width = (mix(swatch.base, tone, 0.55), 0.4) if theme.filled else (tone, 0.16)
    items = (rect(tile, None, line, width, tile.width * 0.2), emblem(player, tile.width * 0.55, tone))
    return Symbol(items, tile.grown(0.5))
