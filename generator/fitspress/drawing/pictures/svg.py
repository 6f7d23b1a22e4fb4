"""An SVG made ready for a painter: within the limits, with no link left, and with a known size."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.sax.saxutils import quoteattr

from fitspress.drawing.geometry import Box
from fitspress.drawing.pictures.painting import Request, unprintable_svg, unreadable_svg
from fitspress.drawing.pictures.svg_styles import SVG, UnprintableError, apply_styles
from fitspress.engine import ArtFile
from fitspress.problems import ProblemError, refusal

MOST_BYTES = 10_000_000
MOST_ELEMENTS = 20_000  # with every copy that <use> makes

_HREFS = ("href", "{http://www.w3.org/1999/xlink}href")
_EMBEDDED = re.compile(r"data:([\w/+.-]*)([\w;= -]*,.*)", re.DOTALL)
_EFFECTS = {"clip-path": "clipPath", "mask": "mask", "filter": "filter"}  # attributes, and what they name
_REFERENCE = re.compile(r"""\s*url\(\s*["']?([^"')]*?)["']?\s*\)\s*""")
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}
_LENGTH = re.compile(rf"\s*([\d.eE+-]+?)({'|'.join(_PIXELS_IN)})\s*")


class Svg(NamedTuple):
    name: str
    markup: str  # to stand inside another <svg>
    page: Box | None  # None if the file gives no size
    has_links: bool  # to pictures in other files, which are left out

    def request(self, view: Box, size: tuple[int, int]) -> Request:
        """Asks for this part of it, stretched to `size`."""
        frame = f'width="{size[0]}" height="{size[1]}" viewBox="{" ".join(map(str, view))}"'
        text = f'<svg xmlns="{SVG[1:-1]}" {frame} preserveAspectRatio="none">{self.markup}</svg>'
        return Request(ArtFile(self.name, text.encode()), size, is_svg=True)


def read_svg(file: ArtFile) -> Svg:
    if len(file.content) > MOST_BYTES:
        raise _too_large(file, f"is larger than the limit of {MOST_BYTES // 10**6} MB for an SVG")
    try:
        root = ElementTree.fromstring(file.content)
        for element in root.iter():  # SVG that was copied out of a web page has no namespace
            element.tag = element.tag if element.tag.startswith("{") else SVG + element.tag
        if root.tag != f"{SVG}svg":
            raise unreadable_svg(file.name)
        by_link = {f"#{element.get('id')}": element for element in reversed([*root.iter()])}  # the first wins
        if sum(1 for _ in islice(_expanded(root, by_link), MOST_ELEMENTS + 1)) > MOST_ELEMENTS:
            raise _too_large(file, f"has more than the limit of {MOST_ELEMENTS:,} elements")
        _refuse_what_only_a_browser_draws(root)
        apply_styles(root)
        _settle_references(root, by_link)
        has_links = _cut_links(root, by_link)
        page = _page(root)
        return Svg(file.name, _markup(root, page), page, has_links)
    except UnprintableError as error:
        raise unprintable_svg(file.name, *error.args) from None
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError):
        raise unreadable_svg(file.name) from None


def _too_large(file: ArtFile, fault: str) -> ProblemError:
    return refusal("file-too-large", f"{file.name} {fault}.", "Simplify it, or save it as PNG.")


def _link(element: Element) -> str:
    return next(filter(None, map(element.get, _HREFS)), "").strip()


def _expanded(element: Element, by_link: dict[str, Element]) -> Iterator[Element]:
    """Every element that would be drawn. A few lines of nested <use> can stand for millions."""
    yield element
    for child in element:
        yield from _expanded(child, by_link)
    if element.tag == f"{SVG}use" and _link(element) in by_link:
        yield from _expanded(by_link[_link(element)], by_link)


def _refuse_what_only_a_browser_draws(root: Element) -> None:
    for html in root.iter(f"{SVG}foreignObject"):
        if html.get("requiredExtensions"):  # a drawing program's own data, which browsers skip too
            continue
        is_filled = any("background" in part.get("style", "") for part in html.iter())
        if is_filled or "".join(html.itertext()).strip():
            raise UnprintableError("holds HTML (a foreignObject)", "Convert its text to paths")
        html.tag = f"{SVG}metadata"  # it shows nothing, and Safari would refuse to give the pixels
    if any(element.get("fill") == "freeze" for element in root.iter()):
        raise UnprintableError("gets its look from an animation")


def _settle_references(root: Element, by_link: dict[str, Element]) -> None:
    """A browser ignores a repeated id, and an effect that names the wrong thing. resvg would lose shapes."""
    for element in root.iter():
        if by_link[f"#{element.get('id')}"] is not element:
            element.attrib.pop("id", None)
        for attribute, kind in _EFFECTS.items():
            if reference := _REFERENCE.fullmatch(element.get(attribute, "")):
                target = by_link.get(reference[1])
                if target is None or target.tag != SVG + kind:
                    del element.attrib[attribute]


def _cut_links(root: Element, by_link: dict[str, Element]) -> bool:
    """Keeps only links to its own elements and to embedded data. Returns whether a picture was lost."""
    lost = False
    for element in root.iter():
        link, kind = _link(element), element.tag.removeprefix(SVG)
        element.attrib = {key: value for key, value in element.items() if not key.endswith("href")}
        if kind in ("image", "feImage") and (embedded := _EMBEDDED.fullmatch(link)):
            # Programs often give a photo the wrong type. With none, its content decides.
            element.set("href", link if "svg" in embedded[1] else f"data:{embedded[2]}")
        elif link in by_link and kind != "image":
            element.set("href", link)
        elif link and not link.startswith("#") and kind in ("image", "feImage", "use"):
            lost = True
    return lost


def _length(text: str | None) -> float | None:
    """In pixels. None if it is missing, or depends on the page around it."""
    match = _LENGTH.fullmatch(text or "")
    return float(match[1]) * _PIXELS_IN[match[2]] if match else None


def _page(root: Element) -> Box | None:
    width, height = _length(root.get("width")), _length(root.get("height"))
    if width is None or height is None:
        if not (view := root.get("viewBox", "").replace(",", " ").split()):
            return None
        _, _, width, height = map(float, view)
    if not (0 < width < 1e9 and 0 < height < 1e9):
        raise ValueError("no area")
    return Box(0, 0, width, height)


def _markup(root: Element, page: Box | None) -> str:
    """The root as an inner element, with what a browser does only for the outermost one."""
    width, height = page[2:] if page else (300, 150)  # what a browser gives a picture with no size
    ground = root.get("background-color") or root.get("background") or "none"
    transform = root.attrib.pop("transform", "")
    about_the_middle = (
        f"translate({width / 2} {height / 2}) {transform} translate({-width / 2} {-height / 2})"
    )
    root.attrib |= {"x": "0", "y": "0", "width": str(width), "height": str(height), "overflow": "visible"}
    return (
        f'<g transform={quoteattr(about_the_middle)}><rect width="{width}" height="{height}" '
        f"fill={quoteattr(ground)}/>{ElementTree.tostring(root, 'unicode')}</g>"
    )
