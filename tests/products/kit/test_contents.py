"""A kit holds every part, at the right size, saying the right things."""

from collections import Counter
from pathlib import Path

import numpy as np
import pytest
import shapely
from pypdf import PdfReader

import fitspress
from fitspress.engine import normalise
from tests.products.kit.measuring import check_back_meets_front, check_nothing_overlaps, drawn_shape

PENTOMINOES = {"L5": "#./#./#./##", "P5": "##/##/#.", "U5": "#.#/###", "X5": ".#./###/.#."}
AWKWARD = {"I8": "########", "Ring": "###/#.#/###", "Hook": "###/#.#/##.", "Dot": "#"}


def shape_of(polygon, cell):
    left, top, right, bottom = polygon.bounds
    spots = [(c, r) for c in range(round((right - left) / cell)) for r in range(round((bottom - top) / cell))]
    return normalise(
        s
        for s in spots
        if polygon.contains(shapely.Point(left + (s[0] + 0.5) * cell, top + (s[1] + 0.5) * cell))
    )


@pytest.mark.parametrize(
    ("game", "counts", "sheets"),
    [
        ("fits", {"board": 4, "stand": 4, "insert": 8, "piece": 64, "start-card": 4, "build-card": 16}, 25),
        ("mini-fits", {"board": 4, "insert": 4, "piece": 52, "start-card": 4, "build-card": 13}, 20),
    ],
)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_kit_has_every_part_on_few_sheets(build, game, counts, sheets, paper):
    kit = build(game, "--paper", paper)
    found = Counter(entry["kind"] for entry in kit.entries(side="front"))
    assert found.pop("score-sheet") >= 2
    assert found == {**counts, "box": 2}
    pages = kit.pages("kit.pdf")
    assert len(pages) <= sheets
    assert len(kit.pages("guide.pdf")) == len(kit.pages("rules.pdf")) == 1
    assert f"{len(pages)} sheets of {paper.title()}" in kit.result.stdout.splitlines()[-1]
    assert "kit.pdf" in kit.result.stdout.splitlines()[-1]
    assert (kit.path / "kit.pdf").stat().st_size < 500_000
    assert not any(page.image_count for page in pages)
    check_nothing_overlaps(kit)


def test_the_kit_is_bookmarked_and_the_guide_names_its_pages(build):
    kit = build("fits")
    reader = PdfReader(kit.path / "kit.pdf")
    starts = {mark.title: reader.get_destination_page_number(mark) + 1 for mark in reader.outline}
    assert list(starts) == [
        "Print guide",
        "Rules",
        "Score sheets",
        "Pieces",
        "Trays and stands",
        "Inserts",
        "Cards",
    ]
    ends = [page - 1 for page in list(starts.values())[1:]] + [len(reader.pages)]
    for (title, first), last in zip(starts.items(), ends, strict=True):
        assert f"{first}{f'–{last}' if last > first else ''} {title}" in kit.pages("kit.pdf")[0].text


def test_duplex_saves_sheets_and_no_backs_gives_each_board_its_own_insert(build):
    assert len(build("fits", "--backs", "duplex").pages("kit.pdf")) / 2 < len(build("fits").pages("kit.pdf"))
    kit = build("fits", "--backs", "none")
    assert len(kit.entries("insert")) == 16
    assert {entry["kind"] for entry in kit.entries(side="back")} == {"piece"}


@pytest.mark.parametrize("cell", [8, 15, 16.35])
def test_the_grid_is_flush_under_a_header_of_three_cells(build, cell):
    kit = build("mini-fits", "--cell", cell, "--only", "inserts", "--players", 1, "--backs", "none")
    for entry, board in zip(kit.entries("insert"), fitspress.load("mini-fits").boards, strict=True):
        left, top, right, bottom = drawn_shape(kit, entry).bounds
        assert (right - left, bottom - top) == pytest.approx((6 * cell, 13 * cell), abs=0.02)
        assert entry["grid_mm"] == pytest.approx([left, top + 3 * cell, 6 * cell, 10 * cell], abs=0.02)
        header = kit.page_of(entry).text_in((left, top, 6 * cell, 3 * cell))
        assert all(text in header for text in (board.label, board.name, "Standard rules", "Red"))


