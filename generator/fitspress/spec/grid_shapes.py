"""What is wrong with rows that are not the size of any game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from fitspress.engine import WHAT_A_CELL_IS
from fitspress.problems import Code, Problem
from fitspress.spec import limits
from fitspress.spec.cells import Entry, Line, Size, has_dots
from fitspress.spec.grids import GridReading, grid_in
from fitspress.spec.source import Source
from fitspress.words import counted

_Fault = tuple[Entry, Code, str, str]  # where it lies, and its code, message and hint


def misshapen_grid(
    source: Source, lines: Sequence[Line], sizes: Sequence[Size], notes: list[str], comments: Sequence[Entry]
) -> GridReading:
    """A reading with no grid, and every reason. `comments` are those that may have been meant as cells."""
    rows = _written_rows(lines)
    if not rows:
        hint = f"Write the board's cells, a row a line with the top row first. {WHAT_A_CELL_IS}"
        problem = source.problem("no-grid", "There is no grid here.", hint, "grid")
        return GridReading(None, None, {}, [problem], notes)
    faults = [
        Problem(code, message, hint, source.grid_place(entry.line, entry.column))
        for entry, code, message, hint in _faults(source, rows, sizes, notes, comments)
    ]
    if faults and faults[0].code == "grid-too-large":
        return GridReading(None, None, {}, faults, notes)
    nearest = min(sizes, key=lambda size: abs(size.height - len(rows)), default=None)
    cells = grid_in(source, rows, None, notes)
    return cells._replace(size=nearest, problems=[*faults, *cells.problems])


def _written_rows(lines: Sequence[Line]) -> list[list[Entry]]:
    """The rows as the writer would count them."""
    if not has_dots(lines):
        return [list(line.entries) for line in lines]
    filled = [index for index, line in enumerate(lines) if line.filled]
    left = min(lines[index].indent for index in filled)
    rows = [list(line.entries[left:]) for line in lines[filled[0] : filled[-1] + 1]]
    # Empty cells at a row's end count as far as most rows are written, or as any is if most are sparse.
    ends = Counter(max((x + 1 for x, entry in enumerate(row) if entry.text), default=0) for row in rows)
    usual, count = ends.most_common(1)[0]
    width = usual if usual and count > len(rows) / 2 else max(ends)
    for row in rows:
        while len(row) > width and not row[-1].text:
            row.pop()
    return [row for row in rows if row]


def _faults(
    source: Source,
    rows: list[list[Entry]],
    sizes: Sequence[Size],
    notes: list[str],
    comments: Sequence[Entry],
) -> Iterator[_Fault]:
    counts = Counter(len(row) for row in rows)
    width = max(counts, key=lambda count: (counts[count], any(size.width == count for size in sizes)))
    if max(counts) > 4 * limits.WIDTH or width > limits.WIDTH or len(rows) > limits.HEIGHT:
        message = f"The grid is {max(counts)} wide and {len(rows)} high, which is past the limit."
        hint = f"A grid is at most {limits.WIDTH} wide and {limits.HEIGHT} high."
        yield rows[0][0], "grid-too-large", message, hint
        return
    by_line = {comment.line: comment for comment in comments}
    ragged = [(number, row) for number, row in enumerate(rows, 1) if len(row) != width]
    for number, row in ragged:
        if len(row) < width and row[0].line in by_line:
            message = f"Row {number} from the top ends too soon, because # starts a comment."
            hint = f"Write {width} cells before the #. {WHAT_A_CELL_IS}"
            yield by_line[row[0].line], "ragged-grid", message, hint
            continue
        message = f"Row {number} from the top has {counted(len(row), 'cell')}, not {width}."
        hint = (
            "Give every row the same number of cells, and keep them apart if any is wider than one character."
        )
        yield row[min(width, len(row) - 1)], "ragged-grid", message, hint
    if not sizes or (ragged and any((size.width, size.height) == (width, len(rows)) for size in sizes)):
        return
    hint = "Add or remove rows or columns, or name a game of this size with the key game."
    if any(not entry.text for row in rows for entry in row):
        hint += " Put a dot in the grid's top left and bottom right cells, if they are empty."
    if lost := [entry for entry in comments if all(row[0].line != entry.line for row in rows)]:
        line = source.grid_place(lost[0].line, lost[0].column).line
        hint = f"Line {line} is not a row, because # starts a comment. {hint}"
    aside = f" ({notes[-1]})" if notes else ""
    wanted = " or ".join(f"{size.game} ({size.width} wide and {size.height} high)" for size in sizes)
    message = f"The grid is {width} wide and {len(rows)} high{aside}, which is not the size of {wanted}."
    yield rows[0][0], "wrong-size", message, hint
