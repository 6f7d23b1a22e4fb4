"""Turning the engine's values into the kernels' records, and moves back again."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate

import numpy as np

from fitspress.analysis.kernels import records
from fitspress.analysis.kernels.records import Array, Record
from fitspress.engine import Board, Game, Move, Piece, Shape, check_deal, replay
from fitspress.problems import refusal


class Encoding:
    """One board of one game, as the kernels see it.

    Pieces are numbered by name and shapes by their cells. A board's fingerprint ignores the order in which
    a spec lists them and the way up that it draws them, so results must too.
    """

    def __init__(self, game: Game, board: Board) -> None:
        _check_size(game)
        self.game = game
        self.board = board
        self.names = tuple(sorted(game.build_deck))
        self.numbers = {name: number for number, name in enumerate(self.names)}
        self._shapes, piece_rules = _encode_pieces(tuple(map(game.piece, self.names)), game.width)
        self.rules: Record = piece_rules.copy()[0]
        _encode_board(self.rules, board)

    def mask(self, names: Iterable[str]) -> int:
        return _mask(self.numbers[name] for name in set(names))

    def position(self, moves: Sequence[Move]) -> Array:
        """The position after `moves`, as an array of one. Raises `IllegalMove`."""
        state = replay(self.game, self.board, moves)
        grid, scoring = self.board.grid, self.board.scoring
        shut_in = [
            (column, row)
            for column, height in enumerate(state.skyline)
            for row in range(min(height, grid.height))
            if (column, row) not in state.covered
        ]
        positions = np.zeros(1, records.POSITION)
        position = positions[0]
        position["free"][: grid.width] = [
            -1 << min(height, int(self.rules["roof"])) for height in state.skyline
        ]
        position["points"] = sum(self.rules["value"][cell] for cell in shut_in)
        for number, cells in enumerate(grid.symbols.values()):
            whole, left_over = divmod(len(set(cells).intersection(shut_in)), scoring.set_size)
            position["points"] += whole * scoring.full_set
            position["sets"] |= left_over << 8 * number
        if scoring.full_row:
            full = state.score().full_rows
            spoilt = {row for column, row in shut_in if self.rules["breakers"][column] >> row & 1}
            position["points"] += len(full) * scoring.full_row
            position["open_rows"] = _mask(set(range(grid.height)) - spoilt - set(full))
        left = set(self.names) - {move.piece for move in moves}
        position["left"] = self.mask(left)
        position["area"] = sum(self.game.piece(name).size for name in left)
        return positions

    def drop(self, code: int) -> Move:
        piece, shape = self._shapes[code >> records.SHAPE_SHIFT]
        return Move(piece, shape.at(code >> records.COLUMN_SHIFT & 15, code & 31))

    def moves(self, cards: Sequence[str], codes: Iterable[int]) -> tuple[Move, ...]:
        """A move for each card; those past the last code are passes."""
        drops = {move.piece: move for move in (self.drop(code) for code in codes if code != records.PASS)}
        return tuple(drops.get(card) or Move(card, None) for card in cards)

    def confirm(self, moves: Sequence[Move], score: int) -> None:
        """Replay a kernel's answer through the engine, which has the last word."""
        total = replay(self.game, self.board, moves).score().total
        if total != score:
            raise AssertionError(f"A kernel scored {score} where the engine scores {total}.")


def check_opening(game: Game, deal: Sequence[str], played: Sequence[Move]) -> None:
    """Refuse a deal that the decks cannot give, or moves that are not those of its first cards."""
    check_deal(game, deal)
    if [move.piece for move in played] != list(deal[: len(played)]):
        hint = "Give one move for each of its first cards, passes included."
        raise refusal("bad-deal", "The moves already played do not follow the deal.", hint)


def _check_size(game: Game) -> None:
    """Kernels check no index, so a game made in code must not get past the limits that specs have."""
    if (
        game.width > records.COLUMNS
        or game.height > records.ROWS
        or len(game.build_deck) > records.PIECES
        or any(piece.size > records.SPAN for piece in game.pieces)
    ):
        limits = (
            f"{records.COLUMNS} by {records.ROWS} cells and {records.PIECES} pieces of {records.SPAN} squares"
        )
        raise ValueError(f"A game to be analysed has at most {limits}.")


def _mask(bits: Iterable[int]) -> int:
    return sum(1 << bit for bit in bits)


