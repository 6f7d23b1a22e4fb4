"""What goes wrong with other generators, measured on our files. Cutters have their own tests."""

import io
import re
from itertools import pairwise
from xml.etree import ElementTree

import numpy as np
import pytest
import resvg_py
import shapely
from PIL import Image
from pypdf import PdfReader

from tests.products.kit.measuring import BLACK, check_back_meets_front, drawn_shape, same_box

CUT_FILES = ("boards.pdf", "inserts.pdf", "pieces.pdf", "cards.pdf", "score-sheets.pdf", "box.pdf")
PAPERS = {"a4": (210, 297), "Letter": (215.9, 279.4), "LEGAL": (215.9, 355.6), "a3": (297, 420)}
PAPERS |= {"tabloid": (279.4, 431.8), "200X250.5": (200, 250.5), "297x210": (297, 210)}


def cards(kit, side):
    return kit.entries("start-card", side) + kit.entries("build-card", side)


def crop(kit, entry, per_mm=4, inset=0.0):
    x, y, width, height = entry["box_mm"]
    raster = kit.page_of(entry).raster(per_mm)
    left, top = round((x + inset) * per_mm), round((y + inset) * per_mm)
    return raster[
        top : top + int((height - 2 * inset) * per_mm), left : left + int((width - 2 * inset) * per_mm)
    ]


def test_viewers_are_told_not_to_scale(build):
    for file in build("fits").path.glob("*.pdf"):
        assert PdfReader(file).trailer["/Root"]["/ViewerPreferences"]["/PrintScaling"] == "/None"


@pytest.mark.slow
@pytest.mark.parametrize("backs", ["fold", "duplex"])
def test_every_sheet_that_is_cut_has_a_true_ruler(build, backs):
    kit = build("fits", "--backs", backs)
    for page in (page for file in CUT_FILES for page in kit.pages(file)):
        assert "must measure 100 mm" in page.text
        (ruler,) = (path for path in page.paths if len(path.lines) == 102)
        assert np.linalg.norm(ruler.lines[0][1] - ruler.lines[0][0]) == pytest.approx(100, abs=0.02)


@pytest.mark.slow
@pytest.mark.parametrize("paper", PAPERS)
def test_the_page_is_the_paper_and_no_ink_nears_its_edge(build, paper):
    kit = build("fits", "--paper", paper, "--players", 1)
    for page in kit.pages("kit.pdf") + kit.pages("box.pdf"):
        assert (page.width, page.height) == pytest.approx(PAPERS[paper], abs=0.01)
        assert page.ink_margin() >= 6.4  # to the raster's pixel


@pytest.mark.slow
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("players", [3, 4])
def test_duplex_backs_land_on_their_fronts_on_part_sheets_too(build, flip, players):
    kit = build("mini-fits", "--backs", "duplex", "--flip", flip, "--players", players)
    for front in cards(kit, "front") + kit.entries("insert", "front"):
        check_back_meets_front(kit, front, "duplex", flip=flip)
    assert PdfReader(kit.path / "kit.pdf").viewer_preferences["/Duplex"] == f"/DuplexFlip{flip.title()}Edge"


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_duplex_back_is_upright_when_its_front_is(build, flip):
    kit = build("fits", "--backs", "duplex", "--flip", flip)
    for front in kit.entries("insert", "front"):
        back = kit.back_of(front)
        header_on_top = [entry["grid_mm"][1] > entry["box_mm"][1] + 1 for entry in (front, back)]
        assert header_on_top == [True, flip == "long"]  # a short flip turns the page itself over
        x, y, width, height = back["box_mm"]
        header = (x, y if flip == "long" else y + height - 45, width, 45)
        assert back["name"] in kit.page_of(back).text_in(header)


