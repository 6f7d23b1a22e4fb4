"""The catalogues against the code, and the translator against the catalogues."""

import gettext
import re
from collections import Counter
from io import BytesIO

import pytest
from babel.messages import Catalog

from fitspress.problems import ProblemError
from fitspress.words import CATALOGUES, LANGUAGES, translator
from tools import catalogues

REMEDY = "Run python tools/catalogues.py, and translate what it lists."


@pytest.fixture(scope="module")
def strings():
    return catalogues.printed_strings()


def keys(catalogue):
    return {(message.context, catalogues.forms(message.id)) for message in catalogue if message.id}


def test_every_language_has_a_catalogue_and_every_catalogue_a_language():
    assert sorted(path.name for path in CATALOGUES.iterdir()) == sorted(set(LANGUAGES) - {"en"})


@pytest.mark.parametrize("language", catalogues.TRANSLATED)
def test_no_string_is_missing_or_stale(strings, language):
    assert keys(catalogues.stored(language)) == keys(strings), REMEDY


@pytest.mark.parametrize("language", catalogues.TRANSLATED)
def test_every_translation_has_its_fields_and_plurals_and_can_be_set(language):
    assert list(catalogues.faults(catalogues.stored(language))) == []


@pytest.mark.parametrize("language", catalogues.TRANSLATED)
def test_the_compiled_catalogue_is_up_to_date(language):
    shipped = catalogues.po_path(language).with_suffix(".mo").read_bytes()
    fresh = catalogues.compiled(catalogues.stored(language))
    shipped, fresh = (gettext.GNUTranslations(BytesIO(content))._catalog for content in (shipped, fresh))
    assert shipped == fresh, REMEDY


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Game {number}", "", "no translation"),
        ("Game {number}", "Partie", "fields"),
        ("Game {number}", "Partie {nummer}", "fields"),
        ("Game {number}", "Partie {number", "brace"),
        ("Total", "合計", "font lacks"),
        (("{count} game", "{count} games"), ("{count} Partie",), "2 plural forms"),
        (("{count} game", "{count} games"), ("Eine Partie", "Partien"), "fields"),
    ],
)
def test_a_bad_translation_is_found(english, translation, fault):
    catalogue = Catalog("de")
    catalogue.add(english, translation)
    (found,) = catalogues.faults(catalogue)
    assert fault in found


def test_a_reworded_string_keeps_its_translation_until_someone_has_checked_it():
    old, new = Catalog("de"), Catalog()
    old.add("Cut at the marks.", "An den Marken schneiden.")
    old.add("Gone", "Weg")
    new.add("Cut it at the marks.")
    merged = catalogues.merged(new, old)
    assert [message.string for message in merged if message.id] == ["An den Marken schneiden."]
    assert "has changed" in next(catalogues.faults(merged))


def test_plurals_and_decimals_follow_the_language():
    sheets = {
        language: [translator(language).plural("{count} game", "{count} games", n) for n in (0, 1, 2)]
        for language in ("en", "es", "fr")
    }
    assert sheets["en"] == ["0 games", "1 game", "2 games"]
    assert sheets["es"] == ["0 partidas", "1 partida", "2 partidas"]
    assert sheets["fr"] == ["0 partie", "1 partie", "2 parties"]
    assert [translator(language).decimal(-1.5) for language in ("en", "de")] == ["−1.5", "−1,5"]


def test_an_unknown_language_is_refused():
    with pytest.raises(ProblemError, match="en, es, de, fr"):
        translator("xx")


def test_no_sentence_is_in_the_catalogue_of_another_language():
    sentences = Counter(
        text
        for language in catalogues.TRANSLATED
        for text in {
            form for message in catalogues.stored(language) for form in catalogues.forms(message.string)
        }
        if len(re.findall(r"(?<!\{)\b[^\W\d]{3,}", text)) > 2
    )
    assert [text for text, count in sentences.items() if count > 1] == []
