"""The front of a book, and its back, where medals are counted."""

from collections import Counter
from collections.abc import Sequence

from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, columns, rows_of, stack
from fitspress.drawing.scene import Item, Symbol, Text, at
from fitspress.drawing.shapes import circle, polygon, rect, star_points
from fitspress.drawing.text import BODY, LEAD, SMALL, baseline, centred, fit, paragraph
from fitspress.drawing.theme import WHITE, Style, Theme, mix
from fitspress.engine import Game
from fitspress.parts.art.boards import grid_art, placed_piece
from fitspress.parts.art.brand import cover_picture, heading, logo
from fitspress.parts.art.fitting import piece_in
from fitspress.parts.art.played import card_swatch, overhang
from fitspress.parts.book.medals import LEVEL_NAMES, MEDAL_NAMES, level_pips, level_swatch, medal
from fitspress.parts.book.puzzle import Puzzle
from fitspress.parts.labels import byline, game_title, notice, rules_name

# Loose pieces round the board, as shares of the picture's width and height, with a turn in degrees.
_TUMBLING = ((0.13, 0.14, -24), (0.87, 0.2, 32), (0.12, 0.5, 58), (0.88, 0.55, -48), (0.14, 0.85, 14))


def front_cover(game: Game, puzzles: Sequence[Puzzle], area: Box, style: Style) -> tuple[Item, ...]:
    theme, _ = style.theme, style.words
    panel = theme.panel(theme.banner)
    unit = min(area.width / 128, area.height / 190)
    middle, room = area.centre[0], area.width - 16 * unit
    count = _.plural("{count} puzzle for one player", "{count} puzzles for one player", len(puzzles))
    picture = Box(area.x, area.y + 60 * unit, area.width, area.height - 88 * unit).grown(-2 * unit)
    own = cover_picture(Box(area.x + 0.3, picture.y, area.width - 0.6, picture.height - 2 * unit), theme)
    facts = " · ".join(filter(None, (byline(game.credit, _), rules_name(game, _))))
    medals = [
        at(middle + (rank - 1) * 17 * unit, area.bottom - 20 * unit, *_starred(rank, 12 * unit, style))
        for rank in range(3)
    ]
    return (
        rect(area.grown(-0.3), panel.fill, panel.stroke, 0.6, radius=5 * unit),
        at(middle - 6 * unit, area.y + 7 * unit, *logo(12 * unit, theme, panel.fill)),
        fit(centred(game_title(game, _), middle, area.y + 29 * unit, 18 * unit, panel.text, "black"), room),
        fit(centred(_("Puzzle book"), middle, area.y + 43 * unit, 10 * unit, theme.accent, "black"), room),
        fit(centred(count, middle, area.y + 52.5 * unit, 4.2 * unit, panel.text, "regular"), room),
        *([own] if own else _first_puzzle(game, puzzles[0], picture, style)),
        *medals,
        fit(centred(facts, middle, area.bottom - 6 * unit, 3.2 * unit, panel.text, "regular"), room),
    )


def _starred(rank: int, size: float, style: Style) -> tuple[Item, ...]:
    star = polygon(star_points(5, size * 0.26, size * 0.12), style.theme.ink, radius=size * 0.02)
    return medal(rank, size, style.theme), star


def _first_puzzle(game: Game, puzzle: Puzzle, box: Box, style: Style) -> list[Item]:
    """The first puzzle as it is set, which gives nothing away, among tumbling pieces."""
    theme, grid = style.theme, puzzle.board.grid
    given = puzzle.moves[: puzzle.placed]
    cell = min(box.width * 0.44 / grid.width, box.height * 0.92 / (grid.height + 2 * overhang(grid, given)))
    face = Box(0, 0, grid.width * cell, grid.height * cell)
    frame = theme.panel(theme.gold)
    board = at(
        -face.width / 2,
        -face.height / 2,
        rect(face.grown(cell * 0.22), frame.fill, frame.stroke, 0.6, radius=cell * 0.3),
        grid_art(grid, cell, theme),
        *(
            placed_piece(move.cells, grid.height, cell, card_swatch(number, theme), theme)
            for number, move in enumerate(given, 1)
            if move.cells
        ),
    )
    items: list[Item] = [at(*box.centre, board, turn=-4)]
    room = Box(0, 0, 0, 0).grown(min(box.width * 0.085, box.height * 0.11))
    cards = map(game.card, reversed(puzzle.deal))
    names = dict.fromkeys(name for card in cards for name in card.pieces)
    for number, (name, (x, y, turn)) in enumerate(zip(names, _TUMBLING, strict=False)):
        swatch = theme.players[(3, 0, 1, 6, 4)[number]]
        piece = piece_in(game.piece(name), room, room.width / 3.3, swatch, theme)
        items.append(at(box.x + x * box.width, box.y + y * box.height, piece, turn=turn))
    return items


