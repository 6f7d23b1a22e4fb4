"""`build --watch`: doing the work again whenever a file that it read, or tried to read, changes."""

import os
import time
from collections.abc import Callable
from pathlib import Path

import click

from fitspress.cli import reporting
from fitspress.problems import ProblemError
from fitspress.spec import Reader, read_disk

_SETTLE_MS = 50  # an editor's save is several steps, close together
_RECHECK_MS = 300  # for what sends no events: network drives, and a folder that is replaced


class _Snapshot:
    """A reader that remembers what it saw, so that even a save made during a build is noticed."""

    def __init__(self) -> None:
        self._seen: dict[Path, bytes | None] = {}

    def __call__(self, path: Path) -> bytes:
        self._seen.setdefault(path, None)
        self._seen[path] = content = read_disk(path)
        return content

    def folders(self) -> set[Path]:
        """Folders, not files, are watched: an editor that saves by renaming makes a new file each time."""
        parents = {
            Path(os.path.realpath(path)).parent for path, seen in self._seen.items() if seen is not None
        }
        return {folder for folder in parents if folder.is_dir()} or {Path()}

    def is_stale(self) -> bool:
        return any(_content(path) != seen for path, seen in self._seen.items())


def watch(work: Callable[[Reader], None]) -> None:
    """Run `work`, which reads specs through the reader that it is given, after each save until Ctrl-C."""
    try:
        while True:
            snapshot = _Snapshot()
            try:
                work(snapshot)
            except ProblemError as error:
                reporting.show_problems(error.problems)
                click.echo("Nothing was built, and any earlier output is as it was.", err=True)
            click.echo("Watching for changes. Press Ctrl-C to stop.", err=True)
            _wait_for_change(snapshot)
            click.echo(err=True)
    except KeyboardInterrupt:
        click.echo("Stopped watching.", err=True)


def _wait_for_change(snapshot: _Snapshot) -> None:
    import watchfiles

    try:
        for _changes in watchfiles.watch(
            *snapshot.folders(),
            watch_filter=None,
            recursive=False,
            step=_SETTLE_MS,
            debounce=_RECHECK_MS,
            rust_timeout=_RECHECK_MS,
            yield_on_timeout=True,
        ):
            if snapshot.is_stale():
                return
    except (OSError, RuntimeError):  # a folder has gone, or the system has no watches to spare
        while not snapshot.is_stale():
            time.sleep(_RECHECK_MS / 1000)


def _content(path: Path) -> bytes | None:
    try:
        return read_disk(path)
    except (OSError, ValueError):
        return None
