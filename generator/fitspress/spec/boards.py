"""A board from its file, as it is played under a game and a rule set."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from fitspress.engine import STANDARD, Board, Cell, Game, Results, Scoring, fingerprint
from fitspress.problems import Problem, ProblemError, Reading
from fitspress.spec.advanced_scoring import symbol_points, with_advanced_scoring
from fitspress.spec.bundled import bundled_name, has_our_words
from fitspress.spec.cells import Entry, mark_of
from fitspress.spec.decks import under_game
from fitspress.spec.definitions import SCORING
from fitspress.spec.files import File
from fitspress.spec.games import Lineage, credit_of, name_of, overlay, read_game
from fitspress.spec.grids import GridReading, clean_grid, set_problems


class BoardFile(NamedTuple):
    file: File
    entries: Mapping[Cell, Entry]  # where each cell is written
    notes: Sequence[str]


def grid_of(file: File, lineages: Sequence[Lineage], answers: Collection[Reading] = ()) -> GridReading:
    """`lineages` are the games that it may be for, and `answers` the readings that the user has picked."""
    if file.data["grid"] is None:
        return GridReading(None, None, {}, [], [])
    by_size = {lineage.size: lineage for lineage in lineages if lineage.size}
    if clean := clean_grid(file.source, list(by_size)):
        return clean
    from fitspress.spec.bare_grids.reading import read_grid

    def was_saved(reading: GridReading) -> bool:
        return reading.size is not None and _was_saved_as(file, reading, by_size[reading.size])

    def is_sound(reading: GridReading) -> bool:
        found: list[Problem] = []
        read_board(
            file, reading, reading.size and by_size[reading.size].scoring(STANDARD), STANDARD, None, found
        )
        return all(problem.severity != "error" for problem in found)

    try:
        stored = was_saved if file.data.get("results") else None
        return read_grid(file.source, list(by_size), answers, stored, is_sound)
    except ProblemError as error:
        return GridReading(None, None, {}, list(error.problems), [])


def _was_saved_as(file: File, reading: GridReading, lineage: Lineage) -> bool:
    """Whether a stored fingerprint shows that this is the board that its writer analysed."""
    for rules, stored in (file.data.get("results") or {}).items():
        game = read_game(lineage, rules, [])
        board = read_board(file, reading, lineage.scoring(rules), rules, None, [])
        if not (game and board and stored):
            continue
        if stored["fingerprint"] == fingerprint(game, under_game(game, board, file, [])):
            return True
    return False


def read_board(
    file: File,
    reading: GridReading,
    inherited: Scoring | None,
    rules: str,
    number: int | None,
    problems: list[Problem],
) -> Board | None:
    """`inherited` is its game's scoring, if that is known, and `number` its round, if it has one."""
    problems += reading.problems
    if inherited is None:
        return None
    own = (file.data.get("scoring") or {}, file.rule_set(rules))
    scoring = replace(inherited, **overlay(SCORING, *own))
    tabled = dict(symbol_points(file))
    in_sets = {cell: entry for cell, entry in reading.entries.items() if mark_of(entry.text) not in tabled}
    if all(table.get("set_size", 1) is not None for table in own):
        problems += set_problems(file.source, in_sets, scoring.set_size)
    if reading.grid is None:
        return None
    name, description = name_of(file), file.data.get("description") or ""
    board = Board(
        name=name,
        label=file.data.get("label") or (name[0] if number is None else str(number)),
        grid=reading.grid,
        scoring=scoring,
        description=description,
        bundled=(file.source.bundled and "name" in file.data) or has_our_words(name, description),
        credit=credit_of(file),
        easy=bool(file.data.get("easy")),
    )
    return with_advanced_scoring(board, file, reading.entries, problems)


def with_stored_results(game: Game, board: Board, file: File, problems: list[Problem]) -> Board:
    name, stored = file.entry("results", game.rules)
    if not stored or None in stored.values():
        return board
    if stored["fingerprint"] == fingerprint(game, board):
        return replace(board, results=Results(stored["par"], stored["perfect"]))
    # A user's game may play our boards another way, and nobody should be told to edit our files for that.
    if game.bundled or not file.source.bundled:
        problems.append(_stale(game, file, "results", name))
    return board


def borrowed_name(lineage: Lineage, file: File) -> str | None:
    """The name, such as fits/1, of a bundled board in a user's game. That game's file keeps its results."""
    borrowed = file.source.bundled and not lineage.top.source.bundled
    return bundled_name(file.source.path, file.source.within) if borrowed else None


def with_borrowed_results(
    game: Game, board: Board, file: File, lineage: Lineage, problems: list[Problem]
) -> Board:
    """A bundled board whose own figures do not hold in this game, with those that the game has stored."""
    name = None if board.results else borrowed_name(lineage, file)
    if name is None:
        return board
    for layer in reversed(lineage.layers):
        rules, by_board = layer.entry("bundled_results", game.rules)
        stored = by_board.get(name)
        if not stored or None in stored.values():
            continue
        if stored["fingerprint"] == fingerprint(game, board):
            return replace(board, results=Results(stored["par"], stored["perfect"]))
        if layer is lineage.top:
            problems.append(_stale(game, layer, "bundled_results", rules, name))
    return board


def _stale(game: Game, file: File, *keys: str) -> Problem:
    message = "The board or its rules have changed since par and perfect were saved, so both are left out."
    hint = f"Work them out again with: fitspress analyze --save --rules {game.rules} {file.source.path}"
    return file.source.problem("stale-results", message, hint, *keys, severity="warning")
