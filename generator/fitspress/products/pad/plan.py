"""Choosing a pad's sheets, and putting them on pages."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from fitspress.drawing.geometry import Box
from fitspress.drawing.large_print import enlarged, lettered, no_room_for, shrunk_text
from fitspress.drawing.scene import Field, Group, Item, Page, Symbol
from fitspress.drawing.text import centred, fit, name_label
from fitspress.drawing.theme import Style
from fitspress.engine import Game
from fitspress.imposition.pad_layout import PadLayout
from fitspress.parts.labels import game_title
from fitspress.parts.score_sheets.cover import cover_art
from fitspress.parts.score_sheets.elements import cut_marks, number_tab
from fitspress.parts.score_sheets.painting import SheetArt, SheetRequest
from fitspress.parts.score_sheets.piece_tiles import seats
from fitspress.parts.score_sheets.tournament import Tournament
from fitspress.problems import refusal
from fitspress.products.pad.fitting import fitted
from fitspress.products.pad.loose_pages import loose_pages
from fitspress.products.pad.options import MOST_SHEETS, TOURNAMENT, PadOptions, checked
from fitspress.products.pad.schedule import schedule
from fitspress.words import translatable

_KINDS = {
    "table": translatable("Score pad"),
    "player": translatable("Score pad"),
    "solo": translatable("Solo log"),
    "pencil": translatable("Pencil game"),
    TOURNAMENT: translatable("Tournament"),
}
_USUAL_SHEETS = 40
_MOST_FIELDS = 70_000


@dataclass(frozen=True)
class Pad:
    """A pad that is known to fit. Its pages are made one at a time, so its length costs no memory."""

    options: PadOptions
    layout: PadLayout
    request: SheetRequest
    sheet_arts: tuple[SheetArt, ...]  # the sheets of one game, in order
    names: tuple[tuple[Sequence[Item], ...], ...]  # for each face, every name set in its place
    sheets: int
    loose: Mapping[str, Sequence[Page]]  # the pages after the stack, by section
    tournament: Tournament | None = None

    @property
    def title(self) -> str:
        _ = self.request.style.words
        return f"{self.request.title or game_title(self.request.game, _)} · {_(_KINDS[self.options.style])}"

    @property
    def stack_pages(self) -> int:
        """The pages that are cut up, which come before the loose ones."""
        return self.layout.pages_for(self.sheets + self.options.cover)

    @property
    def page_count(self) -> int:
        return self.stack_pages + sum(map(len, self.loose.values()))

    def shortest(self) -> "Pad":
        """This pad, cut down to the fewest full pages that hold a game for everyone."""
        if self.tournament:
            return self
        cover, layout = self.options.cover, self.layout
        pages = layout.pages_for(len(self.sheet_arts) * max(1, len(self.names[0])) + cover)
        return replace(self, sheets=pages * layout.per_page - cover)

    def pages(self) -> Iterator[Page]:
        font, pages = self.request.game.art.font, self._pages()
        for _number in range(self.page_count):
            with lettered(self.request.style):  # never across a yield, where it would reach the caller
                page = next(pages)
            yield page._replace(font=font)

    def _pages(self) -> Iterator[Page]:
        layout, options, paper = self.layout, self.options, self.options.paper
        style, theme = self.request.style, self.request.style.theme
        marks = Symbol(
            [cut_marks(layout.boxes, paper.printable(), theme)], Box(0, 0, paper.width, paper.height)
        )
        placements = layout.placements
        for page in range(self.stack_pages):
            items: list[Item] = [marks]
            fields: list[Field] = []
            places = layout.sheets_on(page, self.sheets + options.cover)
            for place, placement in zip(places, placements, strict=False):
                sheet = place - options.cover
                art = self._cover() if sheet < 0 else self._sheet(sheet)
                items.append(Group(enlarged(art, style), placement))
                if options.fillable and sheet >= 0:
                    blanks = self.sheet_arts[sheet % len(self.sheet_arts)].blanks
                    fields += [
                        Field(
                            f"sheet-{sheet + 1}-score-{n}",
                            placement.box(box.scaled(style.zoom).grown(-0.3)),
                            f"{sheet + 1} · {caption}",
                        )
                        for n, (box, caption) in enumerate(blanks, 1)
                    ]
            bookmark = self.title if self.loose and not page else ""
            yield Page(paper.width, paper.height, tuple(items), bookmark, tuple(fields))
        for section in self.loose.values():
            yield from section

    @cached_property
    def _art(self) -> list[Symbol]:
        box = Box(0, 0, self.request.width, self.request.height).grown(1)
        return [Symbol(sheet_art.items, box) for sheet_art in self.sheet_arts]

    def _cover(self) -> tuple[Item, ...]:
        _ = self.request.style.words
        return cover_art(self.request, _(_KINDS[self.options.style]), self.sheets)

    def _sheet(self, sheet: int) -> tuple[Item, ...]:
        theme = self.request.style.theme
        copy, part = divmod(sheet, len(self.sheet_arts))
        tab = number_tab(self.request)
        number = centred(
            str(sheet + 1), *tab.centre, tab.height * 0.45, theme.panel(theme.gold).text, "black"
        )
        items: list[Item] = [self._art[part], fit(number, tab.width * 0.8)]
        if names := self.names[part]:
            items += names[copy % len(names)]
        if seat := self.sheet_arts[part].seat:
            letters = seats(self.request.game)
            ink = theme.panel(theme.start).text
            items.append(
                centred(letters[copy % len(letters)], *seat.centre, seat.height * 0.66, ink, "black")
            )
        return tuple(items)


def plan_pad(game: Game, options: PadOptions) -> Pad:
    """Choose a pad's sheets and pages. Raises `ProblemError` for options that cannot work."""
    with options.look(game.art) as style:
        return _planned(game, checked(options), style)


