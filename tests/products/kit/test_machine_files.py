"""What `fitspress build` writes for cutters and 3D printers, against its own PDFs and manifest."""

import json
import os
import subprocess
import sys
from collections import defaultdict

import numpy as np
import pytest
import shapely

from tests.support.cutfiles import LAYERS, doubled_length, length, read_dxf, read_svg
from tests.support.measure import pages_of
from tests.support.meshes import read

KITS = {
    "default": "fits",
    "kerf": "fits --kerf 0.3 --paper letter",
    "duplex": "mini-fits --backs duplex --layout spaced",
    "tiled": "mini-fits --cell 30",
    "wide-kerf": "bento --backs none --cell 12 --kerf 3",
}


class Built:
    def __init__(self, folder, arguments):
        self.kerf = float(arguments[arguments.index("--kerf") + 1]) if "--kerf" in arguments else 0
        self.parts = defaultdict(list)
        for part in json.loads((folder / "manifest.json").read_text())["parts"]:
            self.parts[f"{part['file'].removesuffix('.pdf')}-{part['page']:02}"].append(part)
        self.files = {path.stem: path for path in sorted((folder / "cut").glob("*.svg"))}
        self.layers = {name: read_svg(path.read_bytes()) for name, path in self.files.items()}
        self._folder = folder

    def page(self, name):
        stem, _, number = name.rpartition("-")
        return pages_of(self._folder / f"{stem}.pdf")[int(number) - 1]


@pytest.fixture(scope="module")
def build(run, tmp_path_factory):
    kits = {}

    def built(name):
        if name not in kits:
            out, arguments = tmp_path_factory.mktemp(name), KITS[name].split()
            run("build", *arguments, "--players", 1, "--format", "pdf,cut-svg,dxf", "-o", out)
            kits[name] = Built(out / arguments[0], arguments)
        return kits[name]

    return built


@pytest.mark.slow
@pytest.mark.parametrize("name", KITS)
def test_nothing_is_cut_twice_or_off_the_page_and_the_formats_agree(build, name):
    kit = build(name)
    assert {stem.rpartition("-")[0] for stem in kit.files} >= {"boards", "inserts", "pieces", "cards", "box"}
    for stem, layers in kit.layers.items():
        page, paths = kit.page(stem), [path for layer in LAYERS for path in layers[layer]]
        assert doubled_length(paths) < 0.01, stem
        assert shapely.box(0, 0, page.width, page.height).contains(shapely.MultiLineString(paths)), stem
        dxf = read_dxf(kit.files[stem].with_suffix(".dxf").read_bytes(), page.height)
        for layer in LAYERS:
            assert all(a.equals_exact(b, 0.005) for a, b in zip(layers[layer], dxf[layer], strict=True)), stem


@pytest.mark.slow
@pytest.mark.parametrize("name", KITS)
def test_the_marks_lie_on_the_printed_ones(build, name):
    kit = build(name)
    for stem, layers in kit.layers.items():
        rings = [path for path in layers["engrave"] if path.is_ring and len(path.coords) > 30]
        printed = np.array([path.box for path in kit.page(stem).paths if len(path.lines) == 3])
        assert len(rings) >= 3
        for ring in rings:
            x, y = ring.centroid.coords[0]
            assert abs(printed - (x - 1.9, y - 1.9, 3.8, 3.8)).max(axis=1).min() < 0.01, stem


@pytest.mark.parametrize("name", ["default", "kerf", "duplex", "wide-kerf"])
def test_the_cuts_set_each_part_free_at_its_true_size(build, name):
    kit = build(name)
    checked = set()
    for stem, layers in kit.layers.items():
        # What is left of the sheet once the beam has passed.
        burnt = shapely.union_all(
            [path.buffer(max(kit.kerf / 2, 0.002), join_style="mitre") for path in layers["cut"]]
        )
        left = shapely.bounds(shapely.get_parts(shapely.box(0, 0, 999, 999) - burnt))
        sides = defaultdict(list)
        for part in kit.parts[stem]:
            if part["side"] == "front" or part["kind"] != "piece":
                x, y, width, height = part["box_mm"]
                sides[part["id"]].append(shapely.box(x, y, x + width, y + height))
                checked.add(part["kind"])
        for part, boxes in sides.items():
            if part.startswith("board"):  # a floor and three strips
                inside = [box for box in shapely.box(*left.T) if boxes[0].buffer(0.03).contains(box)]
                assert len(inside) == 4 and np.allclose(
                    shapely.total_bounds(inside), boxes[0].bounds, atol=0.03
                )
                continue
            assert abs(left - shapely.total_bounds(boxes)).max(axis=1).min() < 0.03, (stem, part)
    assert checked >= {"board", "insert", "piece", "start-card", "build-card", "box"}


def test_a_tight_set_takes_one_loop_and_the_lines_between_its_pieces(build):
    layers = build("default").layers["pieces-01"]
    *between, around = layers["cut"]
    assert around.is_ring and around.length == pytest.approx(2 * (90 + 180))
    assert not any(path.is_ring for path in between)
    grooves = [path for path in layers["engrave"] if shapely.Polygon(around.coords).covers(path)]
    assert length(between) + length(grooves) == pytest.approx(5 * 180 + 11 * 90)


def test_a_fits_set_takes_at_most_38_strokes_of_the_cutter(build):
    assert sum(len(path.coords) - 1 for path in build("default").layers["pieces-01"]["cut"]) <= 38


def test_a_folded_insert_is_one_outline_with_its_fold(build):
    layers = build("default").layers["inserts-01"]
    (cut,), (fold,) = layers["cut"], layers["fold"]
    assert (cut.length, fold.length) == pytest.approx((2 * (180 + 225), 225))
    assert fold.centroid.distance(cut.centroid) < 0.01


def test_options_reach_the_models(run, tmp_path):
    options = "--format stl --only pieces --pieces I3 --cell 20 --thickness 5 --clearance 0.25"
    run("build", "fits", *options.split(), "-o", tmp_path)
    (path,) = (tmp_path / "fits" / "3d").iterdir()
    assert read(path.name, path.read_bytes()).extents == pytest.approx((59.5, 19.5, 5), abs=1e-3)


@pytest.mark.slow
def test_every_process_writes_the_same_bytes(tmp_path):
    def written(seed, zone):
        options = "build fits --players 1 --cell 19 --only boards --format cut-svg,dxf,stl,3mf -o"
        environment = os.environ | {"PYTHONHASHSEED": seed, "TZ": zone}
        subprocess.run(
            [sys.executable, "-m", "fitspress", *options.split(), tmp_path / seed],
            env=environment,
            check=True,
        )
        return {path.name: path.read_bytes() for path in (tmp_path / seed).glob("fits/*/*")}

    first = written("1", "UTC")
    assert {name.rpartition(".")[2] for name in first} == {"svg", "dxf", "stl", "3mf"}
    assert written("2", "XXX-9") == first
