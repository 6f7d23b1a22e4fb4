"""Files for a laser or craft cutter, one for each printed page that gets cut. It needs the [cut] extra."""

from collections.abc import Iterable, Iterator

from fitspress.drawing.scene import Page
from fitspress.export.dxf import dxf_bytes
from fitspress.export.svg import layered_svg_bytes
from fitspress.export.toolpaths import toolpaths

_ENCODERS = {"svg": layered_svg_bytes, "dxf": dxf_bytes}


def cut_files(stem: str, pages: Iterable[Page], extension: str, kerf: float) -> Iterator[tuple[str, bytes]]:
    """The name and the bytes of each cut file, numbered as the pages of `stem`.pdf are."""
    for number, page in enumerate(pages, 1):
        if page.tooling:
            content = _ENCODERS[extension](page.width, page.height, toolpaths(page.tooling, kerf))
            yield f"cut/{stem}-{number:02}.{extension}", content
