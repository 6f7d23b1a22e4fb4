"""A game and its boards under one rule set, with everything inherited already filled in."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import Literal, NamedTuple

from fitspress.engine.cards import OR, Card, Deck, HouseCard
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
    flip: bool = True


@dataclass(frozen=True)
class Results:
    """A board's stored figures: what a good player expects, and the proven best."""

    par: int
    perfect: int


class HouseRule(NamedTuple):
    """A sentence that players score by hand. No score, par or proof counts it."""

    name: str
    text: str
    every_round: bool = False  # its game or its pack has it, and not the board itself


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
    house_rules: tuple[HouseRule, ...] = ()  # its own, and then its game's
    without: tuple[str, ...] = ()  # the build cards that are taken out for its round, one for each entry
    turns: int | None = None  # for its round, in place of its game's
    easy: bool = False  # its designer wants it so, and needs no warning of that

    @property
    def own_house_rules(self) -> tuple[HouseRule, ...]:
        return tuple(rule for rule in self.house_rules if not rule.every_round)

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


class Equipment(NamedTuple):
    """Some of a game's pieces and cards. It is false when it holds nothing."""

    pieces: tuple[Piece, ...] = ()  # each with as many copies as there are here
    start: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()
    house_cards: tuple[HouseCard, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.pieces) or self.has_cards

    @property
    def has_cards(self) -> bool:
        return bool(self.start or self.cards or self.house_cards)


@dataclass(frozen=True)
class Game:
    """A whole game, or some boards to be played with one's pieces and cards (see `kind`)."""

    key: str  # of the game whose pieces are used: its bundled name, or its file's stem
    name: str  # of that game
    players: int
    width: int
    height: int
    holder: Literal["ramp", "frame"]
    pieces: tuple[Piece, ...]  # each once, however many copies it has
    deck: Deck  # as it is printed; see `deck_for`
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
    age: int | None = None  # the youngest that it suits, in years
    minutes: int | None = None  # that a whole game takes
    advice: str = ""  # for a first game
    cell: int | None = None  # the side of a printed square in millimetres, unless the user chooses one
    art: Art = Art()
    uses_fits: bool = True  # it builds on a published game or its pieces, and so bears the full notice
    house_rules: tuple[HouseRule, ...] = ()  # for every round; each of `boards` has them too
    house_cards: tuple[HouseCard, ...] = ()
    base: "Game | None" = None  # the game that a pack is for, without its boards

    def __post_init__(self) -> None:
        if any(piece.flips != self.play.flip for piece in self.pieces):
            pieces = tuple(replace(piece, flips=self.play.flip) for piece in self.pieces)
            object.__setattr__(self, "pieces", pieces)

    @property
    def start_deck(self) -> tuple[str, ...]:
        """The names of the start cards, for the public API."""
        return self.deck.start

    @property
    def build_deck(self) -> tuple[str, ...]:
        """The names of the build cards, for the public API."""
        return tuple(card.name for card in self.deck.cards)

    @property
    def title(self) -> str:
        """The name of what its spec holds: a lone board, a pack or the game."""
        return self.boards[0].name if self.kind == "board" else self.pack_name or self.name

    @property
    def piece_count(self) -> int:
        """How many pieces each player holds, copies included."""
        return sum(piece.copies for piece in self.pieces)

    @property
    def added(self) -> Equipment:
        """The pieces and cards that a pack has, and its game lacks."""
        return _beyond(self, self.base) if self.base else Equipment()

    @property
    def removed(self) -> Equipment:
        """The pieces and cards of its game that a pack plays without."""
        return _beyond(self.base, self) if self.base else Equipment()

    def deck_for(self, board: Board, starts: Iterable[str] = ()) -> Deck:
        """The deck of that board's round, less what the rules discard once these start pieces are dealt."""
        deck = self.deck.without(board.without) if board.without else self.deck
        if board.turns is not None:
            deck = replace(deck, turns=board.turns)
        return deck.without(starts) if self.play.matching_card == "discard" else deck

    def has_plain_deck(self, board: Board | None = None) -> bool:
        """Whether it is dealt as FITS is: start cards, and then one plain card for each piece, all turned up.

        Without a board, this speaks of the printed deck.
        """
        deck = self.deck_for(board) if board else self.deck
        return (
            bool(deck.start)
            and deck.turns is None
            and len(deck.cards) == len(self.pieces)
            and all(piece.copies == 1 and piece.name in deck.named for piece in self.pieces)
        )

    def card(self, name: str) -> Card:
        """The card with this name, a start card included. An unknown name gives a card that is in no deck."""
        if known := self.deck.named.get(name):
            return known
        card = Card.read(name, [piece.name for piece in self.pieces])
        return next(filter(card.is_like, self.deck.counts), card)

    def card_named(self, typed: str) -> str:
        """The game's spelling of a card that is typed in any letter case, and a choice in any order."""
        whole = self.piece_named(typed)
        if any(piece.name == whole for piece in self.pieces):
            return whole
        return self.card(OR.join(self.piece_named(name.strip()) for name in typed.split(OR))).name

    def piece(self, name: str) -> Piece:
        for piece in self.pieces:
            if piece.name == name:
                return piece
        raise KeyError(name)

    def piece_named(self, typed: str) -> str:
        """The game's spelling of a name typed in any letter case. An unknown one comes back as it is."""
        alike = [piece.name for piece in self.pieces if piece.name.casefold() == typed.casefold()]
        return alike[0] if len(alike) == 1 else typed


