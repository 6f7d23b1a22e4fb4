"""The tray and the stand, put together from the written files and tried with booleans."""

from itertools import combinations

import networkx
import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from fitspress.drawing.dimensions import RAMP_DEGREES, Dimensions
from fitspress.drawing.polyomino import squares
from fitspress.engine import normalise
from fitspress.parts.nesting import tiling
from fitspress.solids.holder import holder_parts
from tests.support.meshes import assembled, assert_printable, block, collide, files, game, joined, named

FLOOR, CARD = 2.0, 0.7
MARGINS = Dimensions(insert_size=(110, 240), grid_offset=(8, 50))
AXES = [sign * axis for axis in np.eye(3) for sign in (1, -1)]


def level_tray(game, dimensions):
    """With the grid's bottom left corner above the origin, and its underside on z = 0."""
    parts = assembled(game, dimensions)
    return named(parts, "tray").transform(np.linalg.inv(holder_parts(game, dimensions)[0].pose)[:3])


def insert(game, dimensions, beyond=0):
    """Two plies of card where they belong, or all the way there from `beyond` the top."""
    size, grid = dimensions.insert(game.width, game.height), dimensions.grid(game.width, game.height)
    low = (-grid.x, grid.bottom - size.height + 0.001, FLOOR + 0.001)
    return block(low, (size.width - grid.x, grid.bottom + beyond, FLOOR + CARD))


def full_set(game, dimensions, clearance):
    """The written pieces, turned and flipped to fill the grid."""
    solids = assembled(game, dimensions, pieces=game.pieces, tray=False, clearance=clearance)
    for piece, shape, x, y in tiling(game.pieces, game.width, game.height, width=150):
        solid, cells = solids[f"piece-{piece.name}"], piece.shape
        for step in range(8):
            if cells == normalise(squares(shape)):
                break
            solid, cells = solid.rotate((0, 0, -90)), cells.turned()
            if step == 3:
                solid, cells = solid.rotate((0, 180, 0)), cells.flipped()
        left, front, low, right, back, _ = solid.bounding_box()
        middle = np.multiply((x + shape.width / 2, y + shape.height / 2), dimensions.cell)
        yield solid.translate((*(middle - ((left + right) / 2, (front + back) / 2)), FLOOR + CARD - low))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "dimensions", "clearance", "gap"),
    [
        ("fits", Dimensions(), None, 0.3),
        ("mini-fits", Dimensions(), None, 0.3),
        ("fits", Dimensions(cell=8), 0.25, 0.5),
        ("mini-fits", Dimensions(cell=40, thickness=6), None, 0.3),
        ("fits", MARGINS, None, 0.3),
    ],
)
def test_a_full_set_fits_the_tray_and_slides_out(name, dimensions, clearance, gap):
    tray, pieces = level_tray(game(name), dimensions), list(full_set(game(name), dimensions, clearance))
    assert len(pieces) == len(game(name).pieces)
    assert min(a.min_gap(b, 1) for a, b in combinations(pieces, 2)) == pytest.approx(gap, abs=1e-3)
    whole = joined(pieces)
    assert whole.min_gap(tray, 1) > gap / 2 - 1e-3
    assert not collide(tray, (whole + whole.translate((0, 1000, 0))).hull())
    # The walls keep the pieces within half a millimetre of the grid.
    for nudge in ((0.55, 0, 0), (-0.55, 0, 0), (0, -0.35, 0)):
        assert collide(tray, whole.translate(nudge))


def test_the_default_holders():
    assert list(assembled(game("mini-fits"))) == ["tray"]
    assert list(assembled(game("fits"))) == ["tray", "stand-left", "stand-right", "stand-brace"]


@pytest.mark.parametrize(("name", "degrees"), [("fits", RAMP_DEGREES), ("mini-fits", 0)])
def test_the_floor_is_inclined_for_a_ramp_only(name, degrees):
    holder = joined(assembled(game(name)).values())
    near, far = ((holder ^ block((20, y - 0.01, 0), (21, y, 200))).bounding_box()[5] for y in (50, 100))
    assert np.degrees(np.arctan2(far - near, 50)) == pytest.approx(degrees, abs=0.01)


