"""The three players: what each sees, how it weighs a position, and how far it looks ahead."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from fitspress.analysis.encoding import Encoding
from fitspress.analysis.grouping import set_symbols
from fitspress.analysis.kernels import records
from fitspress.analysis.kernels.records import Record
from fitspress.analysis.weights import weight_table
from fitspress.engine import WALL, Grid
from fitspress.problems import refusal


@dataclass(frozen=True)
class _Skill:
    effort: int  # positions that it may weigh for one move, at worst
    breadth: tuple[int, ...] = ()  # moves that it looks into, with 1, 2, ... cards still to look ahead
    margin: float = 0  # how far behind the favourite such a move may seem, in gaps
    patience: int = 0  # more gaps that a move may leave, and still be weighed


_SKILLS: Mapping[str, _Skill] = {
    "casual": _Skill(effort=0),
    "good": _Skill(effort=300, breadth=(3,), margin=0.5),
    "expert": _Skill(effort=100_000, breadth=(4, 5, 5, 6), margin=0.9, patience=1),
}
SKILLS = tuple(_SKILLS)
_TALLY_GAP = 0.12  # of the points at stake: most gaps spoil no group that would have scored

# Only for decks that are not simple. Like all here, these fix stored pars.
_AREA_WORTH = 0.06  # of a dot and a row. The weights were fitted where every move uses up the same squares.
_DECK_EFFORT = 2  # times the skill's own, since choices and unseen cards make each look ahead dearer


def board_as_seen(encoding: Encoding, skill: str) -> Encoding:
    """A casual player sees nothing but dots, and covers them even where nothing is gained by it."""
    if skill != "casual":
        return encoding
    game, board = encoding.game, encoding.board
    dot = board.scoring.dot or (0 if board.scoring.full_row else -1)
    grid = Grid.blank(game.width, game.height).with_marks(dict.fromkeys(board.grid.walls, WALL))
    return Encoding(game, replace(board, grid=grid, scoring=replace(board.scoring, dot=dot, full_column=0)))


def _kind_of_weights(encoding: Encoding, skill: str) -> str:
    board = encoding.board
    if skill == "casual":
        return "casual"
    if board.scoring.dot >= 0:
        return "dots-free-short" if _fills_a_few_rows(encoding) else "dots-free"
    # With nothing but packing to think of, the expert has weights fitted to its own deeper sight.
    return (
        "expert-packing"
        if skill == "expert" and not (board.grid.special or encoding.tallied)
        else "dots-cost"
    )


def _fills_a_few_rows(encoding: Encoding) -> bool:
    """Whether the deck cannot nearly fill the grid, and the rows that it can fill are most of the score.

    Weights from fuller games would then build towers, to keep rows open that nothing will ever fill.
    """
    game, board, deck = encoding.game, encoding.board, encoding.deck
    if deck.is_simple:
        return False
    drops = min(deck.deck.turn_count + bool(deck.deck.start), game.piece_count)
    squares = drops * sum(piece.size * piece.copies for piece in game.pieces) / game.piece_count
    is_short = squares < game.width * (game.height - 1) - len(board.grid.walls)
    others = (group for rule in board.scoring_rules if rule.kind != "rows" for group in rule.groups)
    at_stake = sum(max(group.table) - min(group.table) for group in others)
    return is_short and board.scoring.full_row * squares / game.width > at_stake


def make_player(encoding: Encoding, skill: str) -> Record:
    """A player, with scratch space for one thread."""
    if skill not in _SKILLS:
        raise refusal("bad-option", f"There is no skill {skill!r}.", f"Use {', '.join(SKILLS)}.")
    scoring = encoding.board.scoring
    player = records.blank(records.PLAYER)
    player["weights"] = weight_table(_kind_of_weights(encoding, skill))
    habits = _SKILLS[skill]
    if not encoding.deck.is_simple:
        habits = replace(habits, effort=_DECK_EFFORT * habits.effort)
        player["area_worth"] = _AREA_WORTH * (max(-scoring.dot, 0) + max(scoring.full_row, 0))
    player["patience"] = _patience(encoding) + habits.patience + bool(encoding.tallied)
    player["margin"] = habits.margin * max(abs(scoring.dot) + abs(scoring.full_row), 1)
    player["tally_gap"] = _tally_gap(encoding)
    player["breadth"][1 : len(habits.breadth) + 1] = habits.breadth
    player["horizon"] = records.PIECES - 1
    deck, drops = encoding.deck.deck, encoding.drop_counts
    moves = sum(drops[piece] for card in deck.cards for piece in card.pieces) // max(len(deck.cards), 1) + 1
    player["lookahead"] = _lookaheads(habits, moves, len(deck.cards) - deck.turn_count)
    return player


@lru_cache(maxsize=32)
def _lookaheads(habits: _Skill, moves: int, unseen: int) -> list[int]:
    return [_lookahead(habits, turns, unseen, moves) for turns in range(records.CARDS + 1)]


def _lookahead(habits: _Skill, turns: int, unseen: int, moves: int) -> int:
    """As many cards as the skill's effort allows: more near the end, and fewer in a large game."""
    depth, effort = 0, moves
    while depth < min(turns, len(habits.breadth)):
        effort *= habits.breadth[depth] * (turns + unseen - depth)
        if effort > habits.effort:
            break
        depth += 1
    return depth


def _tally_gap(encoding: Encoding) -> float:
    """What one gap, anywhere on the board, costs in the tallied groups that are best left covered."""
    at_stake = sum(max(group.table[0] - group.table[1], 0) * len(group.cells) for group in encoding.tallied)
    return _TALLY_GAP * at_stake / (encoding.game.width * encoding.game.height)


def _patience(encoding: Encoding) -> int:
    """How many extra gaps a move could be worth on this board."""
    grid, scoring = encoding.board.grid, encoding.board.scoring
    stakes = [abs(number) for number in grid.numbers.values()]
    stakes += [abs(scoring.full_set) + abs(scoring.broken_set)] if set_symbols(encoding.board) else []
    stakes += [group.table[0] - group.table[1] for group in encoding.tallied]
    if scoring.dot > 0 or scoring.full_row < 0:
        return records.CELLS
    if not stakes and scoring.full_row <= -scoring.dot:
        return 1
    return max(2, max([scoring.full_row, *stakes]) // (2 * max(-scoring.dot, 1)))
