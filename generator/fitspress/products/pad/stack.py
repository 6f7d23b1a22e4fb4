"""A pad's sheets, which are laid out on pages to be cut up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from fitspress.drawing.geometry import Box
from fitspress.drawing.large_print import enlarged, no_room_for, shrunk_text
from fitspress.drawing.scene import Field, Group, Item, Page, Symbol
from fitspress.drawing.text import centred, fit, name_label
from fitspress.drawing.theme import Style
from fitspress.engine import Game
from fitspress.imposition.pad_layout import PadLayout
from fitspress.imposition.paper import Paper
from fitspress.parts.score_sheets.cover import cover_art
from fitspress.parts.score_sheets.elements import cut_marks, number_tab
from fitspress.parts.score_sheets.painting import SheetArt, SheetRequest
from fitspress.parts.score_sheets.piece_tiles import set_letter
from fitspress.parts.score_sheets.tournament import Tournament
from fitspress.problems import refusal
from fitspress.products.pad.fitting import fitted
from fitspress.products.pad.options import LESSON, MOST_SHEETS, PadOptions

_USUAL_SHEETS, _USUAL_CLASS = 40, 30
_MOST_FIELDS = 70_000


@dataclass(frozen=True)
class Stack:
    """Sheets that are known to fit. Their pages are made one at a time, so length costs no memory."""

    options: PadOptions
    paper: Paper  # that of the options, or the same on its side
    layout: PadLayout
    request: SheetRequest
    sheet_arts: tuple[SheetArt, ...]  # the sheets of one game, in order
    names: tuple[tuple[Sequence[Item], ...], ...]  # for each face, every name set in its place
    sheets: int

    @property
    def page_count(self) -> int:
        return self.layout.pages_for(self.sheets + self.options.cover)

    @property
    def games(self) -> int:
        """For how many games everyone has sheets."""
        people = len(self.options.names) or self.request.game.players
        return max(1, self.sheets // (len(self.sheet_arts) * people))

    def shortest(self) -> "Stack":
        """The same, cut down to the fewest full pages that hold a game for everyone."""
        cover, layout = self.options.cover, self.layout
        pages = layout.pages_for(len(self.sheet_arts) * max(1, len(self.names[0])) + cover)
        return replace(self, sheets=pages * layout.per_page - cover)

    def pages(self, kind: str) -> Iterator[Page]:
        """`kind` is what a cover calls the pad."""
        layout, options, paper, style = self.layout, self.options, self.paper, self.request.style
        whole = Box(0, 0, paper.width, paper.height)
        marks = Symbol([cut_marks(layout.boxes, paper.printable(), style.theme)], whole)
        placements = layout.placements
        for page in range(self.page_count):
            items: list[Item] = [marks]
            fields: list[Field] = []
            places = layout.sheets_on(page, self.sheets + options.cover)
            for place, placement in zip(places, placements, strict=False):
                sheet = place - options.cover
                art = cover_art(self.request, kind, self.sheets) if sheet < 0 else self._sheet(sheet)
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
            yield Page(paper.width, paper.height, tuple(items), fields=tuple(fields))

    @cached_property
    def _art(self) -> list[Symbol]:
        box = Box(0, 0, self.request.width, self.request.height).grown(1)
        return [Symbol(sheet_art.items, box) for sheet_art in self.sheet_arts]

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
            letter, ink = set_letter(self.request.game, copy), theme.panel(theme.start).text
            items.append(centred(letter, *seat.centre, seat.height * 0.66, ink, "black"))
        return tuple(items)


def plan_stack(game: Game, options: PadOptions, style: Style, tournament: Tournament | None) -> Stack:
    layout, request, sheet_arts = fitted(game, options, style, tournament)
    paper = options.paper
    if options.fillable and layout.turned:  # a screen cannot be cut up and turned, so the page is
        paper = paper._replace(width=paper.height, height=paper.width)
        layout = layout._replace(columns=layout.rows, rows=layout.columns, turned=False)
    size, ink = 4 * request.scale, style.theme.ink
    names = tuple(
        tuple(name_label(name, sheet_art.name, size, ink) for name in options.names) if sheet_art.name else ()
        for sheet_art in sheet_arts
    )
    if line := shrunk_text((item for face in names for name in face for item in name), style):
        raise no_room_for(line)
    sheets = len(sheet_arts) if tournament else _sheet_count(game, options, len(sheet_arts), len(names[0]))
    per_sheet = max(len(sheet_art.blanks) for sheet_art in sheet_arts)
    if options.fillable and sheets * per_sheet > _MOST_FIELDS:
        message = f"{sheets:,} fillable sheets would have more form fields than a PDF viewer can bear."
        hint = "Give fewer --games." if tournament else f"Give --sheets {_MOST_FIELDS // per_sheet} or fewer."
        raise refusal("bad-option", message, hint)
    return Stack(options, paper, layout, request, tuple(sheet_arts), names, sheets)


def _sheet_count(game: Game, options: PadOptions, per_game: int, people: int) -> int:
    """The number of sheets. The default gives everyone the same whole games."""
    batch = per_game * max(1, people)
    if options.sheets:
        sheets = options.sheets
    elif options.games or options.style == LESSON:
        usual = _USUAL_CLASS if options.style == LESSON else game.players
        sheets = per_game * (people or usual) * options.game_count
    else:
        sheets = min(MOST_SHEETS, -(-_USUAL_SHEETS // batch) * batch)
    if sheets < batch:
        hint = f"Give --sheets {batch} or more, or a larger --size."
        raise refusal("bad-option", f"At this size, one game takes {batch} sheets.", hint)
    if sheets > MOST_SHEETS:
        message = f"That takes {sheets:,} sheets, and a pad has {MOST_SHEETS:,} at most."
        raise refusal("bad-option", message, "Give fewer --games or --names.")
    return sheets
