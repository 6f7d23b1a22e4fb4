"""Bytes to text, in whichever encoding and line endings an editor or a spreadsheet chose."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from fitspress.problems import Place, refusal

LEGACY = "cp1252"
_MARKS = (  # UTF-32 first: its little-endian mark begins with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")


class Decoded(NamedTuple):
    text: str  # lines end in \n
    encoding: str
    mark: bytes
    newline: str

    def encode(self, text: str) -> bytes:
        """Other text, saved the same way; as UTF-8 if the old encoding lacks one of its characters."""
        text = text.replace("\n", self.newline)
        try:
            return self.mark + text.encode(self.encoding)
        except UnicodeEncodeError:
            return text.encode(errors="replace")


def decode(content: bytes, path: Path) -> Decoded:
    mark, encodings = _likely_encodings(content)
    for encoding in encodings:
        try:
            text = content[len(mark) :].decode(encoding)
        except UnicodeDecodeError:
            continue
        if _CONTROL.search(text) or text.startswith(("{\\rtf", "%PDF-")):
            break
        # A second mark comes of saving twice, and Ctrl-Z ends files from old Windows tools.
        text = text.lstrip("\ufeff").rstrip("\x1a")
        if "\n" in text:
            text, newline = re.sub(r"\r\r+", "\r", text), "\r\n" if "\r\n" in text else "\n"
        else:
            newline = "\r" if "\r" in text else "\n"
        return Decoded(text.replace("\r\n", "\n").replace("\r", "\n"), encoding, mark, newline)
    hint = "Save it as plain text in UTF-8, or from a spreadsheet as .csv or .xlsx."
    raise refusal("not-text", "This is not a plain text file.", hint, Place(str(path)))


def _likely_encodings(content: bytes) -> tuple[bytes, tuple[str, ...]]:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return mark, (encoding,)
    # Without a mark, UTF-16 shows in the zero byte beside each ASCII character.
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if content[start::2].count(0) > len(content) / 4:
            return b"", (encoding,)
    return b"", ("utf-8", LEGACY)
