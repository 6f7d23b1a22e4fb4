"""What the `print` and `names` calls make of an order."""

import shlex

import pytest
from pypdf import PdfReader

from fitspress.spec import BUNDLED_FOLDER

NINE = "Ana,Ben,Cy,Dee,Eli,Fay,Gus,Hal,Ivy"
TWO_COLUMNS = "Ana\tBen\nCy\tDee\nEli\tFay"


def flags(studio, chosen, game="mini-fits", **order):
    made = studio("print", options={"product": "pad", "game": game, "chosen": chosen, **order})
    assert "problems" not in made, made
    words = shlex.split(made["command"])[3:-1]
    return {flag: value for flag, value in zip(words[::2], words[1::2], strict=True) if flag != "--paper"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "chosen", "added"),
    [
        ("6", {}, {"--players": "6"}),
        ("6", {"names": "Ana,Ben"}, {"--players": "6"}),
        ("2", {"names": "Ana,Ben,Cy"}, {}),
        ("6", {"players": "3"}, {}),
        ("24", {}, {"--style": "player"}),
        ("24", {"style": "solo"}, {}),
        ("", {"names": NINE}, {"--style": "player"}),
        ("many", {}, {}),
        ("3", {"style": "pencil"}, {"--sheets": "3"}),
    ],
)
def test_a_pad_has_room_for_the_whole_party(caller, players, chosen, added):
    as_chosen = {f"--{name}": value for name, value in chosen.items()}
    assert flags(caller(), chosen, players=players) == as_chosen | added


@pytest.mark.slow
def test_a_pencil_game_of_several_sheets_has_them_all_for_each_player(caller):
    one, three = (
        int(flags(caller(), {"style": "pencil", "size": "a5"}, "playground", players=players)["--sheets"])
        for players in "13"
    )
    assert one > 1 and three == 3 * one


def test_a_list_is_printed_as_it_was_shown(caller):
    studio, text = caller(), "Class 4b:\nRuiz, Ana\nOkafor, Ben\nLi, Cy"
    shown = studio("names", text=text, language="fr")
    assert shown["names"] == ["Ruiz, Ana", "Okafor, Ben", "Li, Cy"]
    assert (shown["found"], shown["lines"]) == ("3 noms", ["Class 4b: (un en-tête)"])
    assert flags(studio, {"names": text}) == {"--names": '"Ruiz, Ana","Okafor, Ben","Li, Cy"'}


def test_a_list_in_doubt_is_not_printed_until_its_column_is_chosen(caller):
    studio = caller()
    asked = studio("names", text=TWO_COLUMNS, language="en")
    assert [column["value"] for column in asked["columns"]] == ["A", "B", "all"]
    order = {"product": "pad", "game": "fits", "chosen": {"names": TWO_COLUMNS}}
    (problem,) = studio("print", options=order)["problems"]
    assert [problem["message"], problem["hint"]] == asked["trouble"]

    answered = studio("names", text=TWO_COLUMNS, columns="B", language="en")
    assert [column["chosen"] for column in answered["columns"]] == [False, True, False]
    assert (answered["names"], answered["trouble"]) == (["Ben", "Dee", "Fay"], [])
    assert flags(studio, order["chosen"], columns="B") == {"--names": "Ben,Dee,Fay"}


@pytest.mark.parametrize(("name", "printed"), [("Word Garden", "Wortgarten"), ("Pairs", "Pairs")])
def test_a_copy_of_a_bundled_board_is_translated_until_it_is_renamed(run, tmp_path, name, printed):
    text = (BUNDLED_FOLDER / "playground/word-garden.toml").read_text(encoding="utf-8")
    (tmp_path / "copy.toml").write_text(text.replace("Word Garden", name), encoding="utf-8")
    run("pad", tmp_path / "copy.toml", "--lang", "de", "--sheets", 1, "-o", tmp_path / "pad.pdf")
    assert printed in PdfReader(tmp_path / "pad.pdf").pages[0].extract_text()
