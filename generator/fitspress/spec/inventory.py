"""The pieces and cards that a game's files come to, each with the place where it is written."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fitspress.problems import Code, Place, Problem, Severity
from fitspress.spec.fields import tidy
from fitspress.spec.files import File
from fitspress.spec.source import Keys


class Written(NamedTuple):
    """One thing that a file lists or sets."""

    name: str
    value: Any  # None if it was refused
    file: File
    keys: Keys
    layer: int  # how many files its own file extends

    @property
    def place(self) -> Place:
        """That of an item of a list, or of a table's key."""
        return self.file.source.place(*self.keys, value=isinstance(self.keys[-1], int))

    def problem(self, code: Code, message: str, hint: str, severity: Severity = "error") -> Problem:
        return Problem(code, message, hint, self.place, severity)


def latest(*written: Written | None) -> Written:
    """The one that a problem between these is placed at: the last file's, or else the first given."""
    return max(filter(None, written), key=lambda each: each.layer)


@dataclass
class Inventory:
    """It starts empty, and `take` applies each file in turn, the most basic first."""

    drawings: list[Written] = field(default_factory=list)
    copies: dict[str, Written] = field(default_factory=dict)
    start: list[Written] = field(default_factory=list)
    build: list[Written] = field(default_factory=list)
    house_rules: list[Written] = field(default_factory=list)
    house_cards: list[Written] = field(default_factory=list)
    # Where a key of the game or of its [decks] was last set, such as players or build.
    keys: dict[str, Written] = field(default_factory=dict)
    _layers: int = 0

    def take(self, file: File, *, is_pack: bool) -> None:
        decks = file.data.get("decks") or {}
        for table, values, names in (
            ((), file.data, ("pieces", "copies", "decks", "players", "width", "height", "house_cards")),
            (("decks",), decks, ("start", "build", "add", "turns")),
        ):
            for key in values.keys() & names:
                self.keys[key] = Written(key, values[key], file, (*table, key), self._layers)
        if "pieces" in file.data:
            self._take_pieces(file, is_pack=is_pack)
        self.copies |= {each.name: each for each in self._table(file, "copies")}
        if "start" in decks:
            self.start = self._cards(file, "start")
        if "build" in decks:
            self.build = self._cards(file, "build")
        elif file.data.get("pieces") or file.data.get("copies"):
            self._give_each_copy_a_card()
        self.build += self._cards(file, "add")
        self.house_rules = self._merged(self.house_rules, file, "house_rules", is_pack=is_pack)
        self.house_cards = self._merged(self.house_cards, file, "house_cards", is_pack=is_pack)
        self._layers += 1

    def count(self, piece: str) -> int:
        """How many copies it has."""
        written = self.copies.get(piece)
        return 1 if written is None or written.value is None else int(written.value)

    @property
    def in_play(self) -> list[Written]:
        """The drawings of the pieces that have any copies."""
        return [drawing for drawing in self.drawings if self.count(drawing.name)]

    def _take_pieces(self, file: File, *, is_pack: bool) -> None:
        own = self._table(file, "pieces")
        names = {drawing.name for drawing in own}
        inherited = [drawing for drawing in self.drawings if drawing.name not in names]
        decks = file.data.get("decks") or {}
        # A pack adds to its game's pieces, unless it writes both decks and draws every piece that they show.
        stands_alone = all(
            decks.get(key) is not None and names.issuperset(decks[key]) for key in ("start", "build")
        )
        kept = inherited if is_pack and not stands_alone else []
        self.drawings = [*kept, *own]
        self.copies = {
            name: copies
            for name, copies in self.copies.items()
            if (copies.value if name in names else any(drawing.name == name for drawing in kept))
        }

    def _give_each_copy_a_card(self) -> None:
        cards = [
            latest(drawing, self.copies.get(drawing.name))._replace(value=drawing.name)
            for drawing in self.drawings
            for _ in range(self.count(drawing.name))
        ]
        # Seeded deals depend on the order of a deck, so one that is right already is left as it is.
        if Counter(card.name for card in cards) != Counter(card.name for card in self.build):
            self.build = cards
            self.keys.pop("build", None)

    def _table(self, file: File, key: str) -> list[Written]:
        pairs = (file.data.get(key) or {}).items()
        return [Written(tidy(name), value, file, (key, name), self._layers) for name, value in pairs]

    def _cards(self, file: File, key: str) -> list[Written]:
        cards = enumerate((file.data.get("decks") or {}).get(key) or ())
        return [Written(card or "", card, file, ("decks", key, n), self._layers) for n, card in cards]

    def _merged(self, inherited: list[Written], file: File, key: str, *, is_pack: bool) -> list[Written]:
        """A game's list replaces the inherited one. A pack's adds to it, and replaces only namesakes."""
        if key not in file.data:
            return inherited
        own = [
            Written(table["name"] or "?", table, file, (key, number), self._layers)
            for number, table in enumerate(file.data[key] or ())
            if table
        ]
        names = {each.name for each in own}
        return [*(each for each in inherited if is_pack and each.name not in names), *own]
