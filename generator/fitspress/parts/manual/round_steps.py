"""The steps of a round in words. They speak only of what the game uses."""

from collections.abc import Iterator

from fitspress.engine import Game
from fitspress.parts.deck_text import plays_as_fits
from fitspress.words import Translator


def round_steps(game: Game, letters: bool, _: Translator) -> list[str]:
    """The numbered steps. With `letters`, a room shares the start cards by the letters on its boards."""
    dealt = "letters" if letters else game.play.start_card
    if plays_as_fits(game):
        return _as_in_fits(game, dealt, _)
    return [*_starting(game, dealt, _), *_making_the_pile(game, _), *_building(game, _)]


def _as_in_fits(game: Game, dealt: str, _: Translator) -> list[str]:
    start = {
        "draw": _("Shuffle the two decks apart. Everyone draws a start card and must drop that piece."),
        "choose": _(
            "Shuffle the build cards. Everyone picks a different start card and must drop that piece. "
            "The youngest picks first; in later rounds, the lowest score."
        ),
        "letters": _(
            "Shuffle the two decks apart. Draw a start card for each letter. "
            "Everyone must drop the piece for the letter on their board."
        ),
    }
    matching = {
        "sit-out": _("If the card shows your own start piece, sit it out."),
        "discard": _("If the card shows anyone’s start piece, discard it: nobody plays it."),
    }
    return [
        start[dealt],
        _(
            "Turn up the build cards one by one. Drop that piece, or pass. "
            "A pass costs nothing, but the piece is gone for the round."
        ),
        matching[game.play.matching_card],
        _("When the build cards run out, score your board."),
    ]


def _starting(game: Game, dealt: str, _: Translator) -> Iterator[str]:
    if not game.deck.start:
        return
    yield {
        "draw": _("Shuffle the start cards. Everyone draws one, and must drop that piece."),
        "choose": _(
            "Everyone picks a start card, and must drop that piece. "
            "The youngest picks first; in later rounds, the lowest score."
        ),
        "letters": _(
            "Shuffle the start cards, and draw one for each letter. "
            "Everyone must drop the piece for the letter on their board."
        ),
    }[dealt]


def _making_the_pile(game: Game, _: Translator) -> Iterator[str]:
    """The turns are counted off as a pile beforehand, so that nobody has to count during play."""
    deck, sentences = game.deck, []
    if any(board.without for board in game.boards):
        sentences.append(_("Take out any build cards that the board names."))
    if game.play.matching_card == "discard" and any(name in deck.named for name in deck.start):
        sentences.append(
            _("For each start card in play, take out one build card that shows just that piece.")
        )
    if sentences:
        yield " ".join([*sentences, _("They go back in after the round.")])
    by_board = any(board.turns is not None for board in game.boards)
    if deck.turns is None and not by_board:
        yield _("Shuffle the build cards into a pile, face down.")
        return
    if all(board.turns is not None for board in game.boards):
        pile = _("Shuffle the build cards, and count off a pile of as many as the board says.")
    elif deck.turns is None:
        pile = _(
            "Shuffle the build cards into a pile. If the board gives a number, count off only that many."
        )
    elif by_board:
        pile = _(
            "Shuffle the build cards, and count off a pile of {count}, or of as many as the board says.",
            count=deck.turns,
        )
    else:
        pile = _("Shuffle the build cards, and count off a pile of {count}.", count=deck.turns)
    yield " ".join((pile, _("The rest stay unseen.")))


def _building(game: Game, _: Translator) -> Iterator[str]:
    deck = game.deck
    if deck.has_choices or deck.has_wild:
        turning = _("Turn up the pile card by card. Drop one piece that the card shows, or pass.")
    else:
        turning = _("Turn up the pile card by card. Drop the piece that the card shows, or pass.")
    # A house rule or a house card may put a price on it.
    if game.house_rules or game.house_cards or any(board.house_rules for board in game.boards):
        passing = _("A pass uses up the card, but you keep the piece.")
    else:
        passing = _("A pass costs nothing: it uses up the card, but you keep the piece.")
    must_pass = [_("If you have no such piece left, you must pass.")] if _may_run_out(game) else []
    yield " ".join((turning, *must_pass, passing))
    yield _("When the pile runs out, score your board.")


def _may_run_out(game: Game) -> bool:
    """Whether a card can come up for a piece of which a player has dropped every copy."""
    deck = game.deck
    for piece in game.pieces:
        cards = sum(piece.name in card.pieces for card in deck.cards)
        discarded = game.play.matching_card == "discard" and piece.name in deck.named
        if cards + (1 if piece.name in deck.start and not discarded else 0) > piece.copies:
            return True
    return False
