"""Text as plain shapes, for a line that must keep its font on a page that is set in another."""

from functools import cache

from fitspress.drawing.fonts import font_file, left_edge, runs, text_width
from fitspress.drawing.scene import EM, Figure, Path, Text, Weight
from fitspress.drawing.user_font import UserFont
from fitspress.engine import ArtFile


def in_outline(line: Text) -> Path:
    """The line's letters, in the font that is in use."""
    x, scale = left_edge(line), line.size / EM
    figures: list[Figure] = []
    for text, own in runs(line):
        for character in text:
            font = own or _built_in(line.weight)
            figures += font.figures(character, line.weight, (scale, 0, 0, -scale, x, line.y))
            x += text_width(character, line.size, line.weight)
    return Path(tuple(figures), line.fill, nonzero=True)


@cache
def _built_in(weight: Weight) -> UserFont:
    path = font_file(weight)
    return UserFont(ArtFile(path.name, path.read_bytes()))
