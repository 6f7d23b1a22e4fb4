"""Whether a spec's pictures and font can be printed, and whether a picture is fine enough for its place."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from fitspress.drawing.fonts import typeface
from fitspress.drawing.pictures import read_picture
from fitspress.drawing.scene import Image, Page, leaves
from fitspress.engine import ArtFile
from fitspress.problems import Place, Problem, ProblemError, refusal
from fitspress.spec import Reader, Report, Spec, read_disk
from fitspress.spec.art import art_owner
from fitspress.spec.limits import ART_ENDINGS
from fitspress.spec.reader import read_file

_LEAST_DPI = 150


def read_font(name: str | None, reader: Reader = read_disk) -> ArtFile | None:
    """The font of `--font`, which may lie anywhere, since the user named it."""
    if not name:
        return None
    path = Path(name).expanduser()
    if path.suffix.lower() not in ART_ENDINGS["font"]:
        hint = f"Give the path of a file that ends in {', '.join(ART_ENDINGS['font'])}."
        raise refusal("bad-art", "--font needs a font file, not a font's name.", hint, Place(name))
    font = ArtFile(path.name, read_file(path, reader), attach=False)
    with typeface(font):
        return font


def with_art_checked(report: Report, font: ArtFile | None) -> Report:
    """A file that is refused is taken out, so that a preview can still be drawn. `font` goes first."""
    if (spec := report.spec) is None:
        return report
    art, problems = spec.game.art._replace(font=font or spec.game.art.font), []
    for key in ART_ENDINGS:
        try:
            found = _faults(key, file) if (file := getattr(art, key)) else []
        except ProblemError as error:
            found, art = list(error.problems), art._replace(**{key: None})
        problems += [replace(problem, place=_place(spec, key)) for problem in found]
    return replace(report, spec=replace(spec, game=replace(spec.game, art=art))).adding(problems)


def _faults(key: str, file: ArtFile) -> list[Problem]:
    if key == "font":
        with typeface(file):
            return []
    if not (lost := read_picture(file).simplified):
        return []
    message = f"{file.name} is printed as flat shapes, without its {', '.join(lost)}."
    hint = "Convert those to plain paths in a drawing program, or save the picture as PNG."
    return [Problem("art-simplified", message, hint, severity="warning")]


def _place(spec: Spec, key: str) -> Place:
    boards = [board.file for board in spec.board_files if spec.game.kind == "board"]
    owner = art_owner([*spec.lineage.layers, *boards], key)
    return owner.source.place("art", key, value=True) if owner else Place()


def coarse_pictures(pages: Iterable[Page]) -> list[Problem]:
    """A warning for each picture that would print blurred, where it is largest on these pages."""
    images = [item for page in pages for item in leaves(page.items) if isinstance(item, Image)]
    largest = {image.raster: image.box for image in sorted(images, key=lambda image: image.box.width)}
    return [
        Problem(
            "coarse-picture",
            f"{raster.name} prints at {int(dpi)} dpi here, and under {_LEAST_DPI} it looks blurred.",
            f"Use an SVG, or a picture of at least {raster.width * _LEAST_DPI / dpi + 0.5:.0f} "
            f"x {raster.height * _LEAST_DPI / dpi + 0.5:.0f} pixels.",
            severity="warning",
        )
        for raster, box in largest.items()
        if (dpi := round(25.4 * raster.width / box.width, 6)) < _LEAST_DPI
    ]
