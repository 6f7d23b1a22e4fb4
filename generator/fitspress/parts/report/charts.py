"""The histogram of scores, the heat map, and the start cards side by side."""

from itertools import count

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block
from fitspress.drawing.scene import Color, Item, Text, at
from fitspress.drawing.shapes import circle, lines, rect
from fitspress.drawing.text import BODY, SMALL, TINY, baseline, centred, fit
from fitspress.drawing.theme import WHITE, Style, Theme, mix
from fitspress.engine import WALL, Game, Grid
from fitspress.parts.art.fitting import piece_in
from fitspress.parts.art.marks import mark_art, shown_on
from fitspress.parts.art.zones import zone_edges
from fitspress.parts.report.figures import Figures, percent, percentage

START_ROW = 10.0
_NARROWEST_BAR = 1.6
_FEWEST_BARS = 12


def _round_step(least: float) -> int:
    """The smallest of 1, 2, 5, 10, 20 and so on that is at least this."""
    return next(step for power in count() for n in (1, 2, 5) if (step := int(n * 10**power)) >= least)


def histogram(figures: Figures, width: float, height: float, style: Style) -> Block:
    theme, _ = style.theme, style.words
    plot = Box(9, 5.5, width - 9, height - 10.5)
    low, high = min(figures.histogram), max(figures.histogram)
    span = _round_step((high - low + 1) * _NARROWEST_BAR / plot.width)  # scores to a bar
    shares: dict[int, float] = {}
    for score, games in figures.histogram.items():
        shares[score // span] = shares.get(score // span, 0) + games / figures.games
    spare = max(1, (_FEWEST_BARS - (high - low) // span) // 2)
    first, last = low // span - spare, high // span + spare
    pitch = plot.width / (last - first + 1)
    tallest = max(shares.values())

    def x_of(score: float) -> float:
        return plot.x + ((score + 0.5) / span - first) * pitch

    def y_of(share: float) -> float:
        return plot.bottom - plot.height * share / tallest

    items: list[Item] = []
    for level in range(0, int(tallest * 100) + 1, _round_step(tallest * 100 / 4.5)):
        y = y_of(level / 100)
        label = percent(level / 100, _)
        items.append(lines([((plot.x, y), (plot.right, y))], theme.rule, 0.16, (0.4, 0.8)))
        items.append(Text(label, plot.x - 1.2, baseline(y, TINY), TINY, theme.muted, anchor="end"))
    bar = theme.panel(theme.navy)
    for index, share in shares.items():
        drawn = max(0.25, plot.bottom - y_of(share))  # a rare score still shows
        box = Box(plot.x + (index - first + 0.1) * pitch, plot.bottom - drawn, pitch * 0.8, drawn)
        items.append(rect(box, bar.fill, bar.stroke, 0.3, radius=min(0.5, drawn / 2)))
    items.append(lines([((plot.x, plot.bottom), (plot.right, plot.bottom))], theme.ink, 0.3))
    widest = max(text_width(_.fixed(score, 0), SMALL) for score in (low, high))
    step = _round_step((widest + 2.5) * span / pitch)
    for score in range(((first + 1) * span - 1) // step * step + step, last * span, step):
        items.append(centred(_.fixed(score, 0), x_of(score), plot.bottom + 2.8, SMALL, theme.ink, "regular"))
    items += _mean_flag(_("Mean {mean}", mean=_.fixed(figures.mean, 1)), x_of(figures.mean), plot, theme)
    return Block(height, tuple(items))


def _mean_flag(text: str, x: float, plot: Box, theme: Theme) -> list[Item]:
    panel = theme.panel(theme.gold)
    width = text_width(text, SMALL, "bold") + 4
    flag = Box(min(max(x - width / 2, 0), plot.right - width), 0.2, width, 4.2)
    return [
        lines([((x, flag.bottom), (x, plot.bottom))], theme.gold.base, 0.6),
        rect(flag, panel.fill, panel.stroke, 0.3, radius=2.1),
        centred(text, *flag.centre, SMALL, panel.text),
    ]


def start_card_rows(game: Game, figures: Figures, width: float, style: Style) -> list[Block]:
    """A row a card: its mean as a spot, two standard errors as a bar, and the overall mean as a line."""
    theme, _ = style.theme, style.words
    reach = max(1.0, *(abs(mean - figures.mean) + 2 * error for mean, error in figures.by_start.values()))
    left, right, y = 22, width - 13, START_ROW / 2

    def x_of(score: float) -> float:
        return (left + right) / 2 + (score - figures.mean) / reach * (right - left) / 2

    rows = []
    for name, (mean, error) in figures.by_start.items():
        middle = x_of(figures.mean)
        items = (
            piece_in(game.piece(name), Box(0, 1, 10, START_ROW - 2), 2.4, theme.start, theme),
            fit(Text(name, 11.5, baseline(y, BODY), BODY, theme.ink, "bold"), 9.5),
            lines([((left, y), (right, y))], theme.rule, 0.16, (0.4, 0.8)),
            lines([((middle, 0), (middle, START_ROW))], theme.gold.base, 0.6 if theme.filled else 0.25),
            lines([((x_of(mean - 2 * error), y), (x_of(mean + 2 * error), y))], theme.ink, 0.6, round=True),
            circle(x_of(mean), y, 1.1, theme.start.base, WHITE, 0.25),
            fit(Text(_.fixed(mean, 2), width, baseline(y, BODY), BODY, theme.ink, "bold", "end"), 11),
        )
        rows.append(Block(START_ROW, items))
    return rows


def _heat(share: float, theme: Theme) -> Color:
    """Lightness falls all the way, so the order holds in greyscale and for every kind of colour blindness."""
    stops = (theme.wash, theme.gold.base, theme.players[0].base, theme.start.dark)
    index = min(int(share * 3), 2)
    return mix(stops[index], stops[index + 1], share * 3 - index)


def _heat_tile(box: Box, share: float, theme: Theme) -> tuple[list[Item], Color]:
    """A cell's ground, and the colour for text on it. Where ink is dear, a gauge stands for the colour."""
    if theme.filled:
        tile = rect(box.grown(-box.width * 0.028), _heat(share, theme), radius=box.width * 0.13)
        return [tile], WHITE if share > 0.58 else theme.ink
    cell = box.width
    gauge = Box(box.x + cell * 0.08, box.bottom - cell * 0.15, cell * 0.84 * share, cell * 0.08)
    return [rect(box, None, theme.rule, 0.16), *([rect(gauge, theme.navy.base)] if share else [])], theme.ink


def heat_map(grid: Grid, figures: Figures, cell: float, theme: Theme) -> Block:
    items: list[Item] = []
    for (column, row), mark in grid.items():
        box = Box(column * cell, (grid.height - 1 - row) * cell, cell, cell)
        share = figures.visible[column, row]
        ground, ink = _heat_tile(box, share, theme)
        x, y = box.centre
        if mark == WALL:
            items.append(at(x, y, mark_art(mark, cell, theme)))
            continue
        items += ground
        if (column, row) not in grid.special:
            items.append(centred(percentage(share), x, y, min(SMALL, cell * 0.42), ink, "regular"))
            continue
        y -= cell * (0.16 if theme.filled else 0.22)
        items += [
            circle(x, y, cell * 0.275, WHITE if theme.filled else None),
            at(x, y, mark_art(shown_on(grid, mark), cell * (0.6 if theme.filled else 0.54), theme)),
            centred(percentage(share), x, y + cell * 0.42, cell * 0.29, ink, "black"),
        ]
    return Block(grid.height * cell, (*items, *zone_edges(grid, cell, theme, over_pieces=True)))


def heat_key(width: float, style: Style) -> Block:
    size = min(6.0, width / 6)
    pitch = (width - size) / 5
    items: list[Item] = []
    for step in range(6):
        ground, ink = _heat_tile(Box(step * pitch, 0, size, size), step / 5, style.theme)
        label = centred(percentage(step / 5), step * pitch + size / 2, size / 2, TINY, ink, "regular")
        items += [*ground, fit(label, size * 0.9)]
    return Block(size, tuple(items))
