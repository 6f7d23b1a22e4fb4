from pathlib import Path
from typing import Any

import click

from fitspress.cli import options, reporting
from fitspress.cli.reporting import printable
from fitspress.engine import STANDARD
from fitspress.shell import command_line


@click.command("design", cls=reporting.Command)
@click.option(
    "--like",
    default="fits/3",
    show_default=True,
    metavar="BOARD",
    help="The board whose kinds of cells and scoring to use.",
)
@click.option("--count", type=click.IntRange(min=1), default=1, metavar="N", help="Up to 100.  [default: 1]")
@click.option(
    "--difficulty",
    type=options.choice("easy", "medium", "hard"),
    help="Easy boards have the highest means.  [default: medium]",
)
@click.option("--mean", type=float, metavar="SCORE", help="A good player's mean, in place of a difficulty.")
@click.option("--seed", type=int, default=0, show_default=True, help="Another seed gives other boards.")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, readable=False),
    default=Path("output", "designs"),
    show_default=True,
    metavar="DIR",
    help="Where the specs go. No file is ever overwritten.",
)
@options.game_option
@options.rules_option
@options.json_option
def command(
    like: str, output: Path, game: str | None, rules: str | None, as_json: bool, **chosen: Any
) -> None:
    """Invent boards to order.

    Each is an ordinary spec with a name, its par and its proven best score, and passes
    `check --deep --strict`.

    \b
    Examples:
      fitspress design --like fits/3 --difficulty hard
      fitspress design --like fits/2 --mean 7 --count 4 -o my-boards
      fitspress design --like mini-fits/2 --seed 5
    """
    from fitspress.products.checks.specs import load_board
    from fitspress.products.copied_art import write_copies
    from fitspress.products.design import DesignOptions, check_folder, design_boards, design_file
    from fitspress.spec.writing import grid_rows
    from fitspress.storage.files import write_file

    if chosen["difficulty"] and chosen["mean"] is not None:
        raise click.UsageError("Give --difficulty or --mean, not both.")
    spec = load_board(like, rules, game=game)
    reporting.show_problems(spec.warnings)
    check_folder(output)
    with reporting.ProgressLine("Boards") as progress:
        designs = design_boards(spec.game, spec.board, DesignOptions(**chosen), progress=progress)
    lines, documents, paths = [], [], []
    for design in designs:
        path, content, copies = design_file(spec, design, output)
        verb = "Already in" if path.exists() else "Wrote"
        if verb == "Wrote":
            write_file(path, content, overwrite=False)
        write_copies(copies)
        board, results = design.board, design.board.results
        assert results is not None
        paths.append(str(path))
        documents.append(
            {"name": board.name, "file": str(path), "grid": board.grid.tokens(), "target": design.target}
            | {"mean": design.mean, "stderr": design.stderr, "par": results.par, "perfect": results.perfect}
        )
        lines += [
            f"{board.name}: mean {design.mean:.1f}, par {results.par}, perfect {results.perfect}",
            *(f"  {row}" for row in grid_rows(board.grid)),
            f"{verb} {path}",
            "",
        ]
    if as_json:
        reporting.show_json({"boards": documents})
        return
    flags = [] if spec.game.rules == STANDARD else ["--rules", spec.game.rules]
    flags += ["--pack", "My boards"] if 1 < len(paths) <= 24 else []
    for line in (*lines, f"To print: {command_line(['fitspress', 'build', *flags, *paths])}"):
        click.echo(printable(line))
