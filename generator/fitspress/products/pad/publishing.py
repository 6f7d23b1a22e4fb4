"""Putting a pad on the disk, with the slides or the workbook that comes with it."""

from pathlib import Path
from typing import NamedTuple

from fitspress.inputs import is_input, refuse_if_input
from fitspress.problems import Place, refusal
from fitspress.products.pad.plan import Pad
from fitspress.products.pad.writing import Progress, companion_file, pad_pdf, pad_svgs
from fitspress.storage.files import write_file, writing
from fitspress.storage.series import write_series

_LARGEST_WORKBOOK = 2**22


class Published(NamedTuple):
    pages: list[Path]  # one PDF, or an SVG for each page
    removed: list[Path]  # the pages of an earlier, longer pad
    companion: Path | None  # a lesson's slides, or a tournament's workbook


def publish_pad(pad: Pad, path: Path, progress: Progress | None = None) -> Published:
    """Nothing is written if any of the files may not be, so a pad never stands beside another's workbook."""
    ending, content = companion_file(pad, progress) or ("", b"")
    companion = path.with_name(path.stem + ending) if ending else None
    is_pdf = path.suffix.lower() == ".pdf"
    pages = [("", pad_pdf(pad, progress))] if is_pdf else list(pad_svgs(pad, progress))
    # This comes after the slow work, in case someone saves the workbook meanwhile.
    refuse_if_input(path)
    if companion:
        if pad.tournament:
            _refuse_if_changed(companion)
        write_file(companion, content)  # first, since a spreadsheet that has it open may have locked it
    if not is_pdf:
        return Published(*write_series(path, pages), companion)
    write_file(path, pages[0][1])
    return Published([path], [], companion)


def _refuse_if_changed(path: Path) -> None:
    from fitspress.spec.workbook_writing import is_as_sealed

    if is_input(path):
        message = "The new workbook would take the place of the one that was read. Nothing was written."
        raise refusal(
            "file-exists", message, "Choose another name with -o, or leave -o out.", Place(str(path))
        )
    with writing(path):
        if not path.is_file() or (
            path.stat().st_size < _LARGEST_WORKBOOK and is_as_sealed(path.read_bytes())
        ):
            return
    message = "Someone has changed this workbook, so it is not written over. Nothing was written."
    hint = "Choose another name with -o. To go on with its scores, also give it to --results."
    raise refusal("file-changed", message, hint, Place(str(path)))
