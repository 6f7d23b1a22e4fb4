"""`fitspress solve` and `fitspress analyze`, as a user runs them."""

import json
import os
import re
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from fitspress.cli import cli
from fitspress.engine import Move, Results, replay
from fitspress.problems import ProblemError
from fitspress.products import analyze
from fitspress.spec import load
from fitspress.spec.one_file import one_file
from tests.support.decks import DOCKSIDE
from tests.support.measure import pages_of
from tests.support.small_games import largest_game

DEAL = "T5,L3,N5,S4,U5,L4,W5,L5,V5,P5,Y5,F5,T4"
BOARD = (
    '# My board\ngrid = """\n'
    + ". . . . . .\n" * 5
    + ". 3 . . . .\n"
    + ". . . . . .\n" * 4
    + '"""  # keep me\n'
)


@pytest.fixture
def board(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(BOARD)
    return path


@pytest.fixture
def huge_game(tmp_path):
    game, board = largest_game(1)
    grid = "\n".join(" ".join(row) for row in board.grid.tokens())
    (tmp_path / "large.toml").write_text(f'grid = """\n{grid}\n"""\n[scoring]\nset_size = 3\n')
    lines = [
        'name = "Huge"',
        'holder = "frame"',
        "players = 1",
        "width = 16",
        "height = 24",
        'boards = ["large.toml"]',
        "[pieces]",
    ]
    for piece in game.pieces:
        shape = piece.shape
        rows = ("".join(".#"[(c, r) in shape.cells] for c in range(shape.width)) for r in range(shape.height))
        lines.append(f"{piece.name} = {json.dumps(chr(10).join(rows))}")
    lines += ["[decks]", f"start = {json.dumps(game.start_deck)}", f"build = {json.dumps(game.build_deck)}"]
    (tmp_path / "huge.toml").write_text("\n".join(lines))
    return tmp_path / "huge.toml"


def python(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=True, **options)


@pytest.mark.parametrize("options", [(), ("--deal", DEAL.lower())])
def test_the_json_of_solve_replays_as_it_is(run, tmp_path, options):
    output = run("solve", "mini-fits/2", "--json", *options).stdout
    document = json.loads(output)
    assert document["proven"] is True
    assert document["score"] == document["upper_bound"]
    assert document["seconds"] >= 0
    (tmp_path / "moves.json").write_text(output)
    assert (
        json.loads(run("score", "mini-fits/2", tmp_path / "moves.json", "--json").stdout)["score"]
        == document["score"]
    )


def test_solve_draws_each_piece_in_colour_with_its_turn(run):
    moves = json.loads(run("solve", "fits/3", "--json").stdout)["moves"]
    text = run("solve", "fits/3").stdout
    rows = [line[3:-1].split() for line in text.splitlines() if line.startswith("  |")][::-1]
    for turn, move in enumerate(moves, 1):
        assert all(rows[row - 1][column - 1] == str(turn) for column, row in move["cells"] if row <= 12)
    assert "(+3)" in text
    assert "Best score: 18, proven" in text
    coloured = CliRunner().invoke(cli, ["solve", "fits/3"], color=True).stdout
    assert len(set(re.findall(r"48;5;(\d+)m", coloured))) >= 10


def test_an_unproven_solve_says_so_and_is_no_failure(run, huge_game):
    assert "not proven" in run("solve", huge_game, "--time-limit", "0").stdout
    document = json.loads(run("solve", huge_game, "--time-limit", "0.1", "--json").stdout)
    assert document["proven"] is False
    assert document["score"] < document["upper_bound"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_gives_the_best_line_so_far(huge_game):
    command = [sys.executable, "-m", "fitspress", "solve", huge_game, "--time-limit", "600", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if line.startswith("Searching"))
        process.send_signal(signal.SIGINT)
        document = json.loads(process.communicate(timeout=60)[0])
    assert (process.returncode, document["proven"]) == (0, False)
    spec = load(huge_game)
    assert (
        replay(spec.game, spec.board, map(Move.from_json, document["moves"])).score().total
        == document["score"]
    )


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (("solve", "fits"), 1, "fits/1 to fits/4"),
        (("solve", "mini-fits/1", "--deal", "T5,T5,Q9"), 1, "names no piece of this game: Q9"),
        (("solve", "mini-fits/1", "--deal", ""), 1, "leaves out"),
        (("solve", "mini-fits/1", "--deal", DEAL[3:] + ",T5"), 1, "no start card"),
        (("solve", "fits/1", "--time-limit", "-1"), 2, "number of seconds"),
        (("solve", "fits/1", "--time-limit", "nan"), 2, "number of seconds"),
        (("analyze", "fits/1", "--games", "0"), 2, "--games"),
        (("analyze", "fits/1", "--skill", "superb"), 2, "casual"),
        (("analyze", "fits/1", "-o", "report.txt"), 2, ".pdf"),
    ],
)
def test_bad_requests_are_refused(run, arguments, status, words):
    assert words in run(*arguments, status=status).stderr


