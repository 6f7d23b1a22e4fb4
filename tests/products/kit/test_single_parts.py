"""`--format parts`: what a print service or a virtual tabletop is given."""

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

import fitspress
from fitspress.engine import normalise
from tests.products.kit.measuring import BLACK
from tests.support.measure import MM

POKER = ("fits", "--format", "parts", "--only", "cards", "--card-size", "poker", "--bleed", "1/8in")
WHOLE = ("--format", "pdf,parts", "--players", 1, "--dpi", 51)


def name_of(entry):
    return f"parts/{entry['id']}-{entry['side']}"


def pixels(kit, name):
    return np.asarray(Image.open(kit.path / f"{name}.png"))


@pytest.mark.slow
def test_a_poker_card_is_825_by_1125_with_its_colour_out_to_the_edge_and_no_marks(build):
    kit = build(*POKER)
    assert len(kit.entries()) == 40
    for entry in kit.entries():
        image = Image.open(kit.path / f"{name_of(entry)}.png")
        assert (image.size, image.mode) == ((825, 1125), "RGB")
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        rim = np.asarray(image).copy()
        rim[36:-36, 36:-36] = rim[20, 20]
        assert np.abs(rim.astype(int) - rim[20, 20]).max() <= 12 and rim[20, 20].min() < 200
        assert not any(path.stroke == BLACK for path in kit.pages(f"{name_of(entry)}.pdf")[0].paths)
    assert "40 printed sides" in kit.result.stdout and "sheet" not in kit.result.stdout.splitlines()[-1]


def test_each_deck_is_also_one_pdf_with_fronts_and_backs_in_turn(build):
    kit = build(*POKER)
    for kind, count in (("start-card", 4), ("build-card", 16)):
        pages = kit.pages(f"parts/decks/{kind}s.pdf")
        sides = [side for front in kit.entries(kind, "front") for side in (front, kit.back_of(front))]
        assert len(pages) == 2 * count
        assert [page.text for page in pages] == [kit.text(f"{name_of(side)}.pdf") for side in sides]
        for page in PdfReader(kit.path / f"parts/decks/{kind}s.pdf").pages:
            assert (page.trimbox.width * MM, page.trimbox.height * MM) == pytest.approx(
                (63.5, 88.9), abs=0.01
            )
    assert "parts/decks/build-cards.pdf" in kit.result.stdout


def test_a_card_holds_only_its_own_text(build):
    assert set(build(*POKER).text("parts/build-card-U5-front.pdf").split()) == {"U5", "BUILD"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments",
    [
        ("fits",),
        ("mini-fits", "--backs", "duplex", "--lang", "de"),
        ("mini-fits", "--edition", "mounted"),
        ("mini-fits", "--edition", "quick"),
    ],
)
def test_every_printed_side_has_its_boxes_and_its_text_well_inside(build, arguments):
    kit = build(*arguments, *WHOLE)
    written = {f"parts/{path.name}" for path in (kit.path / "parts").glob("*.*")}
    assert written == {f"{name_of(entry)}.{kind}" for entry in kit.entries() for kind in ("pdf", "png")}
    for entry in kit.entries():
        (page,) = PdfReader(kit.path / f"{name_of(entry)}.pdf").pages
        media, bleed, trim = (
            np.array(page[box], float) * MM for box in ("/MediaBox", "/BleedBox", "/TrimBox")
        )
        assert bleed == pytest.approx(media) and trim - bleed == pytest.approx([3, 3, -3, -3], abs=0.01)
        assert sorted(trim[2:] - trim[:2]) == pytest.approx(sorted(entry["box_mm"][2:]), abs=0.01)
        for x, y, width, height in kit.pages(f"{name_of(entry)}.pdf")[0].text_boxes:
            assert min(x, y, media[2] - x - width, media[3] - y - height) >= 5.99, entry["id"]
    assert "Note" not in kit.result.stdout


def test_a_piece_has_its_shape_on_a_clear_ground_and_its_back_is_the_mirror_image(build):
    kit = build("fits", *WHOLE)
    for piece in fitspress.load("fits").pieces:
        front, back = (
            pixels(kit, f"parts/piece-{piece.name}-red-{side}")[..., 3] for side in ("front", "back")
        )
        assert front[:5].max() == front[:, :5].max() == 0
        assert (front / 255).sum() * (25.4 / 51) ** 2 == pytest.approx(piece.size * 225, rel=0.05)
        assert normalise(map(tuple, np.argwhere(front[21::30, 21::30] == 255))) in piece.orientations
        assert np.array_equal(front[21::30, 21::30], back[21::30, 21::30][:, ::-1])


def test_a_tiled_insert_comes_whole_and_upright(build):
    kit = build("fits/3", "--format", "parts", "--only", "inserts", "--players", 1, "--cell", 30, "--dpi", 20)
    (page,) = kit.pages("parts/insert-1-red-front.pdf")
    assert (page.width, page.height) == pytest.approx((186, 456), abs=0.01)
    assert "Pitfalls" in page.text_in((0, 0, 186, 90)) and "tile" not in page.text


def test_text_that_cannot_keep_its_distance_is_reported(build):
    kit = build("fits/3", "--format", "parts", "--only", "inserts", "--players", 1, "--cell", 8, "--dpi", 20)
    assert "less than 3 mm" in kit.result.stdout and "insert" in kit.result.stdout


def test_piece_names_that_a_disk_would_confuse_get_files_of_their_own(build, custom_game):
    game = custom_game(4, 4, {"a": "##", "A": "###"})
    kit = build(game, "--format", "parts", "--only", "pieces", "--players", 1, "--dpi", 20)
    assert len({path.name.lower() for path in (kit.path / "parts").iterdir()}) == 8
