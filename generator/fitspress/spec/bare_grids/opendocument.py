"""The cells of an OpenDocument spreadsheet, which is what LibreOffice saves."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser

from fitspress.problems import Place
from fitspress.spec import limits
from fitspress.spec.bare_grids.splitting import too_much
from fitspress.spec.cells import Sheet

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_SPACES = (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break")


class _WithoutEntities(TreeBuilder):
    def doctype(self, *_: object) -> None:
        raise ValueError("no spreadsheet writes a document type, and its entities could fill the memory")


def opendocument_sheets(xml: bytes, place: Place) -> dict[str, Sheet]:
    """Each visible sheet, by its name."""
    parser = XMLParser(target=_WithoutEntities())
    parser.feed(xml)
    root = parser.close()
    book = root.find(f"{_OFFICE}body/{_OFFICE}spreadsheet")
    if book is None:
        raise ValueError("another kind of document")
    hidden = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if style.find(f"{_STYLE}table-properties[@{_TABLE}display='false']") is not None
    }
    sheets: dict[str, Sheet] = {}
    count = 0
    for table in book.iterfind(f"{_TABLE}table"):
        if table.get(f"{_TABLE}style-name", "") not in hidden:
            sheet = sheets[table.get(f"{_TABLE}name", "")] = {}
            for rows, columns, text in _blocks(table):
                count += len(rows) * len(columns)
                if count > limits.GRID_CELLS:
                    raise too_much(place)
                sheet |= {(row, column): text for row in rows for column in columns}
    return sheets


def _blocks(table: Element) -> Iterator[tuple[range, range, str]]:
    """Equal rows and cells are written once, with a count. Empty ones often number a million."""
    rows = range(1, 1)
    for row in table.iter(f"{_TABLE}table-row"):
        rows = range(rows.stop, rows.stop + int(row.get(f"{_TABLE}number-rows-repeated", 1)))
        columns = range(1, 1)
        for cell in row:
            columns = range(columns.stop, columns.stop + int(cell.get(f"{_TABLE}number-columns-repeated", 1)))
            # A cell under a merged one keeps its value, which nobody can see.
            if cell.tag != f"{_TABLE}covered-table-cell" and (text := _text(cell)):
                yield rows, columns, text


def _text(cell: Element) -> str:
    shown = " ".join(_words(paragraph) for paragraph in cell.iterfind(f"{_TEXT}p"))
    kind = cell.get(f"{_OFFICE}value-type")
    if kind in ("float", "percentage", "currency"):  # its format may round the number, or hide it
        return cell.get(f"{_OFFICE}value", shown)
    if kind in ("date", "time", "boolean"):  # which a format may show as a number
        return cell.get(f"{_OFFICE}{kind}-value", shown)
    never_worked_out = cell.get(f"{_TABLE}formula") and kind is None and cell.find(f"{_TEXT}p") is None
    return "=(formula)" if never_worked_out else shown


def _words(element: Element) -> str:
    inner = (f"{' ' if child.tag in _SPACES else _words(child)}{child.tail or ''}" for child in element)
    return (element.text or "") + "".join(inner)
