"""The pages after a pad's stack, which are not bound into it."""

from collections.abc import Iterable

from fitspress.drawing.geometry import Box
from fitspress.drawing.large_print import enlarged, reduced
from fitspress.drawing.scene import Field, Item, Page
from fitspress.drawing.theme import Style
from fitspress.engine import Game
from fitspress.parts.score_sheets.caller import caller_pages
from fitspress.parts.score_sheets.large_pieces import large_piece_pages
from fitspress.parts.score_sheets.tournament import Tournament, deal_pages, seating_pages, standings_pages
from fitspress.products.pad.options import LARGE_PIECES, PadOptions


def loose_pages(
    game: Game, options: PadOptions, style: Style, tournament: Tournament | None, games: int
) -> dict[str, list[Page]]:
    """The pages of each section, by its name. The caller's come last, with deals for up to so many games."""
    _, paper, area = style.words, options.paper, reduced(options.paper.printable(), style)

    def section(title: str, pages: Iterable[tuple[Item, ...]]) -> list[Page]:
        return [
            Page(paper.width, paper.height, enlarged(items, style), "" if n else title)
            for n, items in enumerate(pages)
        ]

    def printed(field: Field) -> Field:
        return field._replace(box=field.box.scaled(style.zoom))

    sections = {}
    if tournament:
        sections["seating"] = section(_("Seating"), seating_pages(tournament, area, style))
        standings = [*standings_pages(tournament, area, style)]
        pages = section(_("Standings"), (items for items, _fields in standings))
        sections["standings"] = [
            page._replace(fields=tuple(map(printed, fields)) if options.fillable else ())
            for page, (_items, fields) in zip(pages, standings, strict=True)
        ]
        calls = deal_pages(tournament, area, style)
    elif options.style == "pencil":
        calls = caller_pages(game, options.seed, games, options.title, area, style)
    else:
        return {}
    # A tournament's tables have real cards, so its caller needs large pieces only on request.
    if per_page := LARGE_PIECES[options.large_pieces or ("none" if tournament else "quarter")]:
        whole = reduced(Box(0, 0, paper.width, paper.height), style)
        sections["pieces"] = section(_("Pieces"), large_piece_pages(game, whole, area, per_page, style))
    sections["caller"] = section(_("Caller’s page"), calls)
    return sections
