"""The top of an insert: the round, the board, the player, and a legend of that board's scoring."""

from fitspress.drawing.dimensions import Dimensions
from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.look import readable
from fitspress.drawing.scene import Item, Text, at
from fitspress.drawing.text import baseline, centred, fit
from fitspress.drawing.theme import COLORS, WHITE, Style, mix
from fitspress.engine import Board, Game
from fitspress.parts.art.emblems import emblem, player_name
from fitspress.parts.art.legend import deck_entries
from fitspress.parts.art.pieces import squares_art
from fitspress.parts.insert_legend import chips, needs_words, sentences
from fitspress.parts.labels import LEGIBLE, board_name, byline, game_title, results_line, rules_name

_BYLINE = 2.3
_ONE_LINE_BELOW = 20  # a header lower than this is a single line


def header(game: Game, board: Board, player: int, area: Box, style: Style) -> list[Item]:
    signed = byline(board.credit.within(game.credit), style.words)
    if not signed:
        return _unsigned(game, board, player, area, style)
    size = min(_BYLINE, area.height * 0.2)
    rest = area._replace(height=area.height - size * 1.2)
    ink = style.theme.panel(style.theme.banner).text
    line = centred(signed, area.centre[0], area.bottom - size * 1.1, size, ink, "regular")
    return [*_unsigned(game, board, player, rest, style), fit(line, area.width - 7)]


def _unsigned(game: Game, board: Board, player: int, area: Box, style: Style) -> list[Item]:
    if area.height < _ONE_LINE_BELOW:
        return _one_line(game, board, player, area, style)
    theme, _ = style.theme, style.words
    k = min(area.height / 45, area.width / 68)  # 1 at the default size
    left, top, width = area.x + 3.5 * k, area.y + (area.height - 38.5 * k) / 2, area.width - 7 * k
    text, swatch = theme.panel(theme.banner).text, theme.players[player]
    x = left + 22 * k
    room = left + width - x
    small = max(2.9 * k, min(LEGIBLE + 0.15, 4 * k))  # legible, as far as the lines have room
    accent = readable(mix(swatch.base, WHITE, 0.45), theme.banner.base, 3) if theme.filled else swatch.base
    about = f"{game_title(game, _)} · {rules_name(game, _)}"
    third_line = baseline(top + 16.6 * k, small)
    figures = results_line(board, _)
    if needs_words(board):  # the title gives up half of its room to them
        tile, panel = _worded(area)
        x, small = tile.right + 2.2 * k, small * 0.84
        first, second = baseline(tile.y + 3.2 * k, 5.6 * k), baseline(tile.bottom - 1.6 * k, small)
        who = fit(
            Text(player_name(player, style), panel.right, first, small, text, "bold", "end"), width * 0.25
        )
        badge = panel.right - text_width(who.text, who.size, "bold") - small
        par = fit(Text(figures, panel.right, second, small, text, anchor="end"), width * 0.42)
        return [
            *label_tile(board, player, tile, style),
            fit(Text(board_name(board, _), x, first, 5.6 * k, text, "black"), badge - small - x),
            fit(Text(about, x, second, small, text), panel.right - text_width(figures, par.size) - small - x),
            at(badge, first - small / 3, emblem(player % len(COLORS), small * 1.1, accent)),
            who,
            par,
            sentences(game, board, panel, style)[1],
        ]
    player_room = room * (0.4 if figures else 1)
    return [
        *label_tile(board, player, Box(left, top, 19 * k, 19 * k), style),
        fit(Text(board_name(board, _), x, top + 6.3 * k, 8 * k, text, "black"), room),
        fit(Text(about, x, top + 12.1 * k, small, text), room),
        at(x + small * 0.55, top + 16.6 * k, emblem(player % len(COLORS), small * 1.1, accent)),
        fit(
            Text(player_name(player, style), x + small * 1.6, third_line, small, text, "bold"),
            player_room - small * 1.6,
        ),
        fit(Text(figures, left + width, third_line, small, text, anchor="end"), room - player_room),
        chips(board, Box(left, top + 22 * k, width, 16.5 * k), style),
    ]


def _worded(area: Box) -> tuple[Box, Box]:
    """The places of the label and of a legend in sentences."""
    k = min(area.height / 45, area.width / 68)
    inner = area.grown(-3 * k)
    return Box(inner.x, inner.y, 10 * k, 10 * k), Box(
        inner.x, inner.y + 11.5 * k, inner.width, inner.height - 10.5 * k
    )


def legend_size(game: Game, board: Board, dimensions: Dimensions, style: Style) -> float:
    """The size of the type in a legend in sentences, above the grid."""
    grid = dimensions.grid(game.width, game.height)
    return sentences(game, board, _worded(Box(0, 0, grid.width, grid.y))[1], style)[0]


def _one_line(game: Game, board: Board, player: int, area: Box, style: Style) -> list[Item]:
    theme = style.theme
    inner = area.grown(-min(area.height, area.width / 6) * 0.14)
    size = min(inner.height, inner.width / 6)
    top = inner.centre[1] - size / 2
    x, room = inner.x + size * 1.2, inner.width * 0.38 - size * 1.3
    em = size * 0.5
    name = Text(
        board_name(board, style.words),
        x,
        baseline(inner.centre[1], em),
        em,
        theme.panel(theme.banner).text,
        "black",
    )
    legend = Box(inner.x + inner.width * 0.38, top, inner.width * 0.62, size)
    return [
        *label_tile(board, player, Box(inner.x, top, size, size), style),
        fit(name, room),
        chips(board, legend, style, deck_entries(game, board, style.words)),
    ]


def label_tile(board: Board, player: int, box: Box, style: Style) -> list[Item]:
    """The round's label on one square in the player's colour."""
    theme = style.theme
    swatch = theme.players[player]
    return [
        at(box.x, box.y, squares_art(((0, 0),), box.width, swatch, theme.filled, None)),
        fit(
            centred(board.label, *box.centre, box.width * 0.82, theme.panel(swatch).text, "black"),
            box.width * 0.68,
        ),
    ]