def test_every_number_is_printed_in_its_own_cell(build):
    kit = build("fits")
    boards = {board.name: board for board in fitspress.load("fits").boards}
    for entry in kit.entries("insert"):
        x, y = entry["grid_mm"][:2]
        for (column, row), mark in boards[entry["name"]].grid.items():
            printed = kit.page_of(entry).text_in((x + column * 15 + 1, y + (11 - row) * 15 + 1, 13, 13))
            assert printed == (f"{mark:+}".replace("-", "−") if isinstance(mark, int) else "")


@pytest.mark.parametrize(("rules", "rounds"), [("standard", {"1", "3", "4"}), ("published", {"1"})])
def test_legends_follow_the_rule_set(build, rules, rounds):
    kit = build("fits", "--rules", rules)
    labels = {board.name: board.label for board in fitspress.load("fits").boards}
    with_rows = {
        labels[e["name"]] for e in kit.entries("insert") if "Full rows" in kit.page_of(e).text_in(e["box_mm"])
    }
    assert with_rows == rounds
    assert ("Playing alone" in kit.text("rules.pdf")) == (rules == "published")
    assert len(kit.pages("rules.pdf")) == 1


def test_the_rule_sheet_follows_the_game(build):
    assert "picks a different start card" in build("mini-fits").text("rules.pdf")
    assert "draws a start card" in build("mini-fits", "--rules", "published").text("rules.pdf")
    assert "discard it" in build("mini-fits", "--rules", "discard").text("rules.pdf")
    text = build("fits").text("rules.pdf")
    assert all(words in text for words in ("sit it out", "Reiner Knizia", "unofficial"))
    for board in fitspress.load("fits").boards:
        assert f"Par {board.results.par} · Perfect {board.results.perfect}".replace("-", "−") in text


@pytest.mark.parametrize("name", ["fits", "mini-fits"])
def test_each_set_is_the_games_pieces_and_tiles_its_grid(build, name):
    kit, game = build(name), fitspress.load(name)
    for colour in ("red", "green", "blue", "yellow"):
        cut = {
            e["name"]: drawn_shape(kit, e) for e in kit.entries("piece", "front") if e["id"].endswith(colour)
        }
        assert all(shape_of(cut[piece.name], 15) in piece.orientations for piece in game.pieces)
        block = shapely.union_all(list(cut.values()))
        assert (
            block.area
            == pytest.approx(block.envelope.area, abs=5)
            == pytest.approx(game.width * game.height * 225, abs=10)
        )


@pytest.mark.parametrize(("arguments", "clearance"), [((), 0.15), (("--clearance", 0.4), 0.4)])
def test_spaced_pieces_lose_their_clearance_and_leave_room_for_scissors(build, arguments, clearance):
    kit = build("fits", "--layout", "spaced", "--only", "pieces", "--players", 1, *arguments)
    fronts = kit.entries("piece", "front")
    for entry in fronts:
        shape = drawn_shape(kit, entry)
        full = shape.buffer(clearance, join_style="mitre")
        assert full.area == pytest.approx(int(entry["name"][1]) * 225, abs=1)
        others = (drawn_shape(kit, e) for e in fronts if e is not entry and e["page"] == entry["page"])
        assert min(shape.distance(other) for other in others) >= 3.7 + 2 * clearance


@pytest.mark.parametrize("thickness", [0, 3])
def test_the_gutter_is_as_wide_as_the_core_is_thick(build, thickness):
    kit = build("fits", "--thickness", thickness, "--only", "pieces", "--players", 1)
    for front in kit.entries("piece", "front"):
        check_back_meets_front(kit, front, thickness=thickness)


def test_each_card_shows_its_piece(build):
    kit, game = build("fits"), fitspress.load("fits")
    for entry in kit.entries("build-card", "front"):
        card = drawn_shape(kit, entry)
        pictures = [
            p for p in kit.page_of(entry).paths if p.fill == (0xF0, 0x78, 0xAD) and len(p.lines[0]) > 8
        ]
        (picture,) = (
            shape for p in pictures if card.contains(shape := shapely.Polygon(p.lines[0]).buffer(0))
        )
        assert (
            shape_of(picture.buffer(1.1, join_style="mitre"), 10.75) in game.piece(entry["name"]).orientations
        )


