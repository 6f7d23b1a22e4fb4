"""A document as a game or a pack, and the keys that make it say what a form says."""

from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Any

from fitspress.engine import Deck, Game, Piece, Play
from fitspress.problems import ProblemError, refusal
from fitspress.products.editing.documents import Checked
from fitspress.products.editing.game.form import (
    HOUSE_LISTS,
    SETTINGS,
    GameForm,
    HouseEntry,
    HouseList,
    declared,
    form_of,
)
from fitspress.spec import limits
from fitspress.spec.fields import Checking, tidy
from fitspress.spec.files import Files
from fitspress.spec.games import Lineage, name_of
from fitspress.spec.source import Keys


class GameDocument:
    """It needs only the game's keys, so it can be read and changed while its pieces and cards have errors."""

    def __init__(self, now: Checked) -> None:
        files = Files(now.reader)
        found = files.find(str(now.path), now.path)
        if found and found.file.is_board:
            raise refusal("not-a-game", "This is a board, and not a game.", "Make a game of it first.")
        lineage = found and Lineage(files, found.file)
        if not (lineage and lineage.whole and lineage.size):
            raise ProblemError(now.whole_report.problems)
        self.now, self.lineage, self.form = now, lineage, form_of(lineage)

    @property
    def is_pack(self) -> bool:
        return self.lineage.is_pack

    @cached_property
    def nearest_game(self) -> Game:
        """The game or, while it has errors, one of just those pieces and cards that can be drawn."""
        if spec := self.now.whole_report.spec:
            return spec.game
        form, settings = self.form, self.form.settings
        pieces = tuple(Piece(each.name, each.shape, each.copies) for each in form.pieces if each.shape)
        names = [piece.name for piece in pieces]
        build = [
            card.name
            for card in map(form.card, form.build)
            if names and (card.wild or (set(card.pieces) <= set(names) and len(card.pieces) <= limits.CHOICE))
        ]
        return Game(
            key=self.lineage.key,
            name=name_of(self.lineage.name_file),
            players=settings["players"] or 1,
            width=settings["width"],
            height=settings["height"],
            holder=settings["holder"] or "frame",
            pieces=pieces,
            deck=Deck.of(names, [name for name in form.start if name in names], build, form.turns),
            boards=(),
            play=Play(settings["start_card"], settings["matching_card"], settings["flip"]),
        )

    def accepted(self, value: object, *keys: str | int) -> Any:
        """A value for that key, as the reader would take it. It is refused as the reader would refuse it."""
        checking = Checking(self.now.source, lambda _: None)
        taken = declared(*keys).check(value, keys, checking)
        if checking.problems:
            raise ProblemError(checking.problems)
        return taken

    def keys_for(self, form: GameForm, *, as_pack: bool | None = None) -> dict[Keys, Any]:
        """The new value of each key of the document that must change for it to say what `form` does."""
        draft = _Draft(self.lineage, self.is_pack if as_pack is None else as_pack)
        draft.take(form)
        if _unordered(found := form_of(draft.lineage)) != _unordered(form):
            if self.is_pack and any(len(found.house[kind]) > len(form.house[kind]) for kind in HOUSE_LISTS):
                message = "That belongs to the game that this pack is for."
                raise refusal("cannot-edit", message, "Make the pack a game of its own first.")
            hint = "Look for it under Edit as text. A rule set may outrank it."
            raise refusal("cannot-edit", "This file sets that in a way that the form cannot change.", hint)
        return draft.changes


def _unordered(form: GameForm) -> GameForm:
    """The same form, for comparing: a pack lists what it changes after all that it inherits."""
    house = {kind: tuple(sorted(entries, key=repr)) for kind, entries in form.house.items()}
    return replace(form, pieces=tuple(sorted(form.pieces)), house=house)


