"""What hands need from the full kit, measured on the written PDFs."""

import numpy as np
import pytest
import shapely

from tests.products.kit.measuring import BLACK, dashed_lines, drawn_shape, ink_share, rectangle, straight_runs

OWN_HOLDER = ("--cell", 13.6, "--insert-size", "100x215", "--grid-offset", "9,42")


def luminance(pixels):
    rgb = np.asarray(pixels) / 255
    return np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92) @ (0.2126, 0.7152, 0.0722)


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_fits_kit_has_few_folds_and_a_set_takes_few_cuts(build, paper):
    kit = build("fits", "--paper", paper)
    folds = (shapely.MultiLineString(dashed_lines(page)) for page in kit.pages("kit.pdf")[3:])
    assert 5_000 < sum(lines.length for lines in folds) < 10_000
    pieces = [entry for entry in kit.entries("piece", "front") if entry["id"].endswith("red")]
    assert len(pieces) == 16
    assert straight_runs(drawn_shape(kit, entry).exterior.coords for entry in pieces) <= 39


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["piece", "start-card", "insert"])
def test_the_cut_line_shows_on_dark_colours(build, kind):
    kit = build("fits", "--paper", "a4")
    entry = next(e for e in kit.entries(kind, "front") if kind == "start-card" or e["id"].endswith("blue"))
    raster, edge = luminance(kit.page_of(entry).raster(12, smooth=False)), drawn_shape(kit, entry)
    folds = shapely.MultiLineString(dashed_lines(kit.page_of(entry)))

    def along(inset):
        ring = edge.buffer(-inset, join_style="mitre").exterior
        points = (ring.interpolate(share, normalized=True) for share in np.linspace(0, 1, 60))
        return np.median([raster[int(p.y * 12), int(p.x * 12)] for p in points if p.distance(folds) > 1])

    assert (along(0.25) + 0.05) / (along(0) + 0.05) > 7


@pytest.mark.parametrize("arguments", [("--paper", "a4"), ("--theme", "mono"), ("--layout", "spaced")])
def test_each_square_has_a_mark_on_its_back_that_stays_inside_when_two_millimetres_off(build, arguments):
    kit = build("fits", *arguments)
    page = kit.pages("pieces.pdf")[0]
    tiles = [rectangle(p.box) for p in page.paths if np.allclose(p.box[2:], 10.5, atol=0.1)]
    assert len(tiles) == 72
    for front in kit.entries("piece", "front")[:16]:
        face, back = drawn_shape(kit, front), rectangle(kit.back_of(front)["box_mm"])
        (x, y), (across, down) = face.envelope.centroid.coords[0], back.centroid.coords[0]
        flip = (-1, 1) if abs(y - down) < 0.1 else (1, -1)
        behind = shapely.affinity.scale(face, *flip, origin=((x + across) / 2, (y + down) / 2))
        assert sum(behind.buffer(-2).contains(tile) for tile in tiles) == int(front["name"][1])


@pytest.mark.parametrize(
    ("game", "paper", "gap"), [("fits", "a4", 5), ("fits", "letter", 4), ("mini-fits", "a4", 7)]
)
def test_a_spaced_set_has_room_for_scissors_on_one_sheet(build, game, paper, gap):
    kit = build(game, "--layout", "spaced", "--only", "pieces", "--paper", paper)
    assert len(kit.pages("pieces.pdf")) == 4
    shapes = [drawn_shape(kit, entry) for entry in kit.entries("piece", "front") if entry["page"] == 1]
    assert min(a.distance(b) for n, a in enumerate(shapes) for b in shapes[:n]) >= gap


def test_no_thickness_means_no_core_and_pieces_on_card(build):
    kit = build("fits", "--thickness", 0, "--players", 1)
    guide = kit.text("guide.pdf")
    assert not any(word in kit.text("kit.pdf") for word in ("ereal", " core", " 0 mm"))
    assert "Pieces Card" in guide and "four layers of spare card" in guide


def test_a_flat_frame_has_no_folds_and_its_guide_no_stand(build):
    kit = build("mini-fits")
    assert not any(dashed_lines(page) for page in kit.pages("boards.pdf"))
    assert "stand" not in kit.text("guide.pdf").replace("Standard", "")


def test_a_stand_takes_next_to_no_ink(build):
    kit = build("fits", "--paper", "a4")
    assert ink_share([kit.page_of(kit.entries("stand")[0])])[0] < 0.02


def test_faces_that_do_not_fit_side_by_side_are_printed_apart_and_whole(build):
    kit = build("fits", "--players", 1, *OWN_HOLDER)
    assert len(kit.entries("insert")) == 4 and not any("tiles" in entry for entry in kit.entries("insert"))
    for entry in kit.entries("insert"):
        page = kit.page_of(entry)
        lines = shapely.MultiLineString([line for p in page.paths if p.stroke == BLACK for line in p.lines])
        assert lines.buffer(0.03).contains(rectangle(entry["box_mm"]).exterior)
        assert entry["name"] in page.text_in(entry["box_mm"]) and "printed apart" in page.text
    assert "Faces printed apart" in kit.text("guide.pdf")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cell", "backs", "clear_of_the_grid"),
    [(20, "fold", True), (20, "duplex", True), (30, "fold", False), (40, "none", False)],
)
def test_a_seam_avoids_text_and_runs_between_cells_or_beside_the_grid(build, cell, backs, clear_of_the_grid):
    kit = build("fits", "--only", "inserts", "--players", 1, "--cell", cell, "--backs", backs)
    for entry in kit.entries("insert", "front"):
        grid, seams = np.subtract(entry["grid_mm"], (*entry["box_mm"][:2], 0, 0)), 0
        for tile in entry["tiles"]:
            page, origin = kit.page_of(tile), np.array(tile["box_mm"][:2])
            # The dotted line shows where the next tile's edge goes.
            dotted = [
                line for p in page.paths if p.dashed and abs(p.stroke_width - 0.3) < 0.01 for line in p.lines
            ]
            for line in dotted:
                seams += 1
                assert not any(rectangle(box).intersects(shapely.LineString(line)) for box in page.text_boxes)
                axis = int(abs(line[0][1] - line[1][1]) < 0.01)
                cells = (line[0][axis] - origin[axis] - grid[axis]) / cell
                outside = not 0.01 < cells < grid[axis + 2] / cell - 0.01
                assert outside or (not clear_of_the_grid and cells == pytest.approx(round(cells), abs=0.01))
        assert seams >= len(entry["tiles"]) - 1 > 0


def test_score_sheets_have_a_line_between_them(build):
    kit = build("fits", "--paper", "a4")
    first, second = (rectangle(entry["box_mm"]).buffer(0.02) for entry in kit.entries("score-sheet")[:2])
    drawn = [line for path in kit.pages("score-sheets.pdf")[0].paths if path.stroke for line in path.lines]
    assert any(
        len(line) == 2 and shapely.LineString(line).intersection(first & second).length > 100
        for line in drawn
    )