def test_a_board_gives_its_inserts_and_a_score_sheet(build):
    kit = build("fits/3")
    assert kit.path.name == "fits-3"
    assert Counter(e["kind"] for e in kit.entries(side="front")).keys() == {"insert", "score-sheet"}
    assert len(kit.entries("insert", "front")) == 4
    assert "Cereal" not in kit.text("guide.pdf")


def test_a_pack_is_back_to_back_with_a_page_of_its_rules(build):
    kit = build("fits/2", "fits/4", "fits/3", "--pack", "Our <best>", "--players", 2)
    names = [board.name for board in fitspress.load("fits").boards]
    assert [e["name"] for e in kit.entries("insert")][:3] == [names[1], names[3], names[2]]
    assert len(kit.entries("insert", "front")) == 4
    for file in ("rules.pdf", "score-sheets.pdf"):
        assert all(text in kit.text(file) for text in ("Our <best>", *names[1:]))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("width", "height", "pieces", "settings"),
    [
        (4, 5, PENTOMINOES, {"boards": 3, "holder": "ramp"}),
        (1, 1, {"Dot": "#"}, {"players": 1, "holder": "ramp"}),
        (16, 2, AWKWARD, {"holder": "ramp"}),
        (16, 24, AWKWARD | PENTOMINOES, {"players": 8}),
        (3, 4, PENTOMINOES, {"boards": 24, "players": 1}),
    ],
)
def test_a_custom_game_gives_a_whole_kit(build, custom_game, width, height, pieces, settings):
    path = custom_game(width, height, pieces, **settings)
    kit, game = build(path), fitspress.load(path)
    found = Counter(entry["kind"] for entry in kit.entries(side="front"))
    assert (found["piece"], found["build-card"]) == (game.players * len(pieces), len(pieces))
    assert (found["board"], found["insert"]) == (game.players, game.players * -(-len(game.boards) // 2))
    for entry in kit.entries("piece", "front"):
        assert shape_of(drawn_shape(kit, entry), 15) in game.piece(entry["name"]).orientations
    check_nothing_overlaps(kit)
    assert min(page.ink_margin(3) for page in kit.pages("kit.pdf")[:30]) >= 6.3


def test_a_users_text_is_never_markup(build, tmp_path):
    name = r"<b>&amp; {0} (a\b) %s"
    Path(tmp_path, "b.toml").write_text(f"name = '{name}'\ngrid = '''\n" + ". . . . . .\n" * 10 + "'''")
    kit = build(tmp_path / "b.toml", "--format", "pdf,svg")
    assert name in kit.text("inserts.pdf") and name in kit.text("score-sheets.pdf")
    assert "&lt;b&gt;&amp;amp; {0}" in (kit.path / "svg/inserts-01.svg").read_text(encoding="utf-8")


def test_png_pages_are_at_the_dpi_asked_for(build):
    from PIL import Image

    kit = build("mini-fits", "--format", "png,pdf", "--dpi", 50.8, "--only", "inserts")
    for number, page in enumerate(kit.pages("inserts.pdf"), 1):
        image = Image.open(kit.path / f"png/inserts-{number:02}.png")
        assert image.size == (420, 594)
        assert image.info["dpi"] == pytest.approx((50.8, 50.8), abs=0.1)
        assert np.abs(np.asarray(image.convert("RGB"), float) - page.raster(1.9999)).mean() < 1


@pytest.mark.parametrize(
    ("width", "pieces", "arguments"),
    [
        (1, {"I2": "#/#", "Dot": "#"}, ("--cell", 8, "--lang", "de")),
        (5, {"Flag": "...#/####/...#", "Hook": "....#/#####"}, ("--paper", "100x140", "--cell", 12)),
        (2, {"O4": "##/##", "Dot": "#"}, ("--paper", "140x100")),
    ],
)
def test_narrow_games_and_small_paper_stay_inside_the_margin(build, custom_game, width, pieces, arguments):
    kit = build(custom_game(width, 6, pieces), *arguments)
    assert len(kit.entries("piece", "front")) == 4
    assert min(page.ink_margin(3) for page in kit.pages("kit.pdf")) >= 6.3
