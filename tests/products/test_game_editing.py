"""Making a game of one's own by edits alone. What each edit writes is read back by `check`."""

import re
import tomllib
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from fitspress.engine import Piece, fingerprint, normalise
from fitspress.problems import ProblemError
from fitspress.products.checks.specs import load_checked
from fitspress.products.editing import Checked, Document, Workspace, opening
from fitspress.products.editing.game import GameDocument, cards, pieces, resizing, settings, starting
from fitspress.products.editing.game.placing import placed_problems
from fitspress.products.editing.game.shapes import small_pieces
from fitspress.spec import bundled_games
from tests.support.decks import DOCKSIDE

HEXOMINO = [(0, 0), (1, 0), (2, 0), (3, 0), (0, 1), (3, 1)]
STORM = {"name": "Storm", "text": "Nobody may turn the next piece.", "count": 2}
POCKET = '''# A game for the train.
name = "Pocket"
players = 2  # me and you
width = 4
height = 4
holder = "frame"

[pieces]
I4 = "####"  # the long one
# The corner.
L3 = "#.\\n##"
I2 = "##"

[copies]
I2 = 2  # they are handy

[decks]
start = ["I4", "L3"]
build = ["I4", "I2", "I2", "L3/I2", "*"]  # the wild card is new
turns = 4

[[boards]]
name = "Garden"
grid = """
A . . 3  # the top row
. B . .
. A . B
2 . . X
"""
zone_map = """
. . . b
. . . .
a a . .
. . . .
"""
letter_map = """
. . Q .
. . . .
. . . .
. . . .
"""

[boards.zones.a]
covered = 3

[boards.zones.b]
clear = 2

[boards.decks]
without = ["L3/I2"]  # too kind here
'''
PACK = 'name = "Lakes"\nextends = "mini-fits"\nexpansion = true  # only boards\nboards = ["mini-fits/1"]\n'
TEXTS = {
    "whole": POCKET,
    "extends": DOCKSIDE,
    "pack": PACK,
    "extends a pack": 'name = "More"\nextends = "toolbox"  # its boards take cards out\n',
}


def document(text):
    return Checked(Workspace(None), Document("game.toml", text.encode()))


def started(name):
    return Checked(Workspace(None), starting.from_game(Workspace(None), name).document)


def made(now, edit, *details):
    return edit(GameDocument(now), *details)


def game_in(now):
    return now.whole_report.accepted().game


def refusal_of(now, edit, *details):
    with pytest.raises(ProblemError) as refused:
        made(now, edit, *details)
    return refused.value.problems[0].message


def placed(now):
    return {(*owner, problem.code) for owner, problem in placed_problems(GameDocument(now))}


def comments(text):
    return Counter(re.findall(r"(?:^|(?<=\s))# [A-Za-z].*", text, re.MULTILINE))


@pytest.mark.parametrize("name", bundled_games())
def test_a_game_started_from_a_bundled_one_plays_as_it_does_and_needs_no_other_file(name):
    now, original = started(name), load_checked(name).game
    game = game_in(now)
    assert (game.kind, game.name, now.whole_report.problems) == ("game", "My game", ())
    assert "extends" not in now.source.data
    assert [(fingerprint(game, each), each.results, each.grid) for each in game.boards] == [
        (fingerprint(original, each), each.results, each.grid) for each in original.boards
    ]


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled_games())
def test_each_bundled_game_can_shrink_under_its_boards_and_lose_a_start_piece(name):
    now = started(name)
    game = game_in(now)
    now = made(now, resizing.with_size, game.width - 1, game.height - 2).now
    now = made(now, pieces.with_pieces_removed, [(*game.deck.start, game.pieces[0].name)[0]]).now
    after = game_in(now)
    assert (after.width, after.height, len(after.pieces)) == (
        game.width - 1,
        game.height - 2,
        len(game.pieces) - 1,
    )
    assert not {each.code for each in now.whole_report.problems} & {"stale-results", "unused-table"}


