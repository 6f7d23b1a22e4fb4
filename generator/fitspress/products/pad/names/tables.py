"""A list in columns: finding its rows of headings, and reading the names under each."""

import re
from collections.abc import Sequence
from itertools import pairwise

from fitspress.products.pad.names.cells import could_be_name, has_contact, has_letters, name_in
from fitspress.products.pad.names.columns import Table, is_same
from fitspress.products.pad.names.name_list import DoubtError, NameList, Row, in_one, left_out, shown
from fitspress.products.pad.names.sifting import Entry, is_like_a_title, sift
from fitspress.products.pad.names.vocabulary import (
    heading_of,
    is_one_of,
    is_sure_heading,
    words_from,
)
from fitspress.spec.cells import column_letters
from fitspress.spec.fields import tidy

_TOP_ROWS = 30


def heading_row(rows: Sequence[Row], wanted: Sequence[str]) -> int | None:
    """The index of the row that heads several columns, if one plainly does."""
    scores = [_heading_score(rows, index, wanted) for index in range(min(len(rows), _TOP_ROWS))]
    return scores.index(max(scores)) if any(scores) else None


def _heading_score(rows: Sequence[Row], index: int, wanted: Sequence[str]) -> int:
    cells = rows[index].filled
    if any(len(each) > 2 and is_same(cell, each) for cell in cells for each in wanted):
        return 1000
    if len(cells) < 2 or any(has_contact(cell) and not has_letters(name_in(cell)) for cell in cells):
        return 0
    sure = sum(map(is_sure_heading, cells))
    known = sum(bool(heading_of(cell)) or _heads_other_column(cell) for cell in cells)
    if sure:
        return 100 + min(known, 2)  # "Name" and a teacher's name beside it is only a title
    # "Student" and "Club" are also what a row may say of a person, so they head only the first full row.
    if any(len(row.filled) >= len(cells) for row in rows[:index]):
        return 0
    if any(map(has_contact, cells)) or (known < 2 and ", ".join(cells) in tidy(rows[index].text)):
        return 0  # as in "Player, Ana"
    below = rows[index + 1 : index + _TOP_ROWS]
    return sum(_heads(cell, [row.cell(n) for row in below]) for n, cell in enumerate(rows[index].cells))


def _heads_other_column(cell: str) -> bool:
    return cell == "#" or (bool(words_from(cell, "other_column", "name")) and not re.search(r"\d|@", cell))


def _heads(cell: str, below: Sequence[str]) -> bool:
    """Whether a known word stands over cells of another sort: "No" over numbers, but not over "Yes"."""
    values = [value for value in below if value]
    if heading_of(cell):
        return sum(map(could_be_name, values)) * 2 > len(values)
    alike = (value for value in values if _heads_other_column(value) or is_one_of(value, "answer", "person"))
    if is_one_of(cell, "answer"):
        return bool(values) and all(re.fullmatch(r"\d+\.?", value) for value in values)
    return _heads_other_column(cell) and (is_one_of(cell, "other_column") or not any(alike))


def read_tables(rows: Sequence[Row], first: int | None, wanted: Sequence[str]) -> NameList:
    """The names in a table whose headings are in row `first`, and in any more tables under it."""
    if first is None:
        return _read_unheaded(rows, wanted)
    _check_titles(rows, first)
    titles = tuple(left_out(row.line, " ".join(row.filled), "title") for row in rows[:first])
    later = [n for n in range(first + 1, len(rows)) if _starts_another(rows[n], rows[first])]
    tables = [
        Table(rows[start], rows[start + 1 : end]) for start, end in pairwise([first, *later, len(rows)])
    ]
    return in_one([NameList(left_out=titles), *(_read(table, wanted) for table in tables)])


def _starts_another(row: Row, head: Row) -> bool:
    cells = [
        cell for cell in row.filled if heading_of(cell) not in (None, "people") and is_sure_heading(cell)
    ]
    return row.cells == head.cells or (bool(cells) and len(row.filled) > 1)


