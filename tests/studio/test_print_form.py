"""The Print screen offers the declared options, and prints what they say."""

import json
import re

import pytest
from playwright.sync_api import expect

from fitspress.studio.print_form import PRODUCTS
from tests.studio.page import PHONE, assert_usable, downloaded, go
from tests.studio.running import Studio
from tests.support.iphone import ON_A_HOME_SCREEN


def test_every_option_is_offered_and_a_rare_one_is_never_set_unseen(visit, harbour, run):
    with Studio(harbour.parent, harbour.name) as studio:
        page = visit(studio)
        page.get_by_role("link", name="Print").click()
        for product, options in reversed(PRODUCTS.items()):
            page.check(f"[name=product][value={product}]")
            names = page.eval_on_selector_all(".options [name]", "all => all.map((each) => each.name)")
            assert set(names) == {name for name, each in options.declared().items() if each.form != "none"}

        expect(page.locator("[name=cell]")).to_be_hidden()
        page.click("#more-options summary")
        page.fill("[name=cell]", "12")
        page.select_option("[name=paper]", label="Other…")
        page.get_by_label("Other paper").fill("200x280")
        expect(page.locator("[name=flip]")).to_be_hidden()
        page.select_option("[name=backs]", "duplex")
        expect(page.locator("[name=flip]")).to_be_visible()
        page.reload()
        expect(page.locator("#rare-set")).to_have_text("Cell size")
        expect(page.locator("#print-summary")).to_contain_text("two-sided, flipped on the long edge")
        flags = ("--cell", 12, "--paper", "200x280", "--backs", "duplex", "--format", "pdf")
        run("build", harbour, *flags, "-o", harbour.parent)
        assert downloaded(page, "#downloads a")[1] == (harbour.parent / "harbour/kit.pdf").read_bytes()

        page.click("#more-options summary")
        assert_usable(page)
        page.fill("[name=cell]", "wide")
        expect(page.locator("#print-problems")).to_contain_text("“Cell size”")
        page.click("#reset-options")
        expect(page.locator("#rare-set")).to_have_text("")
        expect(page.locator("#downloads a")).to_be_visible()


@pytest.mark.slow
def test_every_choice_survives_a_reload_and_none_reaches_the_document(visit, serve, harbour):
    page = visit(serve(harbour.name))
    go(page, "Print")
    page.get_by_label("Score pad").check()
    page.select_option("#order [name=game]", "mini-fits")
    page.select_option("#order [name=rules]", "published")
    page.fill("[name=names]", "Ana\tBen\nCy\tDee")
    expect(page.locator("#print-problems")).to_contain_text("Choose the column")
    page.check(".name-list [value=B]")
    page.reload()
    expect(page.locator(".name-list .people li")).to_have_text(["Ben", "Dee"])
    expect(page.locator("#command")).to_contain_text(re.compile("pad mini-fits --rules published .*Ben,Dee"))
    assert_usable(page)
    go(page, "Paint")
    expect(page.locator("#rules")).to_have_value("standard")


@pytest.mark.slow
def test_an_app_on_an_iphone_asks_for_a_tap_when_the_share_sheet_needs_one(visit, serve):
    page, downloads = visit(serve(), script=ON_A_HOME_SCREEN, **PHONE), []
    page.on("download", downloads.append)
    page.evaluate("tapIsFresh = false")
    page.tap("#save")
    page.wait_for_selector("#delivery")
    page.evaluate("tapIsFresh = true")
    page.tap("#delivery .primary")
    expect(page.locator("#delivery")).to_have_count(0)
    go(page, "Print")
    page.tap("#downloads a")
    assert [name.rpartition(".")[2] for name, _type in page.evaluate("shared")] == ["toml", "pdf"]
    assert not downloads


@pytest.mark.slow
def test_the_choices_that_a_release_kept_are_the_order(visit, serve):
    kept = {"kit.edition": "mounted", "kit.cell": "12", "players": "2", "style": "solo", "count": "2"}
    kept |= {"seed": "7", "pad.title": "Club", "theme": "mono"}
    page = visit(serve(), script=f"localStorage['fitspress/1/printing'] = {json.dumps(json.dumps(kept))}")
    go(page, "Print")
    for product, values in (
        ("kit", {"edition": "mounted", "cell": "12", "players": "2"}),
        ("pad", {"style": "solo", "title": "Club"}),
        ("puzzles", {"count": "2", "seed": "7", "theme": "mono"}),
    ):
        page.check(f"[name=product][value={product}]")
        for name, value in values.items():
            expect(page.locator(f"#order [name={name}]")).to_have_value(value)
