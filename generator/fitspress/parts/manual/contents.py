"""The part of the rules that shows a game's own pieces and cards, or what a pack changes in its game."""

from collections.abc import Callable, Iterator
from functools import partial

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, columns, rows_of, stack
from fitspress.drawing.polyomino import outline, squares
from fitspress.drawing.scene import Item, at
from fitspress.drawing.shapes import rect
from fitspress.drawing.text import centred, fit, legible
from fitspress.drawing.theme import WHITE, Style
from fitspress.engine import Card, Equipment, Game, Piece, Shape
from fitspress.parts.art import icons
from fitspress.parts.art.card_pictures import card_picture
from fitspress.parts.art.fitting import lying, piece_in
from fitspress.parts.art.pieces import piece_art, rounded, wrong_side_mark
from fitspress.parts.cards.fronts import ground
from fitspress.parts.cards.looks import deck_look
from fitspress.parts.deck_text import card_list, tally
from fitspress.parts.labels import house_text
from fitspress.parts.manual.drop_pictures import Picture, verdict
from fitspress.parts.manual.page import Typesetter
from fitspress.parts.supplies import supplies
from fitspress.words import Translator

_TILE_GAP = 1.2


def contents(game: Game, page: Typesetter) -> list[Block]:
    """What is in the game, where it is not simply a card for each piece. Players plan by it."""
    if game.has_plain_deck() and game.play.flip and not game.house_cards:
        return []
    _ = page.style.words
    blocks = _listing(game, supplies(game), page)
    shown = {name for card in game.deck.cards for name in card.pieces}
    if only := [piece.name for piece in game.pieces if piece.name not in shown]:
        note = _("Played only as a start piece: {pieces}.", pieces=", ".join(only))
        blocks.append(stack([blocks.pop(), page.text(note, page.width)], page.size * 0.15))
    return page.titled(_("The pieces and cards"), blocks)


def pack_changes(game: Game, page: Typesetter) -> list[Block]:
    """What to add to the game that a pack is for, and what to leave out."""
    _ = page.style.words
    return [
        *page.titled(_("Add to {game}", game=game.name), _listing(game, game.added, page)),
        *page.titled(_("Leave out"), _listing(game.base or game, game.removed, page)),
    ]


def _listing(game: Game, equipment: Equipment, page: Typesetter) -> list[Block]:
    _ = page.style.words
    house = [house_text(game, card, _)[0] for card in equipment.house_cards for _copy in range(card.count)]
    decks = (
        (_("Start cards"), len(equipment.start), tally(equipment.start)),
        (_("Build cards"), len(equipment.cards), card_list(equipment.cards, _)),
        (_("House cards"), len(house), tally(house)),
    )
    texts = [
        page.text(_("{deck} ({count}): {cards}.", deck=deck, count=count, cards=cards), page.width)
        for deck, count, cards in decks
        if count
    ]
    blocks = _tiles(equipment.pieces, page) if equipment.pieces else []
    return [*blocks, stack(texts, page.size * 0.15)] if texts else blocks


def widest_tally(pieces: tuple[Piece, ...]) -> float:
    """The room that any piece's name and number of copies need, in the smallest type that is allowed."""
    return max(text_width(tally([piece.name] * piece.copies), legible(), "bold") for piece in pieces)


