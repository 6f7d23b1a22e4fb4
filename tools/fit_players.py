"""Fit the weights of the `good` and `expert` players, and write them to `analysis/weights.json`.

    python tools/fit_players.py dots-cost dots-free expert-packing dots-free-short

It works backwards from the last card. Positions come from play on random boards of every bundled kind, and
the weights for n cards left are fitted so that rival moves differ by as much at a glance as they do after
looking ahead with the weights for fewer cards. New weights change every par: save the results again.
"""

import argparse
import json
from dataclasses import replace
from random import Random

import numpy as np
from numba import njit

from fitspress.analysis import weights
from fitspress.analysis.kernels import records
from fitspress.analysis.kernels.outlook import outlook
from fitspress.analysis.kernels.playing import choose
from fitspress.analysis.kernels.positions import copy_position, list_moves, play
from fitspress.analysis.seat import Seat
from fitspress.spec import load

# With the number of layouts of each.
BOARDS = {
    "dots-cost": {
        ("fits/1", "standard"): 12,
        ("fits/2", "standard"): 4,
        ("fits/3", "standard"): 4,
        ("fits/4", "standard"): 4,
        ("fits/4", "published"): 4,
    },
    "dots-free": {
        ("mini-fits/1", "standard"): 6,
        ("mini-fits/2", "standard"): 6,
        ("mini-fits/2", "published"): 6,
        ("day-trips/1", "standard"): 3,
        ("day-trips/2", "standard"): 3,
    },
    "expert-packing": {("fits/1", "standard"): 12},
}
BOARDS["dots-free-short"] = BOARDS["dots-free"]  # played with fewer turns
RIVALS = 5
NUDGE = 0.01
STRIDE = 0.7  # of a full step, which evens out the noise of one sweep's games
DAMPING = 5e-4  # holds weights that the positions say little about


