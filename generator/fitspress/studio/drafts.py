"""The work in hand: a file as it was opened, and the edits made to it since."""

import base64
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from fitspress.engine import STANDARD, Art
from fitspress.problems import Problem, ProblemError
from fitspress.products.checks.specs import check
from fitspress.spec import MemoryReader, Reader, Report, Source, Spec, inspect, limits, read_source, safe_name
from fitspress.spec.bare_grids.sources import TextSource
from fitspress.spec.cells import mark_of, token_of
from fitspress.spec.decoding import decode
from fitspress.spec.definitions import CREDIT, SCORING
from fitspress.spec.editing import with_changes, with_keys
from fitspress.spec.editing.grid import Tokens
from fitspress.spec.one_file import board_table
from fitspress.spec.source import Keys
from fitspress.spec.toml_source import TomlSource
from fitspress.studio import own_rules
from fitspress.studio.messages import Json, Message, malformed
from fitspress.studio.workspace import Workspace, holds_boards

TEXTS = ("name", "label", "description", "game")
FILE_KEYS: dict[str, Keys] = {
    **{key: (key,) for key in ("name", "description", *CREDIT)},
    **{key: ("art", key) for key in Art._fields},
}
"""The keys of a whole file that the page edits. In a pack they are not those of the board in hand."""

TEXT_ERRORS = ("text-too-long", "unsettable-text")
UNFINISHED = (*TEXT_ERRORS, "broken-set")
"""The errors of a board that was read whole, and so plays as it is written."""


@dataclass(frozen=True)
class Draft:
    name: str  # of the file it came from; empty if from none
    content: bytes
    texts: Mapping[str, str] = field(default_factory=dict)
    grid: Tokens | None = None
    scoring: Mapping[str, Mapping[str, int | None]] = field(default_factory=dict)  # by rule set
    text: str | None = None  # typed in place of the content's; the other edits are made in it
    file_texts: Mapping[str, str] = field(default_factory=dict)  # by the names of FILE_KEYS
    files: Mapping[str, str] = field(default_factory=dict)  # the digest of each picture or font, by its name
    own: Mapping[str, Any] = field(default_factory=dict)  # zones, letters, symbols' tables and house rules
    in_hand: int = 0  # which board of a pack the other edits are for
    sent: Message | None = None  # pictures and fonts that came with the message

    @classmethod
    def of(cls, message: Message) -> "Draft":
        """The draft that a message is about."""
        sent = message.part("art") if "art" in message.values else None
        return replace(cls.parse(message.part("draft")), in_hand=message.maybe("inHand", int) or 0, sent=sent)

    @classmethod
    def parse(cls, message: Message) -> "Draft":
        edits = message.part("edits")
        try:
            content = base64.b64decode(message.get("content", str), validate=True)
        except ValueError:
            raise malformed("content") from None
        return cls(
            message.maybe("name", str) or "",
            content,
            {key: text.strip() for key in TEXTS if (text := edits.maybe(key, str)) is not None},
            edits.grid("grid"),
            {
                rules: _parse_scoring(edits.part("scoring").part(rules))
                for rules in edits.part("scoring").values
            },
            edits.maybe("text", str),
            {
                key: text.strip()
                for key in FILE_KEYS
                if (text := edits.part("file").maybe(key, str)) is not None
            },
            _parse_files(message.part("files")),
            own_rules.parse(edits),
        )


def _parse_files(files: Message) -> dict[str, str]:
    endings = {ending for each in limits.ART_ENDINGS.values() for ending in each}
    if any(name != safe_name(name) or Path(name).suffix.lower() not in endings for name in files.values):
        raise malformed("files")
    return {name: files.get(name, str) for name in files.values}


def _parse_scoring(table: Message) -> dict[str, Any]:
    if table.values.keys() - SCORING.keys():
        raise malformed("scoring")
    return {key: table.maybe(key, SCORING[key].takes) for key in table.values}


@dataclass(frozen=True)
class Checked:
    """A draft as the file that saving it would write, and what `check` says of that file."""

    path: Path
    content: bytes
    report: Report
    name: str = ""  # of the file that the draft came from
    in_hand: int | None = None  # which board `report` is about, if the file is a pack
    art: Mapping[Path, bytes] = field(default_factory=dict)  # chosen in the browser
    check: Callable[[str | Path], Report] = inspect  # anything, under the same rules and with these files

    def board_report(self, index: int) -> Report:
        return self.report if index == self.in_hand else self.check(f"{self.path}/{index + 1}")

    def whole_report(self) -> Report:
        return self.report if self.in_hand is None else self.check(self.path)

    @property
    def art_in_use(self) -> dict[Path, bytes]:
        named = _table(self.report.files[0].data, "art").values() if self.report.files else ()
        return {path: content for path, content in self.art.items() if path.name in named}

    @property
    def spec(self) -> Spec | None:
        """The board, or the nearest thing to it while it has errors."""
        spec = self.report.spec
        return spec if spec and spec.game.kind == "board" else None

    def errors(self, despite: Collection[str] = UNFINISHED) -> list[Problem]:
        return [
            each for each in self.report.problems if each.severity == "error" and each.code not in despite
        ]

    def playable(self, despite: Collection[str] = UNFINISHED) -> Spec:
        """Never the nearest thing to a board: that would play and score as another."""
        if self.spec is None or self.errors(despite):
            raise ProblemError(self.report.problems) if self.report.problems else malformed("board")
        return self.spec


