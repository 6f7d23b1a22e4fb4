"""A game's decks and a board's changes to them, with every problem in them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from fitspress.engine import OR, WILD, Board, Card, Deck, Game, HouseCard, HouseRule
from fitspress.problems import Problem
from fitspress.spec import limits
from fitspress.spec.files import File
from fitspress.spec.inventory import Inventory, Written, latest
from fitspress.spec.names import quoted, suggestion

_A_CHOICE = f'A choice names 2 to {limits.CHOICE} different pieces, as in "T4{OR}S4".'


def read_deck(inventory: Inventory, problems: list[Problem]) -> Deck | None:
    """None if one of its lists, or a card in one, was refused when the file's keys were checked."""
    names = [drawing.name for drawing in inventory.in_play]
    start, build = inventory.start, inventory.build
    problems += _too_few_start_cards(inventory)
    problems += _start_problems(inventory, names)
    card_problems = [
        problem for card in build if card.value and (problem := _card_problem(card, inventory, names))
    ]
    problems += card_problems
    lists = [inventory.keys.get(key) for key in ("decks", "start", "build", "add")]
    if "start" not in inventory.keys or any(each.value is None for each in (*lists, *start, *build) if each):
        return None
    turns = inventory.keys.get("turns")
    deck = Deck.of(names, [card.name for card in start], [card.name for card in build], turns and turns.value)
    problems += _pieces_without_cards(inventory, deck)
    if len(build) > limits.CARDS:
        message = f"The build deck has {len(build)} cards, which is past the limit."
        problems.append(build[limits.CARDS].problem("too-many", message, f"Keep at most {limits.CARDS}."))
    if build and turns and (turns.value or 0) > len(build):
        where = latest(turns, *(inventory.keys.get(key) for key in ("build", "copies", "pieces")))
        problems.append(where.problem("too-many-turns", *_too_many_turns(turns.value, len(build))))
    return deck


def read_house_rules(inventory: Inventory) -> tuple[HouseRule, ...]:
    rules = inventory.house_rules
    return tuple(HouseRule(rule.name, rule.value["text"] or "?", every_round=True) for rule in rules)


def read_house_cards(inventory: Inventory, problems: list[Problem]) -> tuple[HouseCard, ...]:
    cards = tuple(
        HouseCard(card.name, card.value["text"] or "?", card.value.get("count") or 1)
        for card in inventory.house_cards
    )
    if (count := sum(card.count for card in cards)) > limits.CARDS:
        message = f"There are {count} house cards, which is past the limit."
        hint = f"Keep at most {limits.CARDS}: lower a count, or remove a card."
        problems.append(inventory.keys["house_cards"].problem("too-many", message, hint))
    return cards


def under_game(game: Game, board: Board, file: File, problems: list[Problem]) -> Board:
    """The board with its game's house rules, and with its own changes to that game's deck."""
    changes = file.data.get("decks") or {}
    left = Counter(card.name for card in game.deck.cards)
    without = []
    for index, text in enumerate(changes.get("without") or ()):
        if text is None:
            continue
        name = game.card(text).name
        if left[name]:
            left[name] -= 1
            without.append(name)
        else:
            fault = _not_there(text, name, game.deck)
            problems.append(file.source.problem("card-not-there", *fault, "decks", "without", index))
    turns = changes.get("turns") or game.deck.turns
    if not left.total():
        message, hint = "The board takes out every build card.", "Leave at least one in the deck."
        problems.append(file.source.problem("too-many", message, hint, "decks", "without", value=False))
    elif turns and turns > left.total():
        message, hint = _too_many_turns(turns, left.total())
        key = "turns" if changes.get("turns") else "without"
        if key == "without":
            hint = f"Take out fewer cards, or put turns = {left.total()} below this line."
        problems.append(file.source.problem("too-many-turns", message, hint, "decks", key, value=False))
    rules = (*board.own_house_rules, *game.house_rules)
    return replace(board, without=tuple(without), turns=changes.get("turns"), house_rules=rules)


def _not_there(text: str, name: str, deck: Deck) -> tuple[str, str]:
    if name in deck.named:
        count = deck.counts[deck.named[name]]
        message = f"The board takes out more of the card {quoted(text)} than the {count} in the build deck."
        return message, "Each entry takes out one card: remove this one."
    message = f"The board takes out the card {quoted(text)}, which the build deck does not have."
    return message, suggestion(text, deck.named, "Its cards are")


def _too_many_turns(turns: int, cards: int) -> tuple[str, str]:
    return (
        f"There are more turns ({turns}) than build cards ({cards}).",
        f"Set turns to at most {cards}, or add cards. Each turn takes a card of its own.",
    )


