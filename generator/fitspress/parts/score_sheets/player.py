"""A sheet for each player, with the working for every round."""

from fitspress.drawing.geometry import Box
from fitspress.engine import Board
from fitspress.parts.score_sheets.elements import GAP, between, head, total_box, total_name, write_in
from fitspress.parts.score_sheets.painting import WRITING_HEIGHT, RoundSpan, ScoreBox, SheetArt, SheetRequest
from fitspress.parts.score_sheets.working import NARROWEST_WITH_COUNTS, column_heads, working, working_rows


def player_face(request: SheetRequest, span: RoundSpan) -> SheetArt | None:
    """One player's sheet, with the rounds in as few columns as leave room to write."""
    most = int((request.width + GAP) / (NARROWEST_WITH_COUNTS + GAP))
    return next(filter(None, (_in_columns(request, span, count) for count in range(1, most + 1))), None)


def _in_columns(request: SheetRequest, span: RoundSpan, columns: int) -> SheetArt | None:
    _, scale = request.style.words, request.scale
    top = head(request, _("Player sheet"))
    line = Box(0, top.height, request.width, 6 * scale)
    caption, name = write_in(_("Name"), between(line, 0, line.width * 0.66), request)
    date, _blank = write_in(_("Date"), between(line, line.width * 0.69, line.right), request)
    items = [*top.items, *caption, *date]
    blanks: list[ScoreBox] = []

    bands: list[tuple[Board, ...]] = [
        span.boards[n : n + columns] for n in range(0, len(span.boards), columns)
    ]
    depths = [max(map(working_rows, band)) for band in bands]
    gap, foot = 1.3 * scale, 7.5 * scale
    y = line.bottom + 0.8 * scale
    if columns == 1:
        items += column_heads(Box(0, y + 0.6 * scale, request.width, 3 * scale), request)
        y += 2.6 * scale
    fixed = gap * (len(bands) + 1) + foot
    roomy = 6.5 * max(scale, 1)
    games = (
        max(1, int((request.height - y) / (sum(depths) * roomy + fixed))) if span.first and span.last else 1
    )
    row = min(((request.height - y - 2 * gap * (games - 1)) / games - fixed) / sum(depths), roomy * 2)
    if row < WRITING_HEIGHT:
        return None
    width = (request.width - GAP * (columns - 1)) / columns
    for _game in range(games):
        for band, depth in zip(bands, depths, strict=True):
            y += gap
            for column, board in enumerate(band):
                card = working(
                    board, Box(column * (width + GAP), y, width, row * depth), row, request, titled=True
                )
                items += card.items
                blanks += card.blanks
            y += row * depth
        last = Box(0, y + gap, request.width, foot)
        sums = [(total_name(span, _), last, True)]
        if not span.first:
            middle = last.centre[0]
            sums = [
                (_("Carried over"), between(last, 0, middle - GAP / 2), False),
                (total_name(span, _), between(last, middle + GAP / 2, last.right), True),
            ]
        for text, box, gold in sums:
            art, blank = total_box(text, box, request, gold=gold)
            items += art
            blanks.append(ScoreBox(blank, text))
        y = last.bottom + 2 * gap
    return SheetArt(tuple(items), tuple(blanks), name)
