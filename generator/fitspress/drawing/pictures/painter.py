"""The painter in use. Pillow and resvg are loaded only when there is a picture to draw."""

from collections.abc import Sequence

from fitspress.drawing.pictures.painting import Painted, Painter, Request


def _with_libraries(requests: Sequence[Request]) -> list[Painted]:
    from fitspress.drawing.pictures.photo import paint_photo
    from fitspress.drawing.pictures.resvg import paint_svg

    return [paint_svg(request) if request.is_svg else paint_photo(request) for request in requests]


_painter: Painter = _with_libraries


def use_painter(painter: Painter) -> None:
    """Replaces Pillow and resvg, which do not run in a browser."""
    global _painter
    _painter = painter


def paint(requests: Sequence[Request]) -> list[Painted]:
    return _painter(requests) if requests else []
