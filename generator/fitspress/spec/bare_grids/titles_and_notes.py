"""Telling a grid's rows from the titles and notes around them."""

import re
from collections.abc import Sequence

from fitspress.engine import DOT, WALL
from fitspress.spec import limits
from fitspress.spec.cells import Line, Size, has_dots, mark_of, plain

# What programs write for a value that they lack. Such a cell is a bad one, and never a title.
_NO_VALUE = re.compile(r"#.*|-?(n/?a|nan|null|none|inf(inity)?|true|false)", re.IGNORECASE)


def is_word(text: str) -> bool:
    text = plain(text)
    return mark_of(text) is None and len(re.findall(r"[^\W_]", text)) > 1 and not _NO_VALUE.fullmatch(text)


def is_prose(line: Line) -> bool:
    """Whether a line is words, such as a title, rather than a row, even one with a slip in it."""
    if line.is_row:
        return False
    texts = [plain(entry.text) for entry in line.filled]
    words = [text for text in texts if is_word(text)]
    if len(texts) == 1 and words:
        strange = sum(mark_of(character) in (None, WALL) for character in words[0])
        return strange > words[0].count(DOT) or (bool(line.separator) and DOT not in words[0])
    return len(words) > texts.count(DOT) or (bool(words) and texts[0] == words[0] and len(texts) < 4)


def grid_bounds(lines: Sequence[Line]) -> tuple[int, int]:
    """The run of lines between the last title or comment above the rows and the first below them."""
    rows = [index for index, line in enumerate(lines) if line.filled and not is_prose(line)]
    if rows and not has_dots([lines[index] for index in rows]):
        # Where empty cells are the dots, a word alone among them is a slip, unless it starts its line.
        margin = min(lines[index].indent for index in rows)
        rows += [index for index, line in enumerate(lines) if line.filled and line.indent > margin]
    rows = rows or [index for index, line in enumerate(lines) if line.entries and not line.filled][-1:]
    if not rows:
        return len(lines), len(lines)
    others = [index for index, line in enumerate(lines) if line.filled or not line.entries]
    first, last = min(rows), max(rows)
    start = max((index + 1 for index in others if index < first), default=0)
    return start, min((index for index in others if index > last), default=len(lines))


def with_wall_rows(lines: Sequence[Line]) -> list[Line]:
    """XX..XX is a row among rows of that length with no spaces. Anywhere else, such as xx, it is a word."""
    words = {
        line: plain(line.filled[0].text) for line in lines if len(line.filled) == 1 and not line.separator
    }
    lengths = {len(word) for line, word in words.items() if not is_prose(line)}
    rows = {line for line, word in words.items() if len(word) in lengths and None not in map(mark_of, word)}
    return [line._replace(is_row=True) if line in rows else line for line in lines]


def with_mistyped_rows(lines: Sequence[Line], sizes: Sequence[Size]) -> list[Line]:
    """Among empty cells, a row with a word in it looks like a title. It must be refused, not skipped."""
    makes_a_grid = any(size.height == sum(bool(line.entries) for line in lines) for size in sizes)

    def is_mistyped(line: Line) -> bool:
        marks = [mark_of(entry.text) for entry in line.filled]
        has_cells = any(isinstance(m, str) or (m is not None and abs(m) <= limits.NUMBER) for m in marks)
        is_label_and_value = len(marks) == 2 and line.entries[line.indent + 1].text
        is_signed = bool(re.match(r"[+-]\d", plain(line.filled[0].text)))
        if has_cells and not is_label_and_value:
            return is_signed or makes_a_grid
        return is_signed and makes_a_grid

    return [line._replace(is_row=True) if line.filled and is_mistyped(line) else line for line in lines]
