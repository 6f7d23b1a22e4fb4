"""One puzzle, as a book prints it."""

from dataclasses import dataclass
from typing import Any

from fitspress.engine import Board, Move

LEVELS = ("easy", "medium", "hard")


@dataclass(frozen=True)
class Puzzle:
    board: Board
    deal: tuple[str, ...]
    placed: int  # this many cards of the deal are given as played
    moves: tuple[Move, ...]  # the solution: one a card, the given ones and passes included
    score: int  # the proven best, which is gold
    silver: int
    bronze: int
    difficulty: float
    level: str = LEVELS[1]  # the third of its book that it falls in

    def to_json(self) -> dict[str, Any]:
        return {
            "board": self.board.name,
            "label": self.board.label,
            "deal": list(self.deal),
            "placed": self.placed,
            "score": self.score,
            "silver": self.silver,
            "bronze": self.bronze,
            "difficulty": self.difficulty,
            "level": self.level,
            "moves": [move.to_json() for move in self.moves],
        }
