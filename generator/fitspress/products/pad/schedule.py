"""A tournament's tables and deals: from the start, or from where its workbook has got to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations
from random import Random
from typing import Any

from fitspress.engine import Game
from fitspress.parts.score_sheets.caller import called_games
from fitspress.parts.score_sheets.piece_tiles import set_letter
from fitspress.parts.score_sheets.tournament import Table, Tournament, TournamentGame
from fitspress.problems import refusal
from fitspress.products.pad.attendance import attendance
from fitspress.products.pad.options import MOST_GAMES, PadOptions
from fitspress.products.pad.results import Results, standings
from fitspress.products.pad.seating import Past, reseating, seating, table_sizes

_Named = Sequence[Sequence[str]]
"""One game: at each table its players' names, by seat."""


def schedule(game: Game, options: PadOptions, results: Results | None = None) -> Tournament:
    """Who sits where in each game, and its deals. The seed decides both."""
    seats = options.players or game.players
    if results:
        results.check_game(game)
    if game.players < 2:
        message = f"{game.name} is for one player, so there is nobody to seat together."
        raise refusal("bad-option", message, "Use --style solo, or raise `players` in the game's file.")
    if not 2 <= seats <= game.players:
        message = f"A table of {game.name} cannot seat {seats}."
        raise refusal("bad-option", message, f"Give --players from 2 to {game.players}, or leave it out.")
    if results:
        return _resumed(game, options, seats, results)
    people, count = Random(f"seats {options.seed}"), options.game_count
    names = people.sample(options.names, len(options.names))
    games: list[TournamentGame] = []
    for tables, rounds in zip(
        seating(len(names), seats, count), called_games(game, options.seed, count), strict=True
    ):
        named = [[names[player] for player in people.sample(table, len(table))] for table in tables]
        games.append(TournamentGame(len(games) + 1, _lettered(game, named), rounds))
    unplayed = standings(dict.fromkeys(names, (None,) * count))
    return Tournament(game, tuple(games), options.title, options.seed, seats, unplayed)


def _lettered(game: Game, tables: _Named) -> tuple[Table, ...]:
    """The tables with the letters that a room's quick kit has, if its sets are laid out in their order.

    So a kit for this many players, or for more, has the right boards, and no table has a letter twice.
    """
    firsts = accumulate(map(len, tables), initial=0)
    return tuple(
        Table(tuple(names), tuple(sorted(set_letter(game, first + seat) for seat in range(len(names)))))
        for names, first in zip(tables, firsts, strict=False)
    )


def _resumed(game: Game, options: PadOptions, seats: int, results: Results) -> Tournament:
    """Games with a score stay as they were. The others are seated for those who are here now."""
    played = [index for index in range(len(results.tables)) if results.is_played(index)]
    count = _game_count(options, played)
    scores, left = attendance(results, options, count)
    ranking = standings(scores)
    present = [player.name for player in ranking if player.name not in left]
    coming = [index for index in range(count) if index not in played]
    if coming and len(present) < 2:
        raise refusal("bad-option", "Fewer than two players are left to seat.", "Give fewer to --leave.")
    tables = {index: results.tables[index] for index in played}
    final = results.about.final - 1 if results.about.final - 1 in played else None
    if options.final:
        final, ranks = coming.pop(0), iter(present)
        by_rank = [[next(ranks) for _seat in range(size)] for size in table_sizes(len(present), seats)]
        tables[final] = _lettered(game, by_rank)
    if coming:
        earlier = [results.tables[index] if index < len(results.tables) else () for index in coming]
        plan = _reseated(present, seats, earlier, _past(tables, results), Random(f"seats {options.seed}"))
        tables |= {index: _lettered(game, named) for index, named in zip(coming, plan, strict=True)}
    games = tuple(
        TournamentGame(index + 1, tables[index], rounds, index in played, index == final)
        for index, rounds in enumerate(called_games(game, options.seed, count))
    )
    return Tournament(game, games, options.title, options.seed, seats, ranking, left)


def _game_count(options: PadOptions, played: Sequence[int]) -> int:
    """How many games there are now. A final is one more, if all have been played."""
    count = options.game_count
    if played and played[-1] >= count:
        message = f"Game {played[-1] + 1} has scores, which --games {count} would drop."
        raise refusal("bad-option", message, f"Give --games {played[-1] + 1} or more, or leave it out.")
    if options.final and not played:
        message = "The workbook has no scores yet, so there are no standings to seat --final by."
        raise refusal("bad-option", message, "Type the scores in, and save it.")
    if options.final and len(played) == count == MOST_GAMES:
        raise refusal("bad-option", f"All {count} games are played, which is the most.", "Leave out --final.")
    return count + 1 if options.final and len(played) == count else count


def _past(tables: dict[int, tuple[Table, ...]], results: Results) -> list[tuple[str, str, bool]]:
    """Each meeting in the games that are fixed, and whether it is sure.

    Someone with no score beside others who have one may never have come, or may just not be typed in yet.
    """
    meetings = []
    for index, game in tables.items():
        for names, _letters in game:
            scored = [
                name for name in names if results.is_played(index) and results.scores[name][index] is not None
            ]
            pairs = combinations(names, 2)
            meetings += [(*pair, not scored or set(pair) <= set(scored)) for pair in pairs]
    return meetings


def _reseated(
    present: Sequence[str],
    seats: int,
    earlier: Sequence[Sequence[Table]],
    meetings: Sequence[tuple[str, str, bool]],
    random: Random,
) -> Iterator[_Named]:
    names = random.sample(sorted(present), len(present))
    number = {name: n for n, name in enumerate(names)}
    past = Past(Counter(), Counter())
    for one, other, is_sure in meetings:
        if one in number and other in number:
            first, second = sorted((number[one], number[other]))
            (past.sure if is_sure else past.doubtful)[first, second] += 1
    before = [
        [[number[name] for name in table.names if name in number] for table in game] for game in earlier
    ]
    for tables in reseating(len(names), seats, before, past):
        yield [[names[player] for player in table] for table in tables]


def repeats(tournament: Tournament) -> list[int]:
    """How often they meet, for each pair that meets more than once. A final is not counted."""
    tables = (table for game in tournament.games if not game.is_final for table in game.tables)
    met = Counter(pair for table in tables for pair in combinations(sorted(table.names), 2))
    return [times for times in met.values() if times > 1]


def schedule_json(tournament: Tournament, *, with_standings: bool = False) -> dict[str, Any]:
    """The document of `pad --json`: each game's tables, and the cards of each of its rounds."""
    document: dict[str, Any] = {"games": [_game_json(tournament.game, each) for each in tournament.games]}
    if with_standings:
        document["standings"] = [player._asdict() for player in tournament.standings]
    return document


def _game_json(game: Game, played: TournamentGame) -> dict[str, Any]:
    deals = [each.deal for each in played.rounds]
    document = {
        "tables": [table.names for table in played.tables],
        "letters": [table.letters for table in played.tables],
        # A plain deck is listed whole, with the cards that the rules discard last.
        "deals": [
            [*deal.build_cards, *(deal.discarded if game.has_plain_deck(board) else ())]
            for board, deal in zip(game.boards, deals, strict=True)
        ],
        "starts": [deal.start_cards for deal in deals],
    }
    house_cards = [each.house_card.name for each in played.rounds if each.house_card]
    return {**document, "house_cards": house_cards} if house_cards else document