def _planned(game: Game, options: PadOptions, style: Style) -> Pad:
    tournament = schedule(game, options) if options.style == TOURNAMENT else None
    layout, request, sheet_arts = fitted(game, options, style, tournament)
    if options.fillable and layout.turned:  # a screen cannot be cut up and turned, so the page is
        options = replace(
            options, paper=options.paper._replace(width=options.paper.height, height=options.paper.width)
        )
        layout = layout._replace(columns=layout.rows, rows=layout.columns, turned=False)
    size, ink = 4 * request.scale, style.theme.ink
    names = tuple(
        tuple(name_label(name, sheet_art.name, size, ink) for name in options.names) if sheet_art.name else ()
        for sheet_art in sheet_arts
    )
    if line := shrunk_text((item for face in names for name in face for item in name), style):
        raise no_room_for(line)
    sheets = len(sheet_arts) if tournament else _sheet_count(options, len(sheet_arts), len(names[0]))
    per_sheet = max(len(sheet_art.blanks) for sheet_art in sheet_arts)
    if options.fillable and sheets * per_sheet > _MOST_FIELDS:
        message = f"{sheets:,} fillable sheets would have more form fields than a PDF viewer can bear."
        hint = "Give fewer --games." if tournament else f"Give --sheets {_MOST_FIELDS // per_sheet} or fewer."
        raise refusal("bad-option", message, hint)
    games = sheets // (len(sheet_arts) * (len(options.names) or game.players))  # that there are sheets for
    loose = loose_pages(game, options, style, tournament, max(1, games))
    return Pad(options, layout, request, tuple(sheet_arts), names, sheets, loose, tournament)


def _sheet_count(options: PadOptions, per_game: int, people: int) -> int:
    """The number of sheets. The default is rounded up, so that everyone gets the same whole games."""
    batch = per_game * max(1, people)
    sheets = options.sheets or min(MOST_SHEETS, -(-_USUAL_SHEETS // batch) * batch)
    if sheets < batch:
        hint = f"Give --sheets {batch} or more, or a larger --size."
        raise refusal("bad-option", f"At this size, one game takes {batch} sheets.", hint)
    return sheets
