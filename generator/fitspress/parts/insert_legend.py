"""An insert's legend: chips for the rules of the two games, and sentences where a board has its own."""

from functools import lru_cache

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, columns, rows_of, stack
from fitspress.drawing.scene import Item, Symbol, at
from fitspress.drawing.shapes import rect
from fitspress.drawing.text import centred, fit, legible, paragraph
from fitspress.drawing.theme import WHITE, Style
from fitspress.engine import Board, Game
from fitspress.parts.art.icons import ICON_ASPECT
from fitspress.parts.art.legend import Entry, deck_entries, explanations, legend
from fitspress.parts.art.legend_layout import in_columns
from fitspress.parts.deck_text import has_own_deck
from fitspress.parts.labels import LEGIBLE, house_note


def needs_words(board: Board) -> bool:
    """Whether the board has rules that chips cannot show, so that its legend is in sentences."""
    has_names = any(look.name for _symbol, look in board.grid.looks)
    return board.uses_advanced_scoring or bool(board.house_rules) or has_own_deck(board) or has_names


@lru_cache(maxsize=64)
def sentences(game: Game, board: Board, area: Box, style: Style) -> tuple[float, Symbol]:
    """The legend in words on a white panel, in the largest type that fits, and the size of that type."""
    theme, entries = style.theme, (*deck_entries(game, board, style.words), *explanations(board, style.words))
    pad = min(1.2, area.height * 0.04)
    inner = Box(area.x + 1.5 * pad, area.y + pad, area.width - 3 * pad, area.height - 2 * pad)
    note = house_note(board, style.words)

    def setting(size: float) -> Block:
        counts = (n for n in (1, 2, 3) if n == 1 or inner.width / n >= size * 17)
        body = min((in_columns(entries, inner.width, n, size, theme) for n in counts), key=lambda b: b.height)
        small = max(size * 0.8, min(size, LEGIBLE))
        return stack([body, paragraph(note, inner.width, theme.muted, small, anchor="end")]) if note else body

    size = min(inner.height / 6, inner.width / 20)
    while (block := setting(size)).height > inner.height:
        size *= 0.96
    panel = rect(area, WHITE, None if theme.filled else theme.rule, radius=min(2.1, area.height * 0.08))
    words = at(inner.x, inner.centre[1] - block.height / 2, *block.items)
    return size, Symbol((panel, words), area.grown(1))


def chips(board: Board, area: Box, style: Style, reminders: tuple[Entry, ...] = ()) -> Symbol:
    """A chip for each way to score, after those of any `reminders` of what the rule sheet says."""
    entries = (*reminders, *legend(board, style.words))
    gap = area.height * 0.08
    width = min((area.width + gap) / max(1, len(entries)) - gap, area.height * 2.6)
    boxes = (Box(area.x + n * (width + gap), area.y, width, area.height) for n in range(len(entries)))
    wide = width >= area.height * 2.05
    return Symbol(
        (item for entry, box in zip(entries, boxes, strict=True) for item in _chip(entry, box, wide, style)),
        area.grown(1),
    )


def chip_rows(board: Board, width: float, height: float, style: Style) -> Block:
    """The chips, each of this height, in as many rows as it takes for every one to have its name."""
    entries, gap = legend(board, style.words), height * 0.08
    texts = (text for entry in entries for text in (entry.name, entry.points))
    widest = max((text_width(text, legible(), "black") for text in texts), default=0)
    most, _each = columns(width, widest / 0.92, gap, max(1, len(entries)))
    count = max(1, -(-len(entries) // max(1, -(-len(entries) // most))))
    box = Box(0, 0, (width + gap) / count - gap, height)
    wide = box.width >= max(height * 2.05, widest / 0.44)
    blocks = [Block(height, tuple(_chip(entry, box, wide, style))) for entry in entries]
    return stack(rows_of(blocks, count, box.width + gap), gap)


def _chip(entry: Entry, box: Box, wide: bool, style: Style) -> list[Item]:
    """A picture, what it scores, and a word for it where there is room."""
    theme = style.theme
    x, y, width, height = box
    name, points = entry.name, entry.points
    ground = theme.wash if theme.pale else WHITE  # it stands on white paper, or on the banner
    tone = theme.good.dark if points.startswith("+") else theme.danger.base
    items: list[Item] = [rect(box, ground, None if theme.filled else theme.rule, radius=height * 0.13)]
    room = width * (0.44 if wide else 0.92)
    em = fit(centred(name, 0, 0, max(height * 0.16, LEGIBLE), tone), room).size
    named = em >= LEGIBLE and height >= 8
    if wide:
        icon = min(height * 0.56, width * 0.46 / ICON_ASPECT)
        text_x = x + width * 0.755
        icon_x, icon_y, points_y, name_y, size = (
            x + width * 0.28,
            0.5,
            0.38 if named else 0.5,
            0.74,
            height * 0.44,
        )
    else:
        icon = min(height * (0.38 if named else 0.44), width * 0.88 / ICON_ASPECT)
        icon_x = text_x = x + width / 2
        icon_y, points_y, name_y, size = (
            (0.26, 0.61, 0.86, height * 0.28) if named else (0.3, 0.76, 0, height * 0.36)
        )
    items.append(at(icon_x, y + height * icon_y, *entry.icon(icon, theme)))
    items.append(fit(centred(points, text_x, y + height * points_y, size, tone, "black"), room))
    if named:
        items.append(centred(name, text_x, y + height * name_y, em, theme.ink))
    return items
