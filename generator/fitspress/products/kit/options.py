"""Everything that can be chosen about a kit."""

from dataclasses import dataclass
from typing import Any, Literal

from fitspress.drawing.dimensions import CARD_SIZES, SCISSORS_CLEARANCE, Dimensions
from fitspress.drawing.theme import Style
from fitspress.problems import refusal
from fitspress.sheets.paper import MARGIN, PAPERS, Paper, parse_paper
from fitspress.sheets.setup import Backs, Flip, Setup

CUT_FORMATS = ("cut-svg", "dxf")
PAGE_FORMATS = ("pdf", "svg", "png", *CUT_FORMATS)
MODEL_FORMATS = ("stl", "3mf")
FORMATS = PAGE_FORMATS + MODEL_FORMATS
_LISTS = {"formats", "only", "colors", "pieces", "back_offset", "insert_size", "grid_offset"}

COMPONENTS = (
    "kit",
    "guide",
    "rules",
    "score-sheets",
    "pieces",
    "boards",
    "inserts",
    "cards",
    "box",
    "outline",
)
"""The stems of the files."""


@dataclass(frozen=True)
class KitOptions:
    """Each field is the flag of that name. Lengths are millimetres."""

    paper: Paper = PAPERS["a4"]
    formats: tuple[str, ...] = ("pdf", "svg")
    players: int | None = None  # None for as many as the game has
    only: tuple[str, ...] = ()
    colors: tuple[str, ...] = ()
    pieces: tuple[str, ...] = ()
    backs: Backs = "fold"
    flip: Flip = "long"
    back_offset: tuple[float, float] = (0, 0)
    layout: Literal["tight", "spaced"] = "tight"
    theme: str = "color"
    language: str = "en"
    margin: float = MARGIN
    dpi: int = 300
    cell: float = Dimensions.cell
    thickness: float = Dimensions.thickness
    clearance: float | None = None  # None for what suits the layout, or the 3D printer
    bleed: float = Dimensions.bleed
    kerf: float = 0
    card_size: str = "mini"
    insert_size: tuple[float, float] | None = None
    grid_offset: tuple[float, float] | None = None

    @property
    def spaced(self) -> bool:
        """A kerf leaves no edge to share, so it spaces the pieces too."""
        return self.layout == "spaced" or self.kerf > 0

    @property
    def dimensions(self) -> Dimensions:
        usual = SCISSORS_CLEARANCE if self.layout == "spaced" else 0
        clearance = self.clearance if self.spaced and self.clearance is not None else usual
        card = CARD_SIZES[self.card_size]
        return Dimensions(
            self.cell,
            self.thickness,
            clearance,
            self.bleed,
            self.kerf,
            card,
            self.insert_size,
            self.grid_offset,
        )

    @property
    def setup(self) -> Setup:
        return Setup(self.paper, self.margin, self.backs, self.flip, self.back_offset, self.kerf)

    @property
    def style(self) -> Style:
        return Style.named(self.theme, self.language)


def kit_options(**chosen: Any) -> KitOptions:
    """The options from flags, the config file or a caller, where None means that none was given."""
    given = {name: value for name, value in chosen.items() if value is not None}
    if isinstance(given.get("paper"), str):
        try:
            given["paper"] = parse_paper(given["paper"])
        except ValueError as error:
            raise refusal("bad-option", "There is no such paper.", str(error)) from None
    for name in given.keys() & _LISTS:
        given[name] = tuple(given[name].split(",") if isinstance(given[name], str) else given[name])
    return KitOptions(**given)
