"""Format 1: every key of a board and of a game. The reader and the JSON Schema both come from here."""

from dataclasses import fields
from typing import Any

from fitspress.engine import WHAT_A_CELL_IS, Scoring
from fitspress.engine.holders import HOLDERS
from fitspress.problems import Problem, ProblemError
from fitspress.spec import limits
from fitspress.spec.fields import (
    Checking,
    Choice,
    Colour,
    Field,
    Flag,
    Held,
    ListOf,
    Number,
    Table,
    TableOf,
    Text,
    Words,
)
from fitspress.spec.misplaced_keys import where_it_belongs
from fitspress.spec.names import nearest
from fitspress.spec.source import Source

FORMAT = 1
_TOTAL = limits.NUMBER * (limits.WIDTH + 1) * limits.HEIGHT * 2 * limits.BOARDS  # more than any game scores

SCORING: dict[str, Field] = {
    key.name: (Flag if key.type is bool else Number)(**key.metadata) for key in fields(Scoring)
}
PLAY: dict[str, Field] = {
    "start_card": Choice("Whether players draw their start card or choose it.", "draw", "choose"),
    "matching_card": Choice(
        "When a build card matches a start card: its holder sits it out, or it is discarded for everyone.",
        "sit-out",
        "discard",
    ),
    "flip": Flag("Whether pieces may be mirrored, as well as turned."),
}
_FORMAT = Number("The version of the spec format.", FORMAT, FORMAT)
_DESCRIPTION = Words("A short line about it.", may_be_empty=True)
CREDIT: dict[str, Field] = {
    "author": Words("Who made it.", may_be_empty=True),
    "version": Words('Such as "1.2", in quotes.', may_be_empty=True),
    "license": Words('What others may do with it, such as "CC BY-SA 4.0".', may_be_empty=True),
}
ART = Table(
    "Its own look. Files lie in this file's folder, or below it.",
    {
        "color": Colour("Banners and headers."),
        "accent": Colour("Subtitles, rules and frames."),
        "logo": Text("An SVG, PNG, JPEG, WebP or AVIF file."),
        "cover": Text("A picture for card backs, the box, and the covers of pads and books."),
        "font": Text("A TTF, OTF or TTC file. The built-in font fills in what it lacks."),
    },
)
_RULE_SETS = "Changes that --rules NAME turns on, a table for each name."
_SOLO_RANKS = ListOf(
    "The totals at which each higher solo rank starts, ascending.", Number("", -_TOTAL, _TOTAL), limits.RANKS
)
_RESULTS = Table(
    "",
    {
        "par": Number("What a good player can expect.", -_TOTAL, _TOTAL),
        "perfect": Number("The proven best score.", -_TOTAL, _TOTAL),
        "fingerprint": Text("A digest of the grid, pieces, decks and scoring that the figures are for."),
    },
    required=("par", "perfect", "fingerprint"),
)
_POINTS = ListOf(
    "The points with none visible, with one, and so on. The last entry repeats.",
    Number(),
    limits.WIDTH * limits.HEIGHT + 1,
    may_be_empty=False,
)
SYMBOL = Table(
    "",
    {
        "name": Words('Printed in the legend, the rules and the score sheets, such as "Fish".'),
        "picture": Text('In place of its shape: a file as for a logo, or one of ours such as "junior/fish".'),
        "points": _POINTS,
    },
)
_ZONE = Table(
    "",
    {
        "name": Words("Printed in the legend."),
        "covered": Number("Points if every cell of the zone is covered."),
        "clear": Number("Points if every cell of the zone is visible."),
        "points": _POINTS,
    },
)
_HOUSE_RULE = Table(
    "",
    {"name": Words("A word or two, for the score sheet."), "text": Words("The rule, in a sentence.")},
    required=("name", "text"),
)
ADVANCED: dict[str, Field] = {
    "zone_map": Text("The same size as the grid: a to h are the cells of a zone, and . is in none."),
    "letter_map": Text("The same size as the grid: a character to print in each cell, or . for none."),
    "symbols": TableOf("A name, a picture, or points in place of sets: a table for each of A to H.", SYMBOL),
    "zones": TableOf("What each zone of zone_map scores: a table for each of a to h.", _ZONE),
    "house_rules": ListOf("Rules that players score by hand.", _HOUSE_RULE, limits.HOUSE_RULES),
}
_GAMES = TableOf(
    'Games inside this file. The keys game and extends name one as "games.NAME".',
    Held(lambda: _HELD_GAME, "#/anyOf/1"),
    limits.EXTENDS + 1,
)
_BOARD_SCORING = Table("Changes to the game's scoring.", SCORING)
BOARD_DECKS = Table(
    "Changes to the build deck, for this board's round.",
    {
        "without": ListOf("The cards to take out: one for each entry.", Words(), limits.CARDS),
        "turns": Number("How many build cards are turned up.", 1, limits.CARDS),
    },
)
_BOARD_RULE_SET = Table("", {"description": _DESCRIPTION, **SCORING})
BOARD = Table(
    "A board: one round's grid and scoring.",
    {
        "format": _FORMAT,
        "name": Words("The board's name. The file's name serves without it."),
        "label": Words("Printed large, in place of the round's number."),
        "description": _DESCRIPTION,
        **CREDIT,
        "game": Text("A bundled game, or a game file's path. Without it, the grid's size decides."),
        "easy": Flag("It is meant to be easy, so check --deep does not warn of that."),
        "grid": Text(f"The cells, top row first. {WHAT_A_CELL_IS}"),
        **ADVANCED,
        "scoring": _BOARD_SCORING,
        "decks": BOARD_DECKS,
        "art": ART,
        "rule_sets": TableOf(_RULE_SETS, _BOARD_RULE_SET),
        "results": TableOf("Written by analyze --save, a table for each rule set.", _RESULTS),
        "games": _GAMES,
    },
    required=("grid",),
)

