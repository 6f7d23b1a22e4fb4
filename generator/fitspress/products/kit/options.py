"""Everything that can be chosen about a kit."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args

from fitspress.drawing.dimensions import CARD_SIZES, SCISSORS_CLEARANCE, Dimensions
from fitspress.drawing.large_print import SMALLEST_LARGE_CELL, ZOOM
from fitspress.drawing.look import for_plain_paper
from fitspress.drawing.theme import Style
from fitspress.engine import Art
from fitspress.imposition.paper import MARGIN, SMALLEST
from fitspress.imposition.registration import MARKS, marks_fault
from fitspress.imposition.setup import Backs, Setup, Strips
from fitspress.parts.art.emblems import as_colour
from fitspress.products.kit.editions import COMPONENTS, EDITIONS
from fitspress.products.kit.formats import FORMATS, any_for
from fitspress.products.options import Also, DuplexOptions, LargePrintOptions, Range, option
from fitspress.products.options.kinds import (
    LENGTH,
    NUMBER,
    OFFSET,
    SIZE,
    SWITCH,
    WHOLE,
    WORDS,
    one_of,
    some_of,
    upright_size,
)
from fitspress.spec import limits

_MOST_PIXELS = 250e6
_LARGEST_CELL = limits.CELL[1]
_IN_LARGE_PRINT = {"cell": _LARGEST_CELL, "card_size": tuple(ZOOM * side for side in CARD_SIZES["small"])}
_FOR_PLAIN_PAPER = next(name for name, edition in EDITIONS.items() if edition.plain_paper)

_WITH_HOLDERS = {"edition": tuple(name for name, edition in EDITIONS.items() if edition.holders)}
_IN_PIXELS = tuple(name for name, each in FORMATS.items() if "pypdfium2" in each.libraries)
_BACKS = {"fold": "Fold and glue", "duplex": "Duplex printer", "manual": "Reload by hand", "none": "No backs"}


def _asks_for_large_print(given: Mapping[str, Any]) -> bool:
    return given.get("large_print") in (True, "true")  # the studio's form gives text


def _part_of_a_cell(share: float) -> "Callable[[KitOptions], Range]":
    def limits_for(options: "KitOptions") -> Range:
        cell = options.dimensions.cell
        return Range(0, round(cell * share, 2), f" for a cell of {cell:g} mm")

    return limits_for


def _margins(options: "KitOptions") -> Range:
    """The margin may take only what the paper has beyond the smallest that we can lay out."""
    spare = min(length - least for length, least in zip(sorted(options.paper[1:]), SMALLEST, strict=True))
    return Range(0, math.floor((MARGIN + spare / 2) * 10) / 10, f" on {options.paper.label}")


def _resolutions(options: "KitOptions") -> Range | None:
    paper = options.paper
    finest = min(1200, int(25.4 * math.sqrt(_MOST_PIXELS / (paper.width * paper.height))))
    in_pixels = any(name in _IN_PIXELS for name in options.formats)
    return Range(10, finest, f" on {paper.label}") if in_pixels else None


@dataclass(frozen=True)
class KitOptions(LargePrintOptions, DuplexOptions):
    """Lengths are millimetres. What depends on the game is checked in `limits`."""

    formats: tuple[str, ...] = option(
        ("pdf", "svg"),
        some_of(FORMATS),
        "Formats",
        f"Any of {', '.join(FORMATS)}.",
        flag="--format",
        form="none",
    )
    edition: str = option(
        "full",
        one_of(EDITIONS, {name: edition.label for name, edition in EDITIONS.items()}),
        "Edition",
        "Quick needs only scissors, mounted is a copy to keep, and full has trays.",
        usual="full; quick in large print",
        form="main",
    )
    players: int | None = option(
        None,
        WHOLE,
        "Players",
        "How many sets to print. The quick edition takes up to 40.",
        usual="all",
        form="main",
    )
    backs: Backs = option(
        "fold",
        one_of(get_args(Backs), _BACKS),
        "Backs",
        "How backs get on.",
        usual="fold; none if quick",
        form="main",
    )
    layout: Literal["tight", "spaced"] = option(
        "tight", one_of(("tight", "spaced")), "Pieces laid out", "Tight for a knife, or spaced for scissors."
    )
    only: tuple[str, ...] = option(
        (),
        some_of(COMPONENTS, aliases={"trays": "boards"}),
        "Only these parts",
        f"Write just these, of {', '.join(COMPONENTS)}.",
    )
    colors: tuple[str, ...] = option(
        (),
        WORDS._replace(parse=lambda text: tuple(map(as_colour, WORDS.parse(text.lower())))),
        "Only these colours",
        "Reprint these players' parts, such as red,blue.",
    )
    pieces: tuple[str, ...] = option((), WORDS, "Only these pieces", "Reprint these pieces, such as U5,T4.")
    cell: float | None = option(
        None,
        LENGTH,
        "Cell size",
        "The side of one square. Large print takes the largest that fits, up to this.",
        limits=limits.CELL,
        usual=f"{Dimensions.cell} or the game's own; {_LARGEST_CELL} in large print",
        remembered=True,
    )
    thickness: float = option(
        Dimensions.thickness,
        LENGTH,
        "Thickness",
        "The core of the pieces, or the mounted edition's material. 3D pieces are at least 4.",
        limits=(0, 10),
        when=_WITH_HOLDERS,
    )
    clearance: float | None = option(
        None,
        LENGTH,
        "Clearance",
        "Taken off each side of spaced or 3D pieces.",
        limits=_part_of_a_cell(0.1),
        usual=f"{SCISSORS_CLEARANCE}",
        when={"layout": ("spaced",)},
        also=Also(
            lambda options: options.spaced or any_for(options.formats, "model"), "--kerf and 3D models"
        ),
    )
    margin: float = option(MARGIN, LENGTH, "Margin", "Kept free at the paper's edge.", limits=_margins)
    bleed: float = option(
        Dimensions.bleed,
        LENGTH,
        "Bleed",
        "Colour past the cuts of inserts and cards.",
        limits=(0, 10),
        when=_WITH_HOLDERS,
        also=Also(lambda options: "parts" in options.formats, "--format parts"),
    )
    kerf: float = option(
        0, LENGTH, "Kerf", "The width of the cutter's beam.", limits=_part_of_a_cell(0.25), form="none"
    )
    marks: str = option(
        "crosses",
        one_of(MARKS, {"crosses": "Crosses", "silhouette": "Silhouette cutter"}),
        "Registration marks",
        "The marks by which a cutter finds each sheet.",
    )
    card_size: tuple[float, float] = option(
        CARD_SIZES["mini"],
        upright_size(CARD_SIZES),
        "Card size",
        "A standard sleeve size, or your own.",
        limits=(25, 300),
        usual="mini; small if quick, and twice that in large print",
    )
    insert_size: tuple[float, float] | None = option(
        None,
        SIZE,
        "Insert size",
        "For a holder that you own, such as 100x215.",
        remembered=True,
        when=_WITH_HOLDERS,
    )
    grid_offset: tuple[float, float] | None = option(
        None,
        OFFSET,
        "Grid offset",
        "From the insert's top left to the grid's, such as 9,30.",
        remembered=True,
        when=_WITH_HOLDERS,
    )
    no_source: bool = option(
        False, SWITCH, "Leave out the source", "Do not attach your own spec and its art to kit.pdf."
    )
    dpi: float = option(
        300,
        NUMBER,
        "Resolution",
        "For PNG pages and parts.",
        limits=_resolutions,
        form="none",
        when={"formats": _IN_PIXELS},
    )

    @classmethod
    def defaults(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        large = {"edition": _FOR_PLAIN_PAPER, **_IN_LARGE_PRINT} if _asks_for_large_print(given) else {}
        edition = EDITIONS.get(given.get("edition", large.get("edition", cls.edition)))
        return {**edition.defaults, **large} if edition else {}

    @classmethod
    def unremembered(cls, given: Mapping[str, Any]) -> tuple[str, ...]:
        """A stored cell is that of a holder or a boxed game, and would keep large print small."""
        return ("cell",) if _asks_for_large_print(given) else ()

    def style_for(self, art: Art) -> Style:
        style = super().style_for(art)
        return for_plain_paper(style) if EDITIONS[self.edition].plain_paper else style

    def faults(self) -> Iterator[tuple[str, str]]:
        yield from super().faults()
        if not self.formats:
            yield "--format is empty.", f"Choose from {', '.join(FORMATS)}."
        if fault := marks_fault(self.marks, self.paper, self.margin):
            yield fault
        edition = EDITIONS[self.edition]
        if self.large_print and not edition.plain_paper:
            yield (
                f"The {self.edition} edition does not come in large print.",
                f"Use --edition {_FOR_PLAIN_PAPER}, or leave out --large-print.",
            )
        if self.large_print and self.dimensions.cell < SMALLEST_LARGE_CELL:
            yield (
                f"In a cell of {self.cell:g} mm, a board's figures are too small for --large-print.",
                f"Leave out --cell, or give {SMALLEST_LARGE_CELL:g} or more.",
            )
        if self.backs == "fold" and not edition.glued:
            yield (
                f"The {self.edition} edition has no folds and no glue, so it cannot take --backs fold.",
                "Use --backs none, or --backs duplex or manual to print on both sides.",
            )
        if any_for(self.formats, "model") and not edition.models:
            yield (
                f"The {self.edition} edition has no 3D models.",
                "Use --edition full, whose inserts fit the printed trays.",
            )

    @property
    def spaced(self) -> bool:
        """A kerf leaves no edge to share, so it spaces the pieces too."""
        return self.layout == "spaced" or self.kerf > 0

    @property
    def dimensions(self) -> Dimensions:
        usual = SCISSORS_CLEARANCE if self.layout == "spaced" else 0
        clearance = self.clearance if self.spaced and self.clearance is not None else usual
        return Dimensions(
            self.cell or Dimensions.cell,
            self.thickness,
            clearance,
            self.bleed,
            self.kerf,
            self.card_size,
            self.insert_size,
            self.grid_offset,
        )

    @property
    def setup(self) -> Setup:
        strips: Strips = "large" if self.large_print else "usual"
        return Setup(
            self.paper, self.margin, self.backs, self.flip, self.back_offset, self.kerf, self.marks, strips
        )