def checked(workspace: Workspace, draft: Draft, rules: str = STANDARD) -> Checked:
    path = workspace.path_for(draft.name)
    art = {
        workspace.folder / name: file for name, file in workspace.art.files(draft.files, draft.sent).items()
    }

    def checking(content: bytes, rules: str) -> Checked:
        in_hand = _in_hand(path, content, draft.in_hand)
        checker = partial(check_under, rules=rules, reader=workspace.reader({**art, path: content}))
        report = checker(path if in_hand is None else f"{path}/{in_hand + 1}")
        return Checked(path, content, report, draft.name, in_hand, art, checker)

    now = checking(_edited(path, draft, partial(checking, rules=STANDARD)), rules)
    if now.spec and (draft.grid or draft.scoring or draft.own or "game" in draft.texts):
        # Stored figures describe the board as it was, so an edit that outdates them takes them away.
        source = now.spec.sources[0]
        specs = {
            name: (now if name == rules else checking(now.content, name)).spec
            for name in _table(source.data, "results")
        }
        if stale := [name for name, spec in specs.items() if spec and spec.board.results is None]:
            return checking(with_changes(source, drop_results=stale), rules)
    return now


def _in_hand(path: Path, content: bytes, wanted: int) -> int | None:
    """None unless the file holds boards. It may have fewer than when the page last saw it."""
    with suppress(ProblemError):
        if holds_boards(source := source_of(path, content)):
            return max(0, min(wanted, len(source.data["boards"]) - 1))
    return None


def check_under(name: str | Path, rules: str, reader: Reader) -> Report:
    """The page keeps its choice of rules from one spec to the next, so one that lacks them is no error."""
    report = check(name, rules, reader=reader)
    if any(problem.code == "unknown-rules" for problem in report.problems):
        return check(name, reader=reader)
    return report


def source_of(path: Path, content: bytes) -> Source:
    return read_source(path, MemoryReader({path: content}))


def board_source(now: Checked) -> Source:
    """The board in hand, for editing. One that a pack only names is first copied into it."""
    source = source_of(now.path, now.content)
    if now.in_hand is None or not isinstance(source, TomlSource):
        return source
    if not isinstance(source.data["boards"][now.in_hand], dict):
        content = with_keys(source, {("boards", now.in_hand): board_table(now.playable(), 0)})
        source = source.retyped(decode(content, now.path).text)
    return source.part("boards", now.in_hand)


def _edited(path: Path, draft: Draft, checking: Callable[[bytes], Checked]) -> bytes:
    content = draft.content if draft.text is None else decode(draft.content, path).encode(draft.text)
    if draft.file_texts:
        changes = {FILE_KEYS[key]: text or None for key, text in draft.file_texts.items()}
        content = with_keys(source_of(path, content), changes)
    if not (draft.texts or draft.grid or draft.scoring or draft.own):
        return content
    source = source_of(path, content)
    source = board_source(checking(content)) if holds_boards(source) else source
    # A cell that cannot be read may stay as it is, but the page paints no such thing.
    unknown = {
        cell for row in draft.grid or () for cell in row if mark_of(cell) is None or token_of(cell) != cell
    }
    if unknown and not (isinstance(source.data.get("grid"), str) and unknown <= _written_cells(source)):
        raise malformed("grid")
    rule_sets = dict(draft.scoring)
    scoring = rule_sets.pop(STANDARD, {})
    # A value in the board's own [rule_sets.standard] would outrank the edit.
    outranking = _table(_table(source.data, "rule_sets"), STANDARD).keys() & scoring.keys()
    if outranking:
        rule_sets[STANDARD] = {key: scoring[key] for key in sorted(outranking)}
    if changes := own_rules.changes(source, draft.own):
        content = with_keys(source, changes)
        assert isinstance(source, TomlSource | TextSource)  # or it could not have been changed
        source = source.retyped(decode(content, path).text)
    return with_changes(source, **draft.texts, grid=draft.grid, scoring=scoring, rule_sets=rule_sets)


def _written_cells(source: Source) -> set[str]:
    texts = {entry.text for line in source.grid_lines() for entry in line.filled}
    return texts.union(*texts)  # the cells of a row may be run together


def _table(data: Mapping[str, Any], key: str) -> Json:
    value = data.get(key)
    return value if isinstance(value, dict) else {}


def form_json(spec: Spec) -> Json:
    """What the page's fields and grid show. A cell that cannot be read keeps its text."""
    (file, entries, _), grid = spec.board_files[0], spec.board.grid
    written = file.data
    return {
        **{key: written.get(key) or "" for key in TEXTS},
        "grid": [[token_of(entries[x, y].text) for x in range(grid.width)] for y in range(grid.height)][::-1],
        **own_rules.form_json(file.source, grid.width, grid.height),
    }


def draft_json(workspace: Workspace, name: str, content: bytes, after: Draft | None = None) -> Json:
    """A draft with no edits yet, as the browser keeps it. It has the art and the board in hand of `after`."""
    kept = after or Draft("", b"")
    now = checked(workspace, Draft(name, content, files=kept.files, in_hand=kept.in_hand, sent=kept.sent))
    is_known = after or now.in_hand is None  # which board the page will have in hand
    return {
        "name": name,
        "content": base64.b64encode(content).decode(),
        "form": form_json(now.spec) if now.spec and is_known else None,
        "edits": {},
        **({"files": dict(kept.files)} if kept.files else {}),
    }
