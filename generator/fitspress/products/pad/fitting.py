"""Choosing the size of a pad's sheets, and painting them."""

from contextlib import suppress
from dataclasses import replace

from fitspress.drawing.large_print import no_room_for, reduced, shrunk_text
from fitspress.drawing.theme import Style
from fitspress.engine import Game
from fitspress.imposition.pad_layout import SIZES, PadLayout, lay_out, page_shares
from fitspress.parts.score_sheets.painting import SheetArt, SheetRequest, paint_game
from fitspress.parts.score_sheets.pencil import pencil_face
from fitspress.parts.score_sheets.player import player_face
from fitspress.parts.score_sheets.solo import solo_face
from fitspress.parts.score_sheets.table import table_face
from fitspress.parts.score_sheets.tournament import Tournament
from fitspress.problems import ProblemError, refusal
from fitspress.products.pad.options import LESSON, PadOptions

_PAINTERS = {"table": table_face, "player": player_face, "solo": solo_face, "pencil": pencil_face}
_PAINTERS[LESSON] = pencil_face
_SMALLEST_SHEET, _SMALLEST_IN_LARGE_PRINT = (70, 100), (200, 270)

Fitted = tuple[PadLayout, SheetRequest, list[SheetArt]]


def fitted(game: Game, options: PadOptions, style: Style, tournament: Tournament | None) -> Fitted:
    """Paint the sheets in the smallest size that holds a whole game, or else share it among the largest."""
    paper = options.paper
    narrowest, lowest = _SMALLEST_IN_LARGE_PRINT if style.is_large else _SMALLEST_SHEET

    def attempt(size: tuple[float, float], most: int | None) -> Fitted | None:
        layout = lay_out(size, paper)
        if layout is None or layout.width < narrowest or layout.height < lowest:
            return None
        players = options.players or len(options.names) or game.players
        content = reduced(layout.content, style)
        request = SheetRequest(
            game, style, content.width, content.height, players, options.names, options.title, numbered=True
        )
        if tournament:
            sheet_arts = _table_sheets(tournament, request, most)
        else:
            sheet_arts = paint_game(_PAINTERS[options.style], request, most)
        if line := shrunk_text((item for art in sheet_arts for item in art.items), style):
            raise no_room_for(line)
        return (layout, request, sheet_arts) if sheet_arts else None

    sizes = [SIZES[options.size]] if options.size else page_shares(paper)
    if options.style == LESSON:  # a whole page has squares for a child's hand, and needs no cutting
        sizes = sizes[-1:]
    for size in sizes[:-1]:
        try:
            if found := attempt(size, 1):
                return found
        except ProblemError:
            # One long name among hundreds takes a larger sheet, where in a small pad it is refused.
            if not tournament:
                raise
    if found := attempt(sizes[-1], None):
        return found
    working = []
    for name, size in SIZES.items():
        with suppress(ProblemError):
            if attempt(size, None):
                working.append(name)
    hint = f"Use --size {', '.join(working)}." if working else "Use larger paper."
    if options.size and lay_out(sizes[0], paper) is None:
        message = f"A sheet of --size {options.size} is larger than {paper.label} paper."
        raise refusal("bad-option", message, f"{hint} Or choose another --paper.")
    where = f"--size {options.size}" if options.size else f"{paper.label} paper"
    raise refusal("sheet-too-small", f"On {where}, this {options.style} sheet leaves no room to write.", hint)


def _table_sheets(tournament: Tournament, request: SheetRequest, most: int | None) -> list[SheetArt]:
    """The sheets of every table, game by game, or none at all if any does not fit."""
    _, sheets = request.style.words, []
    for game in tournament.to_play:
        for number, (names, letters) in enumerate(game.tables, 1):
            title = " · ".join((game.title(_), _("Table {number}", number=number)))
            seated = replace(request, players=len(names), names=names, title=title, letters=letters)
            if not (painted := paint_game(table_face, seated, most)):
                return []
            sheets += painted
    return sheets
