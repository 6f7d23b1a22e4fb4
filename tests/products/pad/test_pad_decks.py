"""Pads for games with decks of their own, read back from the written files."""

import json
import re
from itertools import combinations, islice

import pytest

from fitspress.engine import check_deal
from fitspress.spec import load
from tests.support.decks import DOCKSIDE
from tests.support.lettering import faults_in
from tests.support.measure import pages_of
from tests.words.test_printed_languages import foreign_words

GRID = 'grid = """\n' + ". . . . . .\n" * 9 + '. 2 . . . .\n"""'
MINI = 'name = "Quarry"\nextends = "mini-fits"\n'
QUARRY = f"""{MINI}
[copies]
L3 = 3
[decks]
start = []
build = ["L3", "L3", "T4/S4/L4/U5", "*", "*", "P5", "V5/Y5", "W5/N5/F5", "L5/T5"]
[[boards]]
{GRID}
[boards.decks]
without = ["*", "L3"]
turns = 5
[[boards]]
{GRID}
"""
PENCIL = ("--style", "pencil", "--sheets", 1, "--large-pieces", "none")
TOURNAMENT = ("--style", "tournament", "--names", "Ana,Ben,Cy,Dee", "--games", 1)


@pytest.fixture
def pad(run, tmp_path):
    def make(spec, *options):
        (tmp_path / "game.toml").write_text(spec, encoding="utf-8")
        return run("pad", tmp_path / "game.toml", "-o", tmp_path / "pad.pdf", *options)

    return make


def texts(tmp_path):
    return [" ".join(page.text.split()) for page in pages_of(tmp_path / "pad.pdf")]


ADDITIONS = {
    "chooses just one": '[decks]\nbuild = ["T4/S4", {others}]',
    "wild card": '[decks]\nbuild = ["*", "T4", "S4", {others}]',
    "only 9 calls": "[decks]\nturns = 9",
    "turn it but never flip": "[play]\nflip = false",
    "House card “Storm”: Shake.": '[[house_cards]]\nname = "Storm"\ntext = "Shake."',
    "Passing: It costs 1.": '[[house_rules]]\nname = "Passing"\ntext = "It costs 1."',
    "Round 1 leaves out: 1 × T4": f'[[boards]]\n{GRID}\n[boards.decks]\nwithout = ["T4"]',
    "Round 1 has 8 calls": f"[[boards]]\n{GRID}\n[boards.decks]\nturns = 8",
}


@pytest.mark.parametrize("words", ADDITIONS)
def test_the_caller_is_told_of_each_addition_once_and_of_no_other(pad, tmp_path, words):
    others = ", ".join(f'"{name}"' for name in load("mini-fits").game.deck.named if name not in ("T4", "S4"))
    pad(MINI + ADDITIONS[words].replace("{others}", others), *PENCIL)
    page = texts(tmp_path)[-1]
    assert {each: page.count(each) for each in ADDITIONS if each in page} == {words: 1}


def test_a_sheet_has_every_copy_and_no_letter_without_start_cards(pad, tmp_path):
    pad(QUARRY, *PENCIL)
    sheet, caller = texts(tmp_path)
    assert "L3 L3 L3 T4" in sheet and "If you pass, you keep it." in sheet
    assert "A" not in sheet.split() and "start" not in caller and "letter" not in caller


@pytest.mark.parametrize(
    ("spec", "rules"), [(DOCKSIDE, "standard"), (DOCKSIDE, "discard"), (QUARRY, "standard")]
)
def test_a_tournament_prints_deals_that_the_deck_can_give(pad, tmp_path, spec, rules):
    spec += '[rule_sets.discard]\nmatching_card = "discard"\n' if rules == "discard" else ""
    (played,) = json.loads(pad(spec, *TOURNAMENT, "--json", "--rules", rules).stdout)["games"]
    game = load(str(tmp_path / "game.toml"), rules).game
    called = []
    for board, starts, cards in zip(game.boards, played["starts"], played["deals"], strict=True):
        assert len(cards) == game.deck_for(board, starts).turn_count
        if rules == "standard":
            check_deal(game, board, [*starts[:1], *cards])
        called += "/".join([*starts, *cards]).replace("*", "Wild").split("/")
    lists = texts(tmp_path)[-1].partition("Game 1")[2]
    assert re.findall(r"[A-Z]\d|Wild", lists) == called
    assert played.get("house_cards", []) == re.findall(r"House card: (\w+)", lists)
    assert ("A" in texts(tmp_path)[1].split()) == bool(game.deck.start)


def test_each_card_that_can_be_called_has_a_large_picture(pad, tmp_path):
    pad(DOCKSIDE, "--style", "pencil", "--sheets", 1)
    names = re.findall(r"(\S+) Dockside · Hold", " ".join(texts(tmp_path)[1:-1]))
    assert sorted(names) == sorted(["L3", "L5", "P5", "T5", "U5", "T4/S4", "Wild", "L4/F5/N5", "V5/Y5"])


@pytest.mark.slow
@pytest.mark.parametrize(("language", "theme"), [("es", "color"), ("de", "mono"), ("fr", "low-ink")])
@pytest.mark.parametrize("style", [("--style", "pencil", "--sheets", 1, "--cover"), TOURNAMENT])
def test_every_page_is_translated_and_keeps_its_text_in_place(pad, tmp_path, language, theme, style):
    for spec in (DOCKSIDE, QUARRY):
        pad(spec, *style, "--lang", language, "--theme", theme)
        assert faults_in(tmp_path / "pad.pdf") == []
        assert not foreign_words(tmp_path / "pad.pdf", language) & {
            "card",
            "cards",
            "Wild",
            "calls",
            "pieces",
        }


@pytest.mark.slow
def test_the_largest_deck_stays_on_small_pages(pad, tmp_path):
    names = [*load("mini-fits").game.deck.named]
    cards = [*("/".join(four) for four in islice(combinations(names, 4), 0, None, 7))][:63]
    copies = "\n".join(f"{name} = 3" for name in names)
    spec = f"{MINI}[copies]\n{copies}\n[decks]\nbuild = {json.dumps([*cards, '*'])}\n"
    pad(spec, *PENCIL, "--paper", "a5", "--lang", "de")
    assert faults_in(tmp_path / "pad.pdf") == []
