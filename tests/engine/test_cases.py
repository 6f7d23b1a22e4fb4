"""Rounds scored, or refused, by a separate implementation of the rules."""

import json
from pathlib import Path

import pytest

CASES = [
    json.loads(line) for line in (Path(__file__).parents[1] / "cases/scoring.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["game"])
def test_reference_case(case, run, tmp_path):
    scoring = "".join(f"{key} = {json.dumps(value)}\n" for key, value in case["scoring"].items())
    board, moves = tmp_path / "board.toml", tmp_path / "moves.json"
    board.write_text(f'game = "{case["game"]}"\ngrid = """\n{case["grid"]}"""\n[scoring]\n{scoring}')
    moves.write_text(json.dumps(case["moves"]))
    document = json.loads(run("score", board, moves, "--json", status=int("illegal" in case)).stdout)
    if "illegal" in case:
        assert [(p["code"], p["move"]) for p in document["problems"]] == [
            ("illegal-move", case["illegal_move"])
        ]
    else:
        assert document["score"] == case["score"] == sum(document["breakdown"].values())


def test_the_cases_hold_both_kinds():
    assert {"illegal" in case for case in CASES} == {True, False}
