"""How well and how fast the simulated players play, and what analysis costs in memory and start-up.

    python benchmarks/players.py

It takes about eight minutes. Means are over seed 1, which no stored figure and no fitting has used. Speeds
are on one core. Memory and start-up are those of whole processes.
"""

import argparse
import math
import sys
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import mean, median, stdev
from tempfile import TemporaryDirectory

import first_piece_player
from reference_boards import largest_game_toml, stored_cases
from timing import compile_sources, timed

from fitspress.analysis import simulate
from fitspress.engine import Round, deal
from fitspress.spec import load

FITSPRESS = [sys.executable, "-m", "fitspress"]
PLAYERS = {"casual": (20_000, None, None), "good": (20_000, 3.2, 1000), "expert": (2000, 4.2, 10)}
DECK_GAMES = 20_000

# FITS's pieces on a board that is far too loosely scored to prove, so the search runs until it is stopped.
ENDLESS_GAME = 'extends = "fits"\nwidth = 12\nheight = 10\nboards = ["endless-board.toml"]\n'
_random = Random(1)
ENDLESS_GRID = "\n".join(" ".join(str(_random.randint(-9, 2) or 1) for _ in range(12)) for _ in range(10))


def row(what, measured, unit, *, least=None, most=None):
    met = (least is None or measured >= least) and (most is None or measured < most)
    target = f"{least:,} or more" if least else f"under {most}" if most else ""
    print(f"{what:52}{measured:10,.2f} {unit:9}{target:15}{'' if met else 'MISSED'}".rstrip(), flush=True)
    return met


def players():
    spec = load("fits/1")
    simulate(spec.game, spec.board, games=1)
    for skill, (games, least_mean, speed) in PLAYERS.items():
        began = time.perf_counter()
        result = simulate(spec.game, spec.board, games=games, skill=skill, seed=1, workers=1)
        seconds = time.perf_counter() - began
        yield row(
            f"{skill} on fits/1: mean of {games:,} games (± {result.stderr:.2f})",
            result.mean,
            "points",
            least=least_mean,
        )
        yield row(f"{skill} on fits/1: speed", games / seconds, "games/s", least=speed)


def advanced_scoring():
    """`good`, against itself with the same deals on a board where it sees no columns, zones or tables."""
    for case in stored_cases("rules-best"):
        game, board = case.game, case.board
        plain = replace(
            board,
            grid=replace(board.grid, zones=()),
            scoring=replace(board.scoring, full_column=0),
            symbol_points=(),
        )
        if case.deal or plain == board:  # each board is there twice
            continue
        simulate(game, board, games=1)
        began = time.perf_counter()
        aware = simulate(game, board, games=4000, seed=1, workers=1)
        yield row(f"good on {case.kind}: speed", 4000 / (time.perf_counter() - began), "games/s", least=3000)
        games = []
        simulate(game, plain, games=4000, seed=1, on_game=games.append)
        blind = [Round(game, board, played.moves).score().total for played in games]
        errors = (aware.mean - mean(blind)) / math.hypot(aware.stderr, stdev(blind) / math.sqrt(4000))
        yield row(f"  mean {aware.mean:.2f}, ahead of {mean(blind):.2f} by", errors, "errors", least=3)


def decks():
    """`good`, against a player who always takes a card's first usable piece, on the same deals.

    That rival never passes a card that it can use. Where cards show several pieces, another may pass.
    """
    for case in stored_cases("decks-best"):
        game, board, games = case.game, case.board, []
        if case.deal:  # each deck is there twice
            continue
        simulate(
            game,
            board,
            games=DECK_GAMES,
            seed=1,
            on_game=lambda played, games=games: games.append(played.score),
        )
        began = time.process_time()
        simulate(game, board, games=2000, seed=1, workers=1)
        yield row(f"good on {case.kind}: speed", 2000 / (time.process_time() - began), "games/s", least=2000)
        for may_pass in (False, True) if game.deck.has_choices or game.deck.has_wild else (False,):
            rival = first_piece_player.scores(game, board, DECK_GAMES, 1, may_pass=may_pass)
            leads = [ours - theirs for ours, theirs in zip(games, rival, strict=True)]
            errors = mean(leads) / (stdev(leads) / math.sqrt(DECK_GAMES))
            kind = "who may pass" if may_pass else "who never passes"
            yield row(
                f"  mean {mean(games):.2f}; {mean(rival):.2f} for one {kind}", errors, "errors", least=3
            )


def largest_deck(folder, seconds):
    """40 pieces of 8 squares and 64 cards, 16 of them wild, on 16 by 24 cells."""
    (folder / "largest.toml").write_text(largest_game_toml())
    game = load(str(folder / "largest.toml")).game
    cards = ",".join(deal(game, game.boards[0], Random(1)))
    solve = [*FITSPRESS, "solve", "largest.toml", "--time-limit"]
    for options in ([], ["--deal", cards]):  # so that nothing is compiled in the timed runs
        timed([*solve, "0", *options], folder)
    for scope, options in (("all deals", []), ("one deal", ["--deal", cards])):
        search = timed([*solve, str(seconds), *options], folder)
        yield row(
            f"largest deck, {scope}: a bound, with {seconds} s allowed", search.seconds, "s", most=seconds + 3
        )
        yield row(f"largest deck, {scope}: memory", search.megabytes, "MB", most=500)


def memory(folder, seconds):
    (folder / "endless.toml").write_text(ENDLESS_GAME)
    (folder / "endless-board.toml").write_text(f'grid = """\n{ENDLESS_GRID}\n"""\n')
    search = timed([*FITSPRESS, "solve", "endless.toml", "--time-limit", str(seconds)], folder)
    assert search.seconds > seconds, "the search was meant to last"
    yield row(f"memory: solve, stopped after {seconds} s", search.megabytes, "MB", most=500)
    games = timed([*FITSPRESS, "analyze", "fits/1", "--games", "200000", "--log", "games.jsonl"], folder)
    yield row("memory: analyze, 200,000 games with a log", games.megabytes, "MB", most=500)


def start_up(folder):
    """One game is all start-up. `waiting.py` times the first run ever."""
    for arguments in (["solve", "fits/1"], ["analyze", "fits/1", "--games", "1"]):
        seconds = median(timed([*FITSPRESS, *arguments], folder).seconds for _ in range(5))
        yield row(f"start-up: {' '.join(arguments)}", seconds, "s", most=1.5)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--only", choices=("players", "further", "decks", "largest-deck", "memory", "start-up")
    )
    parser.add_argument("--search-seconds", type=int, default=60, help="for the memory figures")
    options = parser.parse_args()
    compile_sources()
    with TemporaryDirectory() as folder:
        # Processes first: a child's peak memory counts from the size of the parent that started it.
        parts = {
            "start-up": start_up(Path(folder)),
            "memory": memory(Path(folder), options.search_seconds),
            "largest-deck": largest_deck(Path(folder), options.search_seconds),
            "players": players(),
            "decks": decks(),
            "further": advanced_scoring(),
        }
        met = [result for name, part in parts.items() if options.only in (None, name) for result in part]
    print("All targets met." if all(met) else "A target was missed.")
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