def test_in_a_duplex_kit_every_front_is_on_an_odd_page(build):
    pages = build("fits", "--backs", "duplex").pages("kit.pdf")
    is_back = ["This is the back" in page.text or "This side is blank" in page.text for page in pages]
    assert is_back == [False, True] * (len(pages) // 2)


def test_backs_look_right_when_two_millimetres_off(build):
    kit = build("fits", "--backs", "duplex")
    for entry in cards(kit, "back") + kit.entries("insert", "back"):
        wide = crop(kit, entry, inset=-2.2).copy()
        wide[9:-9, 9:-9] = 0
        assert (wide.min(axis=2) < 240).all(), "white paper, or a mark, lies within 2 mm of the cut"


def test_backs_within_a_deck_are_identical_and_the_decks_differ(build):
    kit = build("fits")
    looks = {}
    for kind in ("start-card", "build-card"):
        first, *others = (crop(kit, entry, 6, 0.5).astype(int) for entry in kit.entries(kind, "back"))
        assert all(np.abs(other - first).mean() < 8 for other in others)  # smoothing differs by the subpixel
        assert len({kit.page_of(e).text_in(e["box_mm"]) for e in kit.entries(kind, "back")}) == 1
        looks[kind] = first
    assert np.abs(looks["start-card"] - looks["build-card"]).mean() > 40


@pytest.mark.slow
@pytest.mark.parametrize("game", ["fits", "mini-fits"])
def test_folded_faces_meet(build, game):
    kit = build(game)
    for front in cards(kit, "front") + kit.entries("insert", "front") + kit.entries("piece", "front"):
        check_back_meets_front(kit, front)


def test_no_solid_line_runs_along_a_fold(build):
    kit = build("fits")
    for entry in kit.entries("insert", "front"):
        x, _, width, _ = entry["box_mm"]
        solid = [
            line for p in kit.page_of(entry).paths if p.stroke == BLACK and not p.dashed for line in p.lines
        ]
        on_fold = [(a, b) for line in solid for a, b in pairwise(line) if same_box((a[0], b[0]), x + width)]
        assert not on_fold


def test_manual_backs_are_a_file_of_their_own(build):
    kit = build("fits", "--backs", "manual")
    for front in cards(kit, "front") + kit.entries("insert", "front"):
        check_back_meets_front(kit, front, "manual")
    assert len(kit.pages("kit-backs.pdf")) == len(kit.pages("inserts.pdf")) + len(kit.pages("cards.pdf"))
    assert "kit-backs.pdf" in kit.text("guide.pdf") and "kit-backs.pdf" in kit.result.stdout


@pytest.mark.parametrize(
    ("name", "size"), [("mini", (44, 68)), ("bridge", (57.15, 88.9)), ("poker", (63.5, 88.9))]
)
def test_cards_fit_sleeves(build, name, size):
    kit = build("fits", "--only", "cards", "--card-size", name)
    assert len(cards(kit, None)) == 40
    for entry in cards(kit, None):
        left, top, right, bottom = drawn_shape(kit, entry).bounds
        assert sorted((right - left, bottom - top)) == pytest.approx(size, abs=0.02)


@pytest.mark.parametrize("backs", ["fold", "duplex", "none"])
def test_every_card_has_a_line_to_follow(build, backs):
    kit = build("mini-fits", "--backs", backs)
    for entry in cards(kit, "front"):
        black = [line for path in kit.page_of(entry).paths if path.stroke == BLACK for line in path.lines]
        lines = shapely.MultiLineString([line for line in black if len(line) == 2]).buffer(0.03)
        assert lines.contains(drawn_shape(kit, entry).exterior)


@pytest.mark.parametrize("backs", ["fold", "duplex", "none"])
def test_the_two_decks_never_share_a_cut(build, backs):
    kit = build("fits", "--backs", backs)
    for start in kit.entries("start-card"):
        beside = [entry for entry in kit.entries("build-card") if entry["page"] == start["page"]]
        assert all(drawn_shape(kit, start).distance(drawn_shape(kit, other)) > 5 for other in beside)


@pytest.mark.parametrize("cell", [8, 15])
def test_no_stroke_is_too_thin_to_print(build, cell):
    kit = build("fits", "--cell", cell, "--players", 1)
    pages = kit.pages("kit.pdf") + kit.pages("box.pdf")
    assert min(path.stroke_width for page in pages for path in page.paths if path.stroke) >= 0.15


def test_polish_greek_and_cyrillic_names_print_in_an_embedded_font(build, tmp_path):
    name = "Łódź Ελλάδα Киев"
    (tmp_path / "b.toml").write_text(
        f'name = "{name}"\ngrid = """\n' + ". . . . . .\n" * 12 + '"""', encoding="utf-8"
    )
    kit = build(tmp_path / "b.toml")
    assert name in kit.text("inserts.pdf")
    fonts = [
        font
        for page in PdfReader(kit.path / "kit.pdf").pages
        for font in page["/Resources"]["/Font"].values()
    ]
    assert fonts and all("/FontFile2" in font.get_object()["/FontDescriptor"] for font in fonts)


def test_a_character_that_the_font_lacks_is_named(run, tmp_path):
    (tmp_path / "b.toml").write_text(
        'name = "港"\ngrid = """\n' + ". . . . . .\n" * 12 + '"""', encoding="utf-8"
    )
    assert "U+6E2F" in run("build", tmp_path / "b.toml", "-o", tmp_path / "out", status=1).stderr
    assert not (tmp_path / "out").exists()


def test_the_decks_differ_in_words_as_well_as_colour(build):
    kit = build("fits")
    for entry in cards(kit, None):
        assert entry["kind"].split("-")[0].upper() in kit.page_of(entry).text_in(entry["box_mm"])


@pytest.mark.slow
def test_svg_is_in_millimetres_and_looks_like_the_pdf_without_fonts(build):
    kit = build("fits", "--format", "pdf,svg", "--players", 1, "--paper", "letter", "--backs", "duplex")
    for file in ("guide.pdf", "rules.pdf", *CUT_FILES):
        for number, page in enumerate(kit.pages(file), 1):
            svg = (kit.path / "svg" / f"{file[:-4]}-{number:02}.svg").read_text(encoding="utf-8")
            root = ElementTree.fromstring(svg)
            assert [root.get(key) for key in ("width", "height", "viewBox")] == [
                "215.9mm",
                "279.4mm",
                "0 0 215.9 279.4",
            ]
            assert not re.search(r"<text|font-family|<image", svg)
            expected = Image.fromarray(page.raster(4))
            png = resvg_py.svg_to_bytes(
                svg_string=svg, width=expected.width, background="white", skip_system_fonts=True, dpi=96
            )
            small = (expected.width // 8, expected.height // 8)
            ours, theirs = (
                np.asarray(image.convert("RGB").resize(small, Image.BOX), float)
                for image in (Image.open(io.BytesIO(bytes(png))), expected)
            )
            assert np.abs(ours - theirs).mean() < 4 and np.abs(ours - theirs).max() < 90, (file, number)
