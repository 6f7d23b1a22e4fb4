"""The files that kit.pdf carries, so that anyone can build it again.

All are written afresh, under new names. No byte or name of a user's file is passed on, and no font is.
"""

from collections.abc import Iterable

from fitspress.drawing.pictures import rasters_for
from fitspress.drawing.scene import Page, images_in
from fitspress.engine import ArtFile
from fitspress.spec import Spec
from fitspress.spec.art_files import art_files, with_art_files
from fitspress.spec.one_file import one_file, public_stem
from fitspress.spec.rules_note import with_rules_note

_ENDINGS = {"jpeg": ".jpg", "png": ".png"}


def attachments(spec: Spec, pages: Iterable[Page]) -> tuple[ArtFile, ...]:
    """The spec as one file, and then the pixels of each picture on these pages. A bundled spec has none."""
    game = spec.game
    if game.bundled and all(source.bundled for source in spec.sources):
        return ()
    files = art_files(game)
    images = (image for page in pages for image in images_in(page.items)) if files else ()
    printed = {file: raster for (file, _one_ink), raster in rasters_for(images).items()}
    fresh: dict[ArtFile, ArtFile] = {}
    for key, file in files.items():
        if raster := printed.get(file):
            fresh.setdefault(file, ArtFile(key + _ENDINGS[raster.kind], raster.file))
    text = one_file(with_art_files(spec, fresh))
    return (
        ArtFile(f"{public_stem(spec.folder, game.title)}.toml", with_rules_note(text.encode(), game.rules)),
        *fresh.values(),
    )
