"""The searches that lay out a set, on games that they were not tuned on."""

import random

import pytest
import shapely

import fitspress
from fitspress.drawing.polyomino import squares
from fitspress.engine import Piece, normalise
from fitspress.parts.nesting import extent, spaced, tightest
from tests.products.kit.measuring import straight_runs

ROOMS = [(6.1, 17.5), (8.5, 12.6)]


def random_pieces(seed):
    chance = random.Random(seed)

    def grown(size):
        cells = {(0, 0)}
        while len(cells) < size:
            (x, y), (dx, dy) = chance.choice(sorted(cells)), chance.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
            cells.add((x + dx, y + dy))
        return normalise(cells)

    return [Piece(f"P{n}", grown(chance.randint(1, 7))) for n in range(chance.choice([1, 4, 9, 14, 25]))]


def shapes(nest):
    return [
        shapely.union_all(
            [
                shapely.box(x + c, y + r, x + c + 1, y + r + 1).buffer(1e-9, join_style="mitre")
                for c, r in squares(shape)
            ]
        )
        for _, shape, x, y in nest
    ]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("gap", [0, 4])
def test_every_piece_is_laid_once_inside_a_room_and_apart(seed, gap):
    pieces = random_pieces(seed)
    nests = spaced(pieces, ROOMS, 15, gap) if gap else tightest(pieces, (6, 12), ROOMS)
    assert sorted(n.piece.name for nest in nests for n in nest) == sorted(piece.name for piece in pieces)
    for nest in nests:
        assert all(n.shape in n.piece.orientations and min(n.x, n.y) >= 0 for n in nest)
        assert any(extent(nest)[0] <= across and extent(nest)[1] <= down for across, down in ROOMS)
        laid = [shape.buffer(gap / 30 - 1e-6, join_style="mitre") for shape in shapes(nest)]
        assert all(a.disjoint(b) for n, a in enumerate(laid) for b in laid[:n])


@pytest.mark.parametrize("seed", range(3))
def test_the_few_cuts_do_not_depend_on_the_order_of_the_pieces(seed):
    pieces = random.Random(seed).sample(fitspress.load("fits").pieces, 16)
    (nest,) = tightest(pieces, (6, 12), ROOMS)
    assert straight_runs(shape.exterior.coords for shape in shapes(nest)) <= 40


def test_a_piece_too_large_for_any_room_gets_a_block_of_its_own():
    long, short = (Piece(f"I{n}", normalise((x, 0) for x in range(n))) for n in (9, 2))
    for nests in (tightest([long, short], (3, 3), [(4, 4)]), spaced([long, short], [(4, 4)], 15, 4)):
        assert [[n.piece for n in nest] for nest in nests] == [[short], [long]]


def test_blocks_that_were_cached_serve_a_game_that_is_loaded_again():
    first, again = ([Piece(piece.name, piece.shape) for piece in fitspress.load("fits").pieces] for _ in "12")
    nests = tightest(first, (6, 12), [(4, 5)])
    assert len(nests) > 1 and tightest(again, (6, 12), [(4, 5)]) == nests
