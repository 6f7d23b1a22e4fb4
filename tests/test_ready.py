"""The PDFs in output/ready/ show what the code draws today, and the docs tell the truth about them."""

import re
from io import BytesIO
from pathlib import Path

import numpy as np
import pypdfium2
import pytest

import fitspress
from fitspress.products.kit import KitOptions, plan_kit
from tests.support.measure import pages_of
from tools.ready import FOLDER, READY

README, EDITIONS = (
    (Path(__file__).parent.parent / name).read_text(encoding="utf-8")
    for name in ("README.md", "docs/editions.md")
)


def first_difference(ours, theirs):
    """In what is drawn, since another reportlab writes other bytes for the same pages."""
    if ours == theirs:
        return None
    a, b = pages_of(ours), pages_of(theirs)
    if len(a) != len(b):
        return "the number of pages"
    for number, (one, other) in enumerate(zip(a, b, strict=True), 1):
        if (one.width, one.height) != pytest.approx((other.width, other.height), abs=0.01):
            return f"the size of page {number}"
        if one.text != other.text:
            return f"the text of page {number}"
        # Other rounding moves an edge by a sliver of a pixel, which changes its shade very little.
        if np.abs(one.raster(3).astype(int) - other.raster(3)).max() > 12:
            return f"the drawing on page {number}"
    return None


@pytest.mark.parametrize("name", READY)
def test_a_ready_file_is_up_to_date(name):
    difference = first_difference((FOLDER / name).read_bytes(), READY[name]())
    assert difference is None, f"{name} is out of date in {difference}. Run `make ready`."


def test_the_comparison_ignores_bytes_and_sees_a_tenth_of_a_millimetre(tmp_path):
    def inserts(**options):
        folder = fitspress.build("mini-fits", tmp_path, format="pdf", only="inserts", players=1, **options)
        return (folder / "inserts.pdf").read_bytes()

    usual, saved_again = inserts(), BytesIO()
    pypdfium2.PdfDocument(usual).save(saved_again)
    assert saved_again.getvalue() != usual
    assert first_difference(usual, saved_again.getvalue()) is None
    assert first_difference(usual, inserts(bleed=3.1)) == "the drawing on page 1"
    assert first_difference(usual, inserts(rules="published")) == "the text of page 1"


def test_the_docs_link_to_every_ready_file_and_there_are_no_others():
    assert set(re.findall(r"\(\.\./output/ready/([^)]+\.pdf)\)", EDITIONS)) == set(READY)
    assert set(re.findall(r"\(output/ready/([^)]+\.pdf)\)", README)) < set(READY)
    assert {path.name for path in FOLDER.iterdir()} == set(READY)


def rows_with_files(text):
    """The stem of the first file in each row of a table, with the row."""
    return [(found[1], row) for row in text.splitlines() if (found := re.search(r"/([\w-]+)-a4\.pdf", row))]


def test_each_row_gives_the_sheets_of_its_file():
    rows = [*rows_with_files(README), *rows_with_files(EDITIONS)]
    assert len(rows) > 8
    for stem, row in rows:
        assert f"| {len(pages_of((FOLDER / f'{stem}-a4.pdf').read_bytes()))} |" in row, stem


@pytest.mark.parametrize("name", ["fits", "mini-fits", "junior"])
def test_the_readme_gives_each_games_age_and_times(name):
    game = fitspress.load(name)
    effort = plan_kit(game, KitOptions.read({"edition": "quick"})).effort
    row = dict(rows_with_files(README))[f"{name}-quick"]
    assert f"| {game.age} and up | {game.minutes} |" in row and row.endswith(f"| {effort.minutes} |")


@pytest.mark.parametrize("edition", ["quick", "mounted", "full"])
def test_the_editions_page_gives_the_time_to_make_each(edition):
    effort = plan_kit(fitspress.load("fits"), KitOptions.read({"edition": edition})).effort
    assert dict(rows_with_files(EDITIONS))[f"fits-{edition}"].endswith(f"| {effort.minutes} |")


@pytest.mark.parametrize("game", ["fits", "mini-fits"])
def test_the_pad_for_a_boxed_game_has_its_rules(game):
    assert "Published rules" in pages_of((FOLDER / f"{game}-pad-published-a4.pdf").read_bytes())[0].text
