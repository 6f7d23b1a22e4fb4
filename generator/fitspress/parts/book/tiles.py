"""A puzzle and its solution, each in a box of a given size."""

from functools import lru_cache

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, stack
from fitspress.drawing.scene import Item, Symbol, Text, at
from fitspress.drawing.shapes import lines, rect
from fitspress.drawing.text import (
    BODY,
    HEADING,
    LEADING,
    SMALL,
    TINY,
    baseline,
    centred,
    fit,
    legible,
    paragraph,
)
from fitspress.drawing.theme import Style, Theme
from fitspress.engine import Board, Game
from fitspress.parts.art.brand import badge
from fitspress.parts.art.icons import ICON_ASPECT
from fitspress.parts.art.legend import legend
from fitspress.parts.art.legend_layout import explained, icon_before
from fitspress.parts.art.played import overhang, played_art
from fitspress.parts.book.cards import cards_to_come, in_hand
from fitspress.parts.book.medals import LEVEL_NAMES, MEDAL_NAMES, level_pips, level_swatch, medal
from fitspress.parts.book.puzzle import Puzzle
from fitspress.parts.labels import board_name

_WALL = 1.2
_GUTTER = 5.0
BESIDE_GRID = 58 + _GUTTER + 2 * _WALL
"""The least width for all of a puzzle but its cells."""


def solution_trim(style: Style) -> float:
    """The height of the words below a solution. Large print takes more lines, since it cannot shrink."""
    return 7 + (4 * legible() if style.is_large else 2 * TINY) * LEADING


def puzzle_cell(game: Game, width: float, height: float, headroom: float = 0.6) -> float:
    """The size of a puzzle's cells in a box of this size."""
    across = (width - max(BESIDE_GRID, width * 0.42)) / game.width
    return min(across, (height - _WALL) / (game.height + headroom), 15)


def walled(game: Game, cell: float, theme: Theme) -> Item:
    """The walls and the floor round a grid at the origin, which show where the pieces come in."""
    width = _WALL if theme.filled else _WALL / 2
    box = Box(0, 0, game.width * cell, game.height * cell).grown(width / 2)
    top = -cell * 0.35
    path = ((box.x, top), (box.x, box.bottom), (box.right, box.bottom), (box.right, top))
    return lines([path], theme.navy.base, width, round=True)


def puzzle_tile(
    game: Game, puzzle: Puzzle, number: int, solved_on: int, width: float, height: float, style: Style
) -> tuple[Item, ...]:
    if style.is_large:
        return _in_bands(game, puzzle, number, solved_on, width, height, style)
    headroom = _headroom(puzzle)
    cell = puzzle_cell(game, width, height, headroom)
    height = min(height, max(_WALL + (game.height + headroom) * cell, 120))
    left = 2 * _WALL + game.width * puzzle_cell(game, width, height) + _GUTTER
    room = width - left
    large = height >= 115 and room >= 85
    head = _head(puzzle, number, solved_on, room, 13 if large else 10.5, style)
    foot = _foot(game, puzzle, room, large, style)
    gap = 4 if large else 2.5
    cards = Box(left, head.height + gap, room, height - head.height - foot.height - 2 * gap)
    return (
        _position(game, puzzle, height, cell, style.theme),
        at(left, 0, *head.items),
        *cards_to_come(game, puzzle, cards, style),
        at(left, height - foot.height, *foot.items),
    )


def _in_bands(
    game: Game, puzzle: Puzzle, number: int, solved_on: int, width: float, height: float, style: Style
) -> tuple[Item, ...]:
    """The same parts for a page with no room for words beside the grid: they go above and below it."""
    head = _head(puzzle, number, solved_on, width, 10.5, style)
    foot = _foot(game, puzzle, width, False, style)
    top, floor = head.height + 2, height - foot.height - 2.5
    cell = min(width * 0.48 / game.width, (floor - top - _WALL) / (game.height + _headroom(puzzle)))
    left = 2 * _WALL + game.width * cell + 3
    return (
        _position(game, puzzle, floor, cell, style.theme),
        *head.items,
        *cards_to_come(game, puzzle, Box(left, top, width - left, floor - top), style),
        at(0, height - foot.height, *foot.items),
    )


def _headroom(puzzle: Puzzle) -> float:
    return max(0.6, overhang(puzzle.board.grid, puzzle.moves[: puzzle.placed]))


def _position(game: Game, puzzle: Puzzle, floor: float, cell: float, theme: Theme) -> Item:
    given = puzzle.moves[: puzzle.placed]
    art = played_art(puzzle.board.grid, given, cell, theme, len(given))
    return at(_WALL, floor - _WALL - game.height * cell, *art, walled(game, cell, theme))


def _foot(game: Game, puzzle: Puzzle, width: float, roomy: bool, style: Style) -> Block:
    hand = [] if game.has_plain_deck(puzzle.board) else [in_hand(game, puzzle, width, roomy, style)]
    targets = _targets(puzzle, width, 13 if roomy else 9.5, style)
    return stack([*hand, _legend(puzzle.board, width, style), targets], 3.5 if roomy else 2)


