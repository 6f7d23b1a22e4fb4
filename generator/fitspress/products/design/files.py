"""A design as an ordinary spec, in a file that is nobody else's."""

import errno
import os
from itertools import count
from pathlib import Path

from fitspress.engine import STANDARD
from fitspress.products.design.batch import Design
from fitspress.products.new import game_reference
from fitspress.spec import Spec, safe_name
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


def design_file(like: Spec, design: Design, folder: Path) -> tuple[Path, bytes]:
    """Where in `folder` to save the design, and what. The path is free, or holds these very bytes already.

    The board keeps its model's own scoring and rule sets, so the two score alike under every `--rules`.
    """
    board, game, model = design.board, like.game, like.board_files[0].file.data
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
    return next(path for path in paths if not os.path.lexists(path) or _holds(path, content)), content


def _holds(path: Path, content: bytes) -> bool:
    try:
        return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content
    except OSError:
        return False
