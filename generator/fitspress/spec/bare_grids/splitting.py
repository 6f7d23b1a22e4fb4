"""A grid's text cut into cells, whatever keeps them apart."""

import re
from collections.abc import Callable
from functools import lru_cache

from fitspress.engine import DOT
from fitspress.problems import Place, ProblemError, refusal
from fitspress.spec import limits
from fitspress.spec.cells import INVISIBLE, Entry, Line, mark_of, plain

_SEPARATORS = ",;|\t"
_COMMENT = re.compile(r"#(?!N/A|[A-Z/0]+[!?])")  # not a spreadsheet's #N/A or #REF!, which is a bad cell
_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[\s,;|]*', re.IGNORECASE)
_RULE = re.compile(r"(?=.*(--|==|__|```|~~~))[\s|+:=`~_,;-]+")  # drawn under a title, or in Markdown


def starts_comment(text: str) -> bool:
    return bool(_COMMENT.match(text))


def too_much(place: Place) -> ProblemError:
    message = f"This is far more than a grid, which is at most {limits.WIDTH} wide and {limits.HEIGHT} high."
    return refusal("grid-too-large", message, "Keep one board a file, with nothing else in it.", place)


def split_text(text: str, place: Callable[[], Place]) -> list[Line]:
    lines: list[Line] = []
    declared = ""
    size = 0
    for number, written in enumerate(text.split("\n"), 1):
        if not written.strip(" \r\f\xa0" + INVISIBLE):
            continue
        if not lines and (match := _SEP_LINE.fullmatch(written)):
            declared = match[1]
            continue
        size += len(written.partition("#")[0])
        if size > limits.GRID_CELLS or len(lines) >= limits.GRID_LINES:
            raise too_much(place())
        if not _RULE.fullmatch(written[:400]):
            lines.append(_split_line(written, number, declared))
    lines = _with_stray_hashes(lines, text.split("\n"), declared)
    separators = {line.separator for line in lines if line.filled}
    if separators and "\t" not in separators:  # then a line of tabs is stray indentation, and no row
        return [line for line in lines if line.filled or line.separator != "\t"]
    return lines


def _with_stray_hashes(lines: list[Line], written: list[str], declared: str) -> list[Line]:
    """Among empty cells, a # with no words after it is a bad cell. It must not hide the rest of its row."""
    widest = max((len(line.entries) for line in lines if line.separator and not line.comment), default=0)

    def uncut(line: Line) -> Line:
        if not line.comment or re.search(r"[^\W\d_]{2}", line.comment.text):
            return line
        row = _cut_up(written[line.comment.line - 1], line.comment.line, declared, None)
        texts = [plain(entry.text) for entry in row.entries]
        is_cell = any(text.startswith("#") for text in texts[1:]) and not texts[0].startswith("#")
        return row if is_cell and row.separator and len(texts) <= widest and DOT not in texts else line

    return [uncut(line) for line in lines]


@lru_cache(maxsize=4 * limits.HEIGHT)  # an editor reads a grid again and again, with one row changed
def _split_line(text: str, number: int, declared: str) -> Line:
    comment = None
    if hash_sign := _COMMENT.search(text):
        start = hash_sign.start()
        in_quotes = text.count('"', 0, start) % 2 == 1
        comment = Entry(_comment_text(text[start + 1 :], in_quotes, declared), number, start + 1)
        text = text[: text.rfind('"', 0, start) if in_quotes else start]
        if not text.strip(f' "{_SEPARATORS}{declared}{INVISIBLE}'):
            return Line((), comment, margin=sum(each in _SEPARATORS + declared for each in text))
    return _cut_up(text, number, declared, comment)


def _cut_up(text: str, number: int, declared: str, comment: Entry | None) -> Line:
    if re.fullmatch(r' *+"[^"]*+" *+', text):  # a whole row in one pair of quotes
        text = text.replace('"', " ")
    separator = declared if declared.strip(" ") and declared in text else _separator(text)
    if not separator:
        return Line(_words(Entry(text, number, 1)), comment)
    text = text.rstrip(_SEPARATORS.replace(separator, ""))  # padding from a spreadsheet with another habit
    apart = re.escape(separator)
    cell = re.compile(rf'(?:^|{apart}) *+("(?:[^"]|"")*+" *+(?={apart}|$)|[^{apart}]*)')
    # A space stands in front so that a line that opens with a separator has an empty first cell.
    entries = tuple(_entry(match[1], number, match.start(1)) for match in cell.finditer(f" {text}"))
    return spread(Line(entries, comment, separator))


def _entry(text: str, line: int, column: int) -> Entry:
    return Entry(text.strip() if plain(text) else "", line, column)


def _comment_text(text: str, in_quotes: bool, declared: str) -> str:
    """A comment's words, without the quotes and padding that saving it as CSV adds."""
    padding = f" {_SEPARATORS}{declared}"
    if not in_quotes:
        return text.rstrip(padding)
    unquoted = re.sub(r'"((?:[^"]|"")*+)"', lambda cell: cell[1].replace('""', '"'), f'"{text}')
    return unquoted.rstrip(padding)


def _separator(text: str) -> str:
    text = re.sub(r'"[^"]*"', "x", text)
    if re.search(r"[;|\s]", text.strip(" ")) and text.count(",") == len(re.findall(r"\d,0+(?![\d,])", text)):
        text = text.replace(",", "")  # every comma is that of a number such as 3,0
    inner = text.rstrip(f" {_SEPARATORS}")
    for part in (inner, text):
        separator = max(",;|", key=part.count)
        if separator in part:
            return separator
        if "\t" in part:
            return "\t"
    return ""


def _words(entry: Entry) -> tuple[Entry, ...]:
    words = re.finditer(r"\S+", entry.text)
    return tuple(_entry(w[0], entry.line, entry.column + w.start()) for w in words if w[0].strip(INVISIBLE))


def spread(line: Line) -> Line:
    """Cut up further a line whose cells hold several tokens each, as when a row was pasted into one."""
    filled = line.filled
    if not any(_holds_several(entry.text) for entry in filled):
        return line
    if len(filled) == 1:
        whole = filled[0]
        text = whole.text.strip('"')
        shift = whole.column - 1 + whole.text.startswith('"')
        if text != whole.text or line.separator not in text:
            inner = _split_line(text, whole.line, "")
            entries = tuple(entry._replace(column=entry.column + shift) for entry in inner.entries)
            return Line(entries, line.comment, inner.separator)
    return by_spaces(line) if line.separator == "\t" else line


def _holds_several(text: str) -> bool:
    if mark_of(text) is not None:
        return False
    words = plain(text).split()
    return plain(text).count(DOT) > 1 or (len(words) > 2 and all(mark_of(word) is not None for word in words))


def by_spaces(line: Line) -> Line:
    """The line as it reads if tabs are only there to line things up."""
    return Line(tuple(word for entry in line.filled for word in _words(entry)), line.comment)


def run_together(line: Line) -> Line:
    """A line of one word as a cell for each character."""
    if len(line.filled) != 1 or (line.separator and mark_of(line.filled[0].text) is not None):
        return line
    word = line.filled[0]
    if line.separator and plain(word.text).count(DOT) < 2:
        return line
    entries = tuple(
        Entry(character, word.line, word.column + offset)
        for offset, written in enumerate(word.text)
        for character in (plain(written) if written == "…" else written)
        if plain(character)
    )
    return Line(entries, line.comment)
