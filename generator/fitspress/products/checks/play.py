"""What only play can show: pointless or unfair parts of a board, and stored figures that are wrong."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from threading import Event

from fitspress.analysis import Cancelled, Progress, Simulation, simulate, solve
from fitspress.engine import Board, Cell, Game, Group
from fitspress.problems import Code, Place, Problem
from fitspress.products.checks.card_play import CardProblem, card_problems
from fitspress.spec import Source, Spec

GAMES = 4000
SEED = 0
RARE = 0.02  # of games
START_GAP = 1.5  # points
SKILL_GAP = 0.5  # points
EASY = 0.5  # of games
_PROOF_NODES = 2_000_000


@dataclass(frozen=True)
class Study:
    """The fixed games on one board, and the warnings that they give rise to."""

    good: Simulation
    casual: Simulation
    problems: tuple[Problem, ...]  # of the board
    card_problems: tuple[CardProblem, ...]  # of the deck, which a change to the board may not mend


def fixed_games(
    game: Game,
    board: Board,
    skill: str = "good",
    *,
    progress: Progress | None = None,
    cancel: Event | None = None,
) -> Simulation:
    """The games that every deep check and every stored par come from."""
    return simulate(game, board, games=GAMES, skill=skill, seed=SEED, progress=progress, cancel=cancel)


def share_of(progress: Progress | None, index: int, count: int) -> Progress | None:
    """`progress` for one of `count` equal parts of the work."""
    return progress and (lambda done, total: progress(index * total + done, count * total))


def study(
    game: Game, board: Board, *, progress: Progress | None = None, cancel: Event | None = None
) -> Study:
    good = fixed_games(game, board, "good", progress=share_of(progress, 0, 2), cancel=cancel)
    casual = fixed_games(game, board, "casual", progress=share_of(progress, 1, 2), cancel=cancel)
    problems = (*play_problems(board, good, casual), *_too_easy(game, board, good, cancel))
    return Study(good, casual, problems, tuple(card_problems(game, good)))


def play_problems(board: Board, good: Simulation, casual: Simulation) -> tuple[Problem, ...]:
    return (
        *_rare_numbers(board, good, casual),
        *_rare_sets(board, good),
        *_settled_groups(board, good, casual),
        *_unfair_starts(good),
        *_no_skill(good, casual),
    )


def deep_problems(
    spec: Spec, *, progress: Progress | None = None, cancel: Event | None = None
) -> tuple[Problem, ...]:
    """The warnings of every board's study, placed in its file, and any stored figure that is not so."""
    problems: list[Problem] = []
    of_cards: dict[tuple[str, str | None], dict[int, Problem]] = {}
    for index, board in enumerate(spec.game.boards):
        found = study(
            spec.game, board, progress=share_of(progress, index, len(spec.game.boards)), cancel=cancel
        )
        problems += [_placed(spec, index, problem) for problem in found.problems]
        for card, piece, problem in found.card_problems:
            of_cards.setdefault((card, piece), {})[index] = problem
        problems += _wrong_results(spec, index, found.good, cancel)
    problems += [_at_card(spec, card, by_board) for (card, _), by_board in of_cards.items()]
    return tuple(problems)


def _placed(spec: Spec, index: int, problem: Problem) -> Problem:
    """A board's warning, at its cause if that is in a file which the user can change."""
    if problem.code == "unfair-start" and _is_changeable(spec, spec.lineage.writer("decks", "start").source):
        return _naming_boards(spec, [index], replace(problem, place=spec.place("decks", "start")))
    if not _is_changeable(spec, spec.sources[index]):
        hint = f"{problem.hint} This board is a bundled one: copy it with fitspress new FILE --like BOARD."
        return _naming_boards(spec, [index], replace(problem, hint=hint, place=_own_place(spec), cells=()))
    place = spec.cell_place(index, problem.cells[0]) if problem.cells else spec.place("grid", board=index)
    return replace(problem, place=place)


