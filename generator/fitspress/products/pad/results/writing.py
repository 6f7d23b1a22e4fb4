"""A tournament as a workbook, whose formulas give the totals and the places."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from fitspress.parts.score_sheets.tournament import Standing, Tournament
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
    alphabetical,
    deals_digest,
    game_heading,
)
from fitspress.words import Translator

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

_SPARE_ROWS = 40  # that the formulas take in, for latecomers who are typed under the last row
_NAVY, _GOLD, _PALE_GOLD, _GREY, _RED = "232C5C", "F8C534", "FDEFC6", "C3C6D6", "F6B8BA"


def results_workbook(tournament: Tournament, _: Translator) -> bytes:
    from openpyxl import Workbook

    from fitspress.spec.workbook_writing import workbook_bytes

    book = Workbook()
    players = sorted(tournament.standings, key=lambda player: alphabetical(player.name))
    book.worksheets[0].title = RESULTS
    worked_out = _results(book.worksheets[0], tournament, players, _)
    _seating(book.create_sheet(SEATING), tournament, [player.name for player in players])
    _about(book.create_sheet(ABOUT), tournament, _)
    return workbook_bytes(book, worked_out, sealed=True)


def _results(
    sheet: "Worksheet", tournament: Tournament, players: Sequence[Standing], _: Translator
) -> dict[str, float]:
    """Fill in the first sheet, and return what its formulas come to, by cell."""
    from openpyxl.formatting.rule import Rule
    from openpyxl.styles import Font
    from openpyxl.styles.differential import DifferentialStyle
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    count, end = len(tournament.games), len(players) + 1 + _SPARE_ROWS
    *games, total, place = map(get_column_letter, range(2, count + 4))
    _table(sheet, [*map(game_heading, range(1, count + 1)), TOTAL, PLACE], [each.name for each in players])
    worked_out: dict[str, float] = {}
    for row, player in enumerate(players, 2):
        for column, score in zip(games, player.scores, strict=True):
            sheet[f"{column}{row}"] = score
        for column, formula in zip((total, place), _formulas(games, total, row, end), strict=True):
            cell = sheet[f"{column}{row}"]
            cell.value, cell.font, cell.fill = (
                formula,
                Font(name="Calibri", size=12, bold=True),
                _fill(_PALE_GOLD),
            )
        worked_out[f"{total}{row}"] = player.total
        if tournament.has_scores:
            worked_out[f"{place}{row}"] = player.place
    scores = f"B2:{games[-1]}{end}"
    hint = _("Type a number, or leave the cell empty.")
    numbers = DataValidation(
        "decimal", "-99999", "99999", showErrorMessage=True, allow_blank=True, error=hint
    )
    numbers.add(scores)
    sheet.add_data_validation(numbers)
    # A sum passes over text in silence, and pasting gets round the validation.
    for cells, test, colour in (
        (scores, "ISTEXT(B2)", _RED),
        (f"{place}2:{place}{end}", f"{place}2=1", _GOLD),
    ):
        rule = Rule("expression", formula=[test], dxf=DifferentialStyle(fill=_fill(colour)))
        sheet.conditional_formatting.add(cells, rule)
    return worked_out


def _formulas(games: Sequence[str], total: str, row: int, end: int) -> tuple[str, str]:
    """A row's total and its place, in functions that every spreadsheet has had for decades.

    Each game's column is named alone, so a column that is put in between them is not counted. All else is
    the row's own cell or a whole fixed column, so the rows can be sorted.
    """
    own = ",".join(f"{column}{row}" for column in games)
    *columns, totals = (f"${column}$1:${column}${end}" for column in (*games, total))
    has_played = "+".join(f"ISNUMBER({column})" for column in columns)
    has_better_game = "+".join(f"ISNUMBER({column})*({column}>MAX({own}))" for column in columns)
    has_better_game += f"+(COUNT({own})=0)*({has_played})"  # any game is better than none
    ahead = f"({totals}>{total}{row})+({totals}={total}{row})*({has_better_game}>0)"
    return (
        f"=ROUND(SUM({own}),{DECIMALS})",
        f'=IF(COUNT({",".join(columns)})=0,"",1+SUMPRODUCT(ISNUMBER({totals})*({ahead})))',
    )


def _seating(sheet: "Worksheet", tournament: Tournament, names: Sequence[str]) -> None:
    """Each player's table and letter in each game, such as 3B."""
    games = tournament.games
    _table(sheet, [*(game_heading(each.number) for each in games), LEFT], names)
    rows = {name: row for row, name in enumerate(names, 2)}
    for column, game in enumerate(games, 2):
        for number, table in enumerate(game.tables, 1):
            for name, letter in zip(*table, strict=True):
                _put_text(sheet.cell(rows[name], column), f"{number}{letter}")
    for name in tournament.left:
        _put_text(sheet.cell(rows[name], len(games) + 2), "yes")


