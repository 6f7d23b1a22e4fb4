"""What can be asked of a pad."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from fitspress.drawing.text import describe_unsettable, unsettable_hint
from fitspress.imposition.pad_layout import SIZES
from fitspress.imposition.paper import Paper
from fitspress.problems import Problem, ProblemError
from fitspress.products.options import LargePrintOptions, narrowed, option
from fitspress.products.options.kinds import FILE, SWITCH, TEXT, WHOLE, Kind, one_of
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
"""Those that are a pad of any length."""
LESSON, CALLER, TOURNAMENT = "lesson", "caller", "tournament"
_EVENTS = {LESSON: "Lesson: sheets and slides", CALLER: "Caller’s slides", TOURNAMENT: "Tournament"}
_ON_PAPER = {"style": (*STYLES, LESSON, TOURNAMENT)}
_DEALT = ("pencil", *_EVENTS)
_USUAL_GAMES, MOST_GAMES = 3, 30
_FEWEST_NAMES, MOST_PLAYERS = 4, 200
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
    paper: Paper = narrowed(LargePrintOptions, "paper", _ON_PAPER)
    style: str = option(
        "table", one_of((*STYLES, *_EVENTS), _STYLES | _EVENTS), "Style", "The kind of sheet.", form="main"
    )
    size: str | None = option(
        None,
        one_of(SIZES),
        "Sheet size",
        "The size of a sheet.",
        usual="a quarter of the page; all of it in a lesson or large print",
        when=_ON_PAPER,
    )
    sheets: int | None = option(
        None,
        WHOLE,
        "Sheets",
        "Pad sheets, not pages.",
        limits=(1, MOST_SHEETS),
        usual="about 40; in a lesson, one each",
        when={"style": (*STYLES, LESSON)},
        form="main",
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
        "How many games are dealt.",
        limits=(1, MOST_GAMES),
        usual=f"{_USUAL_GAMES}; 1 in a lesson",
        form="main",
        when={"style": _DEALT},
    )
    results: str | None = option(
        None,
        FILE,
        "Results so far",
        "A tournament's workbook, filled in. It brings the players, the seed, the games and the rule set.",
        form="main",
        when={"style": (CALLER, TOURNAMENT)},
    )
    names: tuple[str, ...] = option(
        (),
        _PEOPLE,
        "Names",
        "Over a table's columns, a sheet each, or to seat in a tournament.",
        form="main",
        when=_ON_PAPER,
    )
    leave: tuple[str, ...] = option(
        (),
        _PEOPLE,
        "Who leaves",
        "Once there are results: take these players out of the games to come.",
        form="main",
        when={"style": (TOURNAMENT,)},
    )
    final: bool = option(
        False,
        SWITCH,
        "Final",
        "Once there are results: seat the next game by the standings, the best at table 1.",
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
        usual="quarter in the pencil game, or else none",
        when={"style": ("pencil", LESSON, TOURNAMENT)},
    )
    title: str = option("", TEXT, "Title", "Printed in place of the game's name.")
    cover: bool = option(False, SWITCH, "Cover", "Add a cover.", when=_ON_PAPER)
    fillable: bool = option(
        False, SWITCH, "Fillable", "Add form fields for the scores, for a tablet.", when=_ON_PAPER
    )
    seed: int = option(1, WHOLE, "Seed", "Another seed gives other deals and seats.", when={"style": _DEALT})
    large_print: bool = narrowed(LargePrintOptions, "large_print", _ON_PAPER)

    @classmethod
    def defaults(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        return {"style": TOURNAMENT} if given.get("results") else {}

    @property
    def game_count(self) -> int:
        return self.games or (1 if self.style == LESSON else _USUAL_GAMES)

    def faults(self) -> Iterator[tuple[str, str]]:
        yield from super().faults()
        names, players = len(self.names), self.players
        if any(map(has_contact, self.names)):
            yield "A name holds an e-mail address or a phone number.", "Those are never printed: take it out."
        if self.games is not None and self.style not in _DEALT:
            yield f"A {self.style} pad has no --games to set.", "Use --style tournament, or give --sheets."
        if self.results and self.style not in (CALLER, TOURNAMENT):
            yield f"A {self.style} pad has no use for --results.", "Use --style tournament or caller."
        if not self.results and (self.leave or self.final):
            hint = "Give --results the workbook that came with the tournament, once it has the scores so far."
            yield f"{'--leave' if self.leave else '--final'} needs a tournament that is under way.", hint
        if self.style == TOURNAMENT:
            yield from self._tournament_faults()
        elif self.style == CALLER:
            return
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
        if (count := len(self.names)) < _FEWEST_NAMES and not self.results:
            other = "For one table, use --style table." if count else "Put commas between them."
            yield (
                f"A tournament needs at least {_FEWEST_NAMES} names, and has {count}.",
                f"Add them to --names. {other}",
            )
        elif count > MOST_PLAYERS:
            hint = "Split them into several tournaments. With the same --seed, those get the same deals."
            yield f"A tournament takes {MOST_PLAYERS} names at most, and has {count}.", hint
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
    names = () if options.style == CALLER else dict.fromkeys(options.names)
    refuse_unprintable([("title", options.title), *(("name", name) for name in names)])
    return options


def refuse_unprintable(texts: Iterable[tuple[str, str]]) -> None:
    """Each text comes after the word for what it is."""
    problems = []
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
