"""A club evening from the first card to the winner, and the seating that it depends on."""

import json
from collections import Counter
from itertools import chain, combinations
from random import Random

import pytest

import fitspress
from fitspress.products.pad import PadOptions
from fitspress.products.pad.results import read_results, results_workbook, standings
from fitspress.products.pad.schedule import schedule
from fitspress.products.pad.seating import Past, cost, meetings, reseating, seating
from fitspress.words import translator
from tests.support.lettering import lines_on
from tests.support.measure import pages_of
from tests.support.pads import edit_workbook, shown, type_scores

CLUB = ["Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ida", "Jo", "Kim", "Lea", "Max", "Zoë"]
CLUB += ["Дима", "=1+1", "007"]


def pairs_in(games):
    return Counter(
        pair for game in games for table in game["tables"] for pair in combinations(sorted(table), 2)
    )


def assert_same_places(workbook, standings):
    rows = shown(workbook)
    assert {name: (row["Total"], row["Place"]) for name, row in rows.items()} == {
        each["name"]: (each["total"], each["place"]) for each in standings
    }


def test_an_evening_of_seventeen_through_libreoffice(run, libreoffice, tmp_path):
    def pad(stem, *flags):
        return json.loads(run("pad", "fits", "--json", "-o", tmp_path / f"{stem}.pdf", *flags).stdout)

    def play(stem, document, *numbers):
        """Types these games' scores, and has LibreOffice work out the places and save the workbook."""
        for number in numbers:
            seated = (name for table in document["games"][number - 1]["tables"] for name in table)
            scores = {name: random.randint(-2, 3) for name in seated}  # so few that many sums are equal
            type_scores(tmp_path / f"{stem}-results.xlsx", number, scores)
            typed[number] = scores
        return libreoffice("xlsx", tmp_path, f"{stem}-results.xlsx") / f"{stem}-results.xlsx"

    random, typed = Random(3), {}
    start = pad("start", "--style", "tournament", "--names", ",".join(CLUB), "--games", 4, "--seed", 5)
    saved = play("start", start, 1)
    assert_same_places(saved, pad("unchanged", "--results", saved)["standings"])
    middle = pad("middle", "--results", saved, "--leave", "Gus", "--names", "Xia,Yan")
    saved = play("middle", middle, 2, 3)
    final = pad("final", "--results", saved, "--final")
    assert_same_places(saved, final["standings"])
    saved = play("final", final, 4)
    end = pad("end", "--results", saved)
    assert_same_places(saved, end["standings"])

    assert end["games"] == [start["games"][0], *middle["games"][1:3], final["games"][3]]
    assert [(each["deals"], each["starts"]) for each in end["games"]] == [
        (each["deals"], each["starts"]) for each in start["games"]
    ]
    assert set(pairs_in(end["games"][:3]).values()) == {1}
    ranked = [each["name"] for each in final["standings"] if each["name"] != "Gus"]
    assert [name for table in end["games"][3]["tables"] for name in table] == ranked and len(ranked) == 18
    assert {each["name"]: each["scores"] for each in end["standings"]} == {
        name: [typed[number].get(name) for number in (1, 2, 3, 4)] for name in (*CLUB, "Xia", "Yan")
    }
    # The scores have both kinds of tie.
    totals, places = ({each[key] for each in end["standings"]} for key in ("total", "place"))
    assert len(totals) < len(places) < 19


