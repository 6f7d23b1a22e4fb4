"""Blocks of known height, stacked down a page or set side by side."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Item, at


class Block(NamedTuple):
    """Items that hang from their origin at the top left."""

    height: float
    items: tuple[Item, ...] = ()
    parts: "tuple[Block, ...]" = ()  # what takes its place if no page can hold it whole


def stack(blocks: Iterable[Block], gap: float = 0) -> Block:
    y = 0.0
    items, parts = [], tuple(blocks)
    for block in parts:
        items.append(at(0, y, *block.items))
        y += block.height + gap
    return Block(y - gap if items else 0, tuple(items), parts)


def beside(*columns: tuple[float, Block]) -> Block:
    """Blocks at these distances from the left, their tops level."""
    (left, first), *others = columns
    return Block(
        max(block.height for _, block in columns),
        tuple(at(x, 0, *block.items) for x, block in columns),
        () if left or others else first.parts,
    )


def columns(width: float, narrowest: float, gap: float, most: int) -> tuple[int, float]:
    """How many columns of at least `narrowest` there is room for, and their width."""
    count = max(1, min(most, int((width + gap) / (narrowest + gap))))
    return count, (width - gap * (count - 1)) / count


def rows_of(blocks: Sequence[Block], count: int, pitch: float) -> list[Block]:
    """The blocks in rows of `count`, `pitch` apart."""
    return [
        beside(*((pitch * n, block) for n, block in enumerate(blocks[first : first + count])))
        for first in range(0, len(blocks), count)
    ]


def broken_up(blocks: Iterable[Block], tallest: float) -> Iterator[Block]:
    """The blocks, with each that is taller than this replaced by its parts, if it has any."""
    for block in blocks:
        yield from broken_up(block.parts, tallest) if block.height > tallest and block.parts else [block]


def flow(blocks: Iterable[Block], area: Box, gap: float) -> list[tuple[Item, ...]]:
    """The items of each page, when the blocks run down `area` and on to as many pages as they need."""
    pages: list[list[Item]] = [[]]
    y = area.y
    for block in broken_up(blocks, area.height):
        if pages[-1] and y + block.height > area.bottom:
            pages.append([])
            y = area.y
        pages[-1].append(at(area.x, y, *block.items))
        y += block.height + gap
    return [tuple(items) for items in pages]
