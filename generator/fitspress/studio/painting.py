"""What follows every edit at once: the printed insert, and the problems."""

from dataclasses import asdict, replace
from pathlib import Path

from fitspress.engine import fingerprint
from fitspress.problems import Problem
from fitspress.spec import Spec, safe_name
from fitspress.spec.decoding import decode
from fitspress.studio import art
from fitspress.studio.drafts import Checked, Draft, form_json
from fitspress.studio.messages import Json

_REACH = "The studio sees only the files that FILE refers to when it is run as: fitspress studio FILE"


def view(now: Checked) -> Json:
    problems = [problem_json(problem, now.path) for problem in now.report.problems]
    if now.spec is None and now.report.spec:
        hint = "The studio edits boards: give it a grid, and no keys of a game."
        problems.append(problem_json(Problem("not-a-board", "This is a game, not a board.", hint), now.path))
    return {"problems": problems, "board": now.spec and _board_json(now.spec)}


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
        "name": board.name[:200],
        "label": board.label[:200],
        "game": game.key if spec.lineage.top.source.bundled else None,
        "players": game.players,
        "rules": game.rules,
        "ruleSets": dict(spec.rule_sets),
        "scoring": asdict(board.scoring),
        "fingerprint": fingerprint(game, board),
        "insert": art.insert(game, board),
    }


def file_name(draft: Draft, now: Checked) -> str:
    """What to call a download of the board."""
    if draft.name or now.spec is None:
        return now.path.name
    return f"{safe_name('-'.join(now.spec.board.name.lower().split()))}.toml"


def text_of(now: Checked) -> str:
    return decode(now.content, now.path).text


def retyped(now: Checked, text: str) -> bytes:
    """`text`, in the draft's own encoding and line endings."""
    return decode(now.content, now.path).encode(text)
