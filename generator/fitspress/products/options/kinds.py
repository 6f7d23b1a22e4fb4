"""The kinds of value that an option takes: how each is read, and how it is written."""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from numbers import Real
from typing import Any, Literal, NamedTuple, TypeGuard

from fitspress.drawing.lengths import parse_length, parse_offset, parse_size

Control = Literal["choice", "choice-or-text", "several", "number", "text", "lines", "switch", "file"]


class Kind(NamedTuple):
    metavar: str
    parse: Callable[[str], Any]  # raises ValueError
    control: Control = "text"  # how a form asks for it
    choices: Mapping[str, str] = {}  # each with its label
    between: str = ""  # what joins its parts, if it has several
    many: bool = False  # any number of names
    length: bool = False
    write: Callable[[Any], str] | None = None
    parse_item: Callable[[str], Any] | None = None  # for an item of a list, if it must not be split again

    def read(self, given: object) -> Any:
        """The value of a flag's text, or of the same as a number or a list. Raises ValueError."""
        if self.many and _is_list(given):
            return tuple(item for part in given for item in (self.parse_item or self.parse)(_text(part)))
        return self.parse(self.text(given))

    def text(self, value: object) -> str:
        """A value as its flag would be typed."""
        if self.write and (text := self.write(value)):
            return text
        if self.between and _is_list(value):
            return self.between.join(map(_text, value))
        return _text(value)


def _is_list(value: object) -> TypeGuard[Iterable[object]]:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def _text(value: object) -> str:
    if isinstance(value, bool | int):
        return str(value).lower()
    if isinstance(value, Real):
        return f"{float(value):.12f}".rstrip("0").removesuffix(".")
    return str(value)


def comma_list(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in re.split(r"[,\n]", text) if item.strip())


def one_of(names: Iterable[str], labels: Mapping[str, str] = {}) -> Kind:
    """`labels` are for the names that do not explain themselves in a form."""
    choices = {name: labels.get(name) or name.replace("-", " ").capitalize() for name in names}

    def parse(text: str) -> str:
        if text.strip().lower() not in choices:
            raise ValueError(f"{text!r} is not one of {', '.join(choices)}.")
        return text.strip().lower()

    return Kind(f"[{'|'.join(choices)}]", parse, "choice", choices)


def some_of(names: Iterable[str], labels: Mapping[str, str] = {}, aliases: Mapping[str, str] = {}) -> Kind:
    one = one_of(names, labels)

    def parse(text: str) -> tuple[str, ...]:
        items = comma_list(text.lower()) or ("",)
        return tuple(dict.fromkeys(one.parse(aliases.get(item, item)) for item in items))

    return Kind("LIST", parse, "several", one.choices, ",", many=True)


def upright_size(named: Mapping[str, tuple[float, float]]) -> Kind:
    """One of these names, or any WxH, with the shorter side first."""

    def parse(text: str) -> tuple[float, float]:
        try:
            width, height = named.get(text.strip().lower()) or sorted(parse_size(text))
        except ValueError:
            raise ValueError(
                f"{text!r} is not {', '.join(named)}, or a size such as 63x88 or 2.5x3.5in."
            ) from None
        return width, height

    def write(value: object) -> str:
        return next((name for name, size in named.items() if type(value) is tuple and size == value), "")

    labels = {
        name: f"{name.capitalize()}, {width:g} × {height:g} mm" for name, (width, height) in named.items()
    }
    return Kind(f"[{'|'.join(named)}|WxH]", parse, "choice-or-text", labels, "x", length=True, write=write)


def _whole(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ValueError(f"{text!r} is not a whole number.") from None


def _number(text: str) -> float:
    with suppress(ValueError):
        if math.isfinite(number := float(text)):
            return number
    raise ValueError(f"{text!r} is not a number.")


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if (seconds := float(text)) >= 0:
            return seconds
    raise ValueError(f"{text!r} is not a number of seconds, such as 0.5 or 60.")


def _switch(text: str) -> bool:
    if text.lower() not in ("true", "false"):
        raise ValueError(f"{text!r} is not true or false.")
    return text.lower() == "true"


WHOLE = Kind("N", _whole, "number")
NUMBER = Kind("N", _number, "number")
SECONDS = Kind("SECONDS", _seconds, "number")
SWITCH = Kind("", _switch, "switch")
TEXT = Kind("TEXT", str)
FILE = Kind("FILE", str, "file")
DEAL = Kind("A,B,...", comma_list, between=",", many=True)
LENGTH = Kind("LENGTH", parse_length, length=True)
OFFSET = Kind("X,Y", parse_offset, between=",", length=True)
SIZE = Kind("WxH", parse_size, between="x", length=True)
# Names that only the game can check. An empty list is one unknown name, so that it is not taken for "all".
WORDS = Kind("LIST", lambda text: comma_list(text) or ("",), between=",", many=True)
