"""Adding, removing, combining and splitting cards. Cards that are alike are named once each."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice

from fitspress.engine import OR
from fitspress.problems import refusal
from fitspress.products.editing.game.document import GameDocument
from fitspress.products.editing.game.form import DeckName, GameForm
from fitspress.products.editing.game.revising import Change, revised
from fitspress.spec import limits
from fitspress.words import counted


def with_cards_added(game: GameDocument, deck: DeckName, cards: Sequence[str]) -> Change:
    """The game with these cards too. Each goes beside those like it, or else at the end."""
    form, found = game.form, list(game.form.deck(deck))
    for text in cards:
        card = form.card(text)
        if not set(card.pieces) <= set(form.names) or (deck == "start" and not card.is_plain):
            raise refusal("bad-card", f"There can be no {deck} card {text}.", "Look at the pieces again.")
        alike = [place for place, other in enumerate(found) if form.card(other).is_like(card)]
        found.insert(alike[-1] + 1 if alike else len(found), text)
    return revised(game, _with_deck(form, deck, found))


def with_cards_removed(game: GameDocument, deck: DeckName, cards: Sequence[str]) -> Change:
    """The game without these cards. Their pieces stay, even if no other card shows them."""
    left = _replaced(game.form.deck(deck), cards, ())
    if deck == "build" and not left:
        raise refusal("bad-card", "A game needs at least one build card.", "Add another card first.")
    return revised(game, _with_deck(game.form, deck, left))


def with_cards_combined(game: GameDocument, cards: Sequence[str]) -> Change:
    """The game with one choice of all their pieces in place of these build cards."""
    form = game.form
    shown = [form.card(text) for text in cards]
    pieces = list(dict.fromkeys(name for card in shown for name in card.pieces))
    if any(card.wild for card in shown):
        raise refusal("bad-card", "A wild card shows every piece already.", "Combine other cards.")
    if not 2 <= len(pieces) <= limits.CHOICE:
        message = f"A choice shows 2 to {limits.CHOICE} different pieces, and these cards show {len(pieces)}."
        raise refusal("bad-card", message, "Combine other cards. For a choice of all, add a wild card.")
    if form.card(choice := OR.join(pieces)).pieces != tuple(pieces):
        message = f"A piece with a {OR} in its name cannot be on a choice."
        raise refusal("bad-card", message, "Give the piece another name.")
    return revised(game, replace(form, build=_replaced(form.build, cards, [choice])))


def with_choices_split(game: GameDocument, cards: Sequence[str]) -> Change:
    """The game with a plain card for each piece of these choices, in their place."""
    form, build = game.form, game.form.build
    for text in cards:
        card = form.card(text)
        build = _replaced(build, [text], card.pieces if card.is_choice else [text])
    return revised(game, replace(form, build=build))


def with_start_cards(game: GameDocument, pieces: Sequence[str]) -> Change:
    """The game with a start card for each of these pieces, and no others."""
    if not set(pieces) <= set(game.form.names):
        raise refusal("bad-request", "The game no longer has those pieces.", "Look at its pieces again.")
    return revised(game, *with_enough_start_cards(replace(game.form, start=tuple(pieces))))


def with_turns(game: GameDocument, turns: int | None) -> Change:
    """The game with that many build cards turned up in a round, or with None all of them."""
    taken = None if turns is None else game.accepted(turns, "decks", "turns")
    return revised(game, replace(game.form, turns=taken))


def with_enough_start_cards(form: GameForm) -> tuple[GameForm, list[str]]:
    """The form with a start card for each player if it has any, and a sentence if some had to be added."""
    players = form.settings["players"] or 1
    more = list(islice(cycle(dict.fromkeys(form.start)), max(0, players - len(form.start))))
    if not more:
        return form, []
    added = f"{counted(len(more), 'start card')} {'is' if len(more) == 1 else 'are'} added"
    note = f"So that each of {players} players has one, {added}: {', '.join(more)}."
    return replace(form, start=(*form.start, *more)), [note]


def _with_deck(form: GameForm, deck: DeckName, cards: Sequence[str]) -> GameForm:
    return replace(form, start=tuple(cards)) if deck == "start" else replace(form, build=tuple(cards))


def _replaced(deck: Sequence[str], old: Sequence[str], new: Sequence[str]) -> tuple[str, ...]:
    """The deck without the `old` cards, and with the `new` ones where the first of those was."""
    if not old or Counter(old) - Counter(deck):
        raise refusal("bad-request", "The deck no longer has those cards.", "Look at its cards again.")
    cards, first = list(deck), min(map(deck.index, old))
    for card in old:
        cards.remove(card)
    return (*cards[:first], *new, *cards[first:])
