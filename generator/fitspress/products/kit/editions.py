"""The ways to make a kit."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, NamedTuple

from fitspress.drawing.dimensions import CARD_SIZES
from fitspress.drawing.theme import PLAYER_COLORS
from fitspress.parts.guide.instructions import Instructions
from fitspress.products.kit.components import Recipe


class Edition(NamedTuple):
    label: str
    module: str  # its name in this package and in `parts.guide`; it is loaded when used
    suffix: str = ""  # of its folder's name
    defaults: Mapping[str, Any] = {}  # of the other options
    most_players: int | None = None  # None for as many as the game has
    glued: bool = True  # so it may fold its backs, and join tiles
    holders: bool = True  # its boards are cut out as inserts
    models: bool = False  # its inserts are thin enough for the 3D trays
    pairs_reading: bool = False  # in duplex, the guide and the rules share a sheet
    plain_paper: bool = False  # it takes clear type and little ink, and comes in large print

    @property
    def recipes(self) -> Mapping[str, Recipe]:
        """Its components by file stem, in the order of kit.pdf."""
        recipes: Mapping[str, Recipe] = import_module(f"fitspress.products.kit.{self.module}").RECIPES
        return recipes

    @property
    def instructions(self) -> Instructions:
        instructions: Instructions = import_module(f"fitspress.parts.guide.{self.module}").INSTRUCTIONS
        return instructions


EDITIONS = {
    "quick": Edition(
        "Quick: scissors only",
        "quick",
        "-quick",
        {"backs": "none", "card_size": CARD_SIZES["small"]},
        len(PLAYER_COLORS),
        glued=False,
        holders=False,
        pairs_reading=True,
        plain_paper=True,
    ),
    "mounted": Edition("Mounted: labels on a thick material", "mounted", "-mounted"),
    "full": Edition("Full: trays from card and glue", "full", models=True),
}

COMPONENTS = ("kit", "guide", *EDITIONS["full"].recipes)
"""The stems of the files, in the manifest's order. The other editions each have some of them."""
