"""What the front page offers, and the PDFs of its usual choices, made by the call that the engine runs."""

from collections.abc import Iterable
from itertools import product
from threading import Event
from typing import NamedTuple

from fitspress.products.editing import Workspace
from fitspress.products.kit.editions import EDITIONS
from fitspress.spec import MAIN_GAMES
from fitspress.studio.calls import Calls
from fitspress.studio.jobs import Job
from fitspress.studio.messages import Json, Message
from fitspress.words import LANGUAGES
from website.cache import Files

PAPERS = {"a4": "a5", "letter": "half-letter"}
"""Each with its half, which leaves room for a child's pencil."""
CRAFTS = ("pencil", *EDITIONS)
"""From the least work to the most."""
USUAL_PLAYERS = (2, 3, 4)
GAMES = {**dict.fromkeys(MAIN_GAMES, CRAFTS), "junior": ("quick",)}
"""The games to choose from, each with the crafts that are ready. More would slow the site's build."""


class Order(NamedTuple):
    """What the `print` call is asked for, besides the game and the number of players."""

    product: str
    chosen: dict[str, str]


def order(craft: str, paper: str, language: str) -> Order:
    common = {"paper": paper, "language": language}
    if craft == "pencil":
        return Order("pad", {**common, "style": "pencil", "size": PAPERS[paper], "large_pieces": "none"})
    return Order("kit", {**common, "edition": craft})


def ready_pdfs(player_counts: Iterable[int]) -> tuple[Files, dict[str, Json]]:
    """The files; and for each language, what is known of each, by GAME-CRAFT-PLAYERS-PAPER."""
    calls = Calls(Workspace(None), {})
    files: Files = {}
    index: dict[str, Json] = {language: {} for language in LANGUAGES}
    kits = [(game, craft) for game, crafts in GAMES.items() for craft in crafts]
    for language, (game, craft), players, paper in product(LANGUAGES, kits, player_counts, PAPERS):
        options = {**order(craft, paper, language)._asdict(), "game": game, "players": f"{players}"}
        printed = calls.print(Message({"options": options}), Job(lambda _news: None, Event()))
        (file,) = printed["files"]
        found = calls.pdf_maker.fetch(file["address"].removeprefix("/pdf/"))
        assert found is not None
        key = f"{game}-{craft}-{players}-{paper}"
        files[f"{key}-{language}.pdf"] = found[1]
        index[language][key] = {"sheets": printed["sheets"], "minutes": printed["minutes"]}
    return files, index
