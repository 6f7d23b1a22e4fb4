"""A pad as a whole: its stack of sheets, and the loose pages or slides that follow."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from fitspress.drawing.large_print import lettered
from fitspress.drawing.scene import Page
from fitspress.drawing.theme import Style
from fitspress.engine import Game
from fitspress.parts.labels import game_title
from fitspress.parts.score_sheets.tournament import Tournament
from fitspress.products.pad.loose_pages import loose_pages
from fitspress.products.pad.options import CALLER, LESSON, TOURNAMENT, PadOptions, checked
from fitspress.products.pad.results import Results
from fitspress.products.pad.schedule import schedule
from fitspress.products.pad.stack import Stack, plan_stack
from fitspress.words import translatable

_KINDS = {
    "table": translatable("Score pad"),
    "player": translatable("Score pad"),
    "solo": translatable("Solo log"),
    "pencil": translatable("Pencil game"),
    LESSON: translatable("Pencil game"),
    CALLER: translatable("Caller’s slides"),
    TOURNAMENT: translatable("Tournament"),
}


@dataclass(frozen=True)
class Pad:
    """A pad that is known to fit."""

    game: Game
    options: PadOptions
    style: Style
    stack: Stack | None  # slides have none, nor has a tournament whose games are all played
    loose: Mapping[str, Sequence[Page]]  # the pages after the stack, by section
    tournament: Tournament | None = None

    @property
    def title(self) -> str:
        _ = self.style.words
        return f"{self.options.title or game_title(self.game, _)} · {_(_KINDS[self.options.style])}"

    @property
    def stack_pages(self) -> int:
        """The pages that are cut up, which come before the loose ones."""
        return self.stack.page_count if self.stack else 0

    @property
    def page_count(self) -> int:
        return self.stack_pages + sum(map(len, self.loose.values()))

    def shortest(self) -> "Pad":
        """This pad with the fewest full pages that hold a game for everyone, if its length was left open."""
        options = self.options
        if not self.stack or options.sheets or options.games or options.style in (LESSON, TOURNAMENT):
            return self
        return replace(self, stack=self.stack.shortest())

    def slides(self) -> "Pad | None":
        """The slides that go with a lesson."""
        options = self.options
        if options.style != LESSON:
            return None
        return plan_pad(self.game, replace(options, style=CALLER, games=options.game_count, sheets=None))

    def pages(self) -> Iterator[Page]:
        _ = self.style.words
        sheets = self.stack.pages(_(_KINDS[self.options.style])) if self.stack else ()
        pages = chain(sheets, *self.loose.values())
        for number in range(self.page_count):
            with lettered(self.style):  # never across a yield, where it would reach the caller
                page = next(pages)
            is_first_part = self.stack and self.loose and not number
            yield page._replace(
                font=self.game.art.font, bookmark=self.title if is_first_part else page.bookmark
            )


def plan_pad(game: Game, options: PadOptions, results: Results | None = None) -> Pad:
    """Choose a pad's sheets and pages. Raises `ProblemError` for options that cannot work.

    `results` is the workbook that `options.results` names.
    """
    if options.style == CALLER:
        options = replace(options, large_print=False)  # their letters are larger than that already
    with options.look(game.art) as style:
        options, stack, tournament = checked(options), None, None
        if options.style == TOURNAMENT:
            tournament = schedule(game, options, results)
        elif results:
            results.check_game(game)
        if options.style != CALLER and (not tournament or tournament.to_play):
            stack = plan_stack(game, options, style, tournament)
        return Pad(
            game, options, style, stack, loose_pages(game, options, style, stack, tournament), tournament
        )
