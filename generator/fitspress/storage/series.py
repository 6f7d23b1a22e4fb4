"""Pages as SVG files beside each other: pad.svg, pad-02.svg and so on."""

import glob
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from fitspress.inputs import is_input, refuse_if_input
from fitspress.storage.files import write_file


def sealed(ending: str, content: bytes) -> bytes:
    """With a last line by which a later run knows that this page of the series is ours, and unedited."""
    digest = sha256(ending.encode(errors="replace") + content).hexdigest()[:16]
    return content + f"<!-- fitspress {digest} -->\n".encode()


def write_series(first: Path, pages: Iterable[tuple[str, bytes]]) -> tuple[list[Path], list[Path]]:
    """The files written, and the sealed ones of a longer run that were removed.

    Each page comes with what to add to the stem of its name.
    """
    files = {first.with_stem(first.stem + ending): content for ending, content in pages}
    for path in files:  # before any is written
        refuse_if_input(path)
    for path, content in files.items():
        write_file(path, content)
    removed = []
    for path in sorted({*first.parent.glob(f"{glob.escape(first.stem)}-*{first.suffix}")} - {*files}):
        if is_input(path):
            continue
        with suppress(OSError):
            content = path.read_bytes() if path.is_file() and not path.is_symlink() else b""
            if content == sealed(path.stem[len(first.stem) :], content.rpartition(b"<!-- fitspress ")[0]):
                path.unlink()
                removed.append(path)
    return list(files), removed