def _shape(row: Row) -> list[tuple[int, bool, bool]]:
    return [(n, could_be_name(cell), has_contact(cell)) for n, cell in enumerate(row.cells) if cell]


def _check_titles(rows: Sequence[Row], first: int) -> None:
    """Sorting a sheet can move its headings down among the people."""
    if not first or rows[first].after_gap:
        return
    above, shapes = rows[first - 1], [_shape(row) for row in rows[first + 1 : first + _TOP_ROWS]]
    is_title = any(is_like_a_title(cell) or _heads_other_column(cell) for cell in above.filled[:1])
    if len(above.filled) > 1 and _shape(above) in shapes and not is_title:
        raise DoubtError(
            f"'{shown(' '.join(above.filled))}' looks like a person, but stands above the headings.",
            "Move the headings to the top. Or, if that line is a title, leave an empty line under it.",
            above.line,
        )


def _read_unheaded(rows: Sequence[Row], wanted: Sequence[str]) -> NameList:
    index = next((n for n, row in enumerate(rows) if len(row.filled) > 1), 0)
    head, body = rows[index], rows[index + 1 :]
    for column, cell in enumerate(head.cells):
        # Headings in a language that we do not know still show, as words over numbers or addresses.
        values = [row.cell(column) for row in body if row.cell(column)]
        if len(values) > 1 and could_be_name(cell) and not any(map(could_be_name, values)):
            if wanted:
                return read_tables(rows, index, wanted)
            table = Table(head, body)
            if table.candidates:
                raise table.doubt("its first row seems to be headings that are not known")
    lone = next((n for n, row in enumerate(rows[:index]) if _is_lone_heading(row, body)), None)
    return _read(Table(None, rows), wanted) if lone is None else read_tables(rows, lone, wanted)


def _is_lone_heading(row: Row, body: Sequence[Row]) -> bool:
    """As "Name" is, over the only column that was given a heading."""
    column = row.cells.index(row.filled[0])
    is_name = heading_of(row.filled[0]) not in (None, "people") and is_sure_heading(row.filled[0])
    return is_name and any(could_be_name(each.cell(column)) for each in body)


def _read(table: Table, wanted: Sequence[str]) -> NameList:
    head = table.head
    heading = NameList(left_out=(left_out(head.line, ", ".join(head.filled), "heading"),) if head else ())
    if not table.body:
        return heading
    choice = table.choice(wanted)
    lists = [[_entry(table, row, columns) for row in table.body] for columns in choice]
    # Of lists that stand side by side, one may be shorter. A row is empty only if all of them leave it so.
    named = {entry.row.line for entries in lists for entry in entries if entry.text}
    empty = [row for row in table.body if row.line not in named]
    omitted = [
        left_out(row.line, " ".join(row.filled), "contact" if has_contact(row.text) else "no-name")
        for row in empty
    ]
    letters = tuple(column_letters(column) for columns in choice for column in columns)
    columns = table.described() if len(table.candidates) > 1 else ()
    read = [sift([each for each in entries if each.text], headed=head is not None) for entries in lists]
    return in_one([heading, *read, NameList((), tuple(omitted), columns, letters)])


def _entry(table: Table, row: Row, columns: tuple[int, ...]) -> Entry:
    if row.cells[-1] and table.head and len(row.cells) > len(table.head.cells) and len(columns) == 1:
        # A comma within a name, typed without quotation marks, has pushed the other cells along.
        joined = ", ".join(row.cells[columns[0] : columns[0] + 2])
        if joined in row.text and could_be_name(row.cell(columns[0] + 1)) and "," in table.head.text:
            return Entry(row, joined, has_details=True)
    parts = [row.cell(column) for column in columns if has_letters(row.cell(column)) or len(columns) == 1]
    return Entry(row, " ".join(parts), has_details=len(row.filled) > 1)
