"""The site has the library that opens a kit's PDF."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_kit_opens_as_its_pack(visit):
    page = visit("studio.html")
    page.wait_for_selector("#view-paint")
    page.set_input_files("#upload", Path(__file__).parents[1] / "frozen/art-1/kit.pdf")
    page.wait_for_selector("#file-name:has-text('lakes')")
    expect(page.locator("#cells [role=gridcell]")).to_have_count(60)
