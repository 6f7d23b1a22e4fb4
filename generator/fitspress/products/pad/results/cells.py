"""Finding a table's headings and numbers among a sheet's cells, wherever they have been moved."""

import re

from fitspress.problems import Code, Place, Problem, ProblemError, Severity
from fitspress.products.pad.results.record import NAME, folded, game_heading, plain_number
from fitspress.spec.cells import Sheet, cell_name
from fitspress.spec.fields import tidy
from fitspress.spec.names import quoted

# A comma is not taken for a decimal sign: the spreadsheet left it as text, and so counts nothing for it.
_NUMBER = re.compile(r"[+-]?(?:[0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)")


def number_in(text: str) -> float | None:
    text = text.replace("−", "-")
    return plain_number(float(text)) if _NUMBER.fullmatch(text) else None


class Cells:
    """One sheet, which can say where a problem lies."""

    def __init__(self, file: str, title: str, cells: Sheet) -> None:
        self._file, self.title = file, title
        self.cells = {spot: text for spot, written in sorted(cells.items()) if (text := tidy(written))}

    def text(self, row: int, column: int | None) -> str:
        return self.cells.get((row, column or 0), "")

    def problem(
        self, code: Code, row: int, column: int, what: str, hint: str, severity: Severity = "error"
    ) -> Problem:
        """`what` goes on from the words "Cell B2 of the sheet Results"."""
        message = f"Cell {cell_name(row, column)} of the sheet {self.title} {what}"
        return Problem(code, message, hint, Place(self._file, row, column), severity)

    def lack(self, what: str, hint: str) -> Problem:
        return Problem("bad-results", f"The sheet {self.title} has no {what}.", hint, Place(self._file))


class Columns(Cells):
    """A sheet with a row for each player, under the headings Name, Game 1 and so on."""

    def __init__(self, file: str, title: str, cells: Sheet, games: int, *others: str) -> None:
        super().__init__(file, title, cells)
        wanted = [NAME, *map(game_heading, range(1, games + 1)), *others]
        known = set(map(_heading, wanted))
        rows = [row for (row, _column), text in self.cells.items() if _heading(text) in known]
        self.top = max(rows[:100], key=rows[:100].count, default=0)
        self.headings = {column: text for (row, column), text in self.cells.items() if row == self.top}
        if missing := [heading for heading in wanted if self.column(heading) is None]:
            hint = "Put it back over its column. To change the number of games, give --games."
            raise ProblemError(self.lack(f"heading {quoted(heading)}", hint) for heading in missing[:3])
        self.names = self.column(NAME) or 0
        self.rows = sorted({row for row, _column in self.cells if row > self.top})

    def column(self, heading: str) -> int | None:
        found = [column for column, text in self.headings.items() if _heading(text) == _heading(heading)]
        if found[1:]:
            what = f"repeats the heading {quoted(heading)}."
            hint = "Give one of the two columns another heading."
            raise ProblemError([self.problem("bad-results", self.top, found[1], what, hint)])
        return found[0] if found else None


def _heading(text: str) -> str:
    return folded(text).replace(" ", "")
