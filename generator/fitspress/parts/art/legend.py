"""A picture and words for each of the engine's scoring rules."""

from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Item, at
from fitspress.drawing.shapes import lines, rect
from fitspress.drawing.text import signed
from fitspress.drawing.theme import Theme
from fitspress.engine import DOT, Board, Mark, ScoringRule
from fitspress.parts.art.marks import mark_art
from fitspress.words import Translator

ICON_ASPECT = 2.0
"""A rule's icon is this many times as wide as it is high."""


def rule_icon(rule: ScoringRule, board: Board, height: float, theme: Theme) -> tuple[Item, ...]:
    """The rule's picture, about the origin."""
    if rule.kind == "rows":
        return _full_row(board, height, theme)
    if rule.kind == "dots":
        tile = rect(Box(0, 0, 0, 0).grown(height * 0.42), theme.wash, theme.rule, radius=height * 0.13)
        return tile, mark_art(DOT, height * 1.5, theme)
    marks: list[Mark] = list(dict.fromkeys(rule.values[:1] + rule.values[-1:]))
    if not marks:
        marks = [next(iter(board.grid.symbols))] * min(board.scoring.set_size, 4)
    pitch = min(height * 0.98, height * ICON_ASPECT / len(marks))
    xs = [(n - (len(marks) - 1) / 2) * pitch for n in range(len(marks))]
    size = pitch * (1.05 if rule.values else 1.22)
    items: list[Item] = [at(x, 0, mark_art(mark, size, theme)) for x, mark in zip(xs, marks, strict=True)]
    if rule.kind == "broken-sets":
        items[-1] = _covered(Box(xs[-1], 0, 0, 0).grown(pitch * 0.42), theme)
    return tuple(items)


def _covered(box: Box, theme: Theme) -> Item:
    return rect(box, theme.navy.base, radius=box.width * 0.2)


def _full_row(board: Board, height: float, theme: Theme) -> tuple[Item, ...]:
    count = 5
    pitch = height * ICON_ASPECT / count
    left = -pitch * count / 2
    tiles = [
        _covered(Box(left + n * pitch, -pitch / 2, pitch, pitch).grown(-pitch * 0.06), theme)
        for n in range(count)
    ]
    if board.scoring.symbols_fill_rows and board.grid.symbols:
        tiles[count // 2] = mark_art(next(iter(board.grid.symbols)), pitch * 1.3, theme)
    rails = [((left, y), (-left, y)) for y in (-pitch * 0.8, pitch * 0.8)]
    return (*tiles, lines(rails, theme.rule, height * 0.04, round=True))


def rule_points(rule: ScoringRule) -> str:
    """What the rule is worth each time: "+1", or a span such as "+1…+3"."""
    values = rule.values if rule.points is None else (rule.points,)
    return "…".join(dict.fromkeys(signed(value) for value in (values[0], values[-1])))


def rule_name(rule: ScoringRule, board: Board, _: Translator) -> str:
    """What is counted, in a word or two."""
    pairs = board.scoring.set_size == 2
    return {
        "rows": _("Full rows"),
        "bonuses": _("Bonuses"),
        "sets": _("Pairs") if pairs else _("Sets"),
        "broken-sets": _("Split pairs") if pairs else _("Broken sets"),
        "penalties": _("Penalties"),
        "dots": _("Dots"),
    }[rule.kind]


def rule_sentence(rule: ScoringRule, board: Board, _: Translator) -> str:
    points = rule_points(rule)
    scoring = board.scoring
    if rule.kind == "rows":
        if scoring.symbols_fill_rows and board.grid.symbols:
            return _("{points} for each full row. A visible symbol fills its cell.", points=points)
        return _("{points} for each row that is fully covered.", points=points)
    if rule.kind == "sets":
        return _.plural(
            "{points} for each visible symbol.",
            "{points} for each {count} visible symbols of a kind.",
            scoring.set_size,
            points=points,
        )
    return {
        "bonuses": _("Each visible bonus scores its number."),
        "broken-sets": _("{points} for each kind of symbol with some left over.", points=points),
        "penalties": _("Each visible penalty costs its number."),
        "dots": _("{points} for each visible dot.", points=points),
    }[rule.kind]
