"""Search for better weights for the simulated players, and print them for `analysis/weights.py`.

    python tools/tune_players.py DOTS_COST --generations 150

It is an evolution strategy on the mean score of the `good` player, starting from the present weights, over
random boards of every bundled kind. New weights change every par: run `fitspress analyze --save` again.
"""

import argparse
from dataclasses import replace
from pprint import pprint
from random import Random

import numpy as np

from fitspress.analysis import weights
from fitspress.analysis.simulation import Seat
from fitspress.spec import load

# A board that is named twice counts twice.
BOARDS = {
    "DOTS_COST": [("fits/1", "standard")] * 3
    + [("fits/2", "standard"), ("fits/3", "standard"), ("fits/4", "standard"), ("fits/4", "published")],
    "DOTS_FREE": [("mini-fits/1", "standard"), ("mini-fits/2", "standard"), ("mini-fits/2", "published")] * 2
    + [("day-trips/1", "standard"), ("day-trips/2", "standard")],
}
PAIRS = 24


def shuffled(board, random):
    """The same marks in other places, so that no weight learns one layout."""
    cells, marks = zip(*board.grid.items(), strict=True)
    return replace(
        board, grid=board.grid.with_marks(dict(zip(cells, random.sample(marks, len(marks)), strict=True)))
    )


def as_weights(like, vector):
    numbers = iter(round(float(number), 3) for number in vector)
    found = {
        name: tuple(next(numbers) for _ in value) if isinstance(value, tuple) else next(numbers)
        for name, value in like.items()
    }
    return found | {name: abs(found[name]) for name in ("few_cards", "little_room")}  # they divide


def mean_score(seats, deals, trial, lookahead):
    total = 0
    for seat, cards in zip(seats, deals, strict=True):
        player = seat.new_player()
        if not lookahead:
            player["lookahead"] = 0
        for name, value in trial.items():
            player[name] = value
        total += seat.play(player, cards).scores.mean()
    return total / len(seats)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("name", choices=BOARDS)
    parser.add_argument("--generations", type=int, default=150)
    parser.add_argument("--games", type=int, default=40, help="for each board and trial")
    parser.add_argument("--rate", type=float, default=1.0)
    parser.add_argument("--lookahead", action="store_true", help="as the player really plays; slower")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    start = getattr(weights, options.name)
    specs = [load(*board) for board in BOARDS[options.name]]
    random, noise = Random(options.seed), np.random.default_rng(options.seed)
    centre, trail = np.hstack(list(start.values())).astype(float), []
    for generation in range(options.generations):
        seats = [Seat(spec.game, shuffled(spec.board, random), "good") for spec in specs]
        deals = [seat.shuffle(random.getrandbits(60), 0, options.games) for seat in seats]
        spread = 0.025 + 0.08 * np.abs(centre)
        steps = noise.standard_normal((PAIRS, len(centre))) * spread
        means = np.array(
            [
                [
                    mean_score(seats, deals, as_weights(start, centre + sign * step), options.lookahead)
                    for sign in (1, -1)
                ]
                for step in steps
            ]
        )
        gains = means[:, 0] - means[:, 1]
        centre = centre + options.rate * gains @ steps / (PAIRS * gains.std())
        trail.append(centre)
        if generation % 10 == 0:
            print(f"generation {generation}: {means.mean():.2f}", flush=True)
    pprint(as_weights(start, np.mean(trail[-len(trail) // 4 :], axis=0)), sort_dicts=False)


if __name__ == "__main__":
    main()