@pytest.mark.parametrize("flips", [True, False])
def test_the_shapes_on_offer_are_all_that_there_are(flips):
    def kind(shape):
        return frozenset(Piece("", shape, flips=flips).orientations)

    grown = every = {normalise([(0, 0)])}
    for _ in range(4):
        steps = ((1, 0), (-1, 0), (0, 1), (0, -1))
        grown = {normalise({*s.cells, (x + a, y + b)}) for s in grown for x, y in s.cells for a, b in steps}
        every = every | grown
    offered = small_pieces(flips)
    assert Counter(kind(piece.shape) for piece in offered) == Counter({kind(shape) for shape in every})
    assert all(piece.name[1] == str(piece.size) for piece in offered)


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_a_new_piece_gets_a_name_and_a_card_for_each_copy(text):
    before = game_in(document(text))
    now, notes = made(document(text), pieces.with_piece_added, HEXOMINO, "", 2)
    assert game_in(made(now, pieces.with_piece_added, [(x, 0) for x in range(6)]).now).pieces[-1].name == "B6"
    game = game_in(now)
    assert game.pieces == (*before.pieces, Piece("A6", normalise(HEXOMINO), 2, game.play.flip))
    assert game.build_deck == (*before.build_deck, "A6", "A6")
    assert (game.kind, notes) == (before.kind, ("A6 gets 2 build cards.",))


def test_a_shape_that_the_game_has_becomes_a_copy_unless_it_is_named():
    upright = [(5, row) for row in range(4)]
    now, notes = made(document(POCKET), pieces.with_piece_added, upright)
    assert (game_in(now).piece("I4").copies, game_in(now).build_deck[:3]) == (2, ("I4", "I4", "I2"))
    assert notes[0] == "This is the shape of I4, which gets another copy."
    now = made(document(POCKET), pieces.with_piece_added, upright, "Pole").now
    assert placed(now) == {("pieces", 3, "same-shape")}


@pytest.mark.parametrize(
    ("cells", "name", "said"),
    [
        ([(0, 0), (1, 1)], "", "not connected"),
        ([], "", "no squares"),
        ([(x, y) for x in range(3) for y in range(3)], "", "9 squares"),
        (HEXOMINO, "l3", "Another piece is called"),
        (HEXOMINO, "A/B", "cannot have"),
        (HEXOMINO, "*", "cannot have"),
    ],
)
def test_what_is_no_piece_is_refused(cells, name, said):
    assert said in refusal_of(document(POCKET), pieces.with_piece_added, cells, name)


def test_a_renamed_piece_keeps_its_place_its_comments_and_its_cards():
    now = made(document(POCKET), pieces.with_piece_changed, "I2", [(3, 3), (4, 3)], " Tiny  one", 2).now
    assert now.text == (
        POCKET.replace("\nI2 = ", '\n"Tiny one" = ').replace('"I2"', '"Tiny one"').replace("/I2", "/Tiny one")
    )


def test_removing_a_piece_says_what_goes_with_it():
    now, notes = made(document(POCKET), pieces.with_pieces_removed, ["L3"])
    game = game_in(now)
    assert (game.start_deck, game.build_deck) == (("I4", "I4"), ("I4", "I2", "I2", "I2", "*"))
    assert game.boards[0].without == ("I2",)
    assert notes == (
        "1 start card goes too: L3.",
        "The choice of L3 or I2 becomes I2.",
        "So that each of 2 players has one, 1 start card is added: I4.",
    )
    now, notes = made(document(POCKET), pieces.with_pieces_removed, ["L3", "I2"])
    assert (game_in(now).build_deck, game_in(now).deck.turns) == (("I4", "*"), None)
    assert notes[-1] == "“Garden” no longer takes out L3/I2."
    assert "at least one piece" in refusal_of(now, pieces.with_pieces_removed, ["I4"])


def test_fewer_copies_take_only_the_cards_that_are_spare():
    now = made(document(POCKET), pieces.with_piece_changed, "I2", [(0, 0), (1, 0)], "", 1).now
    assert game_in(now).build_deck == ("I4", "I2", "L3/I2", "*")
    assert "# they are handy" in now.text


def test_cards_are_combined_split_copied_and_removed():
    now = made(document(POCKET), cards.with_cards_combined, ["I2", "I4"]).now
    assert game_in(now).build_deck == ("I2/I4", "I2", "L3/I2", "*")
    now = made(now, cards.with_cards_added, "build", ["I4/I2"]).now
    assert game_in(now).build_deck == ("I2/I4", "I2/I4", "I2", "L3/I2", "*")
    now, notes = made(now, cards.with_choices_split, ["L3/I2"])
    assert game_in(now).build_deck == ("I2/I4", "I2/I4", "I2", "L3", "I2", "*")
    assert notes == ("“Garden” no longer takes out L3/I2.",)
    assert game_in(made(now, cards.with_cards_removed, "start", ["I4", "L3"]).now).start_deck == ()
    assert "wild card" in refusal_of(now, cards.with_cards_combined, ["*", "L3"])
    assert "these cards show 1" in refusal_of(now, cards.with_cards_combined, ["I2", "I2"])
    assert "no longer has" in refusal_of(now, cards.with_cards_removed, "build", ["L3", "L3"])


