"""Files for a 3D printer: one player's pieces, tray and stand. It needs the [3d] extra."""

import unicodedata
from collections.abc import Iterator
from itertools import count

import numpy as np

from fitspress.drawing.dimensions import Dimensions
from fitspress.engine import Game, Piece
from fitspress.export.meshes import stl_bytes, three_mf_bytes
from fitspress.solids.forms import Model
from fitspress.solids.holder import holder_parts
from fitspress.solids.joints import sections
from fitspress.solids.pieces import CLEARANCE, piece_solid
from fitspress.spec import safe_name


def model_files(
    game: Game,
    dimensions: Dimensions,
    extension: str,
    *,
    pieces: tuple[Piece, ...],
    tray: bool,
    clearance: float | None,
) -> Iterator[tuple[str, bytes]]:
    """A file for each part, and so for each copy of a piece, as `stl` or `3mf`."""
    for part in model_parts(game, dimensions, pieces=pieces, tray=tray, clearance=clearance):
        content = stl_bytes(*part.mesh()) if extension == "stl" else three_mf_bytes(*part.mesh(), part.name)
        yield f"3d/{part.name}.{extension}", content


def model_parts(
    game: Game, dimensions: Dimensions, *, pieces: tuple[Piece, ...], tray: bool, clearance: float | None
) -> list[Model]:
    """Each part as it lies on the bed, in sections if it is too large."""
    clearance = CLEARANCE if clearance is None else clearance
    stems = _piece_stems(game)
    parts = [
        Model(stems[piece.name, copy], solid, np.eye(4))
        for piece in pieces
        for solid in [piece_solid(piece.shape, dimensions, clearance, flips=piece.flips)]
        for copy in range(piece.copies)
    ]
    if tray:
        parts += holder_parts(game, dimensions)
    return [section.centred() for part in parts for section in sections(part)]


def _piece_stems(game: Game) -> dict[tuple[str, int], str]:
    """The stem of the file of each copy of each piece, counted from 0.

    Stems differ by more than letter case, and are the same whichever pieces are asked for.
    """
    stems: dict[tuple[str, int], str] = {}
    taken = set()
    copies = [(piece.name, copy) for piece in game.pieces for copy in range(piece.copies)]
    for name, copy in sorted(copies, key=lambda each: each[1]):
        # A dot is what sets a section's number apart.
        plain = unicodedata.normalize("NFC", safe_name(f"piece-{name.replace('.', '-')}"))
        choices = (plain if n == 1 else f"{plain}-{n}" for n in count(1))
        stem = stems[name, copy] = next(stem for stem in choices if stem.upper().casefold() not in taken)
        taken.add(stem.upper().casefold())
    return stems
