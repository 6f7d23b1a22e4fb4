"""Each net is read from its PDF, cut, folded in three dimensions, and measured."""

import math

import numpy as np
import pytest
import shapely
from shapely.ops import polygonize

from tests.products.kit.measuring import BLACK, dashed_lines, drawn_shape, same_box

SETTINGS = [(), ("--cell", 8), ("--cell", 13.7, "--thickness", 4), ("--cell", 22, "--paper", "a3")]
NEAR = 0.06


class Panel:
    def __init__(self, flat, text):
        self.flat, self.text = flat, text
        self.matrix, self.parent, self.depth = np.eye(4), None, 0

    @property
    def points(self):
        corners = np.array(self.flat.simplify(0.03).exterior.coords)[:-1]
        return (np.c_[corners, np.zeros(len(corners)), np.ones(len(corners))] @ self.matrix.T)[:, :3]

    @property
    def low(self):
        return self.points.min(axis=0)

    @property
    def high(self):
        return self.points.max(axis=0)

    @property
    def printed_side(self):
        return -self.matrix[:3, 2]

    def lies_on(self, other):
        """Flat against it and within it, with this panel's print against the other's blank side."""
        local = (np.c_[self.points, np.ones(len(self.points))] @ np.linalg.inv(other.matrix).T)[:, :3]
        facing = self.printed_side @ other.printed_side > 0.999
        return (
            facing
            and abs(local[:, 2]).max() < NEAR
            and other.flat.buffer(NEAR).contains(shapely.MultiPoint(local[:, :2]))
        )


def folded(kit, entry, root=lambda panel: panel.flat.area):
    """The panels, each turned a right angle away from the print. The root stays in the plane z = 0."""
    page, outline = kit.page_of(entry), drawn_shape(kit, entry)
    folds = [line for line in dashed_lines(page) if outline.buffer(0.05).contains(shapely.LineString(line))]
    longer = [
        shapely.LineString([a + (a - b) / math.dist(a, b) * 0.02, b + (b - a) / math.dist(a, b) * 0.02])
        for a, b in folds
    ]
    faces = [face for face in polygonize(shapely.union_all([outline.boundary, *longer])) if face.area > 1]
    panels = []
    for face in faces:
        left, top, right, bottom = face.bounds
        panels.append(
            Panel(face, page.text_in((left + 0.8, top + 0.8, right - left - 1.6, bottom - top - 1.6)))
        )
    assert len(panels) == len(folds) + 1, "the folds do not part the net into panels"
    done = [max(panels, key=root)]
    for parent in done:
        for a, b in folds:
            touching = [p for p in panels if p.flat.distance(shapely.Point((a + b) / 2)) < 0.02]
            for child in (p for p in touching if parent in touching and p not in done):
                axis = np.append(b - a, 0) / math.dist(a, b)
                if np.cross(axis, np.append(np.array(child.flat.centroid.coords[0]) - a, 0))[2] < 0:
                    axis = -axis
                hinge = np.eye(4)
                hinge[:3, :3] = np.outer(axis, axis) + np.cross(np.eye(3), axis)
                hinge[:3, 3] = np.append(a, 0) - hinge[:3, :3] @ np.append(a, 0)
                child.matrix, child.parent, child.depth = parent.matrix @ hinge, parent, parent.depth + 1
                done.append(child)
    assert len(done) == len(panels)
    return done


def option(arguments, flag, default):
    return arguments[arguments.index(flag) + 1] if flag in arguments else default


def sides(panel):
    return sorted(panel.high - panel.low)[1:]


def strips_of(kit, tray):
    """The sizes of the loose rectangles that are drawn with a tray."""
    (cut,) = (p for p in kit.page_of(tray).paths if p.stroke == BLACK and same_box(p.box, tray["box_mm"]))
    return sorted(sorted(np.ptp(loop, axis=0).round(1)) for loop in cut.lines[1:])


