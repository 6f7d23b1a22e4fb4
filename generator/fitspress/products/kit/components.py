"""A component is the sheets of one file. This is what every edition makes its components with."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from fitspress.drawing.blank import Blank
from fitspress.drawing.dimensions import Dimensions
from fitspress.drawing.geometry import Box
from fitspress.drawing.large_print import enlarged, reduced
from fitspress.drawing.scene import Item, Page
from fitspress.drawing.theme import Style
from fitspress.engine import Equipment, Game
from fitspress.imposition.imposing import Sheet, impose
from fitspress.imposition.setup import Setup
from fitspress.parts.guide.instructions import Stock
from fitspress.parts.labels import game_title

_READING_MARGIN = 10


class Component(NamedTuple):
    title: str  # as it is printed
    stock: Stock
    sheets: list[Sheet]
    thick: bool = False  # its fronts are cut after they are stuck on a thick material

    def is_thick(self, sheet: Sheet) -> bool:
        return self.thick and any(placed.side == "front" for placed in sheet.placed)


class ComponentMaker(NamedTuple):
    """What a recipe needs to know to make its component, and the ways to put it on sheets."""

    game: Game
    style: Style
    setup: Setup
    dimensions: Dimensions
    spaced: bool  # the pieces share no cuts
    seats: int  # how many people the kit serves
    players: tuple[int, ...]  # those whose parts are printed, counted from 0
    equipment: Equipment  # the pieces and cards that are printed

    @property
    def serves_a_room(self) -> bool:
        """Whether there are more players than the game is for."""
        return max(self.seats, self.players[-1] + 1) > self.game.players

    @property
    def shares_start_cards(self) -> bool:
        return self.serves_a_room and bool(self.game.deck.start)

    @property
    def reading_area(self) -> Box:
        """The room on a page that is read, which has a wider margin where the paper can spare it."""
        paper, margin = self.setup.paper, self.setup.margin
        area = paper.printable(max(margin, _READING_MARGIN) if paper.width >= 180 else margin)
        return reduced(area, self.style)

    @property
    def uncut(self) -> Setup:
        """The setup for what large print leaves whole, and gives all of the sheet."""
        return replace(self.setup, strips="none") if self.style.is_large else self.setup

    def to_read(self, title: str, pages: Iterable[tuple[Item, ...]]) -> Component:
        _, width, height = self.setup.paper
        sheets = [Sheet(Page(width, height, enlarged(items, self.style))) for items in pages]
        return Component(title, "paper", sheets)

    def to_cut(self, title: str, stock: Stock, blanks: list[Blank], instruction: str) -> Component:
        return Component(
            title, stock, impose(blanks, self.setup, self.caption(title), instruction, self.style)
        )

    def caption(self, title: str) -> str:
        return f"{game_title(self.game, self.style.words)} · {title}"


class Recipe(NamedTuple):
    """How a component is made, and when."""

    make: Callable[[ComponentMaker], Component]
    suits: Callable[[Game], bool] = lambda game: True  # whether a spec has it
    printed: Literal["in the kit", "apart", "on request"] = "in the kit"
    reprinted_by: tuple[str, ...] = ()  # the options that ask for it again when a part is lost
    apart_for: Callable[[Game], bool] = lambda game: False  # whether this spec's kit.pdf does without it

    def is_in_the_kit(self, game: Game) -> bool:
        return self.printed == "in the kit" and not self.apart_for(game)
