"""The cells of a workbook, as the lines of its one grid."""

import warnings
import zipfile
from io import BytesIO
from pathlib import Path

from fitspress.problems import Place, ProblemError, refusal
from fitspress.spec import limits
from fitspress.spec.bare_grids.excel import excel_sheets
from fitspress.spec.bare_grids.opendocument import opendocument_sheets
from fitspress.spec.bare_grids.splitting import spread, starts_comment, too_much
from fitspress.spec.bare_grids.titles_and_notes import is_prose
from fitspress.spec.cells import Entry, Line, Sheet, plain
from fitspress.spec.names import quoted

_SAVE_AS = "Save it from the spreadsheet as .xlsx, .ods or .csv, without a password."


def read_sheets(path: Path, content: bytes, most_bytes: int = limits.FILE_BYTES) -> dict[str, Sheet]:
    """Each visible sheet, by its name. The workbook may unpack to `most_bytes`."""
    place = Place(str(path))
    try:
        return _sheets(content, place, most_bytes)
    except ProblemError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file, and lets any kind through
        message = "This is not an .xlsx or .ods workbook, or it is damaged."
        raise refusal("bad-workbook", message, _SAVE_AS, place) from None


def read_sheet(path: Path, content: bytes) -> list[Line]:
    """The lines of the one sheet that holds a grid."""
    place = Place(str(path))
    sheets = {title: _lines(cells, place) for title, cells in read_sheets(path, content).items()}
    grids = [title for title, lines in sheets.items() if any(_is_row(line) for line in lines)]
    if len(grids) > 1:
        message = f"The board could be on sheet {quoted(grids[0])} or on sheet {quoted(grids[1])}."
        raise refusal(
            "ambiguous-grid", message, "Keep one board a workbook: hide or remove the other sheets.", place
        )
    lines = sheets[grids[0]] if grids else next((lines for lines in sheets.values() if lines), [])
    if not any(line.comment or _is_row(line) for line in lines):
        raise refusal(
            "no-grid", "There is no grid in this workbook.", "Type the board's cells, dots too.", place
        )
    return lines


def _sheets(content: bytes, place: Place, most_bytes: int) -> dict[str, Sheet]:
    if not content.startswith(b"PK"):
        return opendocument_sheets(content, place)  # a flat .fods
    with zipfile.ZipFile(BytesIO(content)) as archive:
        # zipfile never reads past the size that a member declares, so these can be trusted.
        if sum(member.file_size for member in archive.infolist()) > most_bytes:
            hint = "Copy the grid into a new workbook, or save it as .csv."
            raise refusal(
                "file-too-large",
                f"The workbook unpacks to more than the limit of {most_bytes >> 20} MB.",
                hint,
                place,
            )
        if "content.xml" in archive.namelist():
            return opendocument_sheets(archive.read("content.xml"), place)
        if b"purl.oclc.org/ooxml" in archive.read("_rels/.rels"):
            hint = "Open it and save it again in a spreadsheet, as an ordinary .xlsx workbook."
            raise refusal(
                "bad-workbook", "This workbook is in Strict Open XML, which is not read.", hint, place
            )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which are not read
        return excel_sheets(content, place)


def _is_row(line: Line) -> bool:
    return bool(line.filled) and not is_prose(line)


def _lines(cells: Sheet, place: Place) -> list[Line]:
    cells = {spot: text.strip() for spot, text in cells.items() if plain(text)}
    height = max((row for row, _ in cells), default=0)
    width = max((column for _, column in cells), default=0)
    if height > limits.GRID_LINES or width * height > limits.GRID_CELLS:
        raise too_much(place)
    lines = []
    for row in range(1, height + 1):
        entries = [Entry(cells.get((row, column), ""), row, column) for column in range(1, width + 1)]
        start = next((index for index, entry in enumerate(entries) if starts_comment(entry.text)), None)
        comment = None
        # A lone # among the cells of a row is a slip, which must not turn the rest of the row into dots.
        if start is not None and (start == 0 or entries[start].text != "#"):
            text = ", ".join(entry.text for entry in entries[start:] if entry.text)
            comment = entries[start]._replace(text=text[1:])
            entries = entries[:start] if any(entry.text for entry in entries[:start]) else []
        line = Line(tuple(entries), comment, "\0", margin=start or 0)
        cut = spread(line)
        if cut is not line:  # a whole row in one cell, where each of its tokens is then placed
            cut = cut._replace(entries=tuple(e._replace(column=line.filled[0].column) for e in cut.entries))
        lines.append(cut)
    return lines
