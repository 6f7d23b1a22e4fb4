"""The packs and the small game."""

from pathlib import Path

import pytest

from fitspress.products.design.layouts import identity
from fitspress.spec import bundled_games, load

EXTRAS = {
    "expeditions": ("pack", "fits", 8),
    "day-trips": ("pack", "mini-fits", 4),
    "playground": ("pack", "fits", 8),
    "toolbox": ("pack", "fits", 4),
    "junior": ("game", "junior", 4),
    "bento": ("game", "bento", 2),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", EXTRAS)
def test_every_board_has_figures_and_passes_the_deep_check_under_every_rule_set(run, name):
    played = []
    for rules in load(name).rule_sets:
        game = load(name, rules).game
        assert (game.kind, game.key, len(game.boards)) == EXTRAS[name]
        for number, board in enumerate(game.boards, 1):
            assert board.description and board.results
            if board not in played:  # with the same scoring and figures, the check is the same too
                run("check", "--deep", "--strict", "--rules", rules, f"{name}/{number}")
                played.append(board)


def test_no_two_boards_of_the_extras_are_alike():
    boards = [board for name in EXTRAS for board in load(name).game.boards]
    grids = {(identity(board.grid), board.grid.letters) for board in boards}
    assert len(grids) == len({board.name for board in boards}) == sum(count for *_, count in EXTRAS.values())


def test_playground_shows_every_further_rule():
    boards = load("playground").game.boards
    kinds = {rule.kind for board in boards for rule in board.scoring_rules}
    assert kinds >= {"columns", "zones", "symbol-tables"} and any(board.grid.walls for board in boards)
    assert any(board.grid.letters and board.house_rules for board in boards)


def test_toolbox_adds_to_fits_and_takes_nothing_away():
    game = load("toolbox").game
    assert [piece.name for piece in game.added.pieces] == ["I1", "I2", "I5", "Z5"]
    assert [card.name for card in game.added.cards] == ["I1/Z5", "I2/I5", "*"] and not game.removed
    assert any(board.turns for board in game.boards) and any(board.without for board in game.boards)


def test_bento_has_pieces_of_its_own_that_add_up_to_its_grid():
    bento, fits = load("bento").game, load("fits").game
    known = {shape for piece in fits.pieces for shape in piece.orientations}
    assert sum(piece.shape not in known for piece in bento.pieces) == 4
    assert sum(piece.size for piece in bento.pieces) == bento.width * bento.height != fits.width * fits.height


def test_the_gallery_lists_every_bundled_board():
    gallery = (Path(__file__).parents[2] / "docs" / "gallery.md").read_text(encoding="utf-8")
    for name in bundled_games():
        assert f"images/gallery-{name}.png" in gallery
        for number, board in enumerate(load(name).game.boards, 1):
            facts = (
                f"`{name}/{number}`",
                board.name,
                board.description,
                board.results.par,
                board.results.perfect,
            )
            assert f"| {' | '.join(map(str, facts))} |" in gallery, "Run tools/gallery.py"
