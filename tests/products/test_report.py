"""The written report says what the simulation found."""

from dataclasses import replace

import numpy as np
import pytest

from fitspress.analysis import simulate
from fitspress.imposition.paper import PAPERS, Paper
from fitspress.parts.report.figures import percentage
from fitspress.products.options import PrintOptions
from fitspress.products.report import report_pdf
from fitspress.spec import load
from tests.support import small_games
from tests.support.decks import DOCKSIDE, game_of
from tests.support.edge_games import largest_game
from tests.support.lettering import faults_in
from tests.support.measure import pages_of

NAVY = (0x23, 0x2C, 0x5C)


def report(name, games=200, **options):
    game = load(name).game
    played = [(board, simulate(game, board, games=games)) for board in game.boards]
    return played, report_pdf(game, played, PrintOptions(**options))


@pytest.fixture(scope="module")
def pitfalls():
    ((_, simulation),), pdf = report("fits/3", 1000)
    page, _cards = pages_of(pdf)
    return simulation, page


def test_it_gives_the_figures(pitfalls):
    simulation, page = pitfalls
    text = page.text.replace("−", "-")
    assert f"{simulation.mean:.2f} Mean score ±{simulation.stderr:.2f} Standard error" in text
    assert (
        f"{simulation.stdev:.2f} Standard deviation {simulation.worst} Worst game {simulation.best} Best"
        in text
    )
    for card, mean in simulation.mean_by_start.items():
        assert f"{card} {mean:.2f}" in text


def test_the_bars_are_as_high_as_the_scores_are_common(pitfalls):
    simulation, page = pitfalls
    boxes = [path.box for path in page.paths if path.fill == NAVY]
    bars = sorted(box for box in boxes if 60 < box[1] < 115 and box[0] < 130)
    games = np.array(list(simulation.histogram.values()))
    heights = np.array([box[3] for box in bars])
    assert heights == pytest.approx(games / games.max() * heights.max(), abs=0.25)
    pitch = (bars[-1][0] - bars[0][0]) / (simulation.best - simulation.worst)
    assert [simulation.worst + round((box[0] - bars[0][0]) / pitch) for box in bars] == list(
        simulation.histogram
    )


def test_each_cell_of_the_heat_map_has_its_share_and_darkens_with_it(pitfalls):
    simulation, page = pitfalls
    squares = [p for p in page.paths if p.fill and p.box[0] < 80 and p.box[1] > 115 and 9 < p.box[2] < 14]
    tiles = sorted(squares, key=lambda path: (-round(path.box[1]), path.box[0]))
    assert len(tiles) == 72
    shown = []
    for tile, share in zip(tiles, simulation.visible.values(), strict=True):
        figure = page.text_in(tile.box).split()[-1]
        assert float(figure.strip("<>")) == pytest.approx(share * 100, abs=1)
        shown.append((share, np.dot(tile.fill, (0.3, 0.59, 0.11))))
    assert np.all(np.diff([lightness for _, lightness in sorted(shown)]) < 1)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("fits", {"paper": PAPERS["letter"], "language": "de"}),
        ("expeditions", {"theme": "low-ink", "language": "fr"}),
        ("day-trips", {"theme": "mono", "language": "es"}),
        ("bento", {"games": 1}),
    ],
)
def test_a_board_takes_one_legible_page_and_its_cards_another(name, options):
    played, pdf = report(name, **options)
    assert len(pages_of(pdf)) == 2 * len(played)
    assert faults_in(pdf) == []


def test_a_large_game_or_small_paper_runs_on_inside_the_margin(tmp_path):
    small = Paper("100x140", 100, 140)
    for name, paper in (
        (largest_game(tmp_path), PAPERS["a4"]),
        (tmp_path / "game.toml", small),
        ("fits/4", small),
    ):
        pages = pages_of(report(name, 40, paper=paper)[1])
        assert len(pages) > 1 and min(page.ink_margin() for page in pages) >= 6.5


def test_scores_that_spread_widely_share_bars():
    game = load("bento/1").game
    board = game.boards[0]
    wide = replace(simulate(game, board, games=4), games=2001, histogram=dict.fromkeys(range(-1000, 1001), 1))
    pdf = report_pdf(game, [(board, wide)], PrintOptions())
    assert faults_in(pdf) == []
    assert 20 < sum(path.fill == NAVY for path in pages_of(pdf)[0].paths) < 100


def test_mono_is_black_and_white():
    for page in pages_of(report("fits/4", theme="mono")[1]):
        assert set(np.unique(page.raster(2, smooth=False))) == {0, 255}


@pytest.mark.parametrize("start", ['["L5", "P5", "P5", "T5"]', "[]"])
def test_it_gives_the_figures_of_each_card_with_the_hardest_first(start):
    game = game_of(DOCKSIDE.replace('["L5", "P5", "P5", "T5"]', start))
    simulation = simulate(game, game.boards[1], games=200)
    pdf = report_pdf(game, [(game.boards[1], simulation)], PrintOptions())
    first, page = pages_of(pdf)
    assert ("Mean by start card" in first.text) == (start != "[]")
    text, places = page.text.replace("−", "-"), []
    for name, card in simulation.cards.items():
        title = "Wild" if name == "*" else name
        figures = f"{percentage(card.passed)}% {card.mean_if_early:.2f} {card.mean_if_late:.2f}"
        places.append(text.index(f"{title} {figures}"))
    assert places == sorted(places)
    for piece, share in simulation.cards["L4/F5/N5"].picks.items():
        assert f"{piece} {percentage(share)}%" in text
    assert faults_in(pdf) == []


@pytest.mark.parametrize("paper", [PAPERS["a4"], Paper("100x140", 100, 140)])
def test_the_largest_deck_runs_on_with_its_headings(paper):
    game, board = small_games.largest_game(1)
    game = small_games.with_largest_deck(game)
    simulation = simulate(game, board, games=4, skill="casual")
    pages = pages_of(report_pdf(game, [(board, simulation)], PrintOptions(paper=paper, language="de")))
    tables = [page for page in pages if "Differenz" in page.text]
    assert len(tables) > 1 and min(page.ink_margin() for page in tables) >= 6.5
    assert all(any(name in page.text for page in tables) for name in simulation.cards if name != "*")
