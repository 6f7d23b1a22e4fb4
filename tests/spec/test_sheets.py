"""A sheet whose empty cells are the dots gives its board, or a problem that names the cause."""

import re
from itertools import product
from pathlib import Path

import pytest
from openpyxl.worksheet.formula import ArrayFormula

from fitspress.engine import Results
from fitspress.spec.editing import with_changes, with_reading, with_results
from tests.spec.samples import FITS, MINI, checked, found, joined, toml, workbook
from tests.spec.test_saved_files import repacked

CASES = Path(__file__).parents[1] / "cases/saved-files"
DOTS = ["."] * 6


def case(name):
    return checked({name: (CASES / name).read_bytes()})


def typed(name):
    """The file's rows of cells, top first."""
    lines = (CASES / name).read_text().splitlines()
    return [[cell or "." for cell in line.split(",")] for line in lines if not line.startswith("#")]


def kinds(report):
    return [(problem.severity, problem.code) for problem in report.problems]


def readings(report):
    (problem,) = report.problems
    assert (problem.severity, problem.code) == ("error", "ambiguous-grid")
    return [(reading.game, reading.where) for reading in problem.readings]


@pytest.mark.parametrize(
    ("name", "first_two"),
    [
        ("ten-rows.csv", [("fits", "A1 to F12"), ("mini-fits", "A1 to F10")]),
        ("gaps-round-ten-rows.csv", [("fits", "A2 to F13"), ("mini-fits", "A3 to F12")]),
        ("gap-under-a-key.csv", [("mini-fits", "A2 to F11"), ("mini-fits", "A3 to F12")]),
        ("numbered-headings.csv", [("fits", "A1 to F12"), ("fits", "A2 to F13")]),
    ],
)
def test_two_readings_get_a_question(name, first_two):
    assert readings(case(name))[:2] == first_two


def test_an_empty_first_row_and_column_may_be_a_margin():
    assert {("fits", "A1 to F12"), ("fits", "B2 to G13")} <= set(readings(case("starts-at-b2.csv"))[:4])


def test_the_terminal_shows_both_boards_and_json_has_them(run):
    shown = run("check", CASES / "ten-rows.csv", status=1).output
    assert " .  3  .  .  .  .    .  3  .  .  .  ." in shown and "--game mini-fits" in shown
    (problem,) = case("ten-rows.csv").problems
    assert [each["game"] for each in problem.to_json()["games"]] == ["fits", "mini-fits"]
    assert problem.to_json()["readings"][1]["grid"] == typed("ten-rows.csv")


@pytest.mark.parametrize(
    "name", ["ten-rows.csv", "gaps-round-ten-rows.csv", "gap-under-a-key.csv", "starts-at-b2.csv"]
)
def test_each_reading_can_be_written_into_the_file(name):
    report = case(name)
    for reading in report.problems[0].readings:
        spec = checked({name: with_reading(report.files[0].source, reading)}).spec
        assert (spec.game.key, spec.board.grid.tokens()) == (reading.game, [*map(list, reading.grid)])


def test_a_short_sheet_of_a_known_game_counts_from_its_top_row():
    report = checked({"a.csv": "# game = fits\n" + (CASES / "ten-rows.csv").read_text()})
    assert report.problems == () and report.spec.board.grid.tokens() == [*typed("ten-rows.csv"), DOTS, DOTS]


def test_eleven_rows_can_only_be_fits():
    report = case("one-last-row-left-out.csv")
    assert report.problems == ()
    assert report.spec.board.grid.tokens() == [*typed("one-last-row-left-out.csv"), DOTS]


def test_letters_that_make_no_sets_are_headings():
    report = case("lettered-headings.csv")
    assert report.ok and report.spec.board.grid.tokens() == [*typed("lettered-headings.csv")[1:], DOTS]


def test_a_value_under_a_merged_cell_is_not_read():
    def merge(book):  # openpyxl's own merge_cells would clear the value
        book.active.merged_cells.add("E9:F10")

    content = workbook(FITS, cells={"F9": -3, "E10": 7}, edit=merge)
    assert checked({"a.xlsx": content}).accepted().board.grid.tokens() == FITS
    cells = [
        cell for row in case("value-under-a-merged-cell.ods").accepted().board.grid.tokens() for cell in row
    ]
    assert "2" in cells and "-3" not in cells


