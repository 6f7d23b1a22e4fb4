"""Replaying a file of moves, and explaining its total."""

import json
import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from fitspress.engine import SYMBOLS, Board, Cell, IllegalMove, Move, Round, replay
from fitspress.parts.art.legend import legend
from fitspress.problems import NOWHERE, Place, Problem, ProblemError, refusal
from fitspress.spec import Reader, Spec, limits, read_disk
from fitspress.spec.decoding import decode
from fitspress.spec.fields import tidy
from fitspress.spec.reader import read_file
from fitspress.spec.source import text_place
from fitspress.words import translator

_FORM = 'A move is {"piece": "L3", "cells": [[1, 1], [2, 1], [1, 2]]}, or has "cells": null for a pass.'
_FARTHEST = 10_000
_LONGEST = 60  # characters of a name


def score_file(spec: Spec, path: Path, *, reader: Reader = read_disk) -> Round:
    """The position after the moves in a JSON file. A problem with a move is placed at that move."""
    text = decode(read_file(path, reader), path).text
    document = _parse_json(path, text)
    try:
        return play_document(spec, document)
    except ProblemError as error:
        placed = (replace(problem, place=_move_place(path, text, problem.move)) for problem in error.problems)
        raise (IllegalMove if isinstance(error, IllegalMove) else ProblemError)(placed) from None


def play_document(spec: Spec, document: object) -> Round:
    """The position after decoded moves, whose pieces and cards may be named in any letter case."""
    game = spec.game
    moves = (
        Move(
            game.piece_named(tidy(move.piece))[:_LONGEST],
            move.cells,
            move.card and game.card_named(tidy(move.card)[: limits.CHOICE * (_LONGEST + 3)]),
        )
        for move in parse_moves(document)
    )
    return replay(game, spec.board, moves)


def score_json(position: Round) -> dict[str, Any]:
    score = position.score()
    return {"score": score.total, "breakdown": score.breakdown}


def parse_moves(document: object) -> tuple[Move, ...]:
    """From decoded JSON: a list of moves, or an object with the key `moves`."""
    moves = document.get("moves") if isinstance(document, dict) else document
    if not isinstance(moves, list | tuple):
        raise refusal("bad-moves", 'This is neither a list of moves nor an object with "moves".', _FORM)
    if not moves:
        raise refusal("bad-moves", "There are no moves.", f"List at least the round's first. {_FORM}")
    # One more than a round can hold is enough for the engine to name the first move too many.
    moves = moves[: limits.CARDS + 2]
    faults = [(number, _fault(move)) for number, move in enumerate(moves, 1)]
    problems = [
        Problem("bad-moves", f"Move {n} {fault}.", _FORM, NOWHERE, move=n) for n, fault in faults if fault
    ]
    if problems:
        raise ProblemError(problems)
    return tuple(
        Move.from_json({**move, "cells": move["cells"] and [[int(c), int(r)] for c, r in move["cells"]]})
        for move in moves
    )


def _fault(move: object) -> str | None:
    if not isinstance(move, dict):
        return "is not an object"
    if not isinstance(move.get("card"), str | None):
        return 'has a "card" that is not a name in quotes'
    names_only_its_card = move.get("piece") is None and move.get("card") and move.get("cells") is None
    if not isinstance(move.get("piece"), str) and not names_only_its_card:
        return 'does not name its "piece"'
    if "cells" not in move:
        return 'has no "cells"'
    cells = move["cells"]
    if cells is None or (isinstance(cells, list | tuple) and all(_is_cell(cell) for cell in cells)):
        return None
    return 'has "cells" that are not pairs of whole numbers, [column, row]'


def _is_cell(cell: object) -> bool:
    return (
        isinstance(cell, list | tuple)
        and len(cell) == 2
        and all(type(n) in (int, float) and abs(n) < _FARTHEST and n == int(n) for n in cell)
    )


