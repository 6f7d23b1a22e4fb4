"""What follows every edit at once: the file as it now is, the printed insert, and the problems."""

import base64
from dataclasses import asdict, replace
from pathlib import Path

from fitspress.engine import SYMBOLS, ZONES, fingerprint
from fitspress.engine.grid import TOKENS
from fitspress.parts.art.legend import scoring_label
from fitspress.parts.art.marks import shown_on
from fitspress.problems import Problem, ProblemError
from fitspress.products.checks.specs import describe
from fitspress.products.editing import Checked, forms, own_rules
from fitspress.products.editing.results import lacks_results
from fitspress.products.editing.workspace import OnDisk
from fitspress.products.score import left_out
from fitspress.spec import Spec, limits
from fitspress.studio import art
from fitspress.studio.drafts import form_json
from fitspress.studio.messages import Json

_REACH = "Open all its files together, or start the studio with it: fitspress studio FILE"


def tools() -> Json:
    """What the page needs for its brushes and its scoring form."""
    return {
        "tokens": {token: kind.name for token, kind in TOKENS.items()},
        "symbols": SYMBOLS,
        "zones": ZONES,
        "largestNumber": limits.NUMBER,
        "newZone": own_rules.NEW_ZONE,
        "newTable": own_rules.NEW_TABLE,
        "mostHouseRules": limits.HOUSE_RULES,
        "scoring": {
            key: {"label": scoring_label(key), "about": field.about}
            | dict(zip(("least", "most"), field.limits or (), strict=False))
            for key, field in forms.SCORING_FIELDS.items()
        },
    }


def view(now: Checked) -> Json:
    return {
        "problems": [problem_json(problem, now.path) for problem in forms.board_problems(now)],
        "board": now.spec and _board_json(now, now.spec),
        "file": _file_json(now),
        "inHand": now.in_hand,
        "isGame": now.in_hand is not None and not _is_pack(now),
        "keys": forms.file_texts(now) if now.report.files else {},
        "title": now.title[:200],
        "boards": [each._asdict() for each in forms.likenesses(now)],
    }


def _is_pack(now: Checked) -> bool:
    return now.spec.lineage.is_pack if now.spec else bool(now.source.data.get("expansion"))


def _file_json(now: Checked) -> Json | None:
    """The file as Save would write it. The next edit is made in this, so that no edit is made twice."""
    try:
        text, content = now.text, now.document.content
    except ProblemError:
        return None
    return {
        "name": now.file_name,
        "text": text,
        "content": base64.b64encode(content).decode(),
        "version": OnDisk(content).version,
        "cells": forms.cell_spans(now.spec, text) if now.spec else [],
    }


def problem_json(problem: Problem, draft: Path) -> Json:
    """With the line at fault quoted, and the file named only if it is not the draft."""
    own = problem.place.file == str(draft)
    if problem.code == "missing-file":
        problem = replace(problem, hint=f"{problem.hint} {_REACH}")
    return {
        **problem.to_json(),
        "file": None if own else problem.place.file,
        "quote": (problem.place.quote or "")[:200],
        **({} if own else {"cells": []}),
    }


def _board_json(now: Checked, spec: Spec) -> Json:
    game, board = spec.game, spec.board
    return {
        "form": form_json(forms.form_of(spec)),
        "reading": _reading(spec),
        "name": board.name[:200],
        "label": board.label[:200],
        "game": game.key if spec.lineage.game_layers[-1].source.bundled else None,
        "players": game.players,
        "rules": game.rules,
        "ruleSets": dict(spec.rule_sets),
        "scoring": asdict(board.scoring),
        "fingerprint": fingerprint(game, board),
        "playable": not now.errors(),
        "lacksResults": lacks_results(now, spec),
        "leftOut": " ".join(left_out(board)),
        "isSheet": spec.sources[0].kind != "toml",
        "insert": art.insert(game, board),
        "symbolPictures": {
            symbol: art.mark(shown_on(board.grid, symbol))
            for symbol, look in board.grid.looks
            if look.picture
        },
    }


def _reading(spec: Spec) -> list[str]:
    """Which game and scoring were taken, as `check` says it."""
    heading, board = describe(spec)
    what = heading.removeprefix(f"{spec.name}: ")
    return [f"{what[0].upper()}{what[1:]}", board.removeprefix(f"  {spec.board.label}  {spec.board.name}: ")]
