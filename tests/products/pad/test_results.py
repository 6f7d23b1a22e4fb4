"""A tournament's workbook: what it holds, and reading it back as an untidy organiser leaves it."""

import json
import shutil
from pathlib import Path

import openpyxl
import pytest

from tests.support.lettering import faults_in, lines_on
from tests.support.measure import pages_of
from tests.support.pads import edit_workbook, shown, type_scores
from tests.words.test_printed_languages import foreign_words

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Ruiz, Zoë"]
FIRST = dict(zip(NAMES, (5, 12, -3, 0, 7, 7, 9, 2.5), strict=True))
BOOK = Path("club-results.xlsx")
FROZEN = Path(__file__).parents[2] / "frozen" / "results-1"
START = ("pad", "mini-fits", "--style", "tournament", "--names", ";".join(NAMES), "--rules", "discard")
START += ("--seed", 9, "--players", 3, "-o", "club.pdf", "--json")


@pytest.fixture(scope="module")
def started(run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("started")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        return folder, json.loads(run(*START).stdout)["games"]


@pytest.fixture
def games(started, tmp_path, monkeypatch):
    """The games of a tournament in the current folder, whose workbook has the scores of the first."""
    shutil.copytree(started[0], tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    type_scores(BOOK, 1, FIRST)
    return started[1]


@pytest.fixture
def resume(run, games):
    def invoke(*flags, status=0, book=BOOK, game="mini-fits"):
        result = run("pad", game, "--results", book, "--json", *flags, status=status)
        return json.loads(result.stdout), result.stderr

    return invoke


def put(sheet="Results", **cells):
    def change(book):
        for cell, value in cells.items():
            book[sheet][cell] = value

    return change


def seated(game):
    return sorted(name for table in game["tables"] for name in table)


def test_the_first_sheet_has_headings_formulas_and_names_that_stay_text(run, tmp_path):
    names = ["007", "=1+1", "@home", "TRUE"]
    run("pad", "mini-fits/1", "--style", "tournament", "--names", ",".join(names), "-o", tmp_path / "a.b.svg")
    headings, *rows = openpyxl.load_workbook(tmp_path / "a.b-results.xlsx").worksheets[0].iter_rows()
    assert [cell.value for cell in headings] == ["Name", "Game 1", "Game 2", "Game 3", "Total", "Place"]
    assert [(row[0].value, row[0].data_type) for row in rows] == [(name, "s") for name in names]
    assert {cell.data_type for row in rows for cell in row[4:]} == {"f"}


def test_the_workbook_brings_the_tournament_back_as_it_was(resume, games):
    document, said = resume()
    assert document["games"] == games and "Nobody's seat has changed" in said
    assert [tuple(each.values()) for each in document["standings"][:5]] == [
        ("Ben", [12, None, None], 12, 1),
        ("Gus", [9, None, None], 9, 2),
        ("Eli", [7, None, None], 7, 3),
        ("Flo", [7, None, None], 7, 3),
        ("Ana", [5, None, None], 5, 5),
    ]


def test_equal_sums_are_parted_by_the_best_single_game(resume):
    type_scores(BOOK, 2, {"Ana": 7, "Eli": 5, "Flo": 5, "Gus": 3, "Cy": 15})
    places = {each["name"]: each["place"] for each in resume()[0]["standings"] if each["total"] == 12}
    assert places == {"Cy": 1, "Ben": 2, "Gus": 3, "Ana": 4, "Eli": 4, "Flo": 4}


def test_people_come_and_go_and_the_new_workbook_remembers(resume, games):
    document, _said = resume("--leave", "ruiz, zoë", "--leave", "Cy", "--names", "Hal,Ana", "-o", "next.pdf")
    first, *later = document["games"]
    assert first == games[0] and [each["deals"] for each in later] == [each["deals"] for each in games[1:]]
    assert [seated(each) for each in later] == [["Ana", "Ben", "Dee", "Eli", "Flo", "Gus", "Hal"]] * 2
    rows = shown("next-results.xlsx")
    assert {name: row["Game 1"] for name, row in rows.items()} == FIRST | {"Hal": None}
    assert {name: row["Place"] for name, row in rows.items()} == {
        each["name"]: each["place"] for each in document["standings"]
    }
    assert resume(book="next-results.xlsx")[0] == document
    back, _said = resume("--names", "Cy", "--leave", "Hal", book="next-results.xlsx")
    assert "Cy" in seated(back["games"][1]) and "Hal" not in [each["name"] for each in back["standings"]]


def test_the_pad_has_the_standings_and_only_the_games_to_come(resume):
    document, _said = resume("--final", "--lang", "fr", "-o", "next.pdf")
    ranked = [each["name"] for each in document["standings"]]
    assert document["games"][1]["tables"] == [ranked[:3], ranked[3:6], ranked[6:]]
    *sheets, seating, standings, caller = pages_of("next.pdf")
    assert not any("Partie 1" in page.text for page in (*sheets, seating, caller))
    assert "Partie 2 · Finale" in seating.text
    rows = [line for line in lines_on(standings) if line.text in NAMES]
    assert [row.text for row in rows] == ranked
    last_row = [line.text for line in lines_on(standings) if abs(line.box[1] - rows[-1].box[1]) < 1.5]
    assert last_row == ["Cy", "−3", "−3", "8"]
    assert faults_in("next.pdf") == []
    assert foreign_words("next.pdf", "fr") <= {
        word.strip(",").lower() for name in NAMES for word in name.split()
    }
    assert "no longer is" in resume(book="next-results.xlsx")[1]


def test_after_the_last_game_there_is_a_winner_or_one_more_as_a_final(resume, run):
    type_scores(BOOK, 2, FIRST)
    type_scores(BOOK, 3, FIRST)
    said = " ".join(run("pad", "mini-fits", "--results", BOOK).stdout.split())
    assert "Winner: Ben, with 36. 1. 36 Ben 2. 27 Gus 3. 21 Eli 3. 21 Flo" in said
    assert len(pages_of("output/mini-fits-tournament-end.pdf")) == 1
    assert resume("--final")[0]["games"][3]["tables"][0] == ["Ben", "Gus", "Eli"]


def test_a_half_scored_game_is_kept(resume, games):
    type_scores(BOOK, 2, {"Ana": 0})
    document, said = resume("--leave", "Ben")
    assert document["games"][:2] == games[:2] and "Ben" not in seated(document["games"][2])
    assert "Game 2 has no score for Ben; Cy;" in said


def test_slides_follow_the_workbook(run, games):
    run("pad", "mini-fits", "--style", "caller", "--results", BOOK, "-o", "a.pdf")
    run("pad", "mini-fits", "--style", "caller", "--rules", "discard", "--seed", 9, "-o", "b.pdf")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()


def sort_by_score(book):
    sheet = book["Results"]
    rows = sorted(sheet.iter_rows(min_row=2, max_col=4, values_only=True), key=lambda row: row[1])
    for cells, values in zip(sheet.iter_rows(min_row=2, max_col=4), rows, strict=True):
        for cell, value in zip(cells, values, strict=True):
            cell.value = value


def add_rows_and_columns(book):
    sheet = book["Results"]
    sheet.insert_rows(5)
    sheet.insert_rows(1, 2)
    sheet.insert_cols(3)
    sheet.insert_cols(1)
    put(A1="Friday club", A3="No.", A4=1, D3="Paid", D4=5, B13="Average", C13=4.9, B16="Pizza")(book)


def rename_sheets(book):
    book["Results"].title = "Friday"
    book.create_sheet("Notes")["A1"] = "Bring pencils"
    book.move_sheet("About", -2)


@pytest.mark.parametrize(
    "change",
    [sort_by_score, add_rows_and_columns, rename_sheets, put(A2=" ANA\xa0", B1="game1", B3="+12", B4="−3")],
)
def test_untidiness_changes_nothing(resume, change):
    before, _said = resume()
    edit_workbook(BOOK, change)
    assert resume()[0] == before


def test_a_latecomer_and_a_game_may_be_typed_in(resume):
    edit_workbook(BOOK, put(A10="Hal", B10=20, G1="Game 4"))
    document, said = resume()
    assert document["standings"][0] == {
        "name": "Hal",
        "scores": [20, None, None, None],
        "total": 20,
        "place": 1,
    }
    assert "Hal" in seated(document["games"][3]) and "A10" in said and "had no seat" in said


def test_a_name_is_corrected_on_both_sheets_and_a_total_that_is_typed_over_gets_a_warning(resume):
    edit_workbook(BOOK, put(A2="Anna", E3=40))
    edit_workbook(BOOK, put("Seating", A2="Anna"))
    document, said = resume()
    assert "Anna" in seated(document["games"][0]) and "Cell E3 of the sheet Results shows 40" in said


@pytest.mark.parametrize(
    ("change", "code", "said"),
    [
        (put(B3="twelve"), "bad-score", "Cell B3 of the sheet Results holds 'twelve'"),
        (put(C9="1,5"), "bad-score", "Cell C9"),
        (put(C2=True), "bad-score", "Cell C2"),
        (put(C2="nan"), "bad-score", "Cell C2"),
        (put(A3="Benny"), "changed-name", "Cell A3 of the sheet Results holds 'Benny', and the name 'Ben'"),
        (put(A3="Xavier", A10="Hal"), "changed-name", "Cell A3"),
        (put(A3=None), "changed-name", "Cell A3 of the sheet Results is empty"),
        (put(A10="ana"), "changed-name", "Cell A10 of the sheet Results repeats 'ana' from cell A2"),
        (lambda book: book["Results"].delete_rows(3), "bad-results", "no row for 'Ben'"),
        (put(D1="Final"), "bad-results", "no heading 'Game 3'"),
        (put(G1="Game 1"), "bad-results", "Cell G1"),
        (put("Seating", B2="window"), "bad-results", "Cell B2 of the sheet Seating"),
        (put("Seating", E1=None), "bad-results", "no heading 'Left'"),
        (put("About", B6="2"), "newer-format", "Cell B6"),
        (put("About", B9="10"), "bad-results", "deals would no longer be"),
        (put("About", B10="many"), "bad-results", "Cell B10"),
        (lambda book: book.remove(book["Seating"]), "bad-results", "no sheet Seating"),
    ],
)
def test_what_cannot_be_read_gets_its_cell(resume, change, code, said):
    edit_workbook(BOOK, change)
    (problem,) = resume("-o", "next.pdf", status=1)[0]["problems"]
    assert problem["code"] == code and said in problem["message"]
    assert not [*Path().glob("next*")]


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--seed 2", "Leave out --seed"),
        ("--rules standard", "Leave out --rules"),
        ("--leave Zoë", "Did you mean 'Ruiz, Zoë'?"),
        ("--leave Ana,Ben,Cy,Dee,Eli,Flo,Gus", "Fewer than two"),
        ("--games 1", "Game 2 has scores"),
        ("--style pencil", "no use for --results"),
    ],
)
def test_flags_that_go_against_the_workbook_are_refused(resume, flags, said):
    type_scores(BOOK, 2, FIRST)
    assert said in resume(*flags.split(), status=1)[1]


