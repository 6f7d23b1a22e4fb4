"""Where a draft comes from: FILE, a bundled board, a blank one, or a file from the browser."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from fitspress.engine import STANDARD, Grid
from fitspress.problems import Place, ProblemError, refusal
from fitspress.products.check import check
from fitspress.products.new import SUFFIXES, game_reference, starter
from fitspress.spec import MAIN_GAMES, Spec, inspect, safe_name
from fitspress.spec.definitions import SCORING
from fitspress.spec.editing import with_changes
from fitspress.spec.writing import board_text
from fitspress.studio import art
from fitspress.studio.drafts import Draft, checked, draft_json, source_of
from fitspress.studio.messages import Json, Message, malformed
from fitspress.studio.workspace import Workspace

_HEADING = (
    "A board for fitspress.\nChange it with: fitspress studio FILE    Print it with: fitspress build FILE"
)
_UNNAMED = "My board"


def games(workspace: Workspace) -> Iterator[tuple[str, Spec]]:
    """Each game and pack that can be read, by what a board's `game` key calls it."""
    for reference, name in workspace.games().items():
        if spec := inspect(name, reader=workspace.reader()).spec:
            yield reference, spec


def gallery(workspace: Workspace) -> Json:
    return {
        "shelves": [
            {
                "game": reference,
                "title": spec.game.pack_name or spec.game.name,
                "blank": None if spec.game.kind == "pack" else art.thumbnail(_blank(spec)),
                "boards": [
                    {"name": board.name, "picture": art.thumbnail(board.grid)} for board in spec.game.boards
                ],
            }
            for reference, spec in games(workspace)
        ]
    }


def opening(workspace: Workspace) -> Json:
    """What the studio opens with, and the version of FILE that it is."""
    disk, problems = workspace.on_disk(), []
    workspace.survey()
    try:
        draft = _first_draft(workspace, disk.content)
    except ProblemError as error:
        draft, problems = _blank_draft(workspace), [problem.to_json() for problem in error.problems]
    return {"draft": draft, "version": disk.version, "problems": problems + draft.pop("warnings", [])}


def _first_draft(workspace: Workspace, content: bytes | None) -> Json:
    if workspace.target and content is not None and content.strip():
        return draft_json(workspace, workspace.target.name, content)
    if workspace.file and workspace.holds == "workbook":
        return _converted(workspace, workspace.file, {}, None)
    if workspace.file and workspace.holds == "game":
        return _adopt(workspace, _whole(workspace, workspace.file), 0, None)
    if workspace.target:
        return _blank_draft(workspace)
    return _adopt(workspace, inspect(workspace.like or f"{MAIN_GAMES[0]}/3").accepted(), 0, None)


def _blank_draft(workspace: Workspace) -> Json:
    return _adopt(workspace, inspect(MAIN_GAMES[0]).accepted(), None, None)


def start(workspace: Workspace, message: Message) -> Json:
    """A new draft, from the browser's `upload`, or from a `game`'s `board` (blank if there is none)."""
    current = Draft.parse(message.part("draft"))
    if "upload" in message.values:
        return _open(workspace, Draft.parse(message.part("upload")), current)
    names = workspace.games()
    spec = _whole(workspace, names[message.choice("game", names)])
    index = message.maybe("board", int)
    if index is not None and not 0 <= index < len(spec.game.boards):
        raise malformed("board")
    return _adopt(workspace, spec, index, current)


def _open(workspace: Workspace, upload: Draft, current: Draft) -> Json:
    path = workspace.path_for("").with_name(safe_name(upload.name))
    files = {path: upload.content}
    report = inspect(path, reader=workspace.reader(files))
    if report.files and not report.files[0].is_board:
        hint = "Choose one of its boards, or start the studio with it: fitspress studio FILE"
        raise refusal("not-a-board", "That file is a game, not a board.", hint, Place(path.name))
    is_text = (
        report.files[0].source.kind != "workbook"
        if report.files
        else any(problem.code == "bad-toml" for problem in report.problems)
    )
    if is_text and not workspace.target:
        return draft_json(workspace, path.name, upload.content)
    return _converted(workspace, path, files, current)


def _converted(workspace: Workspace, path: Path, files: dict[Path, bytes], current: Draft | None) -> Json:
    """The board in another file, with any doubts about how that file was read."""
    spec = _whole(workspace, path, files)
    draft = _adopt(workspace, spec, 0, current, path.with_suffix(".toml").name)
    return draft | {"warnings": [problem.to_json() for problem in spec.warnings]}


def _whole(workspace: Workspace, name: str | Path, files: dict[Path, bytes] | None = None) -> Spec:
    """A spec to copy from. It may be unfinished, but nothing in it may have been left unread."""
    report = check(name, reader=workspace.reader(files))
    unfinished = ("broken-set", "text-too-long")
    if report.spec and all(p.severity == "warning" or p.code in unfinished for p in report.problems):
        return report.spec
    raise ProblemError(report.problems)


def _blank(spec: Spec) -> Grid:
    return Grid.blank(spec.game.width, spec.game.height)


def _adopt(
    workspace: Workspace, spec: Spec, index: int | None, current: Draft | None, name: str = ""
) -> Json:
    """A draft of that board of `spec`, or of a blank one that scores as its first does.

    Where there is a FILE to save to, the board goes into the text of `current`, to keep its comments.
    """
    path = workspace.path_for(name)
    bundled = spec.lineage.top.source.bundled
    reference = spec.game.key if bundled else game_reference(spec, path)
    board = spec.game.boards[index or 0]
    written = spec.board_files[index or 0].file.data
    if index is None:
        title = path.stem if workspace.target else _UNNAMED
        board = replace(board, name=title, description="", grid=_blank(spec))
        written = {"scoring": written.get("scoring")}
    board = replace(board, results=None)

    def poured_into(content: bytes) -> bytes:
        source = source_of(path, content)
        own = source.data.get("rule_sets")
        rule_sets = dict.fromkeys(own if isinstance(own, dict) else (), None) | (
            written.get("rule_sets") or {}
        )
        stored = source.data.get("results")
        return with_changes(
            source,
            name=None if index is None and "name" in source.data else board.name,
            label=written.get("label") or "",
            description=board.description,
            game=reference,
            grid=board.grid,
            scoring=_every_key(written.get("scoring")),
            rule_sets={rules: _every_key(table, "description") for rules, table in rule_sets.items()},
            drop_results=tuple(stored) if isinstance(stored, dict) else (),
        )

    name = path.name if workspace.target else name
    if workspace.target and current:
        with suppress(ProblemError):  # a text too broken to edit is replaced whole
            return draft_json(workspace, name, poured_into(checked(workspace, current, STANDARD).content))
    if path.suffix.lower() in SUFFIXES[1:]:
        fresh = starter(path, reader=workspace.reader())[0]
    else:
        fresh = board_text(spec.game, board, game_ref=reference, heading=_HEADING).encode()
    return draft_json(workspace, name, poured_into(fresh))


def _every_key(table: Json | None, *others: str) -> Json:
    return {key: (table or {}).get(key) for key in (*others, *SCORING)}
