"""The pictures and the font of a board that is written anew. A spec can name none outside its own folder."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path, PureWindowsPath

from fitspress.engine import ArtFile
from fitspress.spec import Spec
from fitspress.spec.art import named_files
from fitspress.spec.art_files import in_one_folder, with_art_files
from fitspress.storage.files import write_file

Copies = Mapping[Path, bytes]
"""Files that must be written beside a new spec."""


def with_art_in_reach(spec: Spec, files: Collection[ArtFile], folder: Path) -> tuple[Spec, Copies]:
    """A board with these of its files named by their paths from `folder`, and copies of those outside it."""
    in_reach = _paths_from(folder, spec)
    kept = {
        file: ArtFile(path, file.content)
        for file in files
        for path in in_reach
        if _holds(folder / path, file.content)
    }
    copied = in_one_folder(
        (file for file in files if file not in kept), lambda name, content: may_hold(folder / name, content)
    )
    copies = {folder / file.name: file.content for file in copied.values()}
    return with_art_files(spec, kept | copied), copies


def write_copies(copies: Copies) -> list[Path]:
    """Writes those that are not there yet, and returns their paths."""
    new = [path for path in copies if not path.exists()]
    for path in new:
        write_file(path, copies[path], overwrite=False)
    return new


def may_hold(path: Path, content: bytes) -> bool:
    """Whether the path is free, or holds these very bytes already. A link may lead out of the folder."""
    return not os.path.lexists(path) or (not path.is_symlink() and _holds(path, content))


def _holds(path: Path, content: bytes) -> bool:
    try:
        return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content
    except OSError:
        return False


def _paths_from(folder: Path, spec: Spec) -> list[str]:
    """The paths of the board's files that lie in `folder` or below it."""
    file, root = spec.board_files[0].file, Path(os.path.realpath(folder))
    home = Path(os.path.realpath(file.source.path)).parent
    paths = (
        Path(os.path.realpath(home / PureWindowsPath(name).as_posix())) for _, name in named_files(file.data)
    )
    return [path.relative_to(root).as_posix() for path in paths if path.is_relative_to(root)]
