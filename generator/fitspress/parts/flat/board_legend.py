"""The words that go with a board that is played on its sheet. They take the height that they need."""

from collections.abc import Callable
from functools import partial

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, beside, rows_of, stack
from fitspress.drawing.scene import Text, at
from fitspress.drawing.shapes import rect
from fitspress.drawing.text import LEADING, best_setting, label, legible, paragraph
from fitspress.drawing.theme import COLORS, Style
from fitspress.engine import Board, Game
from fitspress.parts.art import icons
from fitspress.parts.art.brand import logo
from fitspress.parts.art.emblems import emblem, player_name
from fitspress.parts.art.legend import deck_entries, explanations, legend, symbol_name
from fitspress.parts.art.legend_layout import explained, in_columns, legend_strip
from fitspress.parts.art.marks import shown_on
from fitspress.parts.counting import counts_pictures
from fitspress.parts.insert_header import label_tile
from fitspress.parts.insert_legend import chip_rows, needs_words
from fitspress.parts.labels import board_name, byline, game_title, house_note, results_line, rules_name

_TILE, _NAME_SIZE, _CHIP, _PAD = 10.5, 5.2, 13.5, 1.0
_INDENT = 1.5  # ems, for a player's emblem
_NARROW = 32  # the least that a title needs
_WIDE = 60  # from this width on, all of the title is beside the round's label


def board_legend(game: Game, board: Board, player: int, width: float, style: Style, *, brief: bool) -> Block:
    """The title and the scoring. A `brief` one has only pictures and points, and points to the rules."""
    _ = style.words
    notes = [_("See the rules for this board.")] if brief else [house_note(board, _)]
    note = " ".join(filter(None, (*notes, byline(board.credit.within(game.credit), _))))
    if counts_pictures(game):
        blocks = [_with_logo(partial(_for_counting, board, player, style), width, style)]
    else:
        scoring = _pictured(board, width, style) if brief else _in_full(game, board, width, style)
        blocks = [_with_logo(partial(_title, game, board, player, style), width, style), scoring]
    return stack([*blocks, paragraph(note, width, style.theme.muted, legible())] if note else blocks, 1.5)


def _with_logo(title: Callable[[float], Block], width: float, style: Style) -> Block:
    """A designer's own logo stands at the title's right, or above it where the legend is narrow."""
    if not style.theme.art.logo:
        return title(width)
    mark, room = Block(_TILE, logo(_TILE, style.theme)), width - _TILE - 2
    return (
        beside((0, title(room)), (width - _TILE, mark)) if room >= _NARROW else stack([mark, title(width)], 1)
    )


def _title(game: Game, board: Board, player: int, style: Style, width: float) -> Block:
    theme, _, size = style.theme, style.words, legible()
    tile, left = Block(_TILE, tuple(label_tile(board, player, Box(0, 0, _TILE, _TILE), style))), _TILE + 2
    figures, about = results_line(board, _), f"{game_title(game, _)} · {rules_name(game, _)}"
    whose = _whose(player, width, style)

    def quiet(text: str, room: float) -> Block:
        return paragraph(text, room, theme.muted, size)

    if width < _WIDE:
        top = beside((0, tile), (left, stack([Block((_TILE - whose.height) / 2), whose])))
        facts = (quiet(text, width) for text in (game_title(game, _), rules_name(game, _), figures) if text)
        return stack([top, Block(1), _name(board, width, style), *facts])
    room, taken = width - left, text_width(figures, size) + 2
    name = _name(board, room, style)
    if text_width(board_name(board, _), _NAME_SIZE * 0.8, "black") + taken <= room:
        name = _name(board, room - taken, style)
        par = Text(figures, room, name.height - size * 0.62, size, theme.ink, anchor="end")
        name = name._replace(items=(*name.items, par))
    elif figures:
        about = f"{about} · {figures}"
    after = text_width(player_name(player, style), size, "bold") + size * (_INDENT + 1)
    return beside((0, tile), (left, stack([name, beside((0, whose), (after, quiet(about, room - after)))])))


def _whose(player: int, width: float, style: Style) -> Block:
    theme, size = style.theme, legible()
    mark = at(size * 0.55, size * 0.6, emblem(player % len(COLORS), size, theme.players[player].dark))
    name = paragraph(player_name(player, style), width, theme.ink, size, "bold")
    return beside((0, Block(0, (mark,))), (size * _INDENT, name))


def _for_counting(board: Board, player: int, style: Style, width: float) -> Block:
    """The title, and a picture of each thing to keep in sight. A child needs to read none of it."""
    theme, _, size = style.theme, style.words, legible()
    symbols = [str(g.key) for rule in board.scoring_rules if rule.kind == "sets" for g in rule.groups]
    names = [symbol_name(board, symbol, _) for symbol in symbols]
    height, count = _TILE - size * 1.2, board.scoring.set_size
    pitch = min(width, max([height * count, *(text_width(name, size) for name in names)]) + 2)

    def key(symbol: str, name: str) -> Block:
        icon = at(pitch / 2, height / 2, *icons.so_many(shown_on(board.grid, symbol), count)(height, theme))
        return stack([Block(height, (icon,)), paragraph(name, pitch, theme.ink, size, anchor="middle")])

    keys = stack(rows_of(list(map(key, symbols, names)), int(width / pitch), pitch), 1)
    tile, left = Block(_TILE, tuple(label_tile(board, player, Box(0, 0, _TILE, _TILE), style))), _TILE + 2
    room = width - left - pitch * len(symbols)
    if room < _NARROW:
        top = beside((0, tile), (left, _whose(player, width - left, style)))
        return stack([top, _name(board, width, style), keys], 1)
    name = label(board_name(board, _), Box(0, 0, room, _TILE - size * 1.4), _NAME_SIZE, theme.ink, "black")
    title = stack([Block(_TILE - size * 1.4, tuple(name)), _whose(player, room, style)])
    return beside((0, tile), (left, title), (left + room, keys))


def _name(board: Board, width: float, style: Style) -> Block:
    name = board_name(board, style.words)
    size, _rows = best_setting(name, Box(0, 0, width - 0.01, 2 * _NAME_SIZE * LEADING), _NAME_SIZE, "black")
    return paragraph(name, width, style.theme.ink, size, "black")


def _in_full(game: Game, board: Board, width: float, style: Style) -> Block:
    if not needs_words(board):
        return chip_rows(board, width, _CHIP, style)
    entries, size = (*deck_entries(game, board, style.words), *explanations(board, style.words)), legible()
    theme, room = style.theme, width - 2 * _PAD
    if width < _WIDE:
        words = stack((explained(entry, room, size, theme, tight=True) for entry in entries), size * 0.5)
    else:
        counts = (count for count in (1, 2, 3) if room / count >= size * 15)
        words = min((in_columns(entries, room, n, size, theme) for n in counts), key=lambda each: each.height)
    panel = Box(0, 0, width, words.height + 2 * _PAD)
    ground = rect(panel, theme.wash, None if theme.filled else theme.rule, radius=1.8)
    return Block(panel.height, (ground, at(_PAD, _PAD, *words.items)))


def _pictured(board: Board, width: float, style: Style) -> Block:
    entries, icon = [entry for entry in legend(board, style.words) if entry.rule], legible() * 1.3
    across = max(1, int(width / (icon * 6)))
    rows = (entries[first : first + across] for first in range(0, len(entries), across))
    box = Box(0, 0, width, icon * 1.1)
    return stack(Block(box.height, tuple(legend_strip(row, box, icon, style.theme))) for row in rows)
