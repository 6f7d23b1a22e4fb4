"""Kinds of value that a key may take. Each checks a value, and describes itself as JSON Schema."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from fitspress.problems import Code, Problem, ProblemError
from fitspress.spec import limits
from fitspress.spec.cells import INVISIBLE
from fitspress.spec.names import nearest, quoted, suggestion
from fitspress.spec.source import Keys, Source

_TYPE_NAMES = {bool: "true or false", int: "a whole number", float: "a decimal number", str: "text"}
_TYPE_NAMES |= {list: "a list", dict: "a table"}
_UNSEEN = dict.fromkeys(map(ord, INVISIBLE))


class Checking:
    """The problems found so far in one file."""

    def __init__(self, source: Source, elsewhere: Callable[[Keys], str | None]) -> None:
        self.source = source
        self.elsewhere = elsewhere  # the hint for a key that is right in another table
        self.problems: list[Problem] = []

    def refuse(self, keys: Keys, code: Code, message: str, hint: str, *, value: bool = True) -> None:
        self.problems.append(self.source.problem(code, message, hint, *keys, value=value))
        if len(self.problems) >= limits.PROBLEMS:
            message = f"Checking stopped after {limits.PROBLEMS} problems with this file's keys."
            last = self.source.problem("too-many", message, "Check that this is the right file.", *keys)
            raise ProblemError([*self.problems, last])


def _title(keys: Keys) -> str:
    if isinstance(keys[-1], int):
        return f"Item {keys[-1] + 1} of {_title(keys[:-1])}"
    items = [(at, key) for at, key in enumerate(keys) if isinstance(key, int)]
    if not items:
        return quoted(".".join(map(str, keys)))
    at, index = items[-1]
    item = f"board {index + 1}" if keys[:at] == ("boards",) else f"item {index + 1} of {_title(keys[:at])}"
    return f"{_title(keys[at + 1 :])} in {item}"


class Field(ABC):
    takes: type
    example: str

    def __init__(self, about: str = "") -> None:
        self.about = about

    def check(self, value: Any, keys: Keys, checking: Checking) -> Any:
        """The value as the program uses it. One that is refused gives None."""
        if type(value) is self.takes:
            return self._check(value, keys, checking)
        found = _TYPE_NAMES.get(type(value), "a date or time")
        message = f"{_title(keys)} must be {_TYPE_NAMES[self.takes]}, not {found}."
        checking.refuse(keys, "wrong-type", message, f"Write it as {self.example}.")
        return None

    def _check(self, value: Any, keys: Keys, checking: Checking) -> Any:
        return value

    def schema(self) -> dict[str, Any]:
        return {**({"description": self.about} if self.about else {}), **self._schema()}

    @abstractmethod
    def _schema(self) -> dict[str, Any]: ...


class Flag(Field):
    takes = bool
    example = "true or false, without quotes"

    def _schema(self) -> dict[str, Any]:
        return {"type": "boolean"}


class Number(Field):
    takes = int
    example = "digits without quotes, such as 1"

    def __init__(self, about: str = "", least: int = -limits.NUMBER, most: int = limits.NUMBER) -> None:
        super().__init__(about)
        self.least, self.most = least, most

    def _check(self, value: int, keys: Keys, checking: Checking) -> int | None:
        if self.least <= value <= self.most:
            return value
        message = f"{_title(keys)} is too {'small' if value < self.least else 'large'}."
        checking.refuse(keys, "out-of-range", message, f"Use a number from {self.least} to {self.most}.")
        return None

    def _schema(self) -> dict[str, Any]:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class Text(Field):
    """Taken exactly as it is written: a drawing, or a path."""

    takes = str
    example = 'text in "quotes", or in """three quotes""" for several lines'

    def _schema(self) -> dict[str, Any]:
        return {"type": "string"}


class Words(Text):
    """Text to be printed: on one line, with its accents composed as fonts expect."""

    example = 'text in "quotes"'

    def __init__(self, about: str = "", *, may_be_empty: bool = False) -> None:
        super().__init__(about)
        self.may_be_empty = may_be_empty

    def _check(self, value: str, keys: Keys, checking: Checking) -> str | None:
        words = tidy(value)
        if words or self.may_be_empty:
            return words
        checking.refuse(keys, "bad-value", f"{_title(keys)} is empty.", "Write something, or remove it.")
        return None

    def _schema(self) -> dict[str, Any]:
        return {"type": "string"} if self.may_be_empty else {"type": "string", "pattern": r"\S"}


def tidy(text: str) -> str:
    """Without the soft hyphens and other unseen marks that come with text that is pasted."""
    return " ".join(unicodedata.normalize("NFC", text.translate(_UNSEEN)).split())


class Colour(Text):
    example = 'a colour in quotes, such as "#14532d"'
    _PATTERN = r"^\s*#?([0-9a-fA-F]{6}|[0-9a-fA-F]{3})\s*$"

    def _check(self, value: str, keys: Keys, checking: Checking) -> str | None:
        if match := re.match(self._PATTERN, value):
            return "#" + "".join(digit * (6 // len(match[1])) for digit in match[1].lower())
        message = f"{_title(keys)} cannot be {quoted(value)}."
        checking.refuse(keys, "bad-value", message, f"Write {self.example}: red, green and blue in hex.")
        return None

    def _schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": self._PATTERN}


class Choice(Field):
    takes = str

    def __init__(self, about: str, *values: str) -> None:
        super().__init__(about)
        self.values = values
        self.example = " or ".join(f'"{value}"' for value in values)

    def _check(self, value: str, keys: Keys, checking: Checking) -> str | None:
        if value.strip().lower() in self.values:
            return value.strip().lower()
        hint = suggestion(value, self.values, "It is one of")
        checking.refuse(keys, "bad-value", f"{_title(keys)} cannot be {quoted(value)}.", hint)
        return None

    def _schema(self) -> dict[str, Any]:
        return {"enum": list(self.values)}


class ListOf(Field):
    """A refused item stays as None, so that the others keep their numbers."""

    takes = list
    example = "a list in [square, brackets]"

    def __init__(self, about: str, item: Field, most: int, *, may_be_empty: bool = True) -> None:
        super().__init__(about)
        self.item, self.most, self.may_be_empty = item, most, may_be_empty
        if isinstance(item, Table):
            self.example = "tables, each below its name in [[double brackets]]"

    def _check(self, value: list[Any], keys: Keys, checking: Checking) -> list[Any] | None:
        if _too_many(value, self.most, keys, checking):
            return None
        if not value and not self.may_be_empty:
            checking.refuse(keys, "bad-value", f"{_title(keys)} is empty.", self.about)
            return None
        return [self.item.check(item, (*keys, index), checking) for index, item in enumerate(value)]

    def _schema(self) -> dict[str, Any]:
        least = {} if self.may_be_empty else {"minItems": 1}
        return {"type": "array", "items": self.item.schema(), **least, "maxItems": self.most}


class TableOf(Field):
    """A table whose keys are the writer's own names. A refused value stays as None."""

    takes = dict
    example = "a [table] with its keys below it"

    def __init__(self, about: str, item: Field, most: int = limits.TABLE_KEYS) -> None:
        super().__init__(about)
        self.item, self.most = item, most

    def _check(self, value: dict[str, Any], keys: Keys, checking: Checking) -> dict[str, Any] | None:
        if _too_many(value, self.most, keys, checking):
            return None
        return {name: self.item.check(item, (*keys, name), checking) for name, item in value.items()}

    def _schema(self) -> dict[str, Any]:
        return {"type": "object", "additionalProperties": self.item.schema(), "maxProperties": self.most}


