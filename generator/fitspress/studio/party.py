"""Fitting a product to the number of people who will play, which an order gives once for all products."""

import re
from contextlib import suppress

from fitspress.engine import Game
from fitspress.problems import ProblemError
from fitspress.products.pad import LESSON, PadOptions, plan_pad
from fitspress.spec import limits
from fitspress.studio.messages import Json, Message


def party_size(order: Message) -> int:
    """How many will play; 0 if the order does not say, or has what no form would take."""
    players = (order.maybe("players", str) or "").strip()
    return int(players) if re.fullmatch(r"[0-9]{1,3}", players) else 0


def for_party(product: str, answers: Json, game: Game, players: int) -> Json:
    """The answers, with enough sets, columns or sheets for everyone. What was chosen by name is kept."""
    if product == "kit" and players:
        return {"players": players} | answers
    if product != "pad":
        return answers
    names = len(answers.get("names", ()))
    people, style = max(players, names), answers.get("style")
    if style is None and people > limits.PLAYERS and "players" not in answers:
        return answers | {"style": "player"}
    if style in (None, "table") and names < players <= limits.PLAYERS:
        return {"players": players} | answers
    if style in ("pencil", LESSON) and players and "sheets" not in answers:
        with suppress(ProblemError):  # it is reported when the pad is made
            pad = plan_pad(game, PadOptions.read(answers))
            games = pad.options.games or 1
            return answers | {"sheets": people * games * len(pad.stack.sheet_arts if pad.stack else ())}
    return answers
