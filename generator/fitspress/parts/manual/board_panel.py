"""One board on the rule sheet: its legend, worked through on a real position."""

from dataclasses import replace

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, stack
from fitspress.drawing.scene import Item, Text, at
from fitspress.drawing.shapes import lines, rect
from fitspress.drawing.text import baseline, best_setting, fit, legible, paragraph, signed
from fitspress.engine import Board, Game, Score
from fitspress.parts.art.brand import board_title
from fitspress.parts.art.legend import Entry, deck_entries, explanations
from fitspress.parts.art.legend_layout import explained
from fitspress.parts.art.zones import zone_edges
from fitspress.parts.labels import board_name, house_note, results_line
from fitspress.parts.manual.drop_pictures import settled, top_edge
from fitspress.parts.manual.examples import sample_round
from fitspress.parts.manual.page import Typesetter

_PAD = 2.5


def board_panel(game: Game, board: Board, page: Typesetter, width: float) -> Block:
    theme, _, size = page.style.theme, page.style.words, page.size
    position = sample_round(game, board)
    rows = max(game.height + 2, *position.skyline)
    share = 0.36 if max(len(each.scoring_rules) for each in game.boards) <= 2 else 0.27  # of the width
    cell = min(size * (24 if len(game.boards) <= 2 else 15) / rows, width * share / game.width)
    picture: list[Item] = []
    if not page.draft:
        edges = zone_edges(board.grid, cell, theme, over_pieces=True)
        picture = [*settled(position, cell, theme), *edges, top_edge(game, cell, theme)]
    left = game.width * cell + 3
    room = width - left - 2 * _PAD
    score = position.score()
    blocks = [_title(board, page, room)]
    if board.description and (game.kind == "pack" or len(board.scoring_rules) < 4):
        blocks.append(page.text(_.spec_text(board.description, board.bundled), room, quiet=True))
    # House rules for every round have a section of their own.
    entries = explanations(replace(board, house_rules=board.own_house_rules), _)
    blocks += [example_line(entry, score, page, room) for entry in (*deck_entries(game, board, _), *entries)]
    blocks.append(example_total(board, score, page, room))
    if note := house_note(board, _):
        blocks.append(page.text(note, room, quiet=True))
    words = stack(blocks, size * 0.3)
    # Level with the tallest that a panel's picture can be, so that the panels of a row match.
    height = max(rows * cell, size * 15 if len(game.boards) <= 4 else 0, words.height) + 2 * _PAD
    frame = rect(Box(0, 0, width, height).grown(-0.1), None, theme.rule, 0.25, 2.5)
    floor = height - _PAD - game.height * cell
    items = (frame, at(_PAD, floor, *picture), at(_PAD + left, _PAD, *words.items))
    alone = Block(rows * cell, (at(0, (rows - game.height) * cell, *picture),))
    return Block(height, items, (stack([blocks[0], alone], size * 0.3), *blocks[1:]))


def _title(board: Board, page: Typesetter, width: float) -> Block:
    theme, _, size = page.style.theme, page.style.words, page.size
    height = size * 2
    figures = results_line(board, _)
    taken = text_width(figures, legible(), "bold")
    beside_them = Box(0, 0, width - taken - height - 3, height)
    if taken > (width - height - 1.5) * 0.5 or (
        best_setting(board_name(board, _), beside_them, size, "black")[0] < legible()
    ):
        title = board_title(board, Box(0, 0, width, height), size * 1.3, height, 1.5, "black", theme, _)
        return stack([Block(height, tuple(title)), page.text(figures, width, quiet=True)], size * 0.15)
    line = Text(figures, width, baseline(height / 2, size * 0.85), size * 0.85, theme.muted, "bold", "end")
    line = fit(line, (width - height - 1.5) * 0.5)
    room = Box(0, 0, width - (text_width(figures, line.size, "bold") + 1.5 if figures else 0), height)
    mark, label, *name = board_title(board, room, size * 1.3, height, 1.5, "black", theme, _)
    return Block(height + size * 0.15, (mark, label, *([line] if figures else []), *name))


def example_line(entry: Entry, score: Score, page: Typesetter, width: float) -> Block:
    """The rule, and what it comes to in the picture."""
    theme, size = page.style.theme, page.size
    figure = size * 2.4
    visible = [score.visible(group) for group in entry.rule.groups] if entry.rule and entry.steps else ()
    words = explained(entry, width - figure, size * 0.92, theme, visible)
    height = max(words.height, size * 1.6)
    items: list[Item] = [at(0, (height - words.height) / 2, *words.items)]
    if entry.rule:
        points = signed(score.under(entry.rule)[1])
        items.append(
            fit(Text(points, width, baseline(height / 2, size), size, theme.ink, "bold", "end"), figure - 0.5)
        )
    return Block(height, tuple(items))


def example_total(board: Board, score: Score, page: Typesetter, width: float) -> Block:
    theme, _, size = page.style.theme, page.style.words, page.size
    y = size * 1.45
    total = Text(signed(score.total), width, y, size * 1.15, theme.ink, "black", "end")
    room = width - text_width(total.text, total.size, "black") - 2
    caption = _("Without house rules, this example scores") if board.house_rules else _("This example scores")
    rule = lines([((0, size * 0.15), (width, size * 0.15))], theme.rule)
    if text_width(caption, legible()) > room:
        words = paragraph(caption, room, theme.muted, legible(), anchor="end")
        return Block(size * 0.5 + words.height, (rule, at(0, size * 0.5, *words.items), total))
    label = Text(caption, room, y, legible(size * 0.92), theme.muted, anchor="end")
    return Block(size * 1.6, (rule, fit(label, room), total))
