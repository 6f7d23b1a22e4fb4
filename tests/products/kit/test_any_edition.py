"""The property over printer options, for the quick and the mounted editions."""

import re
from collections import Counter

import pytest
from hypothesis import Phase, example, given, seed, settings
from hypothesis import strategies as st

import fitspress
from fitspress.products.kit import KitOptions, plan_kit
from tests.products.kit.measuring import check_back_meets_front, check_nothing_overlaps, rectangle, same_box
from tests.products.kit.test_any_printer import CHOICES, ODD_PIECES, USUAL


@pytest.fixture(scope="module")
def odd_game(custom_game):
    return custom_game(7, 5, ODD_PIECES, boards=3, holder="ramp")


def following_the_hints(game, chosen):
    """The options, changed as each refusal advises first. Only the quick edition may refuse any."""
    for _attempt in range(3):
        try:
            plan_kit(game, KitOptions.read({key.replace("-", "_"): value for key, value in chosen.items()}))
        except fitspress.ProblemError as error:
            (problem,) = error.problems
            flag, value = re.search(r"--([a-z-]+) ([\w.]+)", problem.hint).groups()
            assert chosen["edition"] == "quick"
            assert (flag, value) == ("backs", "none") if chosen["backs"] == "fold" else flag == "cell"
            chosen = chosen | {flag: float(value) if flag == "cell" else value}
        else:
            return chosen
    pytest.fail(f"The hints lead nowhere from {chosen}")


@pytest.mark.slow
@seed(5)
@settings(max_examples=20, deadline=None, database=None, phases=[Phase.explicit, Phase.generate])
@given(
    name=st.sampled_from(["fits", "mini-fits", "odd"]),
    edition=st.sampled_from(["quick", "mounted"]),
    kerf=st.sampled_from([0, 0, 0.2]),
    chosen=CHOICES,
)
@example(name="odd", edition="quick", kerf=0, chosen=USUAL | {"backs": "duplex", "players": 9, "cell": 40})
@example(name="fits", edition="mounted", kerf=0, chosen=USUAL | {"cell": 21, "players": 1})
def test_every_combination_is_right_on_paper(build, odd_game, name, edition, kerf, chosen):
    spec = odd_game if name == "odd" else name
    game = fitspress.load(spec)
    chosen = following_the_hints(game, chosen | {"edition": edition, "kerf": kerf})
    kit = build(spec, *(f"--{flag}={value}" for flag, value in chosen.items()))
    players, backs, quick = chosen["players"], chosen["backs"], edition == "quick"

    assert set(Counter((entry["id"], entry["side"]) for entry in kit.entries()).values()) == {1}
    found = Counter(entry["kind"] for entry in kit.entries(side="front"))
    assert [found[kind] for kind in ("piece", "board", "stand", "start-card", "build-card")] == [
        *(players * len(game.pieces), 0 if quick or not chosen["thickness"] else 6 * players, 0),
        *(len(game.start_deck), len(game.build_deck)),
    ]
    assert len(kit.entries("piece", "back")) == found["piece"] * (backs != "none")
    boards = Counter(entry["name"] for entry in kit.entries("insert"))
    assert boards == {board.name: players for board in game.boards}
    for entry in kit.entries("insert"):
        sides = sorted((game.width * chosen["cell"], game.height * chosen["cell"]))
        assert sorted(entry["grid_mm"][2:]) == pytest.approx(sides, abs=0.01), "it was scaled"
    check_nothing_overlaps(kit)

    offset = tuple(map(float, chosen["back-offset"].split(",")))
    fronts = {entry["id"]: entry for entry in kit.entries(side="front")}
    for back in kit.entries(side="back"):
        front = fronts[back["id"]]
        if back["kind"].endswith("card") or (quick and back["kind"] == "insert"):
            check_back_meets_front(kit, front, backs, None, chosen["flip"], offset)
        elif quick:
            page, (x, y, width, height) = kit.page_of(front), front["box_mm"]
            like_a_book = (chosen["flip"] == "long") == (page.width <= page.height)
            x, y = (page.width - x - width, y) if like_a_book else (x, page.height - y - height)
            assert same_box(back["box_mm"], (x + offset[0], y + offset[1], width, height))
        else:
            assert back["page"] > front["page"] and back["file"] == front["file"]

    effort, pages = kit.manifest["effort"], len(kit.pages("kit.pdf"))
    assert effort["sheets"] == (pages / 2 if backs == "duplex" else pages)
    if quick:
        assert (effort["fold_mm"], effort["glue_joints"]) == (0, 0)
        assert not any("tiles" in entry for entry in kit.entries())
    for entry in kit.entries():
        page = kit.page_of(entry)
        inside = rectangle((0, 0, page.width, page.height)).buffer(-chosen["margin"])
        shown = [tile["shown_mm"] for tile in entry.get("tiles", [])] or [entry["box_mm"]]
        assert all(inside.contains(rectangle(box)) for box in shown), entry
    for file in {entry["file"] for entry in kit.entries()} | {"guide.pdf"}:
        pages = kit.pages(file)
        for page in pages[:2] + pages[2:][-1:]:
            assert page.ink_margin(4) >= chosen["margin"] - 0.15, file
