"""Bytes to text and back, in whichever encoding and line endings an editor or a spreadsheet chose."""

import locale
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from fitspress.problems import Place, Problem, refusal
from fitspress.spec.names import quoted

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_DEPENDS_ON_CODE_PAGE = r"[^\x00-\x7f\xa0‘’“”„–—…•·«»°©®§]"  # Windows code pages share these
_SAVE_AS_UNICODE = 'Save the file as UTF-8: choose "CSV UTF-8" in Excel, or the encoding UTF-8 in an editor.'


class Decoded(NamedTuple):
    """A file's text, and all that is needed to save other text in the same way."""

    text: str  # lines end in \n
    encoding: str = "utf-8"
    mark: bytes = b""
    newline: str = "\n"

    @property
    def is_unicode(self) -> bool:
        return self.encoding.startswith("utf")

    def encode(self, text: str) -> bytes:
        """Other text, as the bytes of this file. Refuses a character that the file's code page lacks.

        Turning to UTF-8 would not do: if the code page was not the writer's, their words would be lost.
        """
        text = text.replace("\n", self.newline)
        try:
            return self.mark + text.encode(self.encoding, "replace" if self.is_unicode else "strict")
        except UnicodeEncodeError as error:
            message = f"The file is not saved as Unicode, so it cannot hold {quoted(text[error.start])}."
            raise refusal("code-page", message, _SAVE_AS_UNICODE) from None

    def escaped(self, text: str) -> str:
        """`text`, with TOML's escape for each character that the file's code page lacks."""
        if self.is_unicode:
            return text
        lacking = (character for character in set(text) if not character.encode(self.encoding, "ignore"))
        codes = map(ord, lacking)
        return text.translate({code: f"\\U{code:08x}" if code >> 16 else f"\\u{code:04x}" for code in codes})

    def code_page_problem(self, path: Path, printed: Iterable[str]) -> Problem | None:
        """A warning about the first of these texts that another code page would read differently."""
        in_doubt = set() if self.is_unicode else set(re.findall(_DEPENDS_ON_CODE_PAGE, self.text))
        doubtful = next(filter(in_doubt.intersection, printed), None)
        if doubtful is None:
            return None
        word = next(filter(in_doubt.intersection, doubtful.split(" ")))
        lines = enumerate(self.text.split("\n"), 1)
        places = [
            Place(str(path), number, line.index(word) + 1, line) for number, line in lines if word in line
        ]
        message = (
            f"The file is not saved as Unicode. It was read as {self.encoding.capitalize()}, "
            f"which gives {quoted(doubtful)}."
        )
        hint = f"Check that spelling. {_SAVE_AS_UNICODE}"
        return Problem("code-page", message, hint, places[0] if places else Place(str(path)), "warning")


def decode(content: bytes, path: Path) -> Decoded:
    """The text of a user's file. Refuses a file that is not plain text."""
    import logging

    from bs4.dammit import UnicodeDammit

    logging.getLogger("bs4.dammit").disabled = True  # it takes an empty file for a damaged one
    # A byte order mark outranks these. Windows saves in the system's code page, and Latin-1 reads any
    # byte, so the library never comes to its own guessing, which garbles short texts.
    encodings = ["utf-8", locale.getencoding(), "windows-1252", "latin-1"]
    read = UnicodeDammit(content, user_encodings=encodings)
    text = read.unicode_markup or ""
    if _CONTROL.search(text) or text.startswith("{\\rtf") or content.startswith(b"%PDF-"):
        hint = "Save it as plain text in UTF-8, or from a spreadsheet as .csv or .xlsx."
        raise refusal("not-text", "This is not a plain text file.", hint, Place(str(path)))
    mark = content.removesuffix(read.markup)
    # A second mark comes of saving twice, and Ctrl-Z ends files from old Windows tools.
    decoded = with_plain_newlines(text.lstrip("\ufeff").rstrip("\x1a"))
    return decoded._replace(encoding=str(read.original_encoding), mark=mark)


def with_plain_newlines(text: str) -> Decoded:
    """Text with every line ending as \\n, and the ending that it had."""
    if "\n" in text:
        text, newline = re.sub(r"\r\r+", "\r", text), "\r\n" if "\r\n" in text else "\n"
    else:
        newline = "\r" if "\r" in text else "\n"
    return Decoded(text.replace("\r\n", "\n").replace("\r", "\n"), newline=newline)
