"""The slides before the first round, which teach the game to a room."""

from collections.abc import Iterator
from functools import partial

from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, beside, stack
from fitspress.drawing.theme import Style
from fitspress.engine import Game
from fitspress.parts.labels import game_title, rules_name
from fitspress.parts.manual.drop_pictures import drop_pictures
from fitspress.parts.manual.page import Typesetter
from fitspress.parts.score_sheets.calling import slide_directions
from fitspress.parts.slides.frame import BODY, Items, on_tab, round_head, set_large

_AREA = Box(BODY.x + 4, BODY.y + 2, BODY.width - 8, BODY.height - 2)
_GUTTER = 9.0
_PICTURE_HEIGHT = 70.0


def how_to_play(game: Game, title: str, style: Style) -> Iterator[Items]:
    _, name = style.words, game_title(game, style.words)
    subtitle = f"{name} · {rules_name(game, _)}" if title else rules_name(game, _)
    head = (round_head(title or name, subtitle, style), *on_tab(_("How to play"), style))
    for content in (_steps, _drops):
        yield from ((*head, *items) for items in set_large(partial(content, game), _AREA, style))


def _steps(game: Game, page: Typesetter) -> list[Block]:
    _ = page.style.words
    return page.listed(slide_directions(game, _), page.width, numbered=True)


def _drops(game: Game, page: Typesetter) -> list[Block]:
    pictures = drop_pictures(game, page.style)
    pitch = (page.width + _GUTTER) / max(1, len(pictures))
    width = pitch - _GUTTER
    panels = [
        stack(
            [
                Block(_PICTURE_HEIGHT + 2, draw(Box(0, 0, min(width, _PICTURE_HEIGHT), _PICTURE_HEIGHT))),
                page.text(title, width, bold=True),
                page.text(text, width),
            ],
            0.5,
        )
        for title, text, draw in pictures
    ]
    return [beside(*((n * pitch, panel) for n, panel in enumerate(panels)))] if panels else []
