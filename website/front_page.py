"""The page that a visitor sees first, in each language. It needs no Python."""

import json
from collections.abc import Iterable, Iterator, Mapping
from html import escape
from pathlib import Path
from string import Template

from fitspress.engine import Game
from fitspress.imposition.paper import PAPERS as PAPER_SIZES
from fitspress.parts.labels import age_and_time, board_name, game_title, notice
from fitspress.products.editing import link_to
from fitspress.products.kit.editions import EDITIONS
from fitspress.spec import MAIN_GAMES, bundled_games, limits, load
from fitspress.studio.messages import Json
from fitspress.words import LANGUAGES, Translator, translatable, translator
from website.ready import CRAFTS, GAMES, PAPERS, order

_TEMPLATE = Template((Path(__file__).parent / "static" / "front.html").read_text(encoding="utf-8"))
_WHOLE_CLASS = 40
_LESSON_GAME = "mini-fits"  # its two rounds fit a lesson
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
    "estimates": translatable("Ages and playing times are our estimates."),
    "how_many": translatable("How many players?"),
    "how_much": translatable("How much cutting and gluing?"),
    "which_paper": translatable("Which paper?"),
    "which_ink": translatable("How much ink?"),
    "large_print": translatable("Large print: bigger letters, boards and cards, on more sheets"),
    "download": translatable("Download the PDF"),
    "more": translatable("More options"),
    "to_lesson": translatable("Teaching a class? Start with the lesson."),
    "lesson": translatable("A lesson for a class"),
    "lesson_about": translatable(
        "A pencil sheet for each pupil, and slides that show the cards. There is nothing to cut. "
        "We estimate 45 minutes for Mini FITS."
    ),
    "class_list": translatable("Your class list, if you want names on the sheets"),
    "download_lesson": translatable("Download the lesson"),
    "tournament": translatable("For a club evening: a tournament with its results"),
    "pad": translatable("A score pad with your names"),
    "pad_about": translatable("For the game, players, paper and ink that you chose above."),
    "names": translatable("Names, with commas between them, or a pasted list"),
    "boxed": translatable("We play with the boxed game"),
    "download_pad": translatable("Download the pad"),
    "design": translatable("Design your own board"),
    "design_about": translatable(
        "Paint a board and see its best score proven. Then play it, print it, or send it to a friend. "
        "The studio is in English."
    ),
    "studio": translatable("Open the studio"),
    "own_game": translatable("Or make a whole game, with your own pieces and cards"),
    "gallery": translatable("All the boards"),
    "gallery_about": translatable(
        "Print one to go with the game that you chose above. Or open it, to play it on screen or change it."
    ),
    "private": translatable(
        "Everything is made in your browser. There is no account, and nothing is uploaded."
    ),
    "kept": translatable("This site now works without a network too."),
    "not_kept": translatable(
        "This site could not be stored, so it still needs a network. Check your connection and free space."
    ),
    "again": translatable("Try again"),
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
    "cancel": translatable("Cancel"),
    "lessonSheets": translatable("Pencil game"),
    "slides": translatable("Caller’s slides"),
    "showSlides": translatable("Show them on a full screen, a page at a time."),
    "padTitle": translatable("Score pad"),
    "players": translatable("Players: {players}"),
    "tooMany": translatable("Up to {players} players"),
    "large": translatable("Large print"),
    "notLarge": translatable("Not in large print"),
    "printFor": translatable("Print it for {players} players"),
    "sheetEach": translatable("Separate sheets for each player"),
}
# For each refusal, by its problem's code: the cause, and the next step.
_REFUSALS = {
    "too-many-players": (
        translatable("In this edition, {game} is for up to {players} players."),
        translatable("For more, choose the quick edition or the pencil game."),
    ),
    "unsettable-text": (
        translatable("We cannot print the letters in: {names}"),
        translatable("Spell them in Latin, Greek or Cyrillic letters, or write them in by hand."),
    ),
    "text-too-long": (
        translatable("A name is too long for its place on the sheet."),
        translatable("Shorten the longest, for example to a first name."),
    ),
    "system-error": (
        translatable("The browser stopped this work."),
        translatable("Close other tabs, and press the button again."),
    ),
    "other": (
        translatable("This cannot be made."),
        translatable("Choose A4 or Letter paper, or another edition."),
    ),
}
# The script fills these in.
_LEFT_OPEN = {name: f"{{{name}}}" for name in ("sheets", "time", "percent", "players", "game", "names")}
_GAMES = (
    translatable("Start here: four rounds, on tall boards"),
    translatable("Two rounds: shorter, and easier for children"),
    translatable("Nothing to read. No child has tried it yet."),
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
    games = {name: load(name).game for name in GAMES}
    first = "-".join(_FIRST[name] for name in ("game", "craft", "players", "paper"))
    data = {
        "ready": ready,
        "folder": fields["ready"],
        "orders": {c: {paper: order(c, paper, language)._asdict() for paper in PAPERS} for c in CRAFTS},
        "games": {name: _game_json(name) for name in bundled_games()},
        "papers": {name: paper.label for name, paper in PAPER_SIZES.items()},
        "notLarge": [name for name, edition in EDITIONS.items() if not edition.plain_paper],
        "oneTable": limits.PLAYERS,
        "texts": {key: _(text, **_LEFT_OPEN) for key, text in _SCRIPT_TEXTS.items()},
        "refusals": {code: [_(text, **_LEFT_OPEN) for text in texts] for code, texts in _REFUSALS.items()},
    }
    return _TEMPLATE.substitute(
        {key: escape(_(text)) for key, text in _TEXTS.items()},
        **fields,
        language=language,
        language_links=_language_links(language),
        games=_cards("game", _game_cards(games, _)),
        lesson_games=_options(((name, game.name) for name, game in games.items()), _LESSON_GAME),
        players=_options(((f"{n}", f"{n}") for n in range(1, _WHOLE_CLASS + 1)), _FIRST["players"]),
        crafts=_cards("craft", ((craft, *map(_, _CRAFTS[craft])) for craft in CRAFTS)),
        papers=_options((paper, PAPER_SIZES[paper].label) for paper in PAPERS),
        inks=_options((theme, _(label)) for theme, label in _INKS.items()),
        first_pdf=f"{fields['ready']}/{first}-{language}.pdf",
        shelves="".join(_shelf(name, fields["app"], _) for name in bundled_games()),
        credit=escape(notice(games[MAIN_GAMES[0]], _)),
        data=json.dumps(data, ensure_ascii=False).replace("<", "\\u003c"),
    )


def _game_cards(games: Mapping[str, Game], _: Translator) -> Iterator[tuple[str, ...]]:
    for (name, game), about in zip(games.items(), _GAMES, strict=True):
        yield name, game.name, _(about), *age_and_time(game, _).split(" · ")


def _game_json(name: str) -> Json:
    """The game whose pieces it uses, and the most players that each craft serves."""
    game = load(name).game
    most = {craft: edition.most_players or game.players for craft, edition in EDITIONS.items()}
    return {"base": game.key, "mostPlayers": dict.fromkeys(CRAFTS, _WHOLE_CLASS) | most}


def _language_links(current: str) -> str:
    return "".join(
        f'<a href="{code}.html" lang="{code}" aria-label="{LANGUAGES[code].name}" '
        f'aria-current="{str(code == current).lower()}">{code.upper()}</a>'
        for code in LANGUAGES
    )


def _cards(name: str, choices: Iterable[tuple[str, ...]]) -> str:
    return "".join(
        f'<label><input type="radio" name="{name}" value="{value}"'
        f"{' checked' if value == _FIRST[name] else ''}>"
        f"<b>{escape(title)}</b><span>{'</span><span>'.join(map(escape, lines))}</span>"
        "<small></small></label>"
        for value, title, *lines in choices
    )


def _options(choices: Iterable[tuple[str, str]], first: str = "") -> str:
    return "".join(
        f'<option value="{value}"{" selected" if value == first else ""}>{escape(label)}</option>'
        for value, label in choices
    )


def _shelf(name: str, app: str, _: Translator) -> str:
    game = load(name).game
    title = escape(game_title(game, _))
    boards = "".join(_board(name, number, app, _) for number in range(1, len(game.boards) + 1))
    base = escape(_("An expansion for {game}", game=game.name))
    heading = f"{title}<small>{base}</small>" if game.kind == "pack" else title
    label = escape(_("Print these boards"))
    button = f'<button type="button" data-game="{name}" data-title="{title}">{label}</button>'
    return (
        f'<section class="shelf"><header><h3>{heading}</h3>{"" if name in MAIN_GAMES else button}</header>'
        f'<ul>{boards}</ul><div class="outcome" role="status"></div></section>'
    )


def _board(game: str, number: int, app: str, _: Translator) -> str:
    """Its picture, which opens it in the studio, and a button that prints it."""
    spec = load(f"{game}/{number}")
    name = board_name(spec.board, _)
    label = _("Print “{board}” as a PDF", board=name)
    return (
        f'<li><a href="studio.html#spec={escape(link_to(spec))}">'
        f'<img src="{app}/pictures/{game}-{number}.webp" alt="" loading="lazy" '
        f'width="{spec.game.width * 16}" height="{spec.game.height * 16}">{escape(name)}</a>'
        f'<button type="button" data-game="{game}/{number}" data-title="{escape(name)}" '
        f'aria-label="{escape(label)}">'
        '<svg aria-hidden="true"><use href="#i-print"/></svg>PDF</button></li>'
    )
