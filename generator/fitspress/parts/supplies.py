"""Which pieces and cards a kit prints, and the ids that keep those that are alike apart."""

from collections.abc import Collection, Sequence
from itertools import count

from fitspress.engine import Equipment, Game


def supplies(game: Game) -> Equipment:
    """All of a game's pieces and cards, those that a pack adds to its game, or none for a lone board."""
    if game.kind == "game":
        return Equipment(game.pieces, game.deck.start, game.deck.cards, game.house_cards)
    return game.added if game.kind == "pack" else Equipment()


def showing(equipment: Equipment, pieces: Collection[str]) -> Equipment:
    """Just these pieces, with the cards that picture them."""
    return equipment._replace(
        pieces=tuple(piece for piece in equipment.pieces if piece.name in pieces),
        start=tuple(name for name in equipment.start if name in pieces),
        cards=tuple(
            card for card in equipment.cards if not card.wild and any(name in pieces for name in card.pieces)
        ),
        house_cards=(),
    )


def card_count(equipment: Equipment) -> int:
    """How many cards it has, in all its decks."""
    return len(equipment.start) + len(equipment.cards) + sum(card.count for card in equipment.house_cards)


def numbered(names: Sequence[str], reserved: Collection[str] = ()) -> list[str]:
    """The names, each repeat with a number from 2: I3, I3-2. No number makes one of the `reserved` names."""
    taken, found = {*names, *reserved}, dict[str, None]()
    for name in names:
        if name in found:
            name = next(other for n in count(2) if (other := f"{name}-{n}") not in taken)
            taken.add(name)
        found[name] = None
    return list(found)
