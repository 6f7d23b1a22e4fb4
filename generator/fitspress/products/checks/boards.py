"""Whether each board leaves its pieces room to land, and its legend room to be read."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from fitspress.drawing.dimensions import Dimensions
from fitspress.engine import Art, Board, Game, Round
from fitspress.parts.insert_header import legend_size
from fitspress.parts.insert_legend import needs_words
from fitspress.parts.labels import LEGIBLE, labels
from fitspress.problems import Problem, ProblemError
from fitspress.products.options import PrintOptions
from fitspress.spec import Spec

_WORDY_KEYS = ("house_rules", "zones", "symbols", "decks")


def board_problems(spec: Spec) -> Iterator[Problem]:
    game = spec.game
    for index, board in enumerate(game.boards):
        yield from _blocking_walls(spec, index)
        if _is_crowded(game, board):
            hint = "Use fewer rules or shorter ones. Zones alike in name, size and points share a line."
            keys = [key for key in _WORDY_KEYS if key in spec.sources[index].data]
            if game.house_rules and (spec.sources[index].bundled or not keys):
                which, place = f"With these house rules, board {board.label}", spec.place("house_rules")
            else:
                which, place = "The board", spec.place(next(iter(keys), "grid"), board=index)
            message = f"{which} has so many rules that their words are too small to read on its insert."
            yield Problem("crowded-legend", message, hint, place, "warning")


def _blocking_walls(spec: Spec, index: int) -> Iterator[Problem]:
    game, board = spec.game, spec.game.boards[index]
    tops = tuple(cell for cell in board.grid.walls if cell[1] == game.height - 1)
    empty = Round(game, board)
    stuck = [piece.name for piece in game.pieces if tops and not any(empty.drops(piece.name))]
    if stuck:
        message = f"Walls that reach the top leave {', '.join(stuck)} nowhere to land."
        hint = "Make a wall lower, or leave more columns open side by side."
        yield Problem("no-room", message, hint, spec.cell_place(index, tops[0]), cells=tops)


def _is_crowded(game: Game, board: Board) -> bool:
    """Not while a text is too long or the font is bad, which have messages of their own."""
    if not needs_words(board) or any(
        label.room for label in labels(replace(game, boards=(board,))) if label.keys
    ):
        return False
    with suppress(ProblemError), PrintOptions().look(Art(font=game.art.font)) as style:
        return legend_size(game, board, Dimensions(), style) < LEGIBLE
    return False
