"""What the page does with a file that cannot be read whole, or could be read in two ways."""

import pytest
from playwright.sync_api import expect

from fitspress.products.checks.specs import load_checked
from tests.studio.boards import HARBOUR
from tests.studio.page import PHONE, assert_usable, cell, checked, press, save, shows

pytestmark = pytest.mark.slow


def test_cells_that_cannot_be_read_stay_as_they_are_written(visit, serve, harbour):
    harbour.write_text(HARBOUR.replace(" .  3  .  .", " J 300  O  ."))
    page = visit(serve(harbour.name))
    cell(page, 1, 1).press("7")
    checked(page)
    expect(page.locator("[role=gridcell].error")).to_have_text(["J", "300", "O"])
    cell(page, 1, 11).press(".")
    expect(page.locator("[role=gridcell].error")).to_have_text(["300", "O"])


@pytest.mark.parametrize("how", ["upload", "file"])
def test_the_page_shows_both_boards_that_a_short_sheet_could_be(visit, serve, tmp_path, how):
    sheet = tmp_path / "short.csv"
    sheet.write_text("2,,,,,3\n" + ",,,,,\n" * 8 + "1,,,,,-5\n")
    page = visit(serve(sheet.name if how == "file" else None), **PHONE)
    if how == "upload":
        page.set_input_files("#upload", sheet)
    expect(page.locator("#choice-title")).to_have_text("Which board is this sheet?")
    choices = page.locator("#choice-boards button")
    assert sorted(each.locator(".thumbnail > span").count() for each in choices.all()) == [60, 72]
    assert_usable(page)
    press(page, choices.filter(has=page.get_by_text("FITS", exact=True)))
    shows(page, 6, 12, "Bonus +3")
    shows(page, 6, 3, "Penalty −5")
    if how == "file":
        save(page)
        assert load_checked(sheet).game.key == "fits"
