"""Adding, replacing, ordering and removing a document's boards. Each change touches one board, or none."""

import os
from typing import Any

from fitspress.engine import Grid
from fitspress.problems import refusal
from fitspress.products.editing.documents import Checked, only_in_toml, readable
from fitspress.products.new import game_reference
from fitspress.spec import Spec, limits
from fitspress.spec.definitions import BOARD, CREDIT, FORMAT
from fitspress.spec.editing import toml, with_boards_swapped, with_keys, without_board
from fitspress.spec.one_file import board_table, one_table
from fitspress.spec.source import Keys
from fitspress.spec.toml_source import TomlSource
from fitspress.spec.toml_text import toml_document
from fitspress.spec.writing import map_text

UNNAMED_PACK = "My pack"
_KEYS_OF_A_FILE = ("format", "game", "games", "art")
"""The keys that a board has only while it is a file by itself."""


def board_to_copy(now: Checked, index: int) -> Spec:
    """One of the document's boards, for another document. Its look stays behind, and need not be there."""
    if "art" in now.source.data:
        now = now.changed(content=with_keys(now.source, {("art",): None}))
    return now.changed(in_hand=index).playable()


def with_board_added(now: Checked, board: Spec | None, *, blank: bool = False) -> Checked:
    """The pack with one more board, which is in hand. A board by itself first becomes a pack.

    A blank one scores as `board` does or, with no `board`, as the one in hand does.
    """
    pack = as_pack(now) if now.in_hand is None else now.with_boards_listed()
    count = pack.board_count
    if count >= limits.BOARDS:
        raise refusal("too-many", f"A pack has at most {limits.BOARDS} boards.", "Remove one first.")
    model = board or pack.spec or pack.whole_report.accepted()
    _refuse_other_size(pack, model)
    if board and not blank:
        pack, model = pack.with_pictures_of(model)
    table = _blank_table(model, f"Board {count + 1}") if blank or not board else board_table(model, 0)
    table.pop("label", None)  # in a pack, that is its round's number
    return pack.changed(content=with_keys(pack.source, {("boards", count): table}), in_hand=count)


def with_board_replaced(now: Checked, board: Spec | None, *, blank: bool = False) -> Checked:
    """The document with `board` in place of the one in hand. Its comments, its look and all else stay.

    A blank one keeps the name, and scores as `board` does or, with no `board`, as the one in hand does.
    """
    if now.in_hand is None and now.report.spec and now.spec is None:
        now.playable()  # says that there is no board to replace
    now = now.with_board_written_out()
    source = now.board_source()
    model = board or now.spec or now.playable()
    blank = blank or board is None
    if not blank:
        now, model = now.with_pictures_of(model)
    table = _blank_table(model, source.data.get("name")) if blank else board_table(model, 0)
    kept = (*_KEYS_OF_A_FILE, "grid", *(() if "author" in table else CREDIT))
    changes: dict[Keys, Any] = {(key,): table.get(key) for key in BOARD.fields if key not in kept}
    # A bare grid has no way to write a rule set that changes nothing.
    rule_sets = {rules: keys or {"description": ""} for rules, keys in table.get("rule_sets", {}).items()}
    changes |= {
        ("scoring",): table.get("scoring") or {},
        ("rule_sets",): rule_sets or None,
        ("results",): None,
    }
    if now.in_hand is None:
        changes |= _game_keys(now, model)
    else:
        _refuse_other_size(now, model)
    if not isinstance(source, TomlSource) and changes.get(("games",)):
        raise only_in_toml("a game of its own")
    grid = _blank_grid(model) if blank else model.board.grid
    return now.changed(content=with_keys(source, changes, grid.tokens()))


def with_board_copied(now: Checked, index: int) -> Checked:
    """The pack with a copy of that board at its end, and in hand."""
    return with_board_added(now, now.changed(in_hand=index).playable())


def with_neighbours_swapped(now: Checked, first: int) -> Checked:
    """The pack with board `first` and the next in each other's places. The board in hand stays in hand."""
    in_hand = now.in_hand or 0
    content = with_boards_swapped(now.with_boards_listed().source, first)
    return now.changed(content=content, in_hand={first: first + 1, first + 1: first}.get(in_hand, in_hand))


def with_board_removed(now: Checked, index: int) -> Checked:
    if now.board_count < 2:
        raise refusal("no-boards", "A pack needs at least one board.", "Add another board first.")
    in_hand = now.in_hand or 0
    in_hand = min(in_hand - 1 if index < in_hand else in_hand, now.board_count - 2)
    return now.changed(content=without_board(now.with_boards_listed().source, index), in_hand=in_hand)


def _blank_grid(spec: Spec) -> Grid:
    return Grid.blank(spec.game.width, spec.game.height)


def _blank_table(model: Spec, name: object) -> dict[str, Any]:
    written = model.board_files[0].file.data.get("scoring") or {}
    scoring = {key: value for key, value in written.items() if value is not None}
    table = {"name": name, "grid": map_text(_blank_grid(model).tokens())}
    return {**table, "scoring": scoring} if scoring else table


def _game_keys(now: Checked, board: Spec) -> dict[Keys, Any]:
    """How a board by itself says what its game is. One that only another document holds is copied along."""
    game_file = board.lineage.game_layers[-1].source
    own_games = {os.path.realpath(name) for name in now.workspace.games().values()}
    if game_file.bundled or (not game_file.within and os.path.realpath(game_file.path) in own_games):
        return {("game",): game_reference(board, now.path)}
    table = one_table(board)
    return {("game",): table["game"], ("games",): table.get("games")}


def _refuse_other_size(pack: Checked, board: Spec) -> None:
    game = (pack.spec or readable(pack.whole_report)).game
    if (game.width, game.height) != (board.game.width, board.game.height):
        message = f"That is a board for {board.game.name}, and this pack is for {game.name}."
        hint = f"Choose a board of {game.width} x {game.height} cells, or open that one by itself."
        raise refusal("wrong-size", message, hint)


def as_pack(now: Checked) -> Checked:
    """A pack whose only board is this one, with its comments. The credit and the look become the pack's."""
    source = now.source
    if not isinstance(source, TomlSource):
        raise only_in_toml("several boards")
    spec = now.spec or now.playable()
    head = {"format": FORMAT, "name": UNNAMED_PACK, "extends": game_reference(spec, now.path)}
    head |= {"expansion": True} | {
        key: source.data[key] for key in (*CREDIT, "art", "games") if key in source.data
    }
    text = toml.with_key(source.decoded.text, ("name",), source.data.get("name", spec.board.name))
    for key in (*_KEYS_OF_A_FILE, *CREDIT):
        text = toml.with_key(text, (key,), None)
    content = source.decoded.encode(toml.as_item(text, "boards", toml_document(head)))
    return now.changed(name=now.document.name if now.document.is_file else "", content=content, in_hand=0)
