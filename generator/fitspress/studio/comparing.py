"""The document in hand beside FILE as it now is on disk."""

from difflib import SequenceMatcher

from fitspress.products.editing import Checked
from fitspress.studio import painting
from fitspress.studio.messages import Json

_MOST_LINES = 60


def compare(mine: Checked, theirs: Checked) -> Json:
    """For each side, its view and the lines that only it has."""
    views = painting.view(mine), painting.view(theirs)
    texts: list[list[str]] = [view["file"]["text"].splitlines() if view["file"] else [] for view in views]
    own: tuple[list[str], list[str]] = [], []
    for change, *ends in SequenceMatcher(None, texts[0], texts[1]).get_opcodes():
        if change != "equal":
            own[0].extend(texts[0][ends[0] : ends[1]])
            own[1].extend(texts[1][ends[2] : ends[3]])
    return {
        side: {"view": view, "lines": [*lines[:_MOST_LINES], "…"] if lines[_MOST_LINES:] else lines}
        for side, view, lines in zip(("mine", "theirs"), views, own, strict=True)
    }