def _too_few_start_cards(inventory: Inventory) -> Iterator[Problem]:
    players, count = inventory.keys.get("players"), len(inventory.start)
    if players and 0 < count < (players.value or 1):
        where = latest(inventory.keys["start"], players)
        yield where.file.source.problem(
            "too-few-start-cards",
            f"There are fewer start cards ({count}) than players ({players.value}).",
            "Each player needs one: add start cards, which may be alike, or lower players. "
            "With start = [], nobody has one.",
            *where.keys,
        )


def _start_problems(inventory: Inventory, names: Sequence[str]) -> Iterator[Problem]:
    orphans = []  # inherited cards, whose pieces a later [pieces] has replaced
    for card in inventory.start:
        if card.value is None or card.name in names:
            continue
        if not Card.read(card.name, names).is_plain:
            message = f"The start card {quoted(card.name)} shows more than one piece."
            hint = 'Give each piece a start card of its own, and set start_card = "choose" under [play].'
            yield card.problem("bad-card", message, hint)
        elif card.name not in inventory.copies and latest(card, inventory.keys.get("pieces")) is not card:
            orphans.append(card.name)
        else:
            yield _no_such_piece("start", card, card.name, inventory, names)
    if orphans:
        yield inventory.keys["pieces"].problem(
            "card-without-piece",
            f"The inherited start deck has cards with no piece here: {', '.join(orphans)}.",
            "A game's [pieces] replaces the inherited ones, so write [decks] with a start for these. "
            "To add pieces to the game instead, make this a pack with expansion = true.",
        )


def _card_problem(written: Written, inventory: Inventory, names: Sequence[str]) -> Problem | None:
    card, title = Card.read(written.name, names), f"The card {quoted(written.name)}"
    if card.is_choice:
        if "" in card.pieces:
            return written.problem("bad-card", f"{title} has a {OR} with no piece beside it.", _A_CHOICE)
        if WILD in card.pieces and WILD not in names:
            hint = f'A wild card shows every piece already: write just "{WILD}".'
            return written.problem("bad-card", f"{title} has a wild card among its pieces.", hint)
        if len(card.pieces) > limits.CHOICE:
            hint = f'{_A_CHOICE} A wild card, "{WILD}", shows them all.'
            return written.problem("bad-card", f"{title} shows {len(card.pieces)} pieces.", hint)
        if twice := next((name for name in card.pieces if card.pieces.count(name) > 1), None):
            hint = f"{_A_CHOICE} For two drops of one piece, give it two cards and two [copies]."
            return written.problem("bad-card", f"{title} names {quoted(twice)} twice.", hint)
    unknown = next((name for name in card.pieces if name not in names), None)
    return None if unknown is None else _no_such_piece("build", written, unknown, inventory, names)


def _no_such_piece(
    deck: str, card: Written, piece: str, inventory: Inventory, names: Sequence[str]
) -> Problem:
    title = f"The {deck} card {quoted(card.name)}"
    if any(drawing.name == piece for drawing in inventory.drawings):
        message = f"{title} shows a piece that is removed: {quoted(piece)} has 0 copies."
        hint = f"Keep a copy, or write the {deck} deck under [decks] without that piece."
        return latest(card, inventory.copies[piece]).problem("card-without-piece", message, hint)
    message = (
        f"{title} has no piece."
        if card.name == piece
        else f"{title} shows {quoted(piece)}, which is no piece."
    )
    hint = suggestion(piece, names, "The pieces are")
    if deck == "build" and not any(name.casefold() == piece.casefold() for name in names):
        hint += f' A choice is written as "A{OR}B", and a wild card as "{WILD}".'
    return card.problem("card-without-piece", message, hint)


def _pieces_without_cards(inventory: Inventory, deck: Deck) -> Iterator[Problem]:
    shown = {*deck.start, *(piece for card in deck.cards for piece in card.pieces)}
    unshown = [drawing for drawing in inventory.in_play if drawing.name not in shown]
    lists = [written for key in ("build", "start") if (written := inventory.keys.get(key))]
    # A piece that is inherited is no fault of the file that draws it, but of the later one's list.
    inherited = [drawing for drawing in unshown if latest(drawing, *lists) is not drawing]
    if inherited:
        yield latest(*lists).problem(
            "piece-without-card",
            f"No card shows {', '.join(quoted(drawing.name) for drawing in inherited)}.",
            "Give each piece a card, or remove it with 0 under [copies]. To keep the inherited build deck "
            "and put more cards in it, write add in place of build.",
        )
    for drawing in unshown:
        if drawing not in inherited:
            message = f"No card shows the piece {quoted(drawing.name)}."
            hint = "Add a card for it to the build deck, or remove the piece."
            yield drawing.problem("piece-without-card", message, hint)
