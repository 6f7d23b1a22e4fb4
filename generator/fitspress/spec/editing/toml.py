"""Changing TOML by cutting and adding only the characters that must change. No comment is ever removed."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from fitspress.spec.locating import Statement
from fitspress.spec.source import Keys
from fitspress.spec.toml_source import locations_in, values_in
from fitspress.spec.toml_text import is_tables, toml_document, toml_key, toml_pair, toml_value

_COMMENT_LINES = re.compile(r"(?:[ \t]*+#.*+\n)*+")


def value_at(data: Any, keys: Keys) -> Any:
    """None if there is none."""
    for key in keys:
        if isinstance(key, int):
            data = data[key] if isinstance(data, list) and key < len(data) else None
        else:
            data = data.get(key) if isinstance(data, dict) else None
    return data


def same(one: object, other: object) -> bool:
    """As `==`, but 1 is not true."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    return one == other and type(one) is type(other)


def with_key(text: str, keys: Keys, value: object) -> str:
    """None removes the key. The number just past the end of a list adds an item."""
    document = _Document(text)
    old = value_at(document.data, keys)
    if same(old, value):
        return text
    if isinstance(old, dict) and isinstance(value, dict):
        for key in {**value, **old}:
            text = with_key(text, (*keys, key), value.get(key))
        return text
    if is_tables(old) and is_tables(value):
        for index, table in enumerate(value):
            text = with_key(text, (*keys, index), table)
        for _ in old[len(value) :]:
            text = with_key(text, (*keys, len(value)), None)
        return text
    if keys in document.locations.values and value is not None:
        return document.replaced(keys, value)
    outer = (keys[:length] for length in range(len(keys) - 1, 0, -1))
    if holder := next((holder for holder in outer if holder in document.locations.values), None):
        changed = _changed(value_at(document.data, holder), keys[len(holder) :], value)
        return document.replaced(holder, changed)
    if old is None:
        return document.added(keys, value)
    return document.without(keys) if value is None else with_key(document.without(keys), keys, value)


def with_key_renamed(text: str, keys: Keys, name: str) -> str:
    """The key of a plain value gets another name, and keeps its place and its comments."""
    span = locations_in(text).find(keys)
    assert span, "the key is written"
    old = text[span.key : text.rindex("=", span.key, span.value)].rstrip()
    return text[: span.key] + toml_key(name) + text[span.key + len(old) :]


def with_comments_above(text: str, keys: Keys, comments: Sequence[str]) -> str:
    """These lines go on top of the statement that holds that key's value."""
    locations = locations_in(text) if comments else None
    span = locations and locations.find(keys)
    if not locations or not span:
        return text
    start = max(each.start for each in locations.statements if each.start < span.value)
    line = text.rfind("\n", 0, start) + 1
    return text[:line] + "".join(f"{comment}\n" for comment in comments) + text[line:]


def with_items_swapped(text: str, keys: Keys, first: int) -> str:
    """Item `first` of a list changes places with the next, and each takes its comments along."""
    document = _Document(text)
    (a, b), (c, d) = (document.extent((*keys, index)) for index in (first, first + 1))
    text = document.text
    return text[:a] + text[c:d] + text[b:c] + text[a:b] + text[d:]


def as_item(text: str, key: str, head: str) -> str:
    """A whole document as one of the `[[tables]]` of `head`, which goes below its opening comments."""
    document = _Document(text)
    text, statements = document.text, document.locations.statements
    for header in reversed([statement for statement in statements if statement.is_header]):
        at = header.start + 1 + text.startswith("[[", header.start)
        text = f"{text[:at]}{key}.{text[at:]}"
    at = document.above(statements[0].start) if statements else len(text)
    return f"{text[:at]}{head}\n[[{key}]]\n{text[at:]}"


def _changed(data: Any, keys: Keys, value: object) -> Any:
    if not keys:
        return value
    if not isinstance(data, list if isinstance(keys[0], int) else dict | None):
        raise ValueError("a plain value stands where a table or a list is needed")
    items = dict(enumerate(data)) if isinstance(data, list) else dict(data or {})
    items[keys[0]] = _changed(items.get(keys[0]), keys[1:], value)
    items = {key: item for key, item in items.items() if item is not None}
    return list(items.values()) if isinstance(data, list) else items


