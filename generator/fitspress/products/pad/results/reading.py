"""Reading a results workbook back, as its organiser has left it: sorted, added to, or half filled in."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from fitspress.parts.score_sheets.piece_tiles import SEAT_LETTERS
from fitspress.parts.score_sheets.tournament import Table
from fitspress.problems import Place, Problem, ProblemError, refusal
from fitspress.products.pad.names import has_contact
from fitspress.products.pad.names.cells import could_be_name
from fitspress.products.pad.names.sifting import is_plainly_no_name
from fitspress.products.pad.options import MOST_GAMES
from fitspress.products.pad.results.cells import Cells, Columns, number_in
from fitspress.products.pad.results.record import (
    ABOUT,
    DECIMALS,
    FORMAT,
    LEFT,
    NAME,
    PLACE,
    RESULTS,
    SEATING,
    TOTAL,
    About,
    Results,
    Scores,
    folded,
    game_heading,
)
from fitspress.spec import Reader, limits, read_disk
from fitspress.spec.cells import Sheet, cell_name
from fitspress.spec.names import nearest, quoted
from fitspress.spec.reader import read_file
from fitspress.words import LANGUAGES

_UNPACKED_BYTES = 16 * limits.FILE_BYTES  # the formulas of 200 players in 30 games take about a quarter of it
_SEAT = re.compile(rf"([1-9][0-9]{{0,2}})(?:\.0)? ?([{SEAT_LETTERS}]?)")
_MOST_PROBLEMS = 20
_WHOLE = "Give the whole workbook that came with the tournament, saved as .xlsx or .ods."


def read_results(path: Path, reader: Reader = read_disk) -> Results:
    """Raises `ProblemError` with the cell of each thing that cannot be read."""
    file, sheets = str(path), _sheets(path, read_file(path, reader))
    about = _about(Cells(file, ABOUT, sheets.pop(ABOUT)))
    seating = Columns(file, SEATING, sheets.pop(SEATING), about.games, LEFT)
    title = RESULTS if RESULTS in sheets else next(iter(sheets))  # it may have been renamed
    sheet = _ScoreSheet(Columns(file, title, sheets[title], about.games), about.games)
    roster = _roster(seating)
    left = frozenset(
        name for name, row in roster.items() if _says_yes(seating.text(row, seating.column(LEFT)))
    )
    scores = sheet.scores(list(roster))
    tables = tuple(_tables(seating, roster, number) for number in range(1, len(sheet.games) + 1))
    if errors := [problem for problem in sheet.problems if problem.severity == "error"]:
        raise ProblemError(errors[:_MOST_PROBLEMS])
    return Results(file, about, scores, tables, left, tuple(sheet.problems))


def _sheets(path: Path, content: bytes) -> dict[str, Sheet]:
    from fitspress.spec.bare_grids.workbook import read_sheets

    place = Place(str(path))
    if not content.startswith((b"PK", b"<?xml")):
        message = "This is not an .xlsx or .ods workbook. A .csv file holds only one of its sheets."
        raise refusal("bad-results", message, _WHOLE, place)
    sheets = read_sheets(path, content, _UNPACKED_BYTES)
    if missing := [title for title in (SEATING, ABOUT) if title not in sheets]:
        message = f"The workbook has no sheet {' or '.join(missing)}, so it does not say who met whom."
        raise refusal("bad-results", message, f"Unhide it, or give it back its name. {_WHOLE}", place)
    if len(sheets) < 3:
        raise refusal("bad-results", f"The workbook has no sheet {RESULTS}.", f"Unhide it. {_WHOLE}", place)
    return sheets


def _about(sheet: Cells) -> About:
    keys = next((column for (_row, column), text in sheet.cells.items() if folded(text) == "format"), 1)
    spots = {folded(text): (row, keys + 1) for (row, column), text in sheet.cells.items() if column == keys}
    wholes = {
        "format": (1, FORMAT),
        "games": (1, MOST_GAMES),
        "seats": (2, limits.PLAYERS),
        "final": (0, MOST_GAMES),
    }
    values: dict[str, Any] = {}
    for key in About._fields:
        if key not in spots:
            raise ProblemError(
                [sheet.lack(f"row {quoted(key)}", "Copy it from the workbook as it first was.")]
            )
        values[key] = text = sheet.text(*spots[key])
        if key in (*wholes, "seed"):
            whole = re.fullmatch(r"(-?[0-9]{1,4000})(?:\.0)?", text)
            values[key] = number = int(whole[1]) if whole else None
            least, most = wholes.get(key, (number or 0,) * 2)
            if key == "format" and number and number > FORMAT:
                what = f"says format {number}, which a later fitspress wrote."
                raise ProblemError([sheet.problem("newer-format", *spots[key], what, "Upgrade fitspress.")])
            is_sound = number is not None and least <= number <= most
        else:
            is_sound = text in LANGUAGES if key == "language" else bool(text) or key == "title"
        if not is_sound:
            what = f"holds {quoted(text)}, which cannot be the tournament's {key}."
            raise ProblemError([sheet.problem("bad-results", *spots[key], what, "Put back what it held.")])
    return About(**values)


def _roster(seating: Columns) -> dict[str, int]:
    """Everyone whom the workbook was written for, with their row on the sheet of seats."""
    rows: dict[str, int] = {}
    for row in seating.rows:
        if (name := seating.text(row, seating.names)) and rows.setdefault(folded(name), row) != row:
            raise ProblemError([_twice(seating, row, rows[folded(name)])])
    return {seating.text(row, seating.names): row for row in rows.values()}


def _twice(sheet: Columns, row: int, first: int) -> Problem:
    what = f"repeats {quoted(sheet.text(row, sheet.names))} from cell {cell_name(first, sheet.names)}."
    return sheet.problem(
        "changed-name", row, sheet.names, what, "Keep one row for each player, with their own name."
    )


def _says_yes(text: str) -> bool:
    return folded(text) not in ("", "no", "nein", "non", "false", "0")


def _tables(seating: Columns, roster: Mapping[str, int], number: int) -> tuple[Table, ...]:
    """A game's tables. The organiser may have corrected them to where people really sat."""
    column, seats = seating.column(game_heading(number)), dict[int, list[tuple[str, str]]]()
    for name, row in roster.items():
        if not (text := seating.text(row, column)):
            continue
        if not (seat := _SEAT.fullmatch(text.upper())):
            what, hint = f"holds {quoted(text)}, which is no seat.", "Type a table and a letter, such as 3B."
            raise ProblemError([seating.problem("bad-results", row, column or 0, what, hint)])
        seats.setdefault(int(seat[1]), []).append((seat[2], name))
    tables = (sorted(seats[table]) for table in sorted(seats))
    return tuple(
        Table(tuple(name for _, name in each), tuple(letter for letter, _ in each)) for each in tables
    )


