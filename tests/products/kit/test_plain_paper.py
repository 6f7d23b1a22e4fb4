"""The quick kit on thin paper from a home printer, measured on its written files."""

import re

import numpy as np
import pytest
import shapely

import fitspress
from fitspress.words import LANGUAGES
from tests.products.kit.measuring import BLACK, drawn_shape
from tests.support.decks import DOCKSIDE
from tests.support.lettering import faults_in, lines_on, small_figures, smallest_letter

QUICK = ("--edition", "quick")
EVERYWHERE = [
    pytest.param(paper, language, marks=() if (paper, language) == ("letter", "de") else pytest.mark.slow)
    for paper in ("a4", "letter")
    for language in LANGUAGES
]
ON_A_RULER_OR_A_SMALL_BOARD = r"\d*0|[+−]\d"


def ink(pixels):
    """The mean ink of RGB pixels, where solid black is 1 and solid red is 2."""
    inks = 1 - pixels / 255
    return (inks.sum(axis=2) - 2 * inks.min(axis=2)).mean()


def test_the_measure_of_ink_counts_black_once_and_red_twice():
    colours = [(255, 255, 255), (0, 0, 0), (255, 0, 0), (0, 255, 255)]
    assert [ink(np.array([[colour]])) for colour in colours] == [0, 1, 2, 1]


@pytest.mark.parametrize(("paper", "language"), EVERYWHERE)
def test_fits_for_four_takes_two_pages_of_ink_and_14_sheets_in_8_points(build, paper, language):
    kit = build("fits", *QUICK, "--paper", paper, "--lang", language, "--only", "kit")
    pages, pdf = kit.pages("kit.pdf"), kit.path / "kit.pdf"
    assert len(pages) <= 14
    assert sum(ink(page.raster(2)) for page in pages) <= 2
    assert smallest_letter(pdf) >= 8
    assert all(re.fullmatch(ON_A_RULER_OR_A_SMALL_BOARD, text) for text in small_figures(pdf, 8))


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["color", "low-ink", "mono"])
@pytest.mark.parametrize("spec", ["mini-fits", "bento", "expeditions", "day-trips", "dockside"])
def test_other_games_have_8_points_too(build, tmp_path, spec, theme):
    if spec == "dockside":
        (spec := tmp_path / "dockside.toml").write_text(DOCKSIDE)
    kit = build(spec, *QUICK, "--players", 2, "--theme", theme, "--backs", "duplex", "--only", "kit")
    assert smallest_letter(kit.path / "kit.pdf") >= 8
    assert faults_in(kit.path / "kit.pdf") == []


def test_a_legend_that_no_sheet_holds_is_left_to_the_rules(build, tmp_path):
    rule = '[[house_rules]]\nname = "Rule {}"\ntext = "' + "Each pass costs one point. " * 9 + '"\n'
    grid = ". . . . . .\\n" * 12
    (tmp_path / "wordy.toml").write_text(f'grid = "{grid}"\n' + "".join(map(rule.format, "123")))
    kit = build(tmp_path / "wordy.toml", "--large-print", "--players", 1)
    assert smallest_letter(kit.path / "kit.pdf") >= 16 and faults_in(kit.path / "kit.pdf") == []
    assert "See the rules" in kit.text("inserts.pdf") and kit.text("rules.pdf").count("Each pass") == 27


def check_each_piece_has_its_name(kit):
    for entry in kit.entries("piece", "front"):
        shape = drawn_shape(kit, entry)
        boxes = ((line.text, line.box) for line in lines_on(kit.page_of(entry)))
        on_it = [text for text, (x, y, w, h) in boxes if shape.contains(shapely.box(x, y, x + w, y + h))]
        assert on_it == [entry["name"]]


def test_each_piece_has_its_name(build):
    check_each_piece_has_its_name(build("fits", *QUICK, "--players", 1))


