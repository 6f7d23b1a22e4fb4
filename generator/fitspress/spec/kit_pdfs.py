"""The spec and the pictures that a kit's PDF carries as attachments."""

import logging
import zlib
from io import BytesIO
from pathlib import Path, PureWindowsPath
from typing import Any

from pypdf import PdfReader
from pypdf.errors import DependencyError, FileNotDecryptedError, LimitReachedError
from pypdf.generic import EmbeddedFile, StreamObject

from fitspress.problems import Place, ProblemError, refusal
from fitspress.spec import limits
from fitspress.spec.reader import is_art

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # damage is reported once, as a problem


def attached_files(name: str, content: bytes) -> dict[str, bytes]:
    """The attached specs, pictures and fonts, by name. Refuses a PDF that has no spec."""
    place = Place(name)
    try:
        files = _attachments(PdfReader(BytesIO(content)), place)
    except ProblemError:
        raise
    except (FileNotDecryptedError, DependencyError):
        hint = "Ask for the kit's PDF as fitspress wrote it, or save its attachments from a PDF viewer."
        raise refusal("bad-bundle", "This PDF is locked with a password.", hint, place) from None
    except LimitReachedError:
        raise _too_large(place) from None
    except Exception:  # pypdf lets errors of any kind through from a damaged file
        hint = "Download it again, or ask its sender for another copy."
        raise refusal("bad-bundle", "This PDF is damaged, or was cut short.", hint, place) from None
    if not any(name.lower().endswith(".toml") for name in files):
        hint = (
            "Ask for the spec, or for kit.pdf as fitspress wrote it: printing to PDF drops what is attached. "
            "Pads, single parts, the oldest kits and those built with --no-source carry none. "
            "For the kit of a bundled game, give its name instead, such as fits."
        )
        raise refusal("no-source", "This PDF has no board or game attached.", hint, place)
    return files


def _attachments(pdf: PdfReader, place: Place) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    room = limits.BUNDLE_BYTES
    for attachment in pdf.attachment_list:
        name = PureWindowsPath(attachment.alternative_name or attachment.name).name
        if name.lower().endswith(".toml") or is_art(Path(name)):
            if (attachment.size or 0) > min(room, limits.ART_BYTES) or len(files) >= limits.BUNDLE_SPECS:
                raise _too_large(place)
            files[name] = _intact(attachment)
            room -= len(files[name])
    return files


def _intact(attachment: EmbeddedFile) -> bytes:
    """Its content. pypdf passes over a wrong checksum, and one changed digit would be another board."""
    content = attachment.content
    streams: Any = attachment.pdf_object["/EF"]
    stream = streams["/UF" if "/UF" in streams else "/F"]
    if stream.get("/Filter") in ("/FlateDecode", ["/FlateDecode"]):
        checksum = zlib.adler32(content).to_bytes(4, "big")
        if checksum not in StreamObject.get_data(stream)[-16:]:
            raise ValueError("wrong checksum")
    if attachment.size not in (None, len(content)):
        raise ValueError("wrong size")
    return content


def _too_large(place: Place) -> ProblemError:
    message = (
        f"This PDF's attachments are past the limit: {limits.BUNDLE_SPECS} files, "
        f"of {limits.ART_BYTES >> 20} MB each and {limits.BUNDLE_BYTES >> 20} MB in all."
    )
    return refusal("file-too-large", message, "Check that this is a kit that fitspress wrote.", place)
