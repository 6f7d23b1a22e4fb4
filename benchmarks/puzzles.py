"""`fitspress puzzles`: whole processes with the kernels compiled, the slowest of several seeds.

Target: a book of 50 proven puzzles in 30 s or less. Every solution is replayed through the engine. The second
table holds the difficulty measure against a player that has no part in it: how often `expert` gets gold.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import mean, median

from fitspress.analysis import play_deal
from fitspress.engine import Move, replay
from fitspress.spec import load

SPECS = ("fits", "fits/1", "fits/4", "mini-fits", "expeditions", "day-trips", "bento")
COUNT, TARGET = 50, 30


def book(spec: str, count: int, seed: int, path: Path) -> tuple[float, list[dict]]:
    command = [sys.executable, "-m", "fitspress", "puzzles", spec, "--json", "--paper", "a4", "-o", str(path)]
    start = time.perf_counter()
    done = subprocess.run([*command, f"--count={count}", f"--seed={seed}"], check=True, capture_output=True)
    return time.perf_counter() - start, json.loads(done.stdout)["puzzles"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    seeds = range(parser.parse_args().seeds)
    levels = defaultdict(list)
    missed = False
    print(f"| {COUNT} puzzles | median | slowest | size | target: {TARGET} s |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "book.pdf")
        book("bento", 1, 0, path)  # compiles the kernels, if that is still to do
        for spec in SPECS:
            game = load(spec).game
            times, books = zip(*(book(spec, COUNT, seed, path) for seed in seeds), strict=True)
            for puzzle in (puzzle for puzzles in books for puzzle in puzzles):
                board = next(board for board in game.boards if board.name == puzzle["board"])
                moves = [Move.from_json(move) for move in puzzle["moves"]]
                assert replay(game, board, moves).score().total == puzzle["score"]
                if spec == SPECS[0]:
                    given = moves[: puzzle["placed"]]
                    score = play_deal(game, board, puzzle["deal"], skill="expert", played=given).score
                    levels[puzzle["level"]].append(
                        (puzzle["difficulty"], len(moves) - len(given), puzzle["score"] - score)
                    )
            missed |= max(times) > TARGET
            print(
                f"| {spec} | {median(times):.1f} s | {max(times):.1f} s "
                f"| {path.stat().st_size / 1000:.0f} kB | {'MISSED' if max(times) > TARGET else 'met'} |"
            )
    print(f"\n| {SPECS[0]} | difficulty | cards | expert gets gold | points short |\n|---|---|---|---|---|")
    for level, rows in levels.items():
        difficulty, cards, short = map(mean, zip(*rows, strict=True))
        solved = mean(row[2] == 0 for row in rows)
        print(f"| {level} | {difficulty:.1f} | {cards:.1f} | {solved:.0%} | {short:.1f} |")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
