"""The three players: what each sees, how it weighs a position, and how far it looks ahead."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from fitspress.analysis.encoding import Encoding
from fitspress.analysis.kernels import records
from fitspress.analysis.kernels.records import Record
from fitspress.analysis.weights import CASUAL, DOTS_COST, DOTS_FREE, Weights
from fitspress.engine import Grid
from fitspress.problems import refusal


@dataclass(frozen=True)
class _Skill:
    effort: int  # positions that it may weigh for one move, at worst
    breadth: tuple[int, ...] = ()  # moves that it looks into, with 1, 2, ... cards still to look ahead
    margin: float = 0  # how far behind the favourite such a move may seem, in gaps


_SKILLS: Mapping[str, _Skill] = {
    "casual": _Skill(effort=0),
    "good": _Skill(effort=300, breadth=(3,), margin=0.5),
    "expert": _Skill(effort=100_000, breadth=(3, 4, 4, 5), margin=1.0),
}
SKILLS = tuple(_SKILLS)


def board_as_seen(encoding: Encoding, skill: str) -> Encoding:
    """A casual player sees nothing but dots, and covers them even where nothing is gained by it."""
    if skill != "casual":
        return encoding
    game, board = encoding.game, encoding.board
    scoring = board.scoring if board.scoring.dot or board.scoring.full_row else replace(board.scoring, dot=-1)
    return Encoding(game, replace(board, grid=Grid.blank(game.width, game.height), scoring=scoring))


def make_player(encoding: Encoding, skill: str, weights: Weights | None = None) -> Record:
    """A player, with scratch space for one thread."""
    if skill not in _SKILLS:
        raise refusal("bad-option", f"There is no skill {skill!r}.", f"Use {', '.join(SKILLS)}.")
    scoring = encoding.board.scoring
    if weights is None:
        weights = CASUAL if skill == "casual" else DOTS_COST if scoring.dot < 0 else DOTS_FREE
    player = records.blank(records.PLAYER)
    for name, weight in weights.items():
        player[name] = weight
    habits = _SKILLS[skill]
    player["margin"] = habits.margin * max(abs(scoring.dot) + abs(scoring.full_row), 1)
    player["breadth"][1 : len(habits.breadth) + 1] = habits.breadth
    widths = encoding.rules["shape_width"]
    moves = int(np.sum(encoding.game.width + 1 - widths[widths > 0])) // len(encoding.names) + 1
    player["lookahead"] = [_lookahead(habits, cards, moves) for cards in range(records.PIECES)]
    return player


def _lookahead(habits: _Skill, cards_left: int, moves: int) -> int:
    """As many cards as the skill's effort allows: more near the end, and fewer in a large game."""
    depth, effort = 0, moves
    while depth < min(cards_left, len(habits.breadth)):
        effort *= habits.breadth[depth] * (cards_left - depth)
        if effort > habits.effort:
            break
        depth += 1
    return depth
