"""What an editor shows of a document: the values of its fields, its problems, and where its cells are."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple
from zlib import crc32

from fitspress.engine import Cell
from fitspress.engine.scoring import SYMBOL_KEYS
from fitspress.problems import Problem
from fitspress.products.editing.documents import NO_BOARD, Checked, table_of
from fitspress.products.editing.edits import FILE_KEYS, TEXTS
from fitspress.products.editing.own_rules import OwnRules, own_rules_of
from fitspress.spec import Spec
from fitspress.spec.definitions import SCORING
from fitspress.spec.editing import toml
from fitspress.spec.fields import Number
from fitspress.spec.grids import written_tokens
from fitspress.spec.source import offset_of


class ScoringField(NamedTuple):
    about: str
    takes: type
    limits: tuple[int, int] | None  # None for a switch


SCORING_FIELDS = {
    key: ScoringField(each.about, each.takes, (each.least, each.most) if isinstance(each, Number) else None)
    for key, each in sorted(SCORING.items(), key=lambda item: item[0] in SYMBOL_KEYS)
}
"""Each key of `[scoring]`, with those of symbols last."""


@dataclass(frozen=True)
class Form:
    """A board as it is written. A cell that cannot be read keeps its text."""

    texts: dict[str, str]  # by the names of TEXTS
    grid: list[list[str]]  # top row first
    own_rules: OwnRules


class Likeness(NamedTuple):
    """What tells a board from the others of its pack, after a change of the text has moved it."""

    name: str
    cells: int  # a checksum of its grid


def form_of(spec: Spec) -> Form:
    (file, entries, _), grid = spec.board_files[0], spec.board.grid
    texts = {key: file.data.get(key) or "" for key in TEXTS}
    return Form(texts, written_tokens(entries, grid), own_rules_of(file.source, grid.width, grid.height))


def likenesses(now: Checked) -> list[Likeness]:
    """One for each of the document's boards. There are none while it has no board that can be read."""
    if now.in_hand is None:
        return [_likeness(now.source.data)] if now.spec else []
    return [_likeness(board) for board in now.source.data.get("boards") or range(now.board_count)]


def _likeness(board: object) -> Likeness:
    table = table_of(board)
    cells = " ".join(str(table.get("grid", board)).split())
    return Likeness(str(table.get("name", ""))[:200], crc32(cells.encode(errors="replace")))


def file_texts(now: Checked) -> dict[str, str]:
    """The value of each of FILE_KEYS, which is empty if the file has none."""
    values = {name: toml.value_at(now.source.data, keys) for name, keys in FILE_KEYS.items()}
    return {name: value if isinstance(value, str) else "" for name, value in values.items()}


def file_problems(now: Checked) -> list[Problem]:
    """The problems on the lines of FILE_KEYS."""
    written = (keys for keys in FILE_KEYS.values() if toml.value_at(now.source.data, keys) is not None)
    lines = {now.source.place(*keys).line for keys in written}
    problems = now.whole_report.problems
    return [each for each in problems if each.place.file == str(now.path) and each.place.line in lines]


def board_problems(now: Checked) -> list[Problem]:
    """The problems of the board in hand. A house rule that is half written is told so in the form's words."""
    problems = list(now.report.problems)
    if now.spec is None:
        return [*problems, NO_BOARD] if now.report.spec else problems
    for plain, places in _unfinished_house_rules(now.spec):
        problems = [*(each for each in problems if (each.place.line, each.code) not in places), plain]
    return problems


def _unfinished_house_rules(spec: Spec) -> Iterator[tuple[Problem, set[tuple[int | None, str]]]]:
    source = spec.sources[0]
    rules = source.data.get("house_rules")
    for index, rule in enumerate(rules if isinstance(rules, list) else ()):
        empty = [key for key, text in table_of(rule).items() if isinstance(text, str) and not text.strip()]
        if lacking := [word for key, word in (("name", "a name"), ("text", "a sentence")) if key in empty]:
            message = f"House rule {index + 1} still needs {' and '.join(lacking)}."
            plain = Problem("bad-value", message, "Fill it in under House rules, or remove the rule.")
            places = (source.place("house_rules", index, key, value=True) for key in empty)
            yield plain, {(place.line, "bad-value") for place in places}


def cell_spans(spec: Spec, text: str) -> list[list[tuple[int, int] | None]]:
    """Where each cell is in `text`, top row first. None where another token could not take its place."""
    grid, entries = spec.board.grid, spec.board_files[0].entries

    def span(cell: Cell) -> tuple[int, int] | None:
        written = entries[cell].text if cell in entries else ""
        if not written:
            return None
        place = spec.cell_place(0, cell)
        start = offset_of(text, place.line or 1, place.column or 1)
        end = start + len(written)
        is_apart = not (text[start - 1 : start] + text[end : end + 1]).strip(" \t\n,;|")
        return (start, end) if is_apart and text[start:end] == written else None

    return [[span((x, y)) for x in range(grid.width)] for y in reversed(range(grid.height))]