def test_analyze_reports_each_board_and_logs_each_game(run, tmp_path):
    log = tmp_path / "games.jsonl"
    document = json.loads(
        run("analyze", "mini-fits", "--games", 40, "--seed", 9, "--json", "--log", log).stdout
    )
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    game = load("mini-fits").game
    for board, entry in zip(game.boards, document["boards"], strict=True):
        own = [line for line in lines if line["board"] == board.name]
        scores = [replay(game, board, map(Move.from_json, line["moves"])).score().total for line in own]
        assert scores == [line["score"] for line in own]
        assert all(line["deal"] == [move["piece"] for move in line["moves"]] for line in own)
        assert (entry["name"], entry["games"], entry["best"]) == (board.name, 40, max(scores))
        assert entry["mean"] == sum(scores) / 40
        assert list(entry["mean_by_start"]) == list(game.start_deck)
    assert [len(entry["special_cells"]) for entry in document["boards"]] == [0, 9]


def test_analyze_shows_its_figures_and_writes_a_report(run, board, tmp_path):
    entry = json.loads(run("analyze", board, "--games", 100, "--json").stdout)["boards"][0]
    text = run("analyze", board, "--games", 100, "-o", tmp_path / "report.pdf").stdout
    assert f"{entry['mean']:.2f} ± {entry['stderr']:.2f}" in text
    assert f"+3:{entry['special_cells'][0]['visible']:.0%}" in text
    page, _cards = pages_of((tmp_path / "report.pdf").read_bytes())
    assert "mine" in page.text.lower()


def test_save_keeps_comments_and_stores_what_the_deep_check_verifies(run, board):
    run("analyze", board, "--save", "--games", 3, "--skill", "casual", "--seed", 5)
    saved = board.read_text()
    assert saved.startswith(BOARD)
    assert load(board).board.results.perfect == 12
    run("check", board, "--deep", "--strict")
    assert "up to date" in run("analyze", board, "--save").stdout
    assert board.read_text() == saved


def test_nothing_is_saved_without_a_proof(run, huge_game):
    before = huge_game.with_name("large.toml").read_bytes()
    assert (
        "not-proven" in run("analyze", huge_game, "--save", "--games", 1, "--time-limit", 0, status=1).stderr
    )
    assert huge_game.with_name("large.toml").read_bytes() == before


def test_a_game_of_ones_own_keeps_the_results_of_the_bundled_boards_that_it_plays(run, tmp_path):
    path, bundled = tmp_path / "harsh.toml", load("mini-fits")
    path.write_text('extends = "mini-fits"\n[scoring]\ndot = -2\n')
    run("analyze", path, "--save")
    spec = load(path)
    assert [source.content for source in spec.sources] == [source.content for source in bundled.sources]
    assert all(board.results for board in spec.game.boards) and spec.board.results != bundled.board.results
    assert load(f"{path}/2").board.results == spec.game.boards[1].results
    (tmp_path / "sent.toml").write_text(one_file(spec))
    assert load(tmp_path / "sent.toml").board.results == spec.board.results
    path.write_text(path.read_text().replace("dot = -2", "dot = -3"))
    assert [(p.code, p.place.file) for p in load(path).warnings] == [("stale-results", str(path))] * 2


def test_an_edit_made_during_the_analysis_is_not_overwritten(board):
    spec = load(board)
    board.write_text(BOARD + "# a later thought\n")
    with pytest.raises(ProblemError, match="was changed"):
        analyze.files_with_results(spec, [Results(9, 12)])


