"""Where keys and values stand in TOML. tomllib does not say, but it has found the text to be valid."""

import re
import tomllib
from collections import Counter
from typing import NamedTuple

from fitspress.spec.source import Keys

_ONE_LINE_STRING = r""""(?:[^"\\]++|\\.)*+"|'[^']*+'"""
_GAP = re.compile(r"(?:[\s,]++|#[^\n]*+)*+")
_KEY_PART = re.compile(rf"[ \t]*+(?P<name>[\w-]++|{_ONE_LINE_STRING})[ \t]*+(?P<dot>\.)?")
_EQUALS = re.compile(r"=[ \t]*+")
_SCALAR = re.compile(
    r'''"""(?:[^"\\]++|\\.|"(?!""))*+"{3,5}|'{3}(?:[^']++|'(?!''))*+'{3,5}'''
    rf"|{_ONE_LINE_STRING}|[^\s,#\]}}]++(?: [0-9][^\s,#\]}}]*+)?",  # a date may have a space before its time
    re.DOTALL,
)
_ESCAPED = re.compile(r"(?P<joined>\\[ \t]*\n\s*)|\\u.{4}|\\U.{8}|\\x..|\\.|.", re.DOTALL)


class Span(NamedTuple):
    """Offsets in characters. A table's header has no value, so all three then describe its name."""

    key: int
    value: int
    end: int


class Statement(NamedTuple):
    """A table's header, or a key with its value, without the comment that may follow it."""

    keys: Keys
    table: Keys  # of the header that it stands under, or is
    start: int
    end: int

    @property
    def is_header(self) -> bool:
        return self.keys == self.table


class Locations:
    """An item of a list, or one of several `[[tables]]`, has its index among its keys."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._spans: dict[Keys, Span] = {}
        self._table_counts: Counter[Keys] = Counter()
        self._at = 0
        self.statements: list[Statement] = []
        self.values: set[Keys] = set()  # written after an equals sign, or inside such a value
        self._gaps: list[re.Match[str]] = []
        table: Keys = ()
        while character := self._next():
            start = self._at
            if character == "[":
                keys = table = self._header()
            else:
                keys = self._pair(table)
            self.statements.append(Statement(keys, table, start, self._at))

    def find(self, keys: Keys) -> Span | None:
        return self._spans.get(keys)

    def comments(self, start: int, end: int) -> list[str]:
        gaps = (gap[0] for gap in self._gaps if start <= gap.start() and gap.end() <= end)
        return [comment for gap in gaps for comment in re.findall("#.*", gap)]

    def string_offsets(self, keys: Keys) -> list[int]:
        """The offset in the file of each character of a string's value, and of its end."""
        span = self.find(keys)
        if span is None:
            return [0]
        written = self._text[span.value : span.end]
        quotes = 3 if written.startswith(('"""', "'''")) else 1
        start = span.value + quotes + (written[quotes : quotes + 1] == "\n")
        end = span.end - quotes
        if written.startswith("'") or "\\" not in written:
            return list(range(start, end + 1))
        return [*(m.start() for m in _ESCAPED.finditer(self._text, start, end) if not m["joined"]), end]

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str]:
        match = pattern.match(self._text, self._at)
        assert match, "the text is valid TOML"
        self._at = match.end()
        return match

    def _next(self) -> str:
        """Move past spaces, commas and comments, to the character that is returned. At the end, none is."""
        if "#" in (gap := self._take(_GAP))[0]:
            self._gaps.append(gap)
        return self._text[self._at : self._at + 1]

    def _key(self, keys: Keys) -> tuple[Keys, Span]:
        """Read a key that may have dots. The span is that of its last part."""
        while True:
            part = self._take(_KEY_PART)
            name, span = part["name"], Span(part.start("name"), *part.span("name"))
            keys = (*keys, next(iter(tomllib.loads(f"{name} = 0"))) if name[0] in "\"'" else name)
            self._spans.setdefault(keys, span)
            if not part["dot"]:
                return keys, span
            if count := self._table_counts[keys]:
                keys = (*keys, count - 1)

    def _header(self) -> Keys:
        brackets = 2 if self._text.startswith("[[", self._at) else 1
        self._at += brackets
        keys, span = self._key(())
        self._at += brackets
        if brackets == 2:
            self._table_counts[keys] += 1
            keys = (*keys, self._table_counts[keys] - 1)
            self._spans[keys] = span
        return keys

    def _pair(self, table: Keys) -> Keys:
        keys, span = self._key(table)
        self._take(_EQUALS)
        self._value(keys, span.key)
        return keys

    def _value(self, keys: Keys, key_start: int) -> None:
        start, opening = self._at, self._text[self._at]
        if opening in "[{":
            self._at += 1
            index = 0
            while self._next() not in "]}":
                if opening == "{":
                    self._pair(keys)
                else:
                    self._value((*keys, index), self._at)
                index += 1
            self._at += 1
        else:
            self._take(_SCALAR)
        self._spans[keys] = Span(key_start, start, self._at)
        self.values.add(keys)
