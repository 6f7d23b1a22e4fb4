"""What is said about a game's decks, wherever they are explained."""

from collections import Counter
from collections.abc import Iterable

from fitspress.engine import Board, Card, Game
from fitspress.words import Translator


def has_own_deck(board: Board) -> bool:
    """Whether the board takes cards out for its round, or sets its turns."""
    return bool(board.without) or board.turns is not None


def plays_as_fits(game: Game) -> bool:
    """Whether every round is dealt as in FITS, with no house cards and no house rules for all rounds."""
    has_additions = game.house_rules or game.house_cards or any(map(has_own_deck, game.boards))
    return game.has_plain_deck() and not has_additions


def card_title(card: Card, _: Translator) -> str:
    """What the card is called in its corner, and in sentences."""
    # Translators: the name of a card that stands for any piece
    return _("Wild") if card.wild else card.name


def tally(names: Iterable[str]) -> str:
    """The names in a list such as "2 × I3, T4", in which no line breaks between a count and its name."""
    return ", ".join(
        name if count == 1 else f"{count}\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}{name}"
        for name, count in Counter(names).items()
    )


def card_list(cards: Iterable[Card], _: Translator) -> str:
    return tally(card_title(card, _) for card in cards)


def taking_out(game: Game, board: Board, _: Translator) -> str:
    """The sentence that says which cards the board takes out, or nothing if it takes out none."""
    if not board.without:
        return ""
    count, cards = len(board.without), card_list(map(game.card, board.without), _)
    return _.plural(
        "For this round, take out this build card: {cards}.",
        "For this round, take out these build cards: {cards}.",
        count,
        cards=cards,
    )


def own_turns(board: Board, _: Translator) -> str:
    """The sentence that gives the board's own number of turns, or nothing if it has none."""
    if board.turns is None:
        return ""
    return _.plural(
        "In this round, turn up {count} build card and no more.",
        "In this round, turn up {count} build cards and no more.",
        board.turns,
    )
