"""Puzzles and their books, for games with decks of their own."""

import json
from itertools import combinations, islice

import pytest

from fitspress.engine import Round, check_deal, follow_deal
from fitspress.products.puzzles import BookOptions, book_pdf, make_book, set_puzzles
from fitspress.spec import load
from tests.products.pad.test_pad_decks import MINI, QUARRY
from tests.support.decks import DOCKSIDE, game_of
from tests.support.lettering import faults_in
from tests.support.measure import pages_of


def best_by_brute_force(position, cards):
    if not cards:
        return position.score().total
    after = (Round(position.game, position.board, (*position.moves, m)) for m in position.options(cards[0]))
    return max(best_by_brute_force(each, cards[1:]) for each in after)


@pytest.mark.parametrize("spec", [DOCKSIDE, QUARRY], ids=["dockside", "quarry"])
def test_each_solution_follows_its_deal_and_ends_as_well_as_it_can(spec):
    game = game_of(spec)
    puzzles = set_puzzles(game, 4)
    assert min(puzzle.placed for puzzle in puzzles) < 2
    for puzzle in puzzles:
        check_deal(game, puzzle.board, puzzle.deal)
        assert puzzle.placed < len(puzzle.moves) == len(puzzle.deal)
        assert follow_deal(game, puzzle.board, puzzle.deal, puzzle.moves).score().total == puzzle.score
        assert puzzle.bronze < puzzle.silver < puzzle.score
        nearly = Round(game, puzzle.board, puzzle.moves[:-1])
        assert best_by_brute_force(nearly, puzzle.deal[-1:]) == puzzle.score


def written(tmp_path, spec, **options):
    book = make_book(game_of(spec), BookOptions.read({"count": 2, **options}))
    (tmp_path / "book.pdf").write_bytes(book_pdf(book))
    assert faults_in(tmp_path / "book.pdf") == []
    return book, [" ".join(page.text.split()) for page in pages_of(tmp_path / "book.pdf")]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spec", "said", "unsaid"),
    [
        (DOCKSIDE, ["Card 1 cannot", "never flip", "2 × L3", "house cards are not used", "is wild"], []),
        (QUARRY, ["drop just one", "3 × L3"], ["Card 1 cannot", "never flip", "house", "for good"]),
        (MINI + "[decks]\nturns = 7", ["but not the piece"], ["drop just one", "wild"]),
    ],
    ids=["dockside", "quarry", "turns"],
)
def test_a_book_explains_just_what_its_game_uses(tmp_path, spec, said, unsaid):
    book, (_cover, rules, puzzles, *_rest) = written(tmp_path, spec)
    assert [words for words in (*said, *unsaid) if words in rules] == said
    cards = [name for puzzle in book.puzzles for name in puzzle.deal[puzzle.placed :]]
    assert puzzles.count("OR") == sum(name.count("/") for name in cards)
    assert puzzles.count("You hold") == 2


@pytest.mark.slow
def test_a_deck_of_wide_choices_fits_a_booklet(tmp_path):
    names = [*load("mini-fits").game.deck.named]
    cards = ["/".join(four) for four in islice(combinations(names, 4), 0, None, 35)]
    spec = f"{MINI}[decks]\nbuild = {json.dumps([*cards, '*'])}\nturns = 11\n"
    book, _pages = written(tmp_path, spec, booklet=True, language="de", theme="mono", difficulty="hard")
    assert all(len(puzzle.deal) - puzzle.placed <= 11 for puzzle in book.puzzles)
