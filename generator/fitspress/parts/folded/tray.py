"""The tray that holds an insert, and the stand that inclines it.

A tray is a flat floor, print up, with three walls glued on it: printed strips on the pieces' own core. A
ramp's floor has a flange folded down along each side, which stiffens it and takes the stand. Every joint is
pressed flat on the table, or between a finger and a thumb.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from fitspress.drawing.blank import Blank
from fitspress.drawing.dimensions import RAMP_DEGREES, TRAY_SLACK, Dimensions, core_layers
from fitspress.drawing.geometry import Box, Polyline
from fitspress.drawing.scene import Item, at
from fitspress.drawing.shapes import circle, polygon, rect
from fitspress.drawing.text import SMALL, centred, fit, paragraph
from fitspress.drawing.theme import PLAYER_COLORS, Style
from fitspress.engine import Game
from fitspress.engine.holders import HOLDERS
from fitspress.parts.art.emblems import emblem, player_name
from fitspress.parts.art.pieces import emblem_tone
from fitspress.parts.folded.net import Net, along, glue_tab

RIM = 8.0
"""The width of a wall."""
_FLANGE = 11.0
_CARD = 0.3  # the stand goes outside the flanges, so it is wider by this on each side
_BETWEEN = 4.0  # on the sheet, between the tray and its strips
_SLOPE = math.tan(math.radians(RAMP_DEGREES))


class _Floor(NamedTuple):
    """Open at y = 0, and resting on the table at y = length."""

    width: float
    length: float

    @property
    def notch(self) -> float:
        return min(8, (self.width - 2 * RIM) * 0.3, self.length * 0.08)

    @property
    def stand_at(self) -> float:
        """Where the flanges end against the stand's back wall: clear of the notch, and beyond the grid."""
        return self.notch + 2

    @property
    def height(self) -> float:
        """The height of the stand's back wall, which is square to the floor."""
        return (self.length - self.stand_at) * _SLOPE

    @property
    def flange(self) -> float:
        return min(_FLANGE, self.height * 0.5)

    @property
    def stand_reach(self) -> float:
        return (self.length - self.stand_at) * 0.165


def holder_blanks(game: Game, players: Sequence[int], dimensions: Dimensions, style: Style) -> list[Blank]:
    insert = dimensions.insert(game.width, game.height)
    floor = _Floor(insert.width + TRAY_SLACK + 2 * RIM, insert.height + RIM)
    # The layers of the core, the strips on them, and each wall on the floor.
    trays = [_tray(game, n, floor, style)._replace(joints=core_layers(dimensions.wall) + 3) for n in players]
    return trays + [_stand(game, player, floor, style) for player in players if HOLDERS[game.holder].inclined]


def _tray(game: Game, player: int, floor: _Floor, style: Style) -> Blank:
    theme, _, holder = style.theme, style.words, HOLDERS[game.holder]
    (width, length), notch = floor, floor.notch
    thumb = [(width / 2 - 1.5 * notch, 0), (width / 2, notch), (width / 2 + 1.5 * notch, 0)]
    net = Net([(0, 0), *thumb, (width, 0), (width, length), (0, length)])
    art: list[Item] = []
    if holder.inclined:
        for x, outwards in ((width, 1), (0, -1)):
            flange, glued = (corners[::outwards] for corners in _flange(floor, x, outwards * floor.flange))
            art.append(
                polygon(net.attach_panel(flange), theme.players[player].base if theme.filled else None)
            )
            art += glue_tab(glued, floor.flange, style)
    for place, turn in (
        (Box(0, 0, RIM, length), 90),
        (Box(width - RIM, 0, RIM, length), -90),
        (Box(RIM, length - RIM, width - 2 * RIM, RIM), 0),
    ):
        # Dotted, so that it cannot be taken for a cut or a fold.
        art.append(rect(place, None, theme.muted, 0.3)._replace(dash=(0.01, 0.9), round=True))
        word = fit(centred(_("Glue a wall here"), 0, -0.6, 2.4, theme.muted), max(place[2:]) - 8)
        art.append(at(*place.centre, word, turn=turn))
    left = width + (floor.flange if holder.inclined else 0) + _BETWEEN
    strips = [Box(left + n * RIM, 0, RIM, run) for n, run in enumerate((length, length, width - 2 * RIM))]
    art += [*_walls(game, player, strips, style), *_label(game, player, floor, style)]
    return net.blank(f"board-{PLAYER_COLORS[player]}", "board", holder.name, art, theme, strips)