class _ScoreSheet:
    """The first sheet. What is wrong with it, or worth a word, gathers in `problems`."""

    def __init__(self, sheet: Columns, games: int) -> None:
        self._sheet = sheet
        self.problems: list[Problem] = []
        self.games = [sheet.column(game_heading(number)) or 0 for number in range(1, games + 1)]
        while len(self.games) < MOST_GAMES and (added := sheet.column(game_heading(len(self.games) + 1))):
            self.games.append(added)

    def scores(self, roster: Sequence[str]) -> dict[str, Scores]:
        scores = {name: self._scores_in(row) for name, row in self._rows(roster).items()}
        self.problems += self._other_columns()
        return scores

    def _rows(self, roster: Sequence[str]) -> dict[str, int]:
        """The row of each player, and of each who has been typed in."""
        sheet, known = self._sheet, {folded(name): name for name in roster}
        rows: dict[str, int] = {}
        strangers = []
        for row in sheet.rows:
            if name := known.get(folded(sheet.text(row, sheet.names))):
                if rows.setdefault(name, row) != row:
                    self.problems.append(_twice(sheet, row, rows[name]))
            elif sheet.text(row, sheet.names) or self._has_scores(row):
                strangers.append(row)
        if missing := [name for name in roster if name not in rows]:
            self.problems += self._changed_names(missing, strangers)
            return rows
        for row in strangers:
            text = sheet.text(row, sheet.names)
            if first := next((rows[name] for name in rows if folded(name) == folded(text)), None):
                self.problems.append(_twice(sheet, row, first))
            elif self._is_latecomer(row, max(rows.values(), default=sheet.top)):
                rows[text] = row
        return rows

    def _changed_names(self, missing: Sequence[str], strangers: Sequence[int]) -> Iterator[Problem]:
        sheet = self._sheet
        texts = {row: sheet.text(row, sheet.names) for row in strangers}
        for name in missing:
            like = nearest(name, texts.values(), 0) if texts else None
            if (row := next((row for row, text in texts.items() if text == like), None)) is None:
                hint = "Type the name in again, with any scores. To take someone out, give --leave."
                yield sheet.lack(f"row for {quoted(name)}", hint)
                continue
            found = f"holds {_shown(text)}" if (text := texts.pop(row)) else "is empty"
            hint = f"Put it back. To correct a name, change it on the sheet {SEATING} too."
            what = f"{found}, and the name {quoted(name)} is gone."
            yield sheet.problem("changed-name", row, sheet.names, what, hint)

    def _is_latecomer(self, row: int, last: int) -> bool:
        """Whether a row that we did not write is a player's. Either way, the organiser is told."""
        sheet = self._sheet
        text = sheet.text(row, sheet.names)
        if not text and row < last:
            what, hint = "has no name for the scores beside it.", "Type the name, or remove the row."
            self.problems.append(sheet.problem("changed-name", row, sheet.names, what, hint))
            return False
        is_in_table = row <= last + 1 or self._has_scores(row)
        if is_in_table and could_be_name(text) and not is_plainly_no_name(text) and not has_contact(text):
            what, hint = f"adds the player {quoted(text)}.", "If that is no player, remove the row."
            self.problems.append(sheet.problem("added-cells", row, sheet.names, what, hint, "note"))
            return True
        what = f"holds {_shown(text)}, which is not taken for a player." if text else "has no name."
        hint = "The row is left out. To add a player, give --names."
        self.problems.append(sheet.problem("added-cells", row, sheet.names, what, hint, "warning"))
        return False

    def _has_scores(self, row: int) -> bool:
        return any(self._sheet.text(row, column) for column in self.games)

    def _scores_in(self, row: int) -> Scores:
        sheet = self._sheet
        scores = tuple(number_in(sheet.text(row, column)) for column in self.games)
        for column, score in zip(self.games, scores, strict=True):
            if score is None and (text := sheet.text(row, column)):
                hint = "Type the game's total in figures. Leave the cell empty if they did not play."
                what = f"holds {_shown(text)}, which is not a number."
                self.problems.append(sheet.problem("bad-score", row, column, what, hint))
        total, totals = round(sum(filter(None, scores)), DECIMALS), sheet.column(TOTAL)
        if totals and number_in(shown := sheet.text(row, totals)) not in (None, total):
            what = f"shows {shown}, but that row's games add up to {total:g}."
            hint = "Only the games' columns count: type each score under its game."
            self.problems.append(sheet.problem("bad-score", row, totals, what, hint, "warning"))
        return scores

    def _other_columns(self) -> Iterator[Problem]:
        sheet = self._sheet
        read = {*self.games, *map(sheet.column, (NAME, TOTAL, PLACE))}
        for column, heading in sheet.headings.items():
            if column not in read:
                what = f"heads a column of your own, {_shown(heading)}."
                hint = "It is not counted, and the new workbook does not have it."
                yield sheet.problem("added-cells", sheet.top, column, what, hint, "note")


def _shown(text: str) -> str:
    return "an address or a phone number" if has_contact(text) else quoted(text)
