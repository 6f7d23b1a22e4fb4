"""`pad --style tournament`: its schedule, and the pages that must say the same."""

import json
from collections import Counter
from itertools import combinations

import pytest
from pypdf import PdfReader

from fitspress.products.pad.seating import seating
from fitspress.spec import load
from tests.support.lettering import faults_in, lines_on
from tests.support.measure import pages_of
from tests.words.test_printed_languages import foreign_words


def people(count):
    return [f"P{number:03}" for number in range(count)]


def times_met(games):
    return Counter(frozenset(pair) for tables in games for table in tables for pair in combinations(table, 2))


@pytest.fixture
def tournament(run):
    def make(count, *arguments, game="fits"):
        names = ",".join(people(count))
        return json.loads(
            run("pad", game, "--style", "tournament", "--names", names, "--json", *arguments).stdout
        )["games"]

    return make


@pytest.mark.parametrize("seats", [2, 3, 4, 8])
def test_everyone_sits_once_at_the_fewest_and_most_even_tables(seats):
    for players in (*range(4, 20), 63, 199, 200):
        for tables in seating(players, seats, 2):
            assert sorted(player for table in tables for player in table) == list(range(players))
            assert len(tables) == -(-players // seats)
            assert max(map(len, tables)) - min(map(len, tables)) <= 1


@pytest.mark.slow
def test_the_cases_with_no_repeat_that_the_docs_list():
    most = {9: 4, 13: 4, 14: 4} | dict.fromkeys(range(15, 21), 5) | dict.fromkeys((21, 22), 6)
    most |= dict.fromkeys((*range(23, 42), 48, 57, 200), 7)
    assert [n for n, games in most.items() if max(times_met(seating(n, 4, games)).values()) > 1] == []


@pytest.mark.parametrize(
    ("players", "seats", "games"), [(15, 3, 7), (12, 2, 11), (32, 4, 9), (64, 8, 9), (200, 4, 30)]
)
def test_known_perfect_schedules_are_found(players, seats, games):
    assert max(times_met(seating(players, seats, games)).values()) == 1


@pytest.mark.parametrize(
    ("players", "games", "pairs"), [(12, 3, {1: 36, 2: 9}), (16, 10, {2: 120}), (8, 7, {3: 28})]
)
def test_repeats_that_cannot_be_avoided_are_the_fewest_and_evenly_shared(players, games, pairs):
    assert Counter(times_met(seating(players, 4, games)).values()) == pairs


@pytest.mark.parametrize("seed", [1, 2, -1])
def test_sixteen_players_over_five_games_never_meet_twice(tournament, seed):
    met = times_met(game["tables"] for game in tournament(16, "--games", 5, "--seed", seed))
    assert len(met) == 120 and set(met.values()) == {1}


@pytest.mark.parametrize(
    ("name", "rules"), [("fits", "standard"), ("fits", "discard"), ("mini-fits", "published")]
)
def test_each_round_has_one_order_of_the_build_deck(tournament, name, rules):
    game, games = load(name, rules).game, tournament(9, "--rules", rules, game=name)
    deals = [deal for each in games for deal in each["deals"]]
    assert len({*map(tuple, deals)}) == 3 * len(game.boards)
    assert all(sorted(deal) == sorted(game.build_deck) for deal in deals)
    assert all(len({*starts} & {*game.start_deck}) == 4 for each in games for starts in each["starts"])
    assert (
        games
        == tournament(9, "--rules", rules, game=name)
        != tournament(9, "--rules", rules, "--seed", 2, game=name)
    )


def test_the_pages_say_what_the_schedule_says(tournament, tmp_path):
    games = tournament(7, "--games", 2, "--size", "a4", "-o", tmp_path / "pad.pdf")
    *sheets, seats, standings, caller = pages_of(tmp_path / "pad.pdf")
    tables = [(g, t, names) for g, game in enumerate(games, 1) for t, names in enumerate(game["tables"], 1)]
    for page, (game, table, names) in zip(sheets, tables, strict=True):
        lines = sorted(lines_on(page), key=lambda line: line.box[0])
        assert f"Game {game} · Table {table}" in page.text
        assert [line.text for line in lines if line.text in people(7)] == names
    assert [word for word in seats.text.split() if word in people(7)] == [
        n for *_, names in tables for n in names
    ]
    for row in (line for line in lines_on(standings) if line.text in people(7)):
        numbers = standings.text_in((60, row.box[1] - 4, 140, 8)).replace(" ", "")
        assert numbers == "".join(str(table) for _game, table, names in tables if row.text in names)
    assert [word for word in standings.text.split() if word in people(7)] == people(7)
    called = [
        card
        for game in games
        for pair in zip(game["starts"], game["deals"], strict=True)
        for cards in pair
        for card in cards
    ]
    assert [word for word in caller.text.split() if word in games[0]["deals"][0]] == called


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "count", "options"),
    [
        ("fits", 6, "--lang de --paper letter --cover"),
        ("mini-fits", 4, "--lang fr --games 17 --theme mono"),
        ("expeditions", 5, "--lang es --games 1 --paper a5 --theme low-ink"),
        ("mini-fits", 200, "--lang de --games 1"),
    ],
)
def test_every_page_is_translated_and_keeps_its_text_in_place(run, tmp_path, game, count, options):
    names = ",".join(f"{number}." * 3 for number in range(count))
    run("pad", game, "--style", "tournament", "--names", names, "-o", tmp_path / "pad.pdf", *options.split())
    assert faults_in(tmp_path / "pad.pdf") == []
    assert foreign_words(tmp_path / "pad.pdf", options.split()[1]) == set()


def test_the_standings_can_be_filled_in(tournament, tmp_path):
    tournament(5, "--fillable", "-o", tmp_path / "pad.pdf")
    labels = {field["/TU"] for field in PdfReader(tmp_path / "pad.pdf").get_fields().values()}
    assert {"P004, Game 3", "P000, Total", "P002, Place"} <= labels


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--names Ana,Ben,Cy,ANA", "is given twice"),
        ("--names Zoë,Ben,Cy,Zoe\u0308 --json", "is given twice"),
        ("--names Ana,Ben,Cy", "--style table"),
        ("", "Add them to --names"),
        ("--names " + ",".join(people(201)), "several tournaments"),
        ("--names a,b,c,d --games 0", "from 1 to 30"),
        ("--names a,b,c,d --sheets 9", "give --games"),
        ("--names a,b,c,d --players 5", "from 2 to 4"),
        ("--names a,b,c," + "W" * 90, "Shorten it"),
        ("--names-file missing.txt", "missing.txt"),
        ("--style table --games 2", "--style tournament"),
        ("--style table --json", "--style tournament"),
    ],
    ids=lambda text: text[:30],
)
def test_what_cannot_work_is_refused_with_a_way_out(run, tmp_path, monkeypatch, options, said):
    monkeypatch.chdir(tmp_path)
    assert said in run("pad", "fits", "--style", "tournament", *options.split(), status=1).stderr
    assert list(tmp_path.iterdir()) == []
