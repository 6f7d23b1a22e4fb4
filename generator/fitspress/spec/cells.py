"""A grid's cells as they are written, and what each cell's text means."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fitspress.engine import DOT, TOKENS, Mark

INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\xad"
_PLAIN = {
    **dict.fromkeys(map(ord, "−‐‑‒–—―"), "-"),
    **dict.fromkeys(map(ord, "·•∙⋅‧・●"), DOT),
    **dict.fromkeys(map(ord, INVISIBLE)),
}
_QUOTES = "\"'“”‘’"
_NUMBER = re.compile(r"([+-]?) ?0*([0-9]{1,300})(?:[.,]0+)?")
_SCIENTIFIC = re.compile(r"[+-]?[0-9](?:[.,][0-9]{1,20})?[eE]\+[0-9]{2}")  # as numpy.savetxt writes


Sheet = dict[tuple[int, int], str]
"""A workbook's text by row and column, from 1."""


class Size(NamedTuple):
    """A game that a grid could be for."""

    game: str
    width: int
    height: int
    title: str = ""


class Entry(NamedTuple):
    """One cell as it is written. Empty text is an empty cell."""

    text: str
    line: int
    column: int


class Line(NamedTuple):
    """A line that is not truly empty."""

    entries: tuple[Entry, ...]
    comment: Entry | None = None
    separator: str = ""  # none where spaces keep the cells apart, so that no cell can be empty
    is_row: bool = False  # known to be one, though it looks like words
    margin: int = 0  # the empty cells before a comment or a key that has the line to itself

    @property
    def filled(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.text]

    @property
    def number(self) -> int:
        return self.entries[0].line

    @property
    def indent(self) -> int:
        """How many empty cells it starts with."""
        return self.entries.index(self.filled[0]) if self.entries else self.margin


@lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """`text` without the typography that editors and spreadsheets add."""
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN).strip()
    return text.removeprefix("=").strip(_QUOTES).strip() if text != "=" else text


@lru_cache(maxsize=1024)
def mark_of(text: str) -> Mark | None:
    """What a cell means, or None if it is no token. A number may still be past the limit."""
    text = plain(text)
    if text in ("", DOT):
        return DOT
    if text.upper() in TOKENS:
        return text.upper()
    if _SCIENTIFIC.fullmatch(text):
        value = float(text.replace(",", "."))
        return int(value) if value.is_integer() else None
    number = _NUMBER.fullmatch(text[:400])
    return int(number[1] + number[2]) if number else None


def token_of(text: str) -> str:
    """A cell as a grid's tokens have it, or as it is written if it is no token."""
    mark = mark_of(text)
    return text if mark is None else str(mark)


def has_dots(lines: Sequence[Line]) -> bool:
    return any(plain(entry.text) == DOT for line in lines for entry in line.filled)


def cell_name(row: int, column: int) -> str:
    """A cell's name in a spreadsheet, such as B2."""
    return f"{column_letters(column - 1)}{row}"


def column_letters(index: int) -> str:
    """A spreadsheet's letters for a column that is counted from 0."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
