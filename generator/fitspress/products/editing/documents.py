"""A document, and what `check` says of it."""

import os
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from fitspress.engine import STANDARD, ArtFile
from fitspress.problems import Problem, ProblemError, refusal
from fitspress.products.checks.specs import check
from fitspress.products.editing.workspace import Workspace, folder_of
from fitspress.spec import MemoryReader, Reader, Report, Source, Spec, inspect, limits, read_source, safe_name
from fitspress.spec.art_files import in_one_folder, symbol_pictures, with_art_files
from fitspress.spec.bundled import bundled_name, is_bundled
from fitspress.spec.decoding import decode
from fitspress.spec.definitions import is_board
from fitspress.spec.editing import with_keys
from fitspress.spec.games import name_of
from fitspress.spec.one_file import board_table
from fitspress.spec.rules_note import without_rules_note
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

    @property
    def noted_rules(self) -> str:
        """The rule set that a command would take from the text's first line."""
        return without_rules_note(self.document.content)[1]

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

    @property
    def board_name(self) -> str:
        """What a command calls the board in hand."""
        return str(self.path) if self.in_hand is None else f"{self.path}/{self.in_hand + 1}"

    @cached_property
    def whole_report(self) -> Report:
        return check_under(self.path, self.document.rules, self.reader)

    @cached_property
    def report(self) -> Report:
        """What `check` says of the board in hand."""
        if self.in_hand is None:
            return self.whole_report
        return check_under(self.board_name, self.document.rules, self.reader)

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

    def art_with(self, files: Iterable[ArtFile]) -> tuple[dict[str, bytes], dict[ArtFile, ArtFile]]:
        """The art that the document uses, with these files added. Each gets a name that is free beside it."""
        others = {name.casefold(): content for name, content in self.files_read.items()}

        def may_hold(name: str, content: bytes) -> bool:
            is_free = not self.document.is_file or self.workspace.may_hold(name, content)
            return is_free and others.get(name.casefold(), content) == content

        named = in_one_folder(files, may_hold)
        art = {name: content for name, content in self.document.art.items() if name in self.files_read}
        return art | {file.name: file.content for file in named.values()}, named

    def with_pictures_of(self, spec: Spec) -> tuple["Checked", Spec]:
        """The document with the pictures of the spec's symbols, and the spec as it must name them there."""
        if not (pictures := symbol_pictures(spec.game)):
            return self, spec
        art, named = self.art_with(pictures.values())
        return self.changed(art=art), with_art_files(spec, named)

    def with_boards_listed(self) -> "Checked":
        """The same document, with any boards that it only inherits written in its own list."""
        if self.in_hand is None or "boards" in self.source.data:
            return self
        now, spec = self.with_pictures_of(self.whole_report.accepted())
        names = (bundled_name(source.path, source.within) for source in spec.sources)
        boards = [name or board_table(spec, index) for index, name in enumerate(names)]
        return now.changed(content=with_keys(self.source, {("boards",): boards}))

    def with_board_written_out(self) -> "Checked":
        """The same document, with the board in hand copied into it if its list only names that."""
        now = self.with_boards_listed()
        if self.in_hand is None or isinstance(now.source.data["boards"][self.in_hand], dict):
            return now
        now, board = now.with_pictures_of(self.playable())
        return now.changed(content=with_keys(now.source, {("boards", self.in_hand): board_table(board, 0)}))

    def board_source(self) -> Source:
        """The keys of the board in hand, for editing. Call `with_board_written_out` first."""
        if self.in_hand is None:
            return self.source
        assert isinstance(self.source, TomlSource)  # no other format lists boards
        return self.source.part("boards", self.in_hand)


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
