"""Zones, letters, symbols and house rules: from a board's keys to an editor's form, and back."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from fitspress.engine import SYMBOLS, ZONES
from fitspress.products.editing.documents import table_of
from fitspress.spec import Source, limits
from fitspress.spec.editing.grid import Tokens
from fitspress.spec.editing.maps import map_tokens, with_map
from fitspress.spec.source import Keys

NEW_ZONE = {"covered": 5}
"""What a zone scores from its first painted cell, so that a board stays playable while it is painted."""
NEW_TABLE = (0, 1, 3)

_ZONE_KEYS = {"name": str, "covered": int, "clear": int, "points": list}
_LOOK_KEYS = ("name", "picture")
_Change = tuple[Keys, Any]
Table = Mapping[str, Any]


@dataclass(frozen=True)
class OwnRules:
    """The ways to score that a designer makes up. None stands for a part that is not there, or not edited."""

    zone_map: Tokens | None = None  # with no rows if the file has one that is not the size of the grid
    letter_map: Tokens | None = None
    zones: Mapping[str, Table] | None = None
    symbols: Mapping[str, Sequence[int]] | None = None  # their own tables of points
    house_rules: Sequence[Table] | None = None
    symbol_looks: Mapping[str, Table] | None = None  # their names, and the names of their pictures


def own_rules_of(source: Source, width: int, height: int) -> OwnRules:
    def rows_of(key: str) -> Tokens | None:
        text = source.data.get(key, "")
        rows = map_tokens(text, width) if isinstance(text, str) else [[]]
        if not rows:
            return None
        return rows if [len(row) for row in rows] == [width] * height else []

    zone_map = rows_of("zone_map")
    zone_map = zone_map and [[_zone_key(token) for token in row] for row in zone_map]
    zones = {key: _zone(table) for key, (_, table) in _by_letter(source, "zones", ZONES).items()}
    symbols = _by_letter(source, "symbols", SYMBOLS)
    return OwnRules(
        zone_map,
        rows_of("letter_map"),
        {key: {} for key in _painted(zone_map)} | zones,
        {key: _points(table) for key, (_, table) in symbols.items() if _has_points(table)},
        _house_rules(source),
        {key: look for key, (_, table) in symbols.items() if (look := _look(table))},
    )


def own_rule_changes(source: Source, edits: OwnRules) -> dict[Keys, Any]:
    """Only what differs from the file, so that a value that the form cannot show stays as it is."""
    found = dict(
        [*_zone_changes(source, edits), *_symbol_changes(source, edits), *_house_changes(source, edits)]
    )
    if edits.zone_map:
        found["zone_map",] = with_map(_text(source.data.get("zone_map")), edits.zone_map, _zone_key) or None
    if edits.letter_map:
        found["letter_map",] = with_map(_text(source.data.get("letter_map")), edits.letter_map) or None
    return found


def _zone_changes(source: Source, edits: OwnRules) -> Iterator[_Change]:
    tables = _by_letter(source, "zones", ZONES)
    before = _painted(map_tokens(_text(source.data.get("zone_map")), limits.WIDTH))
    after = _painted(edits.zone_map) if edits.zone_map else before
    for key in ZONES:
        name, table = tables.get(key, (key, None))
        if key in after:
            old = _zone(table)
            new = _zone(
                (edits.zones or {}).get(key, NEW_ZONE if table is None and key not in before else old)
            )
            yield from ((("zones", name, k), new.get(k)) for k in _ZONE_KEYS if new.get(k) != old.get(k))
        elif key in before and table is not None:  # its last cell has been rubbed out
            yield ("zones", name), None


def _symbol_changes(source: Source, edits: OwnRules) -> Iterator[_Change]:
    tables = _by_letter(source, "symbols", SYMBOLS)
    for key in SYMBOLS:
        name, table = tables.get(key, (key, None))
        changes: dict[str, Any] = {}
        if edits.symbol_looks is not None:
            old, new = _look(table), _look(edits.symbol_looks.get(key))
            changes |= {part: new.get(part) for part in _LOOK_KEYS if new.get(part) != old.get(part)}
        if edits.symbols is not None:
            points = _points({"points": edits.symbols[key]}) if key in edits.symbols else None
            if points != (_points(table) if _has_points(table) else None):
                changes["points"] = points
        if any(value is not None for value in (table_of(table) | changes).values()):
            yield from ((("symbols", name, part), value) for part, value in changes.items())
        elif changes:  # nothing is left of its table
            yield ("symbols", name), None


def _house_changes(source: Source, edits: OwnRules) -> Iterator[_Change]:
    old = _house_rules(source)
    new = old if edits.house_rules is None else [_house_rule(rule) for rule in edits.house_rules]
    if len(new) != len(old):
        yield ("house_rules",), new or None
        return
    for index, (was, rule) in enumerate(zip(old, new, strict=True)):
        yield from ((("house_rules", index, key), text) for key, text in rule.items() if text != was[key])


def _has_points(table: object) -> bool:
    return "points" in table_of(table)


def _zone_key(token: str) -> str:
    return token.lower() if token.lower() in ZONES else token


def _painted(rows: Tokens | None) -> list[str]:
    found = {_zone_key(token) for row in rows or () for token in row}
    return [key for key in ZONES if key in found]


def _by_letter(source: Source, key: str, letters: tuple[str, ...]) -> dict[str, tuple[str, Any]]:
    """Each table with its name as it is written, which may be in either case."""
    known = {letter.lower(): letter for letter in letters}
    tables = table_of(source.data.get(key)).items()
    return {known[name.lower()]: (name, table) for name, table in tables if name.lower() in known}


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


def _points(table: object) -> list[int]:
    points = table_of(table).get("points")
    return (
        [each if type(each) is int else 0 for each in points] if isinstance(points, list) and points else [0]
    )


def _look(table: object) -> Table:
    texts = {key: _text(table_of(table).get(key)).strip() for key in _LOOK_KEYS}
    return {key: text for key, text in texts.items() if text}


def _zone(table: object) -> Table:
    zone = {key: value for key, kind in _ZONE_KEYS.items() if type(value := table_of(table).get(key)) is kind}
    zone |= {"points": _points(zone)} if "points" in zone else {}
    return {key: value for key, value in zone.items() if value != ""}


def _house_rule(rule: object) -> Table:
    return {key: _text(table_of(rule).get(key)) for key in ("name", "text")}


def _house_rules(source: Source) -> list[Table]:
    rules = source.data.get("house_rules")
    return [_house_rule(rule) for rule in rules] if isinstance(rules, list) else []
