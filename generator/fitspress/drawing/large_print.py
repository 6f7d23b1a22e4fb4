"""Large print is the usual layout in clear type, on a page of half the size, and then doubled.

So every part has one layout, and lines, pictures and the room to write in grow with the letters.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache

from fitspress.drawing.fonts import typeface
from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Group, Image, Item, Path, Symbol, Text, leaves
from fitspress.drawing.text import CLEAR_TYPE, smallest_type
from fitspress.drawing.theme import Style
from fitspress.problems import ProblemError, refusal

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
    if not style.is_large:
        return tuple(items)
    return tuple(_enlarged(item, style.zoom) for item in items)


def shrunk_text(items: Iterable[Item], style: Style) -> Text | None:
    """The first line that `enlarged` would refuse, for a layout that has a roomier one to fall back on."""
    lines = (item for item in leaves(items) if isinstance(item, Text)) if style.is_large else ()
    return next(filter(_is_shrunk, lines), None)


def no_room_for(line: Text) -> ProblemError:
    return refusal(
        "text-too-long",
        f"In large print, {line.text!r} is too long for its place.",
        "Shorten it, use larger --paper, or leave out --large-print.",
    )


def _is_shrunk(line: Text) -> bool:
    return bool(line.text) and not line.pictured and line.size < CLEAR_TYPE - 1e-6


def _enlarged(item: Item, zoom: float) -> Item:
    """Each length is multiplied, since exporters take every transform to be a rigid motion."""
    match item:
        case Text():
            if _is_shrunk(item):
                raise no_room_for(item)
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