def _flange(floor: _Floor, x: float, depth: float) -> tuple[Polyline, Polyline]:
    """A flange, whose tapered end lies flat on the table, and the patch of it that the stand covers."""
    top, covered = floor.stand_at, floor.stand_at + floor.stand_reach
    start = (x, top), (x + depth, top)
    return (
        (*start, (x + depth, floor.length - abs(depth) / _SLOPE), (x, floor.length)),
        (*start, (x + depth, covered), (x, covered)),
    )


def _walls(game: Game, player: int, strips: Sequence[Box], style: Style) -> list[Item]:
    swatch = style.theme.players[player]
    mark = emblem(player, RIM * 0.45, emblem_tone(swatch, style.theme.filled))
    items: list[Item] = []
    for strip in strips:
        count = max(1, int(strip.height / (RIM * 1.7)))
        items.append(rect(strip, style.theme.panel(swatch).fill))
        items += [at(strip.centre[0], (n + 0.5) * strip.height / count, mark) for n in range(count)]
    return items


def _label(game: Game, player: int, floor: _Floor, style: Style) -> list[Item]:
    """The insert hides it, so it takes little ink: whose tray it is, and how to finish it."""
    theme, _ = style.theme, style.words
    room = Box(0, floor.notch, floor.width, floor.length - floor.notch).grown(-RIM - 2)
    size = min(6, room.height * 0.2)
    title = f"{game.name} · {player_name(player, style)}"
    y = room.y + room.height * 0.25
    items: list[Item] = [fit(centred(title, room.centre[0], y, size, theme.muted, "black"), room.width)]
    text = _("Glue the three walls in the dotted outlines. An insert must fit between them.")
    steps = paragraph(text, room.width, theme.muted, anchor="middle")
    return [*items, at(room.x, y + size, *steps.items)] if y + size + steps.height <= room.bottom else items


def _stand(game: Game, player: int, floor: _Floor, style: Style) -> Blank:
    """A back wall square to the ramp, braced by a wall at each side, and a foot that keeps it from sliding.

    The foot folds in under the ramp. Its print faces the table, and a weight can lie on it.
    """
    theme, swatch, _ = style.theme, style.theme.players[player], style.words
    width, reach, tall = floor.width + 2 * _CARD, floor.stand_reach, floor.height
    low = tall - reach * _SLOPE
    net = Net(Box(0, 0, width, tall).corners)
    net.attach_panel(((width, 0), (width + reach, 0), (width + reach, low), (width, tall)))
    net.attach_panel(((0, tall), (-reach, low), (-reach, 0), (0, 0)))
    depth = min(max(reach * 0.8, 12), tall * 2)
    foot = net.attach((width, tall), (0, tall), depth, (2, 2))
    radius = min(4, depth * 0.3, width * 0.08)
    spots = [
        circle(x, 0, radius, None, theme.muted, 0.3)._replace(dash=(0.01, 0.9), round=True)
        for x in (radius * 2.2 - width / 2, width / 2 - radius * 2.2)
    ]
    words = fit(centred(_("Sticky tack on both circles"), 0, 0, SMALL, theme.muted), width - radius * 7)
    size = min(tall * 0.2, width * 0.2)
    art: list[Item] = [
        along(foot, *spots, words),
        at(width / 2, tall * 0.36, emblem(player, size, swatch.base)),
        fit(centred(game.name, width / 2, tall * 0.66, size * 0.6, theme.muted, "black"), width * 0.8),
    ]
    return net.blank(f"stand-{PLAYER_COLORS[player]}", "stand", "Stand", art, theme)._replace(joints=2)
