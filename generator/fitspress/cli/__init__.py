"""The command line: the only code that prints or exits."""

import gc
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from typing import NoReturn

import click

from fitspress import __version__
from fitspress.inputs import protecting_inputs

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
@click.pass_context
def cli(context: click.Context) -> None:
    """Print FITS and Mini FITS, design boards for them, and make score pads.

    \b
    Examples:
      fitspress build                        both kits, into output/
      fitspress build fits --paper letter    one kit; print its kit.pdf
      fitspress pad fits --rules published   a score pad for the boxed game
      fitspress new harbour.toml             start a board of your own
      fitspress studio                       do it all in the browser
    """
    if context.invoked_subcommand != "studio":  # an editor is there to write the files that it reads
        context.with_resource(protecting_inputs())


class _Interrupt(KeyboardInterrupt):
    """Ctrl-C, or being told to end.

    If a plain KeyboardInterrupt falls while a dataclass is being made, `python -m` dies of the signal at
    its end, even though the command has handled it. A subclass leaves the exit status to us.
    """


def _interrupt(*_details: object) -> NoReturn:
    raise _Interrupt


def _skip_unused_libraries() -> None:
    """Some libraries import much that we never use, which would take longer than a small kit does."""
    # numba takes SciPy wherever it is installed, and bs4 any guesser of encodings. We need none of them.
    for name in ("scipy", "cchardet", "chardet", "charset_normalizer"):
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]
    # We use only bs4's decoder, so its package is registered without the code that loads its parsers.
    if bs4 := find_spec("bs4"):
        sys.modules.setdefault("bs4", module_from_spec(bs4))


def main() -> None:
    for name in ("stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:  # it was closed before we started
            setattr(sys, name, Path(os.devnull).open("w", errors="ignore"))  # noqa: SIM115
        elif hasattr(stream, "reconfigure"):  # a name that the terminal's encoding lacks must not end the run
            stream.reconfigure(errors="backslashreplace")
    # Being told to end is treated like Ctrl-C, so that drafts are cleared away.
    signal.signal(signal.SIGTERM, _interrupt)
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # a job in the background ignores it
        signal.signal(signal.SIGINT, _interrupt)
    # A scene is many small tuples and no cycles, so frequent collections would find nothing.
    gc.set_threshold(500_000)
    _skip_unused_libraries()
    try:
        cli(prog_name="fitspress")
    except OSError as error:  # even the help, or a report of problems, could not be written
        from fitspress.cli.reporting import show_problems, system_problem

        with suppress(OSError):
            show_problems([system_problem(error)])
        sys.exit(1)
    finally:
        for stream in (sys.stdout, sys.stderr):
            try:
                stream.flush()
            except OSError:  # already reported; Python would try again as it ends
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        gc.freeze()  # the process is ending: spare it a last search of numba's many objects
