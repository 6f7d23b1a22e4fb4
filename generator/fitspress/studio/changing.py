"""The changes that only Python can write: those to a document's list of boards, and to its art."""

from collections.abc import Callable

from fitspress.engine import SYMBOLS
from fitspress.products.editing import Checked, boards
from fitspress.products.editing.look import with_art, with_symbol_picture
from fitspress.products.editing.opening import with_reading_chosen
from fitspress.spec import Spec, limits
from fitspress.studio.art_shelf import ArtShelf
from fitspress.studio.messages import Message, malformed
from fitspress.studio.starting import gallery_board


def changed(now: Checked, message: Message, shelf: ArtShelf, read: Callable[[Message], Checked]) -> Checked:
    """The document after the message's `action`. `read` gives the document that another message is about."""
    match message.get("action", str):
        case "add":
            board, blank = _incoming(now, message.part("from"), read)
            return boards.with_board_added(now, board, blank=blank)
        case "replace":
            board, blank = _incoming(now, message.part("from"), read)
            return boards.with_board_replaced(now, board, blank=blank)
        case "choose":
            return now.changed(in_hand=_index(message, now.board_count))
        case "copy":
            return boards.with_board_copied(now, _index(message, now.board_count))
        case "swap":
            return boards.with_neighbours_swapped(now, _index(message, now.board_count - 1))
        case "remove":
            return boards.with_board_removed(now, _index(message, now.board_count))
        case "reading":
            return with_reading_chosen(now, message.get("reading", int))
        case "art":
            sent = message.part("art") if "art" in message.values else None
            if (content := shelf.files({"": message.get("digest", str)}, sent).get("")) is None:
                raise malformed("digest")
            key, name = message.choice("key", [*limits.ART_ENDINGS, *SYMBOLS]), message.get("name", str)
            return (with_symbol_picture if key in SYMBOLS else with_art)(now, key, name, content)
    raise malformed("action")


def _incoming(now: Checked, source: Message, read: Callable[[Message], Checked]) -> tuple[Spec | None, bool]:
    """A `board` of another `draft` or of a `game` on offer, and whether a blank one like it is wanted."""
    if "draft" in source.values:
        return boards.board_to_copy(read(source), source.maybe("board", int) or 0), False
    return gallery_board(now.workspace, source) if "game" in source.values else (None, True)


def _index(message: Message, count: int) -> int:
    if not 0 <= (index := message.get("board", int)) < count:
        raise malformed("board")
    return index
