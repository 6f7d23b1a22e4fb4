"""Finding how a list is laid out, and reading it in the way that suits."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from fitspress.problems import Place, Problem, ProblemError
from fitspress.products.pad.names.cells import has_contact, name_in
from fitspress.products.pad.names.columns import EVERY_COLUMN
from fitspress.products.pad.names.lines import is_typed, one_a_line
from fitspress.products.pad.names.name_list import DoubtError, NameList, Row, in_one, left_out
from fitspress.products.pad.names.one_line import is_address_line, items_in, without_label
from fitspress.products.pad.names.rows import text_rows, workbook_rows
from fitspress.products.pad.names.sifting import Entry, is_like_a_title, sift
from fitspress.products.pad.names.tables import heading_row, read_tables
from fitspress.products.pad.names.vocabulary import heading_of, is_sure_heading, plain
from fitspress.spec import Reader, limits, read_disk
from fitspress.spec.decoding import decode
from fitspress.spec.reader import read_file

_MOST_ROWS = 20_000  # twice the sheets of the longest pad
_MOST_COLUMNS = 2000
_MESSAGE = re.compile(r"\[?[\d ,./-]{0,16}\d:\d\d[\d ,./:apm\u202f-]{0,16}(?:\]| -) [^:,]+: ", re.IGNORECASE)
# No name has signs such as £ and ¹ among its letters, or only accented letters.
_GARBLED = re.compile(r"[^\W\d][¡-©«-³µ¶¸¹»-¿×÷\x80-\x9f]|[¡-©¬-³µ¶¸¹¼-¿×÷\x80-\x9f][^\W\d]|[À-ÿ]{4}")


def names_in_text(text: str, columns: Sequence[str] = ()) -> NameList:
    """The people in text that was typed or pasted. `columns` are headings or letters, as for a file."""
    if len(text) > limits.FILE_BYTES:
        return _too_long()
    lines = text.lstrip("\ufeff").splitlines()
    if len(filled := [line for line in lines if line.strip()]) < 2 and not columns:
        return _along(Row(1, (), "".join(filled)))
    return _read(*text_rows("\n".join(lines)), columns)


def names_in_file(path: Path, columns: Sequence[str] = (), reader: Reader = read_disk) -> NameList:
    """The people in a text file or a workbook. Raises `ProblemError` only if the file cannot be read."""
    content = read_file(path, reader)
    if content.startswith(b"PK\x03\x04") or path.suffix.lower() == ".fods":
        found = _read(workbook_rows(path, content), "\t", columns)
    else:
        decoded = decode(content, path)
        found = _read(*text_rows(decoded.text), columns)
        if problem := decoded.code_page_problem(path, sorted(found.names, key=_is_garbled, reverse=True)):
            problem = replace(problem, place=Place(line=problem.place.line))  # its line may hold an address
            is_wrong = any(map(_is_garbled, found.names))
            found = _refused(problem) if is_wrong else found._replace(problems=(problem,))
    placed = (replace(each, place=replace(each.place, file=str(path))) for each in found.problems)
    return found._replace(problems=tuple(placed))


def _is_garbled(name: str) -> bool:
    return bool(_GARBLED.search(name.replace("·", "")))


def _refused(problem: Problem) -> NameList:
    return NameList(problems=(replace(problem, severity="error"),))


def _too_long() -> NameList:
    message = f"A list of names may have {_MOST_ROWS:,} lines, {_MOST_COLUMNS:,} columns and 1 MB at most."
    return _refused(Problem("too-many", message, "Copy just the names, or split the list."))


def _read(rows: list[Row], mark: str, columns: Sequence[str]) -> NameList:
    if len(rows) > _MOST_ROWS or (rows[1:] and any(len(row.cells) > _MOST_COLUMNS for row in rows)):
        return _too_long()
    comments = tuple(left_out(row.line, row.text, "note") for row in rows if _is_comment(row))
    try:
        found = _laid_out([row for row in rows if not _is_comment(row)], mark, columns)
    except DoubtError as doubt:
        return NameList(columns=doubt.columns, problems=(doubt.problem,))
    except ProblemError as error:
        return NameList(problems=error.problems)
    return _with_someone(in_one([found, NameList(left_out=comments)]))


def _with_someone(found: NameList) -> NameList:
    """The list, with an error if it has nobody in it."""
    if found.names:
        return found
    if any(line.why == "contact" for line in found.left_out):
        message = "The list has addresses or phone numbers, which are never printed, but no names."
    elif found.chosen:
        message = f"There are no names in column {' and '.join(found.chosen)}."
    else:
        message = "There are no names in the list."
    hint = 'Write one name a line, or write "Name" over their column.'
    return found._replace(problems=(Problem("empty-file", message, hint),))


def _is_comment(row: Row) -> bool:
    """A # before a number, or alone in its cell, heads or numbers a column instead."""
    first = row.filled[0]
    return bool(re.match(r"#+\s*[^\d\s#]", first)) and not any(map(is_sure_heading, row.filled[1:]))


