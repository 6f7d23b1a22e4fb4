"""The reference cases in tests/cases, as specs."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from fitspress.spec import load
from fitspress.spec.toml_text import toml_document


def reference_cases(name):
    lines = (Path(__file__).parents[1] / "cases" / f"{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def case_toml(case):
    keys = ("game", "grid", "zone_map", "scoring", "symbols", "zones")
    return toml_document({key: case[key] for key in keys if key in case})


def case_board(case):
    """The case's game and board."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "case.toml"
        path.write_text(case_toml(case))
        spec = load(str(path))
    return spec.game, spec.board
