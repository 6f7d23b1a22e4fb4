"""A picture at a stated limit builds in under 1 GB, and one past it is refused at once."""

import struct
import subprocess
import sys
import zlib

import pytest
from PIL import Image

import fitspress
from fitspress.drawing.png import png_file
from tests.support import art

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux keeps to a limit on memory.")


def pad_in_1_gb(spec):
    command = [sys.executable, "-m", "fitspress", "pad", spec, "--cover", "-o", spec.with_name("pad.pdf")]
    limited = ["sh", "-c", 'ulimit -v 976562 && exec "$@"', "sh", *command]
    return subprocess.run(limited, capture_output=True, text=True)


def huge_png(width=12_000, height=10_000):
    packer, row = zlib.compressobj(1), b"\0" + b"\xff\0\xff\x80" * width
    packed = b"".join(packer.compress(row) for _ in range(height)) + packer.flush()
    return png_file(width, height, "RGBA", packed)


def plain(mode, size, kind, **saving):
    return lambda: art.saved(Image.new(mode, size, "#f008" if mode == "RGBA" else "red"), kind, **saving)


AT_THE_LIMIT = {
    "PNG": huge_png,
    "JPEG": plain("RGB", (12_000, 10_000), "JPEG", progressive=True, subsampling=0),
    "CMYK": plain("CMYK", (8000, 5000), "JPEG", progressive=True),
    "WebP": plain("RGBA", (8000, 5000), "WEBP", lossless=True, method=0),
    "AVIF": plain("RGBA", (8000, 5000), "AVIF", speed=10, subsampling="4:4:4"),
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", AT_THE_LIMIT)
def test_a_photo_at_the_limit_builds(design, kind):
    done = pad_in_1_gb(design({"cover": ("c.png", AT_THE_LIMIT[kind]())}))
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.slow
def test_an_svg_that_asks_for_too_much_memory_is_refused(design):
    layers = '<g opacity=".99">' * 40 + '<rect x="-150" y="-150" width="400" height="400"/>' + "</g>" * 40
    spec = design({"cover": ("c.svg", art.svg(layers))})
    done = pad_in_1_gb(spec)
    assert done.returncode == 1 and "limit of 800 MB" in done.stderr and "Traceback" not in done.stderr


def test_a_webp_has_a_lower_limit_which_its_header_settles(design):
    small = art.saved(Image.new("RGB", (1, 1)), "WEBP", lossless=True)
    claimed = small[:21] + struct.pack("<I", 7999 | 5000 << 14) + small[25:]
    (problem,) = fitspress.check(design({"cover": ("c.png", claimed)}))
    assert problem.code == "file-too-large" and "40 million pixels for WebP" in problem.message
