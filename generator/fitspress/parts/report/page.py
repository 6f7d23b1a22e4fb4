"""One board's report: the figures, the charts and the cards, down as many pages as they need."""

from collections.abc import Iterator

from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, beside, columns, flow, rows_of, stack
from fitspress.drawing.scene import Item, Text, at
from fitspress.drawing.shapes import rect
from fitspress.drawing.text import BODY, LEAD, SMALL, TINY, baseline, centred, fit, paragraph, signed
from fitspress.drawing.theme import Style
from fitspress.engine import ZONES, Board, Game
from fitspress.parts.art.brand import heading, masthead
from fitspress.parts.art.icons import symbols, zones
from fitspress.parts.art.legend import legend, symbol_name
from fitspress.parts.art.legend_layout import rule_list
from fitspress.parts.art.marks import mark_art, shown_on
from fitspress.parts.art.played import overhang, played_art
from fitspress.parts.labels import board_name, game_title, rules_name
from fitspress.parts.report import charts
from fitspress.parts.report.cards import card_notes, card_table
from fitspress.parts.report.figures import Figures, percent
from fitspress.words import translatable

_GAP = 6.0
_NOTES_WIDTH = 46.0
_MARK = 6.6
_PLAYERS = {
    "casual": translatable("Casual player"),
    "good": translatable("Good player"),
    "expert": translatable("Expert player"),
}


def report_pages(
    game: Game, board: Board, figures: Figures, area: Box, style: Style
) -> list[tuple[Item, ...]]:
    _ = style.words
    facts = (
        game_title(game, _),
        rules_name(game, _),
        _(_PLAYERS[figures.skill]),
        _.plural("{count} game", "{count} games", figures.games),
        _("Seed {seed}", seed=figures.seed),
    )
    top = [
        masthead(board_name(board, _), " · ".join(facts), area.width, style),
        _headline(board, figures, area.width, style),
        *_scores(game, figures, area.width, style),
        *_groups(board, figures, area.width, style),
    ]
    left = area.height - stack(top, _GAP).height - _GAP
    blocks = [*top, *_grids(board, figures, area, left, style), *_cards(game, board, figures, area, style)]
    return flow(blocks, area, _GAP)


def _titled(title: str, width: float, style: Style, *blocks: Block) -> Block:
    return stack([heading(title, width, style.theme, LEAD), *blocks], 2)


def _note(text: str, width: float, style: Style) -> Block:
    return paragraph(text, width, style.theme.muted, SMALL)


def _headline(board: Board, figures: Figures, width: float, style: Style) -> Block:
    theme, _ = style.theme, style.words
    tiles = [
        (_.fixed(figures.mean, 2), _("Mean score")),
        (f"±{_.fixed(figures.stderr, 2)}", _("Standard error")),
        (_.fixed(figures.stdev, 2), _("Standard deviation")),
        (_.fixed(min(figures.histogram), 0), _("Worst game")),
        (_.fixed(max(figures.histogram), 0), _("Best game")),
    ]
    if board.results:
        tiles.append((_.fixed(board.results.perfect, 0), _("Proven best")))
    count, each = columns(width, 26, 2.5, len(tiles))
    box = Box(0, 0, each, 17).grown(-0.15)
    blocks = []
    for index, (figure, caption) in enumerate(tiles):
        ground = theme.gold.base if theme.filled and not index else theme.wash
        items = (
            rect(box, ground, None if theme.filled else theme.rule, 0.25, radius=2.5),
            fit(centred(figure, each / 2, 6.6, 7.5, theme.ink, "black"), each - 3),
            fit(centred(caption, each / 2, 13.2, SMALL, theme.ink, "regular"), each - 2),
        )
        blocks.append(Block(17, items))
    notes = [_note(_("These figures leave out the house rules."), width, style)] if board.house_rules else []
    return stack([*rows_of(blocks, count, each + 2.5), *notes], 2.5)


def _scores(game: Game, figures: Figures, width: float, style: Style) -> list[Block]:
    """The histogram, with the start cards beside it if they fit there, and otherwise below."""
    _ = style.words
    if not figures.by_start:
        return [_titled(_("Scores"), width, style, charts.histogram(figures, width, 47, style))]
    side_by_side = width >= 160 and len(figures.by_start) <= 5
    count, each = (1, 62.0) if side_by_side else columns(width, 58, _GAP, 4)
    cards = rows_of(charts.start_card_rows(game, figures, each, style), count, each + _GAP)
    room = each if side_by_side else width
    note = _note(_("A bar reaches two standard errors to each side."), room, style)
    starts = [
        _titled(_("Mean by start card"), room, style, stack(cards[first : first + 8]), note)
        for first in range(0, len(cards), 8)
    ]
    room = width - each - _GAP - 2 if side_by_side else width
    scores = _titled(_("Scores"), room, style, charts.histogram(figures, room, 47, style))
    return [beside((0, scores), (width - each, starts[0]))] if side_by_side else [scores, *starts]


