"""Everything that is printed, in every language, measured on the written PDF."""

import re
from dataclasses import replace
from functools import cache

import pytest

from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Page, Text
from fitspress.drawing.shapes import rect
from fitspress.export.pdf import pdf_bytes
from fitspress.imposition.paper import PAPERS
from fitspress.products.pad import STYLES, PadOptions, pad_pdf, plan_pad
from fitspress.spec import bundled_games, load
from fitspress.words import LANGUAGES
from tests.support.lettering import faults_in, lines_on
from tests.support.measure import pages_of
from tests.support.pads import once_through
from tools import catalogues

TILED = "build bento --players 1 --backs none --cell 30 --paper 148x210"
# Between them these print every part, and every kind of direction. Letter is the shorter page.
COMMANDS = [
    "build fits --players 1 --rules published --paper letter",
    "build mini-fits --players 2 --backs manual --layout spaced --back-offset 1.5,-2",
    "build bento --players 1 --backs duplex --flip short --cell 8",
    TILED,
    "build fits --edition quick --colors teal-2 --only kit --backs duplex --paper letter",
    "build mini-fits --edition mounted --players 1 --paper letter",
    "build fits --large-print --players 1 --theme mono --only kit",
    "build junior --edition quick --players 1 --paper letter",
    "build expeditions --players 1",
    "build playground --players 1",
    "build day-trips --players 1 --rules discard",
    "calibrate --paper letter --back-offset 1,1",
    "puzzles fits --count 4",
    "puzzles day-trips --count 4 --booklet --paper letter",
    "analyze mini-fits/2 --games 40",
    "analyze playground/3 --games 40",
]
# A kit's other files repeat the pages of these.
WHOLE_FILES = ("kit.pdf", "kit-backs.pdf", "box.pdf", "out.pdf")
# Names of games, papers and a licence, and the command that the calibration page quotes.
UNTRANSLATED = {"fits", "mini", "bento", "junior", "letter", "mit"}
UNTRANSLATED |= {"calibrate", "back", "offset", "remember", "long", "short"}


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"\{\w+\}", " ", text).lower()))


@cache
def vocabulary(language):
    translations = (
        form
        for message in catalogues.stored(language)
        if message.id
        for form in catalogues.forms(message.string)
    )
    return words_in(" ".join(translations)) | UNTRANSLATED


def foreign_words(pdf, language):
    """Words that no translation has: English that missed the catalogue, or a word broken to fit."""
    if language == "en":
        return set()
    printed = " ".join(line.text for page in pages_of(pdf) for line in lines_on(page))
    return words_in(printed) - vocabulary(language)


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("command", COMMANDS)
def test_text_is_translated_and_keeps_to_its_place(run, tmp_path, command, language):
    output = (
        ["-o", tmp_path, "--format", "pdf"] if command.startswith("build") else ["-o", tmp_path / "out.pdf"]
    )
    run(*command.split(), *output, "--lang", language)
    files = [path for path in sorted(tmp_path.rglob("*.pdf")) if path.name in WHOLE_FILES]
    assert files
    assert [f"{path.name} {fault}" for path in files for fault in faults_in(path, command == TILED)] == []
    assert {word for path in files for word in foreign_words(path, language)} == set()


@pytest.mark.slow
@pytest.mark.parametrize("language", catalogues.TRANSLATED)
@pytest.mark.parametrize("style", STYLES)
def test_pads_are_translated_and_keep_to_their_places(style, language):
    cases = [(name, "quarter-letter", "letter") for name in bundled_games()]
    cases += [("fits", "a7", "a4"), ("day-trips", "a7", "a4"), ("expeditions", "a7", "a4")]
    for name, size, paper in cases:
        game = load(name, "published" if name == "fits" else "standard").game
        pad = plan_pad(game, PadOptions(PAPERS[paper], style, size, cover=name == "fits", language=language))
        pdf = pad_pdf(replace(once_through(pad), loose=pad.loose if name == "fits" else {}))
        assert (name, size, faults_in(pdf), foreign_words(pdf, language)) == (name, size, [], set())


def test_bundled_names_are_translated_and_a_users_own_never_are(run, tmp_path):
    board = tmp_path / "mine.toml"
    board.write_text('name = "Windows"\ngrid = """\n' + ". . . . . .\n" * 12 + '"""\n')
    run("pad", board, "--lang", "de", "--names", "Winner,Red", "-o", tmp_path / "mine.pdf")
    run("pad", "fits/2", "--lang", "de", "--title", "Total", "-o", tmp_path / "ours.pdf")
    mine, ours = (words_in(pages_of(tmp_path / name)[0].text) for name in ("mine.pdf", "ours.pdf"))
    assert {"windows", "winner", "red", "tupfen"} <= mine
    assert {"fenster", "total"} <= ours
    assert "fenster" not in mine


@pytest.mark.parametrize(
    ("items", "fault"),
    [
        ([Text("Wertung", 20, 20, 1.6, "#000000")], "shrunk"),
        ([Text("Wertung", 90, 20, 3, "#000000")], "margin"),
        ([Text("Wertung", 20, 20, 3, "#000000"), Text("+3", 28, 21, 3, "#000000")], "overprints"),
        ([rect(Box(10, 10, 15, 15), None, "#000000"), Text("Wertung", 20, 20, 3, "#000000")], "crosses"),
        ([rect(Box(10, 10, 40, 15), "#ffcc00", radius=2), Text("Wertung", 45, 20, 3, "#000000")], "crosses"),
    ],
)
def test_the_measure_finds_each_kind_of_fault(items, fault):
    pdf = pdf_bytes([Page(100, 100, tuple(items))], "test")
    (found,) = faults_in(pdf)
    assert fault in found
    assert foreign_words(pdf, "fr") == {"wertung"}
