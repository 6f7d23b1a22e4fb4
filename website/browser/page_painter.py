"""Has the page draw pictures, in the place of Pillow and resvg.

Python cannot wait for the page. So a call that needs a picture ends with `Unpainted`, and the worker makes
the same call again once the page has drawn it.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from fitspress.drawing.pictures.painting import (
    JPEG_QUALITY,
    Painted,
    Request,
    unreadable_photo,
    unreadable_svg,
)


class Unpainted(BaseException):
    """It is no `Exception`, so that no handler of faults stops it on its way out of the call."""


class PagePainter:
    def __init__(self) -> None:
        self._wanted: list[Request] = []
        self._painted: dict[Request, Painted] = {}

    def __call__(self, requests: Sequence[Request]) -> list[Painted]:
        self._wanted = [request for request in requests if request not in self._painted]
        if self._wanted:
            raise Unpainted
        for request in requests:
            if not self._painted[request].data:
                raise (unreadable_svg if request.is_svg else unreadable_photo)(request.file.name)
        return [self._painted[request] for request in requests]

    def wanted(self) -> list[dict[str, object]]:
        """The requests for `painter.js`."""
        return [
            {
                "content": request.file.content,
                "isSvg": request.is_svg,
                "size": request.size,
                "shown": request.shown,
                "jpegQuality": JPEG_QUALITY / 100 if request.as_jpeg else 0,
            }
            for request in self._wanted
        ]

    def receive(self, answers: Iterable[Any]) -> None:
        """Takes the JavaScript objects that `painter.js` gave for `wanted`."""
        for request, answer in zip(self._wanted, answers, strict=True):
            width, height = answer.whole
            self._painted[request] = Painted(answer.data.to_bytes(), (width, height))

    def forget(self) -> None:
        self._painted.clear()
