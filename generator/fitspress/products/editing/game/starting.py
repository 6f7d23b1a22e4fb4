"""Where a game of one's own comes from: a game on offer, or the board or the pack in hand."""

from dataclasses import replace
from typing import Any

from fitspress.engine import STANDARD
from fitspress.products.checks.specs import check
from fitspress.products.editing.boards import UNNAMED_PACK, as_pack
from fitspress.products.editing.documents import Checked, Document, readable
from fitspress.products.editing.game.document import GameDocument
from fitspress.products.editing.game.revising import Change
from fitspress.products.editing.opening import Opened
from fitspress.products.editing.workspace import Workspace
from fitspress.products.new import game_data
from fitspress.spec import Spec
from fitspress.spec.art_files import in_one_folder, symbol_pictures, with_art_files
from fitspress.spec.editing import with_keys
from fitspress.spec.one_file import board_table
from fitspress.spec.writing import game_toml

_UNNAMED = "My game"
_HEADING = (
    "A game for fitspress.\nChange it with: fitspress studio FILE    Print it with: fitspress build FILE"
)


def from_game(workspace: Workspace, reference: str) -> Opened:
    """A game that inherits nothing, with the pieces, the cards and the boards of one that is on offer.

    The look, the credit and the other rule sets stay behind, since they speak of the original.
    """
    spec = readable(check(workspace.spec_name(reference), reader=workspace.reader()))
    named = in_one_folder(symbol_pictures(spec.game).values())
    spec = with_art_files(spec, named)
    data = game_data(replace(spec, game=replace(spec.game, kind="game")), workspace.path_for(""))
    boards = [_board_of_a_new_game(spec, index) for index in range(len(spec.game.boards))]
    text = game_toml(data | {"name": _UNNAMED, "boards": boards, "rule_sets": {}}, _HEADING)
    art = {file.name: file.content for file in named.values()}
    return Opened(Document("", text.encode(), art))


def _board_of_a_new_game(spec: Spec, index: int) -> dict[str, Any]:
    table = board_table(spec, index)
    table.pop("rule_sets", None)
    results = table.pop("results", {}).get(STANDARD)
    return table | {"results": {STANDARD: results}} if results and spec.game.boards[index].results else table


def as_game(now: Checked) -> Change:
    """The board or the pack in hand as a whole game, with all the pieces and cards that it plays with."""
    pack = GameDocument(as_pack(now) if now.in_hand is None else now)
    changes = pack.keys_for(pack.form, as_pack=False)
    if pack.now.source.data.get("name", UNNAMED_PACK) == UNNAMED_PACK:
        changes["name",] = _UNNAMED
    return Change(pack.now.changed(content=with_keys(pack.now.source, changes)))
