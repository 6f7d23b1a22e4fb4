"""A tournament's tables and deals."""

from random import Random
from typing import Any

from fitspress.engine import Game, deal_table
from fitspress.parts.score_sheets.tournament import Tournament, TournamentGame
from fitspress.problems import refusal
from fitspress.products.pad.options import USUAL_GAMES, PadOptions
from fitspress.products.pad.seating import meetings, seating


def schedule(game: Game, options: PadOptions) -> Tournament:
    """The seed decides who gets which place in the seating, and the deals."""
    seats = options.players or game.players
    if game.players < 2:
        message = f"{game.name} is for one player, so there is nobody to seat together."
        raise refusal("bad-option", message, "Use --style solo, or raise `players` in the game's file.")
    if not 2 <= seats <= game.players:
        message = f"A table of {game.name} cannot seat {seats}."
        raise refusal("bad-option", message, f"Give --players from 2 to {game.players}, or leave it out.")
    people, cards = (Random(f"{purpose} {options.seed}") for purpose in ("seats", "deals"))
    names = people.sample(options.names, len(options.names))
    plan = seating(len(names), seats, options.games or USUAL_GAMES)
    games = []
    for tables in plan:
        named = (tuple(names[player] for player in people.sample(table, len(table))) for table in tables)
        deals = (deal_table(game, board, len(tables[0]), cards) for board in game.boards)
        games.append(TournamentGame(tuple(named), tuple(deals)))
    return Tournament(game, tuple(games), options.title, options.seed)


def repeats(tournament: Tournament) -> list[int]:
    """How often they meet, for each pair that meets more than once."""
    number = {name: n for n, name in enumerate(tournament.names)}
    plan = [[[number[name] for name in table] for table in game.tables] for game in tournament.games]
    return [times for times in meetings(plan).values() if times > 1]


def schedule_json(tournament: Tournament) -> dict[str, Any]:
    """Each deal holds the whole build deck. Cards that the rules discard come last."""
    return {
        "games": [
            {
                "tables": game.tables,
                "deals": [[*dict.fromkeys((*deal.build_cards, *deal.start_cards))] for deal in game.deals],
                "starts": [deal.start_cards for deal in game.deals],
            }
            for game in tournament.games
        ]
    }
