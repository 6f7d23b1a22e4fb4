"""Turning the engine's values into the kernels' records, and moves back again."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, chain

import numpy as np

from fitspress.analysis.deck_encoding import DeckEncoding, mask
from fitspress.analysis.grouping import column_masks, encode_groups, set_symbols
from fitspress.analysis.kernels import records
from fitspress.analysis.kernels.records import Array, Record
from fitspress.engine import Board, Game, Move, Piece, Round, Shape, check_deal, follow_deal, replay


class Encoding:
    """One board of one game, as the kernels see it.

    Shapes are numbered by their cells. A board's fingerprint ignores the way up that a spec draws a piece,
    so results must too.
    """

    def __init__(self, game: Game, board: Board) -> None:
        _check_size(game)
        self.game = game
        self.board = board
        self.deck = DeckEncoding.of(game, board)
        self._shapes, piece_setup = _encode_pieces(self.deck.pieces, game.width)
        self.setup: Record = piece_setup.copy()[0]
        self.deck.write(self.setup)
        _encode_board(self.setup, board)
        self.tallied = encode_groups(self.setup, board)
        _check_starts(game, board)

    def position(self, moves: Sequence[Move], deal: Sequence[str] | None = None) -> Array:
        """The position after `moves`, as an array of one. `check_opening` must have passed them.

        They used the first cards of `deal`, or without one any cards that serve. What follows is unknown.
        """
        state = Round(self.game, self.board, tuple(moves))
        grid, scoring = self.board.grid, self.board.scoring
        shut_in = [
            (column, row)
            for column, height in enumerate(state.skyline)
            for row in range(grid.floor[column], min(height, grid.height))
            if (column, row) not in state.covered
        ]
        positions = np.zeros(1, records.POSITION)
        position = positions[0]
        position["free"][: grid.width] = [
            -1 << min(height, int(self.setup["roof"])) for height in state.skyline
        ]
        position["points"] = sum(self.setup["value"][cell] for cell in shut_in)
        for number, cells in enumerate(set_symbols(self.board).values()):
            whole, left_over = divmod(len(set(cells).intersection(shut_in)), scoring.set_size)
            position["points"] += whole * scoring.full_set
            position["sets"] |= left_over << 8 * number
        if scoring.full_row:
            full = state.score().full_rows
            spoilt = {row for column, row in shut_in if self.setup["breakers"][column] >> row & 1}
            position["points"] += len(full) * scoring.full_row
            position["open_rows"] = mask(set(range(min(grid.floor), grid.height)) - spoilt - set(full))
        tallies = 0
        for number, group in enumerate(self.tallied, self.setup["first_tallied"]):
            visible = min(len(set(group.cells).intersection(shut_in)), int(self.setup["cap"][number]))
            position["points"] += group.table[visible]
            tallies |= visible << int(self.setup["tally_bit"][number])
        position["tallies"] = divmod(tallies, 1 << 64)[::-1]
        used = [card.name for card in state.cards] if deal is None else deal[: len(moves)]
        position["cards"], position["turns"] = unseen = self.deck.unseen(used)
        held = state.held if state.must_start else self.deck.brought(state.held, *unseen)
        position["left"] = self.deck.copies(held)
        position["area"] = position["likely_area"] = self.squares(int(position["left"]))
        return positions

    def squares(self, pieces: int) -> int:
        copies = self.setup["copies"].tolist()
        return sum(
            piece.size * (pieces & own).bit_count()
            for piece, own in zip(self.deck.pieces, copies, strict=False)
        )

    @property
    def drop_counts(self) -> dict[str, int]:
        """The most ways that there can be to drop each piece."""
        counts = dict.fromkeys(self.deck.piece_numbers, 0)
        for piece, shape in self._shapes:
            counts[piece] += self.game.width + 1 - shape.width
        return counts

    def drop(self, code: int) -> Move:
        piece, shape = self._shapes[code >> records.SHAPE_SHIFT]
        return Move(piece, shape.at(code >> records.COLUMN_SHIFT & 15, code & 31))

    def moves(self, deal: Sequence[str], played: Sequence[Move], codes: Iterable[int]) -> tuple[Move, ...]:
        """A move for each card of the deal: those `played`, then the coded ones, and then passes."""
        moves, codes = list(played), iter(codes)
        for name, card in list(zip(deal, self.deck.numbered(deal), strict=True))[len(played) :]:
            code = records.PASS if card == records.NO_CARD else next(codes, records.PASS)
            if code in (records.PASS, records.SAT_OUT):
                moves.append(Round(self.game, self.board, tuple(moves)).passing(name))
            else:
                move = self.drop(code)
                moves.append(move if name == move.piece else replace(move, card=name))
        return tuple(moves)

    def confirm(self, moves: Sequence[Move], score: int) -> None:
        """Replay a kernel's answer through the engine, which has the last word."""
        total = replay(self.game, self.board, moves).score().total
        if total != score:
            raise AssertionError(f"A kernel scored {score} where the engine scores {total}.")


def check_opening(game: Game, board: Board, deal: Sequence[str] | None, played: Sequence[Move]) -> None:
    """Refuse illegal moves, a deal that the decks cannot give, or moves that do not follow the deal."""
    if deal is None:
        replay(game, board, played)
    else:
        check_deal(game, board, deal)
        follow_deal(game, board, deal, played)


