from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from typing import Any

import click

from fitspress.cli import options as shared
from fitspress.cli import reporting
from fitspress.cli.pad_summary import abridged, summary
from fitspress.cli.reporting import printable
from fitspress.inputs import is_input
from fitspress.problems import Place, refusal
from fitspress.products.checks.art import coarse_pictures
from fitspress.products.pad import TOURNAMENT, Pad, PadOptions, plan_pad, read_results
from fitspress.products.pad.names import REASONS, NameList, names_in_file, names_in_text
from fitspress.products.pad.news import news
from fitspress.products.pad.options import tidied
from fitspress.products.pad.publishing import publish_pad
from fitspress.products.pad.schedule import schedule, schedule_json
from fitspress.products.pad.writing import WORKBOOK_ENDING, pad_stem
from fitspress.words import counted

_MOST_NAMES_SHOWN = 40


@click.command("pad", cls=reporting.Command)
@click.argument("name", metavar="GAME")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="A .pdf or .svg file.  [default: output/GAME-pad.pdf]",
)
@shared.flags(PadOptions, without=("names", "leave"))
@click.option("--names", multiple=True, metavar="A,B,...", help=PadOptions.declared()["names"].help)
@click.option("--leave", multiple=True, metavar="A,B,...", help=PadOptions.declared()["leave"].help)
@click.option(
    "--names-file",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="More names: a class list, a gradebook, a sign-up form, an address line or a chat's list.",
)
@click.option(
    "--names-column",
    multiple=True,
    metavar="HEADING",
    help="The column of names, by its heading or its letter. Give it twice for a first and a last name, "
    "or give 'all' if each cell is a person.",
)
@shared.game_option
@shared.rules_option
@shared.no_config_option
@click.option(
    "--json", "as_json", is_flag=True, help="Print a tournament's schedule. Add -o for its pad too."
)
def command(
    name: str,
    output: Path | None,
    names: tuple[str, ...],
    leave: tuple[str, ...],
    names_file: Path | None,
    names_column: tuple[str, ...],
    game: str | None,
    rules: str | None,
    no_config: bool,
    as_json: bool,
    **flags: Any,
) -> None:
    """Make a score pad for a game, an expansion or a board.

    \b
    Styles:
      table        everyone on one sheet
      player       a sheet each, with the working for every round
      solo         a log of games, with ranks where the rules have them
      pencil       the whole game on paper, with a caller's page in place of the cards
      lesson       a pencil sheet for each pupil, and the slides that go with them
      caller       slides for a projector or a tablet, in place of the cards
      tournament   seating, table sheets, the same deals for all, and a workbook for the results

    \b
    Examples:
      fitspress pad fits --rules published        for the boxed game
      fitspress pad fits --names Ana,Ben,Zoë --cover --title "Friday night"
      fitspress pad mini-fits --style solo --size a7
      fitspress pad fits --style pencil --size a5 --sheets 30
      fitspress pad mini-fits --style lesson --names-file class.csv
      fitspress pad fits --style tournament --names-file club.csv --games 4 -o club.pdf
      fitspress pad fits --results club-results.xlsx --leave Ana --names Zed -o later.pdf
    """
    from fitspress.products.checks.specs import load_checked

    results = read_results(Path(flags["results"])) if flags["results"] is not None else None
    if results:
        reporting.show_problems(results.remarks)
        flags = results.under(flags)
        if rules is None:
            rules = results.about.rules
    spec = load_checked(name, rules, font=flags.get("font"), game=game)
    reporting.show_problems(spec.warnings)
    flags["names"] = _people(names, names_file, names_column) or None
    flags["leave"] = [name for text in leave for name in names_in_text(text).settled().names] or None
    options, config_note = shared.chosen(PadOptions, flags, no_config)
    shared.show_note(config_note)
    if as_json and options.style != TOURNAMENT:
        raise refusal("bad-option", "Only a tournament has a schedule for --json.", "Add --style tournament.")
    if as_json and not output:
        with options.look(spec.game.art):
            tournament = schedule(spec.game, tidied(options), results)
        for line in news(tournament, results) if results else ():
            shared.show_note(line)
        reporting.show_json(schedule_json(tournament, with_standings=bool(results)))
        return
    if output and output.suffix.lower() not in (".pdf", ".svg"):
        hint = (
            f"End the name in .pdf or .svg, such as {output / 'pad.pdf' if output.is_dir() else 'pad.pdf'}."
        )
        raise refusal("bad-option", "A pad is written as PDF or SVG.", hint, Place(str(output)))
    pad = plan_pad(spec.game, options, results)
    reporting.show_problems(coarse_pictures(islice(pad.pages(), 1)))
    path = output or _usual_path(pad, spec.folder)
    if path.suffix.lower() == ".svg":
        pad = pad.shortest()  # each page is a file
    with reporting.ProgressLine("Pages") as progress:
        published = publish_pad(pad, path, progress)
    if published.removed:
        shared.show_note(f"Removed {counted(len(published.removed), 'page')} of an earlier, longer pad.")
    lines = [
        *summary(
            pad, spec.rule_sets, news(pad.tournament, results) if pad.tournament else (), published.pages
        )
    ]
    if published.companion:
        lines.append(f"Wrote {published.companion}: {_companion_use(pad)}")
    for line in lines:
        click.echo(printable(line), err=as_json)
    if as_json and pad.tournament:
        reporting.show_json(schedule_json(pad.tournament, with_standings=bool(results)))


def _usual_path(pad: Pad, folder: str) -> Path:
    """The default name. It gets a number where its workbook would be the one that was read."""
    stem = pad_stem(pad, folder)
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(
        Path("output", f"{each}.pdf")
        for each in stems
        if not is_input(Path("output", each + WORKBOOK_ENDING))
    )


def _companion_use(pad: Pad) -> str:
    if not pad.tournament:
        return "show it on a full screen, a page at a time."
    if not pad.tournament.to_play:
        return "it has every score."
    if pad.tournament.has_scores:
        return "it has the scores so far. Type the rest into this one."
    return "type each game's totals into it. If people come or go, give it to --results."


def _people(typed: Sequence[str], path: Path | None, columns: Sequence[str]) -> tuple[str, ...]:
    """Everyone in the flags and the file. It says whom it found, and which lines it left out."""
    if columns and not path and not typed:
        raise refusal(
            "bad-option", "There is no list for --names-column to choose from.", "Add --names-file."
        )
    lists = [("--names", names_in_text(text, () if path else columns)) for text in typed if text.strip()]
    if path:
        lists.append((str(path), names_in_file(path, columns)))
    for source, found in lists:
        for line in _account(source, found.settled()):
            shared.show_note(line)
        reporting.show_problems(found.problems)
    return tuple(name for _source, found in lists for name in found.names)


def _account(source: str, found: NameList) -> Iterator[str]:
    plural = "s" if len(found.chosen) > 1 else ""
    where = f" (column{plural} {' and '.join(found.chosen)})" if found.chosen else ""
    names = "; ".join(found.names) if len(found.names) <= _MOST_NAMES_SHOWN else abridged(found.names, "; ")
    yield f"Read {counted(len(found.names), 'name')} from {source}{where}: {names}."
    for line in found.left_out:
        yield f"  Left out line {line.line} ({REASONS[line.why]}): {line.text}"
