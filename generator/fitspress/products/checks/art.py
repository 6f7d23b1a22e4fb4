"""Whether a spec's pictures and font can be printed, and whether a picture is fine enough for its place."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from fitspress.drawing.fonts import typeface
from fitspress.drawing.pictures import read_picture
from fitspress.drawing.scene import Page, images_in
from fitspress.engine import ArtFile, Board
from fitspress.problems import Place, Problem, ProblemError, refusal
from fitspress.spec import Reader, Report, Spec, read_disk
from fitspress.spec.advanced_scoring import symbol_tables
from fitspress.spec.art import art_owner
from fitspress.spec.art_files import with_pictures
from fitspress.spec.limits import ART_ENDINGS
from fitspress.spec.reader import read_file

_LEAST_DPI = 150
_WEB_FONTS = (".woff", ".woff2", ".eot")


def read_font(name: str | None, reader: Reader = read_disk) -> ArtFile | None:
    """The font of `--font`, which may lie anywhere, since the user named it."""
    if not name:
        return None
    path = Path(name).expanduser()
    if path.suffix.lower() not in ART_ENDINGS["font"]:
        if path.suffix[1:].isalnum():
            message = f"--font cannot read a {path.suffix} file."
        else:
            message = "--font needs a font file, not a font's name."
        hint = f"Give the path of a file that ends in {', '.join(ART_ENDINGS['font'])}."
        if path.suffix.lower() in _WEB_FONTS:
            hint = f"That is a font for web pages. Its maker's download has one for print. {hint}"
        raise refusal("bad-art", message, hint, Place(name))
    font = ArtFile(path.name, read_file(path, reader))
    with typeface(font):
        return font


def with_art_checked(report: Report, font: ArtFile | None) -> Report:
    """Adds the problems of a spec's art, with `font` in the place of its own.

    A file that is refused is taken out of the spec, so that a preview can still be drawn.
    """
    if (spec := report.spec) is None:
        return report
    art, problems = spec.game.art._replace(font=font or spec.game.art.font), []
    for key in ART_ENDINGS:
        try:
            found = _faults(key, file) if (file := getattr(art, key)) else []
        except ProblemError as error:
            found, art = list(error.problems), art._replace(**{key: None})
        problems += _placed(found, spec, key)
    boards = tuple(_with_symbols_checked(spec, index, problems) for index in range(len(spec.game.boards)))
    game = replace(spec.game, art=art, boards=boards)
    if font and game.base:  # a pack's cards are to match those of its game, built with the same option
        game = replace(game, base=replace(game.base, art=game.base.art._replace(font=font)))
    return replace(report, spec=replace(spec, game=game)).adding(problems)


def _with_symbols_checked(spec: Spec, index: int, problems: list[Problem]) -> Board:
    board, file = spec.game.boards[index], spec.board_files[index].file
    refused = set()
    for symbol, (_name, picture) in board.grid.looks:
        try:
            found = _faults("picture", picture) if picture else []
        except ProblemError as error:
            found = list(error.problems)
            refused.add(picture)
        keys = ("symbols", symbol_tables(file)[symbol][0], "picture")
        problems += [replace(problem, place=file.source.place(*keys, value=True)) for problem in found]
    return with_pictures(board, lambda picture: None if picture in refused else picture) if refused else board


def _faults(key: str, file: ArtFile) -> list[Problem]:
    if key == "font":
        with typeface(file):
            return []
    svg = read_picture(file).svg
    if not (svg and svg.has_links):
        return []
    message = f"{file.name} links to a picture in another file. Links are never opened, so that is left out."
    hint = "Embed the picture in a drawing program, or save the whole as PNG."
    return [Problem("art-simplified", message, hint, severity="warning")]


def _placed(problems: list[Problem], spec: Spec, key: str) -> list[Problem]:
    """An older kit may carry art that is now refused. Nobody can replace it there, so it is left out."""
    boards = [board.file for board in spec.board_files if spec.game.kind == "board"]
    owner = art_owner([*spec.lineage.layers, *boards], key)
    if not (problems and owner):
        return problems
    place, container = owner.source.place("art", key, value=True), owner.source.container
    if container and container.suffix.lower() == ".pdf":
        problems = [
            replace(
                each, code="art-simplified", message=f"{each.message} It is left out.", severity="warning"
            )
            if each.severity == "error"
            else each
            for each in problems
        ]
    return [replace(each, place=place) for each in problems]


def coarse_pictures(pages: Iterable[Page]) -> list[Problem]:
    """A warning for each picture that would print blurred, where it is largest on these pages."""
    images = [image for page in pages for image in images_in(page.items)]
    largest = {image.file: image.box for image in sorted(images, key=lambda image: image.box.width)}
    problems = []
    for file, box in largest.items():
        picture = read_picture(file)
        width, height = picture.page[2:]
        dpi = round(25.4 * width / box.width, 6)
        if dpi < _LEAST_DPI and not picture.svg:
            message = f"{file.name} prints at {int(dpi)} dpi here, and under {_LEAST_DPI} it looks blurred."
            enough = f"{width * _LEAST_DPI / dpi + 0.5:.0f} x {height * _LEAST_DPI / dpi + 0.5:.0f}"
            hint = f"Use an SVG, or a picture of at least {enough} pixels."
            problems.append(Problem("coarse-picture", message, hint, severity="warning"))
    return problems
