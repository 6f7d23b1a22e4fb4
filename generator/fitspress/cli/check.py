from typing import TYPE_CHECKING, Any

import click

from fitspress.cli import reporting
from fitspress.cli.options import game_option, json_option, rules_option
from fitspress.cli.reporting import printable
from fitspress.words import counted

if TYPE_CHECKING:
    from fitspress.spec import Report, Spec


@click.command("check", cls=reporting.Command)
@click.argument("names", metavar="SPEC...", nargs=-1, required=True)
@game_option
@rules_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--deep", is_flag=True, help="Also play 4,000 games a board, to find what is pointless or unfair."
)
@click.option("--font", metavar="FILE", help="Check the text against this font, as `build --font` sets it.")
@json_option
def command(
    names: tuple[str, ...],
    game: str | None,
    rules: str | None,
    strict: bool,
    deep: bool,
    font: str | None,
    as_json: bool,
) -> None:
    """Find every problem in specs, and show their boards.

    SPEC is a .toml file, a bare grid in .txt, .csv, .tsv, .xlsx or .ods, a kit.pdf, a .zip from the studio,
    or a name from `fitspress list`.

    \b
    Examples:
      fitspress check harbour.toml
      fitspress check harbour.xlsx --deep --strict
      fitspress check fits mini-fits/2 --rules published
    """
    from fitspress.products.checks.specs import check

    reports = [check(name, rules, font=font, game=game) for name in names]
    if deep:
        reports = [_played(report) for report in reports]
    problems = list(dict.fromkeys(problem for report in reports for problem in report.problems))
    errors = sum(problem.severity == "error" for problem in problems)
    warnings = sum(problem.severity == "warning" for problem in problems)
    ok = not errors and not (strict and warnings)
    specs = [report.spec for report in reports if report.spec and report.ok]
    if as_json:
        boards = [board for spec in specs for board in _boards_json(spec)]
        reporting.show_json(
            {"ok": ok, "problems": [problem.to_json() for problem in problems], "boards": boards}
        )
    else:
        for spec in specs:
            _show(spec)
    reporting.show_problems(problems)
    if not as_json:
        click.echo(_verdict(errors, warnings, len(problems) - errors - warnings, strict), err=bool(problems))
    click.get_current_context().exit(0 if ok else 1)


def _played(report: "Report") -> "Report":
    if report.spec is None or not report.ok:
        return report
    from fitspress.products.checks.play import deep_problems

    with reporting.ProgressLine(f"Playing {printable(report.spec.name)}") as progress:
        return report.adding(deep_problems(report.spec, progress=progress))


def _boards_json(spec: "Spec") -> list[dict[str, Any]]:
    from dataclasses import asdict

    from fitspress.spec.writing import advanced_data

    return [
        {
            "name": board.name,
            "grid": board.grid.tokens(),
            "label": board.label,
            "game": spec.game.key,
            "rules": spec.game.rules,
            "scoring": board.scoring.in_use(),
            "results": board.results and asdict(board.results),
            **advanced_data(board),
            **({"zone_map": board.grid.zone_tokens()} if board.grid.zones else {}),
            **({"letter_map": board.grid.letter_tokens()} if board.grid.letters else {}),
        }
        for board in spec.game.boards
    ]


def _show(spec: "Spec") -> None:
    from fitspress.products.checks.decks import describe_changes, describe_deck
    from fitspress.products.checks.specs import describe
    from fitspress.products.score import own_rules, with_maps
    from fitspress.spec.writing import grid_rows

    heading, *titles = describe(spec)
    click.secho(printable(heading), bold=True)
    for line in describe_deck(spec.game):
        click.echo(printable(f"  {line}"))
    for title, board in zip(titles, spec.game.boards, strict=True):
        click.echo(f"\n{printable(title)}")
        if board.results:
            note = ", without house rules" if board.house_rules else ""
            click.echo(f"     par {board.results.par}, perfect {board.results.perfect}{note}")
        rules = (*describe_changes(board), *own_rules(board))
        for line in (*with_maps(board, grid_rows(board.grid)), *(f" {rule}" for rule in rules)):
            click.echo(printable(f"    {line}"))
    click.echo()


def _verdict(errors: int, warnings: int, notes: int, strict: bool) -> str:
    counts = [counted(n, word) for n, word in ((errors, "error"), (warnings, "warning")) if n]
    reason = ", which --strict does not allow" if strict and warnings and not errors else ""
    fine = (
        f"No errors or warnings, but see the {'notes' if notes > 1 else 'note'} above."
        if notes
        else "No problems found."
    )
    return f"{' and '.join(counts)}{reason}." if counts else fine
