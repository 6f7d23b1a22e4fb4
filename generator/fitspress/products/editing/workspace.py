"""An editor's only way to the disk: FILE, and what FILE refers to."""

import os
import re
import threading
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from fitspress.problems import Place, ProblemError, refusal
from fitspress.products.new import game_reference
from fitspress.spec import (
    MemoryReader,
    Reader,
    RecordingReader,
    Source,
    Spec,
    bundled_games,
    inspect,
    limits,
    read_disk,
    safe_name,
)
from fitspress.spec.bundled import is_bundled, parse_bundled
from fitspress.spec.decoding import decode
from fitspress.spec.reader import read_file
from fitspress.storage.files import write_file

_WORKBOOKS = (".xlsx", ".xls", ".xlsb", ".ods", ".fods", ".numbers")
_PACKED = (b"PK\x03\x04", b"%PDF-")
_GAME_KEY = re.compile(r"^[ \t]*+game[ \t]*+=.*", re.MULTILINE)


def _holds_boards(source: Source) -> bool:
    """Whether it is a pack or a game with boards inside it, which is edited and saved as a whole."""
    boards = None if "grid" in source.data else source.data.get("boards")
    return (
        isinstance(boards, list)
        and len(boards) <= limits.BOARDS
        and any(isinstance(board, dict) for board in boards)
    )


class OnDisk(NamedTuple):
    content: bytes | None  # None while there is no such file

    @property
    def version(self) -> str | None:
        return None if self.content is None else sha256(self.content).hexdigest()[:16]


