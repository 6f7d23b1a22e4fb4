"""A round on the board in hand. The page is told every drop and its score, so it needs no rule."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from fitspress.engine import (
    RULE_KINDS,
    Cell,
    IllegalMove,
    Move,
    Round,
    Score,
    ScoringRule,
    Shape,
    deal,
    normalise,
)
from fitspress.parts.art.fitting import lying
from fitspress.parts.art.legend import explanations
from fitspress.products.score import parse_moves
from fitspress.spec import Spec
from fitspress.studio import analysing, art
from fitspress.studio.jobs import Job
from fitspress.studio.messages import Json, Message

_COLOURS = (0, 3, 1, 6, 4)  # of the players' colours, those that stand out on the page's dark table


class _Played(NamedTuple):
    seed: int  # of its deal
    start: str | None  # the start card, where the player picks it
    moves: tuple[Move, ...]


def play(spec: Spec, message: Message) -> Json:
    """The position that the page's `round` has reached, and what can be done with the next card."""
    game, (seed, start, moves) = spec.game, _playable_part(spec, message.part("round"))
    state: Json = {"legend": _legend(spec), "turn": None, "choices": [], "left": []}
    state["outlines"] = art.zone_outlines(spec.board.grid) if spec.board.grid.zones else None
    state["round"] = {"seed": seed, "start": start, "moves": [move.to_json() for move in moves]}
    if game.play.start_card == "choose" and not (start or moves):
        choices = [{"piece": name, "card": art.card(game, name, "start")} for name in game.start_deck]
        return state | _frame(Round(game, spec.board)) | {"choices": choices, "cards": len(game.build_deck)}
    cards = _deal(spec, seed, start)
    position = Round(game, spec.board, moves)
    played = len(position.moves)
    if played < len(cards):
        state["turn"] = _turn(position, cards[played])
    state["left"] = [
        {"piece": piece.name, **_picture(position, piece.name, lying(piece))}
        for piece in game.pieces  # not in the order of the deal, which the player may not know
        if piece.name in cards[played + 1 :]
    ]
    return state | _frame(position) | {"cards": len(cards)}


def best_round(spec: Spec, message: Message, job: Job) -> Json:
    """The best that could be done with the same deal: the position after each of its moves."""
    seed, start, _moves = _playable_part(spec, message.part("round"))
    cards = _deal(spec, seed, start)
    analysing.wait_for_kernels(job)
    from fitspress.analysis import solve

    best = solve(spec.game, spec.board, deal=cards, cancel=job.cancel)
    position, steps = Round(spec.game, spec.board), []
    for move in best.moves:
        position = position.play(move)
        steps.append({"piece": move.piece, "placed": _placed(position, move), "score": _score(position)})
    return {"score": best.score, "proven": best.proven, "bound": best.upper_bound, "steps": steps}


def _playable_part(spec: Spec, sent: Message) -> _Played:
    """As much of the page's round as can be played, since the board may have changed under it."""
    game = spec.game
    seed, start, listed = sent.get("seed", int), sent.maybe("start", str), sent.get("moves", list)
    if start is not None and start not in game.start_deck:
        return _Played(seed, None, ())
    # A card that was drawn stands under another rule set, but not once the game itself says to pick one.
    if start is None and game.play.start_card == "choose" and sent.maybe("rules", str) == game.rules:
        return _Played(seed, None, ())
    position = Round(game, spec.board)
    with suppress(IllegalMove):
        for move, card in zip(parse_moves(listed) if listed else (), _deal(spec, seed, start), strict=False):
            if move.piece != card:
                break
            position = position.play(move)
    return _Played(seed, start, position.moves)


def _deal(spec: Spec, seed: int, start: str | None) -> tuple[str, ...]:
    return deal(spec.game, spec.board, Random(seed), start)


def _frame(position: Round) -> Json:
    before = Round(position.game, position.board, position.moves[:-1])
    return {
        "placed": [_placed(position, move) for move in position.moves],
        "score": _score(position),
        "before": _score(before),
    }


def _score(position: Round) -> Json:
    score = position.score()
    return {
        "total": score.total,
        "lines": [_line(score, rule) for rule in score.rules],
        "fullRows": [row + 1 for row in score.full_rows],
        "fullColumns": [column + 1 for column in score.full_columns],
    }


def _line(score: Score, rule: ScoringRule) -> Json:
    count, points = score.under(rule)
    visible = ", ".join(str(score.visible(group)) for group in rule.groups)
    tally = f"· {visible} visible" if RULE_KINDS[rule.kind].tabled else f"× {count}"
    return {"count": count, "points": points, "tally": tally}


def _legend(spec: Spec) -> list[Json]:
    """A line for each of the score's, and then those that the engine does not score."""
    by_hand = len(spec.board.scoring_rules) + len(spec.board.house_rules)
    return [
        {
            "name": entry.name,
            "sentence": entry.sentence.removeprefix(f"{entry.name}: "),
            "icon": art.icon(entry),
            "byHand": entry.rule is None and index < by_hand,
        }
        for index, entry in enumerate(explanations(spec.board, art.STYLE.words))
    ]


def _picture(position: Round, piece: str, shape: Shape) -> Json:
    colour = _COLOURS[position.game.build_deck.index(piece) % len(_COLOURS)]
    return {"picture": art.piece(shape, colour), "width": shape.width, "height": shape.height}


def _corner(cells: Sequence[Cell]) -> Json:
    return {"column": min(column for column, _ in cells) + 1, "row": min(row for _, row in cells) + 1}


def _placed(position: Round, move: Move) -> Json | None:
    if move.cells is None:
        return None
    return _picture(position, move.piece, normalise(move.cells)) | _corner(move.cells) | move.to_json()


def _turn(position: Round, name: str) -> Json:
    game = position.game
    shapes = game.piece(name).orientations
    try:
        position.play(Move(name, None))
        may_pass = True
    except IllegalMove:
        may_pass = False
    return {
        "piece": name,
        "card": art.card(game, name, "build" if position.moves else "start"),
        "mayPass": may_pass,
        "shapes": [
            {
                **_picture(position, name, shape),
                "turned": shapes.index(shape.turned()),
                "flipped": shapes.index(shape.flipped()),
                "drops": [_drop(position, name, shape, left) for left in range(game.width - shape.width + 1)],
            }
            for shape in shapes
        ],
    }


def _drop(position: Round, name: str, shape: Shape, column: int) -> Json | None:
    cells = position.landing(shape, column)
    if cells is None:
        return None
    move = Move(name, cells)
    return {"move": move.to_json(), **_corner(cells), "total": position.play(move).score().total}
