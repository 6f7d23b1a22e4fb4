import os
import textwrap
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fitspress.cli import options, reporting
from fitspress.cli.reporting import printable
from fitspress.cli.solve import signed_mark, time_limit_option
from fitspress.engine import Board, Deck, Game
from fitspress.problems import Place, refusal
from fitspress.products.options import PrintOptions
from fitspress.words import counted

if TYPE_CHECKING:
    from fitspress.analysis import CardFigures, Simulation

_FILE = click.Path(path_type=Path, readable=False)


@click.command("analyze", cls=reporting.Command)
@click.argument("name", metavar="SPEC")
@click.option(
    "--games",
    type=click.IntRange(1, 10**12),
    metavar="N",
    default=4000,
    show_default=True,
    help="Games on each board.",
)
@click.option(
    "--skill",
    type=options.choice("casual", "good", "expert"),
    default="good",
    show_default=True,
    help="casual ignores special cells; expert looks far ahead, and is slow.",
)
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed deals the same games.")
@click.option("--log", type=_FILE, metavar="FILE", help="Write every game there, a line of JSON each.")
@click.option("--save", is_flag=True, help="Keep par and the proven best score in each board's file.")
@time_limit_option
@click.option("-o", "--output", type=_FILE, metavar="REPORT.pdf", help="Write a report with charts.")
@options.flags(PrintOptions)
@options.no_config_option
@options.game_option
@options.rules_option
@options.json_option
def command(
    name: str,
    games: int,
    skill: str,
    seed: int,
    log: Path | None,
    save: bool,
    time_limit: float,
    output: Path | None,
    no_config: bool,
    game: str | None,
    rules: str | None,
    as_json: bool,
    **flags: Any,
) -> None:
    """Measure how a board or a game plays, by simulation.

    The players know which cards are left, but not their order. The par that --save keeps always comes from
    the default games, skill and seed, since those are what `check --deep` verifies.

    \b
    Examples:
      fitspress analyze fits
      fitspress analyze harbour.toml -o harbour-report.pdf
      fitspress analyze harbour.toml --save
      fitspress analyze fits/3 --skill expert --games 200 --log games.jsonl
    """
    from fitspress.products import analyze
    from fitspress.products.checks.specs import load_checked
    from fitspress.storage.files import replacing, write_file

    if output and output.suffix.lower() != ".pdf":
        raise click.BadParameter("The report is a PDF: end its name in .pdf.", param_hint="'-o'")
    spec = load_checked(name, rules, font=flags["font"], game=game)
    reporting.show_problems(w for w in spec.warnings if not (save and w.code == "stale-results"))
    if log and output and os.path.realpath(log) == os.path.realpath(output):
        message = "The log and the report cannot be the same file."
        raise refusal("file-exists", message, "Choose another name.", Place(str(log)))
    if save:
        analyze.check_saving(spec)
    printing, config_note = options.chosen(PrintOptions, flags, no_config or not output)
    options.show_note(config_note)
    boards, notes = spec.game.boards, []

    # Both files are opened first, so that a place that cannot be written is refused before the long work.
    with replacing(output) if output else nullcontext() as report:
        with replacing(log) if log else nullcontext() as lines, reporting.ProgressLine("Games") as progress:
            settings = analyze.AnalysisOptions(games, skill, seed)
            simulations = analyze.analyze(
                spec, settings, log=lines.write if lines else None, progress=progress
            )
        if save:
            with reporting.ProgressLine("Games for par") as progress:
                results = analyze.work_out_results(
                    spec, simulations, time_limit=time_limit, progress=progress
                )
            files = analyze.files_with_results(spec, results)
            for path, content in files.items():
                write_file(path, content, is_edit=True)
            boards = tuple(replace(board, results=r) for board, r in zip(boards, results, strict=True))
            notes += [f"Saved par and perfect in {path}" for path in files] or [
                "Par and perfect are up to date."
            ]
        played = list(zip(boards, simulations, strict=True))
        if report:
            from fitspress.products.report import report_pdf

            report.write(report_pdf(spec.game, played, printing))

    if as_json:
        reporting.show_json({"boards": [analyze.simulation_json(*pair) for pair in played]})
    else:
        for board, simulation in played:
            _show(spec.game, board, simulation)
    for note in (*notes, *(f"Wrote {path}" for path in (log, output) if path)):
        click.echo(printable(note), err=as_json)


