"""The languages that fitspress prints in. Each is declared here, and has a catalogue in `locales/`."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

NamePart = Literal["first", "last", "whole"]


class Language(NamedTuple):
    name: str  # as its own speakers write it
    # What stands over a column of people's names: regular expressions, in lower case and without accents.
    headings: Mapping[NamePart, str]


DEFAULT_LANGUAGE = "en"
"""The language of the source, which needs no catalogue."""

LANGUAGES = {
    "en": Language(
        "English",
        {
            "first": r"(first|given) ?names?|forenames?|first",
            "last": r"(last|family) ?names?|surnames?|last",
            "whole": r"(full |player'?s? |student )?names?|players?|participants?|students?|pupils?|members?",
        },
    ),
    "es": Language(
        "Español",
        {"last": r"apellidos?", "whole": r"nombres?( completo)?|jugador(es|a)?|participantes?|alumnos?"},
    ),
    "de": Language(
        "Deutsch",
        {
            "first": r"vorname",
            "last": r"nachname|familienname",
            "whole": r"namen|spieler(in)?|teilnehmer|schuler",
        },
    ),
    "fr": Language(
        "Français",
        {"first": r"prenom", "last": r"nom de famille", "whole": r"noms?( complet)?|joueurs?|eleves?"},
    ),
}
