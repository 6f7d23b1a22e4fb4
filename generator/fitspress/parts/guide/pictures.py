"""The pictures that the editions' guides share, each drawn for a frame of 56 x 28 and fitted to its box."""

import math
from collections.abc import Sequence

from fitspress.drawing.geometry import Box, Point
from fitspress.drawing.polyomino import outline
from fitspress.drawing.scene import Color, Item, Path, at
from fitspress.drawing.shapes import arrow, circle, circle_figure, lines, polygon, star_points
from fitspress.drawing.text import centred, fit
from fitspress.drawing.theme import BLACK, WHITE, Style
from fitspress.parts.art.pieces import squares_art

FRAME = (56, 28)
_SET = (
    ((0, 0), (1, 0), (2, 0), (0, 1)),
    ((1, 1), (2, 1), (1, 2), (2, 2)),
    ((0, 2), (0, 3), (1, 3), (2, 3)),
    ((3, 0), (3, 1), (3, 2), (3, 3)),
)


class Sketch:
    """Draws in the frame's units, flat or in a slanted view, with lines that keep their width."""

    def __init__(self, scale: float, style: Style) -> None:
        self.items: list[Item] = []
        self.style, self.theme = style, style.theme
        self.scale = scale
        self.paint = self.tone(self.theme.players[0].base)
        self.card = self.tone("#d9bf94")

    def tone(self, color: Color) -> Color:
        return color if self.theme.filled else WHITE

    def _points(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self.scale, y * self.scale) for x, y in points]

    def shape(self, points: Sequence[Point], fill: Color | None = WHITE) -> None:
        self.items.append(polygon(self._points(points), fill, self.theme.ink, 0.25)._replace(round=True))

    def box(self, x: float, y: float, width: float, height: float, fill: Color | None = WHITE) -> None:
        self.shape(Box(x, y, width, height).corners, fill)

    def line(
        self, *points: Point, dashed: bool = False, width: float = 0.25, color: Color | None = None
    ) -> None:
        dash = (1.0, 0.9) if dashed else ()
        self.items.append(lines([self._points(points)], color or self.theme.ink, width, dash, round=True))

    def arrow(self, start: Point, tip: Point) -> None:
        first, last = self._points([start, tip])
        self.items.append(arrow(first, last, self.theme.ink, 0.45))

    def turn(self, x: float, y: float, across: float, up: float) -> None:
        """An arrow that arches over from (x + across, y) to (x - across, y)."""
        arch = [(x + across * math.cos(a / 5), y - up * math.sin(a / 5)) for a in range(1, 14)]
        self.line(*arch, width=0.45)
        self.arrow(arch[-1], (x - across, y + 1))

    def glue(self, *points: Point) -> None:
        """Drops of glue, in the same colour in every picture."""
        figures = tuple(circle_figure(x, y, 0.75 * self.scale) for x, y in self._points(points))
        self.items.append(Path(figures, self.theme.gold.base, self.theme.ink, 0.16))

    def label(self, text: str, x: float, y: float, room: float) -> None:
        line = centred(text, x * self.scale, y * self.scale, max(2.1, 2.5 * self.scale), self.theme.ink)
        self.items.append(fit(line, room * self.scale))

    def piece(self, cells: tuple[tuple[int, int], ...], x: float, y: float, cell: float) -> None:
        art = squares_art(cells, cell * self.scale, self.theme.players[0], self.theme.filled, None)
        self.place(x, y, art)

    def place(self, x: float, y: float, *items: Item) -> None:
        self.items.append(at(x * self.scale, y * self.scale, *items))

    def insert(self, x: float, y: float, width: float, height: float) -> None:
        self.box(x, y, width, height, self.theme.wash)
        self.box(x, y, width, height * 0.2, self.tone(self.theme.navy.base))
        spots = self._points(
            [(x + width * (c + 0.5) / 3, y + height * (0.28 + r * 0.16)) for c in range(3) for r in range(5)]
        )
        self.items.append(
            Path(tuple(circle_figure(*spot, 0.35 * self.scale) for spot in spots), self.theme.muted)
        )

    def marks(self, box: Box) -> None:
        for x, y in box.corners:
            self.line((x, y), (x + math.copysign(2, x - box.centre[0]), y))
            self.line((x, y), (x, y + math.copysign(2, y - box.centre[1])))

    def dot(self, x: float, y: float) -> None:
        self.items.append(circle(x * self.scale, y * self.scale, 0.9 * self.scale, BLACK))


