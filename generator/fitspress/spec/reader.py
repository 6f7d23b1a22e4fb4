"""Where a spec's bytes come from. The caller chooses, so it can confine or follow the reading."""

import errno
import os
from collections.abc import Callable, Mapping
from pathlib import Path

from fitspress.inputs import note_input
from fitspress.problems import Place, ProblemError, refusal
from fitspress.spec import limits
from fitspress.spec.bundled import is_bundled
from fitspress.spec.names import quoted

Reader = Callable[[Path], bytes]
"""Gives a file's content, or raises OSError."""


def is_art(path: Path) -> bool:
    return any(path.suffix.lower() in endings for endings in limits.ART_ENDINGS.values())


def most_bytes(path: Path) -> int:
    if path.suffix.lower() in limits.BUNDLE_ENDINGS:
        return limits.BUNDLE_BYTES
    return limits.ART_BYTES if is_art(path) else limits.FILE_BYTES


def read_disk(path: Path) -> bytes:
    """At most one byte past the limit, so that an endless file is refused as quickly as a large one."""
    no_wait = getattr(os, "O_NONBLOCK", 0)  # opening a pipe that nobody writes to would never return
    with open(path, "rb", opener=lambda name, flags: os.open(name, flags | no_wait)) as file:
        note_input(path)
        if no_wait:
            os.set_blocking(file.fileno(), True)
        return file.read(most_bytes(path) + 1)


class RecordingReader:
    """Keeps every path that was tried, whether or not it could be read."""

    def __init__(self, reader: Reader = read_disk) -> None:
        self._reader = reader
        self.paths: list[Path] = []

    def __call__(self, path: Path) -> bytes:
        if path not in self.paths:
            self.paths.append(path)
        return self._reader(path)


class MemoryReader:
    """Serves the given files and the bundled ones, and nothing else."""

    def __init__(self, files: Mapping[Path, bytes]) -> None:
        self._files = {os.path.realpath(path): content for path, content in files.items()}

    def __call__(self, path: Path) -> bytes:
        content = self._files.get(os.path.realpath(path))
        if content is not None:
            return content
        if is_bundled(path):
            return read_disk(path)
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))


def read_file(path: Path, reader: Reader, asked_at: Callable[[], Place] | None = None) -> bytes:
    """The file's content, or a problem: placed where the file was asked for, if another file did so."""
    try:
        content = reader(path)
    except (OSError, ValueError) as error:  # ValueError: a path that no system can have
        raise _unreadable(path, error, asked_at() if asked_at else Place(str(path))) from None
    if len(content) > most_bytes(path):
        message = f"The file is larger than the limit of {most_bytes(path) >> 20} MB."
        hint = "A spec or a list of moves is a few kilobytes: check that this is the right file."
        if is_art(path):
            hint = "Use a smaller picture or font."
        elif path.suffix.lower() in limits.BUNDLE_ENDINGS:
            hint = "Save the spec and its pictures from it, and open those."
        raise refusal("file-too-large", message, hint, Place(str(path)))
    return content


def _unreadable(path: Path, error: Exception, place: Place) -> ProblemError:
    name = "that name" if place.line is None else f"the name {quoted(str(path))}"
    if isinstance(error, FileNotFoundError | NotADirectoryError | ValueError):
        return refusal("missing-file", f"There is no file with {name}.", "Check the path's spelling.", place)
    if isinstance(error, IsADirectoryError):
        return refusal("not-a-file", f"A folder has {name}, not a file.", "Name a file inside it.", place)
    reason = getattr(error, "strerror", None) or error
    hint = "Check that you may read it, and close any program that locks it."
    return refusal("cannot-read", f"Cannot read the file with {name}: {reason}.", hint, place)
