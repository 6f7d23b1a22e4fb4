"""What each style of sheet says, read from the written PDF."""

import re
from dataclasses import replace

import numpy as np
import pytest

from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Page
from fitspress.drawing.theme import Style
from fitspress.engine import check_deal
from fitspress.export.pdf import pdf_bytes
from fitspress.imposition.paper import PAPERS
from fitspress.parts.ranks import rank_ladder
from fitspress.parts.score_sheets import kit_score_page
from fitspress.products.pad import SIZES, STYLES, PadOptions, pad_pdf, plan_pad
from fitspress.spec import bundled_games, load
from fitspress.words import translator
from tests.support.lettering import faults_in, lines_on
from tests.support.measure import pages_of
from tests.support.pads import once_through

FITS = load("fits").game


def pad(game=FITS, **options):
    return pad_pdf(plan_pad(game, PadOptions(**options)))


def one_game(game, **options):
    """A pad with each of a game's sheets once."""
    planned = plan_pad(game, PadOptions(**options))
    return pad_pdf(once_through(planned))


def long_game(rounds):
    boards = (replace(FITS.boards[n % 4], name=f"Stage{n + 1}x", label=str(n + 1)) for n in range(rounds))
    return replace(FITS, boards=tuple(boards))


@pytest.mark.parametrize("style", ["table", "player"])
@pytest.mark.parametrize(("rules", "rounds_with_rows"), [("standard", 3), ("published", 1)])
def test_lines_come_from_each_rounds_scoring(style, rules, rounds_with_rows):
    (page,) = pages_of(pad(load("fits", rules).game, style=style, sheets=1))
    counts = {
        name: page.text.count(name) for name in ("Full rows", "Bonuses", "Penalties", "Broken sets", "Dots")
    }
    assert counts == {
        "Full rows": rounds_with_rows,
        "Bonuses": 2,
        "Penalties": 1,
        "Broken sets": 1,
        "Dots": 4,
    }
    assert f"{rules.title()} rules" in page.text
    assert "Total" in page.text


@pytest.mark.parametrize("style", STYLES)
def test_a_boards_own_points_are_printed(style):
    board = replace(FITS.boards[0], scoring=replace(FITS.scoring, full_row=7, dot=-4))
    text = pages_of(pad(replace(FITS, boards=(board,)), style=style, sheets=1))[0].text
    assert "+7" in text
    assert "−4" in text
    assert "−1" not in text


def test_ranks_are_printed_only_where_the_rules_have_them():
    published = pages_of(pad(load("fits", "published").game, style="solo", sheets=1))[0].text
    assert re.search("Rubble < 6 Shed 6–10 .* Castle 26–30 Palace 31\\+", published)
    assert "Rank" not in pages_of(pad(style="solo", sheets=1))[0].text


def test_a_short_ladder_keeps_both_ends():
    ladder = rank_ladder(replace(FITS, solo_ranks=(0, 9)), translator())
    assert ladder == [("Rubble", None), ("Villa", 0), ("Palace", 9)]
    assert rank_ladder(FITS, translator()) == []


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("size", SIZES)
def test_every_size_is_legible_and_clear_of_the_edge(style, size):
    paper = PAPERS["letter" if "letter" in size else "a4"]
    pdf = one_game(FITS, style=style, size=size, paper=paper, names=("Ana", "Bartholomew"), cover=True)
    assert faults_in(pdf) == []
    for page in pages_of(pdf):
        assert (page.width, page.height) == pytest.approx(paper[1:], abs=0.01)
        assert page.ink_margin() >= 6.4


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("name", [*bundled_games(), "fits/4"])
def test_every_bundled_game_has_every_style(style, name):
    game = load(name).game
    pdf = one_game(game, style=style)
    text = " ".join(page.text for page in pages_of(pdf))
    assert [board.name for board in game.boards if board.name not in text] == []
    assert faults_in(pdf) == []


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_a_long_game_runs_over_several_sheets_and_loses_no_round(style):
    pdf = one_game(long_game(24), style=style, size="a6")
    text = " ".join(page.text for page in pages_of(pdf))
    assert sorted(map(int, re.findall(r"Stage(\d+)x", text))) == list(range(1, 25))
    assert "so far" in text
    assert faults_in(pdf) == []


@pytest.mark.parametrize("style", STYLES)
def test_mono_is_pure_black_and_white(style):
    for page in pages_of(
        pad(load("fits", "published").game, style=style, sheets=1, cover=True, theme="mono")
    ):
        assert set(np.unique(page.raster(3, smooth=False))) == {0, 255}


def test_a_pencil_sheet_has_every_piece_and_letters_that_share_out_the_start_pieces():
    *sheets, _caller = pages_of(pad(style="pencil", size="a4", sheets=6, large_pieces="none"))
    words = [[line.text for line in lines_on(page)] for page in sheets]
    assert {piece.name for piece in FITS.pieces} <= set(words[0])
    assert [found[-1] for found in words] == list("ABCDAB")


def called_rounds(game, seed):
    """Each round on the caller's pages, as its start pieces and its build pieces."""
    planned = plan_pad(game, PadOptions(style="pencil", seed=seed, large_pieces="none"))
    pages = pages_of(pad_pdf(planned))[planned.stack_pages :]
    words = [line.text for page in pages for line in lines_on(page)]
    rounds = []
    for caption, word in zip(words, words[1:], strict=False):  # noqa: RUF007
        if word in game.build_deck:
            if caption == "A":
                rounds.append(([], []))
            rounds[-1][caption.isdigit()].append(word)
    return rounds


def test_the_callers_deals_are_legal_and_follow_the_seed():
    rounds = called_rounds(FITS, 5)
    assert len(rounds) == 2 * len(FITS.boards)
    for starts, builds in rounds:
        assert sorted(starts) == sorted(FITS.start_deck)
        for start in starts:
            check_deal(FITS, FITS.boards[0], [start, *(card for card in builds if card != start)])
    assert len({tuple(builds) for _starts, builds in rounds}) == len(rounds)
    assert rounds == called_rounds(FITS, 5) != called_rounds(FITS, -5)


@pytest.mark.slow
def test_the_caller_leaves_out_discarded_cards_and_deals_a_whole_long_game():
    for starts, builds in called_rounds(load("fits", "discard").game, 1):
        assert sorted(starts + builds) == sorted(FITS.build_deck)
    assert len(called_rounds(long_game(24), 1)) == 24


@pytest.mark.parametrize("area", [Box(7, 7, 196, 270), Box(7, 7, 85, 85)])
@pytest.mark.parametrize(("rounds", "players"), [(1, 1), (4, 4), (8, 8), (24, 8)])
def test_a_kits_score_sheets_hold_every_round_inside_their_area(area, rounds, players):
    drawn = kit_score_page(long_game(rounds), players, area, Style.named())
    pages = pages_of(pdf_bytes([Page(210, 297, items) for items, *_ in drawn], "test"))
    found = set()
    for page, (_items, boxes, _alone) in zip(pages, drawn, strict=True):
        rows, columns = np.nonzero(page.raster(4).min(axis=2) < 250)
        assert area.x - 0.25 <= columns.min() / 4 < columns.max() / 4 <= area.right
        assert area.y - 0.25 <= rows.min() / 4 < rows.max() / 4 <= area.bottom
        assert len({page.text_in(box) for box in boxes}) == 1
        found |= set(re.findall(r"Stage(\d+)x", page.text_in(boxes[0])))
    assert found == {str(n + 1) for n in range(rounds)}
    assert "Winner" in pages[-1].text