def _laid_out(rows: list[Row], mark: str, columns: Sequence[str]) -> NameList:
    if not rows:
        return NameList()
    if rows[0].text.upper().startswith("BEGIN:VCARD"):
        full_names = ((row, re.fullmatch(r"FN(?:;[^:]*)?:(.*)", row.text)) for row in rows)
        return sift([Entry(row, name[1].replace("\\", ""), True) for row, name in full_names if name])
    if len(messages := [row for row in rows if _MESSAGE.match(row.text)]) > 1:
        hint = "Copy just the message that has the list, or write one name a line."
        raise DoubtError("These are a chat's messages, which do not show who plays.", hint, messages[1].line)
    if any(is_address_line(row.text) for row in rows) and heading_row(rows, columns) is None:
        return _address_lines(rows)
    first = heading_row(rows, columns) if rows[1:] or any(map(heading_of, rows[0].filled)) else None
    if first is not None and (len(rows[first].filled) > 1 or mark != "," or not is_typed(rows)):
        return read_tables(rows, first, columns)
    if columns and (first is None or plain(columns[0]) == EVERY_COLUMN):
        return read_tables(rows, None, columns)
    *above, last = rows
    if all(len(row.filled) == 1 and is_like_a_title(row.text) for row in above) and _is_a_line(last, above):
        titles = tuple(left_out(row.line, row.filled[0], "title") for row in above)
        return in_one([NameList(left_out=titles), _along(last)])
    if (mark == "," and is_typed(rows)) or all(len(row.filled) == 1 for row in rows):
        return one_a_line(rows)
    return read_tables(rows, None, columns)


def _is_a_line(row: Row, above: Sequence[Row]) -> bool:
    """Whether a list's only row holds several people. Under "Name", one comma is part of one name."""
    if len(row.filled) == 1:
        return not above and not is_sure_heading(row.filled[0])
    return len(row.filled) > 2 or not any(heading_of(each.text) == "name" for each in above)


def _along(row: Row) -> NameList:
    """A single line is split at commas, and whatever stands between them is taken for a name."""
    items = items_in(row.text)
    names = [name_in(item) for item in items]
    # "Ana, ana@example.org" loses nobody, so only a list that has lost everybody needs an error.
    omitted = [
        left_out(row.line, item, "contact" if has_contact(item) else "no-name")
        for item, name in zip(items, names, strict=True)
        if not name
    ]
    found = NameList(tuple(filter(None, names)), tuple(omitted))
    return _with_someone(found) if items else found


def _address_lines(rows: Sequence[Row]) -> NameList:
    """The top of an e-mail, whose long lines may have been wrapped anywhere."""
    blocks: list[Row] = []
    for row in rows:
        is_field = re.match(r"\s*[\w-]+:", row.text) or row.after_gap
        if blocks and not is_field and "@" in blocks[-1].text:
            between = ";" if blocks[-1].text.rstrip().endswith(">") else " "
            blocks[-1] = blocks[-1]._replace(text=f"{blocks[-1].text}{between}{row.text}")
        else:
            blocks.append(row)
    parts = []
    for row in blocks:
        is_other_field = re.match(r"\s*[\w-]+:", row.text) and without_label(row.text) == row.text
        if is_other_field or not has_contact(row.text):
            parts.append(NameList(left_out=(left_out(row.line, row.text, "note"),)))
        else:
            parts.append(_along(row))
    return in_one(parts)
