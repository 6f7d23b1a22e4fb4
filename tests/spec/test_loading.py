"""What a spec means: names, inheritance, rule sets, packs and stored results."""

from pathlib import Path

import pytest

from fitspress.engine import Play, Results, fingerprint
from fitspress.problems import ProblemError
from fitspress.products.checks.specs import check, load_board, load_checked, make_pack
from fitspress.spec import MAIN_GAMES, RecordingReader, bundled_games, load, safe_name
from tests.spec.samples import FITS, MINI, ONE, POCKET, checked, found, reader, toml


def game_of(files, rules="standard"):
    return checked(files, rules).accepted().game


@pytest.mark.parametrize("name", bundled_games())
def test_bundled_specs_are_clean_under_every_rule_set(name):
    spec = load(name)
    for rules in spec.rule_sets:
        assert check(name, rules).problems == ()
    for number, board in enumerate(spec.game.boards, 1):
        alone = load(f"{name.upper()}/{number}")
        assert (alone.game.kind, alone.game.boards, alone.folder) == ("board", (board,), f"{name}-{number}")
        assert board.bundled


def test_the_bundled_games_follow_the_rules():
    def full_rows(name, rules):
        return [board.scoring.full_row for board in load(name, rules).game.boards]

    assert full_rows("fits", "standard") == full_rows("fits", "discard") == [1, 0, 1, 1]
    assert full_rows("fits", "PUBLISHED") == [1, 0, 0, 0]
    assert full_rows("mini-fits", "standard") == full_rows("mini-fits", "published") == [1, 1]
    assert load("mini-fits").game.play == Play("choose", "sit-out")
    assert load("mini-fits", "discard").game.play == Play("choose", "discard")
    assert load("mini-fits", "published").game.play == Play("draw", "sit-out")
    assert game_of({"a.toml": toml(MINI)}, "published").boards[0].scoring.symbols_fill_rows
    one, two, three, four, five, six = (board.grid for name in MAIN_GAMES for board in load(name).game.boards)
    assert not (one.numbers or one.symbols or five.numbers or five.symbols or four.numbers or six.numbers)
    assert set(two.numbers.values()) == {1, 2, 3} and not two.symbols
    assert {number for number in three.numbers.values() if number < 0} == {-5} and not three.symbols
    assert [len(cells) for cells in four.symbols.values()] == [2] * 5
    assert [len(cells) for cells in six.symbols.values()] == [3] * 3


def test_a_board_needs_only_a_grid():
    spec = checked({"boards/Harbour.toml": toml(MINI)}).accepted()
    assert (spec.game.key, spec.game.kind, spec.folder) == ("mini-fits", "board", "Harbour")
    assert (spec.board.name, spec.board.label, spec.board.bundled) == ("Harbour", "H", False)


def test_later_scoring_wins():
    game = POCKET + "[scoring]\ndot = 1\nfull_row = 1\nfull_set = 1\nbroken_set = 1\n"
    game += "[rule_sets.Mine]\nfull_row = 2\nfull_set = 2\nbroken_set = 2\n"
    board = ONE + "[scoring]\nfull_set = 3\nbroken_set = 3\n[rule_sets.mine]\nbroken_set = 4\n"
    result = game_of({"game.toml": game, "one.toml": board}, "MINE")
    scoring = result.boards[0].scoring
    assert (scoring.dot, scoring.full_row, scoring.full_set, scoring.broken_set) == (1, 2, 3, 4)
    assert result.rules == "Mine"


def test_an_unknown_rule_set_lists_those_of_the_game_and_the_board():
    (problem,) = checked({"a.toml": toml(after="[rule_sets.mine]")}, "publised").problems
    assert problem.code == "unknown-rules"
    assert problem.hint == "Did you mean 'published'? Its rule sets are standard, published, discard, mine."


def test_extends_merges_tables_and_replaces_the_rest():
    text = (
        'extends = "Mini-FITS"\nboards = ["mini-fits/2"]\nscoring.dot = -2\nrule_sets.published.full_row = 5'
    )
    game = game_of({"mine.toml": text}, "published")
    assert (game.key, game.name, game.bundled, game.play.start_card) == ("mine", "Mini FITS", False, "draw")
    (board,) = game.boards
    assert (board.label, board.scoring.dot, board.scoring.full_row, board.scoring.set_size) == ("1", -2, 5, 3)
    assert board.scoring.symbols_fill_rows


def test_a_path_stays_relative_to_the_file_that_wrote_it():
    files = {"a/mine.toml": "extends = '..\\b\\game.toml'", "b/game.toml": POCKET, "b/one.toml": ONE}
    assert game_of(files | {"a/one.toml": "spoilt"}).boards[0].grid[1, 1] == 2


def test_a_listed_board_may_name_its_own_game():
    files = {"game.toml": POCKET, "one.toml": 'game = "game.toml"\n' + ONE}
    assert game_of(files).boards[0].label == "1"
    alone = game_of(dict(reversed(files.items())))
    assert (alone.kind, alone.name, alone.width) == ("board", "Pocket", 4)


