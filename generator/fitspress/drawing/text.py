"""Setting text in a given room. Nothing here ever lets text run out of its place."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from fitspress.drawing.fonts import text_width, unsettable
from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block
from fitspress.drawing.scene import CAP_HEIGHT, Anchor, Color, Item, Text, Weight
from fitspress.problems import refusal

# The type scale, as ems in millimetres.
TINY, SMALL, BODY, LEAD, HEADING = 2.2, 2.7, 3.2, 4.0, 5.0
LEADING, _LABEL_LEADING = 1.27, 1.1
SMALLEST_NAME = 6 * 25.4 / 72
"""Six points. A name or a title that would need less is refused."""
_NEVER_FIRST = "、。，．：；！？」』）ー"  # in Chinese and Japanese, which have no spaces to break at
CLEAR_TYPE = 2.83
"""Just over eight points."""

# Like the font, it is wanted deep inside every layout.
_smallest = ContextVar("smallest type", default=0.0)


@contextmanager
def smallest_type(size: float) -> Iterator[None]:
    """Within this, `fit`, `label` and `paragraph` raise any smaller size to this one."""
    token = _smallest.set(size)
    try:
        yield
    finally:
        _smallest.reset(token)


def legible(size: float = 0) -> float:
    """This size of type, or the smallest that is allowed now if that is larger."""
    return max(size, _smallest.get())


def signed(points: int) -> str:
    """Points with their sign, such as +3, 0 or −5. The minus is a true one."""
    return f"{points:+d}".replace("-", "−") if points else "0"


def baseline(middle: float, size: float) -> float:
    """The baseline that centres capitals and figures on the height `middle`."""
    return middle + size * CAP_HEIGHT / 2


def centred(text: str, x: float, y: float, size: float, fill: Color, weight: Weight = "bold") -> Text:
    return Text(text, x, baseline(y, size), size, fill, weight, "middle")


def characters_within(text: str, ems: float, weight: Weight) -> int:
    """About how many characters like these fit in a width of `ems`."""
    return max(1, int(len(text) * ems / (text_width(text, 1, weight) or 1)))


def fit(line: Text, width: float, smallest: float = 0) -> Text:
    """The line, shrunk about the middle of its capitals until it is no wider than `width`.

    It is refused if that would take it below the size `smallest`.
    """
    if not line.pictured and line.size < legible():
        line = _resized(line, legible())
    natural = text_width(line.text, line.size, line.weight)
    if natural <= max(width, 0.01):
        return line
    size = line.size * max(width, 0.01) / natural
    if size < smallest:
        raise refusal(
            "text-too-long",
            f"{line.text!r} is too long for its place, even at {smallest * 72 / 25.4:.0f} points.",
            f"Shorten it to about {characters_within(line.text, width / smallest, line.weight)} characters.",
        )
    return _resized(line, size)


def pictured(line: Text) -> Text:
    """The line as a part of a picture, so that it is as small as the picture makes it."""
    return line._replace(pictured=True)


def _resized(line: Text, size: float) -> Text:
    return line._replace(size=size, y=line.y - (line.size - size) * CAP_HEIGHT / 2)


def best_setting(text: str, box: Box, size: float, weight: Weight) -> tuple[float, Sequence[str]]:
    """The largest size up to `size` at which the text fits the box, and its one or two lines."""
    size, least = legible(size), legible()

    def widest(rows: Sequence[str]) -> float:
        return max(text_width(row, 1, weight) for row in rows) or 1

    def largest(rows: Sequence[str]) -> float:
        tallest = box.height / (_LABEL_LEADING * len(rows))
        if len(rows) == 1 or box.height >= least * len(rows):  # letters are lower than their line
            tallest = legible(tallest)
        return min(size, box.width / widest(rows), tallest)

    splits = [(text[: n + 1].rstrip(), text[n + 1 :]) for n, c in enumerate(text[:-1]) if n and c in " -"]
    whole = largest([text])
    halves = min(splits, key=widest, default=(text,))
    # One line reads better, so it is worth a little shrinking.
    if whole >= largest(halves) or whole >= max(0.8 * size, SMALLEST_NAME, least):
        return whole, [text]
    return largest(halves), halves


def label(
    text: str, box: Box, size: float, fill: Color, weight: Weight = "bold", anchor: Anchor = "start"
) -> list[Item]:
    """Text in the middle of a box's height, broken or shrunk to stay inside it."""
    size, rows = best_setting(text, box, size, weight)
    x = {"start": box.x, "middle": box.centre[0], "end": box.right}[anchor]
    top = box.centre[1] - (len(rows) - 1) * size * _LABEL_LEADING / 2
    return [
        Text(row, x, baseline(top + n * size * _LABEL_LEADING, size), size, fill, weight, anchor)
        for n, row in enumerate(rows)
    ]


def name_label(name: str, box: Box, size: float, fill: Color, anchor: Anchor = "start") -> list[Item]:
    """A person's name, which is refused rather than set too small to read."""
    if best_setting(name, box, size, "bold")[0] < SMALLEST_NAME:
        fit(Text(name, 0, 0, size, fill, "bold"), box.width, SMALLEST_NAME)
    return label(name, box, size, fill, "bold", anchor)


def wrap(text: str, width: float, size: float, weight: Weight = "regular") -> list[str]:
    """Lines no wider than `width`. It breaks at plain spaces, and inside a word only if it must."""
    rows: list[str] = []
    space = text_width(" ", size, weight)
    used = 0.0
    for word in filter(None, text.split(" ")):
        length = text_width(word, size, weight)
        if rows and used + space + length <= width:
            rows[-1] += f" {word}"
            used += space + length
            continue
        while length > width and len(word) > 1:
            cuts = (n for n in range(len(word) - 1, 1, -1) if word[n] not in _NEVER_FIRST)
            cut = next((n for n in cuts if text_width(word[:n], size, weight) <= width), 1)
            rows.append(word[:cut])
            word = word[cut:]
            length = text_width(word, size, weight)
        rows.append(word)
        used = length
    return rows


def paragraph(
    text: str,
    width: float,
    fill: Color,
    size: float = BODY,
    weight: Weight = "regular",
    anchor: Anchor = "start",
) -> Block:
    size = legible(size)
    rows = wrap(text, width, size, weight)
    x = {"start": 0, "middle": width / 2, "end": width}[anchor]
    pitch = size * LEADING
    return Block(
        pitch * len(rows),
        tuple(
            Text(row, x, pitch * n + size * 0.92, size, fill, weight, anchor) for n, row in enumerate(rows)
        ),
    )


def describe_unsettable(text: str) -> str | None:
    """The characters that the font lacks, named for a message; None if there are none."""
    from unicodedata import name

    names = [f"{c!r} (U+{ord(c):04X} {name(c, 'unnamed')})" for c in unsettable(text)]
    if len(names) > 3:
        names[3:] = [f"{len(names) - 3} more"]
    return ", ".join(names) or None


def unsettable_hint(text: str) -> str:
    from fitspress.drawing.user_font import needs_shaping

    if any(character.isalpha() and needs_shaping(character) for character in unsettable(text)):
        return "Scripts that join or run right to left cannot be set in any font: write it in another script."
    return "Use Latin, Greek or Cyrillic letters, or name a font that has these, with --font or [art] font."
