"""Reading and writing the keys of decks."""

from dataclasses import replace
from pathlib import Path

import pytest

import fitspress
from fitspress.engine import HouseCard, fingerprint
from fitspress.products.new import starter_like
from fitspress.spec import load
from fitspress.spec.one_file import one_file
from tests.support.decks import DOCKSIDE, checked, game_of

FITS = load("fits").game
EXTENDS = 'extends = "fits"\n'
PACK = EXTENDS + "expansion = true\n"
ONE_BOARD = '[[boards]]\ngrid = """\n' + "......\n" * 12 + '"""\n'


def test_the_public_api_names_every_card(tmp_path):
    (tmp_path / "a.toml").write_text(DOCKSIDE)
    game = fitspress.load(tmp_path / "a.toml")
    assert game.start_deck == ("L5", "P5", "P5", "T5")
    assert game.build_deck[:4] == ("L3", "L3", "T4/S4", "*")
    assert (len(game.pieces), game.piece_count) == (12, 13)
    assert game.house_cards == (HouseCard("Storm", "Nobody may turn the next piece.", 2),)
    assert all([rule.name for rule in board.house_rules] == ["Passing"] for board in game.boards)


def test_without_a_build_deck_each_copy_gets_a_card():
    game = game_of(EXTENDS + "[copies]\nI3 = 2\nX5 = 0\n")
    assert game.build_deck == ("I3", *(name for name in FITS.build_deck if name != "X5"))
    assert game.start_deck == FITS.start_deck


def test_tables_merge_key_by_key_and_a_deck_is_otherwise_inherited():
    game = game_of('extends = "base.toml"\n[decks]\nturns = 5\n', base=DOCKSIDE)
    assert game.deck == replace(game_of(DOCKSIDE).deck, turns=5)
    game = game_of('extends = "base.toml"\n[copies]\nW5 = 1\n', base=DOCKSIDE)
    assert game.build_deck.count("L3") == 2 and "W5" in game.build_deck and game.deck.turns == 7


def test_new_drawings_of_the_same_pieces_keep_the_order_of_the_deck():
    base = 'players = 1\nwidth = 2\nheight = 2\nholder = "frame"\nboards = [{grid = "..\\n.."}]\n'
    base += '[pieces]\nA = "#"\nB = "##"\n[decks]\nstart = ["A"]\nbuild = ["B", "A"]\n'
    game = game_of('extends = "base.toml"\n[pieces]\nA = "##"\nB = "#"\n', base=base)
    assert game.build_deck == ("B", "A")


def test_a_card_that_is_a_pieces_name_means_that_piece():
    game = game_of(PACK + '[pieces]\n"*" = "#"\n"I3/O4" = "##"\n')
    assert game.card("*").pieces == ("*",) and game.card("I3/O4").is_plain and game.has_plain_deck()


def test_choices_that_are_alike_are_one_card():
    assert game_of(EXTENDS + '[decks]\nadd = ["I3 / O4", "O4/I3"]').build_deck[-2:] == ("I3/O4", "I3/O4")


def test_a_pack_knows_what_it_adds_and_what_it_takes_away():
    tables = '[pieces]\nDot = "#"\n[copies]\nDot = 2\nI3 = 3\nX5 = 0\n[decks]\nadd = ["*"]\n'
    game = game_of(PACK + tables + '[[house_cards]]\nname = "A"\ntext = "B"')
    assert [(piece.name, piece.copies) for piece in game.added.pieces] == [("I3", 2), ("Dot", 2)]
    assert sorted(card.name for card in game.added.cards) == ["*", "Dot", "Dot", "I3", "I3"]
    assert len(game.added.house_cards) == 1 and not game.added.start
    assert (
        [piece.name for piece in game.removed.pieces] == [card.name for card in game.removed.cards] == ["X5"]
    )
    assert not load("expeditions").game.added and not FITS.added


def test_a_piece_that_a_pack_draws_anew_needs_new_cards():
    added = game_of(PACK + '[pieces]\nL5 = "#####"\n').added
    assert (
        [piece.name for piece in added.pieces]
        == [card.name for card in added.cards]
        == [*added.start]
        == ["L5"]
    )


def test_a_pack_that_lists_all_its_pieces_and_both_decks_has_no_others():
    tables = '[pieces]\nA = "########"\n[decks]\nstart = ["A"]\nbuild = ["A"]\n'
    assert [piece.name for piece in game_of(PACK + "players = 1\n" + tables).pieces] == ["A"]