@pytest.mark.parametrize("theme", ["color", "mono"])
def test_a_long_name_runs_along_its_piece_and_a_single_square_keeps_its_emblem(build, custom_game, theme):
    game = custom_game(4, 4, {"Dot": "#", "Domino": "##", "Longest-one": "###", "Corner": "#./##"})
    kit = build(game, *QUICK, "--players", 1, "--theme", theme, "--only", "pieces")
    check_each_piece_has_its_name(kit)
    assert smallest_letter(kit.path / "pieces.pdf") >= 8
    (dot,) = (entry for entry in kit.entries("piece") if entry["name"] == "Dot")
    inside = drawn_shape(kit, dot).buffer(-2)
    strokes = (path for path in kit.page_of(dot).paths if path.stroke and len(path.lines) == 3)
    assert any(inside.contains(shapely.MultiPoint(np.concatenate(path.lines))) for path in strokes)


@pytest.mark.parametrize(
    ("pieces", "backs", "shaded"),
    [("##./.##", "none", True), ("##./.##", "duplex", False), ("###/.#.", "none", False)],
)
def test_backs_are_shaded_only_if_a_piece_must_lie_on_a_blank_one(build, custom_game, pieces, backs, shaded):
    kit = build(custom_game(4, 4, {"A": pieces, "B": "##"}), *QUICK, "--backs", backs)
    assert ("crayon" in kit.text("guide.pdf")) == ("crayon" in kit.text("pieces.pdf")) == shaded


def test_the_guide_tells_how_to_play_with_paper(build):
    kit = build("fits", *QUICK, "--players", 1)
    guide = kit.text("guide.pdf")
    assert all(words in guide for words in ("Lift and place", "draught", "only ink", "envelope"))
    assert guide.lower().count("plain paper") == 1 and "slide" not in kit.text("kit.pdf").lower()


def test_cards_are_too_pale_to_read_through_the_paper(build):
    kit = build("fits", *QUICK, "--players", 1)
    pixels = kit.pages("cards.pdf")[0].raster(2)
    for entry in kit.entries("build-card") + kit.entries("start-card"):
        x, y, width, height = (round(2 * length) for length in entry["box_mm"])
        picture = pixels[y + 24 : y + height - 24, x + 8 : x + width - 8]
        assert picture.mean() > 0.85 * 255


def test_only_sheets_that_are_cut_have_registration_crosses(build):
    def crosses(page):
        return [
            path for path in page.paths if path.stroke == BLACK and np.allclose(path.box[2:], 3.8, atol=0.02)
        ]

    kit = build("fits", *QUICK, "--players", 1)
    assert [len(crosses(kit.pages(f"{stem}.pdf")[0])) for stem in ("pieces", "cards", "inserts")] == [3, 3, 0]


@pytest.mark.parametrize("edition", ["quick", "mounted", "full"])
def test_in_mono_the_only_solid_lines_round_a_piece_are_its_cuts(build, edition):
    kit = build("mini-fits", "--edition", edition, "--theme", "mono", "--players", 1)
    assert not re.search(r"\b(colour|Red)\b", kit.text("kit.pdf"))
    entries = kit.entries("piece", "front")
    shapes = [drawn_shape(kit, entry) for entry in entries]
    cuts, block = shapely.union_all([shape.boundary for shape in shapes]), shapely.union_all(shapes)
    beside_a_cut = block & cuts.buffer(3) - cuts.buffer(0.05)
    for path in kit.page_of(entries[0]).paths:
        if path.stroke == BLACK and not path.dashed:
            assert not any(beside_a_cut.intersects(shapely.MultiPoint(line)) for line in path.lines)


def test_a_lost_set_in_mono_is_asked_for_by_the_name_on_it(tmp_path):
    folder = fitspress.build("mini-fits", tmp_path, edition="quick", format="pdf", colors="Waves-2")
    assert "piece-L5-blue-2" in (folder / "manifest.json").read_text(encoding="utf-8")
