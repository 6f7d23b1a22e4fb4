"""Lessons and tournaments on the Print screen give the files that the terminal does."""

import base64
import shlex
from pathlib import Path

from playwright.sync_api import expect

from tests.studio.page import PHONE, assert_usable, downloaded, go
from tests.support.pads import shown, type_scores

NAMES = "Ana,Ben,Cy,Dee,Eli,Flo"
SCORES = {"Ana": 3, "Ben": 9, "Cy": -1, "Dee": 4, "Eli": 0, "Flo": 7}


def ordered(studio, **chosen):
    return studio("print", options={"product": "pad", "game": "mini-fits", "chosen": chosen})


def contents(studio, made):
    return {file["name"]: studio.http.get(file["address"]).content for file in made["files"]}


def test_a_lesson_comes_with_its_slides(caller, run):
    studio = caller()
    made = ordered(studio, style="lesson", names=NAMES)
    run(*shlex.split(made["command"])[1:])
    assert contents(studio, made) == {path.name: path.read_bytes() for path in Path("output").iterdir()}
    assert (len(made["files"]), made["sheets"], made["slides"]) == (2, 7, 32)


def test_a_workbook_brings_its_rule_set_and_seed(caller, run):
    start = ("--style", "tournament", "--names", NAMES, "--rules", "published", "--seed", 8, "-o", "a.pdf")
    run("pad", "mini-fits", *start)
    type_scores("a-results.xlsx", 1, SCORES)
    studio, upload = caller(), base64.b64encode(Path("a-results.xlsx").read_bytes()).decode()
    made = ordered(studio, style="tournament", results=f"{upload}:a-results.xlsx", leave="Cy", final="true")
    assert made["rules"] == "published" and "Leaving: Cy." in made["notes"]
    run(*shlex.split(made["command"])[1:])
    assert contents(studio, made) == {path.name: path.read_bytes() for path in Path("output").iterdir()}
    (problem,) = ordered(studio, style="tournament", results="AAAA:../notes.txt")["problems"]
    assert problem["code"] == "bad-results"


def test_an_evening_on_the_print_screen(visit, serve, tmp_path):
    def save_workbook(name):
        link = f"#downloads a[download='mini-fits-tournament-{name}-results.xlsx']"
        (tmp_path / "club.xlsx").write_bytes(downloaded(page, link)[1])

    def give_workbook():
        with page.expect_file_chooser() as asking:
            page.click("#choose-workbook")
        asking.value.set_files(tmp_path / "club.xlsx")

    page = visit(serve(), **PHONE)
    go(page, "Print")
    page.check("[name=product][value=pad]")
    page.select_option("[name=game]", "mini-fits")
    page.select_option("[name=rules]", "discard")
    page.select_option("[name=style]", "tournament")
    page.fill("[name=names]", NAMES)
    expect(page.locator("[name=leave]")).to_be_hidden()
    save_workbook("pad")
    page.select_option("[name=rules]", "standard")

    type_scores(tmp_path / "club.xlsx", 1, SCORES | {"Dee": "four"})
    give_workbook()
    expect(page.locator("#print-problems")).to_contain_text("Cell B5")
    type_scores(tmp_path / "club.xlsx", 1, SCORES)
    give_workbook()
    page.get_by_label("Who joins").fill("Gus")
    page.get_by_label("Who leaves").fill("Cy")
    page.reload()
    expect(page.locator("#print-notes")).to_contain_text("Joining: Gus.Leaving: Cy.")
    expect(page.locator("[name=rules]")).to_have_value("discard")
    save_workbook("game-2")
    assert {name: row["Game 1"] for name, row in shown(tmp_path / "club.xlsx").items()} == SCORES | {
        "Gus": None
    }
    assert_usable(page)

    give_workbook()  # the first list of names must not bring Cy back
    page.check("[name=final]")
    expect(page.locator("#print-notes")).to_contain_text("6 players")
    expect(page.locator("#print-notes")).to_contain_text("At table 1: Ben, Flo, Dee.")
    page.click("#remove-workbook")
    expect(page.locator("[name=names]")).to_have_value(NAMES)
    page.select_option("[name=style]", "caller")
    expect(page.locator("#print-summary")).to_have_text("68 slides, to show on a full screen.")
