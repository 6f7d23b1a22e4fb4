"""The studio keeps what a file says, and asks where it is in doubt."""

import base64
from pathlib import Path

import pytest

from fitspress.spec import load
from tests.spec.samples import FITS, MINI, joined, toml, workbook

CASES = Path(__file__).parents[1] / "cases/saved-files"


def upload(name):
    return {"name": name, "content": base64.b64encode((CASES / name).read_bytes()).decode()}


def test_notes_after_stored_results_outlive_them(caller):
    Path("a.toml").write_text(
        toml(after='\n[results.standard]\npar = 1\nperfect = 2\nfingerprint = "x"\n# mine\n')
    )
    studio = caller("a.toml")
    studio.paint("7", (0, 0))
    assert studio.save()["saved"]
    assert Path("a.toml").read_text() == toml([["7", *FITS[0][1:]], *FITS[1:]], after="\n# mine\n")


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
def test_a_workbook_that_fits_both_games_opens_once_the_game_is_chosen(caller, game, height):
    name = "last-rows-left-out.xlsx"
    (problem,) = caller()("start", upload=upload(name))["problems"]
    assert {each["game"] for each in problem["games"]} == {"fits", "mini-fits"}
    assert len(caller()("start", upload=upload(name), answer=game)["form"]["grid"]) == height
    studio = caller(str(CASES / name))
    assert studio.opening["problems"][0]["games"] == problem["games"]
    assert studio("start", file=True, answer=game)["form"]["game"] == game


def test_a_workbook_opens_though_the_font_lacks_its_name(caller):
    studio = caller()
    studio.draft = studio.upload("港.xlsx", workbook(MINI))
    assert studio.draft["form"]["grid"] == MINI and studio("view")["problems"] == []


@pytest.mark.parametrize("file", [None, "harbour.toml"])
def test_start_from_brings_a_boards_own_rules_and_takes_the_last_ones_away(caller, harbour, file):
    dots = ". . . . . .\n" * 9
    zoned = toml(MINI, after=f'zone_map = """\na a . . . .\n{dots}"""\n[zones.a]\nclear = 4\n')
    Path("z.toml").write_text(zoned + '[[house_rules]]\nname = "Words"\ntext = "Spell."\n')
    studio = caller(file)
    studio.draft = studio.upload("z.toml", Path("z.toml").read_bytes())
    Path("out.toml").write_bytes(studio.exported())
    assert (load("out.toml").board.grid, load("out.toml").board.house_rules) == (
        load("z.toml").board.grid,
        load("z.toml").board.house_rules,
    )
    studio.draft = studio("start", game="fits", board=1)
    Path("out.toml").write_bytes(studio.exported())
    assert load("out.toml").board.grid == load("fits/2").board.grid and not load("out.toml").board.house_rules
