"""A game and its boards under one rule set, with everything inherited already filled in."""

import json
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Literal, NamedTuple

from fitspress.engine.grid import Grid
from fitspress.engine.pieces import Piece
from fitspress.engine.presentation import Art, Credit
from fitspress.engine.scoring import Group, Scoring, ScoringRule, scoring_rules, whole_table

STANDARD = "standard"


@dataclass(frozen=True)
class Play:
    """The `[play]` keys. A game that leaves one out gets the value here."""

    start_card: Literal["draw", "choose"] = "draw"
    matching_card: Literal["sit-out", "discard"] = "sit-out"


@dataclass(frozen=True)
class Results:
    """A board's stored figures: what a good player expects, and the proven best."""

    par: int
    perfect: int


class HouseRule(NamedTuple):
    """A sentence that players score by hand. No score, par or proof counts it."""

    name: str
    text: str


@dataclass(frozen=True)
class Board:
    name: str
    label: str  # printed large: the round's number, unless the spec gives its own
    grid: Grid
    scoring: Scoring
    description: str = ""
    results: Results | None = None  # only ever figures whose fingerprint still matches
    bundled: bool = False  # its name and description are ours, so they may be translated
    credit: Credit = Credit()  # its own, without its game's
    symbol_points: tuple[tuple[str, tuple[int, ...]], ...] = ()  # symbols' own tables, as written
    house_rules: tuple[HouseRule, ...] = ()

    @cached_property
    def scoring_rules(self) -> tuple[ScoringRule, ...]:
        return tuple(scoring_rules(self))

    @property
    def groups(self) -> tuple[Group, ...]:
        """The score is the sum of what these give."""
        return tuple(group for rule in self.scoring_rules for group in rule.groups)

    @property
    def uses_advanced_scoring(self) -> bool:
        """Whether it has walls, columns, zones or a symbol's own table."""
        return bool(self.scoring.full_column or self.grid.walls or _advanced_facts(self))

    def symbol_table(self, symbol: str) -> tuple[int, ...]:
        """The points for each count of that symbol in sight: by its own table, or else by sets."""
        count = len(self.grid.symbols[symbol])
        own = dict(self.symbol_points).get(symbol)
        return whole_table(own, count) if own else tuple(map(self.scoring.set_points, range(count + 1)))


@dataclass(frozen=True)
class Game:
    """A whole game, or some boards to be played with one's pieces and cards (see `kind`)."""

    key: str  # of the game whose pieces are used: its bundled name, or its file's stem
    name: str  # of that game
    players: int
    width: int
    height: int
    holder: Literal["ramp", "frame"]
    pieces: tuple[Piece, ...]
    start_deck: tuple[str, ...]
    build_deck: tuple[str, ...]
    boards: tuple[Board, ...]  # a round each
    play: Play = Play()
    scoring: Scoring = Scoring()  # noqa: RUF009 (frozen); what a new board would inherit
    rules: str = STANDARD  # the rule set in force
    solo_ranks: tuple[int, ...] = ()  # the totals at which each rank above the lowest starts
    kind: Literal["game", "pack", "board"] = "game"
    pack_name: str = ""  # of an expansion
    bundled: bool = False  # `pack_name` and the names of its rule sets are ours
    description: str = ""
    credit: Credit = Credit()
    art: Art = Art()
    uses_fits: bool = True  # it builds on a published game or its pieces, and so bears the full notice

    def piece(self, name: str) -> Piece:
        for piece in self.pieces:
            if piece.name == name:
                return piece
        raise KeyError(name)

    def piece_named(self, typed: str) -> str:
        """The game's spelling of a name typed in any letter case. An unknown one comes back as it is."""
        alike = [piece.name for piece in self.pieces if piece.name.casefold() == typed.casefold()]
        return alike[0] if len(alike) == 1 else typed


def fingerprint(game: Game, board: Board) -> str:
    """A digest of all that a board's results depend on. Specs store it, so it must never change."""
    facts = {
        "grid": board.grid.tokens(),
        "pieces": {piece.name: min(shape.cells for shape in piece.orientations) for piece in game.pieces},
        "start": sorted(game.start_deck),
        "build": sorted(game.build_deck),
        "scoring": board.scoring.in_use(),
        **_advanced_facts(board),
    }
    return sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


def _advanced_facts(board: Board) -> dict[str, object]:
    """Only what the board has. A zone's letter and name, and table entries out of reach, change nothing."""
    tabled = (symbol for symbol, _ in board.symbol_points if symbol in board.grid.symbols)
    facts: dict[str, object] = {
        "zones": sorted((sorted(zone.cells), zone.table) for zone in board.grid.zones if any(zone.table)),
        "symbols": {symbol: board.symbol_table(symbol) for symbol in tabled},
    }
    return {key: value for key, value in facts.items() if value}