@njit
def gather(setup, player, opening, deals, moves, turn, stack, rivals):
    """Fill `rivals` with the positions after each game's best few moves at that turn, and after a pass."""
    for game in range(len(deals)):
        copy_position(setup, opening, stack[0])
        for earlier in range(turn):
            play(setup, stack[0], stack[0], deals[game, earlier], moves[game, earlier])
        card = deals[game, turn]
        count = list_moves(setup, player, stack[0], 0, setup.shows[card], 1)
        values = np.empty(count)
        for option in range(count):
            play(setup, stack[0], stack[1], card, player.moves[0, option])
            values[option] = outlook(setup, player, stack, 1)
        order = np.argsort(-values)
        if game % 2:  # now and then a poorer move, so that its faults are learnt too
            order[min(RIVALS, count) - 1] = count - 1 if game % 4 == 1 else order[count // 2]
        for rival in range(RIVALS):
            play(setup, stack[0], rivals[game * RIVALS + rival], card, player.moves[0, order[rival % count]])


@njit
def glance(setup, player, rivals):
    return np.array([outlook(setup, player, rivals, index) for index in range(len(rivals))])


@njit
def look_ahead(setup, player, rivals, stack, lookahead):
    values = np.zeros(len(rivals))
    for index in range(len(rivals)):
        copy_position(setup, rivals[index], stack[1])
        cards = [card for card in range(records.CARDS) if rivals[index].cards >> card & 1]
        for card in cards:
            values[index] += choose(setup, player, stack, 1, card, lookahead, 1) / len(cards)
    return values


class Sample:
    """Games on a board whose marks have been shuffled, so that no weight learns one layout."""

    def __init__(self, game, table, games, random):
        cells, marks = zip(*game.boards[0].grid.items(), strict=True)
        grid = game.boards[0].grid.with_marks(dict(zip(cells, random.sample(marks, len(marks)), strict=True)))
        seat = Seat(game, replace(game.boards[0], grid=grid), "good")
        self.setup, self.opening = seat.encoding.setup, seat.encoding.position(())[0]
        self.player = seat.new_player()
        self.player["weights"], self.player["area_worth"] = table, 0
        self.games = seat.play(self.player, seat.shuffle(random.getrandbits(60), 0, games))
        self.turns = int(np.count_nonzero(self.games.deals[0] != records.NO_CARD)) - 1
        self.player["patience"], self.player["horizon"] = self.player["patience"] + 1, records.PIECES - 1
        self.player["breadth"], self.player["margin"] = 3, 1

    def equations(self, table, cards, nudged, far_sighted):
        """How each weight moves the differences between rivals, and how far those are from the truth."""
        stack = np.zeros(records.PIECES + 2, records.POSITION)
        rivals = np.zeros(len(self.games.deals) * RIVALS, records.POSITION)
        deals, moves, player = self.games.deals, self.games.moves, self.player
        player["weights"] = table
        gather(self.setup, player, self.opening, deals, moves, self.turns - cards, stack, rivals)
        columns = [look_ahead(self.setup, player, rivals, stack, int(cards <= 3) + far_sighted)]
        for record in (table[cards], *nudged):
            player["weights"][cards] = record
            columns.append(glance(self.setup, player, rivals))
        values = np.stack(columns, axis=1).reshape(-1, RIVALS, len(columns))
        values = (values - values.mean(axis=1, keepdims=True)).reshape(-1, len(columns))
        errors = values[:, 0] - values[:, 1]
        scale = 0.3 / (0.1 + errors.std())  # so that boards with high stakes do not drown out the rest
        return (values[:, 2:] - values[:, 1:2]) / NUDGE * scale, errors * scale


def shaped(like, vector):
    numbers = iter(vector.tolist())
    return {name: [round(next(numbers), 3) for _ in values] for name, values in like.items()}


def with_fewer_turns(game, random):
    """The start piece's card is discarded, so that every card can be used."""
    deck = replace(game.deck, turns=random.randint(4, len(game.deck.cards) - 3))
    return replace(game, deck=deck, play=replace(game.play, matching_card="discard"))


def sweep(stages, layouts, games, random, far_sighted):
    """One Gauss-Newton step for each stage. The last stage serves any larger number of cards."""
    table = weights.as_table(stages)
    samples = [Sample(game, table, games, random) for game in layouts]
    for cards, stage in enumerate(stages, 1):
        long_enough = [sample for sample in samples if sample.turns >= cards]
        if not long_enough:
            break
        vector = np.hstack(list(stage.values())).astype(float)
        nudged = [
            weights.weight_record(shaped(stage, vector + NUDGE * unit))[0] for unit in np.eye(len(vector))
        ]
        slopes, errors = map(
            np.concatenate,
            zip(*(s.equations(table, cards, nudged, far_sighted) for s in long_enough), strict=True),
        )
        normal = slopes.T @ slopes + DAMPING * len(errors) * np.eye(len(vector))
        stages[cards - 1] = shaped(stage, vector + STRIDE * np.linalg.solve(normal, slopes.T @ errors))
        table = weights.as_table(stages)
    print(
        f"mean score before this sweep: {np.mean([sample.games.scores for sample in samples]):.2f}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kinds", nargs="+", choices=BOARDS)
    parser.add_argument("--sweeps", type=int, default=3)
    parser.add_argument("--games", type=int, default=200, help="on each layout")
    options = parser.parse_args()
    fitted = json.loads(weights.FITTED.read_text())
    for kind in options.kinds:
        games = [game for board, count in BOARDS[kind].items() for game in [load(*board).game] * count]
        random = Random(json.dumps(fitted[kind]))
        for _ in range(options.sweeps):
            layouts = [with_fewer_turns(game, random) for game in games] if kind.endswith("-short") else games
            sweep(fitted[kind], layouts, options.games, random, kind.startswith("expert"))
    lists = (
        f'"{kind}": [\n' + ",\n".join(map(json.dumps, stages)) + "\n]" for kind, stages in fitted.items()
    )
    weights.FITTED.write_text("{\n" + ",\n".join(lists) + "\n}\n")


if __name__ == "__main__":
    main()
