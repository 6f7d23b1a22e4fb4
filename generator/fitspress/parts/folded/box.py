"""A box with a lid, sized for the cards and the pieces, and its cover."""

import math
from dataclasses import replace
from typing import NamedTuple

from fitspress.drawing.blank import Blank
from fitspress.drawing.dimensions import Dimensions
from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import stack
from fitspress.drawing.scene import Group, Item, at
from fitspress.drawing.shapes import lines, polygon, rect
from fitspress.drawing.text import SMALL, centred, fit, paragraph
from fitspress.drawing.theme import Style, mix
from fitspress.engine import Credit, Game, Grid, Scoring
from fitspress.parts.art.boards import placed_piece
from fitspress.parts.art.brand import cover_picture, logo
from fitspress.parts.folded.net import Net, along, glue_tab
from fitspress.parts.labels import byline, notice
from fitspress.parts.manual.examples import sample_round
from fitspress.parts.supplies import card_count, supplies

CARD_THICKNESS = 0.6  # two plies of card and their glue
FACES_THICKNESS = 0.4  # what paper and glue add to a piece's core
LOOSE_FILL = 0.45  # the share of a space that pieces fill when they are tipped in
_LID_SLACK = 1.0  # on each side: a wall, its hem, and air
_HEM = 10.0
_TALLEST_PILE = 48  # more cards lie in piles side by side, as far as the floor has room


class Inside(NamedTuple):
    width: float
    length: float
    depth: float


def inside(game: Game, players: int, dimensions: Dimensions) -> Inside:
    """Room for the pieces, loose or laid out as the grid, and for the cards on top of them."""
    cell, card = dimensions.cell, dimensions.card
    sides = [sorted((piece.shape.width, piece.shape.height)) for piece in game.pieces]
    short, long = sorted((game.width, game.height))
    width = max(short * cell, max(side[0] for side in sides) * cell, card[0]) + 3
    length = max(long * cell, max(side[1] for side in sides) * cell, card[1]) + 3
    layer = dimensions.thickness + FACES_THICKNESS
    area = players * sum(piece.size * piece.copies for piece in game.pieces) * cell**2
    cards = card_count(supplies(game))
    pile = cards * CARD_THICKNESS
    piles = min(math.ceil(cards / _TALLEST_PILE), int(width / card[0]) * int(length / card[1]))
    flat = math.ceil(area / (width * length)) * layer + math.ceil(cards / piles) * CARD_THICKNESS
    loose = (area * layer / LOOSE_FILL + pile * card[0] * card[1]) / (width * length)
    return Inside(width, length, math.ceil(max(flat, loose, 12) + 1))


def box_blanks(game: Game, players: int, dimensions: Dimensions, style: Style) -> list[Blank]:
    width, length, depth = inside(game, players, dimensions)
    base = Box(0, 0, width, length)
    lid = Box(0, 0, width + 2 * _LID_SLACK, length + 2 * _LID_SLACK)
    return [
        _half(game, "lid", lid, depth - 2, _cover(game, players, lid, style), style),
        _half(game, "base", base, depth, _underside(game, players, base, style), style),
    ]


def _half(game: Game, name: str, floor: Box, depth: float, face: list[Item], style: Style) -> Blank:
    theme = style.theme
    panel = theme.panel(theme.banner if name == "lid" else theme.gold)
    net = Net(floor.corners)
    art = face
    corners = floor.corners
    for side, (start, end) in enumerate(zip(corners, (*corners[1:], corners[0]), strict=True)):
        wall = net.attach(start, end, depth)
        hem = net.attach(wall[1], wall[2], min(_HEM, depth - 1), (1.5, 1.5))
        art += [polygon(wall, panel.fill), polygon(hem, panel.fill if name == "lid" else None)]
        title = fit(
            centred(game.name, 0, 0, min(depth * 0.55, 14), panel.text, "black"), math.dist(start, end) * 0.8
        )
        # A lid's walls hang down from its top, so their lettering turns the other way.
        art.append(along(wall, at(0, 0, title, turn=180 if name == "lid" else 0)))
        if side % 2:
            tab = min(depth - 2, floor.width * 0.4)
            for edge in (wall[:2], wall[2:]):
                art += glue_tab(net.attach(edge[0], edge[1], tab, (1.5, 1.5)), tab, style)
    return net.blank(f"box-{name}", "box", name.title(), art, theme)


