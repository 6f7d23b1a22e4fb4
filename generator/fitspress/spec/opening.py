"""Opening a file in whichever format it has."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from fitspress.problems import Place, refusal
from fitspress.spec.bundled import is_bundled
from fitspress.spec.decoding import decode, with_plain_newlines
from fitspress.spec.reader import Reader, read_disk, read_file
from fitspress.spec.source import Source
from fitspress.spec.toml_source import TomlSource

_BARE = (".txt", ".csv", ".tsv", ".tab", ".prn")
_OTHER_WORKBOOKS = (".xls", ".xlsb", ".numbers")
WORKBOOKS = (".xlsx", ".ods", ".fods")
SPEC_ENDINGS = (".toml", *_BARE, *WORKBOOKS, *_OTHER_WORKBOOKS)
_TOML_KEY = re.compile(r"^[ \t]*+(grid|extends|boards)[ \t]*+=", re.MULTILINE)


def read_source(
    path: Path, reader: Reader = read_disk, asked_at: Callable[[], Place] | None = None
) -> Source:
    """Open one file. Its keys and values are not checked yet."""
    content = read_file(path, reader, asked_at)
    suffix = path.suffix.lower()
    if suffix in _OTHER_WORKBOOKS:
        hint = "Save it from the spreadsheet as .xlsx, .ods or .csv."
        raise refusal("bad-workbook", f"Workbooks in {suffix} are not read.", hint, Place(str(path)))
    if suffix in WORKBOOKS or content.startswith(b"PK\x03\x04"):
        from fitspress.spec.bare_grids.sources import WorkbookSource

        return WorkbookSource(path, content)
    if suffix == ".toml" and is_bundled(path):
        return TomlSource(path, content, with_plain_newlines(content.decode()))
    decoded = decode(content, path)
    if not decoded.text.strip():
        hint = "Save your work in it again, or start afresh with: fitspress new FILE"
        raise refusal("empty-file", "The file is empty.", hint, Place(str(path), 1, 1))
    # Notepad saves board.toml as board.toml.txt, so the content has a say as well as the extension.
    if suffix in _BARE and not _TOML_KEY.search(decoded.text):
        from fitspress.spec.bare_grids.sources import TextSource

        source: Source = TextSource(path, content, decoded)
    else:
        source = TomlSource(path, content, decoded)
    if not decoded.is_unicode:
        source.notes.append(f"read as {decoded.encoding.capitalize()}")
        if problem := decoded.code_page_problem(path, _words(source.data)):
            source.problems.append(problem)
    return source


def _words(data: Mapping[str, Any]) -> Iterator[str]:
    """Every key and text of a file but its grids: all that a kit could print as words."""
    waiting: list[Any] = [data]
    while waiting:
        value = waiting.pop()
        if isinstance(value, str):
            yield value
        elif isinstance(value, dict):
            waiting += reversed([part for pair in value.items() if pair[0] != "grid" for part in pair])
        elif isinstance(value, list):
            waiting += reversed(value)
