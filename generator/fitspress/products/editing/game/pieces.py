"""Adding, changing and removing pieces. Their cards follow, so that the game stays playable."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from fitspress.engine import OR, WILD, Cell, Piece, Shape, normalise
from fitspress.problems import refusal
from fitspress.products.editing.game.cards import with_enough_start_cards
from fitspress.products.editing.game.document import GameDocument
from fitspress.products.editing.game.form import DrawnPiece, GameForm
from fitspress.products.editing.game.revising import Change, card_words, revised
from fitspress.products.editing.game.shapes import name_for
from fitspress.spec import limits
from fitspress.spec.equipment import drawing_fault, drawing_of
from fitspress.spec.fields import tidy
from fitspress.words import counted


def with_piece_added(game: GameDocument, cells: Sequence[Cell], name: str = "", copies: int = 1) -> Change:
    """The game with a new piece, and a build card for each copy.

    A shape that the game has already becomes more copies of that piece, unless it is given another name.
    """
    form, shape, name = game.form, _shape(cells), tidy(name)
    flips = form.settings["flip"]
    _refuse_bad_copies(name or "this piece", copies)
    for twin in form.pieces:
        is_alike = twin.shape and shape in Piece(twin.name, twin.shape, flips=flips).orientations
        if is_alike and name.casefold() in ("", twin.name.casefold()):
            now, notes = _with_piece(game, twin, twin._replace(copies=twin.copies + copies))
            more = "another copy" if copies == 1 else f"{copies} more copies"
            return Change(now, (f"This is the shape of {twin.name}, which gets {more}.", *notes))
    # A text of whole lines is written below the other pieces, where a short one would go above them.
    drawing = drawing_of(shape).removesuffix("\n") + "\n"
    piece = DrawnPiece(name or name_for(shape, flips, form.names), drawing, copies)
    _refuse_bad_values(game.form, piece, None)
    form = replace(form, pieces=(*form.pieces, piece), build=(*form.build, *[piece.name] * copies))
    return revised(game, form, [f"{piece.name} gets {_build_cards(copies)}."])


def with_piece_changed(game: GameDocument, old: str, cells: Sequence[Cell], name: str, copies: int) -> Change:
    """The game with another drawing, name or number of copies for a piece. An empty name keeps its own."""
    (piece,), shape = _named(game.form, [old]), _shape(cells)
    drawing = piece.drawing if shape == piece.shape else drawing_of(shape)
    return _with_piece(game, piece, DrawnPiece(tidy(name) or old, drawing, copies))


def with_pieces_copied(game: GameDocument, names: Collection[str]) -> Change:
    """The game with one more copy of each of these pieces."""
    form = game.form
    for piece in _named(form, names):
        _refuse_bad_values(game.form, more := piece._replace(copies=piece.copies + 1), piece)
        form = _with_copies(form, piece, more)
    return revised(game, form, [f"{'Each' if len(set(names)) > 1 else 'The'} copy gets a build card."])


def with_pieces_removed(game: GameDocument, names: Collection[str]) -> Change:
    """The game without these pieces, and without them on any card."""
    before, gone = game.form, _named(game.form, names)
    if len(gone) == len(before.pieces):
        raise refusal("no-pieces", "A game needs at least one piece.", "Add your own pieces first.")

    def successor(text: str) -> str | None:
        card = before.card(text)
        return text if card.wild else OR.join(name for name in card.pieces if name not in names) or None

    form = replace(
        before,
        pieces=tuple(piece for piece in before.pieces if piece not in gone),
        start=tuple(name for name in before.start if name not in names),
        build=tuple(filter(None, map(successor, before.build))),
    )
    notes = [
        _going(deck, [card for card in cards if card in names or not successor(card)], before)
        for deck, cards in (("start", before.start), ("build", before.build))
    ]
    for card in dict.fromkeys(before.build):
        if (heir := successor(card)) and heir != card:
            notes.append(f"The choice of {card_words(card, before)} becomes {card_words(heir, form)}.")
    if not form.build:
        form = replace(form, build=tuple(piece.name for piece in form.pieces for _ in range(piece.copies)))
        notes.append("That would leave no build card, so each of the other pieces gets one.")
    if before.start and not form.start:
        notes.append("No start card is left, so a round opens with a build card.")
    form, more = with_enough_start_cards(form)
    return revised(game, form, [*filter(None, notes), *more], successor)


def _going(deck: str, cards: Sequence[str], form: GameForm) -> str:
    if not cards:
        return ""
    listed = ", ".join(card_words(card, form) for card in dict.fromkeys(cards))
    return f"{counted(len(cards), f'{deck} card')} {'goes' if len(cards) == 1 else 'go'} too: {listed}."


def _with_piece(game: GameDocument, old: DrawnPiece, new: DrawnPiece) -> Change:
    _refuse_bad_values(game.form, new, old)
    before = game.form

    def successor(text: str) -> str:
        card = before.card(text)
        return text if card.wild else OR.join(new.name if name == old.name else name for name in card.pieces)

    form = _with_copies(before, old, new)
    extra = len(form.build) - len(before.build)
    form = replace(form, start=tuple(map(successor, form.start)), build=tuple(map(successor, form.build)))
    notes = [f"{new.name} {'gets' if extra > 0 else 'loses'} {_build_cards(abs(extra))}."] if extra else []
    return revised(game, form, notes, successor, (old.name, new.name) if new.name != old.name else None)


def _with_copies(form: GameForm, old: DrawnPiece, new: DrawnPiece) -> GameForm:
    """A further copy gets a card beside those like it. One that goes takes a card only if that is spare."""
    build = list(form.build)
    places = [place for place, card in enumerate(build) if card == old.name]
    after = places[-1] + 1 if places else len(build)
    build[after:after] = [old.name] * (new.copies - old.copies)
    for place in places[new.copies :][::-1][: max(0, old.copies - new.copies)]:
        del build[place]
    pieces = tuple(new if piece == old else piece for piece in form.pieces)
    return replace(form, pieces=pieces, build=tuple(build))


def _build_cards(count: int) -> str:
    return "a build card" if count == 1 else f"{count} build cards"


def _named(form: GameForm, names: Collection[str]) -> list[DrawnPiece]:
    found = [piece for piece in form.pieces if piece.name in names]
    if not found or set(names) - set(form.names):
        raise refusal("bad-request", "The game no longer has that piece.", "Look at its pieces again.")
    return found


def _shape(cells: Sequence[Cell]) -> Shape:
    if fault := drawing_fault(list(set(cells))):
        code, message, hint = fault
        raise refusal(code, f"The piece {message}.", hint if cells else "Tap some squares, or pick a shape.")
    return normalise(set(cells))


def _refuse_bad_copies(name: str, copies: int) -> None:
    if not 1 <= copies <= limits.COPIES:
        message = f"A player cannot hold {copies} of {name}."
        raise refusal("out-of-range", message, f"A piece has 1 to {limits.COPIES} copies.")


def _refuse_bad_values(form: GameForm, new: DrawnPiece, old: DrawnPiece | None) -> None:
    _refuse_bad_copies(new.name, new.copies)
    if old and new.name == old.name:
        return
    if "," in new.name or OR in new.name or new.name == WILD:
        message = f"A piece's name cannot have a comma or a {OR}, or be {WILD}."
        raise refusal("bad-piece", message, "The names of cards use those. Choose another name.")
    if any(piece != old and piece.name.casefold() == new.name.casefold() for piece in form.pieces):
        raise refusal("bad-piece", f"Another piece is called {new.name}.", "Choose another name.")
