"""A design as an ordinary spec, in a file that is nobody else's."""

import errno
import os
from dataclasses import replace
from itertools import count
from pathlib import Path

from fitspress.engine import STANDARD
from fitspress.products.copied_art import Copies, may_hold, with_art_in_reach
from fitspress.products.design.batch import Design
from fitspress.products.new import game_reference
from fitspress.spec import Spec, safe_name
from fitspress.spec.art_files import symbol_pictures
from fitspress.spec.definitions import FORMAT
from fitspress.spec.writing import advanced_data, board_toml, results_table
from fitspress.storage.files import writing


def check_folder(folder: Path) -> None:
    """Refuse, before any long work, a folder that plainly cannot take files."""
    with writing(folder):
        nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
        if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
            code = errno.EACCES if nearest.is_dir() else errno.ENOTDIR
            raise OSError(code, os.strerror(code))


def design_file(like: Spec, design: Design, folder: Path) -> tuple[Path, bytes, Copies]:
    """Where in `folder` to save the design, what to save, and the pictures of its symbols to put beside it.

    The path is free, or holds these very bytes already. The board keeps its model's own scoring and rule
    sets, so the two score alike under every `--rules`.
    """
    like, copies = with_art_in_reach(like, symbol_pictures(like.game).values(), folder)
    game, model = like.game, like.board_files[0].file.data
    board = replace(design.board, grid=replace(design.board.grid, looks=like.board.grid.looks))
    assert board.results is not None
    stem = safe_name(board.name.lower().replace(" ", "-"))
    data = {
        "format": FORMAT,
        "name": board.name,
        "game": game_reference(like, folder / stem),
        "grid": board.grid,
        "scoring": model.get("scoring", {}),
        "rule_sets": model.get("rule_sets", {}),
        **advanced_data(board),
        "results": {game.rules: results_table(game, board, board.results)},
    }
    heading = (
        f"Invented by fitspress design, after the board {like.board.name}.\n"
        f"A good player's mean is {design.mean:.1f} under {game.rules} rules.\n"
        "Print it with: fitspress build FILE"
    )
    content = board_toml(data, like.lineage.scoring(STANDARD), heading).encode()
    paths = (folder / (f"{stem}-{number}.toml" if number > 1 else f"{stem}.toml") for number in count(1))
    return next(path for path in paths if may_hold(path, content)), content, copies
