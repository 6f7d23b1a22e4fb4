"""The top sheet of a pad."""

from itertools import islice

from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Item, at
from fitspress.drawing.shapes import rect
from fitspress.drawing.text import label
from fitspress.drawing.theme import Theme
from fitspress.engine import Cell, Game, Move, Round
from fitspress.parts.art.boards import grid_art, placed_piece
from fitspress.parts.art.brand import cover_picture, logo
from fitspress.parts.labels import byline, game_title, rules_name
from fitspress.parts.score_sheets.painting import SheetRequest

_CHOICES = 12  # pieces tried for each move of the picture, which keeps a large game quick


def cover_art(request: SheetRequest, what: str, sheets: int) -> tuple[Item, ...]:
    """The title over a picture of a round in play."""
    game, theme, _ = request.game, request.style.theme, request.style.words
    panel = theme.panel(theme.banner)
    unit = min(request.width / 90, request.height / 125)
    inner = Box(0, 0, request.width, request.height).grown(-5 * unit)

    def line(text: str, y: float, height: float, size: float, fill: str) -> list[Item]:
        box = Box(inner.x, y, inner.width, height * unit)
        return label(text, box, max(size * unit, 2.2), fill, "black" if size > 4 else "bold", "middle")

    name = game_title(game, _)
    facts = " · ".join((rules_name(game, _), _.plural("{count} sheet", "{count} sheets", sheets)))
    signed = byline(game.credit, _)
    stage = Box(inner.x, inner.y + 37 * unit, inner.width, inner.height - (53 if signed else 46) * unit)
    own = cover_picture(stage._replace(x=0.25, width=request.width - 0.5), theme)
    cell = min(stage.width * 0.8 / game.width, stage.height * 0.92 / game.height)
    grid = Box(-game.width * cell / 2, -game.height * cell / 2, game.width * cell, game.height * cell)
    tray = theme.panel(theme.gold)
    picture = (
        rect(grid.grown(1.4 * unit), tray.fill, tray.stroke, 0.4, 2.2 * unit),
        at(grid.x, grid.y, grid_art(game.boards[-1].grid, cell, theme), *_pieces(game, cell, theme)),
    )
    return (
        rect(inner.grown(5 * unit - 0.25), panel.fill, panel.stroke, 0.5, 4 * unit),
        at(inner.centre[0] - 5 * unit, inner.y, *logo(10 * unit, theme, panel.fill)),
        *line(request.title or name, inner.y + 11.5 * unit, 16, 14, panel.text),
        *line(f"{name} · {what}" if request.title else what, inner.y + 27.5 * unit, 7, 5.5, theme.accent),
        own or at(*stage.centre, *picture),
        *(line(signed, inner.bottom - 13.5 * unit, 8, 3.4, theme.accent) if signed else ()),
        *line(facts, inner.bottom - 6 * unit, 7, 3.4, panel.text),
    )


def _pieces(game: Game, cell: float, theme: Theme) -> list[Item]:
    """The pieces of the picture, each in a colour that its neighbours do not have."""
    colours: dict[Cell, int] = {}
    items = []
    for number, move in enumerate(_opening(game)):
        cells = move.cells or ()
        near = {
            colours.get((x + dx, y + dy)) for x, y in cells for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))
        }
        choices = [*((number + n) % 4 for n in range(4)), *range(4, len(theme.players))]
        colour = next((choice for choice in choices if choice not in near), 0)
        colours |= dict.fromkeys(cells, colour)
        items.append(placed_piece(cells, game.height, cell, theme.players[colour], theme))
    return items


def _opening(game: Game) -> tuple[Move, ...]:
    """The first half of a tidy round: each time, the drop that leaves the fewest gaps and lies lowest."""
    position = Round(game, game.boards[-1])
    names = list(dict.fromkeys(name for card in game.deck.cards for name in card.pieces))

    def untidiness(move: Move) -> tuple[int, int]:
        underside = dict(sorted(move.cells or (), reverse=True))
        gaps = sum(row - position.skyline[column] for column, row in underside.items())
        return gaps, max(row for _column, row in move.cells or ())

    while len(position.covered) < game.width * game.height * 0.55:
        pieces = (
            game.deck.start if position.must_start else islice(filter(position.may_play, names), _CHOICES)
        )
        drops = (move for piece in pieces for move in position.drops(piece))
        inside = [move for move in drops if all(row < game.height for _column, row in move.cells or ())]
        if not inside:
            break
        position = position.play(min(inside, key=untidiness))
    return position.moves
