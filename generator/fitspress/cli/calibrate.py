"""fitspress calibrate"""

from pathlib import Path
from typing import Any

import click

from fitspress.cli import options as shared
from fitspress.cli.reporting import Command, printable
from fitspress.sheets.paper import locale_paper
from fitspress.sheets.setup import Flip
from fitspress.storage.files import write_file


@click.command("calibrate", cls=Command)
@click.option(
    "-o",
    "--output",
    default="output/calibration.pdf",
    show_default=True,
    metavar="FILE",
    help="The PDF to write.",
)
@shared.paper_option
@shared.flip_option
@shared.back_offset_option
@shared.lang_option
@shared.remember_option
@shared.no_config_option
def command(output: str, language: str, remember: bool, no_config: bool, **flags: Any) -> None:
    """Write a page that tests a printer's scale and back offset.

    You need only a lamp and a bank card.

    \b
    Examples:
      fitspress calibrate
      fitspress calibrate --back-offset 1.5,-2 --remember
    """
    from fitspress.products.calibrate import calibration_pdf

    if Path(output).suffix.lower() not in (".pdf", ""):
        raise click.BadParameter("the test page is a PDF, so end its name in .pdf.", param_hint="-o")
    values, config_note = shared.with_config(flags, no_config)
    if config_note:
        click.echo(printable(config_note))
    paper = values["paper"] or locale_paper()
    flip: Flip = values["flip"] or "long"
    write_file(Path(output), calibration_pdf(paper, flip, values["back_offset"] or (0, 0), language))
    if remember:
        click.echo(printable(shared.remember(flags)))
    click.echo(
        f"Print {printable(output)} at 100%, two-sided, flipped on the {flip} edge: 1 sheet of {paper.label}."
    )
