"""Whatever is chosen, the written PDF has every part once, apart, inside the margin and back to back."""

from collections import Counter

import pytest
import shapely
from hypothesis import example, given, seed, settings
from hypothesis import strategies as st

import fitspress
from tests.products.kit.measuring import (
    OUTLINED,
    check_back_meets_front,
    check_nothing_overlaps,
    drawn_shapes,
    rectangle,
)

ODD_PIECES = {"I7": "#######", "Ring": "###/#.#/###", "L3": "#./##", "T4": "###/.#.", "I2": "##"}

CHOICES = st.fixed_dictionaries(
    {
        "paper": st.sampled_from(["a4", "letter", "legal", "a3", "tabloid", "148x210", "320x240"]),
        "cell": st.sampled_from([8, 11.3, 15, 17.5, 24, 40]),
        "players": st.integers(1, 2),
        "theme": st.sampled_from(["color", "low-ink", "mono"]),
        "backs": st.sampled_from(["fold", "duplex", "manual", "none"]),
        "flip": st.sampled_from(["long", "short"]),
        "back-offset": st.sampled_from(["0,0", "3.5,-2", "-6,4.25"]),
        "layout": st.sampled_from(["tight", "spaced"]),
        "margin": st.sampled_from([6.5, 4, 12]),
        "bleed": st.sampled_from([3, 0, 5]),
        "thickness": st.sampled_from([1.5, 3]),
    }
)
USUAL = {"paper": "a4", "cell": 15, "players": 4, "theme": "color", "backs": "fold", "flip": "long"}
USUAL |= {"back-offset": "0,0", "layout": "tight", "margin": 6.5, "bleed": 3, "thickness": 1.5}


@pytest.fixture(scope="module")
def odd_game(custom_game):
    return custom_game(7, 5, ODD_PIECES, boards=3, holder="ramp")


@pytest.mark.slow
@seed(3)
@settings(max_examples=24, deadline=None, database=None)
@given(name=st.sampled_from(["fits", "mini-fits", "odd"]), chosen=CHOICES)
@example(name="fits", chosen=USUAL | {"backs": "duplex", "back-offset": "4,-4", "paper": "letter"})
@example(name="fits", chosen=USUAL | {"cell": 21, "players": 3})
def test_every_combination_is_right_on_paper(build, odd_game, name, chosen):
    spec = odd_game if name == "odd" else name
    kit = build(spec, *(f"--{flag}={value}" for flag, value in chosen.items()))
    game, players, backs = fitspress.load(spec), chosen["players"], chosen["backs"]

    assert set(Counter((entry["id"], entry["side"]) for entry in kit.entries()).values()) == {1}
    found = Counter(entry["kind"] for entry in kit.entries(side="front"))
    inserts = len(game.boards) if backs == "none" else -(-len(game.boards) // 2)
    assert [found[kind] for kind in ("piece", "insert", "board", "stand", "start-card", "build-card")] == [
        *(players * each for each in (len(game.pieces), inserts, 1, game.holder == "ramp")),
        len(game.start_deck),
        len(game.build_deck),
    ]
    check_nothing_overlaps(kit)

    offset = tuple(map(float, chosen["back-offset"].split(",")))
    for front in kit.entries(side="front"):
        if front["kind"] == "piece" or (front["kind"].endswith(("card", "insert")) and backs != "none"):
            check_back_meets_front(kit, front, backs, chosen["thickness"], chosen["flip"], offset)
        if front["kind"] == "insert":
            sides = (game.width * chosen["cell"], (game.height + 3) * chosen["cell"])
            assert sorted(front["box_mm"][2:]) == pytest.approx(sorted(sides), abs=0.01), "it was scaled"

    for entry in kit.entries():
        page = kit.page_of(entry)
        inside = rectangle((0, 0, page.width, page.height)).buffer(-chosen["margin"])
        shown = [tile["shown_mm"] for tile in entry.get("tiles", [])] or [entry["box_mm"]]
        assert all(inside.contains(rectangle(box)) for box in shown), entry
    for file in {entry["file"] for entry in kit.entries()} | {"guide.pdf", "rules.pdf"}:
        pages = kit.pages(file)
        for page in pages[:4] + pages[4:][-2:]:
            assert page.ink_margin(4) >= chosen["margin"] - 0.15, file


@pytest.mark.parametrize("backs", ["fold", "duplex"])
def test_tiles_overlap_cover_the_part_and_carry_marks_and_a_map(build, backs):
    kit = build("fits", "--cell", 30, "--players", 1, "--backs", backs)
    assert "Join the tiles" in kit.text("guide.pdf")
    for entry in kit.entries("insert") + kit.entries("board"):
        shares = []
        for tile in entry["tiles"]:
            drawn_shape_there = drawn_shape_on(kit, entry, tile)
            x, y = drawn_shape_there.bounds[:2]
            left, top, width, height = tile["shown_mm"]
            shares.append(rectangle((left - x, top - y, width, height)))
            assert "row" in kit.page_of(tile).text and "column" in kit.page_of(tile).text
        whole = rectangle((0, 0, *entry["box_mm"][2:]))
        # Even with nearly half of each overlap taken off every tile, no gap opens between them.
        assert (
            shapely.union_all([share.buffer(-4.9) for share in shares])
            .buffer(0.01)
            .contains(whole.buffer(-5))
        )
    first, second = kit.entries("board")[0]["tiles"][:2]
    joins = [diamonds(kit, tile) for tile in (first, second)]
    assert len(joins[0] & joins[1]) == 2, "neighbours do not share their join marks"


def drawn_shape_on(kit, entry, tile):
    return next(drawn_shapes(kit.page_of(tile), tile["box_mm"], entry["kind"] in OUTLINED))


def diamonds(kit, tile):
    """The join marks' centres, from the part's own top left."""
    marks = [p for p in kit.page_of(tile).paths if p.fill == (255, 255, 255) and p.stroke == (0, 0, 0)]
    centres = (
        line[:4].mean(axis=0) - tile["box_mm"][:2]
        for path in marks
        if len(path.lines) > 1
        for line in path.lines
    )
    return {(round(x), round(y)) for x, y in centres}
