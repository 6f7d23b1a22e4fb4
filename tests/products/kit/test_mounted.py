"""The mounted edition, measured on its written files."""

import pytest
import shapely

from tests.products.kit.measuring import check_nothing_overlaps, drawn_shape

MOUNTED = ("--edition", "mounted")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["fits", "mini-fits"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_sheet_is_stuck_down_whole_or_holds_only_second_faces(build, game, paper):
    kit = build(game, *MOUNTED, "--paper", paper)
    assert (kit.path.name, kit.manifest["edition"]) == (f"{game}-mounted", "mounted")
    assert kit.manifest["effort"]["sheets"] == len(kit.pages("kit.pdf"))
    fronts = set()
    for entry in kit.entries("piece") + kit.entries("insert") + kit.entries("board"):
        assert ("Stick this whole sheet" in kit.page_of(entry).text) == (entry["side"] == "front")
        assert ("Second faces" in kit.page_of(entry).text) == (entry["side"] == "back")
        fronts |= {(entry["file"], entry["page"])} if entry["side"] == "front" else set()
    assert f"{len(fronts)} sheets of one material, 1.5 mm thick" in kit.text("guide.pdf")
    assert len(kit.pages("guide.pdf")) == 1
    assert not kit.entries("stand")
    check_nothing_overlaps(kit)


@pytest.mark.parametrize("more", [(), ("--insert-size", "100x215", "--cell", 13.6), ("--kerf", 0.2)])
def test_the_rails_make_a_frame_that_holds_an_insert_and_overlaps_at_its_corners(build, more):
    kit = build("fits", *MOUNTED, "--players", 1, *more)
    width, height = sorted(kit.entries("insert")[0]["box_mm"][2:])
    lengths = {}
    for entry in kit.entries("board"):
        x0, y0, x1, y1 = drawn_shape(kit, entry).bounds
        rail, lengths[entry["id"].removeprefix("rail-").removesuffix("-red")] = sorted((x1 - x0, y1 - y0))
        assert rail == pytest.approx(15, abs=0.02)
    inside = lengths["upper-bottom"]
    assert inside == pytest.approx(width + 1, abs=0.02)
    # Laid as the guide shows, from the inner corner at the bottom left, with y upwards.
    lower = [shapely.box(-15, -15, lengths["lower-bottom"] - 15, 0)]
    lower += [
        shapely.box(x, 0, x + 15, lengths[f"lower-{side}"]) for x, side in ((-15, "left"), (inside, "right"))
    ]
    upper = [shapely.box(0, -15, inside, 0)]
    upper += [
        shapely.box(x, -15, x + 15, lengths[f"upper-{side}"] - 15)
        for x, side in ((-15, "left"), (inside, "right"))
    ]
    layers = [shapely.union_all(layer) for layer in (lower, upper)]
    assert layers[0].symmetric_difference(layers[1]).area < 2
    assert layers[0].bounds[3] == pytest.approx(height, abs=0.02)
    assert all(side.intersection(lower[0]).area > 220 for side in upper[1:])


@pytest.mark.parametrize("layout", ["tight", "spaced"])
def test_a_second_face_mirrors_its_set_inside_the_same_outer_line(build, layout):
    kit = build("fits", *MOUNTED, "--players", 1, "--layout", layout)

    def from_the_black_corner(entry):
        """The outer line's two sides, each with how far along it the piece lies from that corner."""
        x, y, width, height = entry["box_mm"]
        paths = kit.page_of(entry).paths
        middle = shapely.Point(x + width / 2, y + height / 2)
        outlines = [p for p in paths if p.stroke == (0, 0, 0) and len(p.lines) == 1 and len(p.lines[0]) <= 5]
        around = (shapely.Polygon(p.lines[0]) for p in outlines if len(p.lines[0]) > 3)
        outer = max((each for each in around if each.contains(middle)), key=lambda each: each.area)
        corners = (p.lines[0][0] for p in paths if p.fill == (0, 0, 0) and len(p.lines[0]) in (6, 7))
        cx, cy = next(point for point in corners if outer.buffer(0.1).contains(shapely.Point(point)))
        x0, y0, x1, y1 = outer.bounds
        return [
            n for pair in sorted([(x1 - x0, abs(middle.x - cx)), (y1 - y0, abs(middle.y - cy))]) for n in pair
        ]

    for front in kit.entries("piece", "front"):
        assert from_the_black_corner(front) == pytest.approx(
            from_the_black_corner(kit.back_of(front)), abs=0.05
        )


def test_without_backs_there_are_no_second_faces_and_no_steps_for_them(build):
    kit = build("fits", *MOUNTED, "--backs", "none", "--players", 1)
    assert not kit.entries(side="back") and len(kit.entries("insert")) == 4
    assert "second" not in kit.text("guide.pdf").lower() and kit.manifest["effort"]["fold_mm"] == 0


def test_the_guide_covers_each_material_and_nothing_of_the_full_kit(build):
    text = build("fits", *MOUNTED, "--paper", "a4").text("guide.pdf")
    assert all(word in text for word in ("Chipboard", "Foam", "Felt", "Magnet sheet", "Laminating"))
    assert "ereal" not in text and "stand" not in text.split()


def test_with_no_thickness_there_are_no_rails_and_no_material_of_0_mm(build):
    kit = build("fits", *MOUNTED, "--thickness", 0, "--players", 1)
    text = kit.text("guide.pdf")
    assert not kit.entries("board") and "frame" not in text.lower() and " 0 mm" not in text


def test_labels_are_kept_out_of_the_duplex_unit(build):
    assert "only their odd pages" in build("fits", *MOUNTED, "--backs", "duplex", "--players", 1).text(
        "guide.pdf"
    )
