"""Finding the grid among titles, blank lines and empty cells, without guessing in silence."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from fitspress.engine import DOT, Mark
from fitspress.spec.cells import Entry, Line, by_spaces, mark_of, plain, run_together


class Size(NamedTuple):
    game: str
    width: int
    height: int


class Frame(NamedTuple):
    """One way to read the lines as a grid of a game's size."""

    size: Size
    rows: list[list[Entry]]  # top first
    top: int  # lines skipped
    left: int  # cells skipped
    padded: bool  # a row was short, and the cells that it lacks were taken as dots

    @property
    def marks(self) -> tuple[tuple[Mark | None, ...], ...]:
        return tuple(tuple(mark_of(entry.text) for entry in row) for row in self.rows)


class Framing(NamedTuple):
    """No frames: nothing fits. Several: the file could mean any of them."""

    frames: list[Frame]
    lines: list[Line]  # the grid's own
    titles: list[Line]
    presumed: bool = False  # others fit too, but this one starts in the first cell that it could


class _Box(NamedTuple):
    """The least rectangle around all that is written."""

    top: int
    left: int
    width: int
    height: int
    solid: bool  # every cell of it is written out, dots too, so empty cells around it are no dots


def find_grid(lines: Sequence[Line], sizes: Sequence[Size], *, endless: bool) -> Framing:
    """`endless` is for a workbook, whose empty cells go on for ever to the right and below."""
    one_wide = all(size.width == 1 for size in sizes)
    first = None
    for body, titles in _readings(lines, one_wide):
        frames, presumed = _choose(body, sizes, endless)
        if frames:
            return Framing(frames, body, titles, presumed)
        first = first or Framing([], body, titles)
    assert first is not None
    return first


def is_prose(line: Line) -> bool:
    """Whether a line is words, such as a title, rather than a row, even one with a slip in it."""
    texts = [plain(entry.text) for entry in line.filled]
    words = [text for text in texts if mark_of(text) is None and len(re.findall(r"[^\W_]", text)) > 1]
    if len(texts) == 1 and words:
        strange = sum(mark_of(character) is None for character in words[0])
        return strange > words[0].count(DOT) or (bool(line.separator) and DOT not in words[0])
    return len(words) > texts.count(DOT) or (bool(words) and texts[0] == words[0] and len(texts) < 4)


