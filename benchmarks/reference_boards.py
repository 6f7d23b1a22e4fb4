"""The boards that the solver and the players are measured on."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from fitspress.engine import Board, Game, Grid, normalise
from fitspress.spec import load
from fitspress.spec.toml_text import toml_document

CASES = Path(__file__).parents[1] / "tests" / "cases"


class Case(NamedTuple):
    kind: str
    game: Game
    board: Board
    deal: list[str] | None
    best: int | None  # where it is known


def stored_cases(name):
    for line in (CASES / f"{name}.jsonl").read_text().splitlines():
        case = json.loads(line)
        with TemporaryDirectory() as folder:
            path = Path(folder) / "case.toml"
            path.write_text(toml_document(_document(case)))
            spec = load(str(path))
        yield Case(case["kind"], spec.game, spec.game.boards[0], case["deal"], case["at_least"])


def _document(case):
    """A board; or for a case that changes the pieces or the cards, a game with that one board."""
    board = {key: case[key] for key in ("grid", "zone_map", "scoring", "symbols", "zones") if key in case}
    if not (changes := case.get("equipment")):
        return {"game": case["game"], **board}
    tables = {
        "copies": changes.get("copies"),
        "decks": {key: changes[key] for key in ("start", "build", "turns") if key in changes},
        "play": {"flip": changes.get("flip", True)},
    }
    return {
        "extends": case["game"],
        **{key: table for key, table in tables.items() if table},
        "boards": [board],
    }


def fresh_cases(count, seed):
    """FITS boards like those of crowded.jsonl: four pairs, and numbers up to 12 to 48 special cells."""
    game, random = load("fits").game, Random(f"crowded {seed}")
    blank, scoring = Grid.blank(game.width, game.height), replace(game.scoring, full_row=1)
    for number in range(count):
        specials = (12, 16, 24, 36, 48)[number % 5]
        marks = [*"AABBCCDD", *random.choices((1, 2, 3, 4, 5, -2, -3, -5), k=specials - 8)]
        grid = blank.with_marks(dict(zip(random.sample(blank.dots, specials), marks, strict=True)))
        yield Case(f"{specials} specials", game, Board("Fresh", "1", grid, scoring), None, None)


def largest_game_toml():
    """The most pieces, squares, cards and cells that a spec may have."""
    random, pieces = Random(1), {}
    for number in range(40):
        cells = {(0, 0)}
        while len(cells) < 8:
            (column, row), (across, up) = (
                random.choice(sorted(cells)),
                random.choice([(1, 0), (0, 1), (-1, 0), (0, -1)]),
            )
            cells.add((column + across, row + up))
        shape = normalise(cells)
        rows = (
            "".join("#" if (c, r) in shape.cells else "." for c in range(shape.width))
            for r in range(shape.height)
        )
        pieces[f"P{number}"] = "\n".join(rows)
    names = list(pieces)
    build = [*names[:20], *("/".join(random.sample(names, 4)) for _ in range(28)), *["*"] * 16]
    grid = "\n".join(" ".join(random.choices([".", "3", "-5"], [18, 1, 1], k=16)) for _ in range(24))
    game = {"name": "Largest", "players": 1, "width": 16, "height": 24, "holder": "frame", "pieces": pieces}
    boards = [{"grid": grid, "scoring": {"full_row": 4, "dot": -1}}]
    return toml_document({**game, "decks": {"start": names[:4], "build": build}, "boards": boards})
