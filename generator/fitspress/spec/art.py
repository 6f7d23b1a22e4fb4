"""The `[art]` table, and the files that it names. They may come from a stranger."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any

from fitspress.engine import Art, ArtFile
from fitspress.problems import Problem, ProblemError
from fitspress.spec.files import File
from fitspress.spec.limits import ART_ENDINGS
from fitspress.spec.names import quoted
from fitspress.spec.reader import Reader, read_file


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
            values[key] = _art_file(file, key, reader) if key in ART_ENDINGS else file.data["art"][key]
        except ProblemError as error:
            problems += error.problems
    logo, cover = values.get("logo"), values.get("cover")
    if logo and cover and logo != cover and logo.name.casefold() == cover.name.casefold():
        values["cover"] = ArtFile(f"cover-{cover.name}", cover.content)  # they are shared in one folder
    return Art(**values)


def _art_file(file: File, key: str, reader: Reader) -> ArtFile:
    written = file.data["art"][key]
    folder = Path(os.path.realpath(file.source.path)).parent
    name = PureWindowsPath(written)  # which reads the paths of every system
    path = folder.joinpath(*name.parts)
    if name.suffix.lower() not in ART_ENDINGS[key]:
        message = f"{quoted(written)} is not a kind of file that {quoted(key)} takes."
        hint = f"Use a file that ends in {', '.join(ART_ENDINGS[key])}."
    elif name.anchor or ":" in written or "\0" in written or not _lies_in(path, folder):
        message = f"{quoted(written)} is not in this file's folder, or below it."
        hint = 'Copy it there, and give its path from there, as in "art/logo.svg".'
    else:
        content = read_file(path, reader, partial(file.source.place, "art", key, value=True))
        return ArtFile(name.name, content)
    raise ProblemError([file.source.problem("bad-art", message, hint, "art", key)])


def _lies_in(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(folder)  # links are followed first
