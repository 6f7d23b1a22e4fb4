"""Telling headings, titles and notes from names by their words, in any language that fitspress knows."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Literal

from fitspress.words.languages import LANGUAGES
from fitspress.words.list_words import OTHER_LANGUAGES

Heading = Literal["name", "first", "last", "second_last", "person", "people"]
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})  # so that Schüler is not the surname Schuler
_ASIDE = re.compile(r"(?<=\w)\s*\([^()]*\)|^\d+[.)]")  # as in "Name (optional)" and "1. Your name"
_LONGEST = 300  # no heading is longer, and a longer cell is not worth the time


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """The words alone, in the spelling of `ListWords`."""
    letters = unicodedata.normalize("NFD", text[:_LONGEST].casefold().translate(_UMLAUTS))
    bare = unicodedata.normalize("NFKC", "".join(c for c in letters if not unicodedata.combining(c)))
    return " ".join(re.findall(r"[^\W_]+", bare))


@cache
def _pattern(*fields: str) -> re.Pattern[str]:
    every = (*(language.list_words for language in LANGUAGES.values()), OTHER_LANGUAGES)
    choices = filter(None, (getattr(words, field) for field in fields for words in every))
    return re.compile(rf"\b(?:{'|'.join(choices)})\b")


def is_one_of(text: str, *fields: str) -> bool:
    """Whether the whole text is one of the words in these fields of `ListWords`."""
    return bool(_pattern(*fields).fullmatch(plain(text)))


def words_from(text: str, *fields: str) -> list[str]:
    """The words from these fields of `ListWords` that occur in the text."""
    return [match[0] for match in _pattern(*fields).finditer(plain(text))]


def other_words(text: str, *fields: str) -> list[str]:
    """The words of the text that are in none of these fields, apart from numbers."""
    return [word for word in _pattern(*fields).sub(" ", plain(text)).split() if not word.isdigit()]


@lru_cache(maxsize=4096)
def heading_of(cell: str) -> Heading | None:
    """What a heading says that its column holds, if that is the players' own names or a part of them."""
    cell = _ASIDE.sub("", cell)
    kinds: tuple[Heading, ...] = ("second_last", "last", "first", "name", "people", "person")
    found = [kind for kind in kinds if words_from(cell, kind)]
    if not found or other_words(cell, *kinds, "padding"):
        return None
    if found[0] in ("people", "person"):  # "Player 1" and "Kind of" could be anything
        return found[0] if not re.search(r"\d", cell) and len(words_from(cell, "padding")) < 2 else None
    rest = " ".join(other_words(cell, "second_last", "last"))
    if found[0] == "last" and (words_from(rest, "first", "name") or "first" in found):
        return "name"  # as in "First and last name" and "Nombre y apellidos"
    if found[0] == "first" and words_from(" ".join(other_words(cell, "first")), "name"):
        return "name"  # as in "Nom et prénom"
    return "name" if found[0] == "last" and "vor" in plain(cell).split() else found[0]


def is_sure_heading(cell: str) -> bool:
    """Whether it heads names, and could not be anybody's name or role as "Player" and "Last" could."""
    return heading_of(cell) not in (None, "person") and not is_also_a_surname(cell)


def is_also_a_surname(heading: str) -> bool:
    """Whether it is the bare word "First" or "Last", which heads a column only beside the other."""
    return re.sub(r"[\d ]", "", plain(_ASIDE.sub("", heading))) in ("first", "last")
