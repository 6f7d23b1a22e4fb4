"""The page of score sheets in a kit."""

from dataclasses import replace
from itertools import cycle, islice

from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Item, Symbol, at
from fitspress.drawing.shapes import lines
from fitspress.drawing.theme import Style
from fitspress.engine import Game
from fitspress.parts.score_sheets.elements import cut_marks
from fitspress.parts.score_sheets.painting import SheetArt, SheetRequest, paint_game
from fitspress.parts.score_sheets.table import detailed_table_face, table_face
from fitspress.problems import refusal

KitPage = tuple[tuple[Item, ...], tuple[Box, ...], tuple[Item, ...]]

_SMALLEST = (88, 118)  # a sheet worth cutting a page up for
_MARK_ROOM = 1.0
_PADDING = 3.0
_MOST_COLUMNS, _AT_A_TABLE = 8, 4  # more players than one sheet holds get a sheet for each table


def kit_score_page(game: Game, players: int, area: Box, style: Style) -> list[KitPage]:
    """Each page's items, the box of each sheet on it, and each sheet alone. A long game takes several."""
    # In large print a sheet takes the whole page, and nothing is cut.
    inner = area.grown(_PADDING - 0.25 if style.is_large else -_MARK_ROOM)
    across, down = (max(1, int(room / least)) for room, least in zip(inner[2:], _SMALLEST, strict=True))
    grids = dict.fromkeys(
        [(across, down), (across, max(1, down // 2)), (max(1, across // 2), max(1, down // 2)), (1, 1)]
    )
    if style.is_large:
        grids = dict.fromkeys([(1, 1)])
    at_a_table = players if players <= _MOST_COLUMNS else max(_AT_A_TABLE, game.players)
    for paint, most in ((detailed_table_face, 1), (table_face, 1), (table_face, None)):
        for columns, rows in grids if most else [(1, 1)]:
            width, height = inner.width / columns, inner.height / rows
            request = SheetRequest(game, style, width - 2 * _PADDING, height - 2 * _PADDING)
            tables = [
                paint_game(
                    paint, replace(request, players=min(at_a_table, players - n), first_player=n), most
                )
                for n in range(0, players, at_a_table)
            ]
            if all(tables):
                arts = [art for table in tables for art in table]
                boxes = tuple(
                    Box(inner.x + column * width, inner.y + row * height, width, height)
                    for row in range(rows)
                    for column in range(columns)
                )
                return [
                    _page(arts[n : n + len(boxes)], boxes, area, style)
                    for n in range(0, len(arts), len(boxes))
                ]
    raise refusal(
        "sheet-too-small",
        f"The page has no room for a score sheet for {players} players.",
        "Use larger paper or a smaller margin.",
    )


def _page(arts: list[SheetArt], boxes: tuple[Box, ...], area: Box, style: Style) -> KitPage:
    """One page, on which the sheets are repeated until it is full."""
    extent = Box(-_PADDING, -_PADDING, boxes[0].width, boxes[0].height)
    symbols = list(islice(cycle(Symbol(art.items, extent) for art in arts), len(boxes)))
    sheets = (at(box.x + _PADDING, box.y + _PADDING, art) for box, art in zip(boxes, symbols, strict=True))
    alone = tuple(at(_PADDING, _PADDING, art) for art in symbols)
    left, top = boxes[0][:2]
    between = [box.corners[::3] for box in boxes if box.x > left] + [
        box.corners[:2] for box in boxes if box.y > top
    ]
    if style.is_large:
        return tuple(sheets), (area,), (at(0.25, 0.25, *symbols),)
    marks = lines(between, style.theme.ink, 0.18), cut_marks(boxes, area.grown(-0.1), style.theme)
    return (*sheets, *marks), boxes, alone
