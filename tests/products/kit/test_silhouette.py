"""`--marks silhouette`, and the sizes that a build gives for a cutter's program."""

import re
from itertools import chain

import numpy as np
import pytest
import shapely

from tests.products.kit.measuring import BLACK
from tests.support.cutfiles import read_svg

CUTTER = ("--format", "pdf,cut-svg", "--players", 1)


def span_in(summary):
    return tuple(map(float, re.search(r"span ([\d.]+) x ([\d.]+) mm", summary).groups()))


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments",
    [
        ("--paper", "letter"),
        ("--paper", "a4", "--edition", "quick", "--backs", "duplex"),
        ("--paper", "a5", "--margin", 8),
    ],
)
def test_each_sheet_to_cut_has_the_three_marks_and_nothing_else_near_them(build, arguments):
    kit = build("mini-fits", "--marks", "silhouette", *CUTTER, *arguments)
    files = sorted((kit.path / "cut").iterdir())
    assert len(files) >= 2
    for file in files:
        stem, _, number = file.stem.rpartition("-")
        page = kit.pages(f"{stem}.pdf")[int(number) - 1]
        right, bottom = page.width - 10, page.height - 10
        (ells,) = (
            p.lines
            for p in page.paths
            if p.fill is None
            and p.stroke == BLACK
            and abs(p.stroke_width - 1) < 0.01
            and np.allclose(p.box[:2], 10, atol=0.01)
        )
        expected = [
            [(right - 10, 10), (right, 10), (right, 20)],
            [(10, bottom - 10), (10, bottom), (20, bottom)],
        ]
        assert np.allclose(ells, expected, atol=0.01)

        ink = page.raster(4).min(axis=2) < 128
        square = np.zeros((21 * 4, 21 * 4), bool)
        square[38:62, 38:62] = True  # 9.5 to 15.5 mm, as on the sheets of silhouette-card-maker
        assert np.array_equal(ink[: 21 * 4, : 21 * 4], square)
        for corner, area in ((ink[:, ::-1], 20), (ink[::-1], 20)):
            assert corner[: 21 * 4, : 21 * 4].sum() / 16 == pytest.approx(area, abs=5), file.name
        lines = [path for paths in read_svg(file.read_bytes()).values() for path in paths]
        assert shapely.total_bounds(lines) == pytest.approx((10, 10, right, bottom), abs=0.01)
    assert span_in(kit.result.stdout) == pytest.approx((right - 10, bottom - 10), abs=0.05)
    assert "length 10 mm (0.394 in), thickness 1 mm (0.039 in), and every inset 10 mm" in kit.result.stdout


def test_the_summary_gives_the_size_of_the_lines_and_counts_only_sheets_that_are_cut(build):
    kit = build("mini-fits", "--format", "cut-svg", "--players", 1, "--paper", "a4")
    files = list((kit.path / "cut").iterdir())
    assert f"for {len(files)} sheets of A4" in kit.result.stdout
    for file in files:
        left, top, right, bottom = shapely.total_bounds([*chain(*read_svg(file.read_bytes()).values())])
        assert (right - left, bottom - top) == pytest.approx(span_in(kit.result.stdout), abs=0.01)
        assert (left + right, top + bottom) == pytest.approx((210, 297), abs=0.01)


@pytest.mark.parametrize(("paper", "hint"), [("297x210", "--paper 210x297"), ("100x140", "A5")])
def test_paper_that_cannot_take_the_marks_is_refused_with_a_way_out(run, tmp_path, paper, hint):
    result = run("build", "fits", "--marks", "silhouette", "--paper", paper, "-o", tmp_path, status=1)
    assert hint in result.stderr and not list(tmp_path.iterdir())