def _grids(board: Board, figures: Figures, area: Box, left: float, style: Style) -> list[Block]:
    """The heat map, the best game and the scoring: in the height `left` on this page, if that is legible."""
    theme, _ = style.theme, style.words
    grid, trim = board.grid, 26  # a heading above the map, and its key below
    widest = min(14, area.width / grid.width, (area.height - trim) / grid.height)
    cell = min(widest, (left - trim) / grid.height)
    cell = cell if cell >= 7.5 else min(widest, 11)
    width = max(cell * grid.width, _NOTES_WIDTH)
    heat = _titled(
        _("What stays visible"),
        width,
        style,
        charts.heat_map(grid, figures, cell, theme),
        charts.heat_key(width, style),
        _note(_("Each cell gives the percentage of games that end with it visible."), width, style),
    )
    beside_heat = area.width - width - _GAP >= 2 * _NOTES_WIDTH + _GAP
    room = area.width - width - _GAP if beside_heat else area.width
    best_width = max(min(room - _NOTES_WIDTH - _GAP, cell * grid.width * 0.85), 30)
    notes_width = room - best_width - _GAP
    best = _best_game(board, figures, best_width, heat.height - 16, style)
    rest = beside((0, best), (best_width + _GAP, _scoring(board, figures, notes_width, heat.height, style)))
    below = []
    if rest.height > area.height:  # so many rules need the page's whole width
        rest, below = best, [_scoring(board, figures, area.width, 0, style)]
    return [beside((0, heat), (width + _GAP, rest)), *below] if beside_heat else [heat, rest, *below]


def _cards(game: Game, board: Board, figures: Figures, area: Box, style: Style) -> list[Block]:
    """The table of the cards, in parts that each fit a page and have the headings."""
    _ = style.words
    note = _note(" ".join(card_notes(figures.cards, area.width, _)), area.width, style)
    headings, rows = card_table(game, figures.cards, area.width, style)

    def part(rows: list[Block]) -> Block:
        title = _("{board}: the cards, hardest first", board=board_name(board, _))
        return _titled(title, area.width, style, stack([headings, *rows]), note)

    parts: list[list[Block]] = []
    room, left = area.height - part([]).height, 0.0
    for row in rows:
        if row.height > left:
            parts.append([])
            left = room
        parts[-1].append(row)
        left -= row.height
    return [part(rows) for rows in parts]


def _best_game(board: Board, figures: Figures, width: float, height: float, style: Style) -> Block:
    grid, _ = board.grid, style.words
    rows = grid.height + overhang(grid, figures.best_moves)
    cell = min(width / grid.width, height / rows, 12)
    picture = played_art(grid, figures.best_moves, cell, style.theme)
    return _titled(
        _("Best game"),
        width,
        style,
        Block(rows * cell, (at(0, (rows - grid.height) * cell, *picture),)),
        _note(_("The numbers give the order of the cards."), width, style),
    )


def _scoring(board: Board, figures: Figures, width: float, height: float, style: Style) -> Block:
    _ = style.words
    block = _titled(_("Scoring"), width, style, rule_list(board, width, style))
    if figures.whole_sets:
        bars = [
            _share_bar(mark_art(shown_on(board.grid, symbol), _MARK, style.theme), "", share, width, style)
            for symbol, share in figures.whole_sets.items()
        ]
        block = stack([block, _titled(_("Whole sets kept"), width, style, stack(bars))], _GAP)
    from_the_top = sorted(board.grid.numbers.items(), key=lambda item: (-item[0][1], item[0][0]))
    bars = [
        _share_bar(
            mark_art(number, _MARK, style.theme),
            _("Column {column}, row {row}", column=column + 1, row=row + 1),
            figures.visible[column, row],
            width,
            style,
        )
        for (column, row), number in from_the_top
        if number
    ]
    longer = stack([block, _titled(_("Numbers left visible"), width, style, stack(bars))], _GAP)
    return longer if bars and longer.height <= height else block  # the heat map has them all in any case


def _groups(board: Board, figures: Figures, width: float, style: Style) -> list[Block]:
    _ = style.words
    count, each = columns(width, 42, _GAP, 4)
    rows = rows_of(list(_group_bars(board, figures, each, style)), count, each + _GAP)
    return [_titled(_("How often each scores its most"), width, style, stack(rows))] if rows else []


def _group_bars(board: Board, figures: Figures, width: float, style: Style) -> Iterator[Block]:
    """A bar for each column, zone and symbol with a table."""
    theme, _ = style.theme, style.words
    for entry in legend(board, _):
        for group in entry.rule.groups if entry.rule else ():
            if entry.rule and (shares := figures.group_counts.get((entry.rule.kind, group.key))):
                most = max(group.table)
                share = sum(
                    share for share, points in zip(shares, group.table, strict=True) if points == most
                )
                key = group.key
                if isinstance(key, int):
                    name, icon = _("Column {column}", column=key + 1), entry.icon
                elif key in ZONES:
                    name, icon = entry.name, zones([key])
                else:
                    name = symbol_name(board, key, _) if board.grid.looks else entry.name
                    icon = symbols(board.grid, [key])
                yield _share_bar(at(0, 0, *icon(5, theme)), f"{name} · {signed(most)}", share, width, style)


def _share_bar(picture: Item, caption: str, share: float, width: float, style: Style) -> Block:
    theme = style.theme
    track = Box(8, 3.9 if caption else 2.4, width - 19, 1.8)
    items = (
        at(3.2, 3.3, picture),
        fit(Text(caption, track.x, 2.9, TINY, theme.muted), track.width),
        rect(track, theme.wash, theme.rule, 0.16),
        rect(track._replace(width=track.width * share), theme.navy.base),
        Text(percent(share, style.words), width, baseline(3.3, BODY), BODY, theme.ink, "bold", "end"),
    )
    return Block(7, items)
