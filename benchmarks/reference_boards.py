"""The boards that the solver and the players are measured on."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from fitspress.engine import Board, Game, Grid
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
        keys = ("game", "grid", "zone_map", "scoring", "symbols", "zones")
        with TemporaryDirectory() as folder:
            path = Path(folder) / "case.toml"
            path.write_text(toml_document({key: case[key] for key in keys if key in case}))
            spec = load(str(path))
        yield Case(case["kind"], spec.game, spec.board, case["deal"], case["at_least"])


def fresh_cases(count, seed):
    """FITS boards like those of crowded.jsonl: four pairs, and numbers up to 12 to 48 special cells."""
    game, random = load("fits").game, Random(f"crowded {seed}")
    blank, scoring = Grid.blank(game.width, game.height), replace(game.scoring, full_row=1)
    for number in range(count):
        specials = (12, 16, 24, 36, 48)[number % 5]
        marks = [*"AABBCCDD", *random.choices((1, 2, 3, 4, 5, -2, -3, -5), k=specials - 8)]
        grid = blank.with_marks(dict(zip(random.sample(blank.dots, specials), marks, strict=True)))
        yield Case(f"{specials} specials", game, Board("Fresh", "1", grid, scoring), None, None)
