"""What a results workbook holds, the names of its parts, and the standings that follow from its scores."""

import json
import math
import unicodedata
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from fitspress.engine import Game
from fitspress.parts.score_sheets.caller import called_games
from fitspress.parts.score_sheets.tournament import Standing, Table
from fitspress.problems import Place, Problem, refusal
from fitspress.products.pad.options import CALLER
from fitspress.spec.fields import tidy
from fitspress.spec.names import quoted

FORMAT = 1
# Stored files and scripts depend on these words, so they are the same in every language.
RESULTS, SEATING, ABOUT = "Results", "Seating", "About"
NAME, TOTAL, PLACE, LEFT = "Name", "Total", "Place", "Left"
DECIMALS = 6
"""Totals are rounded to these, in the formulas too, so that 0.1 + 0.2 ties with 0.3."""

_STROKED = str.maketrans("łøđı", "lodi")
_CHECKED_GAMES = 3

Scores = tuple[float | None, ...]


class About(NamedTuple):
    """The sheet `About`, a row for each field."""

    format: int
    game: str
    rules: str
    seed: int
    games: int
    seats: int
    final: int  # the number of the game that is seated by rank, or 0
    title: str
    language: str
    deals: str  # see `deals_digest`


class Results(NamedTuple):
    file: str
    about: About
    scores: Mapping[str, Scores]  # of everyone, by name
    tables: tuple[tuple[Table, ...], ...]  # of each game
    left: frozenset[str]
    remarks: tuple[Problem, ...] = ()  # warnings and notes on how it was read

    def is_played(self, index: int) -> bool:
        return any(scores[index] is not None for scores in self.scores.values() if index < len(scores))

    def under(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """The options that the workbook brings, and over them those that are given. None is not given."""
        about = self.about
        if given.get("seed") not in (None, about.seed):
            message = f"This tournament has --seed {about.seed}, and another would change its deals."
            raise refusal("bad-option", message, "Leave out --seed.", Place(self.file))
        brought = {
            "seed": about.seed,
            "games": len(self.tables),
            "title": about.title,
            "language": about.language,
        }
        if given.get("style") != CALLER:
            brought["players"] = about.seats
        return brought | {name: value for name, value in given.items() if value is not None}

    def check_game(self, game: Game) -> None:
        """Refuse a game, a rule set or a deck with which the workbook's deals would change."""
        about, place = self.about, Place(self.file)
        if not is_same_name(game.title, about.game):
            message = f"This is a tournament of {quoted(about.game)}, and not of {quoted(game.title)}."
            hint = f"Choose that game. If you have renamed it, change its name on the sheet {ABOUT} too."
            raise refusal("bad-results", message, hint, place)
        if game.rules != about.rules:
            message = f"This tournament has the rule set {quoted(about.rules)}, and not {quoted(game.rules)}."
            raise refusal("bad-results", message, "Leave out --rules.", place)
        if deals_digest(game, about.seed) != about.deals:
            message = "The deals would no longer be those that were printed with this workbook."
            hint = f"Put back the game's cards, boards and players, and the seed on the sheet {ABOUT}."
            raise refusal("bad-results", message, hint, place)


def game_heading(number: int) -> str:
    return f"Game {number}"


def deals_digest(game: Game, seed: int) -> str:
    """A short text that changes if the deals do, and gives no card away."""
    rounds = [each for rounds in called_games(game, seed, _CHECKED_GAMES) for each in rounds]
    facts = [(each.deal.start_cards, each.deal.build_cards) for each in rounds]
    return "deals-" + sha256(json.dumps(facts).encode()).hexdigest()[:12]


def folded(name: str) -> str:
    """What two spellings of one name share: letter case and spaces make no other person."""
    return tidy(name).casefold()


def is_same_name(one: str, other: str) -> bool:
    return folded(one) == folded(other)


def alphabetical(name: str) -> str:
    """A key that sorts names whatever their accents."""
    return unicodedata.normalize("NFKD", name.casefold().translate(_STROKED))


def standings(scores: Mapping[str, Scores]) -> tuple[Standing, ...]:
    """Everyone, best first. Equal sums are parted by the best single game, and then share a place."""
    merits = {}
    for name, games in scores.items():
        played = [score for score in games if score is not None]
        merits[name] = (plain_number(round(sum(played), DECIMALS)), max(played, default=-math.inf))
    places = {name: 1 + sum(other > merit for other in merits.values()) for name, merit in merits.items()}
    names = sorted(scores, key=lambda name: (places[name], alphabetical(name)))
    return tuple(Standing(name, scores[name], merits[name][0], places[name]) for name in names)


def plain_number(number: float) -> float:
    """A whole number as an int, so that it is written without a point."""
    return int(number) if number == int(number) else number