def _show(game: Game, board: Board, simulation: "Simulation") -> None:
    from fitspress.products.analyze import group_shares
    from fitspress.products.score import left_out

    click.secho(printable(f"{board.name} ({game.name}, {game.rules} rules)"), bold=True)
    games = counted(simulation.games, "game")
    starts = ", ".join(f"{start} {mean:.2f}" for start, mean in simulation.mean_by_start.items())
    facts = {
        "played": f"{games} at skill {simulation.skill}, seed {simulation.seed}",
        "mean": f"{simulation.mean:.2f} ± {simulation.stderr:.2f} (standard error)",
        "spread": f"{simulation.stdev:.2f} (standard deviation)",
        "best game": f"{simulation.best} (the worst: {simulation.worst})",
        "by start card": starts,
        "whole sets": ", ".join(
            f"{board.grid.look(symbol).name or symbol} {share:.0%}"
            for symbol, share in simulation.whole_sets.items()
        ),
        **{
            group["name"]: ", ".join(f"{points} in {share:.0%}" for points, share in group["points"].items())
            for group in group_shares(board, simulation)
        },
        "stored": f"par {board.results.par}, perfect {board.results.perfect}" if board.results else "",
    }
    for label, text in facts.items():
        if text:
            click.echo(printable(f"  {label:14} {text}"))
    for line in left_out(board):
        click.echo(printable(f"  {line}"))
    if board.grid.special:
        click.echo("\n  How often each special cell ends up visible:")
        rows = [
            [
                str(mark)
                if (column, row) not in board.grid.special
                else f"{signed_mark(mark)}:{simulation.visible[column, row]:.0%}"
                for column, mark in enumerate(marks)
            ]
            for row, marks in enumerate(board.grid.rows)
        ]
        width = max(len(text) for row in rows for text in row)
        for texts in reversed(rows):
            click.echo(f"  {' '.join(text.center(width) for text in texts)}".rstrip())
    _show_cards(game.deck_for(board), simulation)
    click.echo()


def _show_cards(deck: Deck, simulation: "Simulation") -> None:
    labels = {
        card.name: card.name if count == 1 else f"{card.name} x{count}" for card, count in deck.counts.items()
    }
    if not labels:
        return
    width = max(len("card"), *map(len, labels.values()))
    click.echo("\n  The cards, hardest first, and the mean score if each comes early or late in the round:")
    click.echo(f"  {'card':{width}} {'passed':>7} {'early':>8} {'late':>8}   early - late")
    for name, figures in simulation.cards.items():
        click.echo(printable(f"  {labels[name]:{width}} {_card_figures(figures)}"))
        card = deck.named[name]
        picks = [
            f"{piece}\N{NO-BREAK SPACE}{share:.0%}"
            for piece, share in sorted(figures.picks.items(), key=lambda pick: -pick[1])
            if card.is_choice or (card.wild and share)
        ]
        for index, line in enumerate(textwrap.wrap(", ".join(picks), 66, break_on_hyphens=False)):
            label = "" if index else "picks"
            click.echo(printable(f"    {label:5} {line}".replace("\N{NO-BREAK SPACE}", " ")))


def _card_figures(figures: "CardFigures") -> str:
    passed = "-" if figures.passed is None else f"{figures.passed:.0%}"
    early, late = (
        "-" if mean is None else f"{mean:.2f}" for mean in (figures.mean_if_early, figures.mean_if_late)
    )
    gain = figures.gain_if_early
    difference = "" if gain is None else f"   {gain:+.2f} ± {figures.gain_stderr:.2f}"
    return f"{passed:>7} {early:>8} {late:>8}{difference}"
