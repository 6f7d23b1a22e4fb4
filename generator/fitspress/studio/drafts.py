"""A draft is a document as the page holds it: its text, and any edits not yet written into it."""

import base64
from collections.abc import Iterable
from pathlib import PurePosixPath

from fitspress.problems import Problem
from fitspress.products.editing import FILE_KEYS, TEXTS, Checked, Document, Edits, Workspace, edited
from fitspress.products.editing.forms import SCORING_FIELDS, Form, form_of
from fitspress.products.editing.own_rules import OwnRules
from fitspress.spec import limits, safe_name
from fitspress.studio.art_shelf import ArtShelf, digest_of
from fitspress.studio.messages import Json, Message, malformed

_MAPS = {"zoneMap": "zone_map", "letterMap": "letter_map"}


def read_draft(workspace: Workspace, shelf: ArtShelf, message: Message, rules: str) -> Checked:
    """The document that a message is about, with its edits made."""
    draft = message.part("draft")
    is_file = workspace.target is not None and message.maybe("file", str) == workspace.key
    sent = message.part("art") if "art" in message.values else None
    document = Document(
        draft.maybe("name", str) or "",
        draft.content("content"),
        shelf.files(_digests(draft.part("files"), is_file), sent),
        rules,
        message.maybe("inHand", int) or 0,
        is_file,
    )
    return edited(Checked(workspace, document), _edits(draft.part("edits")))


def _digests(files: Message, is_file: bool) -> dict[str, str]:
    """Those of FILE are written beside it, so their names may lead nowhere else."""
    endings = {ending for each in limits.ART_ENDINGS.values() for ending in each}
    for name in files.values:
        path = PurePosixPath(name)
        is_near = name == safe_name(name) if is_file else not (path.is_absolute() or ".." in path.parts)
        if not is_near or "\0" in name or path.suffix.lower() not in endings:
            raise malformed("files")
    return {name: files.get(name, str) for name in files.values}


def _edits(edits: Message) -> Edits:
    scoring = edits.part("scoring")
    return Edits(
        edits.maybe("text", str),
        _texts(edits.part("file"), FILE_KEYS),
        _texts(edits, TEXTS),
        edits.grid("grid"),
        {rules: _scoring(scoring.part(rules)) for rules in scoring.values},
        _own_rules(edits),
    )


def _texts(message: Message, keys: Iterable[str]) -> dict[str, str]:
    return {key: text.strip() for key in keys if (text := message.maybe(key, str)) is not None}


def _scoring(table: Message) -> dict[str, int | None]:
    if table.values.keys() - SCORING_FIELDS.keys():
        raise malformed("scoring")
    return {key: table.maybe(key, SCORING_FIELDS[key].takes) for key in table.values}


def _own_rules(edits: Message) -> OwnRules:
    maps = [edits.grid(name) for name in _MAPS]
    tokens = (token for rows in maps for row in rows or () for token in row)
    if any(token.split() != [token] or "#" in token for token in tokens):
        raise malformed("map")
    house_rules = edits.maybe("houseRules", list)
    return OwnRules(
        maps[0],
        maps[1],
        edits.maybe("zones", dict),
        edits.maybe("symbols", dict),
        house_rules and house_rules[: limits.HOUSE_RULES + 1],
        edits.maybe("symbolLooks", dict),
    )


def form_json(form: Form) -> Json:
    """A map that the file lacks is left out, and one that is not the grid's size is None."""
    own = form.own_rules
    maps = {name: rows or None for name, key in _MAPS.items() if (rows := getattr(own, key)) is not None}
    rules = {"zones": own.zones, "symbols": own.symbols, "houseRules": own.house_rules}
    return {**form.texts, "grid": form.grid, **maps, **rules, "symbolLooks": own.symbol_looks}


def draft_json(now: Checked) -> Json:
    """A draft with no edits, as the page keeps it."""
    document = now.document
    files = {name: digest_of(content) for name, content in document.art.items()}
    return {
        "name": document.name,
        "content": base64.b64encode(document.content).decode(),
        "form": now.spec and form_json(form_of(now.spec)),
        "edits": {},
        **({"files": files} if files else {}),
    }


def opened_json(
    workspace: Workspace, shelf: ArtShelf, document: Document, problems: Iterable[Problem]
) -> Json:
    """A new document, with its pictures and its font for the browser to keep."""
    return {
        "draft": draft_json(Checked(workspace, document)),
        "rules": document.rules,
        "art": {shelf.add(file): base64.b64encode(file).decode() for file in document.art.values()},
        "problems": [problem.to_json() for problem in problems],
    }
