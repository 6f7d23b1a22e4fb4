"""The languages that fitspress prints in. Each is declared here, and has a catalogue in `locales/`."""

from typing import NamedTuple

from fitspress.words.list_words import ENGLISH, FRENCH, GERMAN, SPANISH, ListWords


class Language(NamedTuple):
    name: str  # as its own speakers write it
    list_words: ListWords


DEFAULT_LANGUAGE = "en"
"""The language of the source, which needs no catalogue."""

LANGUAGES = {
    "en": Language("English", ENGLISH),
    "es": Language("Español", SPANISH),
    "de": Language("Deutsch", GERMAN),
    "fr": Language("Français", FRENCH),
}
