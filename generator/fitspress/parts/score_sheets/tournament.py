"""A tournament's pages for the whole room: who sits where, and the standings."""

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
from fitspress.parts.score_sheets.elements import between, crown, frame, rule_width, tinted
from fitspress.words import Translator

_Thing = TypeVar("_Thing")
_GAP = 2.5
_SEAT_ROW, _STANDINGS_ROW = 5.7, 7.0


class Table(NamedTuple):
    names: tuple[str, ...]  # by seat
    letters: tuple[str, ...]  # of those seats


class TournamentGame(NamedTuple):
    number: int  # from 1
    tables: tuple[Table, ...]
    rounds: tuple[CalledRound, ...]
    is_played: bool = False  # it has a score, so it stays as it is and needs no more paper
    is_final: bool = False

    def title(self, _: Translator) -> str:
        name = _("Game {number}", number=self.number)
        # Translators: the last game of a tournament, at which the best players share a table
        return " · ".join((name, _("Final"))) if self.is_final else name


class Standing(NamedTuple):
    name: str
    scores: tuple[float | None, ...]  # a game each; None for one that they have not played
    total: float
    place: int


class Tournament(NamedTuple):
    game: Game
    games: tuple[TournamentGame, ...]
    title: str
    seed: int
    seats: int  # at a full table
    standings: tuple[Standing, ...]  # of everyone, best first, and else in the order of the alphabet
    left: frozenset[str] = frozenset()  # those who play no more games

    @property
    def to_play(self) -> list[TournamentGame]:
        return [each for each in self.games if not each.is_played]

    @property
    def has_scores(self) -> bool:
        return any(each.is_played for each in self.games)


def seating_pages(tournament: Tournament, area: Box, style: Style) -> list[tuple[Item, ...]]:
    """Who sits where. Games share a page only where each fits whole, so that one can be put up alone."""
    _, first = style.words, tournament.to_play[0].tables
    advice = [_("Give each seat a set of boards and pieces. Sets stay at the table when the players move.")]
    if tournament.game.deck.start:
        advice.append(_("If the boards show a letter, it must be their seat’s."))
    head = stack(
        [
            page_head(tournament.game, tournament.title, [_("Seating")], area.width, style),
            paragraph(" ".join(advice), area.width, style.theme.muted, SMALL),
        ],
        _GAP,
    )
    longest = max(text_width(name, 3.6, "bold") for table in first for name in table.names)
    count, width = columns(
        area.width, min(max(longest + 10, 34), 60 if style.is_large else 45), _GAP, len(first)
    )
    seats = len(first[0].names)
    blocks = []
    for game in tournament.to_play:
        tables = enumerate(game.tables, 1)
        cards = [_table_card(tournament.game, n, table, seats, width, style) for n, table in tables]
        rows = rows_of(cards, count, width + _GAP)
        per_page = max(1, int((area.height - head.height - 14) / (rows[0].height + _GAP)))
        title = heading(game.title(_), area.width, style.theme)
        blocks += [
            stack([Block(0), title, *rows[n : n + per_page]], _GAP) for n in range(0, len(rows), per_page)
        ]
    below = Box(area.x, area.y + head.height + _GAP, area.width, area.height - head.height - _GAP)
    return [(at(area.x, area.y, *head.items), *items) for items in flow(blocks, below, _GAP)]


def _table_card(game: Game, number: int, table: Table, seats: int, width: float, style: Style) -> Block:
    theme, _ = style.theme, style.words
    top = Box(0, 0, width, _SEAT_ROW)
    box = top._replace(height=_SEAT_ROW * (seats + 1) + 1.6)
    title = _("Table {number}", number=number)
    items = [
        tinted(top, theme, gold=True),
        *label(title, between(top, 2, width - 2), 3.8, theme.ink, "black"),
    ]
    for seat, (name, letter) in enumerate(zip(*table, strict=True)):
        row = top._replace(y=_SEAT_ROW * (seat + 1) + 0.8)
        if game.deck.start:  # a seat's letter serves only to give it a start piece
            items += badge(letter, 3.8, row.centre[1], 4.2, theme.start, theme)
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
    for each in tournament.to_play:
        rounds = dealt_game(game, each.number, each.rounds, area.width, style)
        whole = stack(rounds, 1.4)
        blocks += [whole] if whole.height < area.height / 2 else rounds
    return flow(blocks, area, 1.4)


