"""What can be asked of a pad."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from fitspress.drawing.text import describe_unsettable, unsettable_hint
from fitspress.imposition.pad_layout import SIZES
from fitspress.problems import Problem, ProblemError
from fitspress.products.options import LargePrintOptions, option
from fitspress.products.options.kinds import SWITCH, TEXT, WHOLE, Kind, one_of
from fitspress.products.pad.names import as_line, has_contact, names_in_text
from fitspress.spec import limits
from fitspress.spec.fields import tidy
from fitspress.spec.names import quoted

_STYLES = {
    "table": "One for the table",
    "player": "One a player",
    "solo": "Solo log",
    "pencil": "Pencil game",
}
STYLES = tuple(_STYLES)
"""Those that need nothing but a game."""
TOURNAMENT = "tournament"
USUAL_GAMES, _MOST_GAMES = 3, 30
_FEWEST_NAMES, _MOST_NAMES = 4, 200
LARGE_PIECES = {"page": 1, "half": 2, "quarter": 4, "none": 0}
"""How many go on a page."""
MOST_SHEETS = 10_000
_LONGEST_TEXT = 200
_PEOPLE = Kind(
    "A,B,...",
    lambda text: names_in_text(text).settled().names,
    "lines",
    between=",",
    many=True,
    write=lambda names: as_line(names) if isinstance(names, tuple) else "",
    parse_item=lambda name: names_in_text(as_line([tidy(name)])).settled().names,
)


@dataclass(frozen=True)
class PadOptions(LargePrintOptions):
    style: str = option(
        "table", one_of((*STYLES, TOURNAMENT), _STYLES), "Style", "The kind of sheet.", form="main"
    )
    size: str | None = option(
        None,
        one_of(SIZES),
        "Sheet size",
        "The size of a sheet.",
        usual="a quarter of the page; all of it in large print",
    )
    sheets: int | None = option(
        None,
        WHOLE,
        "Sheets",
        "Pad sheets, not pages.",
        limits=(1, MOST_SHEETS),
        usual="about 40",
        when={"style": STYLES},
        form="main",
    )
    names: tuple[str, ...] = option(
        (), _PEOPLE, "Names", "Over a table's columns, a sheet each, or to seat in a tournament.", form="main"
    )
    players: int | None = option(
        None,
        WHOLE,
        "Players a table",
        "A table's columns, or its seats in a tournament.",
        usual="the names, or the game's",
        when={"style": ("table", TOURNAMENT)},
    )
    games: int | None = option(
        None,
        WHOLE,
        "Games",
        "A tournament's games.",
        limits=(1, _MOST_GAMES),
        usual=f"{USUAL_GAMES}",
        form="main",
        when={"style": (TOURNAMENT,)},
    )
    large_pieces: str | None = option(
        None,
        one_of(
            LARGE_PIECES, {"page": "A page each", "half": "Half a page", "quarter": "A quarter of a page"}
        ),
        "Large pieces",
        "How much of a page each takes, for the caller to hold up.",
        usual="quarter; none in a tournament",
        when={"style": ("pencil", TOURNAMENT)},
    )
    title: str = option("", TEXT, "Title", "Printed in place of the game's name.")
    cover: bool = option(False, SWITCH, "Cover", "Add a cover.")
    fillable: bool = option(False, SWITCH, "Fillable", "Add form fields for the scores, for a tablet.")
    seed: int = option(
        1, WHOLE, "Seed", "Another seed gives other deals and seats.", when={"style": ("pencil", TOURNAMENT)}
    )

    def faults(self) -> Iterator[tuple[str, str]]:
        yield from super().faults()
        names, players = len(self.names), self.players
        if any(map(has_contact, self.names)):
            yield "A name holds an e-mail address or a phone number.", "Those are never printed: take it out."
        if self.games is not None and self.style != TOURNAMENT:
            yield f"A {self.style} pad has no --games to set.", "Use --style tournament, or give --sheets."
        if self.style == TOURNAMENT:
            yield from self._tournament_faults()
        elif self.style != "table":
            if players is not None:
                yield f"A {self.style} sheet has no columns for --players to set.", "Use --sheets or --names."
            if names > (self.sheets or MOST_SHEETS):
                hint = f"Each name gets a sheet of its own: give --sheets {names} or more."
                yield f"There are more names ({names}) than sheets.", hint
        elif names > limits.PLAYERS:
            hint = "Use --style tournament for several tables, or --style player for a sheet each."
            yield f"A table has room for {limits.PLAYERS} names, and there are {names}.", hint
        elif players is not None and not max(1, names) <= players <= limits.PLAYERS:
            hint = f"Give --players from {max(1, names)} to {limits.PLAYERS}."
            yield f"This table cannot have {players} columns.", hint

    def _tournament_faults(self) -> Iterator[tuple[str, str]]:
        if self.sheets is not None:
            yield (
                "A tournament has one sheet for each table in each game.",
                "Leave out --sheets, and give --games.",
            )
        if (count := len(self.names)) < _FEWEST_NAMES:
            other = "For one table, use --style table." if count else "Put commas between them."
            yield (
                f"A tournament needs at least {_FEWEST_NAMES} names, and has {count}.",
                f"Add them to --names. {other}",
            )
        elif count > _MOST_NAMES:
            hint = "Split them into several tournaments. With the same --seed, those get the same deals."
            yield f"A tournament takes {_MOST_NAMES} names at most, and has {count}.", hint
        alike = Counter(tidy(name).casefold() for name in self.names)
        for name in self.names:
            if (times := alike.pop(tidy(name).casefold(), 0)) > 1:
                hint = f"Remove one. If they are different people, add a last name or a number: {name} 2."
                yield f"The name {quoted(name)} is given {'twice' if times == 2 else f'{times} times'}.", hint


def tidied(options: PadOptions) -> PadOptions:
    return replace(options, names=tuple(map(tidy, options.names)), title=tidy(options.title))


def checked(options: PadOptions) -> PadOptions:
    """The options with their text tidied, or a `ProblemError` for text that cannot be printed."""
    options = tidied(options)
    problems = []
    texts = [("title", options.title), *(("name", name) for name in dict.fromkeys(options.names))]
    for what, text in texts:
        if len(text) > _LONGEST_TEXT:
            problems.append(
                Problem("text-too-long", f"The {what} {quoted(text)} is too long.", "Shorten it.")
            )
        elif missing := describe_unsettable(text):
            hint = f"{unsettable_hint(text)} Or write it in by hand."
            problems.append(
                Problem(
                    "unsettable-text", f"The font cannot set {missing} in the {what} {quoted(text)}.", hint
                )
            )
    if problems:
        raise ProblemError(problems)
    return options
