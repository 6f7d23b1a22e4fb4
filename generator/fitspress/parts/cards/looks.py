"""What tells the three decks apart, and what makes a pack's cards match those of its game."""

from dataclasses import replace
from typing import NamedTuple

from fitspress.drawing.blank import CardKind
from fitspress.drawing.geometry import Box
from fitspress.drawing.look import with_art
from fitspress.drawing.theme import THEMES, WHITE, Style, Swatch, mix
from fitspress.engine import Game


class DeckLook(NamedTuple):
    kind: CardKind
    word: str
    swatch: Swatch


def deck_look(kind: CardKind, style: Style) -> DeckLook:
    _, theme = style.words, style.theme
    looks: dict[CardKind, tuple[str, Swatch]] = {
        # Translators: the one word on a start card
        "start-card": (_("START"), theme.start),
        # Translators: the one word on a build card
        "build-card": (_("BUILD"), theme.build),
        # Translators: the one word on a house card, which has a designer's own event or goal
        "house-card": (_("HOUSE"), theme.good),
    }
    word, swatch = looks[kind]
    return DeckLook(kind, word, _paled(swatch, style) if theme.pale and theme.filled else swatch)


def _paled(swatch: Swatch, style: Style) -> Swatch:
    """Tints, so that no card is read through thin paper. Large print keeps a dark edge."""
    base, light, edge = (mix(swatch.base, WHITE, share) for share in (0.62, 0.84, 0.2))
    return Swatch(base, light, swatch.dark if style.is_large else edge, swatch.tint, style.theme.ink)


def back_style(game: Game, style: Style) -> Style:
    """The style of the backs. A pack's cards are shuffled into its game's decks, so they take that art."""
    if not game.base:
        return style
    ink = style.theme.filled, style.theme.black_only
    theme = next(theme for theme in THEMES.values() if (theme.filled, theme.black_only) == ink)
    theme = theme._replace(smallest_type=style.theme.smallest_type, pale=style.theme.pale)
    return with_art(replace(style, theme=theme), game.base.art)


def scale(card: Box) -> float:
    """How much larger the card is than the 44 by 61 mm that its art is drawn for."""
    return min(card.width / 44, card.height / 61)
