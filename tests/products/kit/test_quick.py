"""The quick edition, measured on its written files."""

from collections import Counter, defaultdict

import pytest
import shapely

import fitspress
from tests.products.kit.measuring import (
    check_back_meets_front,
    check_nothing_overlaps,
    dashed_lines,
    drawn_shape,
)
from tests.support.measure import pages_of

QUICK = ("--edition", "quick")


def sheets_of(kit):
    return len(kit.pages("kit.pdf")) // (2 if "two-sided" in kit.result.output else 1)


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("game", "more", "sheets"),
    [
        ("fits", (), 14),
        ("fits", ("--backs", "duplex"), 9),
        ("mini-fits", (), 10),
        ("fits", ("--backs", "duplex", "--players", 24), 40),
    ],
)
def test_it_takes_few_sheets_and_no_folds_or_glue(build, paper, game, more, sheets):
    kit = build(game, *QUICK, "--paper", paper, *more)
    effort = kit.manifest["effort"]
    assert (kit.path.name, kit.manifest["edition"]) == (f"{game}-quick", "quick")
    assert sheets_of(kit) == effort["sheets"] == sheets
    assert f"{sheets} sheets" in kit.result.output
    assert (effort["fold_mm"], effort["glue_joints"]) == (0, 0)
    text = kit.text("kit.pdf").lower()
    assert not [word for word in ("glue", "fold", "tray", "insert", "knife", "cereal") if word in text]


def test_nothing_is_dashed_like_a_fold(build):
    kit = build("fits", *QUICK, "--paper", "a4")
    assert not [
        line for stem in ("pieces", "inserts", "cards") for line in dashed_lines(kit.pages(f"{stem}.pdf")[0])
    ]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_boards_are_two_to_a_side_with_three_free_rows_above(build, paper):
    kit = build("fits", *QUICK, "--paper", paper)
    on_page = defaultdict(list)
    for entry in kit.entries("insert"):
        on_page[entry["page"]].append(entry)
        x, y, width, height = entry["grid_mm"]
        assert (width, height) == (90, 180) and y >= 45
        assert kit.page_of(entry).text_in((x, y - 30, width, 29)) == ""
    assert len(on_page) == 8
    for left, right in on_page.values():
        assert left["id"].split("-")[-1] == right["id"].split("-")[-1], "two players share a sheet"
        assert left["box_mm"][0] < right["box_mm"][0] and left["id"] < right["id"]


def check_each_square_has_a_mark_behind_it(kit, front, offset):
    page, shape = kit.page_of(kit.back_of(front)), drawn_shape(kit, front)
    tiles = [path.box for path in page.paths if path.stroke and 10 < path.box[2] < 11]
    seen_from_the_front = [
        (page.width - (x + w / 2 - offset[0]), y + h / 2 - offset[1]) for x, y, w, h in tiles
    ]
    middles = shape.buffer(-7.45, join_style="mitre")
    marked = sum(middles.contains(shapely.Point(point)) for point in seen_from_the_front)
    assert marked == round(shape.area / 225) - 1, "one square has the name instead"
    assert front["name"] in page.text_in(kit.back_of(front)["box_mm"])


@pytest.mark.slow
@pytest.mark.parametrize("backs", ["duplex", "manual"])
def test_backs_lie_behind_their_fronts_and_the_rounds_read_in_order(build, backs):
    kit = build("fits", *QUICK, "--backs", backs, "--players", 2, "--back-offset", "1,-2")
    for front in kit.entries(side="front"):
        if front["kind"] == "piece":
            check_each_square_has_a_mark_behind_it(kit, front, (1, -2))
        elif front["kind"] != "score-sheet":
            check_back_meets_front(kit, front, backs, None, "long", (1, -2))
    red = [entry for entry in kit.entries("insert") if entry["id"].endswith("red")]
    red.sort(key=lambda entry: (entry["side"] == "back", entry["box_mm"][0]))
    assert [entry["name"] for entry in red] == [board.name for board in fitspress.load("fits").boards]
    assert "Cut from the other side" not in kit.page_of(red[-1]).text


