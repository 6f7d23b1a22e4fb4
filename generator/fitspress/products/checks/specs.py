"""Every check that a spec must pass before anything is made from it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from fitspress.engine import STANDARD, SYMBOL_KEYS, Credit
from fitspress.problems import Place, Problem, ProblemError, refusal
from fitspress.products.checks.art import read_font, with_art_checked
from fitspress.products.checks.boards import board_problems
from fitspress.products.checks.decks import deck_problems
from fitspress.products.checks.text import with_text_checked
from fitspress.spec import Reader, Report, Spec, inspect, limits, read_disk, safe_name
from fitspress.spec.fields import tidy
from fitspress.spec.names import quoted


def check(
    name: str | Path,
    rules: str | None = STANDARD,
    *,
    reader: Reader = read_disk,
    font: str | None = None,
    game: str | None = None,
) -> Report:
    """Every problem in a spec: in its files, in play, and in the text that would be printed."""
    report = with_art_checked(inspect(name, rules, reader=reader, game=game), read_font(font, reader))
    if report.spec:
        report = report.adding((*board_problems(report.spec), *deck_problems(report.spec)))
    return with_text_checked(report)


def load_checked(
    name: str | Path,
    rules: str | None = STANDARD,
    *,
    reader: Reader = read_disk,
    font: str | None = None,
    game: str | None = None,
) -> Spec:
    """A spec that passes every check, or a `ProblemError` with every problem."""
    return check(name, rules, reader=reader, font=font, game=game).accepted()


def load_board(
    name: str | Path, rules: str | None = STANDARD, *, reader: Reader = read_disk, game: str | None = None
) -> Spec:
    """As `load_checked`, for work on exactly one board."""
    spec = load_checked(name, rules, reader=reader, game=game)
    count = len(spec.game.boards)
    if count > 1:
        if spec.lineage.top.source.bundled:
            choices = f"{spec.folder}/1 to {spec.folder}/{count}"
        else:
            choices = f"{spec.name}/1 to {spec.name}/{count}"
        message = f"This is a game of {count} boards, and one board is needed."
        raise refusal("not-a-board", message, f"Name one of them: {choices}.", Place(spec.name))
    return spec


def load_all(
    names: Sequence[str],
    rules: str | None,
    *,
    pack: str | None,
    strict: bool,
    reader: Reader = read_disk,
    font: str | None = None,
    game: str | None = None,
) -> list[Spec]:
    """Every spec, or one pack of them all; or else every problem that they have."""
    specs, problems = [], list[Problem]()
    for name in names:
        try:
            specs.append(load_checked(name, rules, reader=reader, font=font, game=game))
            problems += specs[-1].warnings
        except ProblemError as error:
            problems += error.problems
    if len(specs) < len(names) or (strict and any(problem.severity != "note" for problem in problems)):
        raise ProblemError(dict.fromkeys(problems))
    return specs if pack is None else [make_pack(pack, specs)]


def make_pack(name: str, specs: Sequence[Spec]) -> Spec:
    """The boards of `specs` as one expansion. They must all be for the same game."""
    name = tidy(name)
    if not name or not specs:
        raise refusal(
            "bad-pack", "A pack needs a name and boards.", "Use: fitspress build --pack NAME BOARD..."
        )
    first = specs[0]
    problems = [
        Problem(
            "bad-pack",
            f"This is for {spec.game.name}, and {first.name} is for another game, {first.game.name}.",
            "A pack is played with one set of pieces and cards: make a pack for each game.",
            Place(spec.name),
        )
        for spec in specs
        if _equipment(spec) != _equipment(first)
    ]
    if other := next(
        (spec for spec in specs if spec.game.rules.casefold() != first.game.rules.casefold()), None
    ):
        message = (
            f"This is under the rule set {quoted(other.game.rules)}, "
            f"and {first.name} under {quoted(first.game.rules)}."
        )
        problems.append(
            Problem("bad-pack", message, "Choose one for the pack with --rules.", Place(other.name))
        )
    rounds = [
        (*pair, spec.game.credit)
        for spec in specs
        for pair in zip(spec.game.boards, spec.board_files, strict=True)
    ]
    if len(rounds) > limits.BOARDS:
        hint = f"A pack has at most {limits.BOARDS}: make two."
        problems.append(Problem("too-many", f"The pack has {len(rounds)} boards.", hint))
    if problems:
        raise ProblemError(problems)
    boards = tuple(
        replace(board, label=origin.file.data.get("label") or str(number), credit=board.credit.within(credit))
        for number, (board, origin, credit) in enumerate(rounds, 1)
    )
    game = replace(first.game, boards=boards, kind="pack", pack_name=name, solo_ranks=(), bundled=False)
    credits = {spec.game.credit for spec in specs}
    font = next(filter(None, (spec.game.art.font for spec in specs)), None)
    credit = credits.pop() if len(credits) == 1 else Credit()
    game = replace(
        game, description="", minutes=None, advice="", credit=credit, art=game.art._replace(font=font)
    )
    pack = replace(
        first,
        game=game,
        chosen_by_size=False,
        name=name,
        folder=safe_name(name),
        board_files=tuple(each[1] for each in rounds),
    )
    warnings = tuple(warning for spec in specs for warning in spec.warnings)
    return with_text_checked(Report(pack, warnings)).accepted()


def describe(spec: Spec) -> list[str]:
    """Which game, rule set and scoring were taken: a line for the spec, then one for each board."""
    game = spec.game
    what = {
        "game": game.name,
        "pack": f"{game.pack_name}, a pack for {game.name}",
        "board": f"a board for {game.name}",
    }
    size = f"{game.width} x {game.height}{', chosen by the size of its grid' if spec.chosen_by_size else ''}"
    lines = [f"{spec.name}: {what[game.kind]} ({size}), {game.rules} rules"]
    for board, origin in zip(game.boards, spec.board_files, strict=True):
        values = board.scoring.in_use()
        keys = [key for key in values if board.grid.symbols or key not in SYMBOL_KEYS]
        scoring = ", ".join(f"{key} = {str(values[key]).lower()}" for key in keys)
        notes = f" ({'; '.join(origin.notes)})" if origin.notes else ""
        lines.append(f"  {board.label}  {board.name}: {scoring}{notes}")
    return lines


def _equipment(spec: Spec) -> object:
    game = spec.game
    return (
        game.name,
        game.width,
        game.height,
        game.pieces,
        game.deck,
        game.play,
        game.house_rules,
        game.house_cards,
    )