def _readings(lines: Sequence[Line], one_wide: bool) -> Iterator[tuple[list[Line], list[Line]]]:
    """The lines that may be the grid, with those set aside as titles: the likeliest reading first."""
    written = [index for index, line in enumerate(lines) if line.filled and not is_prose(line)]
    first, last = (written[0], written[-1]) if written else (len(lines), len(lines))
    aside = [index for index, line in enumerate(lines) if line.filled or not line.entries]
    if not written and not any(line.filled for line in lines[len(lines) // 2 :]):
        first = last = max((index for index, line in enumerate(lines) if line.entries), default=0)
        aside = [index for index in aside if index != first]
    start = max((index + 1 for index in aside if index < first), default=0)
    end = min((index for index in aside if index > last), default=len(lines))
    titles = [line for line in (*lines[:start], *lines[end:]) if line.filled]

    def cut(some: Sequence[Line]) -> list[Line]:
        return [line if one_wide else run_together(line) for line in some if line.entries]

    body = [line for line in lines[start:end] if line.entries]
    yield cut(body), titles
    yield cut([line for line in lines if line not in titles]), titles  # comments among empty rows
    rows = [line for line in body if line.filled]
    if rows and all(
        line.separator == "|" and not line.entries[0].text + line.entries[-1].text for line in rows
    ):
        yield [line._replace(entries=line.entries[1:-1]) for line in body], titles  # framed, as in Markdown
    if _has_dots(rows):
        yield cut(rows), titles  # empty rows are only spacing
        yield cut([by_spaces(line) if line.separator == "\t" else line for line in rows]), titles
    if len(rows) > 1 and _is_heading(rows[0]):
        below = body[body.index(rows[0]) + 1 :]
        yield cut(below), [*titles, rows[0]]
    if len(rows) > 2:
        below = rows[1:] if _is_heading(rows[0]) else rows
        if _counts([line.entries[0] for line in below]):  # row numbers
            yield [line._replace(entries=line.entries[1:]) for line in below], titles


def _is_heading(line: Line) -> bool:
    """Column letters or numbers, or a title that could pass for cells, such as Facade or 2024."""
    if any(DOT in plain(entry.text) for entry in line.filled):
        return False
    return (
        _counts(line.filled) or (len(line.filled) < 3 and not line.separator) or len(line.filled[0].text) > 3
    )


def _counts(entries: Sequence[Entry]) -> bool:
    """Whether the entries count up or down by one, in numbers or in letters."""
    texts = [plain(entry.text).upper() for entry in entries]
    if not all(re.fullmatch(r"[0-9]{1,2}|[A-Z]", text) for text in texts):
        return False
    values = [int(text) if text.isdigit() else ord(text) for text in texts]
    return len(values) > 2 and {after - before for before, after in pairwise(values)} in ({1}, {-1})


def _choose(lines: list[Line], sizes: Sequence[Size], endless: bool) -> tuple[list[Frame], bool]:
    box = _box(lines)
    frames = [frame for size in sizes for frame in _frames(lines, size, box, endless)]
    # A line of nothing but separators is a row of dots when that gives the game's size.
    whole = [frame for frame in frames if not endless and frame.left == 0 and frame.size.height == len(lines)]
    if box and box.solid:
        exact = [frame for frame in frames if frame.size[1:] == (box.width, box.height)]
        if exact:
            return exact + [frame for frame in whole if frame.size != exact[0].size], False
        if endless:  # a row or column is missing, unless only the first ones were left empty
            size = (box.left + box.width, box.top + box.height)
            frames = [frame for frame in frames if frame.size[1:] == size]
            return frames, True
    if whole and max(len(line.entries) for line in lines) == whole[0].size.width:
        return whole, False
    if whole:
        frames = [frame for frame in frames if frame.size == whole[0].size]
    distinct = list({frame.marks: frame for frame in reversed(frames)}.values())
    distinct.sort(key=frames.index)
    first = distinct[0] if distinct else None
    one_game = len({frame.size for frame in distinct}) == 1
    if (
        first
        and len(distinct) > 1
        and one_game
        and (first in whole or (endless and first.top == first.left == 0))
    ):
        return [first], True
    return distinct, False


def _box(lines: Sequence[Line]) -> _Box | None:
    spots = [(y, x) for y, line in enumerate(lines) for x, entry in enumerate(line.entries) if entry.text]
    if not spots:
        return None
    top, left = spots[0][0], min(x for _, x in spots)
    width, height = max(x for _, x in spots) - left + 1, spots[-1][0] - top + 1
    full = len(spots) == width * height
    return _Box(top, left, width, height, full and (len(spots) > 12 or _has_dots(lines)))


def _has_dots(lines: Sequence[Line]) -> bool:
    return any(plain(entry.text) == DOT for line in lines for entry in line.filled)


def _frames(lines: list[Line], size: Size, box: _Box | None, endless: bool) -> Iterator[Frame]:
    if box is None:
        tops, lefts = range(1), range(1)
    elif box.width > size.width or box.height > size.height:
        return
    else:
        tops = range(max(0, box.top + box.height - size.height), box.top + 1)
        lefts = range(max(0, box.left + box.width - size.width), box.left + 1)
    widest = max((len(line.entries) for line in lines), default=0)
    # Spreadsheets leave the last empty cells off some rows. Where dots are written, a short row is a slip.
    lenient = not _has_dots(lines) and all(line.separator for line in lines)
    for top in tops:
        for left in lefts:
            right = left + size.width
            chosen = lines[top : top + size.height]
            padded = not endless and any(line.filled and len(line.entries) < right for line in chosen)
            if endless or (len(chosen) == size.height and right <= widest and (lenient or not padded)):
                yield Frame(size, _cut_out(chosen, left, size), top, left, padded)


def _cut_out(lines: list[Line], left: int, size: Size) -> list[list[Entry]]:
    rows = []
    number = 0
    for y in range(size.height):
        entries = lines[y].entries if y < len(lines) else ()
        number = entries[0].line if entries else number + 1
        row = list(entries[left : left + size.width])
        rows.append(row + [Entry("", number, left + x + 1) for x in range(len(row), size.width)])
    return rows