class Workspace:
    def __init__(self, file: str | None, game: str | None = None) -> None:
        """`game` is a bundled one, for a FILE that names none."""
        self.game, file = game, file or game
        for problem in inspect(file, game=game).problems if game and file else ():
            if (problem.code, problem.severity) == ("other-game", "error"):
                raise ProblemError([problem])
        self.like = None  # a bundled name that was given in place of a file
        if file is not None and not Path(file).is_file() and parse_bundled(file):
            inspect(file).accepted()
            self.like, file = file, None
        if file is not None and Path(file).parent.is_file():  # such as lakes.toml/2
            file = str(Path(file).parent)
        self.file = None if file is None else Path(file)
        self._lock = threading.RLock()
        # Neither shrinks, so that a slip in FILE on disk does not take its game from the work in hand.
        self._referred: frozenset[str] = frozenset()
        self._own_games: dict[str, str] = {}
        self.holds = self._kind()
        self.survey()

    def _kind(self) -> str | None:
        """What FILE is. A "board" (or a pack) is saved to. A "game" of several files, and a "workbook",
        ZIP file or PDF, are only read.
        """
        if self.file is None:
            return None
        content = self.on_disk().content
        if self.file.suffix.lower() in _WORKBOOKS or (content or b"").startswith(_PACKED):
            if content is None:
                hint = f"Use {self.file.with_suffix('.toml')}, or .csv to open it in a spreadsheet too."
                raise refusal(
                    "cannot-edit", "The studio does not write workbooks.", hint, Place(str(self.file))
                )
            return "workbook"
        report = inspect(self.file)
        if any(problem.code == "not-text" for problem in report.problems) and not report.files:
            raise ProblemError(report.problems)
        is_game = report.files and not (report.files[0].is_board or _holds_boards(report.files[0].source))
        return "game" if is_game else "board"

    @property
    def target(self) -> Path | None:
        """The file that Save writes. With none, saving is a download."""
        return self.file if self.holds == "board" else None

    @property
    def key(self) -> str:
        """Tells work on this FILE from work on any other, in the browser's storage."""
        return sha256(os.fsencode(os.path.realpath(self.file) if self.file else self.like or "")).hexdigest()[
            :16
        ]

    def path_for(self, name: str, is_file: bool = False) -> Path:
        """Where a document of this file name is taken to lie, which is what its paths are relative to."""
        if is_file and self.target:
            return self.target
        folder = self.file.parent if self.file else Path()
        return folder / safe_name(name or "board.toml")

    def on_disk(self) -> OnDisk:
        try:
            return OnDisk(read_file(self.file, read_disk) if self.file else None)
        except ProblemError as error:
            if error.problems[0].code == "missing-file":
                return OnDisk(None)
            raise

    def survey(self) -> str:
        """Learn what FILE refers to now. The answer changes whenever one of those files does."""
        if self.file is None:
            return ""
        with self._lock:
            recorder = RecordingReader()
            spec = _follow(self.file, recorder)
            # A pack that is in hand is no game for other boards.
            if (
                spec
                and not spec.lineage.top.source.bundled
                and not (self.target and spec.game.kind != "board")
            ):
                game = spec.lineage.top.source.name
                inspect(game, reader=recorder)  # for its other boards
                self._own_games[game_reference(spec, self.file)] = str(game)
            self._referred |= {os.path.realpath(path) for path in recorder.paths if "\0" not in str(path)}
            return _stamp(self._referred - {os.path.realpath(self.file)})

    def games(self) -> dict[str, str]:
        """Each game and pack on offer: what a board's `game` key calls it, and the name to load it by."""
        with self._lock:
            return self._own_games | {name: name for name in bundled_games()}

    def spec_name(self, reference: str) -> str:
        """The name by which to load a game on offer, or one of its boards such as `fits/3`."""
        names = self.games()
        game, _, number = reference.rpartition("/")
        if reference in names:
            return names[reference]
        if game in names and number.isdecimal():
            return f"{names[game]}/{number}"
        raise refusal("bad-request", "That game is not on offer.", "Reload the page.")

    def reader(self, files: dict[Path, bytes] | None = None) -> Reader:
        """Serves `files`, the bundled specs, FILE, what FILE refers to, and the user's own games."""
        from_memory = MemoryReader(files or {})

        def read(path: Path) -> bytes:
            try:
                return from_memory(path)
            except FileNotFoundError:
                if "\0" not in str(path) and (os.path.realpath(path) in self._referred or self._admit(path)):
                    return read_disk(path)
                raise

        return read

    def _admit(self, path: Path) -> bool:
        """Work kept from an earlier run may name a game that FILE no longer does.

        Only the user's own game is let in, and only with no errors, which would quote from other files.
        """
        if self.target is None or path.suffix != ".toml" or not _is_own_file(path):
            return False
        report, target = inspect(path), os.path.realpath(self.target)
        faulty = {
            os.path.realpath(each.place.file or "") for each in report.problems if each.severity == "error"
        }
        if faulty - {target} or not report.files or report.files[0].is_board:
            return False
        if not all(is_bundled(file.source.path) or _is_own_file(file.source.path) for file in report.files):
            return False
        with self._lock:
            self._referred |= {os.path.realpath(file.source.path) for file in report.files}
        return True

    def may_hold(self, name: str, content: bytes) -> bool:
        """Whether a picture or a font could be saved beside FILE under this name, with no file lost."""
        path = self.target and folder_of(self.target) / name
        try:
            return path is None or not os.path.lexists(path) or read_disk(path) == content
        except OSError:
            return False

    def save(self, content: bytes, version: str | None, art: Mapping[Path, bytes] = {}) -> OnDisk:
        """Write FILE unless it has changed since `version`, and say what it holds afterwards.

        `art` is the pictures and fonts that it names and the browser sent. They go beside it.
        """
        if self.target is None:
            raise refusal("bad-request", "There is no file to save to.", "Download the board instead.")
        with self._lock:
            self.survey()
            for path in (path for path, file in art.items() if not self.may_hold(path.name, file)):
                hint = "Choose it again under “Credit and look”, and it gets another name."
                raise refusal("file-exists", f"Not saved: another file is already called {path.name}.", hint)
            self._refuse_new_references(self.target, content, art)
            found = self.on_disk()
            if found.content != content and found.version not in (None, version):
                return found
            for path in (path for path in art if not path.exists()):
                write_file(path, art[path])
            if found.content != content:
                write_file(self.target, content)
            return OnDisk(content)

    def _refuse_new_references(self, target: Path, content: bytes, art: Mapping[Path, bytes]) -> None:
        """Otherwise the browser could reach any file, by first making FILE refer to it."""
        recorder = RecordingReader(self.reader({**art, target: content}))
        _follow(target, recorder)
        folder = folder_of(target)
        for path in recorder.paths:
            real = "" if "\0" in str(path) else os.path.realpath(path)
            # A bundled name is looked for beside the file first.
            name = Path(real).relative_to(folder).as_posix() if Path(real).is_relative_to(folder) else ""
            is_name = (parse_bundled(name) and not path.is_file()) or path in art
            if not (real in self._referred or is_name or (real and is_bundled(path))):
                message = "Not saved: the board names a file that the one on disk does not."
                hint = (
                    "The studio follows only paths that are in the file already: add it with a text editor."
                )
                raise refusal("new-reference", message, hint, Place(str(target)))


def folder_of(path: Path) -> Path:
    """Where a spec's pictures and fonts lie. If `path` is a link, they are beside the file itself."""
    return Path(os.path.realpath(path)).parent


def _is_own_file(path: Path) -> bool:
    try:
        return path.is_file() and (os.name != "posix" or path.lstat().st_uid == os.getuid())
    except OSError:
        return False


def _follow(file: Path, reader: Reader) -> Spec | None:
    """Read `file` and all that it refers to. Its game is followed even if the rest of it is not TOML."""
    report = inspect(file, reader=reader)
    if report.files:
        return report.spec
    try:
        line = _GAME_KEY.search(decode(read_file(file, reader), file).text)
    except ProblemError:
        return None
    if line:
        stand_in = f'{line[0]}\ngrid = ""'.encode()
        inspect(file, reader=lambda path: stand_in if path == file else reader(path))
    return None


def _stamp(paths: Iterable[str]) -> str:
    digest = sha256()
    for path in map(Path, sorted(paths)):
        try:
            digest.update(f"{path.stat().st_mtime_ns} ".encode())
        except OSError:
            continue
    return digest.hexdigest()[:16]
