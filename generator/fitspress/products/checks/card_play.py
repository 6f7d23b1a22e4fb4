"""What only play can show of a deck: a card that is nearly always passed, and a choice that is none."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from fitspress.analysis import Simulation
from fitspress.engine import OR, Card, Game
from fitspress.problems import Problem

IDLE = 0.9  # of the games in which the card could be used
RARE_PICK = 0.02  # of the drops from that card


class CardProblem(NamedTuple):
    card: str
    piece: str | None  # of a choice, if the problem is with that piece alone
    problem: Problem


def card_problems(game: Game, good: Simulation) -> Iterator[CardProblem]:
    for name, figures in good.cards.items():
        card = game.card(name)
        if figures.passed is not None and figures.passed > IDLE:
            yield CardProblem(name, None, _idle_card(card, figures.passed))
        elif card.is_choice and any(figures.picks.values()):
            for piece in card.pieces:
                if (share := figures.picks[piece]) < RARE_PICK:
                    yield CardProblem(name, piece, _idle_choice(card, piece, share))


def _idle_card(card: Card, passed: float) -> Problem:
    which = "the wild card" if card.wild else f"the card {card.name}"
    share = math.ceil(passed * 1000 - 1e-9) / 10  # up, so that it never reads as the limit itself
    message = f"A good player passes {which} in {share:.1f}% of the games in which they could use it."
    if card.is_plain:
        hint = "Make its piece smaller or simpler, or remove the piece with 0 under [copies]."
    else:
        hint = "Put a smaller piece on it, or remove it: the grid may be full before it comes."
    return Problem("idle-card", message, hint, severity="warning")


def _idle_choice(card: Card, piece: str, share: float) -> Problem:
    shown = math.floor(share * 1000 + 1e-9) / 10
    rest = OR.join(name for name in card.pieces if name != piece)
    return Problem(
        "idle-choice",
        f"From the card {card.name}, a good player takes {piece} only {shown:.1f}% of the time.",
        f'Offer {piece} beside a piece that is as hard to place, or make the card "{rest}".',
        severity="warning",
    )
