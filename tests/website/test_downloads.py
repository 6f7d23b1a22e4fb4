"""The front page's files: they queue and stay, and a refusal is in the page's language."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.studio.page import PHONE, assert_usable
from tests.support.iphone import ON_A_HOME_SCREEN
from tests.website.acting import downloaded

pytestmark = pytest.mark.slow

NINE = "Ana,Ben,Cy,Dee,Eli,Fay,Gus,Hal,Ivy"


def test_downloads_queue_and_stay_as_links(visit, host, written):
    page, files = visit(), {}
    page.on("download", lambda download: files.update({download.suggested_filename: download}))
    host.engine_may_load.clear()
    page.select_option("[name=players]", "6")
    page.dblclick("#download-pad")
    page.click("#download")
    page.click("#download")
    page.select_option("[name=players]", "7")
    page.click("#download")
    page.locator("#kit .job").first.get_by_role("button", name="Cancel").click()
    page.select_option("[name=players]", "4")
    assert downloaded(page, "#download").startswith(b"%PDF")  # a ready file waits for nothing
    host.engine_may_load.set()
    expect(page.locator(".job a")).to_have_count(3)
    expect(page.locator(".job")).to_have_count(3)

    (pad,) = written("pad", "fits", "--players", 6).values()
    kit = written("build", "fits", "--edition", "quick", "--players", 6, "--only", "kit")["kit.pdf"]
    assert downloaded(page, "#kit .job:has-text('Players: 6') a") == kit
    assert downloaded(page, "#pad .job a") == pad
    assert Path(files["fits-pad.pdf"].path()).read_bytes() == pad
    assert sorted(files) == ["fits-pad.pdf", "fits-quick-4-a4-en.pdf", "fits-quick-6-a4-en.pdf"]


def test_the_engine_makes_a_ready_pdf_on_which_the_host_stalls(visit, host, written):
    host.stalls_on = (".pdf",)
    kit = written("build", "fits", "--edition", "quick", "--only", "kit")["kit.pdf"]
    assert downloaded(visit(), "#download") == kit


def test_an_engine_that_stalls_is_given_up(visit, host):
    host.stalls_on = (".pack", ".wasm")
    page = visit()
    page.clock.install()
    page.click("#download-pad")
    expect(page.locator("#pad .outcome")).to_contain_text("Loading…")
    page.clock.fast_forward("01:01")
    expect(page.locator("#pad .problem")).to_contain_text("Check your network")


def test_the_german_page_makes_it_or_says_in_german_what_to_do(visit, written):
    page = visit("de.html", bypass_csp=True, **PHONE)
    for typed, flags in (("Anna ❤️", ("--names", "Anna")), (NINE, ("--names", NINE, "--style", "player"))):
        page.fill("[name=names]", typed)
        assert [downloaded(page, "#download-pad")] == [
            *written("pad", "fits", "--lang", "de", *flags).values()
        ]

    for typed, words in (
        ("Ana, 太郎", "drucken: 太郎.*von Hand"),
        (f"Ana, Ben, Cy, {'W' * 70}", "zu lang.*Kürze"),
        ("ana@example.org", "keine Namen.*jede Zeile"),
    ):
        page.fill("[name=names]", typed)
        page.click("#download-pad")
        expect(page.locator("#pad .outcome .problem")).to_have_text(re.compile(words))

    page.check("[value=full]")
    page.click("[data-game=bento]")
    expect(page.locator(".shelf .problem")).to_contain_text("bis zu 2")
    assert_usable(page)
    kit = written("build", "bento", "--players", 2, "--lang", "de", "--only", "kit")["kit.pdf"]
    assert downloaded(page, ".shelf .problem button") == kit


def test_a_pasted_list_shows_its_people_and_asks_for_its_column(visit, host, written):
    page = visit("de.html", bypass_csp=True, **PHONE)
    people = page.locator(".name-list .people li")
    page.fill("[name=names]", "Name\tE-Mail\nAna\tana@example.org\nBen\tben@example.org\nDurchschnitt\t")
    expect(people).to_have_text(["Ana", "Ben"])
    expect(page.locator(".name-list .left-out")).to_contain_text("Durchschnitt (keine Person)")

    page.fill("[name=names]", "Rot\tBlau\nAna\tBen\nCy\tDee")
    expect(page.locator(".name-list .problem")).to_contain_text("Wähle die Spalte")
    page.check(".name-list [value=B]")
    expect(people).to_contain_text(["Ben", "Dee"])
    assert_usable(page)
    names = ",".join(people.all_text_contents())
    assert [downloaded(page, "#download-pad")] == [
        *written("pad", "fits", "--names", names, "--lang", "de").values()
    ]
    assert not [name for name, _ in host.sent if "Ana" in name]
    assert len(page.workers) == 1


def test_an_app_on_an_iphone_gets_its_files_through_the_share_sheet(visit):
    page, downloads = visit(**PHONE), []
    page.on("download", downloads.append)
    page.evaluate(ON_A_HOME_SCREEN)
    page.evaluate("tapIsFresh = false")
    page.tap("#download")
    page.wait_for_selector("#kit .job a")
    assert page.evaluate("tapIsFresh = true, shared") == []
    page.tap("#kit .job a")
    assert page.evaluate("shared") == [["fits-quick-4-a4-en.pdf", "application/pdf"]]
    assert not downloads