def _about(sheet: "Worksheet", tournament: Tournament, _: Translator) -> None:
    from openpyxl.styles import Alignment

    game = tournament.game
    about = About(
        format=FORMAT,
        game=game.title,
        rules=game.rules,
        seed=tournament.seed,
        games=len(tournament.games),
        seats=tournament.seats,
        final=max((each.number for each in tournament.games if each.is_final), default=0),
        title=tournament.title,
        language=_.language,
        deals=deals_digest(game, tournament.seed),
    )
    advice = (
        _("Type each player’s total for a game on the first sheet. Leave a cell empty if they did not play."),
        _("The highest total wins. Equal totals are parted by the best single game, and then share a place."),
        _("If people come or go, or for a final, save this workbook and give it back to fitspress."),
        _("It then reads the second sheet and the rows below. Keep them."),
    )
    for row, text in enumerate(advice, 1):
        _put_text(sheet.cell(row, 1), text)
        sheet.merge_cells(start_row=row, end_row=row, start_column=1, end_column=2)
        sheet.cell(row, 1).alignment = Alignment(wrap_text=True, vertical="top")
        sheet.row_dimensions[row].height = 46
    for row, (key, value) in enumerate(about._asdict().items(), len(advice) + 2):
        _put_text(sheet.cell(row, 1), key)
        _put_text(sheet.cell(row, 2), str(value))  # as a number, a long seed would lose its last digits
    sheet.column_dimensions["A"].width, sheet.column_dimensions["B"].width = 12, 56


def _table(sheet: "Worksheet", headings: Sequence[str], names: Sequence[str]) -> None:
    """A row of headings that stays in sight and can sort, and a ruled row for each name."""
    from openpyxl.styles import Alignment, Border, Font, Side

    line, middle = Side(style="thin", color=_GREY), Alignment(horizontal="center", vertical="center")
    border, type_ = Border(line, line, line, line), Font(name="Calibri", size=12)
    for row, name in enumerate((NAME, *names), 1):
        sheet.row_dimensions[row].height = 20
        for column in range(1, len(headings) + 2):
            cell = sheet.cell(row, column)
            cell.border, cell.font = border, type_
            cell.alignment = middle if column > 1 else Alignment(vertical="center")
        _put_text(sheet.cell(row, 1), name)
    for column, heading in enumerate((NAME, *headings), 1):
        cell = sheet.cell(1, column, heading)
        cell.font, cell.fill = Font(name="Calibri", size=12, bold=True, color="FFFFFF"), _fill(_NAVY)
        sheet.column_dimensions[cell.column_letter].width = 13
    sheet.column_dimensions["A"].width = min(45, max(18, *(len(name) * 1.2 for name in names)))
    sheet.freeze_panes, sheet.auto_filter.ref = "B2", sheet.dimensions
    sheet.print_title_rows = "1:1"
    sheet.sheet_properties.pageSetUpPr.fitToPage = True  # type: ignore[union-attr]
    sheet.page_setup.fitToHeight = 0


def _put_text(cell: Any, text: str) -> None:
    """Text that stays text, even "=1+1" or "007", and even when the cell is edited."""
    cell.value = text
    cell.data_type, cell.number_format = "s", "@"
    cell.quotePrefix = text.startswith(("=", "+", "-", "@", "'"))


def _fill(colour: str) -> Any:
    from openpyxl.styles import PatternFill

    return PatternFill("solid", colour, colour)
