"""The pictures of the quick and the mounted editions' steps."""

import math
from collections.abc import Sequence

from fitspress.drawing.blank import CardKind
from fitspress.drawing.geometry import Box, Point
from fitspress.drawing.polyomino import outline
from fitspress.drawing.scene import Color
from fitspress.drawing.theme import BLACK, WHITE
from fitspress.parts.cards.looks import deck_look
from fitspress.parts.guide import pictures
from fitspress.parts.guide.pictures import Sketch
from fitspress.parts.manual.drop_pictures import verdict

_L = ((0, 0), (0, 1), (1, 1))
_T = ((1, 0), (0, 1), (1, 1), (2, 1))


def _scissors(s: Sketch, x: float, y: float) -> None:
    """Open scissors, with the blades' tips to the left of (x, y)."""
    for side in (-1, 1):
        s.shape(
            [(x - 6.5, y + side * 2), (x + 0.4, y + side * 0.5), (x + 3, y - side * 1.3), (x, y - side * 0.6)]
        )
        ring = [
            (x + 4.6 + 1.9 * math.cos(a * math.pi / 6), y - side * 2 + 1.4 * math.sin(a * math.pi / 6))
            for a in range(13)
        ]
        s.line(*ring, width=0.6)


def _open_board(s: Sketch, x: float, y: float, width: float, height: float, tint: Color) -> None:
    """A quick board: lanes, the grid, and the legend below it."""
    top, floor = y + height * 0.2, y + height * 0.85
    for n in range(4):
        s.line((x + width * n / 3, y), (x + width * n / 3, top), dashed=True, width=0.16)
    s.box(x, top, width, floor - top, s.tone(tint))
    s.box(x, floor + height * 0.04, height * 0.1, height * 0.1, s.tone(tint))


def hand_out(s: Sketch) -> None:
    for left, swatch in zip((3, 30), s.theme.players, strict=False):
        s.box(left + 2, 1, 21, 25)
        s.box(left, 2.5, 21, 25)
        for x in (left + 2, left + 11.3):
            _open_board(s, x, 4.5, 7.7, 21, swatch.light)


def snip_pieces(s: Sketch) -> None:
    pictures.cut_pieces(s, thick=False)
    _scissors(s, 35, 21)


def _paint(s: Sketch, deck: CardKind) -> Color:
    return s.tone(deck_look(deck, s.style).swatch.base)


def _card(s: Sketch, x: float, y: float, width: float, deck: CardKind) -> None:
    s.box(x, y, width, width * 1.5, _paint(s, deck))
    s.box(x + width * 0.15, y + width * 0.15, width * 0.7, width * 1.2, s.theme.wash)


def _piles(s: Sketch, decks: Sequence[CardKind]) -> None:
    """The finished decks, side by side. Three must be smaller to fit."""
    width, pitch = (7.5, 9.5) if len(decks) < 3 else (4.8, 6.6)
    for place, deck in enumerate(decks):
        for n in reversed(range(4 if deck == "build-card" else 2)):
            _card(s, 37 + place * pitch + n * 0.45, 9 - n * 0.45, width, deck)


