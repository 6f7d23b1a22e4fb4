from typing import TYPE_CHECKING, Any

import click

from fitspress.cli import reporting
from fitspress.cli.options import json_option
from fitspress.words import counted

if TYPE_CHECKING:
    from fitspress.spec import Spec


@click.command("list", cls=reporting.Command)
@json_option
def command(as_json: bool) -> None:
    """Show the bundled games, packs, boards and rule sets.

    Any name in the left column can be given as a SPEC.

    \b
    Examples:
      fitspress list
      fitspress check fits/3    see one of the boards
    """
    from fitspress.spec import bundled_games, load
    from fitspress.spec.bundled import bundled_path

    games = [_entry(name, load(bundled_path(name))) for name in bundled_games()]
    if as_json:
        reporting.show_json({"games": games})
        return
    width = max(len(board["spec"]) for game in games for board in game["boards"]) + 4
    for game in games:
        facts = f"{game['width']} x {game['height']}, {game['pieces']} pieces"
        added = f", with {counted(game['new_pieces'], 'new piece')}" if game["new_pieces"] else ""
        about = f"a pack for {game['game']}{added}" if game["kind"] == "pack" else facts
        click.secho(
            _line(game["spec"].ljust(width), f"{game['name']} ({about})", game["description"]), bold=True
        )
        for board in game["boards"]:
            click.echo(_line(f"  {board['spec']}".ljust(width), board["name"], board["description"]))
        if game["kind"] != "pack":
            for rules, description in game["rule_sets"].items():
                click.echo(_line(" " * width, f"--rules {rules}", description or "The default"))
        click.echo()


def _line(start: str, name: str, description: str) -> str:
    return f"{start}{name}: {description}" if description else f"{start}{name}"


def _entry(name: str, spec: "Spec") -> dict[str, Any]:
    game = spec.game
    return {
        "spec": name,
        "kind": game.kind,
        "name": game.pack_name or game.name,
        "description": spec.lineage.top.data.get("description", ""),
        "game": game.key,
        "width": game.width,
        "height": game.height,
        "pieces": game.piece_count,
        "new_pieces": sum(piece.copies for piece in game.added.pieces),
        "rule_sets": dict(spec.rule_sets),
        "boards": [
            {"spec": f"{name}/{number}", "name": board.name, "description": board.description}
            for number, board in enumerate(game.boards, 1)
        ],
    }
