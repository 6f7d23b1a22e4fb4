"""Whether each board leaves its pieces room to land, and its legend room to be read."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from fitspress.drawing.dimensions import Dimensions
from fitspress.engine import Art, Board, Game, Round
from fitspress.parts.insert_header import legend_size
from fitspress.parts.insert_legend import LEGIBLE, needs_words
from fitspress.parts.labels import labels
from fitspress.problems import Problem, ProblemError
from fitspress.products.options import PrintOptions
from fitspress.spec import Spec


def board_problems(spec: Spec) -> Iterator[Problem]:
    game = spec.game
    for index, board in enumerate(game.boards):
        yield from _blocking_walls(spec, index)
        if _is_crowded(game, board):
            message = "The board has so many rules that their words are too small to read on its insert."
            hint = "Use fewer rules or shorter ones. Zones alike in name, size and points share a line."
            key = next(
                (key for key in ("house_rules", "zones", "symbols") if key in spec.sources[index].data),
                "grid",
            )
            yield Problem("crowded-legend", message, hint, spec.place(key, board=index), "warning")
    squares = sum(piece.size for piece in game.pieces)
    cells = game.width * game.height - min(len(board.grid.walls) for board in game.boards)
    if 2 * squares < cells:
        message = (
            f"The pieces have {squares} squares in all, so they cover under half of the grid's {cells} cells."
        )
        hint = "Most of each board is then out of reach. Add pieces, or make the grid smaller."
        key = next((key for key in ("pieces", "height", "width") if key in spec.lineage.top.data), "pieces")
        yield Problem("few-squares", message, hint, spec.place(key), "warning")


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
