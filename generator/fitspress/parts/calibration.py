"""The two sides of the printer test: scale read against a bank card, and back offset against a lamp."""

from fitspress.drawing.geometry import Box, Point
from fitspress.drawing.layout import Block, stack
from fitspress.drawing.scene import Item, Text, Weight, at
from fitspress.drawing.shapes import arrow, lines, polygon, rect
from fitspress.drawing.text import BODY, SMALL, baseline, centred, fit, paragraph
from fitspress.drawing.theme import BLACK, Style
from fitspress.parts.art.brand import heading, masthead

BANK_CARD = (85.6, 53.98)  # ISO/IEC 7810, size ID-1
_PERCENTS = range(90, 105)
_OFFSETS = [step / 2 for step in range(-10, 11)]
_GAP = 7  # from the centre to the first mark of the Y ladder


def _reach(area: Box) -> float:
    """Half the length of a ladder."""
    return min(42, (area.width / 2 - _GAP - 8) / 2, area.height / 2 - BANK_CARD[1] - 12)


def _note(title: str, text: str, width: float, style: Style) -> Block:
    size = BODY if width > 160 else SMALL
    return stack(
        [heading(title, width, style.theme, size * 1.4), paragraph(text, width, style.theme.ink, size)], 1
    )


def front(area: Box, style: Style) -> tuple[Item, ...]:
    """The front of the test sheet, in an `area` that is centred on the page."""
    _ = style.words
    x, y = area.centre
    top = stack(
        [
            masthead(
                _("Printer test"),
                _("Print both sides on one sheet of plain paper, at 100%."),
                area.width,
                style,
                16,
            ),
            _note(
                _("1. Is the size right?"),
                _(
                    "Lay a bank card in the corner at the foot of this page. "
                    "The mark that its right edge touches "
                    "is the scale at which you printed. "
                    "If it is not 100%, choose actual size in the print dialog, "
                    "or a custom scale that makes up for it. Then turn the sheet over."
                ),
                area.width,
                style,
            ),
        ],
        3,
    )
    reach = _reach(area)
    across = _GAP + 2 * reach + 2
    cross = [((x, y - reach - 2), (x, y + reach + 2)), ((x - across, y), (x + across, y))]
    pointer = [
        (area.right - 9, y - reach + 8),
        (area.right - 5, y - reach),
        (area.right - 1, y - reach + 8),
    ]
    return (
        at(area.x, area.y, *top.items),
        lines(cross, BLACK, 0.4),
        polygon(pointer, BLACK),
        at(x - BANK_CARD[0] / 2 - 8, area.bottom - BANK_CARD[1] - 0.5, *_card_gauge(style)),
    )


def _card_gauge(style: Style) -> list[Item]:
    ink, _ = style.theme.ink, style.words
    width, height = BANK_CARD
    # The corner's lines lie just outside the card, so that it goes against their inner edges.
    items: list[Item] = [
        lines([((-0.3, 0), (-0.3, height + 0.3), (width * 0.7, height + 0.3))], ink, 0.6),
        fit(centred(_("Bank card here"), width * 0.42, height / 2, 5, style.theme.muted), width * 0.7),
        arrow((12, height - 12), (3, height - 3), style.theme.muted),
    ]
    pitch = (height - 6) / len(_PERCENTS)
    for step, percent in enumerate(_PERCENTS):
        # On a page printed too small, a real card covers more of the page's own millimetres.
        x, y = width * 100 / percent, 3 + (step + 0.5) * pitch
        right = percent == 100
        label = _("{percent}%", percent=percent)
        items.append(lines([((x, y - pitch / 2), (x, y + pitch / 2))], BLACK, 0.4 if right else 0.25))
        items.append(Text(label, x + 1.2, baseline(y, SMALL), SMALL, ink, "black" if right else "regular"))
    return items


def back(area: Box, offset: Point, long_is_upright: bool, style: Style) -> tuple[Item, ...]:
    """The back of the test sheet. Its ladders are moved by `offset`, and labelled with the whole value."""
    theme, _ = style.theme, style.words
    x, y = area.centre
    upright, inverted = ("long", "short") if long_is_upright else ("short", "long")
    reading = _note(
        _("2. Where do the backs land?"),
        _(
            "Hold this side towards you, with a lamp behind the sheet. The cross on the front shows through. "
            "On each ladder, find the mark that lies right on the cross. Those two numbers are X and Y."
        ),
        area.width,
        style,
    )
    flip = _note(
        _("3. Which way does the sheet turn?"),
        _(
            "If the black triangle on the front points up as you read this, use --flip {upright}. "
            "If it points down, use --flip {inverted}.",
            upright=upright,
            inverted=inverted,
        ),
        area.width,
        style,
    )
    result = _note(
        _("4. Keep the result"),
        _("Print the test again with your numbers, and the marks in bold will meet the cross."),
        area.width,
        style,
    )
    command = Text(
        "fitspress calibrate --back-offset X,Y --remember",
        area.width / 2,
        4.6,
        BODY,
        theme.ink,
        "bold",
        "middle",
    )
    field = rect(Box(0.2, 0, area.width - 0.4, 7), theme.wash, theme.rule, radius=1.5)
    ending = stack([flip, result, Block(7, (field, fit(command, area.width - 4)))], 2.5)
    return (
        at(area.x, area.y, *reading.items),
        at(x + offset[0], y + offset[1], *_ladders(offset, _reach(area), style)),
        at(area.x, area.bottom - ending.height - 0.2, *ending.items),
    )


def _ladders(offset: Point, reach: float, style: Style) -> list[Item]:
    """Marks half a millimetre apart, each a rung further along so that it has room for its number.

    They lie on two arms of the front's cross, which looks the same whichever way the sheet turns.
    """
    ink, rung = style.theme.ink, 2 * reach / len(_OFFSETS)
    size = min(3.2, rung * 0.92)
    items: list[Item] = [
        centred("X", 11, -reach + 4, 7, ink, "black"),
        centred("Y", _GAP + reach, -10, 7, ink, "black"),
    ]
    for step, shift in enumerate(_OFFSETS):
        width = 0.4 if shift == 0 else 0.25
        weight: Weight = "black" if shift == 0 else "regular"
        # These are typed as a flag, so they keep the decimal point in every language.
        x_label, y_label = (f"{value + shift:zg}".replace("-", "−") for value in offset)
        x, y = _GAP + step * rung, step * rung - reach
        items += [
            lines([((shift, y), (shift, y + rung)), ((x, shift), (x + rung, shift))], BLACK, width),
            Text(x_label, shift - 1.2, baseline(y + rung / 2, size), size, ink, weight, "end"),
            at(x + rung / 2, shift + 1.2, Text(y_label, 0, baseline(0, size), size, ink, weight), turn=90),
        ]
    return items