def test_turns_that_are_inherited_can_become_all_the_cards_and_stay_so():
    held = DOCKSIDE.replace("\n[[", "\n[[games.base.").replace("\n[c", "\n[games.base.c")
    held = held.replace("\n[d", "\n[games.base.d").replace("\n[p", "\n[games.base.p")
    now = made(document(f'extends = "games.base"\n[games.base]{held}'), cards.with_turns, None).now
    now = made(now, cards.with_cards_added, "build", ["*"]).now
    assert game_in(now).deck.turn_count == 10


def test_shrinking_the_grid_says_what_each_board_loses_and_leaves_it_sound():
    now, notes = made(document(POCKET), resizing.with_size, 3, 4)
    board = game_in(now).boards[0]
    assert [" ".join(row) for row in board.grid.tokens()] == ["A . .", ". . .", ". A .", "2 . ."]
    assert ([zone.key for zone in board.grid.zones], len(board.grid.letters)) == (["a"], 1)
    assert notes == (
        "“Garden” loses 3 painted cells, 1 more symbol that would be left without a set, 1 zone cell "
        "and the points of zone b.",
    )
    assert comments(now.text) == comments(POCKET)
    now, notes = made(document(POCKET), resizing.with_size, 6, 5)
    assert (game_in(now).boards[0].grid.numbers, notes) == ({(0, 0): 2, (3, 3): 3}, ())


def test_a_game_with_errors_can_be_seen_and_put_right():
    now = made(document(POCKET), resizing.with_size, 1, 4).now
    assert ("pieces", 1, "piece-too-wide") in placed(now)
    assert game_in(made(now, resizing.with_size, 4, 4).now).width == 4
    now = made(document(POCKET), cards.with_cards_removed, "start", ["L3"]).now
    now = made(now, cards.with_cards_removed, "build", ["*", "L3/I2"]).now
    assert placed(now) == {("start", None, "too-few-start-cards"), ("pieces", 1, "piece-without-card")}
    assert not any("[" in problem.hint for _, problem in placed_problems(GameDocument(now)))
    assert game_in(made(now, cards.with_cards_added, "start", ["L3"]).now).start_deck == ("I4", "L3")


def test_each_problem_is_on_its_own_card_rule_or_board():
    text = POCKET.replace('"*"]', '"*", "Z9"]').replace(
        "\n[[boards]]", '\n[[house_cards]]\nname = ""\ntext = "x"\n[[boards]]'
    )
    assert placed(document(text.replace("A . . 3", ". . . 3"))) == {
        ("build", 5, "card-without-piece"),
        ("house_cards", 0, "bad-value"),
        ("boards", 0, "broken-set"),
    }
    assert placed(made(document(POCKET), resizing.with_size, 9, 9).now) >= {("boards", 0, "few-squares")}
    assert placed(made(started("bento"), cards.with_turns, 1).now) == {("squares", None, "few-squares")}


def test_more_players_get_more_start_cards_and_values_are_checked_as_the_reader_does():
    game = game_in(made(document(POCKET), settings.with_setting, "players", 5).now)
    assert (game.players, game.start_deck) == (5, ("I4", "L3", "I4", "L3", "I4"))
    assert "too large" in refusal_of(document(POCKET), settings.with_setting, "players", 9)
    assert "true or false" in refusal_of(document(POCKET), settings.with_setting, "flip", "no")
    assert "A pack has the grid" in refusal_of(document(PACK), resizing.with_size, 5, 5)


@pytest.mark.parametrize("text", [POCKET, PACK], ids=["game", "pack"])
def test_house_rules_and_cards_are_added_changed_and_removed(text):
    rule = {"name": "Passing", "text": "Each pass costs 1 point."}
    now = made(document(text), settings.with_house_entry, "house_rules", None, rule).now
    now = made(now, settings.with_house_entry, "house_cards", None, STORM).now
    now = made(now, settings.with_house_entry, "house_cards", STORM, STORM | {"count": 3}).now
    game = game_in(now)
    assert [(each.name, each.every_round) for each in game.boards[0].house_rules] == [("Passing", True)]
    assert [(each.name, each.count) for each in game.house_cards] == [("Storm", 3)]
    now = made(now, settings.without_house_entries, "house_rules", [rule]).now
    now = made(now, settings.without_house_entries, "house_cards", [STORM | {"count": 3}]).now
    assert tomllib.loads(now.text) == tomllib.loads(text)
    assert "name and a sentence" in refusal_of(
        now, settings.with_house_entry, "house_rules", None, {"name": "x"}
    )


