"""The back of a card, which is the same for a whole deck."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from fitspress.drawing.blank import CardKind, Kind
from fitspress.drawing.fonts import text_width, typeface
from fitspress.drawing.geometry import Box, Transform
from fitspress.drawing.polyomino import inset, outline
from fitspress.drawing.scene import Group, Item, Symbol, Text, at
from fitspress.drawing.shapes import polygon, rect
from fitspress.drawing.text import centred, fit, legible
from fitspress.drawing.theme import WHITE, Style, mix
from fitspress.engine import Game
from fitspress.parts.art.brand import cover_picture, logo
from fitspress.parts.art.icons import HOUSE
from fitspress.parts.art.pieces import rounded
from fitspress.parts.cards.looks import DeckLook, back_style, deck_look, scale

# The S that patterns the back of a build card.
_TILE = ((0, 1), (1, 0), (1, 1), (2, 0))


def back_ground(look: DeckLook, card: Box, block: Box, bleed: float, style: Style) -> Item:
    """The bleed round a block of backs: the deck's colour, or their picture reflected in each edge."""
    picture = cover_picture(card, style.theme)
    if picture is None:
        return rect(block.grown(bleed), style.theme.panel(look.swatch).fill)

    def places(length: float, whole: float) -> list[tuple[int, float]]:
        inside = ((1, n * length) for n in range(round(whole / length)))
        return [(-1, 0), *inside, (-1, whole + length)]

    copies = (
        Group((picture,), Transform(across, 0, 0, down, x, y))
        for across, x in places(card.width, block.width)
        for down, y in places(card.height, block.height)
        if -1 in (across, down)
    )
    return Group(tuple(copies), clip=block.grown(bleed))


def card_back(game: Game, look: DeckLook, card: Box, style: Style) -> Symbol:
    """A pattern with no frame, so that nothing shows when the back is 2 mm off."""
    theme, swatch, k = style.theme, look.swatch, scale(card)
    panel = theme.panel(swatch)
    x = card.centre[0]
    if picture := cover_picture(card, theme):
        # All decks have the picture, so a tag in the deck's colour tells them apart.
        tag = Box(x - 13 * k, card.bottom - 15 * k, 26 * k, 9 * k)
        word = _lettered(game, centred(look.word, *tag.centre, 5.6 * k, swatch.on, "black"), 21 * k)
        return Symbol((picture, rect(tag, swatch.base, WHITE, 0.7 * k, 4.5 * k), word), card)
    motifs, paleness = _PATTERNS[look.kind]
    pattern = motifs(card, mix(swatch.base, WHITE, paleness) if theme.filled else swatch.base, theme.filled)
    return Symbol((rect(card, panel.fill), *pattern, *_plate(game, look, card, style)), card)


def bare_backs(game: Game, card: Box, style: Style) -> dict[Kind, Symbol]:
    """Each deck's back with white all round it, so that cards of all decks can lie side by side."""
    style = back_style(game, style)
    outlined = replace(style, theme=style.theme._replace(filled=False))
    return {
        kind: Symbol(_plate(game, deck_look(kind, style), card, outlined), card)
        for kind in get_args(CardKind)
    }


def _plate(game: Game, look: DeckLook, card: Box, style: Style) -> tuple[Item, ...]:
    theme, swatch, k = style.theme, look.swatch, scale(card)
    x, y = card.centre
    plate = Box(x - 15.5 * k, y - 16.5 * k, 31 * k, 33 * k)
    # In black and white, only its solid plate tells a start card from across the table.
    dark = theme.filled or (look.kind == "start-card" and theme.black_only)
    plate_fill, ink = (theme.banner.base, theme.banner.on) if dark else (WHITE, theme.ink)
    name = centred(game.name, x, y + 11.8 * k, 3.2 * k, theme.accent if theme.filled else ink)
    has_room = text_width(game.name, legible(), "bold") <= 25 * k
    return (
        rect(plate, plate_fill, WHITE if theme.filled else swatch.base, 0.7 * k, 4 * k),
        at(x - 6.5 * k, y - 13 * k, *logo(13 * k, theme, plate_fill)),
        _lettered(game, centred(look.word, x, y + 5.4 * k, 7 * k, ink, "black"), 26 * k),
        *([_lettered(game, name, 25 * k)] if has_room else []),
    )


def _lettered(game: Game, line: Text, width: float) -> Item:
    """The line fitted to a width. A page has one font, so in a pack with its own the game's is outlined."""
    if not game.base or game.base.art.font == game.art.font:
        return fit(line, width)
    from fitspress.drawing.outlined_text import in_outline

    with typeface(game.base.art.font):
        return in_outline(fit(line, width))


def _repeat(card: Box, columns: int, rows: int, motif: Item) -> Iterator[Item]:
    """Whole motifs in even rows, so that the pattern runs on from card to card."""
    rows = round(rows * round(2 * card.height / card.width) / 3)  # they were given for a card of 2 by 3
    width, height = card.width / columns, card.height / rows
    tile = Symbol([motif], Box(0, 0, 0, 0).grown(width))
    return (at((c + 0.5) * width, (r + 0.5) * height, tile) for r in range(rows) for c in range(columns))


def _arrows(card: Box, tone: str, filled: bool) -> Iterator[Item]:
    s = card.width / 5 * 0.36
    arrow = [(-s, -s * 0.8), (0, -s * 0.1), (s, -s * 0.8), (s, s * 0.15), (0, s * 0.85), (-s, s * 0.15)]
    return _repeat(
        card, 5, 9, polygon(arrow, tone if filled else None, None if filled else tone, 0.25, s * 0.15)
    )


def _bricks(card: Box, tone: str, filled: bool) -> Iterator[Item]:
    s = card.width / 4 * 0.29
    edge = inset(outline(_TILE, s), s * 0.06)
    brick = rounded(edge, s * 0.22, tone if filled else None, None if filled else tone, 0.25)
    return _repeat(card, 4, 8, at(-1.5 * s, -s, brick))


def _houses(card: Box, tone: str, filled: bool) -> Iterator[Item]:
    s = card.width / 5 * 0.68
    house = [(x * s, y * s) for x, y in HOUSE]
    return _repeat(card, 5, 7, polygon(house, tone if filled else None, None if filled else tone, 0.25))


# Each deck's motif, and how much paler than its ground it is.
_PATTERNS = {"start-card": (_arrows, 0.16), "build-card": (_bricks, 0.26), "house-card": (_houses, 0.18)}
