"""A round on the board in hand. The page is told every drop and its score, so it needs no rule."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from fitspress.engine import (
    RULE_KINDS,
    Card,
    Cell,
    Game,
    IllegalMove,
    Move,
    Round,
    Score,
    ScoringRule,
    Shape,
    deal,
    draw_house_card,
    normalise,
)
from fitspress.parts.art import icons
from fitspress.parts.art.fitting import lying
from fitspress.parts.art.legend import Entry, explanations
from fitspress.products.editing import Checked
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


class _Finished(NamedTuple):
    spec: Spec
    deal: tuple[str, ...]
    score: int


def play(spec: Spec, message: Message) -> Json:
    """The position that the page's `round` has reached, and what can be done with the next card."""
    game, (seed, start, moves) = spec.game, _playable_part(spec, message.part("round"))
    state: Json = {"legend": _legend(spec, seed), "turn": None, "choices": [], "left": []}
    state["outlines"] = art.zone_outlines(spec.board.grid) if spec.board.grid.zones else None
    state["round"] = {"seed": seed, "start": start, "moves": [move.to_json() for move in moves]}
    state["choosesPieces"] = game.deck.has_choices or game.deck.has_wild
    state["flips"] = game.play.flip
    if _picks_start(game) and not (start or moves):
        starts = dict.fromkeys(game.deck.start)
        choices = [{"piece": name, "card": art.card(game, name, "start")} for name in starts]
        return state | _frame(Round(game, spec.board)) | {"choices": choices, "cards": 0, "toCome": 0}
    cards = _deal(spec, seed, start)
    position = Round(game, spec.board, moves)
    played = len(position.moves)
    if played < len(cards):
        state["turn"] = _turn(position, cards[played], message.maybe("pick", str))
        state["left"] = _pile(position, cards)
    return state | _frame(position) | {"cards": len(cards), "toCome": max(0, len(cards) - played - 1)}


def _picks_start(game: Game) -> bool:
    return game.play.start_card == "choose" and bool(game.deck.start)


def _pile(position: Round, cards: Sequence[str]) -> list[Json]:
    """The cards that may still come up, in the order of the deck, so that the deal stays a secret."""
    game, shown = position.game, len(position.moves) + 1
    starts = cards[:1] if game.deck.start else ()
    deck = game.deck_for(position.board, starts)
    held = position.held - Counter(starts if position.must_start else ())
    pile = Counter(cards[shown:])
    if pile and deck.turns is not None:  # which cards will stay unseen is a secret too
        pile = Counter(card.name for card in deck.cards) - Counter(cards[len(starts) : shown])
    return [
        {
            "title": _title(card),
            "count": pile[name],
            "usable": any(held[piece] for piece in card.pieces),
            "pieces": [] if card.wild else [_lying(game, piece) for piece in card.pieces],
        }
        for name, card in deck.named.items()
        if pile[name]
    ]


def _title(card: Card) -> str:
    return "the wild card" if card.wild else " or ".join(card.pieces)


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
        piece = move.piece or _title(spec.game.card(move.card or ""))
        steps.append({"piece": piece, "placed": _placed(position, move), "score": _score(position)})
    return {"score": best.score, "proven": best.proven, "bound": best.upper_bound, "steps": steps}


def scorecard(now: Checked, message: Message, job: Job) -> Json:
    """The score of each of the page's `rounds` that has been played to its end, one for each board.

    They are reported at once, and given again with the good player's score on the same deal.
    """
    rounds = message.get("rounds", list)[: now.board_count]
    finished = [
        _finished(now.changed(in_hand=index), Message(sent)) if isinstance(sent, dict) else None
        for index, sent in enumerate(rounds)
    ]
    job.report({"results": [each and {"own": each.score} for each in finished]})
    if any(finished):
        analysing.wait_for_kernels(job)
    return {"results": [each and {"own": each.score, "good": _good_score(each)} for each in finished]}


