"""Refusing, before any work, options that cannot give a right kit, with the nearest that would."""

import math
from collections.abc import Iterator
from dataclasses import replace

from fitspress.drawing.dimensions import CARD_SIZES
from fitspress.drawing.theme import PLAYER_COLORS, THEMES
from fitspress.engine import Game
from fitspress.extras import require_extra
from fitspress.problems import Problem, ProblemError
from fitspress.products.kit.options import COMPONENTS, CUT_FORMATS, FORMATS, MODEL_FORMATS, KitOptions
from fitspress.sheets.imposing import best_block
from fitspress.sheets.paper import MARGIN, PAPERS, SMALLEST, paper_fault
from fitspress.words import LANGUAGES

_EXTRAS = dict.fromkeys(CUT_FORMATS, "cut") | dict.fromkeys(MODEL_FORMATS, "3d")
_LARGEST_INSERT = 1200
_LARGEST_OFFSET = 10
_MOST_PIXELS = 250e6


def check_options(game: Game, options: KitOptions) -> None:
    # Each stage takes the values of those before it for granted.
    for stage in (_names, _paper, _ranges, _insert):
        if problems := [Problem("bad-option", message, hint) for message, hint in stage(game, options)]:
            raise ProblemError(problems)
    for name in options.formats:
        if name in _EXTRAS:
            require_extra(_EXTRAS[name], f"--format {name}")


def _names(game: Game, options: KitOptions) -> Iterator[tuple[str, str]]:
    pieces = tuple(piece.name for piece in game.pieces)
    for flag, chosen, known in (
        ("format", options.formats or ("",), FORMATS),
        ("only", options.only, COMPONENTS),
        ("colors", options.colors, PLAYER_COLORS[: game.players]),
        ("pieces", options.pieces, pieces),
        ("backs", (options.backs,), ("fold", "duplex", "manual", "none")),
        ("flip", (options.flip,), ("long", "short")),
        ("layout", (options.layout,), ("tight", "spaced")),
        ("theme", (options.theme,), tuple(THEMES)),
        ("lang", (options.language,), LANGUAGES),
        ("card-size", (options.card_size,), tuple(CARD_SIZES)),
    ):
        for name in chosen:
            if name not in known:
                yield f"--{flag} does not take {name!r} for {game.name}.", f"Choose from {', '.join(known)}."


def _paper(game: Game, options: KitOptions) -> Iterator[tuple[str, str]]:
    if fault := paper_fault(options.paper):
        yield fault


def _ranges(game: Game, options: KitOptions) -> Iterator[tuple[str, str]]:
    _, width, height = options.paper
    cell = min(max(options.cell, 8), 40) if math.isfinite(options.cell) else 15
    # The margin may take only what the paper has beyond the smallest that we can lay out.
    spare = min(min(width, height) - SMALLEST[0], max(width, height) - SMALLEST[1])
    finest = min(1200, int(25.4 * math.sqrt(_MOST_PIXELS / (width * height))))
    for flag, value, low, high, why in (
        ("players", options.players, 1, game.players, f" for {game.name}"),
        ("cell", options.cell, 8, 40, ""),
        ("thickness", options.thickness, 0, 10, ""),
        ("clearance", options.clearance, 0, round(cell / 10, 2), f" for a cell of {cell:g} mm"),
        ("kerf", options.kerf, 0, round(cell / 4, 2), f" for a cell of {cell:g} mm"),
        ("bleed", options.bleed, 0, 10, ""),
        (
            "margin",
            options.margin,
            0,
            math.floor((MARGIN + spare / 2) * 10) / 10,
            f" on {options.paper.label}",
        ),
        ("dpi", options.dpi if "png" in options.formats else None, 10, finest, f" on {options.paper.label}"),
    ):
        if value is not None and not low <= value <= high:
            nearest = high if value > high else low
            yield (
                f"--{flag} {value:g} cannot work: it runs from {low:g} to {high:g}{why}.",
                f"The nearest is --{flag} {nearest:g}.",
            )
    yield from offset_faults(options.back_offset)


def offset_faults(offset: tuple[float, float]) -> Iterator[tuple[str, str]]:
    if not all(abs(shift) <= _LARGEST_OFFSET for shift in offset):
        x, y = (min(max(shift, -_LARGEST_OFFSET), _LARGEST_OFFSET) for shift in offset)
        yield (
            f"--back-offset cannot move the backs more than {_LARGEST_OFFSET} mm.",
            f"The nearest is --back-offset {x:g},{y:g}. `fitspress calibrate` measures it.",
        )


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
        where = f", {left:g} mm from its left and {top:g} mm from its top," if options.grid_offset else ""
        yield (
            f"A grid of {grid.width:g} x {grid.height:g} mm{where} does not fit "
            f"an insert of {insert.width:g} x {insert.height:g} mm.",
            f"The nearest are {', or '.join(fixes)}.",
        )


def card_block(options: KitOptions) -> tuple[int, int]:
    """How many cards go edge to edge. Cards are never tiled, so those too large for the paper are refused."""

    def block(changed: KitOptions) -> tuple[int, int] | None:
        return best_block(changed.setup, CARD_SIZES[changed.card_size], changed.bleed)

    if found := block(options):
        return found
    changes = (
        [(f"--card-size {name}", replace(options, card_size=name)) for name in reversed(CARD_SIZES)],
        [(f"--backs {name}", replace(options, backs=name)) for name in ("duplex", "none")],
        [(f"--margin {MARGIN:g}", replace(options, margin=MARGIN))],
        [(f"--paper {name}", replace(options, paper=paper)) for name, paper in PAPERS.items()],
    )
    fixes = [fix for group in changes if (fix := next((flag for flag, other in group if block(other)), None))]
    width, height = CARD_SIZES[options.card_size]
    message = (
        f"A {options.card_size} card ({width:g} x {height:g} mm), "
        f"with --backs {options.backs} and its marks, "
        f"does not fit inside the margins of {options.paper.label}."
    )
    raise ProblemError([Problem("bad-option", message, f"The nearest that work: {', or '.join(fixes)}.")])
