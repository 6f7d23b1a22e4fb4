"""Opening makes a new document. Adding and replacing change one board, or nothing."""

import tomllib
import zipfile
from io import BytesIO
from pathlib import Path

import pytest

from fitspress.products.checks.specs import load_checked
from tests.spec.samples import FITS, joined, toml
from tests.studio.boards import POCKET, write_pocket
from tests.studio.sources import LOGO, SOURCES, WITH_LOGO, board, pack, zip_of

FROZEN = Path(__file__).parents[1] / "frozen"
TYPO = {"t.toml": f"{board('Reef')}[oops\n".encode()}
LAKES = f"# mine\n{pack('Lakes', 'North', 'South', 'West')}"


def names(path):
    return [each.name for each in load_checked(path).game.boards]


@pytest.fixture
def lakes(caller):
    Path("lakes.toml").write_text(LAKES)
    return caller("lakes.toml")


@pytest.mark.parametrize("kind", [*SOURCES, "typo"])
def test_another_document_cannot_be_saved_over_file(lakes, kind):
    lakes.opened(files=TYPO if kind == "typo" else SOURCES[kind]("Reef"))
    assert b"North" not in lakes.exported() and lakes.save()["problems"]
    assert Path("lakes.toml").read_text() == LAKES


@pytest.mark.parametrize(
    ("action", "after"), [("add", ["North", "South", "West", "Reef"]), ("replace", ["North", "Reef", "West"])]
)
@pytest.mark.parametrize("kind", [kind for kind in SOURCES if kind != "mini"])
def test_one_board_of_the_pack_changes(lakes, kind, action, after):
    lakes.act("choose", board=1)
    lakes.act(action, **{"from": {"draft": lakes.read(files=SOURCES[kind]("Reef"))["draft"]}})
    assert lakes.save()["saved"] and names("lakes.toml") == after
    assert Path("lakes.toml").read_text().startswith(LAKES.partition('name = "South"')[0])


@pytest.mark.parametrize("action", ["add", "replace"])
@pytest.mark.parametrize(("files", "code"), [(SOURCES["mini"]("Reef"), "wrong-size"), (TYPO, "bad-toml")])
def test_a_board_that_does_not_suit_changes_nothing(lakes, files, code, action):
    answer = lakes("change", action=action, **{"from": {"draft": lakes.read(files=files)["draft"]}})
    assert [problem["code"] for problem in answer["problems"]] == [code]


def test_a_pack_with_a_typo_is_never_replaced_whole(lakes):
    lakes.edit(text=f"{LAKES}[oops\n")
    assert lakes("change", action="replace", **{"from": {"game": "fits", "board": 0}})["problems"]


def test_a_board_brings_its_own_game_along(caller, harbour):
    write_pocket(Path())
    files = {name: Path(name).read_bytes() for name in ("pocket.toml", "one.toml", "two.toml")}
    Path("pocket.toml").unlink()
    studio = caller("harbour.toml")
    studio.act("replace", **{"from": {"draft": studio.read(files=files)["draft"], "board": 1}})
    assert studio.save()["saved"]
    spec = load_checked(harbour)
    assert (spec.game.name, spec.board.grid[2, 2]) == ("Pocket", -5)


def test_a_board_by_itself_keeps_the_packs_credit_and_look(caller):
    text = pack("Lakes", "North", "South", more=f'author = "Zoë"\nart.color = "#14532d"\n{WITH_LOGO}')
    studio = caller().opened(files={"p.toml": text.encode(), "logo.svg": LOGO}).opened(alone=True, inHand=1)
    zipfile.ZipFile(BytesIO(studio.exported())).extractall()
    game = load_checked("south.toml").game
    assert (game.kind, game.credit.author, game.art.color) == ("board", "Zoë", "#14532d")
    assert game.art.logo.content == LOGO


