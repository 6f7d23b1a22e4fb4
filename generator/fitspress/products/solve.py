"""A board's best score, for a deal as a person would type it."""

from collections.abc import Sequence
from typing import Any

from fitspress.analysis import Solution
from fitspress.engine import Board, Game, check_deal


def read_deal(game: Game, board: Board, cards: Sequence[str]) -> tuple[str, ...]:
    """The deal with each name as the game spells it, where letter case alone is amiss."""
    deal = tuple(map(game.card_named, cards))
    check_deal(game, board, deal)
    return deal


def solution_json(solution: Solution) -> dict[str, Any]:
    return {
        "score": solution.score,
        "upper_bound": solution.upper_bound,
        "proven": solution.proven,
        "moves": [move.to_json() for move in solution.moves],
        "seconds": round(solution.seconds, 4),
        "nodes": solution.nodes,
    }
