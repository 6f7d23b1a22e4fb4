"""A lone player's log: a line a game, under each round's scoring and over the ranks to climb."""

from itertools import accumulate

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, stack
from fitspress.drawing.scene import Item, at
from fitspress.drawing.shapes import lines, rect
from fitspress.drawing.text import label, legible, paragraph
from fitspress.drawing.theme import WHITE, mix
from fitspress.parts.art.brand import badge
from fitspress.parts.art.legend import legend
from fitspress.parts.art.legend_layout import legend_strip
from fitspress.parts.labels import board_name, house_note, starred
from fitspress.parts.ranks import rank_ladder
from fitspress.parts.score_sheets.elements import (
    between,
    crown,
    frame,
    head,
    round_title,
    rule_width,
    tinted,
    total_name,
    write_in,
)
from fitspress.parts.score_sheets.painting import WRITING_WIDTH, RoundSpan, ScoreBox, SheetArt, SheetRequest

_FEWEST_GAMES = 4
_NAMES_SHARE = 0.62  # the most that names may take of the line that they share with the scoring


def solo_face(request: SheetRequest, span: RoundSpan) -> SheetArt | None:
    _, scale = request.style.words, request.scale
    top = head(request, _("Solo log"))
    line = Box(0, top.height, request.width, 6 * scale)
    caption, name = write_in(_("Name"), between(line, 0, line.width * 0.64), request)
    # Translators: a player's best total so far
    record, best = write_in(_("Record"), between(line, line.width * 0.67, line.right), request)
    key, ladder = _key(request, span), _ladder(request) if span.last else Block(0)
    gap = 1.8 * scale
    y = line.bottom + gap + key.height + gap
    floor = request.height - ladder.height
    log = _log(
        request, span, Box(0, y, request.width, floor - y - gap * bool(ladder.items)), bool(ladder.items)
    )
    if log is None:
        return None
    items = (*top.items, *caption, *record, at(0, line.bottom + gap, *key.items), *log.items)
    return SheetArt((*items, at(0, floor, *ladder.items)), (ScoreBox(best, _("Record")), *log.blanks), name)


