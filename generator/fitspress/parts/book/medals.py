"""The three medals, and the pips that show a puzzle's level."""

from functools import lru_cache

from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Item, Symbol
from fitspress.drawing.shapes import circle, polygon, rect, star_points
from fitspress.drawing.theme import WHITE, Swatch, Theme, mix
from fitspress.parts.book.puzzle import LEVELS
from fitspress.words import translatable

MEDAL_NAMES = (translatable("Bronze"), translatable("Silver"), translatable("Gold"))
LEVEL_NAMES = dict(
    zip(LEVELS, (translatable("Easy"), translatable("Medium"), translatable("Hard")), strict=True)
)
_METALS = ("#dd9660", "#c6ccda", "#f8c534")


@lru_cache(maxsize=64)
def medal(rank: int, size: float, theme: Theme) -> Symbol:
    """Bronze (0), silver or gold, `size` across about the origin. The rim tells them apart in any ink."""
    r = size / 2
    metal = _METALS[rank]
    dark = theme.ink if theme.black_only else mix(metal, "#3a2410", 0.3)
    fill, line = (metal, 0.2) if theme.filled else (WHITE, max(0.25, size * 0.025))
    ribbon = theme.panel(theme.danger)
    items: list[Item] = [
        polygon(
            [
                (side * x * r, y * r)
                for x, y in ((0.02, 0.6), (0.32, 1.4), (0.52, 1.12), (0.86, 1.18), (0.6, 0.5))
            ],
            ribbon.fill,
            ribbon.stroke,
            line,
        )
        for side in (-1, 1)
    ]
    if rank == 2:
        items.append(polygon(star_points(14, r * 1.1, r * 0.9), fill, dark, line, radius=r * 0.08))
    else:
        items.append(circle(0, 0, r * 0.96, fill, dark, line))
    face = mix(metal, WHITE, 0.45) if theme.filled else WHITE
    items.append(circle(0, 0, r * 0.76, face, dark if rank else None, 0.16))
    return Symbol(items, Box(0, 0, 0, 0).grown(size))


def level_swatch(level: str, theme: Theme) -> Swatch:
    return (theme.good, theme.players[2], theme.danger)[LEVELS.index(level)]


def level_pips(level: str, size: float, theme: Theme) -> tuple[Item, ...]:
    """Three rising steps, filled up to the level, that stand on the origin and end there at the right."""
    color = level_swatch(level, theme).base
    steps = [
        Box((n - 3) * size * 0.46, -size * (n + 1) / 3, size * 0.36, size * (n + 1) / 3) for n in range(3)
    ]
    return tuple(
        rect(step, color if n <= LEVELS.index(level) else None, color, 0.2, radius=size * 0.06)
        for n, step in enumerate(steps)
    )
