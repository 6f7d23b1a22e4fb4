"""Writing one file so that a reader sees the old one or the new one, never half of either."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from fitspress.inputs import refuse_if_input
from fitspress.problems import Place, refusal

_FILE_IN_THE_WAY = "A file stands where a folder is needed: move it, or choose another place."
_HINTS = {
    errno.ENOSPC: "Free some space, or write to another disk.",
    errno.EDQUOT: "Free some space, or write to another disk.",
    errno.EISDIR: "A folder has that name: move it, or choose another name.",
    errno.ENOTDIR: _FILE_IN_THE_WAY,
    errno.EEXIST: _FILE_IN_THE_WAY,
    errno.ENAMETOOLONG: "Choose a shorter name.",
}


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write `path` into a problem."""
    try:
        yield
    except OSError as error:
        hint = _HINTS.get(
            error.errno or 0, "Choose a place you may write to, and close programs that use it."
        )
        message = f"Cannot write there: {error.strerror or error}."
        raise refusal("cannot-write", message, hint, Place(str(path))) from None


@contextmanager
def replacing(path: Path, *, overwrite: bool = True, is_edit: bool = False) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `path` (and its permissions) only if the block ends well.

    A file that the command has read is refused, unless this is an edit of it.
    """
    with writing(path):
        if not overwrite and os.path.lexists(path):
            hint = "Choose another name, or move that file away."
            raise refusal("file-exists", "That file exists, and was left as it is.", hint, Place(str(path)))
        if not is_edit:
            refuse_if_input(path)
        if path.exists() and not path.is_file():
            # A device or a pipe must not be replaced, and a folder fails here with the right error.
            with path.open("wb") as file:
                yield file
            return
        target = Path(os.path.realpath(path))  # through a link, so that the link survives
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        draft = target.with_name(f".fitspress-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def write_file(path: Path, content: bytes, *, overwrite: bool = True, is_edit: bool = False) -> None:
    """Write `path` whole, with any folders it needs."""
    with replacing(path, overwrite=overwrite, is_edit=is_edit) as file:
        file.write(content)
