"""A pack with art, and the attachments of the kit that a release made of it, still open whole."""

from pathlib import Path

import pytest
from pypdf import PdfReader

from fitspress.engine import Credit
from fitspress.products.checks.specs import load_checked
from tests.support import art
from tests.support.measure import pages_of

FROZEN = Path(__file__).parents[2] / "frozen/art-1"


@pytest.fixture(params=["pack", "attachments"])
def stored(request, tmp_path):
    if request.param == "pack":
        return FROZEN / "pack/lakes.toml"
    attached = PdfReader(FROZEN / "kit.pdf").attachments
    assert sorted(attached) == ["Frames.ttf", "fish.svg", "lake.jpg", "lakes.toml"]
    for name, (content,) in attached.items():
        (tmp_path / name).write_bytes(content)
    return tmp_path / "lakes.toml"


def test_it_opens_whole(stored):
    spec = load_checked(stored)
    game = spec.game
    assert spec.warnings == ()
    assert (game.pack_name, game.name, game.description) == ("Lakes 湖", "Mini FITS", "Two quiet boards")
    assert game.credit == Credit("A. Designer", "1.2", "CC0")
    assert (game.art.color, game.art.accent) == ("#14532d", "#fbbf24")
    north, south = game.boards
    assert (north.name, north.scoring.dot, north.grid.tokens()[6][1]) == ("North Lake", 0, "-3")
    assert (south.name, south.scoring.dot, south.grid.tokens()[1][3]) == ("South Lake", -2, "A")


def test_its_logo_its_upright_cover_and_its_font_are_printed(stored, run, tmp_path):
    run("pad", stored, "--cover", "--sheets", 1, "-o", tmp_path / "pad.pdf")
    cover = pages_of(tmp_path / "pad.pdf")[0]
    assert "Lakes 湖" in cover.text
    pixels = cover.raster(5)
    x, y, width, height = art.where(pixels, art.CYAN)
    assert art.where(pixels[: y - 20], art.MAGENTA), "the fish is above the cover"
    spot = art.where(pixels[y : y + height], art.MAGENTA)
    assert spot[0] + spot[2] / 2 == pytest.approx(x + width / 2, abs=3) and spot[1] + spot[3] < height / 2
