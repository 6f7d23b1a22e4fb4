"""A spec in TOML."""

import re
import tomllib
from copy import copy
from functools import lru_cache
from pathlib import Path
from typing import Any

from fitspress.problems import Place, Problem, ProblemError, refusal
from fitspress.spec.cells import Line
from fitspress.spec.decoding import Decoded
from fitspress.spec.locating import Locations
from fitspress.spec.source import Key, Source, offset_of, text_place

# A file's boards share these, and so do the steps of an edit. Nobody may change what they give.
locations_in = lru_cache(maxsize=8)(Locations)
values_in = lru_cache(maxsize=8)(tomllib.loads)

_CURLY = "“”„‟‘’‚«»"
_DEEP_KEY = re.compile(
    r"""(?:^|[{,\[])[ \t]*+(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){200}""", re.MULTILINE
)
# Each is a pattern for the line at fault, and the hint for it. The first that matches is given.
_HINTS = (
    (r"^\s*```", "Remove the lines of backticks, which came with the text when it was copied."),
    (
        rf"^[^\"']*[{_CURLY}]|[{_CURLY}]\s*(#.*)?$",
        'Replace the curly quotes (“ ” ‘ ’) with straight ones (").',
    ),
    (r"^[^\"']*[\xa0\u2007\u202f\u200b]", "Replace the non-breaking or invisible space with a plain one."),
    (r"=\s*[−–—]\d", "Replace the typographic minus or dash with a plain hyphen (-)."),
    (
        r'=\s*\[?\s*".*\\',
        "A backslash starts an escape: write paths with /, or put the text in 'single quotes'.",
    ),
    (r"=\s*(?i:true|false|yes|no)\s*(#.*)?$", "Write true or false, in lower case."),
    (r"=\s*[^\W\d]", 'Put text in straight quotes, as in name = "Harbour".'),
    (r"^\s*[\w-]+\s*:", "Write key = value, with an equals sign."),
    (r"^\s*[.·•][^=]*$", 'Put the rows between grid = """ and """, or save a bare grid as .txt.'),
)


class TomlSource(Source):
    kind = "toml"

    def __init__(self, path: Path, content: bytes, decoded: Decoded) -> None:
        super().__init__(path, content)
        self.decoded = decoded
        self.data = _parse(path, decoded.text)
        self._offsets: dict[str, list[int]] = {}  # of each character of a key's text

    @property
    def locations(self) -> Locations:
        return locations_in(self.decoded.text)

    def part(self, *keys: Key) -> "TomlSource":
        """The board or the game in one of this source's tables."""
        part = copy(self)
        part.within, part.problems, part.notes, part._offsets = (*self.within, *keys), [], [], {}
        for key in keys:
            part.data = part.data[key]  # type: ignore[index]
        return part

    def retyped(self, text: str) -> "TomlSource":
        """The same source, if its file had this text."""
        whole = TomlSource(self.path, self.decoded.encode(text), self.decoded._replace(text=text))
        whole.container = self.container
        return whole.part(*self.within)

    def place(self, *keys: Key, value: bool = False) -> Place:
        keys = (*self.within, *keys)
        for length in range(len(keys), 0, -1):
            if span := self.locations.find(keys[:length]):
                return text_place(self.path, self.decoded.text, span.value if value else span.key)
        return text_place(self.path, self.decoded.text, 0)

    def grid_lines(self) -> list[Line]:
        from fitspress.spec.bare_grids.splitting import split_text

        return split_text(self.data["grid"], lambda: self.place("grid"))

    def grid_place(self, line: int, column: int) -> Place:
        return self.text_place("grid", line, column)

    def text_place(self, key: str, line: int, column: int) -> Place:
        if key not in self._offsets:
            self._offsets[key] = self.locations.string_offsets((*self.within, key))
        offset = min(offset_of(self.data[key], line, column), len(self._offsets[key]) - 1)
        return text_place(self.path, self.decoded.text, self._offsets[key][offset])


def _parse(path: Path, text: str) -> dict[str, Any]:
    try:
        if _DEEP_KEY.search(text):  # tomllib's time and memory grow with the square of a key's length
            raise RecursionError
        return values_in(text)
    except tomllib.TOMLDecodeError as error:
        raise ProblemError([_syntax_problem(path, text, str(error))]) from None
    except RecursionError:
        message, match = "Lists or tables are nested too deeply.", re.search(r"[\[{]{9}|(\w\.){9}", text)
    except ValueError:
        message, match = "A number is too long to read.", re.search(r"\d{99}", text)
    place = text_place(path, text, match.start() if match else 0)
    raise refusal("bad-toml", message, "No key of a spec takes such a value: remove it.", place)


def _syntax_problem(path: Path, text: str, error: str) -> Problem:
    reason, _, where = error.rpartition(" (at ")
    if match := re.match(r"line (\d+), column (\d+)", where):
        offset = offset_of(text, int(match[1]), int(match[2]))
    else:  # the end of the file, which a string that is never closed runs into
        opened = max(text.rfind('"""'), text.rfind("'''")) if "string" in reason else -1
        offset = opened if opened >= 0 else len(text.rstrip())
        if curly := re.compile(f"[{_CURLY}]{{2}}").search(text, offset):
            offset = curly.start()
    place = text_place(path, text, offset)
    if reason.startswith("Cannot"):
        hint = "That key or table is written twice: keep one."
    else:
        hints = (hint for pattern, hint in _HINTS if re.search(pattern, (place.quote or "")[:300]))
        hint = next(hints, "Write one key = value a line, and close every quote and bracket.")
    return Problem("bad-toml", f"This is not valid TOML: {(reason or error)[:120]}.", hint, place)
