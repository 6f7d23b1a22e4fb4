import sys
from pathlib import Path

import click

from fitspress.cli import reporting
from fitspress.cli.options import game_option, json_option, rules_option
from fitspress.cli.reporting import printable
from fitspress.engine import Round
from fitspress.problems import refusal


@click.command("score", cls=reporting.Command)
@click.argument("board")
@click.argument("moves")
@game_option
@rules_option
@json_option
def command(board: str, moves: str, game: str | None, rules: str | None, as_json: bool) -> None:
    """Replay a round, and explain its score.

    MOVES is a JSON file, or - for standard input: a list of moves, the start piece first. A move names the
    squares where its piece comes to rest, as [column, row] from 1 at the bottom left.

    \b
      [{"piece": "L5", "cells": [[3, 1], [4, 1], [5, 1], [6, 1], [6, 2]]},
       {"piece": "X5", "cells": null}]

    \b
    Examples:
      fitspress score fits/3 moves.json
      fitspress solve harbour.toml --json | fitspress score harbour.toml -
    """
    from fitspress.products.checks.specs import load_board
    from fitspress.products.score import explain, left_out, score_file, score_json, with_maps
    from fitspress.spec import limits, read_disk

    def read_input(_path: Path) -> bytes:
        if sys.stdin is None:
            raise refusal(
                "cannot-read", "Standard input is closed.", "Pipe the moves in, or name their file."
            )
        return sys.stdin.buffer.read(limits.FILE_BYTES + 1)

    spec = load_board(board, rules, game=game)
    reporting.show_problems(spec.warnings)
    position = score_file(spec, Path(moves), reader=read_input if moves == "-" else read_disk)
    if as_json:
        reporting.show_json(score_json(position))
        return
    click.secho(
        printable(f"{spec.board.name} ({spec.game.name}, {spec.game.rules} rules)\n").strip(), bold=True
    )
    for line in ("", *with_maps(spec.board, _picture(position), position.covered), ""):
        click.echo(printable(line))
    lines = [*explain(position), ("Score", position.score().total)]
    width = max(len(text) for text, _ in lines)
    for text, points in lines:
        click.secho(printable(f"{text.ljust(width)} {points:5}"), bold=text == "Score")
    for line in left_out(spec.board):
        click.echo(printable(line))


def _picture(position: Round) -> list[str]:
    grid = position.board.grid
    return [
        " ".join(
            ("#" if (column, row) in position.covered else str(grid[column, row])).rjust(3)
            for column in range(grid.width)
        )
        for row in reversed(range(grid.height))
    ]