class _Document:
    def __init__(self, text: str) -> None:
        self.text = text if text.endswith("\n") or not text else f"{text}\n"
        self.data = values_in(self.text)
        self.locations = locations_in(self.text)

    def _under(self, keys: Keys) -> list[Statement]:
        return [statement for statement in self.locations.statements if statement.keys[: len(keys)] == keys]

    def _line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def _next_line(self, offset: int) -> int:
        return self.text.index("\n", offset) + 1

    def above(self, offset: int) -> int:
        """The start of a line, or of the comments on top of it unless they head the file."""
        start = line = self._line_start(offset)
        last = max((each.end for each in self.locations.statements if each.end < line), default=-1)
        while start and (before := self._line_start(start - 1)) > last:
            if not self.text[before:start].lstrip().startswith("#"):
                break
            start = before
        return start or line

    def _below(self, offset: int) -> int:
        """The end of a line, or of the comments under it unless they stand on top of something."""
        start = self._next_line(offset)
        end = next(_COMMENT_LINES.finditer(self.text, start)).end()
        return start if self.text[end:].partition("\n")[0].strip() else end

    def extent(self, keys: Keys) -> tuple[int, int]:
        if keys in self.locations.values and (span := self.locations.find(keys)):
            return span.value, span.end
        statements = self._under(keys)
        return self.above(statements[0].start), self._below(statements[-1].end)

    def replaced(self, keys: Keys, value: object) -> str:
        start, end = self.extent(keys)
        written = toml_value(value)
        quotes = re.match("'''|'", self.text[start:end])
        if quotes and isinstance(value, str) and self._needs_no_escape(value):
            tall = "\n" in value
            written = f"'''\n{value}'''" if tall else f"'{value}'"
        line = self._line_start(max(each.start for each in self.locations.statements if each.start < start))
        comments = "".join(f"{comment}\n" for comment in self.locations.comments(start, end))
        return self.text[:line] + comments + self.text[line:start] + written + self.text[end:]

    def _needs_no_escape(self, value: str) -> bool:
        """Whether single quotes can hold it. A letter that is new to the file may not be in its code page."""
        is_known = all(character.isascii() or character in self.text for character in set(value))
        return is_known and not re.search(r"'|[\x00-\x08\x0b-\x1f\x7f]", value)

    def without(self, keys: Keys) -> str:
        text = self.text
        for statement in reversed(self._under(keys)):
            start, end = self._line_start(statement.start), self._next_line(statement.end)
            indent, beside = text[start : statement.start], text[statement.end : end].strip()
            comments = [*self.locations.comments(statement.start, statement.end), *filter(None, [beside])]
            if not comments and text[:start].endswith("\n\n") and text[end : end + 1] in ("", "\n"):
                start -= 1  # or two empty lines would meet
            text = text[:start] + "".join(f"{indent}{comment}\n" for comment in comments) + text[end:]
        return text

    def added(self, keys: Keys, value: Any) -> str:
        if is_tables(value):
            tables = (toml_document(table, (*keys, index)) for index, table in enumerate(value))
            return self._with_table(keys, "\n".join(tables))
        if isinstance(value, Mapping):
            return self._with_table(keys, toml_document(value, keys))
        parent = keys[:-1]
        beside = [statement for statement in self._under(parent) if len(statement.table) <= len(parent)]
        if not beside and parent:
            return self._with_table(parent, toml_document({str(keys[-1]): value}, parent))
        tall = "\n" in toml_value(value)
        # A short key goes above the grid, where people look for it.
        before = next((i for i, each in enumerate(beside) if not tall and self._is_tall(each)), len(beside))
        table = beside[max(before - 1, 0)].table if beside else ()
        if before:
            at = self._next_line(beside[before - 1].end)
        else:
            following = beside or self.locations.statements
            at = self.above(following[0].start) if following else len(self.text)
        return f"{self.text[:at]}{toml_pair(keys[len(table) :], value)}\n{self.text[at:]}"

    def _is_tall(self, statement: Statement) -> bool:
        return "\n" in self.text[statement.start : statement.end]

    def _with_table(self, keys: Keys, table: str) -> str:
        """It goes at the end of the innermost item that holds it, or else before the file's `[[boards]]`."""
        items = [keys[: index + 1] for index, key in enumerate(keys) if isinstance(key, int)]
        homes = [keys[:-1], *items[::-1]] if isinstance(keys[-1], int) else items[::-1]
        boards = [statement for statement in self._under(("boards",)) if statement.is_header]
        if home := next(filter(None, map(self._under, homes)), None):
            at = self._below(home[-1].end)
        elif boards:
            at = self.above(boards[0].start)
        else:
            at = len(self.text)
        head, tail = self.text[:at], self.text[at:]
        gap_above = "\n" if head and not head.endswith("\n\n") else ""
        gap_below = "\n" if tail and not tail.startswith("\n") else ""
        return head + gap_above + table + gap_below + tail
