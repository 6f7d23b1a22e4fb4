"""`pad --style caller` and `--style lesson`, measured on the written PDFs."""

import json
from dataclasses import replace

import numpy as np
import pytest
from pypdf import PdfReader

from fitspress.drawing.theme import Style
from fitspress.parts.score_sheets.caller import called_games
from fitspress.parts.slides import slides
from fitspress.products.pad import PadOptions, pad_pdf, plan_pad
from fitspress.spec import bundled_games, load
from tests.support.decks import DOCKSIDE, game_of
from tests.support.edge_games import TINY, largest_game, write_game
from tests.support.lettering import faults_in, lines_on
from tests.support.measure import pages_of
from tests.words.test_printed_languages import foreign_words

CLASS = [f"Ada{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]


def slides_pdf(game, **options):
    return pad_pdf(plan_pad(game, PadOptions(style="caller", **{"games": 1} | options)))


def pieces_on(page, game):
    names = {piece.name for piece in game.pieces}
    return [line.text for line in lines_on(page) if line.text in names]


def rounds_in(path):
    """Each bookmark's title, with the pages from there to the next."""
    reader, pages = PdfReader(path), pages_of(path)
    starts = [reader.get_destination_page_number(mark) for mark in reader.outline]
    spans = zip(reader.outline, starts, [*starts[1:], len(pages)], strict=True)
    return {mark.title: pages[start:end] for mark, start, end in spans}


@pytest.mark.parametrize(("name", "rules"), [("mini-fits", "standard"), ("fits/3", "discard")])
def test_slides_a_pencil_pad_and_a_tournament_have_the_same_deals(run, tmp_path, name, rules):
    game, same = load(name, rules).game, ("pad", name, "--rules", rules, "--seed", 7, "--games", 2)
    six = ("--style", "tournament", "--names", "a,b,c,d,e,f", "--players", 3, "--json")
    games = json.loads(run(*same, *six).stdout)["games"]
    dealt = [
        (starts, [card for card in deal if rules != "discard" or card not in starts])
        for each in games
        for starts, deal in zip(each["starts"], each["deals"], strict=True)
    ]
    run(*same, "--style", "pencil", "--large-pieces", "none", "--size", "a4", "-o", tmp_path / "pencil.pdf")
    calls = [name for page in pages_of(tmp_path / "pencil.pdf")[8:] for name in pieces_on(page, game)]
    assert calls == [card for starts, cards in dealt for card in (*starts, *cards)]

    run(*same, "--style", "caller", "-o", tmp_path / "slides.pdf")
    rounds = rounds_in(tmp_path / "slides.pdf")
    assert list(rounds) == [f"Game {n} · Round {b.label} · {b.name}" for n in (1, 2) for b in game.boards]
    for (starts, cards), (opening, *turns, ending) in zip(dealt, rounds.values(), strict=True):
        assert pieces_on(opening, game) == starts and "for each" in opening.text
        assert pieces_on(ending, game) == [] and "This example scores" in ending.text
        for number, (card, page) in enumerate(zip(cards, turns, strict=True), 1):
            assert pieces_on(page, game) == [card, *cards[:number]]
            assert f"Card {number} of {len(cards)}" in page.text
            assert ("Sit this one out" in page.text) == (card in starts)


def test_no_slide_depends_on_a_later_card():
    game = game_of(DOCKSIDE)
    game, style = replace(game, boards=game.boards[:1]), Style.named()
    ((called,),) = called_games(game, 1, 1)
    first, *_others = called.deal.build_cards
    other = called.deal._replace(build_cards=(first, *["L4/F5/N5"] * 3, "*", "U5", "P5"))
    one, two = ([*slides(game, [[each]], "", style)] for each in (called, called._replace(deal=other)))
    assert [a == b for a, b in zip(one, two, strict=True)] == [True] * 4 + [False] * 6 + [True]


@pytest.mark.parametrize("theme", ["color", "mono"])
def test_a_slide_is_wide_and_its_squares_can_be_counted_from_afar(theme):
    game = load("fits/1").game
    pages = pages_of(slides_pdf(game, theme=theme))
    (page,) = (each for each in pages[3:] if pieces_on(each, game)[:1] == ["I3"])
    pixels = page.raster(1).astype(int)  # as coarse as the back of a room
    height, width, _colours = pixels.shape
    assert width / height == pytest.approx(16 / 9, abs=0.02)
    across = pixels[95, 66:164]  # inside the piece, through its three squares
    is_seam = np.abs(across - across[10]).sum(axis=1) > 200
    seams = np.flatnonzero(is_seam[1:] & ~is_seam[:-1])
    assert len(seams) == 2 and seams[1] - seams[0] >= height / 6


def test_a_round_shows_its_house_card_and_each_kind_of_card():
    game = game_of(DOCKSIDE)
    text = " ".join(" ".join(page.text.split()) for page in pages_of(slides_pdf(game)))
    for words in (
        "Nobody may turn the next piece",
        "Each pass costs 1",
        "Card 7 of 7",
        "OR",
        "Wild",
        "never flip",
    ):
        assert words in text


@pytest.mark.slow
@pytest.mark.parametrize(("language", "theme"), [("de", "color"), ("fr", "mono"), ("es", "low-ink")])
def test_every_game_is_translated_and_keeps_its_text_in_place(language, theme):
    for name in bundled_games():
        game = load(name).game
        pad = plan_pad(game, PadOptions(style="caller", games=1, language=language, theme=theme))
        pages = pad.loose["slides"]
        marks = [n for n, page in enumerate(pages) if page.bookmark]
        chosen = sorted(
            {0, 1, len(pages) - 1, *(n + by for n in marks for by in (-1, 0)), *range(*marks[:2])}
        )
        pdf = pad_pdf(replace(pad, loose={"slides": [pages[n] for n in chosen]}))
        assert (name, faults_in(pdf), foreign_words(pdf, language)) == (name, [], set())
    assert faults_in(slides_pdf(game_of(DOCKSIDE), language=language, theme=theme)) == []


@pytest.mark.slow
def test_the_smallest_and_the_largest_game(tmp_path):
    for spec in (write_game(tmp_path / "tiny", TINY, ". . .\n. 2 .\n. . ."), largest_game(tmp_path)):
        assert faults_in(slides_pdf(load(spec).game, language="de")) == []


@pytest.mark.slow
def test_thirty_games_take_under_five_megabytes():
    assert len(slides_pdf(load("fits").game, games=30)) < 5e6


def test_a_lesson_has_a_named_page_for_each_pupil_and_the_slides_that_match(run, tmp_path):
    (tmp_path / "class.csv").write_text("\n".join(["Student,Mark", *(f"{name},7" for name in CLASS)]))
    same = ("pad", "mini-fits", "--seed", 4)
    run(*same, "--style", "lesson", "--names-file", tmp_path / "class.csv", "-o", tmp_path / "monday.pdf")
    *sheets, caller = pages_of(tmp_path / "monday.pdf")
    assert [[line.text for line in lines_on(page)][-2:] for page in sheets] == [
        [name, "ABCD"[n % 4]] for n, name in enumerate(CLASS)
    ]
    run(*same, "--style", "caller", "--games", 1, "-o", tmp_path / "alone.pdf")
    assert (tmp_path / "monday-slides.pdf").read_bytes() == (tmp_path / "alone.pdf").read_bytes()
    game, rounds = load("mini-fits").game, rounds_in(tmp_path / "alone.pdf").values()
    assert pieces_on(caller, game) == [
        name for pages in rounds for name in (*pieces_on(pages[0], game), *pieces_on(pages[-2], game)[1:])
    ]


def test_slides_as_svg_start_with_the_file_that_is_named(run, tmp_path):
    run("pad", "bento/1", "--style", "caller", "--games", 1, "-o", tmp_path / "show.svg")
    assert (tmp_path / "show.svg").exists() and (tmp_path / "show-slides-2.svg").exists()
