"""Options that several commands share."""

from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.shell_completion import CompletionItem

from fitspress.cli.reporting import printable
from fitspress.engine import STANDARD
from fitspress.problems import ProblemError

if TYPE_CHECKING:
    from fitspress.products.options import Option, Options

_Options = TypeVar("_Options", bound="Options")
_Function = Callable[..., Any]


class Parsed(click.ParamType):  # type: ignore[type-arg]
    """An option's value, read by a function that raises ValueError."""

    def __init__(self, name: str, parse: Callable[[str], object], choices: Collection[str] = ()) -> None:
        self.name, self._parse, self._choices = name, parse, choices

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> list[Any]:
        return [CompletionItem(name) for name in self._choices if name.startswith(incomplete)]

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value) if isinstance(value, str) else value
        except ValueError as error:
            self.fail(str(error), param, ctx)


def choice(*values: str) -> click.Choice[str]:
    return click.Choice(values, case_sensitive=False)


rules_option = click.option(
    "--rules",
    metavar="NAME",
    help="Rule set. Owners of a boxed game want 'published'."
    f"  [default: {STANDARD}, or the one that a shared file names]",
)
game_option = click.option(
    "--game", metavar="NAME", help="The game of a board that names none: a bundled game, or a game's file."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
remember_option = click.option(
    "--remember", is_flag=True, help="Save the paper, flip, offsets and sizes given here in the config file."
)
no_config_option = click.option("--no-config", is_flag=True, help="Ignore the config file.")


def flags(options: "type[Options]", without: Collection[str] = ()) -> Callable[[_Function], _Function]:
    """A flag for each declared option. One that is not given arrives as None."""

    def decorate(function: _Function) -> _Function:
        for each in reversed([each for each in options.declared().values() if each.name not in without]):
            function = _flag(each)(function)
        return function

    return decorate


def _flag(each: "Option") -> Callable[[_Function], _Function]:
    kind = each.kind
    if kind.control == "switch":
        return click.option(each.flag, each.name, is_flag=True, default=None, help=each.help)
    notes = [f"default: {usual}"] if (usual := each.usual or each.default_text) else []
    if isinstance(each.limits, tuple):
        notes.append("{:,g} to {:,g}".format(*each.limits))
    return click.option(
        each.flag,
        each.name,
        type=Parsed(each.name, kind.parse, kind.choices),
        metavar=kind.metavar,
        help=f"{each.help}  [{'; '.join(notes)}]" if notes else each.help,
    )


def chosen(options: type[_Options], given: Mapping[str, Any], no_config: bool) -> tuple[_Options, str]:
    """The flags, else the config file, else the defaults; and a line to show if the file was used."""
    from fitspress.imposition.paper import locale_paper

    given = {name: value for name, value in given.items() if value is not None}
    settled = {*given, *options.unremembered(given)}
    missing = [name for name, each in options.declared().items() if each.remembered and name not in settled]
    stored, note = from_config(() if no_config else missing)
    try:
        read = options.read({"paper": locale_paper()} | stored | given)
    except ProblemError:
        show_note(note)  # the value that was refused may have come from there
        raise
    # The config file holds defaults for every kind of build, so only a flag can be given in vain.
    is_saving = click.get_current_context().params.get("remember")
    for sentence in read.ignored(n for n in given if not (is_saving and options.declared()[n].remembered)):
        show_note(f"Note: {sentence}")
    return read, note


def from_config(names: Collection[str]) -> tuple[dict[str, Any], str]:
    """Those of these options that the config file has, and a line that says so."""
    from fitspress.products.config_file import load_settings

    if not names:
        return {}, ""
    path, values = load_settings()
    used = {name: values[name] for name in names if name in values}
    return used, f"From the config file {path}: {_as_flags(used)}" if used else ""


def show_note(note: str, err: bool = True) -> None:
    if note:
        click.echo(printable(note), err=err)


def remember(given: Mapping[str, Any]) -> str:
    """Save those of the flags that the config file can hold, and return a line that says so."""
    from fitspress.products import config_file

    known = {name: each for name, each in config_file.remembered().items() if name in given}
    if values := {name: given[name] for name in known if given[name] is not None}:
        return f"Saved in the config file {config_file.remember(values)}: {_as_flags(values)}"
    return f"Nothing to remember. The config file can hold {' '.join(each.flag for each in known.values())}."


def _as_flags(values: Mapping[str, Any]) -> str:
    from fitspress.products.config_file import remembered

    return " ".join(word for name, value in values.items() for word in remembered()[name].typed(value))