def cut_cards(s: Sketch, decks: Sequence[CardKind]) -> None:
    for n in range(12):
        _card(s, 4 + n % 4 * 5.5, 1.5 + n // 4 * 8.25, 5.5, decks[min(n // 4, len(decks) - 1)])
    s.arrow((29, 14), (34, 14))
    _piles(s, decks)


def snip_cards(s: Sketch, decks: Sequence[CardKind]) -> None:
    cut_cards(s, decks)
    _scissors(s, 33.5, 24)


def fold_cards(s: Sketch, decks: Sequence[CardKind]) -> None:
    deck = "build-card" if "build-card" in decks else decks[0]
    for y in (6, 16.5):
        _card(s, 7, y, 7, deck)
        s.box(14, y, 7, 10.5, _paint(s, deck))
    s.line((14, 4), (14, 28), dashed=True)
    s.turn(14, 4, 5, 3)
    s.arrow((27, 14), (32, 14))
    _piles(s, decks)


def _dropping(s: Sketch, x: float, floor: float) -> None:
    """A piece that has landed in a grid five squares wide, and one on its way."""
    s.piece(_T, x, floor - 7, 3.5)
    s.piece(_L, x + 10.5, 0.5, 3.5)
    s.arrow((x + 14, 9), (x + 14, floor - 3))


def shade_the_back(s: Sketch) -> None:
    s.box(10, 3, 26, 22)
    swatch = s.theme.players[0]
    strokes = [(12.5 + n * 1.5 + n % 2 * 2, 22.5 if n % 2 == 0 else 5.5) for n in range(11)]
    s.line(*strokes, (28.6, 14), width=0.9 if s.theme.filled else 0.4, color=swatch.base)
    s.shape([(28.6, 14), (31.6, 10.2), (33.4, 13)], s.paint)
    s.shape([(31.4, 9.9), (45.4, 1), (47.6, 4.4), (33.6, 13.3)], s.paint)
    s.shape([(34.2, 8.1), (42.6, 2.8), (44.8, 6.2), (36.4, 11.5)])


def _walled_grid(s: Sketch, x: float, top: float, columns: int, rows: int, cell: float) -> None:
    right, floor = x + columns * cell, top + rows * cell
    for n in range(1, columns):
        s.line((x + n * cell, top), (x + n * cell, floor), width=0.16, color=s.theme.rule)
    for n in range(rows):
        s.line((x, top + n * cell), (right, top + n * cell), width=0.16, color=s.theme.rule)
    s.line((x, top), (x, floor), (right, floor), (right, top), width=0.7, color=s.theme.players[0].base)


def tape_the_sheet(s: Sketch) -> None:
    s.box(20, 2.5, 24, 23)
    _walled_grid(s, 26, 6, 4, 5, 3)
    s.piece(_T, 26, 15, 3)
    for x, y, lean in ((20, 2.5, 1), (44, 2.5, -1), (44, 25.5, 1), (20, 25.5, -1)):
        ends = ((-2.6, 1.2), (1.2, -2.6), (2.6, -1.2), (-1.2, 2.6))
        s.shape([(x + across * lean, y + down) for across, down in ends], s.tone(s.theme.gold.light))
    for y in (9, 14, 19):
        s.line(*((5 + n, y + 0.8 * math.sin(n * 0.8)) for n in range(11)), width=0.35, color=s.theme.muted)


def lift_and_place(s: Sketch) -> None:
    for n in range(6):
        s.line((14 + n * 4, 0.5), (14 + n * 4, 10.5), dashed=True, width=0.16)
    _walled_grid(s, 14, 11, 5, 4, 4)
    s.piece(_T, 14, 19, 4)
    s.piece(_L, 26, 1, 4)
    landing = [(26 + x, 19 + y) for x, y in outline(_L, 3.8)[0]]
    s.line(*landing, landing[0], dashed=True, width=0.35)
    arch = [(35.5 + 7 * math.sin(step / 5), 15.5 - 9 * math.cos(step / 5)) for step in range(14)]
    s.line(*arch, width=0.45)
    s.arrow(arch[-1], (35.5, 25))


def no_overlap(s: Sketch) -> None:
    for left, allowed, (x, y) in ((4, True, (16, 17)), (32, False, (41.4, 18.6))):
        _walled_grid(s, left, 9, 5, 4, 4)
        s.piece(_T, left, 17, 4)
        s.shape([(x + across, y + down) for across, down in outline(_L, 4)[0]])
        s.piece(_L, x, y, 4)
        s.place(left + 10, 4.2, *verdict(allowed, 3 * s.scale, s.theme))


def tack_a_piece(s: Sketch) -> None:
    """Draw a piece from below, with its crumb of tack, and then lying on the board."""
    s.shape([(6 + x, 6 + y) for x, y in outline(_L, 8)[0]])
    s.glue((9.6, 18.2), (10.5, 17.4), (10.7, 18.5))
    s.arrow((24, 14), (30, 14))
    _walled_grid(s, 33, 6, 5, 4, 4)
    s.piece(_T, 33, 14, 4)
    s.piece(_L, 45, 14, 4)


def stick_down(s: Sketch) -> None:
    """Draw, from the side, a label going down as its backing paper is pulled away."""
    _ = s.style.words
    s.box(3, 18, 50, 3.4, s.card)
    s.line((3, 17.4), (24, 17.4), (33, 15), (50, 5), width=1, color=s.theme.players[0].base)
    s.line((50.5, 6.6), (37, 14.6), (37.6, 16), (50, 15.4), dashed=True)
    s.arrow((9, 13.5), (22, 13.5))
    s.label(_("label"), 32, 8, 18)
    s.label(_("material"), 28, 24.8, 40)


def _back_to_back(s: Sketch) -> tuple[Box, Box]:
    """A mounted part, and its second face beside it."""
    s.box(7.9, 6.9, 14, 20, s.card)
    s.turn(28, 4.2, 9, 3.4)
    return Box(7, 6, 14, 20), Box(35, 6, 14, 20)


def second_board(s: Sketch) -> None:
    for box, number in zip(_back_to_back(s), "12", strict=True):
        s.insert(*box)
        s.label(number, box.x - 3 if number == "1" else box.right + 3, 8, 5)


def second_face(s: Sketch) -> None:
    front, back = _back_to_back(s)
    for box, x, inwards in ((front, front.x, 1), (back, back.right, -1)):
        s.box(*box)
        s.box(*box.grown(-1.6), s.paint)
        corner: list[Point] = [(x, box.y + 4.5), (x, box.y), (x + inwards * 4.5, box.y)]
        s.line(*corner, width=1.1, color=BLACK)
    s.line((8.6, 13), (14, 13), (14, 18.7), (19.4, 18.7))
    s.line((14, 7.6), (14, 13))
    s.line((14, 18.7), (14, 24.4))


def _rails(s: Sketch, x: float, upper: bool) -> None:
    fill = s.paint if upper else WHITE
    for left in (x, x + 15.5):
        s.box(left, 2, 3.5, 24 if upper else 20.5, fill)
    s.box(x + (3.5 if upper else 0), 22.5, 12 if upper else 19, 3.5, fill)


def glue_rails(s: Sketch) -> None:
    _rails(s, 3, upper=False)
    s.insert(6.9, 2, 11.2, 20.3)
    s.glue(*((x, y) for x in (4.75, 20.25) for y in (6, 13, 20, 24.25)), (12.5, 24.25))
    s.arrow((32, 14), (24.5, 14))
    _rails(s, 34, upper=True)


def play_in_the_frame(s: Sketch) -> None:
    s.box(19.25, 5, 17.5, 19.5, s.theme.wash)
    for x in (16.25, 36.75):
        s.box(x, 5, 3, 22.5, s.paint)
    s.box(19.25, 24.5, 17.5, 3, s.paint)
    _dropping(s, 19.25, 24.5)