@st.composite
def holders(draw):
    width, height = draw(st.integers(1, 16)), draw(st.integers(1, 24))
    cell = draw(st.integers(80, 400)) / 10
    sizes = {"cell": cell, "thickness": draw(st.sampled_from([1.5, 4, 10]))}
    if draw(st.booleans()):
        left, right, top, bottom = (draw(st.sampled_from([0, 0.4, 2, 12.5, 40])) for _ in range(4))
        sizes |= {
            "insert_size": (left + width * cell + right, top + height * cell + bottom),
            "grid_offset": (left, top),
        }
    return (width, height, draw(st.sampled_from(["ramp", "frame"]))), Dimensions(**sizes)


def check_insert(chosen, dimensions):
    tray, card = level_tray(chosen, dimensions), insert(chosen, dimensions)
    for side in (-0.45, 0.45):
        assert not collide(tray, insert(chosen, dimensions, beyond=500).translate((side, 0, 0)))
        assert collide(tray, card.translate((side * 1.5, 0, 0)))
        lifted = card.translate((side, 0, 1))
        for half in (1, -1):
            edge = lifted.trim_by_plane((half, 0, 0), half * chosen.width * dimensions.cell / 2)
            assert collide(tray, (edge + edge.translate((0, 0, 30))).hull())
    assert collide(tray, card.translate((0, -0.2, 0)))
    grid = dimensions.grid(chosen.width, chosen.height)
    assert not collide(tray, block((1.5, 0.01, FLOOR + 0.01), (grid.width - 1.5, grid.height, 50)))


def check_joints(parts):
    """No two parts overlap, and each is held to the rest: it cannot slide away along either axis."""
    held = networkx.Graph()
    held.add_nodes_from(parts)
    for (one, a), (other, b) in combinations(parts.items(), 2):
        low, high = np.array([a.bounding_box(), b.bounding_box()]).reshape(2, 2, 3).transpose(1, 0, 2)
        if (low.max(axis=0) < high.min(axis=0) + 0.01).all():
            assert (a ^ b).volume() < 0.3, (one, other)
            blocked = sum(collide(a.translate(axis * 1.5), b) for axis in AXES)
            if blocked >= 4:
                held.add_edge(one, other)
    assert networkx.is_connected(held), list(networkx.connected_components(held))
    for whole in {name.partition(".")[0] for name in parts}:
        sections = held.subgraph(name for name in parts if name.partition(".")[0] == whole)
        assert networkx.is_connected(sections), list(networkx.connected_components(sections))


def check_footing(parts):
    """It stands on the table, on feet that lie round its weight, and every section rests on the stand."""
    whole = joined(parts.values())
    assert whole.bounding_box()[2] == pytest.approx(0, abs=1e-3)
    feet, tray = whole.slice(0.2).hull(), named(parts, "tray").project()
    assert (tray ^ feet).area() > 0.65 * tray.area()
    stand = named(parts, "stand")
    for name, part in parts.items():
        if name.startswith("tray") and "walls" not in name and not stand.is_empty():
            assert collide(part.translate((0, 0, -0.1)), stand), name


@pytest.mark.slow
@settings(max_examples=5, deadline=None, derandomize=True, database=None)
@given(holders())
@example(((6, 12, "ramp"), Dimensions()))
@example(((6, 10, "frame"), Dimensions()))
@example(((6, 12, "ramp"), MARGINS))
@example(((1, 1, "ramp"), Dimensions(cell=8)))
@example(((1, 24, "ramp"), Dimensions(cell=9)))
@example(((6, 8, "frame"), Dimensions(cell=37, insert_size=(222, 321), grid_offset=(0, 12.5))))
@example(((3, 17, "ramp"), Dimensions(cell=37.3)))
@example(((10, 24, "ramp"), Dimensions(cell=38.7, thickness=10)))
def test_any_holder_prints_goes_together_and_holds_its_insert(holder):
    (width, height, kind), dimensions = holder
    chosen = game(width=width, height=height, holder=kind)
    for name, content in files(chosen, dimensions, pieces=()).items():
        assert_printable(name, content)
    check_insert(chosen, dimensions)
    parts = assembled(chosen, dimensions)
    check_joints(parts)
    check_footing(parts)
