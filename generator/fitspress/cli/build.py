"""fitspress build"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fitspress.cli import options as shared
from fitspress.cli.reporting import Command, ProgressLine, printable, show_problems
from fitspress.problems import Problem, ProblemError
from fitspress.products.kit import KitOptions

if TYPE_CHECKING:
    from fitspress.spec import Reader


@click.command("build", cls=Command)
@click.argument("specs", nargs=-1, metavar="[SPEC]...")
@click.option(
    "-o", "--output", default="output", show_default=True, metavar="DIR", help="Each SPEC gets a folder here."
)
@shared.flags(KitOptions)
@shared.game_option
@shared.rules_option
@click.option("--pack", metavar="NAME", help="Print the boards given as one expansion of this name.")
@click.option("--strict", is_flag=True, help="Let warnings fail the build.")
@click.option("--watch", is_flag=True, help="Build again whenever a spec is saved.")
@shared.remember_option
@shared.no_config_option
def command(
    specs: tuple[str, ...],
    output: str,
    game: str | None,
    rules: str | None,
    pack: str | None,
    strict: bool,
    watch: bool,
    remember: bool,
    no_config: bool,
    **flags: Any,
) -> None:
    """Write a game's kit, or a board's inserts and score sheet.

    With no SPEC, it builds both games. Lengths are millimetres, or take a unit: 1.5cm, 0.6in, 1/16in.

    \b
    Examples:
      fitspress build
      fitspress build fits --paper letter --players 2 --backs duplex
      fitspress build fits --large-print --players 2
      fitspress build fits --colors red --pieces U5
      fitspress build harbour.toml --watch
      fitspress build one.toml two.csv --pack "Our boards"
    """
    from fitspress.cli.summary import summary
    from fitspress.drawing.fonts import load_reportlab_without_pillow
    from fitspress.products.checks.specs import load_all
    from fitspress.products.kit.publishing import build_kits
    from fitspress.spec import MAIN_GAMES, read_disk

    if pack is not None and not specs:
        raise click.UsageError("--pack needs the boards to print, as in: build one.toml two.toml --pack NAME")
    options, config_note = shared.chosen(KitOptions, flags, no_config)
    load_reportlab_without_pillow()

    def warn(warnings: list[Problem]) -> None:
        if strict and warnings:
            raise ProblemError(warnings)
        show_problems(warnings)

    def work(reader: "Reader") -> None:
        loaded = load_all(
            specs or MAIN_GAMES, rules, pack=pack, strict=strict, reader=reader, font=options.font, game=game
        )
        show_problems(dict.fromkeys(warning for spec in loaded for warning in spec.warnings))
        try:
            with ProgressLine("Pages written") as progress:
                built = build_kits(loaded, Path(output), options, progress, warn)
        except ProblemError:
            shared.show_note(config_note)  # the value that was refused may have come from there
            raise
        notes = [config_note, shared.remember(flags) if remember else None]
        for line in (*filter(None, notes), *summary(loaded, built)):
            click.echo(printable(line))

    if watch:
        from fitspress.cli.watching import watch as keep_building

        keep_building(work)
    else:
        work(read_disk)
