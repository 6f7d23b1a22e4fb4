"""One opened file, whatever its format: its keys and values, and where each is written."""

from abc import ABC, abstractmethod
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any, Literal

from fitspress.problems import Code, Place, Problem, Severity
from fitspress.spec.bundled import is_bundled
from fitspress.spec.cells import Line

GAMES_PREFIX = "games."  # starts the name of a game that a file holds under [games]

Key = str | int
Keys = tuple[Key, ...]


class Source(ABC):
    kind: Literal["toml", "text", "workbook"]
    within: Keys = ()  # of a board or a game that is only one table of its file
    container: Path | None = None  # the PDF or the ZIP file that its file lies in

    def __init__(self, path: Path, content: bytes) -> None:
        self.path = path
        self.content = content
        self.bundled = is_bundled(path)
        self.data: dict[str, Any] = {}  # as written, not yet checked
        self.problems: list[Problem] = []  # found while opening it
        self.notes: list[str] = []  # how it was read, where that is not plain

    @property
    def name(self) -> str:
        """What a command calls it: lakes.toml, or lakes.toml/2 for a board inside that file."""
        if not self.within:
            return str(self.path)
        last = self.within[-1]
        return f"{self.path}/{last + 1 if isinstance(last, int) else f'{GAMES_PREFIX}{last}'}"

    @property
    def stem(self) -> str:
        """What it is called if it has no name."""
        last = self.within[-1] if self.within else self.path.stem
        return f"{self.path.stem} {last + 1}" if isinstance(last, int) else last

    @abstractmethod
    def place(self, *keys: Key, value: bool = False) -> Place:
        """Where a key (or its value) is written; failing that, the nearest table that would hold it."""

    @abstractmethod
    def grid_lines(self) -> list[Line]:
        """The grid's text in cells, with whatever surrounds it."""

    @abstractmethod
    def grid_place(self, line: int, column: int) -> Place:
        """The place in the file of an entry of `grid_lines`."""

    def text_place(self, key: str, line: int, column: int) -> Place:
        """The place in the file of a character of a key's text."""
        return self.place(key)

    def problem(
        self,
        code: Code,
        message: str,
        hint: str,
        *keys: Key,
        value: bool = True,
        severity: Severity = "error",
    ) -> Problem:
        return Problem(code, message, hint, self.place(*keys, value=value), severity)


def text_place(path: Path, text: str, offset: int) -> Place:
    start = text.rfind("\n", 0, offset) + 1
    end = text.find("\n", offset)
    quote = text[start:] if end < 0 else text[start:end]
    return Place(str(path), text.count("\n", 0, offset) + 1, offset - start + 1, quote)


def offset_of(text: str, line: int, column: int) -> int:
    starts = _line_starts(text)
    return starts[min(line, len(starts)) - 1] + column - 1


@lru_cache(maxsize=2)
def _line_starts(text: str) -> list[int]:
    return list(accumulate((len(line) + 1 for line in text.split("\n")), initial=0))
