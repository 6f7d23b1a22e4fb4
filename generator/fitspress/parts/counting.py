"""Games for children who cannot read yet, in which every point is a picture to count.

Each visible symbol is a point, and so is the star beside each full row.
"""

from fitspress.engine import SYMBOLS, Board, Game, Round
from fitspress.parts.art.marks import Shown, shown_on
from fitspress.parts.deck_text import has_own_deck

STAR = SYMBOLS[0]
_OLDEST = 6  # years
_MOST_STEPS = 100


def counts_pictures(game: Game) -> bool:
    """Whether the game is for small children, and pictures can tell all of its scoring."""
    is_for_them = game.age is not None and game.age <= _OLDEST and not game.house_cards
    return is_for_them and all(map(_can_be_counted, game.boards)) and most_points(game) <= _MOST_STEPS


def has_a_score_track(game: Game) -> bool:
    """Whether its rules are told in pictures, with a track in place of a score sheet."""
    return game.kind == "game" and counts_pictures(game)


def _can_be_counted(board: Board) -> bool:
    """A row must be full just when no dot shows in it, and nothing may need a sentence."""
    scoring, grid = board.scoring, board.grid
    one_for_each = {"rows": 1, "sets": scoring.set_size}
    return (
        all(rule.points == one_for_each.get(rule.kind, 0) for rule in board.scoring_rules)
        and scoring.set_size <= 2
        and (scoring.symbols_fill_rows or not grid.symbols)
        and not (grid.numbers or board.house_rules or has_own_deck(board))
    )


def most_points(game: Game) -> int:
    """The total if every picture on every board were won."""
    return sum(max(group.table) for board in game.boards for group in board.groups)


def pictures_won(position: Round) -> list[Shown]:
    """A picture for each point: first the symbols, and then the stars."""
    score, grid = position.score(), position.board.grid
    sets = (group for rule in score.rules if rule.kind == "sets" for group in rule.groups)
    symbols = [shown_on(grid, group.key) for group in sets for _ in range(score.points(group))]
    return [*symbols, *(STAR for _ in score.full_rows)]


def starred_rows(board: Board) -> list[int]:
    """The rows that have a star to win."""
    return [int(group.key) for rule in board.scoring_rules if rule.kind == "rows" for group in rule.groups]
