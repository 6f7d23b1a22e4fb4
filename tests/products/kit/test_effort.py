"""The effort that a kit states is the one that its cut files show."""

import json

import numpy as np
import pytest
import shapely

import fitspress
from fitspress.products.kit.effort import straight_runs
from tests.products.kit.measuring import drawn_shape
from tests.support.cutfiles import length, read_svg


def strokes(paths):
    """How many straight strokes there are, once those that continue each other are joined."""
    ends = np.concatenate([np.stack([path.coords[:-1], path.coords[1:]], axis=1) for path in paths])
    ways = ends[:, 1] - ends[:, 0]
    ways /= np.linalg.norm(ways, axis=1, keepdims=True)
    lines = shapely.linestrings(ends)
    touching = shapely.STRtree(lines).query(lines, "dwithin", 0.01).T
    return len(lines) - sum(a < b and abs(ways[a] @ ways[b]) > 1 - 1e-7 for a, b in touching)


@pytest.mark.parametrize("edition", ["quick", "mounted", "full"])
def test_the_manifest_the_guide_and_the_summary_give_what_the_cut_files_show(build, edition):
    kit = build("mini-fits", "--edition", edition, "--players", 2, "--format", "pdf,cut-svg")
    effort = kit.manifest["effort"]
    files = [path for path in (kit.path / "cut").iterdir() if not path.name.startswith("box")]
    sheets = [read_svg(path.read_bytes()) for path in files]
    assert effort["cut_mm"] == pytest.approx(sum(length(sheet["cut"]) for sheet in sheets), abs=2)
    assert effort["fold_mm"] == pytest.approx(sum(length(sheet.get("fold", [])) for sheet in sheets), abs=2)
    assert effort["cuts"] == sum(strokes(sheet["cut"]) for sheet in sheets)
    assert effort["sheets"] == len(kit.pages("kit.pdf"))
    cuts = f"{effort['cuts']} cuts, {round(effort['cut_mm'] / 1000, 1):g} m in all"
    assert (cuts in kit.text("guide.pdf")) == (edition != "quick"), "its guide keeps the room for how to play"
    assert f"{effort['minutes']} min" in kit.text("guide.pdf")
    assert f"About {effort['minutes']} minutes" in kit.result.output
    assert f"{effort['cuts']} cuts" in kit.result.output
    assert f"{effort['inside_corners']} inside corners" in kit.result.output


def test_inside_corners_are_those_of_the_pieces(build):
    kit = build("fits", "--edition", "quick", "--paper", "a4")
    corners = [
        len(drawn_shape(kit, entry).simplify(0.01).exterior.coords) - 1 for entry in kit.entries("piece")
    ]
    # A shape of right angles has four more outside corners than inside ones.
    assert kit.manifest["effort"]["inside_corners"] == sum((count - 4) // 2 for count in corners) > 0


def test_a_hole_has_only_inside_corners_and_the_minutes_follow_the_stated_rates(build, custom_game):
    game = custom_game(3, 3, {"Ring": "###/#.#/###"}, players=1)
    effort = build(game, "--edition", "quick", "--only", "pieces", "--cell", 40).manifest["effort"]
    seconds = 8 * 4 + 64 * 0.4 + 4 * 3
    assert effort == {
        **{"sheets": 1, "cuts": 8, "cut_mm": 640, "inside_corners": 4},
        **{"fold_mm": 0, "glue_joints": 0, "minutes": -(-seconds // 60)},
    }


def test_a_tiled_part_is_counted_once_with_a_trim_and_a_joint_for_each_seam(build):
    whole, tiled = (
        build("fits", "--only", "outline", "--cell", 21, "--paper", paper).manifest["effort"]
        for paper in ("a3", "a4")
    )
    assert (whole["sheets"], whole["cuts"], whole["glue_joints"]) == (1, 4, 0)
    assert (tiled["sheets"], tiled["cuts"], tiled["glue_joints"]) == (2, 5, 1)


def test_the_editions_rise_in_effort_and_the_quick_one_takes_under_half_an_hour(build):
    quick, mounted, full = (
        build("fits", "--edition", edition, "--paper", "a4").manifest["effort"]["minutes"]
        for edition in ("quick", "mounted", "full")
    )
    assert quick <= 30 < mounted < full


def test_reprinting_a_piece_leaves_the_effort_of_the_kit(tmp_path):
    def effort(**options):
        folder = fitspress.build("mini-fits", tmp_path, edition="quick", format="pdf", players=1, **options)
        return json.loads((folder / "manifest.json").read_text())["effort"]

    assert effort() == effort(pieces="L3")


def test_segments_join_only_where_they_touch_on_one_line():
    touching = [((0, 0), (2, 2)), ((5, 5), (2, 2)), ((1, 1), (3, 3))]
    apart = [((6, 6), (7, 7)), ((0, 1), (0, 3)), ((0, 3), (4, 3))]
    assert sorted(straight_runs(touching + apart)) == pytest.approx([2**0.5, 2, 4, 50**0.5])
