"""Kits and pads in formats other than PDF, each as one ZIP file of what the command line writes."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from importlib.util import find_spec
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from fitspress.engine import Game
from fitspress.problems import refusal
from fitspress.products.kit import KitOptions, kit_files, plan_kit
from fitspress.products.kit.formats import FORMATS
from fitspress.products.options import PrintOptions
from fitspress.products.pad import PadOptions, Results, companion_file, pad_svgs, plan_pad
from fitspress.studio.jobs import Job

_PURPOSES = {"cut": " for a cutter", "model": " for a 3D printer"}


def offered(product: str) -> dict[str, str]:
    """Each format's label, by its name."""
    names = {"kit": [name for name in FORMATS if name != "pdf"], "pad": ["svg"]}.get(product, [])
    return {name: _label(name) for name in names}


def _label(name: str) -> str:
    if name == "parts":
        return "Parts, for a print service"
    return name.removeprefix("cut-").upper() + _PURPOSES.get(FORMATS[name].purpose, " pages")


def zipped(
    game: Game, options: PrintOptions, results: Results | None, name: str, command: str, job: Job
) -> bytes:
    """`command` makes the same product as PDF."""
    missing = [library for library in FORMATS[name].libraries if find_spec(library) is None]
    if missing and sys.platform == "emscripten":
        message = f"{_label(name)}: this needs {' and '.join(missing)}, which this site does not have."
        hint = f"Install fitspress on a computer, and run: {command} --format {name}"
        raise refusal("missing-extra", message, hint)
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path, content in _files(game, options, results, name):
            if job.cancel.is_set():
                break  # nobody will fetch it
            archive.writestr(ZipInfo(path), content, ZIP_DEFLATED)
        if not archive.filelist:
            hint = "Only a whole game's pieces and boards have 3D models, and only parts have cut files."
            raise refusal("bad-option", f"{_label(name)}: there is nothing to write.", hint)
    return buffer.getvalue()


def _files(
    game: Game, options: PrintOptions, results: Results | None, name: str
) -> Iterator[tuple[str, bytes]]:
    if isinstance(options, KitOptions):
        yield from (file[:2] for file in kit_files(plan_kit(game, replace(options, formats=(name,)))))
    elif isinstance(options, PadOptions):
        pad = plan_pad(game, options, results).shortest()
        yield from ((f"pad{ending}.svg", content) for ending, content in pad_svgs(pad))
        if companion := companion_file(pad):
            yield f"pad{companion[0]}", companion[1]
