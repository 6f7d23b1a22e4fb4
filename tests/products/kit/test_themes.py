"""Ink, and telling things apart without the usual colour vision."""

import re
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from tests.products.kit.measuring import ink_share

# On linear RGB. The three deficiencies are at full severity, from Machado, Oliveira and Fernandes (2009).
VISIONS = {
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
    "greyscale": [[0.2126, 0.7152, 0.0722]] * 3,
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
PER_MM = 6


def seen(pixels, vision):
    """CIE Lab, as that vision sees it."""
    rgb = np.asarray(pixels) / 255
    linear = np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)
    xyz = np.clip(linear @ np.transpose(VISIONS[vision]), 0, 1) @ TO_XYZ.T / TO_XYZ.sum(axis=1)
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)


def patch(kit, entry, x, y, size):
    """A square of the page, softened so that a shift of one pixel does not count as a difference."""
    image = Image.fromarray(kit.page_of(entry).raster(PER_MM))
    return np.asarray(
        image.resize((30, 30), Image.BILINEAR, box=[v * PER_MM for v in (x, y, x + size, y + size)])
    )


def assert_distinct(patches):
    for vision in VISIONS:
        for (a, first), (b, second) in combinations(enumerate(patches), 2):
            difference = np.linalg.norm(seen(first, vision) - seen(second, vision), axis=-1)
            assert (difference > 10).mean() > 0.08, (vision, a, b)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["fits", "mini-fits"])
def test_low_ink_takes_at_most_a_third(build, game):
    colour, low = (
        ink_share(build(game, "--theme", theme).pages("kit.pdf")) for theme in ("color", "low-ink")
    )
    assert low[0] <= colour[0] / 3 and low[1] <= colour[1] / 3


def in_patterns(text):
    names = {"Red": "Stripes", "Green": "Arrows", "Blue": "Waves", "Yellow": "Suns"}
    text = re.sub(rf"\b({'|'.join(names)})\b", lambda name: names[name[0]], text)
    return text.replace("pieces of one colour", "pieces with the same pattern")


@pytest.mark.slow
def test_mono_is_pure_black_and_white_and_says_all_that_colour_says(build):
    mono, colour = build("fits", "--theme", "mono"), build("fits")
    for file in ("kit.pdf", "box.pdf"):
        for page, original in zip(mono.pages(file), colour.pages(file), strict=True):
            assert {ink for path in page.paths for ink in (path.fill, path.stroke)} <= {
                None,
                (0, 0, 0),
                (255, 255, 255),
            }
            raster = page.raster(3)
            assert (raster.min(axis=2) == raster.max(axis=2)).all()
            assert page.text == in_patterns(original.text)


def test_mono_png_has_no_greys(build):
    kit = build("fits/4", "--theme", "mono", "--format", "png", "--dpi", 100, "--players", 1)
    assert Image.open(kit.path / "png/inserts-01.png").mode == "1"


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["color", "low-ink", "mono"])
def test_players_stay_distinct(build, custom_game, theme):
    bars = {f"I{length}": "#" * length for length in range(1, 9)}
    kit = build(custom_game(8, 8, bars, players=8), "--theme", theme, "--only", "pieces")
    for side in ("front", "back"):
        squares = [entry for entry in kit.entries("piece", side) if entry["name"] == "I1"]
        assert len(squares) == 8
        assert_distinct(
            [patch(kit, entry, entry["box_mm"][0] + 3.5, entry["box_mm"][1] + 3.5, 8) for entry in squares]
        )


@pytest.mark.parametrize("theme", ["color", "low-ink", "mono"])
def test_decks_stay_distinct(build, theme):
    kit = build("fits", "--theme", theme)
    for side in ("front", "back"):
        same_piece = [
            next(e for e in kit.entries(kind, side) if e["name"] == "T5")
            for kind in ("start-card", "build-card")
        ]
        assert_distinct(
            [patch(kit, entry, entry["box_mm"][0] + 20, entry["box_mm"][1] + 1, 22) for entry in same_piece]
        )


@pytest.mark.parametrize("theme", ["color", "low-ink", "mono"])
def test_marks_stay_distinct(build, tmp_path, theme):
    rows = "A B C D E F\nG H . 5 -5 0\nA B C D E F\nG H . . . .\n" + ". . . . . .\n" * 8
    (tmp_path / "all.toml").write_text(f'grid = """\n{rows}"""')
    kit = build(tmp_path / "all.toml", "--theme", theme, "--only", "inserts", "--players", 1)
    entry = kit.entries("insert", "front")[0]
    x, y = entry["grid_mm"][:2]
    assert_distinct([patch(kit, entry, x + n % 6 * 15 + 1.5, y + n // 6 * 15 + 1.5, 12) for n in range(11)])


@pytest.mark.parametrize("vision", VISIONS)
def test_the_four_main_colours_differ_by_colour_alone(build, vision):
    kit = build("fits")
    backs = [entry for entry in kit.entries("piece", "back") if entry["name"] == "O4"]
    colours = [
        np.median(patch(kit, entry, *entry["box_mm"][:2], 30).reshape(-1, 3), axis=0) for entry in backs
    ]
    assert min(np.linalg.norm(seen(a, vision) - seen(b, vision)) for a, b in combinations(colours, 2)) > 12
