"""The table of the build cards: how often each is passed, what is picked from it, and when it is best."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, rows_of, stack
from fitspress.drawing.scene import Item, Text, Weight
from fitspress.drawing.shapes import circle, lines, rect
from fitspress.drawing.text import BODY, SMALL, baseline, fit
from fitspress.drawing.theme import WHITE, Style
from fitspress.engine import Game
from fitspress.parts.art.card_pictures import wild_sign
from fitspress.parts.art.fitting import piece_in
from fitspress.parts.deck_text import card_title, tally
from fitspress.parts.report.figures import CardRow, percent
from fitspress.words import Translator

_ROW, _HEADINGS = 9.0, 6.0
_PICTURE = 12.0  # the width that a piece has
_PICK = 25.0  # the width of a piece with its share
_MOST_PICKS = 16  # of a wild card, so that its block fits the smallest page
_WIDE = 130.0  # from here on, a table has room for its bars
_NOTHING = "–"


class _Columns(NamedTuple):
    """Where each bar of the table begins, and where each figure ends."""

    passed_bar: float
    passed: float
    early: float
    late: float
    gain_bar: float
    gain: float

    @classmethod
    def across(cls, width: float) -> "_Columns":
        shares = (0.24, 0.48, 0.575, 0.67, 0.71, 1) if width > _WIDE else (0.33, 0.46, 0.62, 0.78, 1, 1)
        return cls(*(share * width for share in shares))


def card_table(game: Game, cards: Sequence[CardRow], width: float, style: Style) -> tuple[Block, list[Block]]:
    """The headings, and a block for each card."""
    columns = _Columns.across(width)
    reach = max([0.5, *(abs(row.gain) + 2 * row.gain_error for row in cards if row.gain is not None)])
    blocks = [
        stack([_figures(game, row, columns, reach, style), *_picks(game, row, width, style)]) for row in cards
    ]
    return _headings(columns, style), blocks


def card_notes(cards: Sequence[CardRow], width: float, _: Translator) -> Iterator[str]:
    """The sentences that explain the table."""
    yield _("Passes are counted where the player held a piece that the card shows.")
    if any(not row.card.is_plain for row in cards):
        yield _("The pieces under a card have their share of its drops.")
    yield _(
        "Early and late are the mean scores when the card comes in the first or second half of the turns."
    )
    if width > _WIDE:
        yield _("A bar reaches two standard errors to each side.")


def _headings(columns: _Columns, style: Style) -> Block:
    _ = style.words
    # Translators: headings over how often a card is passed, and the mean score if it comes early or late
    headings = (_("Passed"), _("Early"), _("Late"), _("Difference"))
    ends = (columns.passed, columns.early, columns.late, columns.gain)
    items = [
        fit(
            Text(text, end, baseline(_HEADINGS / 2, SMALL), SMALL, style.theme.muted, "bold", "end"),
            end - start - 1,
        )
        for text, start, end in zip(headings, (0, *ends), ends, strict=False)
    ]
    return Block(_HEADINGS, tuple(items))


def _figures(game: Game, row: CardRow, columns: _Columns, reach: float, style: Style) -> Block:
    theme, _ = style.theme, style.words
    y, card = _ROW / 2, row.card
    items: list[Item] = [lines([((0, 0), (columns.gain, 0))], theme.rule, 0.16)]
    if card.wild:
        items += wild_sign(_PICTURE / 2, y, 2.8, theme.build, theme)
    elif card.is_plain:
        items.append(piece_in(game.piece(card.name), Box(0, 1, _PICTURE, _ROW - 2), 2.2, theme.build, theme))
    left = 0 if card.is_choice else _PICTURE + 1.5
    name = Text(tally([card_title(card, _)] * row.alike), left, baseline(y, BODY), BODY, theme.ink, "bold")
    items.append(fit(name, columns.passed_bar - left - 1.5))

    track = Box(columns.passed_bar, y - 0.9, columns.passed - columns.passed_bar - 12, 1.8)
    if track.width > 10 and row.passed is not None:
        items.append(rect(track, theme.wash, theme.rule, 0.16))
        items.append(rect(track._replace(width=track.width * row.passed), theme.navy.base))
    if columns.gain_bar < columns.gain:
        items += _gain_bar(row, columns.gain_bar, columns.gain - 13, reach, style)
    texts = (
        _NOTHING if row.passed is None else percent(row.passed, _),
        *(_NOTHING if mean is None else _.fixed(mean, 2) for mean in (row.mean_if_early, row.mean_if_late)),
        _NOTHING if row.gain is None else f"{'+' if round(row.gain, 2) > 0 else ''}{_.fixed(row.gain, 2)}",
    )
    for text, end in zip(texts, (columns.passed, columns.early, columns.late, columns.gain), strict=True):
        weight: Weight = "bold" if end in (columns.passed, columns.gain) else "regular"
        items.append(fit(Text(text, end, baseline(y, BODY), BODY, theme.ink, weight, "end"), 11.5))
    return Block(_ROW, tuple(items))


def _gain_bar(row: CardRow, left: float, right: float, reach: float, style: Style) -> Iterator[Item]:
    """The gain as a spot, two standard errors as a bar, and no gain as a line."""
    theme, y, middle = style.theme, _ROW / 2, (left + right) / 2
    yield lines([((middle, 0), (middle, _ROW))], theme.gold.base, 0.6 if theme.filled else 0.25)
    if row.gain is not None:
        scale = (right - middle) / reach
        x, error = middle + row.gain * scale, 2 * row.gain_error * scale
        yield lines([((x - error, y), (x + error, y))], theme.ink, 0.6, round=True)
        yield circle(x, y, 1.1, theme.build.base, WHITE, 0.25)


def _picks(game: Game, row: CardRow, width: float, style: Style) -> list[Block]:
    """Lines of the pieces taken from a choice or a wild card, the favourite first."""
    theme = style.theme
    picks = [
        (name, share) for name, share in row.picks.items() if row.card.is_choice or (row.card.wild and share)
    ]
    blocks = []
    for name, share in sorted(picks, key=lambda pick: -pick[1])[:_MOST_PICKS]:
        texts = (
            Text(name, _PICTURE + 1.5, 2.9, SMALL, theme.muted),
            Text(percent(share, style.words), _PICTURE + 1.5, 6.3, SMALL, theme.ink, "bold"),
        )
        picture = piece_in(game.piece(name), Box(0, 0, _PICTURE, _ROW - 2), 2.2, theme.build, theme)
        blocks.append(Block(_ROW - 0.5, (picture, *(fit(text, _PICK - _PICTURE - 2.5) for text in texts))))
    return rows_of(blocks, max(int(width / _PICK), 1), _PICK)