def test_the_log_cannot_replace_the_spec_or_a_folder(run, board):
    assert "reads that file" in run("analyze", board, "--log", board, status=1).stderr
    assert "cannot-write" in run("analyze", board, "--log", board.parent, status=1).stderr
    assert board.read_text() == BOARD


@pytest.mark.slow
def test_a_second_process_runs_every_kernel_from_the_cache(run):
    """Recursive kernels have crashed on exactly this run, when they were read back."""
    commands = (
        ["solve", "fits/4"],
        ["solve", "mini-fits/2", "--deal", DEAL],
        ["analyze", "fits/4", "--games", "8"],
    )
    for command in commands:
        first = json.loads(run(*command, "--json").stdout)
        second = python("-m", "fitspress", *command, "--json")
        assert "Compiling" not in second.stderr
        assert json.loads(second.stdout) | {"seconds": 0} == first | {"seconds": 0}


def test_a_usual_board_is_solved_without_the_kernels_of_the_beam_or_the_players():
    imports = python("-X", "importtime", "-m", "fitspress", "solve", "fits/4").stderr
    assert "kernels.any_order" in imports
    assert "kernels.outlook" not in imports


@pytest.mark.slow
def test_with_nowhere_to_cache_kernels_are_compiled_and_that_is_said():
    # This locator accepts only notebook cells, so numba finds no place for a cache.
    environment = os.environ | {"NUMBA_CACHE_LOCATOR_CLASSES": "IPythonCacheLocator"}
    result = python("-c", "import fitspress.analysis.kernels.memo", env=environment)
    assert result.stderr.count("Compiling the solver") == 1


@pytest.fixture
def dockside(tmp_path):
    path = tmp_path / "dockside.toml"
    path.write_text(DOCKSIDE.replace("[copies]", 'boards = ["mini-fits/2"]\n[copies]'))
    return path


def test_analyze_speaks_of_each_card_with_the_hardest_first(run, dockside):
    (board,) = json.loads(run("analyze", dockside, "--games", 100, "--json").stdout)["boards"]
    cards = {entry["card"]: entry for entry in board["cards"]}
    assert cards.keys() == {"L3", "T4/S4", "*", "U5", "P5", "L4/F5/N5", "V5/Y5"}
    assert list(cards["*"]) == ["card", "passed", "picks", "mean_if_early", "mean_if_late"]
    passed = [entry["passed"] for entry in cards.values()]
    assert passed == sorted(passed, reverse=True)
    assert sum(cards["T4/S4"]["picks"].values()) == pytest.approx(1)
    text = " ".join(run("analyze", dockside, "--games", 100).stdout.split())
    places = [
        text.index(
            f"{name}{' x2' if name in ('L3', 'T4/S4') else ''} {entry['passed']:.0%} "
            f"{entry['mean_if_early']:.2f} {entry['mean_if_late']:.2f}"
        )
        for name, entry in cards.items()
    ]
    assert places == sorted(places)
    assert f"S4 {cards['T4/S4']['picks']['S4']:.0%}" in text


def test_a_logged_game_with_choices_can_be_scored_and_its_deal_solved(run, dockside, tmp_path):
    log, moves = tmp_path / "games.jsonl", tmp_path / "moves.json"
    run("analyze", dockside, "--games", 3, "--log", log)
    for line in log.read_text().splitlines():
        game = json.loads(line)
        assert len(game["deal"]) == len(game["moves"]) == 8
        typed = ",".join("/".join(card.lower().split("/")[::-1]) for card in game["deal"])
        best = json.loads(run("solve", dockside, "--deal", typed, "--json").stdout)
        assert best["proven"] and best["score"] >= game["score"]
        assert [move.get("card", move.get("piece")) for move in best["moves"]] == game["deal"]
        for document in (game, best):
            moves.write_text(json.dumps(document["moves"]))
            assert json.loads(run("score", dockside, moves, "--json").stdout)["score"] == document["score"]
    shown = run("solve", dockside, "--deal", "L5,L3,T4/S4,*,U5,V5/Y5,L3,P5").stdout
    assert "from T4/S4" in shown and "Left over: " in shown
    assert "7 turns" in run("solve", dockside, "--deal", "L5,L3,*", status=1).stderr
