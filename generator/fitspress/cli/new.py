from pathlib import Path

import click

from fitspress.cli import reporting
from fitspress.cli.options import game_option, rules_option
from fitspress.cli.reporting import printable
from fitspress.shell import command_line


@click.command("new", cls=reporting.Command)
@click.argument("file")
@click.option("--like", metavar="SPEC", help="Start from this board or game.  [default: a blank FITS board]")
@game_option
@rules_option
def command(file: str, like: str | None, game: str | None, rules: str | None) -> None:
    """Start a spec of your own, with comments that explain it.

    FILE's extension chooses the format: .toml, .csv, .tsv, .txt or .xlsx. Only TOML can hold a game, so
    --like a game gives the others a blank board for it. No file is ever overwritten.

    \b
    Examples:
      fitspress new harbour.toml                     a blank board
      fitspress new harbour.xlsx --like fits/3       to edit in a spreadsheet
      fitspress new harbour.toml --like harbour.csv  convert a spreadsheet
      fitspress new pocket.toml --like mini-fits     a whole game
    """
    from fitspress.products.copied_art import write_copies
    from fitspress.products.new import starter
    from fitspress.storage.files import write_file

    path = Path(file)
    content, warnings, copies = starter(path, like, rules, game=game)
    reporting.show_problems(warnings)
    write_file(path, content, overwrite=False)
    for copy in write_copies(copies):
        click.echo(printable(f"Copied {copy}."))
    name = printable(command_line([file]))
    click.echo(f"Wrote {printable(file)}. Edit it, then:\n  fitspress check {name}\n  fitspress build {name}")
