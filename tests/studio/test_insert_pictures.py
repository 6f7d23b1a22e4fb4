"""The easel's picture is drawn from what earlier ones left behind, and must still be the printed insert."""

from dataclasses import replace
from io import BytesIO

import resvg_py
from PIL import Image, ImageChops, ImageFilter

from fitspress.drawing.dimensions import Dimensions
from fitspress.drawing.scene import Page
from fitspress.export.svg import SvgSeries, svg_bytes
from fitspress.parts.inserts import insert_face
from fitspress.products.options import PrintOptions
from fitspress.spec import load
from fitspress.studio import art
from tests.studio.page import cell, checked, press


def pixels(svg):
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, width=180, dpi=96, skip_system_fonts=True))


def test_each_insert_of_a_series_has_the_pixels_of_the_printed_one():
    pitfalls, playground = load("fits/3").game, load("playground").game
    green = replace(pitfalls, art=pitfalls.art._replace(color="#14532d"))
    boards = [(playground, board) for board in playground.boards[::2]]
    for game, board in [(pitfalls, pitfalls.boards[0]), *boards, (green, green.boards[0]), boards[0]]:
        box = Dimensions().insert(game.width, game.height)
        with PrintOptions().look(game.art) as style:
            page = Page(box.width, box.height, insert_face(game, board, 0, Dimensions(), style))
        assert pixels(art.insert(game, board)["picture"]) == pixels(svg_bytes(page).decode()), board.name


AS_AN_IMAGE = """async (holder, svg) => {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  Object.assign(image.style, { display: "block", width: "100%", height: "100%" });
  holder.replaceChildren(image);
  await image.decode();
}"""


def test_after_many_edits_the_easel_shows_the_whole_of_the_last_picture(serve, visit, monkeypatch):
    """The page reads only the definitions that are new to it. Zones have clips, which it keeps apart."""
    ponds = next(n for n, board in enumerate(load("playground").game.boards, 1) if board.grid.zones)
    page = visit(serve(f"playground/{ponds}"))
    for column, key in enumerate("3A-.7", 1):
        cell(page, column, 12).press(key)
        checked(page)
    press(page, "#undo")
    checked(page)
    monkeypatch.setattr(art, "_INSERTS", SvgSeries())  # as after a restart: the same ids name other shapes
    with page.expect_response("**/api/view") as answer:
        cell(page, 6, 12).press("B")
    checked(page)
    easel = page.locator("#insert-picture")
    assert easel.locator("clipPath").count()
    shots = [easel.screenshot()]
    easel.evaluate(AS_AN_IMAGE, answer.value.json()["board"]["insert"]["picture"])
    shots.append(easel.screenshot())
    inline, whole = (Image.open(BytesIO(shot)).convert("L").filter(ImageFilter.BoxBlur(2)) for shot in shots)
    assert ImageChops.difference(inline, whole).getextrema()[1] < 40
