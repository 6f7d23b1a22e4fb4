"""The text of new specs, commented so that they explain themselves."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from io import StringIO
from typing import Any

from fitspress.engine import (
    CELL_KINDS,
    Board,
    Game,
    Grid,
    HouseRule,
    Results,
    Scoring,
    Shape,
    Zone,
    fingerprint,
)
from fitspress.spec.definitions import ADVANCED, BOARD, CREDIT, DECKS, FORMAT, GAME, PLAY, SCORING
from fitspress.spec.equipment import drawing_of
from fitspress.spec.fields import Field
from fitspress.spec.toml_text import is_tables, toml_document, toml_key, toml_value

Data = Mapping[str, Any]
"""A spec's keys and values as TOML would give them, but with a `Grid` for the grid."""

LEGEND = "Top row first.  " + "    ".join(kind.key for kind in CELL_KINDS)
_MAPS = ("zone_map", "letter_map")
_LISTS = ("house_rules", "house_cards")
_BOARD_HEAD = ("format", "name", "label", "description", *CREDIT, "game")


def board_text(
    game: Game, board: Board, *, game_ref: str | None = None, label: bool = False, heading: str = ""
) -> str:
    """A TOML spec for `board`, with its scoring where that differs from the game's, and its results."""
    data = {
        "format": FORMAT,
        "name": board.name,
        "label": board.label if label else "",
        "description": board.description,
        **board.credit._asdict(),
        "game": game_ref or game.key,
        "easy": board.easy,
        "grid": board.grid,
        "scoring": scoring_changes(game.scoring, board.scoring),
        "results": {game.rules: results_table(game, board, board.results)} if board.results else {},
        **advanced_data(board),
    }
    return board_toml(data, game.scoring, heading)


def advanced_data(board: Board) -> dict[str, Any]:
    """The keys for what the board has of zones, letters, symbols' tables, house rules and deck."""
    grid = board.grid
    changes = {"without": list(board.without), "turns": board.turns}
    data = {
        "zone_map": map_text(grid.zone_tokens()) if grid.zones else "",
        "letter_map": map_text(grid.letter_tokens()) if grid.letters else "",
        "symbols": symbols_data(board),
        "zones": {zone.key: _zone_data(zone) for zone in grid.zones},
        "house_rules": house_rules_data(board.own_house_rules),
        "decks": {key: value for key, value in changes.items() if value},
    }
    return {key: value for key, value in data.items() if value}


def symbols_data(board: Board) -> dict[str, dict[str, Any]]:
    """The table of each symbol that has a name, a picture or points of its own."""
    points = dict(board.symbol_points)
    tables = {}
    for symbol in sorted({*points, *dict(board.grid.looks)}):
        name, picture = board.grid.look(symbol)
        keys = {"name": name, "picture": picture and picture.name, "points": list(points.get(symbol, ()))}
        tables[symbol] = {key: value for key, value in keys.items() if value}
    return tables


def house_rules_data(rules: Sequence[HouseRule]) -> list[dict[str, str]]:
    return [{"name": rule.name, "text": rule.text} for rule in rules]


def _zone_data(zone: Zone) -> dict[str, Any]:
    covered, *between, clear = points = list(zone.table)
    while points[1:] and points[-1] == points[-2]:  # the last entry repeats
        points.pop()
    ends = {"covered": covered, "clear": clear}
    keys = {"name": zone.name, **(ends if any(points) and not any(between) else {"points": points})}
    return {key: value for key, value in keys.items() if value}


def map_text(tokens: Sequence[Sequence[str]]) -> str:
    """The value of a grid, a zone_map or a letter_map."""
    return "".join(f"{row}\n" for row in aligned_rows(tokens))


def scoring_changes(before: Scoring, after: Scoring) -> dict[str, int]:
    return {key: value for key, value in asdict(after).items() if value != getattr(before, key)}


def results_table(game: Game, board: Board, results: Results) -> dict[str, Any]:
    return {**asdict(results), "fingerprint": fingerprint(game, board)}


def grid_rows(grid: Grid) -> list[str]:
    return aligned_rows(grid.tokens())


def aligned_rows(tokens: Sequence[Sequence[str]]) -> list[str]:
    """In columns that leave room for a minus sign."""
    width = max(2, *(len(token) for row in tokens for token in row))
    return [" ".join(token.rjust(width) for token in row) for row in tokens]


