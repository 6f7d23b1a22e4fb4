"""The three pictures of a drop: one that is legal, one that is not, and one at the top."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from fitspress.drawing.geometry import Box
from fitspress.drawing.polyomino import inset, outline
from fitspress.drawing.scene import Group, Item, Path, at
from fitspress.drawing.shapes import arrow, circle, lines, loop_figure
from fitspress.drawing.theme import WHITE, Style, Theme
from fitspress.engine import Game, Grid, Round
from fitspress.parts.art.boards import grid_art, placed_piece
from fitspress.parts.art.pieces import rounded
from fitspress.parts.manual.examples import Example, forbidden_tuck, legal_drop, overhang, way_in

Picture = tuple[str, str, Callable[[Box], tuple[Item, ...]]]
_ROWS = 7


@lru_cache(maxsize=8)
def drop_pictures(game: Game, style: Style) -> list[Picture]:
    """Each picture's title, its text, and how to draw it in a box."""
    _ = style.words
    board = replace(game.boards[0], grid=Grid.blank(game.width, game.height), without=(), turns=None)
    dropping = _("Turn and flip the piece as you like, and choose its columns. It falls until it lands.")
    if not game.play.flip:
        dropping = _("Turn the piece, but never flip it. Choose its columns. It falls until it lands.")
    cases = (
        (
            _("Straight down"),
            dropping,
            legal_drop(game, board),
            "drop",
        ),
        (
            _("No tucking"),
            _("It never turns or shifts on the way, so it cannot get under an overhang. Full rows stay put."),
            forbidden_tuck(game, board),
            "tuck",
        ),
        (
            _("Over the top"),
            _("It may stick out at the top if one square is inside the grid, but never at the sides."),
            overhang(game, board),
            "top",
        ),
    )
    pictures: list[Picture] = []
    for title, text, example, kind in cases:
        if example:
            pictures.append((title, text, partial(_draw, example, kind, style.theme)))
        else:  # the rule holds though no position shows it, so its words join those of the first picture
            pictures[0] = (pictures[0][0], f"{pictures[0][1]} {text}", pictures[0][2])
    return pictures


def _draw(example: Example, kind: str, theme: Theme, box: Box) -> tuple[Item, ...]:
    before, move = example
    game, cells = before.game, move.cells or ()
    low, high = min(row for _, row in cells), max(row for _, row in cells)
    lift = max(before.skyline) - low + 1 if kind == "drop" else 0
    rows = min(_ROWS, game.height)
    top = max(rows, high + 1 + lift, *before.skyline)
    bottom = max(0, min(top - rows, low)) if kind == "top" else 0
    size = min(box.width, box.height) * 0.11  # of the tick or the cross
    cell = min(box.width / game.width, box.height / (top - bottom))
    # It goes in the top left corner, or above the picture if it would hide a piece there.
    shown = {*before.covered, *((column, row + rise) for column, row in cells for rise in (0, lift))}
    hides = any(column * cell < size * 2 and (top - row - 1) * cell < size * 2 for column, row in shown)
    above = size * 2.3 if hides else 0
    cell = min(cell, (box.height - above) / (top - bottom))
    # The grid's top left is the origin, as `placed_piece` wants it.
    art = settled(before, cell, theme)
    if lift:
        ghost = inset(outline([(c, game.height - 1 - r) for c, r in cells], cell), cell * 0.1)
        art.append(
            Path(tuple(loop_figure(loop, cell * 0.15) for loop in ghost), None, theme.ink, 0.3, (0.7, 0.5))
        )
        column, row = min(cells, key=lambda each: each[1])
        x, y = (column + 0.5) * cell, (game.height - row) * cell
        art.append(arrow((x, y - (lift - 0.2) * cell), (x, y - 0.4 * cell), theme.ink, 0.45))
    # The emblem marks the piece in question where there is no colour to do it.
    art.append(at(0, -lift * cell, placed_piece(cells, game.height, cell, theme.players[3], theme, 3)))
    if kind == "tuck":
        art += _swerve(example, cell, theme)
    if kind == "top":
        art.append(top_edge(game, cell, theme))
    window = Box(0, (game.height - top) * cell, game.width * cell, (top - bottom) * cell)
    return (
        at(0, box.height - window.bottom, Group(tuple(art), clip=window.grown(0.1))),
        at(
            size * 1.1,
            box.height - window.height - above + size * 1.1,
            *verdict(kind != "tuck", size, theme),
        ),
    )


def _swerve(tuck: Example, cell: float, theme: Theme) -> list[Item]:
    """An arrow that comes down beside the piece and turns in towards it, which is what the rule forbids."""
    game, skyline, cells = tuck.before.game, tuck.before.skyline, tuck.move.cells or ()
    shift = way_in(tuck) or (1 if min(column for column, _ in cells) < game.width / 2 else -1)
    # It ends on a square that has a piece above it.
    column, row = max((each for each in cells if each[1] < skyline[each[0]]), key=lambda c: c[0] * shift)
    outermost = max(cells, key=lambda each: each[0] * shift)[0]
    start = min(max(outermost + shift, 0), game.width - 1)
    x, y = (start + 0.5) * cell, (game.height - row - 0.5) * cell
    turning = arrow((x, y), ((column + 0.5) * cell, y), theme.danger.base, max(0.45, cell * 0.17))
    path = turning._replace(figures=(((x, y - 4 * cell), (x, y)), *turning.figures))
    return [path._replace(stroke=WHITE, width=path.width * 2), path]


def settled(position: Round, cell: float, theme: Theme) -> list[Item]:
    """A position in one colour. Even where ink is dear it is solid: outlines are lost on a small grid."""
    rows, swatch = position.game.height, theme.players[6]
    items: list[Item] = [grid_art(position.board.grid, cell, theme)]
    for cells in (move.cells for move in position.moves if move.cells):
        if theme.filled:
            items.append(placed_piece(cells, rows, cell, swatch, theme))
        else:
            edge = outline([(column, rows - 1 - row) for column, row in cells], cell)
            items.append(
                rounded(edge, 0, swatch.base if theme.black_only else swatch.light, WHITE, cell * 0.14)
            )
    return items


def top_edge(game: Game, cell: float, theme: Theme) -> Item:
    """Where the grid ends, which pieces that stick out would otherwise hide."""
    edge = [((0, 0), (game.width * cell, 0))]
    return Group((lines(edge, WHITE, 0.35), lines(edge, theme.ink, 0.35, (0.9, 0.6))))


def verdict(allowed: bool, radius: float, theme: Theme) -> tuple[Item, ...]:
    """A tick or a cross in a disc, about the origin."""
    r = radius * 0.42
    strokes = (
        [((-r, 0), (-r * 0.3, r * 0.75), (r, -r * 0.7))]
        if allowed
        else [((-r, -r), (r, r)), ((-r, r), (r, -r))]
    )
    disc = circle(0, 0, radius, (theme.good if allowed else theme.danger).base, WHITE, 0.4)
    return disc, lines(strokes, WHITE, radius * 0.24, round=True)
