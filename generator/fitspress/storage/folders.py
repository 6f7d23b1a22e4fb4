"""Updating folders of generated files all at once: every new file arrives, or nothing changes."""

import errno
import os
import shutil
import signal
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from hashlib import file_digest, sha256
from itertools import count
from pathlib import Path, PurePosixPath

from fitspress.inputs import is_input, refuse_if_input
from fitspress.storage.files import writing

_DRAFTS = ".fitspress-draft-"
_ABANDONED_AFTER = 3600  # seconds; only a build that was killed outright leaves its drafts behind


class FolderUpdate:
    """New files for one folder, kept in a hidden folder inside it until they are all written."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.written: dict[str, str] = {}  # each new file's name, and its SHA-256
        self.ours: Mapping[str, str] = {}  # the same for the earlier files that these replace
        self.removed: list[str] = []
        self.kept: dict[str, str] = {}  # files of the user's that stood in the way, and their new names
        self._drafts = folder / f"{_DRAFTS}{os.urandom(6).hex()}"
        self.new_folders: list[Path] = []
        self._moves: list[tuple[Path, Path]] = []

    def read(self, name: str) -> bytes | None:
        try:
            return (self.folder / name).read_bytes() if (self.folder / name).is_file() else None
        except OSError:
            return None

    def add(self, name: str, content: bytes) -> str:
        """Write a draft of this file, and return its SHA-256."""
        if not _is_inside(name):
            raise ValueError(f"{name!r} is not inside the folder")
        refuse_if_input(self.folder / name)
        with writing(self.folder):
            self._make_folder(self._drafts)
        with writing(self.folder / name):
            (self._drafts / str(len(self.written))).write_bytes(content)
        self.written[name] = sha256(content).hexdigest()
        return self.written[name]

    def commit(self) -> None:
        for number, (name, digest) in enumerate(self.written.items()):
            target = self.folder / name
            with writing(target):
                self._make_folder(target.parent)
                if target.is_dir():
                    raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
                if _digest(target) in (digest, self.ours.get(name, digest)):
                    self._discard(target)
                elif os.path.lexists(target):
                    self._keep(name)
                self._move(self._drafts / str(number), target)
        for name, digest in self.ours.items():
            target = self.folder / name
            stale = name not in self.written and _is_inside(name) and not _is_linked(name, self.folder)
            if stale and _digest(target) == digest and not is_input(target):
                with writing(target):
                    self._discard(target)
                self.removed.append(name)

    def undo(self) -> None:
        while self._moves:
            source, target = self._moves.pop()
            target.replace(source)

    def tidy(self) -> None:
        shutil.rmtree(self._drafts, ignore_errors=True)
        for folder in {(self.folder / name).parent for name in self.removed}:
            with suppress(OSError):  # it holds something, so it stays
                folder.rmdir()
        with suppress(OSError):
            for drafts in self.folder.glob(f"{_DRAFTS}*"):
                if time.time() - drafts.stat().st_mtime > _ABANDONED_AFTER:
                    shutil.rmtree(drafts, ignore_errors=True)

    def _make_folder(self, folder: Path) -> None:
        if not folder.is_dir():
            if folder.parent != folder:
                self._make_folder(folder.parent)
            folder.mkdir(exist_ok=True)
            self.new_folders.append(folder)

    def _move(self, source: Path, target: Path) -> None:
        source.replace(target)
        self._moves.append((source, target))

    def _discard(self, file: Path) -> None:
        self._move(file, self._drafts / f"old-{len(self._moves)}")

    def _keep(self, name: str) -> None:
        path = PurePosixPath(name)
        names = (
            str(path.with_stem(f"{path.stem}.yours{number if number > 1 else ''}")) for number in count(1)
        )
        self.kept[name] = next(free for free in names if not os.path.lexists(self.folder / free))
        self._move(self.folder / name, self.folder / self.kept[name])


@contextmanager
def updating(folders: list[Path]) -> Iterator[list[FolderUpdate]]:
    """Commits every update when the block ends well, and none of them otherwise.

    It first waits for any other update of these folders to end.
    """
    updates = [FolderUpdate(folder) for folder in folders]
    locks = ExitStack()
    try:
        # Always in the same order, so that two builds cannot wait for each other.
        for lock_file, folder in sorted({_lock_file(folder): folder for folder in folders}.items()):
            with writing(lock_file):
                _wait_for_turn(lock_file, folder, locks)
        yield updates
        with _uninterrupted():
            try:
                for update in updates:
                    update.commit()
            except BaseException:
                for update in reversed(updates):
                    update.undo()
                raise
    finally:
        with locks, _uninterrupted():
            for update in updates:
                update.tidy()
            # Deepest first: one update may have made the folder that holds another's.
            for folder in sorted((new for each in updates for new in each.new_folders), reverse=True):
                with suppress(OSError):  # it holds something, so it stays
                    folder.rmdir()


def _lock_file(folder: Path) -> Path:
    """A lock file outlasts its lock, so it is kept out of the user's folder. Each user has their own."""
    place = os.path.realpath(folder).casefold()  # many disks ignore letter case
    digest = sha256(os.fsencode(f"{os.path.expanduser('~')}\n{place}")).hexdigest()[:16]  # noqa: PTH111
    return Path(tempfile.gettempdir(), f"fitspress-{digest}.lock")


def _wait_for_turn(lock_file: Path, folder: Path, locks: ExitStack) -> None:
    import logging

    from filelock import FileLock, Timeout

    lock = FileLock(lock_file)
    try:
        locks.enter_context(lock.acquire(timeout=0))
    except Timeout:
        logging.getLogger("fitspress").warning("Waiting for another build that writes to %s.", folder)
        locks.enter_context(lock.acquire())


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C and termination back for the moment that it takes to rename the files."""
    if threading.current_thread() is not threading.main_thread():  # signals reach only that one
        yield
        return
    caught: list[int] = []
    before = {
        sent: signal.signal(sent, lambda number, _: caught.append(number))
        for sent in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for sent, handler in before.items():
            signal.signal(sent, handler)
        for number in caught[:1]:
            signal.raise_signal(number)


def _is_inside(name: str) -> bool:
    return all(part not in ("", ".", "..") for part in name.split("/")) and not set(name) & set("\\:\0")


def _is_linked(name: str, folder: Path) -> bool:
    return any((folder / parent).is_symlink() for parent in PurePosixPath(name).parents[:-1])


def _digest(path: Path) -> str | None:
    """None for anything but a plain file that can be read."""
    try:
        if path.is_symlink() or not path.is_file():
            return None
        with path.open("rb") as file:
            return file_digest(file, "sha256").hexdigest()
    except (OSError, ValueError):
        return None
