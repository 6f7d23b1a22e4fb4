"""The files of one spec: finding each by name, opening it once, and gathering their problems."""

import os
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from fitspress.problems import Place, Problem, ProblemError
from fitspress.spec.bundled import bundled_games, bundled_path, parse_bundled
from fitspress.spec.bundles import UnpackingReader
from fitspress.spec.definitions import checked_data, is_board
from fitspress.spec.names import quoted, suggestion
from fitspress.spec.opening import read_source
from fitspress.spec.reader import Reader, read_file
from fitspress.spec.source import GAMES_PREFIX, Key, Keys, Source
from fitspress.spec.toml_source import TomlSource

_UNOPENED = ("missing-file", "not-a-file", "cannot-read")
_PART = re.compile(r"(.+)[/\\](?:([0-9]{1,4})|(games\.[^/\\]+))")  # lakes.toml/2, or lakes.toml/games.pocket


class File(NamedTuple):
    source: Source
    data: dict[str, Any]  # checked, with None for each value that was refused
    is_board: bool

    def rule_set(self, rules: str) -> dict[str, Any]:
        return self.entry("rule_sets", rules)[1]

    def entry(self, table: str, rules: str) -> tuple[str, dict[str, Any]]:
        """One rule set's part of a table, and its name as this file spells it."""
        for name, values in (self.data.get(table) or {}).items():
            if name.casefold() == rules.casefold():
                return name, values or {}
        return rules, {}


class Found(NamedTuple):
    file: File
    game: str | None = None  # its name, if it was found as a bundled game or as a round of one
    round: int | None = None  # from 1; `file` is then the game that lists it


class Files:
    def __init__(self, reader: Reader) -> None:
        self.reader = UnpackingReader(reader)
        self._opened: dict[str, File] = {}
        self._held: dict[tuple[Path, Keys], File] = {}
        self._games: dict[tuple[Source, str], File | None] = {}  # by the file and the key that name each
        self.problems: list[Problem] = []

    @property
    def opened(self) -> Iterable[File]:
        return [*self._opened.values(), *self._held.values()]

    def referred(self, by: File, *keys: Key) -> Found | None:
        """What the name or path at `keys` stands for. A path is relative to the file that wrote it."""
        name: Any = by.data
        for key in keys:
            name = name[key]
        if name is None:
            return None
        path = by.source.path
        if isinstance(name, dict):
            return Found(self._part(by, *keys))
        if game := self._held_game(self._open(path, None), name):
            return Found(game)
        folder = Path(os.path.realpath(path)).parent if os.path.islink(path) else path.parent  # noqa: PTH114
        asked_at = lambda: by.source.place(*keys, value=True)  # noqa: E731
        # Backslashes come from Windows, and the spec should open wherever it is sent.
        target = None if by.source.bundled and parse_bundled(name) else folder / name.replace("\\", "/")
        if target and by.source.container and PureWindowsPath(name).anchor:
            target = folder / PureWindowsPath(name).name  # what came packed can name no file outside
        return self.find(name, target, asked_at)

    def find(self, name: str, path: Path | None, asked_at: Callable[[], Place] | None = None) -> Found | None:
        """The file at `path`, or else the bundled game `name`. If neither, None, with the reason noted."""
        bundled = parse_bundled(name)
        try:
            if path is not None:
                try:
                    return Found(self._open(path, asked_at))
                except ProblemError as error:
                    if error.problems[0].code not in _UNOPENED:
                        raise
                    if bundled is None:
                        return self._inside(name, path, error, asked_at)
            assert bundled is not None
            return Found(self._open(bundled_path(bundled[0]), asked_at), *bundled)
        except ProblemError as error:
            self.problems += [_with_names(problem, name) for problem in error.problems]
            return None

    def _inside(
        self, name: str, path: Path, missing: ProblemError, asked_at: Callable[[], Place] | None
    ) -> Found:
        """A round of a game's file, or a game that a file holds."""
        match = _PART.fullmatch(name)
        if match is None:
            raise missing
        try:
            file = self._open(path.parent, asked_at)
        except ProblemError as error:
            raise (missing if error.problems[0].code in _UNOPENED else error) from None
        if match[2] and not file.is_board:
            return Found(file, None, int(match[2]))
        if game := self._held_game(file, match[3] or ""):
            return Found(game)
        raise missing

    def _held_game(self, file: File, name: str) -> File | None:
        key = name.removeprefix(GAMES_PREFIX)
        is_held = key != name and (file.data.get("games") or {}).get(key) is not None
        return self._part(file, "games", key) if is_held and file.source.kind == "toml" else None

    def _part(self, file: File, *keys: Key) -> File:
        """Its keys were checked with the rest of its file."""
        assert isinstance(file.source, TomlSource)
        table, index = keys
        identity = (file.source.path, (*file.source.within, *keys))
        part = File(file.source.part(*keys), file.data[str(table)][index], table == "boards")
        return self._held.setdefault(identity, part)

    def _open(self, path: Path, asked_at: Callable[[], Place] | None) -> File:
        identity = _identity(path)
        if identity not in self._opened:
            spec_path, content = self.reader.spec_at(path, read_file(path, self.reader, asked_at))
            if spec_path != path:
                identity = _identity(spec_path)
            if identity not in self._opened:
                file, problems = _checked_file(spec_path, content, self.reader.container(spec_path))
                self._opened[identity] = file
                self.problems += problems
        return self._opened[identity]

    def game_given(self, name: str) -> File | None:
        """The game that --game names. A path is relative to the working folder."""
        found = self.find(name, Path(name))
        if found and (found.round is not None or found.file.is_board):
            message = f"{quoted(name)} is a board, and --game needs a game."
            hint = f"Name a game file, or one of {', '.join(bundled_games())}."
            self.problems.append(Problem("not-a-game", message, hint))
            return None
        return found.file if found else None

    def game_referred(self, by: File, key: str) -> File | None:
        if (by.source, key) not in self._games:
            self._games[by.source, key] = self._game_referred(by, key)
        return self._games[by.source, key]

    def _game_referred(self, by: File, key: str) -> File | None:
        found = self.referred(by, key)
        if found and (found.round is not None or found.file.is_board):
            message = f"{quoted(by.data[key])} is a board, and {quoted(key)} needs a game."
            hint = f"Name a game file, or one of {', '.join(bundled_games())}."
            self.problems.append(by.source.problem("not-a-game", message, hint, key))
            return None
        return found.file if found else None


@lru_cache(maxsize=16)  # an editor reads the same games again after every key
def _checked_file(path: Path, content: bytes, container: Path | None) -> tuple[File, tuple[Problem, ...]]:
    source = read_source(path, lambda _: content)
    source.container = container
    data, problems = checked_data(source)
    return File(source, data, is_board(source)), (*source.problems, *problems)


def _identity(path: Path) -> str:
    try:
        return os.path.realpath(path)
    except (OSError, ValueError):  # reading it will say why
        return str(path)


def _with_names(problem: Problem, name: str) -> Problem:
    if problem.code != "missing-file":
        return problem
    if problem.place.line is not None and Path(name).suffix:
        hint = "Check its spelling. A path is relative to the file that it is written in."
    elif Path(name).suffix:
        hint = "Check the path's spelling, or start a spec there with: fitspress new FILE"
    else:
        hint = suggestion(name, bundled_games(), "Give a file's path, a board such as fits/1, or one of")
    return Problem(problem.code, problem.message, hint, problem.place)
