"""What the Game screen shows: a game's pieces and cards as they will print, each with its own problems."""

from collections import defaultdict
from contextlib import suppress

from fitspress.engine import WILD, Board, Game, Grid, HouseCard, Shape
from fitspress.problems import Problem, ProblemError
from fitspress.products.checks.decks import open_cells, usable_squares
from fitspress.products.editing import Checked, forms
from fitspress.products.editing.game import GameDocument
from fitspress.products.editing.game.form import (
    HOUSE_LISTS,
    OF_THE_BOX,
    SETTINGS,
    DeckName,
    FormField,
    form_field,
    house_fields,
)
from fitspress.products.editing.game.placing import Owner, placed_problems, tag_of
from fitspress.products.editing.game.revising import card_words
from fitspress.products.editing.game.shapes import small_pieces
from fitspress.spec import limits
from fitspress.studio import art
from fitspress.studio.messages import Json
from fitspress.studio.painting import problem_json

_LABELS = {
    "age": "From age",
    "start_card": "A start card is",
    "matching_card": "Its build card is",
    "flip": "Pieces may be flipped",
}
_CHOICES = {"draw": "Drawn", "choose": "Chosen", "sit-out": "Sat out", "discard": "Discarded"}
_LONGEST = 400  # characters of a text that `check` has called too long


def declarations() -> Json:
    """Each field of the Game screen, from the reader's own declaration of its key."""
    return {
        "settings": {key: _field_json(key, form_field(*keys)) for key, keys in SETTINGS.items()},
        "ofTheBox": OF_THE_BOX,
        "copies": _field_json("copies", form_field("copies", "")) | {"least": 1},  # 0 would remove it
        "turns": _field_json("turns", form_field("decks", "turns")),
        "house": {
            kind: {key: _field_json(key, form_field(kind, 0, key)) for key in house_fields(kind)}
            for kind in HOUSE_LISTS
        },
        "squares": limits.SQUARES,
    }


def _field_json(key: str, field: FormField) -> Json:
    found: Json = {"label": _LABELS.get(key, key.replace("_", " ").capitalize()), "about": field.about}
    if field.limits:
        found["least"], found["most"] = field.limits
    if field.choices:
        found["choices"] = [(value, _CHOICES.get(value, value.capitalize())) for value in field.choices]
    return found


def overview(now: Checked) -> Json:
    document = GameDocument(now)
    form, game = document.form, document.nearest_game
    parts: Json = {
        "pieces": [
            {"value": piece.name, "title": piece.name, "copies": piece.copies, **piece_json(piece.shape)}
            for piece in form.pieces
        ],
        "start": _cards_json(document, "start"),
        "build": _cards_json(document, "build"),
        "house_cards": [
            {"value": card, "title": card["name"], "copies": card["count"], "text": card["text"]}
            | {"picture": house_picture(game, HouseCard(**card))}
            for card in form.house["house_cards"]
        ],
        "house_rules": [
            {"value": rule, "title": rule["name"], "text": rule["text"]} for rule in form.house["house_rules"]
        ],
        "boards": _boards_json(now, game),
    }
    problems: defaultdict[str, list[Json]] = defaultdict(list)
    for owner, problem in placed_problems(document):
        problems[owner.part].append(_placed_json(problem, owner, now))
    blank = Board("", "", Grid.blank(game.width, game.height), game.scoring)
    return {
        "packFor": game.name if document.is_pack else None,
        "settings": form.settings,
        "turns": form.turns,
        "parts": parts,
        "problems": problems,
        "wild": WILD,
        "room": _room_json(game, blank),
        "shapes": [{"title": each.name, **piece_json(each.shape)} for each in small_pieces(game.play.flip)],
    }


def piece_json(shape: Shape | None) -> Json:
    if shape is None:
        return {"picture": None, "cells": []}
    return {
        "picture": art.piece(shape, 0),
        "width": shape.width,
        "height": shape.height,
        "cells": shape.cells,
    }


def house_picture(game: Game, card: HouseCard) -> str | None:
    """None if its text does not fit, which `check` reports."""
    with suppress(ProblemError):
        return art.house_card(game, HouseCard(card.name[:_LONGEST], card.text[:_LONGEST]))
    return None


def _placed_json(problem: Problem, owner: Owner, now: Checked) -> Json:
    return problem_json(problem, now.path) | {"index": owner.item, "tag": tag_of(problem)}


def _cards_json(document: GameDocument, deck: DeckName) -> list[Json]:
    form, game = document.form, document.nearest_game
    drawable = game.deck.start if deck == "start" else game.deck.named
    found = {
        name: {
            "value": name,
            "title": card_words(name, form),
            "picture": art.card(game, name, deck) if name in drawable else None,
            "isChoice": form.card(name).is_choice,
            "isPlain": form.card(name).is_plain,
        }
        for name in dict.fromkeys(form.deck(deck))
    }
    return [found[name] for name in form.deck(deck)]


def _boards_json(now: Checked, game: Game) -> list[Json]:
    """While the game has errors its boards cannot be read, and have only their names."""
    if len(game.boards) != now.board_count:
        return [{"title": each.name, "picture": None, "room": None} for each in forms.likenesses(now)]
    return [
        {
            "title": board.name[:_LONGEST],
            "picture": art.thumbnail(board.grid),
            "room": _room_json(game, board),
        }
        for board in game.boards
    ]


def _room_json(game: Game, board: Board) -> Json:
    return {"squares": usable_squares(game, board), "cells": open_cells(board)}
