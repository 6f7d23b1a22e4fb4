"""What an edition's guide is told, what it answers, and the steps that come before any edition's own."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal, NamedTuple, get_args

from fitspress.drawing.blank import CardKind
from fitspress.drawing.dimensions import Dimensions
from fitspress.engine import Game
from fitspress.parts.guide import pictures
from fitspress.words import Translator

Stock = Literal["paper", "label", "card"]


class Run(NamedTuple):
    """Pages of the kit that go on one stock."""

    title: str
    first: int
    last: int
    sheets: int  # none for pages on the back of the sheet before
    stock: Stock
    two_sided: bool


class Effort(NamedTuple):
    """The manifest's `effort`."""

    sheets: int
    cuts: int
    cut_mm: int
    inside_corners: int
    fold_mm: int
    glue_joints: int
    minutes: int  # an estimate, for one person, without printing and drying

    @property
    def hours(self) -> float | None:
        """The time to the nearest half hour, or None where it is short enough to give in minutes."""
        return round(self.minutes / 30) / 2 if self.minutes >= 90 else None


class Facts(NamedTuple):
    """What was really laid out, so that the guide cannot describe anything else."""

    game: Game
    runs: tuple[Run, ...]
    kinds: frozenset[str]  # of the parts
    second_faces: frozenset[str]  # the kinds whose backs are stuck on as labels
    mounted_sheets: int  # the label sheets that go on a material
    effort: Effort
    minutes_a_set: int  # of one player's pieces
    players: int
    shares_start_cards: bool
    dimensions: Dimensions
    by_pattern: bool  # there is no colour, so the sets go by their emblems
    ruler_page: int  # the first that has one
    paper: str
    backs: str
    flip: str
    like_a_book: bool  # the sheet turns left to right, not top to bottom
    back_offset: tuple[float, float]
    spaced: bool
    tiled: bool
    apart: frozenset[str]  # the kinds of part whose two faces are printed apart

    @property
    def decks(self) -> tuple[CardKind, ...]:
        """The decks that the kit has cards for."""
        return tuple(kind for kind in get_args(CardKind) if kind in self.kinds)


Step = tuple[str, str, Callable[[pictures.Sketch], None]]


class Instructions(NamedTuple):
    materials: Callable[[Facts, Translator], Iterator[str]]
    steps: Callable[[Facts, Translator], Iterator[Step]]
    tips: Callable[[Facts, Translator], Iterator[tuple[str, str]]]
    title: str = ""  # of the edition, before it is translated
    # How to play with these parts. A guide that tells it has one stock, and gives the rest in a few lines.
    playing: Callable[[Facts, Translator], Iterator[Step]] | None = None


def game_needed(facts: Facts, _: Translator) -> Iterator[str]:
    """What a pack or a lone board is played with."""
    if facts.game.kind != "game":
        yield _("The pieces and cards of {game}", game=facts.game.name)


def matching_tips(facts: Facts, _: Translator) -> Iterator[tuple[str, str]]:
    """What a pack's own cards need, if they are to pass for those of its game."""
    if facts.game.kind == "pack" and facts.decks:
        yield (
            _("Cards that match"),
            _(
                "Use the same stock, ink, language and card size as for {game}. "
                "Then nobody can tell the new cards by their backs.",
                game=facts.game.name,
            ),
        )


def printing_steps(facts: Facts, _: Translator) -> Iterator[Step]:
    if facts.backs == "manual" and any(run.two_sided for run in facts.runs):
        yield (
            _("Learn your printer"),
            _(
                "Pencil a dot on the top sheet in the tray and print one page. "
                "It shows which face and end get printed."
            ),
            pictures.mark_a_sheet,
        )
        turning = {
            "long": _(
                "Turn the two-sided sheets over their long edge. "
                "Reload with the first sheet first, and print kit-backs.pdf."
            ),
            "short": _(
                "Turn the two-sided sheets over their short edge. "
                "Reload with the first sheet first, and print kit-backs.pdf."
            ),
        }
        yield (
            _("Print the backs"),
            turning[facts.flip],
            partial(pictures.turn_the_pile, like_a_book=facts.like_a_book),
        )
    if facts.tiled:
        yield (
            _("Join the tiles"),
            _(
                "Trim each tile on the solid lines through its diamonds. "
                "Glue it on its neighbour so that the diamonds close."
            ),
            pictures.join_tiles,
        )
