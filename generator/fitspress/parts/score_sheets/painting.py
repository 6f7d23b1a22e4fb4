"""What every style of score sheet is asked for, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from fitspress.drawing.geometry import Box
from fitspress.drawing.large_print import shrunk_text
from fitspress.drawing.scene import Item
from fitspress.drawing.theme import Style
from fitspress.engine import Board, Game

WRITING_HEIGHT = 4.8
"""The lowest row that takes a handwritten number."""
WRITING_WIDTH = 6.4
"""The narrowest column that does."""


@dataclass(frozen=True)
class SheetRequest:
    """One sheet to draw, within `width` and `height` from the origin."""

    game: Game
    style: Style
    width: float
    height: float
    players: int = 1
    names: tuple[str, ...] = ()  # over the columns of a table
    title: str = ""
    numbered: bool = False  # leave a place for the sheet's number
    letters: tuple[str, ...] = ()  # of its seats, if it is for one game at a tournament's table
    first_player: int = 0  # whose colour heads the first column

    @property
    def scale(self) -> float:
        """How much larger than on an A6 sheet to draw type and pictures."""
        largest = 1.7 if len(self.game.boards) <= 4 else 1.15  # a long game needs the room for its rounds
        return min(max(min(self.width / 90, self.height / 125), 0.8), largest)


class RoundSpan(NamedTuple):
    """The rounds on one sheet: all of them, unless the game is too long for it."""

    boards: tuple[Board, ...]
    first: bool = True
    last: bool = True


class ScoreBox(NamedTuple):
    """Where a score is written."""

    box: Box
    caption: str  # what a screen reader says for its form field


class SheetArt(NamedTuple):
    """The art that is the same on every copy of a sheet, and the places for what is not."""

    items: tuple[Item, ...]
    blanks: tuple[ScoreBox, ...] = ()
    name: Box | None = None  # for the name of its one player
    seat: Box | None = None  # for the letter that picks their start piece


Painter = Callable[[SheetRequest, RoundSpan], SheetArt | None]
"""Draws one style. It gives None where the rounds would leave no room to write."""


def paint_game(paint: Painter, request: SheetRequest, most: int | None = None) -> list[SheetArt]:
    """The fewest sheets that hold every round, evenly shared. Empty if even `most` sheets cannot."""
    boards = request.game.boards
    for count in range(1, min(most or len(boards), len(boards)) + 1):
        ends = [-(-len(boards) * n // count) for n in range(count + 1)]
        sheet_arts = []
        for n in range(count):
            sheet_art = paint(request, RoundSpan(boards[ends[n] : ends[n + 1]], n == 0, n == count - 1))
            if sheet_art is None:
                break
            # With a sheet for each round there is nothing left to try, and the refusal names the text.
            if count < len(boards) and shrunk_text(sheet_art.items, request.style):
                break
            sheet_arts.append(sheet_art)
        else:
            return sheet_arts
    return []
