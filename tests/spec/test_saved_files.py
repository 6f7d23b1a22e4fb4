"""Files as people really save them give the same board as the clean one, or say why they cannot."""

import datetime
import zipfile
from io import BytesIO

import pytest

from fitspress.products.checks.specs import describe
from tests.spec.samples import FITS, MINI, checked, found, joined, toml, workbook

GRIDS = pytest.mark.parametrize("grid", [FITS, MINI], ids=["fits", "mini"])


def each_line(text, form):
    return "".join(form.format(line) + "\n" for line in text.splitlines())


def numbered(grid):
    return [["", *"ABCDEF"], *([str(number), *row] for number, row in enumerate(grid, 1))]


LAYOUTS = {
    "spaces": joined,
    "tabs": lambda g: joined(g, "\t"),
    "commas": lambda g: joined(g, ","),
    "semicolons": lambda g: joined(g, ";"),
    "bars": lambda g: joined(g, "|"),
    "padded commas": lambda g: joined(g, " ,\t"),
    "tabs that line up": lambda g: each_line(joined(g, "\t\t"), "\t{}"),
    "tabs and spaces": lambda g: joined(g).replace(" ", "\t", 8),
    "quoted": lambda g: each_line(joined(g, '","'), '"{}"'),
    "quoted with spaces": lambda g: each_line(joined(g, '" "'), '"{}"'),
    "quoted empty cells": lambda g: each_line(joined(g, '";"', dot=""), '"{}"'),
    "whole rows quoted": lambda g: each_line(joined(g, ","), '"{}"'),
    "whole spaced rows quoted": lambda g: each_line(joined(g), '"{}"'),
    "sep line": lambda g: "sep=;\n" + joined(g, ";"),
    "sep line with its own separator": lambda g: "sep=:\n" + joined(g, ":"),
    "title": lambda g: "Harbour\n" + joined(g),
    "title with a number": lambda g: "Board 3\n=======\n\n" + joined(g),
    "title of symbol letters": lambda g: "Facade\n" + joined(g),
    "title of digits": lambda g: "2024,,,,,\n" + joined(g, ","),
    "title from a spreadsheet": lambda g: '"Harbour, v. 2",,,,,\n,,,,,\n' + joined(g, ","),
    "title over empty cells": lambda g: "Harbour;;;;;\n" + joined(g, ";", dot=""),
    "note below": lambda g: joined(g) + "\nDrawn on Tuesday.\n",
    "notes beside": lambda g: joined(g, ",").replace("\n", ",,too easy?\n", 2),
    "comments": lambda g: "# mine\n" + joined(g).replace("\n", "  # top, row\n# between\n", 1) + "# end",
    "quoted comment": lambda g: '"# a, b",,,,,\n' + joined(g, ","),
    "comment among empty rows": lambda g: joined(g, ",", dot="").replace("\n", "\n# note\n", 1),
    "blank lines": lambda g: "\n \n" + joined(g).replace("\n", "\n\n") + "\n\n",
    "trailing separators": lambda g: each_line(joined(g, ","), "{},,"),
    "other trailing separators": lambda g: each_line(joined(g, ","), "{};;"),
    "trailing separators after empty cells": lambda g: each_line(joined(g, ",", dot=""), "{},"),
    "from B3": lambda g: ",,,,,,\n" * 2 + each_line(joined(g, ","), ",{}"),
    "empty cells": lambda g: joined(g, ",", dot=""),
    "empty cells by tabs": lambda g: joined(g, "\t", dot=""),
    "empty cells and blank lines": lambda g: "\n\n" + joined(g, ",", dot="") + "\n\n",
    "some empty cells": lambda g: joined(g, ",").replace(",.,", ",,"),
    "markdown": lambda g: (
        "| | | | | | |\n|---|---|---|---|---|---|\n" + each_line(joined(g, " | "), "| {} |")
    ),
    "markdown with empty cells": lambda g: each_line(joined(g, " | ", dot=" "), "| {} |"),
    "code fence": lambda g: f"```\n{joined(g)}```\n",
    "column letters": lambda g: "A,B,C,D,E,F\n" + joined(g, ","),
    "column letters and row numbers": lambda g: joined(numbered(g), ","),
    "lower case": lambda g: joined(g).lower(),
    "minus sign": lambda g: joined(g).replace("-", "−"),
    "dash": lambda g: joined(g).replace("-", "–"),
    "plus": lambda g: joined(g).replace("3", "+3"),
    "decimals": lambda g: joined(g, ",").replace("3", "3.0").replace("-5", "-5.00"),
    "exponents": lambda g: joined(g, ",").replace("12", "1.2E+01").replace("-5", "-5.000e+00"),
    "decimal commas": lambda g: joined(g, ";").replace("3", "3,0"),
    "decimal commas by tabs": lambda g: joined(g, "\t").replace("3", "3,0"),
    "middle dots": lambda g: joined(g, dot="·"),
    "bullets": lambda g: joined(g, ",", dot="•"),
    "non-breaking spaces": lambda g: joined(g, "\xa0"),
    "non-breaking spaces as empty cells": lambda g: joined(g, ",", dot="\xa0"),
    "zero-width spaces": lambda g: joined(g, "\u200b "),
}
SAVES = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "two boms": lambda text: ("\ufeff" + text).encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "cr crlf": lambda text: text.replace("\n", "\r\r\n").encode(),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "ctrl-z": lambda text: text.encode() + b"\x1a",
}


