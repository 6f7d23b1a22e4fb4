"""The one board in a grid that is not plainly written, or else a question, or what is wrong with it."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace

from fitspress.problems import Problem, Reading
from fitspress.spec.bare_grids.comment_keys import looks_like_a_key, misplaced_keys
from fitspress.spec.bare_grids.layouts import Layout, as_written, box_around
from fitspress.spec.bare_grids.placements import Placement, find_placements
from fitspress.spec.bare_grids.question import question, reading_of
from fitspress.spec.cells import Entry, Line, Size, mark_of
from fitspress.spec.grid_shapes import misshapen_grid
from fitspress.spec.grids import GridReading, grid_in
from fitspress.spec.names import quoted
from fitspress.spec.source import Source

Test = Callable[[GridReading], bool]


def read_grid(
    source: Source,
    sizes: Sequence[Size],
    answers: Collection[Reading],
    was_saved: Test | None,
    is_sound: Test,
) -> GridReading:
    """`answers` are readings that the user has picked. `was_saved` tests one against stored fingerprints."""
    lines, endless = source.grid_lines(), source.kind == "workbook"

    def read(placement: Placement) -> GridReading:
        return grid_in(source, placement.rows, placement.size, _notes(source, placement.layout))

    found = find_placements(lines, sizes, endless=endless)
    picked = [each for each in found if reading_of(source, each) in answers] if answers else []
    if was_saved and not picked:  # a fingerprint tells the game too, as a key would
        by_game = (each for size in sizes for each in find_placements(lines, [size], endless=endless))
        picked = [each for each in (*found, *by_game) if was_saved(read(each))]
    found = picked[:1] or _with_letters_settled(found, lambda each: is_sound(read(each)))

    layout = found[0].layout if found else as_written(lines, sizes)[0]
    skipped = [] if picked else _possible_cells(lines, layout, sizes)
    problems = list(misplaced_keys(source, lines)) if source.kind == "toml" else []
    if len(found) == 1:
        reading = read(found[0])
        problems += (_skipped_note(source, entry, lines) for entry in skipped[:3])
    elif found:
        slips = [replace(problem, cells=()) for problem in read(found[0]).problems]
        reading = GridReading(None, None, {}, [question(source, found), *slips], [])
    else:
        comments = [
            line.comment for line in lines if line.comment and (line.entries or line.comment in skipped)
        ]
        reading = misshapen_grid(source, layout.rows, sizes, _notes(source, layout), comments)
    return reading._replace(problems=[*problems, *reading.problems])


def _with_letters_settled(found: list[Placement], is_sound: Callable[[Placement], bool]) -> list[Placement]:
    """A, B, C along an edge are symbols only if they make whole sets, and are headings otherwise."""
    headings = ((each, each.layout.heading) for each in found)
    lettered = [each for each, heading in headings if heading and isinstance(mark_of(heading.text), str)]
    if not lettered or len(lettered) == len(found):
        return found
    sound = [each for each in found if is_sound(each)]
    return sound if any(not each.layout.heading for each in sound) else lettered


def _notes(source: Source, layout: Layout) -> list[str]:
    aside = layout.aside
    if not aside:
        return []
    lines = [str(source.grid_place(entry.line, entry.column).line) for entry in aside[:3]]
    listed = ", ".join([*lines, "..."] if len(aside) > 3 else lines)
    return [f"text on {'line' if len(aside) == 1 else 'lines'} {listed} is not part of the grid"]


def _possible_cells(lines: Sequence[Line], layout: Layout, sizes: Sequence[Size]) -> list[Entry]:
    """Text that was left out of the grid, where there is room for it to be cells with a slip in them."""
    rows = layout.rows
    if not rows:
        return []
    is_sparse = box_around(rows, sizes).filling == "sparse"
    found = list(_comments_like_rows(lines, rows, is_sparse))
    if is_sparse:
        found += [line.filled[0] for line in (*layout.above[-1:], *layout.below[:1]) if line.filled]
    may_be_taller = is_sparse and (rows[-1].filled or layout.below)
    heights = [size.height for size in sizes]
    if len(rows) + len(found) not in heights and not (may_be_taller and len(rows) < max(heights, default=0)):
        found = []
    # A comment in the middle of a row takes the rest of the row with it.
    width = min((size.width for size in sizes), default=0)
    found += [line.comment for line in rows if is_sparse and line.comment and len(line.entries) < width]
    return sorted(found, key=lambda entry: entry.line)


def _comments_like_rows(lines: Sequence[Line], rows: Sequence[Line], is_sparse: bool) -> Iterator[Entry]:
    """Some people draw a wall as #, which starts a comment."""
    for line in lines:
        comment = line.comment
        if comment is None or line.entries or looks_like_a_key(comment.text):
            continue
        if re.search(r"[^\W\d_]{2}|--|==", comment.text):
            if is_sparse and (line.indent or comment.line > rows[0].number):
                yield comment
        elif is_sparse or len(re.findall(r"[^\s,;|]", comment.text)) > 2:
            yield comment


def _skipped_note(source: Source, entry: Entry, lines: Sequence[Line]) -> Problem:
    if any(entry is line.comment for line in lines):
        message = f"{quoted(f'#{entry.text}')} was taken as a comment, not as cells."
        hint = "If it is part of the grid, correct it: # starts a comment."
    else:
        message = f"{quoted(entry.text)} was taken as a title or a note, not as cells."
        hint = "If it is part of the grid, correct it."
    return Problem("text-skipped", message, hint, source.grid_place(entry.line, entry.column), "note")