GAP, BONUSES = ",,,,,\n", "1,,,,,\n,,,,,2\n"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        pytest.param(f"# game = fits\n{GAP}{BONUSES}{GAP * 8},3,,,,\n", 2, id="a last row may be left out"),
        pytest.param(f"Harbour\n{GAP * 2}{BONUSES * 4},3,,,,\n{GAP}", 2, id="it may be Mini FITS"),
    ],
)
def test_a_dot_settles_that_an_empty_row_under_text_is_no_gap(text, line):
    (problem,) = checked({"a.csv": text}).problems
    assert f"A{line} to F{line + 11}" in problem.message
    lines = text.splitlines(keepends=True)
    lines[line - 1] = f".{GAP}"
    mended = checked({"a.csv": "".join(lines)})
    assert mended.problems == () and mended.spec.board.grid.tokens() == [*map(list, problem.readings[0].grid)]


def test_empty_rows_over_a_note_may_be_a_gap():
    report = checked({"a.csv": f"{BONUSES * 4}{GAP},3,,,,\n{GAP * 2}Made by me\n"})
    assert readings(report) == [("fits", "A1 to F12"), ("mini-fits", "A1 to F10")]


def test_a_grid_that_must_have_a_margin_may_still_start_in_the_first_row():
    text = "# game = fits\n" + "".join(f",{line}\n" for line in [GAP.strip(), *BONUSES.split() * 5, ",3,,,,"])
    assert readings(checked({"a.csv": text})) == [("fits", "B3 to G14"), ("fits", "B2 to G13")]


def test_headings_over_written_dots_are_not_taken_for_a_row_by_way_of_a_gap():
    text = f"1,2,3,4,5,6\n{joined(MINI, ',')}{GAP}Made by Jo\n"
    assert readings(checked({"a.csv": text})) == [("fits", "A1 to F12"), ("mini-fits", "A2 to F11")]


def test_a_key_that_we_add_does_not_make_the_first_row_a_gap():
    before = case("one-last-row-left-out.csv").spec
    after = checked({"a.csv": with_changes(before.sources[0], name="Bay")})
    assert after.problems == () and after.spec.board.grid == before.board.grid


def test_an_empty_top_row_is_no_doubt_where_the_sheet_shows_its_end():
    assert checked({"a.csv": f"# game = fits\n{GAP}{BONUSES * 5}{GAP}"}).problems == ()


@pytest.mark.parametrize(("line", "dot"), [("dot = -3  # harsh", -3), ("Harbour # dot = -2", -2)])
def test_a_key_counts_before_a_remark_and_after_a_title(line, dot):
    assert checked({"a.csv": f"{line}\n{joined(FITS, ',')}"}).accepted().board.scoring.dot == dot


def test_numbers_stay_a_row_where_dots_are_written_out():
    rows = typed("numbered-headings.csv")
    report = checked({"a.csv": joined(rows, ",")})
    assert report.problems == () and report.spec.board.grid.tokens() == rows


def test_letters_stay_a_row_where_they_make_whole_sets():
    rows = [[*"ABCDEF"], *[DOTS] * 10, [*"BADCFE"]]
    report = checked({"a.csv": joined(rows, ",", dot="")})
    assert report.ok and report.spec.board.grid.tokens() == rows


@pytest.mark.parametrize(("name", "rows"), [("numbered-headings.csv", 12), ("one-last-row-left-out.csv", 10)])
def test_a_stored_fingerprint_keeps_the_board_that_was_analysed(name, rows):
    grid = typed(name)[-rows:]
    spec = checked({"a.csv": joined(grid, ",")}).spec
    saved = with_results(spec.sources[0], spec.game, spec.board, Results(3, 9)).decode()
    report = checked({"a.csv": "".join(re.findall("#.*\n", saved)) + (CASES / name).read_text()})
    assert report.spec.board.grid.tokens() == grid and report.spec.board.results == Results(3, 9)


@pytest.mark.parametrize(("name", "place"), [("word-in-a-cell.csv", (2, 1)), ("hash-in-a-cell.csv", (11, 3))])
def test_a_slip_is_an_error_at_its_cell(name, place):
    assert found(case(name)) == [("unknown-token", *place)]


@pytest.mark.slow
@pytest.mark.parametrize("slip", ["bonus", "+3 pts", "#", "#3", "# why", "=SUM(1;2)"])
@pytest.mark.parametrize("game", ["", "# game = fits\n"])
@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_no_cell_is_dropped_in_silence(slip, game, form):
    for y, x in product((0, 1, 4, 10, 11), (2,) if slip == "# why" else (0, 2, 5)):  # else, a comment
        rows = [list(row) for row in FITS]
        rows[y][x] = slip
        rows = rows if y == 11 else rows[:-1]  # as a spreadsheet saves it
        if form == "csv":
            content = game + joined(rows, ",", dot="")
        else:
            content = workbook(
                rows, at=(1 + bool(game), 1), dot=None, cells={"A1": game.strip()} if game else {}
            )
        report = checked({f"a.{form}": content})
        line = y + 1 + bool(game)
        assert not report.ok or any(problem.place.line == line for problem in report.problems), (y, x)


