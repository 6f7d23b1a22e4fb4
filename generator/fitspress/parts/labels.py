"""The names that a spec puts on paper: how they are worded, and how much room each has."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fitspress.drawing.text import characters_within
from fitspress.engine import Board, Credit, Game, HouseCard, HouseRule
from fitspress.words import Translator, translatable

LEGIBLE = 1.75
"""The smallest text worth printing, as an em in millimetres."""

# In ems. A name this wide is still legible in the tightest place where it is printed.
_ROOM = {"name": 20, "label": 2.4, "description": 110, "game": 16, "piece": 7, "rules": 10}
_ROOM |= {"author": 24, "version": 8, "license": 20, "blurb": 300, "advice": 150}
_ROOM |= {"zone": 12, "symbol": 12, "house name": 12, "house text": 120, "letter": 3}
_ROOM |= {"house card name": 16, "house card text": 150}
_RULE_SETS = {
    "standard": translatable("Standard rules"),
    "published": translatable("Published rules"),
    "discard": translatable("Discard rules"),
}


def game_title(game: Game, _: Translator) -> str:
    """An expansion's name, or else the game's."""
    return _.spec_text(game.pack_name, game.bundled) or game.name


def board_name(board: Board, _: Translator) -> str:
    return _.spec_text(board.name, board.bundled)


def house_text(game: Game, house: HouseRule | HouseCard, _: Translator) -> tuple[str, str]:
    """The name and the text of one of a game's house rules or house cards."""
    return _.spec_text(house.name, game.bundled), _.spec_text(house.text, game.bundled)


def rules_name(game: Game, _: Translator) -> str:
    return _(_RULE_SETS[game.rules]) if game.rules in _RULE_SETS else _("Rules: {name}", name=game.rules)


def results_line(board: Board, _: Translator) -> str:
    """The board's par and perfect score, or nothing if it has none."""
    if not board.results:
        return ""
    par, perfect = starred(board.results.par, board, _), starred(board.results.perfect, board, _)
    return _("Par {par} · Perfect {perfect}", par=par, perfect=perfect)


def starred(figure: int, board: Board, _: Translator) -> str:
    """A par or a perfect score, which points to `house_note` if there is one."""
    return _.fixed(figure, 0) + ("*" if board.house_rules else "")


def house_note(board: Board, _: Translator) -> str:
    return _("* Par and perfect leave out the house rules.") if board.house_rules and board.results else ""


def byline(credit: Credit, _: Translator) -> str:
    """The author, version and licence on one line; empty if none is given."""
    author = credit.author and _("By {author}", author=credit.author)
    version = credit.version and _("Version {version}", version=credit.version)
    return " · ".join(filter(None, (author, version, credit.license)))


def about(game: Game, _: Translator) -> tuple[Credit, str]:
    """The credit and the description."""
    return game.credit, _.spec_text(game.description, game.bundled)


def age_and_time(game: Game, _: Translator) -> str:
    """The age that a game suits and its playing time on one line; empty if it gives neither."""
    age = _("Age {age} and up", age=game.age) if game.age else ""
    time = _.plural("About {count} minute", "About {count} minutes", game.minutes) if game.minutes else ""
    return " · ".join(filter(None, (age, time)))


def notice(game: Game, _: Translator) -> str:
    """What is owed to the published games."""
    if not game.uses_fits:
        return _("After an idea from FITS, a game by Reiner Knizia. Made with fitspress.")
    return _(
        "FITS and Mini FITS are games by Reiner Knizia, published by Ravensburger. This edition, made with "
        "fitspress, is unofficial: the artwork, the wording, the board layouts, the choice of start pieces "
        "and the shapes in Mini FITS are its own."
    )


class Label(NamedTuple):
    """A piece of a spec's text that gets printed."""

    # A board's "name", "label" or "description"; a key of `Credit`; or "game", "pack", "piece", "rules",
    # or "blurb", which is a game's description.
    what: str
    text: str
    board: int | None = None  # which of the game's boards, from 0
    keys: tuple[str | int, ...] = ()  # where it is written in that board or the game, if not under `what`

    @property
    def room(self) -> int | None:
        """About how many of its characters fit, or None if they all do."""
        room = characters_within(self.text, _ROOM.get(self.what, _ROOM["game"]), "bold")
        return None if room >= len(self.text) else room


def labels(game: Game) -> Iterator[Label]:
    yield Label("game", game.name)
    if game.pack_name:
        yield Label("pack", game.pack_name)
    yield Label("rules", game.rules)
    for piece in game.pieces:
        yield Label("piece", piece.name)
    houses: tuple[tuple[str, str, Sequence[HouseRule | HouseCard]], ...] = (
        ("house_rules", "house", game.house_rules),
        ("house_cards", "house card", game.house_cards),
    )
    for table, what, entries in houses:
        for number, entry in enumerate(entries):
            yield Label(f"{what} name", entry.name, keys=(table, number, "name"))
            yield Label(f"{what} text", entry.text, keys=(table, number, "text"))
    for index, board in enumerate(game.boards):
        yield Label("name", board.name, index)
        yield Label("label", board.label, index)
        yield Label("description", board.description, index)
        yield from (Label("zone", zone.name, index, ("zones", zone.key, "name")) for zone in board.grid.zones)
        for symbol, look in board.grid.looks:
            yield Label("symbol", look.name, index, ("symbols", symbol, "name"))
        for letter in dict.fromkeys(letter for _, letter in board.grid.letters):
            yield Label("letter", letter, index, ("letter_map",))
        for number, rule in enumerate(board.own_house_rules):
            yield Label("house name", rule.name, index, ("house_rules", number, "name"))
            yield Label("house text", rule.text, index, ("house_rules", number, "text"))
