"""Large pictures of the pieces, for the caller of a pencil game to hold up."""

from collections.abc import Iterator

from fitspress.drawing.geometry import Box
from fitspress.drawing.polyomino import seams, squares
from fitspress.drawing.scene import Item, at
from fitspress.drawing.shapes import lines, rect
from fitspress.drawing.text import best_setting, label, legible
from fitspress.drawing.theme import Style, Theme
from fitspress.engine import Card, Game, Piece, Shape
from fitspress.parts.art.card_pictures import card_picture
from fitspress.parts.art.pieces import piece_art
from fitspress.parts.deck_text import card_title
from fitspress.parts.labels import game_title
from fitspress.parts.score_sheets.elements import between, cut_marks
from fitspress.parts.score_sheets.piece_tiles import piece_swatch


def large_piece_pages(
    game: Game, paper: Box, area: Box, per_page: int, style: Style
) -> Iterator[tuple[Item, ...]]:
    """The pictures, 1, 2 or 4 to a page that is cut in equal parts. `area` is what the printer reaches."""
    across, down = {1: (1, 1), 2: (1, 2), 4: (2, 2)}[per_page]
    if paper.width > paper.height:
        across, down = down, across
    width, height = paper.width / across, paper.height / down
    shares = [Box(n % across * width, n // across * height, width, height) for n in range(per_page)]
    cards = _called(game)
    for first in range(0, len(cards), per_page):
        placed = zip(cards[first : first + per_page], shares, strict=False)
        faces = (_face(game, card, box.grown(-area.x), style) for card, box in placed)
        yield cut_marks(shares, area, style.theme), *(item for face in faces for item in face)


def _called(game: Game) -> list[Card]:
    """One of each card that can be called: the single pieces, and then the choices and the wild card."""
    single = {*game.deck.start, *game.deck.named}
    plain = [Card.plain(piece.name) for piece in game.pieces if piece.name in single]
    return [*plain, *(card for card in game.deck.counts if not card.is_plain)]


def _face(game: Game, card: Card, box: Box, style: Style) -> list[Item]:
    theme, _ = style.theme, style.words
    unit = min(box.width, box.height) / 100
    inner = box.grown(-5 * unit)
    foot = inner._replace(y=inner.bottom - 14 * unit, height=14 * unit)
    stage = inner._replace(height=inner.height - 16 * unit)
    if card.is_plain:
        picture = [_piece(game, game.piece(card.name), stage, theme)]
    else:
        swatch = theme.players[2] if theme.filled else theme.navy
        picture = card_picture(game, card, stage, stage.width / 4, swatch, style)
    note = f"{game_title(game, _)} · " + _("Hold this up when you call it.")
    name, small = between(foot, foot.x, foot.centre[0] - unit), between(foot, foot.centre[0], foot.right)
    size = max(2.4, 2.6 * unit)
    has_room = best_setting(note, small, size, "regular")[0] >= legible()
    return [
        rect(box.grown(-0.3), None, theme.navy.base, 0.5, 4 * unit),
        *picture,
        *label(card_title(card, _), name if has_room else foot, 16 * unit, theme.ink, "black"),
        *(label(note, small, size, theme.muted, "regular", "end") if has_room else ()),
    ]


def _piece(game: Game, piece: Piece, stage: Box, theme: Theme) -> Item:
    def lying(shape: Shape) -> Shape:
        """The shape as the sheets show it, unless the other way round is much larger."""
        return shape.turned() if cell_for(shape.turned()) > 1.3 * cell_for(shape) else shape

    def cell_for(shape: Shape) -> float:
        return min(stage.width / shape.width, stage.height / shape.height)

    # One scale for all, so that the squares of any piece are easy to count.
    cell = min(cell_for(lying(each.shape)) for each in game.pieces)
    shape = piece.shape if cell_for(piece.shape) >= cell else lying(piece.shape)
    x, y = stage.centre
    swatch = piece_swatch(game, piece, theme)
    # The piece's own grooves are too fine to see from the back of a room.
    grooves = lines(
        seams(squares(shape), cell, cell * 0.18),
        swatch.on if theme.filled else theme.ink,
        cell * 0.05,
        round=True,
    )
    art = piece_art(shape, cell, swatch, theme)
    return at(x - shape.width * cell / 2, y - shape.height * cell / 2, art, grooves)