def board(name, content):
    report = checked({name: content})
    assert report.problems == ()
    return report.spec.board


@GRIDS
@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout(layout, grid):
    text = LAYOUTS[layout](grid)
    assert board("Harbour.CSV", text) == board("Harbour.txt", joined(grid))
    assert board("a.toml", f"grid = '''\n{text}'''").grid.tokens() == grid


@pytest.mark.parametrize("title", ["", "Harbour\n", "Facade\n", "Mr. Smith's board\n"])
@pytest.mark.parametrize("dots", ["...", "…", "···"])
def test_cells_run_together(title, dots):
    assert board("a.txt", title + joined(MINI, "").replace("...", dots).lower()).grid.tokens() == MINI


@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize(
    ("name", "text"),
    [("a.TOML", toml(before='name = "Café"\n')), ("a.tsv", "# name = Café\n" + joined(FITS, "\t", dot="•"))],
)
def test_encodings_and_line_endings(save, name, text):
    report = checked({name: SAVES[save](text)})
    assert (report.spec.board.name, report.spec.board.grid.tokens()) == ("Café", FITS)
    assert [problem.code for problem in report.problems] == (["code-page"] if save == "windows-1252" else [])


def test_toml_that_notepad_saved_as_txt():
    assert board("a.toml.txt", toml(after="[scoring]\nfull_row = 2")).scoring.full_row == 2


@pytest.mark.parametrize(
    "line",
    ["# full_row = 2", "#Full Row=+2,,,", '"# full_row = 2";;', "# full_row: 2",
     "# scoring.full_row = 2 # more", "full_row = 2", "full_row,2,,,,", "#,full_row,=,2"],
)  # fmt: skip
def test_a_key_in_a_comment(line):
    assert board("a.csv", f"{line}\n{joined(FITS, ',')}").scoring.full_row == 2


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("# name = Harbour, north,,,", "Harbour, north"),
        ('"# name = ""No. #1""",,,', "No. #1"),
        ("# name = Board #3  # mine", "Board #3"),
        ("# name = “Harbour”", "Harbour"),
        ("# name = 12", "12"),
    ],
)
def test_a_name_in_a_comment(line, name):
    assert board("a.csv", f"{line}\n{joined(FITS, ',')}").name == name


def test_comments_that_are_only_prose():
    assert (
        board(
            "a.txt", f"# A = anchor\n# . = dot\n# dot: an empty cell\n# by = me\n# game: ours\n{joined(FITS)}"
        ).name
        == "a"
    )


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("# ful_row = 1", ("unknown-key", 1, 1)),
        ("# full_row = one", ("wrong-type", 1, 1)),
        ("# full_row = 1.5", ("wrong-type", 1, 1)),
        ("# dot = 1\n# dot = 2", ("duplicate-key", 2, 1)),
        ("# game = fitz", ("missing-file", 1, 1)),
        ("# game = mini-fits\n# set_size = 2", ("wrong-size", 3, 1)),
        ("# rule_sets.x.ful_row = 1", ("unknown-key", 1, 1)),
    ],
)
def test_a_bad_key_in_a_comment(line, problem):
    report = checked({"a.txt": f"{line}\n{joined(FITS)}"})
    assert found(report) == [problem] and not report.ok