def _beyond(game: Game, other: Game) -> Equipment:
    """What `game` has and `other` lacks. A piece that is drawn anew is another piece, with other cards."""
    flips = game.play.flip and other.play.flip
    shared = {
        theirs.name: theirs.copies
        for ours in game.pieces
        for theirs in other.pieces
        if ours.name == theirs.name and ours.shape in replace(theirs, flips=flips).orientations
    }
    pieces = (replace(piece, copies=piece.copies - shared.get(piece.name, 0)) for piece in game.pieces)
    start = Counter(game.deck.start) - Counter(name for name in other.deck.start if name in shared)
    kept = (card for card in other.deck.cards if card.wild or shared.keys() >= set(card.pieces))
    cards = game.deck.without(game.card(card.name).name for card in kept).cards
    counts = {(card.name, card.text): card.count for card in other.house_cards}
    house = (replace(c, count=c.count - counts.get((c.name, c.text), 0)) for c in game.house_cards)
    return Equipment(
        tuple(piece for piece in pieces if piece.copies > 0),
        tuple(start.elements()),
        cards,
        tuple(card for card in house if card.count > 0),
    )


def fingerprint(game: Game, board: Board) -> str:
    """A digest of all that a board's results depend on. Specs store it, so it must never change."""
    deck = game.deck_for(board)
    facts = {
        "grid": board.grid.tokens(),
        "pieces": {piece.name: min(shape.cells for shape in piece.orientations) for piece in game.pieces},
        "start": sorted(deck.start),
        "build": sorted(card.name for card in deck.cards if card.is_plain),
        "scoring": board.scoring.in_use(),
        **_advanced_facts(board),
        **_deck_facts(game, deck),
    }
    return sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


def _deck_facts(game: Game, deck: Deck) -> dict[str, object]:
    """Only what differs from a plain deck, so that no earlier fingerprint changes."""
    # A discard bears on a lone player only if the card could have been used, or would have cost a turn.
    discard_matters = any(
        name in deck.named and (deck.turns is not None or game.piece(name).copies > 1) for name in deck.start
    )
    facts: dict[str, object] = {
        "copies": {piece.name: piece.copies for piece in game.pieces if piece.copies > 1},
        "choices": sorted(sorted(card.pieces) for card in deck.cards if card.is_choice),
        "wild": sum(card.wild for card in deck.cards),
        "turns": deck.turns,
        "no_flipping": not game.play.flip,
        "discard": game.play.matching_card == "discard" and discard_matters,
    }
    return {key: value for key, value in facts.items() if value}


def _advanced_facts(board: Board) -> dict[str, object]:
    """Only what the board has. A zone's letter and name, and table entries out of reach, change nothing."""
    tabled = (symbol for symbol, _ in board.symbol_points if symbol in board.grid.symbols)
    facts: dict[str, object] = {
        "zones": sorted((sorted(zone.cells), zone.table) for zone in board.grid.zones if any(zone.table)),
        "symbols": {symbol: board.symbol_table(symbol) for symbol in tabled},
    }
    return {key: value for key, value in facts.items() if value}
