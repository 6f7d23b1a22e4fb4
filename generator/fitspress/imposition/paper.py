"""Paper sizes, and which one a person most likely has."""

import locale
import os
import re
from typing import NamedTuple

from fitspress.drawing.geometry import Box
from fitspress.drawing.lengths import parse_size, unit_hint, with_other_units

MARGIN = 6.5
"""Home printers cannot reach nearer the edge than this."""
SMALLEST, LARGEST = (100, 140), 1500

LETTER_COUNTRIES = frozenset("BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE".split())  # noqa: SIM905
_AS_WINDOWS_SPELLS_THEM = (
    "Belize|Canada|Chile|Colombia|Costa Rica|Dominican Republic|Guatemala|Mexico|Nicaragua|Panama|Philippines"
    "|Puerto Rico|El Salvador|United States|Venezuela"
)


class Paper(NamedTuple):
    name: str  # as `--paper` takes it
    width: float
    height: float

    @property
    def label(self) -> str:
        if self.name in PAPERS:
            return _LABELS.get(self.name, self.name.title())
        return f"{self.width:g} × {self.height:g} mm"

    def printable(self, margin: float = MARGIN) -> Box:
        """Where things may be drawn: a little inside the margin, to allow for the width of a line."""
        return Box(0, 0, self.width, self.height).grown(-margin - 0.25)


PAPERS = {
    paper.name: paper
    for paper in (
        Paper("a4", 210, 297),
        Paper("letter", 215.9, 279.4),
        Paper("legal", 215.9, 355.6),
        Paper("a3", 297, 420),
        Paper("tabloid", 279.4, 431.8),
        Paper("a5", 148, 210),
        Paper("b4", 250, 353),
        Paper("b5", 176, 250),
        Paper("sra3", 320, 450),
        Paper("12x12in", 304.8, 304.8),
    )
}
_LABELS = {"sra3": "SRA3", "12x12in": "12 × 12 in"}
_OTHER_NAMES = {
    "ledger": "tabloid",
    "carta": "letter",
    "lettre": "letter",
    "ansia": "letter",
    "ansib": "tabloid",
}


def parse_paper(text: str) -> Paper:
    """A paper's name, as a print dialog or its packet spells it, or WxH. Raises ValueError."""
    name = re.sub(r"^(us|iso|din)|paper$", "", re.sub(r"[\s._-]", "", text.lower()))
    if name[:1].isalpha() and (paper := PAPERS.get(_OTHER_NAMES.get(name, name))):
        return paper
    try:
        width, height = parse_size(text)
    except ValueError:
        raise ValueError(
            f"{text!r} is no paper. Use {', '.join(PAPERS)}, or a size such as 200x280 or 8.5x13in."
        ) from None
    # A size in inches is how some papers are known. One in millimetres keeps its own name in the manifest.
    named = [paper for paper in PAPERS.values() if paper[1:] == (width, height) and re.search('[i"”″]', name)]
    return named[0] if named else Paper(f"{width:g}x{height:g}", width, height)


def paper_fault(paper: Paper) -> tuple[str, str] | None:
    """Why nothing can be laid out on this paper, and the nearest size that works."""
    short, long = sorted((paper.width, paper.height))
    nearest = [
        min(max(length, least), LARGEST) for length, least in zip((short, long), SMALLEST, strict=True)
    ]
    if nearest == [short, long]:
        return None
    width, height = nearest if paper.width <= paper.height else reversed(nearest)
    size = "large" if long > LARGEST else "small"
    meant = [
        f"--paper {text}"
        for text, lengths in with_other_units(paper[1:], "x")
        if SMALLEST[0] <= min(lengths) and SMALLEST[1] <= max(lengths) <= LARGEST
    ]
    hint = f"{unit_hint(meant)}The nearest is --paper {width:g}x{height:g}."
    return f"Paper of {paper.label} is too {size}.", hint


def locale_paper() -> Paper:
    """Letter where the locale's country uses it, and A4 elsewhere."""
    name = next((value for key in ("LC_ALL", "LC_PAPER", "LANG") if (value := os.environ.get(key))), None)
    if name is None:  # Windows sets none of them, and spells countries out
        try:
            name = locale.getlocale()[0] or ""
        except ValueError:
            name = ""
    _language, *rest = re.split(r"[_-]", re.split(r"[.@]", name)[0])
    uses_letter = any(
        part.upper() in LETTER_COUNTRIES or re.search(_AS_WINDOWS_SPELLS_THEM, part) for part in rest
    )
    return PAPERS["letter" if uses_letter else "a4"]
