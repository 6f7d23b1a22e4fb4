"""The command line: the only code that prints or exits."""

import gc
import signal
import sys
from importlib import import_module

import click

from fitspress import __version__

# Each is a module of this package with a `command`, imported only when it is used.
_COMMANDS = (
    "build",
    "pad",
    "puzzles",
    "calibrate",
    "list",
    "new",
    "check",
    "score",
    "solve",
    "analyze",
    "design",
    "studio",
)


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_COMMANDS]  # here the name `list` becomes the module of that command, once it is imported

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command


@click.group(
    cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(__version__, prog_name="fitspress")
def cli() -> None:
    """Print FITS and Mini FITS, design boards for them, and make score pads.

    \b
    Examples:
      fitspress build                        both kits, into output/
      fitspress build fits --paper letter    one kit; print its kit.pdf
      fitspress pad fits --rules published   a score pad for the boxed game
      fitspress new harbour.toml             start a board of your own
      fitspress studio                       do it all in the browser
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A name that the terminal's encoding lacks must not end the run.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    # Being told to end is treated like Ctrl-C, so that drafts are cleared away.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A scene is many small tuples and no cycles, so frequent collections would find nothing.
    gc.set_threshold(100_000)
    # numba imports SciPy wherever it is installed, which takes long, and no kernel needs it.
    sys.modules.setdefault("scipy", None)  # type: ignore[arg-type]
    try:
        cli(prog_name="fitspress")
    finally:
        gc.freeze()  # the process is ending: spare it a last search of numba's many objects
