"""What can be asked of a pad."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from fitspress.drawing.text import describe_unsettable
from fitspress.drawing.theme import THEMES
from fitspress.problems import Problem, ProblemError
from fitspress.sheets.pad_layout import SIZES
from fitspress.sheets.paper import PAPERS, Paper, paper_fault
from fitspress.spec import limits
from fitspress.spec.fields import tidy
from fitspress.spec.names import quoted

__all__ = ["MOST_SHEETS", "SIZES", "STYLES", "PadOptions", "checked"]

STYLES = ("table", "player", "solo", "pencil")
MOST_SHEETS = 10_000
_LONGEST_TEXT = 200


@dataclass(frozen=True)
class PadOptions:
    paper: Paper = PAPERS["a4"]
    style: str = "table"
    size: str | None = None  # one of SIZES; else a quarter of the page, or more if the game needs it
    sheets: int | None = None  # else about 40, in whole games
    players: int | None = None  # a table's columns; else one a name, or the game's number
    names: tuple[str, ...] = ()
    title: str = ""
    cover: bool = False
    fillable: bool = False
    seed: int = 1  # of the caller's deals
    theme: str = "color"
    language: str = "en"


def checked(options: PadOptions) -> PadOptions:
    """The options with their text tidied, or a `ProblemError` with everything that is wrong."""
    options = replace(options, names=tuple(map(tidy, options.names)), title=tidy(options.title))
    problems = [Problem("bad-option", message, hint) for message, hint in _faults(options)]
    texts = [("title", options.title), *(("name", name) for name in dict.fromkeys(options.names))]
    for what, text in texts:
        if len(text) > _LONGEST_TEXT:
            problems.append(
                Problem("text-too-long", f"The {what} {quoted(text)} is too long.", "Shorten it.")
            )
        elif missing := describe_unsettable(text):
            hint = "Use Latin, Greek or Cyrillic letters, or write it in by hand."
            problems.append(
                Problem(
                    "unsettable-text", f"The font cannot set {missing} in the {what} {quoted(text)}.", hint
                )
            )
    if problems:
        raise ProblemError(problems)
    return options


def _faults(options: PadOptions) -> Iterator[tuple[str, str]]:
    for what, value, known in (
        ("style", options.style, STYLES),
        ("size", options.size, SIZES),
        ("theme", options.theme, THEMES),
    ):
        if value is not None and value not in known:
            yield f"There is no {what} {value!r}.", f"Use {', '.join(known)}."
    if fault := paper_fault(options.paper):
        yield fault
    if options.sheets is not None and not 1 <= options.sheets <= MOST_SHEETS:
        yield f"A pad cannot have {options.sheets:,} sheets.", f"Give --sheets from 1 to {MOST_SHEETS:,}."
    names, players = len(options.names), options.players
    if options.style != "table":
        if players is not None:
            yield f"A {options.style} sheet has no columns for --players to set.", "Use --sheets or --names."
        if names > (options.sheets or MOST_SHEETS):
            hint = f"Each name gets a sheet of its own: give --sheets {names} or more."
            yield f"There are more names ({names}) than sheets.", hint
    elif names > limits.PLAYERS:
        hint = "Use --style player or --style pencil, which give each name a sheet."
        yield f"A table has room for {limits.PLAYERS} names, and there are {names}.", hint
    elif players is not None and not max(1, names) <= players <= limits.PLAYERS:
        hint = f"Give --players from {max(1, names)} to {limits.PLAYERS}."
        yield f"This table cannot have {players} columns.", hint
