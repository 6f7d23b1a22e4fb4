"""Several boards in one file: listing, adding, ordering and removing them, and the file's credit and look."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from fitspress.engine import Grid, fingerprint
from fitspress.problems import Place, refusal
from fitspress.products.new import game_reference
from fitspress.spec import Source, Spec, limits, safe_name
from fitspress.spec.bare_grids.sources import TextSource
from fitspress.spec.definitions import CREDIT, FORMAT
from fitspress.spec.editing import toml, with_boards_swapped, with_keys, without_board
from fitspress.spec.one_file import board_table
from fitspress.spec.toml_source import TomlSource
from fitspress.spec.toml_text import toml_document
from fitspress.spec.writing import map_text
from fitspress.studio import art
from fitspress.studio.analysing import wait_for_kernels
from fitspress.studio.drafts import FILE_KEYS, UNFINISHED, Checked, Draft, checked, draft_json, source_of
from fitspress.studio.jobs import Job
from fitspress.studio.messages import Json, Message, malformed
from fitspress.studio.painting import problem_json
from fitspress.studio.workspace import Workspace

_UNNAMED = "My pack"
_OF_THE_FILE = (*CREDIT, "art", "games")


def overview(now: Checked) -> Json:
    """The file's own keys and, for a pack, its boards."""
    source = source_of(now.path, now.content)
    keys = {name: toml.value_at(source.data, path) for name, path in FILE_KEYS.items()}
    report = now.whole_report()
    lines = {source.place(*FILE_KEYS[name]).line for name, value in keys.items() if value is not None}
    own = (p for p in report.problems if p.place.file == str(now.path) and p.place.line in lines)
    return {
        "keys": {name: value if isinstance(value, str) else "" for name, value in keys.items()},
        "problems": [problem_json(problem, now.path) for problem in own],
        "pack": None if now.in_hand is None else _pack_json(now, report.spec, source),
    }


def _pack_json(now: Checked, spec: Spec | None, source: Source) -> Json:
    boards = []
    for index in range(len(source.data["boards"])):
        report = now.board_report(index)
        game, board = (report.spec.game, report.spec.board) if report.spec else (None, None)
        errors = {problem.code for problem in report.problems if problem.severity == "error"}
        playable = game and board and not errors.difference(UNFINISHED)
        boards.append(
            {
                "name": board.name[:200] if board else "Cannot be read",
                "picture": board and art.thumbnail(board.grid),
                "sound": not errors,
                "fingerprint": fingerprint(game, board) if game and board and playable else None,
                "par": board.results.par if board and board.results else None,
                "houseRules": bool(board and board.house_rules),
            }
        )
    name = spec and (spec.game.pack_name or spec.game.name)
    return {
        "name": (name or now.path.stem)[:200],
        "boards": boards,
        "inHand": now.in_hand,
        "most": limits.BOARDS,
    }


def pars(now: Checked, message: Message, job: Job) -> Json:
    """Reports the par of each board whose fingerprint is `wanted`."""
    from fitspress.products.checks.play import fixed_games

    wanted, spec = message.get("wanted", list), now.whole_report().spec
    wait_for_kernels(job)
    for board in spec.game.boards if spec else ():
        if spec and (mark := fingerprint(spec.game, board)) in wanted:
            wanted.remove(mark)
            job.report({"fingerprint": mark, "par": fixed_games(spec.game, board, cancel=job.cancel).par})
    return {}


def change(workspace: Workspace, message: Message) -> Json:
    """The draft after one action, with all its edits written into its text."""
    draft = Draft.of(message)
    now = checked(workspace, draft)
    action = message.choice("action", (*_ACTIONS, "add", "art"))
    if action == "art":
        return _with_art(workspace, draft, now, message)
    if action == "add" and now.in_hand is None:
        draft = Draft(
            draft.name if workspace.target else "",
            _as_pack(workspace, now),
            files=draft.files,
            sent=draft.sent,
        )
        now = checked(workspace, draft)
    source, index = source_of(now.path, now.content), message.maybe("board", int) or 0
    if now.in_hand is None or not 0 <= index < len(source.data["boards"]):
        raise malformed("board")
    content, in_hand = _ACTIONS.get(action, _add_blank)(now, source, index)
    return draft_json(workspace, draft.name, content, replace(draft, in_hand=in_hand)) | {"inHand": in_hand}


def _choose(now: Checked, source: Source, index: int) -> tuple[bytes, int]:
    return now.content, index


def _swap(now: Checked, source: Source, index: int) -> tuple[bytes, int]:
    """With the board after it. The board in hand stays in hand."""
    if index + 1 == len(source.data["boards"]):
        raise malformed("board")
    in_hand = now.in_hand or 0
    return with_boards_swapped(source, index), {index: index + 1, index + 1: index}.get(in_hand, in_hand)


