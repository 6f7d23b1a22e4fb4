"""Files for a laser or craft cutter, one for each printed page that gets cut. It needs the [cut] extra."""

from collections.abc import Collection, Iterable, Iterator

from fitspress.drawing.scene import Page
from fitspress.export.toolpaths import toolpaths


def cut_files(
    stem: str, pages: Iterable[Page], formats: Collection[str], kerf: float
) -> Iterator[tuple[str, bytes]]:
    """In each of `cut-svg` and `dxf` that is among `formats`, numbered as the pages of `stem`.pdf are."""
    for number, page in enumerate(pages, 1):
        if page.tooling is None:
            continue
        name, layers = f"cut/{stem}-{number:02}", toolpaths(page.tooling, kerf)
        if "cut-svg" in formats:
            from fitspress.export.svg import layered_svg_bytes

            yield f"{name}.svg", layered_svg_bytes(page.width, page.height, layers)
        if "dxf" in formats:
            from fitspress.export.dxf import dxf_bytes

            yield f"{name}.dxf", dxf_bytes(page.width, page.height, layers)
