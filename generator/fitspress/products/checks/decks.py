"""Whether the cards give a player enough to fill the grid, and a deck in a few lines of text."""

from collections import Counter
from collections.abc import Iterable, Iterator

from fitspress.engine import Board, Deck, Game
from fitspress.problems import Place, Problem
from fitspress.spec import Spec


def deck_problems(spec: Spec) -> Iterator[Problem]:
    """One warning for the boards that use the game's deck, and one for each that changes it."""
    game = spec.game
    shared = [board for board in game.boards if game.deck_for(board) == game.deck]
    if shared and (short := _shortfall(game, max(shared, key=open_cells))):
        causes = [("decks", "turns"), ("decks", "build"), ("copies",), ("pieces",), ("height",), ("width",)]
        if game.has_plain_deck():
            causes = causes[2:]
        yield _few_squares(game, game.deck, *short, _first_written(spec, causes))
    for index, board in enumerate(game.boards):
        if board not in shared and (short := _shortfall(game, board)):
            place = spec.place("decks", "turns" if board.turns else "without", board=index)
            yield _few_squares(game, game.deck_for(board), *short, place)


def open_cells(board: Board) -> int:
    """How many of the board's cells a piece can cover."""
    return board.grid.width * board.grid.height - len(board.grid.walls)


def usable_squares(game: Game, board: Board) -> int:
    """The most squares that the cards and the turns let a player drop in that board's round."""
    return max(_squares_by_start(game, board))


def _squares_by_start(game: Game, board: Board) -> Iterator[int]:
    for start in dict.fromkeys(game.deck.start or [""]):
        yield _most_squares(game, board, [start] if start else [])


def _shortfall(game: Game, board: Board) -> tuple[int, int] | None:
    """The most squares that a player can drop, and the board's cells, if that is under half of them."""
    cells = open_cells(board)
    if any(2 * squares >= cells for squares in _squares_by_start(game, board)):
        return None
    return usable_squares(game, board), cells


def _most_squares(game: Game, board: Board, starts: list[str]) -> int:
    """Taking each piece that can still get a card, the largest first, is exact: such sets are a matroid."""
    if game.has_plain_deck(board):
        return sum(piece.size for piece in game.pieces)
    deck, taken = game.deck_for(board, starts), list[str]()
    for piece in sorted(game.pieces, key=lambda piece: -piece.size):
        for _ in range(piece.copies - starts.count(piece.name)):
            if len(taken) < deck.turn_count and deck.deal_out([*taken, piece.name]) is not None:
                taken.append(piece.name)
    return sum(game.piece(name).size for name in (*starts, *taken))


def _few_squares(game: Game, deck: Deck, squares: int, cells: int, place: Place) -> Problem:
    if squares == sum(piece.size * piece.copies for piece in game.pieces):
        cause, fix = f"The pieces have {squares} squares in all, so they cover", "Add pieces"
    elif deck.turns is not None:
        cause, fix = (
            f"In {deck.turns} turns a player drops at most {squares} squares, which is",
            "Allow more turns",
        )
    else:
        cause, fix = f"The cards let a player drop at most {squares} squares, which is", "Add cards"
    message = f"{cause} under half of the grid's {cells} cells."
    hint = f"Most of the board is then out of reach. {fix}, or make the grid smaller."
    return Problem("few-squares", message, hint, place, "warning")


def _first_written(spec: Spec, causes: Iterable[tuple[str, ...]]) -> Place:
    """The place of the first of these keys that the spec's own file has, or else of the pieces."""
    data = spec.lineage.top.data
    for table, *key in causes:
        if table in data and all(name in (data[table] or ()) for name in key):
            return spec.place(table, *key)
    return spec.place("pieces")


def describe_deck(game: Game) -> list[str]:
    """What was read of pieces and cards, so that a slip shows. Nothing for a deck like that of FITS."""
    deck = game.deck
    starts_differ = len(set(deck.start)) == len(deck.start)
    if game.has_plain_deck() and starts_differ and game.play.flip and not (game.house_cards or game.added):
        return []
    pieces = _tally(piece.name for piece in game.pieces for _ in range(piece.copies))
    turned = "" if deck.turns is None else f", {deck.turns} turned up"
    lines = [
        f"Pieces ({game.piece_count}{'' if game.play.flip else ', no flipping'}): {pieces}",
        f"Start cards ({len(deck.start)}): {_tally(deck.start)}" if deck.start else "No start cards",
        f"Build cards ({len(deck.cards)}{turned}): {_tally(card.name for card in deck.cards)}",
    ]
    if house := [card.name for card in game.house_cards for _ in range(card.count)]:
        lines.append(f"House cards ({len(house)}): {_tally(house)}")
    return lines


def describe_changes(board: Board) -> list[str]:
    """A line on the board's own deck, if it has one."""
    changes = [f"without {_tally(board.without)}"] if board.without else []
    if board.turns is not None:
        changes.append(f"{board.turns} cards turned up")
    return [f"[deck] {'; '.join(changes)}"] if changes else []


def _tally(names: Iterable[str]) -> str:
    return ", ".join(name if count == 1 else f"{name} (x{count})" for name, count in Counter(names).items())