def _key(request: SheetRequest, span: RoundSpan) -> Block:
    """Each round's name and scoring, with its par and its best score where they are known and fit."""
    theme, _, scale = request.style.theme, request.style.words, request.scale
    height = 4.5 * scale
    stacked = request.style.is_large  # each round's scoring is below its name
    figure = (12 if stacked else 9.5) * scale
    names = 6 * scale + max(text_width(board_name(board, _), legible(2), "bold") for board in span.boards)
    rated = (
        any(board.results for board in span.boards) and names <= (request.width - 2 * figure) * _NAMES_SHARE
    )
    right = request.width - 2 * figure * rated
    left = right if stacked else min(max(right * 0.4, names), right * _NAMES_SHARE)
    top = 3 * scale if rated else 0
    items: list[Item] = []

    def figures(row: Box, texts: tuple[str, str], size: float, fill: str) -> None:
        for n, text in enumerate(texts):
            box = between(row, right + n * figure + 0.3, right + (n + 1) * figure)
            items.extend(label(text, box, size, fill, anchor="middle"))

    if rated:
        # Translators: column heads with little room: what a good player expects, and the best possible
        figures(Box(0, 0, 0, top), (_("Par"), _("Perfect")), 2.4 * scale, theme.muted)
    below = height * -(-max(len(legend(board, _)) for board in span.boards) // 4) if stacked else 0
    for n, board in enumerate(span.boards):
        row = Box(0, top + n * (height + below), request.width, height)
        items += round_title(board, between(row, 0, left - 1), 2.8 * scale, theme, _)
        strip = between(row.grown(-height * 0.13), left, right)
        if stacked:
            strip = Box(5 * scale, row.bottom, request.width - 5 * scale, below)
        items += legend_strip(legend(board, _), strip, height * (0.8 if stacked else 1), theme)
        if rated and board.results:
            par, perfect = board.results.par, board.results.perfect
            figures(row, (starred(par, board, _), starred(perfect, board, _)), 2.8 * scale, theme.ink)
    foot = Box(0, top + (height + below) * len(span.boards), request.width, 0)
    if rated and (note := max(house_note(board, _) for board in span.boards)):
        foot = foot._replace(height=2.8 * scale)
        items += label(note, foot, 2.3 * scale, theme.muted, "regular", "end")
    return Block(foot.bottom, tuple(items))


def _log(request: SheetRequest, span: RoundSpan, box: Box, ranked: bool) -> SheetArt | None:
    theme, _, scale = request.style.theme, request.style.words, request.scale
    rounds = span.boards if len(request.game.boards) > 1 else ()  # a lone round's score is the total
    before = [(_("Date"), 1.7), *([] if span.first else [(_("Carried over"), 1.6)])]
    after = [(total_name(span, _), 1.3 if span.last else 1.6), *([(_("Rank"), 1.7)] if ranked else [])]
    if len(rounds) < 3:
        after.append((_("Notes"), 2.5))
    columns = [*before, *(("", 1.0) for _board in rounds), *after]
    unit = box.width / sum(share for _text, share in columns)
    header = Box(0, box.y, box.width, 6 * scale)
    games = int((box.height - header.height) / (6.4 * max(scale, 0.85)))
    if unit < WRITING_WIDTH or games < _FEWEST_GAMES:
        return None
    edges = list(accumulate((share * unit for _text, share in columns), initial=0.0))
    total = len(before) + len(rounds)
    items: list[Item] = [
        tinted(header, theme),
        tinted(between(box, edges[total], edges[total + 1]), theme, gold=True),
    ]
    for n, (text, _share) in enumerate(columns):
        cell = between(header, edges[n] + 0.6, edges[n + 1] - 0.6)
        if text:
            items += label(text, cell, 2.8 * scale, theme.ink, anchor="middle")
        else:
            items += badge(rounds[n - len(before)].label, *cell.centre, 4.4 * scale, theme.navy, theme)
    height = (box.height - header.height) / games
    rows = [Box(0, header.bottom + n * height, box.width, height) for n in range(games)]
    across = [((0.2, row.y), (row.right - 0.2, row.y)) for row in rows]
    down = [((x, box.y + 0.2), (x, box.bottom - 0.2)) for x in edges[1:-1]]
    items += [lines([*across, *down], theme.rule, rule_width(theme)), frame(box, theme)]
    names = [text or board_name(rounds[n - len(before)], _) for n, (text, _share) in enumerate(columns)]
    blanks = (
        ScoreBox(between(row, edges[n], edges[n + 1]), ", ".join((_("Game {number}", number=game), names[n])))
        for game, row in enumerate(rows, 1)
        for n in range(1, total + 1)
    )
    return SheetArt(tuple(items), tuple(blanks))


def _ladder(request: SheetRequest) -> Block:
    """The ranks as a flight of steps, each with the totals that earn it."""
    theme, _, scale = request.style.theme, request.style.words, request.scale
    ranks = rank_ladder(request.game, _)
    if not ranks:
        return Block(0)
    widest = max(text_width(name, legible(), "black") for name, _start in ranks)
    if widest + 1.1 > request.width / len(ranks):
        return _listed_ranks(ranks, request)
    lowest, height = 7.4 * scale, 14.5 * scale
    width = request.width / len(ranks)
    items = label(_("Ranks"), Box(0, 0, width * 2, 4 * scale), 3.2 * scale, theme.ink, "black")
    starts = [start for _name, start in ranks]
    for n, ((name, start), following) in enumerate(zip(ranks, [*starts[1:], None], strict=True)):
        share = n / (len(ranks) - 1)
        rise = lowest + (height - lowest) * share
        step = Box(n * width, height - rise, width, rise).grown(-0.25)
        fill = mix(WHITE, theme.gold.base, 0.16 + 0.6 * share) if theme.filled else None
        items.append(rect(step, fill, None if fill else theme.gold.dark, 0.25, 1))
        row = Box(step.x + 0.3, height - lowest + 0.5 * scale, step.width - 0.6, 3.2 * scale)
        items += label(name, row, 2.6 * scale, theme.ink, "black", "middle")
        span = _span(start, following)
        items += label(span, row._replace(y=row.bottom - 0.2), 2.5 * scale, theme.ink, "regular", "middle")
    items.append(crown(request.width - width / 2, 4 * scale, 4.4 * scale, theme))
    return Block(height, tuple(items))


def _listed_ranks(ranks: list[tuple[str, int | None]], request: SheetRequest) -> Block:
    """The ranks in running text, for where their names are too wide for the steps."""
    theme, _ = request.style.theme, request.style.words
    following = [*(start for _name, start in ranks[1:]), None]
    steps = (f"{name} {_span(start, end)}" for (name, start), end in zip(ranks, following, strict=True))
    text = ", ".join(step.replace(" ", "\N{NO-BREAK SPACE}") for step in steps)
    title = paragraph(_("Ranks"), request.width, theme.ink, 3.2 * request.scale, "black")
    return stack([title, paragraph(text, request.width, theme.ink, legible())])


def _span(start: int | None, following: int | None) -> str:
    if following is None:
        text = f"{start}+"
    elif start is None:
        text = f"< {following}"
    else:
        text = ("…" if start < 0 else "–").join(map(str, dict.fromkeys((start, following - 1))))
    return text.replace("-", "−")
