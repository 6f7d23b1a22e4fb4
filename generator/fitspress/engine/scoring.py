"""What a board is worth: groups of cells, each with a table of points by how many of them are visible."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple, Protocol

from fitspress.engine.grid import DOT, SYMBOLS, WALL, Grid
from fitspress.engine.pieces import Cell


def _key(default: int, about: str, **facts: int) -> Any:
    return field(default=default, metadata={"about": about, **facts})


@dataclass(frozen=True)
class Scoring:
    """The `[scoring]` keys. A game that leaves one out gets the value here."""

    dot: int = _key(-1, "Points for each visible dot.")
    full_row: int = _key(0, "Points for each row with every cell covered.")
    set_size: int = _key(2, "How many of one symbol make a set.", least=1)
    full_set: int = _key(3, "Points for each whole visible set.")
    broken_set: int = _key(-3, "Points, once a symbol, if visible ones are left over from sets.")
    symbols_fill_rows: bool = _key(False, "Whether a visible symbol counts as covered for full_row.")
    full_column: int = _key(0, "Points for each column with every cell covered.")

    def in_use(self) -> dict[str, int]:
        """The six first keys, and a later one only where it is set, so that it changes no old fingerprint."""
        values = [(key.name, getattr(self, key.name), key.default) for key in fields(self)]
        return {name: value for n, (name, value, default) in enumerate(values) if n < 6 or value != default}

    def set_points(self, visible: int) -> int:
        """Points for one symbol, of which `visible` can still be seen."""
        whole, left_over = divmod(visible, self.set_size)
        return whole * self.full_set + (self.broken_set if left_over else 0)


SYMBOL_KEYS = ("set_size", "full_set", "broken_set", "symbols_fill_rows")
"""The keys that mean nothing on a board without symbols."""


def whole_table(points: Sequence[int], cells: int) -> tuple[int, ...]:
    """An entry for every count of visible cells, from a table whose last entry repeats."""
    return tuple(points[min(visible, len(points) - 1)] for visible in range(cells + 1))


class Group(NamedTuple):
    key: int | str  # which one it is: a row's or a column's number, a cell's mark, a zone's letter
    cells: tuple[Cell, ...]
    table: tuple[int, ...]  # the points with none of the cells visible, with one, and so on to all
    name: str = ""  # its designer's


class ScoringRule(NamedTuple):
    """One way to win or lose points on a board: a line of a legend or of a score sheet."""

    kind: str  # a key of `RULE_KINDS`
    groups: tuple[Group, ...]
    points: int | None  # each time it applies; None where that differs

    @property
    def values(self) -> tuple[int, ...]:
        """What it can give each time, nearest to zero first."""
        tabled = {points for group in self.groups for points in group.table if points}
        return (self.points,) if self.points else tuple(sorted(sorted(tabled), key=abs))


class Scored(Protocol):
    """The parts of a board that its scoring rules are made from."""

    @property
    def grid(self) -> Grid: ...

    @property
    def scoring(self) -> Scoring: ...

    @property
    def symbol_points(self) -> tuple[tuple[str, tuple[int, ...]], ...]: ...

    def symbol_table(self, symbol: str) -> tuple[int, ...]: ...


class RuleKind(NamedTuple):
    source: str  # where its points count in a score's breakdown
    groups: Callable[[Scored], Iterable[Group]]
    key: str | None = None  # of `Scoring`, if one gives its points
    tabled: bool = False  # the designer writes the tables, so groups that differ are separate rules


def _lines(board: Scored, axis: int, points: int, fillers: Collection[str] = ()) -> Iterable[Group]:
    """The columns (axis 0) or the rows (axis 1). One of nothing but walls is no line."""
    lines: dict[int, list[Cell]] = {}
    for cell, mark in board.grid.items():
        if mark != WALL:
            lines.setdefault(cell[axis], []).extend([] if mark in fillers else [cell])
    return (Group(n, tuple(cells), (points, *[0] * len(cells))) for n, cells in sorted(lines.items()))


def _rows(board: Scored) -> Iterable[Group]:
    return _lines(board, 1, board.scoring.full_row, SYMBOLS if board.scoring.symbols_fill_rows else ())


def _columns(board: Scored) -> Iterable[Group]:
    return _lines(board, 0, board.scoring.full_column)


def _numbers(board: Scored, sign: int) -> Iterable[Group]:
    return (Group(n, (cell,), (0, n)) for cell, n in board.grid.numbers.items() if n * sign > 0)


def _sets(board: Scored, scoring: Scoring) -> Iterable[Group]:
    for symbol, cells in board.grid.symbols.items():
        if symbol not in dict(board.symbol_points):
            yield Group(symbol, cells, tuple(map(scoring.set_points, range(len(cells) + 1))))


def _symbol_tables(board: Scored) -> Iterable[Group]:
    symbols = board.grid.symbols
    return (Group(s, symbols[s], board.symbol_table(s)) for s, _ in board.symbol_points if s in symbols)


def _dots(board: Scored) -> Iterable[Group]:
    return (Group(DOT, (cell,), (0, board.scoring.dot)) for cell in board.grid.dots)


# In the order in which players count them.
RULE_KINDS = {
    "rows": RuleKind("rows", _rows, "full_row"),
    "columns": RuleKind("columns", _columns, "full_column"),
    "zones": RuleKind("zones", lambda board: (Group(*zone) for zone in board.grid.zones), tabled=True),
    "bonuses": RuleKind("bonuses", lambda board: _numbers(board, 1)),
    "symbol-tables": RuleKind("sets", _symbol_tables, tabled=True),
    "sets": RuleKind("sets", lambda board: _sets(board, replace(board.scoring, broken_set=0)), "full_set"),
    "broken-sets": RuleKind(
        "sets", lambda board: _sets(board, replace(board.scoring, full_set=0)), "broken_set"
    ),
    "penalties": RuleKind("penalties", lambda board: _numbers(board, -1)),
    "dots": RuleKind("dots", _dots, "dot"),
}


def scoring_rules(board: Scored) -> Iterable[ScoringRule]:
    """The rules that can change the score on this board."""
    for name, kind in RULE_KINDS.items():
        alike: dict[object, list[Group]] = {}
        for group in kind.groups(board):
            alike.setdefault(kind.tabled and (group.name, group.table), []).append(group)
        for groups in alike.values():
            if any(any(group.table) for group in groups):
                yield ScoringRule(name, tuple(groups), getattr(board.scoring, kind.key) if kind.key else None)


@dataclass(frozen=True)
class Score:
    """What a board's rules come to with these cells covered. Cells above the grid are ignored."""

    rules: tuple[ScoringRule, ...]
    covered: frozenset[Cell]

    def visible(self, group: Group) -> int:
        return len(group.cells) - len(self.covered.intersection(group.cells))

    def points(self, group: Group) -> int:
        return group.table[self.visible(group)]

    def under(self, rule: ScoringRule) -> tuple[int, int]:
        """How many times one of the rules applies, and the points that gives."""
        each = [points for group in rule.groups if (points := self.points(group))]
        return sum(each) // rule.points if rule.points else len(each), sum(each)

    @property
    def full_rows(self) -> tuple[int, ...]:
        """Those that score."""
        return self._full("rows")

    @property
    def full_columns(self) -> tuple[int, ...]:
        return self._full("columns")

    def _full(self, kind: str) -> tuple[int, ...]:
        lines = (group for rule in self.rules if rule.kind == kind for group in rule.groups)
        return tuple(int(line.key) for line in lines if self.points(line))

    @property
    def breakdown(self) -> dict[str, int]:
        """Points by source. A source that is not among these five is listed only where a board has it."""
        points = dict.fromkeys(("rows", "dots", "bonuses", "penalties", "sets"), 0)
        for rule in self.rules:
            source = RULE_KINDS[rule.kind].source
            points[source] = points.get(source, 0) + self.under(rule)[1]
        return points

    @property
    def total(self) -> int:
        hidden = self.covered.intersection  # `points`, written out because searches call this in loops
        return sum([g.table[-1 - len(hidden(g.cells))] for rule in self.rules for g in rule.groups])
