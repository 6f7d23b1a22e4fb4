from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fitspress.cli import options as shared
from fitspress.cli import reporting
from fitspress.cli.reporting import printable
from fitspress.engine import STANDARD
from fitspress.problems import Place, refusal
from fitspress.products.checks.art import coarse_pictures
from fitspress.products.pad import TOURNAMENT, Pad, PadOptions, pad_pdf, pad_svgs, plan_pad
from fitspress.products.pad.names import REASONS, NameList, names_in_file, names_in_text
from fitspress.products.pad.options import tidied
from fitspress.products.pad.schedule import repeats, schedule, schedule_json
from fitspress.words import counted

if TYPE_CHECKING:
    from fitspress.parts.score_sheets.tournament import Tournament
    from fitspress.spec import Spec

_BOXED_RULES = "published"
_MOST_NAMES_SHOWN = 40
_SECTIONS = {
    "seating": "the seating, to put on the wall.",
    "standings": "the standings.",
    "pieces": "large pieces, for the caller to hold up. --large-pieces none leaves them out.",
    "caller": "the caller's deals (--seed {seed}). Do not cut them.",
}


@click.command("pad", cls=reporting.Command)
@click.argument("name", metavar="GAME")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="A .pdf or .svg file.  [default: output/GAME-pad.pdf]",
)
@shared.flags(PadOptions, without=("names",))
@click.option("--names", multiple=True, metavar="A,B,...", help=PadOptions.declared()["names"].help)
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
    names_file: Path | None,
    names_column: tuple[str, ...],
    game: str | None,
    rules: str,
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
      tournament   seating, a sheet for each table, the same deals for all, and standings

    \b
    Examples:
      fitspress pad fits --rules published        for the boxed game
      fitspress pad fits --names Ana,Ben,Zoë --cover --title "Friday night"
      fitspress pad mini-fits --style solo --size a7
      fitspress pad fits --style pencil --size a5 --sheets 30
      fitspress pad fits --style tournament --names-file club.csv --games 4
    """
    from fitspress.products.checks.specs import load_checked

    spec = load_checked(name, rules, font=flags["font"], game=game)
    reporting.show_problems(spec.warnings)
    flags["names"] = _people(names, names_file, names_column) or None
    options, config_note = shared.chosen(PadOptions, flags, no_config)
    shared.show_note(config_note)
    if as_json and options.style != TOURNAMENT:
        raise refusal("bad-option", "Only a tournament has a schedule for --json.", "Add --style tournament.")
    if as_json and not output:
        reporting.show_json(schedule_json(schedule(spec.game, tidied(options))))
        return
    kind = "" if options.style == "table" else f"-{options.style}"
    path = output or Path("output", f"{spec.folder}{kind}-pad.pdf")
    suffix = path.suffix.lower()
    if suffix not in (".pdf", ".svg"):
        hint = f"End the name in .pdf or .svg, such as {path / 'pad.pdf' if path.is_dir() else 'pad.pdf'}."
        raise refusal("bad-option", "A pad is written as PDF or SVG.", hint, Place(str(path)))
    pad = plan_pad(spec.game, options)
    reporting.show_problems(coarse_pictures(islice(pad.pages(), 1)))
    if suffix == ".svg" and options.sheets is None:
        pad = pad.shortest()  # each page is a file
    for line in _summary(spec, pad, _write(pad, path)):
        click.echo(printable(line), err=as_json)
    if as_json and pad.tournament:
        reporting.show_json(schedule_json(pad.tournament))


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
    names = "; ".join(found.names) if len(found.names) <= _MOST_NAMES_SHOWN else _abridged(found.names, "; ")
    yield f"Read {counted(len(found.names), 'name')} from {source}{where}: {names}."
    for line in found.left_out:
        yield f"  Left out line {line.line} ({REASONS[line.why]}): {line.text}"


def _abridged(things: Sequence[object], between: str) -> str:
    return between.join(map(str, things if len(things) < 4 else (*things[:2], "...", things[-1])))


def _write(pad: Pad, path: Path) -> list[Path]:
    from fitspress.storage.files import write_file
    from fitspress.storage.series import write_series

    with reporting.ProgressLine("Pages") as progress:
        if path.suffix.lower() == ".pdf":
            write_file(path, pad_pdf(pad, progress))
            return [path]
        written, removed = write_series(path, pad_svgs(pad, progress))
    if removed:
        shared.show_note(f"Removed {counted(len(removed), 'page')} of an earlier, longer pad.")
    return written


def _summary(spec: "Spec", pad: Pad, written: list[Path]) -> list[str]:
    game, options, layout = spec.game, pad.options, pad.layout
    sheets = counted(pad.sheets, f"{'table' if pad.tournament else options.style} sheet")
    size = f"{layout.width:.0f} x {layout.height:.0f} mm{' and a cover' if options.cover else ''}"
    title = game.pack_name or game.name
    lines = [f"{title}, {game.rules} rules: {sheets} of {size}, {layout.per_page} to a page."]
    if game.rules == STANDARD and _BOXED_RULES in spec.rule_sets:
        lines.append(f"Playing the boxed game? Add --rules {_BOXED_RULES} to score as its rules do.")
    if options.size is None and layout.per_page < 4:
        lines.append(
            f"A quarter of the page was too small for this game{' or these names' if pad.tournament else ''}."
        )
    if pad.tournament:
        lines += _meetings(pad.tournament)
    elif len(pad.sheet_arts) > 1:
        lines.append(f"One game runs over {len(pad.sheet_arts)} sheets at this size.")
    if layout.per_page > 1 and pad.stack_pages > 1:
        stack = f"Cut pages 1 to {pad.stack_pages} as one stack" if pad.loose else "Cut the whole stack"
        lines.append(f"{stack} at the marks, pile it up in number order, and bind the top edge.")
    first = pad.stack_pages + 1
    for name, pages in pad.loose.items():
        span = f"Pages {first} to {first + len(pages) - 1}" if pages[1:] else f"Page {first}"
        lines.append(f"{span}: {_SECTIONS[name].format(seed=options.seed)}")
        first += len(pages)
    files = _abridged(written, ", ")
    lines.append(
        f"Wrote {files}: print {counted(pad.page_count, f'{options.paper.label} page')}, one-sided, at 100%."
    )
    return lines


def _meetings(tournament: "Tournament") -> Iterator[str]:
    tables, again = tournament.games[0].tables, repeats(tournament)
    sizes = " or ".join(map(str, sorted({len(table) for table in tables})))
    games = counted(len(tournament.games), "game")
    yield f"{len(tournament.names)} players at {counted(len(tables), 'table')} of {sizes}, for {games}."
    if again:
        yield f"Pairs who meet more than once: {len(again)}, at most {max(again)} times."
    else:
        yield "Nobody meets the same player twice."