def _at_card(spec: Spec, card: str, by_board: Mapping[int, Problem]) -> Problem:
    """One warning for all the boards on which a card has the same fault."""
    index, problem = next(iter(by_board.items()))
    written = next(each for each in spec.lineage.inventory().build if spec.game.card(each.name).name == card)
    if _is_changeable(spec, written.file.source):
        problem = replace(problem, place=written.place)
    elif _is_changeable(spec, spec.sources[index]):
        hint = f'Leave it more room, or take it out for this round with without = ["{card}"] under [decks].'
        problem = replace(problem, hint=hint, place=spec.place("grid", board=index))
    else:
        problem = replace(problem, place=_own_place(spec))
    return _naming_boards(spec, list(by_board), problem)


def _is_changeable(spec: Spec, source: Source) -> bool:
    """Nobody should be told to edit a bundled file, unless the whole spec is bundled."""
    return not source.bundled or all(each.bundled for each in (spec.lineage.top.source, *spec.sources))


def _own_place(spec: Spec) -> Place:
    """Where the user's game departs from the bundled one that it extends."""
    keys = ("decks", "copies", "pieces", "play", "boards")
    return spec.place(next((key for key in keys if key in spec.lineage.top.data), "extends"))


def _naming_boards(spec: Spec, indexes: Sequence[int], problem: Problem) -> Problem:
    """For a warning that is placed outside its board. Its figure is that of the first of these boards."""
    if len(spec.game.boards) == 1:
        return problem
    first, *others = (spec.game.boards[index].name for index in indexes)
    also = f" It is much the same on {', '.join(others)}." if others else ""
    return replace(problem, message=f"On {first}: {problem.message}{also}")


def _warning(code: Code, message: str, hint: str, *cells: Cell) -> Problem:
    return Problem(code, message, hint, severity="warning", cells=cells)


def _percent(share: float) -> str:
    """Rounded down, so that a figure under the limit never reads as the limit itself."""
    return f"{math.floor(share * 1000 + 1e-9) / 10:.1f}%"


def _rare_numbers(board: Board, good: Simulation, casual: Simulation) -> Iterator[Problem]:
    for cell, value in board.grid.numbers.items():
        where = f"in column {cell[0] + 1}, row {cell[1] + 1} from the bottom"
        if value > 0 and good.visible[cell] < RARE:
            yield _warning(
                "rare-bonus",
                f"A good player keeps the bonus of {value} {where} in only "
                f"{_percent(good.visible[cell])} of games.",
                "Raise its value, move it to a row with another bonus, or make it a dot.",
                cell,
            )
        elif value < 0 and casual.visible[cell] < RARE:
            yield _warning(
                "harmless-penalty",
                f"Even a casual player leaves the penalty of {value} {where} visible in only "
                f"{_percent(casual.visible[cell])} of games.",
                "Move it higher or nearer a wall, where gaps are common, or make it a dot.",
                cell,
            )


def _rare_sets(board: Board, good: Simulation) -> Iterator[Problem]:
    if board.scoring.full_set < 0:  # then a set is something to avoid
        return
    for symbol, share in good.whole_sets.items():
        if share < RARE:
            yield _warning(
                "rare-set",
                f"A good player keeps a whole set of {symbol} in only {_percent(share)} of games.",
                "Put its cells in rows that other symbols spoil anyway, or raise full_set.",
                *board.grid.symbols[symbol],
            )


def _settled_groups(board: Board, good: Simulation, casual: Simulation) -> Iterator[Problem]:
    """A column or zone that gives the same points in nearly every game. A mere threat goes by `casual`."""
    for rule in board.scoring_rules:
        for group in rule.groups if rule.kind in ("columns", "zones") else ():
            played = good if max(group.table) > 0 else casual
            shares = dict.fromkeys(group.table, 0.0)
            for points, share in zip(group.table, played.group_counts[rule.kind, group.key], strict=True):
                shares[points] += share
            usual = max(shares, key=shares.__getitem__)
            if round(1 - shares[usual], 9) < RARE:
                yield _settled_group(rule.kind, group, played.skill, usual, shares[usual])


