"""Writing a changed form into its document, together with what must change in the boards."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from fitspress.engine import WILD
from fitspress.problems import refusal
from fitspress.products.editing.documents import Checked, table_of
from fitspress.products.editing.game.document import GameDocument
from fitspress.products.editing.game.form import GameForm
from fitspress.products.editing.results import without_stale_results
from fitspress.spec import Source, limits
from fitspress.spec.editing import toml, with_key_renamed, with_keys
from fitspress.spec.fields import tidy
from fitspress.spec.source import Keys
from fitspress.words import counted


class Change(NamedTuple):
    now: Checked
    notes: tuple[str, ...] = ()  # a sentence for each other thing that changed with it


Successor = Callable[[str], str | None]
"""What a build card has become, or None if it is gone."""


def revised(
    game: GameDocument,
    form: GameForm,
    notes: Sequence[str] = (),
    successor: Successor = lambda card: card,
    renamed: tuple[str, str] | None = None,
) -> Change:
    """The document that says what `form` does. Turns and the boards' own decks follow its build cards.

    `renamed` has the old and the new name of a piece.
    """
    _refuse_too_many(game.form, form)
    form, notes = replace(form, build=form.spelt(form.build)), list(notes)
    if form.turns is not None and form.turns >= len(form.build):
        if form.turns > len(form.build):
            notes.append(f"Fewer cards than {counted(form.turns, 'turn')} are left, so all are turned up.")
        form = replace(form, turns=None)
    now = game.now
    is_same_deck = (form.build, form.turns) == (game.form.build, game.form.turns)
    for index in () if is_same_deck else range(now.board_count):
        own = _own_deck(game.now, index)
        if own and (found := list(_board_deck_changes(own, form, successor))):
            now = with_board_inside(now, index)
            source = now.changed(in_hand=index).board_source()
            changes: dict[Keys, Any] = {("decks", key): value for key, value, _ in found}
            now = now.changed(content=with_keys(source, changes))
            notes += [f"{board_title(source, index)} {note}." for _, _, note in found if note]
    if renamed:
        game = GameDocument(now := _with_keys_renamed(now, *renamed))
    now = now.changed(content=with_keys(now.source, game.keys_for(form)))
    return Change(without_stale_results(now), tuple(notes))


def with_board_inside(now: Checked, index: int) -> Checked:
    """The document with its own copy of that board, and the same board in hand as before."""
    return now.changed(in_hand=index).with_board_written_out().changed(in_hand=now.document.in_hand)


def card_words(card: str, form: GameForm) -> str:
    """A card's name as it stands in a sentence."""
    shown = form.card(card)
    return "the wild card" if shown.wild else " or ".join(shown.pieces)


def board_title(source: Source, index: int) -> str:
    name = source.data.get("name")
    return f"“{name}”" if isinstance(name, str) and name else f"Board {index + 1}"


def _refuse_too_many(before: GameForm, after: GameForm) -> None:
    def counts(form: GameForm) -> Iterator[tuple[int, int, str]]:
        yield sum(piece.copies for piece in form.pieces), limits.PIECES, "pieces, copies included"
        yield len(form.start), limits.CARDS, "start cards"
        yield len(form.build), limits.CARDS, "build cards"
        yield sum(card["count"] for card in form.house["house_cards"]), limits.CARDS, "house cards"
        yield len(form.house["house_rules"]), limits.HOUSE_RULES, "house rules"

    for (old, _, _), (new, most, what) in zip(counts(before), counts(after), strict=True):
        if new > max(old, most):
            raise refusal("too-many", f"A game has at most {most} {what}.", "Remove some first.")


def _with_keys_renamed(now: Checked, old: str, new: str) -> Checked:
    """A piece that the document itself draws keeps its place there, and its comments."""
    for table in ("pieces", "copies"):
        keys = {tidy(key): key for key in table_of(now.source.data.get(table))}
        if old not in keys or new in keys:
            break
        now = now.changed(content=with_key_renamed(now.source, (table, keys[old]), new))
    return now


def _own_deck(now: Checked, index: int) -> dict[str, Any]:
    """A board's changes to the deck, as they are written in the document or in the file that it names."""
    listed = toml.value_at(now.source.data, ("boards", index))
    if not isinstance(listed, dict):
        spec = now.changed(in_hand=index).spec
        listed = spec.sources[0].data if spec else {}
    return table_of(listed.get("decks"))


def _board_deck_changes(
    own: dict[str, Any], form: GameForm, successor: Successor
) -> Iterator[tuple[str, Any, str]]:
    """Each key of a board's own deck that no longer holds, its new value, and what to say of that."""
    written = own.get("without")
    written = [card for card in written if isinstance(card, str)] if isinstance(written, list) else []
    left = Counter(form.card(card) for card in form.build)
    kept, lost = [], []
    for text in written:
        heir = successor(text)
        card = next(filter(form.card(heir).is_like, +left), None) if heir else None
        if heir and card and left.total() > 1:
            left[card] -= 1
            kept.append(heir)
        else:
            lost.append("the wild card" if text == WILD else text)
    if kept != written:
        yield "without", kept or None, f"no longer takes out {', '.join(lost)}" if lost else ""
    turns = own.get("turns") or form.turns
    if type(turns) is int and turns > left.total():
        yield "turns", left.total(), f"has only {counted(left.total(), 'turn')}"
