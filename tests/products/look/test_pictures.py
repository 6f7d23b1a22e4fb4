"""Logos and covers: printed rightly, and read as a stranger's files."""

import base64
import math
import socket
import struct
import subprocess
import sys
import zlib
from io import BytesIO

import numpy as np
import pypdfium2
import pytest
import resvg_py
from PIL import Image
from pypdf import PdfReader

import fitspress
from tests.support import art
from tests.support.measure import pages_of


def cover_of(run, spec, *flags):
    pad = spec.with_name("pad.pdf")
    run("pad", spec, "--cover", "--sheets", 1, "-o", pad, *flags)
    return pages_of(pad)[0].raster(5)


def images_in(pdf):
    reader = PdfReader(pdf)
    objects = (reader.get_object(number) for number in reader.xref[0])
    return [each for each in objects if hasattr(each, "get") and each.get("/Subtype") == "/Image"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "orientation"),
    [*(("JPEG", turn) for turn in (1, 3, 5, 6, 8)), ("PNG", 8), ("WEBP", 6), ("AVIF", 6)],
)
def test_a_photo_is_upright_and_never_stretched(design, run, orientation, kind):
    pixels = cover_of(run, design({"cover": (f"c.{kind.lower()}", art.photo(1800, 600, kind, orientation))}))
    (x, y, width, height), spot = art.where(pixels, art.CYAN), art.where(pixels, art.MAGENTA)
    assert width == pytest.approx(height, abs=3)
    assert spot[0] + spot[2] / 2 == pytest.approx(x + width / 2, abs=3) and spot[1] + spot[3] < y + height / 2


@pytest.mark.slow
def test_a_photo_is_embedded_once_and_passed_on_without_its_private_data(design, printed):
    folder = printed(design({"cover": ("art/c.jpg", art.photo())}), formats="pdf,svg")
    assert [len(images_in(folder / f"{name}.pdf")) for name in ("kit", "cards", "box", "rules")] == [
        1,
        1,
        1,
        0,
    ]
    page = (folder / "svg/cards-01.svg").read_text()
    assert page.count("data:image/jpeg") == 1
    shown = Image.open(BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=page, width=600, dpi=96))))
    assert art.where(np.asarray(shown.convert("RGB")), art.CYAN)
    assert b"Private" not in images_in(folder / "kit.pdf")[0].get_data()


@pytest.mark.parametrize("mode", ["CMYK", "P", "RGBA", "L", "I;16"])
def test_every_kind_of_pixel_keeps_its_tone(design, run, mode):
    plain = (
        Image.new(mode, (9, 9), 100 * 257) if mode == "I;16" else Image.new("L", (9, 9), 100).convert(mode)
    )
    pixels = cover_of(
        run, design({"cover": ("c.png", art.saved(plain, "JPEG" if mode == "CMYK" else "PNG"))})
    )
    assert pixels[400, 260] == pytest.approx([100] * 3, abs=3)


