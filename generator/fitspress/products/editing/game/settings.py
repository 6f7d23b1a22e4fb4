"""Changing a game's single values, such as its players, and its house rules and house cards."""

from dataclasses import replace

from fitspress.problems import refusal
from fitspress.products.editing.game.cards import with_enough_start_cards
from fitspress.products.editing.game.document import GameDocument
from fitspress.products.editing.game.form import (
    OF_THE_BOX,
    SETTINGS,
    GameForm,
    HouseEntry,
    HouseList,
    house_fields,
)
from fitspress.products.editing.game.revising import Change, revised
from fitspress.spec.fields import tidy


def with_setting(game: GameDocument, key: str, value: object) -> Change:
    """The game with another value for one of SETTINGS. For the grid's size, see `with_size`."""
    form = set_in_form(game, {key: value})
    return revised(game, *with_enough_start_cards(form)) if key == "players" else revised(game, form)


def set_in_form(game: GameDocument, values: dict[str, object]) -> GameForm:
    """The game's form with these of SETTINGS, if the reader would take them."""
    if game.is_pack and values.keys() & OF_THE_BOX:
        message = "A pack has the grid and the holder of the game that it is for."
        raise refusal("cannot-edit", message, "Make the pack a game of its own first.")
    taken = {key: game.accepted(value, *SETTINGS[key]) for key, value in values.items()}
    return replace(game.form, settings={**game.form.settings, **taken})


def with_house_entry(game: GameDocument, kind: HouseList, old: HouseEntry | None, new: HouseEntry) -> Change:
    """The game with a house rule or a house card in place of the `old` one, or with None as one more."""
    if not all(tidy(str(new.get(key) or "")) for key in ("name", "text")):
        raise refusal("bad-value", "It needs a name and a sentence.", "Fill in both.")
    entry = {key: game.accepted(new.get(key, 1), kind, 0, key) for key in house_fields(kind)}
    entries = list(game.form.house[kind])
    if old is None:
        entries.append(entry)
    else:
        entries[_place(entries, old)] = entry
    if game.is_pack and [each["name"] for each in entries].count(entry["name"]) > 1:
        # In a pack, it would take the place of its namesake in the game.
        raise refusal("bad-value", f"Another is called {entry['name']}.", "Choose another name.")
    return revised(game, replace(game.form, house={**game.form.house, kind: tuple(entries)}))


def without_house_entries(game: GameDocument, kind: HouseList, gone: list[HouseEntry]) -> Change:
    entries = list(game.form.house[kind])
    for entry in gone:
        del entries[_place(entries, entry)]
    return revised(game, replace(game.form, house={**game.form.house, kind: tuple(entries)}))


def _place(entries: list[HouseEntry], entry: HouseEntry) -> int:
    if entry not in entries:
        raise refusal("bad-request", "That has been changed or removed meanwhile.", "Look at it again.")
    return entries.index(entry)
