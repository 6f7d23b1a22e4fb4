"""Where to write a key that is right in another table. It is worked out from the tables themselves."""

from collections.abc import Iterator
from functools import reduce
from operator import getitem
from typing import Any

from fitspress.spec.fields import Field, ListOf, Table, TableOf
from fitspress.spec.source import Keys
from fitspress.spec.toml_text import toml_key


def where_it_belongs(keys: Keys, data: Any, file: Table, board: Table, game: Table) -> str | None:
    """A hint for the unknown key at `keys`, or None if it could stand nowhere near.

    `file` is whichever of `board` and `game` defines the whole file, whose keys are `data`.
    """
    key = str(keys[-1])
    owners = list(_owners(keys[:-1], file, board, game))
    at, owner = owners[-1]
    if owner is board and keys[len(at) : -1] == ("decks",) and _table_with(key, game) == "decks":
        return "A board can only take cards out, with the key without. Its game sets the decks."
    for at, owner in reversed(owners):
        if key in owner.fields and not (at and key == "games"):
            is_there_already = key in reduce(getitem, at, data)  # so here it was meant as something else
            return None if is_there_already else _move(at, key, owner.fields[key])
        if table := _table_with(key, owner):
            return f"Put it below a line [{toml_key(*at, table)}]."
    at, owner = owners[-1]
    if owner is game and keys[len(at) : -1] in ((), ("decks",)):
        if key in board.fields and key not in ("game", "games"):
            return f"That is a key of boards. {_move((*at, 'boards', 0), key, board.fields[key])}"
        if table := _table_with(key, board):
            return f"That is a key of boards. Put it below a line [{toml_key(*at, 'boards', table)}]."
    could_be_a_game = len(keys) == 1 or keys[0] == "rule_sets"
    if file is board and could_be_a_game and (key in game.fields or _table_with(key, game)):
        return "That is a key of games, and this file is a board because it has a grid."
    return None


def _owners(keys: Keys, file: Table, board: Table, game: Table) -> Iterator[tuple[Keys, Table]]:
    """The file, and then each game or board of it that holds these keys, with its own keys."""
    yield (), file
    for end in range(2, len(keys) + 1, 2):
        if keys[end - 2] not in ("games", "boards"):
            return
        yield keys[:end], game if keys[end - 2] == "games" else board


def _table_with(key: str, owner: Table) -> str | None:
    tables = ((name, field) for name, field in owner.fields.items() if isinstance(field, Table))
    return next((name for name, table in tables if key in table.fields), None)


def _move(at: Keys, key: str, field: Field) -> str:
    """How to write one of a board's or a game's own keys."""
    name = toml_key(*at, key)
    if isinstance(field, ListOf) and isinstance(field.item, Table):
        return f"Write each as a table below a line [[{name}]]."
    if isinstance(field, Table | TableOf):
        return f"Write it as the table [{name}]."
    if not at:
        return "Move it above the first [table] of the file."
    header = f"[[{toml_key(*at)}]]" if isinstance(at[-1], int) else f"[{toml_key(*at)}]"
    return f"Move it to just below the line {header}."