@pytest.mark.slow
@pytest.mark.parametrize("game", ["fits", "mini-fits"])
@pytest.mark.parametrize("arguments", SETTINGS)
def test_the_walls_fill_their_places_and_the_insert_fits_between_them(build, game, arguments):
    kit = build(game, "--players", 1, *arguments)
    tray = kit.entries("board")[0]
    floor = folded(kit, tray)[0]
    dotted = (p for p in kit.page_of(tray).paths if p.dashed and len(p.lines[0]) == 5)
    places = [place for p in dotted if floor.flat.buffer(NEAR).contains(place := shapely.Polygon(p.lines[0]))]
    sizes = sorted(sorted(np.ptp(place.exterior.coords, axis=0).round(1)) for place in places)
    assert len(sizes) == 3 and np.allclose(sizes, strips_of(kit, tray), atol=NEAR)

    channel = floor.flat.envelope - shapely.union_all(places).buffer(NEAR, join_style="mitre")
    insert_width, insert_length = sorted(kit.entries("insert")[0]["box_mm"][2:])
    assert channel.area == pytest.approx(channel.envelope.area, rel=0.001)
    assert sorted(np.ptp(channel.exterior.coords, axis=0)) == pytest.approx(
        [insert_width + 1, insert_length], abs=0.2
    )
    assert floor.flat.convex_hull.area - floor.flat.area > 50, "there is no thumb notch"


@pytest.mark.slow
@pytest.mark.parametrize("arguments", SETTINGS)
def test_the_stand_meets_its_marks_and_holds_the_ramp_at_a_playable_slope(build, arguments):
    kit = build("fits", "--players", 1, *arguments)
    tray = kit.entries("board")[0]
    floor, *flanges = folded(kit, tray)
    _, *panels = folded(kit, kit.entries("stand")[0], root=lambda panel: "FITS" in panel.text)
    (foot,) = (panel for panel in panels if "tack" in panel.text)
    walls = [panel for panel in panels if panel is not foot]
    assert len(flanges) == len(walls) == 2 and all("glue" in flange.text for flange in flanges)

    # The stand goes round both flanges, with room for the card.
    width, length = sides(floor)
    across = int(np.argmax(np.abs(walls[0].printed_side)))
    assert abs(walls[0].low[across] - walls[1].low[across]) == pytest.approx(width + 0.6, abs=NEAR)

    # A side wall is square to the back along its top, and slopes along the table.
    down = 1 - across
    depths = {
        round(z, 1): np.ptp(walls[0].points[abs(walls[0].points[:, 2] - z) < NEAR, down])
        for z in walls[0].points[:, 2]
    }
    (_, tall), (reach, low) = sorted(depths.items())
    slope = (tall - low) / reach
    assert 15 <= math.degrees(math.atan(slope)) <= 30

    # With its back against the flanges' ends, the table that it stands on meets the tray's bottom edge.
    along = int(np.argmax(floor.high - floor.low))
    for flange in flanges:
        run, depth = flange.high[along] - flange.low[along], flange.high[2]
        assert tall / slope == pytest.approx(run, abs=0.6)
        deep = flange.points[flange.points[:, 2] > NEAR, along]
        assert depth / (run - np.ptp(deep)) == pytest.approx(slope, abs=0.005), (
            "the taper is not on the table"
        )
        assert 8 <= depth < low, "the joint is too narrow to pinch, or the flange reaches the table"
    # A finger that pushes square on the top of the grid still pushes inside the stand.
    assert length > run > max(kit.entries("insert")[0]["grid_mm"][2:]) + 6
    assert sides(foot)[0] >= 12 and "Stop it sliding" in kit.text("guide.pdf")


@pytest.mark.slow
@pytest.mark.parametrize("arguments", [*SETTINGS, ("--card-size", "poker", "--cell", 8)])
def test_the_box_closes_and_holds_the_cards_and_pieces(build, arguments):
    kit = build("fits", *arguments)
    sizes = {}
    for entry in kit.entries("box"):
        floor, *panels = folded(kit, entry)
        walls = [panel for panel in panels if panel.depth == 1]
        tabs = [panel for panel in panels if "glue" in panel.text]
        assert len(walls) == len(tabs) == 4 and all(any(tab.lies_on(wall) for wall in walls) for tab in tabs)
        assert sorted(wall.flat.area / wall.high[2] for wall in walls) == pytest.approx(
            sorted(sides(floor) * 2), abs=0.2
        )
        sizes[entry["name"]] = (*sides(floor), walls[0].high[2])
    width, length, depth = sizes["Base"]
    assert np.subtract(sizes["Lid"], sizes["Base"])[:2] == pytest.approx([2, 2], abs=0.6)
    cell, core = option(arguments, "--cell", 15), option(arguments, "--thickness", 1.5)
    card = sorted(kit.entries("build-card")[0]["box_mm"][2:])
    assert width > max(6 * cell, card[0]) + 1 and length > max(12 * cell, card[1]) + 1
    assert depth >= 20 * 0.5 + core + 0.3
    assert width * length * depth > 2 * (4 * 72 * cell**2 * (core + 0.3)) + 20 * 0.5 * card[0] * card[1]
