"""The five kinds of item that every exporter walks, and the page that holds them."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from fitspress.drawing.geometry import IDENTITY, Box, Outline, Polyline, Transform, motion
from fitspress.engine import ArtFile

Color = str
"""Flat `#rrggbb`. There is no transparency and no gradient: PDF forms would lose them."""

Weight = Literal["regular", "bold", "black"]
Anchor = Literal["start", "middle", "end"]

HAIRLINE = 0.16
"""Thinner strokes vanish on home printers, so exporters draw none thinner."""

EM = 1000
"""The units of a glyph's outline."""
CAP_HEIGHT = 0.66
"""The height of capitals and figures, in ems."""

Figure = tuple[tuple[float, ...], ...]
"""One subpath: a first point, then 2 numbers for a line, 6 for a cubic curve, or none to close."""


class Path(NamedTuple):
    """Figures that are filled, then stroked."""

    figures: tuple[Figure, ...]
    fill: Color | None = None
    stroke: Color | None = None
    width: float = 0.2
    dash: tuple[float, ...] = ()
    round: bool = False  # caps and joins
    nonzero: bool = False  # the rule for filling, in place of even-odd


class Text(NamedTuple):
    """One line, never read as markup. `y` is its baseline, and `size` its em in millimetres."""

    text: str
    x: float
    y: float
    size: float
    fill: Color
    weight: Weight = "regular"
    anchor: Anchor = "start"
    pictured: bool = False  # it belongs to a picture, like a figure on a ruler, so no smallest size holds


class Image(NamedTuple):
    """One use of a designer's picture. A file stores its pixels once, however often it appears."""

    file: ArtFile
    box: Box  # of the whole picture
    shown: tuple[float, float] = (
        1,
        1,
    )  # the shares of its width and height, about its middle, left by a clip
    one_ink: bool = False

    @property
    def source(self) -> tuple[ArtFile, bool]:
        """What the uses that share their pixels have in common."""
        return self.file, self.one_ink


class Group(NamedTuple):
    items: "tuple[Item, ...]"
    transform: Transform = IDENTITY
    clip: Box | None = None  # in the items' own coordinates


class Symbol:
    """Art that a file stores once, however often it appears. All its ink must lie inside `box`.

    Symbols are equal by content, so the bytes of a file never depend on what a cache remembers.
    """

    __slots__ = ("_hash", "box", "items")

    def __init__(self, items: "Iterable[Item]", box: Box) -> None:
        self.items = tuple(items)
        self.box = box
        self._hash = hash((self.items, box))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Symbol) and (self.box, self.items) == (other.box, other.items)


Item = Path | Text | Image | Group | Symbol


def at(x: float, y: float, *items: Item, turn: float = 0) -> Group:
    """The items with their origin at (x, y), turned clockwise about it."""
    return Group(items, motion(x, y, turn))


def leaves(items: Iterable[Item]) -> Iterator[Path | Text | Image]:
    """All that is drawn, without the groups that place it."""
    for item in items:
        if isinstance(item, Group | Symbol):
            yield from leaves(item.items)
        else:
            yield item


def images_in(items: Iterable[Item]) -> Iterator[Image]:
    return (item for item in leaves(items) if isinstance(item, Image))


class Field(NamedTuple):
    """An empty form field for a number. Its name is ASCII, and unique in the file."""

    name: str
    box: Box
    label: str  # for screen readers


class Tooling(NamedTuple):
    """What a cutter does to a printed page, in that page's coordinates."""

    cuts: tuple[Outline, ...]  # one a part, at true size; neighbours may share edges
    folds: tuple[Polyline, ...]
    engravings: tuple[Polyline, ...]
    marks: tuple[Figure, ...]  # the printed registration marks
    window: Box | None = None  # on a tile, only what lies inside belongs to this page


class Page(NamedTuple):
    width: float
    height: float
    items: tuple[Item, ...]
    bookmark: str = ""
    fields: tuple[Field, ...] = ()
    tooling: Tooling | None = None
    font: ArtFile | None = None  # the designer's, in which it was laid out


def in_font(pages: Iterable[Page], font: ArtFile | None) -> list[Page]:
    return [page._replace(font=font) for page in pages]
