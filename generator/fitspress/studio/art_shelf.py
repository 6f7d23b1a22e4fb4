"""Pictures and fonts that were chosen in the browser, which keeps them and sends each only when asked."""

import base64
import threading
from collections.abc import Mapping
from hashlib import sha256

from fitspress.problems import refusal
from fitspress.spec import limits
from fitspress.studio.messages import Message, malformed

_KEPT = 8 * limits.ART_BYTES  # in all


def digest_of(content: bytes) -> str:
    return sha256(content).hexdigest()


class ArtShelf:
    """A font may have 20 MB, so a draft names its files by their digests."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._contents: dict[str, bytes] = {}

    def add(self, content: bytes) -> str:
        digest = digest_of(content)
        with self._lock:
            kept = {key: file for key, file in self._contents.items() if key != digest} | {digest: content}
            while sum(map(len, kept.values())) > _KEPT:
                del kept[next(iter(kept))]
            self._contents = kept
        return digest

    def files(self, digests: Mapping[str, str], sent: Message | None) -> dict[str, bytes]:
        """By name. Once the page has `sent` all that it has, a file that is still lacking is left out."""
        for digest in sent.values if sent else ():
            try:
                self.add(base64.b64decode(sent.get(digest, str) if sent else "", validate=True))
            except ValueError:
                raise malformed("art") from None
        contents = self._contents
        if sent is None and any(digest not in contents for digest in digests.values()):
            raise refusal("art-not-sent", "A picture or a font has not been sent yet.", "Send it under art.")
        return {name: contents[digest] for name, digest in digests.items() if digest in contents}