def test_another_game_or_file_is_refused(resume, run, started):
    assert "tournament of 'Mini FITS'" in resume(game="fits", status=1)[1]
    assert "only one of its sheets" in resume(book="club.pdf", status=1)[1]
    assert "no scores yet" in resume("--final", book=started[0] / BOOK, status=1)[1]
    assert "Give --results" in run(*START, "--final", status=1).stderr


def test_a_changed_workbook_is_never_written_over(run, resume, started):
    def files():
        return {path: path.read_bytes() for path in Path().glob("club*")}

    before = files()
    assert "Someone has changed" in run(*START, "--title", "Again", status=1).stderr
    assert "the one that was read" in resume("-o", "club.pdf", status=1)[1]
    assert files() == before
    BOOK.write_text("Something else")
    run(*START, status=1)
    shutil.copy(started[0] / BOOK, BOOK)
    run(*START, "--title", "Again")
    assert BOOK.read_bytes() != (started[0] / BOOK).read_bytes()


def test_the_usual_name_is_never_that_of_the_workbook_that_is_read(run, games):
    run("pad", "mini-fits", "--results", BOOK)
    run("pad", "mini-fits", "--results", "output/mini-fits-tournament-game-2-results.xlsx", "--leave", "Cy")
    assert Path("output/mini-fits-tournament-game-2-2-results.xlsx").exists()


@pytest.mark.parametrize("name", ["as-written.xlsx", "saved-by-libreoffice.ods"])
def test_a_stored_workbook_opens_whole(run, name):
    document = json.loads(run("pad", "fits", "--results", FROZEN / name, "--json").stdout)
    stored = json.loads((FROZEN / "schedule.json").read_text(encoding="utf-8"))
    assert document["standings"] == stored["standings"] and document["games"][:2] == stored["games"][:2]
    for now, then in zip(document["games"], stored["games"], strict=True):
        assert (now["deals"], now["starts"], seated(now)) == (then["deals"], then["starts"], seated(then))