DECKS = Table(
    "The cards. Only start is needed: without build, each piece gets a card.",
    {
        "start": ListOf("A piece for each start card, or [] for none.", Words(), limits.CARDS),
        "build": ListOf(
            'The build cards: a piece, a choice such as "T4/S4", or "*" for any piece.',
            Words(),
            limits.CARDS,
            may_be_empty=False,
        ),
        "add": ListOf("More build cards, beside those that the deck has anyway.", Words(), limits.CARDS),
        "turns": Number("How many build cards are turned up. Without it, all of them.", 1, limits.CARDS),
    },
)
_HOUSE_CARD = Table(
    "",
    {
        "name": Words("A word or two, printed large."),
        "text": Words("What the card does, in a sentence."),
        "count": Number("How many of it the deck has.", 1, limits.CARDS),
    },
    required=("name", "text"),
)
_GAME_SCORING = Table("What scores on every board, unless the board says otherwise.", SCORING)
_PLAY = Table("How the cards are dealt, and how pieces may lie.", PLAY)
GAME = Table(
    "A game: its grid size, pieces, decks and rounds.",
    {
        "format": _FORMAT,
        "extends": Text("A bundled game, or a game file's path, to take every other key from."),
        "expansion": Flag("With extends: only these boards are printed, as a pack for that game."),
        "name": Words("The game's name. The file's name serves without it."),
        "description": _DESCRIPTION,
        **CREDIT,
        "players": Number("How many can play.", 1, limits.PLAYERS),
        "age": Number("The youngest that it suits, in years. Printed in the rules.", 1, 99),
        "minutes": Number("About how long a whole game takes. Printed in the rules.", 1, 999),
        "advice": Words("A sentence or two for a first game. Printed in the rules.", may_be_empty=True),
        "cell": Number("The side of a printed square in millimetres, unless --cell gives one.", *limits.CELL),
        "width": Number("The grid's columns.", 1, limits.WIDTH),
        "height": Number("The grid's rows.", 1, limits.HEIGHT),
        "holder": Choice("What holds an insert: an inclined ramp or a flat frame.", *HOLDERS),
        "boards": ListOf(
            'A round each: paths relative to this file, names such as "fits/1", or [[boards]] tables.',
            Held(lambda: _HELD_BOARD, "#/anyOf/0", or_name=True),
            limits.BOARDS,
        ),
        "solo_ranks": _SOLO_RANKS,
        "pieces": TableOf(
            "Each piece's drawing, with # for a square and . for a gap.", Text(), limits.PIECES
        ),
        "copies": TableOf(
            "How many of a piece each player holds: 1 unless given, and 0 to remove it.",
            Number("", 0, limits.COPIES),
        ),
        "decks": DECKS,
        "house_rules": ListOf(
            "Rules that players score by hand, in every round.", _HOUSE_RULE, limits.HOUSE_RULES
        ),
        "house_cards": ListOf(
            "A third deck, such as events or goals, which players apply by hand.", _HOUSE_CARD, limits.CARDS
        ),
        "play": _PLAY,
        "scoring": _GAME_SCORING,
        "art": ART,
        "rule_sets": TableOf(
            _RULE_SETS, Table("", {"description": _DESCRIPTION, **SCORING, **PLAY, "solo_ranks": _SOLO_RANKS})
        ),
        "bundled_results": TableOf(
            "Written by analyze --save for bundled boards that this game plays another way, by rule set.",
            TableOf("", _RESULTS),
        ),
        "games": _GAMES,
    },
)
GAME_NEEDS = ("players", "width", "height", "holder", "boards", "pieces", "decks")
"""What a game must have, of its own or inherited."""

_GAME_ONLY = GAME.fields.keys() - BOARD.fields.keys()
_HELD_BOARD: Table
_HELD_GAME: Table
_HELD_BOARD, _HELD_GAME = (
    Table("", {key: field for key, field in table.fields.items() if key != "games"}, table.required)
    for table in (BOARD, GAME)
)


def is_board(source: Source) -> bool:
    """A file with a grid is a board. So is one that was plainly meant to have one, for better messages."""
    keys = source.data.keys()
    if "grid" in keys or keys & _GAME_ONLY:
        return "grid" in keys
    return not any(nearest(key, GAME.fields, 0.8) in _GAME_ONLY for key in list(keys)[: limits.TABLE_KEYS])


def checked_data(source: Source) -> tuple[dict[str, Any], list[Problem]]:
    """A file's keys, with None for each value that is refused, and the reasons."""
    version = source.data.get("format")
    if type(version) is int and version > FORMAT:
        message = f"This file is in a newer format than {FORMAT}, the newest that this fitspress reads."
        raise ProblemError(
            [source.problem("newer-format", message, "Upgrade fitspress to read it.", "format")]
        )
    table = BOARD if is_board(source) else GAME
    checking = Checking(source, lambda keys: where_it_belongs(keys, source.data, table, BOARD, GAME))
    data = table.check(source.data, (), checking)
    if data is None:
        raise ProblemError(checking.problems)
    return data, checking.problems


def json_schema() -> dict[str, Any]:
    whole = {"required": list(GAME_NEEDS), "properties": {"decks": {"required": ["start"]}}}
    game = {**GAME.schema(), "anyOf": [{"required": ["extends"]}, whole]}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"fitspress spec, format {FORMAT}",
        "anyOf": [BOARD.schema(), game],
    }
