"""A text or a workbook, cut into rows of cells."""

import csv
import re
from pathlib import Path

from fitspress.problems import Place, refusal
from fitspress.products.pad.names.name_list import Row
from fitspress.products.pad.names.vocabulary import is_sure_heading
from fitspress.spec.fields import tidy
from fitspress.spec.names import quoted

_COLUMNS_OF_SPACES = re.compile(r"(?<=\S) {2,}(?=\S)")
_TOP_LINES = 10


def text_rows(text: str) -> tuple[list[Row], str]:
    """The rows that hold anything, and the mark that stands between their cells."""
    declared = re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE)
    lines = (text[declared.end() - 1 :] if declared else text).replace("\0", "").split("\n")
    if any(map(_heads_aligned_columns, lines[:_TOP_LINES])):
        lines = [_COLUMNS_OF_SPACES.sub("\t", line) for line in lines]
    mark = declared[1] if declared else _commonest_mark(lines)
    found, start = [], 0
    ended = (f"{line}\n" for line in lines)
    reading = csv.reader(ended, delimiter=mark, skipinitialspace=mark != " ", strict=True)
    try:
        for cells in reading:
            found.append((start + 1, cells, " ".join(lines[start : reading.line_num])))
            start = reading.line_num
    except csv.Error:  # a quotation mark of the name's own, or one that is never closed
        found = [(number, _leniently(line, mark), line) for number, line in enumerate(lines, 1)]
    return _filled(found), mark


def workbook_rows(path: Path, content: bytes) -> list[Row]:
    from fitspress.spec.bare_grids.workbook import read_sheets

    sheets = {title: cells for title, cells in read_sheets(path, content).items() if cells}
    if len(sheets) > 1:
        message = f"The names could be on several sheets: {', '.join(map(quoted, sheets))}."
        hint = "Hide the other sheets, or save the one with the names as .csv."
        raise refusal("bad-option", message, hint, Place(str(path)))
    by_row: dict[int, dict[int, str]] = {}
    for (row, column), text in sorted(next(iter(sheets.values()), {}).items()):
        by_row.setdefault(row, {})[column] = text
    found = []
    for row, texts in by_row.items():
        if row - 1 not in by_row:
            found.append((row - 1, [""], ""))
        cells = [texts.get(column, "") for column in range(1, max(texts) + 1)]
        found.append((row, cells, "\t".join(texts.values())))
    return _filled(found)


def _heads_aligned_columns(line: str) -> bool:
    cells = _COLUMNS_OF_SPACES.split(line.strip())
    is_spaced = not re.search(r"[\t;,|]", line) and not is_sure_heading(line)
    return is_spaced and any(map(is_sure_heading, cells))


def _commonest_mark(lines: list[str]) -> str:
    """Each "Ruiz, Ana" has a comma too, so another mark wins even if some short rows lack it."""
    bare = [re.sub(r'"[^"]*"', "", line).strip(" ") for line in lines if not re.match(r"\s*# ", line)]
    counts = {mark: sum(mark in line for line in bare) for mark in "\t;|,"}
    counts["\t"] = sum("\t" in line.strip() for line in bare) or counts["\t"] * (not counts[","])
    other = max("\t;|", key=counts.__getitem__)
    return other if counts[other] * 2 > counts[","] else ","


def _leniently(line: str, mark: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=mark, skipinitialspace=mark != " ", strict=True), [])
    except csv.Error:
        cells = re.findall(rf'((?:"[^"]*"|[^{re.escape(mark)}])*)(?:{re.escape(mark)}|$)', line)
        return [re.sub(r'^\s*"([^"]*)"?\s*$', r"\1", cell) for cell in cells]


def _filled(found: list[tuple[int, list[str], str]]) -> list[Row]:
    rows: list[Row] = []
    after_gap = False
    for line, cells, text in found:
        tidied = tuple(map(tidy, cells))
        is_empty = all(re.fullmatch(r"|```\w*|:?[-=_*~+ ]{3,}:?", cell) for cell in tidied)  # or only a rule
        if not is_empty:
            rows.append(Row(line, tidied, text, after_gap and bool(rows)))
        after_gap = is_empty
    return rows
