import zipfile
from io import BytesIO

import numpy as np
import pytest
import trimesh

from fitspress.drawing.dimensions import Dimensions
from tests.support.meshes import (
    assembled,
    assert_printable,
    block,
    collide,
    files,
    game,
    piece,
    read,
    unsupported_area,
)

AWKWARD = (
    piece("dot", "#"),
    piece("ring", "###", "#.#", "###"),
    piece("corners touch", "##.", "#.#", "###"),
    piece("bar", "########"),
    piece("hook", "#######", "#......"),
    piece("slab", "####", "####"),
)


def test_the_overhang_measure_sees_a_ceiling():
    table = trimesh.util.concatenate(
        trimesh.creation.box(bounds=bounds) for bounds in ([[0, 0, 0], [1, 1, 5]], [[0, 0, 5], [10, 10, 6]])
    )
    assert unsupported_area(table) == pytest.approx(100)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["fits", "mini-fits", "bento"])
def test_every_bundled_model_is_printable_and_alike_in_both_formats(name):
    written = files(game(name), formats=("stl", "3mf"))
    assert {f"3d/piece-{each.name}.stl" for each in game(name).pieces} | {"3d/tray.stl"} <= set(written)
    for path, content in written.items():
        assert_printable(path, content)
        twin = path.replace(".3mf", ".stl")
        assert read(path, content).volume == pytest.approx(read(twin, written[twin]).volume, rel=1e-4)


def test_3mf_says_millimetres():
    written = files(game(), formats=("3mf",), pieces=())
    assert all(name.endswith(".3mf") for name in written)
    assert b'unit="millimeter"' in zipfile.ZipFile(BytesIO(written["3d/tray.3mf"])).read("3D/3dmodel.model")


@pytest.mark.parametrize(
    ("cell", "clearance"), [(8, 0), (8, 2), (15, None), (17.35, 0.4), (27, 0), (40, 10), (40, None)]
)
def test_awkward_pieces_are_printable(cell, clearance):
    for name, content in files(
        game(pieces=AWKWARD), Dimensions(cell=cell), tray=False, clearance=clearance
    ).items():
        assert_printable(name, content)


@pytest.mark.parametrize(
    ("dimensions", "clearance", "size"),
    [
        (Dimensions(), None, (44.7, 14.7, 4)),
        (Dimensions(), 0, (45, 15, 4)),
        (Dimensions(cell=20, thickness=5), 0.4, (59.2, 19.2, 5)),
    ],
)
def test_size_follows_cell_clearance_and_thickness(dimensions, clearance, size):
    written = files(game(), dimensions, pieces=(game().piece("I3"),), tray=False, clearance=clearance)
    assert list(written) == ["3d/piece-I3.stl"]
    assert read("stl", written["3d/piece-I3.stl"]).extents == pytest.approx(size, abs=1e-3)


def test_squares_are_grooved_on_both_faces_and_lie_as_drawn():
    solids = assembled(game(), pieces=game().pieces, tray=False)
    for each in game().pieces:
        solid, cells = solids[f"piece-{each.name}"], set(each.shape.cells)
        for z, islands in ((0.3, len(cells)), (2, 1), (3.7, len(cells))):
            assert len(solid.slice(z).decompose()) == islands, (each.name, z)
        for cell in np.ndindex(4, 4):
            x, y = np.multiply(cell, 15)
            assert collide(solid, block((x, y, 0), (x + 15, y + 15, 3))) == (cell in cells)


def test_a_piece_longer_than_the_bed_is_dovetailed():
    near, far = assembled(game(pieces=AWKWARD), Dimensions(cell=40), pieces=AWKWARD[3:4], tray=False).values()
    assert not collide(near, far)
    assert collide(near, far.translate((1, 0, 0)))
    assert (near + far).bounding_box() == pytest.approx((0.15, 0.15, 0, 319.85, 39.85, 4), abs=1e-3)


def test_names_are_safe_distinct_and_stable():
    names = [
        "a",
        "A",
        "a-2",
        "../../up",
        "a/b",
        "a\\b",
        '<&">',
        "é",
        "e\u0301",
        "x" * 300,
        "x" * 301,
        "bar.1of2",
    ]
    pieces = (*(piece(name, "#") for name in names), AWKWARD[3])
    crowded, large = game(pieces=pieces), Dimensions(cell=40)
    written = files(crowded, large, ("3mf",), tray=False)
    assert len({name.casefold() for name in written}) == len(names) + 2
    for name, content in written.items():
        assert name.count("/") == 1 and not set(name) & set('\\<>"') and len(name.encode()) < 150
        assert read(name, content).is_watertight
    assert list(files(crowded, large, ("3mf",), pieces=pieces[1:2], tray=False)) == [list(written)[1]]
