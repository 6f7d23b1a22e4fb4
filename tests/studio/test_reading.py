"""The studio keeps what a file says, and asks where it is in doubt."""

from pathlib import Path

import pytest

from fitspress.engine import Results
from fitspress.problems import ProblemError
from fitspress.products.editing import Workspace
from fitspress.products.editing.documents import Checked
from fitspress.products.editing.opening import from_workspace
from fitspress.spec import load
from fitspress.spec.editing import with_results
from tests.spec.samples import FITS, MINI, joined, toml, workbook

CASES = Path(__file__).parents[1] / "cases"


def test_notes_after_stored_results_outlive_them(caller):
    Path("a.toml").write_text(
        toml(after='\n[results.standard]\npar = 1\nperfect = 2\nfingerprint = "x"\n# mine\n')
    )
    studio = caller("a.toml")
    studio.paint("7", (0, 0))
    assert studio.save()["saved"]
    assert Path("a.toml").read_text() == toml([["7", *FITS[0][1:]], *FITS[1:]], after="\n# mine\n")


@pytest.mark.parametrize("name", ["a.toml", "a.csv"])
@pytest.mark.parametrize(
    ("edit", "kept"),
    [("paint", []), ("paint alike", ["standard", "published"]), ("rescore published", ["standard"])],
)
def test_an_edit_drops_just_the_results_that_it_outdates(caller, run, name, edit, kept):
    run("new", name, "--like", "mini-fits/1")
    for rules in ("standard", "published"):
        spec = load(name, rules)
        Path(name).write_bytes(with_results(spec.sources[0], spec.game, spec.board, Results(1, 2)))
    studio = caller(name)
    if edit == "rescore published":
        studio.edit(scoring={"published": {"dot": -3}})
    else:
        studio.paint("7" if edit == "paint" else studio.draft["form"]["grid"][0][0], (0, 0))
    assert studio.save()["saved"]
    specs = {rules: load(name, rules) for rules in ("standard", "published")}
    assert [rules for rules, spec in specs.items() if spec.board.results] == kept
    assert not any(spec.warnings for spec in specs.values())


@pytest.mark.parametrize(
    ("name", "text", "edits", "line"),
    [
        (
            "a.csv",
            "# dot = -1  # harsh\n" + joined(FITS, ","),
            {"scoring": {"standard": {"dot": -2}}},
            "# dot = -2  # harsh",
        ),
        (
            "a.csv",
            "dot = -3  # harsh\n" + joined(FITS, ","),
            {"scoring": {"standard": {"dot": -2}}},
            "# dot = -2  # harsh",
        ),
        ("a.toml", toml(before='label = "L"  # for lake\n'), {"label": ""}, "# for lake"),
    ],
)
def test_a_comment_beside_a_key_stays(caller, name, text, edits, line):
    Path(name).write_text(text)
    studio = caller(name)
    studio.edit(**edits)
    assert studio.exported().decode().splitlines() == [line, *text.splitlines()[1:]]


@pytest.mark.parametrize(
    ("name", "write"), [("a.toml", toml), ("a.csv", lambda rows: joined(rows, ",", dot=""))]
)
def test_bad_cells_stay_when_another_is_painted(caller, name, write):
    rows = [["300", "J", "O", ".", ".", "."], *FITS[1:]]
    Path(name).write_text(write(rows))
    studio = caller(name)
    studio.paint("4", (0, 11))
    assert [problem["cells"] for problem in studio("view")["problems"]] == [[[x, 12]] for x in (1, 2, 3)]
    assert studio.exported().decode() == write([*rows[:11], ["4", *rows[11][1:]]])
    studio.paint(".", (0, 0), (1, 0), (2, 0))
    assert studio("view")["problems"] == []


@pytest.mark.parametrize(("game", "height"), [("fits", 12), ("mini-fits", 10)])
@pytest.mark.parametrize("name", ["last-rows-left-out.csv", "last-rows-left-out.xlsx"])
def test_a_sheet_that_fits_both_games_opens_once_one_is_picked(caller, name, game, height):
    content = next(CASES.rglob(name)).read_bytes()
    (problem,) = caller().read(files={name: content})["problems"]
    index = [each["game"] for each in problem["readings"]].index(game)
    grid = caller().opened(files={name: content}, readings=[index]).draft["form"]["grid"]
    assert len(grid) == height and grid == problem["readings"][index]["grid"]

    Path(name).write_bytes(content)
    studio = caller(name)
    if name.endswith(".csv"):  # which is saved to, and so stays a sheet
        studio.act("reading", reading=index)
    else:
        assert studio.opening["problems"][0]["readings"] == problem["readings"]
        studio.opened(again=True, readings=[index])
    assert studio("view")["board"]["form"]["grid"] == grid and studio("view")["board"]["playable"]


def test_a_workbook_opens_though_the_font_lacks_its_name(caller):
    studio = caller()
    studio.opened(files={"港.xlsx": workbook(MINI)})
    assert studio.draft["form"]["grid"] == MINI and studio("view")["problems"] == []


@pytest.mark.parametrize("file", [None, "harbour.toml"])
def test_replacing_brings_a_boards_own_rules_and_takes_the_last_ones_away(caller, harbour, file):
    dots = ". . . . . .\n" * 9
    zoned = toml(MINI, after=f'zone_map = """\na a . . . .\n{dots}"""\n[zones.a]\nclear = 4\n')
    Path("z.toml").write_text(zoned + '[[house_rules]]\nname = "Words"\ntext = "Spell."\n')
    studio = caller(file)
    studio.replace(draft=studio.read(files={"z.toml": Path("z.toml").read_bytes()})["draft"])
    Path("out.toml").write_bytes(studio.exported())
    assert (load("out.toml").board.grid, load("out.toml").board.house_rules) == (
        load("z.toml").board.grid,
        load("z.toml").board.house_rules,
    )
    studio.replace(game="fits", board=1)
    Path("out.toml").write_bytes(studio.exported())
    assert load("out.toml").board.grid == load("fits/2").board.grid and not load("out.toml").board.house_rules


@pytest.mark.parametrize("name", ["ten-rows.csv", "last-rows-left-out.xlsx", "not-yet-there.toml"])
@pytest.mark.parametrize("game", ["fits", "mini-fits"])
def test_the_game_that_the_studio_is_started_with_settles_its_file(name, game):
    workspace = Workspace(str(CASES / "saved-files" / name), game)
    document, problems = from_workspace(workspace, workspace.on_disk().content)
    assert problems == () and Checked(workspace, document).playable().game.key == game


def test_the_studio_does_not_start_with_another_game_than_its_file_names(tmp_path):
    (tmp_path / "a.toml").write_text(toml(before='game = "fits"\n'))
    with pytest.raises(ProblemError, match="--game names Mini FITS"):
        Workspace(str(tmp_path / "a.toml"), "mini-fits")
