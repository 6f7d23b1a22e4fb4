"""What the rules and the guide share: one text size that makes them fit, lists, and captioned pictures."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, beside, broken_up, columns, flow, rows_of, stack
from fitspress.drawing.scene import Item
from fitspress.drawing.shapes import circle
from fitspress.drawing.text import legible, paragraph
from fitspress.drawing.theme import Style
from fitspress.parts.art.brand import badge, heading
from fitspress.problems import refusal

GUTTER = 6.0
_SIZES = (3.7, 3.45, 3.2, 3.0, 2.85, 2.7, 2.55)
_SIZE_FOR_SEVERAL_PAGES = 3.0


class Typesetter(NamedTuple):
    """How a page is being set. In a `draft` only heights matter, so pictures may be left out."""

    style: Style
    size: float
    width: float
    draft: bool

    def text(self, text: str, width: float, *, bold: bool = False, quiet: bool = False) -> Block:
        theme = self.style.theme
        if quiet:
            return paragraph(text, width, theme.muted, max(2.2, self.size * 0.8))
        return paragraph(text, width, theme.ink, self.size, "bold" if bold else "regular")

    def section(self, title: str, width: float, *blocks: Block) -> Block:
        return stack([heading(title, width, self.style.theme, self.size * 1.5), *blocks], self.size * 0.4)

    def listed(self, lines: Iterable[str], width: float, *, numbered: bool = False) -> list[Block]:
        theme, size = self.style.theme, self.size
        indent = size * (1.75 if numbered else 1)
        blocks = []
        for number, line in enumerate(lines, 1):
            marker: tuple[Item, ...] = (circle(size * 0.25, size * 0.63, size * 0.16, theme.navy.base),)
            if numbered:
                marker = badge(str(number), size * 0.62, size * 0.62, size * 1.24, theme.navy, theme)
            blocks.append(beside((0, Block(0, marker)), (indent, self.text(line, width - indent))))
        return blocks

    def grid(self, makers: Sequence[Callable[[float], Block]], narrowest: float, most: int) -> list[Block]:
        """Rows of blocks, each made for the width of its column."""
        count, width = columns(self.width, narrowest, GUTTER, max(1, most))
        return rows_of([make(width) for make in makers], count, width + GUTTER)

    def captioned(
        self,
        title: str,
        text: str,
        draw: Callable[[Box], tuple[Item, ...]],
        width: float,
        *,
        share: float = 0.44,
        height: float = 9.4,
    ) -> Block:
        """A picture beside its words. It takes up to a `share` of the width, and is `height` ems high."""
        box = Box(0, 0, min(width * share, self.size * (height - 0.4)), self.size * height)
        left = box.width + 3.5
        words = stack([self.text(title, width - left, bold=True), self.text(text, width - left)], 0.5)
        return beside((0, Block(box.height, () if self.draft else draw(box))), (left, words))

    def titled(self, title: str, blocks: Sequence[Block]) -> list[Block]:
        """A heading that stays with the first block, wherever the page breaks."""
        return [self.section(title, self.width, blocks[0]), *blocks[1:]] if blocks else []


def set_pages(
    content: Callable[[Typesetter], list[Block]], area: Box, style: Style, *, roomy: bool = False
) -> list[tuple[Item, ...]]:
    """The items of each page: one page, in the largest type that allows it, if any does.

    A `roomy` text takes more pages rather than small type.
    """

    def spare(size: float) -> float:
        blocks = content(Typesetter(style, size, area.width, True))
        return area.height - stack(blocks, size * 0.8).height

    sizes = [size for size in _SIZES if size >= legible(_SIZE_FOR_SEVERAL_PAGES if roomy else 0)]
    low, high = 0, len(sizes)
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if spare(_SIZES[middle]) >= 0 else (middle + 1, high)
    if low == len(sizes) and style.is_large:
        return _several_pages(content, area, style, min(size for size in _SIZES if size >= legible()))
    if low == len(sizes):
        largest = _largest_for(content, area, style) if roomy else _SIZE_FOR_SEVERAL_PAGES
        return _several_pages(content, area, style, largest)
    size = _SIZES[low]
    blocks = content(Typesetter(style, size, area.width, False))
    shared_out = (area.height - 0.01 - sum(block.height for block in blocks)) / max(1, len(blocks) - 1)
    return flow(blocks, area, min(shared_out, size * 1.8))


def _largest_for(content: Callable[[Typesetter], list[Block]], area: Box, style: Style) -> float:
    """The largest type that takes no more pages than the usual size does."""

    def pages(size: float) -> int:
        return len(flow(content(Typesetter(style, size, area.width, True)), area, size * 1.2))

    return min((size for size in _SIZES if size >= _SIZE_FOR_SEVERAL_PAGES), key=pages)


def _several_pages(
    content: Callable[[Typesetter], list[Block]], area: Box, style: Style, largest: float
) -> list[tuple[Item, ...]]:
    for size in (size for size in _SIZES if legible() <= size <= largest):
        blocks = list(broken_up(content(Typesetter(style, size, area.width, False)), area.height))
        if max(block.height for block in blocks) <= area.height:
            return flow(blocks, area, size * 1.2)
    raise refusal(
        "sheet-too-small",
        "The rules of one board do not fit inside this paper's margins, even in small type.",
        "Use taller paper, such as --paper 148x210, or a smaller --margin.",
    )
