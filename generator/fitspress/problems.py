"""A problem as a value, so that every layer can report one and only the front ends show it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

Severity = Literal["error", "warning", "note"]  # a note never fails --strict

Code = Literal[
    "missing-file", "not-a-file", "cannot-read", "file-too-large", "empty-file", "not-text", "bad-toml",
    "bad-workbook", "newer-format", "code-page",
    "unknown-key", "missing-key", "duplicate-key", "ignored-key", "wrong-type", "bad-value", "out-of-range",
    "too-many", "extends-cycle", "not-a-game", "not-a-board", "unknown-rules",
    "no-grid", "ragged-grid", "wrong-size", "grid-too-large", "ambiguous-grid",
    "unknown-token", "broken-set", "stale-results",
    "text-skipped", "other-game", "bad-bundle", "no-source", "several-specs",
    "floating-wall", "no-room", "wrong-map-size", "empty-zone", "zone-without-points", "wall-in-zone",
    "letter-on-wall", "unused-table", "crowded-legend", "few-squares", "cannot-convert",
    "no-boards", "no-pieces", "bad-piece", "empty-piece", "disconnected-piece", "piece-too-large",
    "piece-too-wide", "piece-too-tall", "same-shape", "card-without-piece", "piece-without-card", "bad-card",
    "too-few-start-cards", "copies-without-piece", "too-many-turns", "card-not-there", "bad-pack",
    "unsettable-text", "text-too-long", "name-shortened", "text-left-out",
    "bad-art", "art-simplified", "coarse-picture",
    "rare-bonus", "rare-set", "harmless-penalty", "unfair-start", "little-skill", "wrong-results",
    "too-easy", "idle-card", "idle-choice",
    "unproven-results", "rare-zone", "sure-zone", "rare-column", "sure-column",
    "bad-json", "bad-moves", "illegal-move", "bad-deal", "not-proven", "nothing-to-vary", "out-of-reach",
    "too-few-puzzles",
    "bad-results", "bad-score", "changed-name", "added-cells",
    "bad-option", "bad-config", "missing-extra", "sheet-too-small", "same-folder", "file-exists",
    "file-changed", "cannot-edit", "cannot-write", "interrupted", "system-error",
    "cannot-listen", "foreign-request", "bad-request", "new-reference", "art-not-sent", "bad-link",
]  # fmt: skip
"""Every kind of problem. docs/problems.md explains each."""


@dataclass(frozen=True)
class Place:
    """Where a problem lies. Lines and columns count characters from 1; `quote` is that line's text."""

    file: str | None = None
    line: int | None = None
    column: int | None = None
    quote: str | None = None


NOWHERE = Place()


@dataclass(frozen=True)
class Reading:
    """One of the boards that a sheet could be."""

    game: str  # as the key `game` names it
    title: str  # of the game
    where: str  # such as "B2 to G13"
    grid: tuple[tuple[str, ...], ...]  # its cells, top row first


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong: `message` gives the cause, `place` the place and `hint` the fix."""

    code: Code
    message: str
    hint: str
    place: Place = NOWHERE
    severity: Severity = "error"
    move: int | None = None  # the illegal move's number, from 1
    cells: tuple[tuple[int, int], ...] = ()  # the board's cells concerned, from 0 at the bottom left
    readings: tuple[Reading, ...] = ()  # the boards to choose between, if a sheet could be several

    def to_json(self) -> dict[str, Any]:
        document: dict[str, Any] = {
            "severity": self.severity,
            "code": self.code,
            "file": self.place.file,
            "line": self.place.line,
            "column": self.place.column,
            "message": self.message,
            "hint": self.hint,
        }
        if self.move is not None:
            document["move"] = self.move
        if self.cells:
            document["cells"] = [[column + 1, row + 1] for column, row in self.cells]
        if len(games := {reading.game: reading.title for reading in self.readings}) > 1:
            document["games"] = [{"game": game, "title": title} for game, title in games.items()]
        if self.readings:
            document["readings"] = [
                {**vars(reading), "grid": [list(row) for row in reading.grid]} for reading in self.readings
            ]
        return document


class ProblemError(Exception):
    """Work was refused. `problems` holds every reason that was found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(f"{problem.message} {problem.hint}" for problem in self.problems)


def refusal(code: Code, message: str, hint: str, place: Place = NOWHERE) -> ProblemError:
    """The error to raise for a single problem."""
    return ProblemError([Problem(code, message, hint, place)])
