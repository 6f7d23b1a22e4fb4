"""Keys written as comments in a bare grid, such as `# full_row = 1`."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from fitspress.engine import Scoring
from fitspress.problems import Problem
from fitspress.spec.bundled import parse_bundled
from fitspress.spec.cells import Entry, Line, mark_of
from fitspress.spec.definitions import ADVANCED, BOARD, CREDIT, GAME, PLAY, SCORING
from fitspress.spec.fields import Field, Flag, ListOf, Number, Table, TableOf, Text
from fitspress.spec.names import nearest, quoted, suggestion
from fitspress.spec.source import Source

_TOP_KEYS = ("format", "name", "label", "description", "game")
_KNOWN = (*_TOP_KEYS, *Scoring().in_use())
# Stored files may have comments that start with these words, so they are keys only as exact matches with =.
_LATER_KEYS = (
    *CREDIT,
    *("art", "age", "minutes", "advice", "cell"),
    "copies",
    "flip",
    "house_cards",
    *ADVANCED,
    *(key for key in SCORING if key not in _KNOWN),
)
_KEY_AND_VALUE = re.compile(
    r"[#\s,;|]*+((?:[\w.-]++|\"[^\"]*+\"| (?=\w))++)[\s,;|]*+([=:])[\s,;|]*+(.*)", re.DOTALL
)
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


class CommentKey(NamedTuple):
    keys: tuple[str, ...]
    value: object
    entry: Entry
    remark: str  # the comment after the value, with its #


def read_comment_keys(source: Source, lines: Sequence[Line]) -> Iterator[CommentKey | Problem]:
    for line in lines:
        entry = _possible_key(line)
        match = entry and _key_and_value(entry.text)
        if not entry or not match:
            continue
        keys = _keys(match[1])
        field = _field(keys)
        value = _value(match[3].strip(), field)
        if match[2] == ":" and _is_prose(keys, field, value):
            continue
        if len(keys) > 1 or field:
            yield CommentKey(keys, value, entry, _remark(match[3], field))
        elif doubt := _unknown(source, keys[0], value, entry):
            yield doubt


def misplaced_keys(source: Source, lines: Sequence[Line]) -> Iterator[Problem]:
    """A key inside a TOML file's grid would do nothing, which its writer would not expect."""
    for found in read_comment_keys(source, lines):
        if isinstance(found, CommentKey):
            message = f"The key {quoted('.'.join(found.keys))} has no effect inside the grid."
            place = source.grid_place(found.entry.line, found.entry.column)
            yield Problem(
                "ignored-key", message, "Write it outside the grid's quotes, as TOML.", place, "warning"
            )


def looks_like_a_key(comment: str) -> bool:
    return bool(_KEY_AND_VALUE.fullmatch(comment))


def _remark(text: str, field: Field | None) -> str:
    in_quotes = re.match(r"""\s*+("(?:[^"\\]|\\.)*+"|'[^']*+')""", text)
    start = re.compile(r"(?<=\s)#(?!\S)" if isinstance(field, Text) and not in_quotes else "#")
    found = start.search(text, in_quotes.end() if in_quotes else 0)
    return text[found.start() :].strip() if found else ""


def _is_prose(keys: tuple[str, ...], field: Field | None, value: object) -> bool:
    """A colon may set a key, as in "game: fits", but may as well explain one: "dot: an empty cell"."""
    if keys == ("game",):
        return not (parse_bundled(str(value)) or str(value).lower().endswith(".toml"))
    return (
        field is None
        or type(value) is not field.takes
        or keys[0] in ("label", "description")
        or keys[keys[0] == "scoring"] in _LATER_KEYS
    )


def _key_without_hash(line: Line) -> Entry | None:
    """A key written without its #, or beside its value in the next cell, is still no title."""
    filled = line.filled
    if not filled or mark_of(filled[0].text) is not None:
        return None
    texts = [entry.text.strip('"') for entry in filled]
    beside = len(texts) == 2 and line.separator and _field(_keys(texts[0])) and "=" not in texts[1]
    return filled[0]._replace(text=(": " if beside else " ").join(texts))


def _possible_key(line: Line) -> Entry | None:
    """The line's comment, unless it has none or that is only a remark, as in `dot = -1  # harsh`."""
    bare, comment = _key_without_hash(line), line.comment
    if bare and comment and "=" in bare.text and _names_a_key(bare.text) and not _names_a_key(comment.text):
        return bare._replace(text=f"{bare.text} #{comment.text}")
    return comment or bare


def _key_and_value(text: str) -> re.Match[str] | None:
    match = _KEY_AND_VALUE.fullmatch(text)
    return match if match and len(match[1]) <= 200 else None


def _names_a_key(text: str) -> bool:
    match = _key_and_value(text)
    return bool(match and _field(_keys(match[1])))


def _keys(written: str) -> tuple[str, ...]:
    parts = [part.strip('"') for part in re.findall(r'"[^"]*"|[^.]+', written.strip())] or [""]
    named = {1} if len(parts) == 3 else set()  # a rule set's name is the writer's own
    keys = tuple(
        part if index in named else re.sub("[ -]", "_", part.lower()) for index, part in enumerate(parts)
    )
    if keys[0] not in BOARD.fields:
        keys = (".".join(keys),)
    return ("scoring", *keys) if keys[0] in SCORING else keys


def _field(keys: tuple[str, ...]) -> Field | None:
    field: Field | None = BOARD
    for key in keys:
        if isinstance(field, Table):
            field = field.fields.get(key)
        else:
            field = field.item if isinstance(field, TableOf) else None
    return field if len(keys) > 1 or keys[0] in (*_TOP_KEYS, *CREDIT) else None


def _value(text: str, field: Field | None) -> object:
    if text.startswith(('"', "'")):
        with suppress(tomllib.TOMLDecodeError):
            text = tomllib.loads(f"value = {text}")["value"]
            if isinstance(field, Text):
                return text
    if isinstance(field, Text):
        text = re.split(r"\s#(?:\s|$)", text)[0].strip()
        return text[1:-1] if len(text) > 1 and text[0] in "\"'“„‘" and text[-1] in "\"'”“’" else text
    word = text.partition("#")[0].strip(" \t\xa0,;|")
    if isinstance(field, ListOf):
        return [_value(item, field.item) for item in re.findall(r"[^][\s,;|]+", word)]
    mark = mark_of(word)
    if isinstance(field, Flag) and mark in (0, 1):
        return bool(mark)
    if isinstance(mark, int) or word.lower() in _FLAGS:
        return mark if isinstance(mark, int) else _FLAGS[word.lower()]
    return (
        float(word.replace(",", "."))
        if isinstance(field, Number) and re.fullmatch(r"-?\d+[.,]\d+", word)
        else word
    )


def _unknown(source: Source, key: str, value: object, entry: Entry) -> Problem | None:
    """Most such comments are prose. One that looks like a key with a slip in it must not pass as prose."""
    is_of_games = (key in PLAY or key in GAME.fields) and key not in _LATER_KEYS
    misspelt = nearest(key, _KNOWN, 0.75) or is_of_games
    if not misspelt and (len(key) < 2 or not key[0].isalpha() or isinstance(value, str)):
        return None
    place = source.grid_place(entry.line, entry.column)
    hint = suggestion(key, _KNOWN, "For a plain comment leave out the =. The keys are")
    return Problem(
        "unknown-key", f"Unknown key {quoted(key)}.", hint, place, "error" if misspelt else "warning"
    )
