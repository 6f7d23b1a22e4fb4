import subprocess
import sys
from io import BytesIO

import numpy as np
import pypdfium2
import pytest
from PIL import Image

import fitspress
from fitspress.export import png


@pytest.fixture(scope="module")
def pdf(tmp_path_factory):
    folder = fitspress.build(
        "fits/3", tmp_path_factory.mktemp("png"), only="inserts", format="pdf", paper="letter"
    )
    return (folder / "inserts.pdf").read_bytes()


@pytest.mark.parametrize(
    ("options", "mode"), [({}, "RGB"), ({"mono": True}, "1"), ({"transparent": True}, "RGBA")]
)
def test_bands_join_into_the_page(pdf, monkeypatch, options, mode):
    monkeypatch.setattr(png, "_BAND_PIXELS", 50_000)
    image = Image.open(BytesIO(next(png.png_pages(pdf, 144, **options))))
    assert (image.mode, image.size) == (mode, (1224, 1584))
    assert image.info["dpi"] == pytest.approx((144, 144), abs=0.02)
    if mode == "RGBA":
        assert image.getpixel((0, 0))[3] == 0
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    whole = pypdfium2.PdfDocument(pdf)[0].render(scale=2).to_pil()
    if mode == "1":
        whole = whole.convert("L").point(lambda level: 255 * (level >= 176))
    difference = np.abs(np.asarray(image.convert("RGB"), int) - np.asarray(whole.convert("RGB"), int))
    assert difference.mean() < 0.1 and difference.mean(axis=(1, 2)).max() < 2  # no row shows a seam


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
def test_an_a4_page_at_1200_dpi_takes_little_memory(tmp_path):
    code = (
        "import fitspress; fitspress.build('fits/1', '.', only='outline', format='png', dpi=1200);"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    assert int(subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path)) < 300_000  # kB
