"""The cells of an .xlsx workbook."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from fitspress.problems import Place
from fitspress.spec.bare_grids.splitting import too_much
from fitspress.spec.cells import Sheet

_LAST_ROW = 2**20
_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell\s[^>]*?ref=["']([A-Z]+\d+:[A-Z]+\d+)""")


def excel_sheets(content: bytes, place: Place) -> dict[str, Sheet]:
    sheets: dict[str, Sheet] = {}
    formulas = False
    for title, cell in _cells(content, place, results=False):
        if cell.value is not None:
            formulas |= cell.data_type == "f"
            is_object = cell.data_type == "f" and not isinstance(cell.value, str)  # as an array formula is
            sheets.setdefault(title, {})[cell.row, cell.column] = "=(array)" if is_object else str(cell.value)
    # A formula that was never worked out keeps its own text, and is refused rather than taken as empty.
    if formulas:
        for title, cell in _cells(content, place, results=True):
            if cell.value is not None or cell.data_type == "str":
                sheets[title][cell.row, cell.column] = "" if cell.value is None else str(cell.value)
    return sheets


def _cells(content: bytes, place: Place, *, results: bool) -> Iterator[tuple[str, Any]]:
    from openpyxl import load_workbook

    seen = 0
    for sheet in load_workbook(
        BytesIO(content), read_only=True, data_only=results, keep_links=False
    ).worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs record a wrong size
            merged = _merged_ranges(sheet)
            for row in sheet.iter_rows():
                cells: list[Any] = [cell for cell in row if hasattr(cell, "row")]
                seen += len(row) + 1 + (len(merged) if cells else 0)
                if seen > 2 * _LAST_ROW:
                    raise too_much(place)
                hidden = _hidden_columns(merged, cells[0].row) if cells else []
                for cell in cells:
                    if not any(cell.column in columns for columns in hidden):
                        yield sheet.title, cell


def _merged_ranges(sheet: Any) -> list[Any]:
    """openpyxl lists these only when it loads every cell, and a range may have a million."""
    from openpyxl.utils import range_boundaries

    with sheet._get_source() as xml:
        return [range_boundaries(cells.decode()) for cells in _MERGED.findall(xml.read())]


def _hidden_columns(merged: list[Any], row: int) -> list[range]:
    """A cell under a merged one may keep its value, which nobody can see."""
    return [
        range(left + 1 if row == top else left, right + 1)
        for left, top, right, bottom in merged
        if top <= row <= bottom
    ]
