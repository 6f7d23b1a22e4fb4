"""Start cards, build cards and house cards."""

from fitspress.parts.cards.backs import bare_backs
from fitspress.parts.cards.blocks import card_blanks
from fitspress.parts.cards.fronts import card_face

__all__ = ["bare_backs", "card_blanks", "card_face"]
