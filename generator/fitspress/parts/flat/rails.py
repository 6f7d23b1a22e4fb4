"""A flat frame of three rails, each two layers of the material. The layers overlap at the corners."""

from fitspress.drawing.blank import Blank, Part
from fitspress.drawing.dimensions import TRAY_SLACK, Dimensions
from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Item, at
from fitspress.drawing.shapes import cut_lines, rect
from fitspress.drawing.text import centred, fit
from fitspress.drawing.theme import PLAYER_COLORS, Style
from fitspress.engine import Game
from fitspress.parts.art.emblems import emblem, player_name
from fitspress.parts.art.pieces import emblem_tone

RAIL = 15.0
"""A rail's width, and so the side of the square that holds each corner."""


def rail_blank(game: Game, player: int, dimensions: Dimensions, style: Style) -> Blank:
    """The strips of one frame. It has two layers, to reach the top of the pieces on a mounted insert."""
    insert = dimensions.insert(game.width, game.height)
    side, inside = insert.height, insert.width + TRAY_SLACK
    gap = dimensions.kerf and dimensions.kerf + 1
    columns = [
        [("upper-left", side + RAIL)],
        [("upper-right", side + RAIL)],
        [("upper-bottom", inside)],
        [("lower-left", side)],
        [("lower-right", side)],
    ]
    lower_bottom = ("lower-bottom", inside + 2 * RAIL)
    if inside + gap + lower_bottom[1] <= side + RAIL:
        columns[2].append(lower_bottom)
    else:
        columns.append([lower_bottom])
    strips: dict[str, Box] = {}
    for n, column in enumerate(columns):
        y = 0.0
        for name, length in column:
            strips[name] = Box(n * (RAIL + gap), y, RAIL, length)
            y += length + gap
    arts = {name: _strip(game, player, name, box, style) for name, box in strips.items()}
    art = [item for items in arts.values() for item in items]
    parts = tuple(
        Part(f"rail-{name}-{PLAYER_COLORS[player]}", "board", "Rail", (box.corners,), alone=((own,),))
        for name, box in strips.items()
        for own in [at(-box.x, -box.y, *arts[name])]
    )
    width, height = (max(getattr(box, edge) for box in strips.values()) for edge in ("right", "bottom"))
    return Blank(width, height, parts, (*art, *(cut_lines(part.outline) for part in parts)), joints=3)


def _strip(game: Game, player: int, name: str, box: Box, style: Style) -> tuple[Item, ...]:
    theme, swatch, _ = style.theme, style.theme.players[player], style.words
    (x, y), room = box.centre, box.height - 6
    if name.startswith("lower"):  # it ends up hidden, so it says only what it is
        what = _("lower layer, bottom") if name == "lower-bottom" else _("lower layer, side")
        text = centred(f"{player_name(player, style)} · {what}", 0, 0, 3.2, theme.muted, "regular")
        return (at(x, y, fit(text, room), turn=90),)
    panel = theme.panel(swatch)
    # A pale border lets the black cut line show beside any colour.
    ground = (
        rect(box, swatch.light if theme.filled else None),
        rect(box.grown(-1.2), panel.fill, panel.stroke, 0.6, 2),
    )
    if name == "upper-bottom":
        return *ground, at(x, y, fit(centred(game.name, 0, 0, 8, panel.text, "black"), room), turn=90)
    count = max(1, round(box.height / RAIL))
    mark = emblem(player, RAIL * 0.39, emblem_tone(swatch, theme.filled))
    return *ground, *(at(x, box.y + (n + 0.5) * box.height / count, mark) for n in range(count))
