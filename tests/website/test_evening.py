"""A teacher on the front page, and an organiser on the site's Print screen."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support.pads import type_scores
from tests.website.acting import downloaded

NAMES = "Ana,Ben,Cy,Dee,Zoë"


def test_a_class_is_sent_to_the_lesson_and_gets_both_files(visit, run, tmp_path):
    page = visit("de.html")
    expect(page.locator("#to-lesson")).to_be_in_viewport()
    page.click("#to-lesson")
    page.fill("[name=pupils]", NAMES)
    expect(page.locator("#lesson .people li")).to_have_count(5, timeout=120_000)
    page.click("#download-lesson")
    run("pad", "mini-fits", "--style", "lesson", "--names", NAMES, "--lang", "de", "-o", tmp_path / "a.pdf")
    for ending in (".pdf", "-slides.pdf"):
        link = f"#lesson a[download='mini-fits-lesson{ending}']"
        assert downloaded(page, link) == (tmp_path / f"a{ending}").read_bytes()


def test_a_workbook_goes_out_and_comes_back(visit, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = visit()
    page.click("#to-tournament")
    page.fill("[name=names]", NAMES)
    Path("club.xlsx").write_bytes(downloaded(page, "#downloads a[download$='.xlsx']"))
    type_scores("club.xlsx", 1, {"Ana": 3, "Ben": 9, "Cy": -1, "Dee": 4, "Zoë": 7})
    page.set_input_files("[name=results]", "club.xlsx")
    page.check("[name=final]")
    expect(page.locator("#print-notes")).to_contain_text("At table 1: Ben, Zoë, Dee.", timeout=120_000)
    run("pad", "fits", "--results", "club.xlsx", "--final", "-o", "a.pdf")
    assert downloaded(page, "#downloads a[download$='.pdf']") == Path("a.pdf").read_bytes()
    Path("b.xlsx").write_bytes(downloaded(page, "#downloads a[download$='.xlsx']"))
    ours, theirs = (run("pad", "fits", "--json", "--results", name) for name in ("a-results.xlsx", "b.xlsx"))
    assert ours.stdout == theirs.stdout