class Table(Field):
    """A table with fixed keys. A refused value stays as None, so that it is not also called missing."""

    takes = dict
    example = TableOf.example

    def __init__(self, about: str, fields: Mapping[str, Field], required: Sequence[str] = ()) -> None:
        super().__init__(about)
        self.fields, self.required = fields, required

    def _check(self, value: dict[str, Any], keys: Keys, checking: Checking) -> dict[str, Any] | None:
        if _too_many(value, limits.TABLE_KEYS, keys, checking):
            return None
        checked = {}
        for key, item in value.items():
            if key in self.fields:
                checked[key] = self.fields[key].check(item, (*keys, key), checking)
                continue
            elsewhere = checking.elsewhere((*keys, key))
            hint = elsewhere or suggestion(key, self.fields, "The keys here are")
            checking.refuse(
                (*keys, key), "unknown-key", f"Unknown key {_title((*keys, key))}.", hint, value=False
            )
            if not elsewhere and (meant := nearest(key, self.fields)):
                checked.setdefault(meant, None)
        for key in self.required:
            if key not in checked:
                checking.problems.append(missing_key(checking.source, self, *keys, key))
                checked[key] = None
        return checked

    def _schema(self) -> dict[str, Any]:
        properties = {key: field.schema() for key, field in self.fields.items()}
        required = {"required": list(self.required)} if self.required else {}
        return {"type": "object", "properties": properties, **required, "additionalProperties": False}


class Held(Field):
    """A board or a game that is a table of another file. It has the keys that it would have in its own."""

    takes = dict
    example = TableOf.example

    def __init__(self, table: Callable[[], Table], reference: str, *, or_name: bool = False) -> None:
        super().__init__()
        self._table, self._reference, self._or_name = table, reference, or_name

    def check(self, value: Any, keys: Keys, checking: Checking) -> Any:
        if self._or_name and not isinstance(value, dict):
            return Text().check(value, keys, checking)
        return super().check(value, keys, checking)

    def _check(self, value: dict[str, Any], keys: Keys, checking: Checking) -> dict[str, Any] | None:
        return self._table().check(value, keys, checking)  # type: ignore[no-any-return]

    def _schema(self) -> dict[str, Any]:
        table = {"$ref": self._reference}
        return {"anyOf": [{"type": "string"}, table]} if self._or_name else table


def missing_key(source: Source, table: Table, *keys: str | int) -> Problem:
    field = table.fields[str(keys[-1])]
    message = f"The key {_title(keys)} is missing."
    return source.problem(
        "missing-key", message, f"Add it, as {field.example}. {field.about}", *keys, value=False
    )


def _too_many(value: list[Any] | dict[str, Any], most: int, keys: Keys, checking: Checking) -> bool:
    if len(value) > most:
        message = (
            f"{_title(keys) if keys else 'The file'} has {len(value):,} entries, which is past the limit."
        )
        checking.refuse(keys, "too-many", message, f"Keep at most {most}.", value=False)
    return len(value) > most