def board_toml(data: Data, inherited: Scoring, heading: str = "") -> str:
    own = data.get("scoring", {})
    scoring = [
        (f"{'' if key in own else '# '}{_pair(key, own.get(key, value))}", SCORING[key].about)
        for key, value in asdict(inherited).items()
    ]
    return _document(
        _comments(heading),
        [_pair(key, data[key]) for key in (*_BOARD_HEAD, "easy") if data.get(key)],
        [f"# {LEGEND}", 'grid = """', *grid_rows(data["grid"]), '"""'],
        *([f"# {ADVANCED[key].about}", _pair(key, data[key])] for key in _MAPS if key in data),
        [
            "# A line that starts with # shows the game's own value. Remove the # to change it.",
            "[scoring]",
            *_aligned(scoring),
        ],
        *_tables(data, "symbols"),
        *_tables(data, "zones"),
        _table(data, "decks", BOARD.fields["decks"].about),
        *_listed_tables(data, "house_rules"),
        _art(data),
        *_tables(data, "rule_sets"),
        *_tables(data, "results"),
    )


def game_toml(data: Data, heading: str = "") -> str:
    """`data` holds each piece as a `Shape`, and the boards either all as names or all as tables."""
    top = {key: value for key, value in data.items() if not isinstance(value, Mapping) and key not in _LISTS}
    sections = [
        _comments(heading),
        _aligned(
            [(_pair(key, value), GAME.fields[key].about) for key, value in top.items() if key != "boards"]
        ),
    ]
    if is_tables(data["boards"]):
        boards = [f"# A round each. {LEGEND}", toml_document({"boards": data["boards"]}).rstrip("\n")]
    else:
        boards = []
        sections.append([f"# {GAME.fields['boards'].about}", _pair("boards", data["boards"])])
    tables = {"pieces": None, "copies": None, "decks": DECKS.fields, "play": PLAY, "scoring": SCORING}
    sections += [_table(data, table, GAME.fields[table].about, fields) for table, fields in tables.items()]
    sections += [lines for key in _LISTS for lines in _listed_tables(data, key)]
    return _document(*sections, _art(data), *_tables(data, "rule_sets"), boards)


def bare_comments(data: Data, heading: str) -> list[str]:
    """The lines that go above a bare grid, so that none of a board's keys is lost."""
    keys = {key: data[key] for key in _BOARD_HEAD[1:] if data.get(key)} | dict(data.get("scoring", {}))
    settings = [setting_line((key,), value) for key, value in keys.items()]
    settings += [setting_line(("art", key), value) for key, value in data.get("art", {}).items()]
    for table in ("symbols", "rule_sets", "results"):
        for name, values in data.get(table, {}).items():
            # A rule set with no changes must still be there for --rules to find.
            settings += [
                setting_line((table, name, key), value)
                for key, value in (values or {"description": ""}).items()
            ]
    return [*_comments(heading), f"# {LEGEND}", *settings]


def setting_line(keys: tuple[str, ...], value: object) -> str:
    unquoted = isinstance(value, str) and re.fullmatch(r"[\w./]([\w./ -]*[\w.])?", value)
    return f"# {toml_key(*keys)} = {value if unquoted else toml_value(value)}"


def board_delimited(data: Data, separator: str, heading: str = "") -> str:
    """A bare grid. With a space for `separator`, its columns are lined up."""
    comments = bare_comments(data, heading)
    if separator == " ":
        return _document([*comments, *grid_rows(data["grid"])])
    text = StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator="\n")
    writer.writerows([*([comment] for comment in comments), *data["grid"].tokens()])
    return text.getvalue()


def _pair(key: str, value: object) -> str:
    return f"{toml_key(key)} = {toml_value(drawing_of(value) if isinstance(value, Shape) else value)}"


def _art(data: Data) -> list[str]:
    return toml_document(data["art"], ("art",)).splitlines() if data.get("art") else []


def _table(data: Data, table: str, about: str, fields: Mapping[str, Field] | None = None) -> list[str]:
    """The lines of a table, under a comment. With `fields`, each key has a comment too."""
    if not data.get(table):
        return []
    pairs = [(_pair(key, value), fields[key].about if fields else "") for key, value in data[table].items()]
    return [f"# {about}", f"[{table}]", *_aligned(pairs)]


def _listed_tables(data: Data, key: str) -> Iterator[list[str]]:
    for table in data.get(key, ()):
        yield [f"[[{key}]]", *(_pair(*pair) for pair in table.items())]


def _tables(data: Data, table: str) -> Iterator[list[str]]:
    for name, values in data.get(table, {}).items():
        yield [f"[{toml_key(table, name)}]", *(_pair(key, value) for key, value in values.items())]


def _comments(text: str) -> list[str]:
    lines = ("".join(c if c.isprintable() else "?" for c in line) for line in text.splitlines())
    return [f"# {line}".rstrip() for line in lines]


def _aligned(lines: list[tuple[str, str]]) -> list[str]:
    width = min(32, max((len(code) for code, _ in lines), default=0))
    return [f"{code.ljust(width)}  # {comment}" if comment else code for code, comment in lines]


def _document(*sections: list[str]) -> str:
    return "\n\n".join("\n".join(section) for section in sections if section) + "\n"