def test_a_key_inside_a_toml_grid_is_not_dropped_in_silence():
    assert found(checked({"a.toml": toml().replace("\n", "\n# full_row = 1\n", 1)})) == [
        ("ignored-key", 2, 1)
    ]


def test_indentation_alone_is_no_row():
    grid = [[*"123456"], *FITS[1:]]
    text = each_line(joined(grid), "\t{}") + "\t"
    assert board("a.toml", f'grid = """\n{text}"""').grid.tokens() == grid
    assert found(checked({"a.txt": joined(FITS[1:]) + "\t\n"})) == [("wrong-size", 1, 1)]


def test_a_truly_empty_line_is_never_a_row():
    text = joined(FITS, ",", dot="").replace("\n,,,,,\n", "\n\n", 1)
    assert [p.code for p in checked({"a.csv": "# game = fits\n" + text}).problems] == ["wrong-size"]


@pytest.mark.parametrize("word", ["NaN", "#REF!", "bonus", "z"])
def test_a_slip_in_a_row_of_empty_cells_is_no_title(word):
    text = joined([["", "", word, "", "", ""], *FITS[1:]], ",", dot="")
    assert found(checked({"a.csv": text})) == [("unknown-token", 1, 3)]


def test_short_rows_of_empty_cells_end_in_dots():
    report = checked({"a.csv": joined(FITS, ",", dot="").replace(",1,,,,", ",1")})
    assert report.spec.board.grid.tokens() == FITS and found(report) == []


def test_separator_lines_that_would_make_either_game():
    text = joined(MINI, ",") + ",,,,,\n" * 2
    (problem,) = checked({"a.csv": text}).problems
    assert problem.code == "ambiguous-grid" and "# game = fits or # game = mini-fits" in problem.hint.replace(
        "mini-fits or # game = fits", "fits or # game = mini-fits"
    )
    assert board("a.csv", "# game = Mini-FITS\n" + text).grid.tokens() == MINI
    assert board("a.csv", "# game = fits\n# set_size = 3\n" + text).grid.height == 12


def test_the_summary_says_which_game_and_scoring_were_taken():
    spec = checked({"a.txt": ("Café\n# full_row = 2\n" + joined(MINI)).encode("cp1252")}).spec
    heading, line = describe(spec)
    assert "Mini FITS" in heading and "chosen by the size" in heading
    assert all(part in line for part in ("dot = 0", "full_row = 2", "Windows-1252", "line 1 is not part"))


def add_sheet(title, value, state="visible"):
    def edit(book):
        sheet = book.create_sheet(title, 0)
        sheet["A1"], sheet.sheet_state = value, state
        book.active = 1

    return edit


WORKBOOKS = {
    "plain": lambda g: workbook(g),
    "from B3": lambda g: workbook(g, at=(3, 2)),
    "title": lambda g: workbook(g, at=(3, 1), cells={"C1": "Harbour"}),
    "notes beside": lambda g: workbook(g, cells={"H2": "Legend", "I2": 3}),
    "numbers as text": lambda g: workbook([[f" {token} " for token in row] for row in g]),
    "a row a cell": lambda g: workbook([[" ".join(row)] for row in g]),
    "a CSV row a cell": lambda g: workbook([[",".join(row)] for row in g]),
    "a sheet of notes": lambda g: workbook(g, edit=add_sheet("Notes", "My ideas")),
    "a hidden sheet": lambda g: workbook(g, edit=add_sheet("Old", 3, "hidden")),
    "typed with a plus": lambda g: workbook(
        [["=+3" if token == "3" else token for token in row] for row in g]
    ),
}


@GRIDS
@pytest.mark.parametrize("form", WORKBOOKS)
def test_workbook(form, grid):
    assert board("Harbour.XLSX", WORKBOOKS[form](grid)) == board("Harbour.txt", joined(grid))