def _settled_group(kind: str, group: Group, skill: str, points: int, share: float) -> Problem:
    if isinstance(group.key, int):
        name, what = f"Column {group.key + 1}", "change full_column"
    else:
        name, what = f"Zone {group.key}" + (f" ({group.name})" if group.name else ""), "change its size"
    if points:
        message = f"{name} scores {points} for a {skill} player in {_percent(share)} of games."
        hint = f"So it is no challenge. Put a cell in it that pulls the other way, or {what}."
        return _warning("sure-column" if kind == "columns" else "sure-zone", message, hint, *group.cells)
    message = f"{name} scores for a {skill} player in only {_percent(max(1 - share, 0))} of games."
    hint = f"Take out the cells that pull the other way, {what}" + (
        ", or raise its points." if kind == "zones" else ", or shorten it with walls."
    )
    return _warning("rare-column" if kind == "columns" else "rare-zone", message, hint, *group.cells)


def _unfair_starts(good: Simulation) -> Iterator[Problem]:
    """Only the pair that is most surely too far apart: the other pairs tell the same story."""
    means, errors = good.mean_by_start, good.stderr_by_start

    def sure_gap(pair: tuple[str, str]) -> float:
        return means[pair[1]] - means[pair[0]] - 2 * math.hypot(errors[pair[0]], errors[pair[1]])

    pair = max(combinations(sorted(means, key=means.__getitem__), 2), key=sure_gap, default=None)
    if pair and sure_gap(pair) > START_GAP:
        worse, better = pair
        yield _warning(
            "unfair-start",
            f"Start card {better} is worth {means[better] - means[worse]:.2f} points more than {worse} "
            f"(means of {means[better]:.2f} and {means[worse]:.2f}).",
            "Choose start pieces that can all lie flat, or keep special cells out of the lowest rows.",
        )


def _no_skill(good: Simulation, casual: Simulation) -> Iterator[Problem]:
    if good.mean - casual.mean < SKILL_GAP:
        yield _warning(
            "little-skill",
            f"A good player is only {good.mean - casual.mean:.2f} points ahead of a casual one "
            f"(means of {good.mean:.2f} and {casual.mean:.2f}).",
            "Add bonuses, sets or points for full rows, so that thought pays.",
        )


def _too_easy(game: Game, board: Board, good: Simulation, cancel: Event | None) -> Iterator[Problem]:
    share = good.histogram[good.best] / good.games
    if board.easy or share <= EASY:
        return
    best = solve(game, board, time_limit=None, node_limit=_PROOF_NODES, cancel=cancel)
    if best.upper_bound == good.best:
        percent = math.ceil(share * 100 - 1e-9)
        yield _warning(
            "too-easy",
            f"A good player reaches the perfect score of {good.best} in {percent}% of games.",
            "Add cells that pull against each other, or give players fewer cards and choices. "
            "If the board is meant to be easy, write easy = true above its grid.",
        )


def _wrong_results(spec: Spec, index: int, good: Simulation, cancel: Event | None) -> Iterator[Problem]:
    board, rules = spec.game.boards[index], spec.game.rules
    if board.results is None:
        return
    hint = f"Work the figures out again with: fitspress analyze --save --rules {rules} FILE"

    def place(key: str) -> Place:
        source, keys = spec.results_home(index)
        return source.place(*keys, key)

    par, perfect = board.results.par, board.results.perfect
    if par != good.par:
        message = f"The stored par is {par}, but a good player's mean is {good.mean:.2f}."
        yield Problem("wrong-results", message, hint, place("par"))
    best = solve(spec.game, board, cancel=cancel)
    if cancel and cancel.is_set():
        raise Cancelled
    found = str(best.score) if best.proven else f"from {best.score} to {best.upper_bound}"
    message = f"The stored perfect score is {perfect}, but the best possible is {found}."
    if not best.score <= perfect <= best.upper_bound:
        yield Problem("wrong-results", message, hint, place("perfect"))
    elif not best.proven:
        message = f"The stored perfect score of {perfect} could not be proven in time: the best is {found}."
        hint = "Give the search longer with: fitspress solve --time-limit 600 FILE"
        yield Problem("unproven-results", message, hint, place("perfect"), "warning")
