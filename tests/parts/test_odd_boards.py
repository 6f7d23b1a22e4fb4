"""Boards that take every advanced rule to its limit still print inside the page."""

from random import Random

import pytest

from fitspress.spec.toml_text import toml_document
from tests.support.measure import pages_of


def odd_game(folder, seed, width, height):
    random = Random(seed)
    floor = [0, *(random.choice([0, 1, height]) for _ in range(width - 1))]

    def drawn(tokens, wall):
        rows = (
            [wall if y < top else random.choice(tokens) for top in floor] for y in reversed(range(height))
        )
        return "".join(" ".join(row) + "\n" for row in rows)

    def table():
        return {"points": [random.randint(-99, 99) for _ in range(random.choice([2, 40]))]}

    zone_map = drawn("abcdefgh.", ".")
    board = {
        "grid": drawn("....AB3", "X"),
        "zone_map": zone_map,
        "letter_map": drawn("...WЖ9", "."),
        "scoring": {"set_size": 1, "full_column": -2},
        "symbols": {"A": table()},
        "zones": {key: table() for key in "abcdefgh" if key in zone_map},
        "house_rules": [{"name": "The longest word", "text": "Many words here. " * 13}] * 8,
    }
    game = {"players": 1, "width": width, "height": height, "holder": "frame", "boards": ["board.toml"]}
    game |= {"pieces": {"a": "#", "b": "##"}, "decks": {"start": ["a"], "build": ["a", "b"]}}
    (folder / "board.toml").write_text(toml_document(board), encoding="utf-8")
    (folder / "game.toml").write_text(toml_document(game), encoding="utf-8")
    return folder / "game.toml"


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "width", "height"), [(1, 2, 3), (2, 6, 12), (3, 16, 3)])
def test_nothing_runs_off_the_page(run, tmp_path, seed, width, height):
    game = odd_game(tmp_path, seed, width, height)
    said = run(
        "build", game, "--only", "inserts,rules,score-sheets", "--format", "pdf", "-o", tmp_path
    ).output
    assert "crowded-legend" in said
    run("pad", game, "--style", "pencil", "--sheets", 1, "--large-pieces", "none", "-o", tmp_path / "pad.pdf")
    run("analyze", game, "--games", 20, "-o", tmp_path / "report.pdf")
    for pdf in tmp_path.rglob("*.pdf"):
        assert min(page.ink_margin(2) for page in pages_of(pdf)) >= 3, pdf.name
