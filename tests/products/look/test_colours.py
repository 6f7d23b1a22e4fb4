"""A designer's colours, measured on the page."""

import ctypes

import numpy as np
import pypdfium2.raw as raw
import pytest

from tests.products.kit.measuring import ink_share
from tests.support import art
from tests.support.lettering import _visible
from tests.support.measure import pages_of

PER_MM = 3


def luminance(rgb):
    levels = np.asarray(rgb) / 255
    return np.where(levels > 0.04045, ((levels + 0.055) / 1.055) ** 2.4, levels / 12.92) @ (
        0.2126,
        0.7152,
        0.0722,
    )


def contrasts(pdf):
    """For each run of text, its contrast with what the page shows there when the text is taken away."""
    found = []
    for page in pages_of(pdf):
        runs = []
        for handle, _matrix, low, high in list(_visible(page, raw.FPDF_PAGEOBJ_TEXT, False)):
            levels = [ctypes.c_uint() for _ in range(4)]
            raw.FPDFPageObj_GetFillColor(handle, *levels)
            raw.FPDFTextObj_SetTextRenderMode(handle, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
            runs.append(([level.value for level in levels[:3]], low * PER_MM, high * PER_MM))
        bare = page.raster(PER_MM)
        for ink, low, high in runs:
            ground = bare[int(low[1]) : int(high[1]) + 1, int(low[0]) : int(high[0]) + 1]
            darker, lighter = sorted((luminance(ink), np.median(luminance(ground))))
            found.append((lighter + 0.05) / (darker + 0.05))
    return np.array(found)


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["color", "low-ink"])
@pytest.mark.parametrize(
    ("color", "accent"),
    [("#fff", "#fff"), ("#000", "#000"), ("#777", "#777"), ("#fef08a", "#1d2448"), ("#f00", "#0f0")],
)
def test_no_colours_make_any_text_harder_to_read(design, printed, color, accent, theme):
    """Text on the players' colours may have under 4.5 to 1, so each run is held to what our look gives."""
    names = ("kit.pdf", "box.pdf", "pad.pdf")
    folder = printed(design(author="A. Designer"), "--theme", theme)
    ours = [contrasts(folder / name) for name in names]
    printed(design({"color": color, "accent": accent}, author="A. Designer"), "--theme", theme)
    for name, usual in zip(names, ours, strict=True):
        assert (contrasts(folder / name) >= np.minimum(usual, 4.5) - 0.1).all(), name


def test_banners_take_the_exact_colour_and_extends_merges_by_key(design, printed, tmp_path):
    design({"color": "#0FF", "accent": "#123456"})
    (tmp_path / "remix.toml").write_text('extends = "lakes.toml"\n[art]\naccent = "#f0f"')
    folder = printed(tmp_path / "remix.toml")
    for name in ("rules", "inserts", "cards", "pad"):
        assert (pages_of(folder / f"{name}.pdf")[0].raster(1) == art.CYAN).all(axis=2).sum() > 500, name
    assert art.where(pages_of(folder / "pad.pdf")[0].raster(1), art.MAGENTA)


@pytest.mark.slow
@pytest.mark.parametrize(
    "logo", [("logo.svg", art.svg()), ("logo.jpg", art.photo(400, 400))], ids=["svg", "jpg"]
)
def test_the_themes_that_save_ink_still_do(design, printed, logo):
    def pages(spec, theme):
        folder = printed(spec, "--theme", theme)
        return [page for name in ("kit", "box", "pad") for page in pages_of(folder / f"{name}.pdf")]

    usual = np.array(ink_share(pages(design(), "low-ink")))
    spec = design({"color": "#000", "accent": "#f00", "logo": logo, "cover": ("cover.jpg", art.photo())})
    assert (ink_share(pages(spec, "low-ink")) < usual * 1.35).all()
    for page in pages(spec, "mono"):
        assert set(np.unique(page.raster(2, smooth=False))) <= {0, 255}
