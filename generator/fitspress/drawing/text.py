"""Setting text in a given room. Nothing here ever lets text run out of its place."""

from fitspress.drawing.fonts import CAP_HEIGHT, text_width, unsettable
from fitspress.drawing.layout import Block
from fitspress.drawing.scene import Anchor, Color, Text, Weight
from fitspress.problems import refusal

# The type scale, as ems in millimetres.
TINY, SMALL, BODY, LEAD, HEADING = 2.2, 2.7, 3.2, 4.0, 5.0
LEADING = 1.27


def signed(points: int) -> str:
    """+3, 0 or −5, with a true minus sign."""
    return f"{points:+d}".replace("-", "−") if points else "0"


def baseline(middle: float, size: float) -> float:
    """The baseline that centres capitals and figures on the height `middle`."""
    return middle + size * CAP_HEIGHT / 2


def centred(text: str, x: float, y: float, size: float, fill: Color, weight: Weight = "bold") -> Text:
    return Text(text, x, baseline(y, size), size, fill, weight, "middle")


def fit(line: Text, width: float, smallest: float = 0) -> Text:
    """The line, shrunk about the middle of its capitals until it is no wider than `width`.

    It is refused if that would take it below the size `smallest`.
    """
    natural = text_width(line.text, line.size, line.weight)
    if natural <= max(width, 0.01):
        return line
    size = line.size * max(width, 0.01) / natural
    if size < smallest:
        room = int(len(line.text) * size / smallest)
        raise refusal(
            "text-too-long",
            f"{line.text!r} is too long for its place, even at {smallest * 72 / 25.4:.0f} points.",
            f"Shorten it to about {room} characters.",
        )
    return line._replace(size=size, y=line.y - (line.size - size) * CAP_HEIGHT / 2)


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
            cut = next(
                (n for n in range(len(word) - 1, 1, -1) if text_width(word[:n], size, weight) <= width), 1
            )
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
