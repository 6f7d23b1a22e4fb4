"""Which piece, card, deck or board each problem of a game belongs to, and its fix in an editor's words."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from fitspress.problems import Code, Place, Problem
from fitspress.products.editing.game.document import GameDocument
from fitspress.products.editing.game.form import HOUSE_LISTS
from fitspress.spec.source import Keys, offset_of
from fitspress.spec.toml_source import TomlSource

# What to write on the piece or the card itself, and a fix in place of any that names keys and tables.
_WORDS: dict[Code, tuple[str, str | None]] = {
    "bad-piece": ("Not a piece", "Edit the piece."),
    "empty-piece": ("No squares", "Edit the piece, and tap its squares."),
    "disconnected-piece": ("In parts", None),
    "piece-too-large": ("Too large", None),
    "piece-too-wide": ("Too wide", None),
    "piece-too-tall": ("Too tall", None),
    "same-shape": ("Same shape", "Change one of them, or remove one and give the other a copy."),
    "piece-without-card": ("No card", "Add a card for it, or remove the piece."),
    "card-without-piece": ("No piece", "Remove the card, or add a piece of that name."),
    "bad-card": ("Not a card", "Remove the card."),
    "too-few-start-cards": ("Too few", "Add start cards, which may be alike, or remove them all."),
    "too-many-turns": ("Too many turns", "Choose fewer turns, or add cards."),
    "text-too-long": ("Text too long", None),
    "unsettable-text": ("Cannot print", "Use other characters, or choose a font under “Credit and look”."),
    "idle-card": ("Seldom used", "Make its piece smaller, combine it with another card, or remove it."),
    "idle-choice": ("One-sided", "Split the card, and combine pieces that are as hard to place."),
    "unfair-start": ("Unfair", "Try “Pick fair start cards”."),
}

_OF_KEYS: dict[Keys, str] = {
    ("name",): "name",
    ("players",): "start",  # too few start cards is all that a number of players in range can cause
    ("width",): "pieces",
    ("height",): "pieces",
    ("pieces",): "pieces",
    ("copies",): "pieces",
    ("decks", "start"): "start",
    ("decks",): "build",
    **{(kind,): kind for kind in HOUSE_LISTS},
}


class Owner(NamedTuple):
    part: str  # "name", "pieces", "squares", "start", "build", "boards", one of HOUSE_LISTS, or "game"
    item: int | None = None  # of the one piece, card or board in that part; None for the part as a whole


def placed_problems(game: GameDocument) -> Iterator[tuple[Owner, Problem]]:
    owners = dict(reversed(list(_places(game))))  # a card that is not written has the place of its piece
    for problem in game.now.whole_report.problems:
        if problem.code == "few-squares" and (owner := _owner_by_keys(game, problem.place)).part != "boards":
            owner = Owner("squares")
        else:
            owner = owners.get(problem.place) or _owner_by_keys(game, problem.place)
        yield owner, problem if owner.part in ("game", "boards") else in_form_words(problem)


def in_form_words(problem: Problem) -> Problem:
    """The problem with a fix that needs no text editor, and so without its line."""
    _, fix = _WORDS.get(problem.code, ("", None))
    return replace(problem, hint=fix or problem.hint, place=Place())


def tag_of(problem: Problem) -> str:
    """A word or two that fit on the piece or the card."""
    return _WORDS[problem.code][0] if problem.code in _WORDS else "Problem"


def _places(game: GameDocument) -> Iterator[tuple[Place, Owner]]:
    inventory = game.lineage.inventory()
    for part, written in (
        ("pieces", inventory.in_play),
        ("start", inventory.start),
        ("build", inventory.build),
    ):
        yield from ((each.place, Owner(part, index)) for index, each in enumerate(written))
    for kind in HOUSE_LISTS:
        for index, each in enumerate(getattr(inventory, kind)):
            for key in each.value:
                yield each.file.source.place(*each.keys, key, value=True), Owner(kind, index)


def _owner_by_keys(game: GameDocument, place: Place) -> Owner:
    source = game.now.source
    assert isinstance(source, TomlSource)  # no other format holds a game
    if place.file != str(source.path) or not place.line:
        return Owner("game")
    offset = offset_of(source.decoded.text, place.line, place.column or 1)
    keys = next((each.keys for each in source.locations.statements if each.start <= offset < each.end), ())
    if keys[:1] == ("boards",) and keys[1:] and isinstance(keys[1], int):
        return Owner("boards", keys[1])
    return Owner(_OF_KEYS.get(keys[:2]) or _OF_KEYS.get(keys[:1], "game"))
