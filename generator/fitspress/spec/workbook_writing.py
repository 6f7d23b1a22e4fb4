"""Workbooks as .xlsx files, and a board as a workbook."""

import re
import zipfile
import zlib
from collections.abc import Mapping
from datetime import datetime
from hashlib import sha256
from io import BytesIO

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, Side
from openpyxl.utils import get_column_letter
from openpyxl.writer.excel import ExcelWriter

from fitspress.spec.writing import Data, bare_comments

_DAY = (2000, 1, 1, 0, 0, 0)  # any fixed day, so that the same board gives the same bytes
_PROPERTIES, _FIRST_SHEET = "docProps/core.xml", "xl/worksheets/sheet1.xml"
_UNSEALED = "fitspress-seal"
_FORMULA = re.compile(rb'(<c r="([A-Z]+[0-9]+)"[^>]*><f>[^<]*</f>)<v(?: ?/>|></v>)')
_MOST_BYTES = 2**25


def board_workbook(data: Data, heading: str = "") -> bytes:
    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title = "Board"
    comments = bare_comments(data, heading)
    for row, comment in enumerate(comments, 1):
        sheet.cell(row, 1, comment).font = Font(name="Calibri", size=11, color="666666")
    line = Side(style="thin", color="999999")
    for row, marks in enumerate(reversed(data["grid"].rows), len(comments) + 1):
        sheet.row_dimensions[row].height = 27  # points, to match five characters' width
        for column, mark in enumerate(marks, 1):
            sheet.column_dimensions[get_column_letter(column)].width = 5
            cell = sheet.cell(row, column, mark)
            cell.alignment = Alignment(horizontal="center", vertical="center")
            cell.border = Border(line, line, line, line)
    return workbook_bytes(workbook)


def workbook_bytes(workbook: Workbook, results: Mapping[str, float] = {}, *, sealed: bool = False) -> bytes:
    """The file, which is the same for the same workbook.

    `results` are those of the first sheet's formulas, by cell. openpyxl writes none, and without them a
    preview or Excel's Protected View shows empty cells. A `sealed` file can be told from any later save.
    """
    workbook.properties.creator = "fitspress"
    workbook.properties.created = workbook.properties.modified = datetime(*_DAY)
    workbook.properties.identifier = _UNSEALED if sealed else None
    dated, undated = BytesIO(), BytesIO()
    ExcelWriter(workbook, zipfile.ZipFile(dated, "w")).save()  # Workbook.save would stamp the time
    parts = _parts(dated.getvalue())

    def with_result(cell: re.Match[bytes]) -> bytes:
        result = results.get(cell[2].decode())
        return cell[0] if result is None else cell[1] + f"<v>{result}</v>".encode()

    parts[_FIRST_SHEET] = _FORMULA.sub(with_result, parts[_FIRST_SHEET])
    parts[_PROPERTIES] = parts[_PROPERTIES].replace(_UNSEALED.encode(), _seal(parts))
    with zipfile.ZipFile(undated, "w") as target:
        for name, content in parts.items():
            target.writestr(zipfile.ZipInfo(name, _DAY), content, zipfile.ZIP_DEFLATED)
    return undated.getvalue()


def is_as_sealed(content: bytes) -> bool:
    """Whether this is a sealed workbook of ours that no program has saved since."""
    try:
        parts = _parts(content)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
        return False
    return _seal(parts) in parts.get(_PROPERTIES, b"")


def _parts(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MOST_BYTES:
            raise ValueError("no workbook of ours is so large")
        return {name: archive.read(name) for name in archive.namelist()}


def _seal(parts: Mapping[str, bytes]) -> bytes:
    digest = sha256(b"".join(content for name, content in parts.items() if name != _PROPERTIES))
    return f"fitspress-{digest.hexdigest()[:24]}".encode()
