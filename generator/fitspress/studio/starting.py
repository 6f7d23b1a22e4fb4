"""What the page can open as a new document."""

from collections.abc import Callable

from fitspress.engine import Grid
from fitspress.products.editing import Checked, Workspace, opening
from fitspress.products.editing.game.starting import from_game
from fitspress.spec import Spec
from fitspress.studio import art
from fitspress.studio.messages import Json, Message, malformed


def gallery(workspace: Workspace) -> Json:
    return {"games": [_game_json(reference, spec) for reference, spec in opening.games_on_offer(workspace)]}


def _game_json(reference: str, spec: Spec) -> Json:
    game = spec.game
    return {
        "game": reference,
        "title": game.pack_name or game.name,
        "width": game.width,
        "height": game.height,
        "pieces": game.piece_count,
        "blank": None if game.kind == "pack" else art.thumbnail(Grid.blank(game.width, game.height)),
        "boards": [{"name": board.name, "picture": art.thumbnail(board.grid)} for board in game.boards],
    }


def opened(workspace: Workspace, message: Message, in_hand: Callable[[], Checked]) -> opening.Opened:
    """The document in a `link`, in an `upload` of files, in FILE `again`, in the board in hand `alone`, or in
    a `game`'s `board` or the `whole` of it. `readings` say which board each doubtful sheet is.
    """
    readings = message.maybe("readings", list) or []
    if not all(type(each) is int for each in readings):
        raise malformed("readings")
    if "link" in message.values:
        return opening.from_link(workspace, message.get("link", str))
    if files := message.part("upload").values:
        return opening.from_files(
            workspace, {name: message.part("upload").content(name) for name in files}, readings
        )
    if message.maybe("again", bool):
        return opening.from_workspace(workspace, workspace.on_disk().content, readings)
    if message.maybe("alone", bool):
        return opening.board_alone(in_hand())
    if message.maybe("whole", bool):
        return from_game(workspace, message.choice("game", workspace.games()))
    board, blank = gallery_board(workspace, message)
    return opening.from_board(workspace, board, blank=blank)


def gallery_board(workspace: Workspace, choice: Message) -> tuple[Spec, bool]:
    """The `board` of a `game` on offer, and whether it is only the model for a blank one."""
    game, index = choice.choice("game", workspace.games()), choice.maybe("board", int)
    if index is not None and index < 0:
        raise malformed("board")
    return opening.board_on_offer(workspace, game, index or 0), index is None
