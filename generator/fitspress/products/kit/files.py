"""A planned kit as named bytes, in each format that was asked for."""

from collections.abc import Iterator
from typing import NamedTuple

from fitspress.products.kit.formats import FORMATS
from fitspress.products.kit.plan import Kit


class KitFile(NamedTuple):
    name: str  # relative to the kit's folder, with forward slashes
    content: bytes
    component: str


def kit_files(kit: Kit) -> Iterator[KitFile]:
    """Yield the files one at a time, so that a large kit is never all in memory."""
    for stem in kit.stems:
        printout = kit.printout(stem)
        for chosen in (each for name, each in FORMATS.items() if name in kit.options.formats):
            yield from (KitFile(name, content, stem) for name, content in chosen.write(printout))
