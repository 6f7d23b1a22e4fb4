"""The small pictures of a legend."""

from collections.abc import Callable, Sequence

from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Item, at
from fitspress.drawing.shapes import lines, polygon, rect
from fitspress.drawing.text import centred, fit, pictured
from fitspress.drawing.theme import WHITE, Theme
from fitspress.engine import DOT, WALL, Grid
from fitspress.parts.art.marks import Shown, mark_art, shown_on
from fitspress.parts.art.zones import zone_swatch

ICON_ASPECT = 2.0
"""An icon is at most this many times as wide as it is high."""

Icon = Callable[[float, Theme], Sequence[Item]]
"""Draws a picture of a given height about the origin."""

HOUSE = ((0, -0.48), (0.5, 0), (0.35, 0), (0.35, 0.44), (-0.35, 0.44), (-0.35, 0), (-0.5, 0))


def _covered(box: Box, theme: Theme) -> Item:
    return rect(box, theme.navy.base, radius=box.width * 0.2)


def full_row(filler: Shown | None) -> Icon:
    def icon(height: float, theme: Theme) -> list[Item]:
        pitch = height * ICON_ASPECT / 5
        left = -pitch * 5 / 2
        boxes = (Box(left + n * pitch, -pitch / 2, pitch, pitch).grown(-pitch * 0.06) for n in range(5))
        tiles = [_covered(box, theme) for box in boxes]
        if filler:
            tiles[2] = mark_art(filler, pitch * 1.3, theme)
        rails = [((left, y), (-left, y)) for y in (-pitch * 0.8, pitch * 0.8)]
        return [*tiles, lines(rails, theme.rule, height * 0.04, round=True)]

    return icon


def full_column(height: float, theme: Theme) -> list[Item]:
    pitch = height / 3
    boxes = (Box(-pitch / 2, (n - 1.5) * pitch, pitch, pitch).grown(-pitch * 0.06) for n in range(3))
    rails = [((x, -height / 2), (x, height / 2)) for x in (-pitch * 0.85, pitch * 0.85)]
    return [*(_covered(box, theme) for box in boxes), lines(rails, theme.rule, height * 0.04, round=True)]


def dot(height: float, theme: Theme) -> list[Item]:
    tile = rect(Box(0, 0, 0, 0).grown(height * 0.42), theme.wash, theme.rule, radius=height * 0.13)
    return [tile, mark_art(DOT, height * 1.5, theme)]


def wall(height: float, theme: Theme) -> list[Item]:
    return [mark_art(WALL, height * 0.88, theme)]


def house(height: float, theme: Theme) -> list[Item]:
    door = Box(-height * 0.1, height * 0.1, height * 0.2, height * 0.36)
    return [polygon([(x * height, y * height) for x, y in HOUSE], theme.navy.base), rect(door, WHITE)]


def _card(x: float, height: float, theme: Theme) -> Item:
    box = Box(x - height * 0.34, -height * 0.48, height * 0.68, height * 0.96)
    fill = theme.build.light if theme.filled else WHITE
    return rect(box, fill, theme.ink, height * 0.06, height * 0.12)


def card_taken_out(height: float, theme: Theme) -> list[Item]:
    r = height * 0.17
    cross = [((-r, -r), (r, r)), ((-r, r), (r, -r))]
    return [_card(0, height, theme), lines(cross, theme.ink, height * 0.11, round=True)]


def turns(count: int) -> Icon:
    """A few cards, with the number of turns on the top one."""

    def icon(height: float, theme: Theme) -> list[Item]:
        figure = pictured(centred(str(count), height * 0.22, 0, height * 0.7, theme.ink, "black"))
        return [*(_card(height * 0.22 * n, height, theme) for n in (-1, 0, 1)), fit(figure, height * 0.54)]

    return icon


def in_a_row(marks: Sequence[Shown | None], scale: float = 1.22) -> Icon:
    """An icon of these marks side by side, where None stands for a covered cell."""

    def icon(height: float, theme: Theme) -> list[Item]:
        pitch = min(height * 0.98, height * ICON_ASPECT / len(marks))
        xs = [(n - (len(marks) - 1) / 2) * pitch for n in range(len(marks))]
        return [
            _covered(Box(x, 0, 0, 0).grown(pitch * 0.42), theme)
            if mark is None
            else at(x, 0, mark_art(mark, pitch * scale, theme))
            for x, mark in zip(xs, marks, strict=True)
        ]

    return icon


def so_many(symbol: Shown, count: int) -> Icon:
    """An icon of that many of a symbol. More than three are hard to count, so they get a figure."""

    def icon(height: float, theme: Theme) -> list[Item]:
        times = fit(
            pictured(centred(f"{count}×", -height * 0.5, 0, height * 0.85, theme.ink, "black")), height * 0.96
        )
        return [times, at(height * 0.5, 0, mark_art(symbol, height * 1.2, theme))]

    return in_a_row([symbol] * count) if count <= 3 else icon


def each_of(keys: Sequence[str], draw: Callable[[str, float, Theme], Item]) -> Icon:
    """An icon of up to eight things that score alike, in one row or two."""

    def icon(height: float, theme: Theme) -> list[Item]:
        across = len(keys) if len(keys) < 5 else (len(keys) + 1) // 2
        rows = [keys[:across], keys[across:]] if keys[across:] else [keys]
        pitch = min(height / len(rows), height * ICON_ASPECT / across)
        return [
            at((x - (len(row) - 1) / 2) * pitch, (y - (len(rows) - 1) / 2) * pitch, draw(key, pitch, theme))
            for y, row in enumerate(rows)
            for x, key in enumerate(row)
        ]

    return icon


def zones(keys: Sequence[str]) -> Icon:
    return each_of(keys, lambda key, size, theme: zone_swatch(key, size * 0.96, theme))


def symbols(grid: Grid, keys: Sequence[str]) -> Icon:
    return each_of(keys, lambda key, size, theme: mark_art(shown_on(grid, key), size * 1.2, theme))
