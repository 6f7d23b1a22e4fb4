"""Where a new document comes from: files, a link, a game's board, a blank board, or the workspace's FILE."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from fitspress.engine import Board, Grid
from fitspress.problems import Problem, ProblemError, refusal
from fitspress.products.checks.specs import check
from fitspress.products.checks.text import is_printable
from fitspress.products.editing.boards import with_board_replaced
from fitspress.products.editing.documents import Checked, Document, readable
from fitspress.products.editing.edits import Edits, edited
from fitspress.products.editing.links import linked_rules, linked_text
from fitspress.products.editing.look import without_files
from fitspress.products.editing.workspace import Workspace
from fitspress.products.new import SUFFIXES, game_reference, starter
from fitspress.products.opening import open_document
from fitspress.spec import MAIN_GAMES, Spec, inspect, read_source, safe_name
from fitspress.spec.art import named_files
from fitspress.spec.editing import with_keys, with_reading
from fitspress.spec.one_file import one_file_with_art
from fitspress.spec.reader import is_art
from fitspress.spec.rules_note import without_rules_note
from fitspress.spec.source import Keys
from fitspress.spec.writing import board_text

_HEADING = (
    "A board for fitspress.\nChange it with: fitspress studio FILE    Print it with: fitspress build FILE"
)
_UNNAMED = "My board"
_FIRST_BOARD = f"{MAIN_GAMES[0]}/3"


class Opened(NamedTuple):
    document: Document
    problems: tuple[Problem, ...] = ()  # with how it was opened; those of its text are found by checking it


def games_on_offer(workspace: Workspace) -> Iterator[tuple[str, Spec]]:
    """Each game and pack that can be read, by what a board's `game` key calls it."""
    for reference, name in workspace.games().items():
        if spec := inspect(name, reader=workspace.reader()).spec:
            yield reference, spec


def board_on_offer(workspace: Workspace, game: str, index: int) -> Spec:
    return readable(check(workspace.spec_name(f"{game}/{index + 1}"), reader=workspace.reader()))


def from_files(
    workspace: Workspace, files: Mapping[str, bytes], readings: Sequence[int] = (), game: str | None = None
) -> Opened:
    """Whatever the user chose or dropped. `readings` say which board each doubtful sheet is."""
    bundle = open_document(files, readings, game)
    content, rules = without_rules_note(bundle.content)
    document = Document(safe_name(bundle.name), content, bundle.beside, rules)
    now = Checked(workspace, document)
    if (
        bundle.name not in files
        and now.in_hand is None
        and now.title == Path(bundle.name).stem
        and not is_printable("name", now.title)
    ):
        now = edited(now, Edits(texts={"name": _UNNAMED}))  # a sheet is named after its file
    document, warnings = _without_missing_art(now)
    return Opened(document, (*bundle.warnings, *warnings))


def from_link(workspace: Workspace, link: str) -> Opened:
    """`link` is what follows `#spec=`. It is read as a file is, so it can reach no other file."""
    document, problems = from_files(workspace, {"board.toml": linked_text(link)})
    return Opened(replace(document, name="", rules=linked_rules(link)), problems)


def from_board(workspace: Workspace, board: Spec, *, blank: bool = False) -> Opened:
    """A copy of a board or, with `blank`, an empty one that scores as it does."""
    return Opened(self_contained(_started(workspace, board, blank=blank)).document)


def board_alone(now: Checked) -> Opened:
    """The board in hand as a TOML document of its own, with the credit and the look that it had."""
    spec = now.playable()
    if now.in_hand is None and now.source.kind == "toml":
        return Opened(replace(self_contained(now).document, name="", is_file=False))
    return Opened(_document_of(spec, "", now.document.rules))


