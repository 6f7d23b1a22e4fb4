"""An SVG prints as a browser shows it, or is refused with the cause. benchmarks/logos.py tries real ones."""

import base64
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from fitspress.drawing.geometry import Box
from fitspress.drawing.pictures import read_picture
from fitspress.drawing.scene import Page
from fitspress.engine import ArtFile
from fitspress.export.pdf import pdf_bytes
from fitspress.problems import ProblemError
from tests.support import art

CASES = Path(__file__).parents[2] / "cases/pictures"
RED, GREEN, CLEAR = (227, 6, 19, 255), (0, 150, 64, 255), None
SQUARE = '<rect width="100" height="100" {}/>'


def embedded(content):
    """The pixels of a logo, out of a PDF."""
    page = Page(9, 9, (read_picture(ArtFile("l.svg", content)).inside(Box(0, 0, 9, 9)),))
    return PdfReader(BytesIO(pdf_bytes([page], ""))).pages[0].images[0].image.convert("RGBA")


def assert_colours(pixels, expected):
    """`expected` has colours by their place, in percent of the width and the height."""
    for (x, y), colour in expected.items():
        found = pixels.getpixel((pixels.width * x // 100, pixels.height * y // 100))
        assert found == pytest.approx(colour, abs=4) if colour else found[3] == 0


FILES = {
    "round-clip": {(3, 3): CLEAR, (50, 25): (0, 87, 183, 255), (50, 75): (255, 215, 0, 255)},
    "descendant-selector": {(20, 50): RED, (75, 50): GREEN},
    "paint-order": {(50, 35): (255, 204, 0, 255), (50, 20): (0, 0, 0, 255)},
    "height-only": {(30, 50): RED, (70, 50): RED, (50, 92): RED, (24, 50): CLEAR},
    "sheen": {(0, 50): (51, 119, 255, 255), (99, 50): (0, 85, 255, 255)},
    "clip-with-use": {(50, 50): RED, (10, 50): CLEAR},
    "size-in-em": {(50, 50): RED, (88, 50): RED, (5, 5): CLEAR},
    "display-p3": {(50, 50): (255, 85, 0, 255)},
    "css-variable": {(25, 50): (225, 29, 72, 255), (72, 50): (37, 99, 235, 255)},
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_has_its_shapes_and_its_colours(name):
    assert_colours(embedded((CASES / f"{name}.svg").read_bytes()), FILES[name])


PHOTO = base64.b64encode(art.saved(Image.new("RGB", (4, 4), RED[:3]), "PNG")).decode()
ALL_RED = {
    "style last": SQUARE.format('class="a"') + "<style>svg .a{fill:#e30613}</style>",
    "light-dark": SQUARE.format('style="fill:light-dark(#e30613, #fff)"'),
    "dark mode": "<style>rect{fill:#e30613}@media (prefers-color-scheme:dark){rect{fill:#fff}}</style>"
    + SQUARE.format(""),
    "light mode": "<style>@media (prefers-color-scheme:light){:root{fill:#e30613}}</style>"
    + SQUARE.format(""),
    "variable": "<style>:root{--a:#fff}g{--a:#e30613}</style><g>"
    + SQUARE.format('fill="var(--a, blue)"')
    + "</g>",
    "variable in rgb": SQUARE.format('style="--a:227 6 19;fill:rgb(var(--a) / 100%)"'),
    "important": "<style>rect:not(.b){fill:#e30613!important}</style>" + SQUARE.format('style="fill:blue"'),
    "attribute as fallback": SQUARE.format('fill="#e30613" style="fill:oklch(0.57 0.23 28)"'),
    "repeated id": '<linearGradient id="a"><stop stop-color="#e30613"/></linearGradient><g id="a"/>'
    + SQUARE.format('fill="url(#a)"'),
    "wrong effects": SQUARE.format('id="a" fill="#e30613" clip-path="url(#a)" filter="url(#gone)"'),
    "current colour": SQUARE.format('color="#e30613" fill="currentcolor"'),
    "transform in CSS": SQUARE.format('x="-100" fill="#e30613" style="transform:translate(100px, 0)"'),
    "photo of the wrong type": f'<image width="100" height="100" href="data:img/png;base64,{PHOTO}"/>',
    "Illustrator's data": '<switch><foreignObject requiredExtensions="ai">x</foreignObject>'
    + SQUARE.format('fill="#e30613"')
    + "</switch>",
}


@pytest.mark.parametrize("body", ALL_RED.values(), ids=ALL_RED)
def test_what_a_browser_shows_as_red_is_red(body):
    assert_colours(embedded(art.svg(body)), {(20, 80): RED})


@pytest.mark.parametrize("font", ["", 'font-family="Nope"', 'style="font:bold 60px Arial"'])
def test_text_is_printed_whichever_fonts_the_computer_has(font):
    pixels = embedded(art.svg(f'<text x="5" y="70" font-size="60" {font}>Hi</text>'))
    left, top, right, bottom = (100 * edge / pixels.width for edge in pixels.getchannel("A").getbbox())
    assert 5 <= left < 12 and 55 < right < 75 and 22 < top < 34 and bottom == pytest.approx(70, abs=2)


DISC = '<circle cx="30" cy="30" r="10" fill="#e30613"/>'
SAVED = {
    "no size": art.svg(DISC, size=""),
    "no namespace": f'<svg viewBox="20 20 20 20">{DISC}</svg>'.encode(),
    "UTF-16": art.svg(DISC, 'viewBox="20,20,20,20" width="100%"').decode().encode("utf-16"),
    "flipped": art.svg(DISC, 'viewBox="20 20 20 20" transform="scale(-1 1)" style="width:1em"'),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_disc_fills_its_place_however_it_was_saved(content):
    pixels = embedded(content)
    assert art.where(np.asarray(pixels.convert("RGBa"))[..., :3], RED[:3])[2:] == pytest.approx(
        (213, 213), abs=8
    )


REFUSED = {
    "oklch(0.57": SQUARE.format('fill="oklch(0.57 0.23 28)"'),
    "transform-box": SQUARE.format('style="transform-box:fill-box;transform:rotate(9deg)"'),
    "HTML": '<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Hi</p></foreignObject>',
    "font that it embeds": "<style>@font-face{font-family:a;src:url(data:,x)}</style><text>Hi</text>",
    "U+10FFFD": '<text y="50">\U0010fffd</text>',
    "animation": SQUARE.format("") + '<set attributeName="fill" to="red" fill="freeze"/>',
    "CSS variable": SQUARE.format('id="a" fill="var(--a)"') + '<use href="#a" style="--a:red"/>',
    "holds a picture": SQUARE.format("")
    + f'<image width="9" height="9" href="data:image/png;base64,{PHOTO[:60]}"/>',
    "cannot be read": SQUARE.format('style="--a:var(--a);fill:var(--a)"'),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_would_print_wrongly_is_refused_with_its_cause(cause):
    with pytest.raises(ProblemError) as raised:
        embedded(art.svg(REFUSED[cause]))
    (problem,) = raised.value.problems
    assert problem.code == "bad-art" and cause in problem.message
