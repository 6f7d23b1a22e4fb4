"""The page that a visitor sees first, in each language. It needs no Python."""

import json
from collections.abc import Iterable
from html import escape
from pathlib import Path
from string import Template

from fitspress.imposition.paper import PAPERS as PAPER_SIZES
from fitspress.parts.labels import board_name, game_title, notice
from fitspress.products.kit.editions import EDITIONS
from fitspress.spec import MAIN_GAMES, bundled_games, load
from fitspress.studio.links import link_to
from fitspress.studio.messages import Json
from fitspress.words import LANGUAGES, Translator, translatable, translator
from website.ready import CRAFTS, PAPERS, order

_TEMPLATE = Template((Path(__file__).parent / "static" / "front.html").read_text(encoding="utf-8"))
_WHOLE_CLASS = 40
_FIRST = {"game": MAIN_GAMES[0], "craft": CRAFTS[1], "players": "4", "paper": "a4", "theme": "color"}

_TEXTS = {
    "title": translatable("Print a puzzle game, and play it tonight"),
    "lead": translatable(
        "Turn over a card, and slide that piece down your board. Cover the dots, keep the bonuses open, "
        "and see who builds best. Everyone plays at the same time."
    ),
    "free": translatable("A free, unofficial edition of Reiner Knizia’s FITS, for your own printer."),
    "in_play": translatable("Two boards, partly filled with pieces"),
    "languages": translatable("Language"),
    "kit": translatable("Get your game"),
    "which_game": translatable("Which game?"),
    "how_many": translatable("How many players?"),
    "how_much": translatable("How much cutting and gluing?"),
    "which_paper": translatable("Which paper?"),
    "which_ink": translatable("How much ink?"),
    "download": translatable("Download the PDF"),
    "more": translatable("More options"),
    "pad": translatable("A score pad with your names"),
    "pad_about": translatable("For the game, paper and ink that you chose above."),
    "names": translatable("Names, with commas between them"),
    "boxed": translatable("We play with the boxed game"),
    "download_pad": translatable("Download the pad"),
    "design": translatable("Design your own board"),
    "design_about": translatable(
        "Paint a board and see its best score proven. Then play it, print it, or send it to a friend. "
        "The studio is in English."
    ),
    "studio": translatable("Open the studio"),
    "gallery": translatable("All the boards"),
    "gallery_about": translatable("Choose one to play it on screen, or to change it."),
    "private": translatable(
        "Everything is made in your browser. There is no account, and nothing is uploaded."
    ),
    "kept": translatable("This site now works without a network too."),
    "licences": translatable("Licences"),
}
_SCRIPT_TEXTS = {
    "sheets": translatable("Sheets to print: {sheets}"),
    "time": translatable("About {time} to make"),
    "actualSize": translatable("Print at 100%, not “fit to page”."),
    "toOrder": translatable("This one is made in your browser. The first time, that loads about 10 MB."),
    "loading": translatable("Loading… {percent}%"),
    "making": translatable("Making your PDF…"),
    "failed": translatable("Loading stopped. Check your network, and press the button again."),
    "refused": translatable("This cannot be made."),
    "tooMany": translatable("Up to {players} players"),
}
_LEFT_OPEN = {name: f"{{{name}}}" for name in ("sheets", "time", "percent", "players")}  # for the script
_GAMES = (
    translatable("Four rounds, on tall boards"),
    translatable("Two rounds: shorter, and easier for children"),
)
_CRAFTS = {
    "pencil": (translatable("Pencil game"), translatable("Nothing to cut: draw the pieces.")),
    "quick": (translatable("Quick edition"), translatable("Scissors only. Play flat on the table.")),
    "mounted": (
        translatable("Mounted edition"),
        translatable("Stick labels on thick card, and cut with a knife."),
    ),
    "full": (translatable("Full edition"), translatable("Card, glue and a knife. With trays to build.")),
}
_INKS = {
    "color": translatable("Full colour"),
    "low-ink": translatable("Less ink"),
    "mono": translatable("Black and white"),
}


def front_page(language: str, ready: Json, fields: dict[str, str]) -> str:
    """`ready` lists the PDFs in this language. `fields` name the site's folders, and fill the page's head."""
    _ = translator(language)
    games = {name: load(name).game for name in MAIN_GAMES}
    first = "-".join(_FIRST[name] for name in ("game", "craft", "players", "paper"))
    data = {
        "ready": ready,
        "folder": fields["ready"],
        "orders": {c: {paper: order(c, paper, language)._asdict() for paper in PAPERS} for c in CRAFTS},
        "mostPlayers": {craft: _most_players(craft) for craft in CRAFTS},
        "texts": {key: _(text, **_LEFT_OPEN) for key, text in _SCRIPT_TEXTS.items()},
    }
    return _TEMPLATE.substitute(
        {key: escape(_(text)) for key, text in _TEXTS.items()},
        **fields,
        language=language,
        language_links=_language_links(language),
        games=_cards("game", ((n, g.name, _(t)) for (n, g), t in zip(games.items(), _GAMES, strict=True))),
        players="".join(
            f"<option{' selected' * (f'{count}' == _FIRST['players'])}>{count}</option>"
            for count in range(1, _WHOLE_CLASS + 1)
        ),
        crafts=_cards("craft", ((craft, *map(_, _CRAFTS[craft])) for craft in CRAFTS)),
        papers=_options((paper, PAPER_SIZES[paper].label) for paper in PAPERS),
        inks=_options((theme, _(label)) for theme, label in _INKS.items()),
        first_pdf=f"{fields['ready']}/{first}-{language}.pdf",
        shelves="".join(_shelf(name, fields["app"], _) for name in bundled_games()),
        credit=escape(notice(games[MAIN_GAMES[0]], _)),
        data=json.dumps(data, ensure_ascii=False).replace("<", "\\u003c"),
    )


def _most_players(craft: str) -> int:
    if craft not in EDITIONS:
        return _WHOLE_CLASS
    return EDITIONS[craft].most_players or min(load(name).game.players for name in MAIN_GAMES)


def _language_links(current: str) -> str:
    return "".join(
        f'<a href="{code}.html" lang="{code}" aria-label="{LANGUAGES[code].name}" '
        f'aria-current="{str(code == current).lower()}">{code.upper()}</a>'
        for code in LANGUAGES
    )


def _cards(name: str, choices: Iterable[tuple[str, ...]]) -> str:
    return "".join(
        f'<label><input type="radio" name="{name}" value="{value}"{" checked" * (value == _FIRST[name])}>'
        f"<b>{escape(title)}</b><span>{escape(about)}</span><small></small></label>"
        for value, title, about in choices
    )


def _options(choices: Iterable[tuple[str, str]]) -> str:
    return "".join(f'<option value="{value}">{escape(label)}</option>' for value, label in choices)


def _shelf(name: str, app: str, _: Translator) -> str:
    game = load(name).game
    boards = "".join(
        f'<li><a href="studio.html#spec={link_to(load(f"{name}/{number}"))}">'
        f'<img src="{app}/pictures/{name}-{number}.webp" alt="" loading="lazy" '
        f'width="{game.width * 16}" height="{game.height * 16}">{escape(board_name(board, _))}</a></li>'
        for number, board in enumerate(game.boards, 1)
    )
    label = escape(_("Print these boards"))
    button = f'<button type="button" data-game="{name}">{label}</button>' * (name not in MAIN_GAMES)
    return (
        f'<section class="shelf"><header><h3>{escape(game_title(game, _))}</h3>{button}</header>'
        f'<div class="outcome" role="status"></div><ul>{boards}</ul></section>'
    )
