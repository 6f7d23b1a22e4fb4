"""The files that a command has read, which it must not then replace, move or remove.

Whatever reads a user's file notes it here, and `storage` asks before it touches one.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from fitspress.problems import Place, refusal

_inputs: ContextVar[set[Path] | None] = ContextVar("inputs", default=None)


@contextmanager
def protecting_inputs() -> Iterator[None]:
    """Encloses one command. Outside it, nothing is noted."""
    token = _inputs.set(set())
    try:
        yield
    finally:
        _inputs.reset(token)


def note_input(path: Path) -> None:
    if (inputs := _inputs.get()) is not None:
        inputs.add(path)


def is_input(path: Path) -> bool:
    """The disk decides what is the same file, since links and letter case give one file many names."""
    inputs = _inputs.get()
    if not inputs or not os.path.isfile(path):  # noqa: PTH113 (it raises for no name)
        return False
    for each in inputs:
        with suppress(OSError):
            if path.samefile(each):
                return True
    return False


def refuse_if_input(path: Path) -> None:
    if is_input(path):
        message = "This command reads that file, so it does not write over it. Nothing was changed."
        raise refusal("file-exists", message, "Write to another name or folder.", Place(str(path)))
