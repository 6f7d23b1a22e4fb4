"""A tournament's tables and deals."""

from random import Random
from typing import Any

from fitspress.engine import Game
from fitspress.parts.score_sheets.caller import called_rounds
from fitspress.parts.score_sheets.tournament import Tournament, TournamentGame
from fitspress.problems import refusal
from fitspress.products.pad.options import USUAL_GAMES, PadOptions
from fitspress.products.pad.seating import meetings, seating


def schedule(game: Game, options: PadOptions) -> Tournament:
    """Who sits where in each game, and its deals. The seed decides both."""
    seats = options.players or game.players
    if game.players < 2:
        message = f"{game.name} is for one player, so there is nobody to seat together."
        raise refusal("bad-option", message, "Use --style solo, or raise `players` in the game's file.")
    if not 2 <= seats <= game.players:
        message = f"A table of {game.name} cannot seat {seats}."
        raise refusal("bad-option", message, f"Give --players from 2 to {game.players}, or leave it out.")
    people, cards, house = (Random(f"{use} {options.seed}") for use in ("seats", "deals", "house cards"))
    names = people.sample(options.names, len(options.names))
    plan = seating(len(names), seats, options.games or USUAL_GAMES)
    games = []
    for tables in plan:
        named = (tuple(names[player] for player in people.sample(table, len(table))) for table in tables)
        games.append(TournamentGame(tuple(named), called_rounds(game, len(tables[0]), cards, house)))
    return Tournament(game, tuple(games), options.title, options.seed)


def repeats(tournament: Tournament) -> list[int]:
    """How often they meet, for each pair that meets more than once."""
    number = {name: n for n, name in enumerate(tournament.names)}
    plan = [[[number[name] for name in table] for table in game.tables] for game in tournament.games]
    return [times for times in meetings(plan).values() if times > 1]


def schedule_json(tournament: Tournament) -> dict[str, Any]:
    """The document of `pad --json`: each game's tables, and the cards of each of its rounds."""
    return {"games": [_game_json(tournament.game, each) for each in tournament.games]}


def _game_json(game: Game, played: TournamentGame) -> dict[str, Any]:
    deals = [each.deal for each in played.rounds]
    document = {
        "tables": played.tables,
        # A plain deck is listed whole, with the cards that the rules discard last.
        "deals": [
            [*deal.build_cards, *(deal.discarded if game.has_plain_deck(board) else ())]
            for board, deal in zip(game.boards, deals, strict=True)
        ],
        "starts": [deal.start_cards for deal in deals],
    }
    house_cards = [each.house_card.name for each in played.rounds if each.house_card]
    return {**document, "house_cards": house_cards} if house_cards else document