def test_in_duplex_the_rules_are_behind_the_guide_and_every_other_front_is_on_an_odd_page(build):
    pages = build("fits", *QUICK, "--paper", "a4", "--backs", "duplex").pages("kit.pdf")
    assert "Print guide" in pages[0].text and "How to play" in pages[1].text
    assert "Score sheet" in pages[2].text and "blank on purpose" in pages[3].text
    assert "Pages: 2 Rules, 3–4 Score sheets, 5–8 Pieces (both sides)" in pages[0].text


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["color", "mono"])
def test_a_room_is_told_apart_by_colour_and_number_and_shares_start_cards_by_letter(build, theme):
    kit = build("mini-fits", *QUICK, "--players", 40, "--theme", theme)
    owners = Counter(entry["id"].split("-", 2)[2] for entry in kit.entries("piece"))
    assert len(owners) == 40 and set(owners.values()) == {13}
    assert list(owners)[8:10] == ["red-2", "green-2"] and list(owners)[-1] == "grey-5"
    letters = []
    for entry in kit.entries("insert")[::2]:
        x, y, width, _height = entry["box_mm"]
        letters.append(kit.page_of(entry).text_in((x, y, width, 10)).partition("Start card")[2].strip())
    assert letters == list("ABCD") * 10
    piece = next(entry for entry in kit.entries("piece") if entry["id"] == "piece-L5-blue-3")
    assert kit.page_of(piece).text_in(piece["box_mm"]).count("3") >= 4
    assert ("Waves 3" if theme == "mono" else "Blue 3") in kit.page_of(piece).text
    assert len(kit.entries("start-card")) == 4 and len(kit.entries("score-sheet")) >= 10
    assert kit.page_of(last := kit.entries("score-sheet")[9]).text_in(last["box_mm"]).count("5") >= 4
    assert "for each letter" in kit.text("rules.pdf") and "for each letter" in kit.text("guide.pdf")


def test_a_family_needs_no_letters(build):
    assert "letter" not in build("fits", *QUICK, "--paper", "a4").text("kit.pdf")


def test_one_lost_set_of_a_room_can_be_printed_again(build):
    kit = build("fits", *QUICK, "--colors", "green-2")
    assert {entry["id"].endswith("-green-2") for entry in kit.entries()} == {True}
    assert {entry["kind"] for entry in kit.entries()} == {"piece", "insert"}
    assert "Start card B" in kit.text("inserts.pdf")


@pytest.mark.parametrize("spec", ["expeditions", "day-trips", "bento", "fits/3", "mini-fits/2"])
def test_every_pack_and_board_has_a_quick_edition(build, spec):
    kit, game = build(spec, *QUICK, "--players", 1), fitspress.load(spec)
    assert [entry["name"] for entry in kit.entries("insert")] == [board.name for board in game.boards]
    check_nothing_overlaps(kit)
    assert ("Scissors" in kit.text("guide.pdf")) == (game.kind == "game")


@pytest.mark.parametrize(
    ("arguments", "cause", "way_out"),
    [
        (("--backs", "fold"), "no glue", "--backs none"),
        (("--players", 41), "1 to 40", "--players 40"),
        (("--colors", "red-6"), "'red-6'", "grey-5"),
        (("--cell", 25), "does not fit", "--cell 21, or --paper a3, or --large-print"),
        (("--paper", "a5"), "does not fit", "--paper a4"),
        (("--only", "box"), "has no box", "--only takes"),
        (("--format", "stl"), "3D", "--edition full"),
    ],
)
def test_what_cannot_be_quick_is_refused_with_a_way_out(tmp_path, arguments, cause, way_out):
    options = {arguments[0][2:]: arguments[1]}
    with pytest.raises(fitspress.ProblemError) as refused:
        fitspress.build("fits", tmp_path, edition="quick", **options)
    (problem,) = refused.value.problems
    assert cause in problem.message and way_out in problem.hint
    assert not list(tmp_path.iterdir())


def test_the_size_of_a_holder_is_ignored_with_a_note(build):
    kit = build("fits/1", *QUICK, "--players", 1, "--insert-size", "80x200")
    assert "ignores --insert-size" in kit.result.output and kit.entries("insert")[0]["grid_mm"][2:] == [
        90,
        180,
    ]


def test_too_many_players_for_the_full_kit_are_pointed_to_the_quick_one(tmp_path):
    with pytest.raises(fitspress.ProblemError) as refused:
        fitspress.build("fits", tmp_path, players=24)
    assert "--edition quick" in refused.value.problems[0].hint


def test_the_editions_do_not_replace_each_other(tmp_path):
    folders = [
        fitspress.build("mini-fits/1", tmp_path, edition=edition, format="pdf", players=1)
        for edition in ("full", "quick", "mounted")
    ]
    assert [folder.name.removeprefix(folders[0].name) for folder in folders] == ["", "-quick", "-mounted"]
    assert all(pages_of(folder / "kit.pdf") for folder in folders)
