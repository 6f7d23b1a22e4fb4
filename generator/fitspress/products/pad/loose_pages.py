"""The pages after a pad's stack, which are not bound into it."""

from collections.abc import Iterable

from fitspress.drawing.geometry import Box
from fitspress.drawing.large_print import enlarged, reduced
from fitspress.drawing.scene import Field, Item, Page
from fitspress.drawing.theme import Style
from fitspress.engine import Game
from fitspress.parts.score_sheets.caller import called_games, caller_pages
from fitspress.parts.score_sheets.large_pieces import large_piece_pages
from fitspress.parts.score_sheets.tournament import Tournament, deal_pages, seating_pages, standings_pages
from fitspress.products.pad.options import CALLER, LARGE_PIECES, LESSON, PadOptions
from fitspress.products.pad.stack import Stack


def loose_pages(
    game: Game, options: PadOptions, style: Style, stack: Stack | None, tournament: Tournament | None
) -> dict[str, list[Page]]:
    """The pages of each section, by its name. The caller's come last."""
    if options.style == CALLER:
        from fitspress.parts.slides import slides

        deals = called_games(game, options.seed, options.game_count)
        return {"slides": list(slides(game, deals, options.title, style))}
    paper = stack.paper if stack else options.paper
    _, area = style.words, reduced(paper.printable(), style)

    def section(title: str, pages: Iterable[tuple[Item, ...]]) -> list[Page]:
        return [
            Page(paper.width, paper.height, enlarged(items, style), "" if n else title)
            for n, items in enumerate(pages)
        ]

    def printed(field: Field) -> Field:
        return field._replace(box=field.box.scaled(style.zoom))

    sections = {}
    if tournament:
        if tournament.to_play:
            sections["seating"] = section(_("Seating"), seating_pages(tournament, area, style))
        standings = [*standings_pages(tournament, area, style)]
        pages = section(_("Standings"), (items for items, _fields in standings))
        sections["standings"] = [
            page._replace(fields=tuple(map(printed, fields)) if options.fillable else ())
            for page, (_items, fields) in zip(pages, standings, strict=True)
        ]
        if not tournament.to_play:
            return sections
        calls = deal_pages(tournament, area, style)
    elif stack and options.style in ("pencil", LESSON):
        is_open = options.style == "pencil" and not options.games  # it then has as many as fill its page
        games = range(1, stack.games + 1) if is_open else range(options.game_count, options.game_count + 1)
        calls = caller_pages(game, options.seed, games, options.title, area, style)
    else:
        return {}
    # A tournament has real cards, and a lesson has slides, so they need large pieces only on request.
    if per_page := LARGE_PIECES[options.large_pieces or ("quarter" if options.style == "pencil" else "none")]:
        whole = reduced(Box(0, 0, paper.width, paper.height), style)
        sections["pieces"] = section(_("Pieces"), large_piece_pages(game, whole, area, per_page, style))
    sections["caller"] = section(_("Caller’s page"), calls)
    return sections