def test_a_word_alone_in_the_last_row_that_was_saved():
    report = checked({"a.csv": joined([*FITS[:10], ["bonus", *DOTS[1:]]], ",", dot="")})
    assert ("text-skipped", 11, 1) in found(report)


def test_a_hash_in_a_toml_row_is_said_to_start_a_comment():
    rows = [*FITS[:2], [".", "#", ".", "X", ".", "."], *FITS[3:]]
    (problem,) = (p for p in checked({"a.toml": toml(rows)}).problems if p.code == "ragged-grid")
    assert "# starts a comment" in problem.message and (problem.place.line, problem.place.column) == (4, 3)


def test_rows_that_start_with_a_hash_are_not_lost_in_silence():
    walls = ["#", "#", ".", ".", "#", "#"]
    assert "# starts a comment" in checked({"a.toml": toml([*FITS[:11], walls])}).problems[0].hint
    assert kinds(checked({"a.toml": toml([*MINI, walls, walls])})) == [("note", "text-skipped")] * 2


@pytest.mark.parametrize("note", ["xx", "xxx", "xxxxxx", "XX XX"])
@pytest.mark.parametrize("separator", [" ", ",", ""])
def test_a_note_of_crosses_is_no_row_of_walls(note, separator):
    assert checked({"a.txt": f"{joined(MINI, separator)}{note}\n"}).accepted().board.grid.tokens() == MINI


def test_walls_that_are_run_together_are_rows():
    rows = [*[DOTS] * 10, [*"XX..XX"], [*"XXXXXX"]]
    assert checked({"a.txt": joined(rows, "")}).spec.board.grid.tokens() == rows


def test_a_soft_hyphen_in_a_name_is_left_out():
    assert case("soft-hyphen.toml").accepted().board.name == "A B CD ’ – …"


@pytest.mark.parametrize("formula", ["=1+2", ArrayFormula("F5", "=SUM(1,2)")])
def test_a_formula_with_no_saved_result(formula):
    (problem,) = checked({"a.xlsx": workbook(FITS, cells={"F5": formula})}).problems
    assert "F5 has no saved result" in problem.message and "save it again in a spreadsheet" in problem.hint


def test_a_strict_open_xml_workbook():
    usual = b"schemas.openxmlformats.org/officeDocument/2006/relationships"
    content = repacked(
        workbook(FITS), "_rels/.rels", usual, b"purl.oclc.org/ooxml/officeDocument/relationships"
    )
    (problem,) = checked({"a.xlsx": content}).problems
    assert problem.code == "bad-workbook" and "save it again in a spreadsheet" in problem.hint


def test_painting_a_short_sheet_writes_its_missing_rows_and_no_dots():
    spec = checked({"a.csv": "# game = fits\n" + (CASES / "ten-rows.csv").read_text()}).spec
    edited = with_changes(spec.sources[0], grid=spec.board.grid.with_marks({(1, 1): 4}))
    assert edited == spec.sources[0].content + b",4,,,,\n,,,,,\n"


def flat(rows, head=""):
    names = ("office", "table", "text", "style")
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in names)
    body = f"<office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet>"
    return f"{head}<office:document {spaces}><office:body>{body}</office:body></office:document>"


def block(rows, columns, inner="<text:p>.</text:p>"):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}">{inner}</table:table-cell>'
    return f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'


def test_an_opendocument_cell_is_its_text_without_its_annotation():
    noted = "<office:annotation><text:p>why?</text:p></office:annotation>"
    noted += "<text:p><text:span>3</text:span></text:p>"
    board = (
        checked({"a.fods": flat(block(11, 6) + block(1, 6, noted) + block(10**6, 10**4, ""))})
        .accepted()
        .board
    )
    assert board.grid.tokens() == [*[DOTS] * 11, ["3"] * 6]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (flat(block(10**6, 10**4)), "grid-too-large"),
        (flat(block(12, 6), '<!DOCTYPE x [<!ENTITY a "b">]>'), "bad-workbook"),
        (flat(block("many", 6)), "bad-workbook"),
        (flat(""), "no-grid"),
    ],
    ids=["huge", "entities", "damaged", "empty"],
)
def test_an_opendocument_file_that_cannot_be_read(content, code):
    assert [problem.code for problem in checked({"a.fods": content}).problems] == [code]