def test_the_largest_tournament_through_libreoffice(run, libreoffice, tmp_path):
    names, random = [f"P{number:03}" for number in range(200)], Random(1)
    options = PadOptions(style="tournament", names=tuple(names), games=30)
    tournament = schedule(fitspress.load("mini-fits"), options)
    (tmp_path / "big.xlsx").write_bytes(results_workbook(tournament, translator()))

    def fill_in(book):
        *playing, idle = book.worksheets[0].iter_rows(min_row=2)  # one ranks below those whose sum is also 0
        for row in playing:
            row[1].value, row[30].value = random.randint(-3, 3), random.randint(-3, 3)
        assert len(idle[-1].value) < 8192  # the longest formula that Excel takes

    edit_workbook(tmp_path / "big.xlsx", fill_in)
    workbook = libreoffice("xlsx", tmp_path, "big.xlsx") / "big.xlsx"
    ours = [each._asdict() for each in standings(read_results(workbook).scores)]
    assert_same_places(workbook, ours)
    ods = libreoffice("ods", tmp_path, "big.xlsx") / "big.ods"
    assert read_results(ods)._replace(file="") == read_results(workbook)._replace(file="")


def after_one_game(players, games, leaving, joining):
    """The rest of a plan once the first game is played, with what has to be avoided."""
    number = {old: new for new, old in enumerate(each for each in range(players) if each not in leaving)}
    first, *later = (
        [[number[each] for each in table if each in number] for table in tables]
        for tables in seating(players, 4, games)
    )
    past = Past(meetings([first]), Counter())
    return later, reseating(len(number) + joining, 4, later, past), past


@pytest.mark.slow
@pytest.mark.parametrize("joining", [0, 1, 2, 4])
def test_whoever_leaves_seventeen_nobody_meets_twice_in_four_games(joining):
    for leaver in range(17):
        _earlier, plan, past = after_one_game(17, 4, {leaver}, joining)
        assert (leaver, cost(plan, past)) == (leaver, 0)
        assert all(sorted(chain(*tables)) == list(range(16 + joining)) for tables in plan)


def test_one_who_joins_takes_the_seats_of_one_who_leaves():
    earlier, plan, past = after_one_game(16, 5, {3}, 1)
    assert cost(plan, past) == 0
    assert [[[each for each in table if each != 15] for table in tables] for tables in plan] == earlier


def test_a_meeting_that_may_not_have_happened_is_repeated_first():
    sure, doubtful = Counter({(0, 1): 1, (0, 3): 1}), Counter({(0, 2): 1})
    (tables,) = reseating(4, 2, [[[0, 1], [2, 3]]], Past(sure, doubtful))
    assert sorted(map(sorted, tables)) == [[0, 2], [1, 3]]


def test_a_rooms_quick_kit_has_the_letters_of_the_seats(tmp_path):
    kit = fitspress.build("mini-fits/1", tmp_path, edition="quick", players=10, only="inserts", format="pdf")
    texts = [[line.text for line in lines_on(page)] for page in pages_of(kit / "inserts.pdf")]
    printed = [text for lines in texts for text in lines if text in ("A", "B", "C", "D")]
    assert len(printed) == 10
    for players, seats in ((10, 4), (9, 4), (6, 4), (10, 3), (10, 2)):
        options = PadOptions(style="tournament", names=tuple(CLUB[:players]), players=seats, games=2)
        for game in schedule(fitspress.load("mini-fits"), options).games:
            sets = iter(printed)  # laid out in their order, they stay where they are
            assert [table.letters for table in game.tables] == [
                tuple(sorted({next(sets) for _name in table.names})) for table in game.tables
            ]


def test_the_seating_and_the_table_sheets_show_those_letters(run, tmp_path):
    flags = ("--style", "tournament", "--names", ",".join(CLUB[:6]), "--games", 1, "--size", "a4", "--json")
    (game,) = json.loads(run("pad", "mini-fits/1", *flags, "-o", tmp_path / "a.pdf").stdout)["games"]
    assert game["letters"] == [["A", "B", "C"], ["A", "B", "D"]]
    _first, second, wall, *_others = pages_of(tmp_path / "a.pdf")
    expected = [text for pair in zip("ABD", game["tables"][1], strict=True) for text in pair]
    for page in (second, wall):
        assert [line.text for line in lines_on(page) if line.text in (*"ABCD", *CLUB)][-6:] == expected
    assert "Sets stay at the table" in wall.text