def _check_size(game: Game) -> None:
    """Kernels check no index, so a game made in code must not get past the limits that specs have."""
    if (
        game.width > records.COLUMNS
        or game.height > records.ROWS
        or game.piece_count > records.PIECES
        or len(game.deck.cards) > records.CARDS
        or any(piece.size > records.SPAN for piece in game.pieces)
    ):
        limits = (
            f"{records.COLUMNS} by {records.ROWS} cells, {records.CARDS} cards, "
            f"and {records.PIECES} pieces of {records.SPAN} squares"
        )
        raise ValueError(f"A game to be analysed has at most {limits}.")


def _check_starts(game: Game, board: Board) -> None:
    empty = Round(game, board)
    for name in game.deck.start:
        if board.grid.walls and next(empty.drops(name), None) is None:
            raise ValueError(f"The walls leave the start piece {name} nowhere to go.")


def _encode_board(setup: Record, board: Board) -> None:
    grid, scoring = board.grid, board.scoring
    setup["width"], setup["height"], setup["rows"] = grid.width, grid.height, (1 << grid.height) - 1
    setup["roof"] = grid.height + setup["under"].max()
    for key in ("dot", "full_row", "set_size", "full_set", "broken_set"):
        setup[key] = getattr(scoring, key)

    values = {**dict.fromkeys(grid.dots, scoring.dot), **grid.numbers}
    symbols = set_symbols(board)
    every_symbol = [cell for cells in grid.symbols.values() for cell in cells]
    for field, cells in {
        "dots": grid.dots,
        "plain": [cell for cell, value in values.items() if value <= 0],
        "breakers": [*values, *(() if scoring.symbols_fill_rows else every_symbol)],
        "losses": [cell for cell, value in values.items() if value < 0],
    }.items():
        setup[field] = column_masks(cells)
    setup["least_loss"] = min((-value for value in values.values() if value < 0), default=0)
    for (column, row), value in values.items():
        setup["value"][column, row] = value
        if value > 0:
            setup["gain_rows"] |= 1 << row
            setup["gain_columns"][row] |= 1 << column

    setup["number_count"], setup["symbol_count"] = len(grid.numbers), len(symbols)
    for index, cell in enumerate(grid.numbers):
        setup["number_column"][index], setup["number_row"][index] = cell
    setup["symbol"] = -1
    firsts = [0, *accumulate(map(len, symbols.values()))]
    setup["first_symbol_cell"][: len(firsts)] = firsts
    for index, cell in enumerate(chain.from_iterable(symbols.values())):
        setup["symbol"][cell] = list(symbols).index(str(grid[cell]))
        setup["symbol_column"][index], setup["symbol_row"][index] = cell
    setup["symbol_share"] = records.SHARES // np.maximum((setup["symbol"] >= 0).sum(axis=0), 1)


@lru_cache(maxsize=8)
def _encode_pieces(pieces: tuple[Piece, ...], width: int) -> tuple[tuple[tuple[str, Shape], ...], Array]:
    table = np.zeros(1, records.SETUP)
    setup = table[0]
    shapes: list[tuple[str, Shape]] = []
    first_copy = 0
    for number, piece in enumerate(pieces):
        copies = mask(range(first_copy, first_copy + piece.copies))
        first_copy += piece.copies
        for shape in sorted(piece.orientations, key=lambda shape: shape.cells):
            if shape.width <= width:
                setup["shape_piece"][len(shapes)] = number
                _encode_shape(setup, len(shapes), shape)
                _mark_fits(setup, len(shapes), shape, copies)
                shapes.append((piece.name, shape))
        setup["piece_size"][number] = piece.size
        setup["first_shape"][number + 1] = len(shapes)
    setup["shape_count"] = len(shapes)
    return tuple(shapes), table


def _encode_shape(setup: Record, number: int, shape: Shape) -> None:
    anchor = shape.underside.index(0)
    reach = [0, 0]
    for offset, under in enumerate(shape.underside):
        rows = [row for column, row in shape.cells if column == offset]
        run = mask(range(under, max(rows) + 1))
        setup["under"][number, offset] = under
        setup["over"][number, offset] = max(rows) + 1
        setup["hollow"][number, offset] = run ^ mask(rows)
        if offset >= anchor:
            reach[0] |= run << 8 * (offset - anchor)
        else:
            reach[1] |= run << 8 * (anchor - 1 - offset)
    setup["shape_width"][number], setup["anchor"][number], setup["reach"][number] = shape.width, anchor, reach


def _mark_fits(setup: Record, number: int, shape: Shape, copies: int) -> None:
    """An index has a digit for each step rightwards, the nearest last. Wider shapes are not looked for."""
    if shape.width > 4:
        return
    steps = (
        np.arange(records.STEPS**3)[:, None] // records.STEPS ** np.arange(shape.width - 1) % records.STEPS
    )
    inside = (steps < records.STEPS - 1).all(axis=1)
    rests = np.cumsum(np.pad(steps - 4, ((0, 0), (1, 0))), axis=1) - shape.underside
    row = rests.max(axis=1)
    gaps = (row[:, None] - rests).sum(axis=1) + sum(int(rows).bit_count() for rows in setup["hollow"][number])
    setup["flush"][inside & (gaps == 0), : shape.width] |= copies
    rooms = np.array([*range(records.ROOMS - 1), records.ROWS])[:, None]
    waste = gaps + sum(row + square_row >= rooms for _, square_row in shape.cells)
    for most in range(3):
        setup["fits"][:, :, most] |= np.int64(copies) * (inside & (waste <= most))
