"""A tournament's pages for the whole room: who sits where, and the standings."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, columns, flow, rows_of, stack
from fitspress.drawing.scene import Field, Item, at
from fitspress.drawing.shapes import lines
from fitspress.drawing.text import BODY, SMALL, label, legible, name_label, paragraph
from fitspress.drawing.theme import Style
from fitspress.engine import Game
from fitspress.parts.art.brand import badge, heading
from fitspress.parts.score_sheets.caller import (
    CalledRound,
    dealt_game,
    deck_blocks,
    numbered_steps,
    page_head,
)
from fitspress.parts.score_sheets.calling import tournament_directions
from fitspress.parts.score_sheets.elements import between, frame, rule_width, tinted
from fitspress.parts.score_sheets.piece_tiles import SEAT_LETTERS

_Thing = TypeVar("_Thing")
_STROKED = str.maketrans("łøđı", "lodi")
_GAP = 2.5
_SEAT_ROW, _STANDINGS_ROW = 5.7, 7.0


class TournamentGame(NamedTuple):
    tables: tuple[tuple[str, ...], ...]  # the names at each, by seat
    rounds: tuple[CalledRound, ...]


class Tournament(NamedTuple):
    game: Game
    games: tuple[TournamentGame, ...]
    title: str
    seed: int

    @property
    def names(self) -> list[str]:
        """Everyone, in the order of the alphabet, whatever their accents."""
        names = (name for table in self.games[0].tables for name in table)
        return sorted(
            names, key=lambda name: unicodedata.normalize("NFKD", name.casefold().translate(_STROKED))
        )


def seating_pages(tournament: Tournament, area: Box, style: Style) -> list[tuple[Item, ...]]:
    """Who sits where. Games share a page only where each fits whole, so that one can be put up alone."""
    _ = style.words
    head = page_head(tournament.game, tournament.title, [_("Seating")], area.width, style)
    longest = max(text_width(name, 3.6, "bold") for name in tournament.names)
    count, width = columns(
        area.width,
        min(max(longest + 10, 34), 60 if style.is_large else 45),
        _GAP,
        len(tournament.games[0].tables),
    )
    seats = len(tournament.games[0].tables[0])
    blocks = []
    for number, game in enumerate(tournament.games, 1):
        tables = enumerate(game.tables, 1)
        cards = [_table_card(tournament.game, n, names, seats, width, style) for n, names in tables]
        rows = rows_of(cards, count, width + _GAP)
        per_page = max(1, int((area.height - head.height - 14) / (rows[0].height + _GAP)))
        title = heading(_("Game {number}", number=number), area.width, style.theme)
        blocks += [
            stack([Block(0), title, *rows[n : n + per_page]], _GAP) for n in range(0, len(rows), per_page)
        ]
    below = Box(area.x, area.y + head.height + _GAP, area.width, area.height - head.height - _GAP)
    return [(at(area.x, area.y, *head.items), *items) for items in flow(blocks, below, _GAP)]


def _table_card(
    game: Game, number: int, names: Sequence[str], seats: int, width: float, style: Style
) -> Block:
    theme, _ = style.theme, style.words
    top = Box(0, 0, width, _SEAT_ROW)
    box = top._replace(height=_SEAT_ROW * (seats + 1) + 1.6)
    title = _("Table {number}", number=number)
    items = [
        tinted(top, theme, gold=True),
        *label(title, between(top, 2, width - 2), 3.8, theme.ink, "black"),
    ]
    for seat, name in enumerate(names):
        row = top._replace(y=_SEAT_ROW * (seat + 1) + 0.8)
        if game.deck.start:  # a seat's letter serves only to give it a start piece
            items += badge(SEAT_LETTERS[seat], 3.8, row.centre[1], 4.2, theme.start, theme)
        items += name_label(name, between(row, 7.2 if game.deck.start else 2, width - 1.5), 3.6, theme.ink)
    rule = lines([((0.2, top.bottom), (width - 0.2, top.bottom))], theme.rule, rule_width(theme))
    return Block(box.height, (*items, rule, frame(box, theme)))


def deal_pages(tournament: Tournament, area: Box, style: Style) -> list[tuple[Item, ...]]:
    game, _ = tournament.game, style.words
    facts = [_("Caller’s page"), _("Seed {seed}", seed=tournament.seed)]
    blocks = [
        page_head(game, tournament.title, facts, area.width, style),
        *numbered_steps(tournament_directions(game, _), area.width, style),
        *deck_blocks(game, area.width, style),
    ]
    for number, each in enumerate(tournament.games, 1):
        rounds = dealt_game(game, number, each.rounds, area.width, style)
        whole = stack(rounds, 1.4)
        blocks += [whole] if whole.height < area.height / 2 else rounds
    return flow(blocks, area, 1.4)


def standings_pages(
    tournament: Tournament, area: Box, style: Style
) -> Iterator[tuple[tuple[Item, ...], tuple[Field, ...]]]:
    """The standings, with a row for each player and a column for each game, on as many pages as needed."""
    theme, _ = style.theme, style.words
    head = page_head(tournament.game, tournament.title, [_("Standings")], area.width, style)
    advice = _(
        "The small number is the player’s table. The highest total wins, and equal totals share a place."
    )
    top = stack([head, paragraph(advice, area.width, theme.muted, SMALL)], _GAP)
    grid = Box(area.x, area.y + top.height + _GAP, area.width, area.height - top.height - _GAP)
    games = _shared_out(range(len(tournament.games)), int(grid.width * 0.76 / _score_column()) - 3)
    for part in games:
        for names in _shared_out(tournament.names, int(grid.height / _STANDINGS_ROW) - 1):
            items, fields = _standings(tournament, names, part, grid, style)
            yield (at(area.x, area.y, *top.items), *items), fields


def _score_column() -> float:
    """The least width for a column of scores, with a word at its head."""
    return max(9, legible() * 4.3)


def _shared_out(things: Sequence[_Thing], most: int) -> list[Sequence[_Thing]]:
    """The things, shared evenly among the fewest parts of at most this length."""
    count = -(-len(things) // max(1, most))
    return [things[len(things) * n // count : len(things) * (n + 1) // count] for n in range(count)]


def _standings(
    tournament: Tournament, names: Sequence[str], games: Sequence[int], area: Box, style: Style
) -> tuple[list[Item], tuple[Field, ...]]:
    theme, _ = style.theme, style.words
    last = games[-1] == len(tournament.games) - 1
    heads: list[tuple[str, int | None]] = [(_("Carried over"), None)] if games[0] else []
    heads += [(_("Game {number}", number=game + 1), game) for game in games]
    heads += [(_("Total"), None), (_("Place"), None)] if last else [(_("Total so far"), None)]
    pitch = min(22, max(_score_column(), area.width * 0.7 / len(heads)))
    height = min(11, area.height / (len(names) + 1))
    box = area._replace(height=height * (len(names) + 1))
    top, *rows = (box._replace(y=box.y + n * height, height=height) for n in range(len(names) + 1))
    edges = [box.right - pitch * n for n in range(len(heads), -1, -1)]
    total = len(heads) - 1 - last
    items: list[Item] = [
        tinted(top, theme),
        tinted(between(box, *edges[total : total + 2]), theme, gold=True),
    ]
    items += label(_("Name"), between(top, box.x + 2, edges[0] - 1), BODY, theme.ink, "black")
    for row, name in zip(rows, names, strict=True):
        items += name_label(name, between(row, box.x + 2, edges[0] - 1), 3.8, theme.ink)
    fields, everyone = [], tournament.names
    for column, (text, game) in enumerate(heads):
        place = between(top, edges[column] + 0.6, edges[column + 1] - 0.6).grown(-0.2)
        items += label(text, place, BODY, theme.ink, "black", "middle")
        tables = enumerate(tournament.games[game].tables, 1) if game is not None else ()
        table_of = {name: number for number, table in tables for name in table}
        for row, name in zip(rows, names, strict=True):
            cell = between(row, edges[column], edges[column + 1])
            if name in table_of:
                corner = Box(cell.x + 0.6, cell.y + 0.4, 4, 2.8)
                items += label(str(table_of[name]), corner, 2.5, theme.muted, "regular")
            key = f"standings-{everyone.index(name) + 1}-{games[0] + 1}-{column + 1}"
            fields.append(Field(key, cell.grown(-0.3), f"{name}, {text}"))
    ruling = [((box.x + 0.2, row.y), (box.right - 0.2, row.y)) for row in rows]
    ruling += [((x, box.y + 0.2), (x, box.bottom - 0.2)) for x in edges[:-1]]
    return [*items, lines(ruling, theme.rule, rule_width(theme)), frame(box, theme)], tuple(fields)
