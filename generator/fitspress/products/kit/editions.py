"""The ways to make a kit."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from fitspress.drawing.dimensions import CARD_SIZES
from fitspress.drawing.theme import PLAYER_COLORS
from fitspress.parts.guide import full as full_guide
from fitspress.parts.guide import mounted as mounted_guide
from fitspress.parts.guide import quick as quick_guide
from fitspress.parts.guide.instructions import Instructions
from fitspress.products.kit import full, mounted, quick
from fitspress.products.kit.components import Recipe


class Edition(NamedTuple):
    label: str
    recipes: Mapping[str, Recipe]  # by file stem, in the order of kit.pdf
    instructions: Instructions
    suffix: str = ""  # of its folder's name
    defaults: Mapping[str, Any] = {}  # of the other options
    most_players: int | None = None  # None for as many as the game has
    glued: bool = True  # so it may fold its backs, and join tiles
    holders: bool = True  # its boards are cut out as inserts
    models: bool = False  # its inserts are thin enough for the 3D trays
    pairs_reading: bool = False  # in duplex, the guide and the rules share a sheet
    plain_paper: bool = False  # it takes clear type and little ink, and comes in large print


EDITIONS = {
    "quick": Edition(
        "Quick: scissors only",
        quick.RECIPES,
        quick_guide.INSTRUCTIONS,
        "-quick",
        {"backs": "none", "card_size": CARD_SIZES["small"]},
        len(PLAYER_COLORS),
        glued=False,
        holders=False,
        pairs_reading=True,
        plain_paper=True,
    ),
    "mounted": Edition(
        "Mounted: labels on a thick material", mounted.RECIPES, mounted_guide.INSTRUCTIONS, "-mounted"
    ),
    "full": Edition("Full: trays from card and glue", full.RECIPES, full_guide.INSTRUCTIONS, models=True),
}

# The full edition's first, since the manifest lists its parts in this order.
COMPONENTS = ("kit", "guide", *{stem: None for each in reversed(EDITIONS.values()) for stem in each.recipes})
"""The stems of the files."""