def from_workspace(workspace: Workspace, content: bytes | None, readings: Sequence[int] = ()) -> Opened:
    """What an editor opens with, where FILE holds `content`. It is a blank board if that is none."""
    file, first = workspace.file, workspace.game or MAIN_GAMES[0]
    if file is None:
        spec = inspect(workspace.like or _FIRST_BOARD).accepted()
        return from_board(
            workspace, spec if spec.game.kind == "board" else board_on_offer(workspace, spec.folder, 0)
        )
    if workspace.target and content and content.strip():
        content, rules = _with_game_given(workspace, file, content), without_rules_note(content)[1]
        return Opened(Document(file.name, content, rules=rules, is_file=True))
    try:
        if workspace.target is None:
            return _read_only(workspace, file, content or b"", readings)
    except ProblemError as error:
        return from_board(workspace, board_on_offer(workspace, first, 0), blank=True)._replace(
            problems=error.problems
        )
    return Opened(_started(workspace, board_on_offer(workspace, first, 0), blank=True, is_file=True).document)


def with_reading_chosen(now: Checked, index: int) -> Checked:
    """A sheet in hand that could be two boards, changed so that it can only be that one."""
    readings = next((problem.readings for problem in now.report.problems if problem.readings), ())
    if not 0 <= index < len(readings):
        raise refusal("bad-request", "The sheet no longer has that reading.", "Look at its problems again.")
    return now.changed(content=with_reading(now.source, readings[index]))


def self_contained(now: Checked) -> Checked:
    """The same document, holding all that it needs of the user's other files."""
    art = {name: file for name, file in now.files_read.items() if is_art(Path(name))}
    if art.keys() != now.files_read.keys():
        with suppress(ProblemError):  # with errors, the text as it is says more than the nearest thing to it
            name = now.document.name and f"{Path(now.document.name).stem}.toml"
            return Checked(now.workspace, _document_of(readable(now.whole_report), name, now.document.rules))
    return now.changed(art=art)


def _with_game_given(workspace: Workspace, file: Path, content: bytes) -> bytes:
    """FILE with the key that --game stands for, if it is a board that names no game."""
    if workspace.game:
        with suppress(ProblemError):  # the editor shows what is wrong with it
            source = read_source(file, lambda _: content)
            if "grid" in source.data and "game" not in source.data:
                return with_keys(source, {("game",): workspace.game})
    return content


def _read_only(workspace: Workspace, file: Path, content: bytes, readings: Sequence[int]) -> Opened:
    now = Checked(workspace, Document(file.name, content, rules=without_rules_note(content)[1]))
    if workspace.holds == "game" or (now.files_read and now.whole_report.ok):
        return Opened(_document_of(readable(now.whole_report), f"{file.stem}.toml", now.document.rules))
    return from_files(workspace, {file.name: content}, readings, workspace.game)


def _document_of(spec: Spec, name: str, rules: str) -> Document:
    text, art = one_file_with_art(spec)
    return Document(name, text.encode(), art, rules)


def _started(workspace: Workspace, model: Spec, *, blank: bool, is_file: bool = False) -> Checked:
    """A new file, commented so that it explains itself, that holds this board or a blank one like it."""
    path = workspace.path_for("", is_file)
    name = path.stem if is_file and is_printable("name", path.stem) else _UNNAMED
    if path.suffix.lower() in SUFFIXES[1:]:
        content = starter(path, reader=workspace.reader()).content
    else:
        grid = Grid.blank(model.game.width, model.game.height)
        board = Board(name, "", grid, model.board.scoring) if blank else replace(model.board, results=None)
        content = board_text(
            model.game, board, game_ref=game_reference(model, path), heading=_HEADING
        ).encode()
    fresh = Checked(workspace, Document(path.name if is_file else "", content, is_file=is_file))
    return with_board_replaced(fresh, model, blank=blank)


def _without_missing_art(now: Checked) -> Opened:
    """A spec that has come without its pictures opens without them, and says so."""
    lacking: dict[Keys, str] = {}
    with suppress(ProblemError):
        for keys, name in named_files(now.source.data):
            if PureWindowsPath(name).as_posix() not in now.document.art:
                lacking[keys] = name
        if lacking:
            now = without_files(now, lacking)
    hint = "Open the files together, or the kit's PDF or ZIP file. Or choose it under “{}”."
    warnings = (
        Problem(
            "missing-file",
            f"Its {keys[-1]}, {name}, did not come with it, and is left out.",
            hint.format("Symbols" if keys[-1] == "picture" else "Credit and look"),
            severity="warning",
        )
        for keys, name in lacking.items()
    )
    return Opened(now.document, tuple(warnings))
