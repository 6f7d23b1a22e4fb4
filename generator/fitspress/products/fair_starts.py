"""Choosing start cards that give no player a head start, by playing every piece as one on every board."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from threading import Event

from fitspress.analysis import Progress, simulate
from fitspress.engine import Game
from fitspress.products.checks.play import SEED, share_of

_GAMES = 1000  # for each piece, shared among the boards
_FEWEST_GAMES = 150  # for each piece on one board


def fair_start_cards(
    game: Game, *, progress: Progress | None = None, cancel: Event | None = None
) -> tuple[str, ...]:
    """Different pieces whose mean scores lie close together, one for each start card or else each player.

    A piece that no build card shows is always among them. There are fewer if the game has too few pieces.
    """
    names = tuple(piece.name for piece in game.pieces)
    trial = replace(game, deck=replace(game.deck, start=names))
    games = len(names) * max(_FEWEST_GAMES, math.ceil(_GAMES / len(game.boards)))
    means = [
        simulate(
            trial,
            board,
            games=games,
            seed=SEED,
            progress=share_of(progress, n, len(game.boards)),
            cancel=cancel,
        ).mean_by_start
        for n, board in enumerate(game.boards)
    ]
    built = {name for card in game.deck.cards for name in card.pieces}
    needed = [name for name in names if name not in built]
    count = min(len(names), max(game.players, len(game.deck.start), len(needed), 2))

    def filled_up(chosen: Sequence[str]) -> list[str]:
        found = list(dict.fromkeys(chosen))
        while len(found) < count:
            others = (name for name in names if name not in found)
            found.append(min(others, key=lambda name: _gap([*found, name], means)))
        return found

    # The present cards come first, so that they stay unless others are better.
    seeds = [game.deck.start, *((*needed, name) for name in names)]
    best = min(
        (found for found in map(filled_up, seeds) if len(found) == count), key=lambda s: _gap(s, means)
    )
    return tuple(name for name in names if name in best)


def _gap(pieces: Sequence[str], means: Sequence[Mapping[str, float]]) -> float:
    """The points between the best and the worst of these start pieces, summed over the boards."""
    return sum(max(scores) - min(scores) for board in means if (scores := [board[name] for name in pieces]))