def _encode_board(rules: Record, board: Board) -> None:
    grid, scoring = board.grid, board.scoring
    rules["width"], rules["height"], rules["rows"] = grid.width, grid.height, (1 << grid.height) - 1
    rules["roof"] = grid.height + rules["under"].max()
    for key in ("dot", "full_row", "set_size", "full_set", "broken_set"):
        rules[key] = getattr(scoring, key)

    values = {**dict.fromkeys(grid.dots, scoring.dot), **grid.numbers}
    symbol_cells = [cell for cells in grid.symbols.values() for cell in cells]
    for field, cells in {
        "dots": grid.dots,
        "plain": [cell for cell, value in values.items() if value <= 0],
        "breakers": [*values, *(() if scoring.symbols_fill_rows else symbol_cells)],
        "losses": [cell for cell, value in values.items() if value < 0],
    }.items():
        rules[field] = [_mask(r for c, r in cells if c == column) for column in range(records.COLUMNS)]
    rules["least_loss"] = min((-value for value in values.values() if value < 0), default=0)
    for (column, row), value in values.items():
        rules["value"][column, row] = value
        if value > 0:
            rules["gain_rows"] |= 1 << row
            rules["gain_columns"][row] |= 1 << column

    rules["number_count"], rules["symbol_count"] = len(grid.numbers), len(grid.symbols)
    for index, cell in enumerate(grid.numbers):
        rules["number_column"][index], rules["number_row"][index] = cell
    rules["symbol"] = -1
    firsts = [0, *accumulate(map(len, grid.symbols.values()))]
    rules["first_symbol_cell"][: len(firsts)] = firsts
    for index, cell in enumerate(symbol_cells):
        rules["symbol"][cell] = list(grid.symbols).index(str(grid[cell]))
        rules["symbol_column"][index], rules["symbol_row"][index] = cell
    rules["symbol_share"] = records.SHARES // np.maximum((rules["symbol"] >= 0).sum(axis=0), 1)


@lru_cache(maxsize=8)
def _encode_pieces(pieces: tuple[Piece, ...], width: int) -> tuple[tuple[tuple[str, Shape], ...], Array]:
    table = np.zeros(1, records.RULES)
    rules = table[0]
    shapes: list[tuple[str, Shape]] = []
    for number, piece in enumerate(pieces):
        for shape in sorted(piece.orientations, key=lambda shape: shape.cells):
            if shape.width <= width:
                rules["shape_piece"][len(shapes)] = number
                _encode_shape(rules, len(shapes), shape)
                _mark_fits(rules, len(shapes), shape)
                shapes.append((piece.name, shape))
        rules["piece_size"][number] = piece.size
        rules["first_shape"][number + 1] = len(shapes)
    return tuple(shapes), table


def _encode_shape(rules: Record, number: int, shape: Shape) -> None:
    anchor = shape.underside.index(0)
    reach = [0, 0]
    for offset, under in enumerate(shape.underside):
        rows = [row for column, row in shape.cells if column == offset]
        run = _mask(range(under, max(rows) + 1))
        rules["under"][number, offset] = under
        rules["over"][number, offset] = max(rows) + 1
        rules["hollow"][number, offset] = run ^ _mask(rows)
        if offset >= anchor:
            reach[0] |= run << 8 * (offset - anchor)
        else:
            reach[1] |= run << 8 * (anchor - 1 - offset)
    rules["shape_width"][number], rules["anchor"][number], rules["reach"][number] = shape.width, anchor, reach


def _mark_fits(rules: Record, number: int, shape: Shape) -> None:
    """An index has a digit for each step rightwards, the nearest last. Wider shapes are not looked for."""
    if shape.width > 4:
        return
    piece = 1 << rules["shape_piece"][number]
    steps = (
        np.arange(records.STEPS**3)[:, None] // records.STEPS ** np.arange(shape.width - 1) % records.STEPS
    )
    inside = (steps < records.STEPS - 1).all(axis=1)
    rests = np.cumsum(np.pad(steps - 4, ((0, 0), (1, 0))), axis=1) - shape.underside
    row = rests.max(axis=1)
    gaps = (row[:, None] - rests).sum(axis=1) + sum(int(mask).bit_count() for mask in rules["hollow"][number])
    rules["flush"][inside & (gaps == 0), : shape.width] |= piece
    rooms = np.array([*range(records.ROOMS - 1), records.ROWS])[:, None]
    waste = gaps + sum(row + square_row >= rooms for _, square_row in shape.cells)
    for most in range(3):
        rules["fits"][:, :, most] |= piece * (inside & (waste <= most))