@pytest.mark.parametrize("drawing", ["#.\n##", "  #.\n  ##\n", "# .\n# #", "#\n##", "#·\n##"])
def test_ways_to_draw_a_piece(drawing):
    game = game_of({"game.toml": POCKET.replace("#.\n##", drawing), "one.toml": ONE})
    assert game.piece("L3").shape.cells == ((0, 0), (0, 1), (1, 0))


def test_a_file_wins_over_a_bundled_name_but_a_folder_does_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("fits").mkdir()
    Path("mini-fits").write_text(toml())
    assert load("fits").game.kind == "game" and load("fits/2").board.bundled
    assert load("mini-fits").board.grid.tokens() == FITS


@pytest.mark.parametrize(
    ("text", "rules", "ranked"),
    [
        ("", "published", True),
        ("", "standard", False),
        ('name = "Ours"\nplayers = 2', "published", True),
        ('boards = ["fits/1"]', "published", False),
        ("scoring.dot = 0", "published", False),
        ("rule_sets.published.dot = 0", "published", False),
        ("expansion = true", "published", False),
        ("scoring.dot = 0\nsolo_ranks = [6, 11, 16, 21, 26, 31]", "standard", True),
    ],
)
def test_solo_ranks_hold_only_for_the_game_that_they_were_set_for(text, rules, ranked):
    game = game_of({"a.toml": f'extends = "fits"\n{text}'}, rules)
    assert game.solo_ranks == ((6, 11, 16, 21, 26, 31) if ranked else ())
    assert load("fits/1", rules).game.solo_ranks == ()


def test_an_expansion_keeps_its_games_name():
    game = game_of({"sea.toml": 'extends = "fits"\nexpansion = true\nboards = ["a.toml"]', "a.toml": toml()})
    assert (game.kind, game.pack_name, game.name, game.key) == ("pack", "sea", "FITS", "fits")


def test_a_pack_from_loose_boards():
    files = reader({"a.toml": toml(), "b.toml": toml(before='label = "X"\n')})
    pack = make_pack(
        "../Sea: 2", [load_checked(name, reader=files) for name in ("a.toml", "b.toml", "fits/1")]
    )
    assert (pack.game.kind, pack.game.pack_name, pack.folder) == ("pack", "../Sea: 2", "-Sea- 2")
    assert [board.label for board in pack.game.boards] == ["1", "X", "3"]


@pytest.mark.parametrize(
    ("name", "specs", "code"),
    [
        ("Sea", ["fits/1", "mini-fits/1"], "bad-pack"),
        (" ", ["fits/1"], "bad-pack"),
        ("港", ["fits/1"], "unsettable-text"),
        ("Sea", ["fits"] * 7, "too-many"),
    ],
)
def test_a_pack_that_cannot_be(name, specs, code):
    with pytest.raises(ProblemError) as error:
        make_pack(name, [load(spec) for spec in specs])
    assert [problem.code for problem in error.value.problems] == [code]


def test_a_game_is_refused_where_one_board_is_needed():
    with pytest.raises(ProblemError, match="fits/1 to fits/4"):
        load_board("fits")
    assert load_board("game.toml", reader=reader({"game.toml": POCKET, "one.toml": ONE})).board.name == "one"


def test_results_count_only_while_their_fingerprint_matches():
    game = game_of({"a.toml": toml()})
    stored = (
        f'[results.standard]\npar = 4\nperfect = 17\nfingerprint = "{fingerprint(game, game.boards[0])}"\n'
    )
    assert game_of({"a.toml": toml(after=stored)}).boards[0].results == Results(4, 17)
    assert game_of({"a.toml": toml(after=stored)}, "published").boards[0].results is None
    stale = checked({"a.toml": toml(after=stored).replace("-5", "-4")})
    assert stale.ok and stale.spec.board.results is None
    assert found(stale) == [("stale-results", 15, 10)] and stale.spec.warnings == stale.problems


def test_our_results_are_dropped_quietly_in_a_game_that_scores_otherwise():
    report = checked({"a.toml": 'extends = "fits"\nscoring.dot = -2'})
    assert report.problems == () and not any(board.results for board in report.spec.game.boards)


def test_every_path_tried_is_recorded_even_on_failure():
    recording = RecordingReader(reader({"game.toml": POCKET}))
    assert not check("game.toml", reader=recording).ok
    assert recording.paths == [Path("game.toml"), Path("one.toml")]


def test_a_confined_reader_reaches_no_other_file(tmp_path):
    (tmp_path / "game.toml").write_text('extends = "fits"')
    text = toml(before=f"game = '{tmp_path / 'game.toml'}'\n")
    assert found(checked({"a.toml": text})) == [("missing-file", 1, 8)]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("..", "unnamed"),
        ("a/../b", "a-..-b"),
        ("con", "_con"),
        (".hidden ", "hidden"),
        ("Süd\n", "Süd-"),
        ("é" * 99, "é" * 60),
    ],
)
def test_safe_names(text, name):
    assert safe_name(text) == name


def test_a_file_whose_stem_is_dots_gets_a_folder_of_its_own():
    assert checked({"...toml": toml()}).accepted().folder == "unnamed"
