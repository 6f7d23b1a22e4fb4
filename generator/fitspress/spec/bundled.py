"""The games and packs that come with the program: one TOML file each, at the top of one folder."""

import os
import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(os.path.realpath(__file__)).parents[1]
_INSTALLED = _PACKAGE / "_board_specs"
BUNDLED_FOLDER = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parents[1] / "board_specs"

MAIN_GAMES = ("fits", "mini-fits")
"""What `build` makes when it is given nothing, and what a grid's size chooses between."""


@cache
def bundled_games() -> tuple[str, ...]:
    others = sorted(path.stem for path in BUNDLED_FOLDER.glob("*.toml") if path.stem not in MAIN_GAMES)
    return (*MAIN_GAMES, *others)


def bundled_path(game: str) -> Path:
    return BUNDLED_FOLDER / f"{game}.toml"


def bundled_pictures() -> dict[str, Path]:
    """Our pictures, by the names that any spec may use, such as `junior/fish`."""
    return {f"{path.parent.name}/{path.stem}": path for path in sorted(BUNDLED_FOLDER.glob("*/*.svg"))}


def parse_bundled(name: str) -> tuple[str, int | None] | None:
    """The game and round that a name such as `FITS/3` stands for; None if it is no bundled name."""
    match = re.fullmatch(r"([^/\\]+)(?:[/\\]([0-9]{1,4}))?", name.strip().lower())
    if not match or match[1] not in bundled_games():
        return None
    return match[1], int(match[2]) if match[2] else None


def bundled_name(path: Path, within: tuple[str | int, ...] = ()) -> str | None:
    """The name, such as `fits` or `fits/3`, of a file or of a board within it; None if it is not bundled."""
    target = Path(os.path.realpath(path))
    for game in bundled_games() if is_bundled(path) else ():
        if target == bundled_path(game):
            return f"{game}/{int(within[-1]) + 1}" if within else game
        boards = _keys(bundled_path(game)).get("boards", ())
        for number, board in enumerate(boards, 1):
            if isinstance(board, str) and target == BUNDLED_FOLDER / board:
                return f"{game}/{number}"
    return None


def has_our_words(name: str, description: str) -> bool:
    """Whether a board has the name and the description of a bundled one, as a copy from the gallery does."""
    if not description:
        return False
    # Parsing every file would slow the check of each user's board, so only those with the name are parsed.
    files = [_keys(path) for path, text in _texts().items() if name in text]
    boards = (board for file in files for board in (file, *file.get("boards", ())) if isinstance(board, dict))
    return any((board.get("name"), board.get("description")) == (name, description) for board in boards)


@cache
def _texts() -> dict[Path, str]:
    return {path: path.read_text(encoding="utf-8") for path in BUNDLED_FOLDER.rglob("*.toml")}


@cache
def _keys(path: Path) -> dict[str, Any]:
    return tomllib.loads(_texts()[path])


def is_main_game(path: Path) -> bool:
    return Path(os.path.realpath(path)) in map(bundled_path, MAIN_GAMES)


def is_bundled(path: Path) -> bool:
    return os.path.normcase(os.path.realpath(path)).startswith(os.path.normcase(f"{BUNDLED_FOLDER}{os.sep}"))