def _head(puzzle: Puzzle, number: int, solved_on: int, width: float, height: float, style: Style) -> Block:
    theme, _ = style.theme, style.words
    level = _(LEVEL_NAMES[puzzle.level])
    level_width = text_width(level, BODY, "bold") + 8
    x, upper, lower = height + 2.5, height * 0.5, height * 0.88
    facts = (
        _("Board {label}", label=puzzle.board.label),
        _("Difficulty {number}", number=_.decimal(puzzle.difficulty, 1)),
        _("Solution on page {page}", page=solved_on),
    )
    name = Text(board_name(puzzle.board, _), x, upper, max(HEADING, height * 0.48), theme.ink, "black")
    return Block(
        height,
        (
            *badge(str(number), height / 2, height / 2, height, level_swatch(puzzle.level, theme), theme),
            fit(name, width - x - level_width),
            Text(level, width - 6, upper, BODY, level_swatch(puzzle.level, theme).base, "bold", "end"),
            at(width, upper, *level_pips(puzzle.level, 3.4, theme)),
            fit(Text(" · ".join(facts), x, lower, SMALL, theme.muted), width - x),
        ),
    )


@lru_cache(maxsize=64)
def _legend(board: Board, width: float, style: Style) -> Block:
    """The scoring in pictures, and a designer's own rules in words if they are short.

    The front of the book has the words for all.
    """
    entries = [entry for entry in legend(board, style.words) if entry.rule]
    words = stack([explained(entry, width, SMALL, style.theme) for entry in entries if entry.own], 1)
    worded = 0 < words.height <= 12
    icon = 4.2
    items: list[Item] = []
    x, y = 0.0, icon / 2
    for entry in (entry for entry in entries if not (worded and entry.own)):
        length = icon * ICON_ASPECT + 0.8 + text_width(entry.points, BODY, "bold")
        if x and x + length > width:
            x, y = 0, y + icon + 1
        picture, rest = icon_before(entry, Box(x, y, 0, 0), icon, 0.8, style.theme)
        items += [picture, Text(entry.points, rest.x, baseline(y, BODY), BODY, style.theme.ink, "bold")]
        x += length + width * 0.035
    strip = Block(y + icon / 2, (Symbol(items, Box(0, 0, width, y + icon / 2).grown(1)),))
    return stack([words, strip] if items else [words], 1) if worded else strip


def _targets(puzzle: Puzzle, width: float, size: float, style: Style) -> Block:
    theme, _ = style.theme, style.words
    pitch = width * 0.23
    caption = size * 1.3 + 2.6
    items: list[Item] = []
    for rank, target in enumerate((puzzle.bronze, puzzle.silver, puzzle.score)):
        x = pitch * (rank + 0.45)
        points = fit(centred(_.decimal(target), 0, 0, size * 0.5, theme.ink, "black"), size * 0.62)
        items.append(at(x, size * 0.55, medal(rank, size, theme), points))
        items.append(
            fit(Text(_(MEDAL_NAMES[rank]), x, caption, SMALL, theme.ink, "bold", "middle"), pitch - 1)
        )
    box = Box(width * 0.73, 0.3, width * 0.27 - 0.2, size * 1.2)
    items.append(rect(box, None, theme.navy.base, 0.3, radius=2))
    items.append(
        fit(Text(_("My score"), box.centre[0], caption, SMALL, theme.ink, "bold", "middle"), box.width)
    )
    return Block(caption, tuple(items))


def solution_tile(
    game: Game, puzzle: Puzzle, number: int, width: float, cell: float, headroom: int, style: Style
) -> tuple[Item, ...]:
    """A puzzle's solution. Its number and its gold score stand below, since the top is ragged."""
    theme, _ = style.theme, style.words
    floor = (game.height + headroom) * cell
    x = (width - game.width * cell) / 2
    passed = [str(n) for n, move in enumerate(puzzle.moves, 1) if n > puzzle.placed and not move.cells]
    picture = played_art(puzzle.board.grid, puzzle.moves, cell, theme, puzzle.placed)
    left, right = (x, width - x) if x < 3 else (0, width)
    gold = _("Gold: {score}", score=_.decimal(puzzle.score))
    items = [
        at(x, headroom * cell, *picture),
        *badge(str(number), left + 2.9, floor + 4, 5.8, level_swatch(puzzle.level, theme), theme),
        fit(Text(gold, left + 7, baseline(floor + 4, BODY), BODY, theme.ink, "bold"), right - left - 7),
    ]
    if passed:
        words = _.plural("Pass card {cards}", "Pass cards {cards}", len(passed), cards=", ".join(passed))
        note = paragraph(words, right - left, theme.muted, TINY)
        size = TINY
        while note.height > solution_trim(style) - 6.9 and size > legible():
            size *= 0.92
            note = paragraph(words, right - left, theme.muted, size)
        items.append(at(left, floor + 7.2, *note.items))
    return tuple(items)
