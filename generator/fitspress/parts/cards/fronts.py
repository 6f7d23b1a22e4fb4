"""The front of a card, from the origin."""

from fitspress.drawing.blank import CardKind
from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block
from fitspress.drawing.scene import Item, Symbol, Text, Weight, at
from fitspress.drawing.shapes import lines, rect
from fitspress.drawing.text import TINY, best_setting, centred, fit, label, legible, paragraph, smallest_type
from fitspress.drawing.theme import WHITE, Style
from fitspress.engine import Card, Game, HouseCard
from fitspress.parts.art import icons
from fitspress.parts.art.card_pictures import card_picture
from fitspress.parts.cards.looks import DeckLook, deck_look, scale
from fitspress.parts.deck_text import card_title
from fitspress.parts.labels import LEGIBLE, house_text
from fitspress.problems import refusal


def card_face(game: Game, shown: Card, kind: CardKind, card: Box, style: Style) -> tuple[Item, ...]:
    """A start card or a build card, which is read from either end."""
    look, k = deck_look(kind, style), scale(card)
    frame = Symbol((*ground(look, card, style), *_both_ways(card, *_tag(look, card, style))), card)
    across, down = card.width - 11 * k, card.height - 25 * k
    # One scale for the whole game, so that sizes can be compared; only a very long piece is drawn smaller.
    sides = [sorted((each.shape.width, each.shape.height)) for each in (game.base or game).pieces]
    cell = min(13 * k, max(7 * k, min(min(across / short, down / long) for short, long in sides)))
    x, y = card.centre
    corner = _corner(shown, k, style)
    if shown.wild:
        _ = style.words
        words = centred(_("Any piece"), x, y - down / 2 + 3.4 * k, 5 * k, style.theme.ink, "black")
        corner.append(fit(words, across))
        down -= 16 * k
    elif shown.is_choice:  # its pieces need all the room that there is
        across, down = across + 2 * k, down + k
    box = Box(x - across / 2, y - down / 2, across, down)
    return frame, *card_picture(game, shown, box, cell, look.swatch, style), *_both_ways(card, *corner)


def ground(look: DeckLook, card: Box, style: Style) -> tuple[Item, ...]:
    """The border in the deck's colour, and the pale field inside it."""
    theme, k = style.theme, scale(card)
    panel = theme.panel(look.swatch)
    line = 1.1 if look.kind == "start-card" else 0.5
    if theme.pale and theme.filled:
        field = rect(card.grown(-3 * k), WHITE, look.swatch.base, line * k, 2.6 * k)
        return rect(card, look.swatch.tint), field
    return rect(card, panel.fill), rect(card.grown(-3 * k), theme.wash, panel.stroke, line * k, 2.6 * k)


def _both_ways(card: Box, *items: Item) -> tuple[Item, ...]:
    """The items, and the same upside down for whoever sits opposite."""
    return *items, at(card.width, card.height, *items, turn=180)


def _tag(look: DeckLook, card: Box, style: Style) -> tuple[Item, ...]:
    """The deck's word. Only start cards have a solid tag, which tells them apart without colour."""
    k, swatch, solid = scale(card), look.swatch, look.kind == "start-card"
    inner = card.grown(-3 * k)
    tag = Box(inner.right - 19 * k, inner.y + 2 * k, 17 * k, 5.4 * k)
    word = centred(look.word, *tag.centre, 3.3 * k, swatch.on if solid else style.theme.ink, "black")
    return (
        rect(tag, swatch.base if solid else WHITE, swatch.base, 0.45 * k, 2.7 * k),
        fit(word, tag.width - 3.2 * k),
    )


def _corner(shown: Card, k: float, style: Style) -> list[Item]:
    """The card's name. A choice whose names are too long for the corner is called just that."""
    _, name = style.words, card_title(shown, style.words)
    ink = style.theme.muted if style.theme.pale else style.theme.ink
    weight: Weight = "bold" if style.theme.pale else "black"
    if shown.is_choice:
        names, room = "\N{NO-BREAK SPACE}/ ".join(shown.pieces), Box(5.6 * k, 4.2 * k, 14.6 * k, 7 * k)
        if best_setting(names, room, 5.4 * k, weight)[0] >= legible(LEGIBLE):
            return label(names, room, 5.4 * k, ink, weight)
        name = _("Choice")
    return [fit(Text(name, 5.6 * k, 9.5 * k, 5.4 * k, ink, weight), 15.2 * k)]


def house_face(game: Game, shown: HouseCard, card: Box, style: Style) -> tuple[Item, ...]:
    """A house card, which is read aloud, and so has one way up."""
    look, k, theme = deck_look("house-card", style), scale(card), style.theme
    name, text = house_text(game, shown, style.words)
    title = Box(5.5 * k, 11.5 * k, card.width - 11 * k, 9.5 * k)
    room = Box(5 * k, title.bottom + 2.5 * k, card.width - 10 * k, card.height - title.bottom - 8 * k)
    words = _sentences(text, room, 5 * k, style)
    if not words and not style.is_large:  # small type is better than no card
        with smallest_type(0):
            words = _sentences(text, room, 5 * k, style)
    if not words:
        raise refusal(
            "text-too-long",
            f"The house card {name!r} cannot be read on a card of {card.width:g} x {card.height:g} mm.",
            "Use a larger --card-size, or shorten its text.",
        )
    rule = [((title.x, title.bottom + k), (title.right, title.bottom + k))]
    items = (
        *ground(look, card, style),
        *_tag(look, card, style),
        at(8.6 * k, 7.7 * k, *icons.house(5.6 * k, theme._replace(navy=look.swatch))),
        *label(name, title, 6.4 * k, theme.ink, "black", "middle"),
        lines(rule, look.swatch.base, 0.4 * k, round=True),
        at(room.x, room.y + (room.height - words.height) * 0.35, *words.items),
    )
    return (Symbol(items, card),)


def _sentences(text: str, room: Box, size: float, style: Style) -> Block | None:
    """The text in the largest type that fits, or None if that is too small to read."""
    longest = max((text_width(word, 1) for word in text.split(" ")), default=0)
    if longest * TINY <= room.width:  # otherwise it is broken at any size, as text with no spaces is
        size = min(size, room.width * 0.999 / (longest or 1))
    size = legible(size)
    while size >= legible(LEGIBLE):
        words = paragraph(text, room.width, style.theme.ink, size, anchor="middle")
        if words.height <= room.height:
            return words
        size = legible(size * 0.97) if size > legible() else 0
    return None
