"""A board that is only its grid: a text file or a spreadsheet, with any keys written as comments."""

from pathlib import Path

from fitspress.problems import Place, Problem
from fitspress.spec.bare_grids.comment_keys import CommentKey, read_comment_keys
from fitspress.spec.bare_grids.splitting import split_text
from fitspress.spec.cells import Line
from fitspress.spec.decoding import Decoded
from fitspress.spec.names import quoted
from fitspress.spec.source import Key, Source, offset_of, text_place


class BareSource(Source):
    def __init__(self, path: Path, content: bytes, lines: list[Line]) -> None:
        super().__init__(path, content)
        self._lines = lines
        self.comment_keys: list[CommentKey] = []
        self.data["grid"] = ""
        for found in read_comment_keys(self, lines):
            if isinstance(found, Problem):
                self.problems.append(found)
            else:
                self._set(found)

    def _set(self, found: CommentKey) -> None:
        *tables, key = found.keys
        table = self.data
        for name in tables:
            table = table.setdefault(name, {}) if isinstance(table, dict) else table
        if not isinstance(table, dict) or table.setdefault(key, found.value) != found.value:
            message = f"The key {quoted('.'.join(found.keys))} is set twice, to different values."
            place = self.grid_place(found.entry.line, found.entry.column)
            self.problems.append(Problem("duplicate-key", message, "Keep one.", place))
        self.comment_keys.append(found)

    def place(self, *keys: Key, value: bool = False) -> Place:
        entries = [found.entry for found in self.comment_keys if keys and found.keys[: len(keys)] == keys]
        entries += [line.filled[0] for line in self._lines if line.filled]
        return self.grid_place(entries[0].line, entries[0].column) if entries else self.grid_place(1, 1)

    def grid_lines(self) -> list[Line]:
        taken = {found.entry[1:] for found in self.comment_keys}
        return [
            Line((), margin=line.indent) if line.filled and line.filled[0][1:] in taken else line
            for line in self._lines
        ]


class TextSource(BareSource):
    kind = "text"

    def __init__(self, path: Path, content: bytes, decoded: Decoded) -> None:
        self.decoded = decoded
        super().__init__(path, content, split_text(decoded.text, lambda: text_place(path, decoded.text, 0)))

    def retyped(self, text: str) -> "TextSource":
        """The same source, if its file had this text."""
        return TextSource(self.path, self.decoded.encode(text), self.decoded._replace(text=text))

    def grid_place(self, line: int, column: int) -> Place:
        text = self.decoded.text
        return text_place(self.path, text, min(offset_of(text, line, column), len(text)))


class WorkbookSource(BareSource):
    """Its places are a sheet's rows and columns."""

    kind = "workbook"

    def __init__(self, path: Path, content: bytes) -> None:
        from fitspress.spec.bare_grids.workbook import read_sheet

        super().__init__(path, content, read_sheet(path, content))

    def grid_place(self, line: int, column: int) -> Place:
        return Place(str(self.path), line, column)
