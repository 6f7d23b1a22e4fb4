"""Refusing, before any work, options that cannot give a right kit, with the nearest that would."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from fitspress.drawing.dimensions import CARD_SIZES
from fitspress.drawing.lengths import unit_hint, with_other_units
from fitspress.drawing.theme import PLAYER_COLORS
from fitspress.engine import Game
from fitspress.extras import require_extra
from fitspress.imposition.imposing import best_block
from fitspress.imposition.paper import MARGIN, PAPERS
from fitspress.parts.supplies import supplies
from fitspress.problems import ProblemError, refusal
from fitspress.products.kit.editions import EDITIONS
from fitspress.products.kit.formats import FORMATS
from fitspress.products.kit.options import KitOptions
from fitspress.products.options.declaring import Range, refuse

_LARGEST_INSERT = 1200


def check_options(game: Game, options: KitOptions) -> None:
    """Refuse options that are right in themselves, but do not suit this game."""
    refuse((*_names(game, options), *(_insert(game, options) if EDITIONS[options.edition].holders else ())))
    for name in options.formats:
        if extra := FORMATS[name].extra:
            require_extra(extra, f"--format {name}")


def check_card_size(options: KitOptions) -> None:
    """Refuse cards that are too large for the paper, since cards are never tiled."""

    def block(**changes: Any) -> tuple[int, int] | None:
        with suppress(ProblemError):  # the margin may be too wide for another paper
            changed = replace(options, **changes)
            return best_block(changed.setup, changed.dimensions.card, changed.bleed)
        return None

    if block():
        return
    changes: dict[str, Iterable[object]] = {
        "card_size": reversed(CARD_SIZES.values()),
        "backs": ("duplex", "none"),
        "margin": (MARGIN,),
        "paper": PAPERS.values(),
    }
    fixes = [
        " ".join(options.declared()[name].typed(value))
        for name, values in changes.items()
        for value in islice((value for value in values if block(**{name: value})), 1)
    ]
    width, height = options.card_size
    message = (
        f"A card of {width:g} x {height:g} mm, with --backs {options.backs} and its marks, "
        f"does not fit inside the margins of {options.paper.label}."
    )
    raise refusal("bad-option", message, f"The nearest that work: {', or '.join(fixes)}.")


def _names(game: Game, options: KitOptions) -> Iterator[tuple[str, str]]:
    # A spec that prints no pieces is refused later, and told to build its game.
    pieces = tuple(piece.name for piece in supplies(game).pieces or game.pieces)
    most = EDITIONS[options.edition].most_players or game.players
    for flag, chosen, known in (
        ("colors", options.colors, PLAYER_COLORS[:most]),
        ("pieces", options.pieces, pieces),
    ):
        for name in chosen:
            if name not in known:
                yield (
                    f"--{flag} does not take {name!r} for {game.pack_name or game.name}.",
                    f"Choose from {', '.join(known)}.",
                )
    players = Range(1, most, f" for {game.name}")
    roomy = (
        name for name, each in EDITIONS.items() if most < (options.players or 0) <= (each.most_players or 0)
    )
    other = "".join(f" Or use --edition {name}, which serves a whole room." for name in roomy)
    for message, hint in options.declared()["players"].range_faults(options.players, players):
        yield message, hint + other


def _insert(game: Game, options: KitOptions) -> Iterator[tuple[str, str]]:
    dimensions = options.dimensions
    left, top = options.grid_offset or (0, 0)
    insert, grid = dimensions.insert(game.width, game.height), dimensions.grid(game.width, game.height)
    if not (left >= 0 and top >= 0):
        yield (
            "--grid-offset runs right and down from the insert's top left, so it cannot be negative.",
            f"The nearest is --grid-offset {max(0, left):g},{max(0, top):g}.",
        )
    elif not (insert.width <= _LARGEST_INSERT and insert.height <= _LARGEST_INSERT):
        nearest = "x".join(f"{min(length, _LARGEST_INSERT):g}" for length in insert[2:])
        yield (
            f"An insert cannot be over {_LARGEST_INSERT} mm long.",
            f"Sizes are in mm. The nearest is --insert-size {nearest}.",
        )
    elif left + grid.width > insert.width + 1e-6 or top + grid.height > insert.height + 1e-6:
        width, height = max(insert.width, left + grid.width), max(insert.height, top + grid.height)
        fixes = [f"--insert-size {width:g}x{height:g}"]
        cell = (
            math.floor(min((insert.width - left) / game.width, (insert.height - top) / game.height) * 100)
            / 100
        )
        if cell >= 8:
            fixes.append(f"--cell {cell:g}")
        if grid.width <= insert.width and grid.height <= insert.height:
            fixes.append(
                "--grid-offset "
                f"{min(left, insert.width - grid.width):g},{min(top, insert.height - grid.height):g}"
            )
        meant = [
            f"--insert-size {text}"
            for text, (across, down) in with_other_units(insert[2:], "x")
            if insert.width < grid.width / 2
            and left + grid.width <= across <= _LARGEST_INSERT
            and top + grid.height <= down <= _LARGEST_INSERT
        ]
        where = f", {left:g} mm from its left and {top:g} mm from its top," if options.grid_offset else ""
        yield (
            f"A grid of {grid.width:g} x {grid.height:g} mm{where} does not fit "
            f"an insert of {insert.width:g} x {insert.height:g} mm.",
            f"{unit_hint(meant)}The nearest are {', or '.join(fixes)}.",
        )
