"""Every shape of up to five squares, and a name for any other."""

from collections.abc import Collection
from functools import cache
from itertools import chain, count
from string import ascii_uppercase

from fitspress.engine import Piece, Shape, normalise
from fitspress.spec.equipment import cells_of

# Each has the letter that it looks like, and the number of its squares. A space parts the rows.
_USUAL = {
    "I1": "#", "I2": "##", "I3": "###", "L3": "#. ##",
    "I4": "####", "O4": "## ##", "T4": "### .#.", "L4": "#. #. ##", "S4": ".## ##.",
    "F5": ".## ##. .#.", "I5": "#####", "L5": "#. #. #. ##", "N5": ".# .# ## #.", "P5": "## ## #.",
    "T5": "### .#. .#.", "U5": "#.# ###", "V5": "#.. #.. ###", "W5": "#.. ##. .##", "X5": ".#. ### .#.",
    "Y5": ".# ## .# .#", "Z5": "##. .#. .##",
}  # fmt: skip


@cache
def small_pieces(flips: bool) -> tuple[Piece, ...]:
    """Where pieces may not be flipped, a mirror image is a piece of its own, with an m after its name."""
    found = []
    for name, rows in _USUAL.items():
        piece = Piece(name, normalise(cells_of(rows.replace(" ", "\n")) or ()), flips=flips)
        found.append(piece)
        if piece.shape.flipped() not in piece.orientations:
            found.append(Piece(f"{name}m", piece.shape.flipped(), flips=flips))
    return tuple(found)


def name_for(shape: Shape, flips: bool, taken: Collection[str]) -> str:
    """The shape's usual name if it has one that is free, or else the first free letter with its size."""
    size, used = len(shape.cells), {name.casefold() for name in taken}
    usual = (piece.name for piece in small_pieces(flips) if shape in piece.orientations)
    lettered = (name for letter in ascii_uppercase if (name := f"{letter}{size}") not in _USUAL)
    numbered = (f"A{size}-{number}" for number in count(2))
    return next(name for name in chain(usual, lettered, numbered) if name.casefold() not in used)
