"""Large print is the usual layout in clear type, on a page of half the size, and then doubled.

So every part has one layout, and lines, pictures and the room to write in grow with the letters.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache

from fitspress.drawing.fonts import typeface
from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Group, Image, Item, Path, Symbol, Text
from fitspress.drawing.text import CLEAR_TYPE, smallest_type
from fitspress.drawing.theme import Style
from fitspress.problems import ProblemError, refusal

SMALLEST_LARGE_CELL = 13.5
"""In a smaller one, a board's figures would not be large print."""
ZOOM = 2
"""It takes clear type to just over 16 points, which is where large print starts."""


def in_large_print(style: Style) -> Style:
    """The style in large print, where no text is greyed."""
    theme = style.theme._replace(smallest_type=CLEAR_TYPE, muted=style.theme.ink)
    return replace(style, theme=theme, zoom=ZOOM)


@contextmanager
def lettered(style: Style) -> Iterator[None]:
    """Within this, text is set in the style's font, and no smaller than its smallest type."""
    with typeface(style.theme.art.font), smallest_type(style.theme.smallest_type):
        yield


def reduced(box: Box, style: Style) -> Box:
    """The room in which to lay out what `enlarged` will make fill this box."""
    return box.scaled(1 / style.zoom) if style.is_large else box


def enlarged(items: Iterable[Item], style: Style) -> tuple[Item, ...]:
    """The items at their printed size. Large print refuses any text that had to shrink to fit its place."""
    items = tuple(items)
    if not style.is_large:
        return items
    if line := shrunk_text(items, style):
        raise no_room_for(line)
    return tuple(_enlarged(item, style.zoom) for item in items)


def shrunk_text(items: Iterable[Item], style: Style) -> Text | None:
    """The longest line that `enlarged` would refuse, for a layout that has a roomier one to fall back on."""
    return max(_shrunk(items), key=lambda line: len(line.text), default=None) if style.is_large else None


def no_room_for(line: Text) -> ProblemError:
    return refusal(
        "text-too-long",
        f"In large print, {line.text!r} is too long for its place.",
        "Shorten it, give it more room with a larger --paper or --card-size, or leave out --large-print.",
    )


def _shrunk(items: Iterable[Item]) -> Iterator[Text]:
    for item in items:
        if isinstance(item, Group):
            yield from _shrunk(item.items)
        elif isinstance(item, Symbol):
            yield from _shrunk_in_symbol(item)
        elif isinstance(item, Text) and item.text and not item.pictured and item.size < CLEAR_TYPE - 1e-6:
            yield item


@lru_cache(maxsize=1024)
def _shrunk_in_symbol(symbol: Symbol) -> tuple[Text, ...]:
    return tuple(_shrunk(symbol.items))


def _enlarged(item: Item, zoom: float) -> Item:
    """Each length is multiplied, since exporters take every transform to be a rigid motion."""
    match item:
        case Text():
            return item._replace(x=item.x * zoom, y=item.y * zoom, size=item.size * zoom)
        case Path():
            figures = tuple(tuple(tuple(v * zoom for v in step) for step in each) for each in item.figures)
            dash = tuple(length * zoom for length in item.dash)
            return item._replace(figures=figures, width=item.width * zoom, dash=dash)
        case Image():
            return item._replace(box=item.box.scaled(zoom))
        case Group():
            transform = item.transform._replace(e=item.transform.e * zoom, f=item.transform.f * zoom)
            items = tuple(_enlarged(each, zoom) for each in item.items)
            return Group(items, transform, item.clip.scaled(zoom) if item.clip else None)
        case Symbol():
            return _enlarged_symbol(item, zoom)


@lru_cache(maxsize=1024)
def _enlarged_symbol(symbol: Symbol, zoom: float) -> Symbol:
    return Symbol((_enlarged(item, zoom) for item in symbol.items), symbol.box.scaled(zoom))
