from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import click

from fitspress.cli import options, reporting
from fitspress.products.checks.art import coarse_pictures
from fitspress.products.puzzles import Book, BookOptions, book_pdf, make_book, set_puzzles


@click.command("puzzles", cls=reporting.Command)
@click.argument("name", metavar="SPEC")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="A .pdf file.  [default: output/SPEC-puzzles.pdf; none with --json]",
)
@options.flags(BookOptions)
@options.game_option
@options.rules_option
@options.no_config_option
@options.json_option
def command(
    name: str,
    output: Path | None,
    game: str | None,
    rules: str | None,
    no_config: bool,
    as_json: bool,
    **flags: Any,
) -> None:
    """Make a book of solo puzzles, from easy to hard, with their solutions.

    A puzzle is a board and a known order of cards. Its gold target is the proven best score. SPEC may be a
    board, or a game or a pack, whose boards take turns.

    \b
    Examples:
      fitspress puzzles fits --booklet
      fitspress puzzles mini-fits --difficulty easy --count 12
      fitspress puzzles expeditions --count 50 --seed 7 -o holiday.pdf
      fitspress puzzles harbour.toml --theme mono --lang de
      fitspress puzzles mini-fits --count 10 --json
    """
    from fitspress.products.checks.specs import load_checked
    from fitspress.storage.files import replacing

    if output and output.suffix.lower() != ".pdf":
        raise click.BadParameter("The book is a PDF: end its name in .pdf.", param_hint="'-o'")
    spec = load_checked(name, rules, font=flags["font"], game=game)
    reporting.show_problems(spec.warnings)
    path = output or (None if as_json else Path("output", f"{spec.folder}-puzzles.pdf"))
    settings, config_note = options.chosen(BookOptions, flags, no_config or not path)
    options.show_note(config_note)
    summary = []
    # The file is opened first, so that a place that cannot be written is refused before the long work.
    with replacing(path) if path else nullcontext() as file, reporting.ProgressLine("Puzzles") as progress:
        if file:
            book = make_book(spec.game, settings, progress=progress)
            reporting.show_problems(coarse_pictures(book.pages))
            file.write(book_pdf(book))
            puzzles, summary = book.puzzles, _summary(book, f"{path}")
        else:
            puzzles = set_puzzles(
                spec.game, settings.count, settings.seed, level=settings.difficulty, progress=progress
            )
    if as_json:
        reporting.show_json({"puzzles": [puzzle.to_json() for puzzle in puzzles]})
    for line in summary:
        click.echo(reporting.printable(line), err=as_json)


def _summary(book: Book, path: str) -> list[str]:
    levels = ", ".join(f"{count} {level}" for level, count in Counter(p.level for p in book.puzzles).items())
    lines = [f"Puzzles: {levels}, each with a proven best score (--seed {book.options.seed})."]
    sheets = f"{book.sheets} {book.options.paper.label} {'sheets' if book.options.booklet else 'pages'}"
    if not book.options.booklet:
        return [*lines, f"Wrote {path}: print its {sheets}, or add --booklet for a book to fold."]
    if len(book.gatherings) > 1:
        parts = ", ".join(map(str, book.gatherings))
        lines.append(f"It is too thick for one fold, so take the sheets in turn in parts of {parts}.")
    return [
        *lines,
        f"Wrote {path}: print {sheets} on both sides, flipped on the short edge. Fold, and staple.",
    ]
