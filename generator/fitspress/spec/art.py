"""The `[art]` table, symbols' names and pictures, and the files that they name, which may be a stranger's."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any

from fitspress.engine import Art, ArtFile, Board, SymbolLook
from fitspress.problems import Problem, ProblemError
from fitspress.spec.advanced_scoring import symbol_tables
from fitspress.spec.bundled import bundled_pictures
from fitspress.spec.files import File
from fitspress.spec.limits import ART_ENDINGS, PICTURE_ENDINGS
from fitspress.spec.names import quoted, suggestion
from fitspress.spec.reader import Reader, read_file
from fitspress.spec.source import Keys


def art_owner(layers: Sequence[File], key: str) -> File | None:
    """The last of these files to set this key of `[art]`."""
    return next((file for file in reversed(layers) if (file.data.get("art") or {}).get(key)), None)


def read_art(layers: Sequence[File], reader: Reader, problems: list[Problem]) -> Art:
    """Each key from the last file that sets it."""
    values: dict[str, Any] = {}
    for key in Art._fields:
        if (file := art_owner(layers, key)) is None:
            continue
        try:
            written = file.data["art"][key]
            values[key] = _art_file(file, ("art", key), written, reader) if key in ART_ENDINGS else written
        except ProblemError as error:
            problems += error.problems
    return Art(**values)


def with_symbol_looks(board: Board, file: File, reader: Reader, problems: list[Problem]) -> Board:
    """The board with the names and the pictures that its file gives to its symbols."""
    looks = []
    for symbol, (letter, table) in symbol_tables(file).items():
        look = SymbolLook((table or {}).get("name") or "")
        if (written := (table or {}).get("picture")) is not None:
            try:
                look = look._replace(picture=_art_file(file, ("symbols", letter, "picture"), written, reader))
            except ProblemError as error:
                problems += error.problems
        if any(look):
            looks.append((symbol, look))
    return replace(board, grid=replace(board.grid, looks=tuple(looks))) if looks else board


def named_files(data: object) -> Iterator[tuple[Keys, str]]:
    """The keys and the path of each picture and font of the user's that these unchecked keys name."""

    def entries(table: object) -> Mapping[Any, Any]:
        return dict(enumerate(table)) if isinstance(table, list) else table if isinstance(table, dict) else {}

    spec = entries(data)
    named: dict[Keys, object] = {("art", key): entries(spec.get("art")).get(key) for key in ART_ENDINGS}
    for letter, table in entries(spec.get("symbols")).items():
        named["symbols", letter, "picture"] = entries(table).get("picture")
    for keys, path in named.items():
        if isinstance(path, str) and PureWindowsPath(path).suffix:
            yield keys, path
    for key in ("boards", "games"):
        for index, held in entries(spec.get(key)).items():
            yield from (((key, index, *keys), path) for keys, path in named_files(held))


def _art_file(file: File, keys: tuple[str, ...], written: str, reader: Reader) -> ArtFile:
    folder = Path(os.path.realpath(file.source.path)).parent
    name = PureWindowsPath(written)  # which reads the paths of every system
    path = folder.joinpath(*name.parts)
    endings = ART_ENDINGS.get(keys[-1], PICTURE_ENDINGS)
    ours = bundled_pictures() if endings == PICTURE_ENDINGS and not name.suffix else {}
    if (own_name := name.as_posix().lower()) in ours:
        return ArtFile(own_name, read_file(ours[own_name], reader), bundled=True)
    if name.suffix.lower() not in endings:
        message = f"{quoted(written)} is not a kind of file that {quoted(keys[-1])} takes."
        hint = f"Use a file that ends in {', '.join(endings)}."
        if ours:
            hint += " " + suggestion(written, ours, "Our own pictures are")
    elif name.anchor or ":" in written or "\0" in written or not _lies_in(path, folder):
        message = f"{quoted(written)} is not in this file's folder, or below it."
        hint = 'Copy it there, and give its path from there, as in "art/logo.svg".'
    else:
        return ArtFile(name.name, read_file(path, reader, partial(file.source.place, *keys, value=True)))
    raise ProblemError([file.source.problem("bad-art", message, hint, *keys)])


def _lies_in(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(folder)  # links are followed first