def _remove(now: Checked, source: Source, index: int) -> tuple[bytes, int]:
    others = [board for number, board in enumerate(source.data["boards"]) if number != index]
    if not any(isinstance(board, dict) for board in others):
        raise refusal("no-boards", "A pack needs at least one board of its own.", "Add another board first.")
    in_hand = now.in_hand or 0
    return without_board(source, index), min(in_hand - (index < in_hand), len(others) - 1)


def _copy(now: Checked, source: Source, index: int) -> tuple[bytes, int]:
    table = board_table(replace(now, report=now.board_report(index)).playable(), 0)
    return _added(source, {key: value for key, value in table.items() if key != "label"})


def _add_blank(now: Checked, source: Source, index: int) -> tuple[bytes, int]:
    """It scores as the board in hand does."""
    spec = now.spec or now.whole_report().accepted()
    table = {
        "name": f"Board {len(source.data['boards']) + 1}",
        "grid": map_text(Grid.blank(spec.game.width, spec.game.height).tokens()),
    }
    written = spec.board_files[0].file.data.get("scoring") or {}
    scoring = {key: value for key, value in written.items() if value is not None}
    return _added(source, {**table, "scoring": scoring} if scoring else table)


def _added(source: Source, table: Json) -> tuple[bytes, int]:
    count = len(source.data["boards"])
    if count >= limits.BOARDS:
        raise refusal("too-many", f"A pack has at most {limits.BOARDS} boards.", "Remove one first.")
    return with_keys(source, {("boards", count): table}), count


_ACTIONS: dict[str, Callable[[Checked, Source, int], tuple[bytes, int]]] = {
    "choose": _choose,
    "swap": _swap,
    "remove": _remove,
    "copy": _copy,
}


def _as_pack(workspace: Workspace, now: Checked) -> bytes:
    """The board's own text, comments and all, below the keys of a pack."""
    source = source_of(now.path, now.content)
    spec = now.spec if now.spec and isinstance(source, TomlSource) else now.playable()
    head = {"format": FORMAT, "name": _UNNAMED, "extends": game_reference(spec, now.path), "expansion": True}
    head |= {key: source.data[key] for key in _OF_THE_FILE if key in source.data}
    if isinstance(source, TomlSource):
        text = toml.with_key(source.decoded.text, ("name",), source.data.get("name", spec.board.name))
    elif workspace.target is None and isinstance(source, TextSource):
        text = _remarks(source, spec) + toml_document(board_table(spec, 0))
    else:
        hint = f"Convert it first: fitspress new {now.path.stem}.toml --like {now.path}"
        raise refusal("cannot-edit", "Only a TOML file can hold several boards.", hint, Place(now.path.name))
    for key in ("format", "game", *_OF_THE_FILE):
        text = toml.with_key(text, (key,), None)
    text = toml.as_item(text, "boards", toml_document(head))
    return source.decoded.encode(text) if isinstance(source, TomlSource) else text.encode()


def _remarks(source: TextSource, spec: Spec) -> str:
    """All that a bare grid's file says besides its keys and its cells, as comments."""
    rows = {entry.line for entry in spec.board_files[0].entries.values()}
    cells = set(spec.board_files[0].entries.values())
    said = [found.remark.removeprefix("#") for found in source.comment_keys]
    for line in source.grid_lines():
        words = [entry.text for entry in line.filled if entry.line not in rows or entry not in cells]
        said += [" ".join(words), line.comment.text if line.comment else ""]
    return "".join(f"# {text.strip()}\n" for text in said if text.strip())


def _with_art(workspace: Workspace, draft: Draft, now: Checked, message: Message) -> Json:
    """Gives a picture or a font a name that no other file beside the spec has."""
    key, digest = message.choice("key", limits.ART_ENDINGS), message.get("digest", str)
    wish = Path(safe_name(message.get("name", str).replace(":", "-")))
    if wish.suffix.lower() not in limits.ART_ENDINGS[key]:
        hint = f"Choose a file that ends in {', '.join(limits.ART_ENDINGS[key])}."
        raise refusal("bad-art", f"That kind of file cannot be a {key}.", hint)
    content = workspace.art.files({"": digest}, draft.sent).get("")
    if content is None:
        raise malformed("digest")
    source = source_of(now.path, now.content)
    others = [toml.value_at(source.data, ("art", other)) for other in limits.ART_ENDINGS if other != key]
    files = {name: mark for name, mark in draft.files.items() if name in others}
    names = (f"{wish.stem}{f'-{number}' * (number > 1)}{wish.suffix}" for number in range(1, 1000))
    name = next(
        name for name in names if files.get(name, digest) == digest and workspace.may_hold(name, content)
    )
    edited = with_keys(source, {("art", key): name})
    return draft_json(workspace, draft.name, edited, replace(draft, files={**files, name: digest}))