def fold_and_glue(s: Sketch) -> None:
    s.box(1, 5, 24, 22)
    s.insert(3, 7, 10, 18)
    s.insert(13, 7, 10, 18)
    s.line((13, 3.5), (13, 28), dashed=True)
    s.turn(13, 3.6, 6, 3)
    s.arrow((27, 16), (32, 16))
    s.shape([(35, 3), (48, 1), (54, 3), (54, 25), (48, 23)], s.tone(s.theme.navy.tint))
    s.glue((51, 7), (51.6, 11.5), (51, 16), (51.6, 20.5))
    s.shape([(35, 3), (48, 5), (48, 27), (35, 25)])
    s.insert(36.6, 6.4, 9.8, 17.5)


def cut_at_marks(s: Sketch) -> None:
    s.box(2, 1, 32, 26)
    for x in (6, 20):
        s.insert(x, 5, 10, 18)
        s.marks(Box(x, 5, 10, 18))
    s.arrow((36, 14), (41, 14))
    s.insert(43.5, 5, 10, 18)


def cut_pieces(s: Sketch, thick: bool = True) -> None:
    if thick:
        s.box(4.8, 3.8, 22, 22, s.card)
    s.box(4, 3, 22, 22)
    for cells in _SET:
        s.piece(cells, 5, 4, 5)
        s.shape([(x + 5, y + 4) for x, y in outline(cells, 5)[0]], None)
    s.arrow((29, 14), (34, 14))
    s.piece(_SET[0], 37, 2, 5)
    if thick:  # otherwise scissors go here
        s.piece(_SET[1], 38, 10.5, 5)


def join_tiles(s: Sketch) -> None:
    s.box(3, 2, 27, 24)
    s.box(24, 2, 6, 24, s.tone(s.theme.navy.tint))
    s.glue((27.4, 10), (27.4, 14), (27.4, 18))
    s.box(37, 2, 17, 24)
    for y in (6, 22):
        diamond = star_points(2, 2, 2)
        s.shape([(24 + dx, y + dy) for dx, dy in diamond], s.paint)
        s.shape([(37 + dx, y + dy) for dx, dy in diamond[:3]], s.paint)
    s.arrow((36, 14), (31, 14))


def _sheet(s: Sketch, x: float, y: float, printed: bool) -> None:
    s.box(x, y, 15, 21)
    if printed:
        s.insert(x + 1.8, y + 5, 5.2, 13)
        s.insert(x + 8, y + 5, 5.2, 13)


def mark_a_sheet(s: Sketch) -> None:
    """A pencil mark shows which way the printer turns the paper."""
    _sheet(s, 1, 4, False)
    s.dot(8.5, 6.6)
    s.arrow((17, 14.5), (20, 14.5))
    s.box(21.5, 10, 13, 9, s.tone(s.theme.navy.tint))
    s.box(24, 6, 8, 4)
    s.box(24, 16, 8, 6)
    s.arrow((35.8, 14.5), (38.8, 14.5))
    _sheet(s, 40, 4, True)
    s.dot(47.5, 6.6)


def turn_the_pile(s: Sketch, like_a_book: bool) -> None:
    for n in (2, 1, 0):
        _sheet(s, 7 + n * 0.9, 6.5 - n * 0.9, n == 0)
        _sheet(s, 33 + n * 0.9, 6.5 - n * 0.9, False)
    s.dot(14.5, 9)
    s.label("1", 14.5, 26, 5)
    if like_a_book:
        s.line((28.5, 6), (28.5, 27.5), dashed=True)
        s.turn(28.5, 4, -7, 3.4)
    else:
        s.line((4, 17), (53, 17), dashed=True)
        bend = [(26.5 + 3.5 * math.sin(a / 5), 17 - 7 * math.cos(a / 5)) for a in range(1, 14)]
        s.line(*bend, width=0.45)
        s.arrow(bend[-1], (26, 24))