def _tiles(pieces: tuple[Piece, ...], page: Typesetter) -> list[Block]:
    """One player's pieces, each with its name and its copies, two rows of them to a block."""
    theme, size = page.style.theme, page.size
    shapes = [lying(piece) for piece in pieces]
    longest_name = max(len(piece.name) for piece in pieces)
    narrowest = max(size * max(3.4, 1.8 + longest_name * 0.42), widest_tally(pieces) + 1.1)
    most, width = columns(page.width, narrowest, _TILE_GAP, 40)
    across = -(-len(pieces) // -(-len(pieces) // most))
    width = min((page.width + _TILE_GAP) / across - _TILE_GAP, max(width, size * 6))
    cell = min((width - 2) / max(shape.width for shape in shapes), size * 0.9)
    picture = Box(0, 1.2, width, cell * max(shape.height for shape in shapes))
    box = Box(0, 0, width, picture.bottom + size * 1.4)

    def tile(piece: Piece) -> Block:
        name = tally([piece.name] * piece.copies)
        return Block(
            box.height,
            (
                rect(box.grown(-0.1), theme.wash, None if theme.filled else theme.rule, 0.16, 1.5),
                piece_in(piece, picture, cell, theme.players[6], theme),
                fit(centred(name, width / 2, box.bottom - size * 0.7, size * 0.85, theme.ink), width - 1),
            ),
        )

    rows = rows_of([tile(piece) for piece in pieces], across, width + _TILE_GAP)
    return [stack(rows[first : first + 2], _TILE_GAP) for first in range(0, len(rows), 2)]


def special_pictures(game: Game, style: Style) -> Iterator[Picture]:
    """A picture and its words for each kind of card, and each rule, that FITS does not have."""
    _, cards = style.words, game.deck.cards
    if choice := next((card for card in cards if card.is_choice), None):
        text = _("Drop just one of its pieces, or pass. Each player chooses for themselves.")
        yield _("Choice"), text, partial(build_card, game, choice, style)
    if wild := next((card for card in cards if card.wild), None):
        text = _("It shows every piece. Drop any one that you still hold, or pass.")
        yield _("Wild"), text, partial(build_card, game, wild, style)
    if game.house_cards:
        yield _("House cards"), _using_house_cards(game, _), partial(_house_card, style)
    if not game.play.flip:
        text = _(
            "A piece must lie as it is pictured, however you turn it. Its blank or crossed side stays down."
        )
        if game.base and game.base.play.flip:  # the game's own pieces are the same on both sides
            text = _("A piece must lie as its card pictures it, however you turn it.")
        yield _("No flipping"), text, _flipping(game, style)


def _using_house_cards(game: Game, _: Translator) -> str:
    if game.house_rules:
        return _(
            "Unless a house rule says otherwise, draw one at random before each round. It holds for all."
        )
    return _("Draw one at random before each round. What it says holds for all players.")


def _small_card(box: Box) -> Box:
    height = min(box.height, box.width * 1.45)
    return Box(0, 0, height / 1.45, height)


def build_card(game: Game, shown: Card, style: Style, box: Box) -> tuple[Item, ...]:
    """A small picture of a build card, at the left of the box."""
    card, look = _small_card(box), deck_look("build-card", style)
    room = card.grown(-card.width * 0.16)
    return *ground(look, card, style), *card_picture(game, shown, room, card.width / 5, look.swatch, style)


def _house_card(style: Style, box: Box) -> tuple[Item, ...]:
    card, look = _small_card(box), deck_look("house-card", style)
    house = icons.house(card.width * 0.5, style.theme._replace(navy=look.swatch))
    return *ground(look, card, style), at(*card.centre, *house)


def _flipping(game: Game, style: Style) -> Callable[[Box], tuple[Item, ...]]:
    """A piece the right way up, over the same on its back. It is one that flipping changes, if any is."""
    theme = style.theme
    piece = min(game.pieces, key=lambda each: (each.shape.flipped() in each.orientations, abs(each.size - 4)))
    shape = lying(piece)

    def underside(back: Shape, cell: float) -> list[Item]:
        if game.base and game.base.play.flip:
            return [piece_art(back, cell, theme.players[3], theme, 3)]
        cells, mark = squares(back), wrong_side_mark(cell, theme)
        edge = rounded(outline(cells, cell), cell * 0.15, WHITE, theme.ink, 0.25)
        return [edge, *(at((x + 0.5) * cell, (y + 0.5) * cell, mark) for x, y in cells)]

    def draw(box: Box) -> tuple[Item, ...]:
        radius, half = box.height * 0.09, box.height / 2
        left = radius * 2.5
        cell = min((box.width - left) / shape.width, half * 0.8 / shape.height)
        sides = ([piece_art(shape, cell, theme.players[3], theme, 3)], underside(shape.flipped(), cell))
        return tuple(
            at(
                0,
                middle,
                at(radius, 0, *verdict(allowed, radius, theme)),
                at(left, -shape.height * cell / 2, *art),
            )
            for allowed, middle, art in zip((True, False), (half * 0.5, half * 1.5), sides, strict=True)
        )

    return draw
