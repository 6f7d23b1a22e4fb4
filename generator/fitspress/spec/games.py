"""A game from its file and those that it extends, with every problem in it."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from fitspress.engine import Credit, Game, Piece, Play, Scoring, Shape
from fitspress.problems import Problem
from fitspress.spec import limits
from fitspress.spec.bundled import MAIN_GAMES, is_main_game
from fitspress.spec.cells import Size
from fitspress.spec.decks import read_deck, read_house_cards, read_house_rules
from fitspress.spec.definitions import CREDIT, DECKS, GAME, GAME_NEEDS, PLAY, SCORING
from fitspress.spec.equipment import read_pieces
from fitspress.spec.fields import missing_key, tidy
from fitspress.spec.files import File, Files
from fitspress.spec.inventory import Inventory
from fitspress.spec.reader import read_disk
from fitspress.spec.source import Key

# Solo ranks are set for one exact game, so a change to any of these ends their inheritance.
_RANKED_BY = {"boards", "pieces", "copies", "decks", "width", "height", "scoring"}
_ONLY_ADDS_BOARDS = {
    "format",
    "extends",
    "expansion",
    "name",
    "description",
    "boards",
    "art",
    "games",
    "bundled_results",
    *CREDIT,
}


def name_of(file: File) -> str:
    return file.data.get("name") or tidy(file.source.stem) or "Untitled"


def credit_of(file: File) -> Credit:
    return Credit(**overlay(CREDIT, file.data))


def overlay(keys: Iterable[str], *tables: Mapping[str, Any] | None) -> dict[str, Any]:
    """The last good value of each of `keys` in `tables`."""
    return {key: table[key] for table in tables if table for key in keys if table.get(key) is not None}


class Lineage:
    """A game file and those that it extends, the most basic first."""

    def __init__(self, files: Files, top: File) -> None:
        self.top = top
        self.layers = [top]
        self.whole = True  # every file that it extends could be read
        while self.whole and "extends" in self.layers[0].data:
            base = self._base(files, self.layers[0])
            if base is None:
                self.whole = False
            else:
                self.layers.insert(0, base)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lineage) and (self.layers, self.whole) == (other.layers, other.whole)

    def __hash__(self) -> int:
        return hash(self.top.source)

    def _base(self, files: Files, child: File) -> File | None:
        base = files.game_referred(child, "extends")
        if base in self.layers:
            circle = [*self.layers[self.layers.index(base) :: -1], base]
            names = " > ".join(Path(file.source.name).name for file in circle)
            message = f"These files extend each other in a circle: {names}."
            hint = "Let one of them extend a bundled game, or define the game in full."
            files.problems.append(child.source.problem("extends-cycle", message, hint, "extends"))
        elif len(self.layers) > limits.EXTENDS:
            message = f"More than {limits.EXTENDS} files extend each other."
            files.problems.append(child.source.problem("too-many", message, "Merge some of them.", "extends"))
        else:
            return base
        return None

    def owner(self, *keys: str) -> File:
        """The last file to write any of `keys`."""
        return next((file for file in reversed(self.layers) if file.data.keys() & keys), self.top)

    def writer(self, *keys: Key) -> File:
        """The last file to write a key within a table, such as `decks.start`, or else to write that table."""
        table, key = (*keys, None, None)[:2]
        writers = [
            file for file in self.layers if isinstance(own := file.data.get(str(table)), dict) and key in own
        ]
        return writers[-1] if writers else self.owner(str(table))

    def __getitem__(self, key: str) -> Any:
        return self.owner(key).data.get(key)

    @property
    def is_pack(self) -> bool:
        return bool(self["expansion"]) and len(self.layers) > 1

    @property
    def _are_packs(self) -> list[bool]:
        """Whether each layer is a pack. A file that extends a pack is one too, unless it says otherwise."""
        found, expansion = [], False
        for file in self.layers:
            expansion = file.data.get("expansion", expansion)
            found.append(bool(expansion))
        return [False, *found[1:]]

    @property
    def _own_layers(self) -> list[File]:
        """Without the packs on top, which only add to a game."""
        last = max(index for index, is_pack in enumerate(self._are_packs) if not is_pack)
        return self.layers[: last + 1]

    def without_packs(self) -> "Lineage":
        """The lineage of the game that a pack is for."""
        base = copy(self)
        base.layers, base.top = self._own_layers, self.key_file
        return base

    def inventory(self) -> Inventory:
        inventory = Inventory()
        for file, is_pack in zip(self.layers, self._are_packs, strict=True):
            inventory.take(file, is_pack=is_pack)
        return inventory

    @property
    def game_layers(self) -> list[File]:
        """Without the packs on top that change nothing for a board of another file."""
        layers = list(self.layers)
        while layers[1:] and layers[-1].data.get("expansion") and layers[-1].data.keys() <= _ONLY_ADDS_BOARDS:
            layers.pop()
        return layers

    @property
    def key_file(self) -> File:
        return self._own_layers[-1]

    @property
    def key(self) -> str:
        return self.key_file.source.stem

    @property
    def name_file(self) -> File:
        """The file that gives the game, as against a pack for it, its name."""
        return next(
            (file for file in reversed(self._own_layers) if "name" in file.data), self._own_layers[-1]
        )

    @property
    def size(self) -> Size | None:
        width, height = self["width"], self["height"]
        return Size(self.key, width, height, name_of(self.name_file)) if width and height else None

    def values(self, table: str, keys: Iterable[str], rules: str) -> dict[str, Any]:
        own = [file.data.get(table) for file in self.layers]
        return overlay(keys, *own, *(file.rule_set(rules) for file in self.layers))

    def scoring(self, rules: str) -> Scoring:
        return Scoring(**self.values("scoring", SCORING, rules))

    def solo_ranks(self, rules: str) -> tuple[int, ...]:
        ranks: list[int] = []
        for file in self.layers:
            changes = file.rule_set(rules)
            own_flip = "flip" in (file.data.get("play") or {})
            if file.data.keys() & _RANKED_BY or changes.keys() & {*SCORING, "flip"} or own_flip:
                ranks = []
            ranks = overlay(["solo_ranks"], file.data, changes).get("solo_ranks", ranks)
        return tuple(rank for rank in ranks if rank is not None)


def read_game(lineage: Lineage, rules: str, problems: list[Problem]) -> Game | None:
    """The game without its boards; None if its size, pieces or decks cannot be played with."""
    game, found = _game_with_problems(lineage, rules)
    problems += found
    return game


@lru_cache(maxsize=16)  # an edit of a board leaves its game as it is
def _game_with_problems(lineage: Lineage, rules: str) -> tuple[Game | None, tuple[Problem, ...]]:
    problems: list[Problem] = []
    return _game(lineage, rules, problems), tuple(problems)


def _game(lineage: Lineage, rules: str, problems: list[Problem]) -> Game | None:
    top = lineage.top
    if lineage.whole:
        written = {key for file in lineage.layers for key in file.data}
        problems += [missing_key(top.source, GAME, key) for key in GAME_NEEDS if key not in written]
    for file in lineage.layers:
        problems += _own_problems(file)
    inventory, play = lineage.inventory(), Play(**lineage.values("play", PLAY, rules))
    if lineage.whole and lineage["decks"] is not None and "start" not in inventory.keys:
        problems.append(missing_key(lineage.owner("decks").source, DECKS, "decks", "start"))
    if lineage["pieces"] is None:
        return None
    faults: list[Problem] = []
    pieces = read_pieces(inventory, faults, flips=play.flip)
    deck, size = read_deck(inventory, faults) if inventory.in_play else None, lineage.size
    problems += faults
    if not (pieces and size and deck) or any(problem.severity == "error" for problem in faults):
        return None
    game = Game(
        key=lineage.key,
        name=name_of(lineage.name_file),
        players=lineage["players"] or 1,
        width=size.width,
        height=size.height,
        holder=lineage["holder"] or "frame",
        pieces=pieces,
        deck=deck,
        boards=(),
        play=play,
        scoring=lineage.scoring(rules),
        rules=rules,
        solo_ranks=lineage.solo_ranks(rules),
        bundled=top.source.bundled,
        age=lineage["age"],
        cell=lineage["cell"],
        # Whoever extends a game must not sign their changes with its author's name.
        description=top.data.get("description") or "",
        credit=credit_of(top),
        minutes=top.data.get("minutes"),
        advice=top.data.get("advice") or "",
        uses_fits=any(is_main_game(file.source.path) for file in lineage.layers) or _has_main_set(pieces),
        house_rules=read_house_rules(inventory),
        house_cards=read_house_cards(inventory, problems),
    )
    if not lineage.is_pack:
        return game
    named = lineage.owner("name")
    name = name_of(top if named is lineage.name_file else named)
    base = read_game(lineage.without_packs(), rules, [])
    return replace(game, kind="pack", pack_name=name, solo_ranks=(), base=base)


def _has_main_set(pieces: Iterable[Piece]) -> bool:
    """Whether these hold every shape of a published game, under whatever names."""
    shapes = {shape for piece in pieces for shape in replace(piece, flips=True).orientations}
    return any(shapes.issuperset(main) for main in _main_sets())


@cache
def _main_sets() -> list[list[Shape]]:
    files = Files(read_disk)
    games = (Lineage(files, found.file) for name in MAIN_GAMES if (found := files.find(name, None)))
    return [[piece.shape for piece in read_pieces(game.inventory(), [])] for game in games]


def _own_problems(file: File) -> Iterable[Problem]:
    if file.data.get("expansion") and "extends" not in file.data:
        hint = 'Name the game that it is for, as in extends = "fits".'
        yield file.source.problem("missing-key", "An expansion needs the key 'extends'.", hint, "expansion")
    tables: dict[tuple[str, ...], Any] = {
        ("rule_sets", name): table for name, table in (file.data.get("rule_sets") or {}).items()
    }
    for keys, table in {(): file.data, **tables}.items():
        ranks = [rank for rank in (table or {}).get("solo_ranks") or () if rank is not None]
        if any(low >= high for low, high in pairwise(ranks)):
            hint = "List them from the lowest to the highest, each once."
            yield file.source.problem("bad-value", "The solo ranks do not ascend.", hint, *keys, "solo_ranks")
