"""A pack with its own look, made with no server."""

import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from fitspress.drawing.fonts import font_file
from tests.studio.test_packs import LOGO
from tests.website.acting import downloaded

pytestmark = pytest.mark.slow


def test_a_pack_is_made_printed_and_shared(visit, host, written):
    page = visit("studio.html")
    page.click("#make-pack")
    page.click("#open-pack")
    page.fill("#look-name", "Lakes")
    page.fill("#look-author", "Zoë")
    page.fill("#look-color", "#14532d")
    page.set_input_files("#look-logo", {"name": "logo.svg", "mimeType": "image/svg+xml", "buffer": LOGO})
    page.set_input_files("#look-font", font_file("bold"))
    expect(page.locator("#choose-font")).to_have_text(Path(font_file("bold")).name)
    expect(page.locator("#pack-total")).to_have_text(re.compile(r"2 boards, par \d"))
    page.get_by_role("button", name="Done").click()

    page.reload()  # both workers are new, and must be sent the art again
    ZipFile(BytesIO(downloaded(page, "#save"))).extractall()
    page.click("nav a[href='#print']")
    expect(page.locator("#command")).to_contain_text("build lakes.toml ")
    arguments = page.text_content("#command").split()[1:]
    kits = downloaded(page, "#downloads a"), written(*arguments)["kit.pdf"]
    ours, theirs = (PdfReader(BytesIO(kit)) for kit in kits)  # only the pixels of the logo may differ
    assert [each.get_contents().get_data() for each in ours.pages] == [
        each.get_contents().get_data() for each in theirs.pages
    ]
    assert sorted(ours.attachments) == ["lakes.toml", "logo.png"]
    assert ours.attachments["lakes.toml"] == theirs.attachments["lakes.toml"]

    page.click("#share")
    expect(page.locator("#sharing")).to_contain_text("A link cannot hold logo.svg")
    friend = visit(page.input_value("#sharing input").removeprefix(host.address))
    expect(friend.locator("#pack-title")).to_have_text("Lakes")
    expect(friend.locator("#pack-boards button")).to_have_count(2)
