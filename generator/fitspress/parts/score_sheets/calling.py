"""What a caller is told, and what players must know of the deck. It speaks only of what the game uses."""

from collections import Counter
from collections.abc import Iterator, Sequence

from fitspress.engine import Board, Game
from fitspress.parts.deck_text import card_list, card_title
from fitspress.words import Translator


def calls_each_piece_once(game: Game) -> bool:
    """Whether every round is dealt as in FITS, so that a call is simply a piece."""
    return all(map(game.has_plain_deck, game.boards))


def pencil_directions(game: Game, _: Translator) -> list[str]:
    steps = list(_house_card_step(game, _))
    if game.deck.start:
        steps.append(
            _(
                "Begin each round with the start pieces. "
                "Everyone must drop the one under their sheet’s letter."
            )
        )
    if not calls_each_piece_once(game):
        steps.append(" ".join((_("Call the numbered cards one by one."), *answering(game, _))))
    elif game.play.matching_card == "sit-out":
        steps.append(
            _("Call the numbered pieces one by one. Players sit out the call of their own start piece.")
        )
    else:
        steps.append(_("Call the numbered pieces one by one. The start pieces are not called again."))
    if game.play.flip:
        dropping = _(
            "To drop a piece, turn or flip it, let it fall straight down, and shade the squares where it "
            "lands. It may stick out at the top, but it never slides under another piece. Anyone may pass."
        )
    else:
        dropping = _(
            "To drop a piece, turn it but never flip it, let it fall straight down, and shade the squares "
            "where it lands. It may stick out at the top, but it never slides under another piece. "
            "Anyone may pass."
        )
    scoring = _("After the last call, score each board as the sheet shows. The highest total wins.")
    covering = _(
        "If the caller plays too, hide the calls under two sheets of paper. "
        "Move one down a row at a time, and the other along the row, a call at a time."
    )
    return [*steps, dropping, scoring, covering]


def tournament_directions(game: Game, _: Translator) -> list[str]:
    if calls_each_piece_once(game):
        secret = _("Keep this page from the players. Every table plays the same pieces in the same order.")
        calling = _(
            "Call the numbered pieces to the whole room, or stack each table’s build cards in that order."
        )
    else:
        secret = _("Keep this page from the players. Every table plays the same cards in the same order.")
        calling = _(
            "Call the numbered cards to the whole room, or give each table just those, in that order."
        )
        calling = " ".join((calling, *answering(game, _)))
    starting = _("In each round, a player starts with the piece under their seat’s letter.")
    return [secret, *_house_card_step(game, _), *([starting] if game.deck.start else []), calling]


def slide_directions(game: Game, _: Translator) -> Iterator[str]:
    """What the players are told before the first round."""
    if game.deck.start:
        yield _(
            "Each round opens with a start piece for each letter. Drop the one for the letter on your sheet, "
            "board or seat. If you have none, share out the letters."
        )
    if game.house_cards:
        yield _("Each round has a house card. What it says holds for all players.")
    if calls_each_piece_once(game):
        yield _("The cards come up one by one. Drop that piece, or pass. Each piece comes only once.")
    else:
        yield " ".join((_("The cards come up one by one."), *answering(game, _)))
        yield " ".join(deck_facts(game, game.boards, _))
    yield _("After the last card, score your board. The highest total wins.")


def _house_card_step(game: Game, _: Translator) -> Iterator[str]:
    if game.house_cards:
        yield _("Before each round, read out its house card. What it says holds for all players.")


def answering(game: Game, _: Translator) -> Iterator[str]:
    """What a player does with a card of a deck that is not plain."""
    yield _("Each player drops the card’s piece if they still hold one, or passes.")
    if game.deck.has_choices:
        yield _("If it shows several pieces, each player chooses just one.")
    if game.deck.has_wild:
        yield _("A wild card stands for any piece.")
    yield _("A pass uses up the card, but not the piece.")


def deck_facts(game: Game, boards: Sequence[Board], _: Translator) -> list[str]:
    """Which cards can come up in these rounds. Players plan by it, and have no deck to look through."""
    if calls_each_piece_once(game):
        return []
    deck = game.deck
    facts = [_("The calls come from these cards: {cards}.", cards=card_list(deck.cards, _))]
    if game.play.matching_card == "discard" and any(name in deck.named for name in deck.start):
        facts.append(_("For each start piece, one card that shows just that piece is left out."))
    if deck.turns is not None and any(board.turns is None for board in boards):
        facts.append(
            _.plural("A round has only {count} call.", "A round has only {count} calls.", deck.turns)
        )
    for board in boards:
        if board.without:
            # Even a single card is counted, since the deck may have more like it.
            counts = Counter(card_title(game.card(name), _) for name in board.without)
            cards = ", ".join(
                f"{count}\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}{n}" for n, count in counts.items()
            )
            facts.append(_("Round {label} leaves out: {cards}.", label=board.label, cards=cards))
        if board.turns is not None:
            facts.append(
                _.plural(
                    "Round {label} has {count} call.",
                    "Round {label} has {count} calls.",
                    game.deck_for(board).turn_count,
                    label=board.label,
                )
            )
    return facts


def sheet_hint(game: Game, _: Translator) -> str:
    """The line under a pencil sheet's pieces."""
    if calls_each_piece_once(game):
        hint = _("Tick off each piece that is called. Shade it in where it lands, or pass.")
    else:
        hint = _("These are your pieces. Tick off each one that you drop. If you pass, you keep it.")
    return hint if game.play.flip else " ".join((hint, _("Turn them, but never flip them.")))
