"""The caller's slides: a screen in place of the cards."""

from collections.abc import Iterator, Sequence

from fitspress.drawing.scene import Page, Symbol
from fitspress.drawing.theme import Style
from fitspress.engine import Game
from fitspress.parts.labels import board_name, game_title
from fitspress.parts.score_sheets.caller import CalledRound
from fitspress.parts.slides.cards import CardSlides
from fitspress.parts.slides.frame import SLIDE, round_head, slide
from fitspress.parts.slides.how_to_play import how_to_play
from fitspress.parts.slides.rounds import opening, scoring


def slides(game: Game, games: Sequence[Sequence[CalledRound]], title: str, style: Style) -> Iterator[Page]:
    """How to play, and then each round of each game, with a bookmark where it opens."""
    _ = style.words
    yield from map(slide, how_to_play(game, title, style))
    cards = [CardSlides(game, board, style) for board in game.boards]
    # They are the same in every game, and a symbol is stored once.
    endings = [[Symbol(items, SLIDE) for items in scoring(game, board, style)] for board in game.boards]
    for number, rounds in enumerate(games, 1):
        for board, called, card_slides, ending in zip(game.boards, rounds, cards, endings, strict=True):
            which = _("Game {number}", number=number)
            name = " · ".join((_("Round {label}", label=board.label), board_name(board, _)))
            head = round_head(name, f"{title or game_title(game, _)} · {which}", style)
            first, *others = opening(game, board, called, style)
            yield slide((head, *first), bookmark=f"{which} · {name}")
            yield from (slide((head, *items)) for items in (*others, *card_slides.of(called.deal)))
            yield from (slide((head, art)) for art in ending)
