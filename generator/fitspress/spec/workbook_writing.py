"""A board as an .xlsx workbook."""

import zipfile
from datetime import datetime
from io import BytesIO

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, Side
from openpyxl.utils import get_column_letter
from openpyxl.writer.excel import ExcelWriter

from fitspress.spec.writing import Data, bare_comments

_DAY = (2000, 1, 1, 0, 0, 0)  # any fixed day, so that the same board gives the same bytes


def board_workbook(data: Data, heading: str = "") -> bytes:
    workbook = Workbook()
    workbook.properties.creator = "fitspress"
    workbook.properties.created = workbook.properties.modified = datetime(*_DAY)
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
    dated, undated = BytesIO(), BytesIO()
    ExcelWriter(workbook, zipfile.ZipFile(dated, "w")).save()  # Workbook.save would stamp the time
    with zipfile.ZipFile(dated) as source, zipfile.ZipFile(undated, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name, _DAY), source.read(name), zipfile.ZIP_DEFLATED)
    return undated.getvalue()
