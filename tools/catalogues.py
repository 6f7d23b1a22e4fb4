"""Bring the translation catalogues up to date with the code and the bundled specs, and compile them.

Run `python tools/catalogues.py` after changing a printed string or a .po file. It lists what is left to do.
"""

import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from fitspress.drawing.text import describe_unsettable
from fitspress.spec import bundled_games, load
from fitspress.words import CATALOGUES, DOMAIN, LANGUAGES, SPEC_CONTEXT

SOURCE = CATALOGUES.parent.parent
TRANSLATED = [language for language in LANGUAGES if language != "en"]

_FRONT_PAGE = Path(__file__).parent.parent / "website" / "front_page.py"
_KEYWORDS = {"_": None, "translatable": None, "plural": (1, 2)}
_COMMENT = "# A translation of fitspress. See docs/architecture.md."
_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class _Undated(Catalog):
    """Its header has no dates or versions, so a file changes only when a string does."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        kept = [(name, value) for name, value in super().mime_headers if name in _HEADERS]
        return [("Project-Id-Version", DOMAIN), *kept]


def printed_strings() -> Catalog:
    """Everything that needs a translation, file by file."""
    found = Catalog()
    for path in [*sorted(SOURCE.rglob("*.py"), key=Path.as_posix), _FRONT_PAGE]:
        calls = extract_from_file("python", path, _KEYWORDS, ["Translators:"], strip_comment_tags=True)
        for _line, text, comments, _context in calls:
            found.add(text, locations=[(path.name, None)], auto_comments=comments)
    for name in bundled_games():
        game = load(name).game
        texts = [(game.pack_name, "an expansion's name"), (game.description, f"describes {name}")]
        texts.append((game.advice, f"advice for a first game of {name}"))
        for what, entries in (("house rule", game.house_rules), ("house card", game.house_cards)):
            texts += [(entry.name, f"the name of a {what}") for entry in entries]
            texts += [(entry.text, f"a {what}") for entry in entries]
        for board in game.boards:
            texts += [
                (board.name, "a board's name"),
                *((look.name, "the name of a symbol, in the plural") for _, look in board.grid.looks),
                *((zone.name, "the name of a zone on a board") for zone in board.grid.zones),
                *((rule.name, "the name of a house rule") for rule in board.own_house_rules),
                *((rule.text, "a house rule") for rule in board.own_house_rules),
                (board.description, f"describes the board {board.name}"),
            ]
        for text, comment in texts:
            if text:
                found.add(text, locations=[(name, None)], auto_comments=[comment], context=SPEC_CONTEXT)
    return found


def po_path(language: str) -> Path:
    return CATALOGUES / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def stored(language: str) -> Catalog:
    path = po_path(language)
    if path.exists():
        catalogue = read_po(BytesIO(path.read_bytes()), abort_invalid=True)
    else:
        catalogue = Catalog(language, header_comment=_COMMENT, fuzzy=False, charset="utf-8")
    catalogue.__class__ = _Undated
    return catalogue


def merged(strings: Catalog, catalogue: Catalog) -> Catalog:
    """The catalogue with today's strings. A reworded one keeps its translation, marked fuzzy."""
    catalogue.update(strings, update_creation_date=False)
    catalogue.obsolete.clear()
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}  # guessed, and `faults` checks better
    return catalogue


def compiled(catalogue: Catalog) -> bytes:
    buffer = BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def faults(catalogue: Catalog) -> Iterator[str]:
    """Each translation that is missing, or would print wrongly."""
    for message in filter(lambda message: message.id, catalogue):
        for fault in _message_faults(message, catalogue.num_plurals):
            yield f"{catalogue.locale}: {forms(message.id)[0]!r} {fault}"


def _message_faults(message: Message, plurals: int) -> Iterator[str]:
    english, translations = forms(message.id), forms(message.string or "")
    if not all(translations):
        yield "has no translation"
        return
    if message.fuzzy:
        yield "has changed: correct its translation, and remove the line that says fuzzy"
        return
    if len(translations) != (plurals if message.pluralizable else 1):
        yield f"needs {plurals} plural forms"
    for n, text in enumerate(translations):
        if missing := describe_unsettable(text):
            yield f"has characters that the font lacks: {missing}"
        if message.context == SPEC_CONTEXT:  # printed as it stands
            continue
        wanted = _fields(english[-1])
        # A singular may spell its count out.
        optional = {"count"} if message.pluralizable and n == 0 else set()
        try:
            if not wanted - optional <= _fields(text) <= wanted | optional:
                yield f"must have the fields {sorted(wanted)}"
        except ValueError:
            yield "has a brace that does not pair up"


def _fields(text: str) -> set[str]:
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name is not None}


def save(catalogue: Catalog) -> None:
    path = po_path(str(catalogue.locale))
    path.parent.mkdir(parents=True, exist_ok=True)
    buffer = BytesIO()
    write_po(buffer, catalogue, width=110, no_location=True)
    path.write_bytes(buffer.getvalue().rstrip() + b"\n")
    path.with_suffix(".mo").write_bytes(compiled(catalogue))


def main() -> int:
    strings = printed_strings()
    left = []
    for language in TRANSLATED:
        catalogue = merged(strings, stored(language))
        save(catalogue)
        left += faults(catalogue)
    print(*left, f"{len(strings)} strings in {', '.join(TRANSLATED)}: {len(left)} to put right.", sep="\n")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
