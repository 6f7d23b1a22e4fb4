"""A document, and what `check` says of it."""

import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from fitspress.engine import STANDARD
from fitspress.problems import Problem, ProblemError, refusal
from fitspress.products.checks.specs import check
from fitspress.products.editing.workspace import Workspace, folder_of
from fitspress.spec import MemoryReader, Reader, Report, Source, Spec, inspect, limits, read_source, safe_name
from fitspress.spec.bundled import bundled_name, is_bundled
from fitspress.spec.decoding import decode
from fitspress.spec.definitions import is_board
from fitspress.spec.editing import with_keys
from fitspress.spec.games import name_of
from fitspress.spec.one_file import board_table
from fitspress.spec.toml_source import TomlSource

TEXT_ERRORS = ("text-too-long", "unsettable-text")
UNFINISHED = (*TEXT_ERRORS, "broken-set")
"""The errors of a board that was read whole, and so plays as it is written."""


@dataclass(frozen=True)
class Document:
    """A board, a pack or a game as an editor holds it. Its text may have errors."""

    name: str  # of its file; empty if it came from none, and is then named after what it holds
    content: bytes
    art: Mapping[str, bytes] = field(default_factory=dict)  # pictures and fonts, by their relative paths
    rules: str = STANDARD
    in_hand: int = 0  # which of its boards is being edited, from 0
    is_file: bool = False  # it is saved to the workspace's FILE


def checked(workspace: Workspace, document: Document) -> "Checked":
    return Checked(workspace, document)


class Checked:
    """A document where its workspace puts it. Each answer is worked out when it is first asked for."""

    def __init__(self, workspace: Workspace, document: Document) -> None:
        self.workspace, self.document = workspace, document
        self.path = workspace.path_for(document.name, document.is_file)
        self.folder = folder_of(self.path)
        art = {self.folder / name: content for name, content in document.art.items()}
        self.reader = workspace.reader({**art, self.path: document.content})

    def changed(self, **changes: Any) -> "Checked":
        """The same document with other values in these of its fields."""
        return Checked(self.workspace, replace(self.document, **changes))

    @property
    def text(self) -> str:
        return decode(self.document.content, self.path).text

    @cached_property
    def source(self) -> Source:
        """The whole file's keys. Raises `ProblemError` if the text cannot be read at all."""
        return read_source(self.path, MemoryReader({self.path: self.document.content}))

    @cached_property
    def board_count(self) -> int:
        """How many boards a pack or a game lists. It is 0 for a board, and for a text that cannot be read."""
        with suppress(ProblemError):
            if not is_board(self.source):
                boards = self.source.data.get("boards")
                if boards is None and (spec := self.whole_report.spec):  # it inherits them
                    boards = list(spec.game.boards)
                return len(boards) if isinstance(boards, list) and len(boards) <= limits.BOARDS else 0
        return 0

    @property
    def in_hand(self) -> int | None:
        """None unless the file lists boards. It may list fewer than when one was chosen."""
        return max(0, min(self.document.in_hand, self.board_count - 1)) if self.board_count else None

    @cached_property
    def whole_report(self) -> Report:
        return check_under(self.path, self.document.rules, self.reader)

    @cached_property
    def report(self) -> Report:
        """What `check` says of the board in hand."""
        if self.in_hand is None:
            return self.whole_report
        return check_under(f"{self.path}/{self.in_hand + 1}", self.document.rules, self.reader)

    @property
    def spec(self) -> Spec | None:
        """The board in hand, or the nearest thing to it while it has errors."""
        spec = self.report.spec
        return spec if spec and spec.game.kind == "board" else None

    def errors(self, despite: Collection[str] = UNFINISHED) -> list[Problem]:
        problems = self.report.problems
        return [each for each in problems if each.severity == "error" and each.code not in despite]

    def playable(self, despite: Collection[str] = UNFINISHED) -> Spec:
        """The board in hand. It is never the nearest thing to it, which would play and score as another."""
        if self.errors(despite):
            raise ProblemError(self.report.problems)
        if self.spec is None:
            raise ProblemError([NO_BOARD])
        return self.spec

    @property
    def title(self) -> str:
        """The name of the pack or the game, or else of the board. It is empty if the text has neither."""
        if self.in_hand is not None and self.report.files:
            return name_of(self.report.files[0])
        return self.spec.board.name if self.spec else ""

    @property
    def file_name(self) -> str:
        """What to call the file that saving it makes."""
        if self.document.name or self.document.is_file or not self.title:
            return self.path.name
        return f"{safe_name('-'.join(self.title.lower().split()))}.toml"

    @cached_property
    def files_read(self) -> dict[str, bytes]:
        """The user's other files that the text refers to, by their paths from its folder."""
        found: dict[str, bytes] = {}

        def read(path: Path) -> bytes:
            content, real = self.reader(path), os.path.realpath(path)
            if real != os.path.realpath(self.path) and not is_bundled(path):
                found[Path(os.path.relpath(real, self.folder)).as_posix()] = content
            return content

        report = inspect(self.path, reader=read)
        # While the text has errors, it may name a picture that nothing has got as far as reading.
        named = {
            name: file for name, file in self.document.art.items() if name.encode() in self.document.content
        }
        return found if report.ok else named | found

    def with_boards_listed(self) -> "Checked":
        """The same document, with any boards that it only inherits written in its own list."""
        if self.in_hand is None or "boards" in self.source.data:
            return self
        spec = self.whole_report.accepted()
        names = (bundled_name(source.path, source.within) for source in spec.sources)
        boards = [name or board_table(spec, index) for index, name in enumerate(names)]
        return self.changed(content=with_keys(self.source, {("boards",): boards}))

    def board_source(self) -> Source:
        """The keys of the board in hand, for editing. One that a pack only names is first copied into it."""
        if self.in_hand is None:
            return self.source
        source = self.with_boards_listed().source
        assert isinstance(source, TomlSource)  # no other format lists boards
        if not isinstance(source.data["boards"][self.in_hand], dict):
            content = with_keys(source, {("boards", self.in_hand): board_table(self.playable(), 0)})
            source = source.retyped(decode(content, self.path).text)
        return source.part("boards", self.in_hand)


NO_BOARD = Problem(
    "not-a-board", "This is a game that has no boards.", "Give it [[boards]], each with a grid."
)


def check_under(name: str | Path, rules: str, reader: Reader) -> Report:
    """As `check`. A spec that lacks the rule set is checked under the standard one, with no error."""
    report = check(name, rules, reader=reader)
    if any(problem.code == "unknown-rules" for problem in report.problems):
        return check(name, reader=reader)
    return report


def readable(report: Report) -> Spec:
    """A spec to copy from. It may be unfinished, but nothing in it may have been left unread."""
    if report.spec and all(each.severity != "error" or each.code in UNFINISHED for each in report.problems):
        return report.spec
    raise ProblemError(report.problems)


def only_in_toml(what: str) -> ProblemError:
    hint = "Open the file as a new document, which is TOML, and carry on there."
    return refusal("cannot-edit", f"Only a TOML file can hold {what}.", hint)


def table_of(value: object) -> dict[str, Any]:
    """A table as it is written, or an empty one in place of a value of any other kind."""
    return value if isinstance(value, dict) else {}
