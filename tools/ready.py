"""Make the ready-to-print PDFs in output/ready/. `make ready` runs this."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from fitspress.engine import STANDARD
from fitspress.products.kit import KitOptions, kit_files, plan_kit
from fitspress.products.kit.editions import EDITIONS
from fitspress.products.pad import PadOptions, pad_pdf, plan_pad
from fitspress.spec import MAIN_GAMES, load

FOLDER = Path(__file__).parent.parent / "output" / "ready"
_HALVES = {"a4": "a5", "letter": "half-letter"}  # of each paper


def _kit(game: str, paper: str, **chosen: object) -> bytes:
    options = KitOptions.read({**chosen, "paper": paper, "format": "pdf", "only": "kit"})
    return next(kit_files(plan_kit(load(game).game, options))).content


def _pad(game: str, paper: str, rules: str = STANDARD, **options: object) -> bytes:
    return pad_pdf(plan_pad(load(game, rules).game, PadOptions.read({**options, "paper": paper})))


def _pencil(game: str, paper: str) -> bytes:
    """Half a page each leaves room for a child's pencil. At one table, all can see the caller's page."""
    return _pad(game, paper, style="pencil", sheets=4, size=_HALVES[paper], large_pieces="none")


_PRODUCTS: dict[str, Callable[[str, str], bytes]] = {
    **{edition: partial(_kit, edition=edition) for edition in EDITIONS},
    "quick-mono": partial(_kit, edition="quick", theme="mono"),
    "large-print": partial(_kit, large_print=True),
    "pencil": _pencil,
    "pad": _pad,
    "pad-published": partial(_pad, rules="published"),
}
_GAMES = {**dict.fromkeys(MAIN_GAMES, tuple(_PRODUCTS)), "junior": ("quick", "quick-mono")}
READY = {
    f"{game}-{product}-{paper}.pdf": partial(_PRODUCTS[product], game, paper)
    for game, products in _GAMES.items()
    for product in products
    for paper in _HALVES
}

if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, make in READY.items():
        (FOLDER / name).write_bytes(make())
    for stale in {path.name for path in FOLDER.glob("*.pdf")} - READY.keys():
        (FOLDER / stale).unlink()
    print(f"Wrote {len(READY)} PDFs to {FOLDER}.")
