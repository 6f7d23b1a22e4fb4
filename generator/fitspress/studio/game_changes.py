"""The changes that the Game screen asks for: making one, or saying beforehand what it would do."""

from typing import get_args

from fitspress.engine import Cell, HouseCard
from fitspress.products.editing import Checked
from fitspress.products.editing.documents import readable
from fitspress.products.editing.game import Change, GameDocument, cards, pieces, resizing, settings, starting
from fitspress.products.editing.game.form import HOUSE_LISTS, SETTINGS, DeckName, HouseList
from fitspress.products.editing.game.placing import placed_problems
from fitspress.spec import limits
from fitspress.studio import art
from fitspress.studio.analysing import wait_for_kernels
from fitspress.studio.games import house_picture
from fitspress.studio.jobs import Job
from fitspress.studio.messages import Json, Message, malformed

_DECKS: tuple[DeckName, ...] = get_args(DeckName)
_PLAIN_SETTINGS = SETTINGS.keys() - {"width", "height"}


def changed(now: Checked, change: Message) -> Change:
    """The document after what the message says to `do`."""
    if change.get("do", str) == "own":
        return starting.as_game(now)
    game = GameDocument(now)
    match change.get("do", str), change.maybe("part", str):
        case "set", None:
            return settings.with_setting(
                game, change.choice("key", _PLAIN_SETTINGS), change.values.get("value")
            )
        case "size", None:
            return resizing.with_size(game, change.get("width", int), change.get("height", int))
        case "turns", None:
            return cards.with_turns(game, change.maybe("turns", int))
        case "put", "pieces":
            piece = _cells(change), change.get("name", str), change.get("copies", int)
            old = change.maybe("old", str)
            return (
                pieces.with_piece_added(game, *piece)
                if old is None
                else pieces.with_piece_changed(game, old, *piece)
            )
        case "copy", "pieces":
            return pieces.with_pieces_copied(game, _names(change))
        case "remove", "pieces":
            return pieces.with_pieces_removed(game, _names(change))
        case "copy", "start" | "build":
            return cards.with_cards_added(game, _deck(change), _names(change))
        case "remove", "start" | "build":
            return cards.with_cards_removed(game, _deck(change), _names(change))
        case "put", "start":
            return cards.with_start_cards(game, _names(change))
        case "combine", "build":
            return cards.with_cards_combined(game, _names(change))
        case "split", "build":
            return cards.with_choices_split(game, _names(change))
        case "put", "house_rules" | "house_cards":
            return settings.with_house_entry(
                game, _house(change), change.maybe("old", dict), change.get("new", dict)
            )
        case "remove", "house_rules" | "house_cards":
            return settings.without_house_entries(game, _house(change), change.get("values", list))
    raise malformed("change")


def trial(now: Checked, change: Message) -> Json:
    """What else a change would do, the problems that it would bring, and pictures of what it would make."""
    after, notes = changed(now, change)
    document = GameDocument(after)
    known = {problem.message for problem in now.whole_report.problems}
    problems = {each.message: each for _, each in placed_problems(document) if each.message not in known}
    pictures: list[str | None] = []
    if change.get("do", str) == "size":
        pictures += [art.thumbnail(board.grid) for board in document.nearest_game.boards]
    elif change.maybe("part", str) == "house_cards":
        new = change.part("new")
        pictures += [
            house_picture(document.nearest_game, HouseCard(new.get("name", str), new.get("text", str)))
        ]
    return {
        "notes": notes,
        "problems": [each.to_json() | {"line": None} for each in problems.values()],
        "pictures": list(filter(None, pictures)),
    }


def fair_starts(now: Checked, job: Job) -> Json:
    from fitspress.products.fair_starts import fair_start_cards

    # Having too few start cards is no reason to refuse to pick some.
    document = GameDocument(now)
    game = readable(cards.with_start_cards(document, document.form.start).now.whole_report).game
    wait_for_kernels(job)
    return {"pieces": fair_start_cards(game, progress=job.progress, cancel=job.cancel)}


def _deck(change: Message) -> DeckName:
    return next(deck for deck in _DECKS if deck == change.get("part", str))


def _house(change: Message) -> HouseList:
    return next(kind for kind in HOUSE_LISTS if kind == change.get("part", str))


def _names(change: Message) -> list[str]:
    names = change.get("values", list)
    if len(names) > limits.TABLE_KEYS or not all(isinstance(name, str) for name in names):
        raise malformed("values")
    return names


def _cells(change: Message) -> list[Cell]:
    cells = change.get("cells", list)
    if not all(isinstance(cell, list) and [type(each) for each in cell] == [int, int] for cell in cells):
        raise malformed("cells")
    return [(column, row) for column, row in cells]
