"""The easel's picture is drawn from what earlier ones left behind, and must still be the printed insert."""

from dataclasses import replace

import resvg_py

from fitspress.drawing.dimensions import Dimensions
from fitspress.drawing.scene import Page
from fitspress.export.svg import svg_bytes
from fitspress.parts.inserts import insert_face
from fitspress.products.options import PrintOptions
from fitspress.spec import load
from fitspress.studio import art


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