def test_a_workbook_with_empty_cells_that_fits_both_games():
    (problem,) = checked({"a.xlsx": workbook(MINI, dot=None)}).problems
    assert problem.code == "ambiguous-grid"
    assert "FITS from A1 to F12, or Mini FITS from A1 to F10" in problem.message
    assert "--game mini-fits" in problem.hint and "# game = mini-fits" in problem.hint


@GRIDS
def test_a_workbook_with_empty_cells_under_a_key_starts_at_its_dot(grid):
    game = "fits" if grid is FITS else "mini-fits"
    report = checked(
        {"a.xlsx": workbook(grid, at=(2, 1), dot=None, cells={"A1": f"# game = {game}", "A2": "."})}
    )
    assert report.problems == () and report.spec.board.grid.tokens() == grid


def test_a_row_too_many_is_not_squeezed_out_of_a_grid_with_empty_cells():
    content = workbook(
        [*FITS[:5], *FITS[4:]], at=(2, 1), dot=None, cells={"A1": "# game = fits", "A2": ".", "F14": "."}
    )
    (problem,) = checked({"a.xlsx": content}).problems
    assert problem.code == "wrong-size" and "6 wide and 13 high" in problem.message


def test_dots_in_two_corners_settle_where_a_grid_is():
    content = workbook(FITS, at=(3, 2), dot=None, cells={"B3": ".", "G14": "."})
    assert board("a.xlsx", content).grid.tokens() == FITS
    (problem,) = checked(
        {"a.xlsx": workbook(FITS, at=(5, 2), dot=None, cells={"A1": "# game = fits"})}
    ).problems
    assert problem.code == "ambiguous-grid" and "B4 to G15, FITS from B5 to G16, or" in problem.message


@pytest.mark.parametrize("grid", [FITS[:-1], [row[:-1] for row in FITS]], ids=["row", "column"])
def test_a_workbook_that_lacks_a_row_or_column_is_not_filled_up(grid):
    assert [problem.code for problem in checked({"a.xlsx": workbook(grid)}).problems] == ["wrong-size"]


@pytest.mark.parametrize("value", ["=1+2", "#N/A", "#", True, 1.5, datetime.date(2024, 3, 5), "bonus"])
def test_a_bad_cell_of_a_workbook_is_named(value):
    (problem,) = checked({"a.xlsx": workbook(FITS, cells={"F5": value})}).problems
    assert (problem.code, problem.place.line, problem.place.column) == ("unknown-token", 5, 6)
    assert "cell F5" in problem.message


def repacked(content, member, old, new):
    packed = BytesIO()
    with (
        zipfile.ZipFile(BytesIO(content)) as source,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            data = source.read(name)
            assert name != member or old in data
            target.writestr(name, data.replace(old, new) if name == member else data)
    return packed.getvalue()


SHEET = "xl/worksheets/sheet1.xml"


def test_a_formula_counts_for_its_result():
    content = repacked(workbook(FITS), SHEET, b"<v>3</v>", b"<f>1+2</f><v>3</v>")
    assert board("a.xlsx", content).grid.tokens() == FITS


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("a.xlsx", workbook(FITS, edit=add_sheet("Other", 3)), "ambiguous-grid"),
        ("a.xlsx", workbook([]), "no-grid"),
        ("a.xlsx", workbook(FITS)[:900], "bad-workbook"),
        ("a.xlsx", repacked(workbook(FITS), SHEET, b"</row>", b"</wor>"), "bad-workbook"),
        (
            "a.xlsx",
            repacked(workbook(FITS), SHEET, b"<sheetData>", b"<sheetData>" + b" " * 2**21),
            "file-too-large",
        ),
        ("a.xlsx", workbook(FITS, cells={"XFD900": 1}), "grid-too-large"),
        ("a.xlsx", joined(FITS), "bad-workbook"),
        ("a.xls", workbook(FITS), "bad-workbook"),
        ("a.txt", "{\\rtf1 . . .}", "not-text"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_workbook_that_cannot_be_read(name, content, code):
    assert [problem.code for problem in checked({name: content}).problems] == [code]