@pytest.mark.parametrize(
    ("tables", "code", "at", "words"),
    [
        ('[decks]\nadd = ["I3", "Q9"]', "card-without-piece", '"Q9"', "has no piece"),
        ('[decks]\nadd = ["I3/o4"]', "card-without-piece", '"I3/o4"', "Did you mean 'O4'"),
        ('[decks]\nadd = ["I3/O4/I3"]', "bad-card", '"I3/O4/I3"', "names 'I3' twice"),
        ('[decks]\nadd = ["I3/O4/T4/S4/L4"]', "bad-card", '"I3/', "shows 5 pieces"),
        ('[decks]\nadd = ["I3/*"]', "bad-card", '"I3/*"', "wild card"),
        ('[decks]\nadd = ["I3/"]', "bad-card", '"I3/"', "no piece beside it"),
        ('[decks]\nstart = ["L5", "L5", "L5", "*"]', "bad-card", '"*"', "more than one piece"),
        ('[decks]\nstart = ["L5", "L5", "L5"]', "too-few-start-cards", '["L5"', "(3) than players (4)"),
        ("[decks]\nturns = 17", "too-many-turns", "turns", "at most 16"),
        ("[decks]\nbuild = []", "bad-value", "[]", "is empty"),
        ('[decks]\nwithout = ["I3"]', "unknown-key", "without", "[boards.decks]"),
        ("[decks]\nadd = [" + '"I3", ' * 48 + '"O4"]', "too-many", '"O4"', "65 cards"),
        ("[copies]\nL5 = 0", "card-without-piece", "L5", "has 0 copies"),
        ("[copies]\ni3 = 2", "copies-without-piece", "i3", "Did you mean 'I3'"),
        ("[copies]\nI3 = 9", "out-of-range", "9", "0 to 8"),
        ("[copies]\nI3 = 8\nL3 = 8\nO4 = 8\nT4 = 5", "too-many", "copies", "41 pieces"),
        ('[pieces]\nDot = "#"', "card-without-piece", "pieces", "expansion = true"),
        (ONE_BOARD + '[boards.decks]\nwithout = ["I3", "*"]', "card-not-there", '"*"', "does not have"),
        (ONE_BOARD + '[boards.decks]\nwithout = ["O4", "I3", "I3"]', "card-not-there", '"I3"]', "than the 1"),
        (ONE_BOARD + '[boards.decks]\nwithout = ["I3"]\nturns = 16', "too-many-turns", "turns", "(15)"),
        (ONE_BOARD + '[boards.decks]\nbuild = ["I3"]', "unknown-key", "build", "only take cards out"),
    ],
)
def test_a_fault_is_placed_where_it_is_written(tables, code, at, words):
    (problem,) = (p for p in checked(EXTENDS + tables).problems if p.severity == "error")
    assert (problem.code, problem.place.file) == (code, "game.toml")
    assert problem.place.quote[problem.place.column - 1 :].startswith(at)
    assert words in f"{problem.message} {problem.hint}"


def test_a_piece_needs_a_start_card_or_a_build_card():
    build = [name for name in FITS.build_deck if name not in ("L5", "X5")]
    (problem,) = checked(f"{EXTENDS}[decks]\nbuild = {build}").problems
    assert (problem.code, problem.place.line) == ("piece-without-card", 3) and "'X5'" in problem.message


def in_play(game):
    boards = [
        (fingerprint(game, board), board.house_rules, board.without, board.turns) for board in game.boards
    ]
    return game.pieces, game.deck, game.play, game.house_cards, game.added, boards


@pytest.mark.parametrize(
    "text",
    [
        DOCKSIDE,
        EXTENDS + "[copies]\nI3 = 2\n[decks]\nstart = []\n",
        PACK + '[pieces]\nDot = "#"\n' + ONE_BOARD + '[boards.decks]\nwithout = ["Dot"]\nturns = 14\n',
    ],
)
def test_a_spec_that_is_written_back_plays_the_same(text):
    spec = checked(text).accepted()
    assert in_play(game_of(one_file(spec))) == in_play(spec.game)
    copy = starter_like(spec, Path("copy.toml")).decode().replace("game.toml", "first.toml")
    assert in_play(game_of(copy, first=text)) == in_play(spec.game)
