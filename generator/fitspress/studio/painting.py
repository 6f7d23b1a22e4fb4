"""What follows every edit at once: the printed insert, and the problems."""

from dataclasses import asdict, replace
from pathlib import Path

from fitspress.engine import SYMBOLS, ZONES, Cell, fingerprint
from fitspress.engine.grid import TOKENS
from fitspress.engine.scoring import SYMBOL_KEYS
from fitspress.parts.art.legend import scoring_label
from fitspress.problems import Problem, ProblemError
from fitspress.products.checks.specs import describe
from fitspress.products.score import left_out
from fitspress.spec import Spec, limits, safe_name
from fitspress.spec.decoding import decode
from fitspress.spec.definitions import SCORING
from fitspress.spec.fields import Number
from fitspress.spec.games import name_of
from fitspress.spec.source import offset_of
from fitspress.studio import art, own_rules
from fitspress.studio.drafts import Checked, form_json
from fitspress.studio.messages import Json
from fitspress.studio.workspace import OnDisk

_ONLY_TOML = (
    "Only a TOML file can hold zones, letters and house rules. "
    "To convert this one, run: fitspress new NEW.toml --like FILE"
)
_REACH = "The studio sees only the files that FILE refers to when it is run as: fitspress studio FILE"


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
            | ({"least": field.least, "most": field.most} if isinstance(field, Number) else {})
            for key, field in sorted(SCORING.items(), key=lambda item: item[0] in SYMBOL_KEYS)
        },
    }


def view(now: Checked) -> Json:
    problems = [problem_json(problem, now.path) for problem in now.report.problems]
    if now.spec is None and now.report.spec:
        hint = "The studio edits boards: give it a grid and no keys of a game, or give it [[boards]]."
        problems.append(problem_json(Problem("not-a-board", "This is a game, not a board.", hint), now.path))
    board = now.spec and _board_json(now.spec) | {"playable": not now.errors()}
    return {"problems": problems, "board": board, "file": _file_json(now), "inHand": now.in_hand}


def _file_json(now: Checked) -> Json | None:
    """The file as Save would write it, which the page can still give out after the server has stopped."""
    try:
        text = text_of(now)
    except ProblemError:
        return None
    cells = _spans(now.spec, text) if now.spec else []
    return {"name": file_name(now), "text": text, "version": OnDisk(now.content).version, "cells": cells}


def _spans(spec: Spec, text: str) -> list[list[tuple[int, int] | None]]:
    """Where each cell is in `text`, top row first. None where another token could not take its place."""
    grid, entries = spec.board.grid, spec.board_files[0].entries

    def span(cell: Cell) -> tuple[int, int] | None:
        written = entries[cell].text if cell in entries else ""
        if not written:
            return None
        place = spec.cell_place(0, cell)
        start = offset_of(text, place.line or 1, place.column or 1)
        end = start + len(written)
        is_apart = not (text[start - 1 : start] + text[end : end + 1]).strip(" \t\n,;|")
        return (start, end) if is_apart and text[start:end] == written else None

    return [[span((x, y)) for x in range(grid.width)] for y in reversed(range(grid.height))]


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


def _board_json(spec: Spec) -> Json:
    game, board = spec.game, spec.board
    return {
        "form": form_json(spec),
        "reading": _reading(spec),
        "name": board.name[:200],
        "label": board.label[:200],
        "game": game.key if spec.lineage.game_layers[-1].source.bundled else None,
        "players": game.players,
        "rules": game.rules,
        "ruleSets": dict(spec.rule_sets),
        "scoring": asdict(board.scoring),
        "fingerprint": fingerprint(game, board),
        "leftOut": " ".join(left_out(board)),
        "lacks": "" if spec.sources[0].kind == "toml" else _ONLY_TOML,
        "insert": art.insert(game, board),
    }


def _reading(spec: Spec) -> list[str]:
    """Which game and scoring were taken, as `check` says it."""
    heading, board = describe(spec)
    what = heading.removeprefix(f"{spec.name}: ")
    return [f"{what[0].upper()}{what[1:]}", board.removeprefix(f"  {spec.board.label}  {spec.board.name}: ")]


def file_name(now: Checked) -> str:
    """What to call a download of the board."""
    if now.name or now.spec is None:
        return now.path.name
    title = now.spec.board.name if now.in_hand is None else name_of(now.report.files[0])
    return f"{safe_name('-'.join(title.lower().split()))}.toml"


def text_of(now: Checked) -> str:
    return decode(now.content, now.path).text


def retyped(now: Checked, text: str) -> bytes:
    """`text`, in the draft's own encoding and line endings."""
    return decode(now.content, now.path).encode(text)
