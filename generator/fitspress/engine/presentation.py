"""Who made a game, and how they want it to look. None of it changes play, or a fingerprint."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Credit(NamedTuple):
    author: str = ""
    version: str = ""
    license: str = ""

    def within(self, collection: "Credit") -> "Credit":
        """A board's credit in a game or a pack, which fills the gaps unless the board has its own author."""
        if self.author:
            return self
        return Credit(*(own or shared for own, shared in zip(self, collection, strict=True)))


@dataclass(frozen=True)
class ArtFile:
    """A picture or a font, read whole, so that nothing after the spec's reader touches the disk."""

    name: str
    content: bytes = field(repr=False)
    bundled: bool = False  # one of our pictures, which any spec can have by its name


class SymbolLook(NamedTuple):
    """What a designer calls a symbol, and what is printed in place of its shape."""

    name: str = ""
    picture: ArtFile | None = None


class Art(NamedTuple):
    """The `[art]` keys. What is left out keeps the house look."""

    color: str | None = None
    accent: str | None = None
    logo: ArtFile | None = None
    cover: ArtFile | None = None
    font: ArtFile | None = None
