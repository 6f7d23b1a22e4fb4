"""How a kit's cards lie on its paper."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, Any

from fitspress.drawing.dimensions import CARD_SIZES
from fitspress.imposition.imposing import best_block
from fitspress.imposition.paper import MARGIN, PAPERS
from fitspress.problems import Problem, ProblemError

if TYPE_CHECKING:
    from fitspress.products.kit.options import KitOptions


def card_block(options: "KitOptions") -> tuple[int, int]:
    """How many cards go edge to edge. Cards are never tiled, so those too large for the paper are refused."""

    def block(**changes: Any) -> tuple[int, int] | None:
        with suppress(ProblemError):  # the margin may be too wide for another paper
            changed = replace(options, **changes)
            return best_block(changed.setup, changed.dimensions.card, changed.bleed)
        return None

    if found := block():
        return found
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
    raise ProblemError([Problem("bad-option", message, f"The nearest that work: {', or '.join(fixes)}.")])