def test_a_board_or_a_pack_becomes_a_game_that_plays_the_same():
    workspace = Workspace(None)
    board = Checked(workspace, opening.from_workspace(workspace, None).document)
    grown = made(document(PACK), pieces.with_piece_added, HEXOMINO).now
    for now in (board, grown, document(TEXTS["extends a pack"])):
        before, game = game_in(now), game_in(after := starting.as_game(now).now)
        assert (game.kind, game.deck, set(game.pieces)) == ("game", before.deck, set(before.pieces))
        assert [each.grid for each in game.boards] == [each.grid for each in before.boards]
        assert comments(after.text) == comments(now.text)


def test_stored_results_go_only_when_an_edit_makes_them_wrong():
    now = made(started("bento"), settings.with_setting, "holder", "ramp").now
    assert all(board.results for board in game_in(now).boards)
    now = made(now, settings.with_setting, "flip", False).now
    assert "fingerprint" not in now.text


def random_edit(random, form):
    """An edit, its details, and what the game must then have, as a test of the form that is read back."""
    piece, deck = random.choice(form.pieces), random.choice(["start", "build"])
    some = random.sample(form.deck(deck), min(len(form.deck(deck)), random.randint(1, 2))) or [piece.name]
    shape = random.choice(small_pieces(False)).shape
    name, copies = random.choice(["", "Fish", "é è", "a.b", "I3"]), random.randint(1, 3)
    width, height = random.randint(3, 7), random.randint(4, 9)
    key, value = random.choice([("players", copies + 2), ("flip", copies > 1), ("matching_card", "discard")])
    house = STORM | {"name": f"Storm {width}"}
    turns = random.choice([None, random.randint(1, len(form.build))])

    def total(after):
        return sum(each.copies for each in after.pieces)

    return random.choice(
        [
            (
                pieces.with_piece_added,
                (shape.cells, name, copies),
                lambda f: total(f) == total(form) + copies,
            ),
            (
                pieces.with_piece_changed,
                (piece.name, shape.cells, name, copies),
                lambda f: (
                    (name or piece.name, shape, copies) in [(p.name, p.shape, p.copies) for p in f.pieces]
                ),
            ),
            (pieces.with_pieces_copied, ([piece.name],), lambda f: total(f) == total(form) + 1),
            (
                pieces.with_pieces_removed,
                ([piece.name],),
                lambda f: {*form.names} - {*f.names} == {piece.name},
            ),
            (
                cards.with_cards_added,
                (deck, some),
                lambda f: len(f.deck(deck)) == len(form.deck(deck)) + len(some),
            ),
            (
                cards.with_cards_removed,
                (deck, some),
                lambda f: Counter(form.deck(deck)) - Counter(f.deck(deck)) == Counter(some),
            ),
            (cards.with_cards_combined, (some,), lambda f: len(f.build) == len(form.build) - len(some) + 1),
            (
                cards.with_choices_split,
                (form.build,),
                lambda f: not any(f.card(c).is_choice for c in f.build),
            ),
            (cards.with_turns, (turns,), lambda f: (f.turns or len(f.build)) == (turns or len(form.build))),
            (
                resizing.with_size,
                (width, height),
                lambda f: f == replace(form, settings={**form.settings, "width": width, "height": height}),
            ),
            (settings.with_setting, (key, value), lambda f: f.settings[key] == value),
            (
                settings.with_house_entry,
                ("house_cards", None, house),
                lambda f: house in f.house["house_cards"],
            ),
        ]
    )


# What a designer can leave undone with the form, and put right with it.
OWN_DOING = {"piece-without-card", "too-few-start-cards", "piece-too-wide", "no-room"}


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))])
@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_any_edits_in_a_row_do_what_they_say_and_keep_every_comment(text, seed):
    random, now, done = Random(f"{text}{seed}"), document(text), 0
    for _ in range(25 if seed else 8):
        edit, details, holds = random_edit(random, GameDocument(now).form)
        try:
            now = made(now, edit, *details).now
        except ProblemError as refused:
            assert "form cannot" not in str(refused), (edit.__name__, details, now.text)
            assert "safely" not in str(refused), (edit.__name__, details, now.text)
            continue
        done += 1
        assert holds(GameDocument(now).form), (edit.__name__, details, now.text)
        errors = {each.code for each in now.whole_report.problems if each.severity == "error"}
        assert errors <= OWN_DOING, (edit.__name__, details, now.text)
        assert comments(now.text) == comments(text)
    assert done > 3
