"""Writing a board's spec, and changing one without disturbing the rest of its file."""

from dataclasses import replace
from pathlib import Path

import pytest

from fitspress.engine import Grid, Results, Scoring, fingerprint
from fitspress.problems import ProblemError
from fitspress.spec import load, read_source
from fitspress.spec.editing import with_changes, with_keys, with_results
from fitspress.spec.writing import board_text, grid_rows
from tests.spec.samples import FITS, MINI, checked, joined, reader, toml, workbook
from tests.spec.test_saved_files import LAYOUTS, SAVES

GRID = Grid.from_tokens(FITS)
PAINTED = GRID.with_marks({(0, 0): -7, (5, 11): 4})
ROWS = grid_rows(GRID)
COMMENTED = "\n".join(
    [
        "# My café board",
        "",
        "name   = 'Harbour'  # for now",
        'grid = """',
        "# the top",
        f"{ROWS[0]}  # empty",
        *ROWS[1:],
        '"""  # twelve rows',
        "",
        "# About the scoring",
        "[scoring]",
        "full_row = 1  # as on board 1",
        "",
    ]
)


def source(name, content):
    return read_source(Path(name), reader({name: content}))


def board(name, content, rules="standard"):
    report = checked({name: content}, rules)
    assert report.problems == ()
    return report.spec.board


def test_a_written_board_reads_back_the_same():
    game = load("fits").game
    mine = replace(
        game.boards[0],
        name='A "B" \\ <é>',
        label="X",
        grid=GRID,
        scoring=Scoring(dot=0),
        results=Results(3, 9),
        bundled=False,
    )
    assert board("a.toml", board_text(game, mine, label=True, heading="Two\nlines")) == mine


def test_changes_touch_only_their_own_text():
    edited = with_changes(
        source("a.toml", COMMENTED), name="Bay", label="B", grid=PAINTED, scoring={"full_row": 2, "dot": 0}
    )
    expected = COMMENTED.replace("Harbour", "Bay").replace("# for now", '# for now\nlabel = "B"')
    expected = expected.replace(" .  # empty", " 4  # empty").replace(
        f'{ROWS[-1]}\n"""', f'-7{ROWS[-1][2:]}\n"""'
    )
    assert edited.decode() == expected.replace("full_row = 1", "full_row = 2") + "dot = 0\n"


def test_no_change_gives_the_same_bytes():
    content = toml(before="name='a'\r\n").encode()
    assert (
        with_changes(source("a.toml", content), name="a", label="", grid=GRID, scoring={"dot": None})
        == content
    )


@pytest.mark.parametrize("save", sorted(SAVES.keys() - {"two boms", "cr crlf", "ctrl-z", "no final newline"}))
def test_results_are_added_in_the_files_own_encoding_and_line_endings(save):
    content = SAVES[save](COMMENTED)
    spec = checked({"a.toml": content}).spec
    table = (
        f'\n[results.standard]\npar = 4\nperfect = 17\nfingerprint = "{fingerprint(spec.game, spec.board)}"\n'
    )
    assert with_results(spec.sources[0], spec.game, spec.board, Results(4, 17)) == SAVES[save](
        COMMENTED + table
    )


FILES = {
    "tables": ("a.toml", COMMENTED),
    "no final newline": ("a.toml", toml().rstrip()),
    "inline": ("a.toml", toml(after="scoring = { dot = -1 }\nresults = {}\nrule_sets = { Published = {} }")),
    "dotted": ("a.toml", toml(before="scoring.dot = -1\n", after="scoring.full_set = 3\n")),
    "one line": ("a.toml", 'grid = "' + joined(FITS).replace("\n", "\\n") + '"'),
    "text": ("a.txt", "# full_row = 1\n" + joined(FITS)),
    "spreadsheet": ("a.csv", '"# name = a, b";;;;;\n' + joined(FITS, ";", dot="").rstrip("\n")),
}


@pytest.mark.parametrize("form", FILES)
def test_every_edit_in_every_form_of_file(form):
    name, content = FILES[form]
    changes = {"scoring": {"dot": -2, "full_row": None}, "rule_sets": {"published": {"dot": -3}}}
    content = with_changes(source(name, content), name="No. #1, 'Süd'", game="fits", grid=PAINTED, **changes)
    for rules, par in (("standard", 1), ("published", 2), ("standard", 3)):
        spec = checked({name: content}, rules).accepted()
        content = with_results(spec.sources[0], spec.game, spec.board, Results(par, 9))
    standard, published = board(name, content), board(name, content, "published")
    assert (standard.name, standard.grid, standard.scoring) == ("No. #1, 'Süd'", PAINTED, Scoring(dot=-2))
    assert (standard.results.par, published.results.par, published.scoring.dot) == (3, 2, -3)
    content = with_keys(source(name, content), {("name",): None, ("results", "standard"): None})
    assert (board(name, content).name, board(name, content).results) == ("a", None)
    assert board(name, content, "published").results == Results(2, 9)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("grid", [PAINTED, Grid.from_tokens(MINI)], ids=["painted", "resized"])
def test_a_new_grid_in_any_layout_keeps_the_comments(layout, grid):
    text = LAYOUTS[layout](FITS)
    edited = with_changes(source("a.csv", text), grid=grid).decode()
    assert board("a.csv", edited).grid == grid
    assert edited.count("#") == text.count("#")
    assert all(word in edited for word in ("Harbour", "Facade", "Tuesday", "too easy?") if word in text)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_one_new_cell_in_any_layout_changes_one_line(layout):
    text = LAYOUTS[layout](FITS)
    edited = with_changes(source("a.csv", text), grid=GRID.with_marks({(2, 5): -7})).decode()
    assert sum(old != new for old, new in zip(text.split("\n"), edited.split("\n"), strict=True)) == 1


def test_a_name_that_the_old_encoding_lacks():
    edited = with_changes(source("a.toml", COMMENTED.encode("cp1252")), name="Гавань")
    assert checked({"a.toml": edited}).spec.board.name == "Гавань" and "café" in edited.decode("cp1252")


def test_a_workbook_is_not_edited():
    with pytest.raises(ProblemError, match="Convert it first: fitspress new"):
        with_changes(source("a.xlsx", workbook(FITS)), name="b")
