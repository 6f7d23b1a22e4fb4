"""Choosing the columns of a table that hold the names."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from fitspress.problems import refusal
from fitspress.products.pad.names.cells import could_be_name, has_letters, name_in
from fitspress.products.pad.names.name_list import Column, DoubtError, Row, shown
from fitspress.products.pad.names.sifting import is_plainly_no_name
from fitspress.products.pad.names.vocabulary import Heading, heading_of, is_sure_heading, plain, words_from
from fitspress.spec.cells import column_letters

EVERY_COLUMN = "all"
Choice = list[tuple[int, ...]]
"""For each list that stands beside another, the columns that are joined into one name."""

_PARTS: tuple[Heading, ...] = ("first", "last", "second_last")


class Table:
    def __init__(self, head: Row | None, body: Sequence[Row]) -> None:
        self.head, self.body = head, body
        self.width = max(len(row.cells) for row in (*body, *filter(None, [head])))
        # Titles, notes and totals fill one cell, and must not make a column look as if it held names.
        wide = [row for row in body if len(row.filled) > 1]
        self._typical = wide if len(wide) * 2 >= len(body) else body

    def heading(self, column: int) -> str:
        return self.head.cell(column) if self.head else ""

    def _values(self, column: int) -> list[str]:
        return [row.cell(column) for row in self._typical if row.cell(column)]

    def _holds_names(self, column: int) -> bool:
        values = self._values(column)
        if is_sure_heading(self.heading(column)):
            return any(could_be_name(row.cell(column)) for row in self.body) or (
                len(values) > 1 and all(has_letters(name_in(value)) for value in values)
            )
        names = [value for value in values if could_be_name(value) and not is_plainly_no_name(value)]
        is_one_value = len(names) > 2 and len(set(names)) == 1
        return len(names) * 2 > len(values) and not is_one_value

    @cached_property
    def candidates(self) -> list[int]:
        return [column for column in range(self.width) if self._holds_names(column)]

    def described(self) -> tuple[Column, ...]:
        def samples(column: int) -> tuple[str, ...]:
            return tuple(shown(name_in(each)) for each in self._values(column)[:50] if could_be_name(each))[
                :3
            ]

        return tuple(Column(column_letters(n), shown(self.heading(n)), samples(n)) for n in self.candidates)

    def choice(self, wanted: Sequence[str]) -> Choice:
        """The columns that were asked for, or else those that the headings or the cells leave no doubt of."""
        if not wanted:
            return self._evident()
        if [*map(plain, wanted)] == [EVERY_COLUMN] and not self._under(EVERY_COLUMN):
            return [(column,) for column in self.candidates]
        found = [self._named(each) for each in wanted]
        if len({len(columns) for columns in found}) > 1:
            found = [columns[:1] for columns in found]
        return [tuple(dict.fromkeys(columns)) for columns in zip(*found, strict=True)]

    def _under(self, heading: str) -> list[int]:
        return [n for n in range(self.width) if self.heading(n) and is_same(self.heading(n), heading)]

    def _named(self, wanted: str) -> list[int]:
        lettered = [n for n in range(self.width) if column_letters(n) == wanted.strip().upper()]
        # A gradebook may have a column of marks that is headed "A".
        headed = [n for n in self._under(wanted) if not lettered or n in self.candidates]
        if columns := headed or lettered:
            return columns
        hint = f"Give a column's heading or its letter. {self._listing()}"
        raise refusal("bad-option", f"The list has no column '{shown(wanted)}'.", hint.strip())

    def _evident(self) -> Choice:
        headed = [column for column in self.candidates if heading_of(self.heading(column))]
        if not headed:
            others = [n for n in self.candidates if not words_from(self.heading(n), "other_column")]
            if len(self.candidates) > 1 and not (len(others) == 1 and self.head is not None):
                raise self.doubt("no heading says which holds the names")
            if self.candidates and not others:
                raise self.doubt("no heading says that it holds the names")
            return [(column,) for column in others]
        # The same headings again are a second list, beside the first.
        seen: Counter[str] = Counter()
        lists: dict[int, list[int]] = {}
        for column in headed:
            lists.setdefault(seen[plain(self.heading(column))], []).append(column)
            seen[plain(self.heading(column))] += 1
        if len(lists) > 1 and not self._repeats(len(lists)):
            raise self.doubt("the same heading stands over several of them")
        return [self._one_name(columns) for columns in lists.values()]

    def _repeats(self, times: int) -> bool:
        """Whether the whole row of headings starts again, and not only a "Name" for somebody's parent."""
        headings = [plain(self.heading(n)) for n in range(self.width) if self.heading(n)]
        return headings == headings[: len(headings) // times] * times

    def _one_name(self, columns: list[int]) -> tuple[int, ...]:
        kinds = {column: heading_of(self.heading(column)) for column in columns}
        parts = [column for kind in _PARTS for column in columns if kinds[column] == kind]
        wholes = [column for column in columns if column not in parts]
        # A column that only repeats another, or a part of it, is no rival.
        wholes = [
            column
            for column in wholes
            if not any(self._within(column, other) for other in wholes if other < column)
            and not any(self._within(column, n) and not self._within(n, column) for n in wholes)
        ]
        has = [kinds[column] for column in parts]
        if len(wholes) > 1 or len(set(has)) < len(has):
            raise self.doubt("more than one of them could hold the names")
        if not wholes:
            return (*parts, *self._unheaded_after(parts[-1]))
        whole = wholes[0]
        if "first" in has and "last" in has:
            if not any(self._within(part, whole, where_both=True) for part in parts):
                raise self.doubt("more than one of them could hold the names")
            return tuple(parts)
        if not parts or self._within(parts[0], whole, where_both=True):
            return (whole, *self._unheaded_after(whole))
        # "Name" or "Nom" beside a first name is the last name, and "Nombre" beside a last name the first.
        return (*parts, whole) if has[0] == "first" else (whole, *parts)

    def _unheaded_after(self, column: int) -> tuple[int, ...]:
        """The next column, if one heading was merged over a first and a last name."""
        following = column + 1
        if self.heading(following) or following not in self.candidates:
            return ()
        if len(self._values(following)) < len(self._values(column)) - 1 or len(self._values(following)) < 2:
            return ()
        return (following,)

    def _within(self, part: int, whole: int, *, where_both: bool = False) -> bool:
        """Whether each of one column's names is in the other's: or most, of the rows that have both."""
        pairs = [(plain(row.cell(part)).split(), plain(row.cell(whole)).split()) for row in self._typical]
        agree = [set(some) <= set(every) for some, every in pairs if some and (every or not where_both)]
        return sum(agree) * 2 > len(agree) if where_both else all(agree)

    def _listing(self) -> str:
        def one(column: Column) -> str:
            heading = f" '{column.heading}'" if column.heading else ""
            return f"{column.letter}{heading} ({'; '.join(column.samples)})"

        return f"The candidates are {', '.join(map(one, self.described()))}." if self.candidates else ""

    def doubt(self, cause: str) -> DoubtError:
        example = column_letters(min(self.candidates, default=0))
        return DoubtError(
            f"The list has several columns, and {cause}. {self._listing()}",
            f"Choose with --names-column {example}. Give it twice to join a first and a last name, or give "
            f'"{EVERY_COLUMN}" if each cell is a person. Or write "Name" over the one column that is meant.',
            (self.head or self._typical[0]).line,
            self.described(),
        )


def is_same(heading: str, wanted: str) -> bool:
    return plain(heading) == plain(wanted) if plain(wanted) else heading == wanted