def _parse_json(path: Path, text: str) -> object:
    def each_once(pairs: list[tuple[str, object]]) -> dict[str, object]:
        if len(dict(pairs)) < len(pairs):  # json would keep the last in silence
            hint = "Keep one. If two moves ran together, put }, { between them."
            raise refusal("bad-json", "An object has the same key twice.", hint, Place(str(path)))
        return dict(pairs)

    hint = f"The file is a list of moves in [brackets], with commas between them. {_FORM}"
    try:
        return json.loads(text, object_pairs_hook=each_once)
    except json.JSONDecodeError as error:
        if text[error.pos : error.pos + 1] in tuple("“”„‘’'"):
            hint = 'Replace curly or single quotes with straight double ones (").'
        elif re.match(r"[,\]}#/`]", text[error.pos :]):
            hint = "JSON takes no comments, no backticks and no comma after a list's last item."
        elif error.msg == "Extra data":
            hint = "The file holds one round: a single list of moves. From a log, copy out one line."
        message = (
            f"This is not valid JSON: {error.msg.removesuffix(' at')}."
            if text.strip()
            else "The file is empty."
        )
        raise refusal("bad-json", message, hint, text_place(path, text, error.pos)) from None
    except (RecursionError, ValueError):
        message = "The JSON is nested too deeply, or has a number too long to read."
        raise refusal("bad-json", message, hint, Place(str(path))) from None


def _move_place(path: Path, text: str, number: int | None) -> Place:
    """Where a move starts in valid JSON. The json module gives no positions, but can skip a value."""
    if number is None:
        return text_place(path, text, 0)
    gap = re.compile(r"[\s,:]*")

    def after(offset: int) -> tuple[object, int]:
        value, end = json.JSONDecoder().raw_decode(text, offset)
        return value, skip(end)

    def skip(offset: int) -> int:
        match = gap.match(text, offset)
        return match.end() if match else offset

    offset = skip(0)
    if text[offset] == "{":
        key, offset = after(skip(offset + 1))
        while key != "moves":
            key, offset = after(after(offset)[1])
    offset = skip(offset + 1)
    for _ in range(number - 1):
        offset = after(offset)[1]
    return text_place(path, text, offset)


def explain(position: Round) -> list[tuple[str, int]]:
    """What counted, and its points: a line for each of the board's rules."""
    score = position.score()

    def named(key: int | str) -> str:
        return position.board.grid.look(key).name or str(key)

    lines = []
    for entry in legend(position.board, translator()):
        if not (rule := entry.rule):
            continue
        count, points = score.under(rule)
        counted = [group for group in rule.groups if score.points(group)]
        if entry.own:
            detail = ", ".join(
                f"{score.visible(g)} of {len(g.cells)} visible ({named(g.key)})" for g in rule.groups
            )
        elif entry.each:
            symbols = [named(group.key) for group in counted if group.key in SYMBOLS]
            detail = f"{count} x {entry.each:+}" + (f" ({', '.join(symbols)})" if symbols else "")
        else:
            detail = " ".join(f"{score.points(group):+}" for group in counted) or "none"
        lines.append((f"{entry.name}: {detail}", points))
    return lines


def left_out(board: Board) -> list[str]:
    """What to say beside any figure for the board: nothing, or a line that names its house rules."""
    names = ", ".join(rule.name for rule in board.house_rules)
    return [f"House rules are scored by hand, and left out here: {names}."] if names else []


def with_maps(board: Board, rows: Sequence[str], covered: Collection[Cell] = ()) -> list[str]:
    """The lines of a picture of the grid, top row first, with its zones and its letters beside them."""
    grid = board.grid
    maps = {"zones": grid.zones and grid.zone_tokens(), "letters": grid.letters and grid.letter_tokens()}
    lines = ["", *rows]
    for title, tokens in maps.items():
        if tokens:
            left = max(map(len, lines)) + 5
            beside = (
                " ".join("#" if (x, grid.height - 1 - y) in covered else token for x, token in enumerate(row))
                for y, row in enumerate(tokens)
            )
            lines = [line.ljust(left) + text for line, text in zip(lines, [title, *beside], strict=True)]
    return lines if lines[0] else lines[1:]


def own_rules(board: Board) -> list[str]:
    """A line for each rule that the board's designer wrote."""
    return [
        f"[{' '.join(str(group.key) for group in entry.rule.groups) if entry.rule else 'house rule'}] "
        + entry.sentence.replace("−", "-").replace("–", "-").replace("→", "->")
        for entry in legend(board, translator())
        if entry.own
    ]