class _Draft:
    """The top file's keys as they are being changed.

    What a file inherits depends on which keys it has. So after each change the reader is asked what the files
    now come to, and only what still differs is written.
    """

    def __init__(self, lineage: Lineage, is_pack: bool) -> None:
        self.changes: dict[Keys, Any] = {}
        self._first, self._data = lineage, dict(lineage.top.data)
        if is_pack != lineage.is_pack:
            self._set(("expansion",), None)
            self._set(("expansion",), None if self.lineage.is_pack == is_pack else is_pack)

    @property
    def lineage(self) -> Lineage:
        return self._with(self._data)

    def _with(self, data: dict[str, Any]) -> Lineage:
        lineage = copy(self._first)
        lineage.top = lineage.top._replace(data=data)
        lineage.layers = [*lineage.layers[:-1], lineage.top]
        return lineage

    def _without(self, key: str) -> Lineage:
        return self._with({name: value for name, value in self._data.items() if name != key})

    def _own(self, table: str) -> dict[str, Any]:
        return dict(self._data.get(table) or {})

    def _set(self, keys: Keys, value: object) -> None:
        """None removes the key."""
        top, *inner = map(str, keys)
        holder = self._own(top) if inner else self._data
        key = inner[0] if inner else top
        if value is None and key not in holder:
            return
        self.changes[keys] = holder[key] = value
        if value is None:
            del holder[key]
        if inner:
            self._data[top] = holder

    def take(self, form: GameForm) -> None:
        for key, value in form_of(self.lineage).settings.items():
            if value != form.settings[key]:
                self._set(SETTINGS[key], form.settings[key])
        self._take_pieces(form)
        if form_of(self.lineage).start != form.start:
            self._set(("decks", "start"), list(form.start))
        self._take_copies(form)
        if form_of(self.lineage).build != form.build:
            self._set(("decks", "build"), list(form.build))
            self._set(("decks", "add"), None)
            self._take_copies(form)  # a pack's decks decide whether it has its game's pieces
        if form.turns is None:
            self._set(("decks", "turns"), None)
        if form_of(self.lineage).turns != form.turns:  # turns that are inherited cannot be unset
            self._set(("decks", "turns"), form.turns or len(form.build))
        for kind in HOUSE_LISTS:
            self._take_house(kind, form.house[kind])

    def _take_pieces(self, form: GameForm) -> None:
        drawn = {each.name: each.value or "" for each in self.lineage.inventory().drawings}
        spelling = {tidy(key): key for key in self._own("pieces")}
        new = [piece for piece in form.pieces if drawn.get(piece.name) != piece.drawing]
        if new and not spelling and not self.lineage.is_pack:  # a game's own pieces replace all others
            new = list(form.pieces)
        for piece in new:
            self._set(("pieces", spelling.get(piece.name, piece.name)), piece.drawing)
        was_played = {piece.name for piece in form_of(self._first).pieces}
        for name in spelling.keys() & was_played - set(form.names):
            self._set(("pieces", spelling[name]), None)

    def _take_copies(self, form: GameForm) -> None:
        inherited = self._without("copies").inventory()
        counts = {piece.name: piece.copies for piece in form.pieces}
        wanted = {each.name: counts.get(each.name, 0) for each in inherited.drawings}
        spelling = {tidy(key): key for key in self._own("copies")}
        for name in {**spelling, **wanted}:
            key = spelling.get(name, name)
            if name not in wanted or self._own("copies").get(key) != wanted[name]:
                is_needed = name in wanted and wanted[name] != inherited.count(name)
                self._set(("copies", key), wanted[name] if is_needed else None)

    def _take_house(self, kind: HouseList, entries: tuple[HouseEntry, ...]) -> None:
        if form_of(self.lineage).house[kind] == entries:
            return
        inherited = form_of(self._without(kind)).house[kind]
        is_pack = self.lineage.is_pack
        own = [entry for entry in entries if not (is_pack and entry in inherited)]
        tables = [
            {key: value for key, value in entry.items() if (key, value) != ("count", 1)} for entry in own
        ]
        self._set((kind,), tables or ([] if inherited and not is_pack else None))