def _finished(now: Checked, sent: Message) -> _Finished | None:
    """None if the round has cards left, or its board has errors."""
    if now.errors() or now.spec is None:
        return None
    spec = now.spec
    seed, start, moves = _playable_part(spec, sent)
    cards = _deal(spec, seed, start)
    if not moves or len(moves) < len(cards):
        return None
    return _Finished(spec, cards, Round(spec.game, spec.board, moves).score().total)


def _good_score(played: _Finished) -> int:
    from fitspress.analysis import play_deal

    return play_deal(played.spec.game, played.spec.board, played.deal).score


def _playable_part(spec: Spec, sent: Message) -> _Played:
    """As much of the page's round as can be played, since the board may have changed under it."""
    game = spec.game
    seed, start, listed = sent.get("seed", int), sent.maybe("start", str), sent.get("moves", list)
    if start is not None and start not in game.deck.start:
        return _Played(seed, None, ())
    # A card that was drawn stands under another rule set, but not once the game itself says to pick one.
    if start is None and _picks_start(game) and sent.maybe("rules", str) == game.rules:
        return _Played(seed, None, ())
    position = Round(game, spec.board)
    with suppress(IllegalMove):
        for move, card in zip(parse_moves(listed) if listed else (), _deal(spec, seed, start), strict=False):
            if not move.answers(game.card(card)):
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


def _legend(spec: Spec, seed: int) -> list[Json]:
    """A line for each of the score's, then those that players apply by hand, and then the rest."""
    entries = list(explanations(spec.board, art.STYLE.words))
    by_hand = len(spec.board.scoring_rules) + len(spec.board.house_rules)
    if card := draw_house_card(spec.game, Random(f"house cards {seed}")):
        entries.insert(by_hand, Entry(f"House card: {card.name}", card.text, icons.house, 1))
        by_hand += 1
    return [
        {
            "name": entry.name,
            "sentence": entry.sentence.removeprefix(f"{entry.name}: "),
            "icon": art.icon(entry),
            "byHand": entry.rule is None and index < by_hand,
        }
        for index, entry in enumerate(entries)
    ]


def _lying(game: Game, piece: str) -> Json:
    return _picture(game, piece, lying(game.piece(piece)))


def _picture(game: Game, piece: str, shape: Shape) -> Json:
    colour = _COLOURS[game.pieces.index(game.piece(piece)) % len(_COLOURS)]
    return {"picture": art.piece(shape, colour), "width": shape.width, "height": shape.height}


def _corner(cells: Sequence[Cell]) -> Json:
    return {"column": min(column for column, _ in cells) + 1, "row": min(row for _, row in cells) + 1}


def _placed(position: Round, move: Move) -> Json | None:
    if move.cells is None:
        return None
    return _picture(position.game, move.piece, normalise(move.cells)) | _corner(move.cells) | move.to_json()


def _turn(position: Round, card: str, pick: str | None) -> Json:
    """The card in hand, with every drop of the piece that is picked from it, or else of its first."""
    game, usable = position.game, position.usable(card)
    piece = pick if pick in usable else next(iter(usable), None)
    return {
        "title": _title(game.card(card)),
        "card": art.card(game, card, "start" if position.must_start else "build"),
        "pass": None if position.must_start else position.passing(card).to_json(),
        "picks": [{"piece": name, "held": position.held[name], **_lying(game, name)} for name in usable],
        "piece": piece,
        "shapes": _shapes(position, card, piece) if piece else [],
    }


def _shapes(position: Round, card: str, piece: str) -> list[Json]:
    game = position.game
    shapes = game.piece(piece).orientations
    named = None if game.card(card).is_plain else card

    def drop(shape: Shape, column: int) -> Json | None:
        cells = position.landing(shape, column)
        if cells is None:
            return None
        move = Move(piece, cells, named)
        return {"move": move.to_json(), **_corner(cells), "total": position.play(move).score().total}

    return [
        {
            **_picture(game, piece, shape),
            "turned": shapes.index(shape.turned()),
            "flipped": shapes.index(shape.flipped() if game.play.flip else shape),
            "drops": [drop(shape, column) for column in range(game.width - shape.width + 1)],
        }
        for shape in shapes
    ]
