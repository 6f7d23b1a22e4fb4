"""A spec in an address: its TOML in UTF-8, raw-deflated, in base64url with no padding."""

import base64
import zlib
from urllib.parse import unquote

from fitspress.problems import Problem, ProblemError, refusal
from fitspress.spec import Spec, limits
from fitspress.spec.one_file import art_files, one_file, with_art_files
from fitspress.studio import starting
from fitspress.studio.messages import Json, Message
from fitspress.studio.workspace import Workspace

_RAW = -15  # to zlib: no header and no checksum


def share(spec: Spec) -> Json:
    game, warnings = spec.game, []
    if files := art_files(spec.game):
        message = f"A link cannot hold {', '.join(dict.fromkeys(file.name for file in files.values()))}."
        hint = "To pass on pictures, send the kit's PDF, which has them attached. Fonts are not passed on."
        warnings.append(Problem("art-simplified", message, hint, severity="warning").to_json())
    name = spec.board.name if game.kind == "board" else game.pack_name or game.name
    return {"link": link_to(spec), "name": name, "warnings": warnings}


def follow(workspace: Workspace, message: Message) -> Json:
    """The draft in a link. It is read as an uploaded file is, so it can reach no other file."""
    content = base64.b64encode(linked_text(message.get("link", str))).decode()
    choice = Message({"draft": {"content": ""}, "upload": {"name": "board.toml", "content": content}})
    return starting.start(workspace, choice) | {"name": ""}  # Save then names the file after the board


def link_to(spec: Spec) -> str:
    """What follows `#spec=`."""
    text = one_file(with_art_files(spec, {}))
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9, _RAW)).decode().rstrip("=")


def linked_text(data: str) -> bytes:
    """What a link holds. It is never unpacked further than a spec may be long."""
    # Mail programs break long lines, and a sentence may end right after the link.
    data = "".join(unquote(data).split()).rstrip("=.,;:!?)>")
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
