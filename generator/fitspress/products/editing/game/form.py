"""What a game's files come to, as values that an editor can show and change even if they have errors."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal, NamedTuple, get_args

from fitspress.engine import STANDARD, Card, Deck, Play, Shape, normalise
from fitspress.spec.definitions import GAME, PLAY
from fitspress.spec.equipment import cells_of, drawing_fault
from fitspress.spec.fields import Choice, Field, ListOf, Number, Table, TableOf
from fitspress.spec.games import Lineage
from fitspress.spec.inventory import Written
from fitspress.spec.source import Keys

DeckName = Literal["start", "build"]
HouseList = Literal["house_rules", "house_cards"]
HOUSE_LISTS: tuple[HouseList, ...] = get_args(HouseList)
HouseEntry = Mapping[str, Any]
"""A house rule or a house card, by the keys of its table."""

SETTINGS: dict[str, Keys] = {
    **{key: (key,) for key in ("players", "age", "width", "height", "holder")},
    **{key: ("play", key) for key in PLAY},
}
"""The keys of a game that hold one value each."""

OF_THE_BOX = ("width", "height", "holder")
"""The settings that a pack cannot change, because it is played in its game's trays."""


def declared(*keys: str | int) -> Field:
    """The reader's declaration of a key of a game. An item of a list, or of a table of names, has any key."""
    field: Field = GAME
    for key in keys:
        assert isinstance(field, Table | ListOf | TableOf)
        field = field.fields[str(key)] if isinstance(field, Table) else field.item
    return field


class FormField(NamedTuple):
    """What a form needs to know of a key."""

    about: str
    limits: tuple[int, int] | None  # of a number
    choices: tuple[str, ...]


def form_field(*keys: str | int) -> FormField:
    field = declared(*keys)
    limits = (field.least, field.most) if isinstance(field, Number) else None
    return FormField(field.about, limits, field.values if isinstance(field, Choice) else ())


def house_fields(kind: HouseList) -> Mapping[str, Field]:
    table = declared(kind, 0)
    assert isinstance(table, Table)
    return table.fields


class DrawnPiece(NamedTuple):
    name: str
    drawing: str  # as it is written
    copies: int = 1

    @property
    def shape(self) -> Shape | None:
        """None if the drawing is no piece."""
        cells = cells_of(self.drawing)
        return normalise(cells) if cells and not drawing_fault(cells) else None


@dataclass(frozen=True)
class GameForm:
    settings: Mapping[str, Any]  # by the names of SETTINGS, under the standard rules
    pieces: tuple[DrawnPiece, ...]  # those that have any copies
    start: tuple[str, ...]
    build: tuple[str, ...]
    turns: int | None  # None for all the cards
    house: Mapping[HouseList, tuple[HouseEntry, ...]]

    @property
    def names(self) -> list[str]:
        return [piece.name for piece in self.pieces]

    def deck(self, name: DeckName) -> tuple[str, ...]:
        return self.start if name == "start" else self.build

    def card(self, text: str) -> Card:
        return Card.read(text, self.names)

    def spelt(self, cards: Iterable[str]) -> tuple[str, ...]:
        """The names of these build cards, with one spelling for all that are alike."""
        return tuple(card.name for card in Deck.of(self.names, (), cards).cards)


def form_of(lineage: Lineage) -> GameForm:
    inventory = lineage.inventory()
    pieces = tuple(
        DrawnPiece(each.name, each.value or "", inventory.count(each.name)) for each in inventory.in_play
    )
    deck = Deck.of([piece.name for piece in pieces], (), [card.name for card in inventory.build])
    turns = inventory.keys["turns"].value if "turns" in inventory.keys else None
    play = asdict(Play(**lineage.values("play", PLAY, STANDARD)))
    return GameForm(
        settings={key: play[key] if key in play else lineage[key] for key in SETTINGS},
        pieces=pieces,
        start=tuple(card.name for card in inventory.start),
        build=tuple(card.name for card in deck.cards),
        turns=None if turns == len(deck.cards) else turns,
        house={kind: tuple(_entry(kind, each) for each in getattr(inventory, kind)) for kind in HOUSE_LISTS},
    )


def _entry(kind: HouseList, written: Written) -> HouseEntry:
    return {
        key: written.value.get(key) or (1 if field.takes is int else "")
        for key, field in house_fields(kind).items()
    }
