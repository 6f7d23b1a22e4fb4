"""On the site the browser draws a designer's pictures, and they print as they do from the terminal."""

import base64
import json
from io import BytesIO
from zipfile import ZipFile

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from fitspress.drawing.pictures.painter import paint
from fitspress.drawing.pictures.painting import Request
from fitspress.drawing.pictures.svg import read_svg
from fitspress.engine import ArtFile
from tests.support import art
from tests.support.browsers import firefox, until, webkit
from tests.website.acting import downloaded

pytestmark = pytest.mark.slow

LOGO = art.svg(
    """<style>.a { fill: var(--a, #f0f) } @media (prefers-color-scheme: dark) { .a { fill: white } }</style>
    <linearGradient id="g"><stop stop-color="cyan"/><stop offset="1" stop-opacity="0"/></linearGradient>
    <circle class="a" cx="50" cy="50" r="40"/>
    <rect width="100" height="40" fill="url(#g)" style="mix-blend-mode: multiply"/>"""
)
PHOTO = art.photo(2400, 1800, orientation=6)


def chosen(page, key, name, content):
    page.set_input_files(f"#look-{key}", {"name": name, "mimeType": "", "buffer": content})


def test_a_logo_and_a_photo_print_as_the_command_prints_them(visit, written):
    page = visit("studio.html", color_scheme="dark")
    page.click("#open-look")
    chosen(page, "cover", "cut.jpg", PHOTO[:90])
    expect(page.locator("body")).to_contain_text("cut.jpg is no PNG, JPEG, WebP or AVIF, or it is damaged")
    page.reload()
    page.click("#open-look")
    for key, name, content in (("logo", "logo.svg", LOGO), ("cover", "lake.jpg", PHOTO)):
        chosen(page, key, name, content)
        expect(page.locator(f"#choose-{key}")).to_have_text(name)
    page.get_by_role("button", name="Done").click()
    ZipFile(BytesIO(downloaded(page, "#save"))).extractall()

    page.click("nav a[href='#print']")
    page.get_by_label("Score pad").check()
    page.locator("[name=cover]").evaluate("box => box.click()")
    expect(page.locator("#command")).to_contain_text("--cover")
    pad = downloaded(page, "#downloads a")
    (same,) = written(*page.text_content("#command").split()[1:]).values()
    ours, theirs = (pypdfium2.PdfDocument(pdf)[0].render(3).to_numpy().astype(int) for pdf in (pad, same))
    assert art.where(ours[..., ::-1], art.CYAN) and (abs(ours - theirs) > 40).mean() < 0.001
    (photo,) = (each for each in PdfReader(BytesIO(pad)).pages[0].images if each.image.format == "JPEG")
    assert not photo.image.getexif() and b"Private" not in pad


def test_a_symbols_picture_is_painted_and_printed(visit):
    page = visit("studio.html")
    page.get_by_title("Symbol A").click()
    for index in (0, 2):
        page.get_by_role("gridcell").nth(index).click()
    page.set_input_files("#symbol-picture-A", {"name": "fish.svg", "mimeType": "", "buffer": art.svg()})
    expect(page.locator("#insert-picture image")).to_have_count(1)
    page.click("nav a[href='#print']")
    pages = pypdfium2.PdfDocument(downloaded(page, "#downloads a"))
    assert any(art.where(each.render(2).to_numpy(), art.MAGENTA) for each in pages)


def test_the_engine_draws_juniors_animals(visit):
    page = visit()
    page.wait_for_selector("#kit small:not(:empty)")
    page.check("[name=game][value=junior]")
    page.select_option("[name=theme]", "mono")
    boards = PdfReader(BytesIO(downloaded(page, "#download"))).pages[3]
    assert len({image.data for image in boards.images}) == 6


_PAINT = """
const [address, content, request] = %s;
import(address).then(async ({ paint }) => {
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  const [{ data, whole }] = await paint([{ ...request, content: bytes }]);
  window.painted = [Array.from(data), whole];
});
window.painted = null;
"""


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_other_browsers_draw_the_same_pixels(launch, site, host, tmp_path):
    svg = read_svg(ArtFile("logo.svg", LOGO))
    requests = [svg.request(svg.page, (60, 60)), Request(ArtFile("lake.jpg", PHOTO), (40, 60), (0.5, 1))]
    (script,) = site.glob("app-*/static/js/painter.js")
    address = host.address + script.relative_to(site).as_posix()
    with launch(tmp_path / "browser") as tab:
        tab.goto(f"{host.address}en.html")
        for request, expected in zip(requests, paint(requests), strict=True):
            fields = {"isSvg": request.is_svg, "size": request.size, "shown": request.shown, "jpegQuality": 0}
            tab.run(_PAINT % json.dumps([address, base64.b64encode(request.file.content).decode(), fields]))
            until(lambda: tab.run("return !!window.painted"), "the picture")
            data, whole = tab.run("return window.painted")
            assert tuple(whole) == expected.whole
            pair = (Image.frombytes("RGBA", request.size, bytes(each)) for each in (data, expected.data))
            ours, theirs = (np.asarray(each.convert("RGBa"), int) for each in pair)
            assert (abs(ours - theirs) > 40).mean() < 0.005
