"""What the pencil game needs on paper, measured on the written PDF."""

import numpy as np
import pytest

import fitspress
from fitspress.drawing.theme import THEMES
from fitspress.parts.manual.examples import forbidden_tuck, way_in
from fitspress.products.pad import PadOptions, pad_pdf, plan_pad
from tests.support.measure import pages_of

FITS = fitspress.load("fits")


def pencil(**options):
    return pages_of(pad_pdf(plan_pad(FITS, PadOptions.read({"style": "pencil", **options}))))


@pytest.mark.parametrize("theme", THEMES)
def test_a_piece_shows_its_squares(theme):
    sheet = pencil(sheets=1, theme=theme)[0]
    # The four lines inside the X are the edges of its middle square.
    boxes = [
        path.box
        for path in sheet.paths
        if path.stroke and len(path.lines) == 4 and path.stroke_width >= path.box[2] / 10 > 0.1
    ]
    assert any(width == pytest.approx(height) and width < 2 for _x, _y, width, height in boxes)


@pytest.mark.parametrize(
    ("options", "games"), [({"sheets": 4}, 1), ({"sheets": 8}, 2), ({"sheets": 4, "names": "Ada,Ben"}, 2)]
)
def test_there_are_deals_only_for_the_games_that_there_are_sheets_for(options, games):
    assert pencil(large_pieces="none", **options)[-1].text.count("Game ") == games


def test_the_caller_sees_a_drop_and_is_told_how_to_play_too():
    page = pencil(sheets=4, large_pieces="none")[-1]
    assert all(words in page.text for words in ("Straight down", "No tucking", "If the caller plays too"))
    red = tuple(bytes.fromhex(THEMES["color"].danger.base[1:]))
    (arrow,) = (path for path in page.paths if path.stroke == red)
    down, across, _head = (line[-1] - line[0] for line in arrow.lines)
    assert down[1] > 5 and abs(across[0]) > 3 and np.allclose((down[0], across[1]), 0, atol=0.01)


@pytest.mark.parametrize("name", ["fits", "mini-fits", "bento"])
def test_the_pictured_tuck_is_one_that_a_piece_could_slide_into(name):
    game = fitspress.load(name)
    tuck = forbidden_tuck(game, game.boards[0])
    beside = {(column + way_in(tuck), row) for column, row in tuck.move.cells}
    assert way_in(tuck) and beside in [set(move.cells) for move in tuck.before.drops(tuck.move.piece)]
