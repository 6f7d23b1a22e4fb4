"""One player's round: the straight drop, and which moves are legal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from fitspress.engine.cards import Card, Deck
from fitspress.engine.game import Board, Game
from fitspress.engine.pieces import Cell, Shape, normalise
from fitspress.engine.scoring import Score
from fitspress.problems import Problem, ProblemError


@dataclass(frozen=True)
class Move:
    """A piece and the cells where it comes to rest, or None for a pass."""

    piece: str  # empty in a pass that names only its card
    cells: tuple[Cell, ...] | None
    card: str | None = None  # without it, the move may use any card that shows the piece

    def answers(self, card: Card) -> bool:
        """Whether it can be a player's answer to that card."""
        return self.card in (None, card.name) and (
            self.piece in card.pieces if self.piece else bool(self.card)
        )

    def to_json(self) -> dict[str, Any]:
        cells = None if self.cells is None else [[column + 1, row + 1] for column, row in self.cells]
        names = {"piece": self.piece, "card": self.card}
        return {**{key: name for key, name in names.items() if name}, "cells": cells}

    @classmethod
    def from_json(cls, move: dict[str, Any]) -> "Move":
        """The reverse of `to_json`, for a move whose form is known to be right."""
        cells = None if move["cells"] is None else tuple((c - 1, r - 1) for c, r in move["cells"])
        return cls(move.get("piece") or "", cells, move.get("card") or None)


class IllegalMove(ProblemError):
    """A move that the rules forbid. Its problem's `move` is the move's number."""


