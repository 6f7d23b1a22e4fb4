"""Any legal game gets a sound pad or a clear refusal."""

from dataclasses import replace
from random import Random

import pytest

from fitspress.engine import DOT, Board, Deck, Grid, Piece, Results, Scoring, normalise
from fitspress.imposition.paper import parse_paper
from fitspress.problems import ProblemError
from fitspress.products.pad import STYLES, PadOptions, pad_pdf, plan_pad
from fitspress.spec import load
from tests.support.lettering import faults_in
from tests.support.measure import pages_of
from tests.support.pads import once_through

# With the code of each refusal, and the first size that its hint offers.
REFUSED = {0: ("sheet-too-small", "a4"), 6: ("bad-option", "a7")}


def odd_game(random):
    width, height = random.choice([(1, 1), (3, 20), (16, 3), (6, 12), (16, 24)])
    marks = random.choice([[0], [DOT], [DOT] * 9 + [1, 99, -1, -99, "A", "H"]])
    boards = []
    for number in range(random.choice([1, 2, 5, 9])):
        grid = Grid(tuple(tuple(random.choice(marks) for _ in range(width)) for _ in range(height)))
        scoring = Scoring(*(random.choice([1, -99]) for _ in range(2)), random.choice([1, 2, 5]), 99, -12)
        name = random.choice(["A", "The long way round the harbour"])
        boards.append(Board(name, str(number + 1), grid, scoring, results=Results(-120, 999)))
    pieces = tuple(
        Piece(f"{random.choice(['P', 'Pieces'])}{n}", normalise((0, y) for y in range(random.randint(1, 8))))
        for n in range(random.choice([1, 8, 40]))
    )
    deck = tuple(piece.name for piece in pieces)
    return replace(
        load("fits").game,
        width=width,
        height=height,
        boards=tuple(boards),
        pieces=pieces,
        deck=Deck.of(deck, deck, deck),
        players=random.randint(1, min(8, len(deck))),
        solo_ranks=random.choice([(), (3,), (-200, -100, -1, 0, 100, 1000)]),
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_an_odd_game(seed):
    random = Random(seed)
    game = odd_game(random)
    paper = parse_paper(random.choice(["a4", "letter", "a3", "297x210", "100x140"]))
    options = PadOptions(paper, STYLES[seed % 4], random.choice([None, None, "a7", "a6"]), cover=True)
    if seed in REFUSED:
        code, size = REFUSED[seed]
        with pytest.raises(ProblemError, match=f"Use --size {size}") as refusal:
            plan_pad(game, options)
        assert [problem.code for problem in refusal.value.problems] == [code]
        return
    pad = plan_pad(game, options)
    pdf = pad_pdf(once_through(pad))
    assert faults_in(pdf) == []
    assert min(page.ink_margin() for page in pages_of(pdf)) >= 6.4