@pytest.mark.parametrize("name", ["logo.png", "logo.svg"])
def test_a_logo_shows_its_ground_and_gets_a_tile_where_it_would_be_lost(design, run, name):
    disc = Image.new("RGBA", (200, 200))
    disc.paste((*art.MAGENTA, 255), (50, 50, 150, 150))
    square = art.svg('<rect x="25" y="25" width="50" height="50" fill="#f0f"/>')
    logo = (name, square if name == "logo.svg" else art.saved(disc, "PNG"))
    clear = cover_of(run, design({"logo": logo, "color": "#000"}))[:200, :500]
    x, y, width, height = art.where(clear, art.MAGENTA)
    assert width == pytest.approx(height, abs=2) and tuple(clear[y - 5, x + width // 2]) == (0, 0, 0)
    lost = cover_of(run, design({"logo": logo, "color": "#f0f"}))
    assert tuple(lost[y - 5, x + width // 2]) != art.MAGENTA


def test_a_yellow_logo_needs_no_tile_on_white(design, run):
    logo = ("l.svg", art.svg('<rect x="25" y="25" width="50" height="50" fill="#ff0"/>'))
    pixels = cover_of(run, design({"logo": logo}), "--theme", "low-ink")[:200, :500]
    x, y, width, _height = art.where(pixels, (255, 255, 0))
    assert tuple(pixels[y - 5, x + width // 2]) == (255, 255, 255)


@pytest.mark.slow
def test_a_logo_is_stored_once_at_600_dpi_for_its_largest_use(design, printed):
    circles = "".join(f'<circle cx="{n % 100}" cy="{n // 40}" r=".4" fill="red"/>' for n in range(4000))
    folder = printed(design({"logo": ("l.svg", art.svg(circles))}))
    for name in ("kit", "cards", "pad"):
        (logo,) = (each for each in images_in(folder / f"{name}.pdf") if "/SMask" in each)
        placed = [
            each.get_matrix()
            for page in pypdfium2.PdfDocument(folder / f"{name}.pdf")
            for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        ]
        largest = max(math.hypot(matrix.a, matrix.b) for matrix in placed) / 72
        assert logo["/Width"] / largest == pytest.approx(600, abs=3)
    assert (folder / "kit.pdf").stat().st_size < 1_000_000


@pytest.mark.parametrize("form", ["pdf", "svg", "png", "parts"])
def test_a_half_transparent_logo_shows_its_ground_in_every_format(design, run, tmp_path, form):
    """The backs of cards are PDF forms, where transparency is easily lost."""
    logo = art.svg('<rect width="100" height="100" fill="#f0f" opacity=".5"/><circle r="50" fill="cyan"/>')
    spec = design({"logo": ("l.svg", logo), "color": "#000"})
    run("build", spec, "--only", "cards", "--format", form, "--dpi", 72, "-o", tmp_path)
    if form == "pdf":
        pages = [page.raster(3) for page in pages_of(tmp_path / "lakes/cards.pdf")]
    else:
        files = sorted((tmp_path / "lakes" / form).glob("*.svg" if form == "svg" else "*.png"))
        drawn = (
            resvg_py.svg_to_bytes(f.read_text(), dpi=72) if form == "svg" else f.read_bytes() for f in files
        )
        pages = [np.asarray(Image.open(BytesIO(png)).convert("RGB")) for png in drawn]
    colours = {tuple(pixel) for page in pages for pixel in page[::3, ::3].reshape(-1, 3) // 4}
    on_black_or_white = {(31, 0, 31), (32, 0, 32), (63, 31, 63), (63, 32, 63)}
    assert colours & on_black_or_white and (0, 63, 63) in colours and (63, 0, 63) not in colours


@pytest.mark.slow
@pytest.mark.parametrize("fill", ["#e30613", "#ffd700", "#fff", "#000"])
def test_in_mono_a_logo_of_any_colour_keeps_its_shape_on_any_ground(design, run, tmp_path, fill):
    logo = art.svg(f'<circle cx="50" cy="50" r="30" fill="{fill}"/>')
    spec = design({"logo": ("l.svg", logo)})
    run("build", spec, "--only", "cards", "--format", "pdf", "--theme", "mono", "-o", tmp_path)
    (image,) = (each for each in images_in(tmp_path / "lakes/cards.pdf") if "/SMask" in each)
    assert set(image.get_data()) | set(image["/SMask"].get_data()) == {0, 255}
    run(
        "build", spec, "--only", "cards", "--format", "parts", "--theme", "mono", "--dpi", 100, "-o", tmp_path
    )
    backs = {file.read_bytes() for file in (tmp_path / "lakes/parts").glob("*-back.png")}
    assert len(backs) == 2  # the start cards have a black plate, and the build cards a white one
    for back in backs:
        pixels = np.asarray(Image.open(BytesIO(back)))
        y, x = pixels.shape[0] // 2 - 25, pixels.shape[1] // 2
        assert 0.02 < pixels[y - 19 : y + 19, x - 19 : x + 19].mean() < 0.95


def test_an_svg_runs_nothing_and_fetches_nothing(design, printed, tmp_path):
    (tmp_path / "secret.svg").write_bytes(art.svg('<rect id="s" width="99" height="99" fill="cyan"/>'))
    secret = tmp_path / "secret.svg"
    inner = base64.b64encode(art.svg(f'<image href="{secret}" width="99" height="99"/>')).decode()
    local = [
        f'<image xlink:href="{secret}" width="99" height="99"/>',
        f'<image style="href:{secret}" width="99" height="99"/>',
        f'<filter id="f"><feImage href="{secret}"/></filter><rect width="99" height="99" filter="url(#f)"/>',
        f'<image href="data:image/svg+xml;base64,{inner}" width="99" height="99"/>',
    ]
    with socket.create_server(("127.0.0.1", 0)) as server:
        there = f"http://127.0.0.1:{server.getsockname()[1]}"
        body = f"""<script>alert(1)</script><style>@import url({there}/a.css);</style>
            <image href="{there}/a.png" width="9" height="9"/>
            <image href="secret.svg" width="99" height="99"/>{"".join(local)}
            <use href="secret.svg#s"/><circle r="50" fill="#f0f" onload="alert(2)"/>"""
        spec = design({"logo": ("l.svg", art.svg(body))})
        assert [(p.code, p.severity) for p in fitspress.check(spec)] == [("art-simplified", "warning")]
        folder = printed(spec, formats="pdf,svg")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    page = pages_of(folder / "rules.pdf")[0].raster(2)
    assert art.where(page, art.MAGENTA) and not art.where(page, art.CYAN)
    written = (folder / "svg/rules-01.svg").read_text()
    assert not any(word in written for word in ("alert", there, "secret"))


def test_a_kit_without_pictures_loads_none_of_their_code(tmp_path):
    code = "import sys, fitspress; fitspress.build('bento', sys.argv[1], only='kit'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True).split()
    assert "fitspress.export.pdf" in loaded
    assert not [name for name in loaded if name.startswith(("fitspress.drawing.pictures.", "tinycss2"))]


def png_of_size(side):
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0), b"IDAT", b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )


NESTED = '<rect id="n0" width="1" height="1"/>' + "".join(
    f'<g id="n{n + 1}">' + f'<use href="#n{n}"/>' * 10 + "</g>" for n in range(9)
)
REFUSED = {
    "missing": ("nowhere.png", "missing-file"),
    "above": ("../outside.svg", "bad-art"),
    "absolute": ("/outside.svg", "bad-art"),
    "drive": ("C:\\outside.svg", "bad-art"),
    "address": ("file:///outside.svg", "bad-art"),
    "kind": (("l.gif", b"GIF89a"), "bad-art"),
    "empty": (("l.png", b""), "bad-art"),
    "cut off": (("l.jpg", art.photo()[:4000]), "bad-art"),
    "not xml": (("l.svg", b"<svg"), "bad-art"),
    "nothing": (("l.svg", art.svg("<g/>")), "bad-art"),
    "no area": (("l.svg", art.svg(size='width="0" height="9"')), "bad-art"),
    "circle": (("l.svg", art.svg('<g id="a"><use href="#a"/></g>')), "bad-art"),
    "entity": (("l.svg", b'<!DOCTYPE svg [<!ENTITY e SYSTEM "lakes.toml">]>' + art.svg("&e;")), "bad-art"),
    "copies": (("l.svg", art.svg(NESTED)), "file-too-large"),
    "pixels": (("l.png", png_of_size(12_000)), "file-too-large"),
    "more pixels": (("l.png", png_of_size(90_000)), "file-too-large"),
}


@pytest.mark.parametrize(("logo", "code"), REFUSED.values(), ids=REFUSED)
def test_a_bad_picture_is_refused_in_its_place(design, logo, code):
    assert [(p.code, p.place.line) for p in fitspress.check(design({"logo": logo}))] == [(code, 5)]


def test_a_link_out_of_the_folder_and_a_huge_file_are_refused(design, tmp_path, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "logo.svg"
    outside.write_bytes(art.svg())
    (tmp_path / "link.svg").symlink_to(outside)
    with (tmp_path / "huge.jpg").open("wb") as file:
        file.truncate(51 << 20)
    found = fitspress.check(design({"logo": "link.svg", "cover": "huge.jpg"}))
    assert sorted(problem.code for problem in found) == ["bad-art", "file-too-large"]


def test_a_picture_is_too_coarse_only_where_it_prints_large(design, run, tmp_path):
    spec, out = design({"cover": ("c.jpg", art.photo(450, 450))}), tmp_path / "out"
    assert "coarse-picture" not in run("build", spec, "--only", "cards", "-o", out).output
    assert "coarse-picture" in run("pad", spec, "--cover", "-o", out / "pad.pdf").output
    assert "coarse-picture" not in run("pad", spec, "-o", out / "pad.pdf").output
    assert (
        "dpi"
        in run("build", spec, "--strict", "--card-size", "80x120", "-o", tmp_path / "no", status=1).output
    )
    assert not (tmp_path / "no").exists()