@dataclass(frozen=True)
class Round:
    """A position. `play` gives the next one and leaves this one as it is."""

    game: Game
    board: Board
    moves: tuple[Move, ...] = ()

    @cached_property
    def covered(self) -> frozenset[Cell]:
        """Every cell under a piece, those above the grid included."""
        return frozenset(cell for move in self.moves for cell in move.cells or ())

    @cached_property
    def skyline(self) -> tuple[int, ...]:
        """For each column, the lowest row that a falling square can still reach."""
        heights = list(self.board.grid.floor)
        for column, row in self.covered:
            heights[column] = max(heights[column], row + 1)
        return tuple(heights)

    @property
    def must_start(self) -> bool:
        """Whether the next move is the start piece, which cannot be passed."""
        return bool(self.game.deck.start) and not self.moves

    @cached_property
    def deck(self) -> Deck:
        """The round's whole deck: less any card that the start piece discards, but with those played."""
        return self.game.deck_for(self.board, [move.piece for move in self.moves[: self._opening]])

    @cached_property
    def held(self) -> Counter[str]:
        """How many of each piece have not been dropped. A pass uses up a card, and no piece."""
        dropped = Counter(move.piece for move in self.moves if move.cells is not None)
        return Counter({piece.name: piece.copies for piece in self.game.pieces}) - dropped

    @property
    def cards(self) -> tuple[Card, ...]:
        """A card for each move: the one that it names, or else one that it can have come from."""
        built = self._cards_for(self.moves[self._opening :])
        assert built is not None
        return (*(Card.plain(move.piece) for move in self.moves[: self._opening]), *built)

    @property
    def _opening(self) -> int:
        """How many of a round's moves come from a start card."""
        return 1 if self.game.deck.start else 0

    def score(self) -> Score:
        return Score(self.board.scoring_rules, self.covered)

    def landing(self, shape: Shape, column: int) -> tuple[Cell, ...] | None:
        """Where `shape` rests when dropped with its left edge in `column`; None if it may not be."""
        if not 0 <= column <= self.game.width - shape.width:
            return None
        row = self._resting_row(shape, column)
        return shape.at(column, row) if row < self.game.height else None

    def drops(self, piece: str) -> Iterator[Move]:
        """Every way to drop a piece, whether or not its card is still to come."""
        for shape in self.game.piece(piece).orientations:
            for column in range(self.game.width - shape.width + 1):
                if cells := self.landing(shape, column):
                    yield Move(piece, cells)

    def usable(self, card: str) -> tuple[str, ...]:
        """The pieces that the card shows and the player still holds."""
        return tuple(piece for piece in self.game.card(card).pieces if self.held[piece])

    def drops_for(self, card: str) -> Iterator[Move]:
        """Every drop that answers the card. A move names its card only where its piece does not."""
        plain = self.game.card(card).is_plain
        for piece in self.usable(card):
            yield from (move if plain else replace(move, card=card) for move in self.drops(piece))

    def passing(self, card: str) -> Move:
        """The move that passes the card, or sits it out."""
        return Move(card, None) if self.usable(card) == (card,) else Move("", None, card)

    def options(self, card: str) -> list[Move]:
        """Every answer to the card: the drops, and then the pass unless it is the start card."""
        return [*self.drops_for(card), *([] if self.must_start else [self.passing(card)])]

    def may_play(self, piece: str) -> bool:
        """Whether some order of the cards lets that piece be dropped next."""
        return self._card_fault(Move(piece, ())) is None

    def play(self, move: Move) -> "Round":
        """The position after `move`. Raises `IllegalMove`."""
        fault = self._card_fault(move) or self._drop_fault(move)
        if fault:
            number = len(self.moves) + 1
            reason, hint = fault
            message = f"Move {number} is illegal: {move.piece or move.card} {reason}."
            raise IllegalMove([Problem("illegal-move", message, hint, move=number)])
        return Round(self.game, self.board, (*self.moves, move))

    def _resting_row(self, shape: Shape, column: int) -> int:
        return max(self.skyline[column + offset] - lowest for offset, lowest in enumerate(shape.underside))

    def _cards_for(self, moves: Sequence[Move]) -> list[Card] | None:
        """A build card of its own for each of the moves, or None if the deck cannot give that."""
        named = [move.card for move in moves if move.card]
        rest = self.deck.without(named) if named else self.deck
        others = rest.deal_out([move.piece for move in moves if not move.card])
        if others is None or len(rest.cards) + len(named) > len(self.deck.cards):
            return None
        given = iter(others)
        return [self.deck.named[move.card] if move.card else next(given) for move in moves]

    def _card_fault(self, move: Move) -> tuple[str, str] | None:
        """Why the cards do not allow the move, and the fix; None if they do."""
        names = [piece.name for piece in self.game.pieces]
        if move.piece not in names and (move.piece or move.cells is not None or not move.card):
            return "is not a piece of this game", f"The pieces are {', '.join(names)}."
        if self.must_start:
            return self._start_fault(move)
        if move.card and move.card not in self.deck.named:
            reason = f"names {move.card}, which is no card" if move.piece else "is no card"
            return f"{reason} of this round", f"The cards are {', '.join(self.deck.named)}."
        if move.card and not move.answers(self.deck.named[move.card]):
            return f"is not on the card {move.card}", 'Name a card that shows it, or leave "card" out.'
        if move.piece and not move.card and self.game.has_plain_deck(self.board):
            for number, earlier in enumerate(self.moves, 1):
                if move.piece in (earlier.piece, earlier.card):
                    fate = "passed" if earlier.cells is None else "played"
                    return f"was already {fate} in move {number}", "Each piece comes up once in a round."
            return None
        return self._supply_fault(move)

    def _start_fault(self, move: Move) -> tuple[str, str] | None:
        start = self.game.deck.start
        if (move.piece or move.card) not in start:
            return "has no start card", f"Open with one of {', '.join(dict.fromkeys(start))}."
        if move.cells is None:
            return "is the start piece, which cannot be passed", "Give the cells where it comes to rest."
        if move.card not in (None, move.piece):
            return f"is the start piece, so it is not from the card {move.card}", 'Leave "card" out.'
        return None

    def _supply_fault(self, move: Move) -> tuple[str, str] | None:
        """Whether the player has run out of that piece, of turns, or of cards for it."""
        if move.cells is not None and not self.held[move.piece]:
            numbers = [str(n) for n, m in enumerate(self.moves, 1) if m.piece == move.piece and m.cells]
            where = f"moves {', '.join(numbers)}" if numbers[1:] else f"move {numbers[0]}"
            return f"was already played in {where}", f"A player holds {len(numbers)} of it."
        built = (*self.moves[self._opening :], move)
        if self.deck.turns is not None and len(built) > self.deck.turns:
            hint = f"Only {self.deck.turns} build cards are turned up, and a pass is a turn too."
            return "comes after the last turn", hint
        if self._cards_for(built) is not None:
            return None
        showing = [card.name for card in self.deck.cards if move.answers(card)]
        if not showing:
            return "is on no build card of this round", f"The cards are {', '.join(self.deck.named)}."
        return (
            "has no card left",
            f"Each move needs a card of its own, and earlier ones need {', '.join(showing)}.",
        )

    def _drop_fault(self, move: Move) -> tuple[str, str] | None:
        if move.cells is None:
            return None
        piece = self.game.piece(move.piece)
        shape = normalise(move.cells) if move.cells else None
        if shape and shape not in piece.orientations and shape.flipped() in piece.orientations:
            return "is flipped", "In this game pieces may be turned, but not mirrored."
        if shape is None or shape not in piece.orientations:
            return "does not have the shape of those cells", f"Give its {piece.size} cells as [column, row]."
        column = min(column for column, _ in move.cells)
        row = min(row for _, row in move.cells)
        if not 0 <= column <= self.game.width - shape.width:
            return "sticks out at the side", f"Columns run from 1 to {self.game.width}."
        if row < 0:
            return "lies below the floor", "Rows count from 1 at the bottom."
        rest = self._resting_row(shape, column)
        if rest >= self.game.height:
            hint = "Dropped there it would miss the grid: choose other columns, or pass."
        else:
            hint = f"Dropped there it rests at {[[c + 1, r + 1] for c, r in shape.at(column, rest)]}."
        if shared := sorted(self.covered.intersection(move.cells)):
            return f"overlaps another piece at [{shared[0][0] + 1}, {shared[0][1] + 1}]", hint
        if shared := sorted(set(self.board.grid.walls).intersection(move.cells)):
            return f"overlaps a wall at [{shared[0][0] + 1}, {shared[0][1] + 1}]", hint
        if row < rest:
            return "is tucked under an overhang, where a straight drop cannot reach", hint
        if row > rest:
            return "floats, with nothing under it", hint
        if row >= self.game.height:
            return "lands wholly above the grid", hint
        return None


def replay(game: Game, board: Board, moves: Iterable[Move]) -> Round:
    """Play `moves` on an empty board. Raises `IllegalMove` at the first that the rules forbid."""
    position = Round(game, board)
    for move in moves:
        position = position.play(move)
    return position
