"""A piece's picture over its name, the same on the pencil sheets and on the caller's page."""

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.polyomino import seams, squares
from fitspress.drawing.scene import Item, at
from fitspress.drawing.shapes import lines
from fitspress.drawing.text import label, legible
from fitspress.drawing.theme import Style, Swatch, Theme
from fitspress.engine import Card, Game, Piece
from fitspress.parts.art.card_pictures import wild_sign
from fitspress.parts.art.card_rows import fields
from fitspress.parts.art.pieces import piece_art
from fitspress.parts.deck_text import card_title

SEAT_LETTERS = "ABCDEFGH"


def seats(game: Game) -> str:
    """The letters that share out the start pieces, as the start cards would at a full table."""
    return SEAT_LETTERS[: game.players]


def set_letter(game: Game, number: int) -> str:
    """The letter of a room's set of boards, or of a pencil sheet, by its number from 0."""
    return seats(game)[number % game.players]


def narrowest_tile(game: Game, size: float) -> float:
    """The least width in which every name fits at this size of type, and every picture can be made out."""
    widest = max(text_width(piece.name, legible(size), "bold") for piece in game.pieces)
    return max(widest, 1.3 * max(piece.shape.width for piece in game.pieces)) + 1


def piece_swatch(game: Game, piece: Piece, theme: Theme) -> Swatch:
    """The piece's colour. Where it is only an outline, all are navy, since yellow would be too faint."""
    return theme.players[game.pieces.index(piece) % 4] if theme.filled else theme.navy


def piece_tile(game: Game, piece: Piece, box: Box, size: float, theme: Theme) -> list[Item]:
    """The piece over its name. In tiles of one size, all of a game's pieces come out at one scale."""
    name = _name_line(box, size)
    cell = min(
        (box.width - 1) / max(other.shape.width for other in game.pieces),
        (name.y - box.y - 0.4) / max(other.shape.height for other in game.pieces),
    )
    return [
        countable_piece(game, piece, box.centre[0], (box.y + name.y) / 2, cell, theme),
        *label(piece.name, name, size, theme.ink, anchor="middle"),
    ]


def countable_piece(game: Game, piece: Piece, x: float, y: float, cell: float, theme: Theme) -> Item:
    """The piece about (x, y). Players copy it square by square, and its own grooves are too fine for that."""
    shape, swatch = piece.shape, piece_swatch(game, piece, theme)
    width = min(cell * 0.11, 0.6 + cell * 0.045)
    parted = lines(seams(squares(shape), cell, cell * 0.08), swatch.on if theme.filled else theme.ink, width)
    art = piece_art(shape, cell, swatch, theme)
    return at(x - shape.width * cell / 2, y - shape.height * cell / 2, art, parted)


def card_tile(game: Game, card: Card, box: Box, size: float, style: Style) -> list[Item]:
    """The card's pieces side by side, each over its name, or the sign of a wild card."""
    theme = style.theme
    if not card.wild:
        pieces = zip(map(game.piece, card.pieces), fields(box, len(card.pieces)), strict=True)
        return [item for piece, field in pieces for item in piece_tile(game, piece, field, size, theme)]
    name = _name_line(box, size)
    radius = min(box.width - 1, name.y - box.y) * 0.42
    return [
        *wild_sign(box.centre[0], (box.y + name.y) / 2, radius, theme.navy, theme),
        *label(card_title(card, style.words), name, size, theme.ink, anchor="middle"),
    ]


def _name_line(box: Box, size: float) -> Box:
    size = legible(size)
    return Box(box.x + 0.3, box.bottom - size * 1.25, box.width - 0.6, size * 1.25)
