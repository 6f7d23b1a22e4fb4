"""Where a draft comes from: FILE, a bundled board, a blank one, or a file from the browser."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from fitspress.drawing.text import describe_unsettable
from fitspress.engine import Board, Grid
from fitspress.problems import Place, ProblemError, refusal
from fitspress.products.checks.specs import check
from fitspress.products.new import SUFFIXES, game_reference, starter
from fitspress.spec import MAIN_GAMES, Source, Spec, inspect, safe_name
from fitspress.spec.definitions import ADVANCED, CREDIT
from fitspress.spec.editing import with_changes, with_keys
from fitspress.spec.one_file import board_table
from fitspress.spec.source import Keys
from fitspress.spec.writing import board_text
from fitspress.studio import art, bundles
from fitspress.studio.drafts import UNFINISHED, Checked, Draft, board_source, checked, draft_json, source_of
from fitspress.studio.messages import Json, Message, malformed
from fitspress.studio.workspace import Workspace, holds_boards

_HEADING = (
    "A board for fitspress.\nChange it with: fitspress studio FILE    Print it with: fitspress build FILE"
)
_UNNAMED = "My board"
_POURED = ("label", "description", *ADVANCED)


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
    """A new draft: from the browser's `upload`, from a `game`'s `board` (blank if there is none), or from
    the board in hand `alone`. With an `answer` to which game a board is for, that board is read again.
    """
    current = Draft.of(message)
    workspace.art.files(current.files, current.sent)  # asked for now, before any refusal can be passed over
    games = [message.choice("answer", MAIN_GAMES)] if message.maybe("answer", str) else MAIN_GAMES
    if "digest" in message.values:
        return _open_bundle(workspace, message.get("digest", str), current)
    if "upload" in message.values:
        return _open(workspace, Draft.parse(message.part("upload")), current, games)
    if message.maybe("file", bool) and workspace.file and workspace.holds == "workbook":
        return _converted(workspace, workspace.file, {}, None, games)
    if len(games) == 1:
        source = board_source(checked(workspace, current))
        return draft_json(workspace, current.name, with_changes(source, game=games[0]), current)
    if message.maybe("alone", bool):
        return _adopt(workspace, checked(workspace, current).playable(), 0, None)
    names = workspace.games()
    spec = _whole(workspace, names[message.choice("game", names)])
    index = message.maybe("board", int)
    if index is not None and not 0 <= index < len(spec.game.boards):
        raise malformed("board")
    return _adopt(workspace, spec, index, current)


def _open(workspace: Workspace, upload: Draft, current: Draft, games: Sequence[str]) -> Json:
    path = workspace.path_for("").with_name(safe_name(upload.name))
    files = {path: upload.content}
    report = inspect(path, reader=workspace.reader(files))
    source = report.files[0].source if report.files else None
    is_pack = bool(source and holds_boards(source))
    if report.files and not (report.files[0].is_board or is_pack):
        hint = "Choose one of its boards, or start the studio with it: fitspress studio FILE"
        raise refusal("not-a-board", "That file is a game, not a board.", hint, Place(path.name))
    if is_pack:
        return _as_it_is(workspace, path.name, upload.content)
    if source and checked(workspace, current).in_hand is not None:
        return _converted(workspace, path, files, current, games)
    is_text = source.kind != "workbook" if source else any(p.code == "bad-toml" for p in report.problems)
    # Its own games and its art could not be poured into another file.
    is_whole = source and source.kind == "toml" and source.data.keys() & {"games", "art"}
    if is_text and (is_whole or not workspace.target):
        content = with_changes(source, game=games[0]) if source and len(games) == 1 else upload.content
        return _as_it_is(workspace, path.name, content)
    return _converted(workspace, path, files, current, games)


def _open_bundle(workspace: Workspace, digest: str, current: Draft) -> Json:
    name, content, files = bundles.unzipped(workspace.art.files({"": digest}, current.sent).get("", b""))
    digests = {name: workspace.art.add(file) for name, file in files.items()}
    return _as_it_is(workspace, safe_name(name), content, digests) | {"art": bundles.art_json(files)}


def _as_it_is(workspace: Workspace, name: str, content: bytes, files: Mapping[str, str] = {}) -> Json:
    target = workspace.target
    if target and target.suffix.lower() in SUFFIXES[1:]:
        hint = f"Start the studio with that file: fitspress studio {name}"
        raise refusal("cannot-edit", f"{target.name} cannot hold all that {name} has.", hint, Place(name))
    return draft_json(workspace, target.name if target else name, content, Draft("", b"", files=files))


def _converted(
    workspace: Workspace,
    path: Path,
    files: dict[Path, bytes],
    current: Draft | None,
    games: Sequence[str] = MAIN_GAMES,
) -> Json:
    """The board in another file, with any doubts about how that file was read."""
    spec = _whole(workspace, path, files, games)
    draft = _adopt(workspace, spec, 0, current, path.with_suffix(".toml").name)
    return draft | {"warnings": [problem.to_json() for problem in spec.warnings]}


def _whole(
    workspace: Workspace,
    name: str | Path,
    files: dict[Path, bytes] | None = None,
    games: Sequence[str] = MAIN_GAMES,
) -> Spec:
    """A spec to copy from. It may be unfinished, but nothing in it may have been left unread."""
    report = check(name, reader=workspace.reader(files), game=games[0] if len(games) == 1 else None)
    if report.spec and all(p.severity != "error" or p.code in UNFINISHED for p in report.problems):
        return report.spec
    raise ProblemError(report.problems)


def _blank(spec: Spec) -> Grid:
    return Grid.blank(spec.game.width, spec.game.height)


def _adopt(
    workspace: Workspace, spec: Spec, index: int | None, current: Draft | None, name: str = ""
) -> Json:
    """A draft of that board of `spec`, or of a blank one that scores as its first does.

    Where there is a FILE to save to, or a pack in hand, the board goes into the text of `current`, to keep
    its comments and its other boards.
    """
    path = workspace.path_for(name)
    bundled = spec.lineage.top.source.bundled
    reference = spec.game.key if bundled else game_reference(spec, path)
    board, table = spec.game.boards[index or 0], board_table(spec, index or 0)
    if index is None:
        board = Board(path.stem if workspace.target else _UNNAMED, "", _blank(spec), board.scoring)
        table = {"scoring": table.get("scoring")}
    if describe_unsettable(board.name) and (index is None or "name" not in spec.sources[index].data):
        board = replace(board, name=_UNNAMED)  # a file's name that the font cannot print

    def poured_into(source: Source) -> bytes:
        changes: dict[Keys, Any] = {
            (key,): table.get(key) for key in (*_POURED, *(CREDIT if "author" in table else ()))
        }
        # A bare grid has no way to write a rule set that changes nothing.
        rule_sets = {rules: keys or {"description": ""} for rules, keys in table.get("rule_sets", {}).items()}
        changes |= {("scoring",): table.get("scoring") or {}, ("rule_sets",): rule_sets or None}
        changes |= {("results",): None, ("game",): None if source.within else reference}
        changes |= {} if index is None and "name" in source.data else {("name",): board.name}
        return with_keys(source, changes, board.grid.tokens())

    name = path.name if workspace.target else name
    now = None
    with suppress(ProblemError):  # a text too broken to edit is replaced whole
        now = current and checked(workspace, current)
    if current and now and now.in_hand is not None and (workspace.target or _suits(now, spec)):
        if not _suits(now, spec):
            message = f"That is a board for {spec.game.name}, and this pack is for a game of another size."
            raise refusal("wrong-size", message, "Choose a board of the pack's game.")
        content = poured_into(board_source(now))
        return draft_json(workspace, current.name, content, current) | {"inHand": now.in_hand}
    if workspace.target and now:
        with suppress(ProblemError):
            return draft_json(workspace, name, poured_into(board_source(now)), current)
    if path.suffix.lower() in SUFFIXES[1:]:
        fresh = starter(path, reader=workspace.reader())[0]
    else:
        fresh = board_text(
            spec.game, replace(board, results=None), game_ref=reference, heading=_HEADING
        ).encode()
    return draft_json(workspace, name, poured_into(source_of(path, fresh)))


def _suits(pack: Checked, spec: Spec) -> bool:
    own = pack.spec or pack.whole_report().spec
    return own is None or (own.game.width, own.game.height) == (spec.game.width, spec.game.height)