def back_cover(game: Game, puzzles: Sequence[Puzzle], seed: int, area: Box, style: Style) -> tuple[Item, ...]:
    theme, _ = style.theme, style.words
    made = _("These puzzles were dealt from seed {seed}.", seed=seed)
    notes = stack(
        paragraph(text, area.width, theme.muted, SMALL, anchor="middle") for text in (made, notice(game, _))
    )
    tally = stack([heading(_("My medals"), area.width, theme), _tally(puzzles, area.width, style)], 5)
    listed = stack([tally, _checklist(puzzles, area.width, style.theme)], 7)
    if listed.height + notes.height + 20 <= area.height:
        tally = listed
    size = min(22, area.height - tally.height - notes.height - 8)
    return (
        at(area.x, area.y, *tally.items),
        at(area.centre[0] - size / 2, area.bottom - notes.height - size - 4, *logo(size, theme)),
        at(area.x, area.bottom - notes.height, *notes.items),
    )


def _checklist(puzzles: Sequence[Puzzle], width: float, theme: Theme) -> Block:
    """Each puzzle's number, with a ring to fill in for each medal."""
    count, each = columns(width, 19.5, 1.5, 8)
    rings = [circle(each - 2.2 - 4 * n, 3, 1.6, WHITE, theme.muted, 0.2) for n in range(3)]
    ground = Symbol([rect(Box(0, 0, each, 6), theme.wash, radius=1.5), *rings], Box(0, 0, each, 6).grown(0.5))
    entries = [
        Block(6, (ground, Text(str(number), each - 13, baseline(3, BODY), BODY, ink, "black", "end")))
        for number, ink in enumerate((level_swatch(puzzle.level, theme).base for puzzle in puzzles), 1)
    ]
    return stack(rows_of(entries, count, each + 1.5), 1.5)


def _tally(puzzles: Sequence[Puzzle], width: float, style: Style) -> Block:
    theme, _ = style.theme, style.words
    pitch = width * 0.22
    xs = [width - pitch * (2.5 - rank) for rank in range(3)]
    size = min(14, pitch * 0.6)
    head: list[Item] = []
    for rank, x in enumerate(xs):
        head.append(at(x, size * 0.55, *_starred(rank, size, style)))
        head.append(fit(centred(_(MEDAL_NAMES[rank]), x, size * 1.3 + 2.5, BODY, theme.ink), pitch))
    rows = [Block(size * 1.3 + 4, tuple(head))]
    room = width - 3 * pitch - 11
    for level, count in Counter(puzzle.level for puzzle in puzzles).items():
        boxes = (Box(x - pitch / 2, 0, pitch, 15).grown(-1.8) for x in xs)
        edge = mix(theme.muted, WHITE, 0.4) if theme.filled else theme.rule
        amount = _.plural("{count} puzzle", "{count} puzzles", count)
        items: tuple[Item, ...] = (
            rect(Box(0, 0, width, 15), theme.wash, radius=2.5),
            at(8.5, 9.5, *level_pips(level, 4.2, theme)),
            fit(Text(_(LEVEL_NAMES[level]), 11, baseline(5.5, LEAD), LEAD, theme.ink, "black"), room),
            fit(Text(amount, 11, baseline(10, SMALL), SMALL, theme.muted), room),
            *(rect(box, WHITE, edge, 0.25, radius=1.5) for box in boxes),
        )
        rows.append(Block(15, items))
    return stack(rows, 2)
