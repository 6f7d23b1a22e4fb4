"""A list that was typed with one name on each line."""

import re
from collections.abc import Sequence

from fitspress.products.pad.names.cells import BULLET, NUMBERED, could_be_name, name_in
from fitspress.products.pad.names.columns import EVERY_COLUMN, Table
from fitspress.products.pad.names.name_list import DoubtError, NameList, Row, in_one, left_out, shown
from fitspress.products.pad.names.one_line import SUFFIX, items_in
from fitspress.products.pad.names.sifting import Entry, is_like_a_title, is_plainly_no_name, sift
from fitspress.products.pad.names.vocabulary import heading_of, is_one_of, is_sure_heading, words_from


def is_typed(rows: Sequence[Row]) -> bool:
    """Whether the commas are those of a person who types, and not those between a spreadsheet's cells."""
    wide = [row for row in rows if len(row.filled) > 1]
    items = [row for row in wide if NUMBERED.match(row.cells[0]) and could_be_name(row.cells[0])]
    bare = [row for row in wide if re.search(r",[^\s,]", re.sub(r'"[^"]*"', '"', row.text))]
    is_under_name = any(len(row.cells) == 1 and is_sure_heading(row.text) for row in rows[:3])
    is_two_parts = all(len(row.filled) == 2 and all(map(could_be_name, row.filled)) for row in bare)
    return len(bare) * 2 <= len(wide) or len(items) == len(wide) or (is_under_name and is_two_parts)


def one_a_line(rows: Sequence[Row]) -> NameList:
    entries = [entry for row in rows for entry in _entries(row)]
    start = _sorted_in_heading(entries)
    titles = tuple(left_out(entry.row.line, entry.text, "title") for entry in entries[:start])
    found = in_one([NameList(left_out=titles), sift(entries[start:])])
    pairs = [name.split(", ") for name in found.names if ", " in name]
    is_headed = any(heading_of(entry.text) == "name" for entry in entries)
    is_quoted = all(len(row.filled) == 1 for row in rows)
    are_whole_names = len(pairs) > 1 and all(" " in part for pair in pairs for part in pair)
    runs_on = any(len(row.filled) > 1 and row.text.rstrip().endswith(",") for row in rows)
    if (are_whole_names or (runs_on and pairs)) and not (is_headed or is_quoted):
        raise Table(None, rows).doubt("each line could be one person or several")
    return found


def _entries(row: Row) -> list[Entry]:
    """One entry, unless the line has a label of its own, as in "Red team: Ana, Ben"."""
    label, colon, rest = row.text.partition(":")
    is_group = words_from(label, "title", "people", "absent") and not is_one_of(label, "other_column")
    if colon and is_group and len(row.filled) > 1 and could_be_name(rest.partition(",")[0]):
        return [Entry(row, f"{label}:"), *(Entry(row, item, has_details=True) for item in items_in(rest))]
    return [_entry(row)]


def _entry(row: Row) -> Entry:
    """A line's name keeps a comma, as in "Ruiz, Ana", but not a number, a class or a remark after one."""
    cells = row.filled
    if len(cells) == 1:
        return Entry(row, cells[0])
    whole = ", ".join(cells)
    is_item = bool(NUMBERED.match(cells[0]) or BULLET.match(cells[0])) and could_be_name(cells[0])
    if not is_item and is_plainly_no_name(name_in(whole)):
        return Entry(row, whole)
    # Any word can be a surname, "Player" too. After the comma, such a word says something of the person.
    parts = [cell for n, cell in enumerate(cells) if could_be_name(cell) or (n == 0 and _is_a_word(cell))]
    if parts and not parts[0].islower():
        parts[1:] = [part for part in parts[1:] if not (part.islower() and " " in part)]
    if sum(not SUFFIX.fullmatch(name_in(part)) for part in parts) > 2:
        if is_like_a_title(whole):
            return Entry(row, f"{whole}:")
        raise DoubtError(
            f"'{shown(whole)}' could be one person or several.",
            "Write one name a line, or all the names on one line. Or give --names-column "
            f"{EVERY_COLUMN} if each is a person, or a letter such as A to take the first of each line.",
            row.line,
            Table(None, [row]).described(),
        )
    return Entry(row, whole if not parts or is_like_a_title(cells[0]) else ", ".join(parts))


def _is_a_word(cell: str) -> bool:
    return bool(re.fullmatch(r"[\W\d]*[^\W\d]+", cell))


def _sorted_in_heading(entries: Sequence[Entry]) -> int:
    """How many lines of titles stand above "Name". Raises `DoubtError` if they look like people."""
    index = next((n for n, each in enumerate(entries) if heading_of(each.text) == "name"), 0)
    plain_lines = [each for each in entries[:index] if not is_like_a_title(each.text)]
    if any(heading_of(each.text) for each in entries[:index]) and plain_lines:
        return 0  # it heads a later section
    if len(plain_lines) > 1 and (len(plain_lines) > 3 or not entries[index].row.after_gap):
        raise DoubtError(
            f"The lines above the heading '{shown(entries[index].text)}' could be titles or names.",
            "Remove them if they are titles. If they are names, move the heading to the top.",
            plain_lines[0].row.line,
        )
    return index