def standings_pages(
    tournament: Tournament, area: Box, style: Style
) -> Iterator[tuple[tuple[Item, ...], tuple[Field, ...]]]:
    """The standings, with a row for each player and a column for each game, on as many pages as needed."""
    theme, _ = style.theme, style.words
    head = page_head(tournament.game, tournament.title, [_("Standings")], area.width, style)
    advice = (
        _("The small number is the player’s table."),
        _("The highest total wins. Equal totals are parted by the best single game, and then share a place."),
    )
    top = stack([head, paragraph(" ".join(advice), area.width, theme.muted, SMALL)], _GAP)
    grid = Box(area.x, area.y + top.height + _GAP, area.width, area.height - top.height - _GAP)
    games = _shared_out(range(len(tournament.games)), int(grid.width * 0.76 / _score_column()) - 3)
    for part in games:
        for players in _shared_out(tournament.standings, int(grid.height / _STANDINGS_ROW) - 1):
            items, fields = _standings(tournament, players, part, grid, style)
            yield (at(area.x, area.y, *top.items), *items), fields


def _score_column() -> float:
    """The least width for a column of scores, with a word at its head."""
    return max(9, legible() * 4.3)


def _shared_out(things: Sequence[_Thing], most: int) -> list[Sequence[_Thing]]:
    """The things, shared evenly among the fewest parts of at most this length."""
    count = -(-len(things) // max(1, most))
    return [things[len(things) * n // count : len(things) * (n + 1) // count] for n in range(count)]


class _Column(NamedTuple):
    heading: str
    tables: tuple[Table, ...]  # if it is a game's
    figures: list[float | None]  # a player each


def _columns(
    tournament: Tournament, players: Sequence[Standing], games: Sequence[int], _: Translator
) -> Iterator[_Column]:
    """The columns of a page with these games, which are counted from 0."""

    def sums(heading: str, count: int) -> _Column:
        return _Column(heading, (), [sum(filter(None, player.scores[:count])) for player in players])

    if games[0]:
        yield sums(_("Carried over"), games[0])
    for game in games:
        scores = [player.scores[game] for player in players]
        yield _Column(_("Game {number}", number=game + 1), tournament.games[game].tables, scores)
    last = games[-1] == len(tournament.games) - 1
    is_midway = tournament.has_scores and tournament.to_play
    yield sums(_("Total") if last and not is_midway else _("Total so far"), games[-1] + 1)
    if last:
        yield _Column(_("Place"), (), [player.place for player in players])


def _standings(
    tournament: Tournament, players: Sequence[Standing], games: Sequence[int], area: Box, style: Style
) -> tuple[list[Item], tuple[Field, ...]]:
    theme, _ = style.theme, style.words
    last = games[-1] == len(tournament.games) - 1
    heads = list(_columns(tournament, players, games, _))
    pitch = min(22, max(_score_column(), area.width * 0.7 / len(heads)))
    height = min(11, area.height / (len(players) + 1))
    box = area._replace(height=height * (len(players) + 1))
    top, *rows = (box._replace(y=box.y + n * height, height=height) for n in range(len(players) + 1))
    edges = [box.right - pitch * n for n in range(len(heads), -1, -1)]
    total = len(heads) - 1 - last
    items: list[Item] = [
        tinted(top, theme),
        tinted(between(box, *edges[total : total + 2]), theme, gold=True),
    ]
    items += label(_("Name"), between(top, box.x + 2, edges[0] - 1), BODY, theme.ink, "black")
    for row, player in zip(rows, players, strict=True):
        room = between(row, box.x + 2, edges[0] - 1)
        if player.place == 1 and not tournament.to_play:
            items.append(crown(room.right - 3, room.centre[1], 4.6, theme))
            room = room._replace(width=room.width - 6)
        items += name_label(player.name, room, 3.8, theme.ink)
    fields, numbers = [], {player.name: n for n, player in enumerate(tournament.standings, 1)}
    for column, (text, tables, figures) in enumerate(heads):
        place = between(top, edges[column] + 0.6, edges[column + 1] - 0.6).grown(-0.2)
        items += label(text, place, BODY, theme.ink, "black", "middle")
        table_of = {name: number for number, table in enumerate(tables, 1) for name in table.names}
        for row, (name, *_rest), figure in zip(rows, players, figures, strict=True):
            cell = between(row, edges[column], edges[column + 1])
            corner = Box(cell.x + 0.6, cell.y + 0.4, min(4, pitch * 0.34), 2.8)
            if name in table_of:
                items += label(str(table_of[name]), corner, 2.5, theme.muted, "regular")
            if figure is not None and tournament.has_scores:
                room = between(cell, corner.right if tables else cell.x + 0.6, cell.right - 1.4)
                items += label(
                    _.decimal(figure, 3), room, 4.2, theme.ink, "bold" if tables else "black", "end"
                )
            else:
                key = f"standings-{numbers[name]}-{games[0] + 1}-{column + 1}"
                fields.append(Field(key, cell.grown(-0.3), f"{name}, {text}"))
    ruling = [((box.x + 0.2, row.y), (box.right - 0.2, row.y)) for row in rows]
    ruling += [((x, box.y + 0.2), (x, box.bottom - 0.2)) for x in edges[:-1]]
    return [*items, lines(ruling, theme.rule, rule_width(theme)), frame(box, theme)], tuple(fields)
