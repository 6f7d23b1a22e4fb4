"""The PDF report of `analyze`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from fitspress.drawing.scene import Page
from fitspress.engine import Board, Deck, Game
from fitspress.export.pdf import pdf_bytes
from fitspress.parts.labels import about, board_name, game_title
from fitspress.parts.report import CardRow, Figures, report_pages
from fitspress.products.options import PrintOptions

if TYPE_CHECKING:
    from fitspress.analysis import CardFigures, Simulation

_MARGIN = 9.0


def report_pdf(game: Game, results: Sequence[tuple[Board, "Simulation"]], options: PrintOptions) -> bytes:
    """For each board, a bookmarked page and a page on its cards; more where they do not fit the paper."""
    paper = options.paper
    area = paper.printable(_MARGIN if min(paper.width, paper.height) > 140 else 6.5)
    with options.look(game.art) as style:
        _ = style.words
        pages = [
            Page(paper.width, paper.height, items, "" if index else board_name(board, _), font=game.art.font)
            for board, simulation in results
            for index, items in enumerate(
                report_pages(game, board, _figures(game.deck_for(board), simulation), area, style)
            )
        ]
    title = _("{game}: how it plays", game=game_title(game, _))
    return pdf_bytes(pages, title, language=options.language, about=about(game, _))


def _figures(deck: Deck, simulation: "Simulation") -> Figures:
    errors = simulation.stderr_by_start
    return Figures(
        skill=simulation.skill,
        seed=simulation.seed,
        games=simulation.games,
        mean=simulation.mean,
        stderr=simulation.stderr,
        stdev=simulation.stdev,
        histogram=simulation.histogram,
        by_start={card: (mean, errors[card]) for card, mean in simulation.mean_by_start.items()},
        visible=simulation.visible,
        whole_sets=simulation.whole_sets,
        group_counts=simulation.group_counts,
        best_moves=simulation.best_game.moves,
        cards=[_card_row(deck, name, figures) for name, figures in simulation.cards.items()],
    )


def _card_row(deck: Deck, name: str, figures: "CardFigures") -> CardRow:
    return CardRow(
        card=deck.named[name],
        alike=deck.counts[deck.named[name]],
        passed=figures.passed,
        picks=figures.picks,
        mean_if_early=figures.mean_if_early,
        mean_if_late=figures.mean_if_late,
        gain=figures.gain_if_early,
        gain_error=figures.gain_stderr,
    )