def test_a_spec_that_comes_without_its_logo_opens_without_it(caller):
    studio, files = caller(), {"p.toml": pack("Lakes", "North", more=WITH_LOGO).encode()}
    (warning,) = studio.read(files=files)["problems"]
    assert warning["severity"] == "warning" and "logo.svg" in warning["message"]
    assert studio.opened(files=files)("view")["problems"] == []


def test_a_sheet_gets_a_logo_and_zones_and_comes_back_from_its_zip(caller):
    studio = caller().opened(files=SOURCES["csv"]("Reef"))
    studio.choose_art("logo", "logo.svg", LOGO)
    studio.edit(zoneMap=[["a", *"....."], *[list("......")] * 11])
    view = caller().opened(files={studio("export")["name"]: studio.exported()})("view")
    assert (view["problems"], view["keys"]["logo"]) == ([], "logo.svg")
    assert view["board"]["form"]["zones"] == {"a": {"covered": 5}}


@pytest.mark.parametrize(
    "files",
    [
        {"b.zip": zip_of({"b.csv": f"# art.logo = logo.svg\n{joined(FITS, ',')}", "logo.svg": LOGO})},
        {"lakes.zip": (FROZEN / "studio-2/lakes.zip").read_bytes()},
        {"kit.pdf": (FROZEN / "art-1/kit.pdf").read_bytes()},
    ],
    ids=["sheet", "pack", "kit"],
)
def test_what_an_earlier_release_saved_opens_with_its_logo(caller, files):
    studio = caller().opened(files=files)
    assert studio("view")["board"]["playable"] and studio("view")["keys"]["logo"] in studio.draft["files"]


def test_a_released_link_opens_under_the_standard_rules(caller):
    studio = caller().opened(link=(FROZEN / "studio-2/link.txt").read_text().partition("#spec=")[2])
    assert (studio.names(), studio.rules) == (["North", "South"], "standard")
    assert studio("view")["keys"]["author"] == "Zoë"


@pytest.mark.parametrize("name", ["kit.pdf", "lakes.zip"])
def test_a_packed_file_as_file_is_only_read(caller, name):
    content = next(FROZEN.glob(f"[as]*-[12]/{name}")).read_bytes()
    Path(name).write_bytes(content)
    studio = caller(name)
    assert studio("view")["board"]["playable"] and studio.opening["art"]
    assert studio.save()["problems"] and Path(name).read_bytes() == content


def test_a_game_that_inherits_its_boards_gets_its_own_list_at_the_first_edit(caller):
    studio = caller().opened(files={"g.toml": b'name = "Mine"\nextends = "fits"\n'})
    studio.act("choose", board=2)
    assert studio("view")["board"]["name"] == "Pitfalls" and b"boards" not in studio.exported()
    studio.edit(name="Traps")
    boards = tomllib.loads(studio.exported().decode())["boards"]
    assert (boards[:2], boards[2]["name"], boards[3]) == (["fits/1", "fits/2"], "Traps", "fits/4")


def test_a_game_without_its_boards_files_says_what_it_lacks(caller):
    studio = caller().opened(files={"g.toml": POCKET.encode()})
    assert "one.toml" in studio("view")["problems"][0]["message"]


def test_a_removed_board_leaves_its_comments(caller):
    commented = toml().replace('"""\n', '"""\n# the far shore\n', 1)
    studio = caller().opened(files={"p.toml": f"{pack('Lakes', 'North')}[[boards]]\n{commented}".encode()})
    studio.act("remove", board=1)
    assert studio.names() == ["North"] and b"# the far shore" in studio.exported()


def test_a_house_rule_that_is_half_written_is_told_so_with_no_line(caller):
    studio = caller()
    studio.edit(houseRules=[{"name": "Words", "text": ""}])
    (problem,) = studio("view")["problems"]
    assert (problem["message"], problem["line"]) == ("House rule 1 still needs a sentence.", None)


def test_credit_and_look_shows_the_logo(caller):
    studio = caller()
    before = studio("pack")["sample"]
    studio.choose_art("logo", "logo.svg", LOGO)
    assert "<image" in studio("pack")["sample"] and "<image" not in before
