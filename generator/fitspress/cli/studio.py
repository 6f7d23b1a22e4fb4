"""`fitspress studio`: the editor, in a browser."""

import threading

import click

from fitspress.cli import options, reporting
from fitspress.extras import require_extra
from fitspress.products.config_file import remembered
from fitspress.spec import bundled_games

# Always the same one, because a browser keeps unsaved work by address.
_PORT = 8617


@click.command("studio", cls=reporting.Command)
@click.argument("file", required=False)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=_PORT, show_default=True, help="0 takes any free port."
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option(
    "--game",
    type=options.choice(*bundled_games()),
    help="The game of a FILE that names none, or that is new.",
)
@options.no_config_option
def command(file: str | None, game: str | None, port: int, no_browser: bool, no_config: bool) -> None:
    """Paint a board, play it and print it, in the browser.

    The studio saves to FILE, which need not exist yet. Without FILE, saving is a download.

    \b
    Examples:
      fitspress studio
      fitspress studio harbour.toml
      fitspress studio --port 9000 --no-browser
    """
    require_extra("studio", "The studio")
    import webbrowser

    from fitspress.studio.server import serve

    settings, note = options.from_config(() if no_config else remembered())
    options.show_note(note)

    def ready(address: str) -> None:
        click.echo(f"The studio is at {address} (Ctrl-C stops it)")
        if not no_browser:  # some browsers' launchers return only when the browser closes
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    flags = ["--no-config"] if no_config else []
    serve(file, port, settings, ready, [*flags, "--game", game] if game else flags, game)
    click.echo("Stopped. Unsaved work is kept in the browser.", err=True)
