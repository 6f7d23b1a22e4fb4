"""Checks that an installed fitspress came whole: its specs, its catalogues and the studio's page."""

import sys
from importlib.resources import files
from pathlib import Path

import pypdfium2

for game, title in (("fits", "FITS"), ("mini-fits", "Mini FITS")):
    kit = pypdfium2.PdfDocument(Path(sys.argv[1], game, "kit.pdf"))
    guide = kit[0].get_textpage().get_text_range()
    assert title in guide and len(kit) > 15, f"the kit of {game} is incomplete"
    assert "Print guide" not in guide, "the translations were not installed"
assert any(Path(str(files("fitspress")), "studio").rglob("index.html")), "the studio's page was not installed"
