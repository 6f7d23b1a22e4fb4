"""What the reader makes of a list: the people, the lines left out, and its questions."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from fitspress.problems import Place, Problem, ProblemError
from fitspress.products.pad.names.cells import masked
from fitspress.products.pad.names.one_line import as_line

Why = Literal["heading", "title", "note", "summary", "contact", "no-name", "absent"]
REASONS: dict[Why, str] = {
    "heading": "a heading",
    "title": "a title",
    "note": "a note",
    "summary": "not a person",
    "contact": "an address or a phone number, with no name",
    "no-name": "no name",
    "absent": "listed as not playing",
}
_LONGEST_QUOTE = 60


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]
    text: str  # as it was typed
    after_gap: bool = False  # it follows an empty line

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class LeftOut(NamedTuple):
    line: int
    text: str
    why: Why


def left_out(line: int, text: str, why: Why) -> LeftOut:
    return LeftOut(line, shown(text), why)


def shown(text: str) -> str:
    """A line as a message may quote it: short, and without anybody's address or number."""
    text = masked(" ".join(text.split()))
    return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 3]}..."


class Column(NamedTuple):
    """A column that could hold the names."""

    letter: str
    heading: str
    samples: tuple[str, ...]


class NameList(NamedTuple):
    names: tuple[str, ...] = ()
    left_out: tuple[LeftOut, ...] = ()
    columns: tuple[Column, ...] = ()  # the candidates, if there are several
    chosen: tuple[str, ...] = ()  # the letters of the columns that were read
    problems: tuple[Problem, ...] = ()  # with an error, there are no names

    def settled(self) -> "NameList":
        """This list, or a `ProblemError` if it has an error or an open question."""
        if errors := [problem for problem in self.problems if problem.severity == "error"]:
            raise ProblemError(errors)
        return self

    def to_json(self) -> dict[str, Any]:
        return {
            "names": list(self.names),
            "line": as_line(self.names),
            "left_out": [{**each._asdict(), "reason": REASONS[each.why]} for each in self.left_out],
            "columns": [{**each._asdict(), "samples": list(each.samples)} for each in self.columns],
            "chosen": list(self.chosen),
            "problems": [problem.to_json() for problem in self.problems],
        }


class DoubtError(Exception):
    """The list has two readings, and only its writer knows which is meant."""

    def __init__(self, message: str, hint: str, line: int, columns: tuple[Column, ...] = ()) -> None:
        super().__init__(message)
        self.problem = Problem("bad-option", message, hint, Place(line=line))
        self.columns = columns


def in_one(parts: Sequence[NameList]) -> NameList:
    """The parts of one list, put together."""
    return NameList(
        tuple(name for part in parts for name in part.names),
        tuple(sorted({line for part in parts for line in part.left_out})),
        next((part.columns for part in parts if part.columns), ()),
        tuple(dict.fromkeys(letter for part in parts for letter in part.chosen)),
    )
