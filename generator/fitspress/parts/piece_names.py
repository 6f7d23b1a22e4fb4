"""A piece's name, written on the piece, so that a card or a caller can ask for it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fitspress.drawing.fonts import text_width
from fitspress.drawing.large_print import no_room_for
from fitspress.drawing.scene import Color, Group, at
from fitspress.drawing.text import centred, legible
from fitspress.drawing.theme import Style
from fitspress.engine import Cell

_LARGEST, _COMFORTABLE, _EDGES = 0.4, 0.26, 0.26  # in cells


class NameTag(NamedTuple):
    squares: tuple[Cell, ...]  # those that it takes, which have no room for the player's emblem
    art: Group  # about the middle of those squares


def name_tag(name: str, squares: Sequence[Cell], cell: float, ink: Color, style: Style) -> NameTag:
    """The name on as few squares in a line as let it be read. It stands high on a piece that it fills."""
    least = legible() * style.zoom

    def size_on(run: Sequence[Cell]) -> float:
        largest = _LARGEST if len(run) < len(squares) else _COMFORTABLE
        return min(max(cell * largest, least), cell * (len(run) - _EDGES) / text_width(name, 1, "black"))

    def off_centre(run: Sequence[Cell]) -> float:
        return sum((x - column) ** 2 + (y - row) ** 2 for x, y in run for column, row in squares)

    runs = sorted(_runs(squares), key=lambda run: (len(run), off_centre(run)))
    roomy = (run for run in runs if size_on(run) >= max(least, cell * _COMFORTABLE))
    run = next(roomy, None) or max(runs, key=size_on)
    line = centred(name, 0, 0 if len(run) < len(squares) else -cell * 0.17, size_on(run), ink, "black")
    if style.is_large and line.size < least:
        raise no_room_for(line)
    (left, top), (right, bottom) = run[0], run[-1]
    x, y = (left + right + 1) * cell / 2, (top + bottom + 1) * cell / 2
    return NameTag(run, at(x, y, line, turn=-90 if bottom > top else 0))


def _runs(squares: Sequence[Cell]) -> Iterator[tuple[Cell, ...]]:
    """Every straight line of one or more of the squares, the level ones first."""
    for across, down in ((1, 0), (0, 1)):
        for column, row in squares:
            run: tuple[Cell, ...] = ()
            while (square := (column + across * len(run), row + down * len(run))) in squares:
                yield (run := (*run, square))
