"""A spec in an address: `#spec=DATA&rules=NAME`. DATA is its TOML in UTF-8, raw-deflated, in base64url."""

import base64
import zlib
from urllib.parse import parse_qs, quote, unquote

from fitspress.engine import STANDARD
from fitspress.problems import Problem, ProblemError, refusal
from fitspress.spec import Spec, limits
from fitspress.spec.art_files import art_files, with_art_files
from fitspress.spec.one_file import one_file

_RAW = -15  # to zlib: no header and no checksum
_PUNCTUATION = "=.,;:!?)>"  # a sentence may end right after a link


def link_to(spec: Spec) -> str:
    """What follows `#spec=` in a link to this spec, under its rule set."""
    text = one_file(with_art_files(spec, {}))
    data = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9, _RAW)).decode().rstrip("=")
    rules = quote(spec.game.rules, safe="").replace(".", "%2E")
    return data if spec.game.rules == STANDARD else f"{data}&rules={rules}"


def link_warnings(spec: Spec) -> list[Problem]:
    """Says what a link to this spec leaves out."""
    names = ", ".join(dict.fromkeys(file.name for file in art_files(spec.game).values()))
    hint = "To pass on pictures and fonts, send the file that Save gives."
    return (
        [Problem("art-simplified", f"A link cannot hold {names}.", hint, severity="warning")] if names else []
    )


def linked_rules(link: str) -> str:
    """The rule set that a link names."""
    options = "".join(link.partition("&")[2].split()).rstrip(_PUNCTUATION).replace("amp;", "")
    return parse_qs(options).get("rules", [STANDARD])[0]


def linked_text(link: str) -> bytes:
    """What a link holds. It is never unpacked further than a spec may be long."""
    data = "".join(unquote(link.partition("&")[0]).split()).rstrip(_PUNCTUATION)  # mail breaks long lines
    unpacker = zlib.decompressobj(_RAW)
    try:
        packed = base64.b64decode(data + "=" * (-len(data) % 4), b"-_", validate=True)
        content = unpacker.decompress(packed, limits.FILE_BYTES + 1)
    except (ValueError, zlib.error):
        raise _damaged() from None
    if len(content) > limits.FILE_BYTES:
        hint = "A board is a few kilobytes. Ask the sender for a new link."
        raise refusal("file-too-large", "The link unpacks to more than the limit of 1 MB.", hint)
    if not unpacker.eof or unpacker.unused_data or not content.strip():
        raise _damaged()
    return content


def _damaged() -> ProblemError:
    hint = "Copy the whole link, to its last letter, or ask the sender for the board's file."
    return refusal("bad-link", "The link is damaged, or part of it is missing.", hint)
