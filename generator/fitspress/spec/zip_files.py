"""A spec with its pictures and its font as one ZIP file. Nothing in one is ever written to the disk."""

import posixpath
import zipfile
import zlib
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

from fitspress.problems import Place, refusal
from fitspress.spec import limits
from fitspress.spec.opening import SPEC_ENDINGS
from fitspress.spec.reader import is_art, most_bytes

_WORKBOOK_PARTS = {"[Content_Types].xml", "content.xml"}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def unzipped(name: str, content: bytes) -> dict[str, bytes]:
    """The specs, pictures, fonts and PDFs in a ZIP file. A workbook is a ZIP file too, and stays whole."""
    place = Place(name)
    try:
        with zipfile.ZipFile(BytesIO(content)) as archive:
            if _WORKBOOK_PARTS.intersection(archive.namelist()):
                return {name: content}
            members = {_path(member): member for member in archive.infolist() if _is_of_use(_path(member))}
            if any(member.flag_bits & 1 for member in members.values()):
                hint = "Unpack it with its password, and open the files in it."
                raise refusal("bad-bundle", "This ZIP file has a password.", hint, place)
            # One byte past its own limit is enough for a file to be refused if a spec needs it.
            sizes = {path: min(each.file_size, most_bytes(Path(path)) + 1) for path, each in members.items()}
            _refuse_too_much(sizes, place)
            return {path: archive.open(member).read(sizes[path] + 1) for path, member in members.items()}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError):
        hint = "Download or save it again, or unpack it yourself and open the files in it."
        message = "This ZIP file is damaged, or is packed in a way that is not read."
        raise refusal("bad-bundle", message, hint, place) from None


def _path(member: zipfile.ZipInfo) -> str:
    """Its path, which cannot lead out of the archive. Some Windows tools write backslashes."""
    return posixpath.normpath("/" + member.filename.replace("\\", "/")).lstrip("/")


def _is_of_use(path: str) -> bool:
    is_hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in path.split("/"))
    return not is_hidden and (path.lower().endswith((*SPEC_ENDINGS, ".pdf")) or is_art(Path(path)))


def _refuse_too_much(sizes: Mapping[str, int], place: Place) -> None:
    specs = [size for path, size in sizes.items() if path.lower().endswith(SPEC_ENDINGS)]
    if len(specs) > limits.BUNDLE_SPECS or sum(specs) > limits.BUNDLE_SPEC_BYTES:
        excess = f"{limits.BUNDLE_SPECS} specs, of {limits.BUNDLE_SPEC_BYTES >> 20} MB in all"
    elif sum(sizes.values()) > limits.BUNDLE_BYTES:
        excess = f"{limits.BUNDLE_BYTES >> 20} MB"
    else:
        return
    message = f"This ZIP file holds more than the limit of {excess}."
    raise refusal("file-too-large", message, "Keep only one spec in it, with the files that it names.", place)
