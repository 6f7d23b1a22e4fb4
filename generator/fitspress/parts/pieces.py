"""A player's pieces: outlined on the front, and with their squares marked on both faces."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from fitspress.drawing.blank import CORE_BLEED, Blank, Part
from fitspress.drawing.dimensions import SCISSORS_CLEARANCE, Dimensions, core_layers
from fitspress.drawing.geometry import Box, Polyline, motion
from fitspress.drawing.polyomino import inset, outline, seams, squares
from fitspress.drawing.scene import Item, Symbol, at
from fitspress.drawing.shapes import circle, cut_lines_on_colour, rect
from fitspress.drawing.theme import PLAYER_COLORS, WHITE, Style, Theme, mix
from fitspress.engine import Cell, Game, Piece, Shape
from fitspress.parts import nesting
from fitspress.parts.art.emblems import emblem
from fitspress.parts.art.pieces import emblem_tone, piece_art, rounded, wrong_side_mark
from fitspress.parts.nesting import Nested, extent
from fitspress.parts.piece_names import name_tag
from fitspress.parts.supplies import numbered

_LEAST_GAP = 4.0  # between spaced pieces, for the blades of scissors
_BOLD_CUT = 0.6  # in black and white, where half of it is left as the piece's outline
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
    named: bool = False,
) -> list[Blank]:
    """Every copy of these pieces, for each player, and with its name on it if they are `named`.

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
    nests = [{next(ids): nested for nested in nest} for nest in layout]
    return [
        _blank(nest, player, dimensions, style, flips=game.play.flip, named=named)
        for player in players
        for nest in nests
    ]


def _blank(
    nest: Mapping[str, Nested], player: int, dimensions: Dimensions, style: Style, *, flips: bool, named: bool
) -> Blank:
    """One block of a player's pieces, which `nest` gives by their ids."""
    theme, swatch, cell = style.theme, style.theme.players[player], dimensions.cell
    width, height = (length * cell for length in extent(tuple(nest.values())))
    # Under the rounded corners and just past the cut. It is pale, so that the black line shows on any colour.
    pale = mix(swatch.base, WHITE, 0.72) if theme.filled else WHITE
    ground = theme.panel(swatch).fill if flips else WHITE
    rim = theme.ink if theme.black_only else None
    parts = []
    fronts: list[Item] = []
    backs: list[Item] = [rect(Box(0, 0, width, height).grown(CORE_BLEED), ground)]
    grooves: list[Polyline] = []
    for piece_id, (piece, shape, x, y) in nest.items():
        cells, move = squares(shape), motion(x * cell, y * cell)
        tag = piece.name if named else ""
        art = _front(shape, tag, player, cell, style)
        edge, turned = (
            inset(outline(each, cell), dimensions.clearance) for each in (cells, squares(shape.flipped()))
        )
        if flips:
            marks = _back(shape.flipped(), tag, player, cell, style)
        else:
            marks = _on_each(squares(shape.flipped()), cell, wrong_side_mark(cell, theme))
        alone = tuple(
            (
                at(
                    -dimensions.clearance,
                    -dimensions.clearance,
                    rounded(loops, 0, fill, rim, _BOLD_CUT),
                    *items,
                ),
            )
            for loops, fill, items in (
                (edge, swatch.dark if theme.filled else WHITE, art),
                (turned, ground, marks),
            )
        )
        name = f"piece-{piece_id}-{PLAYER_COLORS[player]}"
        parts.append(Part(name, "piece", piece.name, move.outline(edge), alone=alone))
        fronts.append(at(x * cell, y * cell, *art))
        backs.append(at(width - (x + shape.width) * cell, y * cell, *marks))
        grooves += map(move.line, seams(cells, cell, dimensions.clearance))
    cuts = [cut_lines_on_colour(part.outline, pale) for part in parts]
    if theme.filled:
        fronts = [
            *(halo._replace(fill=pale, width=1.8) for halo, _line in cuts),
            *fronts,
            *(halo for halo, _line in cuts),
        ]
    front = (*fronts, *(line._replace(width=_BOLD_CUT) if theme.black_only else line for _halo, line in cuts))
    blank = Blank(width, height, tuple(parts), front, tuple(backs), core=dimensions.thickness)
    return blank._replace(engravings=tuple(grooves), joints=max(0, core_layers(dimensions.thickness) - 1))


def _on_each(cells: Iterable[Cell], cell: float, *mark: Item) -> list[Item]:
    return [at((column + 0.5) * cell, (row + 0.5) * cell, *mark) for column, row in cells]


def _front(shape: Shape, name: str, player: int, cell: float, style: Style) -> list[Item]:
    """A piece's face. In black and white it has no straight line, since any could be taken for a cut."""
    theme, swatch = style.theme, style.theme.players[player]
    if not name and not theme.black_only:
        return [piece_art(shape, cell, swatch, theme, player)]
    mark: list[Item] = [emblem(player, cell * 0.39, emblem_tone(swatch, theme.filled))]
    if theme.black_only:
        dots = math.tau * cell * 0.37 / 20
        ring = circle(0, 0, cell * 0.37, None, theme.ink, cell * 0.04)._replace(dash=(0.01, dots), round=True)
        return _marked(shape, name, player, cell, style, Symbol([*mark, ring], Box(0, 0, 0, 0).grown(cell)))
    return [piece_art(shape, cell, swatch, theme), *_marked(shape, name, player, cell, style, *mark)]


def _back(shape: Shape, name: str, player: int, cell: float, style: Style) -> list[Item]:
    return _marked(shape, name, player, cell, style, _back_tile(player, cell, style.theme))


@lru_cache(maxsize=16)
def _back_tile(player: int, cell: float, theme: Theme) -> Symbol:
    """A tile with the emblem. It stays inside its square when the back is a little off."""
    swatch = theme.players[player]
    tile = Box(0, 0, 0, 0).grown(cell / 2 - max(_BACK_PLAY, cell * 0.15))
    tone = emblem_tone(swatch, theme.filled)
    line, width = (mix(swatch.base, tone, 0.55), 0.4) if theme.filled else (tone, 0.16)
    items = (rect(tile, None, line, width, tile.width * 0.2), emblem(player, tile.width * 0.55, tone))
    return Symbol(items, tile.grown(0.5))


def _marked(shape: Shape, name: str, player: int, cell: float, style: Style, *mark: Item) -> list[Item]:
    """The mark on each square that the name, if there is one, leaves free."""
    theme, swatch, cells = style.theme, style.theme.players[player], squares(shape)
    if not name:
        return _on_each(cells, cell, *mark)
    tag = name_tag(name, cells, cell, theme.panel(swatch).text, style)
    if free := [square for square in cells if square not in tag.squares]:
        return [*_on_each(free, cell, *mark), tag.art]
    small = at(0, cell * 0.19, emblem(player, cell * 0.26, emblem_tone(swatch, theme.filled)))
    return [tag.art._replace(items=(*tag.art.items, small))]