def _cover(game: Game, players: int, face: Box, style: Style) -> list[Item]:
    """A real round, caught with one piece in the air."""
    theme, _ = style.theme, style.words
    panel = theme.panel(theme.banner)
    cell = min(face.width / (game.width + 0.7), face.height / 7)
    rows = int(face.height * 0.68 / cell)
    left, floor = (face.width - game.width * cell) / 2, face.height - cell * 0.35
    plain = replace(
        game.boards[0], grid=Grid.blank(game.width, game.height), scoring=Scoring(), without=(), turns=None
    )
    moves = [move.cells for move in sample_round(game, plain).moves if move.cells]
    settled = next(
        (n for n, cells in enumerate(moves) if max(r for _c, r in cells) >= rows - 3), len(moves) - 1
    )
    items: list[Item] = []
    for number, cells in enumerate(moves[: settled + 1]):
        lift = max(0, rows - 1 - max(row for _c, row in cells)) * cell if number == settled else 0
        swatch = theme.players[(0, 3, 1, 6)[number % 4]]
        if lift:
            trail = mix(theme.banner.base, theme.banner.light, 0.6) if theme.filled else theme.rule
            lowest = {c: min(r for column, r in cells if column == c) for c, _r in cells}
            ends = ((left + (c + 0.5) * cell, floor - row * cell) for c, row in sorted(lowest.items()))
            drops = [((x, y - lift + cell * 0.35), (x, y - cell * 0.3)) for x, y in ends]
            items.append(lines(drops, trail, cell * 0.12, (0.01, cell * 0.3), round=True))
        items.append(at(left, floor - lift, placed_piece(cells, 0, cell, swatch, theme)))
    x, size = face.width / 2, min(face.width * 0.4, face.height * 0.2)
    stage = Box(0, face.height * 0.28, face.width, face.height * 0.72)
    count = _.plural("For {count} player", "For 1 to {count} players", players)
    facts = " · ".join(filter(None, (count, byline(Credit(game.credit.author), _))))
    return [
        rect(face, panel.fill),
        cover_picture(stage, theme) or Group(tuple(items), clip=stage),
        fit(centred(game.name, x, face.height * 0.115, size, panel.text, "black"), face.width * 0.84),
        fit(
            centred(
                _("Turn it. Drop it. Leave no gaps."),
                x,
                face.height * 0.22,
                max(2, size * 0.15),
                theme.accent,
            ),
            face.width * 0.86,
        ),
        fit(
            centred(facts, x, face.height * 0.258, max(1.8, size * 0.11), panel.text, "regular"),
            face.width * 0.86,
        ),
    ]


def _underside(game: Game, players: int, face: Box, style: Style) -> list[Item]:
    theme, _ = style.theme, style.words
    size = min(face.width, face.height) * 0.3
    x, room = face.width / 2, face.width * 0.8
    contents = [_.plural("{count} piece", "{count} pieces", players * game.piece_count)]
    if game.deck.start:
        contents.append(_.plural("{count} start card", "{count} start cards", len(game.deck.start)))
    contents.append(_.plural("{count} build card", "{count} build cards", len(game.deck.cards)))
    if house_cards := sum(card.count for card in game.house_cards):
        contents.append(_.plural("{count} house card", "{count} house cards", house_cards))
    top = face.height * 0.1
    items: list[Item] = [
        at(x - size / 2, top, *logo(size, theme)),
        fit(centred(game.name, x, top + size * 1.3, size * 0.4, theme.ink, "black"), room),
    ]
    em = max(SMALL, size * 0.15)
    em = min(em, em * 3.3 / len(contents))
    for n, line in enumerate(contents):
        items.append(fit(centred(line, x, top + size * 1.8 + n * em * 1.4, em, theme.ink), room))
    texts = filter(
        None, (_.spec_text(game.description, game.bundled), byline(game.credit, _), notice(game, _))
    )
    small = min(SMALL, face.width / 24)
    small_print = stack(
        (paragraph(text, room, theme.muted, small, anchor="middle") for text in texts), small / 2
    )
    items.append(at(face.width * 0.1, face.height * 0.95 - small_print.height, *small_print.items))
    return items
